/* The readers of numbers and of dates. */
#include <string.h>

#include "../../lib/text/date.h"
#include "../../lib/text/numbers.h"
#include "support.h"

static const struct {
    const char *text;
    size_t digits;
    int64_t value;
} numbers[] = {
    { "", 0, 0 },          { "-1", 0, 0 },      { "007x", 3, 7 },
    { "4000.5", 4, 4000 }, { "4001", 4, 4001 }, { "99999999999999999999999", 23, 4001 },
};

START_TEST(digits_stop_counting_above_the_limit)
{
    int64_t value = -1;

    ck_assert_uint_eq(cri_read_digits(numbers[_i].text, CRI_TERMINATED, 4000, &value),
                      numbers[_i].digits);
    ck_assert_int_eq(value, numbers[_i].value);
}
END_TEST

START_TEST(decimals_say_whether_they_are_exact)
{
    const cri_decimals exact = cri_read_decimals("25000 s", 7, 1000);
    const cri_decimals too_fine = cri_read_decimals("2501", 4, 1000);

    ck_assert(exact.digits == 5 && exact.value == 250 && exact.is_exact);
    ck_assert(too_fine.digits == 4 && too_fine.value == 250 && !too_fine.is_exact);
}
END_TEST

/* The days of the weeks are from Python's date.fromisocalendar. */
static const struct {
    const char *text;
    cri_date_reading reading;
    int32_t date;
} dates[] = {
    { "2025-10-01", CRI_DATE, 20251001 },
    { "2025.10.1", CRI_DATE, 20251001 },
    { "2025/10/01 12:00", CRI_DATE, 20251001 },
    { "2025-10-01T12:00", CRI_DATE, 20251001 },
    { "20251001", CRI_DATE, 20251001 },
    { "01.10.2025", CRI_DATE, 20251001 },
    { "2025-W40-3", CRI_DATE, 20251001 },
    { "2025W403", CRI_DATE, 20251001 },
    { "2025-W01", CRI_DATE, 20241230 },
    { "2026-W53-7", CRI_DATE, 20270103 },
    { "2000-02-29", CRI_DATE, 20000229 },
    { "2025.10.??", CRI_DATE, 20251000 },
    { "2025.??.??", CRI_DATE, 20250000 },
    { "2025", CRI_DATE, 20250000 },
    { "1900-02-29", CRI_WRONG_DATE, 19000229 },
    { "2025.13.01", CRI_WRONG_DATE, 20251301 },
    { "2025-W53-1", CRI_ONLY_YEAR, 20250000 },
    { "01/10/2025", CRI_ONLY_YEAR, 20250000 },
    { "1 May 1971", CRI_ONLY_YEAR, 19710000 },
    { "", CRI_NO_DATE, 0 },
    { "????.??.??", CRI_NO_DATE, 0 },
    { "01.02.08", CRI_NO_DATE, 0 },
    { "2008-2009", CRI_NO_DATE, 0 },
    { "99999999999.1.1", CRI_NO_DATE, 0 },
};

START_TEST(a_date_is_read_as_far_as_it_is_certain)
{
    const char *text = dates[_i].text;
    const bool is_day = dates[_i].reading == CRI_DATE && dates[_i].date % 100 != 0;
    cr_error error = { 0 };
    int32_t date = -1;

    ck_assert_msg(cri_read_date(text, strlen(text), &date) == dates[_i].reading, "%s", text);
    ck_assert_int_eq(date, dates[_i].date);

    date = -1;
    ASSERT_STATUS(cr_date_parse(text, strlen(text), &date, &error),
                  is_day ? CR_OK : CR_ERR_BAD_DATE);
    ck_assert_int_eq(date, is_day ? dates[_i].date : -1);
    ck_assert_int_eq(error.column, !is_day && dates[_i].reading != CRI_WRONG_DATE);
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    int32_t date = 0;

    ASSERT_STATUS(cr_date_parse(NULL, 1, &date, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_date_parse("20251001", 8, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_date_parse(NULL, 0, &date, NULL), CR_ERR_BAD_DATE);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("values", &suite);

    tcase_add_loop_test(tests, digits_stop_counting_above_the_limit, 0, COUNT(numbers));
    tcase_add_test(tests, decimals_say_whether_they_are_exact);
    tcase_add_loop_test(tests, a_date_is_read_as_far_as_it_is_certain, 0, COUNT(dates));
    tcase_add_test(tests, bad_arguments_are_refused);
    return suite;
}
