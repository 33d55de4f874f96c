/* The rounds of a competition as C.07 sees them. Players are indexes, in start order. */
#ifndef CRI_STANDINGS_CROSSTABLE_H
#define CRI_STANDINGS_CROSSTABLE_H

#include <chessrules/standings.h>
#include <stdbool.h>

enum { CRI_NO_OPPONENT = -1 };

/* The categories of 16.2. The last two are the voluntary unplayed rounds (16.1.2). */
typedef enum {
    CRI_ROUND_PLAYED,
    CRI_ROUND_UNFINISHED, /* the opponent counts, but there is no result to count */
    CRI_ROUND_FULL_BYE,
    CRI_ROUND_FORFEIT_WIN,
    CRI_ROUND_FORFEIT_LOSS,
    CRI_ROUND_REQUESTED_BYE,
} cri_round_kind;

typedef struct {
    int32_t opponent;
    int32_t points;
    cri_round_kind kind;
    uint8_t score; /* 0, 50 or 100, whatever the event's scoring */
    bool is_black;
} cri_table_round;

typedef struct {
    int32_t id;
    int32_t number;
    int32_t rating;
    int32_t arbiter_order;
    int32_t bonus;
    int32_t points;
    int32_t adjusted; /* the points as they count for opponents (16.3) */
    bool is_struck_out;
} cri_table_player;

typedef struct {
    cri_table_player *players;
    cri_table_round *rounds; /* a row for each player */
    int32_t player_count;
    int32_t round_count;
    int32_t win_points;
    int32_t draw_points;
    int32_t most_games; /* that anyone was scheduled to play in these rounds */
    int32_t unfinished_games;
    bool is_round_robin;
    bool has_last_round;
    bool has_unrated;
} cri_crosstable;

static inline cri_table_round *cri_rounds_of(const cri_crosstable *table, int32_t player)
{
    return table->rounds + (size_t)player * (size_t)table->round_count;
}

static inline bool cri_is_voluntary(const cri_table_round *round)
{
    return round->kind >= CRI_ROUND_FORFEIT_LOSS;
}

/* Each returns false without memory. Either way the table is to be freed. */
bool cri_crosstable_read(cri_crosstable *table, const cr_competition *competition,
                         int32_t round_count);

/* A copy in which every pairing of the event's last round is a played draw (8.3). */
bool cri_crosstable_fore(cri_crosstable *fore, const cri_crosstable *table);

void cri_crosstable_free(cri_crosstable *table);

#endif
