/* The values of the tie-breaks. Numbers in brackets are articles of C.07. */
#include <string.h>

#include "scripted.h"

#define SIX "2000 1900 1800 1700 1600 1500"

/*
 * In these three, No. 1 has the rounds and the opponents' scores of players 4, 6 and 11 in FIDE's
 * "Exercises in Tie-Breaking". The values for 2024 are published there; those for 2026 are
 * gacrux's.
 */
#define HALF_BYE                                                                                   \
    SWISS(SIX, "1-2:10 3:H 4:F 5:F | 1:H 2:U 4:F 5:F | 1-3:10 2:F 5:F | 1-4:== | 1-5:== 3:F 4:F")
#define ALLOCATED_BYE                                                                              \
    SWISS(SIX, "1-2:01 3:F 5:F | 1-3:01 5:F | 1:U 3:H 5:H | 1-4:10 | 1-5:10 2:F 3:F 4:F")
#define FORFEIT_WIN                                                                                \
    SWISS(SIX, "1-2:== 3:F 4:H 5:H 6:F | 1-3:01 2:F 6:H | 1-4:01 2:F 3:H | 1-5:+- | "              \
               "1-6:10 2:F 3:F 4:F 5:F")

/* No. 1 plays five games, and the same paper works out the ratings for 3.5 points. */
#define RATED(a, b, c, d, e)                                                                       \
    SWISS("2000 1700 1950 1850 2050 2150", "1-2:" a " | 3-1:" b " | 1-4:" c " | 5-1:" d " | "      \
                                           "1-6:" e)

/* No. 1 wins with White, gets a forfeit with Black, loses with Black, and then has three byes. */
#define MIXED SWISS(SIX, "1-2:10 | 3-1:-+ | 4-1:10 | 1:U | 1:H 2:U | 3:U")

/* Points 2, 2, 1.5 and 0.5, with a forfeit that No. 1 wins with Black. */
#define FOUR ROUND_ROBIN("2000 1900 1800 1700", "1-4:10 2-3:== | 4-3:01 1-2:01 | 2-4:== 3-1:-+")

