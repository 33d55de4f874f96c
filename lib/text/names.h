/* Comparing the names of people. */
#ifndef CRI_TEXT_NAMES_H
#define CRI_TEXT_NAMES_H

#include <stdbool.h>

#include "../base/output.h"

/* A name as it is compared: words in small letters without accents, one space between them. The
 * key is never longer than the name. */
void cri_add_name_key(cri_text *key, const char *name, size_t length);

/* A number for the words of a key that is the same in whatever order they come. */
uint64_t cri_hash_name_words(const char *key);

/*
 * Whether two keys may be one person's, allowing for the order of the words, initials, a word left
 * out, a slip and transliteration. Names that cannot be compared, or are empty, are alike.
 */
bool cri_are_names_alike(const char *key, const char *other_key);

/* Whether a name says that the player is not known: "NN", "N.N.", "unknown". */
bool cri_is_unknown_name(const char *name, size_t length);

#endif
