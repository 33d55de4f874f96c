/*
 * The competition, as pairing, standings, the TRF and rating reports read it. Here a `player` is a
 * position in the initial ranking, from 0; ids and start numbers are only for callers. Rounds are
 * counted from 1.
 */
#ifndef CRI_COMPETITION_H
#define CRI_COMPETITION_H

#include <chessrules/competition.h>

#include "../base/array.h"
#include "../base/error.h"

enum {
    CRI_NOBODY = UINT16_MAX,
    CRI_SETTING_COUNT = CR_SETTING_STRIKE_WITHDRAWALS + 1,
    CRI_DETAIL_COUNT = CR_DETAIL_NOTES + 1,
    CRI_OUTCOME_COUNT = CR_OUTCOME_ZERO_BYE + 1,
};

/* A text in the competition's pool. It does not end in NUL. */
typedef struct {
    uint32_t offset;
    uint32_t length;
} cri_pooled;

/* A participant's texts: those of cr_participant_text, and two that only a TRF has. */
enum {
    CRI_TEXT_OTHER_TITLE = CR_PARTICIPANT_NATIONAL_ID + 1, /* one that is not FIDE's */
    CRI_TEXT_NATIONAL_RECORD,                              /* its whole line */
    CRI_PARTICIPANT_TEXT_COUNT
};

typedef struct {
    int64_t fide_id;
    cri_pooled texts[CRI_PARTICIPANT_TEXT_COUNT];
    int32_t birth_date;
    int32_t bonus; /* points of no round, from record 299; part of every score, and may be < 0 */
    uint16_t id;
    uint16_t number; /* player + 1, unless a file has gaps or is ranked by its lines */
    uint16_t rating;
    uint16_t national_rating;
    uint16_t k;
    uint16_t tie_order;
    uint16_t rank;
    uint16_t withdrawn_from; /* 0 if still playing; other programs' files never say */
    uint16_t missed_rounds;  /* those that were paired before a late entry */
    uint8_t sex;
    uint8_t title;
    char federation[4];
} cri_participant;

/*
 * One round of one player. In a paired round, the outcome is CR_OUTCOME_NONE only while a game has
 * no result. In a round to come it is NONE for those to be paired, and else the bye asked for.
 */
typedef struct {
    uint16_t opponent;      /* a player, or CRI_NOBODY; a forfeit has one */
    uint16_t board;         /* from 1; 0 for a bye that was not allocated */
    int16_t points;         /* what the outcome is worth */
    int16_t virtual_points; /* read it by cri_virtual_points */
    uint8_t outcome;
    int8_t color; /* CR_NO_COLOR with no opponent, and for a forfeit whose file gave none */
} cri_round_cell;

/* Two players; `black` is CRI_NOBODY for the allocated bye. */
typedef struct {
    uint16_t white;
    uint16_t black;
} cri_pair;

typedef struct {
    cri_array boards; /* cri_pair */
    int32_t date;
} cri_round;

/* No two of `count` players, from `start` in forbidden_members, may meet in these rounds. */
typedef struct {
    int32_t first_round;
    int32_t last_round; /* CR_MAX_ROUNDS for "to the end" */
    uint32_t start;
    uint32_t count;
} cri_forbidden;

/* Record 299: other points for an outcome, or a bonus if that is CR_OUTCOME_NONE. */
typedef struct {
    int32_t points;
    uint16_t player; /* CRI_NOBODY for all */
    uint8_t round;   /* 0 for all */
    uint8_t outcome;
} cri_award;

