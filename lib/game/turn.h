/* A move goes on the board, and the position that it leaves is judged. */
#ifndef CRI_TURN_H
#define CRI_TURN_H

#include "../board/play.h"
#include "ending.h"
#include "event.h"

/* Whether A.5.4 applies to a position: both kings are in check, or a pawn was not promoted. */
bool cri_turn_is_illegal_position(const cr_game *game, const cr_position *position);

/* Ends the game by a decision of cri_turn_judge, unless that is CR_DECISION_NONE. */
void cri_turn_end_game(cr_game *game, cri_event *event, cr_decision decision);

/*
 * The decision that ends the game in a position, or CR_DECISION_NONE. Mate, stalemate and a dead
 * position count only if the move to them was `proper`: legal, and true to Art. 4.
 */
CRI_INLINE cr_decision cri_turn_judge(cri_cpu cpu, const cr_game *game, const cr_ruling *recorded,
                                      const cr_position *position, int occurrence, bool proper)
{
    const bool can_move = !proper || cri_can_move(cpu, position);
    const bool dead = proper && can_move &&
                      (recorded ? recorded->decision == CR_DECISION_DEAD_POSITION
                                : cri_is_proven_dead(cpu, position));
    const cr_ending ending = cri_ending_given(position, occurrence, can_move, dead);

    /* These five endings have the numbers of their decisions. */
    if (CRI_UNLIKELY(ending != CR_ENDING_NONE))
        return ending;

    const uint32_t claims = cri_claims_of(position, occurrence);
    if (CRI_LIKELY(!claims))
        return CR_DECISION_NONE;
    if ((claims & CR_CLAIM_THREEFOLD) && cri_game_rule(game, CR_RULE_AUTOMATIC_THREEFOLD))
        return CR_DECISION_THREEFOLD_AUTOMATIC;
    if ((claims & CR_CLAIM_FIFTY_MOVES) && cri_game_rule(game, CR_RULE_AUTOMATIC_FIFTY_MOVES))
        return CR_DECISION_FIFTY_MOVES_AUTOMATIC;
    return CR_DECISION_NONE;
}

/* Comes before the position changes. Returns whether A.5.4 is waiting for this move. */
CRI_INLINE bool cri_turn_begin(cr_game *game)
{
    /* Art. 6.2.1: a player's next move completes the one before. */
    if (CRI_UNLIKELY(game->unpressed & cri_side_bit(game->position.turn)))
        cri_timing_complete_move(game, game->position.turn);
    return CRI_UNLIKELY(game->position.irregular) &&
           cri_turn_is_illegal_position(game, &game->position);
}

/* Comes after the position has changed, and records the move as made or as completed. */
CRI_INLINE void cri_turn_record(cr_game *game, cri_event *event, cr_move move, bool pressed)
{
    const cr_color mover = cri_opponent(game->position.turn);

    cri_history_add(game, mover, move);
    event->ruling.move = move;
    cri_event_rule(event, pressed ? CR_DECISION_MOVE_COMPLETED : CR_DECISION_MOVE_MADE, mover);
    if (!pressed) {
        game->unpressed |= cri_side_bit(mover);
        cri_timing_read(game);
    } else if (game->timed) {
        cri_timing_complete_move(game, mover);
    }
}

/* cri_turn_judge for the move just recorded, and A.5.4 if that was waiting for it. */
CRI_INLINE cr_decision cri_turn_judge_move(cri_cpu cpu, const cr_game *game,
                                           const cr_ruling *recorded, bool proper, bool was_illegal)
{
    const cr_decision decision =
        cri_turn_judge(cpu, game, recorded, &game->position, cri_history_occurrence(game), proper);

    if (CRI_UNLIKELY(was_illegal) && !decision &&
        cri_turn_is_illegal_position(game, &game->position))
        return CR_DECISION_ILLEGAL_POSITION;
    return decision;
}

/* Puts a proper move on the board, and returns the decision that is to end the game, if any. */
CRI_INLINE cr_decision cri_turn_play_on(cri_cpu cpu, cr_game *game, cri_event *event, cr_move move,
                                        bool pressed)
{
    const bool was_illegal = cri_turn_begin(game);

    cri_play_on(cpu, &game->position, move);
    cri_turn_record(game, event, move, pressed);
    return cri_turn_judge_move(cpu, game, event->recorded, true, was_illegal);
}

/* Judges the move just recorded, and ends the game if it does. */
void cri_turn_conclude(cr_game *game, cri_event *event, bool proper, bool was_illegal);

/* All the steps of a proper move. */
void cri_turn_play(cr_game *game, cri_event *event, cr_move move, bool pressed);

#endif
