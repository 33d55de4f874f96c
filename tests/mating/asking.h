/* Asking the solver, and checking whatever can be checked about its answer. */
#ifndef TEST_ASKING_H
#define TEST_ASKING_H

#include "positions.h"

enum { MAX_LINE = 2048 };

/* The FEN of a position, valid until the next call. */
const char *fen_of(const cr_position *position);

/* Fails unless a yes has a line that mates, a no has a proof, and the quick proof agrees. */
cr_answer ask_within(cr_solver *solver, const cr_position *position, cr_color side,
                     int64_t max_nodes, int64_t max_bytes);

/* Fails unless the default budget gives the answers in the row's "white" and "black" columns. */
void expect_row(cr_solver *solver, const cr_position *position, const table *cases, int row,
                bool swapped);

cr_solver *new_solver(void);

/* Returns false, and leaves the position alone, if the game is over. */
bool play_random_move(cr_position *position, uint64_t *seed, cr_move *played);

#endif
