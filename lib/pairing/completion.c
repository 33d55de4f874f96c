/* Who may meet, as a graph, and whether a round can be completed: C1 to C5. */
#include "dutch.h"

/* With more players than this still waiting for an opponent, quick repairs are given up. */
enum { MOST_WAITING = 12 };

static void remove_forbidden_group(cri_dutch *dutch, int group)
{
    const cri_number_lists *members = &dutch->field->members;
    cri_graph *graph = &dutch->graph;
    uint64_t *present = graph->scratch[0];

    cri_bits_clear(present, graph->words);
    for (int item = members->starts[group]; item < members->starts[group + 1]; item++) {
        if (dutch->vertices[members->items[item]] != CRI_NONE)
            cri_bits_add(present, dutch->vertices[members->items[item]]);
    }
    CRI_EACH_BIT (vertex, present, graph->words)
        cri_bits_subtract(cri_graph_row(graph, vertex), present, graph->words);
}

static void remove_forbidden_pairs(cri_dutch *dutch, int count)
{
    const cri_number_lists *groups = &dutch->field->groups;

    dutch->group_mark++;
    for (int vertex = 0; vertex < count; vertex++) {
        const int rank = dutch->ranks[vertex];

        for (int item = groups->starts[rank]; item < groups->starts[rank + 1]; item++) {
            if (dutch->group_marks[groups->items[item]] != dutch->group_mark)
                remove_forbidden_group(dutch, groups->items[item]);
            dutch->group_marks[groups->items[item]] = dutch->group_mark;
        }
    }
}

static void remove_past_opponents(const cri_dutch *dutch, int rank, uint64_t *row)
{
    const cri_field *field = dutch->field;
    const cri_round_cell *history = cri_history_of(field, rank);

    for (int round = 0; round < field->past_rounds; round++) {
        if (!cri_is_played(history[round].outcome))
            continue;

        const int opponent = field->ranks[history[round].opponent];

        if (opponent != CRI_NONE && dutch->vertices[opponent] != CRI_NONE)
            cri_bits_remove(row, dutch->vertices[opponent]);
    }
}

/* Joins each player to all but the bye, less those whom C1, C3 or the arbiter rule out. */
static void join_players(cri_dutch *dutch, int count, const uint64_t *all_but_bye)
{
    const cri_field *field = dutch->field;
    cri_graph *graph = &dutch->graph;
    uint64_t *bound_to[] = { graph->scratch[2], graph->scratch[3] };

    cri_bits_clear(bound_to[CR_WHITE], graph->words);
    cri_bits_clear(bound_to[CR_BLACK], graph->words);
    for (int vertex = 0; vertex < count; vertex++) {
        const cr_color color = cri_binding_color(&field->players[dutch->ranks[vertex]]);

        dutch->vertices[dutch->ranks[vertex]] = vertex;
        if (color != CR_NO_COLOR)
            cri_bits_add(bound_to[color], vertex);
    }
    for (int vertex = 0; vertex < count; vertex++) {
        const cr_color color = cri_binding_color(&field->players[dutch->ranks[vertex]]);
        uint64_t *row = cri_graph_row(graph, vertex);

        cri_bits_copy(row, all_but_bye, graph->words);
        cri_bits_remove(row, vertex);
        if (color != CR_NO_COLOR)
            cri_bits_subtract(row, bound_to[color], graph->words);
        remove_past_opponents(dutch, dutch->ranks[vertex], row);
    }
    if (field->group_count > 0)
        remove_forbidden_pairs(dutch, count);
    for (int vertex = 0; vertex < count; vertex++)
        dutch->vertices[dutch->ranks[vertex]] = CRI_NONE;
}

static void join_to_bye(cri_graph *graph, int vertex, int bye)
{
    cri_bits_add(cri_graph_row(graph, vertex), bye);
    cri_bits_add(cri_graph_row(graph, bye), vertex);
}

