/*
 * The rating of the Russian Chess Federation (ФШР), by its published practice. It takes FIDE's
 * table of expected scores, with the 400-point rule for everybody.
 */
#ifndef CRI_RATING_FSHR_H
#define CRI_RATING_FSHR_H

#include "../base/error.h"
#include "regulations.h"

/* The lowest rating, and that of a newcomer. */
enum { CRI_FSHR_FLOOR = 1000 };

/* Checks a rating as cri_check_rating does, and returns what it counts as. */
static inline int32_t cri_fshr_rating(cr_status *status, int32_t rating, cr_error *error)
{
    if (*status == CR_OK && rating != CR_UNRATED &&
        (rating < CRI_FSHR_FLOOR || rating > CR_MAX_RATING))
        *status = CRI_FAIL(error, MSG_BAD_FSHR_RATING, cri_number(rating),
                           cri_number(CRI_FSHR_FLOOR), cri_number(CR_MAX_RATING));
    return rating == CR_UNRATED ? CRI_FSHR_FLOOR : rating;
}

/* By the rating at the start of the event, in bands of 200 from the floor. */
static inline int32_t cri_fshr_k(int32_t rating)
{
    static const int32_t bands[] = { 60, 50, 40, 35, 30, 25, 20, 10 };
    const size_t last = sizeof bands / sizeof *bands - 1;
    const size_t band = (size_t)(rating - CRI_FSHR_FLOOR) / 200;

    return bands[band < last ? band : last];
}

/* Hundredths to whole points, a half going up: -20.5 gives -20. */
static inline int32_t cri_fshr_rounded(int32_t change)
{
    const int32_t raised = change + 50;

    return raised / 100 - (raised % 100 < 0);
}

#endif
