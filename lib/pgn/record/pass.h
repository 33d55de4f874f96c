/* A move of a variation, which may be a pass. */
#ifndef CRI_PGN_PASS_H
#define CRI_PGN_PASS_H

#include "../../board/play.h"

static inline void cri_play_or_pass(cr_position *position, cr_move move)
{
    if (move == CR_NO_MOVE)
        cri_pass(position);
    else
        cri_play(position, move);
}

#endif
