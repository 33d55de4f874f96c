/* What is said of a board and of a fault, in both languages. */
#include <string.h>

#include "events.h"

static const struct {
    int players;
    const char *history;
    const char *forbidden;
    const char *fixed;
    int32_t board;
    const char *english;
    const char *russian;
} reasons[] = {
    { 4, "", "", "", 1,
      "(score 0): nobody floats. Neither has played. Player 1 is the higher ranked and has an odd",
      "нечётный" },
    { 4, "", "", "", 2, "Player 2 is the higher ranked and has an even", "обратный начальному" },
    { 4, "1>3 4<2", "", "", 1,
      "Player 2 has a strong preference for White, and player 1 has a strong preference for Black: "
      "neither is denied (C.04.3 5.2.1)",
      "У № 2 сильное предпочтение белых, у № 1 сильное предпочтение чёрных" },
    { 4, "1=3 2>4", "2-3", "", 1,
      "Bracket 2 (score 0.5): player 2 floats down from 1, and player 1 floats up.",
      "группа 2 (очки: 0,5): у № 2 спуск (очки: 1), у № 1 подъём" },
    { 4, "1=3 2>4", "2-3", "", 2, "5.2.4", "стоит выше (C.04.3 5.2.4)" },
    { 4, "1>3 2>4/1>4 2F", "", "", 1, "an absolute preference for Black: the stronger is granted",
      "более сильное" },
    { 4, "1>2 3F", "", "", 1, "Player 3 has no colour preference", "У № 3 нет предпочтения" },
    { 8, "3<1 2>4/1>5 6<2/7<1 8<2/1>6 2>5", "", "", 1,
      "when their colours last differed (C.04.3 5.2.3)", "5.2.3" },
    { 3, "", "", "", 2,
      "Player 3 gets the bye, on the lowest score that it can go to: 0 (C5). Nobody ranked lower "
      "may have it.",
      "Ниже нет никого" },
    { 5, "1>3 4<2", "", "", 3,
      "(C5). Ranked lower on this score, but with more unplayed rounds (C9): 1.", "(C9): 1" },
    { 5, "1=3 4=2 5U/1=4 2=3", "", "", 3,
      "may have it. Ranked lower, but has had the bye or a win without playing (C2): 1.",
      "(C2): 1" },
    { 3, "1=2", "", "", 2, "0.5 (C5). On a lower score, but needed to pair the others (C4): 1.",
      "(C4): 1" },
    { 3, "", "1-2", "", 2,
      "(C5). Ranked lower on this score, but paired in the first of the best candidates (C4 to "
      "C21, 3.8.1): 1.",
      "3.8.1): 1" },
    { 5, "", "", "2-1 3-0", 1, "The arbiter fixed this board.", "назначил судья" },
    { 5, "", "", "2-1 3-0", 3, "The arbiter gave this player the bye.", "оставил без пары судья" },
};

static void assert_reason_has(const cr_proposal *proposal, int32_t board, cr_language language,
                              const char *words)
{
    char text[CR_MAX_MESSAGE_SIZE];

    ASSERT_OK(cr_proposal_explain(proposal, board, language, text, sizeof text, NULL, NULL));
    ck_assert_msg(strstr(text, words), "\"%s\" lacks \"%s\"", text, words);
}

START_TEST(a_board_has_its_reasons)
{
    cr_competition *event = swiss_after(reasons[_i].players, 9, reasons[_i].history);
    const board_list fixed = boards_of(reasons[_i].fixed);
    cr_proposal *proposal = NULL;

    forbid_pairs(event, reasons[_i].forbidden);
    ASSERT_OK(cr_competition_propose(event, 0, fixed.ids, fixed.count, &proposal, NULL));
    cr_competition_free(event);
    assert_reason_has(proposal, reasons[_i].board, CR_LANGUAGE_ENGLISH, reasons[_i].english);
    assert_reason_has(proposal, reasons[_i].board, CR_LANGUAGE_RUSSIAN, reasons[_i].russian);
    cr_proposal_free(proposal);
}
END_TEST

