/* Numbers in brackets are articles of C.07. */
#include "tiebreaks.h"

#include <stdlib.h>

#include "../rating/regulations.h"

enum { HUNDREDTHS = 100, HALF_POINT = 50, WIDEST_DIFFERENCE = 800 };

int32_t cri_term_unit(const cri_tiebreak *tiebreak)
{
    switch (tiebreak->kind) {
    case CRI_TIEBREAK_SB:
        return HUNDREDTHS * HUNDREDTHS;
    case CRI_TIEBREAK_PTS:
    case CRI_TIEBREAK_DE:
    case CRI_TIEBREAK_PS:
    case CRI_TIEBREAK_STD:
    case CRI_TIEBREAK_BH:
    case CRI_TIEBREAK_AOB:
    case CRI_TIEBREAK_FB:
    case CRI_TIEBREAK_KS:
        return HUNDREDTHS;
    default:
        return 1;
    }
}

bool cri_column_is_dropped(const cri_column *column)
{
    return cri_tiebreak_uses_ratings(column->tiebreak) && column->table->has_unrated &&
           column->tiebreak->unrated_rating == 0;
}

static int32_t rating_in(const cri_column *column, int32_t player)
{
    const int32_t rating = column->table->players[player].rating;

    return rating != CR_UNRATED ? rating : column->tiebreak->unrated_rating;
}

/* Before 2026 a forfeit in a round robin was a game for every tie-break (15.2). */
static bool is_game(const cri_column *column, const cri_table_round *round)
{
    if (column->table->is_round_robin && column->tiebreak->edition == CR_TIEBREAKS_2024)
        return round->opponent != CRI_NO_OPPONENT && round->kind != CRI_ROUND_UNFINISHED;
    return round->kind == CRI_ROUND_PLAYED;
}

/* The player's own record (7) */

/* 7.7: against the opponent's points, or without an opponent against those of a draw. */
static int32_t standard_points(const cri_crosstable *table, const cri_table_round *round,
                               int32_t index)
{
    const int32_t other = round->opponent != CRI_NO_OPPONENT
                              ? cri_rounds_of(table, round->opponent)[index].points
                              : table->draw_points;

    if (round->kind == CRI_ROUND_UNFINISHED)
        return 0;
    if (round->points == other)
        return CR_SCORE_DRAW;
    return round->points > other ? CR_SCORE_WIN : CR_SCORE_LOSS;
}

static int32_t own_amount(const cri_column *column, const cri_table_round *round, int32_t index)
{
    const bool has_won = is_game(column, round) && round->score == CR_SCORE_WIN;

    switch (column->tiebreak->kind) {
    case CRI_TIEBREAK_WIN:
        return round->points >= column->table->win_points;
    case CRI_TIEBREAK_WON:
        return has_won;
    case CRI_TIEBREAK_BPG:
        return is_game(column, round) && round->is_black;
    case CRI_TIEBREAK_BWG:
        return has_won && round->is_black;
    case CRI_TIEBREAK_REP:
        return is_game(column, round) || !cri_is_voluntary(round);
    case CRI_TIEBREAK_STD:
        return standard_points(column->table, round, index);
    default:
        return round->points;
    }
}

static size_t own_terms(const cri_column *column, int32_t player, cri_term *terms)
{
    const cri_table_round *rounds = cri_rounds_of(column->table, player);

    for (int32_t i = 0; i < column->table->round_count; i++) {
        terms[i] = (cri_term){ .amount = own_amount(column, &rounds[i], i), .round = (uint16_t)i };
        /* PS adds up the running score, and its cuts take the first rounds (14.1.1). */
        if (column->tiebreak->kind == CRI_TIEBREAK_PS && i > 0)
            terms[i].amount += terms[i - 1].amount;
        if (i < column->tiebreak->low_cuts)
            terms[i].cut = CR_TERM_USE_CUT_LOW;
    }
    return (size_t)column->table->round_count;
}

/* Cuts (14) */

static bool is_weaker(const cri_term *a, const cri_term *b)
{
    return a->strength != b->strength ? a->strength < b->strength : a->amount < b->amount;
}

/* In SB every forfeit loss gives 0. Which of them goes decides whom a second cut finds weakest. */
static bool gives_less(const cri_term *a, const cri_term *b)
{
    return a->amount != b->amount ? a->amount < b->amount : a->strength < b->strength;
}

/* The weakest opponent goes, unless a voluntary unplayed round gives no less (16.5). */
static void cut_lowest(cri_term *terms, size_t count)
{
    cri_term *weakest = NULL;
    cri_term *voluntary = NULL;

    for (cri_term *term = terms; term < terms + count; term++) {
        if (term->cut)
            continue;
        if (!weakest || is_weaker(term, weakest))
            weakest = term;
        if (term->is_voluntary && (!voluntary || gives_less(term, voluntary)))
            voluntary = term;
    }
    if (voluntary && voluntary->amount >= weakest->amount)
        voluntary->cut = CR_TERM_USE_CUT_LOW;
    else if (weakest)
        weakest->cut = CR_TERM_USE_CUT_LOW;
}

