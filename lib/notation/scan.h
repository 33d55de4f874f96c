/*
 * The fast paths: the common shapes of SAN and UCI, resolved without generating moves. They only
 * ever give the move that the general reader would, and leave everything else to it, errors too.
 *
 * Which piece moves, and whether it captures, cannot be predicted. So tables and arithmetic
 * decide that; what branches remain go the same way nearly every time.
 */
#ifndef CRI_SCAN_H
#define CRI_SCAN_H

#include "../board/legality.h"

enum { CRI_SCAN_BYTES = 8 };

/* Four bytes, the first in the lowest bits, on any machine. Compilers make one load of it. */
CRI_INLINE uint32_t cri_load_four(const char *text)
{
    const unsigned char *bytes = (const unsigned char *)text;

    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

CRI_INLINE unsigned cri_byte_of(uint64_t word, unsigned index)
{
    return (word >> (8 * index)) & 0xFF;
}

/* The square that the two lowest bytes name, or a number from 64 up. */
CRI_INLINE unsigned cri_scan_square(uint64_t word)
{
    const unsigned offsets = ((unsigned)word - ('a' | '1' << 8)) & 0xFFFF;

    return (offsets & 7) | offsets >> 5 | (offsets & 0xF8) << 3;
}

/* The length of a move that takes `size` bytes, with its check sign if it has one. */
CRI_INLINE size_t cri_with_check_sign(uint64_t word, unsigned size)
{
    return size + ((cri_byte_of(word, size) & ~('+' ^ '#')) == '#');
}

CRI_INLINE size_t cri_scan_castling(cri_cpu cpu, const cr_position *position, uint64_t word,
                                    cr_move *move)
{
    const unsigned dash_o = '-' | 'O' << 8;
    const bool kingside = (word >> 24 & 0xFFFF) != dash_o;
    const cr_square rook = cri_castling_rook(position, kingside);

    if ((word >> 8 & 0xFFFF) != dash_o || rook == CR_NO_SQUARE)
        return 0;

    const cri_castling castling = cri_castling_with(position->king[position->turn], rook);
    if (cri_castling_status(cpu, position, castling) != CR_OK)
        return 0;
    *move = cri_castling_move(position, castling);
    return cri_with_check_sign(word, kingside ? 3 : 5);
}

typedef struct {
    uint8_t pieces[256];     /* whose move starts with a byte */
    cr_squares origins[256]; /* the file or rank that a byte names */
    /* For each of a position's four sets of kinds: all squares if the piece is not in it. */
    cr_squares outside[4][8];
} cri_san_lookups;

extern CRI_HIDDEN const cri_san_lookups cri_san;

/* cri_pieces with no branch, but for a king it also gives the empty squares. */
CRI_INLINE cr_squares cri_scan_pieces(const cr_position *position, size_t piece)
{
    return (position->pawns ^ cri_san.outside[0][piece]) &
           (position->knights ^ cri_san.outside[1][piece]) &
           (position->diagonal ^ cri_san.outside[2][piece]) &
           (position->straight ^ cri_san.outside[3][piece]);
}

/* The men of the side to move that, if they were this piece, would be in line for a square. */
CRI_INLINE cr_squares cri_approaching(const cr_position *position, size_t piece, cr_square to)
{
    const size_t advances = (piece == CR_PAWN) & ~(cri_occupied(position) >> to);

    return cri_tables.approaches[position->turn][piece - advances][to] &
           position->side[position->turn];
}

/*
 * Of some men in line for a square, the only one with a free path, if its move is legal; else
 * CR_NO_SQUARE. Irregular positions, in which that square might hold the king, are declined.
 */
CRI_INLINE cr_square cri_sole_mover(cri_cpu cpu, const cr_position *position, cr_squares men,
                                    cr_square to)
{
    const cr_squares occupied = cri_occupied(position);

    if (CRI_UNLIKELY(cri_several(men))) {
        CRI_FOR_EACH_SQUARE (man, men)
            men ^= (cr_squares)((cri_between(to, man) & occupied) != 0) << man;
        if (cri_several(men))
            return CR_NO_SQUARE;
    }
    if (CRI_UNLIKELY(!men || position->irregular || cri_has(position->side[position->turn], to)))
        return CR_NO_SQUARE;

    const cr_square from = cri_lowest_bit(men);
    if (CRI_UNLIKELY((cri_between(to, from) & occupied) ||
                     !cri_keeps_king_safe(cpu, position, from, to)))
        return CR_NO_SQUARE;
    return from;
}

/* cri_scan_san for eight bytes in a word, the first in the lowest bits. */
CRI_INLINE size_t cri_scan_san_word(cri_cpu cpu, const cr_position *position, uint64_t word,
                                    cr_move *move)
{
    const size_t piece = cri_san.pieces[word & 0xFF];

    if (CRI_UNLIKELY(piece == CR_NO_PIECE))
        return (word & 0xFF) == 'O' ? cri_scan_castling(cpu, position, word, move) : 0;

    /* A pawn's move is shifted as if it had a letter too. Up to two bytes, an origin and an x,
     * then come before the target, whose rank is the next byte to have bit 6 clear. */
    const size_t pawn = piece == CR_PAWN;
    const uint64_t lettered = word << (8 * pawn);
    const size_t gap = (size_t)cri_lowest_bit((~lettered >> 22 & 0x101) | 0x10000);
    const uint64_t last =
        lettered >> gap; /* the byte before the target, the target, and the rest */
    const size_t origin_size = gap / 8 - ((last & 0xFF) == 'x');
    const cr_square to = (cr_square)cri_scan_square(last >> 8);

    /* A pawn names its file if and only if it captures. */
    if (CRI_UNLIKELY(to >= 64 || origin_size > 1 ||
                     (pawn & (origin_size ^ cri_occupied(position) >> to))))
        return 0;

    const cr_squares origins =
        cri_san.origins[lettered >> 8 & 0xFF] | ((cr_squares)origin_size - 1);
    const cr_square from = cri_sole_mover(
        cpu, position,
        cri_approaching(position, piece, to) & cri_scan_pieces(position, piece) & origins, to);
    if (CRI_UNLIKELY(from == CR_NO_SQUARE))
        return 0;
    *move = cri_move(from, to, CR_NO_PIECE);
    return gap / 8 + cri_with_check_sign(last, 3) - pawn;
}

/*
 * Reads a legal move in English SAN from the start of CRI_SCAN_BYTES readable bytes. Returns the
 * bytes it took, one + or # included, or 0 if it declines. The answer stands only if the move's
 * text ends there, which the caller must check: "Nb1" also starts "Nb1d2".
 */
CRI_INLINE size_t cri_scan_san(cri_cpu cpu, const cr_position *position, const char *text,
                               cr_move *move)
{
    return cri_scan_san_word(cpu, position,
                             cri_load_four(text) | (uint64_t)cri_load_four(text + 4) << 32, move);
}

/* The legal move that four bytes of UCI text name; CR_NO_MOVE if it declines. */
CRI_INLINE cr_move cri_scan_uci(cri_cpu cpu, const cr_position *position, uint32_t word)
{
    const cr_square from = (cr_square)cri_scan_square(word);
    const cr_square to = (cr_square)cri_scan_square(word >> 16);

    if ((from | to) >= 64)
        return CR_NO_MOVE;

    const cr_move move = cri_move(from, to, CR_NO_PIECE);
    const cr_squares men =
        cri_approaching(position, cri_piece_at(position, from), to) & cri_bit(from);
    if (CRI_LIKELY(cri_sole_mover(cpu, position, men, to) != CR_NO_SQUARE))
        return move;
    return cri_is_legal(position, move) ? move : CR_NO_MOVE;
}

#endif