START_TEST(topscorers_go_by_the_wider_difference)
{
    cr_competition *event = swiss_after(6, 4, "1>3 4<2/1>4 2>5/1>5 2>6");
    cr_proposal *proposal = NULL;

    ASSERT_OK(cr_competition_propose(event, 0, NULL, 0, &proposal, NULL));
    ck_assert_int_eq(boards_of_proposal(proposal).ids[CR_BLACK], 1);
    assert_reason_has(proposal, 1, CR_LANGUAGE_ENGLISH, "the wider colour difference");
    assert_reason_has(proposal, 1, CR_LANGUAGE_RUSSIAN, "большая разность цветов");
    cr_proposal_free(proposal);
    cr_competition_free(event);
}
END_TEST

START_TEST(a_score_keeps_its_hundredths)
{
    cr_competition *event = new_event(CR_SYSTEM_SWISS, 2, 1);
    cr_proposal *proposal = NULL;

    lift_scores(event, "1225 5");
    ASSERT_OK(cr_competition_propose(event, 0, NULL, 0, &proposal, NULL));
    assert_reason_has(proposal, 1, CR_LANGUAGE_ENGLISH,
                      "(score 0.05): player 1 floats down from 12.25,");
    cr_proposal_free(proposal);
    cr_competition_free(event);
}
END_TEST

START_TEST(a_round_robin_cites_its_table)
{
    cr_competition *event = new_event(CR_SYSTEM_ROUND_ROBIN, 4, 0);
    cr_proposal *proposal = NULL;

    ASSERT_OK(cr_competition_propose(event, 0, NULL, 0, &proposal, NULL));
    assert_reason_has(proposal, 2, CR_LANGUAGE_ENGLISH, "colours in round 1.");
    assert_reason_has(proposal, 2, CR_LANGUAGE_RUSSIAN, "в туре 1 задаёт таблица Бергера");
    cr_proposal_free(proposal);
    cr_competition_free(event);
}
END_TEST

/* Of seven players; 5 and 6 are forbidden to meet. */
static const struct {
    const char *history;
    const char *boards;
    size_t faults; /* the last is looked at */
    cr_criterion criterion;
    bool is_absolute;
    int32_t board;
    const char *english;
    const char *russian;
} faults[] = {
    { "1>4 5<2 3>6 7U", "4-1 2-5 6-3 7-0", 4, CR_CRITERION_BARRED_BYE, true, 4,
      "Player 7 has had the bye", "№ 7 уже был без пары" },
    { "1>4 5<2 3>6 7U", "2-1 6-3 5-7 4-0", 1, CR_CRITERION_REMATCH, true, 2,
      "Players 6 and 3 have already played", "№ 6 и № 3 уже играли" },
    { "1>3 2>4/1>4 2>3", "1-2 3-5 4-6 7-0", 1, CR_CRITERION_ABSOLUTE_COLORS, true, 1,
      "Players 1 and 2 have the same absolute", "(C3)" },
    { "", "1-4 2-5 3-0 6-0 7-0", 2, CR_CRITERION_COMPLETION, true, 5, "Player 7 gets a second",
      "(C4)" },
    { "", "1-2 3-4 5-6 7-0", 1, CR_CRITERION_FORBIDDEN_PAIR, true, 3,
      "Players 5 and 6 are forbidden", "запрещена" },
    { "1>4 5<2 3>6 7U", "3-1 2-7 4-6 5-0", 1, CR_CRITERION_PREFERENCES, false, 0,
      "colour preference number 1, and could be 0 (C12)", "(C12)" },
    { "1=4 5<2 3>6 7U", "2-3 7-6 4-5 1-0", 1, CR_CRITERION_BYE_SCORE, false, 4,
      "Player 1 gets the bye on a score of 0.5, but it can go to a score of 0 (C5).",
      "№ 1 (очки: 0,5)" },
    { "1>4 5<2 3>6 7U", "1-5 2-6 3-7 4-0", 1, CR_CRITERION_DOWNFLOATERS, false, 0,
      "Bracket 1 (score 1): the downfloaters number 2, and could be 0 (C6).",
      "спусков — 2, а может быть 0" },
    { "", "1-5 4-2 3-6 7-0", 1, CR_CRITERION_ORDER, false, 0, "another candidate comes first",
      "3.8.1" },
    { "", "4-1 5-2 6-3 7-0", 2, CR_CRITERION_COLORS, false, 3, "player 3 is due White",
      "белыми должен играть № 3" },
};

