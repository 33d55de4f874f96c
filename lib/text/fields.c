#include "fields.h"

#include <string.h>

#include "../base/output.h"
#include "date.h"
#include "words.h"

static bool is_letter_or_digit(uint32_t character)
{
    return cri_is_digit(character) || (character >= 'a' && character <= 'z') ||
           (character >= U'à' && character < 0x2000) ||
           (character > 0x3000 && !cri_is_blank(character));
}

static size_t squeeze(const char *text, size_t length, cri_text *word)
{
    bool is_aside = false;

    for (size_t at = 0; at < length;) {
        uint32_t character = 0;

        at += cri_next_character(text + at, length - at, &character);
        character = cri_fold_case(character);
        if (character == '(' || character == ')')
            is_aside = character == '(' && word->length > 0;
        else if (!is_aside && is_letter_or_digit(character))
            cri_text_add_character(word, character);
    }
    return word->length;
}

bool cri_field_is(const char *text, size_t length, const char *list)
{
    char bytes[64];
    cri_text word = cri_text_begin(bytes, sizeof bytes);

    return squeeze(text, length, &word) <= sizeof bytes && cri_is_listed(bytes, word.length, list);
}

bool cri_field_has_word(const char *text, size_t length, const char *list)
{
    for (size_t start = 0, at = 0; at < length;) {
        uint32_t character = 0;

        at += cri_next_character(text + at, length - at, &character);
        if (is_letter_or_digit(cri_fold_case(character)) && at < length)
            continue;
        if (cri_field_is(text + start, at - start, list))
            return true;
        start = at;
    }
    return false;
}

bool cri_field_is_empty(const char *text, size_t length)
{
    cri_text word = cri_text_begin(NULL, 0);

    return squeeze(text, length, &word) == 0 ||
           cri_field_is(text, length, "na nan null none unknown unrated unr nr бр нд нет");
}

/* The bytes of a mark that parts thousands, if one comes with its three digits. */
static size_t thousands_mark(const char *text, size_t length, size_t at)
{
    uint32_t mark = 0;
    const size_t size = at < length ? cri_next_character(text + at, length - at, &mark) : 0;

    if (!cri_is_blank(mark) && mark != ',' && mark != '.' && mark != '\'' && mark != U'’')
        return 0;
    return cri_count_digits(text + at + size, length - at - size) == 3 ? size : 0;
}

/* "2.289E+03". One such as "1.36E+07" has lost its last digits, and is not read. */
static bool read_scientific(const char *text, size_t length, int64_t *number)
{
    if (cri_read_digits(text, length, 9, number) != 1 || length < 2 ||
        (text[1] != '.' && text[1] != ','))
        return false;

    const size_t decimals = cri_count_digits(text + 2, length - 2);
    const char *exponent = text + 2 + decimals;
    int64_t power = 0;
    int64_t one = 1;

    if (length != 2 + decimals + 4 ||
        (memcmp(exponent, "E+0", 3) != 0 && memcmp(exponent, "e+0", 3) != 0) ||
        !cri_read_whole(exponent + 3, 1, 9, &power))
        return false;
    for (int64_t i = 0; i < power; i++)
        one *= 10;

    const cri_decimals rest = cri_read_decimals(text + 2, decimals, one);
    *number = *number * one + rest.value;
    return rest.is_exact && (size_t)power <= decimals;
}

bool cri_field_number(const char *text, size_t length, int64_t *number)
{
    const bool is_negative = length > 0 && *text == '-';
    /* A leading apostrophe makes a spreadsheet keep digits as text. */
    size_t at = is_negative || (length > 0 && (*text == '+' || *text == '\''));
    const size_t digits = cri_read_digits(text + at, length - at, CRI_MAX_NUMBER, number);

    at += digits;
    while (digits <= 3 && *number <= CRI_MAX_NUMBER && thousands_mark(text, length, at) > 0) {
        int64_t group = 0;

        at += thousands_mark(text, length, at);
        at += cri_read_digits(text + at, length - at, 999, &group);
        *number = 1000 * *number + group;
    }
    if (*number > CRI_MAX_NUMBER)
        return false;
    if (at < length && (text[at] == '.' || text[at] == ','))
        for (at++; at < length && text[at] == '0';)
            at++;
    if (is_negative)
        *number = -*number;
    return (digits > 0 && at == length) || read_scientific(text, length, number);
}

bool cri_field_year(const char *text, size_t length, int64_t *year)
{
    int32_t date = 0;
    const cri_date_reading reading = cri_read_date(text, length, &date);

    if (reading != CRI_DATE && cri_field_number(text, length, year))
        return true;
    *year = cri_year_of(date);
    return reading != CRI_NO_DATE;
}
