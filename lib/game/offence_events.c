/* Illegal moves and breaches of touch-move, seen at once or later (Art. 4.8, 7.5, A.5.2). */
#include "../board/setup.h"
#include "loss.h"
#include "turn.h"

const char *cr_offence_name(cr_offence offence)
{
    static const char *const names[] = {
        NULL, "illegal_move", "unpromoted_pawn", "press_without_move", "two_hands", "touch_move"
    };

    return offence >= 0 && offence <= CR_OFFENCE_TOUCH_MOVE ? names[offence] : NULL;
}

int32_t cr_game_illegal_moves(const cr_game *game, cr_color player)
{
    return game && cri_is_color(player) ? game->illegal_moves[player] : 0;
}

static cr_move queening(cr_move move)
{
    return cri_move(cri_from(move), cri_to(move), CR_QUEEN);
}

/* Whether all that is wrong with a move is that the pawn was not replaced (Art. 7.5.2). */
static bool lacks_new_piece(const cr_position *position, cr_move move)
{
    return cri_promotion(move) == CR_NO_PIECE && cri_is_legal(position, queening(move));
}

cr_move cri_offence_queening(const cr_game *game, cr_position *repaired)
{
    const cri_unnoticed *last = &game->illegal;
    cr_position before;

    *repaired = game->position;
    if (!last->offence || last->ply != cri_game_plies(game) - 1)
        return CR_NO_MOVE;
    cri_history_position(game, last->ply, &before);
    if (!lacks_new_piece(&before, last->move))
        return CR_NO_MOVE;
    *repaired = before;
    cri_play(repaired, queening(last->move));
    return queening(last->move);
}

static bool is_proper(const cr_game *game, cr_move move)
{
    return cri_is_legal(&game->position, move) &&
           cri_obligation_check(&game->obligation, &game->position, move, NULL) == CR_OK;
}

static bool is_such_an_offence(const cr_game *game, cr_offence offence, cr_move move)
{
    switch (offence) {
    case CR_OFFENCE_ILLEGAL_MOVE:
        return !cri_is_legal(&game->position, move);
    case CR_OFFENCE_UNPROMOTED_PAWN:
        return lacks_new_piece(&game->position, move);
    case CR_OFFENCE_PRESS_WITHOUT_MOVE:
        return move == CR_NO_MOVE;
    case CR_OFFENCE_TWO_HANDS:
        return move != CR_NO_MOVE;
    default:
        return cri_is_legal(&game->position, move) && !is_proper(game, move);
    }
}

static cr_status check_offence(const cr_game *game, const cri_event *event, cr_error *error)
{
    const cr_offence offence = (cr_offence)event->value;
    const cr_rule rule =
        offence == CR_OFFENCE_TOUCH_MOVE ? CR_RULE_TOUCH_MOVE : CR_RULE_ILLEGAL_MOVES;

    if (cri_promotion(event->move) > CR_KING)
        return cri_fail_argument(error, "move");

    const cr_status status = cri_event_needs_rule(game, rule, error);
    if (status == CR_OK && !is_such_an_offence(game, offence, event->move))
        return cri_fail(error, MSG_NOT_THAT_OFFENCE);
    return status;
}

/* Whether an offence binds its player to the pieces that he touched in it (Art. 7.5.1). */
static bool binds_pieces(const cr_game *game, cr_move move)
{
    return move != CR_NO_MOVE && cri_game_rule(game, CR_RULE_TOUCH_MOVE);
}

/* The check of a ruling on an offence that was committed in this situation. */
static cr_status weigh_offence(const cr_game *game, cri_event *event, cri_situation at,
                               cr_offence offence, cr_move move, cr_error *error)
{
    const cr_color offender = at.position.turn;

    if (offence == CR_OFFENCE_TOUCH_MOVE || game->illegal_moves[offender] == 0)
        return CR_OK;
    /* Art. 7.5.5 rules after the repair. */
    if (lacks_new_piece(&at.position, move)) {
        cri_play(&at.position, queening(move));
        at.obligation = (cri_obligation){ 0 };
    } else if (binds_pieces(game, move)) {
        cri_obligation_release(&at.obligation, &at.position, move);
    }
    return cri_loss_ask(game, event, at, offender, error);
}

