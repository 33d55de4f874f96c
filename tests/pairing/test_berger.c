/* Round robins, against FIDE's printed tables (C.05, Annex 1). */
#include "events.h"

static const struct {
    cr_system system;
    int players;
    int32_t first_round;
    const char *boards;
} tables[] = {
    { CR_SYSTEM_ROUND_ROBIN, 2, 1, "1-2" },
    { CR_SYSTEM_ROUND_ROBIN, 3, 1, "2-3 1-2 3-1" },
    { CR_SYSTEM_ROUND_ROBIN, 4, 1, "1-4 2-3 4-3 1-2 2-4 3-1" },
    { CR_SYSTEM_ROUND_ROBIN, 5, 1, "2-5 3-4 5-3 1-2 3-1 4-5 1-4 2-3 4-2 5-1" },
    { CR_SYSTEM_ROUND_ROBIN, 6, 1, "1-6 2-5 3-4 6-4 5-3 1-2 2-6 3-1 4-5 6-5 1-4 2-3 3-6 4-2 5-1" },
    { CR_SYSTEM_ROUND_ROBIN, 8, 1,
      "1-8 2-7 3-6 4-5 8-5 6-4 7-3 1-2 2-8 3-1 4-7 5-6 8-6 7-5 1-4 2-3 "
      "3-8 4-2 5-1 6-7 8-7 1-6 2-5 3-4 4-8 5-3 6-2 7-1" },
    { CR_SYSTEM_ROUND_ROBIN, 10, 8, "10-9 1-8 2-7 3-6 4-5 5-10 6-4 7-3 8-2 9-1" },
    { CR_SYSTEM_ROUND_ROBIN, 12, 11, "6-12 7-5 8-4 9-3 10-2 11-1" },
    { CR_SYSTEM_DOUBLE_ROUND_ROBIN, 2, 1, "1-2 2-1" },
    { CR_SYSTEM_DOUBLE_ROUND_ROBIN, 4, 1, "1-4 2-3 2-4 3-1 4-3 1-2 4-1 3-2 3-4 2-1 4-2 1-3" },
    { CR_SYSTEM_DOUBLE_BERGER, 4, 1, "1-4 2-3 4-3 1-2 2-4 3-1 4-1 3-2 3-4 2-1 4-2 1-3" },
};

/* Pairs every round, and lists the boards from one of them on. */
static board_list pair_to_the_end(cr_competition *event, int32_t first_round)
{
    board_list boards = { .count = 0 };

    for (int32_t round = 1; round <= cr_competition_get(event, CR_SETTING_ROUNDS); round++) {
        ASSERT_OK(cr_competition_pair(event, NULL, 0, NULL));
        for (int32_t number = 1;
             round >= first_round && number <= cr_competition_board_count(event, round); number++) {
            cr_encounter board = { .size = sizeof board };

            ASSERT_OK(cr_competition_board(event, round, number, &board, NULL));
            boards.ids[boards.count++] = board.white_number;
            boards.ids[boards.count++] = board.black_number;
        }
    }
    ASSERT_STATUS(cr_competition_pair(event, NULL, 0, NULL), CR_ERR_COMPETITION_OVER);
    return boards;
}

START_TEST(the_boards_are_those_of_the_table)
{
    cr_competition *event = new_event(tables[_i].system, tables[_i].players, 0);
    const board_list boards = pair_to_the_end(event, tables[_i].first_round);
    const board_text got = text_of_boards(&boards);

    ck_assert_str_eq(got.text, tables[_i].boards);
    cr_competition_free(event);
}
END_TEST

enum { MOST_PLAYERS = 16 };

/* Checks that everybody has White once against everybody. Returns the longest run of one colour. */
static int longest_run_in_double(cr_system system, int players)
{
    cr_competition *event = new_event(system, players, 0);
    const board_list boards = pair_to_the_end(event, 1);
    bool has_met[MOST_PLAYERS + 1][MOST_PLAYERS + 1] = { { false } };
    int runs[MOST_PLAYERS + 1][2] = { { 0 } };
    int longest = 0;

    ck_assert_int_eq((int)boards.count, 2 * players * (players - 1));
    for (size_t seat = 0; seat < boards.count; seat++) {
        int *run = runs[boards.ids[seat]];

        run[!(seat % 2)] = 0;
        run[seat % 2]++;
        longest = run[seat % 2] > longest ? run[seat % 2] : longest;
        if (seat % 2 == 0) {
            ck_assert(!has_met[boards.ids[seat]][boards.ids[seat + 1]]);
            has_met[boards.ids[seat]][boards.ids[seat + 1]] = true;
        }
    }
    cr_competition_free(event);
    return longest;
}

