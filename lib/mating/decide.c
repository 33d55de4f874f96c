#include "decide.h"

#include "blockade.h"
#include "material.h"
#include "playout.h"

enum {
    FIRST_PLAYOUTS = 4,
    FIRST_PLANS = 2,
    FIRST_PATIENCE = 500, /* the nodes that a plan may take without coming nearer */
    TURN_NODES = 2000,    /* what one search may spend before the other goes on */
    MEN_IN_AN_ENDING = 7,
};

/* Where the next plan from one position starts. */
typedef struct {
    cr_squares shunned;
    int64_t patience;
} attempts;

/* Finds a plan and follows it. When every square has failed, it will start over more patiently. */
static bool try_plan(cri_query *query, cri_workspace *space, const cr_position *position,
                     attempts *tried)
{
    cri_search *search = &space->aimed;

    if (!cri_plan_find(query, position, tried->shunned, &space->plan)) {
        tried->patience *= tried->shunned && tried->patience < query->nodes ? 4 : 1;
        tried->shunned = 0;
        return false;
    }
    tried->shunned |= cri_bit(space->plan.posts[CRI_MATED_KING].square);

    cri_progress progress = cri_search_start(query, search, position, &space->plan);
    int64_t last_gain = query->nodes;
    int nearest = INT32_MAX;

    while (progress == CRI_OPEN && query->nodes - last_gain < tried->patience &&
           cri_search_next(search)) {
        if (search->distance < nearest) {
            nearest = search->distance;
            last_gain = query->nodes;
        }
        progress = cri_search_expand(query, search);
    }
    cri_search_release(query, search);
    return progress == CRI_MATE_FOUND;
}

/* The long part of a query. Playouts and plans get a fixed share, so that they cannot stall it. */
typedef struct {
    const cr_position *root;
    attempts from_root;
    int64_t next_root_plan; /* in nodes spent */
    int64_t credit;         /* the nodes that tries from new stages may still take */
} schedule;

/* One playout and one plan, which half of the time must do without half of the board. */
static bool try_stage(cri_query *query, cri_workspace *space, schedule *state)
{
    const cr_position *position = &space->wide.position;
    const int64_t before = query->nodes;
    const uint64_t random = cri_query_random(query);
    attempts tried = { random & 1 ? random : 0, FIRST_PATIENCE };
    const bool mated =
        cri_greedy_playout(query, position) || try_plan(query, space, position, &tried);

    state->credit -= query->nodes - before;
    return mated;
}

static bool is_ending(const cr_position *position)
{
    return cri_popcount(CRI_CPU_ANY, cri_occupied(position)) <= MEN_IN_AN_ENDING;
}

/* Expands one node of the exhaustive search, unless it is proven hopeless. */
static cri_progress explore(cri_query *query, cri_workspace *space, schedule *state)
{
    cri_search *search = &space->wide;

    if (!cri_search_next(search))
        return CRI_NO_MATE;
    if (search->new_stage) {
        cri_spend_nodes(query, CRI_BLOCKADE_NODES);
        if (cri_lacks_material(&search->position, query->winner) ||
            cri_is_blockaded(&search->position, query->winner))
            return CRI_OPEN;
    }
    /* An ending has so few stages that each needs more than one try. */
    if ((search->new_stage || is_ending(&search->position)) && state->credit > 0 &&
        try_stage(query, space, state)) {
        cri_search_trace(query, search);
        return CRI_MATE_FOUND;
    }

    const int64_t before = query->nodes;
    const cri_progress progress = cri_search_expand(query, search);

    state->credit += (query->nodes - before + 1) / 2;
    return progress;
}

static cri_progress take_real_turn(cri_query *query, cri_workspace *space, schedule *state)
{
    const int64_t start = query->nodes;
    cri_progress progress = CRI_OPEN;

    while (progress == CRI_OPEN && query->nodes - start < TURN_NODES)
        progress = explore(query, space, state);
    if (progress == CRI_OPEN && query->nodes >= state->next_root_plan) {
        const int64_t before = query->nodes;

        if (try_plan(query, space, state->root, &state->from_root))
            return CRI_MATE_FOUND;
        state->next_root_plan = query->nodes + 3 * (query->nodes - before) + query->nodes / 16;
    }
    if (progress == CRI_GIVEN_UP)
        cri_search_release(query, &space->wide);
    return progress;
}

/* Until a piece comes loose, this search only repeats the other, and gets little. */
static cri_progress take_loose_turn(cri_query *query, cri_loose_search *search)
{
    const int64_t start = query->nodes;
    cri_progress progress = CRI_OPEN;

    while (progress == CRI_OPEN &&
           query->nodes - start < (search->loosened ? TURN_NODES : TURN_NODES / 10))
        progress = cri_loose_step(query, search);
    if (progress == CRI_GIVEN_UP)
        cri_loose_release(query, search);
    return progress;
}

static bool is_decided(cri_progress progress)
{
    return progress == CRI_MATE_FOUND || progress == CRI_NO_MATE;
}

/* Runs the two exhaustive searches in turn, until one decides or both have given up. */
static cri_progress exhaust(cri_query *query, cri_workspace *space, schedule *state)
{
    cri_progress real = cri_search_start(query, &space->wide, state->root, NULL);
    cri_progress loose = cri_loose_start(query, &space->loose, state->root);

    while ((real == CRI_OPEN || loose == CRI_OPEN) && !is_decided(real) && !is_decided(loose)) {
        if (real == CRI_OPEN)
            real = take_real_turn(query, space, state);
        if (loose == CRI_OPEN && !is_decided(real))
            loose = take_loose_turn(query, &space->loose);
    }
    cri_search_release(query, &space->wide);
    cri_loose_release(query, &space->loose);
    return is_decided(real) ? real : loose;
}

cr_verdict cri_decide(cri_query *query, cri_workspace *space, const cr_position *position,
                      cr_proof *proof)
{
    schedule state = { .root = position, .from_root = { 0, FIRST_PATIENCE } };

    if (position->turn != query->winner && cr_position_is_checkmate(position))
        return CR_VERDICT_YES;
    for (int i = 0; i < FIRST_PLAYOUTS; i++)
        if (cri_greedy_playout(query, position))
            return CR_VERDICT_YES;
    if (cri_is_blockaded(position, query->winner)) {
        *proof = CR_PROOF_BLOCKADE;
        return CR_VERDICT_NO;
    }
    for (int i = 0; i < FIRST_PLANS && (i == 0 || state.from_root.shunned); i++)
        if (try_plan(query, space, position, &state.from_root))
            return CR_VERDICT_YES;

    const cri_progress progress = exhaust(query, space, &state);

    if (progress != CRI_NO_MATE)
        return progress == CRI_MATE_FOUND ? CR_VERDICT_YES : CR_VERDICT_UNKNOWN;
    *proof = CR_PROOF_EXHAUSTED_SEARCH;
    return CR_VERDICT_NO;
}

void cri_workspace_free(cri_workspace *space)
{
    cri_search_free(&space->wide);
    cri_search_free(&space->aimed);
    cri_loose_free(&space->loose);
}
