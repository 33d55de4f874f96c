/* Making standings, and reading their rows. */
#include "standings.h"

#include <chessrules/rating.h>
#include <stdlib.h>

#include "../base/sized.h"
#include "../competition/competition.h"
#include "../text/words.h"

enum { LAST_YEAR = 9999 };

/* Options */

/* The last round that is over or has begun to give results. */
static int32_t last_round_with_results(const cr_competition *competition)
{
    int32_t round = competition->paired;

    for (; round > 0; round--) {
        bool is_over = true;

        for (size_t player = 0; player < cri_player_count(competition); player++) {
            const cr_outcome outcome = cri_cells_of(competition, player)[round - 1].outcome;

            if (cri_is_played(outcome))
                return round;
            is_over &= outcome != CR_OUTCOME_NONE;
        }
        if (is_over)
            break;
    }
    return round;
}

static cr_status check_options(const cr_standings_options *options, cr_error *error)
{
    const struct {
        const char *name;
        int32_t value;
        int32_t most;
    } numbers[] = {
        { "unrated_rating", options->unrated_rating, CR_MAX_RATING },
        { "rating_below", options->rating_below, CR_MAX_RATING },
        { "born_since", options->born_since, LAST_YEAR },
        { "born_until", options->born_until, LAST_YEAR },
    };

    if (options->sex < CR_SEX_UNKNOWN || options->sex > CR_SEX_FEMALE)
        return cri_fail_argument(error, "sex");
    if (!memchr(options->club, '\0', sizeof options->club))
        return cri_fail_argument(error, "club");
    if (options->edition != CR_TIEBREAKS_2024 && options->edition != CR_TIEBREAKS_2026)
        return CRI_FAIL(error, MSG_STANDINGS_EDITION, cri_number(options->edition));
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        if (numbers[i].value < 0 || numbers[i].value > numbers[i].most)
            return CRI_FAIL(error, MSG_STANDINGS_OPTION, cri_string(numbers[i].name),
                            cri_number(numbers[i].most), cri_number(numbers[i].value));
    return CR_OK;
}

static cr_status complete_options(const cr_competition *competition, cr_standings_options *options,
                                  cr_error *error)
{
    if (options->after_round < 0 || options->after_round > competition->paired)
        return CRI_FAIL(error, MSG_STANDINGS_ROUND, cri_number(options->after_round),
                        cri_number(competition->paired));
    if (options->after_round == 0)
        options->after_round = last_round_with_results(competition);
    if (options->edition == 0)
        options->edition = cri_setting(competition, CR_SETTING_TIEBREAK_EDITION);
    if (options->unrated_rating == 0)
        options->unrated_rating = cri_setting(competition, CR_SETTING_UNRATED_RATING);
    return check_options(options, error);
}

/* Tie-breaks */

static const char *own_tiebreaks(const cr_competition *competition, size_t *length)
{
    const cri_pooled own = competition->details[CR_DETAIL_TIEBREAKS];
    /* C.07 has no default list. Neither of these needs ratings. */
    const char *usual = cri_has_schedule(competition) ? "DE,WIN,SB,KS" : "BH/C1,BH,SB,DE,WIN";

    *length = own.length > 0 ? own.length : strlen(usual);
    return own.length > 0 ? cri_pooled_text(competition, own) : usual;
}

static cr_status choose_columns(cr_standings *standings, const char *text, size_t length,
                                cri_tiebreak_context context, cr_error *error)
{
    cri_tiebreak *listed = standings->tiebreaks + 1;
    cri_criteria *criteria = &standings->criteria;
    size_t count = 0;
    const cr_status status = cri_read_tiebreaks(text, length, context, listed, &count, error);

    if (status != CR_OK)
        return status;
    standings->tiebreaks[0].kind = CRI_TIEBREAK_PTS;
    standings->first_listed = 1;
    for (size_t i = 0; i < count; i++)
        if (listed[i].kind == CRI_TIEBREAK_PTS)
            standings->first_listed = 0;
    standings->summary.tiebreaks = (int32_t)count;
    criteria->column_count = standings->first_listed + (int32_t)count;
    for (int32_t i = 0; i < criteria->column_count; i++)
        criteria->columns[i].tiebreak = listed - standings->first_listed + i;
    return CR_OK;
}

