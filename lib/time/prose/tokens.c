#include "tokens.h"

#include "../../base/error.h"
#include "scanner.h"

cr_status cri_tokens_fail(const cri_tokens *tokens, cri_message message, size_t start, size_t end)
{
    const cr_status status =
        CRI_FAIL(tokens->error, message, cri_quote(tokens->text + start, end - start));

    cri_error_place(tokens->error, tokens->text, start);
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

/* Whether an "m" that comes next is for moves, as in "30 s/m" and "90'/40m". */
static bool awaits_moves(cri_tokens *tokens)
{
    const cri_token *last = behind(tokens, 1);

    return last->kind == TOKEN_SLASH ||
           (last->kind == TOKEN_NUMBER && last->value >= 20 * CRI_ONE &&
            behind(tokens, 2)->kind == TOKEN_SLASH && behind(tokens, 3)->kind == TOKEN_UNIT);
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
    if (peek_at(tokens, unit.start) == 'm' && unit.end - unit.start == 1 && awaits_moves(tokens))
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
        return cri_push_fraction(tokens, word);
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
        return cri_read_number(tokens, at);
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

/* "300d" has lost its delay: servers give at most 14 days a move, and a period rarely over 60. */
static bool is_cut_delay(const cri_tokens *tokens, const cri_token *letter)
{
    const int64_t most_days = letter - 1 == tokens->items ? 14 : 60;

    return letter[1].kind == TOKEN_END && letter[-1].value > most_days * CRI_ONE;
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
            const bool is_days = means_days(token + 1, before, times == 1, seen_days) &&
                                 !is_cut_delay(tokens, token);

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
