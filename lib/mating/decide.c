#include "decide.h"

#include <stdlib.h>

#include "../board/moves.h"
#include "blockade.h"
#include "hunt.h"
#include "material.h"

static bool follow_plan(cri_query *query, cri_workspace *space, const cr_position *position,
                        int64_t nodes)
{
    const int64_t end = query->nodes + nodes;
    cri_progress progress = cri_search_start(query, &space->aimed, position, &space->plan);

    while (progress == CRI_OPEN && query->nodes < end && cri_search_next(&space->aimed))
        progress = cri_search_expand(query, &space->aimed);
    cri_search_release(query, &space->aimed);
    return progress == CRI_MATE_FOUND;
}

static bool try_hunts(cri_query *query, const cr_position *position, int hunts)
{
    for (int i = 0; i < hunts && cri_hunt_is_promising(position, query->winner); i++)
        if (cri_hunt(query, position))
            return true;
    return false;
}

static bool try_plans(cri_query *query, cri_workspace *space, const cr_position *position,
                      int plans, int64_t nodes)
{
    cr_squares shunned = 0;

    for (int i = 0; i < plans && cri_plan_find(query, position, shunned, &space->plan); i++) {
        if (follow_plan(query, space, position, nodes))
            return true;
        shunned |= cri_bit(space->plan.posts[0].square);
    }
    return false;
}

static cri_progress explore(cri_query *query, cri_workspace *space, int64_t *credit)
{
    cri_search *search = &space->wide;
    const cr_position *position = &search->position;
    int64_t before = query->nodes;

    if (!cri_search_next(search))
        return CRI_NO_MATE;
    if (search->new_stage) {
        cri_spend_nodes(query, 8);
        if (cri_lacks_material(position, query->winner) ||
            cri_is_blockaded(position, query->winner))
            return CRI_OPEN;
        if (*credit > 0) {
            if (try_hunts(query, position, 1) || try_plans(query, space, position, 1, 2000)) {
                cri_search_trace(query, search);
                return CRI_MATE_FOUND;
            }
            *credit -= query->nodes - before;
            before = query->nodes;
        }
    }
    const cri_progress progress = cri_search_expand(query, search);
    *credit += (query->nodes - before) / 2;
    return progress;
}

cr_verdict cri_decide(cri_query *query, cri_workspace *space, const cr_position *position,
                      cr_proof *proof)
{
    if (!cri_has_legal_move(position))
        return CR_VERDICT_YES;
    if (try_hunts(query, position, 3))
        return CR_VERDICT_YES;
    if (cri_is_blockaded(position, query->winner)) {
        *proof = CR_PROOF_BLOCKADE;
        return CR_VERDICT_NO;
    }
    if (try_plans(query, space, position, 2, 3000))
        return CR_VERDICT_YES;

    cri_progress wide = cri_search_start(query, &space->wide, position, NULL);
    cri_progress loose = cri_loose_start(query, &space->loose, position, 3);
    int64_t credit = 0;

    while ((wide == CRI_OPEN || loose == CRI_OPEN) && wide != CRI_MATE_FOUND &&
           wide != CRI_NO_MATE && loose != CRI_NO_MATE) {
        int64_t end = query->nodes + 2000;
        while (wide == CRI_OPEN && query->nodes < end)
            wide = explore(query, space, &credit);
        if (wide == CRI_GIVEN_UP)
            cri_search_release(query, &space->wide);
        end = query->nodes + (space->loose.loosened ? 2000 : 200);
        while (loose == CRI_OPEN && query->nodes < end &&
               (wide == CRI_OPEN || wide == CRI_GIVEN_UP))
            loose = cri_loose_step(query, &space->loose);
        if (loose == CRI_GIVEN_UP)
            cri_loose_release(query, &space->loose);
    }
    cri_search_release(query, &space->wide);
    cri_loose_release(query, &space->loose);
    if (wide == CRI_MATE_FOUND)
        return CR_VERDICT_YES;
    if (wide != CRI_NO_MATE && loose != CRI_NO_MATE)
        return CR_VERDICT_UNKNOWN;
    *proof = CR_PROOF_EXHAUSTED_SEARCH;
    return CR_VERDICT_NO;
}

static void free_table(cri_table *table)
{
    free(table->records.data);
    free(table->slots.data);
}

void cri_workspace_free(cri_workspace *space)
{
    if (!space)
        return;
    free_table(&space->wide.nodes);
    free_table(&space->aimed.nodes);
    free_table(&space->loose.states);
    free_table(&space->loose.crowds);
    free(space->wide.tallies.data);
    free(space->aimed.tallies.data);
}
