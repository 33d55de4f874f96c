#include "loose.h"

#include "../board/play.h"
#include "../board/setup.h"
#include "blockade.h"
#include "loose_pieces.h"

enum { LIST_WORDS = sizeof(cri_loose_pieces) / 8, STATE_WORDS = CRI_PACKED_WORDS + 1 };

/* One state while its moves are made. */
typedef struct {
    cri_query *query;
    cri_loose_search *search;
    cr_position board;
    cri_loose_pieces loose;
    uint32_t list_number;
    cr_squares regions[2]; /* of all of a side's loose pieces */
    cr_squares borders;    /* the squares next to a region that exact men keep it from */
    bool failed;           /* for want of budget, or because a mate fits */
} shadow;

/* After a move by the winner. A mating move gives the check itself, or uncovers it. */
static bool may_be_mate(const shadow *from, const cr_position *board, const cri_loose_pieces *loose,
                        bool loose_move)
{
    const cr_squares opened = loose_move ? 0 : cri_occupied(&from->board) & ~cri_occupied(board);
    cri_ranges ranges;

    if (!cri_checkers(CRI_CPU_ANY, board) &&
        !cri_loose_pieces_may_check(loose, board, board->turn, opened))
        return false;
    cri_loose_pieces_ranges(loose, board, &ranges);
    return cri_mate_fits(&ranges, from->query->winner) && !cri_has_sure_move(loose, board);
}

static void push_state(shadow *from, const cr_position *board, uint32_t list_number, bool new_stage)
{
    cri_loose_search *search = from->search;
    const uint32_t known = search->states.count;
    cri_loose_state state = { .below = search->top, .new_stage = new_stage };

    cri_pack(board, state.key);
    state.key[CRI_PACKED_WORDS] = list_number;
    if (list_number == CRI_NO_RECORD || !cri_spend_node(from->query) ||
        cri_table_add(from->query, &search->states, state.key, STATE_WORDS) == CRI_NO_RECORD) {
        from->failed = true;
    } else if (search->states.count > known) {
        *(cri_loose_state *)cri_table_record(&search->states, known) = state;
        search->top = known;
    }
}

static uint32_t number_list(shadow *from, const cri_loose_pieces *loose)
{
    uint64_t key[LIST_WORDS];

    memcpy(key, loose, sizeof key);
    from->search->loosened |= loose->count > 0;
    return cri_table_add(from->query, &from->search->lists, key, LIST_WORDS);
}

/* Whether the side that has moved is in check wherever the loose pieces stand. */
static bool surely_illegal(const shadow *from, const cr_position *board)
{
    const cr_color mover = from->board.turn;

    return cri_attackers(CRI_CPU_ANY, board, board->king[mover], cri_opponent(mover),
                         cri_occupied(board) | from->regions[CR_WHITE] | from->regions[CR_BLACK]);
}

/* Records the state after a move. `changed` is NULL unless a loose piece took or was taken. */
static void arrive(shadow *from, cr_position *board, const cri_loose_pieces *changed,
                   bool loose_move)
{
    const bool new_stage = changed || board->pawns != from->board.pawns ||
                           board->side[board->turn] != from->board.side[board->turn];
    const bool winner_moved = board->turn != from->query->winner;

    if (surely_illegal(from, board))
        return;
    if (!new_stage && !(from->borders & ~cri_occupied(board)) &&
        cri_idle_piece(board) == CR_NO_SQUARE) {
        from->failed |= winner_moved && may_be_mate(from, board, &from->loose, loose_move);
        push_state(from, board, from->list_number, false);
        return;
    }
    cri_loose_pieces loose = changed ? *changed : from->loose;

    if (winner_moved) {
        const cri_loose_pieces widest = cri_loose_pieces_spread(&loose, board, CR_NO_COLOR);

        from->failed |= may_be_mate(from, board, &widest, loose_move);
    }
    cri_loose_pieces_gather(&loose, board);
    /* A side's pieces do not spread into a line of check that it has just opened. */
    loose = cri_loose_pieces_spread(
        &loose, board, cri_checkers(CRI_CPU_ANY, board) ? from->board.turn : CR_NO_COLOR);
    push_state(from, board, number_list(from, &loose), new_stage);
}

static void play_exact(shadow *from, cr_move move, const cri_loose_pieces *changed)
{
    const cr_color us = from->board.turn;
    const cr_square to = cri_to(move);
    cr_position board = from->board;

    cri_play_as(CRI_CPU_ANY, us, &board, move);
    /* A loose piece may be what makes the capture en passant legal. */
    if (cri_has(from->board.pawns, cri_from(move)) &&
        to - cri_from(move) == 2 * cri_pawn_step(us) &&
        (cri_pawn_attacks(us, to - cri_pawn_step(us)) & board.pawns & board.side[board.turn]))
        board.en_passant = (uint8_t)(to - cri_pawn_step(us));
    arrive(from, &board, changed, false);
}

static void play_pawn(shadow *from, cr_square square, cr_squares targets,
                      const cri_loose_pieces *changed)
{
    CRI_FOR_EACH_SQUARE (to, targets) {
        if (!cri_has(CRI_END_RANKS, to))
            play_exact(from, cri_move(square, to, CR_NO_PIECE), changed);
        else
            for (cr_piece piece = CR_KNIGHT; piece <= CR_QUEEN; piece++)
                play_exact(from, cri_move(square, to, piece), changed);
    }
}

