#include "lines.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void add_line(line_list *list, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    const int length = vsnprintf(NULL, 0, format, values);
    va_end(values);

    char **lines = realloc(list->lines, (list->count + 1) * sizeof *lines);
    char *line = lines && length >= 0 ? malloc((size_t)length + 1) : NULL;

    if (lines)
        list->lines = lines;
    if (!line) {
        list->lacks_memory = true;
        return;
    }
    va_start(values, format);
    vsnprintf(line, (size_t)length + 1, format, values);
    va_end(values);
    list->lines[list->count++] = line;
}

void print_lines(FILE *out, const line_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        print_safe(out, list->lines[i], strlen(list->lines[i]));
        fputc('\n', out);
    }
}

void free_lines(line_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->lines[i]);
    free(list->lines);
    *list = (line_list){ 0 };
}
