/* Counting the leaves of the move tree. The recursion is bounded by CR_MAX_PERFT_DEPTH. */
#include "../base/error.h"
#include "generator.h"
#include "moves.h"
#include "play.h"

/* Nearly all the time goes here, where the last ply is counted and not played. */
CRI_INLINE uint64_t count_replies_as(cri_cpu cpu, cr_color us, const cr_position *position,
                                     const cr_move *moves, size_t count)
{
    uint64_t nodes = 0;

    for (size_t i = 0; i < count; i++) {
        cr_position next = *position;

        cri_play_as(cpu, us, &next, moves[i]);
        nodes += cri_generate_as(cpu, CRI_COUNT_MOVES, cri_opponent(us), &next, NULL);
    }
    return nodes;
}

CRI_INLINE uint64_t count_replies(cri_cpu cpu, const cr_position *position, const cr_move *moves,
                                  size_t count)
{
    return position->turn == CR_WHITE ? count_replies_as(cpu, CR_WHITE, position, moves, count)
                                      : count_replies_as(cpu, CR_BLACK, position, moves, count);
}

CRI_FAST_TARGET static uint64_t count_replies_fast(const cr_position *position,
                                                   const cr_move *moves, size_t count)
{
    return count_replies(CRI_CPU_FAST, position, moves, count);
}

CRI_NOINLINE static uint64_t count_replies_any(const cr_position *position, const cr_move *moves,
                                               size_t count)
{
    return count_replies(CRI_CPU_ANY, position, moves, count);
}

CRI_NOINLINE static uint64_t perft(const cr_position *position, int depth)
{
    cr_move moves[CR_MAX_MOVES];
    const size_t count = cri_legal_moves(position, moves);
    uint64_t nodes = 0;

    if (depth == 1)
        return count;
    if (depth == 2)
        return cri_cpu_is_fast() ? count_replies_fast(position, moves, count)
                                 : count_replies_any(position, moves, count);
    for (size_t i = 0; i < count; i++) {
        cr_position next = *position;

        cri_play(&next, moves[i]);
        nodes += perft(&next, depth - 1);
    }
    return nodes;
}

cr_status cr_position_perft(const cr_position *position, int32_t depth, uint64_t *nodes,
                            cr_error *error)
{
    if (!position)
        return cri_fail_argument(error, "position");
    if (depth < 0 || depth > CR_MAX_PERFT_DEPTH)
        return cri_fail_argument(error, "depth");
    if (!nodes)
        return cri_fail_argument(error, "nodes");
    *nodes = depth == 0 ? 1 : perft(position, depth);
    return CR_OK;
}
