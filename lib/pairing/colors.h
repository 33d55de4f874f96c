/* The colours of a pair (C.04.3 5), and what they cost it under C10 to C13. */
#ifndef CRI_PAIRING_COLORS_H
#define CRI_PAIRING_COLORS_H

#include "field.h"

typedef struct {
    int white; /* ranks */
    int black;
    cr_color_rule rule;
} cri_colors;

/* `higher` is the higher ranked. */
cri_colors cri_allocate_colors(const cri_field *field, int higher, int lower);

/* A set of criteria is a bit for each. */
#define CRI_CRITERION_BIT(criterion) ((uint32_t)1 << (criterion))

/* Of two who want one colour absolutely, what the one who is denied it counts in: C10 and C11. */
uint32_t cri_topscorer_faults(const cri_field *field, int higher, int lower);

/* Those of C10 to C13 in which a pair counts. */
static inline uint32_t cri_color_faults(const cri_field *field, int higher, int lower)
{
    const cri_contender *one = &field->players[higher];
    const cri_contender *other = &field->players[lower];

    if (one->wanted != other->wanted || one->wanted == CR_NO_COLOR)
        return 0;

    const int denied = one->preference < other->preference ? one->preference : other->preference;
    uint32_t faults = CRI_CRITERION_BIT(CR_CRITERION_PREFERENCES);

    if (denied >= CR_PREFERENCE_STRONG)
        faults |= CRI_CRITERION_BIT(CR_CRITERION_STRONG_PREFERENCES);
    if (denied == CR_PREFERENCE_ABSOLUTE)
        faults |= cri_topscorer_faults(field, higher, lower);
    return faults;
}

#endif
