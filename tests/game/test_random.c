/*
 * Seeded random events of every kind, against a ledger of the time, a memory of what must stay
 * ruled, and a twin that is reloaded.
 */
#include "random_events.h"

enum { GAMES_PER_SETTING = 66 };

#define ROOKS "r3k2r/1P4p1/8/8/8/8/1p4P1/R3K2R w KQkq - 80 60"
#define SHUFFLE "7k/8/8/8/8/8/r7/1R5K b - - 84 70"
#define BUDGET " solver_nodes=300"
#define LAG " lag_gain_ms=500 lag_max_ms=2000"
#define LIMITS " first_move_ms=9000 absence_ms=15000"

/* The ledger follows the controls that have a base time here. */
static const struct {
    const char *fen, *control, *rules;
    int64_t base_ms, increment_ms;
    bool hourglass;
} settings[] = {
    { NULL, "1+2", BUDGET, 60000, 2000, false },
    { ROOKS, "1+2", "supervised=1 take_back_ending=1" BUDGET, 60000, 2000, false },
    { SHUFFLE, "1+1", "online" BUDGET, 60000, 1000, false },
    { SHUFFLE, "1", "observed_flags=1 default_time_ms=4000" BUDGET, 60000, 0, false },
    { ROOKS, "1", "category=2 quickplay=2" BUDGET, 60000, 0, false },
    { ROOKS, "*1", BUDGET, 60000, 0, true },
    { ROOKS, "2", "category=1 quickplay=1" BUDGET, 0, 0, false },
    { NULL, "3 moves in 20 s", "category=1 quickplay=2 observed_flags=1" BUDGET, 0, 0, false },
    { SHUFFLE, "G/1;d2 v 1b2", "first_moves_timed=0 first_increment=0" BUDGET, 0, 0, false },
    { ROOKS, NULL, "take_back_ending=1 first_offer_move=65" BUDGET, 0, 0, false },
    { "1r2k1r1/pp4pp/8/8/8/8/PP4PP/1R2K1R1 w GBgb - 0 1", "unlimited v 1", "chess960" BUDGET, 0, 0,
      false },
    { NULL, "1+1", "online" LAG LIMITS BUDGET, 60000, 1000, false },
    { ROOKS, "1+2", "online absence_ms=15000" LAG BUDGET, 60000, 2000, false },
    { ROOKS, "*1", "online" LAG BUDGET, 60000, 0, true },
    { SHUFFLE, "G/1;d2 v 1b2", "observed_flags=1" LAG LIMITS BUDGET, 0, 0, false },
    { ROOKS, NULL, "take_back_ending=1" LAG LIMITS BUDGET, 0, 0, false },
    { ROOKS, "20 s", "observed_flags=1 category=1" BUDGET, 20000, 0, false },
    /* The count is nearly up, and the budget is enough to find that out. */
    { "8/8/8/8/8/2K5/7R/k7 w - - 90 99", "20 s", "online absence_ms=5000 solver_nodes=5000", 0, 0,
      false },
    { "8/8/8/8/8/2K5/7R/k7 b - - 141 99", "20 s", "solver_nodes=5000", 0, 0, false },
};

/*
 * Every millisecond is booked to the side whose clock runs, or to nobody while it is stopped. A
 * time may run one allowance below zero, and only a credit out of that allowance gives any back.
 */
typedef struct {
    int64_t remaining_ms[2];
    int64_t increment_ms[2];
    int64_t allowance_ms[2];
    int64_t base_ms;
    int64_t now_ms;
    int64_t thought_ms;
    bool hourglass;
    bool running;
    bool unpressed[2];
    cr_color turn;
} ledger;

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t shown(int64_t time_ms)
{
    return time_ms > 0 ? time_ms : 0;
}

static cr_color clock_owner(const ledger *book)
{
    const bool waiting_to_press = book->unpressed[!book->turn] && !book->unpressed[book->turn];

    return waiting_to_press ? !book->turn : book->turn;
}

static void book_spending(ledger *book, int64_t spent_ms)
{
    const cr_color owner = clock_owner(book);
    const int64_t before_ms = book->remaining_ms[owner];
    int64_t *other_ms = &book->remaining_ms[!owner];

    book->remaining_ms[owner] -= spent_ms;
    book->thought_ms += spent_ms;
    if (book->hourglass && *other_ms > 0)
        *other_ms = shown(*other_ms + shown(before_ms) - shown(book->remaining_ms[owner]));
}

