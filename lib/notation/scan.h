/*
 * The fast paths: the common shapes of SAN and UCI, resolved without generating moves. They only
 * ever give the move that the general reader would, and leave everything else to it, errors too.
 *
 * Which piece moves, and whether it captures, cannot be predicted. So every case is worked out and
 * one is picked by arithmetic; what branches remain go the same way nearly every time.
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

/*
 * The men of one kind that can go to a square if their king is disregarded, bar promotion and en
 * passant. A pawn captures if its file is named, and otherwise advances.
 */
CRI_INLINE cr_squares cri_scan_movers(cri_cpu cpu, const cr_position *position, cr_piece piece,
                                      cr_square to, bool named_file)
{
    const cr_color us = position->turn;
    const cr_color them = cri_opponent(us);
    const cr_squares occupied = cri_occupied(position);
    const cr_squares diagonal = cri_bishop_attacks(cpu, to, occupied);
    const cr_squares straight = cri_rook_attacks(cpu, to, occupied);
    const cr_squares target = cri_bit(to) & ~CRI_END_RANKS;
    const cr_squares behind = cri_forward(them, target & ~occupied);
    const cr_squares skipped = behind & ~occupied & cri_own_rank(us, 2);
    const cr_squares movers[] = {
        [CR_NO_PIECE] = (behind | cri_forward(them, skipped)) & position->pawns,
        [CR_PAWN] = cri_pawns_attack(them, target & occupied) & position->pawns,
        [CR_KNIGHT] = cri_knight_attacks(to) & position->knights,
        [CR_BISHOP] = diagonal & cri_bishops(position),
        [CR_ROOK] = straight & cri_rooks(position),
        [CR_QUEEN] = (diagonal | straight) & cri_queens(position),
        [CR_KING] = cri_king_attacks(to) & cri_bit(position->king[us]),
    };

    return movers[piece - ((piece == CR_PAWN) & !named_file)] & position->side[us];
}

/* The piece that a move starting with this byte is made by, and the squares a byte stands for. */
extern CRI_HIDDEN const uint8_t cri_san_pieces[256];
extern CRI_HIDDEN const cr_squares cri_san_origins[256];

/* cri_scan_san for eight bytes in a word, the first in the lowest bits. */
CRI_INLINE size_t cri_scan_san_word(cri_cpu cpu, const cr_position *position, uint64_t word,
                                    cr_move *move)
{
    const cr_piece piece = cri_san_pieces[word & 0xFF];

    if (CRI_UNLIKELY(piece == CR_NO_PIECE))
        return (word & 0xFF) == 'O' ? cri_scan_castling(cpu, position, word, move) : 0;

    /* After the piece come an origin, an x, both or neither. Then only a rank has bit 6 clear. */
    const unsigned lettered = piece != CR_PAWN;
    const uint64_t rest = word >> (8 * lettered);
    const unsigned before_target =
        (unsigned)cri_lowest_bit((~rest & 0x404000) | 0x40000000) / 8 - 1;
    const unsigned origin_size = before_target - (cri_byte_of(rest << 8, before_target) == 'x');
    const unsigned to = cri_scan_square(rest >> (8 * before_target));

    if (CRI_UNLIKELY(to >= 64 || origin_size > 1))
        return 0;

    const cr_squares origins = cri_san_origins[rest & 0xFF] | ((uint64_t)origin_size - 1);
    const cr_squares movers =
        cri_scan_movers(cpu, position, piece, (cr_square)to, origin_size) & origins;
    if (CRI_UNLIKELY(!movers || cri_several(movers) ||
                     !cri_has(cri_open_targets(position), (cr_square)to)))
        return 0;

    const cr_square from = cri_lowest_bit(movers);
    if (CRI_UNLIKELY(!cri_keeps_king_safe(cpu, position, from, (cr_square)to)))
        return 0;
    *move = cri_move(from, (cr_square)to, CR_NO_PIECE);
    return cri_with_check_sign(word, lettered + before_target + 2);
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

/* Reads a legal move, other than a promotion, from the four bytes of its UCI text. */
CRI_INLINE bool cri_scan_uci(cri_cpu cpu, const cr_position *position, uint32_t word, cr_move *move)
{
    const unsigned from = cri_scan_square(word);
    const unsigned to = cri_scan_square(word >> 16);

    if ((from | to) >= 64)
        return false;
    *move = cri_move((cr_square)from, (cr_square)to, CR_NO_PIECE);
    return cri_is_legal_on(cpu, position, *move);
}

#endif
