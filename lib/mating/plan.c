/* Builds a cheap mate man by man, on a board that holds only the walls. */
#include "plan.h"

#include <string.h>

#include "../board/moves.h"
#include "../board/setup.h"
#include "region.h"
#include "terrain.h"

/* A pawn has four roles: itself and three promotions. */
enum { MAX_ROLES = 8 + 8 * 4 };

/* Bounds on the men put down: for one square of the king, to better a plan, and to find one. */
enum { STEPS_PER_SQUARE = 150, STEPS_TO_IMPROVE = 100, STEPS_TO_FIND = 2000 };

/* What measuring one role costs, in nodes of a search. */
enum { NODES_PER_ROLE = 10 };

/* One way to use a man. */
typedef struct {
    cr_squares squares;
    cr_square home;
    cr_piece piece;
    uint8_t moves_to[64];
} role;

typedef struct {
    cri_query *query;
    const cr_position *position;
    role roles[2][MAX_ROLES]; /* the king first */
    int count[2];
    cri_post posts[CRI_MAX_POSTS];
    cri_plan *best;
    int best_cost;
    int steps_left;
} planner;

static void add_role(planner *work, cr_color color, cr_square home, cr_piece piece, cr_square from,
                     int start)
{
    role *part = &work->roles[color][work->count[color]++];

    part->home = home;
    part->piece = piece;
    part->squares = cri_count_moves(
        piece, from, start, cri_open_ground(work->position, work->best->walls, piece, color),
        part->moves_to);
}

static void add_pawn_roles(planner *work, cr_color color, cr_square home)
{
    role *part = &work->roles[color][work->count[color]++];
    cr_square square = home;
    int steps = 0;

    *part = (role){ .home = home, .piece = CR_PAWN };
    do {
        part->squares |= cri_bit(square);
        part->moves_to[square] = (uint8_t)steps++;
        square += cri_pawn_step(color);
    } while (!cri_has(CRI_END_RANKS | work->best->walls, square));
    if (cri_has(work->best->walls, square))
        return;
    add_role(work, color, home, CR_KNIGHT, square, steps);
    if (color == work->query->winner) {
        add_role(work, color, home, CR_QUEEN, square, steps);
    } else {
        add_role(work, color, home, CR_BISHOP, square, steps);
        add_role(work, color, home, CR_ROOK, square, steps);
    }
}

static void cast_roles(planner *work, cr_color color)
{
    const cr_position *position = work->position;
    const cr_squares men = position->side[color] & ~cri_kings(position);

    work->count[color] = 0;
    add_role(work, color, position->king[color], CR_KING, position->king[color], 0);
    CRI_FOR_EACH_SQUARE (home, men & ~position->pawns & ~work->best->walls)
        add_role(work, color, home, cri_piece_at(position, home), home, 0);
    CRI_FOR_EACH_SQUARE (home, men & position->pawns)
        add_pawn_roles(work, color, home);
}

/* A mate under construction: the walls and the men posted so far. */
typedef struct {
    cr_position board;
    cr_squares used; /* the homes of the posted men */
    int posts;
    int cost;
} sketch;

static sketch with_post(planner *work, const sketch *before, const role *part, cr_color color,
                        cr_square square)
{
    sketch after = *before;

    if (part->piece != CR_KING && cri_has(work->best->walls, part->home))
        cri_position_remove(&after.board, part->home);
    cri_position_put(&after.board, square, part->piece, color);
    after.used |= cri_bit(part->home);
    after.cost += part->moves_to[square];
    work->posts[after.posts++] = (cri_post){ square, part->piece, color };
    return after;
}

static void complete(planner *work, const sketch *draft);

/* Tries a man on each of some squares. */
static void try_posts(planner *work, const sketch *draft, const role *part, cr_color color,
                      cr_squares squares)
{
    if (cri_has(draft->used, part->home))
        return;
    CRI_FOR_EACH_SQUARE (square, squares & part->squares & ~cri_occupied(&draft->board))
        if (draft->cost + part->moves_to[square] < work->best_cost && work->steps_left > 0) {
            const sketch next = with_post(work, draft, part, color, square);

            work->steps_left--;
            complete(work, &next);
        }
}

static void try_attackers(planner *work, const sketch *draft, cr_square target, cr_squares occupied)
{
    const cr_color winner = work->query->winner;
    const cr_squares beside_king = cri_king_attacks(work->posts[CRI_MATED_KING].square);

    for (int i = 0; i < work->count[winner]; i++) {
        const role *part = &work->roles[winner][i];
        const cr_squares from =
            cri_piece_attacks(CRI_CPU_ANY, part->piece, cri_opponent(winner), target, occupied);

        try_posts(work, draft, part, winner, part->piece == CR_KING ? from & ~beside_king : from);
    }
}

