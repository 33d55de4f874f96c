/* The inner loop of the reader: move numbers, moves in SAN, and comments of one line. */
#ifndef CRI_PGN_PLAIN_MOVES_H
#define CRI_PGN_PLAIN_MOVES_H

#include "../../board/position.h"
#include "buffer.h"

/*
 * Plays moves and adds them to a list, until its length in bytes would pass `limit` or something
 * else comes: whatever the general tokens might read otherwise. Returns where it stopped.
 */
const char *cri_pgn_play_plain_moves(const char *at, cr_position *position, cri_buffer *list,
                                     size_t limit);

#endif
