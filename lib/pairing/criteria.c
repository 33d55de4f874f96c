/*
 * C6 to C21 as the costs of edges. Each criterion is a sum over the pairs and the downfloaters. As
 * many sums as fit are packed into one number, the first the most significant; the rest follow in
 * further passes over the matchings that are left.
 */
#include <stdlib.h>

#include "colors.h"
#include "dutch.h"

/* C8 is two criteria: the number of the next bracket's downfloaters, and then this, their scores.
 */
enum { NEXT_BRACKET_SCORES = 0, CRITERIA_END = CR_CRITERION_EARLIER_UPFLOAT_SCORES + 1 };

enum {
    DOWNFLOATS = CRI_DOWN_LAST | CRI_DOWN_EARLIER,
    UPFLOATS = CRI_UP_LAST | CRI_UP_EARLIER,
    COLOR_CRITERIA = 4,
};

int cri_floater_count(const cri_field *field, int criterion, int rank, bool is_mover)
{
    const cri_contender *player = &field->players[rank];

    switch (criterion) {
    case CR_CRITERION_DOWNFLOATERS:
    case CR_CRITERION_DOWNFLOATER_SCORES:
        return 1;
    case CR_CRITERION_BYE_UNPLAYED_ROUNDS:
        return field->past_rounds - player->games;
    case CR_CRITERION_REPEATED_DOWNFLOATS:
        return !is_mover && (player->floats & CRI_DOWN_LAST);
    case CR_CRITERION_EARLIER_DOWNFLOATS:
        return !is_mover && (player->floats & CRI_DOWN_EARLIER);
    /* C7 fixes how many of each score float again, so these two come down to who they are. */
    case CR_CRITERION_REPEATED_DOWNFLOAT_SCORES:
        return is_mover && (player->floats & CRI_DOWN_LAST);
    case CR_CRITERION_EARLIER_DOWNFLOAT_SCORES:
        return is_mover && (player->floats & CRI_DOWN_EARLIER);
    default:
        return 0;
    }
}

int cri_counted_upfloat(int criterion)
{
    switch (criterion) {
    case CR_CRITERION_REPEATED_UPFLOATS:
    case CR_CRITERION_REPEATED_UPFLOAT_SCORES:
        return CRI_UP_LAST;
    case CR_CRITERION_EARLIER_UPFLOATS:
    case CR_CRITERION_EARLIER_UPFLOAT_SCORES:
        return CRI_UP_EARLIER;
    default:
        return 0;
    }
}

bool cri_is_score_list(int criterion)
{
    return criterion == CR_CRITERION_DOWNFLOATER_SCORES || criterion == NEXT_BRACKET_SCORES ||
           criterion >= CR_CRITERION_REPEATED_DOWNFLOAT_SCORES;
}

typedef struct {
    cri_dutch *dutch;
    cri_bracket_graph *shape;
    int counter_count;
    bool has_topscorer;
    int resident_floats; /* all that any resident had */
    /* Of the pass at hand. */
    int64_t color_costs[1 << COLOR_CRITERIA];
    bool counts_unplayed_rounds;
} bracket_costs;

static const cri_contender *player_at(const bracket_costs *costs, int vertex)
{
    return &costs->dutch->field->players[costs->dutch->ranks[vertex]];
}

static int64_t cost_by_criteria(const void *context, int low, int high)
{
    const bracket_costs *costs = context;
    const cri_bracket_graph *shape = costs->shape;
    const cri_dutch *dutch = costs->dutch;

    if (low >= shape->next_end)
        return 0;

    const cri_vertex_costs *own = &dutch->costs[low];

    if (high >= shape->bracket_end)
        return own->floating + (high >= shape->next_end ? own->floating_twice : 0);

    const uint32_t faults = cri_color_faults(dutch->field, dutch->ranks[low], dutch->ranks[high]);
    const int floats = player_at(costs, high)->floats;

    return costs->color_costs[faults >> CR_CRITERION_TOPSCORER_COLOR_DIFFERENCE] +
           (floats & CRI_UP_LAST ? own->meeting_up_last : 0) +
           (floats & CRI_UP_EARLIER ? own->meeting_up_earlier : 0);
}

