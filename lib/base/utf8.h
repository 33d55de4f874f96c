/* UTF-8, one character at a time. */
#ifndef CRI_UTF8_H
#define CRI_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { CRI_UTF8_MAX_BYTES = 4, CRI_REPLACEMENT_CHARACTER = 0xFFFD };

/* Returns the bytes that the first character takes, or 0 if it is malformed or cut short. */
size_t cri_utf8_decode(const char *text, size_t length, uint32_t *character);

/* Returns the bytes written. */
size_t cri_utf8_encode(uint32_t character, char bytes[CRI_UTF8_MAX_BYTES]);

bool cri_utf8_is_valid(const char *text, size_t length);

/* The number of characters, which is what a column counts. */
size_t cri_utf8_count(const char *text, size_t length);

static inline bool cri_utf8_is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

#endif
