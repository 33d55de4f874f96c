/* Aborts, absence and berserk: rules of game servers, on which the Laws are silent. */
#include <chessrules/online.h>

#include "ending.h"
#include "event.h"

static bool has_moved(const cr_game *game, cr_color player)
{
    return cri_game_plies(game) > (player != game->start.turn);
}

int32_t cr_game_was_played(const cr_game *game)
{
    return game && cri_was_played(cri_game_plies(game));
}

static cr_status check_abort(const cr_game *game, cri_event *event, cr_error *error)
{
    const cr_status status = cri_event_needs_rule(game, CR_RULE_FIRST_MOVE_MS, error);

    (void)event;
    if (status == CR_OK && cr_game_was_played(game))
        return cri_fail(error, MSG_ABORT_TOO_LATE);
    return status;
}

static void abort_game(cr_game *game, cri_event *event)
{
    cri_event_end(game, event, CR_DECISION_ABORTED, event->player, CR_RESULT_NONE);
}

const cri_event_type cri_on_abort = {
    .kind = CR_EVENT_ABORT,
    .name = "abort",
    .traits = CRI_NAMES_PLAYER | CRI_NEEDS_TIME_LEFT,
    .check = check_abort,
    .act = abort_game,
};

cr_status cr_game_abort(cr_game *game, cr_color player, int64_t now_ms, cr_ruling *ruling,
                        cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .player = player };

    return cri_event_report(&cri_on_abort, game, event, ruling, error);
}

static cr_status check_leaving(const cr_game *game, cri_event *event, cr_error *error)
{
    (void)event;
    return cri_event_needs_rule(game, CR_RULE_ABSENCE_MS, error);
}

static void leave_game(cr_game *game, cri_event *event)
{
    if (!(game->away & cri_side_bit(event->player)))
        game->left_ms[event->player] = game->clock.played_ms;
    game->away |= cri_side_bit(event->player);
    cri_event_rule(event, CR_DECISION_LEFT, event->player);
}

const cri_event_type cri_on_leave = {
    .kind = CR_EVENT_LEAVE,
    .name = "leave",
    .traits = CRI_NAMES_PLAYER,
    .check = check_leaving,
    .act = leave_game,
};

cr_status cr_game_leave(cr_game *game, cr_color player, int64_t now_ms, cr_ruling *ruling,
                        cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .player = player };

    return cri_event_report(&cri_on_leave, game, event, ruling, error);
}

static cr_status check_berserk(const cr_game *game, cri_event *event, cr_error *error)
{
    const cr_color player = event->player;
    cri_clock clock = game->clock;
    const cri_dial *dial = &clock.dials[player];

    if (!cri_clock_limits(&clock, player))
        return CRI_FAIL(error, MSG_NO_TIME_LIMIT, cri_of_side(player));
    if (dial->control.kind != CR_TIME_PERIODS || dial->control.periods[0].time_ms == 0)
        return cri_fail(error, MSG_BERSERK_NEEDS_BASE_TIME);
    if (dial->berserk || has_moved(game, player))
        return cri_fail(error, MSG_BERSERK_TOO_LATE);
    cri_clock_advance(&clock, event->now_ms);
    if (dial->remaining_ms <= cri_clock_berserk_cost(&clock, player))
        return CRI_FAIL(error, MSG_BERSERK_LEAVES_NO_TIME, cri_of_side(player));
    return CR_OK;
}

static void go_berserk(cr_game *game, cri_event *event)
{
    const cr_color player = event->player;
    const int64_t cost_ms = cri_clock_berserk_cost(&game->clock, player);

    game->clock.dials[player].berserk = true;
    cri_timing_add(game, player, -cost_ms);
    /* Taking back or correcting the opponent's first move must not bring the time back. */
    if (cri_game_plies(game) > 0) {
        cri_reading_add(cri_game_reading(game, 0), player, -cost_ms);
        cri_reading_add(&game->illegal.reading, player, -cost_ms);
        cri_reading_add(&game->breach.reading, player, -cost_ms);
    }
    cri_event_rule(event, CR_DECISION_BERSERK, player);
}

const cri_event_type cri_on_berserk = {
    .kind = CR_EVENT_BERSERK,
    .name = "berserk",
    .traits = CRI_NAMES_PLAYER | CRI_NEEDS_CLOCK,
    .check = check_berserk,
    .act = go_berserk,
};

cr_status cr_game_berserk(cr_game *game, cr_color player, int64_t now_ms, cr_ruling *ruling,
                          cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .player = player };

    return cri_event_report(&cri_on_berserk, game, event, ruling, error);
}

cr_status cr_game_player_state(const cr_game *game, cr_color player, cr_player_state *state,
                               cr_error *error)
{
    if (!game)
        return cri_fail_argument(error, "game");
    if (!cri_is_color(player))
        return cri_fail_argument(error, "player");
    if (!CRI_SIZED_FITS(cr_player_state, state))
        return cri_fail_struct(error, state, "state");

    cri_event request = { .now_ms = game->clock.now_ms, .player = player };
    const bool goes_on = !cri_game_is_over(game);
    const cr_player_state found = {
        .has_moved = has_moved(game, player),
        .away = (game->away & cri_side_bit(player)) != 0,
        .berserk = game->clock.dials[player].berserk,
        .may_abort = goes_on && check_abort(game, &request, NULL) == CR_OK,
        .may_berserk = goes_on && check_berserk(game, &request, NULL) == CR_OK,
        .lag_allowance_ms = game->clock.dials[player].allowance_ms,
        .first_move_deadline_ms = cri_instant_out(cri_timing_first_move_deadline(game, player)),
        .absence_deadline_ms = cri_instant_out(cri_timing_absence_deadline(game, player)),
    };

    CRI_SIZED_WRITE(cr_player_state, state, &found);
    return CR_OK;
}