static void book_time(ledger *book, const cr_event *event)
{
    const cr_color owner = clock_owner(book);
    const int64_t elapsed = book->running ? event->now_ms - book->now_ms : 0;

    book_spending(book, least(elapsed, book->remaining_ms[owner] + book->allowance_ms[owner]));
    book->now_ms = event->now_ms;
    if (event->kind == CR_EVENT_PLAY && event->player == owner) {
        const int64_t credit =
            least(least(event->value, book->allowance_ms[owner]), book->thought_ms);

        book_spending(book, -credit);
        book->allowance_ms[owner] -= credit;
    }
}

static void book_press(ledger *book, const cr_game *game, cr_color side)
{
    if (!book->unpressed[side])
        return;
    if (book->remaining_ms[side] > 0)
        book->remaining_ms[side] += book->increment_ms[side];
    book->allowance_ms[side] =
        least(book->allowance_ms[side] + cr_game_rule(game, CR_RULE_LAG_GAIN_MS),
              cr_game_rule(game, CR_RULE_LAG_MAX_MS));
    book->unpressed[side] = false;
}

static void book_move(ledger *book, const cr_game *game, bool pressed)
{
    const bool own_time = clock_owner(book) == book->turn;
    const bool completes_another = book->unpressed[book->turn];

    book_press(book, game, book->turn);
    book->unpressed[book->turn] = true;
    if (pressed)
        book_press(book, game, book->turn);
    if (own_time && (pressed || completes_another))
        book->thought_ms = 0;
}

static void book_berserk(ledger *book, cr_color side)
{
    const bool halves = book->base_ms >= 40 * book->increment_ms[side];

    book->remaining_ms[side] -= book->increment_ms[side] + (halves ? book->base_ms / 2 : 0);
    book->increment_ms[side] = 0;
}

static void book_event(ledger *book, const cr_game *game, const cr_clock *clock,
                       int64_t deadline_ms)
{
    cr_event event = { .size = sizeof event };
    cr_ruling ruling = { .size = sizeof ruling };

    cr_game_event(game, cr_game_event_count(game) - 1, &event, &ruling, NULL);
    /* The clocks stop at a limit, however late it is seen. */
    if (ruling.ending == CR_ENDING_ABANDONED || ruling.decision == CR_DECISION_FIRST_MOVE_MISSED)
        event.now_ms = deadline_ms;
    book_time(book, &event);

    const int64_t plies = cr_game_plies(game) - event.ply;
    const bool corrected = event.kind == CR_EVENT_CORRECT &&
                           ruling.decision != CR_DECISION_ILLEGAL_MOVE_STANDS &&
                           ruling.decision != CR_DECISION_BREACH_STANDS;
    if (event.kind == CR_EVENT_TAKE_BACK || corrected) {
        /* The clocks go back to earlier times, which the scripts check. */
        book->unpressed[book->turn] &= plies + (ruling.move != CR_NO_MOVE) == -1;
        book->unpressed[!book->turn] = false;
        memcpy(book->remaining_ms, clock->remaining_ms, sizeof book->remaining_ms);
        book->thought_ms = 0;
    } else if (plies == 1) {
        book_move(book, game, ruling.decision != CR_DECISION_MOVE_MADE);
    } else if (event.kind == CR_EVENT_PRESS) {
        if (event.player == clock_owner(book))
            book->thought_ms = 0;
        book_press(book, game, event.player);
    } else if (event.kind == CR_EVENT_BERSERK) {
        book_berserk(book, event.player);
    } else if (event.kind == CR_EVENT_ADD_TIME || event.kind == CR_EVENT_SET_TIME) {
        const int64_t time =
            event.value + (event.kind == CR_EVENT_ADD_TIME ? book->remaining_ms[event.player] : 0);
        const int64_t floor_ms =
            event.player == clock_owner(book) ? -book->allowance_ms[event.player] : 0;

        book->remaining_ms[event.player] = time > floor_ms ? time : floor_ms;
    }
    if (ruling.awarded_ms && !corrected)
        book->remaining_ms[!ruling.player] += ruling.awarded_ms;
    book->turn = cr_game_turn(game);
    book->running = clock->started && !clock->paused && !ruling.ending &&
                    ruling.decision != CR_DECISION_FLAG_AWAITS_ARBITER;
}

