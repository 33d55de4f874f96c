/* What a tournament holds. */
#ifndef CRI_REPORT_TOURNAMENT_H
#define CRI_REPORT_TOURNAMENT_H

#include <chessrules/tournament.h>

#include "../base/array.h"
#include "../base/message.h"
#include "../rating/regulations.h"
#include "../time/control.h"

/* How a game or a table refers to a player. */
typedef struct {
    int64_t id;
    size_t name;    /* where it starts in the tournament's names */
    size_t key;     /* the same for the form in which it is compared */
    int32_t number; /* the start number, which in a competition tells namesakes apart; or 0 */
} cri_player_label;

typedef struct {
    cri_player_label label;
    int32_t rating;
    int32_t score;
    /* Only a competition gives these. */
    int32_t national_rating;
    int32_t k;
    int32_t birth_year;
} cri_game_side;

typedef struct {
    cri_game_side sides[2];
    int64_t event;
    int64_t fingerprint; /* the same in copies of one game; 0 if they could not be told */
    int64_t line;        /* in a PGN file, or 0 */
    uint32_t flags;
    int32_t date;
    int32_t round;          /* or 0 */
    cr_exclusion exclusion; /* one that no flag says */
    cr_note notes;          /* those that its source gave */
    bool has_accounts;      /* a server's names, of which no two people share one */
    cr_time_control control;
} cri_tournament_game;

enum { CRI_UNREADABLE_RATING = -1 };

typedef struct {
    cri_player_label label;
    int64_t line; /* in a players file, or 0 */
    int32_t k;
    int32_t national_rating; /* may be CRI_UNREADABLE_RATING */
    cr_player_facts facts;
} cri_given_player;

struct cr_tournament {
    cri_array names;   /* strings, one after another */
    cri_array games;   /* cri_tournament_game */
    cri_array players; /* cri_given_player */
};

static inline const char *cri_tournament_string(const cr_tournament *tournament, size_t start)
{
    return (const char *)tournament->names.items + start;
}

typedef struct {
    const char *text;
    size_t length;
} cri_player_name;

/* cr_tournament_add_game with all the facts. It fills in where the labels' names are. */
cr_status cri_tournament_add_game(cr_tournament *tournament, const cri_player_name names[2],
                                  const cri_tournament_game *game, cr_error *error);

/* How much it held, so that a call that fails part-way can take back what it added. */
typedef struct {
    size_t names;
    size_t games;
    size_t players;
} cri_tournament_mark;

static inline cri_tournament_mark cri_mark_tournament(const cr_tournament *tournament)
{
    return (cri_tournament_mark){ tournament->names.count, tournament->games.count,
                                  tournament->players.count };
}

static inline void cri_rewind_tournament(cr_tournament *tournament, cri_tournament_mark mark)
{
    tournament->names.count = mark.names;
    tournament->games.count = mark.games;
    tournament->players.count = mark.players;
}

static inline const cri_given_player *cri_given_at(const cr_tournament *tournament, size_t index)
{
    return (const cri_given_player *)tournament->players.items + index;
}

/* Labels are counted White, Black for each game, and then the given players. */
static inline size_t cri_label_count(const cr_tournament *tournament)
{
    return 2 * tournament->games.count + tournament->players.count;
}

static inline const cri_player_label *cri_label_at(const cr_tournament *tournament, size_t index)
{
    const cri_tournament_game *games = tournament->games.items;

    if (index < 2 * tournament->games.count)
        return &games[index / 2].sides[index % 2].label;
    return &cri_given_at(tournament, index - 2 * tournament->games.count)->label;
}

#endif
