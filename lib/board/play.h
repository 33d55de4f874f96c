/* Carrying out a move that is known to be legal. */
#ifndef CRI_PLAY_H
#define CRI_PLAY_H

#include "legality.h"

/* Whether the position has one of the features that CR_POSITION_IRREGULAR lists. */
CRI_COLD bool cri_looks_irregular(const cr_position *position);

/* Moves the bit at `from`, if there is one, and drops the bit at `to`. */
CRI_INLINE cr_squares cri_carry(cr_squares set, cr_square from, cr_square to)
{
    return (set & ~(cri_bit(from) | cri_bit(to))) | ((set >> from) & 1) << to;
}

CRI_INLINE void cri_play_castling(cr_position *position, cr_color us, cri_castling castling)
{
    const cr_squares rook = cri_bit(castling.rook);
    const cr_squares rook_to = cri_bit(castling.rook_to);

    position->straight = (position->straight & ~rook) | rook_to;
    position->side[us] = (position->side[us] & ~(cri_bit(castling.king) | rook)) |
                         cri_bit(castling.king_to) | rook_to;
    position->king[us] = (uint8_t)castling.king_to;
}

CRI_INLINE void cri_promote(cr_position *position, cr_square square, cr_piece piece)
{
    const cr_squares bit = cri_bit(square);

    position->pawns &= ~bit;
    position->knights |= piece == CR_KNIGHT ? bit : 0;
    position->diagonal |= piece == CR_BISHOP || piece == CR_QUEEN ? bit : 0;
    position->straight |= piece == CR_ROOK || piece == CR_QUEEN ? bit : 0;
}

/* Plays on the board and leaves the counters alone, as a search wants. `us` is the side to move. */
CRI_INLINE void cri_play_as(cri_cpu cpu, cr_color us, cr_position *position, cr_move move)
{
    const cr_color them = cri_opponent(us);
    const cr_square from = cri_from(move);
    const cr_square to = cri_to(move);
    const cr_squares pawn = position->pawns & cri_bit(from);
    const bool king_moves = from == position->king[us];

    if (CRI_UNLIKELY(king_moves && (position->castling & cri_own_rank(us, 0)) &&
                     cri_is_castling(position, move))) {
        cri_play_castling(position, us, cri_castling_of(position, move));
    } else {
        if (CRI_UNLIKELY(cri_is_en_passant(position, move))) {
            position->pawns ^= cri_bit(to - cri_pawn_step(us));
            position->side[them] ^= cri_bit(to - cri_pawn_step(us));
        }
        position->pawns = cri_carry(position->pawns, from, to);
        position->knights = cri_carry(position->knights, from, to);
        position->diagonal = cri_carry(position->diagonal, from, to);
        position->straight = cri_carry(position->straight, from, to);
        position->side[us] ^= cri_bit(from) | cri_bit(to);
        position->side[them] &= ~cri_bit(to);
        position->king[us] = (uint8_t)(king_moves ? to : position->king[us]);
        if (CRI_UNLIKELY(cri_promotion(move)))
            cri_promote(position, to, cri_promotion(move));
    }
    position->castling &= ~(cri_bit(from) | cri_bit(to) | (king_moves ? cri_own_rank(us, 0) : 0));
    position->turn = (uint8_t)them;
    position->en_passant = 0;

    const cr_squares double_step = cri_forward(us, cri_forward(us, pawn)) & cri_bit(to);
    if (CRI_UNLIKELY((cri_west(double_step) | cri_east(double_step)) & position->pawns &
                     position->side[them]) &&
        cri_en_passant_capturers(cpu, position, (from + to) / 2))
        position->en_passant = (uint8_t)((from + to) / 2);
    if (CRI_UNLIKELY(position->irregular))
        position->irregular = cri_looks_irregular(position);
}

/* Advances the counters for a ply that the side to move is about to make. */
CRI_INLINE void cri_count_ply(cr_position *position, bool capture_or_pawn_move)
{
    const int32_t clock = position->halfmove_clock + (position->halfmove_clock < CR_MAX_COUNTER);

    position->halfmove_clock = clock & -(int32_t)!capture_or_pawn_move; /* unpredictable */
    position->move_number += position->turn & (position->move_number < CR_MAX_COUNTER);
}

CRI_INLINE void cri_play_on(cri_cpu cpu, cr_position *position, cr_move move)
{
    const cr_color us = position->turn;

    cri_count_ply(position, ((position->pawns & cri_bit(cri_from(move))) |
                             (position->side[cri_opponent(us)] & cri_bit(cri_to(move)))) != 0);
    cri_play_as(cpu, us, position, move);
}

/* cri_play_on as a call, for code that is not compiled for each processor. */
void cri_play(cr_position *position, cr_move move);

/* Hands the turn over with no move, as a null move in a variation does. */
void cri_pass(cr_position *position);

#endif
