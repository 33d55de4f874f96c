#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

static _Noreturn void give_up(const char *reason, const char *subject)
{
    fprintf(stderr, "%s: %s\n", reason, subject);
    exit(EXIT_FAILURE);
}

table read_table(const char *path)
{
    size_t length = 0;
    table result = { .text = read_file(path, &length) };
    size_t separators = 0;
    int count = 0;

    for (size_t i = 0; i < length; i++)
        separators += result.text[i] == '\t' || result.text[i] == '\n';
    result.cells = calloc(separators + 1, sizeof *result.cells);
    if (!result.cells)
        give_up("out of memory", path);

    for (char *at = result.text; *at;) {
        char *end = at + strcspn(at, "\t\n");

        result.cells[count++] = at;
        if (*end != '\t') {
            if (result.columns == 0)
                result.columns = count;
            else if (count % result.columns != 0)
                give_up("a row has the wrong number of cells", path);
        }
        at = *end ? end + 1 : end;
        *end = '\0';
    }
    if (result.columns == 0)
        give_up("no header", path);
    result.rows = count / result.columns - 1;
    return result;
}

const char *cell(const table *source, int row, const char *column)
{
    for (int i = 0; i < source->columns; i++)
        if (strcmp(source->cells[i], column) == 0)
            return source->cells[(row + 1) * source->columns + i];
    give_up("no such column", column);
}

void free_table(table *source)
{
    free(source->text);
    free((void *)source->cells);
}
