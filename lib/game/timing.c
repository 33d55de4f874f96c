#include "timing.h"

#include "event.h"

/* Arriving as the default time ends is still in time (Art. 6.7.1). */
int64_t cri_timing_default_deadline(const cr_game *game)
{
    const cri_clock *clock = &game->clock;

    if (!game->absent || !clock->running)
        return CRI_NEVER;
    return clock->now_ms + cri_game_rule(game, CR_RULE_DEFAULT_TIME_MS) - clock->played_ms + 1;
}

static bool flags_matter(const cr_game *game)
{
    return game->started && !cri_game_is_over(game) && game->request != CRI_REQUEST_FLAG_FELL;
}

int64_t cri_timing_flag_deadline(const cr_game *game, cr_color *side)
{
    return flags_matter(game) ? cri_clock_deadline(&game->clock, side) : CRI_NEVER;
}

bool cri_timing_is_late(const cr_game *game, int64_t now_ms)
{
    return now_ms >= cri_timing_default_deadline(game) ||
           (!cri_game_rule(game, CR_RULE_OBSERVED_FLAGS) &&
            now_ms >= cri_timing_flag_deadline(game, NULL));
}

int64_t cr_game_deadline(const cr_game *game)
{
    if (!game)
        return CR_NO_TIME;

    const int64_t flag = cri_timing_flag_deadline(game, NULL);
    const int64_t absence = cri_timing_default_deadline(game);
    const int64_t first = flag < absence ? flag : absence;
    return first == CRI_NEVER ? CR_NO_TIME : first;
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

cr_status cri_timing_admit(const cr_game *game, const cri_event_type *type, int64_t now_ms,
                           cr_error *error)
{
    const cr_status status = check_instant(game, now_ms, error);

    if (status != CR_OK)
        return status;
    if (type->kind != CR_EVENT_CHECK_FLAG && cri_timing_is_late(game, now_ms))
        return CRI_TOO_LATE;
    if (game->request == CRI_REQUEST_FLAG_FELL && type->kind != CR_EVENT_ANSWER_QUICKPLAY &&
        type->kind != CR_EVENT_ADJUDICATE)
        return cri_fail(error, MSG_AWAITING_ARBITER);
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
    const cri_dial *dials = game->clock.dials;

    if (!game->timed)
        return;
    game->readings.count = game->snapshots.count;
    *cri_game_reading(game, cri_game_plies(game)) =
        (cri_reading){ { dials[CR_WHITE].remaining_ms, dials[CR_BLACK].remaining_ms } };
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
    int64_t *reading = &cri_game_reading(game, cri_game_plies(game))->remaining_ms[side];

    cri_clock_set(&game->clock, side, game->clock.dials[side].remaining_ms + amount_ms);
    *reading = *reading + amount_ms > 0 ? *reading + amount_ms : 0;
}

/* A.3 does not shorten the awards of Guidelines III. */
int64_t cri_timing_award_for(const cr_game *game, cr_decision decision)
{
    const bool quickplay =
        decision >= CR_DECISION_INCREMENT_GRANTED && decision <= CR_DECISION_QUICKPLAY_REJECTED;

    return quickplay ? 2 * CRI_MINUTE_MS : cri_game_rule(game, CR_RULE_PENALTY_MS);
}

void cri_timing_award(cr_game *game, cri_event *event)
{
    const cr_color opponent = cri_opponent(event->ruling.player);

    if (cri_clock_limits(&game->clock, opponent)) {
        event->ruling.awarded_ms = cri_timing_award_for(game, event->ruling.decision);
        cri_timing_add(game, opponent, event->ruling.awarded_ms);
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
            cri_clock_limits(&then, side) ? then.dials[side].remaining_ms : CR_NO_TIME;
        shown.period[side] = stage.period;
        shown.moves_to_go[side] = stage.moves_to_go;
    }
    CRI_SIZED_WRITE(cr_clock, clock, &shown);
    return CR_OK;
}
