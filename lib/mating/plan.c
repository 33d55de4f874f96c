#include "plan.h"

#include <string.h>

#include "../board/moves.h"
#include "../board/setup.h"
#include "region.h"

/* A pawn has four parts: itself and three promotions. */
enum { MAX_ROLES = 2 * (8 + 8 * 4), STEPS_PER_SQUARE = 150, STEPS_PER_PLAN = 1000 };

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
    role roles[2][MAX_ROLES / 2]; /* the king first */
    int count[2];
    cri_post posts[CRI_MAX_POSTS];
    cri_plan *best;
    int best_cost;
    int steps_left;
} planner;

/* The men that have no move but a capture, and the pawns that have one of them or a pawn ahead. */
static cr_squares find_walls(const cr_position *position)
{
    const cr_squares white = position->pawns & position->side[CR_WHITE];
    const cr_squares black = position->pawns & position->side[CR_BLACK];
    cr_squares walls = cri_occupied(position) & ~cri_kings(position);

    for (cr_squares before = 0; before != walls;) {
        before = walls;
        walls &= ~(white & ~cri_ahead_of(CR_BLACK, walls & ~white)) &
                 ~(black & ~cri_ahead_of(CR_WHITE, walls & ~black)) &
                 ~(position->knights & cri_knights_attack(~walls)) &
                 ~(position->diagonal & cri_diagonal_steps(~walls)) &
                 ~(position->straight & cri_straight_steps(~walls));
    }
    return walls;
}

static cr_squares open_squares(const cr_position *position, cr_squares walls, cr_piece piece,
                               cr_color color)
{
    const cr_squares guards = walls & position->side[cri_opponent(color)];

    if (piece != CR_KING)
        return ~walls;
    return ~(walls | cri_pawns_attack(cri_opponent(color), guards & position->pawns));
}

/* Counts a piece's moves from a square to all others, and returns those it reaches. */
static cr_squares measure(cr_piece piece, cr_square from, int start, cr_squares open,
                          uint8_t moves_to[64])
{
    cr_squares reached = 0;

    memset(moves_to, CRI_FAR, 64);
    for (cr_squares fresh = cri_bit(from); fresh && start < CRI_FAR; start++) {
        cr_squares next = 0;

        CRI_FOR_EACH_SQUARE (square, fresh) {
            moves_to[square] = (uint8_t)start;
            next |= cri_piece_attacks(CRI_CPU_ANY, piece, CR_WHITE, square, ~open);
        }
        reached |= fresh;
        fresh = next & open & ~reached;
    }
    return reached;
}

static void add_role(planner *work, cr_color color, cr_square home, cr_piece piece, cr_square from,
                     int start)
{
    role *part = &work->roles[color][work->count[color]++];

    part->home = home;
    part->piece = piece;
    part->squares =
        measure(piece, from, start, open_squares(work->position, work->best->walls, piece, color),
                part->moves_to);
}

static void add_pawn_roles(planner *work, cr_color color, cr_square home)
{
    const cr_position *position = work->position;
    const cr_squares own_pawns = position->pawns & position->side[color];
    role *part = &work->roles[color][work->count[color]++];
    cr_square square = home;
    int steps = 0;

    *part = (role){ .home = home, .piece = CR_PAWN };
    do {
        part->squares |= cri_bit(square);
        part->moves_to[square] = (uint8_t)steps++;
        square += cri_pawn_step(color);
    } while (!cri_has(CRI_END_RANKS | (work->best->walls & ~own_pawns), square));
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

    if (cri_has(work->best->walls, part->home))
        cri_position_remove(&after.board, part->home);
    cri_position_put(&after.board, square, part->piece, color);
    if (part->piece == CR_KING)
        after.board.king[color] = (uint8_t)square;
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
    const cr_squares beside_king = cri_king_attacks(work->posts[0].square);

    for (int i = 0; i < work->count[winner]; i++) {
        const role *part = &work->roles[winner][i];
        const cr_squares from =
            cri_piece_attacks(CRI_CPU_ANY, part->piece, cri_opponent(winner), target, occupied);

        try_posts(work, draft, part, winner, part->piece == CR_KING ? from & ~beside_king : from);
    }
}

static bool is_attacked(const planner *work, const sketch *draft, cr_square square,
                        cr_squares occupied)
{
    return cri_attackers(CRI_CPU_ANY, &draft->board, square, work->query->winner, occupied);
}

