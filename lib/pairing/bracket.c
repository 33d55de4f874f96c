/*
 * One bracket. Its best candidate is that of the graph of everybody still unpaired, but a smaller
 * graph is tried first: the bracket alone, and then with the next scoregroup. Each allows whatever
 * the larger ones do. So if its answer proves possible, and as good by C8 as any can be, that is
 * the answer.
 */
#include "dutch.h"

static int size_of(const cri_bracket *bracket)
{
    return bracket->mover_count + bracket->end - bracket->first;
}

/* Whether the bye goes to somebody ranked before `end`, which ends a scoregroup. */
static bool is_bye_before(const cri_dutch *dutch, int end)
{
    return dutch->has_bye && dutch->bye_score >= dutch->field->players[end - 1].score;
}

/* Makes the graph of a bracket's players, those down to the rank `end`, and stand-ins. */
static bool build_bracket(cri_dutch *dutch, const cri_bracket *bracket, int end, int stand_ins)
{
    cri_graph *graph = &dutch->graph;
    int count = 0;

    for (; count < bracket->mover_count; count++)
        dutch->ranks[count] = bracket->movers[count];
    for (int rank = bracket->first; rank < end; rank++)
        dutch->ranks[count++] = rank;
    if (!cri_build_graph(dutch, count, is_bye_before(dutch, end), stand_ins))
        return false;
    /* Two moved-down players never meet. */
    cri_bits_range(graph->scratch[0], 0, bracket->mover_count, graph->words);
    for (int mover = 0; mover < bracket->mover_count; mover++)
        cri_bits_subtract(cri_graph_row(graph, mover), graph->scratch[0], graph->words);
    return true;
}

/* The fewest stand-ins that a bracket alone could need, going by its numbers. */
static int fewest_stand_ins(const cri_dutch *dutch, const cri_bracket *bracket)
{
    const int bye = is_bye_before(dutch, bracket->end);
    const int surplus = bracket->mover_count - (bracket->end - bracket->first) - bye;

    return surplus > 0 ? surplus : (size_of(bracket) + bye) % 2;
}

/* Finds the graph's best and first candidate, and records it. Returns the downfloaters' number. */
static int solve_graph(cri_dutch *dutch, const cri_bracket *bracket, int next_end,
                       int floater_count)
{
    const cri_graph *graph = &dutch->graph;
    cri_bracket_graph shape = {
        .movers_end = bracket->mover_count,
        .bracket_end = size_of(bracket),
        .next_end = size_of(bracket) + next_end - bracket->end,
        .floater_count = floater_count,
        .holds_bye = is_bye_before(dutch, bracket->end),
    };
    int count = 0;

    if (floater_count != shape.bracket_end) {
        cri_keep_best_candidates(dutch, &shape);
        cri_take_first_candidate(dutch, &shape);
    }
    for (int vertex = 0; vertex < shape.bracket_end; vertex++) {
        const int rank = dutch->ranks[vertex];
        const bool is_paired = graph->mates[vertex] < shape.bracket_end;

        dutch->opponents[rank] = is_paired ? dutch->ranks[graph->mates[vertex]] : CRI_NONE;
        if (!is_paired)
            dutch->floaters[count++] = rank;
    }
    return count;
}

/* The bracket, with just as many stand-ins as it must have downfloaters. */
static int solve_alone(cri_dutch *dutch, const cri_bracket *bracket)
{
    int stand_ins = fewest_stand_ins(dutch, bracket);

    if (!build_bracket(dutch, bracket, bracket->end, stand_ins))
        return 0;

    const int unmatched = cri_graph_match(&dutch->graph);

    if (unmatched > 0) {
        stand_ins += unmatched;
        if (!build_bracket(dutch, bracket, bracket->end, stand_ins))
            return 0;
        cri_graph_match(&dutch->graph);
    }
    return solve_graph(dutch, bracket, bracket->end,
                       stand_ins + is_bye_before(dutch, bracket->end));
}

/* Whether those of the graph's players who leave it, and all from `end` on, can be paired. */
static bool can_complete_below(cri_dutch *dutch, int players, int end)
{
    int count = 0;

    for (int vertex = 0; vertex < players; vertex++) {
        if (dutch->graph.mates[vertex] >= players)
            dutch->leaving[count++] = dutch->ranks[vertex];
    }
    return cri_can_complete(dutch, dutch->leaving, count, end);
}

/* Whether the next bracket can pair all these downfloaters, and float as few as parity allows. */
static bool is_next_bracket_perfect(cri_dutch *dutch, const cri_bracket *next)
{
    cri_graph *graph = &dutch->graph;
    const int players = size_of(next);
    const int stand_ins = (players + is_bye_before(dutch, next->end)) % 2;

    if (!build_bracket(dutch, next, next->end, stand_ins))
        return false;
    cri_bits_range(graph->scratch[0], next->mover_count, players, graph->words);
    for (int vertex = players; vertex < graph->count; vertex++)
        cri_graph_restrict(graph, vertex, graph->scratch[0]);
    return cri_graph_match(graph) == 0 && can_complete_below(dutch, players, next->end);
}

/* Enough stand-ins for the next bracket to float whomever it must, given this one's downfloaters.
 */
static int stand_ins_for_next(cri_dutch *dutch, const cri_bracket *next)
{
    const cri_bracket residents = { .first = next->first, .end = next->end };

    if (!build_bracket(dutch, &residents, next->end, 0))
        return 0;
    return next->mover_count + cri_graph_match(&dutch->graph);
}

/* Returns the number of downfloaters, or CRI_NONE if only the whole graph can tell. */
static int solve_smaller_graphs(cri_dutch *dutch, const cri_bracket *bracket, int next_end)
{
    int count = solve_alone(dutch, bracket);
    const cri_bracket next = { dutch->floaters, count, bracket->end, next_end };

    if (dutch->is_out_of_memory || bracket->end == dutch->field->count)
        return count;
    /* C8 cannot choose if nobody floats, or everybody, or only the player who gets the bye. */
    if (count == 0 || count == size_of(bracket) ||
        (count == 1 && is_bye_before(dutch, bracket->end))) {
        if (count == size_of(bracket) ||
            cri_can_complete(dutch, dutch->floaters, count, bracket->end))
            return count;
        return CRI_NONE;
    }
    if (is_next_bracket_perfect(dutch, &next))
        return count;
    if (next_end == dutch->field->count)
        return CRI_NONE;

    const int stand_ins = stand_ins_for_next(dutch, &next);

    if (stand_ins >= dutch->field->count - next_end ||
        !build_bracket(dutch, bracket, next_end, stand_ins))
        return CRI_NONE;
    count = solve_graph(dutch, bracket, next_end, CRI_NONE);
    if (can_complete_below(dutch, size_of(bracket) + next_end - bracket->end, next_end))
        return count;
    return CRI_NONE;
}

int cri_pair_bracket(cri_dutch *dutch, const cri_bracket *bracket)
{
    const int next_end = cri_scoregroup_end(dutch->field, bracket->end);
    const int count =
        dutch->takes_shortcuts ? solve_smaller_graphs(dutch, bracket, next_end) : CRI_NONE;

    if (dutch->is_out_of_memory)
        return 0;
    if (count != CRI_NONE)
        return count;
    if (!build_bracket(dutch, bracket, dutch->field->count, 0))
        return 0;
    return solve_graph(dutch, bracket, next_end, CRI_NONE);
}
