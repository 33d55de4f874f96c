#include "play.h"

#include "../base/error.h"
#include "moves.h"

CRI_FAST_TARGET static bool is_legal_fast(const cr_position *position, cr_move move)
{
    return cri_is_legal_on(CRI_CPU_FAST, position, move);
}

CRI_NOINLINE static bool is_legal_any(const cr_position *position, cr_move move)
{
    return cri_is_legal_on(CRI_CPU_ANY, position, move);
}

bool cri_is_legal(const cr_position *position, cr_move move)
{
    return cri_cpu_is_fast() ? is_legal_fast(position, move) : is_legal_any(position, move);
}

CRI_FAST_TARGET static void play_fast(cr_position *position, cr_move move)
{
    cri_play_on(CRI_CPU_FAST, position, move);
}

CRI_NOINLINE static void play_any(cr_position *position, cr_move move)
{
    cri_play_on(CRI_CPU_ANY, position, move);
}

void cri_play(cr_position *position, cr_move move)
{
    if (cri_cpu_is_fast())
        play_fast(position, move);
    else
        play_any(position, move);
}

void cri_pass(cr_position *position)
{
    cri_count_ply(position, false);
    position->turn = (uint8_t)cri_opponent(position->turn);
    position->en_passant = 0;
    position->irregular = cri_looks_irregular(position);
}

int32_t cr_position_is_legal(const cr_position *position, cr_move move)
{
    return position && cri_is_legal(position, move);
}

cr_status cr_position_validate_move(const cr_position *position, cr_move move, cr_error *error)
{
    if (!position)
        return cri_fail_argument(error, "position");
    return cri_validate_move(position, move, error);
}

cr_status cr_position_play(cr_position *position, cr_move move, cr_error *error)
{
    const cr_status status = cr_position_validate_move(position, move, error);

    if (status == CR_OK)
        cri_play(position, move);
    return status;
}

uint32_t cr_position_move_effects(const cr_position *position, cr_move move)
{
    if (!cr_position_is_legal(position, move))
        return 0;
    cr_position after = *position;

    cri_play(&after, move);
    return (cri_is_capture(position, move) ? CR_MOVE_CAPTURE : 0) |
           (cri_is_en_passant(position, move) ? CR_MOVE_EN_PASSANT : 0) |
           (cri_is_castling(position, move) ? CR_MOVE_CASTLING : 0) |
           (cr_position_is_check(&after) ? CR_MOVE_CHECK : 0) |
           (cr_position_is_checkmate(&after) ? CR_MOVE_CHECKMATE : 0);
}
