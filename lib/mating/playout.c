/*
 * Both sides play the move that scores best. The loser's king walks to the edge and towards its
 * enemy; the winner promotes, closes in and takes the flights away. Only speed depends on the
 * scores, which were fitted to positions from games: the rules check every move, and the mate.
 */
#include "playout.h"

#include <limits.h>
#include <string.h>

#include "../board/play.h"
#include "region.h"

enum { MAX_PLIES_PLAYED_OUT = 100 };

/* Scores for either side. */
enum { REVISIT = -8, IN_THE_RUNNERS_WAY = -20, MAX_NOISE = 3 };

/* Scores for the winner. A pull is for each king's step nearer to the goal. */
enum {
    FLIGHT_TAKEN = 3,
    IDLE_CHECK = -25,
    CAPTURE = 5,
    OBSTACLE_CAPTURE = 40,
    PROMOTION = 20,
    RUNNER_STEP = 20,
    PAWN_STEP = 2,
    PULL = 4,
    MINOR_PULL = 2,
    KING_PULL = 32, /* when it has at most one piece to help it */
};

/* Scores for the loser. */
enum {
    KING_MOVE = 6,
    OPEN_FLIGHT = -4,
    STEP_FROM_EDGE = -6,
    STEP_FROM_ENEMY = -6,
    STEP_FORWARD = 2,
    SELF_BLOCK = 10,
    PIECE_RETREAT = 2,
    EN_PRISE = 4,
    OFFER_TO_A_PAWN = 15,
    LOSERS_CHECK = -5,
    LOSERS_CAPTURE = -40,
    GOOD_ENOUGH = 10, /* for a king's move to spare the look at all others */
};

typedef struct {
    cr_position position;
    cr_color winner;
    uint8_t visits[2][64]; /* how often each side has moved to a square */

    /* The rest is for the present ply. */
    cr_square loser_king;
    cr_squares attacks[64]; /* of the winner's piece on a square, through the loser's king */
    cr_squares attacked;
    cr_squares attacked_twice;
    cr_square runner;   /* the pawn to promote, while the winner is short of force */
    cr_squares path;    /* in front of it */
    cr_square obstacle; /* the first of the loser's pawns on that path */
    uint64_t noise;
    cr_move best;
    int best_score;
} playout;

CRI_INLINE int gap(int a, int b)
{
    return a < b ? b - a : a - b;
}

CRI_INLINE int king_steps(cr_square a, cr_square b)
{
    const int files = gap(cri_file_of(a), cri_file_of(b));
    const int ranks = gap(cri_rank_of(a), cri_rank_of(b));

    return files > ranks ? files : ranks;
}

/* 0 in a corner; the nearer edge counts twice. */
CRI_INLINE int centrality(cr_square square)
{
    const int file = 3 - gap(2 * cri_file_of(square), 7) / 2;
    const int rank = 3 - gap(2 * cri_rank_of(square), 7) / 2;

    return file + rank + (file < rank ? file : rank);
}

CRI_INLINE int ranks_gone(cr_color color, cr_square square)
{
    return color == CR_WHITE ? cri_rank_of(square) : 7 - cri_rank_of(square);
}

CRI_INLINE int score_if(cr_squares set, cr_square square, int score)
{
    return cri_has(set, square) * score;
}

CRI_INLINE void map_attacks(cri_cpu cpu, playout *game)
{
    const cr_position *position = &game->position;
    const cr_squares ours = position->side[game->winner];
    const cr_squares occupied = cri_occupied(position) ^ cri_bit(game->loser_king);
    const cr_squares pawns = cri_forward(game->winner, position->pawns & ours);
    cr_squares once = cri_west(pawns) | cri_east(pawns);
    cr_squares twice = cri_west(pawns) & cri_east(pawns);

    CRI_FOR_EACH_SQUARE (from, ours & ~position->pawns) {
        game->attacks[from] =
            cri_piece_attacks(cpu, cri_piece_at(position, from), game->winner, from, occupied);
        twice |= once & game->attacks[from];
        once |= game->attacks[from];
    }
    game->attacked = once;
    game->attacked_twice = twice;
}

