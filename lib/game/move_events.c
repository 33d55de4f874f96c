/* Making, completing and taking back moves. */
#include "../notation/move_text.h"
#include "dispatch.h"
#include "turn.h"

/* The rest of the check of a move, given whether it is legal. */
CRI_INLINE cr_status check_allowed(const cr_game *game, cr_move move, cr_status status,
                                   cr_error *error)
{
    if (status == CR_OK && CRI_UNLIKELY(cri_has_touched(&game->obligation)))
        status = cri_obligation_check(&game->obligation, &game->position, move, error);
    if (CRI_UNLIKELY(status != CR_OK) && error)
        error->ply = game->plies + 1;
    return status;
}

CRI_INLINE cr_status check_move(const cr_game *game, cri_event *event, cr_error *error)
{
    return check_allowed(game, event->move, cri_validate_move(&game->position, event->move, error),
                         error);
}

CRI_INLINE cr_status read_move(const cr_game *game, cri_event *event, cr_error *error)
{
    cr_move move = CR_NO_MOVE;
    const cr_status status = cri_move_read(&game->position, event->text, event->length,
                                           CR_LETTERS_ENGLISH, 0, &move, error);

    event->move = move;
    return check_allowed(game, move, status, error);
}

CRI_INLINE void play_move(cr_game *game, cri_event *event)
{
    cri_turn_play_inline(game, event, event->move, true);
}

const cri_event_type cri_on_play = {
    .kind = CR_EVENT_PLAY,
    .name = "play",
    .traits = CRI_AT_THE_BOARD | CRI_NAMES_MOVE | CRI_MAY_ADD_PLY,
    .check = check_move,
    .act = play_move,
};

cr_status cr_game_play(cr_game *game, cr_move move, int64_t now_ms, cr_ruling *ruling,
                       cr_error *error)
{
    cri_event event = { .now_ms = now_ms, .move = move };

    return cri_dispatch(&cri_on_play, game, &event, ruling, error);
}

cr_status cr_game_play_text(cr_game *game, const char *text, size_t length, int64_t now_ms,
                            cr_ruling *ruling, cr_error *error)
{
    cri_event_type type = cri_on_play;
    cri_event event = { .now_ms = now_ms, .text = text, .length = length };

    if (!text)
        return cri_fail_argument(error, "text");
    type.check = read_move;
    return cri_dispatch(&type, game, &event, ruling, error);
}

static void make_move(cr_game *game, cri_event *event)
{
    cri_turn_play(game, event, event->move, false);
}

const cri_event_type cri_on_make_move = {
    .kind = CR_EVENT_MAKE_MOVE,
    .name = "make_move",
    .traits = CRI_AT_THE_BOARD | CRI_NAMES_MOVE | CRI_MAY_ADD_PLY,
    .check = check_move,
    .act = make_move,
};

cr_status cr_game_make_move(cr_game *game, cr_move move, int64_t now_ms, cr_ruling *ruling,
                            cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .move = move };

    return cri_event_report(&cri_on_make_move, game, event, ruling, error);
}

static cr_status check_press(const cr_game *game, cri_event *event, cr_error *error)
{
    if (!(game->unpressed & cri_side_bit(event->player)))
        return CRI_FAIL(error, MSG_NOTHING_TO_PRESS_FOR, cri_of_side(event->player));
    return CR_OK;
}

static void press_clock(cr_game *game, cri_event *event)
{
    cri_timing_complete_move(game, event->player);
    cri_event_rule(event, CR_DECISION_MOVE_COMPLETED, event->player);
}

const cri_event_type cri_on_press = {
    .kind = CR_EVENT_PRESS,
    .name = "press",
    .traits = CRI_NAMES_PLAYER | CRI_DURING_PLAY,
    .check = check_press,
    .act = press_clock,
};

cr_status cr_game_press(cr_game *game, cr_color player, int64_t now_ms, cr_ruling *ruling,
                        cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .player = player };

    return cri_event_report(&cri_on_press, game, event, ruling, error);
}

static cr_status check_take_back(const cr_game *game, cri_event *event, cr_error *error)
{
    if (event->value > game->plies)
        return CRI_FAIL(error, MSG_TOO_FEW_PLIES, cri_number(event->value),
                        cri_number(game->plies));
    return CR_OK;
}

static void take_back(cr_game *game, cri_event *event)
{
    game->outcome = CRI_NO_RULING;
    cri_line_rewind(game, game->plies - (int32_t)event->value);
    cri_timing_update(game);
    cri_event_rule(event, CR_DECISION_TAKEN_BACK, game->position.turn);
}

const cri_event_type cri_on_take_back = {
    .kind = CR_EVENT_TAKE_BACK,
    .name = "take_back",
    .value = { "plies", 1, INT32_MAX },
    .check = check_take_back,
    .act = take_back,
};

cr_status cr_game_take_back(cr_game *game, int32_t plies, int64_t now_ms, cr_ruling *ruling,
                            cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .value = plies };

    return cri_event_report(&cri_on_take_back, game, event, ruling, error);
}
