#include "loose.h"

#include "../board/play.h"
#include "../board/setup.h"
#include "blockade.h"
#include "packed.h"

/* Further pieces stay exact. */
enum { MAX_LOOSE = 23 };

/* In a fixed order, with zeros after the last, so that it can serve as a key. */
typedef struct {
    cr_squares regions[MAX_LOOSE];
    uint8_t kinds[MAX_LOOSE]; /* twice the piece, plus the colour */
    uint8_t count;
} crowd;

enum { CROWD_WORDS = sizeof(crowd) / 8, STATE_WORDS = CRI_PACKED_WORDS + 1 };

typedef struct {
    uint64_t key[STATE_WORDS]; /* the exact men, then the number of the crowd */
    uint32_t below;            /* on the stack */
    uint32_t new_stage;
} loose_state;

/* One state while its moves are made. */
typedef struct {
    cri_query *query;
    cri_loose_search *search;
    cr_position board;
    crowd loose;
    uint32_t crowd_number;
    cr_squares regions[2]; /* of all of a side's loose pieces */
    cr_squares borders;    /* the squares next to a region that exact men keep it from */
    bool failed;
} shadow;

static cr_piece piece_of(const crowd *loose, int index)
{
    return loose->kinds[index] >> 1;
}

static cr_color color_of(const crowd *loose, int index)
{
    return loose->kinds[index] & 1;
}

static void join_crowd(crowd *loose, int kind, cr_squares region)
{
    int place = loose->count++;

    for (; place > 0 && (loose->kinds[place - 1] != kind ? loose->kinds[place - 1] > kind
                                                         : loose->regions[place - 1] > region);
         place--) {
        loose->kinds[place] = loose->kinds[place - 1];
        loose->regions[place] = loose->regions[place - 1];
    }
    loose->kinds[place] = (uint8_t)kind;
    loose->regions[place] = region;
}

/* Lets each region spread over the empty squares. One with none left was captured. */
static crowd spread(const crowd *loose, const cr_position *board)
{
    const cr_squares empty = ~cri_occupied(board);
    crowd result = { 0 };

    for (int i = 0; i < loose->count; i++)
        if (loose->regions[i] & empty)
            join_crowd(&result, loose->kinds[i],
                       cri_flood(piece_of(loose, i), loose->regions[i] & ~board->pawns, empty));
    return result;
}

/* Whether a piece can step somewhere with no check to either king, before or after. */
static bool can_idle(const cr_position *board, cr_piece piece, cr_square square)
{
    const cr_color us = cri_has(board->side[CR_BLACK], square);
    const cr_color them = cri_opponent(us);
    const cr_squares others = cri_occupied(board) ^ cri_bit(square);
    const cr_squares checks = cri_piece_attacks(CRI_CPU_ANY, piece, us, board->king[them], others);

    return (cri_steps(piece, cri_bit(square)) & ~others & ~checks) &&
           !cri_attackers(CRI_CPU_ANY, board, board->king[them], us, others) &&
           !cri_attackers(CRI_CPU_ANY, board, board->king[us], them, others);
}

/* An exact piece that may as well be loose, or CR_NO_SQUARE. Any choice would be sound. */
static cr_square idle_piece(const cr_position *board, int room)
{
    const cr_squares empty = ~cri_occupied(board);
    const cr_squares pieces = board->knights | board->diagonal | board->straight;

    CRI_FOR_EACH_SQUARE (square, pieces & ~board->castling) {
        const cr_piece piece = cri_piece_at(board, square);

        if (cri_popcount(CRI_CPU_ANY, cri_flood(piece, cri_bit(square), empty)) > room &&
            can_idle(board, piece, square))
            return square;
    }
    return CR_NO_SQUARE;
}

static void loosen(cr_position *board, crowd *loose, int room)
{
    while (loose->count < MAX_LOOSE) {
        const cr_square square = idle_piece(board, room);

        if (square == CR_NO_SQUARE)
            return;
        join_crowd(loose, 2 * cri_piece_at(board, square) + cri_has(board->side[CR_BLACK], square),
                   cri_bit(square));
        cri_position_remove(board, square);
    }
}

static void list_ranges(const cr_position *board, const crowd *loose, cri_ranges *ranges)
{
    cri_place_ranges(board, ranges);
    for (int i = 0; i < loose->count; i++) {
        const cr_color color = color_of(loose, i);

        ranges->men[color][ranges->count[color]++] =
            (cri_range){ loose->regions[i], piece_of(loose, i) };
    }
}

