/* The start list, the pairings, and what is still missing. */
#include <stdlib.h>
#include <string.h>

#include "tournament.h"

int show_players(action_context *work)
{
    const cr_competition *event = work->event;
    sheet page = { 0 };

    add_line(&page.headings, SAY("Start list", "Стартовый список"));
    table_add_column(&page.grid, SAY("No.", "№"), figure_column(0));

    const unsigned columns = add_player_columns(&page.grid, event, SHOW_ALL);

    for (size_t i = 0; i < cr_competition_participant_count(event); i++) {
        const cr_participant facts = facts_of(event, cr_competition_id_at(event, i));
        char remark[64] = "";

        if (facts.withdrawn_from != 0)
            snprintf(remark, sizeof remark, SAY("withdrawn from round %d", "не играет с тура %d"),
                     (int)facts.withdrawn_from);
        table_add_figure(&page.grid, whole_number(facts.number));
        add_player_cells(&page.grid, event, facts.id, columns);
        table_end_row(&page.grid, remark);
    }
    return finish_sheet(work->given, event, &page);
}

/* Pairings */

static figure points_before(const cr_competition *event, int32_t id, int32_t round)
{
    int32_t score = facts_of(event, id).points;

    for (; round <= cr_competition_rounds_paired(event); round++)
        score -= round_of(event, id, round).points;
    return points(score);
}

static void add_round_headings(const cr_competition *event, int32_t round, bool is_by_name,
                               line_list *headings)
{
    const int32_t date = cr_competition_round_date(event, round);

    if (is_by_name)
        add_line(headings, SAY("Round %d, by name", "Тур %d, по алфавиту"), (int)round);
    else
        add_line(headings, SAY("Round %d", "Тур %d"), (int)round);
    if (date != 0)
        add_line(headings, "%s", date_figure(date).text);
}

static void add_board_columns(sheet *page)
{
    table *grid = &page->grid;

    /* The numbers and the points. */
    page->minor_columns = 1 << 1 | 1 << 3 | 1 << 5 | 1 << 7;
    table_add_column(grid, SAY("Board", "Доска"), figure_column(0));
    table_add_column(grid, SAY("No.", "№"), figure_column(0));
    table_add_column(grid, SAY("White", "Белые"), text_column(NAME_WIDTH));
    table_add_column(grid, SAY("Pts", "Очки"), figure_column(0));
    table_add_column(grid, SAY("Result", "Итог"), figure_column(0));
    table_add_column(grid, SAY("No.", "№"), figure_column(0));
    table_add_column(grid, SAY("Black", "Чёрные"), text_column(NAME_WIDTH));
    table_add_column(grid, SAY("Pts", "Очки"), figure_column(0));
}

static void add_side(table *grid, const cr_competition *event, int32_t id, int32_t round)
{
    table_add_figure(grid, whole_number(facts_of(event, id).number));
    add_player_cells(grid, event, id, SHOW_NAME);
    table_add_figure(grid, points_before(event, id, round));
}

static void add_game(table *grid, const cr_competition *event, int32_t round, int32_t board)
{
    const cr_encounter game = board_of(event, round, board);

    table_add_figure(grid, whole_number(board));
    add_side(grid, event, game.white, round);
    table_add_text(grid, result_figure(game.white_outcome, game.black_outcome).text);
    add_side(grid, event, game.black, round);
    table_end_row(grid, NULL);
}

static void add_absence(table *grid, const cr_competition *event, int32_t id, int32_t round)
{
    table_add_text(grid, "");
    add_side(grid, event, id, round);
    table_add_figure(grid, points(round_of(event, id, round).points));
    table_add_text(grid, "");
    table_add_text(grid, absence_text(event, id, round));
    table_end_row(grid, NULL);
}

int show_boards(const arguments *given, const cr_competition *event, int32_t round)
{
    sheet page = { 0 };

    add_round_headings(event, round, false, &page.headings);
    add_board_columns(&page);
    for (int32_t board = 1; board <= cr_competition_board_count(event, round); board++) {
        if (board_of(event, round, board).black != 0)
            add_game(&page.grid, event, round, board);
        else
            add_absence(&page.grid, event, board_of(event, round, board).white, round);
    }
    for (size_t i = 0; i < cr_competition_participant_count(event); i++) {
        const int32_t id = cr_competition_id_at(event, i);

        if (round_of(event, id, round).board == 0)
            add_absence(&page.grid, event, id, round);
    }
    return finish_sheet(given, event, &page);
}

/*
 * The library ranks players who have nothing but names by the alphabet. In this copy, a player's id
 * is one more than their position in the event. NULL without memory.
 */
static cr_competition *ranked_by_name(const cr_competition *event)
{
    cr_competition *copy = NULL;
    cr_status status = cr_competition_new(CR_SYSTEM_SWISS, 1, &copy, NULL);

    for (size_t i = 0; status == CR_OK && i < cr_competition_participant_count(event); i++) {
        const participant_name name = name_of_participant(event, cr_competition_id_at(event, i));
        /* Another program's file may have a player with no name. */
        const char *text = *name.text ? name.text : "?";

        status = cr_competition_add(copy, text, strlen(text), NULL, NULL, NULL);
    }
    if (status == CR_OK)
        return copy;
    cr_competition_free(copy);
    return NULL;
}

static void add_seat(table *grid, const cr_competition *event, int32_t id, int32_t round)
{
    const cr_participant_round seat = round_of(event, id, round);
    const char *color = seat.color == CR_WHITE ? SAY("White", "белые") : SAY("Black", "чёрные");

    add_player_cells(grid, event, id, SHOW_NAME);
    table_add_figure(grid, figure_if(seat.opponent != 0, whole_number(seat.board)));
    table_add_text(grid, seat.color != CR_NO_COLOR ? color : "");
    add_opponent_cell(grid, event, id, round);
    table_end_row(grid, NULL);
}

static int show_seats(const arguments *given, const cr_competition *event, int32_t round)
{
    cr_competition *by_name = ranked_by_name(event);
    sheet page = { 0 };

    if (!by_name)
        return fail_memory();
    add_round_headings(event, round, true, &page.headings);
    add_player_columns(&page.grid, event, SHOW_NAME);
    table_add_column(&page.grid, SAY("Board", "Доска"), figure_column(0));
    table_add_column(&page.grid, SAY("Colour", "Цвет"), text_column(0));
    table_add_column(&page.grid, SAY("Opponent", "Соперник"), text_column(NAME_WIDTH));
    for (size_t i = 0; i < cr_competition_participant_count(by_name); i++) {
        const size_t position = (size_t)cr_competition_id_at(by_name, i) - 1;

        add_seat(&page.grid, event, cr_competition_id_at(event, position), round);
    }
    cr_competition_free(by_name);
    return finish_sheet(given, event, &page);
}

int show_pairings(action_context *work)
{
    int32_t round = 0;
    const int status = read_paired_round(work, &round);

    if (status != EXIT_OK)
        return status;
    if (has_option(work->given, "--by-name"))
        return show_seats(work->given, work->event, round);
    return show_boards(work->given, work->event, round);
}
