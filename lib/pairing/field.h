/* The players of one round of a Swiss, with what the rounds before it have left them (C.04.3 1). */
#ifndef CRI_PAIRING_FIELD_H
#define CRI_PAIRING_FIELD_H

#include <chessrules/pairing.h>

#include "../competition/competition.h"

/* A player's floats in the last round, and in the one before it. */
enum {
    CRI_DOWN_LAST = 1,
    CRI_UP_LAST = 2,
    CRI_DOWN_EARLIER = 4,
    CRI_UP_EARLIER = 8,
};

typedef struct {
    int32_t score;   /* with this round's virtual points */
    uint16_t player; /* in the competition */
    int16_t color_difference;
    uint8_t games;
    uint8_t preference; /* a cr_preference */
    int8_t wanted;      /* CR_NO_COLOR with no preference */
    int8_t repeated;    /* the colour of both the last two games, or CR_NO_COLOR */
    uint8_t floats;
    bool is_barred; /* from the allocated bye */
    bool is_topscorer;
    bool has_odd_number; /* by the count of 5.2.5 */
} cri_contender;

/* Rows of numbers, each of its own length. */
typedef struct {
    int *starts; /* one more than the rows */
    int *items;
} cri_number_lists;

/* A player is named by their `rank`, from 0: by score, then by pairing number (1.2). */
typedef struct {
    const cr_competition *competition;
    int count;
    int past_rounds;
    cr_color initial_color;
    cri_contender *players;
    int *ranks; /* of each player of the competition; CRI_NONE if not in the field */
    int group_count;
    cri_number_lists members; /* of each forbidden group that has two in the field */
    cri_number_lists groups;  /* of each player, ascending */
    void *memory;
} cri_field;

/* Whether a player of the competition is to be paired in a round, or was. */
bool cri_takes_part(const cr_competition *competition, size_t player, int32_t round);

/* Reads those who take part. False without memory. */
bool cri_field_read(cri_field *field, const cr_competition *competition, int32_t round);

/* Makes a field of those whose `is_left_out`, by rank, is false. False without memory. */
bool cri_field_part(cri_field *part, const cri_field *whole, const bool *is_left_out);

void cri_field_free(cri_field *field);

static inline const cri_round_cell *cri_history_of(const cri_field *field, int rank)
{
    return cri_cells_of(field->competition, field->players[rank].player);
}

/* The rank after the last of a scoregroup. */
static inline int cri_scoregroup_end(const cri_field *field, int rank)
{
    int end = rank;

    while (end < field->count && field->players[end].score == field->players[rank].score)
        end++;
    return end;
}

/* C1. A forfeited game is no meeting (C.04.2 3.5). */
static inline bool cri_have_met(const cri_field *field, int one, int other)
{
    const cri_round_cell *history = cri_history_of(field, one);
    const uint16_t opponent = field->players[other].player;

    for (int round = 0; round < field->past_rounds; round++) {
        if (history[round].opponent == opponent && cri_is_played(history[round].outcome))
            return true;
    }
    return false;
}

/* The colour for which C3 binds a player, or CR_NO_COLOR. */
static inline cr_color cri_binding_color(const cri_contender *player)
{
    const bool is_bound = player->preference == CR_PREFERENCE_ABSOLUTE && !player->is_topscorer;

    return is_bound ? player->wanted : CR_NO_COLOR;
}

/* C3. */
static inline bool cri_colors_clash(const cri_contender *one, const cri_contender *other)
{
    return cri_binding_color(one) != CR_NO_COLOR &&
           cri_binding_color(one) == cri_binding_color(other);
}

bool cri_are_forbidden(const cri_field *field, int one, int other);

static inline bool cri_may_meet(const cri_field *field, int one, int other)
{
    return !cri_colors_clash(&field->players[one], &field->players[other]) &&
           !cri_have_met(field, one, other) &&
           !(field->group_count > 0 && cri_are_forbidden(field, one, other));
}

#endif
