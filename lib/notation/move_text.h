/* Moves in and out of text. The arguments are trusted; the text is not. */
#ifndef CRI_MOVE_TEXT_H
#define CRI_MOVE_TEXT_H

#include <chessrules/notation.h>

#include "../base/output.h"
#include "../board/position.h"

static inline bool cri_is_letters(cr_letters letters)
{
    return letters >= CR_LETTERS_ENGLISH && letters <= CR_LETTERS_FIGURINE;
}

/* cr_position_parse_move without the checks of its arguments. It tries the fast paths itself. */
cr_status cri_move_read(const cr_position *position, const char *text, size_t length,
                        cr_letters letters, uint32_t flags, cr_move *move, cr_error *error);

/* Whether a text is a null move, such as "--", "Z0" or "0000", which cri_move_read refuses. */
bool cri_is_null_move_text(const char *text, size_t length);

static inline void cri_square_write(cri_text *text, cr_square square)
{
    cri_text_add_char(text, (char)('a' + cri_file_of(square)));
    cri_text_add_char(text, (char)('1' + cri_rank_of(square)));
}

/* Writes a legal move. */
void cri_move_write(cri_text *text, const cr_position *position, cr_move move, cr_notation notation,
                    cr_letters letters);

/* Writes any move whose promotion is a cr_piece, legal or not. */
void cri_uci_write(cri_text *text, cr_move move);

#endif
