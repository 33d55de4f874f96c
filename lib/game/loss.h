/* Losses that stand only if the opponent can still mate (Art. 5.1.2, 6.9, 7.5.5), and forfeits. */
#ifndef CRI_LOSS_H
#define CRI_LOSS_H

#include "event.h"

/* The game as it stands, or as it will stand once an offence is repaired. */
typedef struct {
    cr_position position;
    int32_t ply; /* the positions before it are the game's */
    cri_obligation obligation;
} cri_situation;

static inline cri_situation cri_situation_now(const cr_game *game)
{
    return (cri_situation){ game->position, cri_game_plies(game), game->obligation };
}

/* Gives the event its verdict and proof, and with a yes a line that the game's rules let through.
 */
cr_status cri_mating_line_find(const cr_game *game, const cri_situation *at, cr_color winner,
                               cr_solver *solver, cri_event *event, cr_error *error);

/* The last step of a check: asks whether the loser's opponent can still mate. */
cr_status cri_loss_ask(const cr_game *game, cri_event *event, cri_situation at, cr_color loser,
                       cr_error *error);

/* Ends the game with the loss, or with a draw if the answer was no. */
void cri_loss_declare(cr_game *game, cri_event *event, cr_decision decision, cr_color loser);

/* Ends the game against one side, or against both for CR_NO_COLOR. */
void cri_loss_forfeit(cr_game *game, cri_event *event, cr_color loser);

#endif
