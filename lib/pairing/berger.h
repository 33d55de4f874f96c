/* Round robins by the Berger tables (C.05, Annex 1). */
#ifndef CRI_PAIRING_BERGER_H
#define CRI_PAIRING_BERGER_H

#include "../competition/competition.h"

/*
 * Gives the boards of a round of any of the three round robins, in order, and returns their number:
 * half the players, rounded down. The free player of an odd field is on none.
 */
size_t cri_berger_pairs(const cr_competition *competition, int32_t round, cri_pair *pairs);

#endif
