/* What the tie-breaks are, what each round gave to them, and which of them decided. */
#include "standings.h"

#include <stdlib.h>

#include "../base/sized.h"

enum { TEN_THOUSANDTHS = 10000 };

static cr_status find_column(const cr_standings *standings, int32_t tiebreak,
                             const cri_column **column, cr_error *error)
{
    if (!standings)
        return cri_fail_argument(error, "standings");
    *column = cri_listed_column(standings, tiebreak);
    return *column ? CR_OK : cri_fail_argument(error, "tiebreak");
}

cr_status cr_standings_code(const cr_standings *standings, int32_t tiebreak, char *buffer,
                            size_t capacity, size_t *length, cr_error *error)
{
    const cri_column *column = NULL;
    const cr_status status = find_column(standings, tiebreak, &column, error);
    cri_text text = cri_text_begin(buffer, capacity);

    if (status != CR_OK)
        return status;
    cri_text_add(&text, column->tiebreak->label);
    return cri_text_end(&text, length, error);
}

cr_status cr_standings_describe(const cr_standings *standings, int32_t tiebreak,
                                cr_language language, char *buffer, size_t capacity, size_t *length,
                                cr_error *error)
{
    const cri_column *column = NULL;
    const cr_status status = find_column(standings, tiebreak, &column, error);
    cri_text text = cri_text_begin(buffer, capacity);

    if (status != CR_OK)
        return status;
    if (!cri_is_language(language))
        return cri_fail_argument(error, "language");
    cri_describe_tiebreak(&text, language, column->tiebreak);
    return cri_text_end(&text, length, error);
}

/* Terms */

/* Direct encounter counts the games against those who were still level when it came. */
static void find_encounter(const cri_criteria *criteria, const cri_column *column, int32_t player,
                           const cri_table_round *round, cr_tiebreak_term *term)
{
    if (cri_is_direct_encounter(column, round) &&
        cri_deciding_criterion(criteria, player, round->opponent) >= column - criteria->columns) {
        term->use = CR_TERM_USE_COUNTED;
        term->amount = (int64_t)round->points * (TEN_THOUSANDTHS / cri_term_unit(column->tiebreak));
    }
}

static void find_term(const cri_column *column, int32_t player, int32_t round_index,
                      cr_tiebreak_term *term)
{
    cri_term terms[CR_MAX_ROUNDS];
    const size_t count = cri_column_terms(column, player, terms);

    for (size_t i = 0; i < count; i++) {
        if (terms[i].round == round_index) {
            term->use = terms[i].cut ? terms[i].cut : CR_TERM_USE_COUNTED;
            term->is_dummy = terms[i].is_dummy;
            term->amount = terms[i].amount * (TEN_THOUSANDTHS / cri_term_unit(column->tiebreak));
        }
    }
}

cr_status cr_standings_term(const cr_standings *standings, int32_t row, int32_t tiebreak,
                            int32_t round, cr_tiebreak_term *term, cr_error *error)
{
    const cri_column *column = NULL;
    const cr_status status = find_column(standings, tiebreak, &column, error);

    if (status != CR_OK)
        return status;
    if (!cri_has_row(standings, row))
        return cri_fail_argument(error, "row");
    if (round < 1 || round > standings->table.round_count)
        return cri_fail_argument(error, "round");
    if (!CRI_SIZED_FITS(cr_tiebreak_term, term))
        return cri_fail_struct(error, term, "term");

    const int32_t player = standings->rows[row].overall.player;
    const cri_table_round *played = &cri_rounds_of(&standings->table, player)[round - 1];
    cr_tiebreak_term filled = { 0 };

    if (played->opponent != CRI_NO_OPPONENT)
        filled.opponent_number = standings->table.players[played->opponent].number;
    if (column->tiebreak->kind == CRI_TIEBREAK_DE)
        find_encounter(&standings->criteria, column, player, played, &filled);
    else
        find_term(column, player, round - 1, &filled);
    CRI_SIZED_WRITE(cr_tiebreak_term, term, &filled);
    return CR_OK;
}

/* Comparing two rows */

typedef struct {
    int32_t upper; /* players */
    int32_t lower;
    cr_separation separation;
    const cri_column *column; /* that decided, or NULL */
} comparison;

