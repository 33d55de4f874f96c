#include "quick.h"

#include <string.h>

#include "../board/moves.h"
#include "../board/play.h"
#include "blockade.h"
#include "material.h"

/* The bounds on the work and on the stack. */
enum { MAX_FORCED_PLIES = 32, MAX_FORCED_NODES = 250, MAX_CHOICE = 64 };

/* With this many moves for each side in turn, the play is not forced. */
enum { FREE_CHOICE = 3 };

typedef struct {
    cr_color winner;
    int nodes;
    cr_position path[MAX_FORCED_PLIES + 1];
    cr_move listed[CR_MAX_MOVES];
} forced_search;

/* Whether a side has moves to spare with men that cannot be pinned. */
static bool has_spare_moves(const cr_position *position, cr_color color)
{
    const cr_square king = position->king[color];
    const cr_squares men = position->side[color] & ~cri_bishop_rays(king) & ~cri_rook_rays(king);

    return cri_several(
        (cri_forward(color, position->pawns & men) | cri_piece_steps(position, men)) &
        ~cri_occupied(position));
}

/* Whether a blockade is likely enough to be worth its proof. */
static bool looks_blocked(const cr_position *position)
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
static bool lacks_material(const cr_position *position, cr_color winner)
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

/* Whether every line from path[ply] soon ends the winner's chances. Bounded by MAX_FORCED_PLIES. */
static bool all_lines_fail(forced_search *search, int ply, size_t previous_choice)
{
    const cr_position *position = &search->path[ply];
    const size_t count = cri_legal_moves(position, search->listed);
    cr_move moves[MAX_CHOICE];

    if (count == 0)
        return position->turn == search->winner || !cri_checkers(CRI_CPU_ANY, position);
    if (ply > 0 && (cri_lacks_material(position, search->winner) || repeats(search, ply) ||
                    (looks_blocked(position) && cri_is_blockaded(position, search->winner))))
        return true;
    if (ply == MAX_FORCED_PLIES || count > MAX_CHOICE ||
        (count >= FREE_CHOICE && previous_choice >= FREE_CHOICE))
        return false;
    memcpy(moves, search->listed, sizeof moves);
    for (size_t i = 0; i < count; i++) {
        search->path[ply + 1] = *position;
        cri_play(&search->path[ply + 1], moves[i]);
        if (++search->nodes > MAX_FORCED_NODES || !all_lines_fail(search, ply + 1, count))
            return false;
    }
    return true;
}

static bool may_be_forced(const cr_position *position)
{
    return !has_spare_moves(position, CR_WHITE) || !has_spare_moves(position, CR_BLACK) ||
           cri_checkers(CRI_CPU_ANY, position);
}

static bool is_forced_to_fail(const cr_position *position, cr_color winner)
{
    forced_search search;

    search.winner = winner;
    search.nodes = 0;
    search.path[0] = *position;
    return all_lines_fail(&search, 0, 0);
}

cr_proof cri_quick_proof(const cr_position *position, cr_color side)
{
    if (position->irregular)
        return CR_NO_PROOF;
    if (lacks_material(position, side))
        return CR_PROOF_MATERIAL;
    if (looks_blocked(position) && cri_is_blockaded(position, side))
        return CR_PROOF_BLOCKADE;
    if (may_be_forced(position) && is_forced_to_fail(position, side))
        return CR_PROOF_FORCED_LINE;
    return CR_NO_PROOF;
}

bool cri_prove_dead(const cr_position *position)
{
    return cri_quick_proof(position, CR_WHITE) && cri_quick_proof(position, CR_BLACK);
}

cr_proof cr_position_quick_proof(const cr_position *position, cr_color side)
{
    return position && cri_is_color(side) ? cri_quick_proof(position, side) : CR_NO_PROOF;
}
