/* One player's calculation, against FIDE's own and at each boundary. */
#include <stdlib.h>
#include <string.h>

#include "support.h"

static cr_rating_sheet *new_sheet(int32_t rating, int32_t k, cr_rating_list list, int32_t date)
{
    cr_rating_sheet *sheet = NULL;

    ASSERT_OK(cr_rating_sheet_new(rating, k, list, date, &sheet, NULL));
    return sheet;
}

static int32_t whole(const char *text)
{
    return (int32_t)strtol(text, NULL, 10);
}

static int32_t in_hundredths(const char *text)
{
    const double value = 100 * strtod(text, NULL);

    return (int32_t)(value + (value < 0 ? -0.5 : 0.5));
}

/* "1800:1 u:0.5 2108*:0", where a star marks a rating that FIDE printed already limited. */
static void add_games(cr_rating_sheet *sheet, const char *games)
{
    for (const char *at = games; (at = strchr(at, ':')) != NULL;
         games = at + strcspn(at, " "), at++)
        ASSERT_OK(cr_rating_sheet_add_game(sheet, whole(games), in_hundredths(at + 1), NULL));
}

static cr_rating_summary summary_of(const cr_rating_sheet *sheet)
{
    cr_rating_summary summary = { .size = sizeof summary };

    ASSERT_OK(cr_rating_sheet_summary(sheet, &summary, NULL));
    return summary;
}

static cr_rating_line line_of(const cr_rating_sheet *sheet, size_t game)
{
    cr_rating_line line = { .size = sizeof line };

    ASSERT_OK(cr_rating_sheet_line(sheet, game, &line, NULL));
    return line;
}

/* Checks the events of the period that starts at a row, and returns the row after them. */
static int check_period(const table *cases, int row)
{
    const char *period = cell(cases, row, "period_id");
    const char *published = cell(cases, row, "published_new_rating");
    const int32_t base =
        whole(cell(cases, row, *cell(cases, row, "period_base") ? "period_base" : "own_rating"));
    const int32_t date = strchr(cell(cases, row, "regulations"), '+') ? 20251001 : 20240301;
    cr_rating_sheet *sheet = new_sheet(base, whole(cell(cases, row, "k")), CR_CATEGORY_STANDARD, 0);

    for (size_t event = 0; row < cases->rows && strcmp(cell(cases, row, "period_id"), period) == 0;
         row++, event++) {
        cr_rating_summary part = { .size = sizeof part };

        ASSERT_OK(
            cr_rating_sheet_add_event(sheet, whole(cell(cases, row, "own_rating")), date, NULL));
        add_games(sheet, cell(cases, row, "games"));
        ASSERT_OK(cr_rating_sheet_event_summary(sheet, event, &part, NULL));
        ck_assert_msg(part.change == in_hundredths(cell(cases, row, "published_change")),
                      "%s: got %d", cell(cases, row, "id"), part.change);
    }
    /* FIDE's list shows P2 one point higher than its own calculation gives. */
    if (*published)
        ck_assert_int_eq(summary_of(sheet).new_rating,
                         whole(published) - (strcmp(period, "P2") == 0));
    cr_rating_sheet_free(sheet);
    return row;
}

START_TEST(agrees_with_published_calculations)
{
    table cases = read_table(data_path("ratings.tsv"));

    ck_assert_int_eq(cases.rows, 30);
    for (int row = 0; row < cases.rows;)
        row = check_period(&cases, row);
    free_table(&cases);
}
END_TEST

