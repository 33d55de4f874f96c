#include "clock.h"

static int64_t least_ms(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t at_least_zero(int64_t time_ms)
{
    return time_ms > 0 ? time_ms : 0;
}

/* A last period that has a quota repeats. */
static int32_t period_after(const cr_time_control *control, int32_t period)
{
    return period + 1 < control->period_count ? period + 1 : period;
}

/* The stage of the move that follows so many completed ones. */
static cri_stage stage_after(const cr_time_control *control, int32_t moves)
{
    int32_t period = 0;

    while (period + 1 < control->period_count && moves >= control->periods[period].moves)
        moves -= control->periods[period++].moves;

    const int32_t quota = control->periods[period].moves;
    return (cri_stage){ period, quota ? quota - moves % quota : 0 };
}

static const cri_period *period_in_play(const cri_dial *dial)
{
    return &dial->control.periods[stage_after(&dial->control, dial->moves).period];
}

/* The part of a period's bonus that shows on the dial. */
static int64_t shown_bonus(const cri_period *period)
{
    return period->bonus == CR_BONUS_DELAY ? 0 : period->bonus_ms;
}

void cri_clock_set_up(cri_clock *clock, const cr_time_control controls[2], cr_color first,
                      bool first_increment, bool first_moves_timed)
{
    *clock = (cri_clock){ .owner = first, .first_moves_timed = first_moves_timed };
    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++) {
        cri_dial *dial = &clock->dials[side];
        const cri_period *period = &controls[side].periods[0];

        dial->control = controls[side];
        dial->control.doubts = 0;
        dial->fell_ms = CRI_NEVER;
        /* With no base time, the flag would otherwise be down before the first move. */
        dial->bonus_first = first_increment || period->time_ms == 0;
        dial->remaining_ms = period->time_ms + (dial->bonus_first ? shown_bonus(period) : 0);
    }
}

void cri_clock_allow_lag(cri_clock *clock, int64_t gain_ms, int64_t max_ms)
{
    clock->lag_gain_ms = gain_ms;
    clock->lag_max_ms = max_ms;
    clock->dials[CR_WHITE].allowance_ms = max_ms;
    clock->dials[CR_BLACK].allowance_ms = max_ms;
}

bool cri_clock_is_ticking(const cri_clock *clock)
{
    return clock->running && cri_clock_limits(clock, clock->owner) &&
           (clock->first_moves_timed || clock->dials[clock->owner].moves > 0);
}

static int64_t whole_delay(const cri_dial *dial)
{
    const cri_period *period = period_in_play(dial);

    return period->bonus == CR_BONUS_DELAY && !dial->berserk ? period->bonus_ms : 0;
}

int64_t cri_clock_delay(const cri_clock *clock, cr_color side)
{
    const int64_t used = side == clock->owner ? clock->turn_ms : 0;

    return at_least_zero(whole_delay(&clock->dials[side]) - used);
}

/* In an hourglass, what leaves the owner's dial goes onto the other, and comes back from it. */
static void change_owners_time(cri_clock *clock, int64_t change_ms)
{
    cri_dial *dial = &clock->dials[clock->owner];
    cri_dial *other = &clock->dials[clock->owner ^ 1];
    const int64_t before_ms = dial->remaining_ms;

    dial->remaining_ms += change_ms;
    if (dial->control.kind == CR_TIME_HOURGLASS && other->control.kind == CR_TIME_HOURGLASS &&
        other->fell_ms == CRI_NEVER)
        other->remaining_ms = at_least_zero(other->remaining_ms + at_least_zero(before_ms) -
                                            at_least_zero(dial->remaining_ms));
}

static void drop_flag(cri_dial *dial, int64_t now_ms)
{
    dial->fell_ms = least_ms(dial->fell_ms, now_ms);
    dial->remaining_ms = 0;
}

static void charge_owner(cri_clock *clock, int64_t elapsed)
{
    cri_dial *dial = &clock->dials[clock->owner];
    const int64_t delay = cri_clock_delay(clock, clock->owner);
    const int64_t allowed = delay + dial->remaining_ms + dial->allowance_ms;

    change_owners_time(clock, least_ms(elapsed, delay) - least_ms(elapsed, allowed));
    clock->turn_ms += elapsed;
    if (elapsed >= allowed)
        drop_flag(dial, clock->now_ms + allowed);
}

void cri_clock_advance(cri_clock *clock, int64_t now_ms)
{
    if (cri_clock_is_ticking(clock))
        charge_owner(clock, now_ms - clock->now_ms);
    if (clock->running)
        clock->played_ms += now_ms - clock->now_ms;
    clock->now_ms = now_ms;
}

int64_t cri_clock_deadline(const cri_clock *clock, cr_color *side)
{
    const cr_color owner = clock->owner;
    const int64_t other_fell = clock->dials[owner ^ 1].fell_ms;
    int64_t falls = clock->dials[owner].fell_ms;

    if (falls == CRI_NEVER && cri_clock_is_ticking(clock))
        falls = clock->now_ms + cri_clock_delay(clock, owner) + clock->dials[owner].remaining_ms +
                clock->dials[owner].allowance_ms;
    if (side)
        *side = other_fell <= falls ? owner ^ 1 : owner;
    return least_ms(falls, other_fell);
}

bool cri_clock_is_spent(const cri_clock *clock, int64_t now_ms, int64_t lag_ms)
{
    cri_clock then = *clock;
    const cri_dial *dial = &then.dials[then.owner];

    cri_clock_advance(&then, now_ms);
    cri_clock_credit_lag(&then, lag_ms);
    return cri_clock_limits(&then, then.owner) &&
           dial->remaining_ms + cri_clock_delay(&then, then.owner) <= 0;
}