static cr_status compare_rows(const cr_standings *standings, int32_t row, int32_t other,
                              comparison *found, cr_error *error)
{
    static const cr_separation after_columns[] = {
        [CRI_BY_ARBITER] = CR_SEPARATION_ARBITER,
        [CRI_BY_LOT] = CR_SEPARATION_LOT,
        [CRI_BY_NOTHING] = CR_SEPARATION_NONE,
    };

    if (!standings)
        return cri_fail_argument(error, "standings");
    if (!cri_has_row(standings, row))
        return cri_fail_argument(error, "row");
    if (!cri_has_row(standings, other))
        return cri_fail_argument(error, "other");

    const cri_criteria *criteria = &standings->criteria;

    found->upper = standings->rows[row < other ? row : other].overall.player;
    found->lower = standings->rows[row < other ? other : row].overall.player;

    const int32_t criterion = cri_deciding_criterion(criteria, found->upper, found->lower);

    if (standings->table.players[found->lower].is_struck_out) {
        found->separation = CR_SEPARATION_STRUCK_OUT;
    } else if (criterion >= criteria->column_count) {
        found->separation = after_columns[criterion - criteria->column_count];
    } else {
        found->column = &criteria->columns[criterion];
        found->separation = found->column->tiebreak->kind == CRI_TIEBREAK_PTS
                                ? CR_SEPARATION_POINTS
                                : CR_SEPARATION_TIEBREAK;
    }
    return CR_OK;
}

cr_status cr_standings_compare(const cr_standings *standings, int32_t row, int32_t other,
                               cr_separation *separation, int32_t *tiebreak, cr_error *error)
{
    comparison found = { 0 };
    const cr_status status = compare_rows(standings, row, other, &found, error);

    if (status != CR_OK)
        return status;
    if (!separation)
        return cri_fail_argument(error, "separation");
    *separation = found.separation;
    if (tiebreak && found.separation == CR_SEPARATION_TIEBREAK)
        *tiebreak = (int32_t)(found.column - cri_listed_column(standings, 0));
    else if (tiebreak)
        *tiebreak = -1;
    return CR_OK;
}

enum { VALUE_TEXT_SIZE = 32 };

/* A value to four decimals, which is exact for all but AOB. */
static cri_argument value_in_words(cri_fraction value, cr_language language,
                                   char room[VALUE_TEXT_SIZE])
{
    if (value.denominator == 0)
        return cri_phrase(MSG_VALUE_UNDEFINED);

    cri_text text = cri_text_begin(room, VALUE_TEXT_SIZE);
    int64_t rest =
        (llabs(value.numerator) * TEN_THOUSANDTHS + value.denominator / 2) / value.denominator;

    if (value.numerator < 0)
        cri_text_add_char(&text, '-');
    cri_text_add_number(&text, rest / TEN_THOUSANDTHS);
    rest %= TEN_THOUSANDTHS;
    if (rest != 0)
        cri_text_add_char(&text, language == CR_LANGUAGE_RUSSIAN ? ',' : '.');
    for (int64_t digit = TEN_THOUSANDTHS / 10; rest != 0; digit /= 10) {
        cri_text_add_number(&text, rest / digit);
        rest %= digit;
    }
    return cri_quote(room, text.length);
}

cr_status cr_standings_explain(const cr_standings *standings, int32_t row, int32_t other,
                               cr_language language, char *buffer, size_t capacity, size_t *length,
                               cr_error *error)
{
    static const cri_message sentences[] = {
        [CR_SEPARATION_NONE] = MSG_PLACE_SHARED,
        [CR_SEPARATION_POINTS] = MSG_ABOVE_ON_POINTS,
        [CR_SEPARATION_TIEBREAK] = MSG_ABOVE_ON_TIEBREAK,
        [CR_SEPARATION_ARBITER] = MSG_ABOVE_BY_ARBITER,
        [CR_SEPARATION_LOT] = MSG_ABOVE_BY_LOT,
        [CR_SEPARATION_STRUCK_OUT] = MSG_STRUCK_OUT,
    };
    comparison found = { 0 };
    const cr_status status = compare_rows(standings, row, other, &found, error);

    if (status != CR_OK)
        return status;
    if (!cri_is_language(language))
        return cri_fail_argument(error, "language");

    const cri_column *column = found.column;
    const cri_argument upper = cri_number(standings->table.players[found.upper].number);
    const cri_argument lower = cri_number(standings->table.players[found.lower].number);
    cri_text text = cri_text_begin(buffer, capacity);
    char rooms[2][VALUE_TEXT_SIZE];

    if (!column)
        CRI_SAY(&text, language, sentences[found.separation], upper, lower);
    else
        CRI_SAY(&text, language,
                column->tiebreak->kind == CRI_TIEBREAK_DE ? MSG_ABOVE_ON_ENCOUNTER
                                                          : sentences[found.separation],
                upper, lower, value_in_words(column->values[found.upper], language, rooms[0]),
                value_in_words(column->values[found.lower], language, rooms[1]),
                cri_string(column->tiebreak->label));
    return cri_text_end(&text, length, error);
}