static const struct {
    const char *name;
    int32_t rating, k;
    const char *games;
    int32_t change, calculated;
    const char *listing;
} changes[] = {
    { "an upset", 1600, 20, "1800:1", 1520, 1615, "rated" },
    { "a draw", 1600, 20, "1800:0.5", 520, 1605, "rated" },
    { "a loss", 1600, 20, "1800:0", -480, 1595, "rated" },
    { "a half rounds up", 2000, 10, "2035:0.5", 50, 2001, "rated" },
    { "a negative half rounds down", 2035, 10, "2000:0.5", -50, 2034, "rated" },
    { "less rounds to nothing", 2030, 10, "2000:0.5", -40, 2030, "rated" },
    { "only unrated opponents", 1600, 20, "u:0", 0, 1600, "rated" },
    { "down to the floor", 1410, 20, "1410:0", -1000, 1400, "rated" },
    { "through the floor", 1409, 20, "1409:0", -1000, 1399, "below_floor" },
    { "four games", 0, 0, "1800:1 1800:1 1800:0 1800:0 u:1", 0, 1800, "too_few_games" },
    { "five games", 0, 0, "1800:1 1800:1 1800:0 1800:0 1800:0.5", 0, 1800, "first_rating" },
    { "a first zero", 0, 0, "2400:0 2400:0 2400:0 2400:0 2400:0 u:1", 0, 0, "too_few_games" },
    { "at most 2200", 0, 0, "2400:1 2400:1 2400:1 2400:1 2400:1", 0, 2200, "first_rating" },
    /* Ra 1630, p 0.21, dp -230. */
    { "a first 1400", 0, 0, "1562:0.5 1562:0 1562:0 1562:0 1562:0", 0, 1400, "first_rating" },
    { "a first 1399", 0, 0, "1558:0.5 1562:0 1562:0 1562:0 1562:0", 0, 1399, "below_floor" },
    /* Ra 1800.5 and p 0.625 both go up: 1801 + 95. */
    { "halves", 0, 0, "1804:1 1800:1 1800:1 1800:1 1800:0 1800:0", 0, 1896, "first_rating" },
};

START_TEST(games_lead_to_a_new_rating)
{
    cr_rating_sheet *sheet = new_sheet(changes[_i].rating, changes[_i].k, CR_CATEGORY_STANDARD, 0);

    add_games(sheet, changes[_i].games);
    const cr_rating_summary got = summary_of(sheet);
    cr_rating_sheet_free(sheet);
    ck_assert_msg(got.change == changes[_i].change && got.calculated == changes[_i].calculated,
                  "%s: got %d and %d", changes[_i].name, got.change, got.calculated);
    ck_assert_str_eq(cr_listing_name(got.listing), changes[_i].listing);
    ck_assert_int_eq(got.new_rating,
                     got.listing <= CR_LISTING_FIRST_RATING ? got.calculated : CR_UNRATED);
}
END_TEST

static const struct {
    int32_t k, games, want;
} caps[] = { { 40, 17, 40 }, { 40, 18, 38 }, { 20, 35, 20 },
             { 20, 36, 19 }, { 10, 70, 10 }, { 10, 71, 9 } };

START_TEST(k_times_games_is_capped_over_the_period)
{
    cr_rating_sheet *sheet = new_sheet(2000, caps[_i].k, CR_CATEGORY_BLITZ, 0);

    for (int i = 0; i < caps[_i].games; i++) {
        add_games(sheet, "2000:1 u:1 2700:0");
        ASSERT_OK(cr_rating_sheet_add_event(sheet, 2000, 0, NULL));
    }
    ck_assert_int_eq(summary_of(sheet).k, caps[_i].want);
    ck_assert_int_eq(summary_of(sheet).change, caps[_i].want * caps[_i].games * 50);
    ck_assert_int_eq(line_of(sheet, 0).change, caps[_i].want * 50);
    ck_assert_int_eq(line_of(sheet, 2).exclusion, CR_EXCLUDED_RATING_GAP);
    cr_rating_sheet_free(sheet);
}
END_TEST

START_TEST(a_period_is_rounded_once)
{
    cr_rating_sheet *sheet = new_sheet(2000, 10, CR_CATEGORY_STANDARD, 0);
    cr_rating_sheet *clone = NULL;

    add_games(sheet, "2030:0.5");
    ASSERT_OK(cr_rating_sheet_add_event(sheet, 1990, 0, NULL));
    add_games(sheet, "2020:0.5");
    ASSERT_OK(cr_rating_sheet_clone(sheet, &clone, NULL));
    add_games(sheet, "2500:0");

    const cr_rating_line line = line_of(sheet, 2);
    ck_assert(line.event == 1 && line.rating == 1990 && line.opponent == 2500 && line.score == 0);
    ck_assert(line.difference == -400 && line.expected == 8 && line.change == -80);
    ck_assert_int_eq(summary_of(clone).new_rating, 2001);
    ck_assert(cr_rating_sheet_event_count(clone) == 2 && cr_rating_sheet_game_count(clone) == 2);
    cr_rating_sheet_free(clone);
    cr_rating_sheet_free(sheet);
}
END_TEST

