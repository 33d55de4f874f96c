/* Making, completing and taking back moves. */
#include <chessrules/online.h>

#include "../notation/move_text.h"
#include "../notation/scan.h"
#include "turn.h"

/* The rest of the check of a move, given whether it is legal. */
CRI_INLINE cr_status check_allowed(const cr_game *game, cr_move move, cr_status status,
                                   cr_error *error)
{
    if (status == CR_OK && CRI_UNLIKELY(cri_has_touched(&game->obligation)))
        status = cri_obligation_check(&game->obligation, &game->position, move, error);
    if (CRI_UNLIKELY(status != CR_OK) && error)
        error->ply = cri_game_plies(game) + 1;
    return status;
}

static cr_status check_move(const cr_game *game, cri_event *event, cr_error *error)
{
    const cr_status status = event->text
                                 ? cri_move_read(&game->position, event->text, event->length,
                                                 CR_LETTERS_ENGLISH, 0, &event->move, error)
                                 : cri_validate_move(&game->position, event->move, error);

    return check_allowed(game, event->move, status, error);
}

static void play_move(cr_game *game, cri_event *event)
{
    /* With no allowance the lag is not even logged, so that release 1.0 can load the save. */
    if (game->clock.lag_max_ms == 0)
        event->value = 0;
    if (event->player == game->clock.owner)
        cri_clock_credit_lag(&game->clock, event->value);
    cri_turn_play(game, event, event->move, true);
}

const cri_event_type cri_on_play = {
    .kind = CR_EVENT_PLAY,
    .name = "play",
    .traits =
        CRI_AT_THE_BOARD | CRI_NAMES_MOVE | CRI_MAY_ADD_PLY | CRI_NEEDS_TIME_LEFT | CRI_NAMES_LAG,
    .value = { "lag_ms", 0, CRI_MAX_INSTANT_MS },
    .check = check_move,
    .act = play_move,
};

/* The rest of play_on for a move that ends the game, apart so that its event stays in registers. */
CRI_NOINLINE static cr_status finish_game(cr_game *game, cr_decision decision, int64_t now_ms,
                                          cr_ruling *ruling)
{
    const cr_move move = cri_game_snapshot(game, cri_game_plies(game))->move;
    cri_event event = { .now_ms = now_ms,
                        .player = cri_opponent(game->position.turn),
                        .move = move,
                        .ruling.move = move };

    cri_turn_end_game(game, &event, decision);
    cri_log_add(game, &cri_on_play, &event, cri_game_plies(game) - 1);
    CRI_SIZED_WRITE(cr_ruling, ruling, &event.ruling);
    return CR_OK;
}

/* cri_move_read, with no call for the UCI text that a server gets. */
CRI_INLINE cr_status read_move(cri_cpu cpu, const cr_position *position, const char *text,
                               size_t length, cr_move *move, cr_error *error)
{
    *move = length == 4 ? cri_scan_uci(cpu, position, cri_load_four(text)) : CR_NO_MOVE;
    if (*move != CR_NO_MOVE)
        return CR_OK;
    return cri_move_read(position, text, length, CR_LETTERS_ENGLISH, 0, move, error);
}

/* cri_event_report for cri_on_play with no lag, with its steps in one piece. A text stands for the
 * move. */
CRI_INLINE cr_status play_on(cri_cpu cpu, cr_game *game, const char *text, size_t length,
                             cr_move move, int64_t now_ms, cr_ruling *ruling, cr_error *error)
{
    cri_event event = { .now_ms = now_ms };
    cr_status status = cri_event_admit(&cri_on_play, game, &event, ruling, error);

    if (CRI_UNLIKELY(status != CR_OK))
        return status == CRI_TOO_LATE ? cri_event_report_late(game, NULL, now_ms, ruling, error)
                                      : status;
    if (text)
        status = read_move(cpu, &game->position, text, length, &move, error);
    else if (CRI_UNLIKELY(!cri_is_legal_on(cpu, &game->position, move)))
        status = cri_validate_move(&game->position, move, error);
    status = check_allowed(game, move, status, error);
    if (CRI_UNLIKELY(status != CR_OK))
        return status;

    const int32_t ply = cri_event_begin(game, &event);
    const cr_decision decision = cri_turn_play_on(cpu, game, &event, move, true);
    if (CRI_UNLIKELY(decision != CR_DECISION_NONE))
        return finish_game(game, decision, now_ms, ruling);
    event.move = move;
    cri_log_add(game, &cri_on_play, &event, ply);

    /* Copying the event's own ruling would force the whole event into memory. */
    const cr_ruling completed = { .decision = event.ruling.decision,
                                  .player = event.ruling.player,
                                  .move = move };
    CRI_SIZED_WRITE(cr_ruling, ruling, &completed);
    return CR_OK;
}

CRI_FAST_TARGET static cr_status play_fast(cr_game *game, cr_move move, int64_t now_ms,
                                           cr_ruling *ruling, cr_error *error)
{
    return play_on(CRI_CPU_FAST, game, NULL, 0, move, now_ms, ruling, error);
}

CRI_FAST_TARGET static cr_status play_text_fast(cr_game *game, const char *text, size_t length,
                                                int64_t now_ms, cr_ruling *ruling, cr_error *error)
{
    return play_on(CRI_CPU_FAST, game, text, length, CR_NO_MOVE, now_ms, ruling, error);
}

CRI_NOINLINE static cr_status play_any(cr_game *game, const char *text, size_t length, cr_move move,
                                       int64_t now_ms, cr_ruling *ruling, cr_error *error)
{
    return play_on(CRI_CPU_ANY, game, text, length, move, now_ms, ruling, error);
}

