/*
 * A wrong no has no line to expose it, and in a full query a mate found first would hide it. So
 * each prover is also run alone, on positions from which a mate is known.
 */
#include <stdlib.h>

#include "../../lib/mating/blockade.h"
#include "../../lib/mating/loose.h"
#include "asking.h"
#include "locked.h"

enum { BATCHES = 4, SMALL_GAME = 3000, SLOTS = 8192 };

static int positions_per_batch(void)
{
    return getenv("CHESSRULES_EXHAUSTIVE") ? 20000 : 250;
}

/* One of the few in which no pawn can promote, which are those that the blockade proof is for. */
static void set_bounded_position(cr_position *position, cri_ranges *ranges, uint64_t *seed)
{
    do {
        set_locked_position(position, seed);
        cri_place_ranges(position, ranges);
    } while (!position->pawns || !cri_grow_ranges(position, ranges));
}

static void set_either_position(cr_position *position, uint64_t *seed)
{
    cri_ranges ranges;

    if (next_random(seed) % 2)
        set_bounded_position(position, &ranges, seed);
    else
        set_locked_position(position, seed);
}

static bool is_in_a_range(const cri_ranges *ranges, const cr_position *position, cr_square square)
{
    const cr_color color = cr_position_color_at(position, square);
    const cr_piece piece = cr_position_piece_at(position, square);

    for (int i = 0; i < ranges->count[color]; i++)
        if (ranges->men[color][i].piece == piece && cri_has(ranges->men[color][i].squares, square))
            return true;
    return piece == CR_KING && cri_has(ranges->king[color], square);
}

START_TEST(men_stay_in_their_ranges)
{
    cr_position *position = position_or_fail(START_FEN, 0);
    uint64_t seed = 100 + _i;

    for (int i = 0; i < positions_per_batch(); i++) {
        cri_ranges ranges;
        cr_move move = CR_NO_MOVE;

        set_bounded_position(position, &ranges, &seed);

        const cr_position start = *position;

        for (int ply = 0; ply < 200 && play_random_move(position, &seed, &move); ply++)
            CRI_FOR_EACH_SQUARE (square, cri_occupied(position) | ranges.solid)
                if (!cri_has(cri_occupied(position), square) ||
                    !is_in_a_range(&ranges, position, square))
                    ck_abort_msg("%s: %s is out of range", fen_of(&start), cr_square_name(square));
    }
    cr_position_free(position);
}
END_TEST

static bool loose_search_refutes(const cr_position *position, cr_color winner)
{
    cri_query query = { .winner = winner, .max_nodes = 5000, .bytes_left = 1 << 22 };
    cri_loose_search search = { 0 };
    cri_progress progress = cri_loose_start(&query, &search, position);

    while (progress == CRI_OPEN)
        progress = cri_loose_step(&query, &search);
    cri_loose_free(&search);
    return progress == CRI_NO_MATE;
}

/* Walks the solver's line, every position of which can lead to mate. */
static void expect_no_proof_on_the_line(const cr_solver *solver, cr_position position,
                                        cr_color winner)
{
    cr_move line[MAX_LINE];
    size_t plies = 0;

    ASSERT_OK(cr_solver_line(solver, line, MAX_LINE, &plies, NULL));
    for (size_t ply = 0; ply <= plies; ply++) {
        const bool search = ply < plies && (ply == 0 || plies - ply < 4);

        if (cr_position_quick_proof(&position, winner) || cri_is_blockaded(&position, winner) ||
            (search && loose_search_refutes(&position, winner)))
            ck_abort_msg("%s: side %d can mate", fen_of(&position), winner);
        if (ply < plies)
            cr_position_play(&position, line[ply], NULL);
    }
}

START_TEST(no_prover_denies_a_known_mate)
{
    cr_position *position = position_or_fail(START_FEN, 0);
    cr_solver *solver = new_solver();
    uint64_t seed = 200 + _i;
    int mates = 0;

    for (int i = 0; i < positions_per_batch(); i++) {
        set_either_position(position, &seed);
        if (ask_within(solver, position, i % 2, 20000, 0).verdict == CR_VERDICT_YES) {
            expect_no_proof_on_the_line(solver, *position, i % 2);
            mates++;
        }
    }
    ck_assert_int_gt(mates, 50);
    cr_solver_free(solver);
    cr_position_free(position);
}
END_TEST

START_TEST(no_prover_denies_a_labelled_mate)
{
    table cases = read_table(data_path(_i ? "can-mate-composed.tsv" : "can-mate.tsv"));
    cr_solver *solver = new_solver();

    for (int row = 0; row < cases.rows; row++) {
        cr_position *position = position_or_fail(cell(&cases, row, "fen"), 0);

        for (cr_color side = CR_WHITE; side <= CR_BLACK; side++)
            if (ask_within(solver, position, side, 0, 0).verdict == CR_VERDICT_YES)
                expect_no_proof_on_the_line(solver, *position, side);
        cr_position_free(position);
    }
    cr_solver_free(solver);
    free_table(&cases);
}
END_TEST

/* Visits every position with no shortcut at all; unknown if there are too many. */
static cr_verdict plain_search(const cr_position *root, cr_color winner)
{
    static cr_position queue[SMALL_GAME + CR_MAX_MOVES];
    const cr_position *seen[SLOTS] = { NULL };
    int count = 1;

    queue[0] = *root;
    for (int next = 0; next < count; next++) {
        cr_move moves[CR_MAX_MOVES];
        size_t move_count = 0;

        if (cr_position_is_checkmate(&queue[next]) && cr_position_turn(&queue[next]) != winner)
            return CR_VERDICT_YES;
        if (count > SMALL_GAME)
            return CR_VERDICT_UNKNOWN;
        cr_position_legal_moves(&queue[next], moves, CR_MAX_MOVES, &move_count, NULL);
        while (move_count-- > 0) {
            queue[count] = queue[next];
            cr_position_play(&queue[count], moves[move_count], NULL);

            size_t slot = cr_position_key(&queue[count]) % SLOTS;

            while (seen[slot] && !cr_position_equal(seen[slot], &queue[count]))
                slot = (slot + 1) % SLOTS;
            if (!seen[slot])
                seen[slot] = &queue[count++];
        }
    }
    return CR_VERDICT_NO;
}

START_TEST(agrees_with_a_plain_search)
{
    cr_position *position = position_or_fail(START_FEN, 0);
    cr_solver *solver = new_solver();
    uint64_t seed = 300 + _i;
    int verdicts[3] = { 0 };

    for (int i = 0; i < positions_per_batch(); i++) {
        set_either_position(position, &seed);

        const cr_verdict want = plain_search(position, i % 2);

        if (want != CR_VERDICT_UNKNOWN && ask_within(solver, position, i % 2, 0, 0).verdict != want)
            ck_abort_msg("%s, side %d: not %s", fen_of(position), i % 2, cr_verdict_name(want));
        verdicts[want]++;
    }
    ck_assert(verdicts[CR_VERDICT_YES] > 0 && verdicts[CR_VERDICT_NO] > 0);
    cr_solver_free(solver);
    cr_position_free(position);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("mating soundness", &suite);

    tcase_add_loop_test(tests, men_stay_in_their_ranges, 0, BATCHES);
    tcase_add_loop_test(tests, no_prover_denies_a_known_mate, 0, BATCHES);
    tcase_add_loop_test(tests, no_prover_denies_a_labelled_mate, 0, 2);
    tcase_add_loop_test(tests, agrees_with_a_plain_search, 0, BATCHES);
    return suite;
}