static void cut_highest(cri_term *terms, size_t count)
{
    cri_term *strongest = NULL;

    for (cri_term *term = terms; term < terms + count; term++)
        if (!term->cut && (!strongest || is_weaker(strongest, term)))
            strongest = term;
    if (strongest)
        strongest->cut = CR_TERM_USE_CUT_HIGH;
}

static void apply_cuts(const cri_tiebreak *tiebreak, cri_term *terms, size_t count)
{
    for (int32_t i = 0; i < tiebreak->low_cuts; i++)
        cut_lowest(terms, count);
    for (int32_t i = 0; i < tiebreak->high_cuts; i++)
        cut_highest(terms, count);
}

/* The opponents' scores (8, 9) */

/* An unplayed round counts as a game against a dummy with the player's own score (16.4). */
static int32_t dummy_score(const cri_crosstable *table, int32_t edition, int32_t player,
                           const cri_table_round *round)
{
    const int32_t own = table->players[player].points;
    const int32_t cap = round->opponent != CRI_NO_OPPONENT
                            ? table->players[round->opponent].adjusted
                            : table->draw_points * table->round_count;

    return edition == CR_TIEBREAKS_2024 || own < cap ? own : cap;
}

/* BH, FB and SB. A round robin has no dummies, and its forfeits are games (15.2). */
static size_t score_terms(const cri_column *column, int32_t player, cri_term *terms)
{
    const cri_tiebreak *tiebreak = column->tiebreak;
    const cri_crosstable *table = tiebreak->is_fore ? column->fore : column->table;
    const cri_table_round *rounds = cri_rounds_of(table, player);
    const bool forfeits_are_games = tiebreak->forfeits_are_games || table->is_round_robin;
    size_t count = 0;

    for (int32_t i = 0; i < table->round_count; i++) {
        const cri_table_round *round = &rounds[i];
        const bool has_opponent = round->opponent != CRI_NO_OPPONENT;
        cri_term term = { .round = (uint16_t)i };

        if (has_opponent && (forfeits_are_games || round->kind <= CRI_ROUND_UNFINISHED)) {
            term.strength = table->players[round->opponent].adjusted;
        } else if (!table->is_round_robin) {
            term.strength = dummy_score(table, tiebreak->edition, player, round);
            term.is_dummy = true;
            term.is_voluntary = cri_is_voluntary(round);
        } else {
            continue;
        }
        term.amount = term.strength;
        if (tiebreak->kind == CRI_TIEBREAK_SB)
            term.amount *= round->points;
        terms[count++] = term;
    }
    apply_cuts(tiebreak, terms, count);
    return count;
}

/* 9.2: the points won against those with at least half the greatest possible score. */
static size_t koya_terms(const cri_column *column, int32_t player, cri_term *terms)
{
    const cri_crosstable *table = column->table;
    const cri_table_round *rounds = cri_rounds_of(table, player);
    const int32_t twice_the_limit =
        table->most_games * table->win_points + 2 * HALF_POINT * column->tiebreak->koya_shift;
    size_t count = 0;

    for (int32_t i = 0; i < table->round_count; i++) {
        const int32_t opponent = rounds[i].opponent;

        if (opponent != CRI_NO_OPPONENT && 2 * table->players[opponent].points >= twice_the_limit)
            terms[count++] = (cri_term){ .amount = rounds[i].points, .round = (uint16_t)i };
    }
    return count;
}

/* Averages over the games played (8.2, 10) */

static size_t game_terms(const cri_column *column, int32_t player, cri_term *terms)
{
    const cri_table_round *rounds = cri_rounds_of(column->table, player);
    size_t count = 0;

    for (int32_t i = 0; i < column->table->round_count; i++) {
        const int32_t opponent = rounds[i].opponent;

        if (!is_game(column, &rounds[i]))
            continue;
        terms[count++] = (cri_term){
            .amount = column->averaged ? column->averaged[opponent] : rating_in(column, opponent),
            .round = (uint16_t)i,
        };
    }
    apply_cuts(column->tiebreak, terms, count);
    return count;
}

static int32_t expected_against(const cri_term *games, size_t count, int32_t rating)
{
    int32_t expected = 0;

    for (size_t i = 0; i < count; i++)
        expected += cri_expected_score(rating - (int32_t)games[i].amount);
    return expected;
}

