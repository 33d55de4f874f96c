/* Castling, ordinary and Chess960 (Art. 3.8.2, Guidelines II.3). */
#ifndef CRI_CASTLING_H
#define CRI_CASTLING_H

#include "position.h"

/* The squares of one castling. */
typedef struct {
    cr_square king;
    cr_square rook;
    cr_square king_to;
    cr_square rook_to;
} cri_castling;

CRI_INLINE cri_castling cri_castling_with(cr_square king, cr_square rook)
{
    const int rank = cri_rank_of(king);
    const bool kingside = rook > king;

    return (cri_castling){ king, rook, cri_square(kingside ? 6 : 2, rank),
                           cri_square(kingside ? 5 : 3, rank) };
}

/* The rook with which the side to move keeps the right on one wing, or CR_NO_SQUARE. */
CRI_INLINE cr_square cri_castling_rook(const cr_position *position, bool kingside)
{
    const cr_squares below_king = cri_bit(position->king[position->turn]) - 1;
    const cr_squares rooks =
        position->castling & position->side[position->turn] & (kingside ? ~below_king : below_king);

    return rooks ? cri_lowest_bit(rooks) : CR_NO_SQUARE;
}

CRI_INLINE cr_move cri_castling_move(const cr_position *position, cri_castling castling)
{
    return cri_move(castling.king, position->chess960 ? castling.rook : castling.king_to,
                    CR_NO_PIECE);
}

/* Whether a move of the side to move is written as a castling, whether or not it is legal. */
CRI_INLINE bool cri_is_castling(const cr_position *position, cr_move move)
{
    const cr_square from = cri_from(move);
    const cr_square to = cri_to(move);

    if (from != position->king[position->turn])
        return false;
    const cr_squares home = cri_own_rank(position->turn, 0);
    if (!cri_has(home, from))
        return false;
    if (position->chess960)
        return cri_has(cri_rooks(position) & position->side[position->turn] & home, to);
    return cri_file_of(from) == 4 && (to == from + 2 || to == from - 2);
}

/* The squares of a move for which cri_is_castling holds. */
CRI_INLINE cri_castling cri_castling_of(const cr_position *position, cr_move move)
{
    const cr_square from = cri_from(move);
    const cr_square to = cri_to(move);

    if (position->chess960)
        return cri_castling_with(from, to);
    return cri_castling_with(from, cri_square(to > from ? 7 : 0, cri_rank_of(from)));
}

/* The men in the way: all but the two that castle must be off the squares they cross or reach. */
CRI_INLINE cr_squares cri_castling_obstacles(cri_castling castling, cr_squares occupied)
{
    const cr_squares path = cri_between(castling.king, castling.king_to) |
                            cri_between(castling.rook, castling.rook_to) |
                            cri_bit(castling.king_to) | cri_bit(castling.rook_to);

    return path & occupied & ~cri_bit(castling.king) & ~cri_bit(castling.rook);
}

/* The squares on which the king may not be attacked, from where it starts to where it ends. */
CRI_INLINE cr_squares cri_castling_king_path(cri_castling castling)
{
    return cri_bit(castling.king) | cri_between(castling.king, castling.king_to) |
           cri_bit(castling.king_to);
}

/* Judged with the rook gone from its square: in Chess960 it may have been the king's shield. */
CRI_INLINE bool cri_castling_ends_in_check(cri_cpu cpu, const cr_position *position,
                                           cri_castling castling)
{
    const cr_squares occupied =
        (cri_occupied(position) ^ cri_bit(castling.king) ^ cri_bit(castling.rook)) |
        cri_bit(castling.rook_to);

    return cri_attackers(cpu, position, castling.king_to, cri_opponent(position->turn), occupied);
}

/* CR_OK if the side to move may castle so, else the first condition of Art. 3.8.2 that fails. */
CRI_INLINE cr_status cri_castling_status(cri_cpu cpu, const cr_position *position,
                                         cri_castling castling)
{
    const cr_squares occupied = cri_occupied(position);

    if (!cri_has(position->castling, castling.rook))
        return CR_ERR_CASTLING_RIGHT_LOST;
    if (cri_castling_obstacles(castling, occupied))
        return CR_ERR_PATH_BLOCKED;
    if (cri_checkers(cpu, position))
        return CR_ERR_CASTLING_OUT_OF_CHECK;
    CRI_FOR_EACH_SQUARE (crossed, cri_between(castling.king, castling.king_to))
        if (cri_attackers(cpu, position, crossed, cri_opponent(position->turn), occupied))
            return CR_ERR_CASTLING_THROUGH_CHECK;
    return cri_castling_ends_in_check(cpu, position, castling) ? CR_ERR_CASTLING_INTO_CHECK : CR_OK;
}

#endif