static const struct {
    const char *name;
    script event;
    int32_t edition;
    const char *codes;
    const char *values; /* of No. 1 */
} cases[] = {
    { "a half-point bye, 2024", HALF_BYE, 2024, "BH BH/C1 SB SB/C1", "15 11.5 9.75 8" },
    { "a half-point bye", HALF_BYE, 2026, "BH BH/C1 SB SB/C1", "14 11.5 9.25 7.75" },
    { "the allocated bye, 2024", ALLOCATED_BYE, 2024, "BH BH/C1 SB SB/C1", "12 11 6.5 5.5" },
    { "the allocated bye", ALLOCATED_BYE, 2026, "BH BH/C1 SB SB/C1", "11.5 10.5 6 5" },
    { "a forfeit win, 2024", FORFEIT_WIN, 2024, "BH BH/C1 SB SB/C1", "13.5 12 5.75 4.25" },
    { "a forfeit win", FORFEIT_WIN, 2026, "BH BH/C1 SB SB/C1", "12.5 11 4.75 3.25" },
    { "a code names its edition", FORFEIT_WIN, 2024, "BH/V2026 BH", "12.5 13.5" },
    { "more cuts than rounds", FORFEIT_WIN, 2026, "BH/C9 BH/M3 PS/C9 ARO/M2", "0 0 0 -" },

    /* Terms 0 (v = 1.5), 0 (v = 0), 0.5 (v = 0.5, a win) and 1 (v = 1, a win). */
    { "of two forfeit losses the weaker goes first, and then the weakest opponent (16.5)",
      SWISS(SIX, "1-2:-+ 5:F | 1-3:-- 2:H 4:H | 1-4:10 2-3:00 | 1-5:10 2-6:00 3-4:00"), 2026,
      "SB SB/C1 SB/C2", "1.5 1.5 1" },

    { "the published ratings", RATED("10", "01", "10", "==", "01"), 2026, "ARO TPR PTP RTNG",
      "1940 2089 2112 2000" },
    { "cut ratings", RATED("10", "01", "10", "==", "01"), 2026, "ARO/C1 ARO/C2 ARO/M1 ARO/M2",
      "2000 2050 1950 1950" },
    { "no points (10.3)", RATED("01", "10", "01", "10", "01"), 2026, "TPR PTP", "1140 900" },
    { "all the points", RATED("10", "01", "10", "01", "10"), 2026, "TPR PTP", "2740 2886" },
    /* 1.5 of 4 is 38%, and 7550 / 4 is 1887.5. */
    { "halves go up", RATED("10", "10", "01", "==", "+-"), 2026, "ARO TPR", "1888 1801" },
    { "unrated games are games", RATED("WL", "LW", "WL", "DD", "LW"), 2026, "TPR WON", "2089 3" },
    { "no games", SWISS(SIX, "1-2:+-"), 2026, "ARO TPR PTP APRO APPO AOB", "- - - - - -" },
    { "one unrated player drops the ratings (10)", SWISS("2000 1900 0", "1-2:10"), 2026,
      "ARO RTNG ARO/U1400 BH", "- - 1900 0" },

    { "the player's own record (7)", MIXED, 2026, "WIN WON BPG BWG REP STD TPN PTS",
      "3 1 1 0 4 3.5 1 3.5" },
    /* The running score is 1, 2, 2, 3, 3.5, 3.5. */
    { "progressive score", MIXED, 2026, "PS PS/C1 PS/C2", "15 14 12" },
    { "as many points as the opponent is a half (7.7)", SWISS(SIX, "1-2:-- | 1-3:00 | 1-4:=0"),
      2026, "STD", "2" },

    /* With both games of round 2 drawn, the opponents have 0.5 and 1.5. */
    { "fore Buchholz", SWISS(SIX, "1-2:10 3-4:10 | 1-3:+- 2-4:01"), 2026, "FB BH", "2 1" },
    { "fore Buchholz waits for the last round",
      { CR_SYSTEM_SWISS, 3, SIX, "1-2:10 3-4:10 | 1-3:10 2-4:01" },
      2026,
      "FB BH",
      "1 1" },

    { "a forfeit in a round robin counts for the scores alone (15.2)", FOUR, 2026,
      "SB SB/C1 KS WON BPG ARO", "2 1.5 1 1 0 1800" },
    { "and in 2024 for everything", FOUR, 2024, "SB WON BPG BWG", "2 2 1 1" },
    { "but not a free round or a game with no result",
      ROUND_ROBIN("1500 1600 1700", "2-3:10 | 1-2:10 | 3-1:**"), 2024, "BPG ARO", "0 1600" },
    { "Koya's limit moves", FOUR, 2026, "KS/L+1 KS/L-1 KS/L-2", "0 1 2" },
    { "a free round gives no term, and no game to Koya's limit",
      ROUND_ROBIN("0 0 0", "2-3:10 | 1-2:10 | 3-1:=="), 2026, "SB SB/C1 KS", "1.25 1 1" },

    { "an opponent counts before the game has a result",
      SWISS(SIX, "1-2:10 3-4:10 | 1-3:** 2-4:10"), 2026, "BH SB STD REP ARO", "2 1 1 2 1900" },
    { "an adjourned game counts as a draw", SWISS(SIX, "1-2:??"), 2026, "PTS SB TPR",
      "0.5 0.25 1900" },
};

START_TEST(the_first_player_has_these_values)
{
    const cr_standings_options options = { .edition = cases[_i].edition };
    cr_competition *event = event_from(cases[_i].event);
    cr_standings *standings = standings_of(event, cases[_i].codes, &options);
    const char *got = values_of_player(standings, 1);

    ck_assert_msg(strcmp(got, cases[_i].values) == 0, "%s: got %s", cases[_i].name, got);
    ck_assert_int_eq(summary_of(standings).edition, cases[_i].edition);
    cr_standings_free(standings);
    cr_competition_free(event);
}
END_TEST

