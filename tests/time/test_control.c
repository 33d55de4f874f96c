/* The model of a time control, and its categories. */
#include <string.h>

#include "support.h"

static cr_time_control *control_of(const char *tag)
{
    cr_time_control *control = NULL;

    ASSERT_OK(cr_time_control_from_pgn(tag, strlen(tag), &control, NULL));
    return control;
}

static const struct {
    cr_scheme scheme;
    const char *tag, *want;
} categories[] = {
    { CR_SCHEME_FIDE, "1", "blitz" },
    { CR_SCHEME_FIDE, "180+2", "blitz" },
    { CR_SCHEME_FIDE, "600", "blitz" },
    { CR_SCHEME_FIDE, "600.001", "rapid" },
    { CR_SCHEME_FIDE, "300+5", "blitz" },
    { CR_SCHEME_FIDE, "301+5", "rapid" },
    { CR_SCHEME_FIDE, "301d5", "rapid" },
    { CR_SCHEME_FIDE, "301b5", "rapid" },
    { CR_SCHEME_FIDE, "3599.999", "rapid" },
    { CR_SCHEME_FIDE, "3600", "standard" },
    { CR_SCHEME_FIDE, "1799+30", "rapid" },
    { CR_SCHEME_FIDE, "1800+30", "standard" },
    { CR_SCHEME_FIDE, "59/3000:600", "standard" },
    { CR_SCHEME_FIDE, "60/3000:600", "rapid" },
    { CR_SCHEME_FIDE, "1/259200", "standard" },
    { CR_SCHEME_FIDE, "*180", "blitz" },
    { CR_SCHEME_FIDE, "-", "none" },
    { CR_SCHEME_FIDE, "?", "none" },
    { CR_SCHEME_LICHESS, "29", "ultrabullet" },
    { CR_SCHEME_LICHESS, "30", "bullet" },
    { CR_SCHEME_LICHESS, "139+1", "bullet" },
    { CR_SCHEME_LICHESS, "140+1", "blitz" },
    { CR_SCHEME_LICHESS, "479", "blitz" },
    { CR_SCHEME_LICHESS, "480", "rapid" },
    { CR_SCHEME_LICHESS, "1499", "rapid" },
    { CR_SCHEME_LICHESS, "1500", "classical" },
    { CR_SCHEME_LICHESS, "21599", "classical" },
    { CR_SCHEME_LICHESS, "21600", "correspondence" },
    { CR_SCHEME_LICHESS, "-", "correspondence" },
    { CR_SCHEME_LICHESS, "?", "none" },
    { CR_SCHEME_CHESS_COM, "139+1", "bullet" },
    { CR_SCHEME_CHESS_COM, "140+1", "blitz" },
    { CR_SCHEME_CHESS_COM, "599", "blitz" },
    { CR_SCHEME_CHESS_COM, "600", "rapid" },
    { CR_SCHEME_CHESS_COM, "1/86399", "rapid" },
    { CR_SCHEME_CHESS_COM, "1/86400", "daily" },
    { CR_SCHEME_US_CHESS, "179+2", "none" },
    { CR_SCHEME_US_CHESS, "180+2", "blitz" },
    { CR_SCHEME_US_CHESS, "300d5", "blitz" },
    { CR_SCHEME_US_CHESS, "301d5", "quick" },
    { CR_SCHEME_US_CHESS, "1499d5", "quick" },
    { CR_SCHEME_US_CHESS, "1500d5", "dual" },
    { CR_SCHEME_US_CHESS, "3600d5", "dual" },
    { CR_SCHEME_US_CHESS, "3601d5", "regular" },
    { CR_SCHEME_US_CHESS, "30/1800d5:1860d5", "regular" },
    { CR_SCHEME_US_CHESS, "1/86400", "none" },
    { CR_SCHEME_US_CHESS, "G/4;+25", "none" },
    { CR_SCHEME_US_CHESS, "G/2;+3", "none" },
    { CR_SCHEME_US_CHESS, "G/3;+7", "blitz" },
    { CR_SCHEME_US_CHESS, "G/3;+8", "none" },
    { CR_SCHEME_US_CHESS, "G/5;+25", "dual" },
    { 4, "600", "none" },
};

START_TEST(category_follows_the_scheme)
{
    cr_time_control *control = control_of(categories[_i].tag);
    const char *got = cr_category_name(cr_time_control_category(control, categories[_i].scheme));

    cr_time_control_free(control);
    ck_assert_msg(strcmp(got, categories[_i].want) == 0, "%s: got %s", categories[_i].tag, got);
}
END_TEST

