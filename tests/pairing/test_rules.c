/* Named cases: what the text says, where engines have gone wrong, and how a mistake is judged. */
#include <string.h>

#include "events.h"

enum { UP = 1, DOWN = -1 };

static const struct {
    const char *name;
    const char *history; /* of 8 players; player 1 is looked at */
    cr_preference preference;
    cr_color color;
    bool may_get_bye;
    int last_float;
    int earlier_float;
} states[] = {
    { "no game", "2>3", CR_PREFERENCE_NONE, CR_NO_COLOR, true, 0, 0 },
    { "one White", "1>2", CR_PREFERENCE_STRONG, CR_BLACK, true, 0, 0 },
    { "White, Black", "1>2/3=1", CR_PREFERENCE_MILD, CR_WHITE, true, DOWN, 0 },
    { "colours close up over a bye", "1<2/1H 3=4/1=3", CR_PREFERENCE_ABSOLUTE, CR_BLACK, true, 0,
      DOWN },
    { "WWBB", "1<2/1<3/4>1/5>1", CR_PREFERENCE_ABSOLUTE, CR_WHITE, true, 0, 0 },
    { "a difference of 1 after two Blacks is absolute, not strong", "1<2/1<3/1<4/5>1/6>1",
      CR_PREFERENCE_ABSOLUTE, CR_WHITE, true, 0, 0 },
    { "a difference of 2 outweighs two Blacks", "1<2/1<3/1<4/1<5/6>1/7>1", CR_PREFERENCE_ABSOLUTE,
      CR_BLACK, true, 0, 0 },
    { "a game against a higher score", "2>3/1=2", CR_PREFERENCE_STRONG, CR_BLACK, true, UP, 0 },
    { "a forfeited game gives no upfloat", "2>3/1-2", CR_PREFERENCE_NONE, CR_NO_COLOR, true, 0, 0 },
    { "a forfeit win", "2>3/1+2", CR_PREFERENCE_NONE, CR_NO_COLOR, false, DOWN, 0 },
    { "an unrated win was played", "1W2", CR_PREFERENCE_STRONG, CR_BLACK, true, 0, 0 },
    { "an adjourned game was played", "2?1", CR_PREFERENCE_STRONG, CR_WHITE, true, 0, 0 },
    { "the allocated bye", "2>3 1U", CR_PREFERENCE_NONE, CR_NO_COLOR, false, DOWN, 0 },
    { "a full-point bye", "2>3 1F", CR_PREFERENCE_NONE, CR_NO_COLOR, false, DOWN, 0 },
    { "a half-point bye", "2>3 1H", CR_PREFERENCE_NONE, CR_NO_COLOR, true, DOWN, 0 },
    { "floats do not close up", "2>3 1H/4>5/6>7", CR_PREFERENCE_NONE, CR_NO_COLOR, true, 0, 0 },
};

static cr_pairing_state state_of_player_1(const cr_competition *event)
{
    cr_proposal *proposal = NULL;
    cr_pairing_state state = { .size = sizeof state };
    int32_t seat = 0;

    ASSERT_OK(cr_competition_propose(event, 0, NULL, 0, &proposal, NULL));

    const board_list boards = boards_of_proposal(proposal);

    while (boards.ids[seat] != 1)
        seat++;
    ASSERT_OK(cr_proposal_state(proposal, 1 + seat / 2, seat % 2, &state, NULL));
    cr_proposal_free(proposal);
    return state;
}

START_TEST(a_history_leaves_a_state)
{
    cr_competition *event = swiss_after(8, 9, states[_i].history);
    const cr_pairing_state got = state_of_player_1(event);

    ck_assert_msg(
        got.preference == states[_i].preference && got.preferred_color == states[_i].color &&
            got.may_get_bye == states[_i].may_get_bye && got.last_float == states[_i].last_float &&
            got.earlier_float == states[_i].earlier_float,
        "%s: got %d %d %d %d %d", states[_i].name, got.preference, got.preferred_color,
        got.may_get_bye, got.last_float, got.earlier_float);
    cr_competition_free(event);
}
END_TEST

START_TEST(a_bye_worth_nothing_is_still_a_downfloat)
{
    cr_competition *event = swiss_after(4, 5, "2>3 1U");

    ASSERT_OK(cr_competition_set(event, CR_SETTING_ALLOCATED_BYE_POINTS, 0, NULL));
    ck_assert_int_eq(state_of_player_1(event).last_float, DOWN);
    ck_assert(!state_of_player_1(event).may_get_bye);
    cr_competition_free(event);
}
END_TEST

