/*
 * The bytes of a PGN file, in whatever 8-bit encoding: characters, blanks and lines.
 *
 * Outside tags and comments no character is spelled alike in two encodings with two meanings, so a
 * game is parsed as it stands, and only the text that a caller asks for is ever decoded.
 */
#ifndef CRI_PGN_SOURCE_H
#define CRI_PGN_SOURCE_H

#include <string.h>

#include "../../base/cpu.h"
#include "../../notation/letters.h"

/* A NUL stands at `end`, and this many bytes from there on can be read: scans need no bounds. */
enum { CRI_PGN_PADDING = 48 };

typedef struct {
    const char *begin;
    const char *end;
    bool exhausted; /* something was decided by meeting the end, so more input could change it */
} cri_pgn_source;

CRI_INLINE bool cri_pgn_at_end(cri_pgn_source *source, const char *at)
{
    if (CRI_LIKELY(at < source->end))
        return false;
    source->exhausted = true;
    return true;
}

CRI_INLINE bool cri_pgn_is_line_end(char byte)
{
    return byte == '\n' || byte == '\r';
}

CRI_INLINE bool cri_pgn_is_space(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* A space or a control character. */
CRI_INLINE bool cri_pgn_is_gap(char byte)
{
    return (uint8_t)byte <= ' ' || byte == 0x7F;
}

CRI_INLINE bool cri_pgn_is_digit(char byte)
{
    return cri_is_digit((uint8_t)byte);
}

CRI_INLINE bool cri_pgn_is_letter(char byte)
{
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

CRI_INLINE bool cri_pgn_starts_line(const cri_pgn_source *source, const char *at)
{
    return at == source->begin || cri_pgn_is_line_end(at[-1]);
}

/* Whether a text is a word of letters, in any letter case. */
CRI_INLINE bool cri_pgn_same_name(const char *a, const char *b, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (a[i] != b[i] && !((a[i] ^ b[i]) == 0x20 && cri_pgn_is_letter(a[i])))
            return false;
    return true;
}

const char *cri_pgn_wide_character(const char *at, uint32_t *character);

/* Reads a character of the move text and returns what follows it. Every dash is read as '-'. */
static inline const char *cri_pgn_character(const char *at, uint32_t *character)
{
    *character = (uint8_t)*at;
    return *character < 0x80 ? at + 1 : cri_pgn_wide_character(at, character);
}

/* What follows <name> or [/name], if the name is in a list of words; else NULL. */
const char *cri_pgn_skip_element(const char *at, char bracket, const char *names);

CRI_INLINE bool cri_pgn_may_be_markup(char byte)
{
    return byte == '<' || byte == '&' || byte == '[' || byte == '`';
}

/* What follows a web page's or a forum's mark of layout, such as <br>, &nbsp; or [b]; else NULL. */
const char *cri_pgn_skip_markup(const char *at);

/* Skips white space, invisible characters and such marks, within the line. */
const char *cri_pgn_skip_spaces(const char *at);

/* The same across lines. */
const char *cri_pgn_skip_blanks(cri_pgn_source *source, const char *at);

/* The next line end, or the end of the source. */
const char *cri_pgn_line_end(cri_pgn_source *source, const char *at);

/* The start of the line after the line end at `at`; CRLF is one. */
CRI_INLINE const char *cri_pgn_next_line(const char *at)
{
    return at + 1 + (at[0] == '\r' && at[1] == '\n');
}

/* Steps back over white space. */
const char *cri_pgn_trim(const char *begin, const char *at);

/* Whether the white space just before a byte holds an empty line. */
bool cri_pgn_follows_empty_line(const cri_pgn_source *source, const char *at);

typedef struct {
    size_t lines; /* line ends of any kind */
    bool ascii;
} cri_pgn_survey;

/* `before` is the byte that precedes the text: after a CR, an LF ends no further line. */
cri_pgn_survey cri_pgn_survey_text(char before, const char *text, size_t length);

/* The size that a UTF-8 text had as UTF-16. */
size_t cri_pgn_utf16_size(const char *text, size_t length);

#endif
