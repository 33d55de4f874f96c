/* The players of a tournament: their names, their games, and the rating that each game is played
 * at. */
#include <stdlib.h>

#include "../rating/fshr.h"
#include "rater.h"

/* Names and seats */

static void name_players(cri_rater *work)
{
    for (size_t i = 0; i < cri_label_count(work->tournament); i++) {
        const cri_player_label *label = cri_label_at(work->tournament, i);
        const cri_match *match = &work->matches[i];

        if (match->player == CRI_NO_PLAYER)
            continue;
        cri_report_player *player = &work->report->players[match->player];
        if (!player->name || !*player->name)
            player->name = work->report->names + label->name;
        if (player->entry.number == 0)
            player->entry.number = label->number;
        if (match->notes & CR_NOTE_ID_CONFLICT)
            player->entry.refused_id = label->id;
        player->entry.id = match->id;
        player->entry.notes |= match->notes;
        player->index = match->player;
    }
}

static bool says_the_same(const cri_given_player *a, const cri_given_player *b)
{
    return a->k == b->k && a->facts.rating == b->facts.rating && a->facts.peak == b->facts.peak &&
           a->facts.birth_year == b->facts.birth_year && a->facts.games == b->facts.games &&
           a->facts.games_known == b->facts.games_known;
}

static cr_status fail_player(const cri_rater *work, cri_message message, int32_t player)
{
    return CRI_FAIL(work->error, message, cri_string(work->report->players[player].name));
}

static cr_status attach_given_players(cri_rater *work)
{
    const cri_given_player *given = work->tournament->players.items;
    const cri_match *matches = work->matches + 2 * work->report->game_count;

    for (size_t i = 0; i < work->tournament->players.count; i++) {
        const int32_t index = matches[i].player;
        cri_entrant *player = &work->entrants[index];

        if (player->given && !says_the_same(player->given, &given[i]))
            return fail_player(work, MSG_PLAYER_GIVEN_TWICE, index);
        player->given = &given[i];
        work->report->players[index].entry.line = given[i].line;
    }
    return CR_OK;
}

/* A game with no date is taken to come after those that have one. */
static bool is_earlier(const cri_seat *a, const cri_seat *b)
{
    if (a->date == b->date)
        return a->game < b->game;
    return b->date == 0 || (a->date != 0 && a->date < b->date);
}

static int compare_seats(const void *left, const void *right)
{
    const cri_seat *a = left;
    const cri_seat *b = right;

    if (a->player != b->player)
        return a->player < b->player ? -1 : 1;
    if (a->event != b->event)
        return a->event < b->event ? -1 : 1;
    return is_earlier(b, a) - is_earlier(a, b);
}

/* One id on both sides may mean one player, unless start numbers tell them apart. */
static cr_status check_opponents(const cri_rater *work, size_t index)
{
    const cri_tournament_game *game = &work->games[index];
    const int32_t white = work->matches[2 * index].player;
    const int64_t id = game->sides[CR_WHITE].label.id;
    const bool share_id =
        id != 0 && game->sides[CR_WHITE].label.number == 0 && id == game->sides[CR_BLACK].label.id;

    if (white == CRI_NO_PLAYER || (white != work->matches[2 * index + 1].player && !share_id))
        return CR_OK;

    const cr_status status = fail_player(work, MSG_PLAYS_HIMSELF, white);
    if (work->error)
        work->error->line = game->line;
    return status;
}

static void seat_players(cri_rater *work)
{
    size_t count = 0;

    for (size_t i = 0; i < 2 * work->report->game_count; i++) {
        const cri_tournament_game *game = &work->games[i / 2];
        const cri_seat taken = { work->matches[i].player, game->date, game->event, i / 2,
                                 (cr_color)(i % 2) };
        const int32_t date = date_of(work, taken.game);
        cr_game_entry *entry = &work->report->games[taken.game].entry;

        if (taken.side == CR_WHITE)
            entry->white = taken.player;
        else
            entry->black = taken.player;
        entry->round = game->round;
        entry->notes |= work->matches[i].notes & CR_NOTE_ID_CONFLICT;
        if (taken.player != CRI_NO_PLAYER)
            work->seats[count++] = taken;
        if (date != 0 && (work->start_date == 0 || date < work->start_date))
            work->start_date = date;
    }
    qsort(work->seats, count, sizeof *work->seats, compare_seats);
    for (size_t i = 0; i < count; i++) {
        cri_entrant *player = &work->entrants[work->seats[i].player];

        if (player->seat_count++ == 0)
            player->seats = &work->seats[i];
    }
}