/* 10.3: the lowest rating that is expected to make the score. */
static int32_t perfect_performance(const cri_term *games, size_t count, int32_t score)
{
    int32_t low = CR_MAX_RATING;
    int32_t high = 0;

    for (size_t i = 0; i < count; i++) {
        const int32_t rating = (int32_t)games[i].amount;

        low = rating < low ? rating : low;
        high = rating > high ? rating : high;
    }
    low -= WIDEST_DIFFERENCE;
    high += WIDEST_DIFFERENCE;
    while (low < high) {
        const int32_t middle = low + (high - low) / 2;

        if (expected_against(games, count, middle) >= score)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

/* TPR or PTP; 0 with no games. */
static int32_t performance_of(const cri_column *column, int32_t player, const cri_term *games,
                              size_t count)
{
    const cri_table_round *rounds = cri_rounds_of(column->table, player);
    int32_t score = 0;
    int64_t ratings = 0;

    if (count == 0)
        return 0;
    for (size_t i = 0; i < count; i++) {
        score += rounds[games[i].round].score;
        ratings += games[i].amount;
    }
    if (column->tiebreak->kind == CRI_TIEBREAK_PTP)
        return perfect_performance(games, count, score);
    return cri_divide_rounded(ratings, (int64_t)count) +
           cri_difference_for_score(cri_divide_rounded(score, (int64_t)count));
}

size_t cri_column_terms(const cri_column *column, int32_t player, cri_term *terms)
{
    if (cri_column_is_dropped(column) || column->table->players[player].is_struck_out)
        return 0;
    switch (column->tiebreak->kind) {
    case CRI_TIEBREAK_DE:
    case CRI_TIEBREAK_TPN:
    case CRI_TIEBREAK_RTNG:
        return 0;
    case CRI_TIEBREAK_BH:
    case CRI_TIEBREAK_FB:
    case CRI_TIEBREAK_SB:
        return score_terms(column, player, terms);
    case CRI_TIEBREAK_KS:
        return koya_terms(column, player, terms);
    case CRI_TIEBREAK_AOB:
    case CRI_TIEBREAK_ARO:
    case CRI_TIEBREAK_TPR:
    case CRI_TIEBREAK_PTP:
    case CRI_TIEBREAK_APRO:
    case CRI_TIEBREAK_APPO:
        return game_terms(column, player, terms);
    default:
        return own_terms(column, player, terms);
    }
}

static cri_fraction value_of(const cri_column *column, int32_t player, cri_term *terms)
{
    const cri_fraction undefined = { 0, 0 };
    const size_t count = cri_column_terms(column, player, terms);
    const int64_t unit = cri_term_unit(column->tiebreak);
    int64_t sum = 0;
    int64_t kept = 0;

    if (cri_column_is_dropped(column) || column->table->players[player].is_struck_out)
        return undefined;
    for (size_t i = 0; i < count; i++) {
        if (!terms[i].cut) {
            sum += terms[i].amount;
            kept++;
        }
    }
    switch (column->tiebreak->kind) {
    case CRI_TIEBREAK_PTS:
        return (cri_fraction){ column->table->players[player].points, unit };
    case CRI_TIEBREAK_DE:
        return (cri_fraction){ 0, 1 };
    case CRI_TIEBREAK_TPN:
        return (cri_fraction){ column->table->players[player].number, 1 };
    case CRI_TIEBREAK_RTNG:
        return (cri_fraction){ rating_in(column, player), 1 };
    case CRI_TIEBREAK_AOB:
        return (cri_fraction){ sum, unit * kept };
    case CRI_TIEBREAK_ARO:
    case CRI_TIEBREAK_APRO:
    case CRI_TIEBREAK_APPO:
        return kept > 0 ? (cri_fraction){ cri_divide_rounded(sum, kept), 1 } : undefined;
    case CRI_TIEBREAK_TPR:
    case CRI_TIEBREAK_PTP:
        return count > 0 ? (cri_fraction){ performance_of(column, player, terms, count), 1 }
                         : undefined;
    default:
        return (cri_fraction){ sum, unit };
    }
}

/* The tie-break of the opponents that this one averages, or its own kind if there is none. */
static cri_tiebreak_kind averaged_kind(cri_tiebreak_kind kind)
{
    if (kind == CRI_TIEBREAK_AOB)
        return CRI_TIEBREAK_BH;
    if (kind == CRI_TIEBREAK_APRO)
        return CRI_TIEBREAK_TPR;
    return kind == CRI_TIEBREAK_APPO ? CRI_TIEBREAK_PTP : kind;
}

static bool compute_averaged(cri_column *column, cri_term *terms)
{
    cri_tiebreak tiebreak = *column->tiebreak;
    const cri_column inner = { .tiebreak = &tiebreak,
                               .table = column->table,
                               .fore = column->fore };

    tiebreak.kind = averaged_kind(tiebreak.kind);
    if (tiebreak.kind == column->tiebreak->kind)
        return true;
    column->averaged = calloc((size_t)column->table->player_count + 1, sizeof *column->averaged);
    if (!column->averaged)
        return false;
    for (int32_t player = 0; player < column->table->player_count; player++)
        column->averaged[player] = value_of(&inner, player, terms).numerator;
    return true;
}

bool cri_column_compute(cri_column *column)
{
    cri_term terms[CR_MAX_ROUNDS];

    column->values = calloc((size_t)column->table->player_count + 1, sizeof *column->values);
    if (!column->values || !compute_averaged(column, terms))
        return false;
    for (int32_t player = 0; player < column->table->player_count; player++)
        column->values[player] = value_of(column, player, terms);
    return true;
}

void cri_column_free(cri_column *column)
{
    free(column->values);
    free(column->averaged);
}
