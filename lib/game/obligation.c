#include "obligation.h"

#include "../base/error.h"
#include "../board/legality.h"
#include "../board/moves.h"
#include "../board/words.h"

static uint8_t demanded(cr_square square)
{
    return (uint8_t)(square + 1);
}

/* The square of the piece that a move, legal or not, is written to take; or CR_NO_SQUARE. */
static cr_square victim_of(const cr_position *position, cr_move move)
{
    if (cri_is_en_passant(position, move))
        return cri_to(move) - cri_pawn_step(position->turn);
    return cri_is_capture(position, move) ? cri_to(move) : CR_NO_SQUARE;
}

static bool meets(const cri_demand *demand, const cr_position *position, cr_move move)
{
    return (!demand->from || demand->from == demanded(cri_from(move))) &&
           (!demand->to || demand->to == demanded(cri_to(move))) &&
           (!demand->victim || demand->victim == demanded(victim_of(position, move))) &&
           (!demand->promotion || demand->promotion == cri_promotion(move)) &&
           !(cri_is_castling(position, move) &&
             cri_has(demand->barred_rooks, cri_file_of(cri_castling_of(position, move).rook)));
}

size_t cri_obligation_moves(const cri_obligation *obligation, const cr_position *position,
                            cr_move moves[CR_MAX_MOVES])
{
    const size_t total = cri_legal_moves(position, moves);
    size_t kept = 0;

    for (size_t i = 0; i < total; i++)
        if (meets(&obligation->demand, position, moves[i]))
            moves[kept++] = moves[i];
    return kept;
}

/* Adds a demand, unless no move would meet both it and the earlier ones (Art. 4.5). */
static bool narrow(cri_obligation *obligation, const cr_position *position, cri_demand added,
                   cr_decision reason)
{
    cr_move moves[CR_MAX_MOVES];
    const size_t count = cri_obligation_moves(obligation, position, moves);
    cri_demand *demand = &obligation->demand;

    for (size_t i = 0; i < count; i++) {
        if (!meets(&added, position, moves[i]))
            continue;
        /* One move meets both, so where both demand something they agree. */
        demand->from |= added.from;
        demand->to |= added.to;
        demand->victim |= added.victim;
        demand->promotion |= added.promotion;
        demand->barred_rooks |= added.barred_rooks;
        obligation->decision = (uint8_t)reason;
        return true;
    }
    return false;
}

static bool is_bound(const cri_obligation *obligation)
{
    return obligation->demand.from || obligation->demand.to || obligation->demand.victim;
}

/* Whether the king and the piece on this square stand as if to castle, rightly or not. */
static bool is_castling_partner(const cr_position *position, cr_square square)
{
    const cr_square king = position->king[position->turn];
    const cr_move move = cri_castling_move(position, cri_castling_with(king, square));

    return cri_has(cri_rooks(position) & position->side[position->turn], square) &&
           cri_is_castling(position, move) && cri_castling_of(position, move).rook == square;
}

/* Art. 4.4.1 and 4.4.3: the rook goes with the king, and binds nothing by itself. */
static void touch_rook_after_king(cri_obligation *obligation, const cr_position *position,
                                  cr_square rook)
{
    const cr_square king = position->king[position->turn];
    const cr_move move = cri_castling_move(position, cri_castling_with(king, rook));
    const cri_demand castling = { .from = demanded(king), .to = demanded(cri_to(move)) };

    if (!narrow(obligation, position, castling, CR_DECISION_MUST_CASTLE) &&
        obligation->decision == CR_DECISION_MUST_MOVE && obligation->demand.from == demanded(king))
        obligation->decision = CR_DECISION_MUST_MOVE_KING;
}

/* Art. 4.3. `earlier` is what was touched before. */
static void touch_plainly(cri_obligation *obligation, const cr_position *position, cr_square square,
                          cr_squares earlier)
{
    const bool own = cri_has(position->side[position->turn], square);
    const cr_squares same_side = position->side[own ? position->turn : position->turn ^ 1];
    const cri_demand demand = { .from = own ? demanded(square) : 0,
                                .victim = own ? 0 : demanded(square) };

    if (!is_bound(obligation))
        narrow(obligation, position, demand,
               own ? CR_DECISION_MUST_MOVE : CR_DECISION_MUST_CAPTURE);
    else if (obligation->first_binds && !(earlier & same_side) && !obligation->demand.to)
        narrow(obligation, position, demand, CR_DECISION_MUST_CAPTURE_WITH);
    if (!earlier)
        obligation->first_binds = is_bound(obligation);
}

