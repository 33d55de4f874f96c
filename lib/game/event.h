/*
 * The one path that every event takes, whether it is reported or loaded. It is checked against a
 * const game and only then carried out, by a step that cannot fail: so a refusal changes nothing.
 */
#ifndef CRI_EVENT_H
#define CRI_EVENT_H

#include "../base/sized.h"
#include "history.h"
#include "ruling.h"
#include "timing.h"

#define CRI_MAX_INSTANT_MS (INT64_C(1) << 60)

struct cri_event {
    int64_t now_ms;
    int64_t value;
    cr_color player;
    cr_move move;
    const char *text; /* if not NULL, it stands for the move */
    size_t length;
    bool replaces_late_event;  /* of a check of the flag */
    int64_t uncharged_ms;      /* set by the check: how long ago a limit stopped the clock */
    cr_solver *solver;         /* lent by the caller, or NULL */
    const cr_ruling *recorded; /* in a saved game, or NULL; it stands in for every search */
    cri_array mating_line;     /* found by the check; the game takes it over */
    bool revised;              /* see cri_event_revise */
    bool recorded_as_revised;
    cr_ruling ruling;
};

/* What is true of a type of event. */
enum {
    CRI_NAMES_PLAYER = 1,
    CRI_NAMES_BOTH = 2, /* the player may be CR_NO_COLOR */
    CRI_NAMES_MOVE = 4,
    CRI_BY_MOVER = 8,     /* its player is the side to move */
    CRI_DURING_PLAY = 16, /* the clock must be started and not paused */
    CRI_NEEDS_CLOCK = 32,
    CRI_MAY_ADD_PLY = 64,
    CRI_NEEDS_TIME_LEFT = 128, /* its player may not use it to escape a flag that lag holds up */
    CRI_NAMES_LAG = 256,       /* as its value, which is saved only if the rules allow for lag */
    CRI_AFTER_START = 512,     /* the clock must be started, but may be paused */
    CRI_MAY_PENALIZE = 1024,
    CRI_AT_THE_BOARD = CRI_BY_MOVER | CRI_DURING_PLAY,
};

struct cri_event_type {
    cr_event_kind kind;
    const char *name;
    unsigned traits;
    struct {
        const char *name; /* NULL if the event has no value */
        int64_t least;
        int64_t most;
    } value;
    /* May be NULL. It may begin the ruling. If it runs the solver, it does that last. */
    cr_status (*check)(const cr_game *game, cri_event *event, cr_error *error);
    /* Runs once the clock has been charged up to the event. */
    void (*act)(cr_game *game, cri_event *event);
};

/* NULL if there is no such kind. */
const cri_event_type *cri_event_type_of(cr_event_kind kind);

extern const cri_event_type cri_on_play, cri_on_make_move, cri_on_press, cri_on_take_back,
    cri_on_start, cri_on_pause, cri_on_resume, cri_on_add_time, cri_on_set_time, cri_on_check_flag,
    cri_on_offer_draw, cri_on_accept_draw, cri_on_decline_draw, cri_on_claim_draw, cri_on_resign,
    cri_on_forfeit, cri_on_adjudicate, cri_on_touch, cri_on_adjust, cri_on_release,
    cri_on_touch_promotion, cri_on_penalize, cri_on_play_unnoticed, cri_on_correct,
    cri_on_mark_absent, cri_on_arrive, cri_on_report_wrong_start, cri_on_request_quickplay,
    cri_on_answer_quickplay, cri_on_report_both_flags, cri_on_abort, cri_on_leave, cri_on_berserk;

/* Checks every argument of an event, rules on it and logs it. */
cr_status cri_event_report(const cri_event_type *type, cr_game *game, cri_event event,
                           cr_ruling *ruling, cr_error *error);

/* Rules on the limit that made an event CRI_TOO_LATE, in place of that event. */
CRI_COLD cr_status cri_event_report_late(cr_game *game, cr_solver *solver, int64_t now_ms,
                                         cr_ruling *ruling, cr_error *error);

/* Whether a save holds a value for events of this type. */
static inline bool cri_event_saves_value(const cr_game *game, const cri_event_type *type)
{
    return type->traits & CRI_NAMES_LAG ? game->clock.lag_max_ms > 0 : type->value.name != NULL;
}

/* For the checks and the acts. */

CRI_INLINE void cri_event_rule(cri_event *event, cr_decision decision, cr_color player)
{
    event->ruling.decision = decision;
    event->ruling.player = player;
}

/*
 * Asked at the point where release 1.0 handled an event wrongly, and only if that would show. True
 * means to do what is right, and marks the event in the log and in saves. An event that was saved
 * without the mark is one of 1.0's, and is replayed as 1.0 played it.
 */
static inline bool cri_event_revise(cri_event *event)
{
    event->revised = !event->recorded || event->recorded_as_revised;
    return event->revised;
}

/* Rules, and ends the game. */
void cri_event_end(cr_game *game, cri_event *event, cr_decision decision, cr_color player,
                   cr_result result);

/* CR_OK, or CR_ERR_NOT_IN_RULES if a rule is 0. */
cr_status cri_event_needs_rule(const cr_game *game, cr_rule rule, cr_error *error);

/* Lets a claim or a request stand as an offer, where offers are allowed (Art. 9.1.2.3, III.4). */
void cri_offer_imply(cr_game *game, cr_color player);

/* Ends a side's offer for good. */
void cri_offer_refuse(cr_game *game, cri_event *event, cr_color offerer);

