/*
 * The one path that every event takes, whether it is reported or loaded. It is checked against a
 * const game and only then carried out, by a step that cannot fail: so a refusal changes nothing.
 */
#ifndef CRI_EVENT_H
#define CRI_EVENT_H

#include "../base/error.h"
#include "ruling.h"
#include "state.h"

#define CRI_MAX_INSTANT_MS (INT64_C(1) << 60)

typedef struct {
    int64_t now_ms;
    int64_t value;
    cr_color player;
    cr_move move;
    cr_solver *solver;         /* lent by the caller, or NULL */
    const cr_ruling *recorded; /* in a saved game, or NULL; it stands in for every search */
    cr_move *mating_line;      /* found by the check; the game takes it over */
    size_t mating_plies;
    cr_ruling ruling;
} cri_event;

/* What is true of a type of event. */
enum {
    CRI_NAMES_PLAYER = 1,
    CRI_NAMES_BOTH = 2, /* the player may be CR_NO_COLOR */
    CRI_NAMES_MOVE = 4,
    CRI_BY_MOVER = 8,     /* its player is the side to move */
    CRI_DURING_PLAY = 16, /* the clock must be started and not paused */
    CRI_NEEDS_CLOCK = 32,
    CRI_MAY_ADD_PLY = 64,
    CRI_AT_THE_BOARD = CRI_BY_MOVER | CRI_DURING_PLAY,
};

typedef struct {
    cr_event_kind kind;
    const char *name;
    unsigned traits;
    struct {
        const char *name; /* NULL if the event has no value */
        int64_t least;
        int64_t most;
    } value;
    /* May be NULL. It may begin the ruling; if it runs the solver, that is the last thing it does.
     */
    cr_status (*check)(const cr_game *game, cri_event *event, cr_error *error);
    /* Runs once the clock has been charged up to the event. */
    void (*act)(cr_game *game, cri_event *event);
} cri_event_type;

/* NULL if there is no such kind. */
const cri_event_type *cri_event_type_of(cr_event_kind kind);

extern const cri_event_type cri_on_play, cri_on_make_move, cri_on_press, cri_on_take_back,
    cri_on_start, cri_on_pause, cri_on_resume, cri_on_add_time, cri_on_set_time, cri_on_check_flag,
    cri_on_offer_draw, cri_on_accept_draw, cri_on_decline_draw, cri_on_claim_draw, cri_on_resign,
    cri_on_forfeit, cri_on_adjudicate, cri_on_touch, cri_on_adjust, cri_on_release,
    cri_on_touch_promotion, cri_on_penalize, cri_on_play_unnoticed, cri_on_correct,
    cri_on_mark_absent, cri_on_arrive, cri_on_report_wrong_start, cri_on_request_quickplay,
    cri_on_answer_quickplay, cri_on_report_both_flags;

/* Checks every argument of an event, rules on it and logs it. */
cr_status cri_event_report(const cri_event_type *type, cr_game *game, cri_event event,
                           cr_ruling *ruling, cr_error *error);

/* For the checks and the acts. */

CRI_INLINE void cri_event_rule(cri_event *event, cr_decision decision, cr_color player)
{
    event->ruling.decision = decision;
    event->ruling.player = player;
}

/* Rules, and ends the game. */
void cri_event_end(cr_game *game, cri_event *event, cr_decision decision, cr_color player,
                   cr_result result);

/* CR_OK, or CR_ERR_NOT_IN_RULES if a rule is 0. */
cr_status cri_event_needs_rule(const cr_game *game, cr_rule rule, cr_error *error);

/* Gives the ruling to a caller, whose struct may be NULL. */
CRI_INLINE void cri_ruling_out(const cr_ruling *source, cr_ruling *ruling)
{
    if (ruling)
        *ruling = (cr_ruling){ ruling->size,     source->ending, source->result,
                               source->decision, source->player, source->move,
                               source->verdict,  source->proof,  source->awarded_ms };
}

#endif
