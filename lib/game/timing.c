#include "timing.h"

#include "ending.h"
#include "event.h"

/* The instant at which so much time will have been played, or CRI_NEVER on a stopped clock. */
static int64_t when_played(const cr_game *game, int64_t played_ms)
{
    const cri_clock *clock = &game->clock;

    return clock->running ? clock->now_ms + played_ms - clock->played_ms : CRI_NEVER;
}

int64_t cri_timing_first_move_deadline(const cr_game *game, cr_color side)
{
    const int64_t limit_ms = cri_game_rule(game, CR_RULE_FIRST_MOVE_MS);

    if (limit_ms == 0 || side != game->position.turn || cri_was_played(cri_game_plies(game)))
        return CRI_NEVER;
    return when_played(game, game->turn_began_ms + limit_ms);
}

int64_t cri_timing_absence_deadline(const cr_game *game, cr_color side)
{
    if (!(game->away & cri_side_bit(side)))
        return CRI_NEVER;
    return when_played(game, game->left_ms[side] + cri_game_rule(game, CR_RULE_ABSENCE_MS));
}

/* Arriving as the default time ends is still in time (Art. 6.7.1). */
static cri_limit default_limit(const cr_game *game)
{
    cri_limit limit = { CRI_NEVER, CR_DECISION_FORFEIT, CR_NO_COLOR };

    if (game->absent)
        limit.at_ms = when_played(game, cri_game_rule(game, CR_RULE_DEFAULT_TIME_MS) + 1);
    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++)
        if (game->absent == cri_side_bit(side))
            limit.side = side;
    return limit;
}

static bool flags_matter(const cr_game *game)
{
    return game->started && !cri_game_is_over(game) && game->request != CRI_REQUEST_FLAG_FELL;
}

static cri_limit flag_limit(const cr_game *game)
{
    cri_limit limit = { CRI_NEVER, CR_DECISION_TIMEOUT, CR_NO_COLOR };

    if (flags_matter(game))
        limit.at_ms = cri_clock_deadline(&game->clock, &limit.side);
    return limit;
}

static cri_limit earlier_limit(cri_limit first, cri_limit second)
{
    return second.at_ms < first.at_ms ? second : first;
}

/* Of limits that are reached in one instant, the one named first here counts. */
static cri_limit first_limit(const cr_game *game, bool with_flags)
{
    const cr_color mover = game->position.turn;
    const cr_color waiter = cri_opponent(mover);
    const cri_limit first_move = { cri_timing_first_move_deadline(game, mover),
                                   CR_DECISION_FIRST_MOVE_MISSED, mover };
    const cri_limit mover_away = { cri_timing_absence_deadline(game, mover), CR_DECISION_ABANDONED,
                                   mover };
    const cri_limit waiter_away = { cri_timing_absence_deadline(game, waiter),
                                    CR_DECISION_ABANDONED, waiter };
    cri_limit limit = earlier_limit(default_limit(game), first_move);

    if (with_flags)
        limit = earlier_limit(limit, flag_limit(game));
    return earlier_limit(limit, earlier_limit(mover_away, waiter_away));
}

cri_limit cri_timing_first_limit(const cr_game *game)
{
    return first_limit(game, true);
}

int64_t cr_game_deadline(const cr_game *game)
{
    return game ? cri_instant_out(first_limit(game, true).at_ms) : CR_NO_TIME;
}

bool cri_timing_is_overdue(const cr_game *game, cr_color player, int64_t now_ms, int64_t lag_ms)
{
    return game->clock.lag_max_ms > 0 && player == game->clock.owner && flags_matter(game) &&
           cri_clock_is_spent(&game->clock, now_ms, lag_ms);
}

/* Whether a limit is to be ruled on in place of an event. */
static bool is_late(const cr_game *game, const cri_event_type *type, cr_color player,
                    int64_t now_ms, int64_t lag_ms)
{
    const bool flags_fall = !cri_game_rule(game, CR_RULE_OBSERVED_FLAGS);
    /* An offer may come just ahead of a move, unless it accepts one and so ends the game. */
    const bool needs_time =
        (type->traits & CRI_NEEDS_TIME_LEFT) ||
        (type->kind == CR_EVENT_OFFER_DRAW && cr_game_has_offered(game, cri_opponent(player)));

    return now_ms >= first_limit(game, flags_fall).at_ms ||
           (flags_fall && needs_time && cri_timing_is_overdue(game, player, now_ms, lag_ms));
}

