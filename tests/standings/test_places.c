/* Who is placed where. Numbers in brackets are articles of C.07. */
#include <stdio.h>
#include <string.h>

#include "scripted.h"

static void assert_order(const cr_competition *event, const char *codes,
                         const cr_standings_options *options, const char *order)
{
    cr_standings *standings = standings_of(event, codes, options);

    ck_assert_str_eq(order_of(standings), order);
    cr_standings_free(standings);
}

static const struct {
    const char *name;
    script event;
    const char *codes;
    const char *order;
    const char *first_values; /* of the first tie-break, in start order */
} cases[] = {
    { "a shared place", SWISS("0 0 0 0", "1-2:01 3-4:=="), "WIN", "2 3=4 1", "0 1 0 0" },
    { "points count where they stand", SWISS("0 0 0 0", "1-2:10 3-4:01"), "BPG PTS", "4 2 1 3",
      "0 1 0 1" },
    { "the lower number is better", SWISS("0 0", "1-2:=="), "TPN", "1 2", "1 2" },
    { "unless that is reversed", SWISS("0 0", "1-2:=="), "TPN/R", "2 1", "1 2" },
    { "and so is the higher rating", SWISS("1500 1600", "1-2:=="), "RTNG/R", "1 2", "1500 1600" },
    { "an undefined value is last", SWISS("1500 1400 1400", "1:H 2-3:=="), "ARO", "2=3 1",
      "- 1400 1400" },
    { "even behind a negative one", SWISS("500 500 500", "2-3:00"), "TPR", "2=3 1", "- -300 -300" },

    { "two who met", SWISS("0 0", "1-2:01 | 1:U"), "DE", "2 1", "2 1" },
    { "two who drew", SWISS("0 0", "1-2:=="), "DE", "1=2", "0 0" },
    { "a forfeit is no encounter in a Swiss (6.1.1)", SWISS("0 0", "1-2:-+ | 1:U"), "DE", "1=2",
      "0 0" },
    { "unless it is asked for", SWISS("0 0", "1-2:-+ | 1:U"), "DE/P", "2 1", "2 1" },
    { "it is one in a round robin",
      ROUND_ROBIN("0 0 0 0", "1-4:10 2-3:01 | 4-3:10 1-2:-+ | 2-4:10 3-1:01"), "DE", "2 1 4 3",
      "2 1 2 1" },
    /* Among the four, Nos. 1 and 2 have 2 points, and Nos. 3 and 4 have 1. */
    { "a part that stays level starts again (6.2)",
      SWISS("0 0 0 0", "1-2:01 3-4:01 | 1-3:10 2-4:10 | 1-4:10 2-3:01 | 3:U 4:F"), "DE", "2 1 4 3",
      "2 1 4 3" },
    { "a leader whom the missing game cannot catch (6.3)",
      SWISS("0 0 0", "3-1:10 2:F | 3-2:10 1:F | 1:U 2:F"), "DE", "3 1=2", "2 2 1" },
    { "a leader who could be equalled", SWISS("0 0 0", "3-1:10 2:F | 1:U"), "DE", "1=2=3",
      "0 0 0" },
    /* Summed, No. 1 would have 2, No. 2 1 and No. 3 1. */
    { "several games against one opponent are their mean (6.1.2)",
      SWISS("0 0 0", "1-2:10 3:F | 2-1:01 | 3-1:10 2:F | 2-3:10"), "DE", "1=2=3", "0 0 0" },
    { "direct encounter may come again for a smaller group",
      SWISS("0 0 0", "1-2:01 | 1:U 2:Z | 3:U"), "DE PS/C1 DE", "2 1 3", "0 0 0" },

    /* C.05 6.6. Of three games, one is fewer than half. */
    { "whoever left early is struck out",
      ROUND_ROBIN("0 0 0 0", "1-4:01 2-3:== | 4-3:-+ 1-2:10 | 2-4:+- 3-1:=="), "PTS", "1 3 2 (4)",
      "1.5 0.5 1 -" },
    { "two games of three stand",
      ROUND_ROBIN("0 0 0 0", "1-4:01 2-3:== | 4-3:01 1-2:10 | 2-4:+- 3-1:=="), "PTS", "3 1=2 4",
      "1.5 1.5 2 1" },
    { "missing games is not leaving",
      ROUND_ROBIN("0 0 0 0", "1-4:+- 2-3:== | 4-3:-+ 1-2:10 | 2-4:01 3-1:=="), "PTS", "1 3 4 2",
      "2.5 0.5 2 1" },
    { "forfeits before the end are not yet leaving",
      ROUND_ROBIN("0 0 0 0", "1-4:+- 2-3:== | 4-3:-+ 1-2:10"), "PTS", "1 3 2 4", "2 0.5 1.5 0" },
    { "exactly half stands, and a free round is no game",
      ROUND_ROBIN("0 0 0", "2-3:01 | 1-2:10 | 3-1:-+"), "PTS", "1 3 2", "2 0 1" },
    { "a free round does not hide the leaving", ROUND_ROBIN("0 0 0", "2-3:-+ | 1-2:+- | 3-1:10"),
      "PTS", "3 1 (2)", "0 - 1" },
    /* Two games are left to each, so the limit is 1 point; No. 4 is unrated, and drops nothing. */
    { "Koya's limit is that of the smaller field",
      ROUND_ROBIN("1800 1700 1600 0", "1-4:01 2-3:== | 4-3:-+ 1-2:10 | 2-4:+- 3-1:=="), "KS",
      "1 3 2 (4)", "0.5 0.5 0.5 -" },
    { "and so are the ratings",
      ROUND_ROBIN("1800 1700 1600 0", "1-4:01 2-3:== | 4-3:-+ 1-2:10 | 2-4:+- 3-1:=="), "ARO",
      "1 3 2 (4)", "1650 1700 1750 -" },
    { "nobody is struck out of a Swiss", SWISS("0 0", "1-2:+- | 1-2:+-"), "PTS", "1 2", "2 0" },
};

