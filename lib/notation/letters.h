/* The alphabets in which moves are written, and the letters and figurines that stand for pieces. */
#ifndef CRI_LETTERS_H
#define CRI_LETTERS_H

#include <chessrules/notation.h>

#include "../text/words.h"

static inline bool cri_is_cyrillic(uint32_t character)
{
    return character >= 0x400 && character <= 0x4FF;
}

/* For Latin letters alone. */
static inline uint32_t cri_lower_case(uint32_t character)
{
    return character >= 'A' && character <= 'Z' ? character + ('a' - 'A') : character;
}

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

/* From U+2654 on stand White's king, queen, rook, bishop, knight and pawn, and then Black's. */
enum { CRI_FIRST_FIGURINE = 0x2654, CRI_LAST_FIGURINE = 0x265F };

static inline bool cri_is_figurine(uint32_t character)
{
    return character >= CRI_FIRST_FIGURINE && character <= CRI_LAST_FIGURINE;
}

static inline uint32_t cri_figurine(cr_piece piece, cr_color color)
{
    return (uint32_t)(CRI_FIRST_FIGURINE + 6 * color + CR_KING - piece);
}

static inline cr_piece cri_piece_of_figurine(uint32_t figurine)
{
    return CR_KING - (cr_piece)(figurine - CRI_FIRST_FIGURINE) % 6;
}

/* What a move is written with; empty for a pawn. */
const char *cri_piece_letter(cr_letters letters, cr_piece piece);

/* The piece that a Latin letter of either case stands for in a language, or CR_NO_PIECE. */
cr_piece cri_piece_of_letter(cr_letters letters, uint32_t letter);

#endif