static bool compute_columns(cr_standings *standings)
{
    const cri_crosstable *table = &standings->table;

    for (int32_t i = 0; i < standings->criteria.column_count; i++) {
        cri_column *column = &standings->criteria.columns[i];
        const bool needs_fore = column->tiebreak->is_fore && table->has_last_round;

        if (needs_fore && !standings->fore.players && !cri_crosstable_fore(&standings->fore, table))
            return false;
        column->table = table;
        column->fore = needs_fore ? &standings->fore : table;
        if (!cri_column_compute(column))
            return false;
        standings->summary.ratings_dropped |= cri_column_is_dropped(column);
    }
    return true;
}

/* Groups */

static bool is_same_club(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t a_at = 0;
    size_t b_at = 0;

    while (a_at < a_length && b_at < b_length) {
        uint32_t left = 0;
        uint32_t right = 0;

        a_at += cri_next_character(a + a_at, a_length - a_at, &left);
        b_at += cri_next_character(b + b_at, b_length - b_at, &right);
        if (cri_fold_case(left) != cri_fold_case(right))
            return false;
    }
    return a_at == a_length && b_at == b_length;
}

/* Whether something that is known of a participant keeps them out of the group. */
static bool is_outside_group(const cr_competition *competition, size_t player, int32_t rating,
                             const cr_standings_options *group)
{
    const cri_participant *participant = cri_participant_at(competition, player);
    const cri_pooled club = participant->texts[CR_PARTICIPANT_CLUB];
    const int32_t year = participant->birth_date / 10000;

    if (group->sex != CR_SEX_UNKNOWN && participant->sex != CR_SEX_UNKNOWN &&
        participant->sex != group->sex)
        return true;
    if (year != 0 && (year < group->born_since || (group->born_until && year > group->born_until)))
        return true;
    if (group->rating_below != 0 && rating >= group->rating_below)
        return true;
    return group->club[0] != '\0' && !is_same_club(cri_pooled_text(competition, club), club.length,
                                                   group->club, strlen(group->club));
}

static bool lacks_group_facts(const cri_participant *participant, const cr_standings_options *group)
{
    return (group->sex != CR_SEX_UNKNOWN && participant->sex == CR_SEX_UNKNOWN) ||
           ((group->born_since || group->born_until) && participant->birth_date == 0);
}

static void select_rows(cr_standings *standings, const cr_competition *competition,
                        const cri_place *places, const cr_standings_options *group)
{
    cri_standings_row *rows = standings->rows;
    int32_t count = 0;

    for (int32_t i = 0; i < standings->table.player_count; i++) {
        const size_t player = (size_t)places[i].player;

        if (is_outside_group(competition, player, standings->table.players[player].rating, group))
            continue;
        if (lacks_group_facts(cri_participant_at(competition, player), group)) {
            standings->summary.unknown_to_group++;
            continue;
        }
        rows[count].overall = places[i];
        if (count > 0 && rows[count - 1].overall.rank == places[i].rank)
            rows[count].rank = rows[count - 1].rank;
        else if (places[i].rank != 0)
            rows[count].rank = count + 1;
        count++;
    }
    standings->summary.rows = count;
}

/* Returns false without memory. */
static bool fill_standings(cr_standings *standings, const cr_competition *competition,
                           const cr_standings_options *options)
{
    const size_t players = cri_player_count(competition);
    cri_place *places = calloc(players + 1, sizeof *places);

    standings->rows = calloc(players + 1, sizeof *standings->rows);
    standings->criteria.table = &standings->table;
    standings->criteria.draws_lots = cri_setting(competition, CR_SETTING_DRAW_LOTS) != 0;
    standings->criteria.lots_seed = (uint64_t)competition->settings[CR_SETTING_LOTS_SEED];

    const bool is_ranked =
        places && standings->rows &&
        cri_crosstable_read(&standings->table, competition, options->after_round) &&
        compute_columns(standings) && cri_rank_players(&standings->criteria, places);

    if (is_ranked)
        select_rows(standings, competition, places, options);
    free(places);
    standings->summary.rounds = options->after_round;
    standings->summary.edition = options->edition;
    standings->summary.unfinished_games = standings->table.unfinished_games;
    return is_ranked;
}

