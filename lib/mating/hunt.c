/*
 * Both sides play the move that scores best. The loser's king walks to where it has the fewest
 * flights; the winner promotes, closes in and takes the flights away. Only speed depends on the
 * scores: every move is checked by the rules, and so is the mate.
 */
#include "hunt.h"

#include <limits.h>
#include <string.h>

#include "../board/moves.h"
#include "../board/play.h"
#include "region.h"

enum { MAX_HUNT_PLIES = 100 };

#define W_FLIGHT 12
#define W_NEAR 4
#define W_KNEAR 8
#define W_PUSH 20
#define W_PROMO 40
#define W_CAPT 10
#define W_CHECK 20
#define W_VISIT 8
#define L_FLIGHT 8
#define L_EDGE 6
#define L_NEAR 6
#define L_BLOCK 10
#define L_CAPT 40
#define L_AWAY 2
#define L_KING 4
#define W_UNBLOCK 40
#define W_GOTO 10
#define L_OFFER 30
#define L_PATH 20
#define L_PAWN 2
#define W_PUSH2 2
#define L_VISIT 8
#define W_QNEAR 4
#define L_CHECK 20
#define L_HOME 2
#define W_BEHIND 4
#define W_KNEAR2 4

typedef struct {
    cr_position position;
    cr_color winner;
    uint8_t visits[2][64]; /* how often each side has moved to a square */
    uint64_t noise;

    /* Of the present position, with the loser's king off the board. */
    cr_squares attacks[64]; /* of the winner's man on a square */
    cr_squares attacked;
    cr_squares attacked_twice;

    cr_move best;
    int best_score;
} chase;

CRI_INLINE int king_steps_between(cr_square a, cr_square b)
{
    const int files = cri_file_of(a) - cri_file_of(b);
    const int ranks = cri_rank_of(a) - cri_rank_of(b);
    const int across = files < 0 ? -files : files;
    const int along = ranks < 0 ? -ranks : ranks;

    return across > along ? across : along;
}

CRI_INLINE int steps_to_edge(int line)
{
    return line < 4 ? line : 7 - line;
}

CRI_INLINE int centrality(cr_square square)
{
    const int file = steps_to_edge(cri_file_of(square));
    const int rank = steps_to_edge(cri_rank_of(square));

    return file + rank + (file < rank ? file : rank);
}

CRI_INLINE int ranks_gone(cr_color color, cr_square square)
{
    return color == CR_WHITE ? cri_rank_of(square) : 7 - cri_rank_of(square);
}

CRI_INLINE void map_attacks(cri_cpu cpu, chase *hunt)
{
    const cr_position *position = &hunt->position;
    const cr_color winner = hunt->winner;
    const cr_squares ours = position->side[winner];
    const cr_squares occupied = cri_occupied(position) ^ cri_bit(position->king[!winner]);
    const cr_squares pawns = cri_forward(winner, position->pawns & ours);
    cr_squares once = cri_west(pawns) | cri_east(pawns);
    cr_squares twice = cri_west(pawns) & cri_east(pawns);

    CRI_FOR_EACH_SQUARE (from, ours & ~position->pawns) {
        hunt->attacks[from] =
            cri_piece_attacks(cpu, cri_piece_at(position, from), winner, from, occupied);
        twice |= once & hunt->attacks[from];
        once |= hunt->attacks[from];
    }
    hunt->attacked = once;
    hunt->attacked_twice = twice;
}

CRI_INLINE void consider(cri_cpu cpu, chase *hunt, cr_square from, cr_square to, cr_piece promotion,
                         int score)
{
    score -= (hunt->position.turn == hunt->winner ? W_VISIT : L_VISIT) *
             hunt->visits[hunt->position.turn][to];
    score += (int)(hunt->noise >> ((from + to) & 63) & 3);
    if (score > hunt->best_score && cri_keeps_king_safe(cpu, &hunt->position, from, to)) {
        hunt->best = cri_move(from, to, promotion);
        hunt->best_score = score;
    }
}

