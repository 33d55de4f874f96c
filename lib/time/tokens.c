#include "tokens.h"

#include "../base/error.h"
#include "../base/words.h"

enum { MAX_WHOLE = 999999999, MAX_WORD_BYTES = 48 };

cr_status cri_tokens_fail(const cri_tokens *tokens, cri_message message, size_t start, size_t end)
{
    const cr_status status =
        CRI_FAIL(tokens->error, message, cri_quote(tokens->text + start, end - start));

    cri_error_place(tokens->error, tokens->text, start);
    return status;
}

/* The character at a byte, in lower case and with any dash as '-'; 0 past the end. */
static uint32_t character_at(const cri_tokens *tokens, size_t at, size_t *next)
{
    uint32_t character = 0;
    size_t size = 0;

    if (at < tokens->length)
        size = cri_next_character(tokens->text + at, tokens->length - at, &character);
    if (next)
        *next = at + size;
    return cri_is_dash(character) ? '-' : cri_fold_case(character);
}

static uint32_t peek_at(const cri_tokens *tokens, size_t at)
{
    return character_at(tokens, at, NULL);
}

static bool is_word_letter(uint32_t character)
{
    return (character >= 'a' && character <= 'z') || (character >= U'а' && character <= U'я');
}

static bool is_digit_at(const cri_tokens *tokens, size_t at)
{
    return at < tokens->length && cri_is_digit((unsigned char)tokens->text[at]);
}

static size_t count_digits(const cri_tokens *tokens, size_t at)
{
    size_t count = 0;

    while (is_digit_at(tokens, at + count))
        count++;
    return count;
}

static size_t skip_spaces(const cri_tokens *tokens, size_t at)
{
    size_t next = at;

    while (cri_is_blank(character_at(tokens, at, &next)))
        at = next;
    return at;
}

/* Reads a run of letters, or one other character, and returns the byte after it. */
static size_t read_word(const cri_tokens *tokens, size_t at, cri_token *token, bool *is_known)
{
    char bytes[MAX_WORD_BYTES];
    cri_text word = cri_text_begin(bytes, sizeof bytes);
    size_t next = at;
    uint32_t character = character_at(tokens, at, &next);
    const bool is_sign = !is_word_letter(character);

    token->start = at;
    do {
        cri_text_add_character(&word, character);
        at = next;
        character = character_at(tokens, at, &next);
    } while (!is_sign && is_word_letter(character));
    token->end = at;
    *is_known = word.length <= sizeof bytes && cri_time_word(bytes, word.length, token);
    return at;
}

/* The token `back` places from the end of the list so far; a TOKEN_END before its start. */
static cri_token *behind(cri_tokens *tokens, size_t back)
{
    return &tokens->items[tokens->count >= back ? tokens->count - back : CRI_MAX_TOKENS];
}

static cr_status push(cri_tokens *tokens, cri_token token)
{
    if (tokens->count == CRI_MAX_TOKENS)
        return cri_tokens_fail(tokens, MSG_TIME_TOO_LONG, token.start, token.end);
    tokens->items[tokens->count++] = token;
    return CR_OK;
}

static cr_status push_quantity(cri_tokens *tokens, cri_token place, int64_t value, int64_t unit)
{
    const cr_status status =
        push(tokens, (cri_token){ TOKEN_NUMBER, value, place.start, place.end });

    if (status != CR_OK || unit == 0)
        return status;
    return push(tokens, (cri_token){ TOKEN_UNIT, unit, place.start, place.end });
}

/* Numbers */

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
    const size_t count = count_digits(tokens, mark + 1);
    int64_t weight = CRI_ONE;

    number->end += 1 + count;
    if (count == 3 && tokens->text[mark] == ',' && number->value > 0)
        return cri_tokens_fail(tokens, MSG_TIME_THOUSANDS, number->start, number->end);
    for (size_t at = mark + 1; at < number->end; at++) {
        weight /= 10;
        if (weight == 0 && tokens->text[at] != '0')
            return cri_tokens_fail(tokens, MSG_TIME_TOO_FINE, number->start, number->end);
        number->value += weight * (tokens->text[at] - '0');
    }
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
    const char *digits = tokens->text + number->end + 1;

    number->end += 3;
    return CRI_ONE * (10 * (digits[0] - '0') + digits[1] - '0');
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

