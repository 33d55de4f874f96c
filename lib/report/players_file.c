/* The players file of a rating report: each player's K, or the facts that decide it. */
#include "../base/error.h"
#include "player_table.h"
#include "tournament.h"

/* Further on a K of 0 would pass for one not given, which is right only beside a rating of none. */
static cr_status check_written_k(const cri_player_row *row, const int64_t *values, cr_error *error)
{
    const bool is_unrated =
        row->header->places[COLUMN_RATING] != 0 && values[COLUMN_RATING] == CR_UNRATED;
    cr_status status = CR_OK;

    if (cri_row_has(row, COLUMN_K) && !is_unrated)
        cri_check_k(&status, (int32_t)values[COLUMN_K], error);
    return status;
}

/*
 * Whether the games are all that the player has had rated. Under a plain "games", FIDE's list
 * counts those of one month; and nobody has a rating from fewer than five.
 */
static bool counts_career(const cri_player_row *row, const int64_t *values)
{
    const int64_t games = values[COLUMN_GAMES];

    if (!cri_row_has(row, COLUMN_GAMES))
        return false;
    if (row->header->matches[COLUMN_GAMES] == EXACT_MATCH || games < 0 ||
        games >= CRI_NEWCOMER_GAMES)
        return true;
    return !row->header->is_rating_list &&
           (values[COLUMN_RATING] == CR_UNRATED || games >= CRI_FIRST_RATING_GAMES);
}

/* Only a report by the national rating needs this column, so only that one fails for it. */
static int32_t read_national_rating(const cri_player_row *row)
{
    int64_t rating = 0;

    if (row->header->repeats[COLUMN_NATIONAL_RATING] ||
        cri_row_number(row, COLUMN_NATIONAL_RATING, &rating, NULL) != CR_OK || rating < 0)
        return CRI_UNREADABLE_RATING;
    return (int32_t)rating;
}

static cr_status add_given_player(void *target, const cri_player_row *row, cr_error *error)
{
    cr_tournament *tournament = target;
    char bytes[CRI_MAX_ROW_NAME];
    cri_text name = cri_text_begin(bytes, sizeof bytes);
    int64_t values[COLUMN_COUNT] = { 0 };
    cr_status status = CR_OK;

    for (cri_player_column i = COLUMN_ID; i <= COLUMN_PEAK && status == CR_OK; i++)
        if (i != COLUMN_NATIONAL_RATING)
            status = cri_row_number(row, i, &values[i], error);
    if (status == CR_OK)
        status = check_written_k(row, values, error);
    if (status != CR_OK)
        return status;

    const bool games_known = counts_career(row, values);
    const cr_player_facts facts = { .size = sizeof facts,
                                    .rating = (int32_t)values[COLUMN_RATING],
                                    .peak = (int32_t)values[COLUMN_PEAK],
                                    .birth_year = (int32_t)values[COLUMN_BIRTH],
                                    .games = games_known ? (int32_t)values[COLUMN_GAMES] : 0,
                                    .games_known = games_known };

    cri_row_name(row, &name);
    status = cr_tournament_add_player(tournament, bytes, name.length, values[COLUMN_ID],
                                      (int32_t)values[COLUMN_K], &facts, error);
    if (status != CR_OK)
        return status;

    cri_given_player *added =
        (cri_given_player *)tournament->players.items + tournament->players.count - 1;
    added->line = row->line;
    added->national_rating = read_national_rating(row);
    return CR_OK;
}

cr_status cr_tournament_read_players(cr_tournament *tournament, const char *bytes, size_t length,
                                     cr_error *error)
{
    if (!tournament)
        return cri_fail_argument(error, "tournament");

    const cri_tournament_mark before = cri_mark_tournament(tournament);
    const cr_status status = cri_read_player_table(bytes, length, CRI_TABLE_FOR_RATING,
                                                   add_given_player, tournament, error);

    if (status != CR_OK)
        cri_rewind_tournament(tournament, before);
    return status;
}