static bool gives_mate(const cr_position *position, cr_move move)
{
    cr_position after = *position;

    if (!cri_keeps_king_safe(CRI_CPU_ANY, position, cri_from(move), cri_to(move)))
        return false;
    cri_play(&after, move);
    return !cri_has_legal_move(&after) && cri_checkers(CRI_CPU_ANY, &after);
}

CRI_INLINE cr_squares pawn_targets(const cr_position *position, cr_square from)
{
    const cr_color us = position->turn;

    return cri_pawn_pushes(us, cri_bit(from), cri_occupied(position)) |
           (cri_pawn_attacks(us, from) & position->side[!us] & cri_open_targets(position));
}

/* The winner's pawn that is nearest to promotion, counting the men in its way. */
CRI_INLINE cr_square leading_pawn(cri_cpu cpu, const cr_position *position, cr_color winner)
{
    cr_square leader = CR_NO_SQUARE;
    int best = INT_MIN;

    CRI_FOR_EACH_SQUARE (square, position->pawns & position->side[winner]) {
        const cr_squares path = cri_ahead_of(winner, cri_bit(square));
        const int score =
            ranks_gone(winner, square) - 4 * cri_popcount(cpu, path & position->pawns);

        if (score > best) {
            best = score;
            leader = square;
        }
    }
    return leader;
}

/* What both sides are working towards. */
typedef struct {
    cr_square king;     /* the loser's */
    cr_square runner;   /* the pawn to promote while the winner is short of force */
    cr_squares path;    /* in front of it */
    cr_square obstacle; /* the first of the loser's pawns on that path */
} aims;

CRI_INLINE aims choose_aims(cri_cpu cpu, const cr_position *position, cr_color winner)
{
    const cr_squares ours = position->side[winner];
    const int force = 2 * cri_popcount(cpu, ours & position->straight) +
                      cri_popcount(cpu, ours & (position->diagonal | position->knights));
    aims aim = { position->king[!winner], CR_NO_SQUARE, 0, CR_NO_SQUARE };

    if (force < 3 && (ours & position->pawns)) {
        aim.runner = leading_pawn(cpu, position, winner);
        aim.path = cri_ahead_of(winner, cri_bit(aim.runner));

        const cr_squares blockers = aim.path & position->pawns & ~ours;
        if (blockers)
            aim.obstacle =
                winner == CR_WHITE ? cri_lowest_bit(blockers) : cri_highest_bit(blockers);
    }
    return aim;
}

