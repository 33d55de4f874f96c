/* Whether a mate fits on the squares that the men are confined to. */
#ifndef CRI_FIT_H
#define CRI_FIT_H

#include "region.h"

/* Besides the king. */
enum { CRI_MAX_MEN = 15 };

/* A man that stands on one of these squares, or has been captured. */
typedef struct {
    cr_squares squares;
    cr_piece piece;
} cri_range;

typedef struct {
    cri_range men[2][CRI_MAX_MEN];
    int count[2];
    cr_squares king[2];
    cr_squares solid; /* where a man is certain to stand */
} cri_ranges;

/* False only if no placement of the men within their ranges is a mate by `winner`. */
bool cri_mate_fits(const cri_ranges *ranges, cr_color winner);

#endif
