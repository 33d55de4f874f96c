/* Seeded random events, valid and not, against a ledger of the time and a twin that is reloaded. */
#include "events.h"

enum { GAMES_PER_SETTING = 60, EVENTS_PER_GAME = 200 };

#define ROOKS "r3k2r/1P4p1/8/8/8/8/1p4P1/R3K2R w KQkq - 80 60"
#define SHUFFLE "7k/8/8/8/8/8/r7/1R5K b - - 84 70"
#define BUDGET " solver_nodes=300"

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
};

static int64_t below(uint64_t *seed, int64_t limit)
{
    return (int64_t)(next_random(seed) % (uint64_t)limit);
}

/* The move that undoes the last one of the side to move, which is how repetitions arise. */
static cr_move retreat(const cr_game *game)
{
    cr_move moves[EVENTS_PER_GAME];
    size_t count = 0;

    cr_game_moves(game, moves, EVENTS_PER_GAME, &count, NULL);
    if (count < 2)
        return CR_NO_MOVE;
    return cr_move_make(cr_move_to(moves[count - 2]), cr_move_from(moves[count - 2]), CR_NO_PIECE);
}

static cr_move random_move(const cr_game *game, const cr_position *position, uint64_t *seed,
                           bool legal)
{
    cr_move moves[CR_MAX_MOVES];
    size_t count = 0;

    if (legal && below(seed, 3) && cr_position_is_legal(position, retreat(game)))
        return retreat(game);
    if (below(seed, 4))
        cr_game_allowed_moves(game, moves, CR_MAX_MOVES, &count, NULL);
    else
        cr_position_legal_moves(position, moves, CR_MAX_MOVES, &count, NULL);
    if (count == 0 || below(seed, 20) == 0)
        return below(seed, 2) ? CR_NO_MOVE : (cr_move)next_random(seed);

    const cr_move move = moves[below(seed, (int64_t)count)];
    const cr_square to = below(seed, 4) ? (cr_square)below(seed, 64) : cr_move_to(move);
    return legal ? move : cr_move_make(cr_move_from(move), to, CR_NO_PIECE);
}

static int64_t random_value(cr_event_kind kind, cr_move move, uint64_t *seed)
{
    switch (kind) {
    case CR_EVENT_ADD_TIME:
    case CR_EVENT_SET_TIME:
        return below(seed, 70000) - 10000;
    case CR_EVENT_TOUCH:
    case CR_EVENT_ADJUST:
        return below(seed, 4) ? (below(seed, 3) ? cr_move_from(move) : cr_move_to(move))
                              : below(seed, 65);
    case CR_EVENT_TOUCH_PROMOTION:
        return cr_move_to(move) + 64 * below(seed, 7);
    default:
        return below(seed, 2) ? 1 + below(seed, 3) : below(seed, 7);
    }
}

/* Each game dwells on four neighbouring kinds of event, so that they meet in every order. */
static cr_event_kind random_kind(const cr_game *game, int number, uint64_t *seed)
{
    static const cr_event_kind usual[] = { CR_EVENT_PLAY,  CR_EVENT_PLAY,  CR_EVENT_PLAY,
                                           CR_EVENT_PLAY,  CR_EVENT_PLAY,  CR_EVENT_MAKE_MOVE,
                                           CR_EVENT_PRESS, CR_EVENT_RESUME };
    const int64_t drawn = below(seed, 5) ? number + below(seed, 4) : below(seed, EVENT_KINDS);
    const cr_event_kind kind =
        below(seed, 2) ? usual[below(seed, COUNT(usual))] : (cr_event_kind)(drawn % EVENT_KINDS);
    const bool final = (kind >= CR_EVENT_RESIGN && kind <= CR_EVENT_ADJUDICATE) ||
                       kind == CR_EVENT_REPORT_WRONG_START || kind == CR_EVENT_REPORT_BOTH_FLAGS;

    return (final && below(seed, 12)) || (cr_game_event_count(game) < 3 && below(seed, 3) == 0)
               ? CR_EVENT_START
               : kind;
}

static cr_event random_event(const cr_game *game, const cr_position *position, int number,
                             int64_t *now_ms, uint64_t *seed)
{
    cr_event event = { .kind = random_kind(game, number, seed) };

    *now_ms += below(seed, 8) ? below(seed, 1000) : below(seed, 6000);
    if (cr_game_deadline(game) >= *now_ms && below(seed, 200) == 0)
        *now_ms = cr_game_deadline(game) - below(seed, 2);
    event.now_ms = below(seed, 30) ? *now_ms : cr_game_last_time(game) - 1;
    event.player = below(seed, 20) ? (cr_color)below(seed, 2) : (cr_color)below(seed, 4) - 1;
    event.move = random_move(game, position, seed,
                             below(seed, 4) >= (event.kind >= CR_EVENT_RELEASE ? 2 : 1));
    event.value = random_value(event.kind, (cr_move)event.move, seed);
    return event;
}

/* Every millisecond is booked to the side whose clock runs, or to nobody while it is stopped. */
typedef struct {
    int64_t remaining_ms[2];
    int64_t now_ms;
    int64_t increment_ms;
    bool hourglass;
    bool running;
    bool unpressed[2];
    cr_color turn;
} ledger;

static void book_time(ledger *book, int64_t now_ms)
{
    const bool waiting_to_press = book->unpressed[!book->turn] && !book->unpressed[book->turn];
    const cr_color owner = waiting_to_press ? !book->turn : book->turn;
    const int64_t elapsed = book->running ? now_ms - book->now_ms : 0;
    const int64_t spent = elapsed < book->remaining_ms[owner] ? elapsed : book->remaining_ms[owner];

    book->remaining_ms[owner] -= spent;
    book->remaining_ms[!owner] += book->hourglass && book->remaining_ms[!owner] > 0 ? spent : 0;
    book->now_ms = now_ms;
}

