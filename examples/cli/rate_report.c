/* Printing a rating report, as a table and as JSON. */
#include <inttypes.h>
#include <stdlib.h>

#include "rate.h"

enum { WIDEST_NAME_COLUMN = 40 };

typedef struct {
    cr_player_entry entry;
    cr_rating_summary total;
    char name[CR_MAX_PLAYER_NAME_SIZE];
} player_row;

typedef struct {
    cr_game_entry entry;
    cr_rating_line lines[2];
} game_row;

/* The absent player of a bye has an empty name. */
static player_row player_at(const cr_report *report, size_t index)
{
    player_row row = { .entry.size = sizeof row.entry, .total.size = sizeof row.total };

    cr_report_player(report, index, &row.entry, &row.total, NULL);
    cr_report_player_name(report, index, row.name, sizeof row.name, NULL, NULL);
    if (row.name[0] == '\0' && row.entry.id != 0)
        snprintf(row.name, sizeof row.name, "%" PRId64, row.entry.id);
    return row;
}

static game_row game_at(const cr_report *report, size_t index)
{
    game_row row = { .entry.size = sizeof row.entry };

    row.lines[CR_WHITE].size = row.lines[CR_BLACK].size = sizeof *row.lines;
    cr_report_game(report, index, &row.entry, &row.lines[CR_WHITE], &row.lines[CR_BLACK], NULL);
    return row;
}

static int32_t player_of(const game_row *game, cr_color side)
{
    return side == CR_WHITE ? game->entry.white : game->entry.black;
}

/* "line 12" in a PGN file, and "round 3" in a TRF. */
static void print_place(const rated_file *rated, size_t index, const game_row *game)
{
    if (rated->lines)
        printf(SAY("line %" PRId64 ": ", "строка %" PRId64 ": "), rated->lines[index]);
    else
        printf(SAY("round %d: ", "тур %d: "), game->entry.round);
}

static player_row side_at(const cr_report *report, const game_row *game, cr_color side)
{
    player_row player = player_at(report, (size_t)player_of(game, side));
    const bool is_unknown = game->lines[side].exclusion == CR_EXCLUDED_UNKNOWN_PLAYER;

    if (player_of(game, side) < 0)
        snprintf(player.name, sizeof player.name, "%s",
                 is_unknown ? "NN" : SAY("bye", "нет соперника"));
    return player;
}

static void print_game(const rated_file *rated, size_t index, const game_row *game)
{
    print_place(rated, index, game);
    print_padded(side_at(rated->report, game, CR_WHITE).name, 0);
    fputs(" - ", stdout);
    print_padded(side_at(rated->report, game, CR_BLACK).name, 0);
}

/* Valid until the next call. */
static const char *note_text(cr_note note)
{
    static char text[CR_MAX_MESSAGE_SIZE];

    cr_note_message(note, language, text, sizeof text, NULL, NULL);
    return text;
}

/* Faults */

static int fail_game(int status, const rated_file *rated, size_t index, const char *why)
{
    const game_row game = game_at(rated->report, index);
    const player_row white = side_at(rated->report, &game, CR_WHITE);
    const player_row black = side_at(rated->report, &game, CR_BLACK);

    if (rated->lines)
        return fail(status, "%s:%" PRId64 ": %s - %s: %s", rated->path, rated->lines[index],
                    white.name, black.name, why);
    return fail(status, SAY("%s: round %d: %s - %s: %s", "%s: тур %d: %s - %s: %s"), rated->path,
                game.entry.round, white.name, black.name, why);
}

/* Whose name the id has been left with. Valid until the next call. */
static const char *conflict_text(const cr_report *report, const player_row *player)
{
    static char text[2 * CR_MAX_PLAYER_NAME_SIZE + CR_MAX_MESSAGE_SIZE];
    cr_player_entry holder = { .size = sizeof holder };
    size_t index = 0;

    while (cr_report_player(report, index, &holder, NULL, NULL) == CR_OK &&
           holder.id != player->entry.refused_id)
        index++;
    snprintf(text, sizeof text,
             SAY("the FIDE id %" PRId64 " is given to two players, \"%s\" and \"%s\"",
                 "идентификатор ФИДЕ %" PRId64 " стоит у двух игроков: «%s» и «%s»"),
             player->entry.refused_id, player->name, player_at(report, index).name);
    return text;
}

