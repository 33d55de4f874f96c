/* The handle, the budget, and the words. */
#include "asking.h"

#define MATE_IN_ONE "6k1/8/6K1/8/8/8/8/R7 w"
#define UNDERPROMOTION "4k3/4p3/8/8/8/8/8/2B1K3 w"
/* Only a capture that stalemates can open the wall, which takes a search to see. */
#define LONG_PROOF "8/3p1k2/8/1p1p4/1P1P4/1p1p4/1P1P4/1KB5 b"

static size_t line_of(const cr_solver *solver, cr_move line[MAX_LINE])
{
    size_t plies = 0;

    ASSERT_OK(cr_solver_line(solver, line, MAX_LINE, &plies, NULL));
    return plies;
}

static cr_answer ask_fen(cr_solver *solver, const char *fen, int64_t nodes, int64_t bytes)
{
    cr_position *position = position_or_fail(fen, CR_POSITION_IRREGULAR);
    const cr_answer answer = ask_within(solver, position, CR_WHITE, nodes, bytes);

    cr_position_free(position);
    return answer;
}

static const char *const searched[] = { START_FEN, UNDERPROMOTION, LONG_PROOF };

START_TEST(earlier_queries_change_nothing)
{
    static const int64_t budgets[] = { 0, 30000, 200000 };
    cr_solver *used = new_solver();

    for (int i = 0; i < COUNT(budgets); i++) {
        cr_solver *fresh = new_solver();
        cr_move want[MAX_LINE];
        cr_move got[MAX_LINE];

        for (int other = 0; other < COUNT(searched); other++)
            ask_fen(used, searched[other], 0, 0);

        const cr_answer first = ask_fen(fresh, searched[_i], 0, budgets[i]);
        const cr_answer again = ask_fen(used, searched[_i], 0, budgets[i]);

        ck_assert_mem_eq(&first, &again, sizeof first);
        ck_assert_uint_eq(line_of(fresh, want), line_of(used, got));
        ck_assert_mem_eq(want, got, first.plies * sizeof *want);
        cr_solver_free(fresh);
    }
    cr_solver_free(used);
}
END_TEST

START_TEST(a_short_budget_gives_unknown_or_the_truth)
{
    cr_solver *solver = new_solver();
    const cr_answer full = ask_fen(solver, searched[_i], 0, 0);

    ck_assert_int_ne(full.verdict, CR_VERDICT_UNKNOWN);
    ck_assert_int_eq(ask_fen(solver, searched[_i], 1, 0).verdict, CR_VERDICT_UNKNOWN);
    ck_assert_int_eq(ask_fen(solver, searched[_i], full.nodes, 0).verdict, full.verdict);
    ck_assert_int_eq(ask_fen(solver, searched[_i], INT64_MAX, INT64_MAX).verdict, full.verdict);
    for (int64_t budget = 1; budget < 1000000; budget += budget / 2 + 1) {
        const cr_verdict by_nodes = ask_fen(solver, searched[_i], budget, 0).verdict;
        const cr_verdict by_bytes = ask_fen(solver, searched[_i], 0, budget).verdict;

        ck_assert(by_nodes == full.verdict || by_nodes == CR_VERDICT_UNKNOWN);
        ck_assert(by_bytes == full.verdict || by_bytes == CR_VERDICT_UNKNOWN);
    }
    cr_solver_free(solver);
}
END_TEST

START_TEST(a_full_table_proves_nothing)
{
    cr_solver *solver = new_solver();

    ck_assert_int_eq(ask_fen(solver, LONG_PROOF, 0, 30000).verdict, CR_VERDICT_UNKNOWN);
    ck_assert_int_eq(ask_fen(solver, LONG_PROOF, 0, 0).proof, CR_PROOF_EXHAUSTED_SEARCH);
    ck_assert_int_eq(ask_fen(solver, "k7/1Q6/8/8/8/8/8/K7 b", 1, 1).verdict, CR_VERDICT_NO);
    cr_solver_free(solver);
}
END_TEST

START_TEST(an_irregular_position_is_unknown)
{
    static const char *const fens[] = { "k7/8/8/8/8/8/8/R3K3 w", "k7/8/8/8/8/8/8/p3K3 w" };
    cr_solver *solver = new_solver();

    for (int i = 0; i < COUNT(fens); i++)
        ck_assert_int_eq(ask_fen(solver, fens[i], 0, 0).verdict, CR_VERDICT_UNKNOWN);
    cr_solver_free(solver);
}
END_TEST

START_TEST(the_move_counters_play_no_part)
{
    cr_solver *solver = new_solver();

    ck_assert_int_eq(ask_fen(solver, "4k3/8/8/8/8/8/8/R3K3 w - - 149 200", 0, 0).verdict,
                     CR_VERDICT_YES);
    cr_solver_free(solver);
}
END_TEST

