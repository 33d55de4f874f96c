/* The moves on the board: adding to them, looking ahead, and going back in constant time. */
#ifndef CRI_GAME_HISTORY_H
#define CRI_GAME_HISTORY_H

#include "state.h"

/* The `notes` of a snapshot: how things stood when the next move was made. */
enum {
    CRI_NOTE_OFFERS = 3,
    CRI_NOTE_INCREMENT_SHIFT = 2,
    CRI_NOTE_AHEAD_SHIFT = 3, /* two bits for each side */
};

CRI_COLD cr_status cri_history_grow(cr_game *game, cr_error *error);

/* Makes room for one more position, if the game may have another. */
CRI_INLINE cr_status cri_history_reserve(cr_game *game, cr_error *error)
{
    const size_t count = game->snapshots.count;

    if (CRI_UNLIKELY(count == game->snapshots.capacity || count > CR_MAX_GAME_PLIES))
        return cri_history_grow(game, error);
    return CR_OK;
}

/* How far back a position after so many plies can have stood before. */
CRI_INLINE int cri_history_reach(const cr_position *position, int32_t plies)
{
    return position->halfmove_clock < plies ? position->halfmove_clock : plies;
}

/* The side to move after so many plies. */
static inline cr_color cri_history_turn(const cr_game *game, int32_t ply)
{
    return (game->start.turn + ply) & 1;
}

CRI_INLINE int cri_history_occurrence(const cr_game *game)
{
    return cri_game_snapshot(game, cri_game_plies(game))->occurrence;
}

CRI_INLINE uint8_t cri_history_notes(const cr_game *game)
{
    const cri_clock *clock = &game->clock;
    unsigned notes = game->offers | game->lapsed_offers;

    if (game->timed)
        notes |= (unsigned)clock->quickplay_increment << CRI_NOTE_INCREMENT_SHIFT |
                 (unsigned)clock->dials[CR_WHITE].periods_ahead << CRI_NOTE_AHEAD_SHIFT |
                 (unsigned)clock->dials[CR_BLACK].periods_ahead << (CRI_NOTE_AHEAD_SHIFT + 2);
    return (uint8_t)notes;
}

/* Records the move that has just changed the game's position, and ends its player's turn. */
CRI_INLINE void cri_history_add(cr_game *game, cr_color mover, cr_move move)
{
    const int32_t ply = cri_game_plies(game) + 1;
    cri_snapshot *snapshot = cri_game_snapshot(game, ply);

    game->snapshots.count++;
    snapshot[-1].notes = cri_history_notes(game);
    cri_snapshot_record(snapshot, &game->position, cri_history_reach(&game->position, ply));
    snapshot->move = move;
    snapshot->halfmove_clock = (uint8_t)game->position.halfmove_clock;
    game->offers &= cri_side_bit(mover);
    game->lapsed_offers = 0;
    game->absent &= (uint8_t)~cri_side_bit(mover);
    game->away &= (uint8_t)~cri_side_bit(mover);
    game->turn_began_ms = game->clock.played_ms;
    game->obligation = (cri_obligation){ 0 };
}

/* Gives the position after a legal move, and returns which occurrence of it that would be. */
int cri_history_look_ahead(const cr_game *game, cr_move move, cr_position *after);

void cri_history_position(const cr_game *game, int32_t ply, cr_position *position);

/* Puts a promotion in the place of the last move, which was illegal. */
void cri_history_amend(cr_game *game, cr_move move, const cr_position *after);

/* Goes back to an earlier ply. cri_timing_keep_rulings is to follow. */
void cri_history_rewind(cr_game *game, cri_event *event, int32_t ply);

#endif
