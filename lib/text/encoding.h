/* Telling the encoding of a file from its bytes, and turning them into UTF-8. */
#ifndef CRI_TEXT_ENCODING_H
#define CRI_TEXT_ENCODING_H

#include <chessrules/encoding.h>

#include "../base/output.h"
#include "../base/utf8.h"

static inline bool cri_is_encoding(cr_encoding encoding)
{
    return encoding >= CR_ENCODING_DETECT && encoding <= CR_ENCODING_WINDOWS_1252;
}

static inline bool cri_is_utf16(cr_encoding encoding)
{
    return encoding == CR_ENCODING_UTF16LE || encoding == CR_ENCODING_UTF16BE;
}

/* The bytes at the start of a file that cri_detect_utf16 looks at. */
enum { CRI_UTF16_SAMPLE = 64 };

/* Which UTF-16 a file is in, with or without a byte order mark; CR_ENCODING_DETECT if neither. */
cr_encoding cri_detect_utf16(const char *bytes, size_t length);

/* UTF-8, Windows-1251 or Windows-1252, for a text that is not UTF-16. */
cr_encoding cri_detect_encoding(const char *bytes, size_t length);

/* How many bytes of UTF-16 can be decoded without waiting for those that follow. */
size_t cri_utf16_whole(cr_encoding encoding, const char *bytes, size_t length);

/*
 * Decodes the first character of a text that is not empty, and returns its size. What does not fit
 * the encoding is U+FFFD. CR_ENCODING_DETECT reads UTF-8, and a stray byte as Windows-1252.
 */
size_t cri_decode(cr_encoding encoding, const char *bytes, size_t length, uint32_t *character);

/* Adds a text as UTF-8, which takes at most three times its size. A byte order mark is kept. */
void cri_text_add_decoded(cri_text *text, cr_encoding encoding, const char *bytes, size_t length);

#endif
