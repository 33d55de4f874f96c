/* Offers and claims of a draw (Art. 9.1 to 9.5). */
#include "turn.h"

static cr_status check_may_offer(const cr_game *game, cr_error *error)
{
    const int64_t first = cri_game_rule(game, CR_RULE_FIRST_OFFER_MOVE);
    const cr_status status = cri_event_needs_rule(game, CR_RULE_DRAW_OFFERS, error);

    if (status == CR_OK && game->position.move_number < first)
        return CRI_FAIL(error, MSG_OFFER_TOO_EARLY, cri_number(first));
    return status;
}

void cri_offer_imply(cr_game *game, cr_color player)
{
    if (check_may_offer(game, NULL) == CR_OK)
        game->offers |= cri_side_bit(player);
}

void cri_offer_refuse(cr_game *game, cri_event *event, cr_color offerer)
{
    const uint8_t offer = cri_side_bit(offerer);

    game->offers &= (uint8_t)~offer;
    game->declined_ply[offerer] = cri_game_plies(game);
    if ((game->lapsed_offers & offer) && cri_event_revise(event))
        game->lapsed_offers &= (uint8_t)~offer;
}

void cri_offer_lapse_by_touch(cr_game *game)
{
    const uint8_t mover = cri_side_bit(game->position.turn);

    game->lapsed_offers |= game->offers & (uint8_t)~mover;
    game->offers &= mover;
    game->absent &= (uint8_t)~mover;
}

int32_t cr_game_has_offered(const cr_game *game, cr_color player)
{
    return game && cri_is_color(player) && !cri_game_is_over(game) &&
           (game->offers & cri_side_bit(player));
}

static cr_status check_offered(const cr_game *game, cri_event *event, cr_error *error)
{
    const cr_color opponent = cri_opponent(event->player);

    if (!cr_game_has_offered(game, opponent))
        return CRI_FAIL(error, MSG_NO_OFFER, cri_of_side(opponent));
    return CR_OK;
}

static cr_status check_acceptance(const cr_game *game, cri_event *event, cr_error *error)
{
    const cr_status status = check_offered(game, event, error);

    if (status == CR_OK && cri_game_moves_made(game, CR_BLACK) == 0)
        return cri_fail(error, MSG_AGREEMENT_TOO_EARLY);
    return status;
}

static void accept_draw(cr_game *game, cri_event *event)
{
    cri_event_end(game, event, CR_DECISION_AGREEMENT, event->player, CR_RESULT_DRAW);
}

const cri_event_type cri_on_accept_draw = {
    .kind = CR_EVENT_ACCEPT_DRAW,
    .name = "accept_draw",
    .traits = CRI_NAMES_PLAYER | CRI_NEEDS_TIME_LEFT,
    .check = check_acceptance,
    .act = accept_draw,
};

cr_status cr_game_accept_draw(cr_game *game, cr_color player, int64_t now_ms, cr_ruling *ruling,
                              cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .player = player };

    return cri_event_report(&cri_on_accept_draw, game, event, ruling, error);
}

static cr_status check_offer(const cr_game *game, cri_event *event, cr_error *error)
{
    (void)event;
    return check_may_offer(game, error);
}

static void offer_draw(cr_game *game, cri_event *event)
{
    if (check_acceptance(game, event, NULL) == CR_OK) {
        accept_draw(game, event);
        return;
    }
    game->offers |= cri_side_bit(event->player);
    cri_event_rule(event, CR_DECISION_DRAW_OFFERED, event->player);
}

const cri_event_type cri_on_offer_draw = {
    .kind = CR_EVENT_OFFER_DRAW,
    .name = "offer_draw",
    .traits = CRI_NAMES_PLAYER,
    .check = check_offer,
    .act = offer_draw,
};

cr_status cr_game_offer_draw(cr_game *game, cr_color player, int64_t now_ms, cr_ruling *ruling,
                             cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .player = player };

    return cri_event_report(&cri_on_offer_draw, game, event, ruling, error);
}

