/* The first step in reading a time control written by a person: its numbers, signs and words. */
#ifndef CRI_TIME_TOKENS_H
#define CRI_TIME_TOKENS_H

#include "../../base/message.h"
#include "../control.h"

typedef enum {
    TOKEN_END,
    TOKEN_NUMBER, /* value: thousandths */
    TOKEN_UNIT,   /* value: its seconds */
    TOKEN_BONUS,  /* value: a cr_bonus */
    TOKEN_PLUS,
    TOKEN_ADDED,
    TOKEN_SLASH, /* also "in", as in "40 in 2 hours" */
    TOKEN_FOR,
    TOKEN_COMMA,
    TOKEN_AND,
    TOKEN_COLON,
    TOKEN_THEN,
    TOKEN_MOVE,
    TOKEN_REST, /* value: 1 for the "G" and "SD" of US Chess */
    TOKEN_FROM,
    TOKEN_AFTER,
    TOKEN_UNTIL,
    TOKEN_FIRST,
    TOKEN_NO,
    TOKEN_DAILY,
    TOKEN_KIND, /* value: a cr_time_kind */

    /* These never leave the tokenizer. */
    TOKEN_FILLER,
    TOKEN_NUMERAL,   /* value: the number that the word names */
    TOKEN_HALF,      /* value: the seconds of the unit that the word includes, if any */
    TOKEN_ONE_UNIT,  /* a unit that needs no number, as in "an hour" */
    TOKEN_LETTER_D,  /* days, or delay */
    TOKEN_LETTER_ES, /* the Russian "с": seconds, "with" or "from" */
} cri_token_kind;

enum { CRI_MINUTE = 60, CRI_HOUR = 60 * CRI_MINUTE, CRI_DAY = 24 * CRI_HOUR };

/* The number 1, as a token's value. */
enum { CRI_ONE = 1000 };

typedef struct {
    cri_token_kind kind;
    int64_t value;
    size_t start; /* its bytes in the text */
    size_t end;
} cri_token;

/* The list ends in enough TOKEN_ENDs that a reader may look this far ahead of any other token. */
enum { CRI_MAX_TOKENS = 160, CRI_TOKEN_LOOKAHEAD = 6 };

typedef struct {
    const char *text;
    size_t length;
    cr_error *error;
    size_t count;
    cri_token items[CRI_MAX_TOKENS + CRI_TOKEN_LOOKAHEAD];
} cri_tokens;

/* Fills `count` and `items`, which must be zero, from the text. */
cr_status cri_tokenize(cri_tokens *tokens);

/* Fails with a message that quotes the text from `start` to `end`, and is placed there. */
cr_status cri_tokens_fail(const cri_tokens *tokens, cri_message message, size_t start, size_t end);

/* Sets the kind and value of a word or sign in lower case; false if it is not a known one. */
bool cri_time_word(const char *word, size_t length, cri_token *token);

#endif