/* All that the costs can tell of a player of the bracket, but their score. */
static int64_t traits_of(const bracket_costs *costs, int vertex)
{
    const cri_contender *player = player_at(costs, vertex);
    const bool is_mover = vertex < costs->shape->movers_end;
    const int counted = (costs->shape->floater_count != 0 ? DOWNFLOATS : 0) |
                        (!is_mover && costs->shape->movers_end > 0 ? UPFLOATS : 0);
    int64_t traits = player->preference;

    /* Which of two such players is denied, and so C11, can depend on their whole histories. */
    if (traits == CR_PREFERENCE_ABSOLUTE && costs->has_topscorer)
        traits += abs(player->color_difference) < 2 ? 0 : 1 + vertex;
    else if (traits == CR_PREFERENCE_ABSOLUTE)
        traits = CR_PREFERENCE_STRONG;
    traits = traits * 2 + (player->wanted == CR_BLACK);
    traits = traits * 16 + (player->floats & counted);
    return traits * (CR_MAX_ROUNDS + 1) + (costs->counts_unplayed_rounds ? player->games : 0);
}

/* A kind is the first vertex of a scoregroup or of another part of the graph, and the traits. */
static void set_kinds(const bracket_costs *costs)
{
    const cri_bracket_graph *shape = costs->shape;
    cri_graph *graph = &costs->dutch->graph;
    int leader = 0;

    for (int vertex = 0; vertex < shape->bracket_end; vertex++) {
        if (player_at(costs, vertex)->score != player_at(costs, leader)->score)
            leader = vertex;
        graph->kinds[vertex] = traits_of(costs, vertex) * CR_MAX_PARTICIPANTS + leader;
    }
    for (int vertex = shape->bracket_end; vertex < graph->count; vertex++) {
        const bool is_bye = costs->dutch->ranks[vertex] == costs->dutch->field->count;
        const int part = vertex < shape->next_end ? 1 : 2 + is_bye;

        graph->kinds[vertex] = ((int64_t)1 << 42) + part;
    }
}

static void add_counter(bracket_costs *costs, int criterion, int32_t score, int most)
{
    if (most > 0)
        costs->dutch->counters[costs->counter_count++] = (cri_counter){ criterion, score, most };
}

/* Adds a counter for each score among the vertices below `end`. */
static void add_score_list(bracket_costs *costs, int criterion, int end)
{
    for (int first = 0, last = 0; first < end; first = last) {
        const int32_t score = player_at(costs, first)->score;

        while (last < end && player_at(costs, last)->score == score)
            last++;
        add_counter(costs, criterion, score, last - first);
    }
}

static void list_floater_counters(bracket_costs *costs)
{
    const cri_bracket_graph *shape = costs->shape;

    if (shape->floater_count == CRI_NONE)
        add_counter(costs, CR_CRITERION_DOWNFLOATERS, 0, shape->bracket_end);
    /* The lowest score of a list follows from the others and the count. */
    if (shape->floater_count != 0)
        add_score_list(costs, CR_CRITERION_DOWNFLOATER_SCORES, shape->movers_end);
    if (shape->next_end > shape->bracket_end) {
        add_counter(costs, CR_CRITERION_NEXT_BRACKET, 0, shape->next_end);
        add_score_list(costs, NEXT_BRACKET_SCORES, shape->bracket_end);
    }
}

/* Lists C9 to C21, but for those that must come to 0. */
static void list_quality_counters(bracket_costs *costs)
{
    const cri_bracket_graph *shape = costs->shape;
    const int pairs = shape->bracket_end / 2;
    const int floaters =
        shape->floater_count == CRI_NONE ? shape->bracket_end : shape->floater_count;
    const int floats = costs->resident_floats;

    if (shape->holds_bye && floaters == 1)
        add_counter(costs, CR_CRITERION_BYE_UNPLAYED_ROUNDS, 0, costs->dutch->field->past_rounds);
    if (costs->has_topscorer) {
        add_counter(costs, CR_CRITERION_TOPSCORER_COLOR_DIFFERENCE, 0, pairs);
        add_counter(costs, CR_CRITERION_TOPSCORER_COLOR_RUN, 0, pairs);
    }
    add_counter(costs, CR_CRITERION_PREFERENCES, 0, pairs);
    add_counter(costs, CR_CRITERION_STRONG_PREFERENCES, 0, pairs);
    if (floats & CRI_DOWN_LAST)
        add_counter(costs, CR_CRITERION_REPEATED_DOWNFLOATS, 0, floaters);
    if (floats & CRI_UP_LAST)
        add_counter(costs, CR_CRITERION_REPEATED_UPFLOATS, 0, shape->movers_end);
    if (floats & CRI_DOWN_EARLIER)
        add_counter(costs, CR_CRITERION_EARLIER_DOWNFLOATS, 0, floaters);
    if (floats & CRI_UP_EARLIER)
        add_counter(costs, CR_CRITERION_EARLIER_UPFLOATS, 0, shape->movers_end);
    /* With one moved-down player, C7, C15 and C17 have said all that the last four could. */
    if (shape->movers_end < 2)
        return;
    for (int criterion = CR_CRITERION_REPEATED_DOWNFLOAT_SCORES; criterion < CRITERIA_END;
         criterion++) {
        const int upfloat = cri_counted_upfloat(criterion);

        if (upfloat ? floats & upfloat : floaters)
            add_score_list(costs, criterion, shape->movers_end);
    }
}

