/* What the public calls share: the round that they are asked about, and the boards given them. */
#ifndef CRI_PAIRING_REQUEST_H
#define CRI_PAIRING_REQUEST_H

#include "field.h"

/* Checks that a round can be paired, and makes 0 the next. */
cr_status cri_resolve_round(const cr_competition *competition, int32_t *round, cr_error *error);

/*
 * Turns a caller's ids into an array of cri_pair, which the caller frees whatever the outcome.
 * Nobody may be on two boards, nor in a Swiss on one of a round in which they take no part.
 */
cr_status cri_read_given_boards(const cr_competition *competition, int32_t round,
                                const int32_t *ids, size_t count, cri_array *pairs,
                                cr_error *error);

/* Fails, naming a player who is due to play and on no board. */
cr_status cri_fail_left_out(const cr_competition *competition, size_t player, int32_t round,
                            cr_error *error);

/* Room for the text of any score. */
typedef struct {
    char text[16];
} cri_score_text;

/* A score as the argument of a message, such as "3.5" or, in Russian, "3,5". */
cri_argument cri_score_argument(cri_score_text *room, int32_t score, cr_language language);

#endif
