/* What an offence that is still on the board means to other rulings. */
#ifndef CRI_OFFENCE_H
#define CRI_OFFENCE_H

#include "state.h"

/*
 * If the last move left a pawn unpromoted, gives the position with a queen in its place
 * (Art. 7.5.2) and returns that move. Otherwise gives the present position and returns CR_NO_MOVE.
 */
cr_move cri_offence_queening(const cr_game *game, cr_position *repaired);

#endif
