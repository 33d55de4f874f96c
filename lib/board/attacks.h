/* What a piece on a square attacks, from tables that are filled when the first position is made. */
#ifndef CRI_ATTACKS_H
#define CRI_ATTACKS_H

#include "bitboard.h"

/* The groups of at most eight squares that a piece reaches from its square on an empty board. */
typedef enum {
    CRI_ALONG_RANK,
    CRI_ALONG_FILE,
    CRI_ALONG_DIAGONAL,
    CRI_ALONG_ANTIDIAGONAL,
    CRI_KNIGHT_JUMPS,
    CRI_KING_STEPS,
    CRI_REACH_COUNT
} cri_reach;

/* In `approaches`, CR_PAWN is a pawn that captures and this is one that advances. */
enum { CRI_ADVANCING_PAWN = CR_PAWN - 1 };

enum { CRI_BISHOP_OCCUPANCIES = 5248 };

typedef struct {
    cr_squares reach[CRI_REACH_COUNT][64];
    cr_squares pawn[2][64];
    cr_squares bishop_rays[64];
    cr_squares rook_rays[64];
    cr_squares between[64][64];

    /* By side, piece and target: where the man can come from on an empty board, not promoting. */
    cr_squares approaches[2][CR_KING + 1][64];

    /* Attacks along one line, by the slider's place on it and the six inner squares. */
    cr_squares across_files[8][64]; /* repeated on every rank */
    cr_squares across_ranks[8][64]; /* on the a-file */

#if CRI_HAS_FAST_CPU
    /* For CRI_CPU_FAST: attacks by the PEXT of the squares that can block. */
    cr_squares bishop_blockers[64];
    cr_squares rank_blockers[64];
    cr_squares file_blockers[64];
    const cr_squares *bishop[64];
    cr_squares rank[64][64];
    cr_squares file[64][64];
    cr_squares bishop_storage[CRI_BISHOP_OCCUPANCIES];

    /* For CRI_CPU_FAST: the moves of each reach, and the shuffles that keep a subset of eight. */
    _Alignas(16) cr_move reach_moves[CRI_REACH_COUNT][64][8];
    _Alignas(16) uint8_t keep_moves[256][16];
#endif
} cri_attack_tables;

extern CRI_HIDDEN cri_attack_tables cri_tables;

/* Fills the tables once, whatever the threads. Whoever makes a position from nothing calls it. */
void cri_attacks_prepare(void);

CRI_INLINE cr_squares cri_pawn_attacks(cr_color color, cr_square square)
{
    return cri_tables.pawn[color][square];
}

CRI_INLINE cr_squares cri_knight_attacks(cr_square square)
{
    return cri_tables.reach[CRI_KNIGHT_JUMPS][square];
}

CRI_INLINE cr_squares cri_king_attacks(cr_square square)
{
    return cri_tables.reach[CRI_KING_STEPS][square];
}

/* A bishop's attacks on an empty board. */
CRI_INLINE cr_squares cri_bishop_rays(cr_square square)
{
    return cri_tables.bishop_rays[square];
}

/* A rook's attacks on an empty board. */
CRI_INLINE cr_squares cri_rook_rays(cr_square square)
{
    return cri_tables.rook_rays[square];
}

/* The squares strictly between two that share a line; none if they do not. */
CRI_INLINE cr_squares cri_between(cr_square a, cr_square b)
{
    return cri_tables.between[a][b];
}

/* A line with one square a file: multiplying stacks its inner squares on the top six bits. */
CRI_INLINE cr_squares cri_attacks_across_files(cri_reach reach, cr_square square,
                                               cr_squares occupied)
{
    const cr_squares line = cri_tables.reach[reach][square];

    return line &
           cri_tables
               .across_files[cri_file_of(square)][((occupied & line) * (CRI_FILE_A << 1)) >> 58];
}

/* The inner squares of the a-file, gathered into six bits by a diagonal multiplier. */
CRI_INLINE unsigned cri_a_file_index(cr_squares occupied)
{
    return (unsigned)(((occupied & CRI_FILE_A) * UINT64_C(0x0004081020408000)) >> 58);
}

CRI_INLINE cr_squares cri_bishop_attacks(cri_cpu cpu, cr_square square, cr_squares occupied)
{
#if CRI_HAS_FAST_CPU
    if (cpu == CRI_CPU_FAST)
        return cri_tables.bishop[square][cri_pext(occupied, cri_tables.bishop_blockers[square])];
#endif
    (void)cpu;
    return cri_attacks_across_files(CRI_ALONG_DIAGONAL, square, occupied) |
           cri_attacks_across_files(CRI_ALONG_ANTIDIAGONAL, square, occupied);
}

CRI_INLINE cr_squares cri_rook_attacks(cri_cpu cpu, cr_square square, cr_squares occupied)
{
    const int file = cri_file_of(square);

#if CRI_HAS_FAST_CPU
    if (cpu == CRI_CPU_FAST)
        return cri_tables.rank[square][cri_pext(occupied, cri_tables.rank_blockers[square])] |
               cri_tables.file[square][cri_pext(occupied, cri_tables.file_blockers[square])];
#endif
    (void)cpu;
    return cri_attacks_across_files(CRI_ALONG_RANK, square, occupied) |
           cri_tables.across_ranks[cri_rank_of(square)][cri_a_file_index(occupied >> file)] << file;
}

/* The colour matters only to a pawn. */
CRI_INLINE cr_squares cri_piece_attacks(cri_cpu cpu, cr_piece piece, cr_color color,
                                        cr_square square, cr_squares occupied)
{
    switch (piece) {
    case CR_PAWN:
        return cri_pawn_attacks(color, square);
    case CR_KNIGHT:
        return cri_knight_attacks(square);
    case CR_BISHOP:
        return cri_bishop_attacks(cpu, square, occupied);
    case CR_ROOK:
        return cri_rook_attacks(cpu, square, occupied);
    case CR_QUEEN:
        return cri_bishop_attacks(cpu, square, occupied) | cri_rook_attacks(cpu, square, occupied);
    case CR_KING:
        return cri_king_attacks(square);
    default:
        return 0;
    }
}

#endif
