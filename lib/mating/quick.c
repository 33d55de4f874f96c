#include "quick.h"

#include "material.h"

cr_proof cri_quick_proof(const cr_position *position, cr_color side)
{
    return !position->irregular && cri_lacks_material(position, side) ? CR_PROOF_MATERIAL
                                                                      : CR_NO_PROOF;
}

bool cri_prove_dead(const cr_position *position)
{
    return cri_quick_proof(position, CR_WHITE) && cri_quick_proof(position, CR_BLACK);
}

cr_proof cr_position_quick_proof(const cr_position *position, cr_color side)
{
    return position && cri_is_color(side) ? cri_quick_proof(position, side) : CR_NO_PROOF;
}