cr_status cr_standings_new(const cr_competition *competition, const char *tiebreaks, size_t length,
                           const cr_standings_options *options, cr_standings **standings,
                           cr_error *error)
{
    cr_standings_options chosen = { 0 };
    cr_status status = CR_OK;

    if (!competition)
        return cri_fail_argument(error, "competition");
    if (!tiebreaks && length > 0)
        return cri_fail_argument(error, "tiebreaks");
    if (!standings)
        return cri_fail_argument(error, "standings");
    if (competition->has_teams)
        return cri_fail(error, MSG_STANDINGS_OF_TEAMS);
    if (options)
        status = CRI_SIZED_READ(cr_standings_options, &chosen, options, "options", error);
    if (status == CR_OK)
        status = complete_options(competition, &chosen, error);
    if (status != CR_OK)
        return status;
    if (!tiebreaks)
        tiebreaks = own_tiebreaks(competition, &length);

    const cri_tiebreak_context context = { cri_has_schedule(competition), chosen.edition,
                                           chosen.unrated_rating };
    cr_standings *made = calloc(1, sizeof *made);

    if (!made)
        return cri_fail(error, MSG_NO_MEMORY);
    status = choose_columns(made, tiebreaks, length, context, error);
    if (status == CR_OK && !fill_standings(made, competition, &chosen))
        status = cri_fail(error, MSG_NO_MEMORY);
    if (status == CR_OK)
        *standings = made;
    else
        cr_standings_free(made);
    return status;
}

void cr_standings_free(cr_standings *standings)
{
    if (!standings)
        return;
    for (int32_t i = 0; i < standings->criteria.column_count; i++)
        cri_column_free(&standings->criteria.columns[i]);
    cri_crosstable_free(&standings->table);
    cri_crosstable_free(&standings->fore);
    free(standings->rows);
    free(standings);
}

cr_status cr_standings_summarize(const cr_standings *standings, cr_standings_summary *summary,
                                 cr_error *error)
{
    if (!standings)
        return cri_fail_argument(error, "standings");
    if (!CRI_SIZED_FITS(cr_standings_summary, summary))
        return cri_fail_struct(error, summary, "summary");
    CRI_SIZED_WRITE(cr_standings_summary, summary, &standings->summary);
    return CR_OK;
}

cr_status cr_standings_at(const cr_standings *standings, int32_t row, cr_standings_row *place,
                          cr_error *error)
{
    if (!standings)
        return cri_fail_argument(error, "standings");
    if (!cri_has_row(standings, row))
        return cri_fail_argument(error, "row");
    if (!CRI_SIZED_FITS(cr_standings_row, place))
        return cri_fail_struct(error, place, "place");

    const cri_standings_row *found = &standings->rows[row];
    const cri_table_player *player = &standings->table.players[found->overall.player];
    const cr_standings_row filled = {
        .id = player->id,
        .number = player->number,
        .rank = found->rank,
        .overall_rank = found->overall.rank,
        .points = player->points,
    };

    CRI_SIZED_WRITE(cr_standings_row, place, &filled);
    return CR_OK;
}

static cri_fraction in_lowest_terms(cri_fraction fraction)
{
    int64_t divisor = fraction.denominator;
    int64_t rest = llabs(fraction.numerator);

    if (divisor == 0)
        return (cri_fraction){ 0, 0 };
    while (rest != 0) {
        const int64_t next = divisor % rest;

        divisor = rest;
        rest = next;
    }
    return (cri_fraction){ fraction.numerator / divisor, fraction.denominator / divisor };
}

cr_status cr_standings_value(const cr_standings *standings, int32_t row, int32_t tiebreak,
                             cr_tiebreak_value *value, cr_error *error)
{
    if (!standings)
        return cri_fail_argument(error, "standings");
    if (!cri_has_row(standings, row))
        return cri_fail_argument(error, "row");

    const cri_column *column = cri_listed_column(standings, tiebreak);

    if (!column)
        return cri_fail_argument(error, "tiebreak");
    if (!CRI_SIZED_FITS(cr_tiebreak_value, value))
        return cri_fail_struct(error, value, "value");

    const cri_fraction exact = in_lowest_terms(column->values[standings->rows[row].overall.player]);
    const cr_tiebreak_value filled = { .denominator = (int32_t)exact.denominator,
                                       .numerator = exact.numerator };

    CRI_SIZED_WRITE(cr_tiebreak_value, value, &filled);
    return CR_OK;
}