static const struct {
    const char *tag;
    int32_t moves, seconds, is_bullet;
} totals[] = {
    { "119+1", 60, 179, 1 },
    { "120+1", 60, 180, 0 },
    { "40/5400+30:1800+30", 40, 6600, 0 },
    { "40/5400+30:1800+30", 41, 8430, 0 },
    { "40/7200:20/3600:900+30", 60, 10800, 0 },
    { "40/7200:20/3600:900+30", 61, 11730, 0 },
    { "40/300", 80, 600, 0 },
    { "40/300", 81, 900, 0 },
    { "1/2", 10000, 20000, 1 },
    { "1/2", 10001, 0, 1 },
    { "300", 0, 0, 0 },
    { "-", 60, 0, 0 },
};

START_TEST(total_counts_the_periods_that_start)
{
    cr_time_control *control = control_of(totals[_i].tag);

    ck_assert_int_eq(cr_time_control_total_ms(control, totals[_i].moves),
                     1000 * totals[_i].seconds);
    ck_assert_int_eq(cr_time_control_is_bullet(control), totals[_i].is_bullet);
    cr_time_control_free(control);
}
END_TEST

static const struct {
    cr_time_kind kind;
    int32_t moves;
    int64_t time_ms, bonus_ms;
    cr_bonus bonus;
    const char *want;
} first_periods[] = {
    { CR_TIME_PERIODS, 40, 5000, 250, CR_BONUS_BRONSTEIN, "40/5b0.25" },
    { CR_TIME_PERIODS, 0, 5000, 0, CR_BONUS_DELAY, "5" },
    { CR_TIME_PER_MOVE, 1, 5000, 0, CR_NO_BONUS, "1/5" },
    { CR_TIME_HOURGLASS, 0, 5000, 0, CR_NO_BONUS, "*5" },
    { CR_TIME_PER_MOVE, 2, 5000, 0, CR_NO_BONUS, "time_impossible" },
    { CR_TIME_PERIODS, 0, 0, 0, CR_BONUS_DELAY, "time_impossible" },
    { CR_TIME_PERIODS, -1, 5000, 0, CR_NO_BONUS, "time_range" },
    { CR_TIME_PERIODS, 1001, 5000, 0, CR_NO_BONUS, "time_range" },
    { CR_TIME_PERIODS, 0, -1, 0, CR_NO_BONUS, "time_range" },
    { CR_TIME_PERIODS, 0, INT64_MAX, 0, CR_NO_BONUS, "time_range" },
    { CR_TIME_PERIODS, 0, 5000, -1, CR_BONUS_DELAY, "time_range" },
    { CR_TIME_PERIODS, 0, 5000, 1, CR_NO_BONUS, "argument" },
    { CR_TIME_PERIODS, 0, 5000, 1, 4, "argument" },
    { CR_TIME_UNLIMITED, 0, 5000, 0, CR_NO_BONUS, "argument" },
    { 5, 0, 5000, 0, CR_NO_BONUS, "argument" },
};

START_TEST(a_control_is_made_from_numbers)
{
    const cr_time_period first = { sizeof first,
                                   first_periods[_i].moves,
                                   first_periods[_i].time_ms,
                                   first_periods[_i].bonus_ms,
                                   first_periods[_i].bonus,
                                   0 };
    char tag[CR_MAX_TIME_TAG_SIZE];
    cr_time_control *control = NULL;
    const cr_status status = cr_time_control_new(first_periods[_i].kind, &first, &control, NULL);

    if (status == CR_OK) {
        ASSERT_OK(cr_time_control_pgn(control, tag, sizeof tag, NULL, NULL));
        ck_assert_int_eq(cr_time_control_kind(control), first_periods[_i].kind);
    }
    ck_assert_str_eq(status == CR_OK ? tag : cr_status_name(status), first_periods[_i].want);
    cr_time_control_free(control);
}
END_TEST

START_TEST(periods_are_added_while_they_can_be_reached)
{
    cr_time_control *control = control_of("1/60");
    cr_time_control *before = NULL;
    cr_time_period period = {
        sizeof period, 1000, 86399999999, 86399999999, CR_BONUS_BRONSTEIN, 0
    };
    char tag[CR_MAX_TIME_TAG_SIZE];

    for (int i = 1; i < CR_MAX_PERIODS; i++)
        ASSERT_OK(cr_time_control_add_period(control, &period, NULL));
    ck_assert_int_eq(cr_time_control_kind(control), CR_TIME_PERIODS);
    ASSERT_OK(cr_time_control_pgn(control, tag, sizeof tag, NULL, NULL));
    ASSERT_OK(cr_time_control_clone(control, &before, NULL));
    ASSERT_STATUS(cr_time_control_add_period(control, &period, NULL), CR_ERR_TIME_RANGE);
    ck_assert(cr_time_control_equal(control, before));

    ASSERT_OK(cr_time_control_period(control, 0, &period, NULL));
    ck_assert(period.moves == 1 && period.time_ms == 60000 && period.bonus == CR_NO_BONUS);
    cr_time_control_free(before);
    cr_time_control_free(control);

    control = control_of("300");
    ASSERT_STATUS(cr_time_control_add_period(control, &period, NULL), CR_ERR_TIME_IMPOSSIBLE);
    cr_time_control_free(control);
}
END_TEST

