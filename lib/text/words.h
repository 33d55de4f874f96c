/* Text as people type it: in any letter case, with the spaces and dashes of word processors. */
#ifndef CRI_TEXT_WORDS_H
#define CRI_TEXT_WORDS_H

#include "../base/utf8.h"
#include "numbers.h"

/* Reads one character of a text that is not empty; a malformed byte is read as U+FFFD. */
static inline size_t cri_next_character(const char *text, size_t length, uint32_t *character)
{
    *character = (unsigned char)text[0];
    if (*character < 0x80)
        return 1;

    const size_t size = cri_utf8_decode(text, length, character);
    if (size == 0)
        *character = CRI_REPLACEMENT_CHARACTER;
    return size > 0 ? size : 1;
}

/* White space, and the characters that take no room: direction marks, joiners and the BOM. */
static inline bool cri_is_blank(uint32_t character)
{
    if (character < 0x80)
        return character == ' ' || (character >= '\t' && character <= '\r');
    return character == 0xA0 || (character >= 0x2000 && character <= 0x200F) ||
           character == 0x202F || character == 0x2060 || character == 0x3000 || character == 0xFEFF;
}

/* The hyphen, the dashes of every width, and the minus sign. */
static inline bool cri_is_dash(uint32_t character)
{
    return character == '-' || (character >= 0x2010 && character <= 0x2015) || character == 0x2212;
}

/* The small form of a Latin or Cyrillic letter, and "е" for "ё"; other characters are kept. */
uint32_t cri_fold_case(uint32_t character);

/* Whether a text holds nothing but blanks. */
bool cri_is_all_blank(const char *text, size_t length);

/* Whether a word is in a list of words with a space between them. In the list, a word that ends
 * in "*" stands for all those that begin so. */
bool cri_is_listed(const char *word, size_t length, const char *list);

/* FNV-1a. */
uint64_t cri_hash_text(const char *text, size_t length);

#endif
