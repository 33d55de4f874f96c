/* Matching on plain graphs, against a list of every perfect matching. */
#include <string.h>

#include "../../lib/pairing/matching/graph.h"
#include "events.h"

enum { BATCHES = 4, GRAPHS = 500, MOST_VERTICES = 12, MOST_MATCHINGS = 11 * 9 * 7 * 5 * 3 };

typedef struct {
    int8_t mates[MOST_VERTICES];
} matching;

typedef struct {
    int seed;
    uint64_t random;
    cri_graph graph;
    unsigned rows[MOST_VERTICES];
    int kinds[MOST_VERTICES];
    int costs[MOST_VERTICES][MOST_VERTICES]; /* by kinds */
    matching family[MOST_MATCHINGS];
    int family_size;
} trial;

static void list_matchings(trial *test, matching *partial, int first)
{
    while (first < test->graph.count && partial->mates[first] != CRI_NONE)
        first++;
    if (first == test->graph.count) {
        test->family[test->family_size++] = *partial;
        return;
    }
    for (int other = first + 1; other < test->graph.count; other++) {
        if (partial->mates[other] != CRI_NONE || !(test->rows[first] >> other & 1))
            continue;
        partial->mates[first] = (int8_t)other;
        partial->mates[other] = (int8_t)first;
        list_matchings(test, partial, first + 1);
        partial->mates[first] = CRI_NONE;
        partial->mates[other] = CRI_NONE;
    }
}

static void draw_graph(trial *test)
{
    const int count = 6 + 2 * random_below(&test->random, 4);
    const int percentage = 25 + random_below(&test->random, 60);
    matching none;

    memset(&none, CRI_NONE, sizeof none);
    memset(test->rows, 0, sizeof test->rows);
    for (int one = 0; one < count; one++) {
        for (int other = 0; other < one; other++) {
            const unsigned is_edge = random_below(&test->random, 100) < percentage;

            test->rows[one] |= is_edge << other;
            test->rows[other] |= is_edge << one;
        }
    }
    if (!cri_graph_reset(&test->graph, count))
        ck_abort_msg("out of memory");
    for (int vertex = 0; vertex < count; vertex++)
        *cri_graph_row(&test->graph, vertex) = test->rows[vertex];
    test->family_size = 0;
    list_matchings(test, &none, 0);
}

static int64_t cost_of_edge(const void *context, int low, int high)
{
    const trial *test = context;

    return test->costs[test->kinds[low]][test->kinds[high]];
}

/* Keeps the matchings of the list with the least value. */
static void keep_least(trial *test, const int *values)
{
    int least = values[0];
    int kept = 0;

    for (int index = 0; index < test->family_size; index++) {
        if (values[index] < least) {
            least = values[index];
            kept = 0;
        }
        if (values[index] == least)
            test->family[kept++] = test->family[index];
    }
    test->family_size = kept;
}

static void keep_cheapest(trial *test)
{
    static int totals[MOST_MATCHINGS];
    const int count = test->graph.count;
    const int kinds = 2 + random_below(&test->random, 2 * count);
    const int dearest = 1 + random_below(&test->random, 2) * random_below(&test->random, 9);

    for (int one = 0; one < count; one++) {
        test->kinds[one] = kinds < count ? random_below(&test->random, kinds) : one;
        test->graph.kinds[one] = test->kinds[one];
        for (int other = 0; other <= one; other++) {
            test->costs[one][other] = random_below(&test->random, dearest + 1);
            test->costs[other][one] = test->costs[one][other];
        }
    }
    for (int index = 0; index < test->family_size; index++) {
        totals[index] = 0;
        for (int vertex = 0; vertex < count; vertex++)
            totals[index] += (int)cost_of_edge(test, vertex, test->family[index].mates[vertex]);
    }
    keep_least(test, totals);
    cri_graph_keep_cheapest(&test->graph, cost_of_edge, test, dearest * count / 2);
}

/* Asks for the lowest of some mates, and then settles on it, keeps them all, or does neither. */
static void prefer_mates(trial *test)
{
    static int values[MOST_MATCHINGS];
    const int vertex = random_below(&test->random, test->graph.count);
    const uint64_t wanted = (uint64_t)random_below(&test->random, 1 << test->graph.count);
    const int narrowing = random_below(&test->random, 3);
    int lowest = MOST_VERTICES;

    if (!cri_bits_has(test->graph.open, vertex))
        return;
    for (int index = 0; index < test->family_size; index++) {
        const int mate = (int)test->family[index].mates[vertex];

        values[index] = wanted >> mate & 1 ? mate * narrowing : 2 * MOST_VERTICES;
        if (wanted >> mate & 1 && mate < lowest)
            lowest = mate;
    }

    const bool is_found = cri_graph_rematch(&test->graph, vertex, &wanted);

    if ((is_found ? test->graph.mates[vertex] : MOST_VERTICES) != lowest)
        ck_abort_msg("seed %d: vertex %d should get %d", test->seed, vertex, lowest);
    if (!is_found || narrowing == 2)
        return;
    keep_least(test, values);
    if (narrowing == 1)
        cri_graph_settle(&test->graph, vertex);
    else
        cri_graph_restrict(&test->graph, vertex, &wanted);
}

static bool is_in_family(const trial *test)
{
    matching held;

    memset(&held, CRI_NONE, sizeof held);
    for (int vertex = 0; vertex < test->graph.count && vertex < MOST_VERTICES; vertex++)
        held.mates[vertex] = (int8_t)test->graph.mates[vertex];
    for (int index = 0; index < test->family_size; index++) {
        if (memcmp(&held, &test->family[index], sizeof held) == 0)
            return true;
    }
    return false;
}

START_TEST(each_call_narrows_the_family_as_a_list_does)
{
    static trial test;

    for (test.seed = _i * GRAPHS + 1; test.seed <= (_i + 1) * GRAPHS; test.seed++) {
        test.random = (uint64_t)test.seed;
        draw_graph(&test);
        if ((cri_graph_match(&test.graph) == 0) != (test.family_size > 0))
            ck_abort_msg("seed %d: there are %d perfect matchings", test.seed, test.family_size);
        for (int step = 0; test.family_size > 0 && step < 16; step++) {
            if (step % 4 == 0)
                keep_cheapest(&test);
            else
                prefer_mates(&test);
            if (!is_in_family(&test))
                ck_abort_msg("seed %d: step %d left the family", test.seed, step);
        }
    }
    cri_graph_free(&test.graph);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tc = new_case("matching", &suite);

    tcase_add_loop_test(tc, each_call_narrows_the_family_as_a_list_does, 0, BATCHES * test_scale());
    return suite;
}