static int fail_conflicts(const rated_file *rated, size_t index, const game_row *game)
{
    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++) {
        const player_row player = side_at(rated->report, game, side);

        if (player.entry.refused_id != 0)
            fail_game(EXIT_FAULTS, rated, index, conflict_text(rated->report, &player));
    }
    return EXIT_FAULTS;
}

int print_report_faults(const rated_file *rated, bool lists_all)
{
    int status = EXIT_OK;

    for (size_t i = 0; i < cr_report_game_count(rated->report); i++) {
        const game_row game = game_at(rated->report, i);
        const cr_exclusion exclusion = game.lines[CR_WHITE].exclusion;

        if (game.entry.notes & CR_NOTE_ID_CONFLICT)
            status = fail_conflicts(rated, i, &game);
        if (exclusion == CR_EXCLUDED_RESULT_CONTRADICTED)
            status = fail_game(EXIT_FAULTS, rated, i, exclusion_text(exclusion));
        if (lists_all &&
            (exclusion == CR_EXCLUDED_DUPLICATE || exclusion == CR_EXCLUDED_UNKNOWN_PLAYER))
            fail_game(EXIT_OK, rated, i, exclusion_text(exclusion));
    }
    for (size_t i = 0; i < cr_report_player_count(rated->report); i++) {
        const player_row player = player_at(rated->report, i);

        if (player.entry.games == 0 && (player.entry.notes & CR_NOTE_ID_CONFLICT))
            status =
                fail(EXIT_FAULTS,
                     SAY("%s:%" PRId64 ": %s; the row is not used",
                         "%s:%" PRId64 ": %s; строка не учтена"),
                     rated->players_path, player.entry.line, conflict_text(rated->report, &player));
    }
    return status;
}

/* The table */

static void add_player_row(table *players, const player_row *player)
{
    const cr_rating_summary *total = &player->total;
    const bool is_rated = total->rating != CR_UNRATED;
    char k[sizeof(figure) + 1];

    snprintf(k, sizeof k, "%s%c", is_rated ? whole_number(total->k).text : "-",
             player->entry.notes & CR_NOTE_K_ASSUMED ? '*' : ' ');
    table_add_text(players, player->name);
    table_add_figure(players, rating_figure(total->rating));
    table_add_figure(players, points(player->entry.points));
    table_add_figure(players, whole_number(total->games));
    table_add_figure(players, points(total->score));
    table_add_figure(players, figure_if(total->games > 0, whole_number(total->average)));
    table_add_figure(players, figure_if(total->games > 0, whole_number(total->performance)));
    table_add_text(players, k);
    table_add_figure(players, figure_if(is_rated, signed_hundredths(total->change)));
    table_add_figure(players, rating_figure(total->new_rating));
    table_end_row(players, total->listing == CR_LISTING_FIRST_RATING
                               ? SAY("first rating", "первый рейтинг")
                               : listing_text(total->listing));
}

static void print_title(const rated_file *rated, size_t players)
{
    const cr_report *report = rated->report;
    const size_t games = cr_report_game_count(report);

    printf(SAY("The %s%s list: %zu %s, %zu %s\n\n", "Рейтинг-лист %s«%s»: %zu %s, %zu %s\n\n"),
           rated->is_fshr ? "ФШР " : "", category_text(cr_report_list(report)), players,
           plural((int64_t)players, (words){ "player", "игрок" }, "игрока",
                  (words){ "players", "игроков" }),
           games,
           plural((int64_t)games, (words){ "game", "партия" }, "партии",
                  (words){ "games", "партий" }));
}

