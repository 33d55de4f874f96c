/* Who is who in a tournament. */
#ifndef CRI_REPORT_MATCHING_H
#define CRI_REPORT_MATCHING_H

#include "tournament.h"

enum { CRI_NO_PLAYER = -1 };

/* Whom a label turns out to mean. */
typedef struct {
    int64_t id;     /* the label's own or another's, but not one that is somebody else's */
    int32_t player; /* from 0, or CRI_NO_PLAYER */
    cr_note notes;
} cri_match;

/* Fills a match for each label, and counts the players. */
cr_status cri_match_players(const cr_tournament *tournament, cri_match *matches,
                            size_t *player_count, cr_error *error);

/* A label while it is being matched. */
typedef struct {
    size_t label;
    const cri_tournament_game *game; /* NULL for a given player */
    const char *name;
    const char *key;
    uint64_t words;          /* cri_hash_name_words of the key */
    uint64_t opponent_words; /* the same for the other side of the game */
    int64_t id;
    int32_t rating;
    int32_t participant;
    int32_t namesake; /* from 1 among several people of one name; otherwise 0 */
    cr_note notes;
} cri_mention;

/* Numbers the people behind the mentions of one name, if there are several. Reorders them. */
cr_status cri_part_namesakes(cri_mention *same_name, size_t count, cr_error *error);

/* For sorting by several keys: the sign of a - b. */
static inline int cri_order(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

#endif