bool cri_build_graph(cri_dutch *dutch, int count, bool with_bye, int stand_ins)
{
    cri_graph *graph = &dutch->graph;
    const int first_stand_in = count + with_bye;

    if (!cri_graph_reset(graph, first_stand_in + stand_ins)) {
        dutch->is_out_of_memory = true;
        return false;
    }

    uint64_t *all_but_bye = graph->scratch[1];

    cri_bits_copy(all_but_bye, graph->open, graph->words);
    if (with_bye)
        cri_bits_remove(all_but_bye, count);
    join_players(dutch, count, all_but_bye);
    for (int vertex = first_stand_in; vertex < graph->count; vertex++) {
        dutch->ranks[vertex] = CRI_NONE;
        cri_bits_copy(cri_graph_row(graph, vertex), all_but_bye, graph->words);
        cri_bits_remove(cri_graph_row(graph, vertex), vertex);
    }
    if (!with_bye)
        return true;
    dutch->ranks[count] = dutch->field->count;
    cri_bits_clear(cri_graph_row(graph, count), graph->words);
    for (int vertex = 0; vertex < count; vertex++) {
        if (cri_may_take_bye(dutch, dutch->ranks[vertex]))
            join_to_bye(graph, vertex, count);
    }
    return true;
}

/* As cri_may_meet, where either may be the bye. */
static bool may_match(const cri_dutch *dutch, int one, int other)
{
    if (one == dutch->field->count)
        return cri_may_take_bye(dutch, other);
    if (other == dutch->field->count)
        return cri_may_take_bye(dutch, one);
    return cri_may_meet(dutch->field, one, other);
}

static void match_on_trial(cri_dutch *dutch, int one, int other)
{
    dutch->trial[one] = other;
    dutch->trial[other] = one;
}

/* Places two who cannot meet by parting a pair, looking from the list's place `start` upwards. */
static bool part_a_pair(cri_dutch *dutch, int count, int start, int one, int other)
{
    for (int step = 1; step < count; step++) {
        const int first = dutch->listed[start >= step ? start - step : start - step + count];
        const int second = dutch->trial[first];

        if (second != CRI_NONE && may_match(dutch, one, first) && may_match(dutch, other, second)) {
            match_on_trial(dutch, one, first);
            match_on_trial(dutch, other, second);
            return true;
        }
    }
    return false;
}

/* Tries to complete `trial` among the listed players with no graph. False proves nothing. */
static bool complete_quickly(cri_dutch *dutch, int count)
{
    int waiting[MOST_WAITING];
    int waiting_count = 0;

    for (int place = 0; place < count; place++) {
        const int rank = dutch->listed[place];
        int found = waiting_count - 1;

        if (dutch->trial[rank] != CRI_NONE)
            continue;
        while (found >= 0 && !may_match(dutch, waiting[found], rank))
            found--;
        if (found >= 0) {
            match_on_trial(dutch, waiting[found], rank);
            waiting[found] = waiting[--waiting_count];
        } else if (waiting_count > 0 &&
                   part_a_pair(dutch, count, place, waiting[waiting_count - 1], rank)) {
            waiting_count--;
        } else if (waiting_count < MOST_WAITING) {
            waiting[waiting_count++] = rank;
        } else {
            return false;
        }
    }
    return waiting_count == 0;
}

/* Completes `trial` among the listed players, of whom the bye is the last, if that can be done. */
static bool complete_exactly(cri_dutch *dutch, int count)
{
    cri_graph *graph = &dutch->graph;

    memcpy(dutch->ranks, dutch->listed, (size_t)count * sizeof(int));
    if (!cri_build_graph(dutch, count - dutch->has_bye, dutch->has_bye, 0))
        return false;
    if (cri_graph_match(graph) > 0)
        return false;
    for (int vertex = 0; vertex < count; vertex++)
        dutch->trial[dutch->ranks[vertex]] = dutch->ranks[graph->mates[vertex]];
    return true;
}

/* Lists these players, those from `first` on and the bye, with what is left of the witness. */
static int start_trial(cri_dutch *dutch, const int *ranks, int count, int first)
{
    const int end = dutch->field->count + dutch->has_bye;

    for (int index = 0; index < count; index++) {
        dutch->listed[index] = ranks[index];
        dutch->trial[ranks[index]] = CRI_NONE;
    }
    for (int rank = first; rank < end; rank++) {
        dutch->listed[count++] = rank;
        dutch->trial[rank] = dutch->witness[rank] >= first ? dutch->witness[rank] : CRI_NONE;
    }
    return count;
}