/* The squares that the winner's loose pieces might attack. */
static cr_squares loose_attacks(const crowd *loose, cr_color color)
{
    cr_squares attacks = 0;

    for (int i = 0; i < loose->count; i++)
        if (color_of(loose, i) == color)
            attacks |= cri_steps(piece_of(loose, i), loose->regions[i]);
    return attacks;
}

/* Whether emptying these squares might uncover a check by a loose piece. */
static bool may_uncover(const cr_position *board, const crowd *loose, cr_squares vacated)
{
    const cr_square king = board->king[board->turn];

    for (int i = 0; i < loose->count; i++) {
        if (color_of(loose, i) == board->turn)
            continue;
        const cr_squares lines =
            cri_piece_attacks(CRI_CPU_ANY, piece_of(loose, i), 0, king, cri_occupied(board));

        CRI_FOR_EACH_SQUARE (square, lines & vacated ? lines & loose->regions[i] : 0)
            if (cri_between(king, square) & vacated)
                return true;
    }
    return false;
}

/* After a move by the winner. A mating move gives the check itself, or uncovers it. */
static bool may_be_mate(const shadow *from, const cr_position *board, const crowd *loose,
                        bool loose_move)
{
    const cr_color winner = from->query->winner;
    const cr_squares vacated = cri_occupied(&from->board) & ~cri_occupied(board);
    cri_ranges ranges;

    if (!cri_checkers(CRI_CPU_ANY, board) &&
        !(loose_move ? cri_has(loose_attacks(loose, winner), board->king[board->turn])
                     : may_uncover(board, loose, vacated)))
        return false;
    list_ranges(board, loose, &ranges);
    return cri_mate_fits(&ranges, winner);
}

static void push_state(shadow *from, const cr_position *board, uint32_t crowd_number,
                       bool new_stage)
{
    cri_loose_search *search = from->search;
    const uint32_t known = search->states.count;
    loose_state state = { .below = search->top, .new_stage = new_stage };

    cri_pack(board, state.key);
    state.key[CRI_PACKED_WORDS] = crowd_number;
    if (crowd_number == CRI_NO_RECORD || !cri_spend_node(from->query) ||
        cri_table_add(from->query, &search->states, state.key, STATE_WORDS) == CRI_NO_RECORD) {
        from->failed = true;
    } else if (search->states.count > known) {
        *(loose_state *)cri_table_record(&search->states, known) = state;
        search->top = known;
    }
}

static uint32_t number_crowd(shadow *from, const crowd *loose)
{
    uint64_t key[CROWD_WORDS];

    memcpy(key, loose, sizeof key);
    from->search->loosened |= loose->count > 0;
    return cri_table_add(from->query, &from->search->crowds, key, CROWD_WORDS);
}

/* Whether the side that has moved is in check wherever the loose pieces stand. */
static bool surely_illegal(const shadow *from, const cr_position *board)
{
    const cr_color mover = from->board.turn;

    return cri_attackers(CRI_CPU_ANY, board, board->king[mover], cri_opponent(mover),
                         cri_occupied(board) | from->regions[CR_WHITE] | from->regions[CR_BLACK]);
}

/* Records the state after a move. `changed` is NULL if the move took or moved no loose piece. */
static void arrive(shadow *from, cr_position *board, const crowd *changed, bool loose_move)
{
    const cr_squares vacated = cri_occupied(&from->board) & ~cri_occupied(board);
    const bool new_stage = changed || board->pawns != from->board.pawns ||
                           board->side[board->turn] != from->board.side[board->turn];
    const bool winner_moved = board->turn != from->query->winner;

    if (surely_illegal(from, board))
        return;
    if (!new_stage && !(vacated & from->borders) &&
        idle_piece(board, from->search->room) == CR_NO_SQUARE) {
        from->failed |= winner_moved && may_be_mate(from, board, &from->loose, loose_move);
        push_state(from, board, from->crowd_number, false);
        return;
    }
    crowd loose = spread(changed ? changed : &from->loose, board);

    from->failed |= winner_moved && may_be_mate(from, board, &loose, loose_move);
    loosen(board, &loose, from->search->room);
    loose = spread(&loose, board);
    push_state(from, board, number_crowd(from, &loose), new_stage);
}

static void play_exact(shadow *from, cr_move move, const crowd *changed)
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

