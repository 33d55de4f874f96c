/* How far a position is from the mate of a plan. */
#include "plan.h"
#include "terrain.h"

/* The moves that a pawn needs to take up a post, as it is or promoted. */
static int pawn_distance(const cri_plan *plan, int index, cr_square pawn)
{
    const cri_post post = plan->posts[index];
    const cr_square last = cri_square(cri_file_of(pawn), post.color == CR_WHITE ? 7 : 0);
    const cr_square goal = post.piece == CR_PAWN ? post.square : last;
    const int steps = (goal - pawn) / cri_pawn_step(post.color);

    if (post.piece == CR_PAWN)
        return cri_file_of(goal) == cri_file_of(pawn) && steps >= 0 ? steps : CRI_FAR;
    return cri_between(pawn, last) & plan->walls ? CRI_FAR : steps + plan->moves_to[index][last];
}

/* The moves of the nearest idle man that can take up a post. That man is then no longer idle. */
static int fill_post(const cri_plan *plan, int index, const cr_position *position, cr_squares *idle)
{
    const cri_post post = plan->posts[index];
    const cr_squares able =
        cri_pieces(position, post.piece) | (post.piece == CR_KING ? 0 : position->pawns);
    cr_squares nearest = 0;
    int least = CRI_FAR;

    CRI_FOR_EACH_SQUARE (square, able & *idle & position->side[post.color]) {
        const int moves = cri_has(position->pawns, square) ? pawn_distance(plan, index, square)
                                                           : plan->moves_to[index][square];

        if (moves < least) {
            least = moves;
            nearest = cri_bit(square);
        }
    }
    *idle &= ~nearest;
    return least;
}

/* The idle men that stand on the line of the check, and the loser's that could parry it. */
static cr_squares spoilers(const cri_plan *plan, const cr_position *position, cr_squares idle)
{
    const cri_post king = plan->posts[CRI_MATED_KING];
    const cr_square checker = plan->posts[CRI_CHECKER].square;
    const cr_squares line = cri_between(checker, king.square) | cri_bit(checker);
    cr_squares men = line | cri_bit(king.square);

    if (idle & position->side[king.color])
        CRI_FOR_EACH_SQUARE (square, line)
            men |= cri_attackers(CRI_CPU_ANY, position, square, king.color, cri_occupied(position));
    return men & idle;
}

int cri_plan_distance(const cri_plan *plan, const cr_position *position)
{
    cr_squares idle = cri_occupied(position);
    const int king = fill_post(plan, CRI_MATED_KING, position, &idle);
    const int checker = fill_post(plan, CRI_CHECKER, position, &idle);

    /* The king must arrive before the men that shut it in, and the checker last of all. */
    int total = 2 * king + (checker > 0 ? checker : 2);

    for (int i = CRI_CHECKER + 1; i < plan->count; i++)
        total += fill_post(plan, i, position, &idle);
    return total + cri_popcount(CRI_CPU_ANY, spoilers(plan, position, idle & ~plan->walls));
}
