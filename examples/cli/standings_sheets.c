/* The standings, the crosstable, and one player's terms. */
#include "standings.h"

/* An average can have any number of decimals; a table shows this many. */
enum { TABLE_DECIMALS = 4 };

/* Around the table */

static void add_group_headings(const cr_standings_options *group, line_list *headings)
{
    if (group->sex == CR_SEX_FEMALE)
        add_line(headings, SAY("Women and girls", "Женщины и девочки"));
    if (group->sex == CR_SEX_MALE)
        add_line(headings, SAY("Men and boys", "Мужчины и мальчики"));
    if (group->born_since != 0)
        add_line(headings, SAY("Born in %d or later", "%d года рождения и моложе"),
                 (int)group->born_since);
    if (group->born_until != 0)
        add_line(headings, SAY("Born in %d or earlier", "%d года рождения и старше"),
                 (int)group->born_until);
    if (group->rating_below != 0)
        add_line(headings, SAY("Rated below %d", "С рейтингом ниже %d"), (int)group->rating_below);
    if (*group->club)
        add_line(headings, "%s", group->club);
}

void add_standings_warnings(const ranked_event *ranked, line_list *warnings)
{
    const cr_standings_summary *summary = &ranked->summary;

    if (summary->unfinished_games > 0)
        add_line(warnings,
                 SAY("The places are provisional. Games not finished: %d.",
                     "Места предварительные. Не закончено партий: %d."),
                 (int)summary->unfinished_games);
    if (summary->ratings_dropped)
        add_line(
            warnings,
            SAY("Tie-breaks by rating are dropped, since a player is unrated (C.07, 10).",
                "Показатели по рейтингу не считаются: есть игрок без рейтинга (C.07, ст. 10)."));
    if (summary->unknown_to_group > 0)
        add_line(warnings,
                 SAY("Players left out because their sex or birth is not known: %d.",
                     "Не вошло участников, чей пол или год рождения неизвестен: %d."),
                 (int)summary->unknown_to_group);
    if (summary->rows > 0 && row_at(ranked, summary->rows - 1).rank == 0)
        add_line(warnings, SAY("Whoever left before playing half the games has no place, and those "
                               "games count for nobody (C.05, 6.6).",
                               "Кто выбыл, сыграв меньше половины партий, места не получает, и эти "
                               "партии никому не засчитываются (C.05, ст. 6.6)."));
}

static void frame_sheet(const ranked_event *ranked, const char *title, sheet *page)
{
    const int rounds = ranked->summary.rounds;
    char name[CR_MAX_MESSAGE_SIZE];

    if (rounds == 0)
        add_line(&page->headings, SAY("%s before round 1", "%s до первого тура"), title);
    else
        add_line(&page->headings, SAY("%s after round %d", "%s после тура %d"), title, rounds);
    add_group_headings(&ranked->options, &page->headings);
    add_standings_warnings(ranked, &page->warnings);
    for (int32_t i = 0; i < ranked->summary.tiebreaks; i++)
        if (cr_standings_describe(ranked->standings, i, language, name, sizeof name, NULL, NULL) ==
            CR_OK)
            add_line(&page->legend, "%s: %s", tiebreak_code(ranked, i).text, name);
    if (ranked->summary.edition != CR_TIEBREAKS_2026)
        add_line(&page->legend,
                 SAY("The tie-breaks follow the rules of %d.",
                     "Показатели посчитаны по правилам %d года."),
                 (int)ranked->summary.edition);
}

/* The columns that the standings and the crosstable share */

typedef struct {
    unsigned player_columns;
    int decimals[CR_MAX_TIEBREAKS + 1]; /* of the points, then of each tie-break */
} layout;

static cr_tiebreak_value score_at(const ranked_event *ranked, int32_t row, int32_t column)
{
    const cr_standings_row place = row_at(ranked, row);

    if (column > 0)
        return value_at(ranked, row, column - 1);
    return (cr_tiebreak_value){ .numerator = place.points, .denominator = place.rank ? 100 : 0 };
}

static void add_place_columns(const ranked_event *ranked, unsigned wanted, table *grid,
                              layout *shape)
{
    table_add_column(grid, SAY("Rank", "Место"), figure_column(0));
    if (is_group(ranked))
        table_add_column(grid, SAY("Overall", "Общее место"), figure_column(0));
    table_add_column(grid, SAY("No.", "№"), figure_column(0));
    shape->player_columns = add_player_columns(grid, ranked->event, wanted);
}