static void begin_touching(cri_obligation *obligation)
{
    if (!cri_has_touched(obligation))
        obligation->decision = CR_DECISION_ANY_MOVE;
}

void cri_obligation_touch(cri_obligation *obligation, const cr_position *position, cr_square square)
{
    const cr_square king = position->king[position->turn];
    const cr_squares earlier = obligation->touched;
    const bool partner = is_castling_partner(position, square);

    if (cri_has(earlier, square))
        return;
    begin_touching(obligation);
    obligation->touched |= cri_bit(square);
    if (partner && cri_has(earlier, king)) {
        touch_rook_after_king(obligation, position, square);
        return;
    }
    if (partner)
        narrow(obligation, position,
               (cri_demand){ .barred_rooks = (uint8_t)(1U << cri_file_of(square)) },
               obligation->decision);
    touch_plainly(obligation, position, square, earlier);
    if (square == king && obligation->demand.barred_rooks &&
        obligation->decision == CR_DECISION_MUST_MOVE)
        obligation->decision = CR_DECISION_MAY_NOT_CASTLE;
}

bool cri_obligation_release(cri_obligation *obligation, const cr_position *position, cr_move move)
{
    const cr_square from = cri_from(move);

    if (move == CR_NO_MOVE || !cri_has(cri_occupied(position), from))
        return false;
    cri_obligation_touch(obligation, position, from);
    if (cri_is_castling(position, move)) {
        const cr_square rook = cri_castling_of(position, move).rook;

        if (is_castling_partner(position, rook))
            cri_obligation_touch(obligation, position, rook);
    } else if (victim_of(position, move) != CR_NO_SQUARE &&
               cri_has(position->side[position->turn], from)) {
        cri_obligation_touch(obligation, position, victim_of(position, move));
    }
    return narrow(obligation, position,
                  (cri_demand){ .from = demanded(from),
                                .to = demanded(cri_to(move)),
                                .promotion = (uint8_t)cri_promotion(move) },
                  CR_DECISION_PIECE_RELEASED);
}

void cri_obligation_choose(cri_obligation *obligation, const cr_position *position,
                           cr_square square, cr_piece piece)
{
    begin_touching(obligation);
    narrow(obligation, position,
           (cri_demand){ .to = demanded(square), .promotion = (uint8_t)piece },
           CR_DECISION_PROMOTION_CHOSEN);
}

cr_status cri_obligation_check(const cri_obligation *obligation, const cr_position *position,
                               cr_move move, cr_error *error)
{
    const cri_demand *demand = &obligation->demand;
    const cri_argument article = cri_string(cr_decision_article(obligation->decision));
    const cr_square from = demand->from - 1;
    const cr_square victim = demand->victim - 1;
    const cr_square to = demand->to ? demand->to - 1 : victim;

    if (meets(demand, position, move))
        return CR_OK;
    if (obligation->declared && (cri_from(move) != from || cri_to(move) != to))
        return CRI_FAIL(error, MSG_MUST_PLAY_DECLARED, cri_square_word(from), cri_square_word(to));
    if (demand->promotion && (!demand->from || cri_from(move) == from))
        return CRI_FAIL(error, MSG_BOUND_TO_PROMOTE, cri_piece_word(demand->promotion),
                        cri_square_word(to), article);
    if (demand->from && demand->to)
        return CRI_FAIL(error, MSG_BOUND_TO_SQUARE, cri_piece_word(cri_piece_at(position, from)),
                        cri_square_word(from), article, cri_square_word(to));
    if (demand->from && cri_from(move) != from)
        return CRI_FAIL(error, MSG_BOUND_TO_MOVE, cri_piece_word(cri_piece_at(position, from)),
                        cri_square_word(from), article);
    if (demand->victim)
        return CRI_FAIL(error, MSG_BOUND_TO_CAPTURE, cri_piece_word(cri_piece_at(position, victim)),
                        cri_square_word(victim), article);
    return cri_fail(error, MSG_BOUND_NOT_TO_CASTLE);
}
