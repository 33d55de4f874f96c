/* One game: its expected score, the player's K, and whether it is rated. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

enum { STANDARD = CR_CATEGORY_STANDARD, RAPID = CR_CATEGORY_RAPID, BLITZ = CR_CATEGORY_BLITZ };

static int32_t expected_score(int32_t rating, int32_t opponent, cr_rating_list list, int32_t date)
{
    int32_t expected = -1;

    ASSERT_OK(cr_rating_expected(rating, opponent, list, date, &expected, NULL));
    return expected;
}

/* At the top of the scale no limit hides any part of table 8.1.2. */
START_TEST(expected_score_follows_the_table)
{
    table rows = read_table(data_path("expected-scores.tsv"));

    ck_assert_int_eq(rows.rows, 51);
    for (int row = 0; row < rows.rows; row++) {
        const long want = strtol(cell(&rows, row, "expected"), NULL, 10);
        const int32_t ends[] = { (int32_t)strtol(cell(&rows, row, "from"), NULL, 10),
                                 (int32_t)strtol(cell(&rows, row, "to"), NULL, 10) };

        for (int i = 0; i < COUNT(ends); i++) {
            ck_assert_int_eq(expected_score(2650 + ends[i], 2650, STANDARD, 0), want);
            ck_assert_int_eq(expected_score(2650, 2650 + ends[i], STANDARD, 0), 100 - want);
        }
    }
    free_table(&rows);
}
END_TEST

static const struct {
    const char *name;
    int32_t rating, opponent, list, date, want;
} limits[] = {
    { "2649 is limited", 2649, 2100, STANDARD, 0, 92 },
    { "2650 is not", 2650, 2100, STANDARD, 0, 97 },
    { "the weaker player still is", 2100, 2650, STANDARD, 0, 8 },
    { "the day before the amendment", 2650, 2100, STANDARD, 20250930, 92 },
    { "the day of it", 2650, 2100, STANDARD, 20251001, 97 },
    { "the first day of the regulations", 2650, 2100, STANDARD, 20240301, 92 },
    { "a later leap day", 2650, 2100, STANDARD, 20280229, 97 },
    { "never in rapid", 2650, 2100, RAPID, 0, 92 },
    { "never in blitz", 2650, 2100, BLITZ, 0, 92 },
};

START_TEST(difference_is_limited_to_400)
{
    const int32_t got =
        expected_score(limits[_i].rating, limits[_i].opponent, limits[_i].list, limits[_i].date);

    ck_assert_msg(got == limits[_i].want, "%s: got %d", limits[_i].name, got);
}
END_TEST

START_TEST(logistic_curve_agrees_with_floating_point)
{
    for (int32_t opponent = 1; opponent <= CR_MAX_RATING; opponent++) {
        const double curve = 1 / (1 + pow(10, (opponent - 1) / 400.0));
        int32_t got[4];

        cr_rating_logistic_expected(1, opponent, &got[0], NULL);
        cr_rating_logistic_expected(opponent, 1, &got[1], NULL);
        cr_rating_logistic_change(1, opponent, CR_SCORE_DRAW, 32, &got[2], NULL);
        cr_rating_logistic_change(opponent, 1, CR_SCORE_DRAW, 32, &got[3], NULL);
        ck_assert_msg(got[0] == lround(1e6 * curve) && got[0] + got[1] == 1000000 &&
                          got[2] == lround(3200 * (0.5 - curve)) && got[2] + got[3] == 0,
                      "against %d", opponent);
    }
}
END_TEST

static const struct {
    const char *name;
    int32_t rating, peak, birth_year, games, want;
} coefficients[] = {
    { "nothing known", 2399, 0, 0, -1, 20 },
    { "at 2400", 2400, 0, 0, -1, 10 },
    { "once at 2400", 2200, 2400, 0, -1, 10 },
    { "once at 2399", 2200, 2399, 0, -1, 20 },
    { "29 games", 2000, 0, 0, 29, 40 },
    { "30 games", 2000, 0, 0, 30, 20 },
    { "2400 outranks few games", 2400, 0, 0, 9, 10 },
    { "the year of the 18th birthday", 2299, 0, 2008, 100, 40 },
    { "the year after", 2299, 0, 2007, 100, 20 },
    { "a junior at 2300", 2300, 0, 2010, 100, 20 },
    { "a junior who fell back", 2250, 2300, 2010, 100, 20 },
    { "a junior at 2300 with few games", 2300, 0, 2010, 20, 40 },
    { "unrated", CR_UNRATED, 0, 0, -1, 40 },
};