START_TEST(controls_differ_in_any_part)
{
    static const char *const tags[] = { "60",   "61",   "*60",     "1/60", "2/60", "60+1",
                                        "60+2", "60d1", "2/60:60", "-",    "?" };

    for (int i = 0; i < COUNT(tags) * COUNT(tags); i++) {
        cr_time_control *a = control_of(tags[i / COUNT(tags)]);
        cr_time_control *b = control_of(tags[i % COUNT(tags)]);

        ck_assert_int_eq(cr_time_control_equal(a, b), i / COUNT(tags) == i % COUNT(tags));
        cr_time_control_free(a);
        cr_time_control_free(b);
    }
}
END_TEST

START_TEST(constants_have_names)
{
    ck_assert_str_eq(cr_time_kind_name(CR_TIME_HOURGLASS), "hourglass");
    ck_assert_str_eq(cr_bonus_name(CR_BONUS_BRONSTEIN), "bronstein");
    ck_assert_str_eq(cr_scheme_name(CR_SCHEME_US_CHESS), "us_chess");
    ck_assert(!cr_time_kind_name(-1) && !cr_time_kind_name(5) && !cr_bonus_name(-1) &&
              !cr_bonus_name(4));
    ck_assert(!cr_scheme_name(-1) && !cr_scheme_name(4) && !cr_category_name(-1) &&
              !cr_category_name(12));
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    cr_time_control *control = control_of("40/300");
    cr_time_control *none = NULL;
    cr_time_period period = { .size = sizeof period, .time_ms = 1, .reserved = 1 };
    cr_time_period unsized = { 0 };
    char text[4];
    size_t length = 0;

    ASSERT_OK(cr_time_control_from_pgn(NULL, 0, &none, NULL));
    const cr_status refused[] = {
        cr_time_control_new(CR_TIME_PERIODS, NULL, &none, NULL),
        cr_time_control_new(CR_TIME_UNLIMITED, NULL, NULL, NULL),
        cr_time_control_add_period(NULL, &period, NULL),
        cr_time_control_add_period(none, &period, NULL),
        cr_time_control_add_period(control, NULL, NULL),
        cr_time_control_add_period(control, &period, NULL),
        cr_time_control_add_period(control, &unsized, NULL),
        cr_time_control_parse(NULL, 1, &none, NULL),
        cr_time_control_from_pgn("5", 1, NULL, NULL),
        cr_time_control_clone(NULL, &none, NULL),
        cr_time_control_clone(control, NULL, NULL),
        cr_time_control_period(NULL, 0, &period, NULL),
        cr_time_control_period(control, 1, &period, NULL),
        cr_time_control_period(control, 0, NULL, NULL),
        cr_time_control_period(control, 0, &unsized, NULL),
        cr_time_control_pgn(NULL, text, sizeof text, NULL, NULL),
        cr_time_control_describe(NULL, CR_LANGUAGE_ENGLISH, text, sizeof text, NULL, NULL),
        cr_time_control_describe(control, 2, text, sizeof text, NULL, NULL),
    };
    for (int i = 0; i < COUNT(refused); i++)
        ck_assert_msg(refused[i] == CR_ERR_ARGUMENT, "call %d", i);

    ASSERT_STATUS(cr_time_control_parse(NULL, 0, &none, NULL), CR_ERR_TIME_SYNTAX);
    ASSERT_STATUS(cr_time_control_pgn(control, text, sizeof text, &length, NULL),
                  CR_ERR_BUFFER_TOO_SMALL);
    ck_assert_uint_eq(length, 6);
    ASSERT_STATUS(
        cr_time_control_describe(control, CR_LANGUAGE_RUSSIAN, text, sizeof text, NULL, NULL),
        CR_ERR_BUFFER_TOO_SMALL);
    ck_assert(!cr_time_control_kind(NULL) && !cr_time_control_period_count(NULL) &&
              !cr_time_control_doubts(NULL));
    ck_assert(!cr_time_control_equal(NULL, control) && !cr_time_control_equal(control, NULL));
    ck_assert(!cr_time_control_category(NULL, CR_SCHEME_FIDE) && !cr_time_control_is_bullet(NULL));
    cr_time_control_free(NULL);
    cr_time_control_free(none);
    cr_time_control_free(control);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("control", &suite);

    tcase_add_loop_test(tests, category_follows_the_scheme, 0, COUNT(categories));
    tcase_add_loop_test(tests, total_counts_the_periods_that_start, 0, COUNT(totals));
    tcase_add_loop_test(tests, a_control_is_made_from_numbers, 0, COUNT(first_periods));
    tcase_add_test(tests, periods_are_added_while_they_can_be_reached);
    tcase_add_test(tests, controls_differ_in_any_part);
    tcase_add_test(tests, constants_have_names);
    tcase_add_test(tests, bad_arguments_are_refused);
    return suite;
}
