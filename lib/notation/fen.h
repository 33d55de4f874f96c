/* FEN in and out, for positions held by value. */
#ifndef CRI_FEN_H
#define CRI_FEN_H

#include <chessrules/notation.h>

#include "../base/output.h"
#include "../board/position.h"

/* cr_position_set_fen without the checks of its arguments; `position` may be uninitialised. */
cr_status cri_fen_read(cr_position *position, const char *text, size_t length, uint32_t flags,
                       uint32_t *repairs, cr_error *error);

/* `flags` are CR_FEN_ flags. */
void cri_fen_write(cri_text *text, const cr_position *position, uint32_t flags);

/* The rook that K or Q stands for in X-FEN: the farthest from its king on that wing, if any. */
cr_square cri_outermost_rook(const cr_position *position, cr_color color, bool kingside);

#endif
