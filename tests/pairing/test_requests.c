/* Fixed boards, earlier rounds, and what cannot be paired. */
#include <stdio.h>
#include <string.h>

#include "events.h"

static void assert_message_has(const cr_error *error, cr_language language, const char *words)
{
    char text[CR_MAX_MESSAGE_SIZE];

    ASSERT_OK(cr_error_message(error, language, text, sizeof text, NULL, NULL));
    ck_assert_msg(strstr(text, words), "\"%s\" lacks \"%s\"", text, words);
}

static void assert_proposal(const cr_competition *event, int32_t round, const char *fixed_boards,
                            const char *want)
{
    const board_list fixed = boards_of(fixed_boards);
    cr_proposal *proposal = NULL;

    ASSERT_OK(cr_competition_propose(event, round, fixed.ids, fixed.count, &proposal, NULL));

    const board_list boards = boards_of_proposal(proposal);
    const board_text got = text_of_boards(&boards);

    ck_assert_str_eq(got.text, want);
    cr_proposal_free(proposal);
}

static const struct {
    int players;
    const char *history;
    const char *fixed;
    const char *boards;
} fixings[] = {
    { 6, "", "4-3", "1-5 6-2 4-3" }, { 5, "", "1-0", "4-2 3-5 1-0" },
    { 5, "", "5-4", "1-2 5-4 3-0" }, { 3, "", "3-1", "3-1 2-0" },
    { 4, "", "4-3 2-1", "2-1 4-3" }, { 6, "1>4 5<2 3>6", "1-4", "2-3 1-4 6-5" },
};

START_TEST(the_rest_are_paired_around_fixed_boards)
{
    cr_competition *event = swiss_after(fixings[_i].players, 5, fixings[_i].history);

    assert_proposal(event, 0, fixings[_i].fixed, fixings[_i].boards);
    cr_competition_free(event);
}
END_TEST

/* Of five players, of whom the last is absent. */
static const struct {
    const char *boards;
    cr_status status;
    const char *words;
} bad_boards[] = {
    { "1-2 3-1", CR_ERR_BAD_BOARDS, "Player 0001" }, { "2-2", CR_ERR_BAD_BOARDS, "Player 0002" },
    { "1-5", CR_ERR_BAD_BOARDS, "Player 0005" },     { "1-0", CR_ERR_BAD_BOARDS, "only one" },
    { "1-0 2-0", CR_ERR_BAD_BOARDS, "only one" },    { "1-6", CR_ERR_NO_PARTICIPANT, "6" },
    { "0-1", CR_ERR_NO_PARTICIPANT, "0" },           { "1-2 3", CR_ERR_ARGUMENT, "count" },
};

START_TEST(bad_fixed_boards_change_nothing)
{
    cr_competition *event = new_event(CR_SYSTEM_SWISS, 5, 3);
    const board_list fixed = boards_of(bad_boards[_i].boards);
    cr_error error = { 0 };

    ASSERT_OK(cr_competition_set_bye(event, 5, 1, CR_OUTCOME_HALF_BYE, NULL));
    ASSERT_STATUS(cr_competition_pair(event, fixed.ids, fixed.count, &error),
                  bad_boards[_i].status);
    assert_message_has(&error, CR_LANGUAGE_ENGLISH, bad_boards[_i].words);
    ck_assert_int_eq(cr_competition_rounds_paired(event), 0);
    cr_competition_free(event);
}
END_TEST

START_TEST(an_earlier_round_is_paired_for_those_who_were_in_it)
{
    cr_competition *event = swiss_after(6, 3, "1>2 4>5 6U/1>4 3>2 5>6");
    cr_judgement *judgement = NULL;
    cr_pairing_fault fault = { .size = sizeof fault };

    assert_proposal(event, 1, "", "1-4 5-2 6-0");
    assert_proposal(event, 2, "", "6-1 2-4 5-3");
    ASSERT_OK(cr_competition_judge(event, 1, NULL, 0, &judgement, NULL));
    ASSERT_OK(cr_judgement_fault(judgement, 0, &fault, NULL));
    ck_assert_int_eq(fault.criterion, CR_CRITERION_ORDER);
    cr_judgement_free(judgement);
    cr_competition_free(event);
}
END_TEST

