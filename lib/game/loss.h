/* Losses that stand only if the opponent can still mate (Art. 5.1.2, 6.9, 7.5.5), and forfeits. */
#ifndef CRI_LOSS_H
#define CRI_LOSS_H

#include "event.h"

/* The last step of a check: asks whether the loser's opponent can mate from a position. */
cr_status cri_loss_ask(const cr_game *game, cri_event *event, const cr_position *position,
                       cr_color loser, cr_error *error);

/* Ends the game with the loss, or with a draw if the answer was no. */
void cri_loss_declare(cr_game *game, cri_event *event, cr_decision decision, cr_color loser);

/* Ends the game against one side, or against both for CR_NO_COLOR. */
void cri_loss_forfeit(cr_game *game, cri_event *event, cr_color loser);

#endif