static void play_pawn(shadow *from, cr_square square, cr_squares targets, const crowd *changed)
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
    const cr_squares prey = (board->side[!us] & cri_open_targets(board)) |
                            (board->en_passant ? cri_bit(board->en_passant) : 0);

    play_pawn(from, square,
              cri_pawn_pushes(us, cri_bit(square), cri_occupied(board)) | (attacks & prey), NULL);
    for (int i = 0; (attacks & from->regions[!us]) && i < from->loose.count; i++) {
        const cr_squares targets = attacks & from->loose.regions[i] & ~cri_occupied(board);

        if (targets && color_of(&from->loose, i) != us) {
            crowd fewer = from->loose;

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
    CRI_FOR_EACH_SQUARE (square, board->side[us] & ~board->pawns)
        CRI_FOR_EACH_SQUARE (to, cri_open_targets(board) &
                                     cri_piece_attacks(CRI_CPU_ANY, cri_piece_at(board, square), us,
                                                       square, cri_occupied(board)))
            play_exact(from, cri_move(square, to, CR_NO_PIECE), NULL);
    CRI_FOR_EACH_SQUARE (rook, board->castling & board->side[us]) {
        const cri_castling castling = cri_castling_with(board->king[us], rook);

        if (!cri_castling_obstacles(castling, cri_occupied(board)))
            play_exact(from, cri_castling_move(board, castling), NULL);
    }
}

static void move_loose_pieces(shadow *from)
{
    const cr_color us = from->board.turn;
    const cr_squares prey = from->board.side[!us] & cri_open_targets(&from->board);
    cr_position passed = from->board;

    passed.turn = (uint8_t)!us;
    passed.en_passant = 0;
    for (int i = 0; i < from->loose.count; i++) {
        if (color_of(&from->loose, i) != us)
            continue;
        CRI_FOR_EACH_SQUARE (to,
                             prey & cri_steps(piece_of(&from->loose, i),
                                              from->loose.regions[i] & ~cri_occupied(&passed))) {
            cr_position board = passed;
            crowd moved = from->loose;

            cri_position_put(&board, to, piece_of(&from->loose, i), us);
            board.castling &= ~cri_bit(to);
            moved.regions[i] = 0;
            arrive(from, &board, &moved, true);
        }
    }
    if (from->regions[us])
        arrive(from, &passed, NULL, true);
}

cri_progress cri_loose_start(cri_query *query, cri_loose_search *search, const cr_position *root,
                             int room)
{
    shadow start = { .query = query, .search = search, .board = *root };

    cri_table_start(&search->states, STATE_WORDS, sizeof(loose_state));
    cri_table_start(&search->crowds, CROWD_WORDS, sizeof(crowd));
    search->top = CRI_NO_RECORD;
    search->room = room;
    search->loosened = false;
    push_state(&start, root, number_crowd(&start, &start.loose), false);
    return start.failed ? CRI_GIVEN_UP : CRI_OPEN;
}

cri_progress cri_loose_step(cri_query *query, cri_loose_search *search)
{
    if (search->top == CRI_NO_RECORD)
        return CRI_NO_MATE;

    const loose_state state = *(loose_state *)cri_table_record(&search->states, search->top);
    shadow from = { .query = query,
                    .search = search,
                    .crowd_number = (uint32_t)state.key[CRI_PACKED_WORDS] };

    from.board.chess960 = true; /* so that castling is written in one way */
    search->top = state.below;
    cri_unpack(state.key, &from.board);
    memcpy(&from.loose, cri_table_record(&search->crowds, from.crowd_number), sizeof from.loose);
    if (state.new_stage) {
        cri_ranges ranges;

        cri_spend_nodes(query, 8);
        list_ranges(&from.board, &from.loose, &ranges);
        if (ranges.count[query->winner] == 0 ||
            (cri_grow_ranges(&from.board, &ranges) && !cri_mate_fits(&ranges, query->winner)))
            return CRI_OPEN;
    }
    for (int i = 0; i < from.loose.count; i++) {
        const cr_squares region = from.loose.regions[i];

        from.regions[color_of(&from.loose, i)] |= region;
        from.borders |= cri_steps(piece_of(&from.loose, i), region) & ~region;
    }
    move_exact_men(&from);
    move_loose_pieces(&from);
    return from.failed ? CRI_GIVEN_UP : CRI_OPEN;
}

void cri_loose_release(cri_query *query, cri_loose_search *search)
{
    cri_table_release(query, &search->states);
    cri_table_release(query, &search->crowds);
}
