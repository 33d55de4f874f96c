#include "random_events.h"

static int64_t below(uint64_t *seed, int64_t limit)
{
    return (int64_t)(next_random(seed) % (uint64_t)limit);
}

/* The move that undoes the last one of the side to move, which is how repetitions arise. */
static cr_move retreat(const cr_game *game)
{
    cr_move moves[MAX_RANDOM_EVENTS];
    size_t count = 0;

    cr_game_moves(game, moves, MAX_RANDOM_EVENTS, &count, NULL);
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
    case CR_EVENT_PLAY:
        return below(seed, 3) == 0 ? 0 : below(seed, below(seed, 2) ? 1500 : 99000);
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
    /* These undo, and so are where two features meet. */
    static const cr_event_kind undoing[] = { CR_EVENT_TAKE_BACK, CR_EVENT_TAKE_BACK,
                                             CR_EVENT_CORRECT, CR_EVENT_PAUSE };
    const int64_t rare =
        below(seed, 2) ? undoing[below(seed, COUNT(undoing))] : below(seed, EVENT_KINDS);
    const int64_t drawn = below(seed, 3) ? number + below(seed, 4) : rare;
    const cr_event_kind kind =
        below(seed, 2) ? usual[below(seed, COUNT(usual))] : (cr_event_kind)(drawn % EVENT_KINDS);
    const bool final = (kind >= CR_EVENT_RESIGN && kind <= CR_EVENT_ADJUDICATE) ||
                       kind == CR_EVENT_REPORT_WRONG_START || kind == CR_EVENT_REPORT_BOTH_FLAGS ||
                       kind == CR_EVENT_ABORT;

    return (final && below(seed, 12)) || (cr_game_event_count(game) < 3 && below(seed, 3) == 0)
               ? CR_EVENT_START
               : kind;
}

cr_event random_event(const cr_game *game, const cr_position *position, int number, int64_t *now_ms,
                      uint64_t *seed)
{
    cr_event event = { .kind = random_kind(game, number, seed) };
    const int64_t gap_ms = state_of(game, cr_game_turn(game)).lag_allowance_ms;

    *now_ms += below(seed, 8) ? below(seed, 1000) : below(seed, 6000);
    if (cr_game_deadline(game) >= *now_ms && below(seed, 200) == 0)
        *now_ms = cr_game_deadline(game) - below(seed, 2);
    /* Between a flag and the deadline, where the lag decides. */
    if (gap_ms > 0 && cr_game_deadline(game) - gap_ms >= *now_ms && below(seed, 20) == 0)
        *now_ms = cr_game_deadline(game) - 1 - below(seed, gap_ms);
    event.now_ms = below(seed, 30) ? *now_ms : cr_game_last_time(game) - 1;
    event.player = below(seed, 20) ? (cr_color)below(seed, 2) : (cr_color)below(seed, 4) - 1;
    event.move = random_move(game, position, seed,
                             below(seed, 4) >= (event.kind >= CR_EVENT_RELEASE ? 2 : 1));
    event.value = random_value(event.kind, (cr_move)event.move, seed);
    return event;
}