/* The plain way to count: compare with every earlier position. */
static bool repetitions_are_right(const cr_game *game, const cr_position *position,
                                  cr_position *earlier)
{
    int32_t plies[5];
    size_t count = 0;
    size_t found = 0;

    cr_game_repetitions(game, CR_NO_MOVE, plies, 5, &count, NULL);
    for (int32_t ply = 0; ply <= cr_game_plies(game); ply++) {
        cr_game_position_at(game, ply, earlier, NULL);
        if (cr_position_equal(position, earlier) && (found == count || plies[found++] != ply))
            return false;
    }
    return found == count;
}

static bool ledger_agrees(const ledger *book, const cr_game *game, const cr_clock *clock)
{
    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++)
        if (shown(book->remaining_ms[side]) != clock->remaining_ms[side] ||
            book->allowance_ms[side] != state_of(game, side).lag_allowance_ms)
            return false;
    return true;
}

static cr_clock clock_of(const cr_game *game, int64_t now_ms)
{
    cr_clock clock = { .size = sizeof clock };

    cr_game_clock(game, now_ms, &clock, NULL);
    return clock;
}

enum { DECLINED = INT32_MAX - 1, NEVER_OFFERED = INT32_MAX };

/* What has been ruled, and must stay so whatever is undone. */
typedef struct {
    int32_t first_offer_ply[2];                   /* since the last one was declined */
    int64_t awarded_ms[MAX_RANDOM_EVENTS + 1][2]; /* by ply */
    int declined_offers_undone;
    int penalties_undone;
    int awards_to_fallen_flags;
} rulings_made;

static bool declined_stays_declined(rulings_made *made, const cr_game *before, const cr_game *game,
                                    const cr_event *event)
{
    const bool offers = event->kind == CR_EVENT_OFFER_DRAW || event->kind == CR_EVENT_CLAIM_DRAW ||
                        event->kind == CR_EVENT_REQUEST_QUICKPLAY;
    const int32_t ply = cr_game_plies(game);

    if (event->kind == CR_EVENT_DECLINE_DRAW)
        made->first_offer_ply[!event->player] = DECLINED;
    if (offers && ply < made->first_offer_ply[event->player])
        made->first_offer_ply[event->player] = ply;
    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++) {
        made->declined_offers_undone +=
            ply < cr_game_plies(before) && made->first_offer_ply[side] == DECLINED;
        if (cr_game_has_offered(game, side) && ply < made->first_offer_ply[side])
            return false;
    }
    return true;
}

static bool counted_stays_counted(rulings_made *made, const cr_game *before, const cr_game *game,
                                  const cr_ruling *ruling)
{
    const int32_t ply = cr_game_plies(game);
    const cr_clock clock = clock_of(game, CR_NO_TIME);

    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++) {
        int64_t kept_ms = 0;

        for (int32_t undone = cr_game_plies(before); undone > ply; undone--) {
            kept_ms += made->awarded_ms[undone][side];
            made->awarded_ms[undone][side] = 0;
        }
        made->awarded_ms[ply][side] += kept_ms;
        made->penalties_undone += kept_ms > 0;
        if (cr_game_illegal_moves(game, side) < cr_game_illegal_moves(before, side) ||
            state_of(game, side).berserk < state_of(before, side).berserk ||
            (clock.remaining_ms[side] > 0 && clock.remaining_ms[side] < kept_ms))
            return false;
    }
    if (ruling->awarded_ms > 0 && ruling->decision != CR_DECISION_INCREMENT_GRANTED)
        made->awarded_ms[ply][!ruling->player] += ruling->awarded_ms;
    return true;
}

/* Only the arbiter raises a flag: by setting the clock, or by restoring it after an offence. */
static bool fallen_stays_fallen(rulings_made *made, const cr_game *before, const cr_game *game,
                                const cr_event *event, const cr_ruling *ruling)
{
    const int64_t fell_ms = cr_game_deadline(before);

    if (fell_ms == CR_NO_TIME || fell_ms > event->now_ms || ruling->ending != CR_ENDING_NONE ||
        ruling->decision == CR_DECISION_FLAG_AWAITS_ARBITER || event->kind == CR_EVENT_SET_TIME ||
        event->kind == CR_EVENT_ADD_TIME || event->kind == CR_EVENT_REPORT_BOTH_FLAGS ||
        event->kind == CR_EVENT_CORRECT)
        return true;
    made->awards_to_fallen_flags += event->kind == CR_EVENT_CLAIM_DRAW;
    return cr_game_deadline(game) == fell_ms;
}

