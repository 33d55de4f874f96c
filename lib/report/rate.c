/* Rating a tournament: settle each player's rating, judge each game, then fill a sheet a player. */
#include <stdlib.h>

#include "../base/sized.h"
#include "rater.h"

/* Sheets */

/* A year of birth from a competition is used if the games have a date to tell the age by. */
static int32_t birth_year_at_seat(const cri_rater *work, const cri_entrant *player)
{
    const int32_t year = player->seat_count > 0 ? side_of(work, player->seats)->birth_year : 0;

    return year <= cri_year_of(work->start_date) ? year : 0;
}

static cr_status settle_k(const cri_rater *work, const cri_entrant *player,
                          cri_report_player *result, int32_t *k)
{
    cr_player_facts facts = player->given ? player->given->facts : (cr_player_facts){ 0 };
    const bool has_facts = facts.peak != 0 || facts.birth_year != 0 || facts.games_known;

    *k = player->given ? player->given->k : 0;
    if (*k == 0 && player->seat_count > 0)
        *k = side_of(work, player->seats)->k;
    if (*k == 0 && !has_facts)
        *k = work->options.k;
    if (*k != 0 || result->summary.rating == CR_UNRATED)
        return CR_OK;
    facts.rating = result->summary.rating;
    if (facts.birth_year == 0)
        facts.birth_year = birth_year_at_seat(work, player);

    const cr_status status = cri_choose_k(&facts, work->start_date, k, work->error);
    if (status != CR_OK)
        cri_error_prefix(work->error, MSG_FOR_PLAYER, CRI_ARGUMENTS(cri_string(result->name)));
    else if (player->seat_count > 0 && cri_is_k_assumed(&facts, *k))
        result->entry.notes |= CR_NOTE_K_ASSUMED;
    return status;
}

static cr_status start_sheet(const cri_rater *work, const cri_entrant *player,
                             cri_report_player *result, cr_rating_sheet **sheet)
{
    int32_t k = 0;

    if (is_fshr(work))
        return cr_rating_sheet_new_fshr(result->summary.rating, sheet, work->error);

    const cr_status status = settle_k(work, player, result, &k);
    if (status != CR_OK)
        return status;
    return cr_rating_sheet_new(result->summary.rating, k, work->report->list, 0, sheet,
                               work->error);
}

/*
 * FIDE's rules go by the day of each game, but for a newcomer the whole tournament is one event, as
 * its zero score may be discarded. The Russian federation rounds event by event.
 */
static cr_status add_seat(const cri_rater *work, const cri_seat *place, const cri_seat *previous,
                          cr_rating_sheet *sheet)
{
    const cr_rating_line *line = line_of(work, place);
    const int32_t date = date_of(work, place->game);
    const bool starts_event =
        is_fshr(work) ? !previous || previous->event != place->event : line->rating != CR_UNRATED;
    cr_status status = CR_OK;

    if (starts_event)
        status = cr_rating_sheet_add_event(
            sheet, line->rating,
            date != 0 && date < CRI_FIRST_RULES_DATE ? CRI_FIRST_RULES_DATE : date, work->error);
    return status == CR_OK
               ? cr_rating_sheet_add_game(sheet, line->opponent, line->score, work->error)
               : status;
}

static void copy_sheet(const cri_rater *work, const cri_entrant *player,
                       const cr_rating_sheet *sheet, cri_report_player *result)
{
    for (size_t i = 0, on_sheet = 0; i < player->seat_count; i++) {
        cr_rating_line *line = line_of(work, &player->seats[i]);

        line->size = sizeof *line;
        if (line->exclusion == CR_NO_EXCLUSION)
            cr_rating_sheet_line(sheet, on_sheet++, line, NULL);
        line->event = 0;
        if (line->exclusion == CR_EXCLUDED_DUPLICATE)
            continue;
        result->entry.games++;
        result->entry.points += line->score;
    }
    if (player->seat_count == 0 && !(result->entry.notes & CR_NOTE_ID_CONFLICT))
        result->entry.notes |= CR_NOTE_UNUSED_PLAYERS;
    result->summary.size = sizeof result->summary;
    cr_rating_sheet_summary(sheet, &result->summary, NULL);
}

static cr_status rate_player(const cri_rater *work, const cri_entrant *player,
                             cri_report_player *result)
{
    cr_rating_sheet *sheet = NULL;
    const cri_seat *previous = NULL;
    cr_status status = start_sheet(work, player, result, &sheet);

    for (size_t i = 0; i < player->seat_count && status == CR_OK; i++) {
        if (line_of(work, &player->seats[i])->exclusion != CR_NO_EXCLUSION)
            continue;
        status = add_seat(work, &player->seats[i], previous, sheet);
        previous = &player->seats[i];
    }
    if (status == CR_OK)
        copy_sheet(work, player, sheet, result);
    cr_rating_sheet_free(sheet);
    return status;
}

