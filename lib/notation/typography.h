/* The alphabets in which moves are written. */
#ifndef CRI_TYPOGRAPHY_H
#define CRI_TYPOGRAPHY_H

#include "../text/words.h"

static inline bool cri_is_cyrillic(uint32_t character)
{
    return character >= 0x400 && character <= 0x4FF;
}

/* For Latin letters alone. */
static inline uint32_t cri_lower_case(uint32_t character)
{
    return character >= 'A' && character <= 'Z' ? character + ('a' - 'A') : character;
}

#endif
