/*
 * Of candidates equal on all criteria, the one generated first (C.04.3 3.8.1), found without
 * generating any. Call the higher ranked of a pair its head: a candidate first appears when S1 is
 * its set of heads. So the order of exchanges is an order of sets of heads, and that of
 * transpositions an order of their opponents.
 */
#include "dutch.h"

/* The residents who have no moved-down opponent. Their places are counted from 0. */
typedef struct {
    cri_graph *graph;
    int bracket_end;
    int pair_count;
    int count;
    int *vertices; /* by place */
    int *places;   /* by vertex of the bracket; CRI_NONE if not in the remainder */
} bracket_remainder;

/* Keeps the candidates in which a vertex has one of `wanted`, unless there are none. */
static bool prefer_among(cri_graph *graph, int vertex, const uint64_t *wanted)
{
    if (!cri_bits_has(wanted, graph->mates[vertex]) && !cri_graph_rematch(graph, vertex, wanted))
        return false;
    cri_graph_restrict(graph, vertex, wanted);
    return true;
}

/* First which of the moved-down players are paired (4.4), and then with whom (3.7). */
static void pair_movers(cri_graph *graph, const cri_bracket_graph *shape)
{
    uint64_t *residents = graph->scratch[0];
    int paired = 0;

    cri_bits_range(residents, shape->movers_end, shape->bracket_end, graph->words);
    for (int mover = 0; mover < shape->movers_end; mover++)
        paired += graph->mates[mover] < shape->bracket_end;
    if (paired < shape->movers_end) {
        for (int mover = 0; paired > 0; mover++)
            paired -= prefer_among(graph, mover, residents);
    }
    for (int mover = 0; mover < shape->movers_end; mover++) {
        if (graph->mates[mover] >= shape->bracket_end)
            continue;
        cri_graph_rematch(graph, mover, residents);
        cri_graph_settle(graph, mover);
    }
}

static int place_of(const bracket_remainder *rest, int vertex)
{
    return vertex < rest->bracket_end ? rest->places[vertex] : CRI_NONE;
}

static bool is_head(const bracket_remainder *rest, int place)
{
    return place_of(rest, rest->graph->mates[rest->vertices[place]]) > place;
}

static int count_exchanged(const bracket_remainder *rest)
{
    int count = 0;

    for (int place = rest->pair_count; place < rest->count; place++)
        count += is_head(rest, place);
    return count;
}

/* A pair within S2 needs one of them exchanged into S1. */
static int64_t cost_in_exchanges(const void *context, int low, int high)
{
    const bracket_remainder *rest = context;

    return place_of(rest, low) >= rest->pair_count && place_of(rest, high) >= rest->pair_count;
}

/* How far from the border of S1 and S2 the player is whom an edge has exchanged. */
static int64_t cost_in_distance(const void *context, int low, int high)
{
    const bracket_remainder *rest = context;
    const int first = place_of(rest, low);
    const int second = place_of(rest, high);

    if (first == CRI_NONE)
        return 0;
    if (first >= rest->pair_count)
        return second == CRI_NONE ? 0 : first - rest->pair_count;
    if (second >= rest->pair_count)
        return 0;
    return rest->pair_count - 1 - (second == CRI_NONE ? first : second);
}

/* Makes the set of the vertices at some places. */
static void collect_places(const bracket_remainder *rest, uint64_t *set, int first, int end)
{
    cri_bits_clear(set, rest->graph->words);
    for (int place = first; place < end; place++)
        cri_bits_add(set, rest->vertices[place]);
}

/* The first rule of 4.3. Returns the number of players whom S1 exchanges. */
static int exchange_fewest(const bracket_remainder *rest)
{
    cri_graph *graph = rest->graph;

    if (count_exchanged(rest) > 0) {
        for (int vertex = 0; vertex < graph->count; vertex++) {
            const int place = place_of(rest, vertex);

            graph->kinds[vertex] = place == CRI_NONE ? 0 : 1 + (place >= rest->pair_count);
        }
        cri_graph_keep_cheapest(graph, cost_in_exchanges, rest, rest->pair_count);
        return count_exchanged(rest);
    }
    collect_places(rest, graph->scratch[0], rest->pair_count, rest->count);
    for (int place = rest->pair_count; place < rest->count; place++)
        cri_bits_subtract(cri_graph_row(graph, rest->vertices[place]), graph->scratch[0],
                          graph->words);
    return 0;
}

/* The second rule: the least difference between the sums of those who enter and leave S1. */
static void exchange_nearest(const bracket_remainder *rest, int exchanged)
{
    cri_graph *graph = rest->graph;

    for (int vertex = 0; vertex < graph->count; vertex++) {
        const int outside = vertex < rest->bracket_end ? 0 : 1;

        graph->kinds[vertex] = place_of(rest, vertex) == CRI_NONE ? outside : 2 + vertex;
    }
    cri_graph_keep_cheapest(graph, cost_in_distance, rest, (int64_t)exchanged * rest->count);
}

/* The last two: the lowest ranked leave S1, and then the highest ranked enter it. */
static void choose_exchanged(const bracket_remainder *rest, int exchanged)
{
    cri_graph *graph = rest->graph;
    uint64_t *wanted = graph->scratch[0];
    uint64_t *later = graph->scratch[1];

    for (int place = rest->pair_count - 1, left = exchanged; left > 0; place--) {
        cri_bits_range(wanted, 0, graph->count, graph->words);
        cri_bits_range(later, rest->vertices[place], rest->bracket_end, graph->words);
        cri_bits_subtract(wanted, later, graph->words);
        left -= prefer_among(graph, rest->vertices[place], wanted);
    }
    for (int place = rest->pair_count, left = exchanged; left > 0; place++) {
        cri_bits_range(later, rest->vertices[place], rest->bracket_end, graph->words);
        left -= prefer_among(graph, rest->vertices[place], later);
    }
}

/* 4.2: each head in turn takes the highest ranked opponent that it can have. */
static void transpose(const bracket_remainder *rest)
{
    cri_graph *graph = rest->graph;
    uint64_t *heads = graph->scratch[0];
    uint64_t *others = graph->scratch[1];

    cri_bits_clear(heads, graph->words);
    cri_bits_clear(others, graph->words);
    for (int place = 0; place < rest->count; place++)
        cri_bits_add(is_head(rest, place) ? heads : others, rest->vertices[place]);
    CRI_EACH_BIT (head, heads, graph->words) {
        cri_graph_rematch(graph, head, others);
        cri_graph_settle(graph, head);
    }
}

void cri_take_first_candidate(cri_dutch *dutch, const cri_bracket_graph *shape)
{
    cri_graph *graph = &dutch->graph;
    bracket_remainder rest = {
        .graph = graph,
        .bracket_end = shape->bracket_end,
        .vertices = dutch->listed,
        .places = dutch->trial,
    };

    pair_movers(graph, shape);
    for (int vertex = 0; vertex < shape->bracket_end; vertex++) {
        const int mate = graph->mates[vertex];

        rest.places[vertex] = CRI_NONE;
        if (vertex < shape->movers_end || mate < shape->movers_end)
            continue;
        rest.places[vertex] = rest.count;
        rest.vertices[rest.count++] = vertex;
        rest.pair_count += mate < vertex;
    }
    if (rest.pair_count == 0 || rest.count == 2)
        return;

    const int exchanged = exchange_fewest(&rest);

    if (exchanged > 0) {
        exchange_nearest(&rest, exchanged);
        choose_exchanged(&rest, exchanged);
    }
    transpose(&rest);
}
