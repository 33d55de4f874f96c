/* The quick proof, cheap enough to run after every move. */
#ifndef CRI_QUICK_H
#define CRI_QUICK_H

#include <chessrules/mating.h>

#include "../board/position.h"

cr_proof cri_quick_proof(const cr_position *position, cr_color side);

/* Art. 5.2.2. A stalemate is dead too, so whoever names the ending tests for that first. */
bool cri_is_proven_dead(const cr_position *position);

#endif
