/* Comparing the names of people. */
#ifndef CRI_TEXT_NAMES_H
#define CRI_TEXT_NAMES_H

#include "../base/output.h"

/* A name as it is compared: words in small letters without accents, one space between them. The
 * key is never longer than the name. */
void cri_add_name_key(cri_text *key, const char *name, size_t length);

/* A number for the words of a key that is the same in whatever order they come. */
uint64_t cri_hash_name_words(const char *key);

#endif
