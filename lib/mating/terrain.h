/* Guesses at what will stay where it is, and distances around it. No proof rests on them. */
#ifndef CRI_TERRAIN_H
#define CRI_TERRAIN_H

#include "../board/position.h"

/* The moves to a square that cannot be reached. */
enum { CRI_FAR = 40 };

/* The men that have no move but a capture, and the pawns that have such a man or a pawn ahead. */
cr_squares cri_find_walls(const cr_position *position);

/* Where a piece may stand among those walls. */
cr_squares cri_open_ground(const cr_position *position, cr_squares walls, cr_piece piece,
                           cr_color color);

/* Counts a piece's moves from a square, starting at `start`. Returns the squares it reaches. */
cr_squares cri_count_moves(cr_piece piece, cr_square from, int start, cr_squares open,
                           uint8_t moves_to[64]);

#endif
