/* What the parts of one full query share: the question, the budget and the line found. */
#ifndef CRI_QUERY_H
#define CRI_QUERY_H

#include "../base/array.h"
#include "../board/position.h"

/* Memory that outlives a query. The budget pays for `used`, so what was kept changes no answer. */
typedef struct {
    void *data;
    size_t held;
    size_t used;
} cri_block;

typedef struct {
    cr_color winner;
    int64_t nodes;
    int64_t max_nodes;
    size_t bytes_left;
    bool out_of_memory; /* the system refused, as opposed to the budget */
    uint64_t random;
    cri_array *line; /* cr_move: backwards, from the mating move */
} cri_query;

/* How a part of the search stands. */
typedef enum {
    CRI_OPEN,
    CRI_MATE_FOUND,
    CRI_NO_MATE,
    CRI_GIVEN_UP,
} cri_progress;

/* Takes one node from the budget, if there is one. */
CRI_INLINE bool cri_spend_node(cri_query *query)
{
    if (query->nodes >= query->max_nodes)
        return false;
    query->nodes++;
    return true;
}

/* Counts other work as so many nodes. */
CRI_INLINE void cri_spend_nodes(cri_query *query, int64_t nodes)
{
    const int64_t left = query->max_nodes - query->nodes;

    query->nodes += nodes < left ? nodes : left;
}

/* The same numbers in every query, on every machine. */
CRI_INLINE uint64_t cri_query_random(cri_query *query)
{
    return cri_mix(++query->random);
}

/* Enlarges a block and keeps its contents; false if the budget or the system refuses. */
bool cri_block_grow(cri_query *query, cri_block *block, size_t bytes);

/* Gives the bytes back to the budget, and to the system unless they are few. */
void cri_block_release(cri_query *query, cri_block *block);

void cri_block_free(cri_block *block);

/* Puts a move before those already in the line. */
void cri_line_prepend(cri_query *query, cr_move move);

#endif
