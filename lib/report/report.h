/* The result of rating a tournament. */
#ifndef CRI_REPORT_REPORT_H
#define CRI_REPORT_REPORT_H

#include <chessrules/tournament.h>

typedef struct {
    cr_player_entry entry;
    cr_rating_summary summary;
    const char *name;
    int32_t index; /* before the players were ranked */
} cri_report_player;

typedef struct {
    cr_game_entry entry;
    cr_exclusion exclusion; /* one that holds for both players */
    cr_rating_line lines[2];
} cri_report_game;

struct cr_report {
    cr_rating_list list;
    size_t player_count;
    size_t game_count;
    cri_report_player *players;
    cri_report_game *games;
    char *names;
};

#endif
