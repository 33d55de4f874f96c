/* Whether one given move is legal, without generating the others. */
#ifndef CRI_LEGALITY_H
#define CRI_LEGALITY_H

#include "castling.h"

/*
 * The men that would attack the mover's king once his man has gone from one square to another and
 * `captured` has left the board. Not for castling.
 */
CRI_INLINE cr_squares cri_checkers_after(cri_cpu cpu, const cr_position *position, cr_square from,
                                         cr_square to, cr_squares captured)
{
    const cr_color us = position->turn;
    const cr_square king = from == position->king[us] ? to : position->king[us];
    const cr_squares occupied = (cri_occupied(position) & ~cri_bit(from) & ~captured) | cri_bit(to);

    return cri_attackers(cpu, position, king, cri_opponent(us), occupied) & ~captured;
}

/* Art. 3.9.2, for a move that is neither castling nor en passant. */
CRI_INLINE bool cri_keeps_king_safe(cri_cpu cpu, const cr_position *position, cr_square from,
                                    cr_square to)
{
    return !cri_checkers_after(cpu, position, from, to, cri_bit(to));
}

/* The pawns that may legally take one that has just skipped this square. */
CRI_INLINE cr_squares cri_en_passant_capturers(cri_cpu cpu, const cr_position *position,
                                               cr_square skipped)
{
    const cr_color us = position->turn;
    const cr_squares victim = cri_bit(skipped - cri_pawn_step(us));
    const cr_squares beside =
        cri_pawn_attacks(cri_opponent(us), skipped) & position->pawns & position->side[us];
    cr_squares capturers = 0;

    CRI_FOR_EACH_SQUARE (from, beside)
        if (!cri_checkers_after(cpu, position, from, skipped, victim))
            capturers |= cri_bit(from);
    return capturers;
}

/* Where the side to move may land: not on its own men, and never on the king (Art. 1.4.1). */
CRI_INLINE cr_squares cri_open_targets(const cr_position *position)
{
    const cr_color us = position->turn;

    return ~(position->side[us] | cri_bit(position->king[cri_opponent(us)]));
}

/* Where pawns of a side may go straight ahead, by one step or two (Art. 3.7.1, 3.7.2). */
CRI_INLINE cr_squares cri_pawn_pushes(cr_color color, cr_squares pawns, cr_squares occupied)
{
    const cr_squares single = cri_forward(color, pawns) & ~occupied;

    return single | (cri_forward(color, single & cri_own_rank(color, 2)) & ~occupied);
}

/* Whether a move, legal or not, is written as the en passant capture that is now open. */
CRI_INLINE bool cri_is_en_passant(const cr_position *position, cr_move move)
{
    return position->en_passant && cri_to(move) == position->en_passant &&
           cri_has(position->pawns, cri_from(move));
}

/* For a legal move. */
CRI_INLINE bool cri_is_capture(const cr_position *position, cr_move move)
{
    return cri_has(position->side[cri_opponent(position->turn)], cri_to(move)) ||
           cri_is_en_passant(position, move);
}

/* Any 16-bit value may be asked about. */
bool cri_is_legal(const cr_position *position, cr_move move);

/* CR_OK, or the reason why the move is illegal, with its message. */
cr_status cri_validate_move(const cr_position *position, cr_move move, cr_error *error);

/* The same for castling on one wing, which names no squares; gives the move if it is legal. */
cr_status cri_validate_castling(const cr_position *position, bool kingside, cr_move *move,
                                cr_error *error);

#endif
