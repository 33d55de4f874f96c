/* The proof that plays no moves: bound where each man can ever stand, and find no mate there. */
#ifndef CRI_BLOCKADE_H
#define CRI_BLOCKADE_H

#include "fit.h"

/* What one such proof costs, in nodes of a search. */
enum { CRI_BLOCKADE_NODES = 8 };

/* Each man on its own square. Pieces that are not on this board may be added after them. */
void cri_place_ranges(const cr_position *position, cri_ranges *ranges);

/* Widens placed ranges until they hold in every game; false if a pawn might promote. */
bool cri_grow_ranges(const cr_position *position, cri_ranges *ranges);

/* Whether the ranges exist and no mate by `winner` fits in them. */
bool cri_is_blockaded(const cr_position *position, cr_color winner);

#endif