START_TEST(k_follows_the_facts)
{
    const cr_player_facts player = { sizeof player,          coefficients[_i].rating,
                                     coefficients[_i].peak,  coefficients[_i].birth_year,
                                     coefficients[_i].games, coefficients[_i].games >= 0 };
    int32_t k = 0;

    ASSERT_OK(cr_rating_k(&player, 20261231, &k, NULL));
    ck_assert_msg(k == coefficients[_i].want, "%s: got %d", coefficients[_i].name, k);
}
END_TEST

static const struct {
    const char *control;
    int32_t white, black, date;
    uint32_t flags;
    cr_rating_list list;
    int32_t limit;
    const char *want;
} pairings[] = {
    { "3600", 1799, 1799, 0, 0, STANDARD, 1799, "none" },
    { "3600", 1799, 1800, 0, 0, STANDARD, 1799, "too_fast_for_ratings" },
    { "3599+30", 1800, 1500, 0, 0, STANDARD, 1799, "too_fast_for_ratings" },
    { "3600+30", 2399, 1500, 0, 0, STANDARD, 2399, "none" },
    { "5399+30", 2400, 1500, 0, 0, STANDARD, 2399, "too_fast_for_ratings" },
    { "5400+30", 2850, 1500, 0, 0, STANDARD, CR_MAX_RATING, "none" },
    { "2700+30", 2800, 2700, 0, CR_PAIRING_APPROVED, STANDARD, CR_MAX_RATING, "none" },
    { "2699+30", 1800, 1700, 0, CR_PAIRING_APPROVED, STANDARD, 1799, "too_fast_for_ratings" },
    { "1800+30", 1799, 1700, 0, CR_PAIRING_APPROVED, STANDARD, 1799, "none" },
    { "60+0", 2000, 2000, 0, CR_PAIRING_APPROVED, CR_CATEGORY_BLITZ, 0, "too_fast" },
    { "30/5400:1800", 2500, 2500, 0, 0, STANDARD, CR_MAX_RATING, "none" },
    { "29/5400:1800", 2500, 2500, 0, 0, STANDARD, 0, "short_first_period" },
    { "29/5400:1800", 2500, 2500, 0, CR_PAIRING_APPROVED, STANDARD, 0, "short_first_period" },
    { "20/900:900", 2500, 2500, 0, 0, RAPID, CR_MAX_RATING, "none" },
    { "3599", 2800, 2800, 0, 0, RAPID, CR_MAX_RATING, "none" },
    { "180", 2000, 2000, 0, 0, BLITZ, 0, "too_fast" },
    { "120+1", 2000, 2000, 0, 0, BLITZ, 0, "too_fast" },
    { "181", 2000, 2000, 0, 0, BLITZ, CR_MAX_RATING, "none" },
    { "900", 2601, 2001, 0, 0, RAPID, CR_MAX_RATING, "rating_gap" },
    { "300", 2001, 2601, 0, 0, BLITZ, CR_MAX_RATING, "rating_gap" },
    { "900", 2601, 2002, 0, 0, RAPID, CR_MAX_RATING, "none" },
    { "900", 2600, 1500, 0, 0, RAPID, CR_MAX_RATING, "none" },
    { "900", 2601, 2001, 20241130, 0, RAPID, CR_MAX_RATING, "none" },
    { "900", 2601, 2001, 20241201, 0, RAPID, CR_MAX_RATING, "rating_gap" },
    { "900", 0, 0, 0, 0, RAPID, CR_MAX_RATING, "unrated_opponent" },
    { "180", 2000, 2000, 0, CR_PAIRING_UNPLAYED, BLITZ, 0, "unplayed" },
    { "900", 2000, 2000, 0, CR_PAIRING_UNFINISHED, RAPID, CR_MAX_RATING, "unfinished" },
    { "900", 2000, 2000, 0, CR_PAIRING_VARIANT, RAPID, CR_MAX_RATING, "variant" },
    { "1/86400", 2000, 2000, 0, 0, STANDARD, 0, "time_kind" },
    { "*900", 2000, 2000, 0, 0, RAPID, 0, "time_kind" },
    { "-", 2000, 2000, 0, 0, CR_NO_CATEGORY, 0, "time_kind" },
    { "?", 2000, 2000, 0, 0, CR_NO_CATEGORY, 0, "unknown_time" },
};

