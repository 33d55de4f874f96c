#include "turn.h"

bool cri_turn_is_illegal_position(const cr_game *game, const cr_position *position)
{
    const cr_squares unpromoted = position->pawns & ((position->side[CR_WHITE] & CRI_RANK_8) |
                                                     (position->side[CR_BLACK] & CRI_RANK_1));

    return cri_rules_unsupervised(&game->rules) &&
           cri_game_rule(game, CR_RULE_ILLEGAL_POSITION_DRAWS) &&
           (unpromoted || (cri_checkers_of(CRI_CPU_ANY, position, CR_WHITE) &&
                           cri_checkers_of(CRI_CPU_ANY, position, CR_BLACK)));
}

/* Of the two sides' proofs, the one that takes more to see. */
static cr_proof proof_of_death(const cr_position *position)
{
    const cr_proof white = cri_quick_proof(position, CR_WHITE);
    const cr_proof black = cri_quick_proof(position, CR_BLACK);

    return white > black ? white : black;
}

void cri_turn_end_game(cr_game *game, cri_event *event, cr_decision decision)
{
    const cr_position *position = &game->position;
    const cr_color mover = cri_opponent(position->turn);
    const bool no_move = decision == CR_DECISION_CHECKMATE || decision == CR_DECISION_STALEMATE;

    if (decision == CR_DECISION_NONE)
        return;
    /* Art. 6.2.1: a move that ends the game needs no press. */
    if (game->unpressed & cri_side_bit(mover))
        cri_timing_complete_move(game, mover);
    if (decision == CR_DECISION_DEAD_POSITION) {
        event->ruling.verdict = CR_VERDICT_NO;
        event->ruling.proof = event->recorded ? event->recorded->proof : proof_of_death(position);
    }
    cri_event_end(game, event, decision, no_move ? position->turn : CR_NO_COLOR,
                  cri_result_of_ending(cri_decision_ending(decision), position));
}

void cri_turn_conclude(cr_game *game, cri_event *event, bool proper, bool was_illegal)
{
    cri_turn_end_game(game, event,
                      cri_turn_judge_move(CRI_CPU_ANY, game, event->recorded, proper, was_illegal));
}

void cri_turn_play(cr_game *game, cri_event *event, cr_move move, bool pressed)
{
    cri_turn_end_game(game, event, cri_turn_play_on(CRI_CPU_ANY, game, event, move, pressed));
}