static const struct {
    const char *name;
    int players;
    int rounds;
    const char *history;
    const char *virtual_points;
    const char *forbidden;
    const char *right; /* empty if there is no pairing */
    const char *mistaken;
    cr_criterion lost_on;
} rounds[] = {
    { "round 1", 6, 5, "", "", "", "1-4 5-2 3-6", "1-5 4-2 3-6", CR_CRITERION_ORDER },
    { "the bye goes to the lowest score, at any cost above", 5, 5, "", "200 200 100 100 0", "3-4",
      "1-3 4-2 5-0", "1-2 3-5 4-0", CR_CRITERION_BYE_SCORE },
    { "unplayed rounds count in a lower bracket", 5, 5, "1>3 4<2", "", "", "2-1 3-5 4-0",
      "2-1 3-4 5-0", CR_CRITERION_BYE_UNPLAYED_ROUNDS },
    { "a strong preference is not absolute beside a wide difference", 4, 5, "1>3 2>4/1>4 2F", "",
      "", "2-1 4-3", "1-2 4-3", CR_CRITERION_COLORS },
    { "no games before the last round", 4, 2, "1>2 3F", "", "", "3-1 2-4", "1-3 2-4",
      CR_CRITERION_COLORS },
    { "half of the rounds' points makes no topscorer, whatever their own games", 4, 4,
      "1>3 2>4/1=4 2=3/3x4", "", "", "", "2-1 3-4", CR_CRITERION_ABSOLUTE_COLORS },
    { "one topscorer is enough for two with one absolute preference to meet", 4, 4,
      "1>3 2>4/1=4 2=3/1H 3F 2x4", "0 0 50 0", "", "2-1 3-4", "1-2 3-4", CR_CRITERION_COLORS },
    { "5.2.4 ranks by score before number", 4, 5, "1=3 2>4", "", "2-3", "1-2 3-4", "2-1 3-4",
      CR_CRITERION_COLORS },
    { "a forfeited game may be paired again", 2, 5, "1+2", "", "", "1-2", "2-1",
      CR_CRITERION_COLORS },
    { "seven different scores, and ten forbidden pairs", 7, 5, "1x2 7U",
      "600 500 400 300 200 150 0", "1-2 1-3 2-3 1-4 2-4 3-4 1-5 2-5 1-6 5-6", "1-7 6-2 3-5 4-0",
      "1-7 6-2 5-4 3-0", CR_CRITERION_BYE_SCORE },
    { "boards go by the scores with virtual points", 4, 5, "", "0 0 100 100", "", "3-4 1-2",
      "1-3 2-4", CR_CRITERION_DOWNFLOATERS },
    { "level boards go by the number of the higher ranked", 4, 5, "", "0 0 100 100", "3-4 3-1",
      "3-2 1-4", "3-2 4-1", CR_CRITERION_COLORS },
};

START_TEST(a_round_is_paired_and_its_mistake_is_named)
{
    cr_competition *event = swiss_after(rounds[_i].players, rounds[_i].rounds, rounds[_i].history);

    lift_scores(event, rounds[_i].virtual_points);
    forbid_pairs(event, rounds[_i].forbidden);

    const board_list got = next_boards(event);
    const board_list mistaken = boards_of(rounds[_i].mistaken);
    const board_text said = text_of_boards(&got);

    ck_assert_msg(strcmp(said.text, rounds[_i].right) == 0, "%s: got %s", rounds[_i].name,
                  said.text);
    if (got.count > 0)
        ck_assert_int_eq(first_fault(event, &got).criterion, 0);
    ck_assert_int_eq(first_fault(event, &mistaken).criterion, rounds[_i].lost_on);
    cr_competition_free(event);
}
END_TEST

static void assert_next_boards(const cr_competition *event, const char *want)
{
    const board_list boards = next_boards(event);
    const board_text got = text_of_boards(&boards);

    ck_assert_str_eq(got.text, want);
}

/* The pairing commission's ruling of August 2026. */
START_TEST(whoever_was_never_paired_has_no_number_for_the_first_colours)
{
    cr_competition *event = new_event(CR_SYSTEM_SWISS, 7, 5);

    ASSERT_OK(cr_competition_set_bye(event, 2, 1, CR_OUTCOME_ZERO_BYE, NULL));
    assert_next_boards(event, "1-5 6-3 4-7");
    ASSERT_OK(cr_competition_set(event, CR_SETTING_INITIAL_COLOR, CR_BLACK, NULL));
    assert_next_boards(event, "5-1 3-6 7-4");
    cr_competition_free(event);
}
END_TEST

