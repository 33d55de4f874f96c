/*
 * Matching on a plain graph. It knows no chess.
 *
 * A graph stands for a family of perfect matchings: those that use only its edges, and have exactly
 * one edge leaving each of its odd sets. `mates` is one of them. Each call below narrows the family
 * and keeps `mates` in it, so a caller ranks matchings by one criterion after another.
 */
#ifndef CRI_PAIRING_MATCHING_GRAPH_H
#define CRI_PAIRING_MATCHING_GRAPH_H

#include "bits.h"

/* Odd sets are nested or disjoint, and each comes after those inside it. */
typedef struct {
    int count;
    uint64_t *members; /* a row for each set */
    int64_t *duals;
    int *parents;   /* of each set: the smallest around it, or CRI_NONE */
    int *innermost; /* of each vertex: the smallest around it, or CRI_NONE */
} cri_odd_sets;

typedef struct {
    int from;
    int to;
} cri_edge;

/* The state of search.c. A unit is a vertex or a shrunk odd set, and is named by its base. */
typedef struct {
    int *units;        /* union-find; a base points to itself */
    bool *is_shrunk;   /* of a base: whether it has a row in `members` */
    uint64_t *members; /* a row for each base */
    cri_edge *labels;  /* of a base that is outer: the edge by which its path goes on */
    int *queue;
    int queued;
    int *visits;
    int visit;
    cri_edge *pending;
    uint64_t *usable; /* the vertices by which their units can be entered */
    uint64_t *unreached;
    uint64_t *outer;
    uint64_t *targets;
} cri_alternating_search;

/* The state of cheapest.c. The vertices of a class have the same costs, dual and odd sets. */
typedef struct {
    int count;
    int *of; /* for each vertex */
    int *examples;
    int *slots;
    uint64_t *members;    /* a row for each class */
    uint64_t *neighbours; /* a row for each class */
    uint64_t *nearest;    /* a row for each class: those at its least slack */
    int64_t *slacks;
    int64_t *duals;         /* for each vertex */
    uint64_t *allowed;      /* the rows as they were, while `rows` has only the tight edges */
    int *earlier_parents;   /* of the odd sets as they were */
    int *earlier_innermost; /* likewise */
} cri_vertex_classes;

/* All zeros is a graph with no memory yet. */
typedef struct {
    int count;
    int words;
    uint64_t *rows; /* the neighbours of each vertex; symmetric, and without the vertex itself */
    int *mates;     /* CRI_NONE if unmatched */
    uint64_t *open; /* the vertices that are not settled */
    int64_t *kinds; /* the caller's input to cri_graph_keep_cheapest, which overwrites it */
    uint64_t *scratch[4]; /* rows for the caller */

    cri_odd_sets sets;
    cri_alternating_search search;
    cri_vertex_classes classes;
    uint64_t *spare;
    int capacity;
    void *memory;
} cri_graph;

CRI_INLINE uint64_t *cri_row_in(const cri_graph *graph, uint64_t *rows, int index)
{
    return rows + (size_t)index * (size_t)graph->words;
}

CRI_INLINE uint64_t *cri_graph_row(const cri_graph *graph, int vertex)
{
    return cri_row_in(graph, graph->rows, vertex);
}

/* Makes room for so many vertices, dropping the graph if it must grow. False without memory. */
bool cri_graph_reserve(cri_graph *graph, int count);

/* Starts afresh with at least one vertex, none matched. The caller then writes every row. */
bool cri_graph_reset(cri_graph *graph, int count);

void cri_graph_free(cri_graph *graph);

/*
 * Makes `mates` a largest matching, and returns the number of vertices left unmatched. If there are
 * any, `search.outer` then has every vertex that some largest matching leaves out.
 */
int cri_graph_match(cri_graph *graph);

/* The cost of an edge, from 0 up. It gets `low` <= `high`, which may be any of their kinds. */
typedef int64_t cri_edge_cost(const void *context, int low, int high);

/* The most that a matching may cost in the next cri_graph_keep_cheapest. */
int64_t cri_graph_cost_limit(const cri_graph *graph);

/*
 * Keeps the cheapest matchings, of which none costs more than `most`. The family must not be empty,
 * but `mates` need not be perfect yet. Vertices with the same number in `kinds`, from 0 to 2^47,
 * have the same costs; time goes by the square of the number of kinds.
 */
void cri_graph_keep_cheapest(cri_graph *graph, cri_edge_cost *cost, const void *context,
                             int64_t most);

/*
 * Gives an open vertex the lowest of `wanted` that any matching of the family gives it, or returns
 * false. The family stays the same until cri_graph_settle or cri_graph_restrict.
 */
bool cri_graph_rematch(cri_graph *graph, int vertex, const uint64_t *wanted);

/* Keeps the matchings in which a vertex has its present mate. */
void cri_graph_settle(cri_graph *graph, int vertex);

/* Keeps the matchings in which a vertex has one of `wanted`, as it has now. */
void cri_graph_restrict(cri_graph *graph, int vertex, const uint64_t *wanted);

#endif
