/* The endings that the moves alone decide, in the Laws' order of precedence. */
#ifndef CRI_ENDING_H
#define CRI_ENDING_H

#include <chessrules/game.h>

#include "../board/moves.h"
#include "../mating/quick.h"
#include "repetition.h"
#include "ruling.h"

/* The CR_CLAIM_ flags of a position that stands for the `occurrence`th time. */
CRI_INLINE uint32_t cri_claims_of(const cr_position *position, int occurrence)
{
    return (occurrence >= CRI_THREEFOLD ? CR_CLAIM_THREEFOLD : 0U) |
           (position->halfmove_clock >= CRI_FIFTY_MOVES ? CR_CLAIM_FIFTY_MOVES : 0U);
}

/* Art. 9.6. */
CRI_INLINE cr_ending cri_ending_by_count(const cr_position *position, int occurrence)
{
    if (CRI_UNLIKELY(occurrence >= CRI_FIVEFOLD))
        return CR_ENDING_FIVEFOLD_REPETITION;
    if (CRI_UNLIKELY(position->halfmove_clock >= CRI_SEVENTY_FIVE_MOVES))
        return CR_ENDING_SEVENTYFIVE_MOVES;
    return CR_ENDING_NONE;
}

/* The ending, once the two costly facts are known. A mate on the 75th move wins (Art. 9.6.2). */
CRI_INLINE cr_ending cri_ending_given(const cr_position *position, int occurrence, bool can_move,
                                      bool dead)
{
    if (CRI_UNLIKELY(!can_move))
        return cri_checkers(CRI_CPU_ANY, position) ? CR_ENDING_CHECKMATE : CR_ENDING_STALEMATE;
    if (CRI_UNLIKELY(dead))
        return CR_ENDING_DEAD_POSITION;
    return cri_ending_by_count(position, occurrence);
}

/* Nearly always the king is not in check, and a pawn that no pin can reach may step forward. */
CRI_INLINE bool cri_can_move(cri_cpu cpu, const cr_position *position)
{
    const cr_color us = position->turn;
    const cr_square king = position->king[us];
    const cr_squares occupied = cri_occupied(position);
    const cr_squares pinnable =
        cri_rook_attacks(cpu, king, occupied) | cri_bishop_attacks(cpu, king, occupied);
    const cr_squares pawns = position->pawns & position->side[us] & ~pinnable;
    const cr_squares steps = cri_forward(us, pawns) & ~occupied;

    return CRI_LIKELY(steps && !cri_checkers(cpu, position)) || cri_has_legal_move(position);
}

CRI_INLINE cr_ending cri_ending_of(const cr_position *position, int occurrence)
{
    const bool can_move = cri_can_move(CRI_CPU_ANY, position);

    return cri_ending_given(position, occurrence, can_move,
                            can_move && cri_is_proven_dead(CRI_CPU_ANY, position));
}

/* Only a game in which both sides have moved counts as played (Rating Regulations, 5.1). */
CRI_INLINE bool cri_was_played(int64_t plies)
{
    return plies >= 2;
}

/* The result of one of these endings. */
CRI_INLINE cr_result cri_result_of_ending(cr_ending ending, const cr_position *position)
{
    if (ending == CR_ENDING_CHECKMATE)
        return cri_loss_of(position->turn);
    return ending == CR_ENDING_NONE ? CR_RESULT_NONE : CR_RESULT_DRAW;
}

#endif
