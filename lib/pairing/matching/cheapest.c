/*
 * The cheapest perfect matchings, by the primal-dual method: match as many vertices as the tight
 * edges allow, move the duals until more edges are tight, and repeat. At the end, the tight edges
 * and the odd sets with a dual describe all the cheapest matchings.
 *
 * The slack of an edge is its cost, less the duals of its ends and of the odd sets that it leaves.
 * It is the same for all edges between two classes, and is worked out once for them.
 */
#include <string.h>

#include "search.h"

/* Costs are multiplied by this, which keeps every dual whole. */
enum { COST_SCALE = 4 };

#define NO_SLACK INT64_MAX

typedef struct {
    cri_graph *graph;
    cri_edge_cost *cost;
    const void *context;
    /* For each edge that leaves an earlier odd set. It outweighs all costs, so only one does. */
    int64_t crossing_cost;
} cost_problem;

int64_t cri_graph_cost_limit(const cri_graph *graph)
{
    /* The duals add up to no more than the cheapest matching, crossings included. */
    return INT64_MAX / 16 / COST_SCALE / (graph->sets.count + 1);
}

CRI_INLINE int64_t slack_between(const cost_problem *problem, int one, int other)
{
    const cri_odd_sets *sets = &problem->graph->sets;
    const cri_vertex_classes *classes = &problem->graph->classes;
    const int low = one < other ? one : other;
    const int high = one < other ? other : one;
    const int64_t crossings =
        cri_sum_crossed(classes->earlier_innermost, classes->earlier_parents, NULL, low, high);
    const int64_t cost =
        problem->cost(problem->context, low, high) + crossings * problem->crossing_cost;

    return cost * COST_SCALE - classes->duals[low] - classes->duals[high] -
           cri_sum_crossed(sets->innermost, sets->parents, sets->duals, low, high);
}

/* Makes a class of the vertices with each number in `kinds`. */
static void classify(cri_graph *graph)
{
    cri_vertex_classes *classes = &graph->classes;
    const int words = graph->words;
    const int slot_bits = cri_highest_bit((uint64_t)graph->count) + 2;
    const size_t slot_count = (size_t)1 << slot_bits;

    memset(classes->slots, 0xFF, slot_count * sizeof *classes->slots);
    classes->count = 0;
    for (int vertex = 0; vertex < graph->count; vertex++) {
        const int64_t kind = graph->kinds[vertex];
        size_t slot = (size_t)((uint64_t)kind * 0x9E3779B97F4A7C15U >> (64 - slot_bits));

        while (classes->slots[slot] != CRI_NONE &&
               graph->kinds[classes->examples[classes->slots[slot]]] != kind)
            slot = (slot + 1) & (slot_count - 1);
        if (classes->slots[slot] == CRI_NONE) {
            const int added = classes->count++;

            classes->slots[slot] = added;
            classes->examples[added] = vertex;
            cri_bits_clear(cri_row_in(graph, classes->members, added), words);
            cri_bits_clear(cri_row_in(graph, classes->neighbours, added), words);
            cri_bits_clear(cri_row_in(graph, classes->nearest, added), words);
        }

        const int class = classes->slots[slot];

        classes->of[vertex] = class;
        cri_bits_add(cri_row_in(graph, classes->members, class), vertex);
        cri_bits_unite(cri_row_in(graph, classes->neighbours, class),
                       cri_row_in(graph, classes->allowed, vertex), words);
    }
}

CRI_INLINE bool are_joined(const cri_graph *graph, int one, int other)
{
    const cri_vertex_classes *classes = &graph->classes;
    const uint64_t *neighbours = cri_row_in(graph, classes->neighbours, one);

    return cri_bits_has(neighbours, classes->examples[other]) ||
           cri_bits_first_common(neighbours, cri_row_in(graph, classes->members, other),
                                 graph->words) != CRI_NONE;
}

CRI_INLINE void add_nearest(const cri_graph *graph, int class, int other)
{
    cri_bits_unite(cri_row_in(graph, graph->classes.nearest, class),
                   cri_row_in(graph, graph->classes.members, other), graph->words);
}

/* Moves the edges and odd sets aside. A settled vertex keeps the one edge to its mate. */
static void set_family_aside(cri_graph *graph)
{
    cri_vertex_classes *classes = &graph->classes;
    uint64_t *tight = classes->allowed;

    classes->allowed = graph->rows;
    graph->rows = tight;
    for (int set = 0; set < graph->sets.count; set++)
        classes->earlier_parents[set] = graph->sets.parents[set];
    for (int vertex = 0; vertex < graph->count; vertex++) {
        uint64_t *row = cri_row_in(graph, classes->allowed, vertex);
        const int innermost = graph->sets.innermost[vertex];

        if (cri_bits_has(graph->open, vertex)) {
            cri_bits_intersect(row, graph->open, graph->words);
        } else {
            cri_bits_clear(row, graph->words);
            cri_bits_add(row, graph->mates[vertex]);
        }
        classes->earlier_innermost[vertex] = innermost;
        classes->duals[vertex] = 0;
        graph->sets.innermost[vertex] = CRI_NONE;
        graph->kinds[vertex] = graph->kinds[vertex] * graph->count + innermost + 1;
    }
    graph->sets.count = 0;
    cri_bits_range(graph->open, 0, graph->count, graph->words);
}