START_TEST(the_order_follows_the_tiebreaks)
{
    cr_competition *event = event_from(cases[_i].event);
    cr_standings *standings = standings_of(event, cases[_i].codes, NULL);
    const char *got = order_of(standings);

    ck_assert_msg(strcmp(got, cases[_i].order) == 0, "%s: got %s", cases[_i].name, got);
    got = values_of_tiebreak(standings, 0);
    ck_assert_msg(strcmp(got, cases[_i].first_values) == 0, "%s: got %s", cases[_i].name, got);
    cr_standings_free(standings);
    cr_competition_free(event);
}
END_TEST

START_TEST(an_announced_withdrawal_strikes_out_at_once_unless_the_rule_is_off)
{
    cr_competition *event = event_from((script)ROUND_ROBIN("0 0 0 0", "1-4:01 2-3:10"));

    ASSERT_OK(cr_competition_withdraw(event, 4, 3, NULL));
    assert_order(event, "", NULL, "2=4 1=3");
    ASSERT_OK(cr_competition_rejoin(event, 4, 0, NULL));
    ASSERT_OK(cr_competition_withdraw(event, 4, 0, NULL));
    assert_order(event, "", NULL, "2 1=3 (4)");
    ASSERT_OK(cr_competition_pair(event, NULL, 0, NULL));
    ASSERT_OK(cr_competition_set_result(event, 2, 2, CR_OUTCOME_WIN, CR_OUTCOME_LOSS, NULL));
    assert_order(event, "", NULL, "1=2 3 (4)");
    assert_order(event, "", &(cr_standings_options){ .after_round = 1 }, "2=4 1=3");
    ASSERT_OK(cr_competition_pair(event, NULL, 0, NULL));
    assert_order(event, "", &(cr_standings_options){ .after_round = 2 }, "1=2 3 (4)");
    ASSERT_OK(cr_competition_set(event, CR_SETTING_STRIKE_WITHDRAWALS, 0, NULL));
    assert_order(event, "", NULL, "1=2=3=4");
    cr_competition_free(event);
}
END_TEST

static const struct {
    const char *rounds;
    int32_t counted;
    int32_t unfinished;
} progress[] = {
    { "", 0, 0 },
    { "1-2:** 3-4:** 5:U", 0, 0 },
    { "1-2:10 3-4:**", 1, 1 },
    { "1-2:+- 3-4:**", 0, 0 },
    { "1-2:+- 3-4:--", 1, 0 },
    { "1-2:?? 3-4:10 | 1-3:** 2-4:**", 1, 1 },
    { "1-2:?? 3-4:10 | 1-3:** 2-4:==", 2, 2 },
};

START_TEST(a_round_counts_from_its_first_game_that_is_played)
{
    cr_competition *event =
        event_from((script){ CR_SYSTEM_SWISS, 3, "0 0 0 0 0", progress[_i].rounds });
    cr_standings *standings = standings_of(event, NULL, NULL);

    ck_assert_int_eq(summary_of(standings).rounds, progress[_i].counted);
    ck_assert_int_eq(summary_of(standings).unfinished_games, progress[_i].unfinished);
    ck_assert_int_eq(summary_of(standings).rows, 5);
    cr_standings_free(standings);
    cr_competition_free(event);
}
END_TEST

static void set_facts(cr_competition *event, int32_t id, cr_participant facts, const char *club)
{
    facts.size = sizeof facts;
    ASSERT_OK(cr_competition_update(event, id, &facts, NULL));
    ASSERT_OK(cr_competition_set_participant_text(event, id, CR_PARTICIPANT_CLUB, club,
                                                  strlen(club), NULL));
}

