#include "table.h"

#include <stdlib.h>
#include <string.h>

#include "output.h"

enum { COLUMN_GAP = 2 };

/* Filling */

/* The array with room for one more item. Its capacity is the next power of two. */
static void *with_room(table *grid, void *items, size_t count, size_t item_size)
{
    if (grid->lacks_memory || (count & (count - 1)) != 0)
        return items;

    void *larger = realloc(items, (count > 0 ? 2 * count : 1) * item_size);
    grid->lacks_memory = !larger;
    return larger ? larger : items;
}

static char *copy_text(table *grid, const char *text)
{
    const size_t size = strlen(text) + 1;
    char *copy = grid->lacks_memory ? NULL : malloc(size);

    grid->lacks_memory = !copy;
    return copy ? memcpy(copy, text, size) : NULL;
}

static void widen(table_column *column, const char *text)
{
    const int width = text_width(text);

    if (width > column->width &&
        (column->style.most_width == 0 || width <= column->style.most_width))
        column->width = width;
}

void table_add_column(table *grid, const char *heading, column_style style)
{
    grid->columns = with_room(grid, grid->columns, grid->column_count, sizeof *grid->columns);

    table_column column = { copy_text(grid, heading), style, style.least_width };
    if (!column.heading)
        return;
    widen(&column, heading);
    grid->columns[grid->column_count++] = column;
}

static size_t first_cell_of_open_row(const table *grid)
{
    const table_row *last = grid->row_count > 0 ? &grid->rows[grid->row_count - 1] : NULL;

    return last ? last->first_cell + last->cell_count : 0;
}

static const char *shown_text(const table_cell *cell)
{
    return cell->is_figure && !*cell->text ? "-" : cell->text;
}

static void add_cell(table *grid, const char *text, bool is_figure)
{
    grid->cells = with_room(grid, grid->cells, grid->cell_count, sizeof *grid->cells);

    const table_cell cell = { copy_text(grid, text), is_figure };
    if (!cell.text)
        return;
    widen(&grid->columns[grid->cell_count - first_cell_of_open_row(grid)], shown_text(&cell));
    grid->cells[grid->cell_count++] = cell;
}

void table_add_text(table *grid, const char *text)
{
    add_cell(grid, text, false);
}

void table_add_figure(table *grid, figure value)
{
    add_cell(grid, value.text, true);
}

void table_end_row(table *grid, const char *remark)
{
    const size_t first = first_cell_of_open_row(grid);
    table_row row = { first, grid->cell_count - first, NULL };

    grid->rows = with_room(grid, grid->rows, grid->row_count, sizeof *grid->rows);
    if (remark && *remark)
        row.remark = copy_text(grid, remark);
    if (!grid->lacks_memory)
        grid->rows[grid->row_count++] = row;
}

void table_free(table *grid)
{
    for (size_t i = 0; i < grid->column_count; i++)
        free(grid->columns[i].heading);
    for (size_t i = 0; i < grid->row_count; i++)
        free(grid->rows[i].remark);
    for (size_t i = 0; i < grid->cell_count; i++)
        free(grid->cells[i].text);
    free(grid->columns);
    free(grid->rows);
    free(grid->cells);
    *grid = (table){ 0 };
}

/* Aligned text */

/* Spaces wait until a text follows them, so that no line ends in any. */
static void print_after_spaces(FILE *out, const char *text, int *spaces)
{
    if (!*text)
        return;
    fprintf(out, "%*s", *spaces, "");
    print_safe(out, text, strlen(text));
    *spaces = 0;
}

static void print_aligned(FILE *out, const table_column *column, const char *text, int *spaces)
{
    const int width = text_width(text);
    const int padding = width < column->width ? column->width - width : 0;

    if (column->style.align == ALIGN_RIGHT)
        *spaces += padding;
    print_after_spaces(out, text, spaces);
    if (column->style.align == ALIGN_LEFT)
        *spaces += padding;
    *spaces += COLUMN_GAP;
}

int table_print_text(const table *grid, FILE *out)
{
    int spaces = 0;

    if (grid->lacks_memory)
        return fail_memory();
    for (size_t i = 0; i < grid->column_count; i++)
        print_aligned(out, &grid->columns[i], grid->columns[i].heading, &spaces);
    fputc('\n', out);
    for (size_t i = 0; i < grid->row_count && !ferror(out); i++) {
        const table_row *row = &grid->rows[i];

        spaces = 0;
        for (size_t j = 0; j < row->cell_count; j++)
            print_aligned(out, &grid->columns[j], shown_text(&grid->cells[row->first_cell + j]),
                          &spaces);
        if (row->remark)
            print_after_spaces(out, row->remark, &spaces);
        fputc('\n', out);
    }
    return EXIT_OK;
}

/* CSV */

static bool looks_like_formula(const char *text)
{
    const char first = text[strspn(text, " \t\r\n")];

    return first != '\0' && strchr("=+-@", first);
}

static void print_csv_text(FILE *out, const char *text)
{
    const char *quote = strpbrk(text, ",;\"") ? "\"" : "";

    fputs(quote, out);
    if (looks_like_formula(text))
        fputc('\'', out);
    print_escaped(out, text, strlen(text), ESCAPE_CSV);
    fputs(quote, out);
}

static void print_csv_cell(FILE *out, const table_cell *cell)
{
    if (!cell->is_figure) {
        print_csv_text(out, cell->text);
        return;
    }
    for (const char *at = cell->text + (*cell->text == '+'); *at; at++)
        fputc(*at == '.' ? SAY('.', ',') : *at, out);
}

int table_print_csv(const table *grid, FILE *out)
{
    const char *separator = SAY(",", ";");
    bool has_remarks = false;

    if (grid->lacks_memory)
        return fail_memory();
    for (size_t i = 0; i < grid->row_count; i++)
        has_remarks |= grid->rows[i].remark != NULL;

    fputs("\xEF\xBB\xBF", out);
    for (size_t i = 0; i < grid->column_count; i++) {
        fputs(i > 0 ? separator : "", out);
        print_csv_text(out, grid->columns[i].heading);
    }
    if (has_remarks)
        fprintf(out, "%s%s", separator, SAY("Remark", "Примечание"));
    fputc('\n', out);
    for (size_t i = 0; i < grid->row_count && !ferror(out); i++) {
        const table_row *row = &grid->rows[i];

        for (size_t j = 0; j < grid->column_count; j++) {
            fputs(j > 0 ? separator : "", out);
            if (j < row->cell_count)
                print_csv_cell(out, &grid->cells[row->first_cell + j]);
        }
        fputs(has_remarks ? separator : "", out);
        print_csv_text(out, row->remark ? row->remark : "");
        fputc('\n', out);
    }
    return EXIT_OK;
}