static void decline_draw(cr_game *game, cri_event *event)
{
    cri_offer_refuse(game, event, cri_opponent(event->player));
    cri_event_rule(event, CR_DECISION_DRAW_DECLINED, event->player);
}

const cri_event_type cri_on_decline_draw = {
    .kind = CR_EVENT_DECLINE_DRAW,
    .name = "decline_draw",
    .traits = CRI_NAMES_PLAYER,
    .check = check_offered,
    .act = decline_draw,
};

cr_status cr_game_decline_draw(cr_game *game, cr_color player, int64_t now_ms, cr_ruling *ruling,
                               cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .player = player };

    return cri_event_report(&cri_on_decline_draw, game, event, ruling, error);
}

uint32_t cr_game_claims(const cr_game *game, cr_move declared)
{
    cr_position after;

    if (!game || cri_game_is_over(game) || cri_has_touched(&game->obligation))
        return 0;
    if (declared == CR_NO_MOVE)
        return cri_claims_of(&game->position, cri_history_occurrence(game));
    if (!cri_is_legal(&game->position, declared))
        return 0;

    const int occurrence = cri_history_look_ahead(game, declared, &after);
    return cri_claims_of(&after, occurrence);
}

static cr_status check_claim(const cr_game *game, cri_event *event, cr_error *error)
{
    if (event->move == CR_NO_MOVE || event->player != game->position.turn ||
        cri_game_rule(game, CR_RULE_TOUCH_MOVE))
        return CR_OK;
    return cri_validate_move(&game->position, event->move, error);
}

/* Art. 9.5.2. A declared move that ends the game by itself, as a mate does, keeps that ending. */
static bool uphold_claim(cr_game *game, cri_event *event, cr_move declared)
{
    const uint32_t grounds = cr_game_claims(game, declared) & (uint32_t)event->value;

    if (grounds && declared != CR_NO_MOVE)
        cri_turn_play(game, event, declared, true);
    if (grounds && !cri_game_is_over(game))
        cri_event_end(game, event,
                      grounds & CR_CLAIM_THREEFOLD ? CR_DECISION_THREEFOLD_CLAIMED
                                                   : CR_DECISION_FIFTY_MOVES_CLAIMED,
                      event->player, CR_RESULT_DRAW);
    return grounds != 0;
}

static void claim_draw(cr_game *game, cri_event *event)
{
    cri_obligation *obligation = &game->obligation;
    cr_decision decision = CR_DECISION_CLAIM_OUT_OF_TURN;

    if (event->player == game->position.turn) {
        if (uphold_claim(game, event, event->move) || uphold_claim(game, event, CR_NO_MOVE))
            return;
        decision = cri_has_touched(obligation) ? CR_DECISION_CLAIM_AFTER_TOUCH
                                               : CR_DECISION_CLAIM_INCORRECT;
        obligation->declared |= cri_obligation_release(obligation, &game->position, event->move);
    }
    cri_event_rule(event, decision, event->player);
    cri_timing_award(game, event);
    cri_offer_imply(game, event->player);
}

const cri_event_type cri_on_claim_draw = {
    .kind = CR_EVENT_CLAIM_DRAW,
    .name = "claim_draw",
    .traits = CRI_MAY_PENALIZE | CRI_NAMES_PLAYER | CRI_NAMES_MOVE | CRI_MAY_ADD_PLY |
              CRI_NEEDS_TIME_LEFT,
    .value = { "grounds", CR_CLAIM_THREEFOLD, CR_CLAIM_ANY },
    .check = check_claim,
    .act = claim_draw,
};

cr_status cr_game_claim_draw(cr_game *game, cr_color player, uint32_t grounds, cr_move declared,
                             int64_t now_ms, cr_ruling *ruling, cr_error *error)
{
    const cri_event event = {
        .now_ms = now_ms, .player = player, .move = declared, .value = grounds
    };

    return cri_event_report(&cri_on_claim_draw, game, event, ruling, error);
}
