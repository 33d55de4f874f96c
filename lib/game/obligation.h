/* What touching pieces obliges the player on move to do (Art. 4.3 to 4.7). */
#ifndef CRI_OBLIGATION_H
#define CRI_OBLIGATION_H

#include <chessrules/ruling.h>

#include "../board/position.h"

/* A demand on a move. A part that is 0 demands nothing. */
typedef struct {
    uint8_t from; /* each square is kept as 1 more than itself, so that 0 is none */
    uint8_t to;
    uint8_t victim;
    uint8_t promotion;
    uint8_t barred_rooks; /* by file: those that may not castle */
} cri_demand;

/* All zeros before the first touch. Each touch can only narrow it, and never to nothing. */
typedef struct {
    cr_squares touched;
    cri_demand demand;
    uint8_t decision; /* the reason for the demand; CR_DECISION_NONE before the first touch */
    bool first_binds; /* the first piece touched could be moved or taken */
    bool declared;    /* it comes from a wrong claim (Art. 9.5.3) */
} cri_obligation;

static inline bool cri_has_touched(const cri_obligation *obligation)
{
    return obligation->decision != CR_DECISION_NONE;
}

/* For a square that holds a piece. */
void cri_obligation_touch(cri_obligation *obligation, const cr_position *position,
                          cr_square square);

/* For any move at all. Returns whether it is now binding. */
bool cri_obligation_release(cri_obligation *obligation, const cr_position *position, cr_move move);

void cri_obligation_choose(cri_obligation *obligation, const cr_position *position,
                           cr_square square, cr_piece piece);

/* For a legal move: CR_OK, or CR_ERR_TOUCH_MOVE with what must be done instead. */
cr_status cri_obligation_check(const cri_obligation *obligation, const cr_position *position,
                               cr_move move, cr_error *error);

/* The legal moves that meet it. */
size_t cri_obligation_moves(const cri_obligation *obligation, const cr_position *position,
                            cr_move moves[CR_MAX_MOVES]);

#endif
