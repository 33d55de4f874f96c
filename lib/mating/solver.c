/* The solver handle. */
#include <stdlib.h>

#include "../base/error.h"
#include "quick.h"

struct cr_solver {
    cr_move *line;
    size_t plies;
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
    return cr_solver_new(clone, error);
}

void cr_solver_free(cr_solver *solver)
{
    free(solver);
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
    if (!CRI_STRUCT_OK(answer))
        return cri_fail_struct(error, answer, "answer");
    const cr_proof proof = cri_quick_proof(position, side);
    *answer = (cr_answer){ answer->size, proof ? CR_VERDICT_NO : CR_VERDICT_UNKNOWN, proof, 0, 0 };
    return CR_OK;
}

cr_status cr_solver_line(const cr_solver *solver, cr_move *moves, size_t capacity, size_t *count,
                         cr_error *error)
{
    if (!solver)
        return cri_fail_argument(error, "solver");
    return cri_array_out(solver->line, solver->plies, sizeof *moves, moves, capacity, count, error);
}
