/* The full query: which methods run, in what order, and with what share of the budget. */
#ifndef CRI_DECIDE_H
#define CRI_DECIDE_H

#include <chessrules/mating.h>

#include "loose.h"
#include "search.h"

/* All zeros at first. */
typedef struct {
    cri_search wide;
    cri_search aimed;
    cri_loose_search loose;
    cri_plan plan;
} cri_workspace;

/* For a regular position that the quick proof leaves open. */
cr_verdict cri_decide(cri_query *query, cri_workspace *space, const cr_position *position,
                      cr_proof *proof);

void cri_workspace_free(cri_workspace *space);

#endif