/* Repairs, counts and penalises an offence of the player on move. */
static void punish(cr_game *game, cri_event *event, cr_offence offence, cr_move move)
{
    const cr_color offender = game->position.turn;
    const bool queens = lacks_new_piece(&game->position, move);

    if (queens) {
        cri_turn_begin(game);
        cri_play(&game->position, queening(move));
        cri_turn_record(game, event, queening(move), true);
    } else if (binds_pieces(game, move)) {
        cri_obligation_release(&game->obligation, &game->position, move);
        cri_offer_lapse_by_touch(game);
    }
    if (offence == CR_OFFENCE_TOUCH_MOVE) {
        cri_event_rule(event, CR_DECISION_TOUCH_MOVE_BREACH, offender);
        return;
    }
    if (++game->illegal_moves[offender] > 1) {
        cri_loss_declare(game, event, CR_DECISION_SECOND_ILLEGAL_MOVE, offender);
        return;
    }
    /* The four offences and their decisions are in the same order. */
    cri_event_rule(event,
                   queens ? CR_DECISION_UNPROMOTED_PAWN
                          : CR_DECISION_ILLEGAL_MOVE + (offence - CR_OFFENCE_ILLEGAL_MOVE),
                   offender);
    if (queens)
        cri_turn_conclude(game, event, true, false);
    if (!cri_game_is_over(game))
        cri_timing_award(game, event);
}

/* A proper move that ends the game does so before the press, whatever the hands (Art. 5.1.1). */
static bool ends_before_the_press(const cr_game *game, const cri_event *event)
{
    cr_position after;

    if (!is_proper(game, event->move))
        return false;

    const int occurrence = cri_history_look_ahead(game, event->move, &after);
    return cri_turn_judge(CRI_CPU_ANY, game, event->recorded, &after, occurrence, true) !=
           CR_DECISION_NONE;
}

static cr_status check_penalty(const cr_game *game, cri_event *event, cr_error *error)
{
    /* A player pauses the clock to call the arbiter (Art. 6.11.2). */
    if (game->paused && !cri_event_revise(event))
        return cri_fail(error, MSG_PAUSED);

    const cr_status status = check_offence(game, event, error);
    if (status != CR_OK || ends_before_the_press(game, event))
        return status;
    return weigh_offence(game, event, cri_situation_now(game), (cr_offence)event->value,
                         event->move, error);
}

static void penalize(cr_game *game, cri_event *event)
{
    if (ends_before_the_press(game, event))
        cri_turn_play(game, event, event->move, true);
    else
        punish(game, event, (cr_offence)event->value, event->move);
}

const cri_event_type cri_on_penalize = {
    .kind = CR_EVENT_PENALIZE,
    .name = "penalize",
    .traits = CRI_BY_MOVER | CRI_AFTER_START | CRI_MAY_PENALIZE | CRI_NAMES_MOVE | CRI_MAY_ADD_PLY |
              CRI_NEEDS_TIME_LEFT,
    .value = { "offence", CR_OFFENCE_ILLEGAL_MOVE, CR_OFFENCE_TOUCH_MOVE },
    .check = check_penalty,
    .act = penalize,
};

cr_status cr_game_penalize(cr_game *game, cr_offence offence, cr_move move, cr_solver *solver,
                           int64_t now_ms, cr_ruling *ruling, cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .move = move, .value = offence, .solver = solver };

    return cri_event_report(&cri_on_penalize, game, event, ruling, error);
}

/* Whether the move is written as a castling, and there is a rook and room to carry it out. */
static bool can_castle_anyhow(const cr_position *position, cr_move move)
{
    if (!cri_is_castling(position, move))
        return false;

    const cri_castling castling = cri_castling_of(position, move);
    const cr_squares others =
        cri_occupied(position) & ~(cri_bit(castling.king) | cri_bit(castling.rook));
    return cri_has(cri_rooks(position) & position->side[position->turn], castling.rook) &&
           !(others & (cri_bit(castling.king_to) | cri_bit(castling.rook_to)));
}

