/* A sheet of a competition: a table under its headings, printed as text, CSV or a page of HTML. */
#ifndef CLI_SHEET_H
#define CLI_SHEET_H

#include "competition_file.h"
#include "lines.h"
#include "table.h"

/* Two lines for the option table of each command that prints sheets. */
// clang-format off
#define SHEET_OPTIONS                                                                              \
    { "--csv", NULL, { "print CSV for a spreadsheet", "вывести CSV для электронной таблицы" } },   \
    { "--html", NULL, { "print a page for a browser or a printer",                                 \
                        "вывести страницу для браузера или печати" } }
// clang-format on

/* In a terminal, a longer name does not widen its column. */
enum { NAME_WIDTH = 40 };

/* All zeros is an empty one. */
typedef struct {
    line_list headings; /* the first says which sheet it is */
    table grid;
    uint32_t minor_columns; /* a bit for each that a phone has no room for */
    line_list warnings;     /* what the reader must know, even with CSV or JSON */
    line_list legend;
} sheet;

/* Whether at most one of --json, --csv and --html is given. If not, says so. */
bool check_sheet_format(const arguments *given);

/* Prints a sheet in the format that is asked for, and frees it. Returns an exit status. */
int finish_sheet(const arguments *given, const cr_competition *event, sheet *page);

void free_sheet(sheet *page);

/* `about` has the event's name, which may be empty, and then any other facts of it. */
void print_sheet_html(const line_list *about, const sheet *page);

/* What the sheets say of an event and its players */

/* Valid until the next call. */
const char *detail_text(const cr_competition *event, cr_detail detail);

cr_participant facts_of(const cr_competition *event, int32_t id);
cr_participant_round round_of(const cr_competition *event, int32_t id, int32_t round);
cr_encounter board_of(const cr_competition *event, int32_t round, int32_t board);

/* "2026-03-14" or in Russian "14.03.2026"; the year alone if no more is known; or "". */
figure date_figure(int32_t date);

/* "1", "½", "0", "+" or "–" for one side of a game, "?" if it is adjourned, or "". */
const char *outcome_sign(cr_outcome outcome);

/* "1–0" or "+ –". The en dash keeps a spreadsheet from taking it for a date. */
figure result_figure(cr_outcome white, cr_outcome black);

/* Why somebody has no opponent in a round. */
const char *absence_text(const cr_competition *event, int32_t id, int32_t round);

/* The opponent's name, or else that reason. */
void add_opponent_cell(table *grid, const cr_competition *event, int32_t id, int32_t round);

/* The columns that describe a player, as bits. */
enum {
    SHOW_TITLE = 1 << 0,
    SHOW_NAME = 1 << 1,
    SHOW_RATING = 1 << 2,
    SHOW_NATIONAL_RATING = 1 << 3,
    SHOW_FEDERATION = 1 << 4,
    SHOW_SEX = 1 << 5,
    SHOW_BIRTH = 1 << 6,
    SHOW_FIDE_ID = 1 << 7,
    SHOW_NATIONAL_ID = 1 << 8,
    SHOW_CLUB = 1 << 9,
    SHOW_ALL = (1 << 10) - 1,
};

/* Adds those of the wanted columns in which anybody has something, and returns them. */
unsigned add_player_columns(table *grid, const cr_competition *event, unsigned wanted);
void add_player_cells(table *grid, const cr_competition *event, int32_t id, unsigned columns);

#endif
