/* The positions of a file with a FEN on each line. */
#ifndef BENCH_POSITIONS_H
#define BENCH_POSITIONS_H

#include <string.h>

#include "measure.h"

enum { MAX_POSITIONS = 100000 };

static cr_position *positions[MAX_POSITIONS];

static inline size_t read_positions(const char *path)
{
    FILE *file = fopen(path, "r");
    char fen[128];
    size_t count = 0;

    must(file != NULL, path);
    for (; fgets(fen, sizeof fen, file); count++) {
        must(count < MAX_POSITIONS, "too many positions");
        MUST(cr_position_new(&positions[count], NULL));
        MUST(cr_position_set_fen(positions[count], fen, strcspn(fen, "\n"), 0, NULL, NULL));
    }
    fclose(file);
    return count;
}

#endif
