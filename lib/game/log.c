/* The log of a game's events. */
#include "event.h"

/* Growing by half from here, the log comes to hold 40 moves and a few other events. */
enum { FIRST_EVENTS = 56 };

bool cri_log_grow(cr_game *game)
{
    return cri_array_grow(&game->log, game->log.count > 0 ? 1 : FIRST_EVENTS, sizeof(cri_entry));
}

size_t cr_game_event_count(const cr_game *game)
{
    return game ? game->log.count : 0;
}

int64_t cr_game_last_time(const cr_game *game)
{
    return game && game->log.count > 0 ? cri_game_entry(game, game->log.count - 1)->now_ms
                                       : CR_NO_TIME;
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
    if (index >= game->log.count)
        return cri_fail_argument(error, "index");
    if (event && !CRI_SIZED_FITS(cr_event, event))
        return cri_fail_struct(error, event, "event");
    if (ruling && !CRI_SIZED_FITS(cr_ruling, ruling))
        return cri_fail_struct(error, ruling, "ruling");

    const cri_entry *entry = cri_game_entry(game, index);
    const cri_event_type *type = cri_event_type_of((cr_event_kind)entry->kind);
    const cr_ruling unpacked = unpack_ruling(game, entry);
    const cr_event reported = {
        .kind = type->kind,
        .player = entry->player - 1,
        .move = type->traits & CRI_NAMES_MOVE ? entry->move : CR_NO_MOVE,
        .now_ms = entry->now_ms,
        .value = entry->value,
        .ply = entry->ply,
    };

    CRI_SIZED_WRITE(cr_event, event, &reported);
    CRI_SIZED_WRITE(cr_ruling, ruling, &unpacked);
    return CR_OK;
}
