/* Small events from a script, and their standings as lines that a test can compare. */
#ifndef TEST_SCRIPTED_H
#define TEST_SCRIPTED_H

#include "support.h"

/*
 * `ratings` has one for each player in start order, 0 for none. `rounds` has a bar between them,
 * and in each the games as "1-2:10" and the byes as "3:H", with the signs of a TRF and "**" for no
 * result. Whoever is not named has no game and no point. `planned` is 0 for the rounds given.
 */
typedef struct {
    cr_system system;
    int32_t planned;
    const char *ratings;
    const char *rounds;
} script;

// clang-format off
#define SWISS(ratings, rounds) { CR_SYSTEM_SWISS, 0, ratings, rounds }
#define ROUND_ROBIN(ratings, rounds) { CR_SYSTEM_ROUND_ROBIN, 0, ratings, rounds }
// clang-format on

cr_competition *event_from(script text);

/* `options` may be NULL, and needs no size. */
cr_standings *standings_of(const cr_competition *event, const char *codes,
                           const cr_standings_options *options);

cr_standings_summary summary_of(const cr_standings *standings);
cr_standings_row row_at(const cr_standings *standings, int32_t row);
int32_t row_of(const cr_standings *standings, int32_t number);
cr_tiebreak_value value_at(const cr_standings *standings, int32_t row, int32_t tiebreak);

/* Each is valid until the next call of any of them, and has "-" for an undefined value. */

/* All the tie-breaks of one start number: "14 11.5 9.25". */
const char *values_of_player(const cr_standings *standings, int32_t number);

/* One tie-break of everybody, in start order. */
const char *values_of_tiebreak(const cr_standings *standings, int32_t tiebreak);

/* The start numbers from the top, with "=" between those who share a place: "2 1=3 (4)". */
const char *order_of(const cr_standings *standings);

#endif
