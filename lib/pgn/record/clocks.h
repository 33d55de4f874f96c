/* The times in comments: [%clk 1:29:58] and [%emt 0:00:32]. */
#ifndef CRI_PGN_CLOCKS_H
#define CRI_PGN_CLOCKS_H

#include "record.h"

/* What a clock of fewer than three fields, such as "1:29", begins with in one game. */
typedef enum { CRI_CLOCK_UNSETTLED, CRI_CLOCK_MINUTES, CRI_CLOCK_HOURS } cri_pgn_clock_style;

cri_pgn_clock_style cri_pgn_clock_style_of(const cr_pgn_record *record);

/*
 * What follows a command such as "[%clk" and its spaces; NULL if a
 * comment lacks it. A NUL must come at or after `end`.
 */
const char *cri_pgn_find_command(const char *comment, const char *end, const char *command);

/* The time that a comment gives, in milliseconds; -1 if it gives none. */
int64_t cri_pgn_comment_time(const char *comment, const char *end, cr_pgn_timing timing,
                             cri_pgn_clock_style style);

cri_pgn_lost_clocks cri_pgn_find_lost_clocks(const cr_pgn_record *record);

#endif