/* The seconds of the unit that comes at a byte, which `end` is then moved past; otherwise 0. */
static int64_t take_unit(const cri_tokens *tokens, size_t *end)
{
    cri_token word;
    bool is_known = false;
    const size_t next = read_word(tokens, skip_spaces(tokens, *end), &word, &is_known);

    if (!is_known || (word.kind != TOKEN_UNIT && word.kind != TOKEN_ONE_UNIT))
        return 0;
    *end = next;
    return word.value;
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

/* A fraction joins the whole number before it: "1½", "1 1/2". */
static cr_status push_fraction(cri_tokens *tokens, cri_token fraction)
{
    cri_token *whole = behind(tokens, 1);

    if (whole->kind != TOKEN_NUMBER || fraction.value >= CRI_ONE)
        return push(tokens, fraction);
    whole->value += fraction.value;
    whole->end = fraction.end;
    return CR_OK;
}

static cr_status read_number(cri_tokens *tokens, size_t *at)
{
    cri_token number = { TOKEN_NUMBER, 0, *at, *at + count_digits(tokens, *at) };
    cr_status status = CR_OK;

    for (size_t i = number.start; i < number.end; i++) {
        number.value = 10 * number.value + (tokens->text[i] - '0');
        if (number.value > MAX_WHOLE)
            return cri_tokens_fail(tokens, MSG_TIME_TOO_LARGE, number.start, number.end);
    }
    number.value *= CRI_ONE;
    if (is_clock_face(tokens, &number)) {
        status = read_clock_face(tokens, &number);
    } else if (take_fraction(tokens, &number)) {
        status = push_fraction(tokens, number);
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

/* Words */

/* "One and a half hours", "an hour and a half", "два с половиной часа", "half an hour". */
static cr_status push_half(cri_tokens *tokens, cri_token half)
{
    const cri_token_kind link = behind(tokens, 1)->kind;
    cri_token *whole = behind(tokens, behind(tokens, 2)->kind == TOKEN_UNIT ? 3 : 2);
    size_t end = half.end;
    const bool has_own_unit = half.value != 0 || take_unit(tokens, &end) != 0;

    if ((link != TOKEN_AND && link != TOKEN_LETTER_ES) || whole->kind != TOKEN_NUMBER ||
        (has_own_unit && whole[1].kind == TOKEN_UNIT))
        return push_quantity(tokens, half, CRI_ONE / 2, half.value);
    whole->value += CRI_ONE / 2;
    tokens->items[--tokens->count] = (cri_token){ TOKEN_END, 0, 0, 0 };
    return CR_OK;
}

/* "Twenty five" is one number. */
static cr_status push_numeral(cri_tokens *tokens, cri_token numeral)
{
    cri_token *tens = behind(tokens, 1);

    if (tens->kind != TOKEN_NUMBER || is_digit_at(tokens, tens->start) || numeral.value > 9 ||
        tens->value < 20 * CRI_ONE || tens->value % (10 * CRI_ONE) != 0)
        return push_quantity(tokens, numeral, numeral.value * CRI_ONE, 0);
    tens->value += numeral.value * CRI_ONE;
    tens->end = numeral.end;
    return CR_OK;
}

static cr_status push_unit(cri_tokens *tokens, cri_token unit)
{
    cri_token *last = behind(tokens, 1);
    const bool is_sign = !is_word_letter(peek_at(tokens, unit.start));

    /* Two apostrophes are a typist's sign for seconds. */
    if (is_sign && unit.value == CRI_MINUTE && last->kind == TOKEN_UNIT &&
        last->value == CRI_MINUTE && last->end == unit.start) {
        *last = (cri_token){ TOKEN_UNIT, 1, last->start, unit.end };
        return CR_OK;
    }
    if (last->kind == TOKEN_SLASH && peek_at(tokens, unit.start) == 'm' &&
        unit.end - unit.start == 1)
        return push(tokens, (cri_token){ TOKEN_MOVE, 0, unit.start, unit.end });
    if (unit.kind == TOKEN_ONE_UNIT && last->kind != TOKEN_NUMBER)
        return push_quantity(tokens, unit, CRI_ONE, unit.value);
    unit.kind = TOKEN_UNIT;
    return push(tokens, unit);
}

static cr_status push_word(cri_tokens *tokens, cri_token word)
{
    switch (word.kind) {
    case TOKEN_FILLER:
        return CR_OK;
    case TOKEN_NUMBER:
        return push_fraction(tokens, word);
    case TOKEN_NUMERAL:
        return push_numeral(tokens, word);
    case TOKEN_HALF:
        return push_half(tokens, word);
    case TOKEN_UNIT:
    case TOKEN_ONE_UNIT:
        return push_unit(tokens, word);
    default:
        return push(tokens, word);
    }
}

/* The point starts a number in "+.5", but ends a word in "доб.5". */
static bool starts_number(const cri_tokens *tokens, size_t at)
{
    if (peek_at(tokens, at) != '.')
        return is_digit_at(tokens, at);
    return is_digit_at(tokens, at + 1) && (at == 0 || strchr(" +|/", tokens->text[at - 1]));
}

/* A dash is nothing in "30-second", "1-го" and "G-30", and a comma between spaces; "-5" is an
 * error. */
static cr_status read_next(cri_tokens *tokens, size_t *at)
{
    const uint32_t first = peek_at(tokens, *at);
    cri_token word;
    bool is_known = false;

    if (starts_number(tokens, *at))
        return read_number(tokens, at);
    *at = read_word(tokens, *at, &word, &is_known);
    if (!is_known)
        return cri_tokens_fail(tokens, MSG_TIME_UNKNOWN_WORD, word.start, word.end);
    if (first == '-') {
        if (is_word_letter(peek_at(tokens, *at)) || behind(tokens, 1)->kind == TOKEN_REST)
            return CR_OK;
        if (is_digit_at(tokens, *at))
            return cri_tokens_fail(tokens, MSG_TIME_UNEXPECTED, word.start, word.end);
    }
    return push_word(tokens, word);
}

/* Letters that mean several things */

static bool names_a_move(const cri_token *token)
{
    return token->kind == TOKEN_FIRST || token->kind == TOKEN_FROM ||
           (token->kind == TOKEN_NUMBER && token[1].kind == TOKEN_MOVE) ||
           (token->kind == TOKEN_MOVE && token[1].kind == TOKEN_NUMBER);
}

/* "30 с" is seconds, "с 41-го хода" is "from", and "с добавлением 30" only joins words. */
static cri_token_kind meaning_of_es(const cri_token *next, cri_token_kind before)
{
    const bool is_with =
        (next->kind == TOKEN_ADDED || next->kind == TOKEN_BONUS) && next[1].kind == TOKEN_NUMBER;

    if (names_a_move(next) || before == TOKEN_FROM)
        return TOKEN_FROM;
    return before == TOKEN_NUMBER && !is_with ? TOKEN_UNIT : TOKEN_AND;
}

/* "3d" and "1d 12h" are days; "25 d5", "G/25 d/5" and "25+5d" have a delay. */
static bool means_days(const cri_token *next, cri_token_kind before, bool is_first, bool seen_days)
{
    const cri_token *number = next + (next->kind == TOKEN_SLASH);

    if (before != TOKEN_NUMBER || !(is_first || seen_days))
        return false;
    return number->kind != TOKEN_NUMBER || number[1].kind == TOKEN_MOVE ||
           (number[1].kind == TOKEN_UNIT && number[1].value == CRI_HOUR);
}

static void resolve_letters(cri_tokens *tokens)
{
    cri_token_kind before = TOKEN_END;
    int times = 0;
    bool seen_days = false;

    for (cri_token *token = tokens->items; token->kind != TOKEN_END; token++) {
        if (token->kind == TOKEN_LETTER_ES) {
            token->kind = meaning_of_es(token + 1, before);
            token->value = 1;
        } else if (token->kind == TOKEN_LETTER_D) {
            const bool is_days = means_days(token + 1, before, times == 1, seen_days);

            token->kind = is_days ? TOKEN_UNIT : TOKEN_BONUS;
            token->value = is_days ? CRI_DAY : CR_BONUS_DELAY;
        }
        times += token->kind == TOKEN_NUMBER && token[1].kind != TOKEN_SLASH &&
                 token[1].kind != TOKEN_MOVE;
        seen_days |= token->kind == TOKEN_UNIT && token->value >= CRI_DAY;
        before = token->kind;
    }
}

cr_status cri_tokenize(cri_tokens *tokens)
{
    for (size_t at = skip_spaces(tokens, 0); at < tokens->length; at = skip_spaces(tokens, at)) {
        const cr_status status = read_next(tokens, &at);

        if (status != CR_OK)
            return status;
    }
    resolve_letters(tokens);
    return CR_OK;
}