/* The runner is the pawn nearest to promotion. Two queens, or as much, need none. */
CRI_INLINE void choose_runner(cri_cpu cpu, playout *game)
{
    const cr_position *position = &game->position;
    const cr_squares ours = position->side[game->winner];
    const int force = 2 * cri_popcount(cpu, ours & position->straight) +
                      cri_popcount(cpu, ours & (position->diagonal | position->knights));
    int least = INT_MAX;

    game->runner = game->obstacle = CR_NO_SQUARE;
    game->path = 0;
    CRI_FOR_EACH_SQUARE (pawn, force < 6 ? position->pawns & ours : 0) {
        const cr_squares path = cri_ahead_of(game->winner, cri_bit(pawn));
        const int steps = cri_steps_to_promote(cpu, position, path);

        if (steps < least) {
            least = steps;
            game->runner = pawn;
            game->path = path;
        }
    }

    const cr_squares blockers = game->path & position->pawns & ~ours;

    if (blockers)
        game->obstacle =
            game->winner == CR_WHITE ? cri_lowest_bit(blockers) : cri_highest_bit(blockers);
}

CRI_INLINE void consider(cri_cpu cpu, playout *game, cr_square from, cr_square to,
                         cr_piece promotion, int score)
{
    if (score + MAX_NOISE <= game->best_score)
        return;
    score += REVISIT * game->visits[game->position.turn][to];
    score += (int)(game->noise >> ((from + to) & 63) & MAX_NOISE);
    if (score > game->best_score && cri_keeps_king_safe(cpu, &game->position, from, to)) {
        game->best = cri_move(from, to, promotion);
        game->best_score = score;
    }
}

static bool gives_mate(const cr_position *position, cr_move move)
{
    cr_position after = *position;

    if (!cri_keeps_king_safe(CRI_CPU_ANY, position, cri_from(move), cri_to(move)))
        return false;
    cri_play(&after, move);
    return cr_position_is_checkmate(&after);
}

/* Neither castling nor en passant is ever tried. */
CRI_INLINE cr_squares targets_of(const cr_position *position, cr_piece piece, cr_square from,
                                 cr_squares attacks)
{
    if (piece != CR_PAWN)
        return attacks & cri_open_targets(position);
    return cri_pawn_pushes(position->turn, cri_bit(from), cri_occupied(position)) |
           (attacks & cri_occupied(position) & cri_open_targets(position));
}

CRI_INLINE int pull_on(const playout *game, cr_piece piece)
{
    const cr_position *position = &game->position;
    const cr_squares pieces = position->knights | position->diagonal | position->straight;

    if (game->obstacle != CR_NO_SQUARE)
        return PULL;
    if (piece == CR_KING && !cri_several(pieces & position->side[game->winner]))
        return KING_PULL;
    return piece == CR_KNIGHT || piece == CR_BISHOP ? MINOR_PULL : PULL;
}

/* How well one of the winner's men stands on a square, apart from the flights it takes. */
CRI_INLINE int attacker_placement(const playout *game, cr_piece piece, cr_square from,
                                  cr_square square, int pull)
{
    if (piece == CR_PAWN)
        return (from == game->runner ? RUNNER_STEP : PAWN_STEP) * ranks_gone(game->winner, square) +
               score_if(CRI_END_RANKS, square, PROMOTION);
    return score_if(game->path, square, IN_THE_RUNNERS_WAY) -
           pull * king_steps(square,
                             game->obstacle != CR_NO_SQUARE ? game->obstacle : game->loser_king);
}

