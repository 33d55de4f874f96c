/* A graph's memory. It is one block, of which a typical run touches little but the rows. */
#include "graph.h"

#include <stdlib.h>

#include "block.h"

static void lay_out_search(cri_alternating_search *search, cri_block *block, size_t count,
                           size_t words)
{
    search->units = CRI_BLOCK_TAKE(block, int, count);
    search->is_shrunk = CRI_BLOCK_TAKE(block, bool, count);
    search->labels = CRI_BLOCK_TAKE(block, cri_edge, count);
    search->queue = CRI_BLOCK_TAKE(block, int, count);
    search->visits = CRI_BLOCK_TAKE(block, int, count);
    search->pending = CRI_BLOCK_TAKE(block, cri_edge, count + 2);
    search->usable = CRI_BLOCK_TAKE(block, uint64_t, words);
    search->unreached = CRI_BLOCK_TAKE(block, uint64_t, words);
    search->outer = CRI_BLOCK_TAKE(block, uint64_t, words);
    search->targets = CRI_BLOCK_TAKE(block, uint64_t, words);
    search->members = CRI_BLOCK_TAKE(block, uint64_t, count * words);
}

static void lay_out_classes(cri_vertex_classes *classes, cri_block *block, size_t count,
                            size_t words)
{
    classes->of = CRI_BLOCK_TAKE(block, int, count);
    classes->examples = CRI_BLOCK_TAKE(block, int, count);
    classes->slots = CRI_BLOCK_TAKE(block, int, 4 * count);
    classes->slacks = CRI_BLOCK_TAKE(block, int64_t, count);
    classes->duals = CRI_BLOCK_TAKE(block, int64_t, count);
    classes->earlier_parents = CRI_BLOCK_TAKE(block, int, count / 2);
    classes->earlier_innermost = CRI_BLOCK_TAKE(block, int, count);
    classes->allowed = CRI_BLOCK_TAKE(block, uint64_t, count * words);
    classes->members = CRI_BLOCK_TAKE(block, uint64_t, count * words);
    classes->neighbours = CRI_BLOCK_TAKE(block, uint64_t, count * words);
    classes->nearest = CRI_BLOCK_TAKE(block, uint64_t, count * words);
}

static void lay_out_graph(cri_graph *graph, cri_block *block, size_t count)
{
    const size_t words = count / 64;

    graph->mates = CRI_BLOCK_TAKE(block, int, count);
    graph->kinds = CRI_BLOCK_TAKE(block, int64_t, count);
    graph->open = CRI_BLOCK_TAKE(block, uint64_t, words);
    graph->spare = CRI_BLOCK_TAKE(block, uint64_t, words);
    for (size_t row = 0; row < sizeof graph->scratch / sizeof *graph->scratch; row++)
        graph->scratch[row] = CRI_BLOCK_TAKE(block, uint64_t, words);
    graph->rows = CRI_BLOCK_TAKE(block, uint64_t, count * words);
    graph->sets.duals = CRI_BLOCK_TAKE(block, int64_t, count / 2);
    graph->sets.parents = CRI_BLOCK_TAKE(block, int, count / 2);
    graph->sets.innermost = CRI_BLOCK_TAKE(block, int, count);
    graph->sets.members = CRI_BLOCK_TAKE(block, uint64_t, count / 2 * words);
    lay_out_search(&graph->search, block, count, words);
    lay_out_classes(&graph->classes, block, count, words);
}

bool cri_graph_reserve(cri_graph *graph, int count)
{
    if (count <= graph->capacity)
        return true;

    const int capacity = (count + 63) / 64 * 64;
    cri_block block = { 0 };

    cri_graph_free(graph);
    lay_out_graph(graph, &block, (size_t)capacity);
    if (!cri_block_allocate(&block))
        return false;
    lay_out_graph(graph, &block, (size_t)capacity);
    graph->memory = block.memory;
    graph->capacity = capacity;
    return true;
}

bool cri_graph_reset(cri_graph *graph, int count)
{
    if (!cri_graph_reserve(graph, count))
        return false;
    graph->count = count;
    graph->words = (count + 63) / 64;
    graph->sets.count = 0;
    cri_bits_range(graph->open, 0, count, graph->words);
    for (int vertex = 0; vertex < count; vertex++) {
        graph->mates[vertex] = CRI_NONE;
        graph->sets.innermost[vertex] = CRI_NONE;
    }
    return true;
}

void cri_graph_free(cri_graph *graph)
{
    free(graph->memory);
    graph->memory = NULL;
    graph->capacity = 0;
}

void cri_graph_settle(cri_graph *graph, int vertex)
{
    cri_bits_remove(graph->open, vertex);
    cri_bits_remove(graph->open, graph->mates[vertex]);
}

void cri_graph_restrict(cri_graph *graph, int vertex, const uint64_t *wanted)
{
    uint64_t *row = cri_graph_row(graph, vertex);

    cri_bits_copy(graph->spare, row, graph->words);
    cri_bits_subtract(graph->spare, wanted, graph->words);
    CRI_EACH_BIT (other, graph->spare, graph->words)
        cri_bits_remove(cri_graph_row(graph, other), vertex);
    cri_bits_intersect(row, wanted, graph->words);
}
