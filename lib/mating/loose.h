/*
 * A proof by exhausting a larger game with far fewer positions. Kings, pawns, cramped pieces and
 * the turn are exact. A piece with room is loose: only its region is known, it blocks and guards
 * nothing, and it lets its side pass. Every real game has a shadow in this one.
 */
#ifndef CRI_LOOSE_H
#define CRI_LOOSE_H

#include "packed.h"
#include "table.h"

typedef struct {
    uint64_t key[CRI_PACKED_WORDS + 1]; /* the exact men, then the number of the list */
    uint32_t below;                     /* on the stack */
    uint32_t new_stage;                 /* its last move cannot be undone */
} cri_loose_state;

/* All zeros at first. */
typedef struct {
    cri_table states;
    cri_table lists; /* the distinct lists of loose pieces */
    uint32_t top;    /* of the stack of states to expand */
    bool loosened;   /* whether any piece has come loose yet */
} cri_loose_search;

/* For a position that is not itself the mate. */
cri_progress cri_loose_start(cri_query *query, cri_loose_search *search, const cr_position *root);

/* Expands one state. Gives up as soon as the larger game has a mate, which may not be real. */
cri_progress cri_loose_step(cri_query *query, cri_loose_search *search);

void cri_loose_release(cri_query *query, cri_loose_search *search);
void cri_loose_free(cri_loose_search *search);

#endif