/* Scores the moves of one of the winner's men. Returns true if the best is now a mate. */
CRI_INLINE bool weigh_attacker(cri_cpu cpu, playout *game, cr_piece piece, cr_square from)
{
    const cr_position *position = &game->position;
    const cr_color us = game->winner;
    const cr_squares theirs = position->side[cri_opponent(us)];
    const cr_squares occupied = cri_occupied(position) ^ cri_bit(game->loser_king) ^ cri_bit(from);
    const cr_squares now = piece == CR_PAWN ? cri_pawn_attacks(us, from) : game->attacks[from];
    const cr_squares flights = cri_king_attacks(game->loser_king) & ~theirs &
                               ~(game->attacked_twice | (game->attacked & ~now));
    const int pull = pull_on(game, piece);
    const int before = FLIGHT_TAKEN * cri_popcount(cpu, flights & now) +
                       attacker_placement(game, piece, from, from, pull);

    CRI_FOR_EACH_SQUARE (to, targets_of(position, piece, from, now)) {
        const bool promotes = piece == CR_PAWN && cri_has(CRI_END_RANKS, to);
        const cr_piece promotion = promotes ? CR_QUEEN : CR_NO_PIECE;
        const cr_squares then =
            cri_piece_attacks(cpu, promotes ? CR_QUEEN : piece, us, to, occupied);

        if (cri_has(then, game->loser_king) && !(flights & ~then) &&
            gives_mate(position, cri_move(from, to, promotion))) {
            game->best = cri_move(from, to, promotion);
            return true;
        }
        consider(cpu, game, from, to, promotion,
                 FLIGHT_TAKEN * cri_popcount(cpu, flights & then) +
                     attacker_placement(game, piece, from, to, pull) - before +
                     score_if(then, game->loser_king, IDLE_CHECK) +
                     score_if(theirs, to, to == game->obstacle ? OBSTACLE_CAPTURE : CAPTURE));
    }
    return false;
}

CRI_INLINE bool weigh_attackers(cri_cpu cpu, playout *game, cr_piece piece)
{
    const cr_position *position = &game->position;

    CRI_FOR_EACH_SQUARE (from, cri_pieces(position, piece) & position->side[game->winner])
        if (weigh_attacker(cpu, game, piece, from))
            return true;
    return false;
}

/* Spelled out, so that each kind of piece gets code of its own. Returns true for a mate. */
CRI_INLINE bool choose_for_winner(cri_cpu cpu, playout *game)
{
    return weigh_attackers(cpu, game, CR_QUEEN) || weigh_attackers(cpu, game, CR_ROOK) ||
           weigh_attackers(cpu, game, CR_KNIGHT) || weigh_attackers(cpu, game, CR_BISHOP) ||
           weigh_attackers(cpu, game, CR_PAWN) || weigh_attackers(cpu, game, CR_KING);
}

CRI_INLINE int loser_king_placement(cri_cpu cpu, const playout *game, cr_square square)
{
    const cr_position *position = &game->position;
    const cr_squares closed =
        game->attacked | (position->side[position->turn] ^ cri_bit(game->loser_king));

    return OPEN_FLIGHT * cri_popcount(cpu, cri_king_attacks(square) & ~closed) +
           STEP_FROM_EDGE * centrality(square) +
           STEP_FROM_ENEMY * king_steps(square, position->king[game->winner]) +
           STEP_FORWARD * ranks_gone(position->turn, square) +
           score_if(game->path, square, IN_THE_RUNNERS_WAY);
}

CRI_INLINE int helper_placement(const playout *game, cr_piece piece, cr_square square)
{
    return score_if(cri_king_attacks(game->loser_king) & ~game->attacked, square, SELF_BLOCK) +
           score_if(game->path, square, IN_THE_RUNNERS_WAY) +
           (piece == CR_PAWN ? 0 : PIECE_RETREAT * king_steps(square, game->loser_king));
}

