/* Random positions near the edge between locked and open, where a wrong proof would show. */
#ifndef TEST_LOCKED_H
#define TEST_LOCKED_H

#include "support.h"

/* Some have an en passant capture, and some Chess960 castling rights. */
void set_locked_position(cr_position *position, uint64_t *seed);

#endif
