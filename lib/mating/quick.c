#include "quick.h"

#include <string.h>

#include "../board/moves.h"
#include "../board/play.h"
#include "blockade.h"
#include "material.h"

/* The bounds on the work and on the stack. */
enum { MAX_FORCED_PLIES = 32, MAX_FORCED_NODES = 250 };

/* The width of a line is the product of the choices on it. Wider play is not forced. */
enum { MAX_WIDTH = 64 };

typedef struct {
    cr_color winner;
    int nodes;
    cr_position path[MAX_FORCED_PLIES + 1];
    cr_move listed[CR_MAX_MOVES];
} forced_search;

/* The empty squares that a king may step to. */
CRI_INLINE cr_squares quiet_flights(cri_cpu cpu, const cr_position *position, cr_color color)
{
    const cr_color enemy = cri_opponent(color);
    const cr_squares theirs = position->side[enemy];
    const cr_squares occupied = cri_occupied(position) ^ cri_bit(position->king[color]);
    cr_squares closed = occupied | cri_king_attacks(position->king[enemy]) |
                        cri_pawns_attack(enemy, position->pawns & theirs);

    CRI_FOR_EACH_SQUARE (square, position->knights & theirs)
        closed |= cri_knight_attacks(square);
    CRI_FOR_EACH_SQUARE (square, position->diagonal & theirs)
        closed |= cri_bishop_attacks(cpu, square, occupied);
    CRI_FOR_EACH_SQUARE (square, position->straight & theirs)
        closed |= cri_rook_attacks(cpu, square, occupied);
    return cri_king_attacks(position->king[color]) & ~closed;
}

/* Whether a side has two quiet moves, checks aside. The cheapest signs come first. */
CRI_INLINE bool has_spare_moves(cri_cpu cpu, const cr_position *position, cr_color color)
{
    cr_squares targets = cri_sure_pawn_steps(position, color);

    if (!cri_several(targets))
        targets |=
            cri_piece_steps(position, cri_unpinnable(position, color)) & ~cri_occupied(position);
    return cri_several(targets) || cri_several(targets | quiet_flights(cpu, position, color));
}

/* Whether neither side is short of moves, and a king in check can just step away. */
CRI_INLINE bool is_unforced(cri_cpu cpu, const cr_position *position)
{
    return has_spare_moves(cpu, position, CR_WHITE) && has_spare_moves(cpu, position, CR_BLACK) &&
           (!cri_checkers(cpu, position) || quiet_flights(cpu, position, position->turn));
}

/* Whether a blockade is likely enough to be worth its proof. */
CRI_INLINE bool looks_blocked(const cr_position *position)
{
    const cr_squares occupied = cri_occupied(position);
    const cr_squares white = position->pawns & position->side[CR_WHITE];
    const cr_squares black = position->pawns & position->side[CR_BLACK];
    const cr_squares roaming = position->knights | position->straight;

    return (white << 8 & black) && !(white & ~(occupied >> 8 | cri_ahead_of(CR_BLACK, black))) &&
           !(black & ~(occupied << 8 | cri_ahead_of(CR_WHITE, white))) &&
           !cri_several(cri_piece_steps(position, roaming) & ~occupied);
}

/* A composed double check by like bishops can be a mate that no move could give. */
CRI_INLINE bool lacks_material(const cr_position *position, cr_color winner)
{
    return cri_lacks_material(position, winner) &&
           (position->turn == winner || !cri_several(position->diagonal & position->side[winner]) ||
            !cr_position_is_checkmate(position));
}

static bool repeats(const forced_search *search, int ply)
{
    for (int earlier = ply - 4; earlier >= 0; earlier -= 2)
        if (cri_same_position(&search->path[earlier], &search->path[ply]))
            return true;
    return false;
}

static bool all_moves_fail(forced_search *search, int ply, size_t width);

/* Whether the position that a move has led to leaves the winner no chance. */
static bool line_fails(forced_search *search, int ply, size_t width)
{
    const cr_position *position = &search->path[ply];

    if (cri_lacks_material(position, search->winner) || repeats(search, ply) ||
        (looks_blocked(position) && cri_is_blockaded(position, search->winner)))
        return true;
    return !is_unforced(CRI_CPU_ANY, position) && all_moves_fail(search, ply, width);
}

/* The recursion is bounded by MAX_FORCED_PLIES. */
static bool all_moves_fail(forced_search *search, int ply, size_t width)
{
    const cr_position *position = &search->path[ply];
    const size_t count = cri_legal_moves(position, search->listed);
    cr_move moves[MAX_WIDTH];

    if (count == 0)
        return position->turn == search->winner || !cr_position_is_check(position);
    if (ply == MAX_FORCED_PLIES || width * count > MAX_WIDTH)
        return false;
    memcpy(moves, search->listed, sizeof moves);
    for (size_t i = 0; i < count; i++) {
        search->path[ply + 1] = *position;
        cri_play(&search->path[ply + 1], moves[i]);
        if (++search->nodes > MAX_FORCED_NODES || !line_fails(search, ply + 1, width * count))
            return false;
    }
    return true;
}

CRI_NOINLINE static bool is_forced_to_fail(const cr_position *position, cr_color winner)
{
    forced_search search;

    search.winner = winner;
    search.nodes = 0;
    search.path[0] = *position;
    return all_moves_fail(&search, 0, 1);
}

CRI_INLINE cr_proof quick_proof_on(cri_cpu cpu, const cr_position *position, cr_color side)
{
    if (position->irregular || cri_is_lively(cpu, position))
        return CR_NO_PROOF;
    if (lacks_material(position, side))
        return CR_PROOF_MATERIAL;

    const bool blocked = looks_blocked(position);

    if (blocked && cri_is_blockaded(position, side))
        return CR_PROOF_BLOCKADE;
    /* Where a blockade is near, the moves out of a check may complete it. */
    if (is_unforced(cpu, position) && !(blocked && cr_position_is_check(position)))
        return CR_NO_PROOF;
    return is_forced_to_fail(position, side) ? CR_PROOF_FORCED_LINE : CR_NO_PROOF;
}

CRI_FAST_TARGET static cr_proof quick_proof_fast(const cr_position *position, cr_color side)
{
    return quick_proof_on(CRI_CPU_FAST, position, side);
}

CRI_NOINLINE static cr_proof quick_proof_any(const cr_position *position, cr_color side)
{
    return quick_proof_on(CRI_CPU_ANY, position, side);
}

cr_proof cri_quick_proof(const cr_position *position, cr_color side)
{
    return cri_cpu_is_fast() ? quick_proof_fast(position, side) : quick_proof_any(position, side);
}

cr_proof cr_position_quick_proof(const cr_position *position, cr_color side)
{
    return position && cri_is_color(side) ? cri_quick_proof(position, side) : CR_NO_PROOF;
}
