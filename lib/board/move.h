/* The parts of a cr_move, unchecked. */
#ifndef CRI_MOVE_H
#define CRI_MOVE_H

#include "bitboard.h"

CRI_INLINE cr_move cri_move(cr_square from, cr_square to, cr_piece promotion)
{
    return (cr_move)(from + 64 * to + 4096 * promotion);
}

CRI_INLINE cr_square cri_from(cr_move move)
{
    return move & 63;
}

CRI_INLINE cr_square cri_to(cr_move move)
{
    return (move >> 6) & 63;
}

/* Up to 15 in a value that a caller made up. */
CRI_INLINE cr_piece cri_promotion(cr_move move)
{
    return move >> 12;
}

#endif
