/*
 * Edmonds' search for alternating paths, a row of neighbours at a time, with Gabow's edge labels.
 *
 * Odd sets are shrunk first, from the inside out. A search from a set's base, within the set, finds
 * the vertices by which it can be entered, and leaves the labels that rematch its inside.
 */
#include "search.h"

static void start_search(cri_graph *graph)
{
    cri_alternating_search *search = &graph->search;

    for (int vertex = 0; vertex < graph->count; vertex++) {
        search->units[vertex] = vertex;
        search->is_shrunk[vertex] = false;
        search->visits[vertex] = 0;
    }
    search->visit = 0;
    cri_bits_copy(search->usable, graph->open, graph->words);
    cri_bits_clear(search->targets, graph->words);
}

CRI_INLINE void add_unit(const cri_graph *graph, uint64_t *set, int base)
{
    if (graph->search.is_shrunk[base])
        cri_bits_unite(set, cri_row_in(graph, graph->search.members, base), graph->words);
    else
        cri_bits_add(set, base);
}

CRI_INLINE void remove_unit(const cri_graph *graph, uint64_t *set, int base)
{
    if (graph->search.is_shrunk[base])
        cri_bits_subtract(set, cri_row_in(graph, graph->search.members, base), graph->words);
    else
        cri_bits_remove(set, base);
}

CRI_INLINE void make_outer(cri_graph *graph, int base, cri_edge label)
{
    cri_alternating_search *search = &graph->search;

    search->labels[base] = label;
    add_unit(graph, search->outer, base);
    if (!search->is_shrunk[base]) {
        search->queue[search->queued++] = base;
        return;
    }
    CRI_EACH_BIT (member, cri_row_in(graph, search->members, base), graph->words)
        search->queue[search->queued++] = member;
}

/* The next outer unit towards the root, or CRI_NONE. */
static int unit_above(const cri_alternating_search *search, int base)
{
    const int from = search->labels[base].from;

    return from == CRI_NONE ? CRI_NONE : cri_unit_of(search, from);
}

static int common_ancestor(cri_alternating_search *search, int one, int other)
{
    search->visit++;
    for (;;) {
        if (one != CRI_NONE) {
            if (search->visits[one] == search->visit)
                return one;
            search->visits[one] = search->visit;
            one = unit_above(search, one);
        }

        const int turn = other;

        other = one;
        one = turn;
    }
}

/* Shrinks the odd cycle that an edge between two outer units closes. */
static void shrink_blossom(cri_graph *graph, cri_edge edge)
{
    cri_alternating_search *search = &graph->search;
    const int ends[] = { cri_unit_of(search, edge.from), cri_unit_of(search, edge.to) };
    const int base = common_ancestor(search, ends[0], ends[1]);
    uint64_t *members = cri_row_in(graph, search->members, base);

    if (!search->is_shrunk[base]) {
        cri_bits_clear(members, graph->words);
        cri_bits_add(members, base);
        search->is_shrunk[base] = true;
    }
    for (int side = 0; side < 2; side++) {
        for (int unit = ends[side]; unit != base; unit = unit_above(search, unit)) {
            const int inner = graph->mates[unit];

            make_outer(graph, inner, edge);
            add_unit(graph, members, unit);
            add_unit(graph, members, inner);
            search->units[unit] = base;
            search->units[inner] = base;
        }
    }
}

/* Matches an outer vertex along an edge, and flips its path to the root. */
static void flip_path(cri_graph *graph, cri_edge edge)
{
    cri_edge *pending = graph->search.pending;
    int *mates = graph->mates;
    int count = 0;

    pending[count++] = edge;
    while (count > 0) {
        const cri_edge next = pending[--count];
        const int former = mates[next.from];

        mates[next.from] = next.to;
        if (former == CRI_NONE || mates[former] != next.from)
            continue;

        const cri_edge label = graph->search.labels[next.from];

        pending[count++] = (cri_edge){ label.to, label.from };
        pending[count++] = label;
    }
}

typedef struct {
    int goal;     /* a vertex that ends the search by becoming outer, or CRI_NONE */
    bool augment; /* whether an edge to `targets` ends it */
    int checked;  /* how much of the queue has been tried for either */
} search_aim;

CRI_INLINE bool reach_aim(cri_graph *graph, search_aim *aim)
{
    cri_alternating_search *search = &graph->search;

    if (!aim->augment)
        return aim->goal != CRI_NONE && cri_bits_has(search->outer, aim->goal);
    while (aim->checked < search->queued) {
        const int vertex = search->queue[aim->checked++];
        const int target =
            cri_bits_first_common(cri_graph_row(graph, vertex), search->targets, graph->words);

        if (target != CRI_NONE) {
            remove_unit(graph, search->targets, cri_unit_of(search, target));
            flip_path(graph, (cri_edge){ vertex, target });
            flip_path(graph, (cri_edge){ target, vertex });
            return true;
        }
    }
    return false;
}

