/* What the tokenizer's readers of numbers and of words share. */
#ifndef CRI_TIME_SCANNER_H
#define CRI_TIME_SCANNER_H

#include "../../text/words.h"
#include "tokens.h"

enum { MAX_WORD_BYTES = 48 };

/* Adds the tokens of the number or clock face at a byte, and moves past it. */
cr_status cri_read_number(cri_tokens *tokens, size_t *at);

/* A fraction joins the whole number before it: "1½", "1 1/2". */
cr_status cri_push_fraction(cri_tokens *tokens, cri_token fraction);

/* The character at a byte, in lower case and with any dash as '-'; 0 past the end. */
static inline uint32_t character_at(const cri_tokens *tokens, size_t at, size_t *next)
{
    uint32_t character = 0;
    size_t size = 0;

    if (at < tokens->length)
        size = cri_next_character(tokens->text + at, tokens->length - at, &character);
    if (next)
        *next = at + size;
    return cri_is_dash(character) ? '-' : cri_fold_case(character);
}

static inline uint32_t peek_at(const cri_tokens *tokens, size_t at)
{
    return character_at(tokens, at, NULL);
}

static inline bool is_word_letter(uint32_t character)
{
    return (character >= 'a' && character <= 'z') || (character >= U'а' && character <= U'я');
}

static inline bool is_digit_at(const cri_tokens *tokens, size_t at)
{
    return at < tokens->length && cri_is_digit((unsigned char)tokens->text[at]);
}

static inline size_t count_digits(const cri_tokens *tokens, size_t at)
{
    return at < tokens->length ? cri_count_digits(tokens->text + at, tokens->length - at) : 0;
}

static inline size_t skip_spaces(const cri_tokens *tokens, size_t at)
{
    size_t next = at;

    while (cri_is_blank(character_at(tokens, at, &next)))
        at = next;
    return at;
}

/* Reads a run of letters, or one other character, and returns the byte after it. */
static inline size_t read_word(const cri_tokens *tokens, size_t at, cri_token *token,
                               bool *is_known)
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
static inline cri_token *behind(cri_tokens *tokens, size_t back)
{
    return &tokens->items[tokens->count >= back ? tokens->count - back : CRI_MAX_TOKENS];
}

static inline cr_status push(cri_tokens *tokens, cri_token token)
{
    if (tokens->count == CRI_MAX_TOKENS)
        return cri_tokens_fail(tokens, MSG_TIME_TOO_LONG, token.start, token.end);
    tokens->items[tokens->count++] = token;
    return CR_OK;
}

static inline cr_status push_quantity(cri_tokens *tokens, cri_token place, int64_t value,
                                      int64_t unit)
{
    const cr_status status =
        push(tokens, (cri_token){ TOKEN_NUMBER, value, place.start, place.end });

    if (status != CR_OK || unit == 0)
        return status;
    return push(tokens, (cri_token){ TOKEN_UNIT, unit, place.start, place.end });
}

/* The seconds of the unit that comes at a byte, which `end` is then moved past; otherwise 0. */
static inline int64_t take_unit(const cri_tokens *tokens, size_t *end)
{
    cri_token word;
    bool is_known = false;
    const size_t next = read_word(tokens, skip_spaces(tokens, *end), &word, &is_known);

    if (!is_known || (word.kind != TOKEN_UNIT && word.kind != TOKEN_ONE_UNIT))
        return 0;
    *end = next;
    return word.value;
}

#endif
