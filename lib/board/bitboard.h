/* Sets of squares as 64-bit words, and the geometry of the empty board. */
#ifndef CRI_BITBOARD_H
#define CRI_BITBOARD_H

#include <chessrules/board.h>

#include "../base/cpu.h"

#define CRI_ALL_SQUARES UINT64_MAX
#define CRI_FILE_A UINT64_C(0x0101010101010101)
#define CRI_FILE_H UINT64_C(0x8080808080808080)
#define CRI_RANK_1 UINT64_C(0x00000000000000FF)
#define CRI_RANK_8 UINT64_C(0xFF00000000000000)
#define CRI_END_RANKS (CRI_RANK_1 | CRI_RANK_8)
#define CRI_LIGHT_SQUARES UINT64_C(0x55AA55AA55AA55AA)

/* Runs the next statement with `square` set to each member of a set, lowest first. */
#define CRI_FOR_EACH_SQUARE(square, set)                                                           \
    for (cr_squares square##_rest = (set), square##_once = 1; square##_rest;                       \
         square##_rest &= square##_rest - 1, square##_once = 1)                                    \
        for (const cr_square square = cri_lowest_bit(square##_rest); /* NOLINT: a declarator */    \
             square##_once; square##_once = 0)

CRI_INLINE bool cri_is_square(cr_square square)
{
    return square >= 0 && square < 64;
}

CRI_INLINE bool cri_is_color(cr_color color)
{
    return color == CR_WHITE || color == CR_BLACK;
}

CRI_INLINE cr_color cri_opponent(cr_color color)
{
    return color ^ 1;
}

CRI_INLINE cr_square cri_square(int file, int rank)
{
    return 8 * rank + file;
}

CRI_INLINE int cri_file_of(cr_square square)
{
    return square & 7;
}

CRI_INLINE int cri_rank_of(cr_square square)
{
    return square >> 3;
}

CRI_INLINE cr_squares cri_bit(cr_square square)
{
    return UINT64_C(1) << (square & 63);
}

CRI_INLINE bool cri_has(cr_squares set, cr_square square)
{
    return (set >> (square & 63)) & 1;
}

CRI_INLINE bool cri_several(cr_squares set)
{
    return (set & (set - 1)) != 0;
}

CRI_INLINE cr_squares cri_file(int file)
{
    return CRI_FILE_A << file;
}

CRI_INLINE cr_squares cri_rank(int rank)
{
    return CRI_RANK_1 << (8 * rank);
}

/* A rank counted from a side's own end of the board, where its pieces start on 0. */
CRI_INLINE cr_squares cri_own_rank(cr_color color, int rank)
{
    return cri_rank(color == CR_WHITE ? rank : 7 - rank);
}

/* What a pawn's step adds to its square. */
CRI_INLINE int cri_pawn_step(cr_color color)
{
    return color == CR_WHITE ? 8 : -8;
}

CRI_INLINE cr_squares cri_forward(cr_color color, cr_squares set)
{
    return color == CR_WHITE ? set << 8 : set >> 8;
}

/* Towards the a-file. */
CRI_INLINE cr_squares cri_west(cr_squares set)
{
    return (set & ~CRI_FILE_A) >> 1;
}

/* Towards the h-file. */
CRI_INLINE cr_squares cri_east(cr_squares set)
{
    return (set & ~CRI_FILE_H) << 1;
}

/* Every square that some pawn of the set attacks. */
CRI_INLINE cr_squares cri_pawns_attack(cr_color color, cr_squares pawns)
{
    return cri_forward(color, cri_west(pawns) | cri_east(pawns));
}

/* Every square that some knight of the set attacks. */
CRI_INLINE cr_squares cri_knights_attack(cr_squares knights)
{
    const cr_squares one_file = cri_west(knights) | cri_east(knights);
    const cr_squares two_files = cri_west(cri_west(knights)) | cri_east(cri_east(knights));

    return one_file << 16 | one_file >> 16 | two_files << 8 | two_files >> 8;
}

/* Every square next to some square of the set. */
CRI_INLINE cr_squares cri_kings_attack(cr_squares kings)
{
    const cr_squares beside = cri_west(kings) | cri_east(kings);

    return beside | (beside | kings) << 8 | (beside | kings) >> 8;
}

#endif
