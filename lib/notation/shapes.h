/* The drawings of an SVG diagram, as path data. */
#ifndef CRI_SHAPES_H
#define CRI_SHAPES_H

#include <chessrules/board.h>

/* A piece on a square of side 100. */
typedef struct {
    const char *name;
    const char *ornament; /* behind the body, such as the king's cross */
    const char *body;
    const char *lines; /* on the body, in the opposite colour */
} cri_piece_shape;

const cri_piece_shape *cri_shape_of_piece(cr_piece piece);

/* Pen strokes for "a" to "h" or "1" to "8", in a box 10 wide whose baseline is at 14. */
const char *cri_shape_of_coordinate(char coordinate);

#endif