static void add_place_cells(const ranked_event *ranked, int32_t row, const layout *shape,
                            table *grid)
{
    const cr_standings_row place = row_at(ranked, row);

    table_add_figure(grid, figure_if(place.rank != 0, whole_number(place.rank)));
    if (is_group(ranked))
        table_add_figure(grid, figure_if(place.rank != 0, whole_number(place.overall_rank)));
    table_add_figure(grid, whole_number(place.number));
    add_player_cells(grid, ranked->event, place.id, shape->player_columns);
}

static void add_score_columns(const ranked_event *ranked, table *grid, layout *shape)
{
    table_add_column(grid, SAY("Points", "Очки"), figure_column(0));
    for (int32_t i = 0; i < ranked->summary.tiebreaks; i++)
        table_add_column(grid, tiebreak_code(ranked, i).text, figure_column(0));
    for (int32_t column = 0; column <= ranked->summary.tiebreaks; column++) {
        int most = 0;

        for (int32_t row = 0; row < ranked->summary.rows; row++) {
            const int needed = decimals_needed(score_at(ranked, row, column));

            most = needed > most ? needed : most;
        }
        shape->decimals[column] = most < TABLE_DECIMALS ? most : TABLE_DECIMALS;
    }
}

static void add_score_cells(const ranked_event *ranked, int32_t row, const layout *shape,
                            table *grid)
{
    for (int32_t column = 0; column <= ranked->summary.tiebreaks; column++)
        table_add_figure(grid,
                         rounded_figure(score_at(ranked, row, column), shape->decimals[column]));
}

/* The standings */

static bool is_level_with_next(const ranked_event *ranked, int32_t row)
{
    return row + 1 < ranked->summary.rows &&
           row_at(ranked, row).points == row_at(ranked, row + 1).points;
}

void fill_standings(const ranked_event *ranked, bool explains, sheet *page)
{
    table *grid = &page->grid;
    layout shape = { 0 };

    frame_sheet(ranked, SAY("Standings", "Положение"), page);
    add_place_columns(ranked, SHOW_NAME, grid, &shape);
    add_score_columns(ranked, grid, &shape);

    /* These come last, so that a phone shows the points without scrolling. */
    const unsigned others =
        explains ? 0
                 : add_player_columns(grid, ranked->event,
                                      SHOW_TITLE | SHOW_RATING | SHOW_FEDERATION | SHOW_CLUB);

    for (int32_t row = 0; row < ranked->summary.rows; row++) {
        add_place_cells(ranked, row, &shape, grid);
        add_score_cells(ranked, row, &shape, grid);
        add_player_cells(grid, ranked->event, row_at(ranked, row).id, others);
        table_end_row(grid,
                      explains && is_level_with_next(ranked, row) ? explanation(ranked, row) : "");
    }
}

/* The crosstable */

/* "12w1" is a win with White against No. 12, and "–½" half a point with no opponent. */
static figure round_figure(const cr_competition *event, int32_t id, int32_t round)
{
    const cr_participant_round entry = round_of(event, id, round);
    /* Without spaces, the Russian letters pass for the digits 6 and 4. */
    const char *color = entry.color == CR_WHITE ? SAY("w", " б ") : SAY("b", " ч ");
    figure made;

    if (entry.opponent == 0)
        snprintf(made.text, sizeof made.text, "–%.12s",
                 entry.points == 50 ? "½" : points(entry.points).text);
    else
        snprintf(made.text, sizeof made.text, "%d%s%s", (int)entry.opponent_number,
                 entry.color == CR_NO_COLOR ? " " : color,
                 entry.outcome == CR_OUTCOME_NONE ? "*" : outcome_sign(entry.outcome));
    return made;
}

static void explain_round_figures(line_list *legend)
{
    add_line(legend, SAY("12w1: a win with White against No. 12; b is Black; + and – are forfeits; "
                         "–1: a point with no opponent",
                         "12 б 1: победа белыми над № 12; ч — чёрные; + и – означают неявку; "
                         "–1: очко без соперника"));
}

/* A grid needs a column for everybody, so a group has none. */
static bool suits_grid(const ranked_event *ranked)
{
    const int64_t system = cr_competition_get(ranked->event, CR_SETTING_SYSTEM);

    return system != CR_SYSTEM_SWISS && system != CR_SYSTEM_OTHER_SWISS && !is_group(ranked) &&
           ranked->summary.rows <= CR_MAX_ROUNDS + 1;
}