static cr_status check_instant(const cr_game *game, int64_t now_ms, cr_error *error)
{
    if (now_ms == CR_NO_TIME)
        return cri_fail(error, MSG_EVENT_TIME_MISSING);
    if (now_ms < game->clock.now_ms)
        return CRI_FAIL(error, MSG_EVENT_TIME_BACKWARDS, cri_number(now_ms),
                        cri_number(game->clock.now_ms));
    return CR_OK;
}

cr_status cri_timing_admit(const cr_game *game, const cri_event_type *type, cr_color player,
                           int64_t now_ms, int64_t lag_ms, cr_error *error)
{
    const cr_status status = check_instant(game, now_ms, error);

    if (status != CR_OK)
        return status;
    if (type->kind != CR_EVENT_CHECK_FLAG && is_late(game, type, player, now_ms, lag_ms))
        return CRI_TOO_LATE;
    if (game->request == CRI_REQUEST_FLAG_FELL && type->kind != CR_EVENT_ANSWER_QUICKPLAY &&
        type->kind != CR_EVENT_ADJUDICATE)
        return cri_fail(error, MSG_AWAITING_ARBITER);
    if ((type->traits & CRI_AFTER_START) && !game->started)
        return cri_fail(error, MSG_NOT_STARTED);
    if ((type->traits & CRI_DURING_PLAY) && !game->clock.running)
        return cri_fail(error, game->started ? MSG_PAUSED : MSG_NOT_STARTED);
    return CR_OK;
}

void cri_timing_update(cr_game *game)
{
    game->clock.running = game->timed && flags_matter(game) && !game->paused;
}

void cri_timing_hand_over(cr_game *game)
{
    const cr_color turn = game->position.turn;
    const bool only_last_mover = game->unpressed == cri_side_bit(cri_opponent(turn));

    cri_clock_hand_to(&game->clock, only_last_mover ? cri_opponent(turn) : turn);
}

void cri_timing_read(cr_game *game)
{
    const cri_clock *clock = &game->clock;

    if (!game->timed)
        return;
    game->readings.count = game->snapshots.count;
    *cri_game_reading(game, cri_game_plies(game)) =
        (cri_reading){ { cri_clock_shown(clock, CR_WHITE), cri_clock_shown(clock, CR_BLACK) } };
}

void cri_timing_complete_move(cr_game *game, cr_color side)
{
    game->unpressed &= (uint8_t)~cri_side_bit(side);
    if (!game->timed)
        return;
    cri_clock_complete_move(&game->clock, side);
    cri_timing_read(game);
    /* A move that has been answered is the one before the last. */
    if (side == game->position.turn)
        cri_game_reading(game, cri_game_plies(game) - 1)->remaining_ms[side] =
            game->clock.dials[side].remaining_ms;
    if (side == game->clock.owner)
        cri_timing_hand_over(game);
}

void cri_timing_set(cr_game *game, cr_color side, int64_t remaining_ms)
{
    cri_clock_set(&game->clock, side, remaining_ms);
    cri_game_reading(game, cri_game_plies(game))->remaining_ms[side] =
        game->clock.dials[side].remaining_ms;
}

void cri_timing_add(cr_game *game, cr_color side, int64_t amount_ms)
{
    cri_clock_set(&game->clock, side, game->clock.dials[side].remaining_ms + amount_ms);
    cri_reading_add(cri_game_reading(game, cri_game_plies(game)), side, amount_ms);
}

/* A.3 does not shorten the awards of Guidelines III. */
int64_t cri_timing_award_for(const cr_game *game, cr_decision decision)
{
    const bool quickplay =
        decision >= CR_DECISION_INCREMENT_GRANTED && decision <= CR_DECISION_QUICKPLAY_REJECTED;

    return quickplay ? 2 * CRI_MINUTE_MS : cri_game_rule(game, CR_RULE_PENALTY_MS);
}