static void assert_values(const cr_competition *event, const char *codes,
                          const cr_standings_options *options, const char *values)
{
    cr_standings *standings = standings_of(event, codes, options);

    ck_assert_str_eq(values_of_player(standings, 1), values);
    cr_standings_free(standings);
}

START_TEST(the_settings_of_the_event_hold_unless_the_options_replace_them)
{
    cr_competition *event = event_from((script)SWISS("2000 0 1800", "1-2:10 3:U | 2-3:10 1:U"));

    ASSERT_OK(cr_competition_set(event, CR_SETTING_TIEBREAK_EDITION, 2024, NULL));
    ASSERT_OK(cr_competition_set(event, CR_SETTING_UNRATED_RATING, 1400, NULL));
    assert_values(event, "BH ARO ARO/U1000", NULL, "3 1400 1000");
    assert_values(event, "BH ARO", &(cr_standings_options){ .edition = 2026, .unrated_rating = 1 },
                  "2 1");
    cr_competition_free(event);
}
END_TEST

START_TEST(an_event_that_is_ranked_by_national_ratings_uses_them)
{
    cr_competition *event = NULL;
    const cr_participant players[] = {
        { .size = sizeof *players, .rating = 1500, .national_rating = 2000 },
        { .size = sizeof *players, .rating = 1600 },
    };

    ASSERT_OK(cr_competition_new(CR_SYSTEM_SWISS, 1, &event, NULL));
    for (int i = 0; i < COUNT(players); i++)
        ASSERT_OK(cr_competition_add(event, "Player", strlen("Player"), &players[i], NULL, NULL));
    for (int ranking = CR_RANKING_RATING; ranking <= CR_RANKING_NATIONAL_RATING; ranking++) {
        ASSERT_OK(cr_competition_set(event, CR_SETTING_RANKING, ranking, NULL));

        cr_standings *standings = standings_of(event, "RTNG", NULL);
        ck_assert_str_eq(values_of_tiebreak(standings, 0), ranking ? "2000 1600" : "1600 1500");
        cr_standings_free(standings);
    }
    cr_competition_free(event);
}
END_TEST

/* After round 2, No. 2's absence is not yet followed by a game, so it counts as a draw (16.3). */
START_TEST(an_earlier_round_knows_nothing_of_the_later)
{
    cr_competition *event = event_from((script)SWISS(SIX, "1-2:10 | 1:U | 1-3:10 2-4:01"));

    assert_values(event, "PTS BH", &(cr_standings_options){ .after_round = 2 }, "2 1.5");
    assert_values(event, "PTS BH", &(cr_standings_options){ .after_round = 3 }, "3 1.5");
    cr_competition_free(event);
}
END_TEST

/* The opponents' Buchholz is 4, 4 and 3: each has No. 1's three points and two dummies. */
START_TEST(a_value_is_an_exact_fraction_in_its_lowest_terms)
{
    cr_competition *event = event_from((script)SWISS(SIX, "1-2:10 3:H | 1-3:10 2:H | 1-4:10"));
    cr_standings *standings = standings_of(event, "AOB", NULL);

    ck_assert_int_eq(value_at(standings, 0, 0).numerator, 11);
    ck_assert_int_eq(value_at(standings, 0, 0).denominator, 3);
    cr_standings_free(standings);
    cr_competition_free(event);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("standings_values", &suite);

    tcase_add_loop_test(tests, the_first_player_has_these_values, 0, COUNT(cases));
    tcase_add_test(tests, the_settings_of_the_event_hold_unless_the_options_replace_them);
    tcase_add_test(tests, an_event_that_is_ranked_by_national_ratings_uses_them);
    tcase_add_test(tests, an_earlier_round_knows_nothing_of_the_later);
    tcase_add_test(tests, a_value_is_an_exact_fraction_in_its_lowest_terms);
    return suite;
}
