/* The fast way to a mate in an open position: one greedy game, with no table and no proof. */
#ifndef CRI_HUNT_H
#define CRI_HUNT_H

#include "query.h"

/* Prepends the moves to the query's line if it finds a mate. Each call plays another game. */
bool cri_hunt(cri_query *query, const cr_position *position);

#endif
