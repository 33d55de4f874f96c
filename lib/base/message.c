#include "message.h"

#include <chessrules.h>

#include "utf8.h"

static const struct {
    cr_status code;
    const char *text[2];
} catalogue[] = {
#define STATUS(code, name)
#define FAILURE(id, code, english, russian) { code, { english, russian } },
#define PHRASE(id, english, russian) { CR_OK, { english, russian } },
#include "messages/all.inc"
};

const char *cr_status_name(cr_status status)
{
    switch (status) {
#define STATUS(code, name)                                                                         \
    case code:                                                                                     \
        return name;
#define FAILURE(id, code, english, russian)
#define PHRASE(id, english, russian)
#include "messages/all.inc"
    default:
        return NULL;
    }
}

cr_status cri_message_code(cri_message message)
{
    return catalogue[message].code;
}

/* Control characters, and those that reorder or break the line a terminal shows. */
static bool is_unsafe_to_show(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

static void add_quote(cri_text *text, const char *quote, size_t length)
{
    const size_t limit = text->length + CRI_MAX_QUOTE;
    size_t at = 0;

    while (at < length && text->length < limit) {
        uint32_t character = 0;
        const size_t size = cri_utf8_decode(quote + at, length - at, &character);

        if (size > 0 && !is_unsafe_to_show(character)) {
            cri_text_add_bytes(text, quote + at, size);
            at += size;
        } else {
            const unsigned char byte = (unsigned char)quote[at++];
            cri_text_add(text, "\\x");
            cri_text_add_char(text, "0123456789ABCDEF"[byte >> 4]);
            cri_text_add_char(text, "0123456789ABCDEF"[byte & 15]);
        }
    }
    if (at < length)
        cri_text_add(text, "...");
}

static void add_argument(cri_text *text, cr_language language, cri_argument argument)
{
    if (argument.kind == CRI_ARGUMENT_NUMBER)
        cri_text_add_number(text, argument.value);
    else if (argument.kind == CRI_ARGUMENT_TEXT)
        add_quote(text, argument.text, (size_t)argument.value);
    else
        cri_text_add(text, catalogue[argument.value].text[language]);
}

void cri_say(cri_text *text, cr_language language, cri_message message,
             const cri_argument *arguments, size_t count)
{
    for (const char *at = catalogue[message].text[language]; *at; at++) {
        if (at[0] == '{' && at[1] >= '0' && (size_t)(at[1] - '0') < count && at[2] == '}') {
            add_argument(text, language, arguments[at[1] - '0']);
            at += 2;
        } else {
            cri_text_add_char(text, *at);
        }
    }
}
