/*
 * Every sentence the library says, in English and Russian. Each area has a file in messages/ with
 * lines of three kinds:
 *
 *     STATUS(code, name)                         the name of a status code
 *     FAILURE(id, code, English, Russian)        the message of an error
 *     PHRASE(id, English, Russian)               any other words
 *
 * {0} to {9} in a text stand for its arguments.
 */
#ifndef CRI_MESSAGE_H
#define CRI_MESSAGE_H

#include <stdbool.h>
#include <string.h>

#include "output.h"

typedef enum {
#define STATUS(code, name)
#define FAILURE(id, code, english, russian) id,
#define PHRASE(id, english, russian) id,
#include "messages/all.inc"
    CRI_MESSAGE_COUNT
} cri_message;

typedef struct {
    enum { CRI_ARGUMENT_NUMBER, CRI_ARGUMENT_TEXT, CRI_ARGUMENT_PHRASE } kind;
    int64_t value; /* the number, the length of the text, or the phrase */
    const char *text;
} cri_argument;

static inline cri_argument cri_number(int64_t number)
{
    return (cri_argument){ CRI_ARGUMENT_NUMBER, number, NULL };
}

/* Any bytes at all: long text is cut short, and what cannot be shown safely is escaped. */
static inline cri_argument cri_quote(const char *text, size_t length)
{
    return (cri_argument){ CRI_ARGUMENT_TEXT, (int64_t)length, text };
}

static inline cri_argument cri_string(const char *string)
{
    return cri_quote(string, strlen(string));
}

/* A message with no arguments of its own, said in the language of the one that holds it. */
static inline cri_argument cri_phrase(cri_message phrase)
{
    return (cri_argument){ CRI_ARGUMENT_PHRASE, phrase, NULL };
}

/* "White" or "Black"; in Russian the nominative, "белые". */
static inline cri_argument cri_side(cr_color color)
{
    return cri_phrase(color == CR_WHITE ? MSG_WHITE : MSG_BLACK);
}

/* "White" or "Black"; in Russian the genitive, "белых". */
static inline cri_argument cri_of_side(cr_color color)
{
    return cri_phrase(color == CR_WHITE ? MSG_OF_WHITE : MSG_OF_BLACK);
}

/* Expands to the `arguments, count` pair of the functions that take them. */
#define CRI_ARGUMENTS(...)                                                                         \
    (const cri_argument[]){ __VA_ARGS__ },                                                         \
        sizeof((const cri_argument[]){ __VA_ARGS__ }) / sizeof(cri_argument)

/* The bytes of a quoted text that a message shows. */
enum { CRI_MAX_QUOTE = 60 };

static inline bool cri_is_language(cr_language language)
{
    return language == CR_LANGUAGE_ENGLISH || language == CR_LANGUAGE_RUSSIAN;
}

/* The code of a FAILURE; CR_OK for a PHRASE. */
cr_status cri_message_code(cri_message message);

void cri_say(cri_text *text, cr_language language, cri_message message,
             const cri_argument *arguments, size_t count);
#define CRI_SAY(text, language, message, ...)                                                      \
    cri_say(text, language, message, CRI_ARGUMENTS(__VA_ARGS__))

#endif
