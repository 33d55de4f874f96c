/* Games with no increment, and their quickplay finish (Guidelines III). */
#include "loss.h"

static bool has_plain_periods(const cr_time_control *control)
{
    for (int32_t i = 0; i < control->period_count; i++)
        if (control->periods[i].bonus != CR_NO_BONUS)
            return false;
    return control->kind == CR_TIME_PERIODS;
}

/* III.2. */
static cr_status check_guidelines(const cr_game *game, cri_event *event, cr_error *error)
{
    const cri_clock *clock = &game->clock;
    const cr_status status = cri_event_needs_rule(game, CR_RULE_QUICKPLAY, error);

    (void)event;
    if (status != CR_OK)
        return status;
    if (cri_game_rule(game, CR_RULE_CATEGORY) == CR_CATEGORY_BLITZ || clock->quickplay_increment ||
        !has_plain_periods(&clock->dials[CR_WHITE].control) ||
        !has_plain_periods(&clock->dials[CR_BLACK].control))
        return cri_fail(error, MSG_NO_QUICKPLAY_FINISH);
    return game->started ? CR_OK : cri_fail(error, MSG_NOT_STARTED);
}

static bool in_last_period(const cri_clock *clock, cr_color side)
{
    return cri_clock_stage(clock, side).moves_to_go == 0;
}

static bool asks_for_increment(const cr_game *game)
{
    return cri_game_rule(game, CR_RULE_QUICKPLAY) == CR_QUICKPLAY_INCREMENT;
}

static cr_status check_request(const cr_game *game, cri_event *event, cr_error *error)
{
    const cr_status status = check_guidelines(game, event, error);
    cri_clock clock = game->clock;

    if (status != CR_OK)
        return status;
    if (event->player != game->position.turn)
        return cri_fail(error, MSG_REQUEST_OUT_OF_TURN);
    if (game->request != CRI_NO_REQUEST)
        return cri_fail(error, MSG_AWAITING_ARBITER);
    cri_clock_advance(&clock, event->now_ms);
    if (!in_last_period(&clock, event->player) ||
        clock.dials[event->player].remaining_ms >= 2 * CRI_MINUTE_MS)
        return cri_fail(error, MSG_REQUEST_TOO_EARLY);
    return CR_OK;
}

static void open_request(cr_game *game, cri_event *event)
{
    game->request = CRI_REQUEST_OPEN;
    game->requester = (uint8_t)event->player;
    if (asks_for_increment(game)) {
        cri_offer_imply(game, event->player);
        cri_event_rule(event, CR_DECISION_INCREMENT_REQUESTED, event->player);
    } else {
        cri_event_rule(event, CR_DECISION_QUICKPLAY_CLAIMED, event->player);
    }
}

const cri_event_type cri_on_request_quickplay = {
    .kind = CR_EVENT_REQUEST_QUICKPLAY,
    .name = "request_quickplay",
    .traits = CRI_NAMES_PLAYER | CRI_NEEDS_TIME_LEFT,
    .check = check_request,
    .act = open_request,
};

cr_status cr_game_request_quickplay(cr_game *game, cr_color player, int64_t now_ms,
                                    cr_ruling *ruling, cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .player = player };

    return cri_event_report(&cri_on_request_quickplay, game, event, ruling, error);
}

static cr_color fallen_side(const cr_game *game)
{
    cr_color side = CR_NO_COLOR;

    cri_clock_deadline(&game->clock, &side);
    return side;
}

static cr_status check_answer(const cr_game *game, cri_event *event, cr_error *error)
{
    const bool postpones = event->value >= CR_QUICKPLAY_POSTPONE;

    if (game->request == CRI_NO_REQUEST)
        return cri_fail(error, MSG_NO_REQUEST);
    if (postpones && asks_for_increment(game))
        return cri_fail(error, MSG_NO_CLAIM_TO_POSTPONE);
    if (game->request != CRI_REQUEST_FLAG_FELL || event->value == CR_QUICKPLAY_GRANT)
        return CR_OK;
    if (postpones)
        return cri_fail(error, MSG_AWAITING_ARBITER);
    return cri_loss_ask(game, event, cri_situation_now(game), fallen_side(game), error);
}