/* Plays a win's line in the game as it was before the loss. Counts those that could be tried. */
static bool line_is_playable(const cr_game *before, const cr_game *game, int *tried)
{
    const int64_t now_ms = cr_game_last_time(before);
    const int64_t deadline_ms = cr_game_deadline(before);
    cr_ruling outcome = { .size = sizeof outcome };
    cr_ruling ruling = { .size = sizeof ruling };
    cr_move line[1024];
    size_t count = 0;
    size_t played = 0;

    cr_game_outcome(game, &outcome, NULL);
    ASSERT_OK(cr_game_mating_line(game, line, COUNT(line), &count, NULL));
    /* A repair of the board, or a clock that is stopped for good, leaves nothing to play on. */
    if (count == 0 || cr_game_plies(before) != cr_game_plies(game) ||
        cr_game_legal_plies(before) < cr_game_plies(before) || deadline_ms == CR_NO_TIME ||
        deadline_ms <= now_ms)
        return true;

    cr_game *trial = reloaded(before);
    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++)
        cr_game_set_time(trial, side, 60000, now_ms, NULL, NULL);
    cr_game_resume(trial, now_ms, NULL, NULL);
    while (played < count && cr_game_play(trial, line[played], now_ms, &ruling, NULL) == CR_OK)
        played++;
    cr_game_free(trial);
    *tried += 1;
    return played == count && ruling.ending == CR_ENDING_CHECKMATE &&
           ruling.result == outcome.result;
}

static cr_ruling ruling_of_timer(const cr_game *game, int64_t now_ms)
{
    cr_ruling ruling = { .size = sizeof ruling };
    cr_game *copy = NULL;

    cr_game_clone(game, &copy, NULL);
    cr_game_check_flag(copy, NULL, now_ms, &ruling, NULL);
    cr_game_free(copy);
    return ruling;
}

static bool one_timer_is_enough(const cr_game *game)
{
    const int64_t deadline_ms = cr_game_deadline(game);

    if (deadline_ms <= cr_game_last_time(game))
        return true;

    const cr_ruling punctual = ruling_of_timer(game, deadline_ms);
    const cr_ruling late = ruling_of_timer(game, deadline_ms + 86400000);
    return ruling_of_timer(game, deadline_ms - 1).decision == CR_DECISION_NO_FLAG &&
           punctual.decision != CR_DECISION_NO_FLAG && memcmp(&punctual, &late, sizeof late) == 0;
}

/* What the games have met, to show that the checks had something to check. */
typedef struct {
    bool decisions[CR_DECISION_BERSERK + 1];
    rulings_made made;
    int lines;
    int moves_in_the_gap;
} coverage;

#define HOLDS(condition)                                                                           \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg("game %d, %s at %lld: %s", number, cr_event_kind_name(event.kind),        \
                         (long long)event.now_ms, #condition);                                     \
    } while (0)

/* `before` is the game as it was before its last event. */
static void check_rulings_stay(int number, const cr_game *before, const cr_game *game,
                               coverage *met)
{
    cr_event event = { .size = sizeof event };
    cr_ruling ruling = { .size = sizeof ruling };

    cr_game_event(game, cr_game_event_count(game) - 1, &event, &ruling, NULL);
    HOLDS(declined_stays_declined(&met->made, before, game, &event));
    HOLDS(counted_stays_counted(&met->made, before, game, &ruling));
    HOLDS(fallen_stays_fallen(&met->made, before, game, &event, &ruling));
    HOLDS(ruling.verdict != CR_VERDICT_YES || line_is_playable(before, game, &met->lines));
    HOLDS(cr_game_event_count(game) % 8 != 0 || one_timer_is_enough(game));
    met->decisions[ruling.decision] = true;
    met->moves_in_the_gap += event.kind == CR_EVENT_PLAY && event.value > 0 &&
                             clock_of(before, event.now_ms).remaining_ms[event.player] == 0;
}

static ledger open_ledger(int which, const cr_game *game)
{
    const int64_t increment_ms = settings[which].increment_ms;
    const int64_t first_ms = settings[which].base_ms + increment_ms;
    const int64_t allowance_ms = cr_game_rule(game, CR_RULE_LAG_MAX_MS);

    return (ledger){ .remaining_ms = { first_ms, first_ms },
                     .increment_ms = { increment_ms, increment_ms },
                     .allowance_ms = { allowance_ms, allowance_ms },
                     .base_ms = settings[which].base_ms,
                     .hourglass = settings[which].hourglass,
                     .turn = cr_game_turn(game) };
}

