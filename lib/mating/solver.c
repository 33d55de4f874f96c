/* The solver handle. */
#include <stdlib.h>

#include "../base/sized.h"
#include "decide.h"
#include "quick.h"

struct cr_solver {
    cri_array line;  /* cr_move */
    cri_array draft; /* where a query writes, so that a failed one leaves the line alone */
    cri_workspace space;
};

cr_status cr_solver_new(cr_solver **solver, cr_error *error)
{
    if (!solver)
        return cri_fail_argument(error, "solver");

    cr_solver *made = calloc(1, sizeof *made);

    if (!made)
        return cri_fail(error, MSG_NO_MEMORY);
    *solver = made;
    return CR_OK;
}

cr_status cr_solver_clone(const cr_solver *solver, cr_solver **clone, cr_error *error)
{
    if (!solver || !clone)
        return cri_fail_argument(error, solver ? "clone" : "solver");

    cri_array line;

    if (!cri_array_clone(&line, &solver->line, sizeof(cr_move)) ||
        cr_solver_new(clone, NULL) != CR_OK) {
        cri_array_free(&line);
        return cri_fail(error, MSG_NO_MEMORY);
    }
    (*clone)->line = line;
    return CR_OK;
}

void cr_solver_free(cr_solver *solver)
{
    if (!solver)
        return;
    cri_workspace_free(&solver->space);
    cri_array_free(&solver->line);
    cri_array_free(&solver->draft);
    free(solver);
}

/* The draft was written from its end. */
static void adopt_draft(cr_solver *solver)
{
    const cri_array line = solver->draft;
    cr_move *moves = line.items;

    for (size_t i = 0; i < line.count / 2; i++) {
        const cr_move move = moves[i];

        moves[i] = moves[line.count - 1 - i];
        moves[line.count - 1 - i] = move;
    }
    solver->draft = solver->line;
    solver->line = line;
}

static size_t byte_budget(int64_t max_bytes)
{
    const uint64_t bytes = max_bytes ? (uint64_t)max_bytes : CR_DEFAULT_SOLVER_BYTES;

    return bytes < SIZE_MAX / 2 ? (size_t)bytes : SIZE_MAX / 2;
}

cr_status cr_solver_can_mate(cr_solver *solver, const cr_position *position, cr_color side,
                             int64_t max_nodes, int64_t max_bytes, cr_answer *answer,
                             cr_error *error)
{
    if (!solver || !position)
        return cri_fail_argument(error, solver ? "position" : "solver");
    if (!cri_is_color(side))
        return cri_fail_argument(error, "side");
    if (max_nodes < 0 || max_bytes < 0)
        return cri_fail_argument(error, max_nodes < 0 ? "max_nodes" : "max_bytes");
    if (!CRI_SIZED_FITS(cr_answer, answer))
        return cri_fail_struct(error, answer, "answer");

    cri_query query = { .winner = side,
                        .max_nodes = max_nodes ? max_nodes : CR_DEFAULT_SOLVER_NODES,
                        .bytes_left = byte_budget(max_bytes),
                        .line = &solver->draft };
    cr_proof proof = cri_quick_proof(position, side);
    cr_verdict verdict = proof ? CR_VERDICT_NO : CR_VERDICT_UNKNOWN;

    solver->draft.count = 0;
    if (!proof && !position->irregular)
        verdict = cri_decide(&query, &solver->space, position, &proof);
    if (query.out_of_memory)
        return cri_fail(error, MSG_NO_MEMORY);
    adopt_draft(solver);

    const cr_answer made = { .verdict = verdict,
                             .proof = proof,
                             .plies = (int32_t)solver->line.count,
                             .nodes = query.nodes };
    CRI_SIZED_WRITE(cr_answer, answer, &made);
    return CR_OK;
}

cr_status cr_solver_line(const cr_solver *solver, cr_move *moves, size_t capacity, size_t *count,
                         cr_error *error)
{
    if (!solver)
        return cri_fail_argument(error, "solver");
    return cri_array_out(solver->line.items, solver->line.count, sizeof *moves, moves, capacity,
                         count, error);
}