/* Raises the dual of a class until it has a tight edge, and records all that it then has. */
static void raise_class(const cost_problem *problem, int class)
{
    const cri_graph *graph = problem->graph;
    const cri_vertex_classes *classes = &graph->classes;
    const int example = classes->examples[class];
    int64_t least = NO_SLACK;

    for (int other = 0; other < classes->count; other++) {
        int64_t slack = NO_SLACK;

        if (are_joined(graph, class, other))
            slack = slack_between(problem, example, classes->examples[other]) >> (other == class);
        classes->slacks[other] = slack;
        least = slack < least ? slack : least;
    }
    classes->duals[example] = least;
    for (int other = 0; other < classes->count; other++) {
        if (classes->slacks[other] == least) {
            add_nearest(graph, class, other);
            add_nearest(graph, other, class);
        }
    }
}

/* Gives the first duals and tight edges, and keeps what is tight of the matching. */
static void start_duals(const cost_problem *problem)
{
    cri_graph *graph = problem->graph;
    const cri_vertex_classes *classes = &graph->classes;

    classify(graph);
    for (int class = classes->count - 1; class >= 0; class --)
        raise_class(problem, class);
    for (int vertex = 0; vertex < graph->count; vertex++) {
        const int class = classes->of[vertex];
        uint64_t *row = cri_graph_row(graph, vertex);

        classes->duals[vertex] = classes->duals[classes->examples[class]];
        cri_bits_copy(row, cri_row_in(graph, classes->allowed, vertex), graph->words);
        cri_bits_intersect(row, cri_row_in(graph, classes->nearest, class), graph->words);
        if (graph->mates[vertex] != CRI_NONE && !cri_bits_has(row, graph->mates[vertex]))
            graph->mates[vertex] = CRI_NONE;
    }
}

/* How a vertex's dual moves: 1 if it is outer, -1 if it is inner, else 0. */
CRI_INLINE int direction_of(const cri_graph *graph, int vertex)
{
    if (cri_bits_has(graph->search.outer, vertex))
        return 1;
    return cri_bits_has(graph->search.unreached, vertex) ? 0 : -1;
}

/* Splits the classes whose vertices are about to get different duals or odd sets. */
static void split_classes(cri_graph *graph)
{
    for (int vertex = 0; vertex < graph->count; vertex++) {
        const int base = cri_unit_of(&graph->search, vertex);
        const int part = graph->search.is_shrunk[base] ? 3 + base : 1 + direction_of(graph, vertex);

        graph->kinds[vertex] = (int64_t)graph->classes.of[vertex] * (graph->count + 3) + part;
    }
    classify(graph);
}

CRI_INLINE void note_slack(const cri_graph *graph, int class, int other, int64_t slack)
{
    if (slack < graph->classes.slacks[class]) {
        graph->classes.slacks[class] = slack;
        cri_bits_clear(cri_row_in(graph, graph->classes.nearest, class), graph->words);
    }
    add_nearest(graph, class, other);
}

/* The step at which a new edge from an outer class gets tight, if that is no later than `step`. */
static int64_t step_from_class(const cost_problem *problem, int class, int64_t step)
{
    const cri_graph *graph = problem->graph;
    const cri_vertex_classes *classes = &graph->classes;
    const int example = classes->examples[class];
    const int base = cri_unit_of(&graph->search, example);
    const int own_blossom = graph->search.is_shrunk[base] ? base : CRI_NONE;

    for (int other = 0; other < classes->count; other++) {
        const int vertex = classes->examples[other];
        const int direction = direction_of(graph, vertex);

        if (direction < 0)
            continue;
        if (direction > 0 && (other < class || cri_unit_of(&graph->search, vertex) == own_blossom))
            continue;
        if (!are_joined(graph, class, other))
            continue;

        /* Between two outer vertices, slack is taken up from both ends. */
        const int64_t slack = slack_between(problem, example, vertex) >> direction;

        if (slack <= step) {
            step = slack;
            note_slack(graph, class, other, slack);
            note_slack(graph, other, class, slack);
        }
    }
    return step;
}

static int first_member(const cri_graph *graph, int set)
{
    return cri_bits_next(cri_row_in(graph, graph->sets.members, set), 0, graph->words);
}