/* Scores the moves of one of the winner's men. Returns true if the best is now a mate. */
CRI_INLINE bool weigh_attacker(cri_cpu cpu, chase *hunt, const aims *aim, cr_piece piece,
                               cr_square from)
{
    const cr_position *position = &hunt->position;
    const cr_color us = hunt->winner;
    const cr_squares occupied = cri_occupied(position) ^ cri_bit(aim->king) ^ cri_bit(from);
    const cr_squares now = piece == CR_PAWN ? cri_pawn_attacks(us, from) : hunt->attacks[from];
    const cr_squares flights = cri_king_attacks(aim->king) & ~position->side[!us] &
                               ~(hunt->attacked_twice | (hunt->attacked & ~now));
    const cr_square goal = aim->obstacle != CR_NO_SQUARE ? aim->obstacle : aim->king;
    const int pull =
        aim->obstacle != CR_NO_SQUARE ? W_GOTO
        : piece == CR_KING
            ? (cri_several(position->side[us] & ~position->pawns & ~cri_bit(from)) ? W_KNEAR2
                                                                                   : W_KNEAR)
        : piece >= CR_ROOK ? W_QNEAR
                           : W_NEAR;
    const int before = W_FLIGHT * cri_popcount(cpu, flights & now) -
                       (piece == CR_PAWN ? 0 : pull * king_steps_between(from, goal)) -
                       (cri_has(aim->path, from) ? L_PATH : 0);
    const cr_squares targets =
        piece == CR_PAWN ? pawn_targets(position, from) : now & cri_open_targets(position);

    CRI_FOR_EACH_SQUARE (to, targets) {
        const cr_piece promotion = piece == CR_PAWN && cri_has(CRI_END_RANKS, to) ? CR_QUEEN : 0;
        const cr_squares then = promotion ? cri_piece_attacks(cpu, CR_QUEEN, us, to, occupied)
                                          : cri_piece_attacks(cpu, piece, us, to, occupied);
        int score = W_FLIGHT * cri_popcount(cpu, flights & then) - before;

        if (cri_has(then, aim->king)) {
            if (!(flights & ~then) && gives_mate(position, cri_move(from, to, promotion))) {
                hunt->best = cri_move(from, to, promotion);
                return true;
            }
            score -= W_CHECK;
        }
        if (piece == CR_PAWN)
            score += (promotion ? W_PROMO : 0) + (from == aim->runner ? W_PUSH : W_PUSH2) *
                                                     (ranks_gone(us, to) - ranks_gone(us, from));
        else
            score -= pull * king_steps_between(to, goal) + (cri_has(aim->path, to) ? L_PATH : 0);
        if (cri_has(position->side[!us], to))
            score += to == aim->obstacle ? W_UNBLOCK : cri_has(position->pawns, to) ? 5 : W_CAPT;
        consider(cpu, hunt, from, to, promotion, score);
    }
    return false;
}

CRI_INLINE bool weigh_attackers(cri_cpu cpu, chase *hunt, const aims *aim, cr_piece piece)
{
    CRI_FOR_EACH_SQUARE (from,
                         cri_pieces(&hunt->position, piece) & hunt->position.side[hunt->winner])
        if (weigh_attacker(cpu, hunt, aim, piece, from))
            return true;
    return false;
}

CRI_INLINE bool choose_for_winner(cri_cpu cpu, chase *hunt, const aims *aim)
{
    return weigh_attackers(cpu, hunt, aim, CR_QUEEN) || weigh_attackers(cpu, hunt, aim, CR_ROOK) ||
           weigh_attackers(cpu, hunt, aim, CR_KNIGHT) ||
           weigh_attackers(cpu, hunt, aim, CR_BISHOP) || weigh_attackers(cpu, hunt, aim, CR_PAWN) ||
           weigh_attackers(cpu, hunt, aim, CR_KING);
}

/* How well a square suits the loser's king. */
CRI_INLINE int peril(cri_cpu cpu, const chase *hunt, const aims *aim, cr_square square)
{
    const cr_position *position = &hunt->position;
    const cr_squares own = position->side[!hunt->winner] ^ cri_bit(aim->king);

    return -L_FLIGHT * cri_popcount(cpu, cri_king_attacks(square) & ~own & ~hunt->attacked) -
           L_EDGE * centrality(square) -
           L_NEAR * king_steps_between(square, position->king[hunt->winner]) +
           L_HOME * ranks_gone(!hunt->winner, square) - (cri_has(aim->path, square) ? L_PATH : 0);
}

