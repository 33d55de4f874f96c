/*
 * A best-first search over real positions. Each is expanded once, so the order cannot affect what
 * is proven: when none is left, no mate can be reached from those that were expanded.
 */
#ifndef CRI_SEARCH_H
#define CRI_SEARCH_H

#include "plan.h"
#include "table.h"

enum { CRI_PRIORITIES = 256 };

/* All zeros at first. */
typedef struct {
    cri_table nodes;
    cri_block tallies; /* how often each feature has been seen, by its hash */
    const cri_plan *plan;
    uint32_t first[CRI_PRIORITIES]; /* a queue for each priority */
    uint32_t last[CRI_PRIORITIES];
    int lowest; /* no queue before this one has a node */

    /* The node that cri_search_next took. */
    uint32_t current;
    cr_position position;
    int distance;   /* from the plan's mate, or from a promotion */
    bool new_stage; /* its last move cannot be undone */
} cri_search;

/* With a plan the search steers towards it; with NULL, towards what it has not yet tried. */
cri_progress cri_search_start(cri_query *query, cri_search *search, const cr_position *root,
                              const cri_plan *plan);

/* Takes the most promising node that is left, if any. */
bool cri_search_next(cri_search *search);

/* Adds the positions that follow the current one. If one is the mate, prepends the line to it. */
cri_progress cri_search_expand(cri_query *query, cri_search *search);

/* Prepends the line that leads to the current position. */
void cri_search_trace(cri_query *query, const cri_search *search);

void cri_search_release(cri_query *query, cri_search *search);
void cri_search_free(cri_search *search);

#endif
