/* Where a piece can walk, for all its squares at once. */
#ifndef CRI_REGION_H
#define CRI_REGION_H

#include "../board/position.h"

CRI_INLINE cr_squares cri_diagonal_steps(cr_squares set)
{
    const cr_squares beside = cri_west(set) | cri_east(set);

    return beside << 8 | beside >> 8;
}

CRI_INLINE cr_squares cri_straight_steps(cr_squares set)
{
    return cri_west(set) | cri_east(set) | set << 8 | set >> 8;
}

/* The shortest moves from a set of squares, which nothing can block. Not for pawns. */
CRI_INLINE cr_squares cri_steps(cr_piece piece, cr_squares set)
{
    switch (piece) {
    case CR_KNIGHT:
        return cri_knights_attack(set);
    case CR_BISHOP:
        return cri_diagonal_steps(set);
    case CR_ROOK:
        return cri_straight_steps(set);
    default:
        return cri_kings_attack(set);
    }
}

/* The same for captures by any man. */
CRI_INLINE cr_squares cri_capture_steps(cr_piece piece, cr_color color, cr_squares set)
{
    return piece == CR_PAWN ? cri_pawns_attack(color, set) : cri_steps(piece, set);
}

/* The shortest moves of the knights, bishops, rooks and queens among `men`. */
CRI_INLINE cr_squares cri_piece_steps(const cr_position *position, cr_squares men)
{
    return cri_knights_attack(position->knights & men) |
           cri_diagonal_steps(position->diagonal & men) |
           cri_straight_steps(position->straight & men);
}

/* `set` and all that a piece reaches from it in any number of moves over `open` squares. */
CRI_INLINE cr_squares cri_flood(cr_piece piece, cr_squares set, cr_squares open)
{
    for (cr_squares fresh = set; fresh; set |= fresh)
        fresh = cri_steps(piece, fresh) & open & ~set;
    return set;
}

/* The squares in front of a side's pawns, to the end of their files. */
CRI_INLINE cr_squares cri_ahead_of(cr_color color, cr_squares pawns)
{
    pawns = cri_forward(color, pawns);
    for (int shift = 8; shift < 64; shift *= 2)
        pawns |= color == CR_WHITE ? pawns << shift : pawns >> shift;
    return pawns;
}

/* A guess at what it takes a pawn to walk the path to its last rank, past any pawns on it. */
CRI_INLINE int cri_steps_to_promote(cri_cpu cpu, const cr_position *position, cr_squares path)
{
    return cri_popcount(cpu, path) + 4 * cri_popcount(cpu, path & position->pawns);
}

#endif
