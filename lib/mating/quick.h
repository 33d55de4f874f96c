/* The quick proof, cheap enough to run after every move. */
#ifndef CRI_QUICK_H
#define CRI_QUICK_H

#include <chessrules/mating.h>

#include "../board/position.h"

cr_proof cri_quick_proof(const cr_position *position, cr_color side);

/* The men of a side that stand on no line with its king. */
CRI_INLINE cr_squares cri_unpinnable(const cr_position *position, cr_color color)
{
    const cr_square king = position->king[color];

    return position->side[color] & ~(cri_bishop_rays(king) | cri_rook_rays(king));
}

/* Where those of them that are pawns may step. */
CRI_INLINE cr_squares cri_sure_pawn_steps(const cr_position *position, cr_color color)
{
    return cri_forward(color, position->pawns & cri_unpinnable(position, color)) &
           ~cri_occupied(position);
}

/* Most positions are: the quick proof gives up on them at once, for either side. */
CRI_INLINE bool cri_is_lively(cri_cpu cpu, const cr_position *position)
{
    return (position->straight | position->knights) &&
           cri_several(cri_sure_pawn_steps(position, CR_WHITE)) &&
           cri_several(cri_sure_pawn_steps(position, CR_BLACK)) && !cri_checkers(cpu, position);
}

/* Art. 5.2.2. A stalemate is dead too, so whoever names the ending tests for that first. */
CRI_INLINE bool cri_is_proven_dead(cri_cpu cpu, const cr_position *position)
{
    return !cri_is_lively(cpu, position) && cri_quick_proof(position, CR_WHITE) &&
           cri_quick_proof(position, CR_BLACK);
}

#endif