void cri_clock_credit_lag(cri_clock *clock, int64_t lag_ms)
{
    cri_dial *dial = &clock->dials[clock->owner];
    const int64_t credit = least_ms(least_ms(lag_ms, dial->allowance_ms), clock->turn_ms);
    /* Time spent within a simple delay never left the dial. */
    const int64_t charged = at_least_zero(clock->turn_ms - whole_delay(dial));

    if (dial->fell_ms != CRI_NEVER)
        return;
    change_owners_time(clock, least_ms(credit, charged));
    clock->turn_ms -= credit;
    dial->allowance_ms -= credit;
}

/* As on Lichess, a base of less than 40 increments stays whole. */
static int64_t base_given_up(const cri_period *first)
{
    return first->time_ms < 40 * first->bonus_ms ? 0 : first->time_ms / 2;
}

int64_t cri_clock_berserk_cost(const cri_clock *clock, cr_color side)
{
    const cri_dial *dial = &clock->dials[side];
    const cri_period *first = &dial->control.periods[0];

    return base_given_up(first) + (dial->bonus_first ? shown_bonus(first) : 0);
}

cr_time_control cri_clock_control_in_force(const cri_clock *clock, cr_color side)
{
    cr_time_control control = clock->dials[side].control;

    if (!clock->dials[side].berserk)
        return control;
    control.periods[0].time_ms -= base_given_up(&control.periods[0]);
    for (int32_t i = 0; i < control.period_count; i++) {
        control.periods[i].bonus = CR_NO_BONUS;
        control.periods[i].bonus_ms = 0;
    }
    return control;
}

cri_stage cri_clock_stage(const cri_clock *clock, cr_color side)
{
    const cri_dial *dial = &clock->dials[side];
    cri_stage stage = stage_after(&dial->control, dial->moves);

    for (int i = 0; i < dial->periods_ahead; i++) {
        stage.period = period_after(&dial->control, stage.period);

        const int32_t quota = dial->control.periods[stage.period].moves;
        stage.moves_to_go = quota ? stage.moves_to_go + quota : 0;
    }
    return stage;
}

/* What the press after a move in one period, and before one in the next, adds to the dial. */
static int64_t bonus_at_press(const cri_clock *clock, cr_color side, const cri_period *period,
                              const cri_period *next)
{
    const int64_t quickplay_increment_ms = 5 * CRI_SECOND_MS;
    const int64_t used = side == clock->owner ? clock->turn_ms : 0;
    const int64_t earned = period->bonus == CR_BONUS_BRONSTEIN ? least_ms(used, period->bonus_ms)
                                                               : shown_bonus(period);

    if (clock->quickplay_increment)
        return quickplay_increment_ms;
    if (clock->dials[side].berserk || (!clock->first_moves_timed && clock->dials[side].moves == 0))
        return 0;
    /* A bonus given in advance is settled, and the next move's is advanced in its place. */
    return earned + (clock->dials[side].bonus_first ? shown_bonus(next) - shown_bonus(period) : 0);
}

static void renew_allowance(cri_clock *clock, cr_color side)
{
    cri_dial *dial = &clock->dials[side];

    /* Where flags must be observed, a move is played even if no credit covers it. */
    if (cri_clock_limits(clock, side) && dial->remaining_ms + cri_clock_delay(clock, side) <= 0)
        drop_flag(dial, clock->now_ms);
    dial->allowance_ms = least_ms(dial->allowance_ms + clock->lag_gain_ms, clock->lag_max_ms);
}

void cri_clock_complete_move(cri_clock *clock, cr_color side)
{
    cri_dial *dial = &clock->dials[side];
    const cr_time_control *control = &dial->control;
    const cri_stage stage = stage_after(control, dial->moves);
    const bool quota_met = stage.moves_to_go == 1;
    const cri_period *period = &control->periods[stage.period];
    const cri_period *next =
        quota_met ? &control->periods[period_after(control, stage.period)] : period;
    int64_t remaining = dial->remaining_ms + bonus_at_press(clock, side, period, next);

    if (control->kind == CR_TIME_PER_MOVE)
        remaining = period->time_ms;
    else if (quota_met && dial->periods_ahead > 0)
        dial->periods_ahead--;
    else if (quota_met)
        remaining += next->time_ms;
    if (clock->lag_max_ms > 0)
        renew_allowance(clock, side);
    dial->moves++;
    if (dial->fell_ms == CRI_NEVER)
        dial->remaining_ms = at_least_zero(remaining);
}

void cri_clock_hand_to(cri_clock *clock, cr_color side)
{
    clock->owner = side;
    clock->turn_ms = 0;
}

void cri_clock_drop_flag(cri_clock *clock, cr_color side)
{
    drop_flag(&clock->dials[side], clock->now_ms);
}

void cri_clock_set(cri_clock *clock, cr_color side, int64_t remaining_ms)
{
    cri_dial *dial = &clock->dials[side];
    const int64_t floor_ms = side == clock->owner ? -dial->allowance_ms : 0;

    if (!cri_clock_limits(clock, side))
        return;
    dial->remaining_ms = remaining_ms > floor_ms ? remaining_ms : floor_ms;
    if (dial->remaining_ms + cri_clock_delay(clock, side) > floor_ms)
        dial->fell_ms = CRI_NEVER;
    else
        drop_flag(dial, clock->now_ms);
}

int64_t cri_clock_skip_period(cri_clock *clock, cr_color side)
{
    cri_dial *dial = &clock->dials[side];

    dial->periods_ahead++;
    return dial->control.periods[cri_clock_stage(clock, side).period].time_ms;
}