/* Whether an illegal move leaves a position that the library can hold. */
static bool can_force(const cr_position *position, cr_move move)
{
    const cr_piece promotion = cri_promotion(move);

    if (!cri_has(position->side[position->turn], cri_from(move)))
        return false;
    if (promotion &&
        !(cri_is_promotion_piece(promotion) && cri_has(position->pawns, cri_from(move))))
        return false;
    return can_castle_anyhow(position, move) || cri_has(cri_open_targets(position), cri_to(move));
}

/* The pawn that is taken as if en passant, whether or not it has just moved. */
static cr_squares passed_pawn(const cr_position *position, cr_move move)
{
    const cr_color us = position->turn;
    const cr_squares mover = position->pawns & cri_bit(cri_from(move)) & cri_own_rank(us, 4);
    const cr_squares target =
        cri_pawns_attack(us, mover) & cri_bit(cri_to(move)) & ~cri_occupied(position);

    return cri_forward(cri_opponent(us), target) & position->pawns &
           position->side[cri_opponent(us)];
}

static void force_one_piece(cr_position *position, cr_move move)
{
    const cr_piece piece =
        cri_promotion(move) ? cri_promotion(move) : cri_piece_at(position, cri_from(move));
    const cr_squares passed = passed_pawn(position, move);

    if (passed)
        cri_position_remove(position, cri_lowest_bit(passed));
    cri_position_remove(position, cri_from(move));
    cri_position_put(position, cri_to(move), piece, position->turn);
}

/* Carries out a move that Article 3 forbids, as a hand would. */
static void force_move(cr_position *position, cr_move move)
{
    const cr_color us = position->turn;
    const cr_square from = cri_from(move);
    const cr_square to = cri_to(move);
    const bool pawn = cri_has(position->pawns, from);

    cri_count_ply(position, pawn || cri_has(position->side[cri_opponent(us)], to));
    position->castling &=
        ~(cri_bit(from) | cri_bit(to) | (from == position->king[us] ? cri_own_rank(us, 0) : 0));
    if (can_castle_anyhow(position, move))
        cri_play_castling(position, us, cri_castling_of(position, move));
    else
        force_one_piece(position, move);
    position->turn = (uint8_t)cri_opponent(us);

    const cr_square skipped = from + cri_pawn_step(us);
    const bool open = pawn && to == skipped + cri_pawn_step(us) &&
                      cri_possible_en_passant(position, skipped) &&
                      cri_en_passant_capturers(CRI_CPU_ANY, position, skipped);
    position->en_passant = open ? (uint8_t)skipped : 0;
    position->irregular = cri_looks_irregular(position);
}

static cr_status check_unnoticed(const cr_game *game, cri_event *event, cr_error *error)
{
    const cr_status status = check_offence(game, event, error);

    if (status != CR_OK || event->value == CR_OFFENCE_PRESS_WITHOUT_MOVE ||
        can_force(&game->position, event->move))
        return status;
    return cri_validate_move(&game->position, event->move, error);
}

/* Where every illegal move can be corrected, going back to the first undoes the later ones too. */
static void remember_offence(cr_game *game, const cri_event *event)
{
    const cri_clock *clock = &game->clock;
    const bool breach = event->value == CR_OFFENCE_TOUCH_MOVE;

    if (!breach && game->illegal.offence && !cri_rules_unsupervised(&game->rules))
        return;
    *(breach ? &game->breach : &game->illegal) = (cri_unnoticed){
        .obligation = game->obligation,
        .reading = { { clock->dials[CR_WHITE].remaining_ms, clock->dials[CR_BLACK].remaining_ms } },
        .turn_ms = clock->turn_ms,
        .now_ms = event->now_ms,
        .ply = cri_game_plies(game),
        .move = event->move,
        .offence = (uint8_t)event->value,
        .lapsed_offers = game->lapsed_offers & (uint8_t)~game->offers,
    };
}