/* With every flight taken, it remains to see that the check cannot be parried. */
static void judge(planner *work, const sketch *draft)
{
    const cr_color winner = work->query->winner;
    const role *king = &work->roles[winner][0];
    const cr_square mated = work->posts[CRI_MATED_KING].square;
    cr_position board = draft->board;

    if (!cri_has(draft->used, king->home)) {
        const cr_squares spare = king->squares & ~cri_occupied(&board) & ~cri_king_attacks(mated);

        if (!spare)
            return;
        cri_position_put(&board, cri_has(spare, king->home) ? king->home : cri_lowest_bit(spare),
                         CR_KING, winner);
    } else if (cri_checkers_of(CRI_CPU_ANY, &board, winner)) {
        return;
    }
    if (cri_has_legal_move(&board))
        return;
    work->best_cost = draft->cost;
    work->best->count = draft->posts;
    memcpy(work->best->posts, work->posts, sizeof work->posts);
}

/* Gives check, then takes away the flights one by one. Each level adds a post. */
static void complete(planner *work, const sketch *draft)
{
    const cr_color winner = work->query->winner;
    const cr_color loser = cri_opponent(winner);
    const cr_square king = work->posts[CRI_MATED_KING].square;
    const cr_squares occupied = cri_occupied(&draft->board) ^ cri_bit(king);

    if (draft->posts == CRI_CHECKER) {
        try_attackers(work, draft, king, occupied);
        return;
    }
    if (!cri_attackers(CRI_CPU_ANY, &draft->board, king, winner, occupied))
        return;
    CRI_FOR_EACH_SQUARE (flight, cri_king_attacks(king) & ~draft->board.side[loser]) {
        if (cri_attackers(CRI_CPU_ANY, &draft->board, flight, winner, occupied))
            continue;
        if (draft->posts == CRI_MAX_POSTS)
            return;
        try_attackers(work, draft, flight, occupied);
        for (int i = 1; i < work->count[loser]; i++)
            try_posts(work, draft, &work->roles[loser][i], loser, cri_bit(flight));
        return;
    }
    judge(work, draft);
}

static sketch bare_walls(const planner *work)
{
    const cr_squares walls = work->best->walls & ~cri_kings(work->position);
    sketch draft = { .board = *work->position };

    draft.board.pawns &= walls;
    draft.board.knights &= walls;
    draft.board.diagonal &= walls;
    draft.board.straight &= walls;
    draft.board.side[CR_WHITE] &= walls;
    draft.board.side[CR_BLACK] &= walls;
    draft.board.castling = 0;
    draft.board.en_passant = 0;
    draft.board.turn = (uint8_t)cri_opponent(work->query->winner);
    return draft;
}

/* The square for the loser's king that is nearest, counting its flights as moves. */
static cr_square likeliest_square(const role *king, cr_squares squares)
{
    cr_square best = CR_NO_SQUARE;
    int best_cost = INT32_MAX;

    CRI_FOR_EACH_SQUARE (square, squares) {
        const int cost = king->moves_to[square] +
                         4 * cri_popcount(CRI_CPU_ANY, cri_king_attacks(square) & king->squares);

        if (cost < best_cost) {
            best = square;
            best_cost = cost;
        }
    }
    return best;
}

static cr_squares checkable(const planner *work)
{
    const cr_color winner = work->query->winner;
    cr_squares squares = 0;

    for (int i = 1; i < work->count[winner]; i++)
        squares |=
            cri_capture_steps(work->roles[winner][i].piece, winner, work->roles[winner][i].squares);
    return squares;
}

/* Tries the likeliest squares for the loser's king. Returns the steps that this took. */
static int try_squares(planner *work, cr_squares squares)
{
    const cr_color loser = cri_opponent(work->query->winner);
    const role *king = &work->roles[loser][0];
    const sketch empty = bare_walls(work);
    int steps = 0;

    squares &= king->squares & checkable(work);
    while (squares && steps < (work->best->count ? STEPS_TO_IMPROVE : STEPS_TO_FIND)) {
        const cr_squares square = cri_bit(likeliest_square(king, squares));

        work->steps_left = STEPS_PER_SQUARE;
        try_posts(work, &empty, king, loser, square);
        steps += STEPS_PER_SQUARE - work->steps_left;
        squares ^= square;
    }
    return steps;
}

bool cri_plan_find(cri_query *query, const cr_position *position, cr_squares shunned,
                   cri_plan *plan)
{
    planner work;

    if (!cri_spend_node(query))
        return false;
    work.query = query;
    work.position = position;
    work.best = plan;
    work.best_cost = INT32_MAX;
    plan->count = 0;
    plan->walls = cri_find_walls(position);
    cast_roles(&work, CR_WHITE);
    cast_roles(&work, CR_BLACK);
    cri_spend_nodes(query, NODES_PER_ROLE * (work.count[CR_WHITE] + work.count[CR_BLACK]));
    cri_spend_nodes(query, try_squares(&work, ~shunned));
    for (int i = 0; i < plan->count; i++) {
        const cri_post post = plan->posts[i];

        if (post.piece != CR_PAWN)
            cri_count_moves(post.piece, post.square, 0,
                            cri_open_ground(position, plan->walls, post.piece, post.color),
                            plan->moves_to[i]);
    }
    return plan->count > 0;
}