CRI_INLINE void choose_for_loser(cri_cpu cpu, chase *hunt, const aims *aim)
{
    const cr_position *position = &hunt->position;
    const cr_color us = position->turn;
    const cr_squares theirs = position->side[!us];
    const cr_squares flights = cri_king_attacks(aim->king) & ~hunt->attacked;
    const cr_squares offers =
        aim->obstacle == CR_NO_SQUARE ? 0 : cri_pawns_attack(!us, theirs & position->pawns);
    const int now = peril(cpu, hunt, aim, aim->king);

    CRI_FOR_EACH_SQUARE (to, flights & ~position->side[us])
        consider(cpu, hunt, aim->king, to, CR_NO_PIECE,
                 L_KING + peril(cpu, hunt, aim, to) - now - (cri_has(theirs, to) ? L_CAPT : 0));
    if (hunt->best_score > 10)
        return;
    CRI_FOR_EACH_SQUARE (from, position->side[us] ^ cri_bit(aim->king)) {
        const cr_piece piece = cri_piece_at(position, from);
        const cr_squares targets =
            piece == CR_PAWN ? pawn_targets(position, from)
                             : cri_piece_attacks(cpu, piece, us, from, cri_occupied(position)) &
                                   cri_open_targets(position);
        const int before =
            (cri_has(flights, from) ? L_BLOCK : 0) - (cri_has(aim->path, from) ? L_PATH : 0) +
            (piece == CR_PAWN ? L_PAWN : L_AWAY * king_steps_between(from, aim->king));
        const cr_squares checks =
            cri_piece_attacks(cpu, piece, !us, position->king[!us], cri_occupied(position));

        CRI_FOR_EACH_SQUARE (to, targets) {
            const int score =
                (cri_has(flights, to) ? L_BLOCK : 0) - (cri_has(aim->path, to) ? L_PATH : 0) +
                (piece == CR_PAWN ? 0 : L_AWAY * king_steps_between(to, aim->king)) +
                (cri_has(offers, to) ? L_OFFER : 0) + (cri_has(hunt->attacked, to) ? W_BEHIND : 0) -
                (cri_has(checks, to) ? L_CHECK : 0) - (cri_has(theirs, to) ? L_CAPT : 0);

            consider(cpu, hunt, from, to,
                     piece == CR_PAWN && cri_has(CRI_END_RANKS, to) ? CR_KNIGHT : 0,
                     score - before);
        }
    }
}

CRI_INLINE bool hunt_on(cri_cpu cpu, cri_query *query, const cr_position *start)
{
    cr_move moves[MAX_HUNT_PLIES];
    cr_position previous = *start;
    chase hunt;
    int plies = 0;

    hunt.position = *start;
    hunt.winner = query->winner;
    memset(hunt.visits, 0, sizeof hunt.visits);
    for (int tries = 0; tries < MAX_HUNT_PLIES && cri_spend_node(query); tries++) {
        const cr_color us = hunt.position.turn;
        const aims aim = choose_aims(cpu, &hunt.position, hunt.winner);

        hunt.noise = cri_query_random(query);
        hunt.best = CR_NO_MOVE;
        hunt.best_score = INT_MIN;
        map_attacks(cpu, &hunt);
        if (us != hunt.winner) {
            choose_for_loser(cpu, &hunt, &aim);
        } else if (choose_for_winner(cpu, &hunt, &aim)) {
            cri_line_prepend(query, hunt.best);
            while (plies > 0)
                cri_line_prepend(query, moves[--plies]);
            return true;
        }
        if (hunt.best != CR_NO_MOVE) {
            previous = hunt.position;
            moves[plies++] = hunt.best;
            hunt.visits[us][cri_to(hunt.best)]++;
            cri_play_as(cpu, us, &hunt.position, hunt.best);
        } else if (previous.turn != us) {
            /* A dead end: take the move back, and think less of it. */
            hunt.position = previous;
            hunt.visits[!us][cri_to(moves[--plies])] += 2;
        } else {
            break;
        }
    }
    return false;
}

CRI_FAST_TARGET static bool hunt_fast(cri_query *query, const cr_position *position)
{
    return hunt_on(CRI_CPU_FAST, query, position);
}

bool cri_hunt(cri_query *query, const cr_position *position)
{
    return cri_cpu_is_fast() ? hunt_fast(query, position) : hunt_on(CRI_CPU_ANY, query, position);
}

bool cri_hunt_is_promising(const cr_position *position, cr_color winner)
{
    return position->side[winner] & (position->straight | position->pawns);
}
