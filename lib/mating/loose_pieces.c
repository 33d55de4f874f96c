#include "loose_pieces.h"

#include "../board/moves.h"
#include "../board/play.h"
#include "../board/setup.h"
#include "blockade.h"

/* A piece that reaches no more squares than this is part of the walls, and stays exact. */
enum { CRAMPED = 3 };

/* Whether lifting a man off the board changes which men attack a king. */
static bool shields_a_king(const cr_position *board, cr_squares others)
{
    for (cr_color color = CR_WHITE; color <= CR_BLACK; color++)
        if (cri_attackers(CRI_CPU_ANY, board, board->king[color], cri_opponent(color), others) !=
            cri_checkers_of(CRI_CPU_ANY, board, color))
            return true;
    return false;
}

/* Checks force the play, which a loose piece cannot do: so one that is bound to them is not idle.
 */
static bool is_idle(const cr_position *board, cr_square square)
{
    const cr_piece piece = cri_piece_at(board, square);
    const cr_color us = cri_has(board->side[CR_BLACK], square);
    const cr_squares others = cri_occupied(board) ^ cri_bit(square);

    if (cri_popcount(CRI_CPU_ANY, cri_flood(piece, cri_bit(square), ~others)) <= CRAMPED)
        return false;

    const cr_squares checks =
        cri_piece_attacks(CRI_CPU_ANY, piece, us, board->king[cri_opponent(us)], others);

    return (cri_steps(piece, cri_bit(square)) & ~others & ~checks) &&
           (board->turn == us || !cri_has(checks, square)) && !shields_a_king(board, others);
}

cr_square cri_idle_piece(const cr_position *board)
{
    const cr_squares pieces = board->knights | board->diagonal | board->straight;

    CRI_FOR_EACH_SQUARE (square, pieces & ~board->castling)
        if (is_idle(board, square))
            return square;
    return CR_NO_SQUARE;
}

static bool sorts_after(const cri_loose_pieces *loose, int index, int kind, cr_squares region)
{
    return loose->kinds[index] != kind ? loose->kinds[index] > kind
                                       : loose->regions[index] > region;
}

static void add_piece(cri_loose_pieces *loose, int kind, cr_squares region)
{
    int place = loose->count++;

    for (; place > 0 && sorts_after(loose, place - 1, kind, region); place--) {
        loose->kinds[place] = loose->kinds[place - 1];
        loose->regions[place] = loose->regions[place - 1];
    }
    loose->kinds[place] = (uint8_t)kind;
    loose->regions[place] = region;
}

void cri_loose_pieces_gather(cri_loose_pieces *loose, cr_position *board)
{
    while (loose->count < CRI_MAX_LOOSE) {
        const cr_square square = cri_idle_piece(board);

        if (square == CR_NO_SQUARE)
            return;
        add_piece(loose, 2 * cri_piece_at(board, square) + cri_has(board->side[CR_BLACK], square),
                  cri_bit(square));
        cri_position_remove(board, square);
    }
}

/* A square under a king or an exact piece stays in the region, or each step would make a new one.
 */
cri_loose_pieces cri_loose_pieces_spread(const cri_loose_pieces *loose, const cr_position *board,
                                         cr_color resting)
{
    const cr_squares empty = ~cri_occupied(board);
    cri_loose_pieces result = { 0 };

    for (int i = 0; i < loose->count; i++)
        if (loose->regions[i] & empty)
            add_piece(&result, loose->kinds[i],
                      cri_flood(cri_loose_kind(loose, i), loose->regions[i] & ~board->pawns,
                                cri_loose_color(loose, i) == resting ? 0 : empty));
    return result;
}

void cri_loose_pieces_ranges(const cri_loose_pieces *loose, const cr_position *board,
                             cri_ranges *ranges)
{
    cri_place_ranges(board, ranges);
    for (int i = 0; i < loose->count; i++) {
        const cr_color color = cri_loose_color(loose, i);

        ranges->men[color][ranges->count[color]++] =
            (cri_range){ loose->regions[i], cri_loose_kind(loose, i) };
    }
}

bool cri_loose_pieces_may_check(const cri_loose_pieces *loose, const cr_position *board,
                                cr_color color, cr_squares opened)
{
    const cr_square king = board->king[color];

    for (int i = 0; i < loose->count; i++) {
        if (cri_loose_color(loose, i) == color)
            continue;

        const cr_squares lines = cri_piece_attacks(CRI_CPU_ANY, cri_loose_kind(loose, i), color,
                                                   king, cri_occupied(board));

        CRI_FOR_EACH_SQUARE (square, lines & loose->regions[i])
            if (!opened || (cri_between(king, square) & opened))
                return true;
    }
    return false;
}

bool cri_has_sure_move(const cri_loose_pieces *loose, const cr_position *board)
{
    cr_move moves[CR_MAX_MOVES];
    const size_t count = cri_legal_moves(board, moves);
    cr_squares doubtful = 0;

    for (int i = 0; i < loose->count; i++)
        doubtful |= loose->regions[i] & ~cri_occupied(board);
    for (size_t i = 0; i < count; i++) {
        const cr_square to = cri_to(moves[i]);
        cr_position after = *board;

        cri_play(&after, moves[i]);
        /* The board may offer a capture en passant that only a loose piece would make legal. */
        if (!((cri_between(cri_from(moves[i]), to) | cri_bit(to)) & doubtful) &&
            !cri_is_castling(board, moves[i]) &&
            !cri_checkers_of(CRI_CPU_ANY, &after, board->turn) &&
            !cri_loose_pieces_may_check(loose, &after, board->turn, 0))
            return true;
    }
    return false;
}