/* Follows the edges of an outer vertex. Returns whether that reached the aim. */
static bool scan_vertex(cri_graph *graph, int vertex, search_aim *aim)
{
    cri_alternating_search *search = &graph->search;
    const uint64_t *row = cri_graph_row(graph, vertex);

    for (int word = 0; word < graph->words; word++) {
        while (row[word] & search->unreached[word]) {
            const int entry = word * 64 + cri_lowest_bit(row[word] & search->unreached[word]);
            const int inner = cri_unit_of(search, entry);
            const int outer = graph->mates[inner];

            remove_unit(graph, search->unreached, inner);
            remove_unit(graph, search->unreached, outer);
            make_outer(graph, outer, (cri_edge){ vertex, entry });
            if (reach_aim(graph, aim))
                return true;
        }
    }

    int base = cri_unit_of(search, vertex);

    for (int word = 0; word < graph->words; word++) {
        uint64_t others = row[word] & search->outer[word];

        while (others) {
            if (search->is_shrunk[base])
                others &= ~cri_row_in(graph, search->members, base)[word];
            if (!others)
                break;
            shrink_blossom(graph, (cri_edge){ vertex, word * 64 + cri_lowest_bit(others) });
            if (reach_aim(graph, aim))
                return true;
            base = cri_unit_of(search, vertex);
        }
    }
    return false;
}

/* Grows a tree over `unreached`, until it reaches the aim or can grow no more. */
static bool grow_tree(cri_graph *graph, int root, search_aim aim)
{
    cri_alternating_search *search = &graph->search;

    search->queued = 0;
    remove_unit(graph, search->unreached, root);
    make_outer(graph, root, (cri_edge){ CRI_NONE, CRI_NONE });
    if (reach_aim(graph, &aim))
        return true;
    for (int scanned = 0; scanned < search->queued; scanned++) {
        if (scan_vertex(graph, search->queue[scanned], &aim))
            return true;
    }
    return false;
}

/* The one member of an odd set that is not matched inside it. */
static int base_of(const cri_graph *graph, const uint64_t *set)
{
    int member = cri_bits_next(set, 0, graph->words);

    while (graph->mates[member] != CRI_NONE && cri_bits_has(set, graph->mates[member]))
        member = cri_bits_next(set, member + 1, graph->words);
    return member;
}

/* Makes one unit of an odd set, after those inside it. */
static void shrink_set(cri_graph *graph, const uint64_t *set)
{
    cri_alternating_search *search = &graph->search;
    const int words = graph->words;
    const int base = base_of(graph, set);

    cri_bits_copy(search->unreached, set, words);
    cri_bits_intersect(search->unreached, search->usable, words);
    cri_bits_subtract(search->usable, set, words);
    if (!cri_bits_has(graph->open, base))
        return;
    cri_bits_clear(search->outer, words);
    grow_tree(graph, base, (search_aim){ .goal = CRI_NONE });
    for (int index = 0; index < search->queued; index++)
        search->units[search->queue[index]] = base;
    search->is_shrunk[base] = true;
    cri_bits_copy(cri_row_in(graph, search->members, base), search->outer, words);
    cri_bits_unite(search->usable, search->outer, words);
}

/* Leaves the unmatched vertices in `spare`, and returns their number. */
static int match_greedily(cri_graph *graph)
{
    uint64_t *unmatched = graph->spare;
    int count = 0;

    cri_bits_clear(unmatched, graph->words);
    for (int vertex = 0; vertex < graph->count; vertex++) {
        if (graph->mates[vertex] == CRI_NONE)
            cri_bits_add(unmatched, vertex);
    }
    CRI_EACH_BIT (vertex, unmatched, graph->words) {
        const int mate =
            cri_bits_first_common(cri_graph_row(graph, vertex), unmatched, graph->words);

        if (mate == CRI_NONE) {
            count++;
            continue;
        }
        graph->mates[vertex] = mate;
        graph->mates[mate] = vertex;
        cri_bits_remove(unmatched, vertex);
        cri_bits_remove(unmatched, mate);
    }
    return count;
}

/* Grows a tree from each vertex in `spare`. Returns the number of trees that augmented. */
static int augment_once_over(cri_graph *graph)
{
    cri_alternating_search *search = &graph->search;
    const int words = graph->words;
    int augmented = 0;

    start_search(graph);
    for (int set = 0; set < graph->sets.count; set++)
        shrink_set(graph, cri_row_in(graph, graph->sets.members, set));
    CRI_EACH_BIT (root, graph->spare, words)
        add_unit(graph, search->targets, root);
    cri_bits_copy(search->unreached, search->usable, words);
    cri_bits_subtract(search->unreached, search->targets, words);
    cri_bits_clear(search->outer, words);
    CRI_EACH_BIT (root, graph->spare, words) {
        if (graph->mates[root] != CRI_NONE)
            continue;
        remove_unit(graph, search->targets, root);
        if (!grow_tree(graph, root, (search_aim){ .goal = CRI_NONE, .augment = true }))
            continue;
        /* The labels of this tree no longer hold, so its vertices rest until the next pass. */
        for (int index = 0; index < search->queued; index++)
            cri_bits_remove(search->outer, search->queue[index]);
        augmented++;
    }
    return augmented;
}