static int print_players(const rated_file *rated)
{
    static const struct {
        words heading;
        int width;
    } columns[] = {
        { { "Rating", "Рейтинг" }, 7 },  { { "Total", "Всего" }, 5 },
        { { "Games", "Партий" }, 6 },    { { "Score", "Очки" }, 5 },
        { { "Average", "Средний" }, 7 }, { { "Perf.", "Перф." }, 5 },
        { { "K ", "K " }, 4 },           { { "Change", "Измен." }, 7 },
        { { "New", "Новый" }, 5 },
    };
    const cr_report *report = rated->report;
    table players = { 0 };

    table_add_column(&players, SAY("Player", "Игрок"), text_column(WIDEST_NAME_COLUMN));
    for (size_t i = 0; i < sizeof columns / sizeof *columns; i++)
        table_add_column(&players, said(columns[i].heading), figure_column(columns[i].width));
    for (size_t i = 0; i < cr_report_player_count(report); i++) {
        const player_row player = player_at(report, i);

        if (player.entry.games > 0)
            add_player_row(&players, &player);
    }
    print_title(rated, players.row_count);

    const int status = table_print_text(&players, stdout);
    table_free(&players);
    return status;
}

static void print_exclusion(const rated_file *rated, size_t index, const game_row *game,
                            cr_color side)
{
    fputs("  ", stdout);
    print_game(rated, index, game);
    if (game->lines[CR_WHITE].exclusion != game->lines[CR_BLACK].exclusion)
        fputs(side == CR_WHITE ? SAY(", for White", ", для белых")
                               : SAY(", for Black", ", для чёрных"),
              stdout);
    printf(": %s\n", exclusion_text(game->lines[side].exclusion));
}

static void print_exclusions(const rated_file *rated)
{
    const char *heading = SAY("\nNot rated:\n", "\nНе вошли в обсчёт:\n");

    for (size_t i = 0; i < cr_report_game_count(rated->report); i++) {
        const game_row game = game_at(rated->report, i);

        for (cr_color side = CR_WHITE; side <= CR_BLACK; side++) {
            const cr_exclusion exclusion = game.lines[side].exclusion;

            if (exclusion && (side == CR_WHITE || exclusion != game.lines[CR_WHITE].exclusion)) {
                fputs(heading, stdout);
                heading = "";
                print_exclusion(rated, i, &game, side);
            }
        }
    }
}

/* The option that settles what a note had to assume. */
static const char *remedy(cr_note note)
{
    switch (note) {
    case CR_NOTE_K_ASSUMED:
        return " (--players, --k)";
    case CR_NOTE_TIME_UNKNOWN:
    case CR_NOTE_TIME_IN_MINUTES:
        return " (--time)";
    case CR_NOTE_NO_MOVES_PLAYED:
    case CR_NOTE_NO_MOVES_FORFEIT:
        return " (--no-moves)";
    case CR_NOTE_RATING_NOT_NATIONAL:
        return " (--players)";
    case CR_NOTE_DATE_UNKNOWN:
        return " (--date)";
    default:
        return "";
    }
}

/* The notes that would list nearly everybody. */
static cr_note general_notes(const cr_report *report)
{
    const cr_note no_national = CR_NOTE_NEWCOMER | CR_NOTE_RATING_NOT_NATIONAL;

    for (size_t i = 0; i < cr_report_player_count(report); i++)
        if (!(player_at(report, i).entry.notes & no_national))
            return CR_NOTE_K_ASSUMED | CR_NOTE_NEWCOMER;
    return CR_NOTE_K_ASSUMED | no_national;
}

/* The players and games that a note is about, where it is about a few. */
static void print_subjects(const rated_file *rated, cr_note note)
{
    const cr_note of_games = CR_NOTE_ID_CONFLICT | CR_NOTE_WINNER_CANNOT_MATE;
    const cr_note of_many = general_notes(rated->report);

    for (size_t i = 0; (note & of_games) && i < cr_report_game_count(rated->report); i++) {
        const game_row game = game_at(rated->report, i);

        if (game.entry.notes & note) {
            fputs("    ", stdout);
            print_game(rated, i, &game);
            putchar('\n');
        }
    }
    for (size_t i = 0; !(note & of_many) && i < cr_report_player_count(rated->report); i++) {
        const player_row player = player_at(rated->report, i);

        if (!(player.entry.notes & note) || ((note & of_games) && player.entry.games > 0))
            continue;
        fputs("    ", stdout);
        print_padded(player.name, 0);
        if (note == CR_NOTE_NAMESAKES)
            printf(" (%s)", player.total.rating ? whole_number(player.total.rating).text : "-");
        putchar('\n');
    }
}