/* What follows once the player on move has touched a piece: he is there, and has declined. */
void cri_offer_lapse_by_touch(cr_game *game);

/*
 * If the last move left a pawn unpromoted, gives the position with a queen in its place
 * (Art. 7.5.2) and returns that move. Otherwise gives the present position and returns CR_NO_MOVE.
 */
cr_move cri_offence_queening(const cr_game *game, cr_position *repaired);

/* The steps of cri_event_report, inline so that the compiler can fit them to a plain move. */

/* CR_ERR_GAME_OVER, but for the takeback that the rules may allow. */
CRI_COLD cr_status cri_event_after_end(const cr_game *game, cr_event_kind kind, cr_error *error);

CRI_INLINE cr_status cri_event_check_arguments(const cri_event_type *type, const cr_game *game,
                                               const cri_event *event, const cr_ruling *ruling,
                                               cr_error *error)
{
    if (!game)
        return cri_fail_argument(error, "game");
    if (ruling && !CRI_SIZED_FITS(cr_ruling, ruling))
        return cri_fail_struct(error, ruling, "ruling");
    if (event->now_ms < CR_NO_TIME || event->now_ms > CRI_MAX_INSTANT_MS)
        return cri_fail_argument(error, "now_ms");
    if ((type->traits & CRI_NAMES_PLAYER) && !cri_is_color(event->player) &&
        !((type->traits & CRI_NAMES_BOTH) && event->player == CR_NO_COLOR))
        return cri_fail_argument(error, "player");
    if (type->value.name && (event->value < type->value.least || event->value > type->value.most))
        return CRI_FAIL(error, MSG_OUT_OF_RANGE, cri_string(type->value.name),
                        cri_number(event->value), cri_number(type->value.least),
                        cri_number(type->value.most));
    return CR_OK;
}

/* Makes room for more events; false if there is no memory. */
CRI_COLD bool cri_log_grow(cr_game *game);

/* Makes room beforehand. A game whose log is full can still be ended. */
CRI_INLINE cr_status cri_event_reserve(const cri_event_type *type, cr_game *game, cr_error *error)
{
    if (CRI_UNLIKELY(game->log.count >= CR_MAX_GAME_EVENTS) && type->kind != CR_EVENT_CHECK_FLAG &&
        type->kind != CR_EVENT_ADJUDICATE)
        return CRI_FAIL(error, MSG_GAME_TOO_MANY_EVENTS, cri_number(CR_MAX_GAME_EVENTS));
    if (CRI_UNLIKELY(game->log.count == game->log.capacity) && !cri_log_grow(game))
        return cri_fail(error, MSG_NO_MEMORY);
    if ((type->traits & CRI_MAY_PENALIZE) && game->timed &&
        !cri_array_reserve(&game->penalties, 1, sizeof(cri_penalties)))
        return cri_fail(error, MSG_NO_MEMORY);
    return type->traits & CRI_MAY_ADD_PLY ? cri_history_reserve(game, error) : CR_OK;
}

/* Everything that comes before the check of an event's own type. */
CRI_INLINE cr_status cri_event_admit(const cri_event_type *type, cr_game *game, cri_event *event,
                                     const cr_ruling *ruling, cr_error *error)
{
    cr_status status = cri_event_check_arguments(type, game, event, ruling, error);

    if (status == CR_OK && CRI_UNLIKELY(cri_game_is_over(game)))
        status = cri_event_after_end(game, type->kind, error);
    if (status != CR_OK)
        return status;
    if (!(type->traits & CRI_NAMES_PLAYER))
        event->player = type->traits & CRI_BY_MOVER ? game->position.turn : CR_NO_COLOR;
    if (!game->timed && (type->traits & CRI_NEEDS_CLOCK))
        return cri_fail(error, MSG_NO_CLOCK);
    if (game->timed && CRI_UNLIKELY(!cri_timing_is_surely_in_time(game, event->now_ms)))
        status = cri_timing_admit(game, type, event->player, event->now_ms,
                                  type->traits & CRI_NAMES_LAG ? event->value : 0, error);
    return status == CR_OK ? cri_event_reserve(type, game, error) : status;
}

/* Comes between the check and the act. Returns the number of plies, for the log. */
CRI_INLINE int32_t cri_event_begin(cr_game *game, const cri_event *event)
{
    if (game->timed)
        cri_clock_advance(&game->clock, event->now_ms - event->uncharged_ms);
    return cri_game_plies(game);
}

/* Logs an event that has been carried out, and that came after so many plies. */
CRI_INLINE void cri_log_add(cr_game *game, const cri_event_type *type, const cri_event *event,
                            int32_t ply)
{
    const cr_ruling *ruling = &event->ruling;

    *cri_game_entry(game, game->log.count++) = (cri_entry){
        .now_ms = event->now_ms,
        .value = event->value,
        .ply = (uint16_t)ply,
        .move = type->traits & CRI_NAMES_MOVE ? event->move : (cr_move)ruling->move,
        .kind = (unsigned)type->kind & 63,
        .player = (unsigned)(event->player + 1) & 3,
        .decision = (unsigned)ruling->decision & 255,
        .subject = (unsigned)(ruling->player + 1) & 3,
        .result = (unsigned)ruling->result & 7,
        .verdict = (unsigned)ruling->verdict & 3,
        .proof = (unsigned)ruling->proof & 7,
        .played = ruling->move != CR_NO_MOVE,
        .promotion = (ruling->move >> 12) & 7,
        .awarded = ruling->awarded_ms != 0,
        .revised = event->revised,
    };
}

#endif
