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

/* The table */

static void print_name(const cr_report *report, int32_t index)
{
    const player_row player = player_at(report, (size_t)index);

    print_padded(index < 0 ? SAY("bye", "нет соперника") : player.name, 0);
}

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

static void print_title(const cr_report *report, size_t players)
{
    const size_t games = cr_report_game_count(report);

    printf(SAY("The %s list: %zu %s, %zu %s\n\n", "Рейтинг-лист «%s»: %zu %s, %zu %s\n\n"),
           category_text(cr_report_list(report)), players,
           plural((int64_t)players, (words){ "player", "игрок" }, "игрока",
                  (words){ "players", "игроков" }),
           games,
           plural((int64_t)games, (words){ "game", "партия" }, "партии",
                  (words){ "games", "партий" }));
}

static int print_players(const cr_report *report)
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
    table players = { 0 };

    table_add_column(&players, SAY("Player", "Игрок"), text_column(WIDEST_NAME_COLUMN));
    for (size_t i = 0; i < sizeof columns / sizeof *columns; i++)
        table_add_column(&players, said(columns[i].heading), figure_column(columns[i].width));
    for (size_t i = 0; i < cr_report_player_count(report); i++) {
        const player_row player = player_at(report, i);

        if (player.entry.games > 0)
            add_player_row(&players, &player);
    }
    print_title(report, players.row_count);

    const int status = table_print_text(&players, stdout);
    table_free(&players);
    return status;
}

static void print_exclusion(const rated_file *rated, size_t index, const game_row *game,
                            cr_color side)
{
    printf(SAY("  line %" PRId64 ": ", "  строка %" PRId64 ": "), rated->lines[index]);
    print_name(rated->report, game->entry.white);
    fputs(" - ", stdout);
    print_name(rated->report, game->entry.black);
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
    case CR_NOTE_DATE_UNKNOWN:
        return " (--date)";
    default:
        return "";
    }
}

static void print_notes(const cr_report *report)
{
    const cr_note notes = cr_report_notes(report);
    char text[CR_MAX_MESSAGE_SIZE];

    if (notes)
        puts(SAY("\nNotes:", "\nПримечания:"));
    for (cr_note note = 1; cr_note_name(note); note <<= 1) {
        if (!(notes & note))
            continue;
        cr_note_message(note, language, text, sizeof text, NULL, NULL);
        printf("%c %s%s\n", note == CR_NOTE_K_ASSUMED ? '*' : '-', text, remedy(note));
        for (size_t i = 0; note != CR_NOTE_K_ASSUMED && i < cr_report_player_count(report); i++) {
            if (player_at(report, i).entry.notes & note) {
                fputs("    ", stdout);
                print_name(report, (int32_t)i);
                putchar('\n');
            }
        }
    }
}

int print_report(const rated_file *rated)
{
    const int status = print_players(rated->report);

    print_exclusions(rated);
    print_notes(rated->report);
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
    json_integer(json, "line", rated->lines[index]);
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