static void play_unnoticed(cr_game *game, cri_event *event)
{
    const bool proper = is_proper(game, event->move);
    const bool was_illegal = cri_turn_begin(game);

    remember_offence(game, event);
    if (cri_is_legal(&game->position, event->move)) {
        cri_play(&game->position, event->move);
    } else {
        game->first_illegal_ply = cr_game_legal_plies(game);
        if (event->move == CR_NO_MOVE)
            cri_pass(&game->position);
        else
            force_move(&game->position, event->move);
    }
    cri_turn_record(game, event, event->move, true);
    cri_event_rule(event, CR_DECISION_UNNOTICED, event->player);
    cri_turn_conclude(game, event, proper, was_illegal);
}

const cri_event_type cri_on_play_unnoticed = {
    .kind = CR_EVENT_PLAY_UNNOTICED,
    .name = "play_unnoticed",
    .traits = CRI_AT_THE_BOARD | CRI_NAMES_MOVE | CRI_MAY_ADD_PLY | CRI_NEEDS_TIME_LEFT,
    .value = { "offence", CR_OFFENCE_ILLEGAL_MOVE, CR_OFFENCE_TOUCH_MOVE },
    .check = check_unnoticed,
    .act = play_unnoticed,
};

cr_status cr_game_play_unnoticed(cr_game *game, cr_offence offence, cr_move move, int64_t now_ms,
                                 cr_ruling *ruling, cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .move = move, .value = offence };

    return cri_event_report(&cri_on_play_unnoticed, game, event, ruling, error);
}

/* The earliest offence that it is not too late to correct, or NULL. */
static const cri_unnoticed *correctable(const cr_game *game)
{
    const int32_t last = cri_game_plies(game) - 1;

    if (game->illegal.offence &&
        (game->illegal.ply == last || !cri_rules_unsupervised(&game->rules)))
        return &game->illegal;
    if (game->breach.offence && game->breach.ply == last && !cri_has_touched(&game->obligation))
        return &game->breach;
    return NULL;
}

static cr_status check_correction(const cr_game *game, cri_event *event, cr_error *error)
{
    const cri_unnoticed *found = correctable(game);

    if (!game->illegal.offence && !game->breach.offence)
        return cri_fail(error, MSG_NOTHING_TO_CORRECT);
    if (!found)
        return CR_OK;

    cri_situation at = { .ply = found->ply, .obligation = found->obligation };
    cri_history_position(game, found->ply, &at.position);
    return weigh_offence(game, event, at, found->offence, found->move, error);
}

static void let_stand(const cr_game *game, cri_event *event)
{
    const bool breach =
        game->breach.offence && (!game->illegal.offence || game->breach.ply > game->illegal.ply);

    cri_event_rule(event, breach ? CR_DECISION_BREACH_STANDS : CR_DECISION_ILLEGAL_MOVE_STANDS,
                   cri_history_turn(game, breach ? game->breach.ply : game->illegal.ply));
}

static void correct_offence(cr_game *game, cri_event *event)
{
    if (!correctable(game)) {
        let_stand(game, event);
        return;
    }
    const cri_unnoticed found = *correctable(game);
    cri_clock before = game->clock;

    /* A flag that fell after the offence goes up again, since the claim against it comes first. */
    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++)
        if (before.dials[side].fell_ms > found.now_ms)
            before.dials[side].fell_ms = CRI_NEVER;
    cri_history_rewind(game, event, found.ply);
    game->obligation = found.obligation;
    game->clock.turn_ms = found.turn_ms;
    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++)
        cri_clock_set(&game->clock, side, found.reading.remaining_ms[side]);
    cri_timing_keep_rulings(game, event, &before);
    punish(game, event, found.offence, found.move);
    /* The touches before the offence still bind, and so have still declined an offer. */
    if (!cri_game_is_over(game) && (game->offers & found.lapsed_offers) && cri_event_revise(event))
        cri_offer_lapse_by_touch(game);
}

const cri_event_type cri_on_correct = {
    .kind = CR_EVENT_CORRECT,
    .name = "correct",
    .traits = CRI_MAY_PENALIZE,
    .check = check_correction,
    .act = correct_offence,
};

cr_status cr_game_correct(cr_game *game, cr_solver *solver, int64_t now_ms, cr_ruling *ruling,
                          cr_error *error)
{
    const cri_event event = { .now_ms = now_ms, .solver = solver };

    return cri_event_report(&cri_on_correct, game, event, ruling, error);
}