struct cr_competition {
    int64_t settings[CRI_SETTING_COUNT]; /* as set, maybe CR_SETTING_AUTO; see cri_setting */
    int32_t paired;                      /* rounds */
    int32_t baku_group;                  /* the size of group A, once round 1 is paired */
    bool has_teams;                      /* the players' games are here, but not the matches */
    bool has_ranks;                      /* some participant has a `rank` */
    cri_array participants;              /* cri_participant, in the initial ranking */
    cri_array rounds;                    /* cri_round: all that are planned, paired or have a bye */
    cri_array cells;                     /* cri_round_cell: a row of rounds.count for each player */
    cri_array players_by_id;             /* uint16_t, from id 1; CRI_NOBODY once removed */
    cri_array forbidden;                 /* cri_forbidden */
    cri_array forbidden_members;         /* uint16_t: players */
    cri_array awards;                    /* cri_award; already counted in `points` and `bonus` */
    cri_array pool;                      /* char */
    cri_pooled details[CRI_DETAIL_COUNT];
    cri_array other_records; /* char: lines of a TRF to write back, each ending in LF */
    cri_array remarks;       /* cr_error: from reading a TRF */
};

/* Reading */

static inline size_t cri_player_count(const cr_competition *competition)
{
    return competition->participants.count;
}

static inline const cri_participant *cri_participant_at(const cr_competition *competition,
                                                        size_t player)
{
    return (const cri_participant *)competition->participants.items + player;
}

/* A player's rounds.count cells, with round 1 at index 0. */
static inline const cri_round_cell *cri_cells_of(const cr_competition *competition, size_t player)
{
    return (const cri_round_cell *)competition->cells.items + player * competition->rounds.count;
}

static inline const cri_round *cri_round_at(const cr_competition *competition, int32_t round)
{
    return (const cri_round *)competition->rounds.items + (round - 1);
}

static inline const char *cri_pooled_text(const cr_competition *competition, cri_pooled text)
{
    return text.length > 0 ? (const char *)competition->pool.items + text.offset : "";
}

/* The name, as the argument of a message. */
static inline cri_argument cri_name_of(const cr_competition *competition, size_t player)
{
    const cri_pooled name = cri_participant_at(competition, player)->texts[CR_PARTICIPANT_NAME];

    return cri_quote(cri_pooled_text(competition, name), name.length);
}

/* A game at the board, rated or not, finished or adjourned. */
static inline bool cri_is_played(cr_outcome outcome)
{
    return outcome >= CR_OUTCOME_WIN && outcome <= CR_OUTCOME_ADJOURNED;
}

static inline bool cri_is_forfeit(cr_outcome outcome)
{
    return outcome == CR_OUTCOME_FORFEIT_WIN || outcome == CR_OUTCOME_FORFEIT_LOSS;
}

static inline bool cri_is_bye(cr_outcome outcome)
{
    return outcome >= CR_OUTCOME_ALLOCATED_BYE;
}

/* Whether the opponents are fixed beforehand, as in a round robin. */
static inline bool cri_has_schedule(const cr_competition *competition)
{
    const int64_t system = competition->settings[CR_SETTING_SYSTEM];

    return system != CR_SYSTEM_SWISS && system != CR_SYSTEM_OTHER_SWISS;
}

/* The value in force. The initial colour is always known: a file's is inferred. */
int32_t cri_setting(const cr_competition *competition, cr_setting setting);

/* The rounds planned or, if a file did not say, those that are paired. */
int32_t cri_rounds_planned(const cr_competition *competition);

/* The bonus and the points of rounds 1 to `round`, with no virtual points. */
int32_t cri_score_after(const cr_competition *competition, size_t player, int32_t round);

/* For pairing `round`, whatever the kind of acceleration. */
int32_t cri_virtual_points(const cr_competition *competition, size_t player, int32_t round);

/* Fails with CR_ERR_NO_PARTICIPANT. */
cr_status cri_find_player(const cr_competition *competition, int32_t id, size_t *player,
                          cr_error *error);

/* The next of a sequence of random numbers that is the same in every release, for lots. */
uint64_t cri_next_lot(uint64_t *state);

/* Pairing */

/*
 * Whether the library can pair `round`, which is the next or an earlier one: the system is its own,
 * the round is planned, and the rounds before it have all their results.
 */
cr_status cri_check_pairable(const cr_competition *competition, int32_t round, cr_error *error);

/* Adds the next round, with its boards in this order, as cr_competition_set_boards does. */
cr_status cri_add_round(cr_competition *competition, const cri_pair *pairs, size_t count,
                        cr_error *error);

#endif
