/* The life of an offer of a draw (Art. 9.1). */
#ifndef CRI_OFFER_H
#define CRI_OFFER_H

#include "state.h"

/* Lets a claim or a request stand as an offer, where offers are allowed (Art. 9.1.2.3, III.4). */
void cri_offer_imply(cr_game *game, cr_color player);

/* What follows once the player on move has touched a piece: he is there, and has declined. */
static inline void cri_offer_lapse_by_touch(cr_game *game)
{
    const uint8_t mover = cri_side_bit(game->position.turn);

    game->lapsed_offers |= game->offers & (uint8_t)~mover;
    game->offers &= mover;
    game->absent &= (uint8_t)~mover;
}

#endif
