/* The fast way to a mate in an open position: one greedy game, with no table and no proof. */
#ifndef CRI_HUNT_H
#define CRI_HUNT_H

#include "query.h"

/* Whether the winner has a rook or a queen, or a pawn that may well become one. */
bool cri_hunt_is_promising(const cr_position *position, cr_color winner);

/* Prepends the moves to the query's line if it finds a mate. Each call plays another game. */
bool cri_hunt(cri_query *query, const cr_position *position);

#endif