START_TEST(only_the_order_of_the_table_gives_a_colour_thrice_running)
{
    ck_assert_int_le(longest_run_in_double(CR_SYSTEM_DOUBLE_ROUND_ROBIN, _i), 2);
    ck_assert_int_eq(longest_run_in_double(CR_SYSTEM_DOUBLE_BERGER, _i) > 2, _i % 2 == 0);
}
END_TEST

START_TEST(the_table_goes_by_the_numbers_that_were_set)
{
    cr_competition *event = new_event(CR_SYSTEM_ROUND_ROBIN, 4, 0);
    cr_proposal *proposal = NULL;
    cr_proposed_board board = { .size = sizeof board };
    cr_pairing_state state = { .size = sizeof state };

    ASSERT_OK(cr_competition_set_number(event, 4, 1, NULL));
    ASSERT_OK(cr_competition_propose(event, 0, NULL, 0, &proposal, NULL));
    ASSERT_OK(cr_proposal_board(proposal, 1, &board, NULL));
    ck_assert(board.white == 4 && board.white_number == 1);
    ck_assert(board.black == 3 && board.black_number == 4);
    ck_assert(board.color_rule == CR_COLOR_RULE_TABLE && board.bracket == 0);
    ASSERT_OK(cr_proposal_state(proposal, 1, CR_WHITE, &state, NULL));
    ck_assert(state.preferred_color == CR_NO_COLOR && !state.may_get_bye);
    cr_proposal_free(proposal);
    cr_competition_free(event);
}
END_TEST

static const struct {
    const char *boards;
    cr_criterion criterion;
    int32_t board;
} judged[] = {
    { "3-4 2-5", 0, 0 },
    { "2-5 4-3", CR_CRITERION_COLORS, 2 },
    { "5-2 3-1", CR_CRITERION_TABLE, 2 },
    { "2-5 3-4 1-0", CR_CRITERION_TABLE, 3 },
};

START_TEST(a_round_is_judged_by_the_table)
{
    cr_competition *event = new_event(CR_SYSTEM_ROUND_ROBIN, 5, 0);
    const board_list boards = boards_of(judged[_i].boards);
    const cr_pairing_fault fault = first_fault(event, &boards);

    ck_assert_int_eq(fault.criterion, judged[_i].criterion);
    ck_assert_int_eq(fault.board, judged[_i].board);
    cr_competition_free(event);
}
END_TEST

START_TEST(nobody_is_fixed_left_out_or_unplaced)
{
    cr_competition *event = new_event(CR_SYSTEM_ROUND_ROBIN, 4, 0);
    const board_list boards = boards_of("1-4");
    cr_judgement *judgement = NULL;
    size_t count = 1;

    ASSERT_STATUS(cr_competition_pair(event, boards.ids, 2, NULL), CR_ERR_BAD_BOARDS);
    ASSERT_STATUS(cr_competition_judge(event, 0, boards.ids, 2, &judgement, NULL),
                  CR_ERR_BAD_BOARDS);
    ASSERT_OK(cr_competition_unplaced(event, 0, NULL, 0, NULL, 0, &count, NULL));
    ck_assert_uint_eq(count, 0);
    cr_competition_free(event);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tc = new_case("berger", &suite);

    tcase_add_loop_test(tc, the_boards_are_those_of_the_table, 0, COUNT(tables));
    tcase_add_loop_test(tc, only_the_order_of_the_table_gives_a_colour_thrice_running, 3,
                        MOST_PLAYERS + 1);
    tcase_add_test(tc, the_table_goes_by_the_numbers_that_were_set);
    tcase_add_loop_test(tc, a_round_is_judged_by_the_table, 0, COUNT(judged));
    tcase_add_test(tc, nobody_is_fixed_left_out_or_unplaced);
    return suite;
}