/* NULL if there are none. */
static cri_penalties *last_penalties(const cr_game *game)
{
    const cri_array *penalties = &game->penalties;

    return penalties->count > 0 ? (cri_penalties *)penalties->items + penalties->count - 1 : NULL;
}

/* Adds time that no takeback removes. There is room for one more turn's penalties. */
static void add_penalty(cr_game *game, cr_color side, int64_t amount_ms)
{
    const int32_t ply = cri_game_plies(game);

    if (game->penalties.count == 0 || last_penalties(game)->ply != ply) {
        game->penalties.count++;
        *last_penalties(game) = (cri_penalties){ .ply = ply };
    }
    last_penalties(game)->awarded_ms[side] += amount_ms;
    cri_timing_add(game, side, amount_ms);
}

void cri_timing_award(cr_game *game, cri_event *event)
{
    const cri_clock *clock = &game->clock;
    const cr_color opponent = cri_opponent(event->ruling.player);
    const int64_t amount_ms = cri_timing_award_for(game, event->ruling.decision);

    if (!cri_clock_limits(clock, opponent))
        return;
    /* A flag that is down stays down until it is seen. */
    if (clock->dials[opponent].fell_ms != CRI_NEVER &&
        amount_ms + cri_clock_delay(clock, opponent) > 0 && cri_event_revise(event))
        return;
    event->ruling.awarded_ms = amount_ms;
    /* The two minutes of III.4 belong with the increment, and a takeback undoes both. */
    if (event->ruling.decision == CR_DECISION_INCREMENT_GRANTED)
        cri_timing_add(game, opponent, amount_ms);
    else
        add_penalty(game, opponent, amount_ms);
}

void cri_timing_keep_rulings(cr_game *game, cri_event *event, const cri_clock *before)
{
    int64_t awarded_ms[2] = { 0, 0 };

    while (game->penalties.count > 0 && last_penalties(game)->ply > cri_game_plies(game)) {
        awarded_ms[CR_WHITE] += last_penalties(game)->awarded_ms[CR_WHITE];
        awarded_ms[CR_BLACK] += last_penalties(game)->awarded_ms[CR_BLACK];
        game->penalties.count--;
    }
    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++) {
        const int64_t fell_ms = before->dials[side].fell_ms;
        cri_dial *dial = &game->clock.dials[side];

        if (awarded_ms[side] > 0 && cri_event_revise(event))
            add_penalty(game, side, awarded_ms[side]);
        if (fell_ms != CRI_NEVER && dial->fell_ms != fell_ms && cri_event_revise(event)) {
            dial->fell_ms = fell_ms;
            dial->remaining_ms = 0;
        }
    }
}

cr_status cr_game_clock(const cr_game *game, int64_t now_ms, cr_clock *clock, cr_error *error)
{
    if (!game)
        return cri_fail_argument(error, "game");
    if (now_ms < CR_NO_TIME || now_ms > CRI_MAX_INSTANT_MS)
        return cri_fail_argument(error, "now_ms");
    if (!CRI_SIZED_FITS(cr_clock, clock))
        return cri_fail_struct(error, clock, "clock");

    cri_clock then = game->clock;
    if (now_ms != CR_NO_TIME) {
        const cr_status status = check_instant(game, now_ms, error);
        if (status != CR_OK)
            return status;
        cri_clock_advance(&then, now_ms);
    }

    cr_clock shown = {
        .running = cri_clock_is_ticking(&then) ? then.owner : CR_NO_COLOR,
        .delay_ms = cri_clock_delay(&then, then.owner),
        .started = game->started,
        .paused = game->paused,
    };
    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++) {
        const cri_stage stage = cri_clock_stage(&then, side);

        shown.remaining_ms[side] =
            cri_clock_limits(&then, side) ? cri_clock_shown(&then, side) : CR_NO_TIME;
        shown.period[side] = stage.period;
        shown.moves_to_go[side] = stage.moves_to_go;
    }
    CRI_SIZED_WRITE(cr_clock, clock, &shown);
    return CR_OK;
}
