/* Why a move is illegal. Whether it is has been decided in legality.h; this only explains. */
#include "../base/error.h"
#include "legality.h"
#include "words.h"

enum { LAST_ILLEGAL_MOVE_CODE = 149 };

int32_t cr_status_is_illegal_move(cr_status status)
{
    return status >= CR_ERR_ILLEGAL_MOVE && status <= LAST_ILLEGAL_MOVE_CODE;
}

/* For the messages that are about one man: {0} is its kind, {1} its square, {2} another square. */
static cr_status blame(const cr_position *position, cri_message message, cr_square man,
                       cr_square other, cr_error *error)
{
    return CRI_FAIL(error, message, cri_piece_word(cri_piece_at(position, man)),
                    cri_square_word(man), cri_square_word(other));
}

static cr_square nearest(cr_square from, cr_squares on_one_line)
{
    const cr_squares above = on_one_line & ~(cri_bit(from) - 1);

    return above ? cri_lowest_bit(above) : cri_highest_bit(on_one_line);
}

static cr_status explain_castling(const cr_position *position, cri_castling castling,
                                  cr_error *error)
{
    switch (cri_castling_status(CRI_CPU_ANY, position, castling)) {
    case CR_OK:
        return CR_OK;
    case CR_ERR_PATH_BLOCKED:
        return blame(
            position, MSG_CASTLING_BLOCKED,
            nearest(castling.king, cri_castling_obstacles(castling, cri_occupied(position))),
            castling.king, error);
    case CR_ERR_CASTLING_OUT_OF_CHECK:
        return cri_fail(error, MSG_CASTLING_OUT_OF_CHECK);
    case CR_ERR_CASTLING_THROUGH_CHECK:
        return cri_fail(error, MSG_CASTLING_THROUGH_CHECK);
    case CR_ERR_CASTLING_INTO_CHECK:
        return CRI_FAIL(error, MSG_CASTLING_INTO_CHECK, cri_square_word(castling.king_to));
    default:
        return cri_fail(error, MSG_CASTLING_RIGHT_LOST);
    }
}

cr_status cri_validate_castling(const cr_position *position, bool kingside, cr_move *move,
                                cr_error *error)
{
    const cr_square rook = cri_castling_rook(position, kingside);

    if (rook == CR_NO_SQUARE)
        return cri_fail(error, MSG_CASTLING_RIGHT_LOST);
    const cri_castling castling = cri_castling_with(position->king[position->turn], rook);
    const cr_status status = explain_castling(position, castling, error);

    if (status == CR_OK)
        *move = cri_castling_move(position, castling);
    return status;
}

/* For a diagonal step of a pawn to an empty square. */
static cr_status explain_missing_victim(const cr_position *position, cr_square from, cr_square to,
                                        cr_error *error)
{
    const cr_color us = position->turn;
    const cr_square beside = to - cri_pawn_step(us);

    if (!cri_has(position->pawns & position->side[cri_opponent(us)] & cri_own_rank(us, 4), beside))
        return blame(position, MSG_NOTHING_TO_CAPTURE, from, to, error);
    /* A position forgets a double step that cannot be answered, so the king is looked at first. */
    if (cri_checkers_after(CRI_CPU_ANY, position, from, to, cri_bit(beside)))
        return CR_OK;
    return blame(position, MSG_EN_PASSANT_EXPIRED, beside, to, error);
}

/* CR_OK if the man can make this move for all that Art. 3.1 to 3.8.1 say. */
static cr_status explain_path(const cr_position *position, cr_square from, cr_square to,
                              cr_error *error)
{
    const cr_color us = position->turn;
    const cr_piece piece = cri_piece_at(position, from);
    const cr_squares pushes = piece == CR_PAWN ? cri_pawn_pushes(us, cri_bit(from), 0) : 0;
    const cr_squares in_the_way = cri_between(from, to) | (pushes & cri_bit(to));

    if (cri_has(cri_plain_targets(CRI_CPU_ANY, position, from), to))
        return CR_OK;
    if (!cri_has(cri_piece_attacks(CRI_CPU_ANY, piece, us, from, 0) | pushes, to))
        return blame(position, MSG_PIECE_CANNOT_MOVE_SO, from, to, error);
    if (in_the_way & cri_occupied(position))
        return blame(position, MSG_PATH_BLOCKED, nearest(from, in_the_way & cri_occupied(position)),
                     from, error);
    if (cri_has(position->side[us], to))
        return blame(position, MSG_OWN_PIECE_ON_TARGET, to, from, error);
    if (cri_has(cri_kings(position), to))
        return cri_fail(error, MSG_KING_CAPTURE);
    return explain_missing_victim(position, from, to, error);
}

/* CR_OK if a move that passed explain_path also respects Art. 3.9.2. */
static cr_status explain_check(const cr_position *position, cr_square from, cr_square to,
                               cr_error *error)
{
    const cr_color us = position->turn;
    const bool en_passant = cri_has(position->pawns, from) &&
                            cri_file_of(from) != cri_file_of(to) &&
                            !cri_has(cri_occupied(position), to);
    const cr_squares checkers = cri_checkers_after(
        CRI_CPU_ANY, position, from, to, cri_bit(en_passant ? to - cri_pawn_step(us) : to));
    const cr_squares unanswered = checkers & cri_checkers(CRI_CPU_ANY, position);

    if (!checkers)
        return CR_OK;
    if (from == position->king[us])
        return blame(position, MSG_KING_INTO_CHECK, cri_lowest_bit(checkers), to, error);
    if (unanswered)
        return blame(position, MSG_KING_LEFT_IN_CHECK, cri_lowest_bit(unanswered), to, error);
    return blame(position, MSG_PINNED, from, cri_lowest_bit(checkers), error);
}

static cr_status explain_promotion(const cr_position *position, cr_move move, cr_error *error)
{
    if (!cri_must_promote(position, move))
        return cri_fail(error, MSG_NOT_A_PROMOTION);
    if (cri_promotion(move) == CR_NO_PIECE)
        return CRI_FAIL(error, MSG_PROMOTION_MISSING, cri_square_word(cri_to(move)));
    return cri_fail(error, MSG_BAD_PROMOTION_PIECE);
}

CRI_COLD static cr_status explain(const cr_position *position, cr_move move, cr_error *error)
{
    const cr_square from = cri_from(move);
    const cr_square to = cri_to(move);
    cr_status status = CR_OK;

    if (move == CR_NO_MOVE)
        return cri_fail(error, MSG_CANNOT_PASS);
    if (!cri_has(cri_occupied(position), from))
        return CRI_FAIL(error, MSG_NO_PIECE, cri_square_word(from));
    if (!cri_has(position->side[position->turn], from))
        return CRI_FAIL(error, MSG_NOT_YOUR_PIECE, cri_piece_word(cri_piece_at(position, from)),
                        cri_square_word(from), cri_of_side(position->turn));

    if (cri_is_castling(position, move)) {
        status = explain_castling(position, cri_castling_of(position, move), error);
    } else {
        status = explain_path(position, from, to, error);
        if (status == CR_OK)
            status = explain_check(position, from, to, error);
    }
    return status != CR_OK ? status : explain_promotion(position, move, error);
}

cr_status cri_validate_move(const cr_position *position, cr_move move, cr_error *error)
{
    return cri_is_legal(position, move) ? CR_OK : explain(position, move, error);
}
