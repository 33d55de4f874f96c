/* A chess clock (Art. 6). It knows nothing of the board, and is told the time. */
#ifndef CRI_CLOCK_H
#define CRI_CLOCK_H

#include "control.h"

/* An instant that never comes. */
#define CRI_NEVER INT64_MAX

/* How many periods' time a side can hold before it has made the moves for them (III.3). */
enum { CRI_MAX_PERIODS_AHEAD = 3 };

typedef struct {
    cr_time_control control;
    int64_t remaining_ms;
    int64_t fell_ms; /* when the flag fell, or CRI_NEVER; it stays down until the time is set */
    int32_t moves;   /* completed */
    uint8_t periods_ahead;
    bool bonus_first; /* the bonus is given before each move, not after it */
} cri_dial;

typedef struct {
    cri_dial dials[2];
    int64_t now_ms;    /* the instant up to which time has been charged */
    int64_t turn_ms;   /* used since the turn began */
    int64_t played_ms; /* since the start, less pauses */
    cr_color owner;    /* whose time runs, while any does */
    bool running;
    bool first_moves_timed;
    bool quickplay_increment; /* III.4 */
} cri_clock;

/* Where a side stands in its time control. */
typedef struct {
    int32_t period;
    int32_t moves_to_go; /* 0 in a period for all the remaining moves */
} cri_stage;

static inline bool cri_clock_limits(const cri_clock *clock, cr_color side)
{
    return clock->dials[side].control.period_count > 0;
}

void cri_clock_set_up(cri_clock *clock, const cr_time_control controls[2], cr_color first,
                      bool first_increment, bool first_moves_timed);

/* Charges the time up to an instant that is not before the last one. */
void cri_clock_advance(cri_clock *clock, int64_t now_ms);

/* Whether time is being charged to the owner. */
bool cri_clock_is_ticking(const cri_clock *clock);

/* What is left of a side's simple delay. */
int64_t cri_clock_delay(const cri_clock *clock, cr_color side);

/* When the first flag fell or will fall, or CRI_NEVER. `side` may be NULL. */
int64_t cri_clock_deadline(const cri_clock *clock, cr_color *side);

cri_stage cri_clock_stage(const cri_clock *clock, cr_color side);

/* Credits a side for a completed move: its bonus, and the next period once the quota is met. */
void cri_clock_complete_move(cri_clock *clock, cr_color side);

/* Begins a turn. */
void cri_clock_hand_to(cri_clock *clock, cr_color side);

/* Sets a side's time, which raises its flag unless it has none left. */
void cri_clock_set(cri_clock *clock, cr_color side, int64_t remaining_ms);

/* Counts a side as being in its next period before it has met the quota, and returns its time. */
int64_t cri_clock_skip_period(cri_clock *clock, cr_color side);

#endif
