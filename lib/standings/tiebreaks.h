/* The value of a tie-break for each player, and the terms that make it up. */
#ifndef CRI_STANDINGS_TIEBREAKS_H
#define CRI_STANDINGS_TIEBREAKS_H

#include "codes.h"
#include "crosstable.h"

/* A denominator of 0 is an undefined value. Any two values may be cross-multiplied. */
typedef struct {
    int64_t numerator;
    int64_t denominator;
} cri_fraction;

/* One tie-break for all the players. */
typedef struct {
    const cri_tiebreak *tiebreak;
    const cri_crosstable *table;
    const cri_crosstable *fore; /* the table itself until the last round */
    cri_fraction *values;
    int64_t *averaged; /* for AOB, APRO and APPO: each player's BH, TPR or PTP */
} cri_column;

typedef struct {
    int64_t amount;   /* in the unit of the tie-break */
    int32_t strength; /* of the opponent, by which terms are cut */
    cr_term_use cut;  /* CR_TERM_USE_NONE unless it is cut */
    uint16_t round;   /* from 0 */
    bool is_dummy;
    bool is_voluntary;
} cri_term;

/* What an amount of 1 is divided by. */
int32_t cri_term_unit(const cri_tiebreak *tiebreak);

/* Whether rating tie-breaks are dropped, since somebody is unrated (article 10). */
bool cri_column_is_dropped(const cri_column *column);

/* Gives a player's terms in the order of the rounds. `terms` has room for one a round. */
size_t cri_column_terms(const cri_column *column, int32_t player, cri_term *terms);

/* Allocates and fills the values; those of direct encounter stay 0. False without memory. */
bool cri_column_compute(cri_column *column);

void cri_column_free(cri_column *column);

#endif
