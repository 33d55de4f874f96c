/* Published positions: all of them with CHESSRULES_EXHAUSTIVE, otherwise a sample. */
#include <stdlib.h>

#include "asking.h"

static const struct {
    const char *name;
    int stride;
} sets[] = {
    { "can-mate/hard.tsv", 5 },
    { "can-mate/lichess.tsv", 2 },
    { "can-mate/wrongly-scored.tsv", 1 },
};

START_TEST(every_query_gets_its_label)
{
    table cases = read_table(corpus_path(sets[_i].name));
    cr_solver *solver = new_solver();
    const int stride = getenv("CHESSRULES_EXHAUSTIVE") ? 1 : sets[_i].stride;

    ck_assert_int_gt(cases.rows, 2000);
    for (int row = 0; row < cases.rows; row += stride) {
        cr_position *position = position_or_fail(cell(&cases, row, "fen"), 0);

        expect_row(solver, position, &cases, row, false);
        cr_position_free(position);
    }
    cr_solver_free(solver);
    free_table(&cases);
}
END_TEST

START_TEST(the_quick_proof_is_never_wrong)
{
    table cases = read_table(corpus_path(sets[_i].name));

    for (int row = 0; row < cases.rows; row++) {
        cr_position *position = position_or_fail(cell(&cases, row, "fen"), 0);

        for (cr_color side = CR_WHITE; side <= CR_BLACK; side++)
            if (cr_position_quick_proof(position, side) &&
                strcmp(cell(&cases, row, side == CR_WHITE ? "white" : "black"), "no") != 0)
                ck_abort_msg("%s: side %d can mate", fen_of(position), side);
        cr_position_free(position);
    }
    free_table(&cases);
}
END_TEST

/* In these games the side to move lost on time. */
START_TEST(the_quick_proof_finds_wrongly_scored_games)
{
    table cases = read_table(corpus_path("can-mate/wrongly-scored.tsv"));
    int proven = 0;

    for (int row = 0; row < cases.rows; row++) {
        cr_position *position = position_or_fail(cell(&cases, row, "fen"), 0);

        proven += cr_position_quick_proof(position, !cr_position_turn(position)) != CR_NO_PROOF;
        cr_position_free(position);
    }
    ck_assert_int_ge(1000 * proven, 998 * cases.rows);
    free_table(&cases);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;

    corpus_path("");

    TCase *tests = new_case("mating corpus", &suite);

    tcase_add_loop_test(tests, every_query_gets_its_label, 0, COUNT(sets));
    tcase_add_loop_test(tests, the_quick_proof_is_never_wrong, 0, COUNT(sets));
    tcase_add_test(tests, the_quick_proof_finds_wrongly_scored_games);
    return suite;
}