static cr_eligibility judge(cr_pairing pairing, const char *white, const char *black)
{
    cr_time_control *controls[2] = { NULL, NULL };
    cr_eligibility verdict = { .size = sizeof verdict };

    pairing.size = sizeof pairing;
    ASSERT_OK(cr_time_control_from_pgn(white, strlen(white), &controls[0], NULL));
    if (black)
        ASSERT_OK(cr_time_control_from_pgn(black, strlen(black), &controls[1], NULL));
    ASSERT_OK(cr_rating_eligibility(&pairing, controls[0], controls[1], &verdict, NULL));
    cr_time_control_free(controls[0]);
    cr_time_control_free(controls[1]);
    return verdict;
}

START_TEST(a_game_is_rated_or_has_a_reason)
{
    const cr_eligibility got = judge((cr_pairing){ 0, pairings[_i].flags, pairings[_i].white,
                                                   pairings[_i].black, pairings[_i].date },
                                     pairings[_i].control, NULL);

    ck_assert_str_eq(cr_exclusion_name(got.white), pairings[_i].want);
    ck_assert_int_eq(got.black, got.white);
    ck_assert_int_eq(got.list, pairings[_i].list);
    ck_assert_int_eq(got.rating_limit, pairings[_i].limit);
}
END_TEST

START_TEST(the_two_sides_are_told_apart)
{
    const cr_pairing equals = { .white_rating = 2000, .black_rating = 2000 };
    const cr_eligibility newcomer = judge((cr_pairing){ .white_rating = 2700 }, "900", NULL);

    ck_assert_int_eq(newcomer.white, CR_EXCLUDED_UNRATED_OPPONENT);
    ck_assert_int_eq(newcomer.black, CR_NO_EXCLUSION);
    ck_assert_int_eq(judge(equals, "300", "240").black, CR_EXCLUDED_UNEQUAL_TIMES);
    ck_assert_int_eq(judge(equals, "180", "120").black, CR_EXCLUDED_UNEQUAL_TIMES);
    ck_assert_int_eq(judge(equals, "300", "300+0").black, CR_NO_EXCLUSION);
}
END_TEST

