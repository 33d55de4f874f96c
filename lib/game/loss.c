#include "loss.h"

cr_status cri_loss_ask(const cr_game *game, cri_event *event, cri_situation at, cr_color loser,
                       cr_error *error)
{
    cr_solver *own = NULL;

    if (event->recorded) {
        event->ruling.verdict = event->recorded->verdict;
        event->ruling.proof = event->recorded->proof;
        return CR_OK;
    }
    cr_status status = event->solver ? CR_OK : cr_solver_new(&own, error);
    if (status == CR_OK)
        status = cri_mating_line_find(game, &at, cri_opponent(loser), own ? own : event->solver,
                                      event, error);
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