bool cri_can_complete(cri_dutch *dutch, const int *ranks, int count, int first)
{
    const int listed = start_trial(dutch, ranks, count, first);

    return listed == 0 || (dutch->takes_shortcuts && complete_quickly(dutch, listed)) ||
           complete_exactly(dutch, listed);
}

static bool build_whole_graph(cri_dutch *dutch, bool with_bye, int stand_ins)
{
    for (int rank = 0; rank < dutch->field->count; rank++)
        dutch->ranks[rank] = rank;
    return cri_build_graph(dutch, dutch->field->count, with_bye, stand_ins);
}

/* Takes the score of the lowest unbarred player among these, or among all if they are NULL. */
static bool take_lowest_score(cri_dutch *dutch, const uint64_t *among)
{
    for (int rank = dutch->field->count - 1; rank >= 0; rank--) {
        if (!dutch->field->players[rank].is_barred && (!among || cri_bits_has(among, rank))) {
            dutch->bye_score = dutch->field->players[rank].score;
            return true;
        }
    }
    return false;
}

/* One search finds every player without whom all the others can be paired. */
static bool take_lowest_feasible_score(cri_dutch *dutch)
{
    return build_whole_graph(dutch, false, 0) && cri_graph_match(&dutch->graph) == 1 &&
           take_lowest_score(dutch, dutch->graph.search.outer);
}

bool cri_choose_bye_score(cri_dutch *dutch)
{
    const size_t ranks = (size_t)dutch->field->count + dutch->has_bye;

    for (size_t rank = 0; rank < ranks; rank++)
        dutch->witness[rank] = CRI_NONE;
    if (dutch->has_bye && !take_lowest_score(dutch, NULL))
        return false;

    bool is_complete = cri_can_complete(dutch, NULL, 0, 0);

    if (!is_complete && dutch->has_bye && take_lowest_feasible_score(dutch))
        is_complete = cri_can_complete(dutch, NULL, 0, 0);
    if (is_complete)
        memcpy(dutch->witness, dutch->trial, ranks * sizeof(int));
    return is_complete;
}

/* The whole field, with the bye, if there is one, open to every score. */
static bool build_graph_for_any_bye(cri_dutch *dutch, bool with_bye, int stand_ins)
{
    const cri_field *field = dutch->field;

    if (!build_whole_graph(dutch, with_bye, stand_ins))
        return false;
    for (int rank = 0; with_bye && rank < field->count; rank++) {
        if (!field->players[rank].is_barred)
            join_to_bye(&dutch->graph, rank, field->count);
    }
    return true;
}

int cri_find_unplaced(cri_dutch *dutch)
{
    cri_graph *graph = &dutch->graph;
    const int players = dutch->field->count;
    bool with_bye = dutch->has_bye;

    if (players == 0 || !build_graph_for_any_bye(dutch, with_bye, 0))
        return 0;

    int unplaced = cri_graph_match(graph);

    if (unplaced == 0)
        return 0;
    /* If as many pairs can be made without the bye, leaving it unused places one player more. */
    if (with_bye && cri_bits_has(graph->search.outer, players)) {
        with_bye = false;
        if (!build_graph_for_any_bye(dutch, with_bye, 0))
            return 0;
        unplaced = cri_graph_match(graph);
    }

    const int first_stand_in = graph->count;
    int candidates = 0;

    CRI_EACH_BIT (rank, graph->search.outer, graph->words) {
        if (rank < players)
            dutch->listed[candidates++] = rank;
    }

    /* Each stand-in takes one player. From the bottom up, whoever can have one does. */
    if (!build_graph_for_any_bye(dutch, with_bye, unplaced))
        return 0;
    cri_graph_match(graph);
    cri_bits_range(graph->scratch[0], first_stand_in, graph->count, graph->words);
    for (int left = unplaced; left > 0;) {
        const int rank = dutch->listed[--candidates];

        if (graph->mates[rank] >= first_stand_in ||
            cri_graph_rematch(graph, rank, graph->scratch[0])) {
            cri_graph_settle(graph, rank);
            dutch->floaters[--left] = rank;
        }
    }
    return unplaced;
}
