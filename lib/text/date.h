/* The calendar, and dates as files and people write them. A date is YYYYMMDD as a number. */
#ifndef CRI_TEXT_DATE_H
#define CRI_TEXT_DATE_H

#include <chessrules/date.h>
#include <stdbool.h>

enum { CRI_FIRST_YEAR = 1000, CRI_LAST_YEAR = 9999 };

static inline int32_t cri_make_date(int32_t year, int32_t month, int32_t day)
{
    return 10000 * year + 100 * month + day;
}

static inline int32_t cri_year_of(int32_t date)
{
    return date / 10000;
}

static inline int32_t cri_month_of(int32_t date)
{
    return date / 100 % 100;
}

static inline int32_t cri_day_of(int32_t date)
{
    return date % 100;
}

/* With 1 for a month or a day that is unknown. */
static inline int32_t cri_earliest_day(int32_t date)
{
    return date + (cri_month_of(date) == 0 ? 100 : 0) + (cri_day_of(date) == 0 ? 1 : 0);
}

/* Whether it is a day of the calendar. */
bool cri_is_date(int32_t date);

/* How much of a text was understood, from least to most. */
typedef enum {
    CRI_NO_DATE,    /* the date is 0 */
    CRI_ONLY_YEAR,  /* one number of four digits in other text: "3/4/1971", "May 1971" */
    CRI_WRONG_DATE, /* a known form but no such day; the date is as written: "2025.02.30" */
    CRI_DATE,       /* the forms of cr_date_parse, and with parts left out: "2025.10.??", "2025" */
} cri_date_reading;

/* A month or a day that is not known is 0. The year is known unless there is no date. */
cri_date_reading cri_read_date(const char *text, size_t length, int32_t *date);

#endif
