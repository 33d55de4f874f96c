/* What the commands time, elo and rate have in common. */
#ifndef CLI_RATINGS_H
#define CLI_RATINGS_H

#include "command.h"

/* A short text that is returned by value, so that several can go to one printf. */
typedef struct {
    char text[32];
} figure;

/* Hundredths as "0.76" or "-4.80". */
figure hundredths(int32_t value);

/* The same with a sign even if positive. */
figure signed_hundredths(int32_t value);

/* A score as "1", "0.5" or "8.5". */
figure points(int32_t score);

/* A number, or `otherwise` if it is not known. */
figure number_or(int32_t number, bool is_known, const char *otherwise);

/* In the chosen language. The text of an exclusion is valid until the next call. */
const char *category_text(cr_category category);
const char *exclusion_text(cr_exclusion exclusion);

/* Why a player has no rating on the next list; "" for one who has. */
const char *listing_text(cr_listing listing);

/* Each leaves its output alone if the option is absent, and returns false, having said why, if
 * its value is not of the right form. Whether a number is possible is for the library to say. */
bool read_number_option(const arguments *given, const char *name, int32_t *number);
bool read_list_option(const arguments *given, cr_rating_list *list);
bool read_date_option(const arguments *given, int32_t *date);

/* Reads a time control as `time` does. Returns an exit status, having pointed at any fault. */
int read_time_control(const char *text, bool is_tag, cr_time_control **control);

/* The members of a JSON object, without its braces. */
void print_json_summary(const cr_rating_summary *summary);
void print_json_line(const cr_rating_line *line);

#endif