static void play_at_random(int number, coverage *met)
{
    const int which = number % COUNT(settings);
    cr_game *game =
        game_or_fail(settings[which].fen, settings[which].control, settings[which].rules);
    cr_game *twin = reloaded(game);
    cr_position *position = position_or_fail(START_FEN, 0);
    cr_position *earlier = position_or_fail(START_FEN, 0);
    ledger book = open_ledger(which, game);
    uint64_t seed = (uint64_t)number;
    int64_t now_ms = 1;

    memset(met->made.awarded_ms, 0, sizeof met->made.awarded_ms);
    met->made.first_offer_ply[CR_WHITE] = NEVER_OFFERED;
    met->made.first_offer_ply[CR_BLACK] = NEVER_OFFERED;
    cr_game_position(game, position, NULL);
    for (int i = 0, after_end = 0; i < MAX_RANDOM_EVENTS && after_end < 20; i++) {
        const cr_event event = random_event(game, position, number, &now_ms, &seed);
        const size_t logged = cr_game_event_count(game);
        const int64_t deadline_ms = cr_game_deadline(game);
        cr_ruling ruling = { .size = sizeof ruling };
        cr_ruling other = { .size = sizeof other };
        const cr_status status = report_event(game, &event, &ruling, NULL);

        /* The twin is not told of what was refused, so any trace of that sets the two apart. */
        after_end += status == CR_ERR_GAME_OVER;
        if (status != CR_OK || ruling.decision == CR_DECISION_NO_FLAG) {
            HOLDS(same_game(game, twin));
            continue;
        }
        check_rulings_stay(number, twin, game, met);
        HOLDS(report_event(twin, &event, &other, NULL) == CR_OK);
        HOLDS(memcmp(&ruling, &other, sizeof ruling) == 0);
        HOLDS(cr_game_event(game, logged, NULL, &other, NULL) == CR_OK);
        HOLDS(memcmp(&ruling, &other, sizeof ruling) == 0);

        cr_game *next = reloaded(twin);
        cr_game_free(twin);
        twin = next;
        HOLDS(same_game(game, twin));
        cr_game_position(game, position, NULL);
        HOLDS(cr_game_legal_plies(game) < cr_game_plies(game) ||
              repetitions_are_right(game, position, earlier));
        if (book.base_ms == 0)
            continue;

        const cr_clock clock = clock_of(game, CR_NO_TIME);
        book_event(&book, game, &clock, deadline_ms);
        HOLDS(ledger_agrees(&book, game, &clock));
        HOLDS(ruling.decision != CR_DECISION_TIMEOUT || book.remaining_ms[ruling.player] <= 0);
        /* Where flags fall by themselves, no move counts that leaves no time. */
        HOLDS(ruling.move == CR_NO_MOVE || cr_game_rule(game, CR_RULE_OBSERVED_FLAGS) ||
              book.remaining_ms[!book.turn] > 0);
    }
    cr_position_free(position);
    cr_position_free(earlier);
    cr_game_free(twin);
    cr_game_free(game);
}

START_TEST(random_events_keep_every_promise)
{
    coverage met = { 0 };
    int kinds = 0;

    for (int number = 0; number < GAMES_PER_SETTING * COUNT(settings); number++)
        play_at_random(number, &met);
    for (int i = 0; i < COUNT(met.decisions); i++)
        kinds += met.decisions[i];
    /* The games must range widely for the rest to mean much. */
    ck_assert_int_ge(kinds, 56);
    for (cr_decision online = CR_DECISION_ABORTED; online <= CR_DECISION_BERSERK; online++)
        ck_assert_msg(met.decisions[online], "no %s", cr_decision_name(online));
    ck_assert_int_ge(met.lines, 50);
    ck_assert_int_ge(met.moves_in_the_gap, 10);
    ck_assert_int_ge(met.made.declined_offers_undone, 10);
    ck_assert_int_ge(met.made.penalties_undone, 10);
    ck_assert_int_ge(met.made.awards_to_fallen_flags, 10);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;

    tcase_add_test(new_case("random events", &suite), random_events_keep_every_promise);
    return suite;
}
