/* Making positions: from nothing, from a numbered start, or man by man. */
#ifndef CRI_SETUP_H
#define CRI_SETUP_H

#include "position.h"

enum { CRI_POSITION_FLAGS = CR_POSITION_CHESS960 | CR_POSITION_STRICT | CR_POSITION_IRREGULAR };

void cri_position_start(cr_position *position);

/* An empty board with White to move, to be filled and then given to cri_position_finish. */
void cri_position_clear(cr_position *position);

/* Replaces whatever stood on the square. A king put on a second square is counted there too. */
void cri_position_put(cr_position *position, cr_square square, cr_piece piece, cr_color color);
void cri_position_remove(cr_position *position, cr_square square);

/* The subset of `position->castling` that its kings and rooks, and `chess960`, bear out. */
cr_squares cri_possible_castling(const cr_position *position);

/* Whether the side that has just moved can have skipped this square with a pawn. */
bool cri_possible_en_passant(const cr_position *position, cr_square skipped);

/*
 * Checks a position whose men, turn, castling rooks and counters were set by hand, and derives the
 * rest from them and from the CR_POSITION_ flags. It repairs nothing, but keeps `en_passant`
 * (a square or CR_NO_SQUARE) only if the capture is legal. After a failure it is no position.
 */
cr_status cri_position_finish(cr_position *position, cr_square en_passant, uint32_t flags,
                              cr_error *error);

#endif