static void print_notes(const rated_file *rated)
{
    const cr_note notes = cr_report_notes(rated->report);

    if (notes)
        puts(SAY("\nNotes:", "\nПримечания:"));
    for (cr_note note = 1; cr_note_name(note); note <<= 1) {
        if (notes & note) {
            printf("%c %s%s\n", note == CR_NOTE_K_ASSUMED ? '*' : '-', note_text(note),
                   remedy(note));
            print_subjects(rated, note);
        }
    }
}

int print_report(const rated_file *rated)
{
    const int status = print_players(rated);

    print_exclusions(rated);
    print_notes(rated);
    return status;
}

/* JSON */

static void json_notes(json_writer *json, cr_note notes)
{
    json_begin_array(json, "notes");
    for (cr_note note = 1; cr_note_name(note); note <<= 1)
        if (notes & note)
            json_string(json, NULL, cr_note_name(note));
    json_end_array(json);
}

static void json_game(json_writer *json, const rated_file *rated, size_t index, cr_color side)
{
    const game_row game = game_at(rated->report, index);
    const int32_t other = player_of(&game, !side);
    const player_row opponent = player_at(rated->report, (size_t)other);

    json_begin_object(json, NULL);
    json_figure(
        json, "line",
        figure_if(rated->lines != NULL, whole_number(rated->lines ? rated->lines[index] : 0)));
    json_figure(json, "round", figure_if(game.entry.round != 0, whole_number(game.entry.round)));
    json_string(json, "color", side == CR_WHITE ? "white" : "black");
    json_string(json, "against", other < 0 ? NULL : opponent.name);
    json_rating_line(json, &game.lines[side]);
    json_notes(json, game.entry.notes);
    json_end_object(json);
}

/* A seat is 2 * game + side + 1, and `next` leads from each to the same player's next, or to 0. */
static void print_json_player(const rated_file *rated, size_t index, size_t seat,
                              const size_t *next)
{
    const player_row player = player_at(rated->report, index);
    json_writer json = { 0 };

    json_begin_object(&json, NULL);
    json_string(&json, "name", player.name);
    json_figure(&json, "fide_id", figure_if(player.entry.id != 0, whole_number(player.entry.id)));
    json_figure(&json, "number",
                figure_if(player.entry.number != 0, whole_number(player.entry.number)));
    json_figure(&json, "refused_id",
                figure_if(player.entry.refused_id != 0, whole_number(player.entry.refused_id)));
    json_string(&json, "system", rated->is_fshr ? "fshr" : "fide");
    json_string(&json, "list", cr_category_name(cr_report_list(rated->report)));
    json_figure(&json, "total", points(player.entry.points));
    json_summary(&json, &player.total);
    json_bool(&json, "k_assumed", player.entry.notes & CR_NOTE_K_ASSUMED);
    json_notes(&json, player.entry.notes);
    json_begin_array(&json, "lines");
    for (; seat != 0; seat = next[seat])
        json_game(&json, rated, (seat - 1) / 2, (cr_color)((seat - 1) % 2));
    json_end_array(&json);
    json_end_object(&json);
}

int print_report_json(const rated_file *rated)
{
    const size_t players = cr_report_player_count(rated->report);
    const size_t seats = 2 * cr_report_game_count(rated->report);
    size_t *next = calloc(1 + seats + players, sizeof *next);

    if (!next)
        return fail_memory();

    size_t *first = next + 1 + seats;
    for (size_t seat = seats; seat > 0; seat--) {
        const game_row game = game_at(rated->report, (seat - 1) / 2);
        const int32_t player = player_of(&game, (cr_color)((seat - 1) % 2));

        if (player >= 0) {
            next[seat] = first[player];
            first[player] = seat;
        }
    }
    for (size_t i = 0; i < players && !ferror(stdout); i++)
        print_json_player(rated, i, first[i], next);
    free(next);
    return EXIT_OK;
}
