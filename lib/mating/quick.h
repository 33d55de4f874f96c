/* The quick proof, cheap enough to run after every move. */
#ifndef CRI_QUICK_H
#define CRI_QUICK_H

#include <chessrules/mating.h>

#include "../board/position.h"

cr_proof cri_quick_proof(const cr_position *position, cr_color side);

/* The rest of cri_is_proven_dead. */
bool cri_prove_dead(const cr_position *position);

/* A rook, queen or knight, and pawns that can advance on both sides: no wall and no stalemate. */
CRI_INLINE bool cri_is_lively(const cr_position *position)
{
    const cr_squares empty = ~cri_occupied(position);

    return (position->straight | position->knights) &&
           cri_several(position->pawns & position->side[CR_WHITE] & empty >> 8) &&
           cri_several(position->pawns & position->side[CR_BLACK] & empty << 8);
}

/* Art. 5.2.2. A stalemate is dead too, so whoever names the ending tests for that first. */
CRI_INLINE bool cri_is_proven_dead(const cr_position *position)
{
    return !cri_is_lively(position) && cri_prove_dead(position);
}

#endif