static void add_grid_cells(const ranked_event *ranked, int32_t row, table *grid)
{
    const int32_t id = row_at(ranked, row).id;
    cr_participant_round rounds[CR_MAX_ROUNDS];

    for (int32_t i = 0; i < ranked->summary.rounds; i++)
        rounds[i] = round_of(ranked->event, id, i + 1);
    for (int32_t other = 0; other < ranked->summary.rows; other++) {
        const int32_t opponent = row_at(ranked, other).id;
        char games[CR_MAX_ROUNDS * sizeof "– "] = "";
        int length = 0;

        for (int32_t i = 0; i < ranked->summary.rounds; i++)
            if (rounds[i].opponent == opponent && rounds[i].outcome != CR_OUTCOME_NONE)
                length += sprintf(games + length, "%s%s", length > 0 ? " " : "",
                                  outcome_sign(rounds[i].outcome));
        table_add_text(grid, other == row ? "×" : games);
    }
}

void fill_crosstable(const ranked_event *ranked, sheet *page)
{
    const bool is_grid = suits_grid(ranked);
    table *grid = &page->grid;
    layout shape = { 0 };

    if (!is_grid)
        explain_round_figures(&page->legend);
    frame_sheet(ranked, SAY("Crosstable", "Турнирная таблица"), page);
    add_place_columns(ranked, SHOW_NAME | SHOW_RATING, grid, &shape);
    for (int32_t i = 0; i < (is_grid ? ranked->summary.rows : ranked->summary.rounds); i++)
        table_add_column(grid, whole_number(is_grid ? row_at(ranked, i).number : i + 1).text,
                         figure_column(2));
    add_score_columns(ranked, grid, &shape);
    for (int32_t row = 0; row < ranked->summary.rows; row++) {
        add_place_cells(ranked, row, &shape, grid);
        if (is_grid)
            add_grid_cells(ranked, row, grid);
        for (int32_t round = 1; !is_grid && round <= ranked->summary.rounds; round++)
            table_add_text(grid, round_figure(ranked->event, row_at(ranked, row).id, round).text);
        add_score_cells(ranked, row, &shape, grid);
        table_end_row(grid, NULL);
    }
}

/* One player's terms */

static void add_term_cell(cr_tiebreak_term term, table *grid)
{
    const bool is_cut = term.use != CR_TERM_USE_COUNTED;
    char marked[sizeof(figure) + sizeof "[*]"];

    if (term.use == CR_TERM_USE_NONE) {
        table_add_text(grid, "");
    } else if (!is_cut && !term.is_dummy) {
        table_add_figure(grid, term_figure(term));
    } else {
        snprintf(marked, sizeof marked, is_cut ? "[%s%s]" : "%s%s", term_figure(term).text,
                 term.is_dummy ? "*" : "");
        table_add_text(grid, marked);
    }
}

void fill_terms(const ranked_event *ranked, int32_t row, sheet *page)
{
    const cr_standings_row place = row_at(ranked, row);
    table *grid = &page->grid;

    if (row > 0)
        add_line(&page->legend, "%s.", explanation(ranked, row - 1));
    if (row + 1 < ranked->summary.rows)
        add_line(&page->legend, "%s.", explanation(ranked, row));
    add_line(&page->legend,
             SAY("[ ]: cut; *: a dummy stands in for an unplayed round (C.07, 16.4)",
                 "[ ]: отброшено; *: условный соперник в несыгранном туре (C.07, ст. 16.4)"));
    frame_sheet(ranked, SAY("Tie-breaks", "Дополнительные показатели"), page);
    add_line(&page->headings, SAY("No. %d, %s", "№ %d, %s"), (int)place.number,
             name_of_participant(ranked->event, place.id).text);
    table_add_column(grid, SAY("Round", "Тур"), figure_column(0));
    table_add_column(grid, SAY("Opponent", "Соперник"), text_column(NAME_WIDTH));
    table_add_column(grid, SAY("Result", "Результат"), figure_column(0));
    for (int32_t i = 0; i < ranked->summary.tiebreaks; i++)
        table_add_column(grid, tiebreak_code(ranked, i).text, figure_column(0));
    for (int32_t round = 1; round <= ranked->summary.rounds; round++) {
        table_add_figure(grid, whole_number(round));
        add_opponent_cell(grid, ranked->event, place.id, round);
        table_add_text(grid, round_figure(ranked->event, place.id, round).text);
        for (int32_t i = 0; i < ranked->summary.tiebreaks; i++)
            add_term_cell(term_at(ranked, row, i, round), grid);
        table_end_row(grid, NULL);
    }
    table_add_text(grid, "");
    table_add_text(grid, SAY("Value", "Итог"));
    table_add_figure(grid, points(place.points));
    for (int32_t i = 0; i < ranked->summary.tiebreaks; i++)
        table_add_figure(grid, value_figure(value_at(ranked, row, i)));
    table_end_row(grid, NULL);
}
