/* What the measuring programs share. To time a failure is worthless, so any ends the program. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include <chessrules.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MUST(call) must((call) == CR_OK, #call)

static inline void must(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "failed: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static inline double wall_seconds(void)
{
    struct timespec now;

    must(timespec_get(&now, TIME_UTC) != 0, "timespec_get");
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

#endif
