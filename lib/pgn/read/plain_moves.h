/* The inner loop of the reader: move numbers, moves in SAN, and comments of one line. */
#ifndef CRI_PGN_PLAIN_MOVES_H
#define CRI_PGN_PLAIN_MOVES_H

#include "../../base/array.h"
#include "../../board/position.h"

/* As a shift: no number is passed. */
#define CRI_PGN_NO_NUMBERS UINT32_C(0x80000000)

/*
 * Plays moves and adds them to a list, until it would hold more than `limit` or something
 * else comes: whatever the general tokens might read otherwise. Returns where it stopped.
 *
 * The only move numbers that it passes are those of the position plus `shift`, which wraps.
 */
const char *cri_pgn_play_plain_moves(const char *at, cr_position *position, uint32_t shift,
                                     cri_array *list, size_t limit);

#endif