START_TEST(every_reason_has_words)
{
    char text[CR_MAX_MESSAGE_SIZE];

    for (cr_exclusion reason = 0; reason <= CR_EXCLUDED_BY_ARBITER; reason++) {
        ASSERT_OK(cr_exclusion_message(reason, CR_LANGUAGE_RUSSIAN, text, sizeof text, NULL, NULL));
        ck_assert(cr_exclusion_name(reason) && (unsigned char)text[0] >= 0x80);
    }
    ASSERT_OK(cr_exclusion_message(CR_EXCLUDED_UNPLAYED, CR_LANGUAGE_ENGLISH, text, sizeof text,
                                   NULL, NULL));
    ck_assert_str_eq(text, "the game was not played");
    ASSERT_STATUS(cr_exclusion_message(1, 0, text, 2, NULL, NULL), CR_ERR_BUFFER_TOO_SMALL);
    ASSERT_STATUS(cr_exclusion_message(1, 2, text, sizeof text, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_exclusion_message(-1, 0, text, sizeof text, NULL, NULL), CR_ERR_ARGUMENT);
    ck_assert_ptr_null(cr_exclusion_name(CR_EXCLUDED_BY_ARBITER + 1));
}
END_TEST

START_TEST(impossible_input_is_named)
{
    static const int32_t bad_dates[] = { 20240229, 20250229, 21000229, 20251301, 20250001,
                                         20250100, 20250431, -1,       2025,     100000101 };
    cr_error error = { 0 };
    int32_t out = 0;

    for (int i = 0; i < COUNT(bad_dates); i++)
        ASSERT_STATUS(cr_rating_expected(1500, 1500, RAPID, bad_dates[i], &out, NULL),
                      CR_ERR_BAD_DATE);
    ASSERT_OK(cr_rating_expected(1, CR_MAX_RATING, RAPID, 24000229, &out, NULL));
    ASSERT_STATUS(cr_rating_expected(0, 1500, RAPID, -1, &out, NULL), CR_ERR_BAD_RATING);
    ASSERT_STATUS(cr_rating_expected(1500, 4001, RAPID, 0, &out, NULL), CR_ERR_BAD_RATING);
    ASSERT_STATUS(cr_rating_expected(1500, 1500, CR_CATEGORY_BULLET, 0, &out, NULL),
                  CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_rating_expected(1500, 1500, RAPID, 0, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_rating_logistic_expected(1500, INT32_MIN, &out, NULL), CR_ERR_BAD_RATING);
    ASSERT_STATUS(cr_rating_logistic_expected(1500, 1500, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_rating_logistic_change(1500, 1500, 0, 20, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_rating_logistic_change(1500, 1500, 0, -20, &out, NULL), CR_ERR_BAD_K);
    ASSERT_STATUS(cr_rating_logistic_change(1500, 1500, 0, 701, &out, NULL), CR_ERR_BAD_K);
    ASSERT_STATUS(cr_rating_logistic_change(1500, 1500, INT32_MIN, 20, &out, NULL),
                  CR_ERR_BAD_SCORE);
    ASSERT_STATUS(cr_rating_logistic_change(1500, 1500, 70, 20, &out, &error), CR_ERR_BAD_SCORE);
    ck_assert_str_eq(error.message, "a score of 0.70 is impossible: a game scores 0, 0.5 or 1");
}
END_TEST

static const struct {
    cr_player_facts player;
    int32_t date;
    cr_status want;
} bad_players[] = {
    { { .rating = 1500 }, 0, CR_ERR_ARGUMENT },
    { { sizeof(cr_player_facts), .games_known = 2 }, 0, CR_ERR_ARGUMENT },
    { { sizeof(cr_player_facts), .games = -1, .games_known = 1 }, 0, CR_ERR_BAD_PLAYER },
    { { sizeof(cr_player_facts), .birth_year = 98 }, 20260101, CR_ERR_BAD_PLAYER },
    { { sizeof(cr_player_facts), .birth_year = 40179 }, 20260101, CR_ERR_BAD_PLAYER },
    { { sizeof(cr_player_facts), .birth_year = 2027 }, 20260101, CR_ERR_BAD_PLAYER },
    { { sizeof(cr_player_facts), .birth_year = 2010 }, 0, CR_ERR_BAD_DATE },
    { { sizeof(cr_player_facts), .peak = -1 }, 0, CR_ERR_BAD_RATING },
};

START_TEST(impossible_facts_are_named)
{
    int32_t k = 0;

    ASSERT_STATUS(cr_rating_k(&bad_players[_i].player, bad_players[_i].date, &k, NULL),
                  bad_players[_i].want);
    ASSERT_STATUS(cr_rating_k(&bad_players[_i].player, 0, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_rating_k(NULL, 0, &k, NULL), CR_ERR_ARGUMENT);
}
END_TEST

START_TEST(a_bad_pairing_is_refused)
{
    cr_pairing pairing = { .size = sizeof pairing, .black_rating = -1 };
    cr_eligibility verdict = { .size = sizeof verdict };
    cr_time_control *control = NULL;

    ASSERT_OK(cr_time_control_new(CR_TIME_UNLIMITED, NULL, &control, NULL));
    ASSERT_STATUS(cr_rating_eligibility(&pairing, control, NULL, &verdict, NULL),
                  CR_ERR_BAD_RATING);
    ASSERT_STATUS(cr_rating_eligibility(NULL, control, NULL, &verdict, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_rating_eligibility(&pairing, NULL, NULL, &verdict, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_rating_eligibility(&pairing, control, NULL, NULL, NULL), CR_ERR_ARGUMENT);
    pairing.flags = CR_PAIRING_NO_MOVES;
    ASSERT_STATUS(cr_rating_eligibility(&pairing, control, NULL, &verdict, NULL), CR_ERR_ARGUMENT);
    cr_time_control_free(control);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("game", &suite);

    tcase_add_test(tests, expected_score_follows_the_table);
    tcase_add_loop_test(tests, difference_is_limited_to_400, 0, COUNT(limits));
    tcase_add_test(tests, logistic_curve_agrees_with_floating_point);
    tcase_add_loop_test(tests, k_follows_the_facts, 0, COUNT(coefficients));
    tcase_add_loop_test(tests, a_game_is_rated_or_has_a_reason, 0, COUNT(pairings));
    tcase_add_test(tests, the_two_sides_are_told_apart);
    tcase_add_test(tests, every_reason_has_words);
    tcase_add_test(tests, impossible_input_is_named);
    tcase_add_loop_test(tests, impossible_facts_are_named, 0, COUNT(bad_players));
    tcase_add_test(tests, a_bad_pairing_is_refused);
    return suite;
}
