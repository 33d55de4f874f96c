/* The argument for the search with loose pieces, checked move by move on real games. */
#include <stdlib.h>

#include "../../lib/mating/blockade.h"
#include "../../lib/mating/loose.h"
#include "../../lib/mating/loose_pieces.h"
#include "asking.h"
#include "locked.h"

enum { RANDOM_PLIES = 40 };

/* Rich in castling, promotion, en passant and pins. */
static const char *const starts[] = {
    "r3k2r/1P4P1/8/2p2p2/8/8/1P1P1PP1/R3K2R w KQkq -",
    "1rk3r1/8/8/8/8/8/p6p/1RK3R1 b GBgb -",
    "8/2p1p1p1/8/K2P1P1r/1p1p1p1R/8/2P1P1P1/1B2n1k1 w - -",
    "k1b5/2p5/8/3P4/8/8/4N3/4K2B b - -",
};

/* Whether each of these pieces has a region of its own, outside those `taken`. */
static bool fit_regions(const cr_position *real, cr_squares pieces, const cri_loose_pieces *loose,
                        uint32_t taken)
{
    if (!pieces)
        return true;

    const cr_square square = cri_lowest_bit(pieces);

    for (int i = 0; i < loose->count; i++)
        if (!(taken >> i & 1) && cri_has(loose->regions[i], square) &&
            cri_loose_kind(loose, i) == cr_position_piece_at(real, square) &&
            cri_loose_color(loose, i) == cr_position_color_at(real, square) &&
            fit_regions(real, pieces & (pieces - 1), loose, taken | 1U << i))
            return true;
    return false;
}

static bool is_shadow(const cri_loose_search *search, uint32_t number, const cr_position *real)
{
    const cri_loose_state *state = cri_table_record(&search->states, number);
    cr_position board = *real;
    cri_loose_pieces loose;

    cri_unpack(state->key, &board);
    if (board.turn != real->turn || board.castling != real->castling ||
        (real->en_passant && board.en_passant != real->en_passant))
        return false;
    CRI_FOR_EACH_SQUARE (square, cri_occupied(&board))
        if (cri_piece_at(&board, square) != cri_piece_at(real, square) ||
            cr_position_color_at(&board, square) != cr_position_color_at(real, square))
            return false;
    memcpy(&loose, cri_table_record(&search->lists, (uint32_t)state->key[CRI_PACKED_WORDS]),
           sizeof loose);
    return fit_regions(real, cri_occupied(real) & ~cri_occupied(&board), &loose, 0);
}

static uint32_t find_shadow(const cri_loose_search *search, const cr_position *real)
{
    for (uint32_t number = search->states.count; number-- > 0;)
        if (is_shadow(search, number, real))
            return number;
    return CRI_NO_RECORD;
}

/* Steers the search along a game, for as long as the winner has a chance. */
static void follow(const cr_position *start, cr_color winner, const cr_move *line, size_t plies)
{
    cri_query query = { .winner = winner, .max_nodes = INT64_MAX, .bytes_left = 1 << 26 };
    cri_loose_search search = { 0 };
    cr_position real = *start;

    cri_loose_start(&query, &search, start);
    for (size_t ply = 0;
         ply < plies && !cri_is_blockaded(&real, winner) && cri_several(real.side[winner]); ply++) {
        const cri_progress progress = cri_loose_step(&query, &search);

        cr_position_play(&real, line[ply], NULL);
        search.top = find_shadow(&search, &real);
        if (search.top == CRI_NO_RECORD)
            ck_abort_msg("%s has no shadow", fen_of(&real));
        if (real.turn != winner && cr_position_is_checkmate(&real) && progress != CRI_GIVEN_UP)
            ck_abort_msg("%s was not seen to be mate", fen_of(&real));
    }
    cri_loose_free(&search);
}

static int games_per_batch(void)
{
    return getenv("CHESSRULES_EXHAUSTIVE") ? 10000 : 200;
}

/* The last batch starts from random locked positions. */
START_TEST(random_games_have_shadows)
{
    cr_position *start = position_or_fail(starts[_i % COUNT(starts)], 0);
    uint64_t seed = 400 + _i;

    for (int game = 0; game < games_per_batch(); game++) {
        cr_move line[RANDOM_PLIES];
        size_t plies = 0;

        if (_i == COUNT(starts))
            set_locked_position(start, &seed);
        for (cr_position position = *start;
             plies < RANDOM_PLIES && play_random_move(&position, &seed, &line[plies]);)
            plies++;
        follow(start, game % 2, line, plies);
    }
    cr_position_free(start);
}
END_TEST

START_TEST(mates_have_shadows)
{
    cr_position *start = position_or_fail(START_FEN, 0);
    cr_solver *solver = new_solver();
    uint64_t seed = 500;

    for (int game = 0; game < 5 * games_per_batch(); game++) {
        cr_move line[MAX_LINE];
        size_t plies = 0;

        set_locked_position(start, &seed);
        ask_within(solver, start, game % 2, 5000, 0);
        cr_solver_line(solver, line, MAX_LINE, &plies, NULL);
        follow(start, game % 2, line, plies);
    }
    cr_solver_free(solver);
    cr_position_free(start);
}
END_TEST

/* White's mates through the king, and by a check that a pawn uncovers. */
static const struct {
    const char *fen, *line;
} narrow_mates[] = {
    { "6k1/5ppp/8/8/8/8/8/R3K3 b", "g8h8 e1e2 h8g8 a1a8" },
    { "k1K5/p7/P1P5/7p/8/8/8/5B2 w", "f1g2 h5h4 c6c7" },
};

START_TEST(narrow_mates_have_shadows)
{
    cr_position *start = position_or_fail(narrow_mates[_i].fen, 0);
    cr_position end = *start;
    cr_move line[MAX_LINE];
    size_t plies = 0;

    for (const char *text = narrow_mates[_i].line; text; text = strchr(text + 1, ' ')) {
        line[plies] = move_named(text + (*text == ' '));
        ASSERT_OK(cr_position_play(&end, line[plies++], NULL));
    }
    ck_assert(cr_position_is_checkmate(&end));
    follow(start, CR_WHITE, line, plies);
    cr_position_free(start);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("mating shadow", &suite);

    tcase_add_loop_test(tests, random_games_have_shadows, 0, COUNT(starts) + 1);
    tcase_add_test(tests, mates_have_shadows);
    tcase_add_loop_test(tests, narrow_mates_have_shadows, 0, COUNT(narrow_mates));
    return suite;
}
