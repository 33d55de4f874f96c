/* Starting, stopping and setting the clock, and looking at its flags (Art. 6). */
#include "loss.h"

static cr_status check_not_started(const cr_game *game, cri_event *event, cr_error *error)
{
    (void)event;
    return game->started ? cri_fail(error, MSG_ALREADY_STARTED) : CR_OK;
}

static void start_clock(cr_game *game, cri_event *event)
{
    game->started = true;
    cri_timing_update(game);
    cri_event_rule(event, CR_DECISION_CLOCK_STARTED, game->position.turn);
}

const cri_event_type cri_on_start = {
    .kind = CR_EVENT_START,
    .name = "start",
    .check = check_not_started,
    .act = start_clock,
};

cr_status cr_game_start(cr_game *game, int64_t now_ms, cr_ruling *ruling, cr_error *error)
{
    const cri_event event = { .now_ms = now_ms };

    return cri_event_report(&cri_on_start, game, event, ruling, error);
}

static void pause_clock(cr_game *game, cri_event *event)
{
    game->paused = true;
    cri_timing_update(game);
    cri_event_rule(event, CR_DECISION_CLOCK_PAUSED, game->clock.owner);
}

const cri_event_type cri_on_pause = {
    .kind = CR_EVENT_PAUSE,
    .name = "pause",
    .traits = CRI_NEEDS_CLOCK | CRI_DURING_PLAY,
    .act = pause_clock,
};

cr_status cr_game_pause(cr_game *game, int64_t now_ms, cr_ruling *ruling, cr_error *error)
{
    const cri_event event = { .now_ms = now_ms };

    return cri_event_report(&cri_on_pause, game, event, ruling, error);
}

static cr_status check_paused(const cr_game *game, cri_event *event, cr_error *error)
{
    (void)event;
    return game->paused ? CR_OK : cri_fail(error, MSG_NOT_PAUSED);
}

static void resume_clock(cr_game *game, cri_event *event)
{
    game->paused = false;
    cri_timing_update(game);
    cri_event_rule(event, CR_DECISION_CLOCK_RESUMED, game->clock.owner);
}

const cri_event_type cri_on_resume = {
    .kind = CR_EVENT_RESUME,
    .name = "resume",
    .traits = CRI_NEEDS_CLOCK,
    .check = check_paused,
    .act = resume_clock,
};

cr_status cr_game_resume(cr_game *game, int64_t now_ms, cr_ruling *ruling, cr_error *error)
{
    const cri_event event = { .now_ms = now_ms };

    return cri_event_report(&cri_on_resume, game, event, ruling, error);
}

static cr_status check_limited(const cr_game *game, cri_event *event, cr_error *error)
{
    if (!cri_clock_limits(&game->clock, event->player))
        return CRI_FAIL(error, MSG_NO_TIME_LIMIT, cri_of_side(event->player));
    return CR_OK;
}

static void add_time(cr_game *game, cri_event *event)
{
    cri_timing_add(game, event->player, event->value);
    cri_event_rule(event, CR_DECISION_TIME_CHANGED, event->player);
}

const cri_event_type cri_on_add_time = {
    .kind = CR_EVENT_ADD_TIME,
    .name = "add_time",
    .traits = CRI_NAMES_PLAYER | CRI_NEEDS_CLOCK,
    .value = { "amount_ms", -CRI_MAX_PERIOD_MS, CRI_MAX_PERIOD_MS },
    .check = check_limited,
    .act = add_time,
};

cr_status cr_game_add_time(cr_game *game, cr_color player, int64_t amount_ms, int64_t now_ms,
                           cr_ruling *ruling, cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .player = player, .value = amount_ms };

    return cri_event_report(&cri_on_add_time, game, event, ruling, error);
}

static void set_time(cr_game *game, cri_event *event)
{
    cri_timing_set(game, event->player, event->value);
    cri_event_rule(event, CR_DECISION_TIME_CHANGED, event->player);
}

const cri_event_type cri_on_set_time = {
    .kind = CR_EVENT_SET_TIME,
    .name = "set_time",
    .traits = CRI_NAMES_PLAYER | CRI_NEEDS_CLOCK,
    .value = { "amount_ms", 0, CRI_MAX_PERIOD_MS },
    .check = check_limited,
    .act = set_time,
};

cr_status cr_game_set_time(cr_game *game, cr_color player, int64_t amount_ms, int64_t now_ms,
                           cr_ruling *ruling, cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .player = player, .value = amount_ms };

    return cri_event_report(&cri_on_set_time, game, event, ruling, error);
}

