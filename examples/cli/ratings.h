/* What the commands time, elo and rate have in common. */
#ifndef CLI_RATINGS_H
#define CLI_RATINGS_H

#include "command.h"
#include "json.h"
#include "table.h"

/* In the chosen language. The text of an exclusion is valid until the next call. */
const char *category_text(cr_category category);
const char *exclusion_text(cr_exclusion exclusion);

/* Why a player has no rating on the next list; "" for one who has. */
const char *listing_text(cr_listing listing);

/* Each leaves its output alone if the option is absent, and returns false, having said why, if
 * its value is not of the right form. Whether a number is possible is for the library to say. */
bool read_number_option(const arguments *given, const char *name, int32_t *number);
bool read_list_option(const arguments *given, cr_rating_list *list);

/* Likewise, but returns an exit status. */
int read_date_option(const arguments *given, int32_t *date);

/* Beside --fshr: returns false, having said why, if an option that only FIDE has is given. */
bool check_fshr_options(const arguments *given);

/* Reads a time control as `time` does. Returns an exit status, having pointed at any fault. */
int read_time_control(const char *text, bool is_tag, cr_time_control **control);

/* No figure for CR_UNRATED. */
figure rating_figure(int32_t rating);

/* Each adds members to an object that is open. */
void json_summary(json_writer *json, const cr_rating_summary *summary);
void json_rating_line(json_writer *json, const cr_rating_line *line);

#endif
