/* What the files of this folder share. */
#ifndef CRI_PAIRING_MATCHING_SEARCH_H
#define CRI_PAIRING_MATCHING_SEARCH_H

#include "graph.h"

/* The base of the unit that holds a usable vertex. */
CRI_INLINE int cri_unit_of(const cri_alternating_search *search, int vertex)
{
    int *units = search->units;

    while (units[vertex] != vertex) {
        units[vertex] = units[units[vertex]];
        vertex = units[vertex];
    }
    return vertex;
}

/* Sums, over the odd sets that an edge leaves, their duals, or 1 for each if these are NULL. */
CRI_INLINE int64_t cri_sum_crossed(const int *innermost, const int *parents, const int64_t *duals,
                                   int one, int other)
{
    /* As unsigned numbers, sets grow outwards and CRI_NONE is the last. */
    unsigned first = (unsigned)innermost[one];
    unsigned second = (unsigned)innermost[other];
    int64_t sum = 0;

    while (first != second) {
        const unsigned inner = first < second ? first : second;

        sum += duals ? duals[inner] : 1;
        if (inner == first)
            first = (unsigned)parents[inner];
        else
            second = (unsigned)parents[inner];
    }
    return sum;
}

#endif
