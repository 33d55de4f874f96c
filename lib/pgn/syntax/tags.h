/* One tag pair: finding its name and value, however it is misspelled, and decoding the value. */
#ifndef CRI_PGN_TAGS_H
#define CRI_PGN_TAGS_H

#include <chessrules/encoding.h>

#include "../../base/output.h"
#include "source.h"

/* Offsets are from the start of the game. */
typedef struct {
    uint32_t name;
    uint32_t name_length;
    uint32_t value;
    uint32_t value_length; /* as written, with its escapes */
} cri_pgn_tag;

typedef enum {
    CRI_TAG_SOUND,
    CRI_TAG_SPACED,   /* its name is several words */
    CRI_TAG_UNQUOTED, /* a quote or the closing bracket is missing */
    CRI_TAG_UNREADABLE,
} cri_pgn_tag_form;

/* The seven-tag roster, in the order of the export format. */
enum { CRI_PGN_ROSTER = 7 };
extern CRI_HIDDEN const char cri_pgn_roster[CRI_PGN_ROSTER][8];

/* The place of a name in the roster, or CRI_PGN_ROSTER. */
int cri_pgn_roster_index(const char *name, size_t length);

bool cri_pgn_is_name_byte(char byte);

/* Whether a tag, rather than any other text in brackets, begins here. */
bool cri_pgn_is_tag(const char *at);

/* Whether a line holds the beginning of a tag and no more: "[Eve". */
bool cri_pgn_is_cut_tag(const char *at);

/* Copies a name without its spaces, as far as it fits, and returns the length of the copy. */
size_t cri_pgn_join_name(const char *name, size_t length, char *copy, size_t capacity);

/* Whether an Event tag that follows an empty line begins here: that ends even an open comment. */
bool cri_pgn_is_event_after_gap(const cri_pgn_source *source, const char *at);

/* Whether a game begins here, whatever came earlier. Readers of ranges start at such places. */
bool cri_pgn_is_sure_start(const cri_pgn_source *source, const char *at);

/* Reads the tag at a "[", and returns what follows it. */
const char *cri_pgn_read_tag(cri_pgn_source *source, const char *at, cri_pgn_tag *tag,
                             cri_pgn_tag_form *form);

/* The first quote, backslash or line end of a value; or another control character. */
CRI_INLINE const char *cri_pgn_skip_plain_value(const char *at)
{
    for (;; at += CRI_BLOCK_BYTES) {
        const uint32_t stops = cri_bytes_between(at, '"', '"') | cri_bytes_between(at, '\\', '\\') |
                               cri_bytes_between(at, 0, '\r');

        if (stops)
            return at + cri_lowest_bit(stops);
    }
}

/* cri_pgn_read_tag for [Name "value"] with no escapes; NULL for any other form. */
CRI_INLINE const char *cri_pgn_read_plain_tag(const cri_pgn_source *source, const char *at,
                                              cri_pgn_tag *tag)
{
    const char *name = at + 1;
    const uint32_t letters = cri_bytes_between(name, 'a', 'z') | cri_bytes_between(name, 'A', 'Z');
    const int length = cri_lowest_bit(~letters);

    if (length == 0 || memcmp(name + length, " \"", 2) != 0)
        return NULL;

    const char *value = name + length + 2;
    const char *quote = cri_pgn_skip_plain_value(value);
    if (memcmp(quote, "\"]", 2) != 0)
        return NULL;
    *tag = (cri_pgn_tag){ (uint32_t)(name - source->begin), (uint32_t)length,
                          (uint32_t)(value - source->begin), (uint32_t)(quote - value) };
    return quote + 2;
}

/* Reads one character of a value as written, and returns its size. A line end or NUL is a space. */
size_t cri_pgn_value_character(cr_encoding encoding, const char *text, size_t length,
                               uint32_t *character);

#endif
