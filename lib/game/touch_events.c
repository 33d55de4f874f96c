/* Touching, adjusting and releasing pieces (Art. 4.2 to 4.7). */
#include "../board/legality.h"
#include "../board/words.h"
#include "event.h"

static cr_status check_piece_on(const cr_game *game, cr_square square, cr_error *error)
{
    const cr_status status = cri_event_needs_rule(game, CR_RULE_TOUCH_MOVE, error);

    if (status == CR_OK && !cri_has(cri_occupied(&game->position), square))
        return CRI_FAIL(error, MSG_NO_PIECE, cri_square_word(square));
    return status;
}

static void rule_on_touches(cr_game *game, cri_event *event)
{
    cri_offer_lapse_by_touch(game);
    cri_event_rule(event, game->obligation.decision, event->player);
}

static cr_status check_touch(const cr_game *game, cri_event *event, cr_error *error)
{
    return check_piece_on(game, (cr_square)event->value, error);
}

static void touch_piece(cr_game *game, cri_event *event)
{
    cri_obligation_touch(&game->obligation, &game->position, (cr_square)event->value);
    rule_on_touches(game, event);
}

const cri_event_type cri_on_touch = {
    .kind = CR_EVENT_TOUCH,
    .name = "touch",
    .traits = CRI_AT_THE_BOARD,
    .value = { "square", 0, 63 },
    .check = check_touch,
    .act = touch_piece,
};

cr_status cr_game_touch(cr_game *game, cr_square square, int64_t now_ms, cr_ruling *ruling,
                        cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .value = square };

    return cri_event_report(&cri_on_touch, game, event, ruling, error);
}

static cr_status check_adjustment(const cr_game *game, cri_event *event, cr_error *error)
{
    const cr_status status = check_touch(game, event, error);

    if (status == CR_OK && game->unpressed == cri_side_bit(cri_opponent(event->player)))
        return cri_fail(error, MSG_ADJUST_ON_OPPONENTS_TIME);
    return status;
}

static void adjust_piece(cr_game *game, cri_event *event)
{
    game->absent &= (uint8_t)~cri_side_bit(event->player);
    cri_event_rule(event, CR_DECISION_ADJUSTED, event->player);
}

const cri_event_type cri_on_adjust = {
    .kind = CR_EVENT_ADJUST,
    .name = "adjust",
    .traits = CRI_AT_THE_BOARD,
    .value = { "square", 0, 63 },
    .check = check_adjustment,
    .act = adjust_piece,
};

cr_status cr_game_adjust(cr_game *game, cr_square square, int64_t now_ms, cr_ruling *ruling,
                         cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .value = square };

    return cri_event_report(&cri_on_adjust, game, event, ruling, error);
}

static cr_status check_release(const cr_game *game, cri_event *event, cr_error *error)
{
    if (event->move == CR_NO_MOVE || cri_promotion(event->move) > CR_KING)
        return cri_fail_argument(error, "move");
    return check_piece_on(game, cri_from(event->move), error);
}

static void release_piece(cr_game *game, cri_event *event)
{
    cri_obligation_release(&game->obligation, &game->position, event->move);
    rule_on_touches(game, event);
}

const cri_event_type cri_on_release = {
    .kind = CR_EVENT_RELEASE,
    .name = "release",
    .traits = CRI_AT_THE_BOARD | CRI_NAMES_MOVE,
    .check = check_release,
    .act = release_piece,
};

cr_status cr_game_release(cr_game *game, cr_move move, int64_t now_ms, cr_ruling *ruling,
                          cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .move = move };

    return cri_event_report(&cri_on_release, game, event, ruling, error);
}

static cr_status check_new_piece(const cr_game *game, cri_event *event, cr_error *error)
{
    (void)event;
    return cri_event_needs_rule(game, CR_RULE_TOUCH_MOVE, error);
}

static void choose_new_piece(cr_game *game, cri_event *event)
{
    cri_obligation_choose(&game->obligation, &game->position, (cr_square)(event->value % 64),
                          (cr_piece)(event->value / 64));
    rule_on_touches(game, event);
}

const cri_event_type cri_on_touch_promotion = {
    .kind = CR_EVENT_TOUCH_PROMOTION,
    .name = "touch_promotion",
    .traits = CRI_AT_THE_BOARD,
    .value = { "piece", 64 * CR_KNIGHT, 64 * CR_QUEEN + 63 },
    .check = check_new_piece,
    .act = choose_new_piece,
};

cr_status cr_game_touch_promotion(cr_game *game, cr_square square, cr_piece piece, int64_t now_ms,
                                  cr_ruling *ruling, cr_error *error)
{
    if (!cri_is_square(square))
        return cri_fail_argument(error, "square");
    if (!cri_is_promotion_piece(piece))
        return cri_fail_argument(error, "piece");

    const cri_event event = { .now_ms = now_ms, .value = square + 64 * piece };
    return cri_event_report(&cri_on_touch_promotion, game, event, ruling, error);
}

cr_status cr_game_allowed_moves(const cr_game *game, cr_move *moves, size_t capacity, size_t *count,
                                cr_error *error)
{
    cr_move allowed[CR_MAX_MOVES];

    if (!game)
        return cri_fail_argument(error, "game");

    const size_t total = cri_game_is_over(game)
                             ? 0
                             : cri_obligation_moves(&game->obligation, &game->position, allowed);
    return cri_array_out(allowed, total, sizeof *allowed, moves, capacity, count, error);
}