/* With every flight taken, it remains to see that the check cannot be parried. */
static void judge(planner *work, const sketch *draft)
{
    const cr_color winner = work->query->winner;
    const role *king = &work->roles[winner][0];
    const cr_square mated = work->posts[0].square;
    cr_position board = draft->board;

    if (!cri_has(draft->used, king->home)) {
        const cr_squares spare = king->squares & ~cri_occupied(&board) & ~cri_king_attacks(mated);

        if (!spare)
            return;
        board.king[winner] =
            (uint8_t)(cri_has(spare, king->home) ? king->home : cri_lowest_bit(spare));
        board.side[winner] |= cri_bit(board.king[winner]);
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
    const cr_color loser = cri_opponent(work->query->winner);
    const cr_square king = work->posts[0].square;
    const cr_squares occupied = cri_occupied(&draft->board) ^ cri_bit(king);

    if (draft->posts == 1) {
        try_attackers(work, draft, king, occupied);
        return;
    }
    if (!is_attacked(work, draft, king, occupied))
        return;
    CRI_FOR_EACH_SQUARE (flight, cri_king_attacks(king) & ~draft->board.side[loser]) {
        if (is_attacked(work, draft, flight, occupied))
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
    const cr_squares walls = work->best->walls;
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

bool cri_plan_find(cri_query *query, const cr_position *position, cr_squares shunned,
                   cri_plan *plan)
{
    const cr_color loser = cri_opponent(query->winner);
    planner work;

    work.query = query;
    work.position = position;
    work.best = plan;
    work.best_cost = INT32_MAX;
    plan->count = 0;
    plan->walls = find_walls(position);
    cast_roles(&work, CR_WHITE);
    cast_roles(&work, CR_BLACK);

    const role *king = &work.roles[loser][0];
    const sketch empty = bare_walls(&work);
    cr_squares squares = king->squares & ~shunned & checkable(&work);

    int steps = 0;
    while (squares && steps < (plan->count ? 300 : 2000)) {
        const cr_square square = likeliest_square(king, squares);

        work.steps_left = STEPS_PER_SQUARE;
        try_posts(&work, &empty, king, loser, cri_bit(square));
        steps += STEPS_PER_SQUARE - work.steps_left + 1;
        squares ^= cri_bit(square);
    }
    cri_spend_nodes(query, steps + 10 * (work.count[0] + work.count[1]));
    for (int i = 0; i < plan->count; i++) {
        const cri_post post = plan->posts[i];

        if (post.piece != CR_PAWN)
            measure(post.piece, post.square, 0,
                    open_squares(position, plan->walls, post.piece, post.color), plan->moves_to[i]);
    }
    return plan->count > 0;
}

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

int cri_plan_distance(const cri_plan *plan, const cr_position *position)
{
    const cri_post king = plan->posts[0];
    const cri_post checker = plan->posts[1];
    const cr_squares check_line = cri_between(checker.square, king.square);
    cr_squares idle = cri_occupied(position);
    int total = 0;

    for (int i = 0; i < plan->count; i++) {
        const cri_post post = plan->posts[i];
        const cr_squares men = idle & position->side[post.color];
        cr_squares nearest = 0;
        int least = CRI_FAR;

        CRI_FOR_EACH_SQUARE (square, men & (cri_pieces(position, post.piece) |
                                            (post.piece == CR_KING ? 0 : position->pawns))) {
            const int moves = cri_has(position->pawns, square) ? pawn_distance(plan, i, square)
                                                               : plan->moves_to[i][square];

            if (moves < least) {
                least = moves;
                nearest = cri_bit(square);
            }
        }
        idle &= ~nearest;
        /* The checker must arrive last. */
        total += i == 1 && least == 0 ? 2 : i == 0 ? 2 * least : least;
    }
    /* Idle men must get off the line of the check, and the loser's must not cover it. */
    idle &= ~plan->walls;
    cr_squares spoilers = check_line | cri_bit(checker.square) | cri_bit(king.square);
    if (idle & position->side[king.color])
        CRI_FOR_EACH_SQUARE (square, check_line | cri_bit(checker.square))
            spoilers |=
                cri_attackers(CRI_CPU_ANY, position, square, king.color, cri_occupied(position));
    return total + cri_popcount(CRI_CPU_ANY, spoilers & idle);
}
