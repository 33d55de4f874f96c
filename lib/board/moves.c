#include "moves.h"

#include "../base/error.h"
#include "generator.h"

CRI_FAST_TARGET static size_t list_fast(const cr_position *position, cr_move *moves)
{
    return cri_generate(CRI_CPU_FAST, CRI_LIST_MOVES, position, moves);
}

CRI_NOINLINE static size_t list_any(const cr_position *position, cr_move *moves)
{
    return cri_generate(CRI_CPU_ANY, CRI_LIST_MOVES, position, moves);
}

size_t cri_legal_moves(const cr_position *position, cr_move moves[CR_MAX_MOVES])
{
    return cri_cpu_is_fast() ? list_fast(position, moves) : list_any(position, moves);
}

CRI_FAST_TARGET static bool find_fast(const cr_position *position)
{
    return cri_generate(CRI_CPU_FAST, CRI_FIND_ANY_MOVE, position, NULL) > 0;
}

CRI_NOINLINE static bool find_any(const cr_position *position)
{
    return cri_generate(CRI_CPU_ANY, CRI_FIND_ANY_MOVE, position, NULL) > 0;
}

bool cri_has_legal_move(const cr_position *position)
{
    return cri_cpu_is_fast() ? find_fast(position) : find_any(position);
}

/* Lists the moves that start within a set of squares, into a buffer of any size. */
CRI_NOINLINE static cr_status copy_moves(const cr_position *position, cr_squares starts,
                                         cr_move *moves, size_t capacity, size_t *count,
                                         cr_error *error)
{
    cr_move all[CR_MAX_MOVES];
    size_t kept = 0;

    if (!position)
        return cri_fail_argument(error, "position");
    const size_t total = cri_legal_moves(position, all);
    for (size_t i = 0; i < total; i++)
        if (cri_has(starts, cri_from(all[i])))
            all[kept++] = all[i];
    return cri_array_out(all, kept, sizeof *all, moves, capacity, count, error);
}

cr_status cr_position_legal_moves(const cr_position *position, cr_move *moves, size_t capacity,
                                  size_t *count, cr_error *error)
{
    if (!position || !moves || capacity < CR_MAX_MOVES || !count)
        return copy_moves(position, CRI_ALL_SQUARES, moves, capacity, count, error);
    *count = cri_legal_moves(position, moves);
    return CR_OK;
}

cr_status cr_position_legal_moves_from(const cr_position *position, cr_square from, cr_move *moves,
                                       size_t capacity, size_t *count, cr_error *error)
{
    if (!cri_is_square(from))
        return cri_fail_argument(error, "from");
    return copy_moves(position, cri_bit(from), moves, capacity, count, error);
}

int32_t cr_position_is_checkmate(const cr_position *position)
{
    return cr_position_is_check(position) && !cri_has_legal_move(position);
}

int32_t cr_position_is_stalemate(const cr_position *position)
{
    return position && !cr_position_is_check(position) && !cri_has_legal_move(position);
}
