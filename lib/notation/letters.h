/* The letters and figurines that stand for pieces. */
#ifndef CRI_LETTERS_H
#define CRI_LETTERS_H

#include <chessrules/notation.h>

#include "typography.h"

/* Upper case for White and lower case for Black; UCI promotes with the latter. */
static inline char cri_fen_letter(cr_piece piece, cr_color color)
{
    return (color == CR_WHITE ? " PNBRQK" : " pnbrqk")[piece];
}

/* In either case; CR_NO_PIECE for any other character. */
static inline cr_piece cri_piece_of_fen_letter(uint32_t letter)
{
    static const uint8_t pieces[128] = { ['p'] = CR_PAWN, ['n'] = CR_KNIGHT, ['b'] = CR_BISHOP,
                                         ['r'] = CR_ROOK, ['q'] = CR_QUEEN,  ['k'] = CR_KING };

    return letter < sizeof pieces ? pieces[cri_lower_case(letter)] : CR_NO_PIECE;
}

#endif
