/* The labelled positions, their reflections, and the games that follow a no. */
#include "asking.h"

static const char *const files[] = { "can-mate.tsv", "can-mate-composed.tsv" };

enum { MIRRORED = 1, SWAPPED = 2, SYMMETRIES = 4 };

static cr_squares reflected(cr_squares set, int flip)
{
    cr_squares result = 0;

    for (cr_square square = 0; square < 64; square++)
        result |= (set >> square & 1) << (square ^ flip);
    return result;
}

/* Mirrors the files, or swaps the ranks and the colours. Castling has no mirror image. */
static void reflect(cr_position *position, int symmetry)
{
    cr_setup setup = { .size = sizeof setup };

    ASSERT_OK(cr_position_setup(position, &setup, NULL));

    const int flip =
        (symmetry & MIRRORED && !setup.castling ? 7 : 0) | (symmetry & SWAPPED ? 56 : 0);
    cr_squares *const sets[] = { &setup.white, &setup.pawns,  &setup.knights, &setup.bishops,
                                 &setup.rooks, &setup.queens, &setup.kings,   &setup.castling };

    if (symmetry & SWAPPED) {
        setup.white ^=
            setup.pawns | setup.knights | setup.bishops | setup.rooks | setup.queens | setup.kings;
        setup.turn = !setup.turn;
    }
    for (int i = 0; i < COUNT(sets); i++)
        *sets[i] = reflected(*sets[i], flip);
    if (setup.en_passant != CR_NO_SQUARE)
        setup.en_passant ^= flip;
    ASSERT_OK(cr_position_set_setup(position, &setup, NULL));
}

START_TEST(every_reflection_gets_its_label)
{
    table cases = read_table(data_path(files[_i / SYMMETRIES]));
    cr_solver *solver = new_solver();

    ck_assert_int_gt(cases.rows, 0);
    for (int row = 0; row < cases.rows; row++) {
        cr_position *position = position_or_fail(cell(&cases, row, "fen"), 0);

        reflect(position, _i % SYMMETRIES);
        expect_row(solver, position, &cases, row, _i & SWAPPED);
        cr_position_free(position);
    }
    cr_solver_free(solver);
    free_table(&cases);
}
END_TEST

START_TEST(no_yes_follows_a_no)
{
    table cases = read_table(data_path(files[_i / 2]));
    cr_solver *solver = new_solver();
    const cr_color side = _i % 2;
    uint64_t seed = 1;
    int asked = 0;

    for (int row = 0; row < cases.rows; row++) {
        cr_position *position = position_or_fail(cell(&cases, row, "fen"), 0);
        const bool proven = ask_within(solver, position, side, 0, 0).verdict == CR_VERDICT_NO;
        cr_move move = CR_NO_MOVE;

        for (int ply = 0; proven && ply < 12 && play_random_move(position, &seed, &move); ply++) {
            if (ask_within(solver, position, side, 3000, 0).verdict == CR_VERDICT_YES)
                ck_abort_msg("%s, side %d: yes after a no", fen_of(position), side);
            asked++;
        }
        cr_position_free(position);
    }
    ck_assert_int_gt(asked, 100);
    cr_solver_free(solver);
    free_table(&cases);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("mating cases", &suite);

    tcase_add_loop_test(tests, every_reflection_gets_its_label, 0, COUNT(files) * SYMMETRIES);
    tcase_add_loop_test(tests, no_yes_follows_a_no, 0, COUNT(files) * 2);
    return suite;
}
