/* What text and SVG diagrams share. */
#ifndef CRI_DIAGRAM_H
#define CRI_DIAGRAM_H

#include <chessrules/notation.h>

#include "../board/bitboard.h"

enum { CRI_DIAGRAM_FLAGS = CR_DIAGRAM_FLIPPED | CR_DIAGRAM_NO_COORDINATES | CR_DIAGRAM_FIGURINES };

/* The square shown in a column and a row, both counted from the top left corner. */
static inline cr_square cri_square_shown(int column, int row, uint32_t flags)
{
    return flags & CR_DIAGRAM_FLIPPED ? cri_square(7 - column, row) : cri_square(column, 7 - row);
}

#endif
