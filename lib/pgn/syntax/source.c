#include "source.h"

#include "../../text/encoding.h"

enum { MULTIPLICATION_SIGN = 0xD7, END_OF_DOS_FILE = 0x1A };

const char *cri_pgn_wide_character(const char *at, uint32_t *character)
{
    const uint8_t byte = (uint8_t)*at;
    size_t size = cri_utf8_decode(at, CRI_UTF8_MAX_BYTES, character);

    if (size == 0) {
        /* Moves have Cyrillic letters and Western signs, but no accented letters. */
        const bool letter = byte >= 0xC0 && byte != MULTIPLICATION_SIGN;
        size = cri_decode(letter ? CR_ENCODING_WINDOWS_1251 : CR_ENCODING_WINDOWS_1252, at, 1,
                          character);
    }
    if (cri_is_dash(*character))
        *character = '-';
    return at + size;
}

/* Attributes may follow the name, but nothing that means something in PGN. */
const char *cri_pgn_skip_element(const char *at, char bracket, const char *names)
{
    enum { LONGEST_NAME = 8, LONGEST = 200 };
    const char *end = at + 1 + (at[1] == '/');
    char name[LONGEST_NAME];
    size_t length = 0;

    for (; cri_pgn_is_letter(*end) && length < LONGEST_NAME; end++)
        name[length++] = (char)cri_lower_case((uint8_t)*end);
    if (length == 0 || !strchr(" /=>]", *end) || !cri_is_listed(name, length, names))
        return NULL;
    for (; end < at + LONGEST && (uint8_t)*end >= ' ' && !strchr("{}[<", *end); end++)
        if (*end == bracket)
            return end + 1;
    return NULL;
}

const char *cri_pgn_skip_markup(const char *at)
{
    if (*at == '<')
        return cri_pgn_skip_element(
            at, '>', "br p div span pre code tt font a b i u em strong li ol ul td tr");
    if (*at == '`')
        return at[1] != '`' ? at + 1 : NULL;
    if (*at == '&')
        return memcmp(at, "&nbsp;", 6) == 0 || memcmp(at, "&#160;", 6) == 0 ? at + 6 : NULL;
    if (*at == '[' && at[2 + (at[1] == '/')] == ']')
        return cri_pgn_skip_element(at, ']', "b i u");
    return NULL;
}

const char *cri_pgn_skip_spaces(const char *at)
{
    for (;;) {
        uint32_t character = 0;
        const char *next = cri_pgn_character(at, &character);

        if (cri_pgn_may_be_markup(*at))
            next = cri_pgn_skip_markup(at);
        else if (cri_pgn_is_line_end(*at) || !(cri_is_blank(character) || *at == END_OF_DOS_FILE))
            return at;
        if (!next)
            return at;
        at = next;
    }
}

const char *cri_pgn_skip_blanks(cri_pgn_source *source, const char *at)
{
    do {
        while (cri_pgn_is_space(*at))
            at++;
        if (CRI_LIKELY(*at > ' ' && *at < 0x7F && !cri_pgn_may_be_markup(*at)))
            return at;
        at = cri_pgn_skip_spaces(at);
    } while (cri_pgn_is_line_end(*at));
    cri_pgn_at_end(source, at);
    return at;
}

const char *cri_pgn_line_end(cri_pgn_source *source, const char *at)
{
    for (;;) {
        const uint32_t controls = cri_bytes_between(at, 0, '\r');

        at += controls ? cri_lowest_bit(controls) : CRI_BLOCK_BYTES;
        if (controls && (cri_pgn_is_line_end(*at) || cri_pgn_at_end(source, at)))
            return at;
        at += controls != 0;
    }
}

const char *cri_pgn_trim(const char *begin, const char *at)
{
    while (at > begin && cri_pgn_is_space(at[-1]))
        at--;
    return at;
}

bool cri_pgn_follows_empty_line(const cri_pgn_source *source, const char *at)
{
    int line_ends = 0;

    for (; at > source->begin && cri_pgn_is_space(at[-1]) && line_ends < 2; at--)
        line_ends += at[-1] == '\n' || (at[-1] == '\r' && at[0] != '\n');
    return line_ends == 2;
}

CRI_INLINE uint8_t ends_line(char before, char byte)
{
    return (uint8_t)((byte == '\r') | ((byte == '\n') & (before != '\r')));
}

/* In lanes of byte counters, which compilers turn into vector code. */
CRI_INLINE cri_pgn_survey survey_text(char before, const char *text, size_t length)
{
    enum { LANES = 32, MAX_ROUNDS = 255 };
    size_t lines = ends_line(before, text[0]);
    uint8_t bits = (uint8_t)text[0];
    size_t at = 1;

    while (length - at >= LANES) {
        uint8_t counts[LANES] = { 0 };
        uint8_t seen[LANES] = { 0 };
        size_t rounds = (length - at) / LANES < MAX_ROUNDS ? (length - at) / LANES : MAX_ROUNDS;
        uint16_t sum = 0;

        for (; rounds > 0; rounds--, at += LANES) {
            for (size_t i = 0; i < LANES; i++) {
                counts[i] = (uint8_t)(counts[i] + ends_line(text[at + i - 1], text[at + i]));
                seen[i] |= (uint8_t)text[at + i];
            }
        }
        for (size_t i = 0; i < LANES; i++) {
            sum = (uint16_t)(sum + counts[i]);
            bits |= seen[i];
        }
        lines += sum;
    }
    for (; at < length; at++) {
        lines += ends_line(text[at - 1], text[at]);
        bits |= (uint8_t)text[at];
    }
    return (cri_pgn_survey){ lines, bits < 0x80 };
}

CRI_FAST_TARGET static cri_pgn_survey survey_text_fast(char before, const char *text, size_t length)
{
    return survey_text(before, text, length);
}

cri_pgn_survey cri_pgn_survey_text(char before, const char *text, size_t length)
{
    if (length == 0)
        return (cri_pgn_survey){ 0, true };
    return cri_cpu_is_fast() ? survey_text_fast(before, text, length)
                             : survey_text(before, text, length);
}

size_t cri_pgn_utf16_size(const char *text, size_t length)
{
    size_t units = 0;

    for (size_t i = 0; i < length; i++)
        units += !cri_utf8_is_continuation(text[i]) + (size_t)((uint8_t)text[i] >= 0xF0);
    return 2 * units;
}