START_TEST(a_round_must_be_due)
{
    cr_competition *event = new_event(CR_SYSTEM_SWISS, 2, 2);
    const board_list half = boards_of("1-0");
    cr_proposal *proposal = NULL;
    cr_judgement *judgement = NULL;

    ASSERT_STATUS(cr_competition_propose(event, 2, NULL, 0, &proposal, NULL), CR_ERR_NO_ROUND);
    ASSERT_STATUS(cr_competition_propose(event, -1, NULL, 0, &proposal, NULL), CR_ERR_NO_ROUND);
    ASSERT_STATUS(cr_competition_judge(event, 1, NULL, 0, &judgement, NULL), CR_ERR_NO_ROUND);
    ASSERT_STATUS(cr_competition_judge(event, 1, half.ids, 2, &judgement, NULL), CR_ERR_BAD_BOARDS);
    ASSERT_OK(cr_competition_pair(event, NULL, 0, NULL));
    ASSERT_STATUS(cr_competition_pair(event, NULL, 0, NULL), CR_ERR_RESULTS_MISSING);
    ASSERT_OK(cr_competition_set_result(event, 1, 1, CR_OUTCOME_WIN, CR_OUTCOME_LOSS, NULL));
    ASSERT_OK(cr_competition_withdraw(event, 1, 0, NULL));
    ASSERT_OK(cr_competition_withdraw(event, 2, 0, NULL));
    ASSERT_STATUS(cr_competition_pair(event, NULL, 0, NULL), CR_ERR_BAD_BOARDS);
    ASSERT_OK(cr_competition_set(event, CR_SETTING_ROUNDS, 1, NULL));
    ASSERT_STATUS(cr_competition_pair(event, NULL, 0, NULL), CR_ERR_COMPETITION_OVER);
    ck_assert(!proposal && !judgement);
    cr_competition_free(event);
}
END_TEST

START_TEST(those_who_cannot_be_placed_are_named)
{
    cr_competition *event = swiss_after(4, 5, "1>3 4<2");
    const board_list rematch = boards_of("4-2");
    cr_error error = { 0 };
    int32_t ids[2];
    size_t count = 0;

    ASSERT_OK(cr_competition_unplaced(event, 0, NULL, 0, ids, 2, &count, NULL));
    ck_assert_uint_eq(count, 0);
    ASSERT_STATUS(cr_competition_pair(event, rematch.ids, 2, &error), CR_ERR_NO_PAIRING);
    assert_message_has(&error, CR_LANGUAGE_ENGLISH, "round 2");
    assert_message_has(&error, CR_LANGUAGE_ENGLISH, "placed: 1, 3 (2 in all)");
    assert_message_has(&error, CR_LANGUAGE_RUSSIAN, "участников: 1, 3 (всего 2)");
    ASSERT_STATUS(cr_competition_unplaced(event, 0, rematch.ids, 2, ids, 1, &count, NULL),
                  CR_ERR_BUFFER_TOO_SMALL);
    ASSERT_OK(cr_competition_unplaced(event, 0, rematch.ids, 2, ids, 2, &count, NULL));
    ck_assert(count == 2 && ids[0] == 1 && ids[1] == 3);
    ck_assert_int_eq(cr_competition_rounds_paired(event), 1);
    cr_competition_free(event);
}
END_TEST

START_TEST(a_bye_that_nobody_needs_leaves_only_the_barred_player_unplaced)
{
    cr_competition *event = swiss_after(3, 5, "1x2 3U");
    int32_t ids[3];
    size_t count = 0;

    forbid_pairs(event, "1-3 2-3");
    ASSERT_OK(cr_competition_unplaced(event, 0, NULL, 0, ids, 3, &count, NULL));
    ck_assert(count == 1 && ids[0] == 3);
    cr_competition_free(event);
}
END_TEST

START_TEST(a_long_list_of_the_unplaced_is_cut_short)
{
    cr_competition *event = new_event(CR_SYSTEM_SWISS, 200, 5);
    board_list group = { .count = 0 };
    cr_error error = { 0 };

    for (int32_t id = 1; id <= 150; id++)
        group.ids[group.count++] = id;
    ASSERT_OK(cr_competition_forbid(event, group.ids, group.count, 1, 0, NULL));
    ASSERT_STATUS(cr_competition_pair(event, NULL, 0, &error), CR_ERR_NO_PAIRING);
    assert_message_has(&error, CR_LANGUAGE_ENGLISH, "placed: 51, 52, ");
    assert_message_has(&error, CR_LANGUAGE_ENGLISH, ", ... (100 in all)");
    cr_competition_free(event);
}
END_TEST

