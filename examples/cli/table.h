/* A table is filled once, column by column and then row by row, and printed in any format. */
#ifndef CLI_TABLE_H
#define CLI_TABLE_H

#include <stdio.h>

#include "figure.h"

typedef enum { ALIGN_LEFT, ALIGN_RIGHT } alignment;

/* Widths are in columns of a terminal, and matter to aligned text alone. */
typedef struct {
    alignment align;
    int least_width;
    int most_width; /* a wider cell overflows, and does not widen the column; 0 for no limit */
} column_style;

static inline column_style figure_column(int least_width)
{
    return (column_style){ ALIGN_RIGHT, least_width, 0 };
}

static inline column_style text_column(int most_width)
{
    return (column_style){ ALIGN_LEFT, 0, most_width };
}

typedef struct {
    char *heading;
    column_style style;
    int width;
} table_column;

typedef struct {
    char *text;     /* any bytes: every format must escape them */
    bool is_figure; /* a number of our own; empty if it is not known */
} table_cell;

typedef struct {
    size_t first_cell;
    size_t cell_count; /* it may stop short of the last column */
    char *remark;      /* what follows the cells, or NULL */
} table_row;

/* All zeros is an empty one. A printer of another format reads the fields. */
typedef struct {
    table_column *columns;
    size_t column_count;
    table_row *rows;
    size_t row_count;
    table_cell *cells;
    size_t cell_count;
    bool lacks_memory; /* then further calls add nothing, and printing fails */
} table;

/* Texts are copied. A row has at most one cell for each column. */
void table_add_column(table *grid, const char *heading, column_style style);
void table_add_text(table *grid, const char *text);
void table_add_figure(table *grid, figure value);

/* `remark` may be NULL or empty. A row of a remark alone is a line across the table. */
void table_end_row(table *grid, const char *remark);

void table_free(table *grid);

/* Each returns an exit status, having said what is wrong. */

/* Aligned for a terminal, with two spaces between the columns. */
int table_print_text(const table *grid, FILE *out);

/*
 * As spreadsheets open it: UTF-8 with a byte order mark, and in Russian with semicolons and decimal
 * commas. A text that would be taken for a formula gets an apostrophe before it.
 */
int table_print_csv(const table *grid, FILE *out);

#endif
