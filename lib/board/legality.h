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
CRI_INLINE cr_squares cri_open_targets_of(const cr_position *position, cr_color us)
{
    return ~(position->side[us] | cri_bit(position->king[cri_opponent(us)]));
}

CRI_INLINE cr_squares cri_open_targets(const cr_position *position)
{
    return cri_open_targets_of(position, position->turn);
}

/* Where pawns that can step to `single` may go by a second step (Art. 3.7.2). */
CRI_INLINE cr_squares cri_double_steps(cr_color color, cr_squares single, cr_squares occupied)
{
    return cri_forward(color, single & cri_own_rank(color, 2)) & ~occupied;
}

/* Where pawns of a side may go straight ahead, by one step or two (Art. 3.7.1, 3.7.2). */
CRI_INLINE cr_squares cri_pawn_pushes(cr_color color, cr_squares pawns, cr_squares occupied)
{
    const cr_squares single = cri_forward(color, pawns) & ~occupied;

    return single | cri_double_steps(color, single, occupied);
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

CRI_INLINE bool cri_is_promotion_piece(cr_piece piece)
{
    return piece >= CR_KNIGHT && piece <= CR_QUEEN;
}

/* Where a man of the side to move may go if its king is disregarded, bar castling and en passant.
 */
CRI_INLINE cr_squares cri_plain_targets(cri_cpu cpu, const cr_position *position, cr_square from)
{
    const cr_color us = position->turn;
    const cr_squares occupied = cri_occupied(position);
    const cr_squares attacks =
        cri_piece_attacks(cpu, cri_piece_at(position, from), us, from, occupied);

    if (cri_has(position->pawns, from))
        return cri_pawn_pushes(us, cri_bit(from), occupied) |
               (attacks & occupied & cri_open_targets(position));
    return attacks & cri_open_targets(position);
}

/* Art. 3.7.3.3. */
CRI_INLINE bool cri_must_promote(const cr_position *position, cr_move move)
{
    return cri_has(position->pawns, cri_from(move)) &&
           cri_has(cri_own_rank(position->turn, 7), cri_to(move));
}

/* Any 16-bit value may be asked about. */
CRI_INLINE bool cri_is_legal_on(cri_cpu cpu, const cr_position *position, cr_move move)
{
    const cr_square from = cri_from(move);
    const cr_square to = cri_to(move);

    if (!cri_has(position->side[position->turn], from))
        return false;
    if (cri_must_promote(position, move) ? !cri_is_promotion_piece(cri_promotion(move))
                                         : cri_promotion(move) != CR_NO_PIECE)
        return false;
    if (CRI_LIKELY(cri_has(cri_plain_targets(cpu, position, from), to)))
        return cri_keeps_king_safe(cpu, position, from, to);
    if (cri_is_en_passant(position, move))
        return cri_has(cri_en_passant_capturers(cpu, position, to), from);
    return cri_is_castling(position, move) &&
           cri_castling_status(cpu, position, cri_castling_of(position, move)) == CR_OK;
}

bool cri_is_legal(const cr_position *position, cr_move move);

/* CR_OK, or the reason why the move is illegal, with its message. */
cr_status cri_validate_move(const cr_position *position, cr_move move, cr_error *error);

/* The same for castling on one wing, which names no squares; gives the move if it is legal. */
cr_status cri_validate_castling(const cr_position *position, bool kingside, cr_move *move,
                                cr_error *error);

#endif
