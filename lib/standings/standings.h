#ifndef CRI_STANDINGS_H
#define CRI_STANDINGS_H

#include "ranking.h"

typedef struct {
    cri_place overall;
    int32_t rank; /* within the group */
} cri_standings_row;

struct cr_standings {
    cri_crosstable table;
    cri_crosstable fore; /* empty unless a tie-break needs it */
    /* The first is points, which is a column only if the caller's list does not have it. */
    cri_tiebreak tiebreaks[CR_MAX_TIEBREAKS + 1];
    cri_criteria criteria;
    int32_t first_listed; /* the column of the caller's first tie-break */
    cri_standings_row *rows;
    cr_standings_summary summary;
};

static inline bool cri_has_row(const cr_standings *standings, int32_t row)
{
    return row >= 0 && row < standings->summary.rows;
}

/* The column of one of the caller's tie-breaks, or NULL. */
static inline const cri_column *cri_listed_column(const cr_standings *standings, int32_t tiebreak)
{
    if (tiebreak < 0 || tiebreak >= standings->summary.tiebreaks)
        return NULL;
    return &standings->criteria.columns[standings->first_listed + tiebreak];
}

#endif
