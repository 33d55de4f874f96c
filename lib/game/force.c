#include "force.h"

#include "../board/play.h"
#include "../board/setup.h"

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

bool cri_can_force(const cr_position *position, cr_move move)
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

void cri_force(cr_position *position, cr_move move)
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