static void assert_fault_has(const cr_judgement *judgement, size_t index, cr_language language,
                             const char *words)
{
    char text[CR_MAX_MESSAGE_SIZE];

    ASSERT_OK(cr_judgement_explain(judgement, index, language, text, sizeof text, NULL, NULL));
    ck_assert_msg(strstr(text, words), "\"%s\" lacks \"%s\"", text, words);
}

START_TEST(a_fault_names_its_rule_and_players)
{
    cr_competition *event = swiss_after(7, 9, faults[_i].history);
    const board_list boards = boards_of(faults[_i].boards);
    const size_t last = faults[_i].faults - 1;
    cr_judgement *judgement = NULL;
    cr_pairing_fault fault = { .size = sizeof fault };

    forbid_pairs(event, "5-6");
    ASSERT_OK(cr_competition_judge(event, 0, boards.ids, boards.count, &judgement, NULL));
    cr_competition_free(event);
    ck_assert_uint_eq(cr_judgement_fault_count(judgement), faults[_i].faults);
    ASSERT_OK(cr_judgement_fault(judgement, last, &fault, NULL));
    ck_assert_int_eq(fault.criterion, faults[_i].criterion);
    ck_assert_int_eq(fault.is_absolute, faults[_i].is_absolute);
    ck_assert_int_eq(fault.board, faults[_i].board);
    assert_fault_has(judgement, last, CR_LANGUAGE_ENGLISH, faults[_i].english);
    assert_fault_has(judgement, last, CR_LANGUAGE_RUSSIAN, faults[_i].russian);
    ASSERT_STATUS(cr_judgement_fault(judgement, last + 1, &fault, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_judgement_fault(judgement, 0, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_judgement_explain(judgement, 0, 9, NULL, 0, NULL, NULL), CR_ERR_ARGUMENT);
    cr_judgement_free(judgement);
}
END_TEST

START_TEST(constants_have_names)
{
    ck_assert_str_eq(cr_color_rule_name(CR_COLOR_RULE_NONE), "none");
    ck_assert_str_eq(cr_color_rule_name(CR_COLOR_RULE_FIXED), "fixed");
    ck_assert_str_eq(cr_preference_name(CR_PREFERENCE_NONE), "none");
    ck_assert_str_eq(cr_preference_name(CR_PREFERENCE_ABSOLUTE), "absolute");
    ck_assert_str_eq(cr_criterion_name(CR_CRITERION_TABLE), "table");
    ck_assert(!cr_color_rule_name(-1) && !cr_color_rule_name(CR_COLOR_RULE_FIXED + 1));
    ck_assert(!cr_preference_name(-1) && !cr_preference_name(CR_PREFERENCE_ABSOLUTE + 1));
    ck_assert(!cr_criterion_name(0) && !cr_criterion_name(22));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tc = new_case("reasons", &suite);

    tcase_add_loop_test(tc, a_board_has_its_reasons, 0, COUNT(reasons));
    tcase_add_test(tc, topscorers_go_by_the_wider_difference);
    tcase_add_test(tc, a_score_keeps_its_hundredths);
    tcase_add_test(tc, a_round_robin_cites_its_table);
    tcase_add_loop_test(tc, a_fault_names_its_rule_and_players, 0, COUNT(faults));
    tcase_add_test(tc, constants_have_names);
    return suite;
}
