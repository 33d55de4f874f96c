/* The values of a player's table or a game's tags, as people and spreadsheets write them. */
#ifndef CRI_TEXT_FIELDS_H
#define CRI_TEXT_FIELDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Whether a text, taken as its letters and digits in lower case, is in a list of words. What
 * stands in brackets is left out, so "K-factor (2025)" is "kfactor". */
bool cri_field_is(const char *text, size_t length, const char *list);

/* Whether any one of its words, in brackets or not, is in the list. */
bool cri_field_has_word(const char *text, size_t length, const char *list);

/* Whether it stands for no value: "", "-", "?", "n/a", "unrated", "б/р". */
bool cri_field_is_empty(const char *text, size_t length);

/* Reads a whole number of up to 15 digits: "2289", "2 289", "2,289", "20.0", "2.0E+01", "-5". */
bool cri_field_number(const char *text, size_t length, int64_t *number);

/* Reads a year, alone or as the only number of four digits in a date. */
bool cri_field_year(const char *text, size_t length, int64_t *year);

#endif
