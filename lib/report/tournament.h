/* What a tournament holds, and the players that its names and ids turn out to be. */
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
    size_t name; /* where it starts in the tournament's names */
    size_t key;  /* the same for the form in which it is compared */
} cri_player_label;

typedef struct {
    cri_player_label label;
    int32_t rating;
    int32_t score;
} cri_game_side;

typedef struct {
    cri_game_side sides[2];
    int64_t event;
    uint32_t flags;
    int32_t date;
    cr_time_control control;
} cri_tournament_game;

typedef struct {
    cri_player_label label;
    int32_t k;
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

enum { CRI_NOBODY = -1 };

/*
 * Finds who is who. Labels are counted White, Black for each game, and then the given players;
 * `owners` receives a player's number for each, from 0 up to `player_count`, or CRI_NOBODY.
 */
cr_status cri_match_players(const cr_tournament *tournament, int32_t *owners, size_t *player_count,
                            cr_error *error);

static inline size_t cri_label_count(const cr_tournament *tournament)
{
    return 2 * tournament->games.count + tournament->players.count;
}

static inline const cri_player_label *cri_label_at(const cr_tournament *tournament, size_t index)
{
    const cri_tournament_game *games = tournament->games.items;
    const cri_given_player *players = tournament->players.items;

    if (index < 2 * tournament->games.count)
        return &games[index / 2].sides[index % 2].label;
    return &players[index - 2 * tournament->games.count].label;
}

#endif