static const char *const other_systems[] = { "FIDE_DUTCH_2017", "FIDE_DUBOV", "FIDE_BURSTEIN",
                                             "CUSTOM_SWISS", "FIDE_SCHEVENINGEN" };

START_TEST(another_system_is_refused_by_name)
{
    char text[64];
    const int length = snprintf(text, sizeof text, "012 Open\n142 5\n192 %s\n", other_systems[_i]);
    cr_competition *event = NULL;
    cr_judgement *judgement = NULL;
    cr_error error = { 0 };
    size_t count = 0;

    ASSERT_OK(cr_trf_read(text, (size_t)length, CR_ENCODING_UTF8, 0, &event, NULL));
    ASSERT_OK(cr_competition_add(event, "A", 1, NULL, NULL, NULL));
    ASSERT_OK(cr_competition_add(event, "B", 1, NULL, NULL, NULL));
    ASSERT_STATUS(cr_competition_pair(event, NULL, 0, &error), CR_ERR_UNSUPPORTED_SYSTEM);
    assert_message_has(&error, CR_LANGUAGE_ENGLISH, other_systems[_i]);
    assert_message_has(&error, CR_LANGUAGE_RUSSIAN, other_systems[_i]);
    ASSERT_STATUS(cr_competition_judge(event, 0, (int32_t[]){ 1, 2 }, 2, &judgement, NULL),
                  CR_ERR_UNSUPPORTED_SYSTEM);
    ASSERT_STATUS(cr_competition_unplaced(event, 0, NULL, 0, NULL, 0, &count, NULL),
                  CR_ERR_UNSUPPORTED_SYSTEM);
    cr_competition_free(event);
}
END_TEST

START_TEST(arguments_are_checked)
{
    cr_competition *event = new_event(CR_SYSTEM_SWISS, 2, 1);
    cr_proposal *proposal = NULL;
    cr_proposed_board board = { .size = sizeof board };
    cr_pairing_state state = { .size = sizeof state };
    char text[8];

    ASSERT_STATUS(cr_competition_pair(NULL, NULL, 0, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_competition_pair(event, NULL, 2, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_competition_propose(event, 0, NULL, 0, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_competition_judge(event, 0, NULL, 0, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_judgement_explain(NULL, 0, CR_LANGUAGE_ENGLISH, text, 8, NULL, NULL),
                  CR_ERR_ARGUMENT);
    ASSERT_OK(cr_competition_propose(event, 0, NULL, 0, &proposal, NULL));
    ASSERT_STATUS(cr_proposal_board(NULL, 1, &board, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_proposal_board(proposal, 0, &board, NULL), CR_ERR_NO_ROUND);
    ASSERT_STATUS(cr_proposal_board(proposal, 1, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_proposal_state(proposal, 2, CR_WHITE, &state, NULL), CR_ERR_NO_ROUND);
    ASSERT_STATUS(cr_proposal_state(proposal, 1, CR_NO_COLOR, &state, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_proposal_state(proposal, 1, CR_WHITE, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_proposal_explain(proposal, 2, CR_LANGUAGE_ENGLISH, text, 8, NULL, NULL),
                  CR_ERR_NO_ROUND);
    ASSERT_STATUS(cr_proposal_explain(proposal, 1, 9, text, 8, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_proposal_explain(proposal, 1, CR_LANGUAGE_ENGLISH, text, 8, NULL, NULL),
                  CR_ERR_BUFFER_TOO_SMALL);
    ck_assert(cr_proposal_board_count(NULL) == 0 && cr_judgement_fault_count(NULL) == 0);
    cr_judgement_free(NULL);
    cr_proposal_free(proposal);
    cr_competition_free(event);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tc = new_case("requests", &suite);

    tcase_add_loop_test(tc, the_rest_are_paired_around_fixed_boards, 0, COUNT(fixings));
    tcase_add_loop_test(tc, bad_fixed_boards_change_nothing, 0, COUNT(bad_boards));
    tcase_add_test(tc, an_earlier_round_is_paired_for_those_who_were_in_it);
    tcase_add_test(tc, a_round_must_be_due);
    tcase_add_test(tc, those_who_cannot_be_placed_are_named);
    tcase_add_test(tc, a_bye_that_nobody_needs_leaves_only_the_barred_player_unplaced);
    tcase_add_test(tc, a_long_list_of_the_unplaced_is_cut_short);
    tcase_add_loop_test(tc, another_system_is_refused_by_name, 0, COUNT(other_systems));
    tcase_add_test(tc, arguments_are_checked);
    return suite;
}
