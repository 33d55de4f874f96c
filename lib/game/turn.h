/* A move goes on the board, and the position that it leaves is judged. */
#ifndef CRI_TURN_H
#define CRI_TURN_H

#include "../board/play.h"
#include "ending.h"
#include "line.h"
#include "timing.h"

/* Whether A.5.4 applies to a position: both kings are in check, or a pawn was not promoted. */
CRI_COLD bool cri_turn_is_illegal_position(const cr_game *game, const cr_position *position);

/* Ends the game by a decision of cri_turn_judge. */
CRI_COLD void cri_turn_end_game(cr_game *game, cri_event *event, cr_decision decision);

/*
 * The decision that ends the game in a position, or CR_DECISION_NONE. Mate, stalemate and a dead
 * position count only if the move to them was `proper`: legal, and true to Art. 4.
 */
CRI_INLINE cr_decision cri_turn_judge(const cr_game *game, const cr_ruling *recorded,
                                      const cr_position *position, int occurrence, bool proper)
{
    cr_ending ending;

    if (!proper)
        ending = cri_ending_by_count(position, occurrence);
    else if (recorded)
        ending = cri_ending_given(position, occurrence, cri_has_legal_move(position),
                                  recorded->decision == CR_DECISION_DEAD_POSITION);
    else
        ending = cri_ending_of(position, occurrence);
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

    cri_line_add(game, mover, move);
    event->ruling.move = move;
    cri_event_rule(event, pressed ? CR_DECISION_MOVE_COMPLETED : CR_DECISION_MOVE_MADE, mover);
    if (!pressed) {
        game->unpressed |= cri_side_bit(mover);
        cri_timing_read(game);
    } else if (game->timed) {
        cri_timing_complete_move(game, mover);
    }
}

/* Comes last, and ends the game if the move does. */
CRI_INLINE void cri_turn_conclude(cr_game *game, cri_event *event, bool proper, bool was_illegal)
{
    cr_decision decision =
        cri_turn_judge(game, event->recorded, &game->position, cri_line_occurrence(game), proper);

    if (was_illegal && !decision && cri_turn_is_illegal_position(game, &game->position))
        decision = CR_DECISION_ILLEGAL_POSITION;
    if (CRI_UNLIKELY(decision))
        cri_turn_end_game(game, event, decision);
}

/* All of the above for a proper move. */
CRI_INLINE void cri_turn_play_inline(cr_game *game, cri_event *event, cr_move move, bool pressed)
{
    const bool was_illegal = cri_turn_begin(game);

    cri_play(&game->position, move);
    cri_turn_record(game, event, move, pressed);
    cri_turn_conclude(game, event, true, was_illegal);
}

void cri_turn_play(cr_game *game, cri_event *event, cr_move move, bool pressed);

#endif
