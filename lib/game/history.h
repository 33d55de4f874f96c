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

/* Makes room for more plies. */
CRI_COLD cr_status cri_line_grow(cr_game *game, cr_error *error);

/* How far back a position after so many plies can have stood before. */
CRI_INLINE int cri_line_reach(const cr_position *position, int32_t plies)
{
    return position->halfmove_clock < plies ? position->halfmove_clock : plies;
}

/* The side to move after so many plies. */
static inline cr_color cri_line_turn(const cr_game *game, int32_t ply)
{
    return (game->start.turn + ply) & 1;
}

CRI_INLINE int cri_line_occurrence(const cr_game *game)
{
    return game->snapshots[game->plies].occurrence;
}

CRI_INLINE uint8_t cri_line_notes(const cr_game *game)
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
CRI_INLINE void cri_line_add(cr_game *game, cr_color mover, cr_move move)
{
    cri_snapshot *snapshot = &game->snapshots[++game->plies];

    snapshot[-1].notes = cri_line_notes(game);
    cri_snapshot_record(snapshot, &game->position, cri_line_reach(&game->position, game->plies));
    snapshot->move = move;
    snapshot->halfmove_clock = (uint8_t)game->position.halfmove_clock;
    game->offers &= cri_side_bit(mover);
    game->lapsed_offers = 0;
    game->absent &= (uint8_t)~cri_side_bit(mover);
    game->obligation = (cri_obligation){ 0 };
}

/* Gives the position after a legal move, and returns which occurrence of it that would be. */
int cri_line_look_ahead(const cr_game *game, cr_move move, cr_position *after);

void cri_line_position(const cr_game *game, int32_t ply, cr_position *position);

/* Puts a promotion in the place of the last move, which was illegal. */
void cri_line_amend(cr_game *game, cr_move move, const cr_position *after);

/* Goes back to an earlier ply, as cr_game_take_back describes. */
void cri_line_rewind(cr_game *game, int32_t ply);

#endif
