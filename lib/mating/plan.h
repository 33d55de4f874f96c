/* A mate to aim at: where a few men must go, and how far any position is from that. */
#ifndef CRI_PLAN_H
#define CRI_PLAN_H

#include "query.h"

/* Two kings, a checker, and a man for each of eight flights. */
enum { CRI_MAX_POSTS = 11 };

/* The first two posts. */
enum { CRI_MATED_KING, CRI_CHECKER };

typedef struct {
    cr_square square;
    cr_piece piece;
    cr_color color;
} cri_post;

typedef struct {
    cri_post posts[CRI_MAX_POSTS];
    int count;
    cr_squares walls;                    /* the men that are expected to stay */
    uint8_t moves_to[CRI_MAX_POSTS][64]; /* from each square, for the piece of each post */
} cri_plan;

/* Finds a near mate with the loser's king on none of the `shunned` squares. */
bool cri_plan_find(cri_query *query, const cr_position *position, cr_squares shunned,
                   cri_plan *plan);

/* An estimate of the moves that the plan still takes. */
int cri_plan_distance(const cri_plan *plan, const cr_position *position);

#endif
