#include "loss.h"

static cr_status search(const cr_game *game, cri_event *event, cr_solver *solver,
                        const cr_position *position, cr_color winner, cr_error *error)
{
    cr_answer answer = { .size = sizeof answer };
    const cr_status status =
        cr_solver_can_mate(solver, position, winner, cri_game_rule(game, CR_RULE_SOLVER_NODES),
                           cri_game_rule(game, CR_RULE_SOLVER_BYTES), &answer, error);

    if (status != CR_OK)
        return status;
    event->ruling.verdict = answer.verdict;
    event->ruling.proof = answer.proof;
    if (answer.plies == 0)
        return CR_OK;

    cri_array *line = &event->mating_line;
    if (!cri_array_grow_to(line, (size_t)answer.plies, sizeof(cr_move)))
        return cri_fail(error, MSG_NO_MEMORY);
    return cr_solver_line(solver, line->items, line->capacity, &line->count, error);
}

cr_status cri_loss_ask(const cr_game *game, cri_event *event, const cr_position *position,
                       cr_color loser, cr_error *error)
{
    cr_solver *own = NULL;

    if (event->recorded) {
        event->ruling.verdict = event->recorded->verdict;
        event->ruling.proof = event->recorded->proof;
        return CR_OK;
    }
    cr_status status = event->solver ? CR_OK : cr_solver_new(&own, error);
    if (status == CR_OK)
        status =
            search(game, event, own ? own : event->solver, position, cri_opponent(loser), error);
    cr_solver_free(own);
    return status;
}

void cri_loss_declare(cr_game *game, cri_event *event, cr_decision decision, cr_color loser)
{
    const bool drawn = event->ruling.verdict == CR_VERDICT_NO;

    cri_event_end(game, event, decision, loser, drawn ? CR_RESULT_DRAW : cri_loss_of(loser));
}

void cri_loss_forfeit(cr_game *game, cri_event *event, cr_color loser)
{
    if (loser == CR_NO_COLOR)
        cri_event_end(game, event, CR_DECISION_DOUBLE_FORFEIT, loser, CR_RESULT_BOTH_LOSE);
    else
        cri_event_end(game, event, CR_DECISION_FORFEIT, loser, cri_loss_of(loser));
}
