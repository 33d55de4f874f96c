/* Changing a competition, for its own calls and for the reader of its file. */
#ifndef CRI_COMPETITION_EDIT_H
#define CRI_COMPETITION_EDIT_H

#include "competition.h"

enum {
    CRI_MAX_ID = UINT16_MAX - 1,
    CRI_MAX_PARTICIPANT_RATING = 4000,
    CRI_MAX_PARTICIPANT_K = 700,
};

/* TRF has eleven columns for it. */
#define CRI_MAX_FIDE_ID INT64_C(99999999999)

/* Two arguments of a message: the start number and the name. */
#define CRI_WHO(competition, player)                                                               \
    cri_number(cri_participant_at(competition, player)->number), cri_name_of(competition, player)

static inline cri_participant *cri_edit_participant(cr_competition *competition, size_t player)
{
    return (cri_participant *)competition->participants.items + player;
}

static inline cri_round_cell *cri_edit_cells(cr_competition *competition, size_t player)
{
    return (cri_round_cell *)competition->cells.items + player * competition->rounds.count;
}

static inline cri_round *cri_edit_round(cr_competition *competition, int32_t round)
{
    return (cri_round *)competition->rounds.items + (round - 1);
}

static inline cri_round_cell cri_empty_cell(void)
{
    return (cri_round_cell){ .opponent = CRI_NOBODY, .color = CR_NO_COLOR };
}

static inline bool cri_is_berger(int64_t system)
{
    return system >= CR_SYSTEM_ROUND_ROBIN && system <= CR_SYSTEM_DOUBLE_BERGER;
}

/* All zeros is an empty one. */
typedef struct {
    uint8_t bits[CR_MAX_PARTICIPANTS / 8 + 1];
} cri_player_set;

static inline bool cri_player_set_has(const cri_player_set *set, size_t player)
{
    return set->bits[player / 8] >> player % 8 & 1;
}

/* Returns whether the player is new to it. */
static inline bool cri_player_set_add(cri_player_set *set, size_t player)
{
    const bool is_new = !cri_player_set_has(set, player);

    set->bits[player / 8] |= (uint8_t)(1U << player % 8);
    return is_new;
}

/* competition.c */

/* With the default settings and no rounds; NULL without memory. */
cr_competition *cri_competition_make(void);

/* Keeps the cells of the rounds that stay. Without memory, changes nothing. */
bool cri_resize_rounds(cr_competition *competition, int32_t count);

/* Without memory, changes nothing. */
bool cri_pool_text(cr_competition *competition, const char *text, size_t length,
                   cri_pooled *pooled);

/* Whether it is UTF-8 with no control character, or none but line feeds. */
bool cri_is_plain_text(const char *text, size_t length, bool has_lines);

void cri_trim_spaces(const char **text, size_t *length);

/* Fails with CR_ERR_NO_ROUND unless the round has cells. */
cr_status cri_check_round(const cr_competition *competition, int32_t round, cr_error *error);

/* settings.c */

int64_t cri_default_setting(cr_setting setting);

/* The points that a setting follows while it is CR_SETTING_AUTO. */
cr_setting cri_followed_setting(cr_setting setting);

/* Whether a setting can have this value in some competition. */
bool cri_is_setting_value(cr_setting setting, int64_t value);

bool cri_detail_has_lines(cr_detail detail);

/* The rounds of a Berger system. */
int32_t cri_berger_rounds(int64_t system, size_t players);

/* scoring.c */

/* By the settings alone. */
int32_t cri_outcome_points(const cr_competition *competition, cr_outcome outcome, cr_color color);

/* Enters an outcome with its points, in a cell whose colour is already right. */
void cri_set_outcome(cr_competition *competition, size_t player, int32_t round, cr_outcome outcome);

/* Works out the points of every cell, and every bonus. */
void cri_rescore(cr_competition *competition);

void cri_forget_ranks(cr_competition *competition);

/* acceleration.c */

int32_t cri_baku_group_size(const cr_competition *competition);

/* What group A has for pairing a round. */
int32_t cri_baku_points(const cr_competition *competition, int32_t round);

/* Under Baku acceleration, stores the virtual points of this round and those after it. */
void cri_store_baku_points(cr_competition *competition, int32_t first_round);

cr_status cri_check_baku_scoring(const cr_competition *competition, cr_error *error);

/* ranking.c */

/* Moves those in between by one, and numbers everybody from 1. */
void cri_move_player(cr_competition *competition, size_t from, size_t to);

/* Where the last player belongs among the others. */
size_t cri_place_of_last(const cr_competition *competition);

/* Moves one player to where the ranking has them, if it may still change. */
void cri_rank_again(cr_competition *competition, size_t player);

void cri_rank_everybody(cr_competition *competition);

/* Fails in a team event, whose other records hold start numbers. */
cr_status cri_check_individual(const cr_competition *competition, cr_error *error);

/* absences.c */

/* Gives a withdrawn player zero-point byes in the rounds to come. */
void cri_mark_withdrawal(cr_competition *competition, size_t player);

/* boards.c */

/* Copies a round's board numbers into its cells. */
void cri_number_boards(cr_competition *competition, int32_t round);

/* participants.c */

/* Whether it is 0, a day, or a year with or without its month. */
bool cri_is_birth_date(int32_t date);

/* forbidden.c */

/* Drops the last player from every group. */
void cri_drop_last_from_groups(cr_competition *competition);

#endif