/* Ratings */

static int32_t written_rating(const cri_rater *work, const cri_seat *place)
{
    const cri_game_side *side = side_of(work, place);

    return is_fshr(work) && side->national_rating ? side->national_rating : side->rating;
}

static bool has_national_rating(const cri_rater *work, const cri_entrant *player)
{
    return (player->given && player->given->national_rating != CR_UNRATED) ||
           (player->seat_count > 0 && side_of(work, player->seats)->national_rating != CR_UNRATED);
}

/* The rating that replaces those in the games, if there is one. */
static int32_t given_rating(const cri_rater *work, const cri_entrant *player)
{
    if (!player->given)
        return CR_UNRATED;
    return is_fshr(work) && has_national_rating(work, player) ? player->given->national_rating
                                                              : player->given->facts.rating;
}

/* The rating in the earliest of these games that gives one. */
static int32_t earliest_rating(const cri_rater *work, const cri_seat *seats, size_t count)
{
    const cri_seat *earliest = NULL;

    for (size_t i = 0; i < count; i++)
        if (written_rating(work, &seats[i]) != CR_UNRATED &&
            (!earliest || is_earlier(&seats[i], earliest)))
            earliest = &seats[i];
    return earliest ? written_rating(work, earliest) : CR_UNRATED;
}

/* An event is played at the ratings in force when it starts. */
static void settle_rating(const cri_rater *work, const cri_entrant *player,
                          cri_report_player *result)
{
    const cri_seat *seats = player->seats;
    const int32_t given = given_rating(work, player);
    const int32_t base = given ? given : earliest_rating(work, seats, player->seat_count);

    result->summary.rating = base;
    for (size_t first = 0, end = 0; first < player->seat_count; first = end) {
        while (end < player->seat_count && seats[end].event == seats[first].event)
            end++;

        const int32_t own = given ? given : earliest_rating(work, seats + first, end - first);
        for (size_t i = first; i < end; i++) {
            const int32_t written = written_rating(work, &seats[i]);

            line_of(work, &seats[i])->rating = own ? own : base;
            if (!given && written != base && (written != CR_UNRATED || own == CR_UNRATED))
                result->entry.notes |= CR_NOTE_RATING_VARIES;
        }
    }
}

/* Notes where a ФШР rating had to be assumed, and checks it before an opponent is blamed for it. */
static cr_status check_fshr_rating(const cri_rater *work, const cri_entrant *player,
                                   cri_report_player *result)
{
    cr_status status = CR_OK;

    if (player->seat_count == 0) {
        result->summary.rating = CR_UNRATED;
        return CR_OK;
    }
    if (result->summary.rating == CRI_UNREADABLE_RATING)
        return fail_player(work, MSG_NATIONAL_RATING_UNREADABLE, result->index);
    if (result->summary.rating == CR_UNRATED)
        result->entry.notes |= CR_NOTE_NEWCOMER;
    else if (!has_national_rating(work, player))
        result->entry.notes |= CR_NOTE_RATING_NOT_NATIONAL;
    for (size_t i = 0; i < player->seat_count; i++)
        cri_fshr_rating(&status, line_of(work, &player->seats[i])->rating, work->error);
    if (status != CR_OK)
        cri_error_prefix(work->error, MSG_FOR_PLAYER, CRI_ARGUMENTS(cri_string(result->name)));
    return status;
}

cr_status cri_enter_players(cri_rater *work)
{
    cr_status status = CR_OK;

    name_players(work);
    status = attach_given_players(work);
    for (size_t i = 0; i < work->report->game_count && status == CR_OK; i++)
        status = check_opponents(work, i);
    seat_players(work);
    for (size_t i = 0; i < work->report->player_count && status == CR_OK; i++) {
        settle_rating(work, &work->entrants[i], &work->report->players[i]);
        if (is_fshr(work))
            status = check_fshr_rating(work, &work->entrants[i], &work->report->players[i]);
    }
    return status;
}
