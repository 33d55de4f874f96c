/* Sets of vertices, as rows of 64-bit words. */
#ifndef CRI_PAIRING_MATCHING_BITS_H
#define CRI_PAIRING_MATCHING_BITS_H

#include <stddef.h>

#include "../../base/cpu.h"

/* No vertex, or no odd set. */
enum { CRI_NONE = -1 };

CRI_INLINE bool cri_bits_has(const uint64_t *set, int vertex)
{
    return (set[(unsigned)vertex / 64] >> ((unsigned)vertex % 64)) & 1;
}

CRI_INLINE void cri_bits_add(uint64_t *set, int vertex)
{
    set[(unsigned)vertex / 64] |= (uint64_t)1 << ((unsigned)vertex % 64);
}

CRI_INLINE void cri_bits_remove(uint64_t *set, int vertex)
{
    set[(unsigned)vertex / 64] &= ~((uint64_t)1 << ((unsigned)vertex % 64));
}

/* The first word stands apart here and below, so that a short row costs no call to libc. */
CRI_INLINE void cri_bits_clear(uint64_t *set, int words)
{
    set[0] = 0;
    for (int word = 1; word < words; word++)
        set[word] = 0;
}

CRI_INLINE void cri_bits_copy(uint64_t *set, const uint64_t *other, int words)
{
    set[0] = other[0];
    for (int word = 1; word < words; word++)
        set[word] = other[word];
}

CRI_INLINE void cri_bits_unite(uint64_t *set, const uint64_t *other, int words)
{
    for (int word = 0; word < words; word++)
        set[word] |= other[word];
}

CRI_INLINE void cri_bits_intersect(uint64_t *set, const uint64_t *other, int words)
{
    for (int word = 0; word < words; word++)
        set[word] &= other[word];
}

CRI_INLINE void cri_bits_subtract(uint64_t *set, const uint64_t *other, int words)
{
    for (int word = 0; word < words; word++)
        set[word] &= ~other[word];
}

/* The bits of one word that stand for vertices below `end`. */
CRI_INLINE uint64_t cri_bits_below(int word, int end)
{
    const int count = end - word * 64;

    if (count <= 0)
        return 0;
    return count >= 64 ? ~(uint64_t)0 : ((uint64_t)1 << count) - 1;
}

/* Makes the set of the vertices from `first` up to, but without, `end`. */
CRI_INLINE void cri_bits_range(uint64_t *set, int first, int end, int words)
{
    for (int word = 0; word < words; word++)
        set[word] = cri_bits_below(word, end) & ~cri_bits_below(word, first);
}

/* The lowest vertex of both sets, or CRI_NONE. */
CRI_INLINE int cri_bits_first_common(const uint64_t *set, const uint64_t *other, int words)
{
    for (int word = 0; word < words; word++) {
        const uint64_t common = set[word] & other[word];

        if (common)
            return word * 64 + cri_lowest_bit(common);
    }
    return CRI_NONE;
}

/* The lowest vertex from `first` on, or CRI_NONE. */
CRI_INLINE int cri_bits_next(const uint64_t *set, int first, int words)
{
    uint64_t mask = ~(uint64_t)0 << ((unsigned)first % 64);

    for (int word = (int)((unsigned)first / 64); word < words; word++) {
        if (set[word] & mask)
            return word * 64 + cri_lowest_bit(set[word] & mask);
        mask = ~(uint64_t)0;
    }
    return CRI_NONE;
}

/* Runs through a set in ascending order. The set may change meanwhile. */
#define CRI_EACH_BIT(vertex, set, words)                                                           \
    for (int(vertex) = cri_bits_next(set, 0, words); (vertex) != CRI_NONE;                         \
         (vertex) = cri_bits_next(set, (vertex) + 1, words))

#endif