START_TEST(the_line_lasts_until_the_next_answer)
{
    cr_solver *solver = new_solver();
    cr_solver *clone = NULL;
    cr_move line[MAX_LINE];
    size_t plies = 9;

    ASSERT_OK(cr_solver_clone(solver, &clone, NULL));
    ck_assert_uint_eq(line_of(clone, line), 0);
    cr_solver_free(clone);

    ask_fen(solver, MATE_IN_ONE, 0, 0);
    ASSERT_STATUS(cr_solver_can_mate(solver, NULL, CR_WHITE, 0, 0, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_OK(cr_solver_line(solver, NULL, 0, &plies, NULL));
    ck_assert_uint_eq(plies, 1);
    ASSERT_OK(cr_solver_clone(solver, &clone, NULL));

    ask_fen(solver, START_FEN, 0, 0);
    ASSERT_STATUS(cr_solver_line(solver, line, 1, &plies, NULL), CR_ERR_BUFFER_TOO_SMALL);
    ck_assert_uint_gt(plies, 1);
    ck_assert_uint_eq(line_of(clone, line), 1);
    ck_assert_uint_eq(line[0], move_named("a1a8"));
    cr_solver_free(solver);
    cr_solver_free(clone);
}
END_TEST

START_TEST(arguments_are_checked)
{
    cr_position *position = position_or_fail("k7/8/8/8/8/8/8/K7 w", 0);
    cr_solver *solver = new_solver();
    cr_solver *clone = NULL;
    cr_answer answer = { .size = sizeof answer };
    cr_answer unsized = { 0 };
    const cr_status refused[] = {
        cr_solver_new(NULL, NULL),
        cr_solver_clone(NULL, &clone, NULL),
        cr_solver_clone(solver, NULL, NULL),
        cr_solver_line(NULL, NULL, 0, NULL, NULL),
        cr_solver_can_mate(NULL, position, CR_WHITE, 0, 0, &answer, NULL),
        cr_solver_can_mate(solver, NULL, CR_WHITE, 0, 0, &answer, NULL),
        cr_solver_can_mate(solver, position, CR_NO_COLOR, 0, 0, &answer, NULL),
        cr_solver_can_mate(solver, position, 2, 0, 0, &answer, NULL),
        cr_solver_can_mate(solver, position, CR_WHITE, -1, 0, &answer, NULL),
        cr_solver_can_mate(solver, position, CR_WHITE, 0, -1, &answer, NULL),
        cr_solver_can_mate(solver, position, CR_WHITE, 0, 0, NULL, NULL),
        cr_solver_can_mate(solver, position, CR_WHITE, 0, 0, &unsized, NULL),
        cr_proof_message(CR_NO_PROOF, CR_WHITE, CR_LANGUAGE_ENGLISH, NULL, 0, NULL, NULL),
        cr_proof_message(5, CR_WHITE, CR_LANGUAGE_ENGLISH, NULL, 0, NULL, NULL),
        cr_proof_message(CR_PROOF_MATERIAL, 2, CR_LANGUAGE_ENGLISH, NULL, 0, NULL, NULL),
        cr_proof_message(CR_PROOF_MATERIAL, CR_WHITE, 2, NULL, 0, NULL, NULL),
    };

    for (int i = 0; i < COUNT(refused); i++)
        ck_assert_msg(refused[i] == CR_ERR_ARGUMENT, "call %d gave %d", i, refused[i]);
    ck_assert_int_eq(cr_position_quick_proof(NULL, CR_WHITE), CR_NO_PROOF);
    ck_assert_int_eq(cr_position_quick_proof(position, 2), CR_NO_PROOF);
    cr_solver_free(NULL);
    cr_solver_free(solver);
    cr_position_free(position);
}
END_TEST

START_TEST(verdicts_and_proofs_have_words)
{
    static const char *const proofs[] = { NULL,       "material",         "forced_line",
                                          "blockade", "exhausted_search", NULL };
    static const char *const verdicts[] = { NULL, "unknown", "yes", "no", NULL };
    char text[CR_MAX_MESSAGE_SIZE];

    for (int i = 0; i < COUNT(proofs); i++)
        ck_assert_pstr_eq(cr_proof_name(i), proofs[i]);
    for (int i = 0; i < COUNT(verdicts); i++)
        ck_assert_pstr_eq(cr_verdict_name(i - 1), verdicts[i]);
    ASSERT_OK(cr_proof_message(CR_PROOF_MATERIAL, CR_BLACK, CR_LANGUAGE_RUSSIAN, text, sizeof text,
                               NULL, NULL));
    ck_assert_str_eq(text, "чёрные не могут поставить мат: недостаточно материала");
    ASSERT_OK(cr_proof_message(CR_PROOF_BLOCKADE, CR_WHITE, CR_LANGUAGE_ENGLISH, text, sizeof text,
                               NULL, NULL));
    ck_assert_ptr_eq(strstr(text, "White cannot checkmate: the position is blocked"), text);
    ASSERT_STATUS(
        cr_proof_message(CR_PROOF_BLOCKADE, CR_WHITE, CR_LANGUAGE_ENGLISH, text, 9, NULL, NULL),
        CR_ERR_BUFFER_TOO_SMALL);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("mating solver", &suite);

    tcase_add_loop_test(tests, earlier_queries_change_nothing, 0, COUNT(searched));
    tcase_add_loop_test(tests, a_short_budget_gives_unknown_or_the_truth, 0, COUNT(searched));
    tcase_add_test(tests, a_full_table_proves_nothing);
    tcase_add_test(tests, an_irregular_position_is_unknown);
    tcase_add_test(tests, the_move_counters_play_no_part);
    tcase_add_test(tests, the_line_lasts_until_the_next_answer);
    tcase_add_test(tests, arguments_are_checked);
    tcase_add_test(tests, verdicts_and_proofs_have_words);
    return suite;
}
