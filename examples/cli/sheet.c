#include "sheet.h"

bool check_sheet_format(const arguments *given)
{
    if (has_option(given, "--json") + has_option(given, "--csv") + has_option(given, "--html") < 2)
        return true;
    fail_usage(SAY("give only one of --json, --csv and --html",
                   "укажите только один из параметров --json, --csv и --html"));
    return false;
}

static void describe_event(const cr_competition *event, line_list *about)
{
    const int32_t start = (int32_t)cr_competition_get(event, CR_SETTING_START_DATE);
    const int32_t end = (int32_t)cr_competition_get(event, CR_SETTING_END_DATE);

    add_line(about, "%s", detail_text(event, CR_DETAIL_NAME));
    if (*detail_text(event, CR_DETAIL_CITY))
        add_line(about, "%s", detail_text(event, CR_DETAIL_CITY));
    if (start != 0 && end > start)
        add_line(about, "%s – %s", date_figure(start).text, date_figure(end).text);
    else if (start != 0)
        add_line(about, "%s", date_figure(start).text);
    if (*detail_text(event, CR_DETAIL_TIME_CONTROL))
        add_line(about, "%s", detail_text(event, CR_DETAIL_TIME_CONTROL));
    if (*detail_text(event, CR_DETAIL_CHIEF_ARBITER))
        add_line(about, SAY("Chief arbiter: %s", "Главный судья: %s"),
                 detail_text(event, CR_DETAIL_CHIEF_ARBITER));
}

static int print_sheet_text(const line_list *about, const sheet *page)
{
    const line_list name = { .lines = about->lines, .count = *about->lines[0] != '\0' };

    print_lines(stdout, &name);
    print_lines(stdout, &page->headings);
    putchar('\n');

    const int status = table_print_text(&page->grid, stdout);

    if (page->warnings.count + page->legend.count > 0)
        putchar('\n');
    print_lines(stdout, &page->warnings);
    print_lines(stdout, &page->legend);
    return status;
}

int finish_sheet(const arguments *given, const cr_competition *event, sheet *page)
{
    line_list about = { 0 };
    int status = EXIT_OK;

    describe_event(event, &about);
    if (about.lacks_memory || page->headings.lacks_memory || page->grid.lacks_memory ||
        page->warnings.lacks_memory || page->legend.lacks_memory) {
        status = fail_memory();
    } else if (has_option(given, "--html")) {
        print_sheet_html(&about, page);
    } else if (has_option(given, "--csv")) {
        print_lines(stderr, &page->warnings);
        status = table_print_csv(&page->grid, stdout);
    } else {
        status = print_sheet_text(&about, page);
    }
    free_lines(&about);
    free_sheet(page);
    return status;
}

void free_sheet(sheet *page)
{
    free_lines(&page->headings);
    table_free(&page->grid);
    free_lines(&page->warnings);
    free_lines(&page->legend);
}
