/* The report of the command rate, and its two ways of being printed. */
#ifndef CLI_RATE_H
#define CLI_RATE_H

#include "ratings.h"

typedef struct {
    cr_report *report;
    const char *path;
    const char *players_path; /* Or NULL. */
    const int64_t *lines;     /* Where each game stands in a PGN file; NULL for a TRF. */
    bool is_fshr;
} rated_file;

/* Each returns an exit status. */
int print_report(const rated_file *rated);
int print_report_json(const rated_file *rated);

/*
 * Names on standard error what must be mended before the report can be trusted. With `lists_all`
 * it adds the duplicates and the games of unknown players, which leave the status at EXIT_OK.
 */
int print_report_faults(const rated_file *rated, bool lists_all);

#endif
