/* Verdicts and proofs in words. */
#ifndef CRI_PROOF_H
#define CRI_PROOF_H

#include <chessrules/mating.h>

#include "../base/message.h"

static inline bool cri_is_proof(cr_proof proof)
{
    return proof >= CR_PROOF_MATERIAL && proof <= CR_PROOF_EXHAUSTED_SEARCH;
}

/* Its one argument is the cri_side that cannot mate. */
cri_message cri_proof_phrase(cr_proof proof);

#endif
