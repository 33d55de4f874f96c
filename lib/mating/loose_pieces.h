/* The loose pieces of a position: each is somewhere in its region, or has been captured. */
#ifndef CRI_MATING_LOOSE_PIECES_H
#define CRI_MATING_LOOSE_PIECES_H

#include "fit.h"

/* Further pieces stay exact. */
enum { CRI_MAX_LOOSE = 23 };

/* Sorted, without padding and with zeros after the last, so that its bytes can serve as a key. */
typedef struct {
    cr_squares regions[CRI_MAX_LOOSE];
    uint8_t kinds[CRI_MAX_LOOSE]; /* twice the piece, plus the colour */
    uint8_t count;
} cri_loose_pieces;

CRI_INLINE cr_piece cri_loose_kind(const cri_loose_pieces *loose, int index)
{
    return loose->kinds[index] >> 1;
}

CRI_INLINE cr_color cri_loose_color(const cri_loose_pieces *loose, int index)
{
    return loose->kinds[index] & 1;
}

/* Everywhere below, `board` holds the exact men. */

/* An exact piece that may as well be loose, or CR_NO_SQUARE. Any choice would be sound. */
cr_square cri_idle_piece(const cr_position *board);

/* Moves the idle pieces from the board to the loose ones. */
void cri_loose_pieces_gather(cri_loose_pieces *loose, cr_position *board);

/*
 * Lets the regions flow over the empty squares, except those of the `resting` side, which may be
 * CR_NO_COLOR. A piece with no empty square in its region was captured, and is dropped.
 */
cri_loose_pieces cri_loose_pieces_spread(const cri_loose_pieces *loose, const cr_position *board,
                                         cr_color resting);

void cri_loose_pieces_ranges(const cri_loose_pieces *loose, const cr_position *board,
                             cri_ranges *ranges);

/* Whether a loose enemy might check a side's king, along a line through one of `opened` if any. */
bool cri_loose_pieces_may_check(const cri_loose_pieces *loose, const cr_position *board,
                                cr_color color, cr_squares opened);

/* Whether an exact man has a move that is legal wherever the loose pieces stand. */
bool cri_has_sure_move(const cri_loose_pieces *loose, const cr_position *board);

#endif
