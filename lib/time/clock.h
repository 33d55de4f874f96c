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
    int64_t remaining_ms; /* below 0 while a move may still be on its way */
    int64_t fell_ms; /* when the flag fell, or CRI_NEVER; it stays down until the time is set */
    int64_t allowance_ms; /* for lag: how far below 0 the time may run before the flag falls */
    int32_t moves;        /* completed */
    uint8_t periods_ahead;
    bool bonus_first; /* the bonus is given before each move, not after it */
    bool berserk;     /* it gets no bonus */
} cri_dial;

typedef struct {
    cri_dial dials[2];
    int64_t now_ms;    /* the instant up to which time has been charged */
    int64_t turn_ms;   /* used since the turn began */
    int64_t played_ms; /* since the start, less pauses */
    int64_t lag_gain_ms;
    int64_t lag_max_ms;
    cr_color owner; /* whose time runs, while any does */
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

/* What a side's dial shows, which is never less than 0. */
static inline int64_t cri_clock_shown(const cri_clock *clock, cr_color side)
{
    return clock->dials[side].remaining_ms > 0 ? clock->dials[side].remaining_ms : 0;
}

void cri_clock_set_up(cri_clock *clock, const cr_time_control controls[2], cr_color first,
                      bool first_increment, bool first_moves_timed);

/* Gives each side a full allowance for lag. */
void cri_clock_allow_lag(cri_clock *clock, int64_t gain_ms, int64_t max_ms);

/* Charges the time up to an instant that is not before the last one. */
void cri_clock_advance(cri_clock *clock, int64_t now_ms);

/* Whether time is being charged to the owner. */
bool cri_clock_is_ticking(const cri_clock *clock);

/* What is left of a side's simple delay. */
int64_t cri_clock_delay(const cri_clock *clock, cr_color side);

/* When the first flag fell or will fall, with the allowance for lag spent, or CRI_NEVER. `side` may
 * be NULL. */
int64_t cri_clock_deadline(const cri_clock *clock, cr_color *side);

/* A quick test that both flags are up at an instant. False says nothing. */
static inline bool cri_clock_is_surely_in_time(const cri_clock *clock, int64_t now_ms)
{
    return now_ms - clock->now_ms < clock->dials[clock->owner].remaining_ms &&
           clock->dials[CR_WHITE].fell_ms == CRI_NEVER &&
           clock->dials[CR_BLACK].fell_ms == CRI_NEVER;
}

/* Whether the owner has no time left at an instant, even with the credit for so much lag. */
bool cri_clock_is_spent(const cri_clock *clock, int64_t now_ms, int64_t lag_ms);

/* Gives the owner that credit, out of his allowance. */
void cri_clock_credit_lag(cri_clock *clock, int64_t lag_ms);

/* What going berserk takes off the dial of a side that has not moved. */
int64_t cri_clock_berserk_cost(const cri_clock *clock, cr_color side);

/* A side's control, less what it has given up by going berserk. */
cr_time_control cri_clock_control_in_force(const cri_clock *clock, cr_color side);

cri_stage cri_clock_stage(const cri_clock *clock, cr_color side);

/* Credits a side for a completed move: its bonus, and the next period once the quota is met. */
void cri_clock_complete_move(cri_clock *clock, cr_color side);

/* Begins a turn. */
void cri_clock_hand_to(cri_clock *clock, cr_color side);

/* Brings a flag down now, unless it is down already. */
void cri_clock_drop_flag(cri_clock *clock, cr_color side);

/* Sets a side's time, which raises its flag unless it has none left. */
void cri_clock_set(cri_clock *clock, cr_color side, int64_t remaining_ms);

/* Counts a side as being in its next period before it has met the quota, and returns its time. */
int64_t cri_clock_skip_period(cri_clock *clock, cr_color side);

#endif
