/* Lines of text that are gathered now and printed later. */
#ifndef CLI_LINES_H
#define CLI_LINES_H

#include <stdbool.h>

#include "output.h"

/* All zeros is an empty one. The lines are any bytes: whoever prints them must escape them. */
typedef struct {
    char **lines;
    size_t count;
    bool lacks_memory; /* then a line is missing */
} line_list;

PRINTF_LIKE(2) void add_line(line_list *list, const char *format, ...);

/* For a terminal. */
void print_lines(FILE *out, const line_list *list);

void free_lines(line_list *list);

#endif