static void move_pawn(shadow *from, cr_square square)
{
    const cr_position *board = &from->board;
    const cr_color us = board->turn;
    const cr_squares attacks = cri_pawn_attacks(us, square);
    const cr_squares loser_king = (board->side[cri_opponent(us)] & cri_open_targets(board)) |
                                  (board->en_passant ? cri_bit(board->en_passant) : 0);

    play_pawn(from, square,
              cri_pawn_pushes(us, cri_bit(square), cri_occupied(board)) | (attacks & loser_king),
              NULL);
    for (int i = 0; (attacks & from->regions[cri_opponent(us)]) && i < from->loose.count; i++) {
        const cr_squares targets = attacks & from->loose.regions[i] & ~cri_occupied(board);

        if (targets && cri_loose_color(&from->loose, i) != us) {
            cri_loose_pieces fewer = from->loose;

            fewer.regions[i] = 0;
            play_pawn(from, square, targets, &fewer);
        }
    }
}

static void move_exact_men(shadow *from)
{
    const cr_position *board = &from->board;
    const cr_color us = board->turn;

    CRI_FOR_EACH_SQUARE (square, board->side[us] & board->pawns)
        move_pawn(from, square);
    CRI_FOR_EACH_SQUARE (square, board->side[us] & ~board->pawns) {
        const cr_squares attacks = cri_piece_attacks(CRI_CPU_ANY, cri_piece_at(board, square), us,
                                                     square, cri_occupied(board));

        CRI_FOR_EACH_SQUARE (to, attacks & cri_open_targets(board))
            play_exact(from, cri_move(square, to, CR_NO_PIECE), NULL);
    }
    CRI_FOR_EACH_SQUARE (rook, board->castling & board->side[us]) {
        const cri_castling castling = cri_castling_with(board->king[us], rook);

        if (!cri_castling_obstacles(castling, cri_occupied(board)))
            play_exact(from, cri_castling_move(board, castling), NULL);
    }
}

/* A piece that captures is exact again, if only for a moment. Any other move is a pass. */
static void move_loose_pieces(shadow *from)
{
    const cr_color us = from->board.turn;
    const cr_squares loser_king =
        from->board.side[cri_opponent(us)] & cri_open_targets(&from->board);
    cr_position passed = from->board;

    passed.turn = (uint8_t)cri_opponent(us);
    passed.en_passant = 0;
    for (int i = 0; i < from->loose.count; i++) {
        if (cri_loose_color(&from->loose, i) != us)
            continue;

        const cr_piece piece = cri_loose_kind(&from->loose, i);
        const cr_squares region = from->loose.regions[i] & ~cri_occupied(&passed);

        CRI_FOR_EACH_SQUARE (to, loser_king & cri_steps(piece, region)) {
            cr_position board = passed;
            cri_loose_pieces moved = from->loose;

            cri_position_put(&board, to, piece, us);
            board.castling &= ~cri_bit(to);
            moved.regions[i] = 0;
            arrive(from, &board, &moved, true);
        }
    }
    if (from->regions[us])
        arrive(from, &passed, NULL, true);
}

cri_progress cri_loose_start(cri_query *query, cri_loose_search *search, const cr_position *root)
{
    shadow start = { .query = query, .search = search, .board = *root };

    cri_table_start(&search->states, STATE_WORDS, sizeof(cri_loose_state));
    cri_table_start(&search->lists, LIST_WORDS, sizeof(cri_loose_pieces));
    search->top = CRI_NO_RECORD;
    search->loosened = false;
    push_state(&start, root, number_list(&start, &start.loose), false);
    return start.failed ? CRI_GIVEN_UP : CRI_OPEN;
}

static void load_state(shadow *from, const cri_loose_state *state)
{
    from->board.chess960 = true; /* so that castling is written in one way */
    cri_unpack(state->key, &from->board);
    from->list_number = (uint32_t)state->key[CRI_PACKED_WORDS];
    memcpy(&from->loose, cri_table_record(&from->search->lists, from->list_number),
           sizeof from->loose);
    for (int i = 0; i < from->loose.count; i++) {
        const cr_squares region = from->loose.regions[i];

        from->regions[cri_loose_color(&from->loose, i)] |= region;
        from->borders |= cri_steps(cri_loose_kind(&from->loose, i), region) & ~region;
    }
}

static bool is_hopeless(const shadow *from)
{
    const cr_color winner = from->query->winner;
    cri_ranges ranges;

    cri_spend_nodes(from->query, CRI_BLOCKADE_NODES);
    cri_loose_pieces_ranges(&from->loose, &from->board, &ranges);
    return ranges.count[winner] == 0 ||
           (cri_grow_ranges(&from->board, &ranges) && !cri_mate_fits(&ranges, winner));
}

cri_progress cri_loose_step(cri_query *query, cri_loose_search *search)
{
    if (search->top == CRI_NO_RECORD)
        return CRI_NO_MATE;

    const cri_loose_state state =
        *(cri_loose_state *)cri_table_record(&search->states, search->top);
    shadow from = { .query = query, .search = search };

    search->top = state.below;
    load_state(&from, &state);
    if (state.new_stage && is_hopeless(&from))
        return CRI_OPEN;
    move_exact_men(&from);
    move_loose_pieces(&from);
    return from.failed ? CRI_GIVEN_UP : CRI_OPEN;
}

void cri_loose_release(cri_query *query, cri_loose_search *search)
{
    cri_table_release(query, &search->states);
    cri_table_release(query, &search->lists);
}

void cri_loose_free(cri_loose_search *search)
{
    cri_table_free(&search->states);
    cri_table_free(&search->lists);
}
