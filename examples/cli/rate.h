/* The report of the command rate, and its two ways of being printed. */
#ifndef CLI_RATE_H
#define CLI_RATE_H

#include "ratings.h"

typedef struct {
    cr_report *report;
    const int64_t *lines; /* Where each of its games stands in the file. */
} rated_file;

/* Each returns an exit status. */
int print_report(const rated_file *rated);
int print_report_json(const rated_file *rated);

#endif
