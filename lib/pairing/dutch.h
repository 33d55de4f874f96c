/* The Dutch system (C.04.3). docs/pairing.md describes the method. */
#ifndef CRI_PAIRING_DUTCH_H
#define CRI_PAIRING_DUTCH_H

#include "field.h"
#include "matching/graph.h"

/* One of the sums that the criteria minimise. A list of scores is one for each score. */
typedef struct {
    int criterion;
    int32_t score;
    int most;
} cri_counter;

/* What a vertex adds to the cost of its edges; see criteria.c. */
typedef struct {
    int64_t floating;
    int64_t floating_twice; /* out of the next bracket */
    int64_t meeting_up_last;
    int64_t meeting_up_earlier;
} cri_vertex_costs;

/*
 * The work of pairing one field. The bye is a player of its own, whose rank is the field's count.
 * Once memory has run out, every answer is void.
 */
typedef struct {
    const cri_field *field;
    bool takes_shortcuts; /* false only to test them */
    bool is_out_of_memory;
    bool has_bye;
    int32_t bye_score; /* C5 */

    /* The answer, by rank. */
    int *opponents; /* CRI_NONE until paired */
    int *brackets;

    cri_graph graph;
    int *ranks;    /* of the graph's vertices; CRI_NONE for a stand-in */
    int *vertices; /* of the ranks; CRI_NONE between uses */
    int *group_marks;
    int group_mark;
    int *witness; /* one way to pair the whole field */
    int *trial;
    int *listed;
    int *leaving;
    int *movers;
    int *floaters;
    cri_counter *counters;
    cri_vertex_costs *costs;
    void *memory;
} cri_dutch;

typedef struct {
    const int *movers; /* the ranks of the moved-down players, ascending */
    int mover_count;
    int first; /* the residents' ranks */
    int end;
} cri_bracket;

/*
 * A bracket as a graph. The vertices are in the order of rank: moved-down players, residents, the
 * next scoregroup, lower players, the bye, and stand-ins for whoever is left out of the graph.
 */
typedef struct {
    int movers_end;
    int bracket_end;
    int next_end;
    int floater_count; /* CRI_NONE until C6 is settled */
    bool holds_bye;    /* whether one of the downfloaters will get it */
} cri_bracket_graph;

/* dutch.c */

/* False without memory, with nothing to free. */
bool cri_dutch_start(cri_dutch *dutch, const cri_field *field);
void cri_dutch_free(cri_dutch *dutch);

/* Fills `opponents` and `brackets`. False if no pairing exists. */
bool cri_dutch_pair(cri_dutch *dutch);

/* completion.c */

/* Makes the graph of the first `count` of `ranks`, then perhaps the bye, then stand-ins. */
bool cri_build_graph(cri_dutch *dutch, int count, bool with_bye, int stand_ins);

/* Settles C5. False if no pairing exists. */
bool cri_choose_bye_score(cri_dutch *dutch);

/* C4: whether these players and everybody from the rank `first` on can all be paired. */
bool cri_can_complete(cri_dutch *dutch, const int *ranks, int count, int first);

/* Puts the ranks of those whom a fullest pairing leaves over in `floaters`, and counts them. */
int cri_find_unplaced(cri_dutch *dutch);

static inline bool cri_may_take_bye(const cri_dutch *dutch, int rank)
{
    const cri_contender *player = &dutch->field->players[rank];

    return !player->is_barred && player->score == dutch->bye_score;
}

/* bracket.c */

/*
 * Pairs a bracket that passes C4. Sets its players' `opponents`, to CRI_NONE for the downfloaters,
 * and puts those in `floaters`. Returns their number.
 */
int cri_pair_bracket(cri_dutch *dutch, const cri_bracket *bracket);

/* criteria.c */

/* What one downfloater adds to a criterion. */
int cri_floater_count(const cri_field *field, int criterion, int rank, bool is_mover);

/* The float of a moved-down player's opponent that counts in a criterion, or 0. */
int cri_counted_upfloat(int criterion);

/* Whether a criterion compares lists of scores. */
bool cri_is_score_list(int criterion);

/* Keeps the graph's matchings that are best by C6 to C21. */
void cri_keep_best_candidates(cri_dutch *dutch, cri_bracket_graph *shape);

/* order.c */

/* Leaves the graph matched as the first of its candidates (C.04.3 3 and 4). */
void cri_take_first_candidate(cri_dutch *dutch, const cri_bracket_graph *shape);

#endif
