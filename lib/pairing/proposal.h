/* A round's boards with their reasons. pair.c makes it, and proposal.c reads it. */
#ifndef CRI_PAIRING_PROPOSAL_H
#define CRI_PAIRING_PROPOSAL_H

#include "field.h"

typedef struct {
    cri_contender state; /* only `player` in a round robin */
    uint16_t id;         /* 0 for Black of the bye */
    uint16_t number;
} cri_proposed_side;

typedef struct {
    cri_proposed_side sides[2];
    uint16_t bracket;
    uint8_t color_rule;
    uint8_t higher; /* the colour of the higher ranked */
} cri_proposed;

/* Why those ranked below the player with the bye, counted here, did not get it. */
typedef struct {
    int barred;
    int on_lower_scores;
    int with_more_unplayed; /* only where C9 applies */
    int others;
} cri_bye_reasons;

struct cr_proposal {
    int32_t round;
    int32_t count;
    cri_bye_reasons bye;
    cri_proposed boards[];
};

#endif
