/* The legal moves of a position. Each call picks the best code for the processor. */
#ifndef CRI_MOVES_H
#define CRI_MOVES_H

#include "position.h"

/* The order is the same on every machine. Entries past the count may be overwritten. */
size_t cri_legal_moves(const cr_position *position, cr_move moves[CR_MAX_MOVES]);

bool cri_has_legal_move(const cr_position *position);

#endif
