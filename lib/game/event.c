#include "event.h"

const cri_event_type *cri_event_type_of(cr_event_kind kind)
{
    /* In the order of cr_event_kind. */
    static const cri_event_type *const types[] = {
        &cri_on_play,
        &cri_on_make_move,
        &cri_on_press,
        &cri_on_take_back,
        &cri_on_start,
        &cri_on_pause,
        &cri_on_resume,
        &cri_on_add_time,
        &cri_on_set_time,
        &cri_on_check_flag,
        &cri_on_offer_draw,
        &cri_on_accept_draw,
        &cri_on_decline_draw,
        &cri_on_claim_draw,
        &cri_on_resign,
        &cri_on_forfeit,
        &cri_on_adjudicate,
        &cri_on_touch,
        &cri_on_adjust,
        &cri_on_release,
        &cri_on_touch_promotion,
        &cri_on_penalize,
        &cri_on_play_unnoticed,
        &cri_on_correct,
        &cri_on_mark_absent,
        &cri_on_arrive,
        &cri_on_report_wrong_start,
        &cri_on_request_quickplay,
        &cri_on_answer_quickplay,
        &cri_on_report_both_flags,
        &cri_on_abort,
        &cri_on_leave,
        &cri_on_berserk,
    };

    return kind >= 0 && kind <= CR_EVENT_BERSERK ? types[kind] : NULL;
}

const char *cr_event_kind_name(cr_event_kind kind)
{
    const cri_event_type *type = cri_event_type_of(kind);

    return type ? type->name : NULL;
}

cr_status cri_event_report(const cri_event_type *type, cr_game *game, cri_event event,
                           cr_ruling *ruling, cr_error *error)
{
    cr_status status = cri_event_admit(type, game, &event, ruling, error);

    /* This recurses once at most, since a check of the flag is never late. A save holds it so. */
    if (status == CRI_TOO_LATE)
        return event.recorded
                   ? CR_ERR_SAVE_DAMAGED
                   : cri_event_report_late(game, event.solver, event.now_ms, ruling, error);
    if (status == CR_OK && type->check)
        status = type->check(game, &event, error);
    if (status != CR_OK)
        return status;
    /* A look at the clock that finds nothing leaves no trace, so that a caller may poll. */
    if (event.ruling.decision != CR_DECISION_NO_FLAG) {
        const int32_t ply = cri_event_begin(game, &event);

        type->act(game, &event);
        cri_log_add(game, type, &event, ply);
    }
    CRI_SIZED_WRITE(cr_ruling, ruling, &event.ruling);
    return CR_OK;
}

cr_status cri_event_after_end(const cr_game *game, cr_event_kind kind, cr_error *error)
{
    const cr_ruling *outcome = &game->outcome;

    if (kind == CR_EVENT_TAKE_BACK && cri_game_rule(game, CR_RULE_TAKE_BACK_ENDING) &&
        outcome->decision <= CR_DECISION_FIFTY_MOVES_AUTOMATIC)
        return CR_OK;

    const cri_argument ending = cri_phrase(cri_ending_phrase(outcome->ending));
    if (outcome->result == CR_RESULT_NONE)
        return CRI_FAIL(error, MSG_GAME_OVER_WITH_NO_RESULT, ending);
    return CRI_FAIL(error, MSG_GAME_OVER, ending, cri_string(cr_result_name(outcome->result)));
}

void cri_event_end(cr_game *game, cri_event *event, cr_decision decision, cr_color player,
                   cr_result result)
{
    cri_event_rule(event, decision, player);
    event->ruling.ending = cri_decision_ending(decision);
    event->ruling.result = result;
    game->outcome = event->ruling;
    game->mating_line = event->mating_line;
    cri_timing_update(game);
}

cr_status cri_event_needs_rule(const cr_game *game, cr_rule rule, cr_error *error)
{
    static const cri_message refusals[] = {
        [CR_RULE_TOUCH_MOVE] = MSG_TOUCH_MOVE_OFF,
        [CR_RULE_ILLEGAL_MOVES] = MSG_ILLEGAL_MOVES_OFF,
        [CR_RULE_DRAW_OFFERS] = MSG_DRAW_OFFERS_OFF,
        [CR_RULE_QUICKPLAY] = MSG_QUICKPLAY_OFF,
        [CR_RULE_FIRST_MOVE_MS] = MSG_ABORTS_OFF,
        [CR_RULE_ABSENCE_MS] = MSG_ABSENCE_OFF,
    };

    return cri_game_rule(game, rule) ? CR_OK : cri_fail(error, refusals[rule]);
}
