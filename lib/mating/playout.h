/* The fast way to a mate in an open position: one greedy game, with no table and no proof. */
#ifndef CRI_MATING_PLAYOUT_H
#define CRI_MATING_PLAYOUT_H

#include "query.h"

/* Prepends the moves to the query's line if it finds a mate. Each call plays another game. */
bool cri_greedy_playout(cri_query *query, const cr_position *position);

#endif
