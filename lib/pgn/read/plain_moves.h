/* The inner loop of the reader: move numbers, moves in SAN, and comments of one line. */
#ifndef CRI_PGN_PLAIN_MOVES_H
#define CRI_PGN_PLAIN_MOVES_H

#include "../../base/array.h"
#include "../../board/position.h"

/*
 * Plays moves and adds them to a list, until it would hold more than `limit` or something
 * else comes: whatever the general tokens might read otherwise. Returns where it stopped.
 */
const char *cri_pgn_play_plain_moves(const char *at, cr_position *position, cri_array *list,
                                     size_t limit);

#endif
