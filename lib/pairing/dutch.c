/* A round, bracket by bracket from the top. A bracket's choice is final (C.04.3 1.9). */
#include "dutch.h"

#include "matching/block.h"

/* A graph has at most this many vertices besides two for each player. */
enum { SPARE_VERTICES = 4 };

/* The plain criteria, and six lists of scores. */
enum { PLAIN_COUNTERS = 16, SCORE_LISTS = 6 };

static void lay_out_dutch(cri_dutch *dutch, cri_block *block, size_t scoregroups)
{
    const size_t ranks = (size_t)dutch->field->count + 1;

    dutch->opponents = CRI_BLOCK_TAKE(block, int, ranks);
    dutch->brackets = CRI_BLOCK_TAKE(block, int, ranks);
    dutch->vertices = CRI_BLOCK_TAKE(block, int, ranks);
    dutch->witness = CRI_BLOCK_TAKE(block, int, ranks);
    dutch->trial = CRI_BLOCK_TAKE(block, int, ranks);
    dutch->listed = CRI_BLOCK_TAKE(block, int, ranks);
    dutch->leaving = CRI_BLOCK_TAKE(block, int, ranks);
    dutch->movers = CRI_BLOCK_TAKE(block, int, ranks);
    dutch->floaters = CRI_BLOCK_TAKE(block, int, ranks);
    dutch->ranks = CRI_BLOCK_TAKE(block, int, 2 * ranks + SPARE_VERTICES);
    dutch->group_marks = CRI_BLOCK_TAKE(block, int, (size_t)dutch->field->group_count);
    dutch->counters =
        CRI_BLOCK_TAKE(block, cri_counter, PLAIN_COUNTERS + SCORE_LISTS * scoregroups);
    dutch->costs = CRI_BLOCK_TAKE(block, cri_vertex_costs, ranks);
}

bool cri_dutch_start(cri_dutch *dutch, const cri_field *field)
{
    cri_block block = { 0 };
    size_t scoregroups = 0;

    *dutch = (cri_dutch){ .field = field, .takes_shortcuts = true, .has_bye = field->count % 2 };
    for (int rank = 0; rank < field->count; rank = cri_scoregroup_end(field, rank))
        scoregroups++;
    lay_out_dutch(dutch, &block, scoregroups);
    if (!cri_block_allocate(&block))
        return false;
    lay_out_dutch(dutch, &block, scoregroups);
    dutch->memory = block.memory;
    for (int rank = 0; rank <= field->count; rank++) {
        dutch->opponents[rank] = CRI_NONE;
        dutch->vertices[rank] = CRI_NONE;
    }
    memset(dutch->group_marks, 0, (size_t)field->group_count * sizeof *dutch->group_marks);
    return true;
}

void cri_dutch_free(cri_dutch *dutch)
{
    cri_graph_free(&dutch->graph);
    free(dutch->memory);
    dutch->memory = NULL;
}

bool cri_dutch_pair(cri_dutch *dutch)
{
    const cri_field *field = dutch->field;
    cri_bracket bracket = { .movers = dutch->movers };

    if (!cri_choose_bye_score(dutch))
        return false;
    for (int number = 1; bracket.end < field->count; number++) {
        bracket.first = bracket.end;
        bracket.end = cri_scoregroup_end(field, bracket.first);
        for (int index = 0; index < bracket.mover_count; index++)
            dutch->brackets[bracket.movers[index]] = number;
        for (int rank = bracket.first; rank < bracket.end; rank++)
            dutch->brackets[rank] = number;
        bracket.mover_count = cri_pair_bracket(dutch, &bracket);
        if (dutch->is_out_of_memory)
            return false;
        memcpy(dutch->movers, dutch->floaters, (size_t)bracket.mover_count * sizeof(int));
    }
    if (bracket.mover_count > 0)
        dutch->opponents[bracket.movers[0]] = field->count;
    return true;
}