/* III.4: the arbiter is asked only once the offer has been refused. */
static void answer_increment(cr_game *game, cri_event *event)
{
    game->request = CRI_NO_REQUEST;
    cri_offer_refuse(game, event, game->requester);
    if (event->value == CR_QUICKPLAY_REJECT) {
        cri_event_rule(event, CR_DECISION_INCREMENT_REFUSED, game->requester);
        return;
    }
    game->clock.quickplay_increment = true;
    cri_event_rule(event, CR_DECISION_INCREMENT_GRANTED, game->requester);
    cri_timing_award(game, event);
}

/* III.5. */
static void answer_claim(cr_game *game, cri_event *event)
{
    if (event->value == CR_QUICKPLAY_GRANT) {
        cri_event_end(game, event, CR_DECISION_QUICKPLAY_DRAW, game->requester, CR_RESULT_DRAW);
    } else if (game->request == CRI_REQUEST_FLAG_FELL) {
        cri_loss_declare(game, event, CR_DECISION_TIMEOUT, fallen_side(game));
    } else if (event->value == CR_QUICKPLAY_REJECT) {
        game->request = CRI_NO_REQUEST;
        cri_event_rule(event, CR_DECISION_QUICKPLAY_REJECTED, game->requester);
        cri_timing_award(game, event);
    } else {
        cri_event_rule(event, CR_DECISION_QUICKPLAY_POSTPONED, game->requester);
        if (event->value == CR_QUICKPLAY_POSTPONE_WITH_TIME)
            cri_timing_award(game, event);
    }
}

static void answer_request(cr_game *game, cri_event *event)
{
    if (asks_for_increment(game))
        answer_increment(game, event);
    else
        answer_claim(game, event);
}

const cri_event_type cri_on_answer_quickplay = {
    .kind = CR_EVENT_ANSWER_QUICKPLAY,
    .name = "answer_quickplay",
    .traits = CRI_MAY_PENALIZE,
    .value = { "answer", CR_QUICKPLAY_GRANT, CR_QUICKPLAY_POSTPONE_WITH_TIME },
    .check = check_answer,
    .act = answer_request,
};

cr_status cr_game_answer_quickplay(cr_game *game, int32_t answer, int64_t now_ms, cr_ruling *ruling,
                                   cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .value = answer };

    return cri_event_report(&cri_on_answer_quickplay, game, event, ruling, error);
}

static bool has_another_period(const cri_clock *clock, cr_color side)
{
    return !in_last_period(clock, side) && clock->dials[side].periods_ahead < CRI_MAX_PERIODS_AHEAD;
}

/* III.3. */
static void rule_on_both_flags(cr_game *game, cri_event *event)
{
    if (!has_another_period(&game->clock, CR_WHITE) ||
        !has_another_period(&game->clock, CR_BLACK)) {
        cri_event_end(game, event, CR_DECISION_BOTH_FLAGS_DRAW, CR_NO_COLOR, CR_RESULT_DRAW);
        return;
    }
    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++)
        cri_timing_set(game, side, cri_clock_skip_period(&game->clock, side));
    cri_event_rule(event, CR_DECISION_BOTH_FLAGS_PLAY_ON, CR_NO_COLOR);
}

const cri_event_type cri_on_report_both_flags = {
    .kind = CR_EVENT_REPORT_BOTH_FLAGS,
    .name = "report_both_flags",
    .check = check_guidelines,
    .act = rule_on_both_flags,
};

cr_status cr_game_report_both_flags(cr_game *game, int64_t now_ms, cr_ruling *ruling,
                                    cr_error *error)
{
    const cri_event event = { .now_ms = now_ms };

    return cri_event_report(&cri_on_report_both_flags, game, event, ruling, error);
}
