/* Dates as tournament programs write them: TRF16 prescribed no form. */
#include "../text/date.h"
#include "../text/numbers.h"
#include "reader.h"

typedef struct {
    int32_t numbers[3];
    size_t digits[3];
    size_t count;
    int32_t named_month;
} date_parts;

static int32_t month_named(const char *word, size_t length)
{
    static const char months[] = "JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC";

    for (size_t month = 0; length >= 3 && month < 12; month++)
        if (cri_trf_upper(word[0]) == months[3 * month] &&
            cri_trf_upper(word[1]) == months[3 * month + 1] &&
            cri_trf_upper(word[2]) == months[3 * month + 2])
            return (int32_t)month + 1;
    return 0;
}

/* Takes the first three parts, so that a time may follow. */
static date_parts split_date(cri_trf_field field)
{
    date_parts parts = { .count = 0 };

    for (size_t at = 0; at < field.length && parts.count + (parts.named_month > 0) < 3; at++) {
        int64_t number = 0;
        const size_t digits =
            cri_read_digits(field.text + at, field.length - at, CRI_LAST_YEAR, &number);

        if (digits > 0) {
            parts.numbers[parts.count] = (int32_t)number;
            parts.digits[parts.count++] = digits;
            at += digits - 1;
        } else if (parts.named_month == 0) {
            parts.named_month = month_named(field.text + at, field.length - at);
        }
    }
    return parts;
}

static int32_t date_if_real(int32_t year, int32_t month, int32_t day)
{
    const int32_t date = month < 100 && day < 100 ? cri_make_date(year, month, day) : 0;

    return cri_is_date(date) ? date : 0;
}

cr_status cri_trf_date(cri_trf_reader *reader, cri_trf_field field, int32_t *date)
{
    const cri_date_reading reading = cri_read_date(field.text, field.length, date);

    if (reading == CRI_NO_DATE || (reading == CRI_DATE && cri_is_date(*date)))
        return CR_OK;

    const date_parts parts = split_date(field);
    const int32_t *numbers = parts.numbers;
    const int32_t partial = reading == CRI_DATE ? *date : 0;
    *date = 0;
    if (parts.named_month > 0 && parts.count == 2) {
        const bool is_year_first = parts.digits[0] == 4;

        *date = date_if_real(numbers[!is_year_first], parts.named_month, numbers[is_year_first]);
    } else if (parts.count == 3 && parts.digits[0] == 4) {
        *date = date_if_real(numbers[0], numbers[1], numbers[2]);
    } else if (parts.count == 3 && parts.digits[2] == 4) {
        const int32_t day_first = date_if_real(numbers[2], numbers[1], numbers[0]);
        const int32_t month_first = date_if_real(numbers[2], numbers[0], numbers[1]);

        *date = day_first != 0 ? day_first : month_first;
        if (month_first != 0 && *date != month_first && memchr(field.text, '/', field.length))
            return CRI_TRF_REMARK(reader, field.column, MSG_TRF_DAY_FIRST,
                                  cri_trf_quote(reader, field));
    }
    if (*date == 0)
        *date = partial;
    return CR_OK;
}

int32_t cri_trf_short_date(cri_trf_field field)
{
    const date_parts parts = split_date(field);
    const bool is_day_first = memchr(field.text, '.', field.length) != NULL;
    const int32_t year = parts.numbers[is_day_first ? 2 : 0];

    if (parts.count < 3 || year > 99)
        return 0;
    return date_if_real(CRI_TRF_FIRST_SHORT_YEAR +
                            (year + 100 - CRI_TRF_FIRST_SHORT_YEAR % 100) % 100,
                        parts.numbers[1], parts.numbers[is_day_first ? 0 : 2]);
}
