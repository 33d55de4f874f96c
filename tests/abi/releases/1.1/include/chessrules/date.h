/** Dates, which the library counts as 10000 * year + 100 * month + day. */
#ifndef CHESSRULES_DATE_H
#define CHESSRULES_DATE_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Any call that takes a date may return this. */
enum {
    CR_ERR_BAD_DATE = 503, /**< No such day, or for a rating one before 1 March 2024. */
};

/**
 * Reads a day: "2025-10-01", "2025.10.01", "2025/10/01", "20251001", "01.10.2025" or "2025-W40-3".
 * A time may follow it. "01/10/2025" is refused, since it is written for two different days.
 *
 * @return CR_OK or CR_ERR_BAD_DATE. The error has a column if the text has none of these forms,
 *         and no place if the calendar has no such day.
 * @since 1.1
 */
CR_API cr_status cr_date_parse(const char *text, size_t length, int32_t *date, cr_error *error);

#ifdef __cplusplus
}
#endif

#endif