/* How far the duals can move before an edge gets tight or an odd set's dual runs out. */
static int64_t find_step(const cost_problem *problem)
{
    const cri_graph *graph = problem->graph;
    const cri_odd_sets *sets = &graph->sets;
    int64_t step = NO_SLACK;

    for (int set = 0; set < sets->count; set++) {
        if (sets->parents[set] == CRI_NONE && sets->duals[set] < step &&
            direction_of(graph, first_member(graph, set)) < 0)
            step = sets->duals[set];
    }
    for (int class = 0; class < graph->classes.count; class ++)
        graph->classes.slacks[class] = NO_SLACK;
    for (int class = 0; class < graph->classes.count; class ++) {
        if (direction_of(graph, graph->classes.examples[class]) > 0)
            step = step_from_class(problem, class, step);
    }
    return step;
}

/* Moves the duals of the vertices in no odd set, and brings the tight edges up to date. */
static void move_vertex_duals(cri_graph *graph, int64_t step)
{
    const cri_alternating_search *search = &graph->search;
    const cri_vertex_classes *classes = &graph->classes;

    for (int vertex = 0; vertex < graph->count; vertex++) {
        const int base = cri_unit_of(search, vertex);
        const int direction = direction_of(graph, vertex);
        const int class = classes->of[vertex];
        const uint64_t *unit = cri_row_in(graph, search->members, base);
        const uint64_t *allowed = cri_row_in(graph, classes->allowed, vertex);
        const uint64_t *nearest = cri_row_in(graph, classes->nearest, class);
        uint64_t *row = cri_graph_row(graph, vertex);

        if (!search->is_shrunk[base])
            classes->duals[vertex] += direction * step;
        for (int word = 0; word < graph->words; word++) {
            if (direction == 0)
                row[word] &= search->outer[word] | search->unreached[word];
            else if (direction < 0)
                row[word] &= search->outer[word] | (search->is_shrunk[base] ? unit[word] : 0);
            if (classes->slacks[class] == step)
                row[word] |= allowed[word] & nearest[word];
        }
    }
}

static int outermost_set(const cri_odd_sets *sets, int vertex)
{
    int set = sets->innermost[vertex];

    while (set != CRI_NONE && sets->parents[set] != CRI_NONE)
        set = sets->parents[set];
    return set;
}

/* Works out `parents` and `innermost`, from the outside in. */
static void link_sets(cri_graph *graph)
{
    cri_odd_sets *sets = &graph->sets;

    for (int vertex = 0; vertex < graph->count; vertex++)
        sets->innermost[vertex] = CRI_NONE;
    for (int set = sets->count - 1; set >= 0; set--) {
        sets->parents[set] = sets->innermost[first_member(graph, set)];
        CRI_EACH_BIT (member, cri_row_in(graph, sets->members, set), graph->words)
            sets->innermost[member] = set;
    }
}

/* Adds an odd set, with a dual of 0, for each outer blossom that is not one yet. */
static void add_blossoms(cri_graph *graph)
{
    const cri_alternating_search *search = &graph->search;
    cri_odd_sets *sets = &graph->sets;
    const size_t row_size = (size_t)graph->words * sizeof(uint64_t);
    const int before = sets->count;

    CRI_EACH_BIT (base, search->outer, graph->words) {
        if (search->units[base] != base || !search->is_shrunk[base])
            continue;

        const uint64_t *members = cri_row_in(graph, search->members, base);
        const int known = outermost_set(sets, base);

        if (known != CRI_NONE &&
            !memcmp(members, cri_row_in(graph, sets->members, known), row_size))
            continue;
        memcpy(cri_row_in(graph, sets->members, sets->count), members, row_size);
        sets->duals[sets->count++] = 0;
    }
    if (sets->count != before)
        link_sets(graph);
}

/* Moves the duals of the outermost odd sets, and drops those that reach 0. */
static void move_set_duals(cri_graph *graph, int64_t step)
{
    cri_odd_sets *sets = &graph->sets;
    int kept = 0;

    for (int set = 0; set < sets->count; set++) {
        if (sets->parents[set] == CRI_NONE)
            sets->duals[set] += direction_of(graph, first_member(graph, set)) * step;
        if (sets->duals[set] == 0)
            continue;
        sets->duals[kept] = sets->duals[set];
        cri_bits_copy(cri_row_in(graph, sets->members, kept), cri_row_in(graph, sets->members, set),
                      graph->words);
        kept++;
    }
    if (kept != sets->count) {
        sets->count = kept;
        link_sets(graph);
    }
}

void cri_graph_keep_cheapest(cri_graph *graph, cri_edge_cost *cost, const void *context,
                             int64_t most)
{
    const cost_problem problem = { graph, cost, context, most + 1 };

    set_family_aside(graph);
    start_duals(&problem);
    while (cri_graph_match(graph) > 0) {
        split_classes(graph);

        const int64_t step = find_step(&problem);

        move_vertex_duals(graph, step);
        add_blossoms(graph);
        move_set_duals(graph, step);
    }
}
