/* Squares and pieces as the arguments of messages. */
#ifndef CRI_WORDS_H
#define CRI_WORDS_H

#include "../base/message.h"
#include "bitboard.h"

static inline cri_argument cri_square_word(cr_square square)
{
    return cri_quote(cr_square_name(square), 2);
}

/* "knight"; in Russian the nominative, "конь". */
static inline cri_argument cri_piece_word(cr_piece piece)
{
    return cri_phrase((cri_message)(MSG_PAWN + piece - CR_PAWN));
}

#endif
