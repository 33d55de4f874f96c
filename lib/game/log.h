/* The log of a game's events. */
#ifndef CRI_LOG_H
#define CRI_LOG_H

#include "event.h"

/* Makes room for more events; false if there is no memory. */
CRI_COLD bool cri_log_grow(cr_game *game);

/* Logs an event that has been carried out, and that came after so many plies. */
CRI_INLINE void cri_log_add(cr_game *game, const cri_event_type *type, const cri_event *event,
                            int32_t ply)
{
    const cr_ruling *ruling = &event->ruling;

    game->log[game->event_count++] = (cri_entry){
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
    };
}

#endif