/* The table */

static int compare_standings(const void *left, const void *right)
{
    const cri_report_player *a = left;
    const cri_report_player *b = right;
    const int by_name = strcmp(a->name, b->name);

    if ((a->entry.games == 0) != (b->entry.games == 0))
        return a->entry.games == 0 ? 1 : -1;
    if (a->entry.points != b->entry.points)
        return b->entry.points - a->entry.points;
    if (a->summary.rating != b->summary.rating)
        return b->summary.rating - a->summary.rating;
    return by_name != 0 ? by_name : a->index - b->index;
}

static void rank_players(const cri_rater *work)
{
    cr_report *report = work->report;
    cri_match *ranks = work->matches; /* which have done their job, and outnumber the players */

    qsort(report->players, report->player_count, sizeof *report->players, compare_standings);
    for (size_t i = 0; i < report->player_count; i++)
        ranks[report->players[i].index].player = (int32_t)i;
    for (size_t i = 0; i < report->game_count; i++) {
        cr_game_entry *game = &report->games[i].entry;

        if (game->white != CRI_NO_PLAYER)
            game->white = ranks[game->white].player;
        if (game->black != CRI_NO_PLAYER)
            game->black = ranks[game->black].player;
    }
}

static cr_status allocate_report(cri_rater *work, size_t player_count)
{
    const cri_array *names = &work->tournament->names;
    cr_report *report = work->report;

    report->player_count = player_count;
    report->game_count = work->tournament->games.count;
    report->players = calloc(player_count + 1, sizeof *report->players);
    report->games = calloc(report->game_count + 1, sizeof *report->games);
    report->names = malloc(names->count + 1);
    work->seats = calloc(2 * report->game_count + 1, sizeof *work->seats);
    work->entrants = calloc(player_count + 1, sizeof *work->entrants);
    if (!report->players || !report->games || !report->names || !work->seats || !work->entrants)
        return cri_fail(work->error, MSG_NO_MEMORY);
    if (names->count > 0)
        memcpy(report->names, names->items, names->count);
    return CR_OK;
}

static cr_status fill_report(cri_rater *work)
{
    size_t count = 0;
    cr_status status = cri_match_players(work->tournament, work->matches, &count, work->error);

    if (status == CR_OK)
        status = allocate_report(work, count);
    if (status == CR_OK)
        status = cri_enter_players(work);
    if (status == CR_OK)
        status = cri_find_duplicates(work);
    if (status != CR_OK)
        return status;
    cri_judge_games(work);
    for (size_t i = 0; i < count && status == CR_OK; i++)
        status = rate_player(work, &work->entrants[i], &work->report->players[i]);
    rank_players(work);
    return status;
}

static cr_status read_rate_options(cr_rate_options *options, const cr_rate_options *given,
                                   cr_error *error)
{
    const uint32_t no_moves = CR_RATE_NO_MOVES_PLAYED | CR_RATE_NO_MOVES_FORFEIT;
    cr_status status = CRI_SIZED_READ(cr_rate_options, options, given, "options", error);

    if (status != CR_OK)
        return status;
    if ((options->flags & ~(CR_RATE_APPROVED | CR_RATE_FSHR | no_moves)) ||
        (options->flags & no_moves) == no_moves)
        return cri_fail_argument(error, "flags");
    if (options->list != CR_NO_CATEGORY && !cri_is_rating_list(options->list))
        return cri_fail_argument(error, "list");
    if (options->k != 0 && (options->flags & CR_RATE_FSHR))
        return cri_fail_argument(error, "k");
    if (options->k != 0)
        cri_check_k(&status, options->k, error);
    cri_check_rules_date(&status, options->date, error);
    return status;
}

cr_status cr_tournament_rate(const cr_tournament *tournament, const cr_rate_options *options,
                             const cr_time_control *control, cr_report **report, cr_error *error)
{
    cr_rate_options chosen = { 0 };
    cr_status status = options ? read_rate_options(&chosen, options, error) : CR_OK;

    if (status != CR_OK)
        return status;
    if (!tournament)
        return cri_fail_argument(error, "tournament");
    if (!report)
        return cri_fail_argument(error, "report");

    cri_rater work = { .tournament = tournament,
                       .games = tournament->games.items,
                       .options = chosen,
                       .control = control,
                       .start_date = chosen.date,
                       .error = error };
    work.report = calloc(1, sizeof *work.report);
    work.matches = calloc(cri_label_count(tournament) + 1, sizeof *work.matches);
    status = work.report && work.matches ? fill_report(&work) : cri_fail(error, MSG_NO_MEMORY);
    if (status == CR_OK)
        *report = work.report;
    else
        cr_report_free(work.report);
    free(work.matches);
    free(work.seats);
    free(work.entrants);
    return status;
}
