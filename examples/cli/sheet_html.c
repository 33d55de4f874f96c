/* A sheet as one page that needs no other file, prints on A4 and reads on a phone. */
#include <string.h>

#include "sheet.h"

static const char style[] =
    "body{font:16px/1.3 system-ui,sans-serif;color:#000;background:#fff;margin:1rem auto;"
    "padding:0 1rem;width:fit-content;max-width:100%;box-sizing:border-box}\n"
    "h1{font-size:1.4em;margin:0}\n"
    "h2{font-size:1.15em;margin:.6em 0 .3em}\n"
    "h1,h2,p{overflow-wrap:anywhere}\n"
    "p{margin:.2em 0;font-size:.85em;color:#444}\n"
    "p.warning{color:#000;font-weight:600}\n"
    "main{overflow-x:auto;margin:.5em 0 .8em}\n"
    "table{border-collapse:collapse;width:100%;font-variant-numeric:tabular-nums}\n"
    "th,td{padding:.25em .5em;text-align:right;border-bottom:1px solid #ccc;background:inherit}\n"
    "th{border-bottom:2px solid #000;vertical-align:bottom}\n"
    "td{white-space:nowrap}\n"
    "tr{background:#fff;break-inside:avoid}\n"
    "tbody tr:nth-child(even){background:#f2f2f2}\n"
    ".text{text-align:left}\n"
    ".long{white-space:normal;overflow-wrap:anywhere;min-width:13em}\n"
    "@media screen and (max-width:600px){\n"
    "body{font-size:13px;padding:0 .4rem;width:auto}\n"
    "th,td{padding:.35em .25em}\n"
    "th{font-size:.85em}\n"
    "td.wide,td.long{white-space:normal;overflow-wrap:anywhere;min-width:8em}\n"
    ".minor{display:none}\n"
    ".pinned{position:sticky;left:0}\n"
    "}\n"
    "@media print{\n"
    "body{font-size:11pt;margin:0;padding:0;width:auto}\n"
    "main{overflow:visible}\n"
    "th,td{padding:.15em .5em}\n"
    "}\n";

/* The room on A4 within the margins, and the sizes of a table's type, all in tenths of a point. */
enum { PORTRAIT_WIDTH = 5270, LANDSCAPE_WIDTH = 7740, LARGEST_TYPE = 105, SMALL_TYPE = 80 };

/* In characters: where a name wraps on a phone and elsewhere, and what a remark is given. */
enum { PHONE_WIDTH = 12, WRAPPED_WIDTH = 24, REMARK_WIDTH = 30 };

static bool has_remarks(const table *grid)
{
    for (size_t i = 0; i < grid->row_count; i++)
        if (grid->rows[i].remark)
            return true;
    return false;
}

/* Turns the paper if the table is too wide for it, and then makes the type smaller. */
static void print_paper_style(const table *grid)
{
    /* In tenths of an em: a character takes about six and a half, and a cell's padding ten. */
    int width = has_remarks(grid) ? 7 * REMARK_WIDTH : 1;

    for (size_t i = 0; i < grid->column_count; i++) {
        const int characters = grid->columns[i].width;

        width += 13 * (characters < WRAPPED_WIDTH ? characters : WRAPPED_WIDTH) / 2 + 10;
    }

    const bool is_landscape = 10 * PORTRAIT_WIDTH / width < SMALL_TYPE;
    const int fitting = 10 * (is_landscape ? LANDSCAPE_WIDTH : PORTRAIT_WIDTH) / width;
    const int type = fitting < LARGEST_TYPE ? fitting : LARGEST_TYPE;

    printf("@page{size:A4 %s;margin:12mm}\n", is_landscape ? "landscape" : "portrait");
    printf("@media print{table{font-size:%d.%dpt}}\n", type / 10, type % 10);
}

static void print_html_text(const char *text)
{
    print_escaped(stdout, text, strlen(text), ESCAPE_HTML);
}

static void print_element(const char *tag, const char *class_name, const char *text)
{
    if (class_name)
        printf("<%s class=\"%s\">", tag, class_name);
    else
        printf("<%s>", tag);
    print_html_text(text);
    printf("</%s>", tag);
}

static void print_paragraphs(const line_list *list, size_t first, const char *class_name)
{
    for (size_t i = first; i < list->count; i++) {
        print_element("p", class_name, list->lines[i]);
        putchar('\n');
    }
}

/* The first column of names stays in sight while a wide table is scrolled on a phone. */
static size_t pinned_column(const table *grid)
{
    size_t column = 0;

    while (column < grid->column_count && grid->columns[column].style.most_width != NAME_WIDTH)
        column++;
    return column;
}

static void print_cell(const char *tag, const sheet *page, size_t index, const char *text)
{
    const table_column *column = &page->grid.columns[index];
    const bool is_text = column->style.align == ALIGN_LEFT;
    const bool is_minor = index < 32 && (page->minor_columns >> index & 1);
    char classes[64];
    const int length =
        snprintf(classes, sizeof classes, "%s%s%s%s%s", is_text ? " text" : "",
                 is_text && column->width > PHONE_WIDTH ? " wide" : "",
                 is_text && text_width(text) > WRAPPED_WIDTH ? " long" : "",
                 index == pinned_column(&page->grid) ? " pinned" : "", is_minor ? " minor" : "");

    print_element(tag, length > 0 ? classes + 1 : NULL, text);
}

static void print_table(const sheet *page)
{
    const table *grid = &page->grid;
    const bool with_remarks = has_remarks(grid);

    fputs("<main><table>\n<thead><tr>", stdout);
    for (size_t i = 0; i < grid->column_count; i++)
        print_cell("th", page, i, grid->columns[i].heading);
    if (with_remarks)
        print_element("th", "text", SAY("Remark", "Примечание"));
    fputs("</tr></thead>\n<tbody>\n", stdout);
    for (size_t i = 0; i < grid->row_count && !ferror(stdout); i++) {
        const table_row *row = &grid->rows[i];

        fputs("<tr>", stdout);
        for (size_t j = 0; j < grid->column_count; j++)
            print_cell("td", page, j,
                       j < row->cell_count ? grid->cells[row->first_cell + j].text : "");
        if (with_remarks)
            print_element("td", "text long", row->remark ? row->remark : "");
        fputs("</tr>\n", stdout);
    }
    fputs("</tbody>\n</table></main>\n", stdout);
}

void print_sheet_html(const line_list *about, const sheet *page)
{
    const char *name = about->lines[0];
    const char *heading = page->headings.lines[0];

    printf("<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>",
           SAY("en", "ru"));
    print_html_text(name);
    fputs(*name ? ": " : "", stdout);
    print_html_text(heading);
    printf("</title>\n<style>\n%s", style);
    print_paper_style(&page->grid);
    fputs("</style>\n</head>\n<body>\n", stdout);
    if (*name)
        print_element("h1", NULL, name);
    for (size_t i = 1; i < about->count; i++) {
        fputs(i == 1 ? "\n<p>" : " · ", stdout);
        print_html_text(about->lines[i]);
    }
    fputs(about->count > 1 ? "</p>\n" : "\n", stdout);
    print_element(*name ? "h2" : "h1", NULL, heading);
    putchar('\n');
    print_paragraphs(&page->headings, 1, NULL);
    print_table(page);
    print_paragraphs(&page->warnings, 0, "warning");
    print_paragraphs(&page->legend, 0, NULL);
    fputs("</body>\n</html>\n", stdout);
}
