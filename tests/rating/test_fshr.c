/* The Russian federation's rating. */
#include "support.h"

typedef struct {
    int32_t opponent, score;
} rated_game;

static cr_rating_summary summary_of(cr_rating_sheet *sheet)
{
    cr_rating_summary summary = { .size = sizeof summary };

    ASSERT_OK(cr_rating_sheet_summary(sheet, &summary, NULL));
    cr_rating_sheet_free(sheet);
    return summary;
}

static cr_rating_sheet *sheet_of(int32_t rating, const rated_game *games, int count)
{
    cr_rating_sheet *sheet = NULL;

    ASSERT_OK(cr_rating_sheet_new_fshr(rating, &sheet, NULL));
    for (int i = 0; i < count; i++)
        ASSERT_OK(cr_rating_sheet_add_game(sheet, games[i].opponent, games[i].score, NULL));
    return sheet;
}

/* A rapid Swiss of April 2026, the federation's event 241263. It published 1636, and then 1622. */
START_TEST(agrees_with_a_published_rating)
{
    static const rated_game games[] = { { 1179, 0 },   { 1066, 100 }, { 1128, 100 },
                                        { 1285, 100 }, { 1363, 100 }, { 1387, 100 },
                                        { 1448, 0 },   { 1376, 100 }, { 1608, 100 } };
    static const int32_t expected[] = { 92, 92, 92, 89, 83, 81, 74, 82, 54 };
    cr_rating_sheet *sheet = sheet_of(1636, games, COUNT(games));
    cr_rating_line line = { .size = sizeof line };

    for (int i = 0; i < COUNT(games); i++) {
        ASSERT_OK(cr_rating_sheet_line(sheet, (size_t)i, &line, NULL));
        ck_assert_int_eq(line.expected, expected[i]);
    }

    const cr_rating_summary got = summary_of(sheet);
    ck_assert(got.k == 35 && got.expected == 739 && got.change == -1365);
    ck_assert_int_eq(got.new_rating, 1622);
}
END_TEST

/* The first three are from an independent calculator; the rest follow from the rules. */
static const struct {
    const char *name;
    int32_t rating, count;
    rated_game games[3];
    int32_t change, new_rating;
} changes[] = {
    { "three games", 1650, 3, { { 1600, 100 }, { 1700, 50 }, { 1900, 0 } }, 1085, 1661 },
    { "a win", 1600, 1, { { 1700, 100 } }, 2240, 1622 },
    { "a loss", 1700, 1, { { 1600, 0 } }, -2240, 1678 },
    { "a half lost goes up", 1300, 1, { { 1307, 0 } }, -2450, 1276 },
    { "a half gained goes up", 1300, 1, { { 1293, 100 } }, 2450, 1325 },
    { "the floor", 1010, 1, { { 1010, 0 } }, -3000, 1000 },
    { "a newcomer is rated at once", CR_UNRATED, 1, { { CR_UNRATED, 100 } }, 3000, 1030 },
    { "the 400-point rule holds above 2650", 2700, 1, { { 2000, 100 } }, 80, 2701 },
};

START_TEST(games_lead_to_a_new_rating)
{
    const cr_rating_summary got =
        summary_of(sheet_of(changes[_i].rating, changes[_i].games, changes[_i].count));

    ck_assert_msg(got.change == changes[_i].change && got.new_rating == changes[_i].new_rating,
                  "%s: %d, %d", changes[_i].name, got.change, got.new_rating);
}
END_TEST

START_TEST(k_goes_by_the_rating)
{
    static const int32_t bands[] = { 60, 50, 40, 35, 30, 25, 20, 10 };

    for (int i = 0; i < COUNT(bands); i++) {
        ck_assert_int_eq(summary_of(sheet_of(1000 + 200 * i, NULL, 0)).k, bands[i]);
        ck_assert_int_eq(summary_of(sheet_of(1199 + 200 * i, NULL, 0)).k, bands[i]);
    }
    ck_assert_int_eq(summary_of(sheet_of(CR_MAX_RATING, NULL, 0)).k, 10);
}
END_TEST

START_TEST(k_times_games_has_no_cap)
{
    cr_rating_sheet *sheet = sheet_of(1100, NULL, 0);

    for (int game = 0; game < 20; game++)
        ASSERT_OK(cr_rating_sheet_add_game(sheet, 1100, CR_SCORE_WIN, NULL));
    ck_assert_int_eq(summary_of(sheet).new_rating, 1100 + 20 * 30);
}
END_TEST

/* 50 x 0.49 twice, and then 40 x 0.5. Rounded once, it would be 69. */
START_TEST(each_event_has_its_own_k_and_rounding)
{
    cr_rating_sheet *sheet = sheet_of(1350, &(rated_game){ 1343, 100 }, 1);

    ASSERT_OK(cr_rating_sheet_add_event(sheet, 1375, 0, NULL));
    ASSERT_OK(cr_rating_sheet_add_game(sheet, 1368, CR_SCORE_WIN, NULL));
    ASSERT_OK(cr_rating_sheet_add_event(sheet, 1400, 0, NULL));
    ASSERT_OK(cr_rating_sheet_add_game(sheet, 1400, CR_SCORE_WIN, NULL));
    ck_assert_int_eq(summary_of(sheet).new_rating, 1420);
}
END_TEST

START_TEST(a_rating_below_the_floor_is_refused)
{
    cr_rating_sheet *sheet = sheet_of(1000, NULL, 0);

    ASSERT_STATUS(cr_rating_sheet_new_fshr(999, &sheet, NULL), CR_ERR_BAD_RATING);
    ASSERT_STATUS(cr_rating_sheet_new_fshr(1000, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_rating_sheet_add_game(sheet, 999, 0, NULL), CR_ERR_BAD_RATING);
    ASSERT_STATUS(cr_rating_sheet_add_event(sheet, 999, 0, NULL), CR_ERR_BAD_RATING);
    ck_assert_int_eq(summary_of(sheet).games, 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("fshr", &suite);

    tcase_add_test(tests, agrees_with_a_published_rating);
    tcase_add_loop_test(tests, games_lead_to_a_new_rating, 0, COUNT(changes));
    tcase_add_test(tests, k_goes_by_the_rating);
    tcase_add_test(tests, k_times_games_has_no_cap);
    tcase_add_test(tests, each_event_has_its_own_k_and_rounding);
    tcase_add_test(tests, a_rating_below_the_floor_is_refused);
    return suite;
}