/* The limit that has been reached, or one whose decision is CR_DECISION_NO_FLAG. */
static cri_limit limit_reached(const cr_game *game, const cri_event *event)
{
    const cri_limit first = cri_timing_first_limit(game);
    const cr_color owner = game->clock.owner;

    if (event->now_ms >= first.at_ms)
        return first;
    /* Within the allowance for lag, only an event that it fails to cover brings the flag down. */
    if ((event->replaces_late_event || event->recorded) &&
        cri_timing_is_overdue(game, owner, event->now_ms, 0))
        return (cri_limit){ event->now_ms, CR_DECISION_TIMEOUT, owner };
    return (cri_limit){ CRI_NEVER, CR_DECISION_NO_FLAG, CR_NO_COLOR };
}

static bool is_loss_by_limit(cr_decision decision)
{
    return decision == CR_DECISION_TIMEOUT || decision == CR_DECISION_ABANDONED;
}

static cr_status look_at_flags(const cr_game *game, cri_event *event, cr_error *error)
{
    cri_limit limit = limit_reached(game, event);
    cri_situation at = cri_situation_now(game);

    if (limit.decision == CR_DECISION_TIMEOUT && game->request == CRI_REQUEST_OPEN &&
        cri_game_rule(game, CR_RULE_QUICKPLAY) == CR_QUICKPLAY_CLAIM)
        limit.decision = CR_DECISION_FLAG_AWAITS_ARBITER;
    /* A late timer leaves the clocks as a punctual one would have. */
    if (limit.decision == CR_DECISION_FIRST_MOVE_MISSED || limit.decision == CR_DECISION_ABANDONED)
        event->uncharged_ms = event->now_ms - limit.at_ms;
    cri_event_rule(event, limit.decision, limit.side);
    if (!is_loss_by_limit(limit.decision))
        return CR_OK;
    /* The arbiter who comes to call the flag sees a pawn just left on the last rank. */
    if (cri_offence_queening(game, &at.position) != CR_NO_MOVE)
        at.obligation = (cri_obligation){ 0 };
    return cri_loss_ask(game, event, at, limit.side, error);
}

static void call_flag(cr_game *game, cri_event *event)
{
    const cr_decision decision = event->ruling.decision;
    const cr_color side = event->ruling.player;

    if (is_loss_by_limit(decision)) {
        cr_position repaired;
        const cr_move queening = cri_offence_queening(game, &repaired);

        if (queening != CR_NO_MOVE)
            cri_history_amend(game, queening, &repaired);
        cri_loss_declare(game, event, decision, side);
    } else if (decision == CR_DECISION_FORFEIT) {
        cri_loss_forfeit(game, event, side);
    } else if (decision == CR_DECISION_FIRST_MOVE_MISSED) {
        cri_event_end(game, event, decision, side, CR_RESULT_NONE);
    } else {
        /* The flag is down, whatever is left of the allowance for lag. */
        cri_clock_drop_flag(&game->clock, side);
        game->request = CRI_REQUEST_FLAG_FELL;
        cri_timing_update(game);
    }
}

const cri_event_type cri_on_check_flag = {
    .kind = CR_EVENT_CHECK_FLAG,
    .name = "check_flag",
    .check = look_at_flags,
    .act = call_flag,
};

cr_status cr_game_check_flag(cr_game *game, cr_solver *solver, int64_t now_ms, cr_ruling *ruling,
                             cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .solver = solver };

    return cri_event_report(&cri_on_check_flag, game, event, ruling, error);
}

cr_status cri_event_report_late(cr_game *game, cr_solver *solver, int64_t now_ms, cr_ruling *ruling,
                                cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .solver = solver, .replaces_late_event = true };

    return cri_event_report(&cri_on_check_flag, game, event, ruling, error);
}

static void mark_absent(cr_game *game, cri_event *event)
{
    game->absent |= cri_side_bit(event->player);
    cri_event_rule(event, CR_DECISION_ABSENT, event->player);
}

const cri_event_type cri_on_mark_absent = {
    .kind = CR_EVENT_MARK_ABSENT,
    .name = "mark_absent",
    .traits = CRI_NAMES_PLAYER | CRI_NEEDS_CLOCK,
    .check = check_not_started,
    .act = mark_absent,
};

cr_status cr_game_mark_absent(cr_game *game, cr_color player, int64_t now_ms, cr_ruling *ruling,
                              cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .player = player };

    return cri_event_report(&cri_on_mark_absent, game, event, ruling, error);
}

static void arrive(cr_game *game, cri_event *event)
{
    const uint8_t player = cri_side_bit(event->player);

    cri_event_rule(event, game->away & player ? CR_DECISION_RETURNED : CR_DECISION_ARRIVED,
                   event->player);
    game->absent &= (uint8_t)~player;
    game->away &= (uint8_t)~player;
}

const cri_event_type cri_on_arrive = {
    .kind = CR_EVENT_ARRIVE,
    .name = "arrive",
    .traits = CRI_NAMES_PLAYER,
    .act = arrive,
};

cr_status cr_game_arrive(cr_game *game, cr_color player, int64_t now_ms, cr_ruling *ruling,
                         cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .player = player };

    return cri_event_report(&cri_on_arrive, game, event, ruling, error);
}
