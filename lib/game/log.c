#include "log.h"

#include <stdlib.h>

#include "timing.h"

enum { FIRST_EVENT_CAPACITY = 48 };

bool cri_log_grow(cr_game *game)
{
    const int32_t capacity = game->event_capacity ? 2 * game->event_capacity : FIRST_EVENT_CAPACITY;
    cri_entry *log = realloc(game->log, (size_t)capacity * sizeof *log);

    if (!log)
        return false;
    game->log = log;
    game->event_capacity = capacity;
    return true;
}

size_t cr_game_event_count(const cr_game *game)
{
    return game ? (size_t)game->event_count : 0;
}

int64_t cr_game_last_time(const cr_game *game)
{
    return game && game->event_count > 0 ? game->log[game->event_count - 1].now_ms : CR_NO_TIME;
}

static cr_ruling unpack_ruling(const cr_game *game, const cri_entry *entry)
{
    const cr_decision decision = (cr_decision)entry->decision;
    const cr_move played =
        cri_move(cri_from(entry->move), cri_to(entry->move), (cr_piece)entry->promotion);

    return (cr_ruling){
        .ending = cri_decision_ending(decision),
        .result = (cr_result)entry->result,
        .decision = decision,
        .player = (cr_color)entry->subject - 1,
        .move = entry->played ? played : CR_NO_MOVE,
        .verdict = (cr_verdict)entry->verdict,
        .proof = (cr_proof)entry->proof,
        .awarded_ms = entry->awarded ? cri_timing_award_for(game, decision) : 0,
    };
}

cr_status cr_game_event(const cr_game *game, size_t index, cr_event *event, cr_ruling *ruling,
                        cr_error *error)
{
    if (!game)
        return cri_fail_argument(error, "game");
    if (index >= (size_t)game->event_count)
        return cri_fail_argument(error, "index");
    if (event && !CRI_STRUCT_OK(event))
        return cri_fail_struct(error, event, "event");
    if (ruling && !CRI_STRUCT_OK(ruling))
        return cri_fail_struct(error, ruling, "ruling");

    const cri_entry *entry = &game->log[index];
    const cri_event_type *type = cri_event_type_of((cr_event_kind)entry->kind);
    const cr_ruling unpacked = unpack_ruling(game, entry);
    if (event)
        *event = (cr_event){
            .size = event->size,
            .kind = type->kind,
            .player = entry->player - 1,
            .move = type->traits & CRI_NAMES_MOVE ? entry->move : CR_NO_MOVE,
            .now_ms = entry->now_ms,
            .value = entry->value,
            .ply = entry->ply,
        };
    cri_ruling_out(&unpacked, ruling);
    return CR_OK;
}
