/* The numbers of a time control: decimals, fractions and clock faces. */
#include "scanner.h"

enum { MAX_WHOLE = 999999999 };

static bool follows_slash(const cri_tokens *tokens, size_t at)
{
    return memchr(tokens->text, '/', at) != NULL;
}

/* A comma is a decimal one in "1,5 часа", but parts the periods of "40/120,20/60". */
static bool is_decimal_mark(const cri_tokens *tokens, size_t start, size_t at)
{
    const size_t decimals = count_digits(tokens, at + 1);

    if (decimals == 0 || peek_at(tokens, at) != ',')
        return decimals > 0 && peek_at(tokens, at) == '.';
    return !follows_slash(tokens, start) || (at - start == 1 && decimals == 1);
}

static cr_status read_decimals(cri_tokens *tokens, cri_token *number)
{
    const size_t mark = number->end;
    const cri_decimals rest =
        cri_read_decimals(tokens->text + mark + 1, tokens->length - mark - 1, CRI_ONE);

    number->end += 1 + rest.digits;
    if (rest.digits == 3 && tokens->text[mark] == ',' && number->value > 0)
        return cri_tokens_fail(tokens, MSG_TIME_THOUSANDS, number->start, number->end);
    if (!rest.is_exact)
        return cri_tokens_fail(tokens, MSG_TIME_TOO_FINE, number->start, number->end);
    number->value += rest.value;
    return CR_OK;
}

/* Whether ":30" comes at a byte: the minutes or seconds of a clock face. */
static bool has_sixtieths(const cri_tokens *tokens, size_t at)
{
    return peek_at(tokens, at) == ':' && count_digits(tokens, at + 1) == 2 &&
           tokens->text[at + 1] < '6' && peek_at(tokens, at + 3) != '/';
}

static int64_t take_sixtieths(const cri_tokens *tokens, cri_token *number)
{
    int64_t sixtieths = 0;

    number->end += 1 + cri_read_digits(tokens->text + number->end + 1, 2, MAX_WHOLE, &sixtieths);
    return CRI_ONE * sixtieths;
}

/* After a slash a colon parts periods, as in "40/90+5:30+5", unless the text is "40/1:30:00". */
static bool is_clock_face(cri_tokens *tokens, const cri_token *number)
{
    const size_t digits = number->end - number->start;

    if (digits > 3 || !has_sixtieths(tokens, number->end))
        return false;
    return !follows_slash(tokens, number->start) ||
           (digits == 1 && behind(tokens, 1)->kind == TOKEN_SLASH);
}

/* "1:30:00", "5:00" or "1:30 h". Alone, "1:30" may be hours or minutes, and "90:30" be 90+30. */
static cr_status read_clock_face(cri_tokens *tokens, cri_token *number)
{
    const int64_t whole = number->value;
    const int64_t part = take_sixtieths(tokens, number);
    int64_t ms = whole * 60 + part;

    if (has_sixtieths(tokens, number->end)) {
        ms = ms * 60 + take_sixtieths(tokens, number);
    } else {
        const int64_t unit = take_unit(tokens, &number->end);
        const bool is_bonus = whole == 0 && behind(tokens, 1)->kind == TOKEN_PLUS;
        const bool is_minutes = whole >= 3 * CRI_ONE && (part == 0 || whole < 10 * CRI_ONE);

        if (unit == CRI_HOUR)
            ms *= 60;
        else if (unit != CRI_MINUTE && (unit != 0 || !(is_bonus || is_minutes)))
            return cri_tokens_fail(tokens, MSG_TIME_NEEDS_UNIT, number->start, number->end);
    }
    if (ms % CRI_MINUTE_MS == 0 && ms > 0)
        return push_quantity(tokens, *number, ms / CRI_MINUTE, CRI_MINUTE);
    return push_quantity(tokens, *number, ms, 1);
}

/* "1/2 hour" is a fraction, though "40/2 hours" is a quota. */
static bool take_fraction(const cri_tokens *tokens, cri_token *number)
{
    size_t end = number->end + 2;

    if (peek_at(tokens, number->end) != '/' || count_digits(tokens, number->end + 1) != 1)
        return false;
    const int64_t divisor = tokens->text[number->end + 1] - '0';
    const int64_t unit = take_unit(tokens, &end);

    if ((divisor != 2 && divisor != 4) || number->value >= divisor * CRI_ONE ||
        (unit != CRI_MINUTE && unit != CRI_HOUR))
        return false;
    number->value /= divisor;
    number->end += 2;
    return true;
}

cr_status cri_push_fraction(cri_tokens *tokens, cri_token fraction)
{
    cri_token *whole = behind(tokens, 1);

    if (whole->kind != TOKEN_NUMBER || fraction.value >= CRI_ONE)
        return push(tokens, fraction);
    whole->value += fraction.value;
    whole->end = fraction.end;
    return CR_OK;
}

cr_status cri_read_number(cri_tokens *tokens, size_t *at)
{
    cri_token number = { TOKEN_NUMBER, 0, *at, *at };
    cr_status status = CR_OK;

    number.end +=
        cri_read_digits(tokens->text + *at, tokens->length - *at, MAX_WHOLE, &number.value);
    if (number.value > MAX_WHOLE)
        return cri_tokens_fail(tokens, MSG_TIME_TOO_LARGE, number.start, number.end);
    number.value *= CRI_ONE;
    if (is_clock_face(tokens, &number)) {
        status = read_clock_face(tokens, &number);
    } else if (take_fraction(tokens, &number)) {
        status = cri_push_fraction(tokens, number);
    } else {
        if (is_decimal_mark(tokens, number.start, number.end))
            status = read_decimals(tokens, &number);
        if (status == CR_OK && is_decimal_mark(tokens, number.start, number.end) &&
            tokens->text[number.end] == '.')
            status = cri_tokens_fail(tokens, MSG_TIME_UNEXPECTED, number.end, number.end + 1);
        if (status == CR_OK)
            status = push(tokens, number);
    }
    *at = number.end;
    return status;
}
