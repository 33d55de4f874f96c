#include "date.h"

#include "../base/error.h"
#include "numbers.h"

enum { DAYS_IN_WEEK = 7, THURSDAY = 4, LAST_WEEK = 53 };

/* The calendar */

static bool is_leap_year(int32_t year)
{
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

static int32_t days_in_month(int32_t year, int32_t month)
{
    static const int32_t lengths[] = { 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31 };

    return lengths[month - 1] + (month == 2 && is_leap_year(year));
}

static int32_t days_in_year(int32_t year)
{
    return is_leap_year(year) ? 366 : 365;
}

bool cri_is_date(int32_t date)
{
    const int32_t year = cri_year_of(date);
    const int32_t month = cri_month_of(date);

    return year >= CRI_FIRST_YEAR && year <= CRI_LAST_YEAR && month >= 1 && month <= 12 &&
           cri_day_of(date) >= 1 && cri_day_of(date) <= days_in_month(year, month);
}

/* The date of a day that is counted from 1 January, and may spill into a neighbouring year. */
static int32_t date_of_ordinal(int32_t year, int32_t day)
{
    int32_t month = 1;

    if (day < 1)
        return cri_make_date(year - 1, 12, 31 + day);
    if (day > days_in_year(year))
        return cri_make_date(year + 1, 1, day - days_in_year(year));
    for (; day > days_in_month(year, month); month++)
        day -= days_in_month(year, month);
    return cri_make_date(year, month, day);
}

/* The forms of a date. Each reader returns false if the text has another. */

/* "2025-W40-3", "2025W403" or "2025-W40". In ISO 8601 a week belongs to its Thursday's year. */
static bool read_week_date(const char *text, size_t length, int32_t *date)
{
    const size_t dash = length > 4 && text[4] == '-';
    const size_t week_end = 7 + dash;
    int64_t year = 0;
    int64_t week = 0;
    int64_t weekday = 1;

    if (length < week_end || text[4 + dash] != 'W' ||
        !cri_read_whole(text, 4, CRI_LAST_YEAR, &year) || year < CRI_FIRST_YEAR ||
        !cri_read_whole(text + week_end - 2, 2, LAST_WEEK, &week))
        return false;
    if (length > week_end && (length != week_end + dash + 1 || (dash && text[week_end] != '-') ||
                              !cri_read_whole(text + length - 1, 1, DAYS_IN_WEEK, &weekday)))
        return false;

    /* 1 January of the year 1 was a Monday. */
    const int64_t past = year - 1;
    const int64_t days_before = 365 * past + past / 4 - past / 100 + past / 400;
    const int64_t first_thursday = DAYS_IN_WEEK - (days_before + 3) % DAYS_IN_WEEK;
    const int64_t thursday = first_thursday + DAYS_IN_WEEK * (week - 1);

    *date = date_of_ordinal((int32_t)year, (int32_t)(thursday + weekday - THURSDAY));
    return week >= 1 && weekday >= 1 && thursday <= days_in_year((int32_t)year);
}

static bool read_compact_date(const char *text, size_t length, int32_t *date)
{
    int64_t number = 0;

    if (length != 8 || !cri_read_whole(text, length, INT32_MAX, &number))
        return false;
    *date = (int32_t)number;
    return cri_year_of(*date) >= CRI_FIRST_YEAR;
}

/* One to three numbers, with question marks for one that is unknown. */
static bool read_parted_date(const char *text, size_t length, int32_t *date)
{
    int64_t parts[3] = { 0 };
    size_t at = 0;

    for (int i = 0; i < 3 && at < length; i++) {
        if (i > 0 && text[at] != '.' && text[at] != '-' && text[at] != '/')
            return false;
        at += i > 0;
        at += cri_read_digits(text + at, length - at, CRI_LAST_YEAR, &parts[i]);
        for (; at < length && text[at] == '?'; at++)
            parts[i] = 0;
    }

    /* With points the day comes first everywhere; with slashes it may be the month. */
    const bool is_day_first = parts[2] >= CRI_FIRST_YEAR && memchr(text, '.', length);
    const int64_t year = parts[is_day_first ? 2 : 0];
    const int64_t day = parts[is_day_first ? 0 : 2];

    *date = cri_make_date((int32_t)year, (int32_t)parts[1], (int32_t)day);
    return at == length && year >= CRI_FIRST_YEAR && year <= CRI_LAST_YEAR && parts[1] < 100 &&
           day < 100;
}

static bool find_lone_year(const char *text, size_t length, int32_t *date)
{
    int found = 0;

    for (size_t at = 0; at < length; at++) {
        int64_t number = 0;
        const size_t digits = cri_read_digits(text + at, length - at, CRI_LAST_YEAR, &number);

        if (digits == 4) {
            *date = cri_make_date((int32_t)number, 0, 0);
            found++;
        }
        at += digits;
    }
    return found == 1 && *date != 0;
}

cri_date_reading cri_read_date(const char *text, size_t length, int32_t *date)
{
    size_t before_time = 0;

    while (before_time < length && text[before_time] != ' ' && text[before_time] != 'T')
        before_time++;
    if (read_parted_date(text, before_time, date) || read_compact_date(text, before_time, date) ||
        read_week_date(text, before_time, date))
        return cri_is_date(cri_earliest_day(*date)) ? CRI_DATE : CRI_WRONG_DATE;
    if (find_lone_year(text, length, date))
        return CRI_ONLY_YEAR;
    *date = 0;
    return CRI_NO_DATE;
}

cr_status cr_date_parse(const char *text, size_t length, int32_t *date, cr_error *error)
{
    int32_t read = 0;

    if (!text && length > 0)
        return cri_fail_argument(error, "text");
    if (!date)
        return cri_fail_argument(error, "date");

    const cri_date_reading reading = cri_read_date(text, length, &read);
    if (reading == CRI_WRONG_DATE)
        return CRI_FAIL(error, MSG_NO_SUCH_DAY, cri_quote(text, length));
    if (!cri_is_date(read)) {
        const cr_status status = CRI_FAIL(error, MSG_DATE_SYNTAX, cri_quote(text, length));

        cri_error_place(error, "", 0);
        return status;
    }
    *date = read;
    return CR_OK;
}