START_TEST(the_arbiter_orders_only_those_who_stay_level)
{
    cr_competition *event = event_from((script)SWISS("0 0 0 0 0 0", "1-2:== 3-4:== 5-6:10"));

    set_facts(event, 6, (cr_participant){ .tie_order = 1 }, "");
    set_facts(event, 4, (cr_participant){ .tie_order = 2 }, "");
    set_facts(event, 2, (cr_participant){ .tie_order = 3 }, "");
    assert_order(event, "", NULL, "5 4 2 1=3 6");
    assert_order(event, "TPN", NULL, "5 1 2 3 4 6");
    cr_competition_free(event);
}
END_TEST

START_TEST(lots_separate_everybody_fairly_and_follow_the_seed)
{
    enum { SEEDS = 400, PLAYERS = 4 };
    cr_competition *event = event_from((script)SWISS("0 0 0 0 0", "1-2:== 3-4:=="));
    int firsts[PLAYERS + 2] = { 0 };

    ASSERT_OK(cr_competition_set(event, CR_SETTING_DRAW_LOTS, 1, NULL));
    for (int seed = 0; seed < SEEDS; seed++) {
        char order[32];

        ASSERT_OK(cr_competition_set(event, CR_SETTING_LOTS_SEED, seed, NULL));

        cr_standings *standings = standings_of(event, "", NULL);
        snprintf(order, sizeof order, "%s", order_of(standings));
        firsts[row_at(standings, 0).number]++;
        cr_standings_free(standings);
        ck_assert_ptr_null(strchr(order, '='));
        assert_order(event, "", NULL, order);
    }
    /* Four standard deviations either way. */
    for (int number = 1; number <= PLAYERS; number++)
        ck_assert(firsts[number] > 65 && firsts[number] < 135);
    ck_assert_int_eq(firsts[PLAYERS + 1], 0);
    cr_competition_free(event);
}
END_TEST

static const struct {
    cr_standings_options group;
    const char *order;
    int32_t unknown;
} groups[] = {
    { { .sex = CR_SEX_FEMALE }, "3=4 2", 1 },
    { { .sex = CR_SEX_MALE }, "1", 1 },
    { { .born_since = 2013 }, "3 2", 2 },
    { { .born_until = 2013 }, "1 2", 2 },
    { { .born_since = 2013, .born_until = 2013 }, "2", 2 },
    { { .born_since = 2015, .sex = CR_SEX_MALE }, "", 1 },
    { { .rating_below = 1500 }, "3=4=5", 0 },
    { { .club = "ЛАДЬЯ" }, "1 3", 0 },
};

START_TEST(a_group_keeps_the_order_and_has_places_of_its_own)
{
    static const int32_t overall[] = { 0, 1, 5, 2, 2, 2 };
    cr_competition *event = event_from((script)SWISS("0 0 0 0 0", "1-2:10 3-4:== 5:H"));

    set_facts(event, 1,
              (cr_participant){ .sex = CR_SEX_MALE, .birth_date = 20121231, .rating = 1600 },
              "Ладья");
    set_facts(event, 2,
              (cr_participant){ .sex = CR_SEX_FEMALE, .birth_date = 20130000, .rating = 1500 },
              "Ладья-2");
    set_facts(event, 3,
              (cr_participant){ .sex = CR_SEX_FEMALE, .birth_date = 20140101, .rating = 1499 },
              "ладья");
    set_facts(event, 4, (cr_participant){ .sex = CR_SEX_FEMALE }, "Лад");
    set_facts(event, 5, (cr_participant){ 0 }, "Ферзь");

    cr_standings *standings = standings_of(event, "", &groups[_i].group);

    ck_assert_str_eq(order_of(standings), groups[_i].order);
    ck_assert_int_eq(summary_of(standings).unknown_to_group, groups[_i].unknown);
    for (int32_t row = 0; row < summary_of(standings).rows; row++)
        ck_assert_int_eq(row_at(standings, row).overall_rank, overall[row_at(standings, row).id]);
    cr_standings_free(standings);
    cr_competition_free(event);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("standings_places", &suite);

    tcase_add_loop_test(tests, the_order_follows_the_tiebreaks, 0, COUNT(cases));
    tcase_add_test(tests, an_announced_withdrawal_strikes_out_at_once_unless_the_rule_is_off);
    tcase_add_loop_test(tests, a_round_counts_from_its_first_game_that_is_played, 0,
                        COUNT(progress));
    tcase_add_test(tests, the_arbiter_orders_only_those_who_stay_level);
    tcase_add_test(tests, lots_separate_everybody_fairly_and_follow_the_seed);
    tcase_add_loop_test(tests, a_group_keeps_the_order_and_has_places_of_its_own, 0, COUNT(groups));
    return suite;
}