START_TEST(performance_follows_the_table)
{
    table rows = read_table(data_path("rating-differences.tsv"));

    ck_assert_int_eq(rows.rows, 101);
    for (int row = 0; row < rows.rows; row++) {
        cr_rating_sheet *sheet = new_sheet(2000, 10, CR_CATEGORY_STANDARD, 0);
        const int32_t wins = whole(cell(&rows, row, "percent"));

        /* The average is 2100.5. */
        for (int32_t game = 0; game < 100; game++)
            cr_rating_sheet_add_game(sheet, 2100 + game % 2, game < wins ? CR_SCORE_WIN : 0, NULL);
        ck_assert_int_eq(summary_of(sheet).performance,
                         2101 + whole(cell(&rows, row, "difference")));
        cr_rating_sheet_free(sheet);
    }
    free_table(&rows);
}
END_TEST

START_TEST(only_the_first_zero_is_discarded)
{
    cr_rating_sheet *sheet = new_sheet(CR_UNRATED, 0, CR_CATEGORY_STANDARD, 0);
    static const char *const events[] = { "u:1", "1900:0 1900:0", "1800:0 1800:0",
                                          "1800:1 1800:1 1800:0.5" };

    for (int i = 0; i < COUNT(events); i++) {
        ASSERT_OK(cr_rating_sheet_add_event(sheet, CR_UNRATED, 0, NULL));
        add_games(sheet, events[i]);
    }
    const cr_rating_summary got = summary_of(sheet);
    ck_assert_int_eq(line_of(sheet, 1).exclusion, CR_EXCLUDED_FIRST_ZERO);
    ck_assert_int_eq(line_of(sheet, 3).exclusion, CR_NO_EXCLUSION);
    ck_assert(got.games == 5 && got.new_rating == 1800 && got.k == 0);
    ck_assert(got.first_average == 180000 && got.first_fraction == 50 && got.first_difference == 0);
    cr_rating_sheet_free(sheet);
}
END_TEST

START_TEST(a_first_rating_pools_26_months)
{
    cr_rating_sheet *sheet = new_sheet(CR_UNRATED, 0, CR_CATEGORY_STANDARD, 20240315);

    add_games(sheet, "1800:1");
    ASSERT_OK(cr_rating_sheet_add_event(sheet, CR_UNRATED, 20260430, NULL));
    add_games(sheet, "1800:0 1800:0 1800:1 1800:0.5");
    ck_assert_int_eq(summary_of(sheet).new_rating, 1800);
    ASSERT_STATUS(cr_rating_sheet_add_event(sheet, CR_UNRATED, 20260429, NULL), CR_ERR_BAD_DATE);
    ASSERT_OK(cr_rating_sheet_add_event(sheet, CR_UNRATED, 20260501, NULL));
    ck_assert_int_eq(line_of(sheet, 0).exclusion, CR_EXCLUDED_EXPIRED);
    ck_assert_int_eq(summary_of(sheet).listing, CR_LISTING_TOO_FEW_GAMES);
    cr_rating_sheet_free(sheet);
}
END_TEST

