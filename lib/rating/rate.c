/* Rating a tournament: settle each player's rating, judge each game, then fill a sheet a player. */
#include "../base/error.h"
#include "report.h"
#include "tournament.h"

/* One player's part in one game. */
typedef struct {
    int32_t player;
    int32_t date;
    int64_t event;
    size_t game;
    cr_color side;
} seat;

typedef struct {
    const cri_given_player *given;
    const seat *seats; /* by event, then by date */
    size_t seat_count;
} entrant;

typedef struct {
    const cr_tournament *tournament;
    const cri_tournament_game *games;
    cr_rate_options options;
    const cr_time_control *control;
    cr_report *report;
    int32_t *owners;
    seat *seats;
    entrant *entrants;
    int32_t start_date;
    cr_error *error;
} rater;

static int32_t date_of(const rater *work, size_t game)
{
    return work->options.date != 0 ? work->options.date : work->games[game].date;
}

/* Players */

static cr_status allocate_report(rater *work, size_t player_count)
{
    const cri_rating_array *names = &work->tournament->names;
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

static void name_players(rater *work)
{
    for (size_t i = 0; i < cri_label_count(work->tournament); i++) {
        const cri_player_label *label = cri_label_at(work->tournament, i);

        if (work->owners[i] == CRI_NOBODY)
            continue;
        cri_report_player *player = &work->report->players[work->owners[i]];
        if (!player->name || !*player->name)
            player->name = work->report->names + label->name;
        if (label->id != 0)
            player->entry.id = label->id;
        player->number = work->owners[i];
    }
}

static bool says_the_same(const cri_given_player *a, const cri_given_player *b)
{
    return a->k == b->k && a->facts.rating == b->facts.rating && a->facts.peak == b->facts.peak &&
           a->facts.birth_year == b->facts.birth_year && a->facts.games == b->facts.games &&
           a->facts.games_known == b->facts.games_known;
}

static cr_status fail_player(const rater *work, cri_message message, int32_t player)
{
    return CRI_FAIL(work->error, message, cri_string(work->report->players[player].name));
}

static cr_status attach_given_players(rater *work)
{
    const cri_given_player *given = work->tournament->players.items;
    const int32_t *owners = work->owners + 2 * work->report->game_count;

    for (size_t i = 0; i < work->tournament->players.count; i++) {
        entrant *player = &work->entrants[owners[i]];

        if (player->given && !says_the_same(player->given, &given[i]))
            return fail_player(work, MSG_PLAYER_GIVEN_TWICE, owners[i]);
        player->given = &given[i];
    }
    return CR_OK;
}

/* A game with no date is taken to come after those that have one. */
static bool is_earlier(const seat *a, const seat *b)
{
    if (a->date == b->date)
        return a->game < b->game;
    return b->date == 0 || (a->date != 0 && a->date < b->date);
}

static int compare_seats(const void *left, const void *right)
{
    const seat *a = left;
    const seat *b = right;

    if (a->player != b->player)
        return a->player < b->player ? -1 : 1;
    if (a->event != b->event)
        return a->event < b->event ? -1 : 1;
    return is_earlier(b, a) - is_earlier(a, b);
}

static cr_status seat_players(rater *work)
{
    size_t count = 0;

    for (size_t i = 0; i < 2 * work->report->game_count; i++) {
        const seat taken = { work->owners[i], work->games[i / 2].date, work->games[i / 2].event,
                             i / 2, (cr_color)(i % 2) };
        const int32_t date = date_of(work, taken.game);

        work->report->games[taken.game].players[taken.side] = taken.player;
        if (taken.player == work->owners[i ^ 1])
            return fail_player(work, MSG_PLAYS_HIMSELF, taken.player);
        if (taken.player != CRI_NOBODY)
            work->seats[count++] = taken;
        if (date != 0 && (work->start_date == 0 || date < work->start_date))
            work->start_date = date;
    }
    qsort(work->seats, count, sizeof *work->seats, compare_seats);
    for (size_t i = 0; i < count; i++) {
        entrant *player = &work->entrants[work->seats[i].player];

        if (player->seat_count++ == 0)
            player->seats = &work->seats[i];
    }
    return CR_OK;
}

/* Ratings */

static int32_t written_rating(const rater *work, const seat *place)
{
    return work->games[place->game].sides[place->side].rating;
}

static cr_rating_line *line_of(const rater *work, const seat *place)
{
    return &work->report->games[place->game].lines[place->side];
}

/* The rating in the earliest of these games that gives one. */
static int32_t earliest_rating(const rater *work, const seat *seats, size_t count)
{
    const seat *earliest = NULL;

    for (size_t i = 0; i < count; i++)
        if (written_rating(work, &seats[i]) != CR_UNRATED &&
            (!earliest || is_earlier(&seats[i], earliest)))
            earliest = &seats[i];
    return earliest ? written_rating(work, earliest) : CR_UNRATED;
}

/* An event is played at the ratings in force when it starts. */
static void settle_rating(const rater *work, const entrant *player, cri_report_player *result)
{
    const seat *seats = player->seats;
    const int32_t given = player->given ? player->given->facts.rating : CR_UNRATED;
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

/* Games */

/* Nobody plays a rated game of "90+30" in seconds. */
static cr_time_control control_of(const rater *work, size_t game, cr_note *notes)
{
    cr_time_control control = work->control ? *work->control : work->games[game].control;

    if (control.doubts & CR_DOUBT_MINUTES) {
        for (int32_t i = 0; i < control.period_count; i++)
            control.periods[i].time_ms *= CRI_MINUTE_MS / CRI_SECOND_MS;
        *notes |= CR_NOTE_TIME_IN_MINUTES;
    }
    return control;
}

static cr_rating_list commonest_list(const rater *work)
{
    size_t counts[CR_CATEGORY_BLITZ + 1] = { 0 };
    cr_rating_list best = CR_CATEGORY_STANDARD;
    cr_note ignored = 0;

    for (size_t i = 0; i < work->report->game_count; i++) {
        const cr_time_control control = control_of(work, i, &ignored);

        counts[cr_time_control_category(&control, CR_SCHEME_FIDE)]++;
    }
    for (cr_rating_list list = CR_CATEGORY_RAPID; list <= CR_CATEGORY_BLITZ; list++)
        if (counts[list] > counts[best])
            best = list;
    return best;
}

static bool are_moveless_wins_forfeits(const rater *work)
{
    size_t with_moves = 0;
    size_t without = 0;

    if (work->options.flags & (CR_RATE_NO_MOVES_PLAYED | CR_RATE_NO_MOVES_FORFEIT))
        return work->options.flags & CR_RATE_NO_MOVES_FORFEIT;
    for (size_t i = 0; i < work->report->game_count; i++)
        if (!(work->games[i].flags & (CR_PAIRING_UNPLAYED | CR_PAIRING_UNFINISHED)))
            ++*(work->games[i].flags & CR_PAIRING_NO_MOVES ? &without : &with_moves);
    return with_moves > without;
}

static cr_exclusion judge_time(const rater *work, size_t index)
{
    cri_report_game *result = &work->report->games[index];
    const cr_time_control control = control_of(work, index, &result->notes);
    const int32_t white = result->lines[CR_WHITE].rating;
    const int32_t black = result->lines[CR_BLACK].rating;
    const bool is_approved = (work->options.flags & CR_RATE_APPROVED) ||
                             (work->games[index].flags & CR_PAIRING_APPROVED);

    if (!work->control && (work->games[index].flags & CR_PAIRING_UNEQUAL_TIMES))
        return CR_EXCLUDED_UNEQUAL_TIMES;
    if (control.kind == CR_TIME_UNKNOWN) {
        result->notes |= CR_NOTE_TIME_UNKNOWN;
        return CR_NO_EXCLUSION;
    }

    const cr_exclusion exclusion =
        cri_exclusion_by_time(&control, white > black ? white : black, is_approved);
    if (!exclusion && cr_time_control_category(&control, CR_SCHEME_FIDE) != work->report->list)
        return CR_EXCLUDED_OTHER_LIST;
    return exclusion;
}

/* What keeps a game from counting for both players. A sheet finds the other reasons. */
static cr_exclusion judge_game(const rater *work, size_t index, bool has_forfeits)
{
    const cri_tournament_game *game = &work->games[index];
    cr_note *notes = &work->report->games[index].notes;
    const int32_t date = date_of(work, index);
    const cr_exclusion exclusion = cri_exclusion_by_flags(game->flags);

    if (exclusion != CR_NO_EXCLUSION)
        return exclusion;
    if (game->flags & CR_PAIRING_NO_MOVES) {
        if (has_forfeits && game->sides[CR_WHITE].score != game->sides[CR_BLACK].score) {
            *notes |= CR_NOTE_NO_MOVES_FORFEIT;
            return CR_EXCLUDED_UNPLAYED;
        }
        *notes |= CR_NOTE_NO_MOVES_PLAYED;
    }
    if (date < CRI_FIRST_RULES_DATE)
        *notes |= date == 0 ? CR_NOTE_DATE_UNKNOWN : CR_NOTE_OLD_GAMES;
    return judge_time(work, index);
}

static void judge_games(const rater *work)
{
    const bool has_forfeits = are_moveless_wins_forfeits(work);

    work->report->list = work->options.list ? work->options.list : commonest_list(work);
    for (size_t i = 0; i < work->report->game_count; i++) {
        const cr_exclusion exclusion = judge_game(work, i, has_forfeits);
        cr_rating_line *lines = work->report->games[i].lines;

        for (cr_color side = CR_WHITE; side <= CR_BLACK; side++) {
            lines[side].opponent = lines[!side].rating;
            lines[side].score = work->games[i].sides[side].score;
            lines[side].exclusion = exclusion;
        }
    }
}

/* Sheets */

static cr_status settle_k(const rater *work, const entrant *player, cri_report_player *result,
                          int32_t *k)
{
    cr_player_facts facts = player->given ? player->given->facts : (cr_player_facts){ 0 };
    const bool has_facts = facts.peak != 0 || facts.birth_year != 0 || facts.games_known;

    *k = player->given ? player->given->k : 0;
    if (*k == 0 && !has_facts)
        *k = work->options.k;
    if (*k != 0 || result->summary.rating == CR_UNRATED)
        return CR_OK;
    if (!has_facts && player->seat_count > 0)
        result->entry.notes |= CR_NOTE_K_ASSUMED;
    facts.rating = result->summary.rating;

    const cr_status status = cri_choose_k(&facts, work->start_date, k, work->error);
    if (status != CR_OK)
        cri_error_prefix(work->error, MSG_FOR_PLAYER, CRI_ARGUMENTS(cri_string(result->name)));
    return status;
}

/* For a newcomer the whole tournament is one event, as its zero score may be discarded. */
static cr_status add_seat(const rater *work, const seat *place, cr_rating_sheet *sheet)
{
    const cr_rating_line *line = line_of(work, place);
    const int32_t date = date_of(work, place->game);
    cr_status status = CR_OK;

    if (line->rating != CR_UNRATED)
        status = cr_rating_sheet_add_event(
            sheet, line->rating,
            date != 0 && date < CRI_FIRST_RULES_DATE ? CRI_FIRST_RULES_DATE : date, work->error);
    return status == CR_OK
               ? cr_rating_sheet_add_game(sheet, line->opponent, line->score, work->error)
               : status;
}

static void copy_sheet(const rater *work, const entrant *player, const cr_rating_sheet *sheet,
                       cri_report_player *result)
{
    for (size_t i = 0, on_sheet = 0; i < player->seat_count; i++) {
        cr_rating_line *line = line_of(work, &player->seats[i]);

        line->size = sizeof *line;
        if (line->exclusion == CR_NO_EXCLUSION)
            cr_rating_sheet_line(sheet, on_sheet++, line, NULL);
        line->event = 0;
        result->entry.games++;
        result->entry.points += line->score;
    }
    if (player->seat_count == 0)
        result->entry.notes |= CR_NOTE_UNUSED_PLAYERS;
    result->summary.size = sizeof result->summary;
    cr_rating_sheet_summary(sheet, &result->summary, NULL);
}

static cr_status rate_player(const rater *work, const entrant *player, cri_report_player *result)
{
    cr_rating_sheet *sheet = NULL;
    int32_t k = 0;
    cr_status status = settle_k(work, player, result, &k);

    if (status == CR_OK)
        status = cr_rating_sheet_new(result->summary.rating, k, work->report->list, 0, &sheet,
                                     work->error);
    for (size_t i = 0; i < player->seat_count && status == CR_OK; i++)
        if (line_of(work, &player->seats[i])->exclusion == CR_NO_EXCLUSION)
            status = add_seat(work, &player->seats[i], sheet);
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
    return by_name != 0 ? by_name : a->number - b->number;
}

static void rank_players(const rater *work)
{
    cr_report *report = work->report;
    int32_t *ranks = work->owners; /* which have done their job */

    qsort(report->players, report->player_count, sizeof *report->players, compare_standings);
    for (size_t i = 0; i < report->player_count; i++)
        ranks[report->players[i].number] = (int32_t)i;
    for (size_t i = 0; i < 2 * report->game_count; i++) {
        int32_t *player = &report->games[i / 2].players[i % 2];

        if (*player != CRI_NOBODY)
            *player = ranks[*player];
    }
}

static cr_status fill_report(rater *work)
{
    size_t count = 0;
    cr_status status = cri_match_players(work->tournament, work->owners, &count, work->error);

    if (status == CR_OK)
        status = allocate_report(work, count);
    if (status != CR_OK)
        return status;
    name_players(work);
    status = attach_given_players(work);
    if (status == CR_OK)
        status = seat_players(work);
    if (status != CR_OK)
        return status;
    for (size_t i = 0; i < count; i++)
        settle_rating(work, &work->entrants[i], &work->report->players[i]);
    judge_games(work);
    for (size_t i = 0; i < count && status == CR_OK; i++)
        status = rate_player(work, &work->entrants[i], &work->report->players[i]);
    rank_players(work);
    return status;
}

static cr_status check_rate_options(const cr_rate_options *options, cr_error *error)
{
    const uint32_t no_moves = CR_RATE_NO_MOVES_PLAYED | CR_RATE_NO_MOVES_FORFEIT;
    cr_status status = CR_OK;

    if (!CRI_STRUCT_OK(options))
        return cri_fail_struct(error, options, "options");
    if ((options->flags & ~(CR_RATE_APPROVED | no_moves)) ||
        (options->flags & no_moves) == no_moves)
        return cri_fail_argument(error, "flags");
    if (options->list != CR_NO_CATEGORY && !cri_is_rating_list(options->list))
        return cri_fail_argument(error, "list");
    if (options->k != 0)
        cri_check_k(&status, options->k, error);
    cri_check_rules_date(&status, options->date, error);
    return status;
}

cr_status cr_tournament_rate(const cr_tournament *tournament, const cr_rate_options *options,
                             const cr_time_control *control, cr_report **report, cr_error *error)
{
    cr_status status = options ? check_rate_options(options, error) : CR_OK;

    if (status != CR_OK)
        return status;
    if (!tournament)
        return cri_fail_argument(error, "tournament");
    if (!report)
        return cri_fail_argument(error, "report");

    rater work = { .tournament = tournament,
                   .games = tournament->games.items,
                   .control = control,
                   .error = error };
    if (options)
        work.options = *options;
    work.start_date = work.options.date;
    work.report = calloc(1, sizeof *work.report);
    work.owners = calloc(cri_label_count(tournament) + 1, sizeof *work.owners);
    status = work.report && work.owners ? fill_report(&work) : cri_fail(error, MSG_NO_MEMORY);
    if (status == CR_OK)
        *report = work.report;
    else
        cr_report_free(work.report);
    free(work.owners);
    free(work.seats);
    free(work.entrants);
    return status;
}
