/* Digits to a number. No locale applies, and nothing overflows. */
#ifndef CRI_TEXT_NUMBERS_H
#define CRI_TEXT_NUMBERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The `length` of a text that is known to end in something other than a digit. */
#define CRI_TERMINATED SIZE_MAX

/* The highest `limit` that may be given. */
#define CRI_MAX_NUMBER INT64_C(999999999999999)

static inline bool cri_is_digit(uint32_t character)
{
    return character >= '0' && character <= '9';
}

static inline size_t cri_count_digits(const char *text, size_t length)
{
    size_t count = 0;

    while (count < length && cri_is_digit((unsigned char)text[count]))
        count++;
    return count;
}

/*
 * Reads all the digits at the start of a text, and returns how many there are. `value` is 0 if
 * there are none, and limit + 1 for any number above the limit.
 */
static inline size_t cri_read_digits(const char *text, size_t length, int64_t limit, int64_t *value)
{
    int64_t number = 0;
    size_t count = 0;

    for (; count < length && cri_is_digit((unsigned char)text[count]); count++)
        if (number <= limit)
            number = 10 * number + (text[count] - '0');
    *value = number <= limit ? number : limit + 1;
    return count;
}

/* Whether a text is all digits, at least one, that make a number of at most `limit`. */
static inline bool cri_read_whole(const char *text, size_t length, int64_t limit, int64_t *value)
{
    return cri_read_digits(text, length, limit, value) == length && length > 0 && *value <= limit;
}

/* The digits after a decimal mark, counted in parts of `one`: "25" is 250 if one is 1000. */
typedef struct {
    size_t digits;
    int64_t value;
    bool is_exact; /* no digit but 0 was too fine to count */
} cri_decimals;

/* Reads all the digits at the start of a text. `one` is a power of ten. */
static inline cri_decimals cri_read_decimals(const char *text, size_t length, int64_t one)
{
    cri_decimals read = { .digits = cri_count_digits(text, length), .is_exact = true };

    for (size_t i = 0; i < read.digits; i++) {
        one /= 10;
        read.value += one * (text[i] - '0');
        read.is_exact &= one > 0 || text[i] == '0';
    }
    return read;
}

#endif
