/* Carrying out a move that Article 3 forbids, as a hand would. */
#ifndef CRI_FORCE_H
#define CRI_FORCE_H

#include "../board/position.h"

/* Whether it leaves a position that the library can hold. */
bool cri_can_force(const cr_position *position, cr_move move);

/* For such a move. */
void cri_force(cr_position *position, cr_move move);

#endif
