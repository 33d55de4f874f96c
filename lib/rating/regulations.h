/* FIDE's tables, the amendments to its regulations, and the checks on what a caller passes. */
#ifndef CRI_REGULATIONS_H
#define CRI_REGULATIONS_H

#include <chessrules/rating.h>

#include "../text/date.h"

enum {
    CRI_FIRST_RULES_DATE = 20240301,
    CRI_FIRST_RATING_GAMES = 5, /* 7.1.4 */
    CRI_NEWCOMER_GAMES = 30,    /* 8.3.3 */
};

/* rating - opponent, after the 400-point rule. */
int32_t cri_rating_difference(int32_t rating, int32_t opponent, cr_rating_list list, int32_t date);

/* Table 8.1.2: a difference in rating to an expected score. */
int32_t cri_expected_score(int32_t difference);

/* Table 8.1.1: a fractional score, from 0 to 100, to a difference in rating. */
int32_t cri_difference_for_score(int32_t fraction);

/* Why the ratings alone keep a game from counting for the first of its players. */
cr_exclusion cri_exclusion_by_ratings(int32_t rating, int32_t opponent, cr_rating_list list,
                                      int32_t date);

/* Why the CR_PAIRING_ flags keep a game from counting. */
cr_exclusion cri_exclusion_by_flags(uint32_t flags);

/* Why its time control does, if the players' ratings are at most `highest`. */
cr_exclusion cri_exclusion_by_time(const cr_time_control *control, int32_t highest,
                                   bool is_approved);

/* cr_rating_k for facts that were checked. `date` may be before the regulations. */
cr_status cri_choose_k(const cr_player_facts *player, int32_t date, int32_t *k, cr_error *error);

/* Whether that K rests on the rating alone, or on taking an unknown fact as the usual one. */
bool cri_is_k_assumed(const cr_player_facts *player, int32_t k);

/* To the nearest whole number, a half going away from zero. The divisor is positive. */
static inline int32_t cri_divide_rounded(int64_t dividend, int64_t divisor)
{
    return (int32_t)((2 * dividend + (dividend < 0 ? -divisor : divisor)) / (2 * divisor));
}

static inline bool cri_is_rating_list(cr_rating_list list)
{
    return list >= CR_CATEGORY_STANDARD && list <= CR_CATEGORY_BLITZ;
}

/* Each does nothing if `status` is already a failure, so that checks can be made in a row. */
void cri_check_rating(cr_status *status, int32_t rating, cr_error *error);
void cri_check_rating_or_none(cr_status *status, int32_t rating, cr_error *error);
void cri_check_score(cr_status *status, int32_t score, cr_error *error);
void cri_check_k(cr_status *status, int32_t k, cr_error *error);
void cri_check_rules_date(cr_status *status, int32_t date, cr_error *error);

/* Likewise, and copies a caller's struct. */
void cri_read_player_facts(cr_status *status, cr_player_facts *facts, const cr_player_facts *given,
                           cr_error *error);

#endif
