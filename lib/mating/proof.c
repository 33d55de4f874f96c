#include "proof.h"

#include "../base/error.h"
#include "../board/bitboard.h"

static const struct {
    const char *name;
    cri_message phrase;
} proofs[] = {
    [CR_PROOF_MATERIAL] = { "material", MSG_PROOF_MATERIAL },
    [CR_PROOF_FORCED_LINE] = { "forced_line", MSG_PROOF_FORCED_LINE },
    [CR_PROOF_BLOCKADE] = { "blockade", MSG_PROOF_BLOCKADE },
    [CR_PROOF_EXHAUSTED_SEARCH] = { "exhausted_search", MSG_PROOF_EXHAUSTED_SEARCH },
};

cri_message cri_proof_phrase(cr_proof proof)
{
    return proofs[proof].phrase;
}

const char *cr_verdict_name(cr_verdict verdict)
{
    static const char *const names[] = { "unknown", "yes", "no" };

    return verdict >= CR_VERDICT_UNKNOWN && verdict <= CR_VERDICT_NO ? names[verdict] : NULL;
}

const char *cr_proof_name(cr_proof proof)
{
    return cri_is_proof(proof) ? proofs[proof].name : NULL;
}

cr_status cr_proof_message(cr_proof proof, cr_color side, cr_language language, char *buffer,
                           size_t capacity, size_t *length, cr_error *error)
{
    cri_text text = cri_text_begin(buffer, capacity);

    if (!cri_is_proof(proof))
        return cri_fail_argument(error, "proof");
    if (!cri_is_color(side))
        return cri_fail_argument(error, "side");
    if (!cri_is_language(language))
        return cri_fail_argument(error, "language");
    CRI_SAY(&text, language, cri_proof_phrase(proof), cri_side(side));
    return cri_text_end(&text, length, error);
}
