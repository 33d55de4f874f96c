/* The steps of an event, inline so that the compiler can fit them to a plain move. */
#ifndef CRI_DISPATCH_H
#define CRI_DISPATCH_H

#include "event.h"
#include "history.h"
#include "log.h"
#include "timing.h"

/* CR_ERR_GAME_OVER, but for the takeback that the rules may allow. */
CRI_COLD cr_status cri_dispatch_after_end(const cr_game *game, cr_event_kind kind, cr_error *error);

CRI_INLINE cr_status cri_dispatch_arguments(const cri_event_type *type, const cr_game *game,
                                            const cri_event *event, const cr_ruling *ruling,
                                            cr_error *error)
{
    if (!game)
        return cri_fail_argument(error, "game");
    if (ruling && !CRI_STRUCT_OK(ruling))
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

/* Makes room beforehand. A game whose log is full can still be ended. */
CRI_INLINE cr_status cri_dispatch_reserve(const cri_event_type *type, cr_game *game,
                                          cr_error *error)
{
    if (CRI_UNLIKELY(game->event_count >= CR_MAX_GAME_EVENTS) &&
        type->kind != CR_EVENT_CHECK_FLAG && type->kind != CR_EVENT_ADJUDICATE)
        return CRI_FAIL(error, MSG_GAME_TOO_MANY_EVENTS, cri_number(CR_MAX_GAME_EVENTS));
    if (CRI_UNLIKELY(game->event_count == game->event_capacity) && !cri_log_grow(game))
        return cri_fail(error, MSG_NO_MEMORY);
    if ((type->traits & CRI_MAY_ADD_PLY) && CRI_UNLIKELY(game->plies + 1 == game->ply_capacity))
        return cri_line_grow(game, error);
    return CR_OK;
}

/* Everything that comes before the check of an event's own type. */
CRI_INLINE cr_status cri_dispatch_admit(const cri_event_type *type, cr_game *game, cri_event *event,
                                        const cr_ruling *ruling, cr_error *error)
{
    cr_status status = cri_dispatch_arguments(type, game, event, ruling, error);

    if (status == CR_OK && CRI_UNLIKELY(cri_game_is_over(game)))
        status = cri_dispatch_after_end(game, type->kind, error);
    if (status != CR_OK)
        return status;
    if (game->timed)
        status = cri_timing_admit(game, type, event->now_ms, error);
    else if (type->traits & CRI_NEEDS_CLOCK)
        status = cri_fail(error, MSG_NO_CLOCK);
    if (!(type->traits & CRI_NAMES_PLAYER))
        event->player = type->traits & CRI_BY_MOVER ? game->position.turn : CR_NO_COLOR;
    return status == CR_OK ? cri_dispatch_reserve(type, game, error) : status;
}

/* Comes between the check and the act. Returns the number of plies, for the log. */
CRI_INLINE int32_t cri_dispatch_begin(cr_game *game, const cri_event *event)
{
    if (game->timed)
        cri_clock_advance(&game->clock, event->now_ms);
    return game->plies;
}

#endif