cr_status cr_game_play(cr_game *game, cr_move move, int64_t now_ms, cr_ruling *ruling,
                       cr_error *error)
{
    if (cri_cpu_is_fast())
        return play_fast(game, move, now_ms, ruling, error);
    return play_any(game, NULL, 0, move, now_ms, ruling, error);
}

cr_status cr_game_play_text(cr_game *game, const char *text, size_t length, int64_t now_ms,
                            cr_ruling *ruling, cr_error *error)
{
    if (!text)
        return cri_fail_argument(error, "text");
    if (cri_cpu_is_fast())
        return play_text_fast(game, text, length, now_ms, ruling, error);
    return play_any(game, text, length, CR_NO_MOVE, now_ms, ruling, error);
}

cr_status cr_game_play_lagged(cr_game *game, cr_move move, int64_t lag_ms, int64_t now_ms,
                              cr_ruling *ruling, cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .move = move, .value = lag_ms };

    return cri_event_report(&cri_on_play, game, event, ruling, error);
}

cr_status cr_game_play_text_lagged(cr_game *game, const char *text, size_t length, int64_t lag_ms,
                                   int64_t now_ms, cr_ruling *ruling, cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .text = text, .length = length, .value = lag_ms };

    if (!text)
        return cri_fail_argument(error, "text");
    return cri_event_report(&cri_on_play, game, event, ruling, error);
}

/* Whether a move at this instant cannot bring a ruling on a limit, with its search. */
static bool is_clear_of_limits(const cr_game *game, int64_t now_ms)
{
    if (!game->timed || cri_timing_is_surely_in_time(game, now_ms))
        return true;
    return now_ms >= game->clock.now_ms && now_ms <= CRI_MAX_INSTANT_MS &&
           now_ms < cri_timing_first_limit(game).at_ms &&
           !cri_timing_is_overdue(game, game->position.turn, now_ms, 0);
}

uint32_t cr_game_try_play(cr_game **game, const cr_ply *ply)
{
    cr_ply own;

    if (!game || !*game || CRI_SIZED_READ(cr_ply, &own, ply, "ply", NULL) != CR_OK ||
        own.length > sizeof own.text)
        return 0;

    const cr_color mover = (*game)->position.turn;

    if (!is_clear_of_limits(*game, own.now_ms) ||
        cr_game_play_text(*game, own.text, own.length, own.now_ms, NULL, NULL) != CR_OK)
        return 0;

    const cr_move move = cri_game_snapshot(*game, cri_game_plies(*game))->move;
    return move | (uint32_t)mover << 15 | (uint32_t)(*game)->outcome.ending << 16;
}

static void make_move(cr_game *game, cri_event *event)
{
    cri_turn_play(game, event, event->move, false);
}

const cri_event_type cri_on_make_move = {
    .kind = CR_EVENT_MAKE_MOVE,
    .name = "make_move",
    .traits = CRI_AT_THE_BOARD | CRI_NAMES_MOVE | CRI_MAY_ADD_PLY | CRI_NEEDS_TIME_LEFT,
    .check = check_move,
    .act = make_move,
};

cr_status cr_game_make_move(cr_game *game, cr_move move, int64_t now_ms, cr_ruling *ruling,
                            cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .move = move };

    return cri_event_report(&cri_on_make_move, game, event, ruling, error);
}

static cr_status check_press(const cr_game *game, cri_event *event, cr_error *error)
{
    if (!(game->unpressed & cri_side_bit(event->player)))
        return CRI_FAIL(error, MSG_NOTHING_TO_PRESS_FOR, cri_of_side(event->player));
    return CR_OK;
}

static void press_clock(cr_game *game, cri_event *event)
{
    cri_timing_complete_move(game, event->player);
    cri_event_rule(event, CR_DECISION_MOVE_COMPLETED, event->player);
}

const cri_event_type cri_on_press = {
    .kind = CR_EVENT_PRESS,
    .name = "press",
    .traits = CRI_NAMES_PLAYER | CRI_DURING_PLAY | CRI_NEEDS_TIME_LEFT,
    .check = check_press,
    .act = press_clock,
};

cr_status cr_game_press(cr_game *game, cr_color player, int64_t now_ms, cr_ruling *ruling,
                        cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .player = player };

    return cri_event_report(&cri_on_press, game, event, ruling, error);
}

static cr_status check_take_back(const cr_game *game, cri_event *event, cr_error *error)
{
    if (event->value > cri_game_plies(game))
        return CRI_FAIL(error, MSG_TOO_FEW_PLIES, cri_number(event->value),
                        cri_number(cri_game_plies(game)));
    return CR_OK;
}

static void take_back(cr_game *game, cri_event *event)
{
    const cri_clock before = game->clock;

    game->outcome = CRI_NO_RULING;
    cri_history_rewind(game, event, cri_game_plies(game) - (int32_t)event->value);
    cri_timing_keep_rulings(game, event, &before);
    cri_timing_update(game);
    cri_event_rule(event, CR_DECISION_TAKEN_BACK, game->position.turn);
}

const cri_event_type cri_on_take_back = {
    .kind = CR_EVENT_TAKE_BACK,
    .name = "take_back",
    .value = { "plies", 1, INT32_MAX },
    .check = check_take_back,
    .act = take_back,
};

cr_status cr_game_take_back(cr_game *game, int32_t plies, int64_t now_ms, cr_ruling *ruling,
                            cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .value = plies };

    return cri_event_report(&cri_on_take_back, game, event, ruling, error);
}
