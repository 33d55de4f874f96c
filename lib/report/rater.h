/* What the steps of rating a tournament share. */
#ifndef CRI_REPORT_RATER_H
#define CRI_REPORT_RATER_H

#include "matching.h"
#include "report.h"

/* One player's part in one game. */
typedef struct {
    int32_t player;
    int32_t date;
    int64_t event;
    size_t game;
    cr_color side;
} cri_seat;

typedef struct {
    const cri_given_player *given;
    const cri_seat *seats; /* by event, then by date */
    size_t seat_count;
} cri_entrant;

typedef struct {
    const cr_tournament *tournament;
    const cri_tournament_game *games;
    cr_rate_options options;
    const cr_time_control *control;
    cr_report *report;
    cri_match *matches; /* one for each label */
    cri_seat *seats;
    cri_entrant *entrants;
    int32_t start_date;
    cr_error *error;
} cri_rater;

static inline int32_t date_of(const cri_rater *work, size_t game)
{
    return work->options.date != 0 ? work->options.date : work->games[game].date;
}

static inline bool is_fshr(const cri_rater *work)
{
    return work->options.flags & CR_RATE_FSHR;
}

static inline const cri_game_side *side_of(const cri_rater *work, const cri_seat *place)
{
    return &work->games[place->game].sides[place->side];
}

static inline cr_rating_line *line_of(const cri_rater *work, const cri_seat *place)
{
    return &work->report->games[place->game].lines[place->side];
}

/* Names the report's players, finds their games, and settles their rating in each. */
cr_status cri_enter_players(cri_rater *work);

/* Marks the later copies of a game, and the first too if they differ in their result. */
cr_status cri_find_duplicates(const cri_rater *work);

/* Chooses the list, and marks the games that count for neither player. */
void cri_judge_games(const cri_rater *work);

#endif
