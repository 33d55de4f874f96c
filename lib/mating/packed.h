/* A position without its counters in four words: equal words mean the same position. */
#ifndef CRI_PACKED_H
#define CRI_PACKED_H

#include "../board/position.h"

enum { CRI_PACKED_WORDS = 4 };

/*
 * Three words give each square a kind: pawn 101, knight 001, bishop 100, rook 010, queen 110, king
 * 011, rook that may castle 111. The fourth marks White's men. On the empty squares it marks the
 * en passant square, or with Black to move all the others.
 */
CRI_INLINE void cri_pack(const cr_position *position, uint64_t words[CRI_PACKED_WORDS])
{
    const cr_squares kings = cri_kings(position);
    const cr_squares skipped = cri_bit(position->en_passant) & ~CRI_RANK_1;

    words[0] = position->pawns | position->diagonal | position->castling;
    words[1] = position->straight | kings;
    words[2] = position->pawns | position->knights | kings | position->castling;
    words[3] = position->side[CR_WHITE] ^ skipped ^ (position->turn ? ~cri_occupied(position) : 0);
}

/* Leaves the counters and flags of `position` alone. */
CRI_INLINE void cri_unpack(const uint64_t words[CRI_PACKED_WORDS], cr_position *position)
{
    const cr_squares occupied = words[0] | words[1] | words[2];
    const cr_squares kings = ~words[0] & words[1] & words[2];
    const bool black_to_move = cri_several(words[3] & ~occupied);
    const cr_squares skipped = (black_to_move ? ~words[3] : words[3]) & ~occupied;

    position->pawns = words[0] & ~words[1] & words[2];
    position->knights = ~words[0] & ~words[1] & words[2];
    position->diagonal = words[0] & ~words[2];
    position->straight = words[1] & ~kings;
    position->castling = words[0] & words[1] & words[2];
    position->side[CR_WHITE] = occupied & words[3];
    position->side[CR_BLACK] = occupied & ~words[3];
    position->king[CR_WHITE] = (uint8_t)cri_lowest_bit(kings & words[3]);
    position->king[CR_BLACK] = (uint8_t)cri_lowest_bit(kings & ~words[3]);
    position->turn = black_to_move;
    position->en_passant = (uint8_t)(skipped ? cri_lowest_bit(skipped) : 0);
}

#endif
