/* The position as a value, and the questions that need no move generation. */
#ifndef CRI_POSITION_H
#define CRI_POSITION_H

#include "attacks.h"
#include "move.h"

/* A queen is in both sets of sliders. The kings are the men in none of the four sets of kinds. */
struct cr_position {
    cr_squares pawns;
    cr_squares knights;
    cr_squares diagonal; /* bishops and queens */
    cr_squares straight; /* rooks and queens */
    cr_squares side[2];
    cr_squares castling; /* the rooks that may still castle */
    int32_t halfmove_clock;
    int32_t move_number;
    uint8_t king[2];
    uint8_t turn;
    uint8_t en_passant; /* the skipped square if the capture is legal (Art. 9.2.3.1), else 0 */
    bool chess960;
    bool irregular; /* see CR_POSITION_IRREGULAR */
};

CRI_INLINE cr_squares cri_occupied(const cr_position *position)
{
    return position->side[CR_WHITE] | position->side[CR_BLACK];
}

CRI_INLINE cr_squares cri_bishops(const cr_position *position)
{
    return position->diagonal & ~position->straight;
}

CRI_INLINE cr_squares cri_rooks(const cr_position *position)
{
    return position->straight & ~position->diagonal;
}

CRI_INLINE cr_squares cri_queens(const cr_position *position)
{
    return position->diagonal & position->straight;
}

CRI_INLINE cr_squares cri_kings(const cr_position *position)
{
    return cri_bit(position->king[CR_WHITE]) | cri_bit(position->king[CR_BLACK]);
}

/* The men of one kind, of both colours. */
CRI_INLINE cr_squares cri_pieces(const cr_position *position, cr_piece piece)
{
    switch (piece) {
    case CR_PAWN:
        return position->pawns;
    case CR_KNIGHT:
        return position->knights;
    case CR_BISHOP:
        return cri_bishops(position);
    case CR_ROOK:
        return cri_rooks(position);
    case CR_QUEEN:
        return cri_queens(position);
    case CR_KING:
        return cri_kings(position);
    default:
        return 0;
    }
}

CRI_INLINE cr_piece cri_piece_at(const cr_position *position, cr_square square)
{
    static const uint8_t by_sets[16] = { [0] = CR_KING,   [1] = CR_PAWN, [2] = CR_KNIGHT,
                                         [4] = CR_BISHOP, [8] = CR_ROOK, [12] = CR_QUEEN };
    const int sets = cri_has(position->pawns, square) + 2 * cri_has(position->knights, square) +
                     4 * cri_has(position->diagonal, square) +
                     8 * cri_has(position->straight, square);

    return cri_has(cri_occupied(position), square) ? by_sets[sets] : CR_NO_PIECE;
}

/* The men of a side that would attack a square if `occupied` were the squares that block. */
CRI_INLINE cr_squares cri_attackers(cri_cpu cpu, const cr_position *position, cr_square square,
                                    cr_color color, cr_squares occupied)
{
    return position->side[color] &
           ((cri_pawn_attacks(cri_opponent(color), square) & position->pawns) |
            (cri_knight_attacks(square) & position->knights) |
            (cri_bishop_attacks(cpu, square, occupied) & position->diagonal) |
            (cri_rook_attacks(cpu, square, occupied) & position->straight) |
            (cri_king_attacks(square) & cri_bit(position->king[color])));
}

/* The men that attack the king of a side. */
CRI_INLINE cr_squares cri_checkers_of(cri_cpu cpu, const cr_position *position, cr_color color)
{
    return cri_attackers(cpu, position, position->king[color], cri_opponent(color),
                         cri_occupied(position));
}

CRI_INLINE cr_squares cri_checkers(cri_cpu cpu, const cr_position *position)
{
    return cri_checkers_of(cpu, position, position->turn);
}

/* Art. 9.2.3. */
CRI_INLINE bool cri_same_position(const cr_position *a, const cr_position *b)
{
    return a->side[CR_WHITE] == b->side[CR_WHITE] && a->side[CR_BLACK] == b->side[CR_BLACK] &&
           a->pawns == b->pawns && a->knights == b->knights && a->diagonal == b->diagonal &&
           a->straight == b->straight && a->castling == b->castling && a->turn == b->turn &&
           a->en_passant == b->en_passant;
}

/* A bijection of 64-bit words in which every input bit affects every output bit. */
CRI_INLINE uint64_t cri_mix(uint64_t word)
{
    word = (word ^ (word >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    word = (word ^ (word >> 27)) * UINT64_C(0x94D049BB133111EB);
    return word ^ (word >> 31);
}

/* Users store this value: docs/formats.md defines it, and it never changes. */
CRI_INLINE uint64_t cri_position_key(const cr_position *position)
{
    const uint64_t step = UINT64_C(0x9E3779B97F4A7C15);
    const cr_squares kings = cri_kings(position);
    /* Castling rooks stand on the end ranks, which leaves the bits between them free. */
    const uint64_t rights =
        position->castling | (uint64_t)position->en_passant << 8 | (uint64_t)position->turn << 16;

    return cri_mix(position->side[CR_WHITE] + step) +
           cri_mix((position->pawns | position->diagonal) + 2 * step) +
           cri_mix((position->straight | kings) + 3 * step) +
           cri_mix((position->pawns | position->knights | kings) + 4 * step) +
           cri_mix(rights + 5 * step);
}

#endif