int cri_graph_match(cri_graph *graph)
{
    for (;;) {
        const int unmatched = match_greedily(graph);

        if (unmatched == 0)
            return 0;

        const int augmented = augment_once_over(graph);

        if (augmented == 0 || 2 * augmented == unmatched)
            return unmatched - 2 * augmented;
    }
}

static int64_t sets_crossed(const cri_graph *graph, int one, int other)
{
    return cri_sum_crossed(graph->sets.innermost, graph->sets.parents, NULL, one, other);
}

/* Matches two vertices if their mates can take each other, as they mostly can. */
static bool swap_mates(cri_graph *graph, int one, int other)
{
    int *mates = graph->mates;
    const int of_one = mates[one];
    const int of_other = mates[other];

    if (!cri_bits_has(cri_graph_row(graph, of_one), of_other))
        return false;
    if (graph->sets.count > 0 &&
        sets_crossed(graph, one, other) + sets_crossed(graph, of_one, of_other) !=
            sets_crossed(graph, one, of_one) + sets_crossed(graph, other, of_other))
        return false;
    mates[one] = other;
    mates[other] = one;
    mates[of_one] = of_other;
    mates[of_other] = of_one;
    return true;
}

/* Shrinks every odd set as seen from a vertex: of one that holds it, the complement, also odd. */
static void shrink_sets_around(cri_graph *graph, int vertex)
{
    for (int set = 0; set < graph->sets.count; set++) {
        const uint64_t *members = cri_row_in(graph, graph->sets.members, set);

        if (!cri_bits_has(members, vertex))
            shrink_set(graph, members);
    }
    for (int set = graph->sets.count - 1; set >= 0; set--) {
        const uint64_t *members = cri_row_in(graph, graph->sets.members, set);

        if (!cri_bits_has(members, vertex))
            continue;
        cri_bits_range(graph->spare, 0, graph->count, graph->words);
        cri_bits_subtract(graph->spare, members, graph->words);
        shrink_set(graph, graph->spare);
    }
}

/*
 * In a tree that is fully grown, the outer units need all the inner ones. No matching uses an inner
 * vertex's other edges, and dropping them spares later calls the same search.
 */
static void drop_unusable_edges(cri_graph *graph)
{
    const cri_alternating_search *search = &graph->search;
    const int words = graph->words;
    uint64_t *inner = graph->spare;

    cri_bits_copy(inner, search->usable, words);
    cri_bits_subtract(inner, search->unreached, words);
    cri_bits_subtract(inner, search->outer, words);
    CRI_EACH_BIT (vertex, inner, words) {
        if (search->is_shrunk[cri_unit_of(search, vertex)])
            cri_bits_remove(inner, vertex);
        else
            cri_bits_intersect(cri_graph_row(graph, vertex), search->outer, words);
    }
    CRI_EACH_BIT (vertex, graph->open, words) {
        if (!cri_bits_has(search->outer, vertex))
            cri_bits_subtract(cri_graph_row(graph, vertex), inner, words);
    }
}

static int first_wanted(const cri_graph *graph, int vertex, const uint64_t *wanted,
                        const uint64_t *among)
{
    const uint64_t *row = cri_graph_row(graph, vertex);

    for (int word = 0; word < graph->words; word++) {
        const uint64_t common = row[word] & wanted[word] & among[word];

        if (common)
            return word * 64 + cri_lowest_bit(common);
    }
    return CRI_NONE;
}

bool cri_graph_rematch(cri_graph *graph, int vertex, const uint64_t *wanted)
{
    cri_alternating_search *search = &graph->search;
    int mate = first_wanted(graph, vertex, wanted, graph->open);

    if (mate == CRI_NONE)
        return false;
    if (mate == graph->mates[vertex] || swap_mates(graph, vertex, mate))
        return true;

    /* Without the vertex, its mate is unmatched, and whatever is outer can be left so instead. */
    start_search(graph);
    shrink_sets_around(graph, vertex);
    cri_bits_copy(search->unreached, search->usable, graph->words);
    cri_bits_remove(search->unreached, vertex);
    cri_bits_clear(search->outer, graph->words);
    if (!grow_tree(graph, graph->mates[vertex], (search_aim){ .goal = mate })) {
        drop_unusable_edges(graph);
        mate = first_wanted(graph, vertex, wanted, search->outer);
    }
    if (mate != CRI_NONE && mate != graph->mates[vertex]) {
        graph->mates[vertex] = mate;
        flip_path(graph, (cri_edge){ mate, vertex });
    }
    return mate != CRI_NONE;
}
