/* Text from files and arguments is any bytes at all: these make it fit for a terminal or JSON. */
#include <stdbool.h>
#include <string.h>

#include "output.h"

#define REPLACEMENT "\xEF\xBF\xBD"

enum { NOT_UTF8 = -1 };

/* Reads the character at `*at` and moves past it, or past one byte if it is not UTF-8. */
static int32_t next_character(const char *text, size_t length, size_t *at)
{
    static const int32_t smallest[] = { 0, 0x80, 0x800, 0x10000 };
    const unsigned char lead = (unsigned char)text[(*at)++];

    if (lead < 0x80)
        return lead;
    const size_t more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC2 || lead > 0xF4 || more > length - *at)
        return NOT_UTF8;

    int32_t code = lead & (0x3F >> more);
    for (size_t i = 0; i < more; i++) {
        if ((text[*at + i] & 0xC0) != 0x80)
            return NOT_UTF8;
        code = code << 6 | (text[*at + i] & 0x3F);
    }
    if (code < smallest[more] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return NOT_UTF8;
    *at += more;
    return code;
}

/* Control characters, line separators and the marks that reorder a line. */
static bool steers_terminal(int32_t code)
{
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

static void escape_for_terminal(FILE *out, int32_t code)
{
    fputs(code == '\t' || code == '\n' || code == '\r' ? " " : REPLACEMENT, out);
}

static void escape_for_json(FILE *out, int32_t code)
{
    if (code == NOT_UTF8)
        fputs(REPLACEMENT, out);
    else if (code == '"' || code == '\\')
        fprintf(out, "\\%c", (char)code);
    else
        fprintf(out, "\\u%04x", (unsigned)code);
}

static void print_escaped(FILE *out, const char *text, size_t length, bool json)
{
    size_t printed = 0;

    for (size_t at = 0; at < length;) {
        const size_t start = at;
        const int32_t code = next_character(text, length, &at);

        if (!steers_terminal(code) && !(json && (code == '"' || code == '\\')))
            continue;
        fwrite(text + printed, 1, start - printed, out);
        (json ? escape_for_json : escape_for_terminal)(out, code);
        printed = at;
    }
    fwrite(text + printed, 1, length - printed, out);
}

void print_safe(FILE *out, const char *text, size_t length)
{
    print_escaped(out, text, length, false);
}

int text_width(const char *text)
{
    const size_t length = strlen(text);
    int width = 0;

    for (size_t at = 0; at < length; width++)
        next_character(text, length, &at);
    return width;
}

void print_padded(const char *text, int width)
{
    print_safe(stdout, text, strlen(text));
    for (int column = text_width(text); column < width; column++)
        putchar(' ');
}

void print_json(const char *text, size_t length)
{
    if (!text) {
        fputs("null", stdout);
        return;
    }
    putchar('"');
    print_escaped(stdout, text, length, true);
    putchar('"');
}

void print_json_string(const char *text)
{
    print_json(text, text ? strlen(text) : 0);
}
