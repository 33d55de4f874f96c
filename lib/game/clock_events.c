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

static cr_color absent_side(const cr_game *game)
{
    if (game->absent == cri_side_bit(CR_WHITE))
        return CR_WHITE;
    return game->absent == cri_side_bit(CR_BLACK) ? CR_BLACK : CR_NO_COLOR;
}

static cr_status look_at_flags(const cr_game *game, cri_event *event, cr_error *error)
{
    cr_color fallen = CR_NO_COLOR;
    const int64_t flag = cri_timing_flag_deadline(game, &fallen);
    const int64_t absence = cri_timing_default_deadline(game);

    if (event->now_ms < flag && event->now_ms < absence) {
        cri_event_rule(event, CR_DECISION_NO_FLAG, CR_NO_COLOR);
    } else if (absence <= flag) {
        cri_event_rule(event, CR_DECISION_FORFEIT, absent_side(game));
    } else if (game->request == CRI_REQUEST_OPEN &&
               cri_game_rule(game, CR_RULE_QUICKPLAY) == CR_QUICKPLAY_CLAIM) {
        cri_event_rule(event, CR_DECISION_FLAG_AWAITS_ARBITER, fallen);
    } else {
        cr_position repaired;

        /* The arbiter who comes to call the flag sees a pawn just left on the last rank. */
        cri_offence_queening(game, &repaired);
        cri_event_rule(event, CR_DECISION_TIMEOUT, fallen);
        return cri_loss_ask(game, event, &repaired, fallen, error);
    }
    return CR_OK;
}

static void call_flag(cr_game *game, cri_event *event)
{
    if (event->ruling.decision == CR_DECISION_FORFEIT) {
        cri_loss_forfeit(game, event, event->ruling.player);
    } else if (event->ruling.decision == CR_DECISION_TIMEOUT) {
        cr_position repaired;
        const cr_move queening = cri_offence_queening(game, &repaired);

        if (queening != CR_NO_MOVE)
            cri_history_amend(game, queening, &repaired);
        cri_loss_declare(game, event, CR_DECISION_TIMEOUT, event->ruling.player);
    } else {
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
    game->absent &= (uint8_t)~cri_side_bit(event->player);
    cri_event_rule(event, CR_DECISION_ARRIVED, event->player);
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
