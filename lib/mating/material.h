/* What follows from the men alone, wherever they stand. */
#ifndef CRI_MATERIAL_H
#define CRI_MATERIAL_H

#include "../board/position.h"

/* Whether no arrangement of these men, or of fewer, is a mate by `winner`. */
CRI_INLINE bool cri_lacks_material(const cr_position *position, cr_color winner)
{
    const cr_squares ours = position->side[winner];
    const cr_squares theirs = position->side[cri_opponent(winner)];

    if (!cri_several(ours))
        return true;
    if (position->pawns || (position->straight & ours))
        return false;
    if (position->knights & ours) {
        /* A queen that hems its king in can always take the lone knight. */
        return !cri_several(ours ^ cri_bit(position->king[winner])) &&
               !cri_several(theirs & ~cri_queens(position));
    }
    /* A rook or queen that hems its king in can always take the bishop or step in its way. */
    const cr_squares bishops = cri_bishops(position);
    return !position->knights && !((bishops & CRI_LIGHT_SQUARES) && (bishops & ~CRI_LIGHT_SQUARES));
}

#endif