/* Scores the moves of one of the loser's men. A pawn becomes a knight, which does least harm. */
CRI_INLINE void weigh_helper(cri_cpu cpu, playout *game, cr_square from)
{
    const cr_position *position = &game->position;
    const cr_piece piece = cri_piece_at(position, from);
    const cr_squares theirs = position->side[game->winner];
    const cr_squares occupied = cri_occupied(position);
    const cr_squares attacks = cri_piece_attacks(cpu, piece, position->turn, from, occupied);
    const cr_squares checks =
        cri_piece_attacks(cpu, piece, game->winner, position->king[game->winner], occupied);
    const cr_squares offers = game->obstacle == CR_NO_SQUARE
                                  ? 0
                                  : cri_pawns_attack(game->winner, theirs & position->pawns);
    const int before = helper_placement(game, piece, from);

    CRI_FOR_EACH_SQUARE (to, targets_of(position, piece, from, attacks))
        consider(cpu, game, from, to,
                 piece == CR_PAWN && cri_has(CRI_END_RANKS, to) ? CR_KNIGHT : CR_NO_PIECE,
                 helper_placement(game, piece, to) - before +
                     score_if(offers, to, OFFER_TO_A_PAWN) +
                     score_if(game->attacked, to, EN_PRISE) + score_if(checks, to, LOSERS_CHECK) +
                     score_if(theirs, to, LOSERS_CAPTURE));
}

CRI_INLINE void choose_for_loser(cri_cpu cpu, playout *game)
{
    const cr_squares ours = game->position.side[game->position.turn];
    const cr_squares theirs = game->position.side[game->winner];
    const int before = loser_king_placement(cpu, game, game->loser_king);

    CRI_FOR_EACH_SQUARE (to, cri_king_attacks(game->loser_king) & ~game->attacked & ~ours)
        consider(cpu, game, game->loser_king, to, CR_NO_PIECE,
                 KING_MOVE + loser_king_placement(cpu, game, to) - before +
                     score_if(theirs, to, LOSERS_CAPTURE));
    if (game->best_score <= GOOD_ENOUGH)
        CRI_FOR_EACH_SQUARE (from, ours ^ cri_bit(game->loser_king))
            weigh_helper(cpu, game, from);
}

/* Leaves CR_NO_MOVE as the best if there is none. Returns true for a mate. */
CRI_INLINE bool choose_move(cri_cpu cpu, playout *game)
{
    game->loser_king = game->position.king[cri_opponent(game->winner)];
    game->best = CR_NO_MOVE;
    game->best_score = INT_MIN;
    map_attacks(cpu, game);
    choose_runner(cpu, game);
    if (game->position.turn == game->winner)
        return choose_for_winner(cpu, game);
    choose_for_loser(cpu, game);
    return false;
}

CRI_INLINE bool play_out_on(cri_cpu cpu, cri_query *query, const cr_position *start)
{
    cr_move moves[MAX_PLIES_PLAYED_OUT];
    cr_position previous = *start;
    playout game;
    int plies = 0;

    game.position = *start;
    game.winner = query->winner;
    memset(game.visits, 0, sizeof game.visits);
    for (int tries = 0; tries < MAX_PLIES_PLAYED_OUT && cri_spend_node(query); tries++) {
        const cr_color us = game.position.turn;

        game.noise = cri_query_random(query);
        if (choose_move(cpu, &game)) {
            cri_line_prepend(query, game.best);
            while (plies > 0)
                cri_line_prepend(query, moves[--plies]);
            return true;
        }
        if (game.best != CR_NO_MOVE) {
            previous = game.position;
            moves[plies++] = game.best;
            game.visits[us][cri_to(game.best)]++;
            cri_play_as(cpu, us, &game.position, game.best);
        } else if (plies > 0 && previous.turn != us) {
            /* A dead end: take one move back, and think less of it. */
            game.position = previous;
            game.visits[previous.turn][cri_to(moves[--plies])] += 2;
        } else {
            break;
        }
    }
    return false;
}

CRI_FAST_TARGET static bool play_out_fast(cri_query *query, const cr_position *position)
{
    return play_out_on(CRI_CPU_FAST, query, position);
}

bool cri_greedy_playout(cri_query *query, const cr_position *position)
{
    /* Minor pieces alone need help that is too exact to come by luck. */
    if (!(position->side[query->winner] & (position->straight | position->pawns)))
        return false;
    return cri_cpu_is_fast() ? play_out_fast(query, position)
                             : play_out_on(CRI_CPU_ANY, query, position);
}
