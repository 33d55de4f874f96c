/* The two steps of move generation that use vector instructions, each with its plain twin. */
#ifndef CRI_VECTOR_H
#define CRI_VECTOR_H

#include "position.h"

#if CRI_HAS_FAST_CPU
#include <immintrin.h>

#define CRI_LANES(a, b, c, d)                                                                      \
    _mm256_setr_epi64x((long long)(a), (long long)(b), (long long)(c), (long long)(d))

CRI_FAST_TARGET static inline __m256i cri_shift_lanes(bool up, __m256i sets, __m256i steps)
{
    return up ? _mm256_sllv_epi64(sets, steps) : _mm256_srlv_epi64(sets, steps);
}

/*
 * Slides the men in each lane along that lane's direction, doubling the distance each round.
 * `landing` holds the squares that a step can reach without wrapping round the board.
 */
CRI_FAST_TARGET static inline __m256i cri_slide_lanes(bool up, __m256i men, __m256i empty,
                                                      __m256i landing)
{
    const __m256i one = CRI_LANES(1, 8, 7, 9);
    const __m256i two = CRI_LANES(2, 16, 14, 18);
    const __m256i four = CRI_LANES(4, 32, 28, 36);
    __m256i open = empty & landing;

    men |= open & cri_shift_lanes(up, men, one);
    open &= cri_shift_lanes(up, open, one);
    men |= open & cri_shift_lanes(up, men, two);
    open &= cri_shift_lanes(up, open, two);
    men |= open & cri_shift_lanes(up, men, four);
    return landing & cri_shift_lanes(up, men, one);
}

CRI_FAST_TARGET static inline cr_squares cri_pieces_attack_avx2(cr_squares straight,
                                                                cr_squares diagonal,
                                                                cr_squares knights,
                                                                cr_squares occupied)
{
    const cr_squares not_a = ~CRI_FILE_A;
    const cr_squares not_h = ~CRI_FILE_H;
    const cr_squares not_ab = not_a & ~(CRI_FILE_A << 1);
    const cr_squares not_gh = not_h & ~(CRI_FILE_H >> 1);
    const __m256i sliders = _mm256_blend_epi32(_mm256_set1_epi64x((long long)straight),
                                               _mm256_set1_epi64x((long long)diagonal), 0xF0);
    const __m256i empty = ~_mm256_set1_epi64x((long long)occupied);
    const __m256i jumpers = _mm256_set1_epi64x((long long)knights);
    const __m256i jumps = CRI_LANES(6, 10, 15, 17);
    const __m256i lanes =
        cri_slide_lanes(true, sliders, empty, CRI_LANES(not_a, CRI_ALL_SQUARES, not_h, not_a)) |
        cri_slide_lanes(false, sliders, empty, CRI_LANES(not_h, CRI_ALL_SQUARES, not_a, not_h)) |
        (cri_shift_lanes(true, jumpers, jumps) & CRI_LANES(not_gh, not_ab, not_h, not_a)) |
        (cri_shift_lanes(false, jumpers, jumps) & CRI_LANES(not_ab, not_gh, not_a, not_h));
    const __m128i half = _mm256_castsi256_si128(lanes) | _mm256_extracti128_si256(lanes, 1);

    return (cr_squares)_mm_cvtsi128_si64(half | _mm_unpackhi_epi64(half, half));
}

CRI_FAST_TARGET static inline void cri_keep_moves_avx2(cr_move *list, const cr_move all[8],
                                                       uint64_t subset)
{
    _mm_storeu_si128(
        (__m128i *)list,
        _mm_shuffle_epi8(_mm_load_si128((const __m128i *)all),
                         _mm_load_si128((const __m128i *)cri_tables.keep_moves[subset])));
}
#endif

/* Every square that a side would attack if `occupied` were the squares that block. */
CRI_INLINE cr_squares cri_attack_map(cri_cpu cpu, const cr_position *position, cr_color color,
                                     cr_squares occupied)
{
    const cr_squares men = position->side[color];
    cr_squares map =
        cri_pawns_attack(color, position->pawns & men) | cri_king_attacks(position->king[color]);

#if CRI_HAS_FAST_CPU
    if (cpu == CRI_CPU_FAST)
        return map | cri_pieces_attack_avx2(position->straight & men, position->diagonal & men,
                                            position->knights & men, occupied);
#endif
    CRI_FOR_EACH_SQUARE (square, position->diagonal & men)
        map |= cri_bishop_attacks(cpu, square, occupied);
    CRI_FOR_EACH_SQUARE (square, position->straight & men)
        map |= cri_rook_attacks(cpu, square, occupied);
    return map | cri_knights_attack(position->knights & men);
}

/* Lists the moves to the targets within one reach, and counts them. May write eight entries. */
CRI_INLINE size_t cri_write_moves(cri_cpu cpu, cr_move *list, cri_reach reach, cr_square from,
                                  cr_squares targets)
{
    size_t count = 0;

#if CRI_HAS_FAST_CPU
    if (cpu == CRI_CPU_FAST) {
        const uint64_t subset = cri_pext(targets, cri_tables.reach[reach][from]);

        cri_keep_moves_avx2(list, cri_tables.reach_moves[reach][from], subset);
        return (size_t)cri_popcount(cpu, subset);
    }
#endif
    (void)cpu;
    CRI_FOR_EACH_SQUARE (to, targets & cri_tables.reach[reach][from])
        list[count++] = cri_move(from, to, CR_NO_PIECE);
    return count;
}

#endif
