/* The faults of a pairing. judge.c finds them, and judgement.c reads them. */
#ifndef CRI_PAIRING_JUDGEMENT_H
#define CRI_PAIRING_JUDGEMENT_H

#include "dutch.h"

typedef struct {
    cr_criterion criterion;
    int32_t board;
    int32_t bracket;
    int32_t numbers[2]; /* the start numbers on the board */
    int32_t score;      /* of the bracket, or of the player with the bye */
    int32_t found;      /* a criterion's sum */
    int32_t best;       /* the right pairing's sum, or its bye's score */
} cri_fault;

struct cr_judgement {
    cri_array faults; /* cri_fault */
};

/*
 * Where a legal pairing, given as each rank's opponent, first loses to the one in `dutch`, which is
 * spoilt by it. The criterion is 0 if they have the same pairs. The two byes have one score.
 */
cri_fault cri_compare_pairings(cri_dutch *dutch, const int *opponents);

#endif