START_TEST(a_refused_call_changes_nothing)
{
    cr_rating_sheet *sheet = new_sheet(2000, 20, CR_CATEGORY_RAPID, 0);
    cr_rating_sheet *none = NULL;
    cr_rating_summary summary = { .size = sizeof summary };
    cr_rating_line line = { .size = sizeof line };

    ASSERT_STATUS(cr_rating_sheet_new(2000, 0, CR_CATEGORY_RAPID, 0, &none, NULL), CR_ERR_BAD_K);
    ASSERT_STATUS(cr_rating_sheet_new(0, -1, CR_CATEGORY_RAPID, 0, &none, NULL), CR_ERR_BAD_K);
    ASSERT_STATUS(cr_rating_sheet_new(-1, 20, CR_CATEGORY_RAPID, 0, &none, NULL),
                  CR_ERR_BAD_RATING);
    ASSERT_STATUS(cr_rating_sheet_add_game(sheet, 2000, 70, NULL), CR_ERR_BAD_SCORE);
    ASSERT_STATUS(cr_rating_sheet_add_game(sheet, 20000, 0, NULL), CR_ERR_BAD_RATING);
    ASSERT_STATUS(cr_rating_sheet_add_event(sheet, CR_UNRATED, 0, NULL), CR_ERR_BAD_RATING);
    ASSERT_STATUS(cr_rating_sheet_add_event(sheet, 2000, 20230101, NULL), CR_ERR_BAD_DATE);
    ck_assert(!none && !cr_rating_sheet_event_count(sheet) && !cr_rating_sheet_game_count(sheet));

    add_games(sheet, "2000:1");
    const cr_status refused[] = {
        cr_rating_sheet_new(2000, 20, CR_NO_CATEGORY, 0, &none, NULL),
        cr_rating_sheet_new(2000, 20, CR_CATEGORY_RAPID, 0, NULL, NULL),
        cr_rating_sheet_clone(NULL, &none, NULL),
        cr_rating_sheet_clone(sheet, NULL, NULL),
        cr_rating_sheet_add_event(NULL, 2000, 0, NULL),
        cr_rating_sheet_add_game(NULL, 2000, 0, NULL),
        cr_rating_sheet_line(NULL, 0, &line, NULL),
        cr_rating_sheet_line(sheet, 1, &line, NULL),
        cr_rating_sheet_line(sheet, 0, NULL, NULL),
        cr_rating_sheet_summary(NULL, &summary, NULL),
        cr_rating_sheet_summary(sheet, &(cr_rating_summary){ 0 }, NULL),
        cr_rating_sheet_event_summary(NULL, 0, &summary, NULL),
        cr_rating_sheet_event_summary(sheet, 1, &summary, NULL),
        cr_rating_sheet_event_summary(sheet, 0, NULL, NULL),
    };
    for (int i = 0; i < COUNT(refused); i++)
        ck_assert_msg(refused[i] == CR_ERR_ARGUMENT, "call %d", i);
    ck_assert(!cr_rating_sheet_event_count(NULL) && !cr_rating_sheet_game_count(NULL));
    ck_assert(!cr_listing_name(-1) && !cr_listing_name(4));
    cr_rating_sheet_free(NULL);
    cr_rating_sheet_free(sheet);
}
END_TEST

START_TEST(a_sheet_has_a_limit)
{
    cr_rating_sheet *sheet = new_sheet(CR_MAX_RATING, CR_MAX_K, CR_CATEGORY_STANDARD, 0);

    while (cr_rating_sheet_add_game(sheet, CR_MAX_RATING, CR_SCORE_WIN, NULL) == CR_OK)
        continue;
    ck_assert_int_eq(summary_of(sheet).games, CR_MAX_RATED_GAMES);
    ck_assert_int_eq(summary_of(sheet).performance, CR_MAX_RATING + 800);
    cr_rating_sheet_free(sheet);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("sheet", &suite);

    tcase_add_test(tests, agrees_with_published_calculations);
    tcase_add_loop_test(tests, games_lead_to_a_new_rating, 0, COUNT(changes));
    tcase_add_loop_test(tests, k_times_games_is_capped_over_the_period, 0, COUNT(caps));
    tcase_add_test(tests, a_period_is_rounded_once);
    tcase_add_test(tests, performance_follows_the_table);
    tcase_add_test(tests, only_the_first_zero_is_discarded);
    tcase_add_test(tests, a_first_rating_pools_26_months);
    tcase_add_test(tests, a_refused_call_changes_nothing);
    tcase_add_test(tests, a_sheet_has_a_limit);
    return suite;
}
