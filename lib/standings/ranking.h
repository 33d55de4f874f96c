/* Puts players in order by a list of tie-breaks (C.07, 4.2). */
#ifndef CRI_STANDINGS_RANKING_H
#define CRI_STANDINGS_RANKING_H

#include "tiebreaks.h"

/* Players are compared by each column in turn, then by the arbiter's order, then by lot. */
typedef struct {
    const cri_crosstable *table;
    cri_column columns[CR_MAX_TIEBREAKS + 1];
    int32_t column_count;
    bool draws_lots;
    uint64_t lots_seed;
} cri_criteria;

/* The criteria that follow the columns, counted from `column_count`. */
enum { CRI_BY_ARBITER, CRI_BY_LOT, CRI_BY_NOTHING };

typedef struct {
    int32_t player;
    int32_t rank; /* 0 for a player who is struck out */
} cri_place;

/* Fills a place for each player, best first, and the columns of DE. False without memory. */
bool cri_rank_players(const cri_criteria *criteria, cri_place *places);

/* The first criterion on which two ranked players differ. */
int32_t cri_deciding_criterion(const cri_criteria *criteria, int32_t player, int32_t other);

/* Whether a round counts for direct encounter (6.1.1). */
bool cri_is_direct_encounter(const cri_column *column, const cri_table_round *round);

#endif