static void weigh_colors(bracket_costs *costs, int criterion, int64_t weight)
{
    const int bit = 1 << (criterion - CR_CRITERION_TOPSCORER_COLOR_DIFFERENCE);

    for (int faults = bit; faults < 1 << COLOR_CRITERIA; faults = (faults + 1) | bit)
        costs->color_costs[faults] += weight;
}

/* Adds a counter's weight to the costs of whatever counts in it. */
static void weigh_counter(bracket_costs *costs, const cri_counter *counter, int64_t weight)
{
    const cri_bracket_graph *shape = costs->shape;
    const cri_dutch *dutch = costs->dutch;
    const int criterion = counter->criterion;
    const int upfloat = cri_counted_upfloat(criterion);
    const bool is_list = cri_is_score_list(criterion);
    const bool is_next = criterion == CR_CRITERION_NEXT_BRACKET || criterion == NEXT_BRACKET_SCORES;
    const int end = is_next ? shape->next_end : shape->bracket_end;

    if (criterion >= CR_CRITERION_TOPSCORER_COLOR_DIFFERENCE &&
        criterion <= CR_CRITERION_STRONG_PREFERENCES) {
        weigh_colors(costs, criterion, weight);
        return;
    }
    costs->counts_unplayed_rounds |= criterion == CR_CRITERION_BYE_UNPLAYED_ROUNDS;
    for (int vertex = 0; vertex < (upfloat ? shape->movers_end : end); vertex++) {
        cri_vertex_costs *own = &dutch->costs[vertex];

        if (is_list && player_at(costs, vertex)->score < counter->score)
            break;
        if (is_list && player_at(costs, vertex)->score > counter->score)
            continue;
        if (is_next)
            own->floating_twice += weight;
        else if (upfloat == CRI_UP_LAST)
            own->meeting_up_last += weight;
        else if (upfloat == CRI_UP_EARLIER)
            own->meeting_up_earlier += weight;
        else
            own->floating +=
                weight * cri_floater_count(dutch->field, criterion, dutch->ranks[vertex],
                                           vertex < shape->movers_end);
    }
}

/* Minimises as many counters from `first` on as fit in one number. Returns the next. */
static int minimise_some(bracket_costs *costs, int first)
{
    cri_graph *graph = &costs->dutch->graph;
    const cri_counter *counters = costs->dutch->counters;
    const int64_t room = cri_graph_cost_limit(graph);
    int64_t range = 1;
    int64_t weight = 1;
    int end = first;

    /* No counter exceeds the number of players, so the first test spares most divisions. */
    while (end < costs->counter_count &&
           (range <= room / (CR_MAX_PARTICIPANTS + 1) || range <= room / (counters[end].most + 1)))
        range *= counters[end++].most + 1;
    memset(costs->dutch->costs, 0, (size_t)costs->shape->next_end * sizeof(cri_vertex_costs));
    memset(costs->color_costs, 0, sizeof costs->color_costs);
    costs->counts_unplayed_rounds = false;
    for (int index = end - 1; index >= first; index--) {
        weigh_counter(costs, &counters[index], weight);
        weight *= counters[index].most + 1;
    }
    set_kinds(costs);
    cri_graph_keep_cheapest(graph, cost_by_criteria, costs, range - 1);
    return end;
}

static void minimise_counters(bracket_costs *costs)
{
    for (int first = 0; first < costs->counter_count;)
        first = minimise_some(costs, first);
    costs->counter_count = 0;
}

static int count_floaters(const cri_graph *graph, const cri_bracket_graph *shape)
{
    int count = 0;

    for (int vertex = 0; vertex < shape->bracket_end; vertex++)
        count += graph->mates[vertex] >= shape->bracket_end;
    return count;
}

void cri_keep_best_candidates(cri_dutch *dutch, cri_bracket_graph *shape)
{
    bracket_costs costs = { .dutch = dutch, .shape = shape };

    costs.has_topscorer = player_at(&costs, 0)->is_topscorer;
    for (int vertex = shape->movers_end; vertex < shape->bracket_end; vertex++)
        costs.resident_floats |= player_at(&costs, vertex)->floats;
    list_floater_counters(&costs);
    /* Whether C9 applies depends on C6. */
    if (shape->holds_bye && shape->floater_count == CRI_NONE) {
        minimise_counters(&costs);
        shape->floater_count = count_floaters(&dutch->graph, shape);
    }
    list_quality_counters(&costs);
    minimise_counters(&costs);
    shape->floater_count = count_floaters(&dutch->graph, shape);
}
