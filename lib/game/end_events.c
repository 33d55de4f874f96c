/* The endings that a player or the arbiter brings about, away from the board and the clock. */
#include "loss.h"

/* After so many moves some faults of the start are left alone (Art. 7.3, A.5.1). */
enum { SETTLING_MOVES = 10 };

static cr_status check_resignation(const cr_game *game, cri_event *event, cr_error *error)
{
    if (!cri_game_rule(game, CR_RULE_RESIGNATION_NEEDS_MATE))
        return CR_OK;
    return cri_loss_ask(game, event, cri_situation_now(game), event->player, error);
}

static void resign(cr_game *game, cri_event *event)
{
    cri_loss_declare(game, event, CR_DECISION_RESIGNATION, event->player);
}

const cri_event_type cri_on_resign = {
    .kind = CR_EVENT_RESIGN,
    .name = "resign",
    .traits = CRI_NAMES_PLAYER | CRI_NEEDS_TIME_LEFT,
    .check = check_resignation,
    .act = resign,
};

cr_status cr_game_resign(cr_game *game, cr_color player, cr_solver *solver, int64_t now_ms,
                         cr_ruling *ruling, cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .player = player, .solver = solver };

    return cri_event_report(&cri_on_resign, game, event, ruling, error);
}

static void forfeit(cr_game *game, cri_event *event)
{
    cri_loss_forfeit(game, event, event->player);
}

const cri_event_type cri_on_forfeit = {
    .kind = CR_EVENT_FORFEIT,
    .name = "forfeit",
    .traits = CRI_NAMES_PLAYER | CRI_NAMES_BOTH,
    .act = forfeit,
};

cr_status cr_game_forfeit(cr_game *game, cr_color player, int64_t now_ms, cr_ruling *ruling,
                          cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .player = player };

    return cri_event_report(&cri_on_forfeit, game, event, ruling, error);
}

static void adjudicate(cr_game *game, cri_event *event)
{
    cri_event_end(game, event, CR_DECISION_ADJUDICATED, CR_NO_COLOR, (cr_result)event->value);
}

const cri_event_type cri_on_adjudicate = {
    .kind = CR_EVENT_ADJUDICATE,
    .name = "adjudicate",
    .value = { "result", CR_RESULT_NONE, CR_RESULT_BLACK_HALF },
    .act = adjudicate,
};

cr_status cr_game_adjudicate(cr_game *game, cr_result result, int64_t now_ms, cr_ruling *ruling,
                             cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .value = result };

    return cri_event_report(&cri_on_adjudicate, game, event, ruling, error);
}

static void rule_on_wrong_start(cr_game *game, cri_event *event)
{
    if (event->value == CR_WRONG_COLORS) {
        if (cri_game_moves_made(game, CR_WHITE) >= SETTLING_MOVES)
            cri_event_rule(event, CR_DECISION_WRONG_COLORS_STAND, CR_NO_COLOR);
        else
            cri_event_end(game, event, CR_DECISION_WRONG_COLORS_VOID, CR_NO_COLOR, CR_RESULT_NONE);
        return;
    }
    const bool unpressed = game->unpressed & cri_side_bit(CR_BLACK);
    if (cri_rules_unsupervised(&game->rules) &&
        cri_game_moves_made(game, CR_BLACK) - unpressed >= SETTLING_MOVES)
        cri_event_rule(event, CR_DECISION_WRONG_SETUP_STANDS, CR_NO_COLOR);
    else
        cri_event_end(game, event, CR_DECISION_WRONG_SETUP_VOID, CR_NO_COLOR, CR_RESULT_NONE);
}

const cri_event_type cri_on_report_wrong_start = {
    .kind = CR_EVENT_REPORT_WRONG_START,
    .name = "report_wrong_start",
    .value = { "fault", CR_WRONG_SETUP, CR_WRONG_COLORS },
    .act = rule_on_wrong_start,
};

cr_status cr_game_report_wrong_start(cr_game *game, int32_t fault, int64_t now_ms,
                                     cr_ruling *ruling, cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .value = fault };

    return cri_event_report(&cri_on_report_wrong_start, game, event, ruling, error);
}
