/*
 * The Dutch system for a small field, by trying every candidate of every bracket. It shares nothing
 * with the library's pairing, and reads the competition through competition.h alone.
 */
#ifndef TEST_PAIRING_ENUMERATION_H
#define TEST_PAIRING_ENUMERATION_H

#include "events.h"

enum { MOST_ENUMERATED = 12, MOST_GAMES = 16, NOBODY = -1 };

typedef struct {
    int32_t id;
    int32_t score;
    int pairing_number;
    int games;
    cr_color colors[MOST_GAMES];
    int difference;
    cr_preference preference;
    cr_color wanted;
    int floats[2]; /* one and two rounds ago: 1 is up, and -1 down */
    bool is_barred;
    bool is_topscorer;
    unsigned excluded; /* a bit for each id that was met or is forbidden */
} small_player;

/* Players are named by their place in the order of 1.2, and a set of them is a bit for each. */
typedef struct {
    int count;
    int past_rounds;
    cr_color initial_color;
    small_player players[MOST_ENUMERATED];
    int32_t bye_score;
    int8_t completable[1 << MOST_ENUMERATED]; /* 0 until known; then 1 or -1 */
} small_field;

/* Each player's opponent; NOBODY for the bye, or for a downfloater. */
typedef struct {
    int opponents[MOST_ENUMERATED];
} small_pairing;

/* small_field.c */

void read_small_field(const cr_competition *event, small_field *field);
bool may_meet(const small_field *field, int one, int other);

/* Article 5: the colour of the higher ranked, and the rule that gives it. */
cr_color color_of_higher(const small_field *field, int higher, int lower, cr_color_rule *rule);

/* With the right colours, and in the order of C.04.2 3.6. */
board_list boards_of_pairing(const small_field *field, const small_pairing *pairing);

/* enumeration.c */

/* False if there is no pairing. */
bool pair_by_enumeration(small_field *field, small_pairing *pairing);

/* Where a legal pairing first loses to the right one, after pair_by_enumeration. */
cr_pairing_fault judge_by_enumeration(small_field *field, const small_pairing *right,
                                      const small_pairing *judged);

/* The fewest who must go without an opponent or the bye; of several such sets, the lowest. */
unsigned unplaced_by_enumeration(const small_field *field);

#endif