static void book_press(ledger *book, cr_color side)
{
    if (book->unpressed[side] && book->remaining_ms[side] > 0)
        book->remaining_ms[side] += book->increment_ms;
    book->unpressed[side] = false;
}

static void book_event(ledger *book, const cr_game *game, const cr_clock *clock)
{
    cr_event event = { .size = sizeof event };
    cr_ruling ruling = { .size = sizeof ruling };

    cr_game_event(game, cr_game_event_count(game) - 1, &event, &ruling, NULL);
    book_time(book, event.now_ms);

    const int64_t plies = cr_game_plies(game) - event.ply;
    const bool corrected = event.kind == CR_EVENT_CORRECT &&
                           ruling.decision != CR_DECISION_ILLEGAL_MOVE_STANDS &&
                           ruling.decision != CR_DECISION_BREACH_STANDS;
    if (event.kind == CR_EVENT_TAKE_BACK || corrected) {
        /* The clocks go back to earlier times, which the scripts check. */
        book->unpressed[book->turn] &= plies + (ruling.move != CR_NO_MOVE) == -1;
        book->unpressed[!book->turn] = false;
        memcpy(book->remaining_ms, clock->remaining_ms, sizeof book->remaining_ms);
    } else if (plies == 1) {
        book_press(book, book->turn);
        book->unpressed[book->turn] = true;
        if (ruling.decision != CR_DECISION_MOVE_MADE)
            book_press(book, book->turn);
    } else if (event.kind == CR_EVENT_PRESS) {
        book_press(book, event.player);
    } else if (event.kind == CR_EVENT_ADD_TIME || event.kind == CR_EVENT_SET_TIME) {
        const int64_t time =
            event.value + (event.kind == CR_EVENT_ADD_TIME ? book->remaining_ms[event.player] : 0);
        book->remaining_ms[event.player] = time > 0 ? time : 0;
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

#define HOLDS(condition)                                                                           \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg("game %d, %s at %lld: %s", number, cr_event_kind_name(event.kind),        \
                         (long long)event.now_ms, #condition);                                     \
    } while (0)

static void play_at_random(int number, bool seen[])
{
    const int which = number % COUNT(settings);
    const int64_t first_ms = settings[which].base_ms + settings[which].increment_ms;
    cr_game *game =
        game_or_fail(settings[which].fen, settings[which].control, settings[which].rules);
    cr_game *twin = reloaded(game);
    cr_position *position = position_or_fail(START_FEN, 0);
    cr_position *earlier = position_or_fail(START_FEN, 0);
    ledger book = { .remaining_ms = { first_ms, first_ms },
                    .increment_ms = settings[which].increment_ms,
                    .hourglass = settings[which].hourglass,
                    .turn = cr_game_turn(game) };
    uint64_t seed = (uint64_t)number;
    int64_t now_ms = 1;

    cr_game_position(game, position, NULL);
    for (int i = 0, after_end = 0; i < EVENTS_PER_GAME && after_end < 20; i++) {
        const cr_event event = random_event(game, position, number, &now_ms, &seed);
        const size_t logged = cr_game_event_count(game);
        cr_ruling ruling = { .size = sizeof ruling };
        cr_ruling other = { .size = sizeof other };
        cr_clock clock = { .size = sizeof clock };
        const cr_status status = report_event(game, &event, &ruling, NULL);

        /* The twin is not told of what was refused, so any trace of that sets the two apart. */
        after_end += status == CR_ERR_GAME_OVER;
        if (status != CR_OK || ruling.decision == CR_DECISION_NO_FLAG) {
            HOLDS(same_game(game, twin));
            continue;
        }
        HOLDS(report_event(twin, &event, &other, NULL) == CR_OK);
        HOLDS(memcmp(&ruling, &other, sizeof ruling) == 0);
        HOLDS(cr_game_event(game, logged, NULL, &other, NULL) == CR_OK);
        HOLDS(memcmp(&ruling, &other, sizeof ruling) == 0);
        seen[ruling.decision] = true;

        cr_game *next = reloaded(twin);
        cr_game_free(twin);
        twin = next;
        HOLDS(same_game(game, twin));
        cr_game_position(game, position, NULL);
        HOLDS(cr_game_legal_plies(game) < cr_game_plies(game) ||
              repetitions_are_right(game, position, earlier));
        if (settings[which].base_ms == 0)
            continue;
        cr_game_clock(game, CR_NO_TIME, &clock, NULL);
        book_event(&book, game, &clock);
        HOLDS(memcmp(book.remaining_ms, clock.remaining_ms, sizeof clock.remaining_ms) == 0);
        HOLDS(ruling.decision != CR_DECISION_TIMEOUT || book.remaining_ms[ruling.player] == 0);
    }
    cr_position_free(position);
    cr_position_free(earlier);
    cr_game_free(twin);
    cr_game_free(game);
}

START_TEST(random_events_keep_every_promise)
{
    bool seen[CR_DECISION_BOTH_FLAGS_PLAY_ON + 1] = { false };
    int kinds = 0;

    for (int number = 0; number < GAMES_PER_SETTING * COUNT(settings); number++)
        play_at_random(number, seen);
    for (int i = 0; i < COUNT(seen); i++)
        kinds += seen[i];
    /* The games must range widely for the rest to mean much. */
    ck_assert_int_ge(kinds, 50);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;

    tcase_add_test(new_case("random events", &suite), random_events_keep_every_promise);
    return suite;
}
