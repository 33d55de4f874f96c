/* Text from files and arguments is any bytes at all: these keep it text wherever it goes. */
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

/* What stands for a character; NULL if it stands for itself. */
static const char *replacement_for(int32_t code, escaping how, char room[8])
{
    static const char *const entities[] = {
        ['"'] = "&quot;", ['&'] = "&amp;", ['\''] = "&#39;", ['<'] = "&lt;", ['>'] = "&gt;",
    };

    if (code == NOT_UTF8)
        return REPLACEMENT;
    if (steers_terminal(code) && how == ESCAPE_JSON) {
        snprintf(room, 8, "\\u%04x", (unsigned)code & 0xFFFF);
        return room;
    }
    if (steers_terminal(code))
        return code == '\t' || code == '\n' || code == '\r' ? " " : REPLACEMENT;
    if (how == ESCAPE_JSON && (code == '"' || code == '\\'))
        return code == '"' ? "\\\"" : "\\\\";
    if (how == ESCAPE_CSV && code == '"')
        return "\"\"";
    return how == ESCAPE_HTML && code <= '>' ? entities[code] : NULL;
}

void print_escaped(FILE *out, const char *text, size_t length, escaping how)
{
    size_t printed = 0;

    for (size_t at = 0; at < length;) {
        const size_t start = at;
        char room[8];
        const char *replacement = replacement_for(next_character(text, length, &at), how, room);

        if (!replacement)
            continue;
        fwrite(text + printed, 1, start - printed, out);
        fputs(replacement, out);
        printed = at;
    }
    fwrite(text + printed, 1, length - printed, out);
}

void print_safe(FILE *out, const char *text, size_t length)
{
    print_escaped(out, text, length, ESCAPE_TERMINAL);
}

/* Accents and joiners take no column of a terminal; East Asian characters and emoji take two. */
static int character_width(int32_t code)
{
    static const struct {
        int32_t first, last;
        int width;
    } ranges[] = {
        { 0x0300, 0x036F, 0 },   { 0x0483, 0x0489, 0 },   { 0x0591, 0x05BD, 0 },
        { 0x064B, 0x065F, 0 },   { 0x1100, 0x115F, 2 },   { 0x1160, 0x11FF, 0 },
        { 0x1AB0, 0x1AFF, 0 },   { 0x1DC0, 0x1DFF, 0 },   { 0x200B, 0x200F, 0 },
        { 0x2060, 0x2064, 0 },   { 0x20D0, 0x20FF, 0 },   { 0x2E80, 0x3098, 2 },
        { 0x3099, 0x309A, 0 },   { 0x309B, 0xA4CF, 2 },   { 0xAC00, 0xD7A3, 2 },
        { 0xF900, 0xFAFF, 2 },   { 0xFE00, 0xFE0F, 0 },   { 0xFE20, 0xFE2F, 0 },
        { 0xFE30, 0xFE6F, 2 },   { 0xFEFF, 0xFEFF, 0 },   { 0xFF01, 0xFF60, 2 },
        { 0xFFE0, 0xFFE6, 2 },   { 0x1F300, 0x1F64F, 2 }, { 0x1F680, 0x1F6FF, 2 },
        { 0x1F900, 0x1F9FF, 2 }, { 0x20000, 0x3FFFD, 2 },
    };

    for (size_t i = 0; i < sizeof ranges / sizeof *ranges && code >= ranges[i].first; i++)
        if (code <= ranges[i].last)
            return ranges[i].width;
    return 1;
}

int text_width(const char *text)
{
    const size_t length = strlen(text);
    int width = 0;

    for (size_t at = 0; at < length;)
        width += character_width(next_character(text, length, &at));
    return width;
}

void print_padded(const char *text, int width)
{
    print_safe(stdout, text, strlen(text));
    for (int column = text_width(text); column < width; column++)
        putchar(' ');
}