/* Group A is twice a quarter of the field, rounded up (C.04.7 1.2). */
static const struct {
    int players;
    const char *boards;
} accelerated[] = {
    { 8, "1-3 4-2 5-7 8-6" },
    { 9, "1-4 5-2 3-6 7-8 9-0" },
    { 10, "1-4 5-2 3-6 7-9 10-8" },
    { 12, "1-4 5-2 3-6 7-10 11-8 9-12" },
};

START_TEST(baku_acceleration_pairs_each_group_within_itself)
{
    cr_competition *event = new_event(CR_SYSTEM_SWISS, accelerated[_i].players, 9);

    ASSERT_OK(cr_competition_set(event, CR_SETTING_ACCELERATION, CR_ACCELERATION_BAKU, NULL));
    assert_next_boards(event, accelerated[_i].boards);
    cr_competition_free(event);
}
END_TEST

START_TEST(baku_points_halve_and_then_end)
{
    static const int32_t virtual_points[] = { 100, 100, 100, 50, 50, 0, 0 };
    cr_competition *event = new_event(CR_SYSTEM_SWISS, 40, 9);

    ASSERT_OK(cr_competition_set(event, CR_SETTING_ACCELERATION, CR_ACCELERATION_BAKU, NULL));
    for (int32_t round = 1; round <= COUNT(virtual_points); round++) {
        cr_proposal *proposal = NULL;
        cr_proposed_board top = { .size = sizeof top };

        ASSERT_OK(cr_competition_propose(event, 0, NULL, 0, &proposal, NULL));
        ASSERT_OK(cr_proposal_board(proposal, 1, &top, NULL));
        ck_assert_int_eq(top.white_score, 50 * (round - 1) + virtual_points[round - 1]);
        cr_proposal_free(proposal);
        ASSERT_OK(cr_competition_pair(event, NULL, 0, NULL));
        for (int32_t board = 1; board <= 20; board++)
            ASSERT_OK(cr_competition_set_result(event, round, board, CR_OUTCOME_DRAW,
                                                CR_OUTCOME_DRAW, NULL));
    }
    cr_competition_free(event);
}
END_TEST

/*
 * Each of the upper half has a score of their own and may meet none of that half, so all float to
 * the last bracket. Their counters fill several numbers, and the barred player must get a game.
 */
START_TEST(many_moved_down_players_on_different_scores)
{
    enum { HALF = 70 };
    cr_competition *event = swiss_after(2 * HALF + 1, 5, "1x2 141U");
    board_list upper = { .count = HALF };

    ASSERT_OK(cr_competition_set(event, CR_SETTING_ALLOCATED_BYE_POINTS, 0, NULL));
    for (int32_t id = 1; id <= HALF; id++) {
        upper.ids[id - 1] = id;
        ASSERT_OK(cr_competition_set_virtual_points(event, id, 2, 50 * (HALF + 1 - id), NULL));
    }
    ASSERT_OK(cr_competition_forbid(event, upper.ids, upper.count, 2, 0, NULL));

    const board_list boards = next_boards(event);

    for (int32_t id = 1; id <= HALF; id++) {
        const int32_t opponent = id < HALF ? HALF + id : 2 * HALF + 1;

        ck_assert_int_eq(boards.ids[2 * id - 2] + boards.ids[2 * id - 1], id + opponent);
    }
    ck_assert_int_eq(boards.ids[boards.count - 2], 2 * HALF);
    cr_competition_free(event);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tc = new_case("rules", &suite);

    tcase_add_loop_test(tc, a_history_leaves_a_state, 0, COUNT(states));
    tcase_add_test(tc, a_bye_worth_nothing_is_still_a_downfloat);
    tcase_add_loop_test(tc, a_round_is_paired_and_its_mistake_is_named, 0, COUNT(rounds));
    tcase_add_test(tc, whoever_was_never_paired_has_no_number_for_the_first_colours);
    tcase_add_loop_test(tc, baku_acceleration_pairs_each_group_within_itself, 0,
                        COUNT(accelerated));
    tcase_add_test(tc, baku_points_halve_and_then_end);
    tcase_add_test(tc, many_moved_down_players_on_different_scores);
    return suite;
}
