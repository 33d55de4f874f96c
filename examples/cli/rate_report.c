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

static void print_player(const player_row *player, int name_width)
{
    const cr_rating_summary *total = &player->total;
    const bool is_rated = total->rating != CR_UNRATED;

    print_padded(player->name, name_width);
    printf("  %7s  %5s  %6d  %5s  %7s  %5s  %3s%c  %7s  %5s",
           number_or(total->rating, is_rated, "-").text, points(player->entry.points).text,
           total->games, points(total->score).text,
           number_or(total->average, total->games > 0, "-").text,
           number_or(total->performance, total->games > 0, "-").text,
           number_or(total->k, is_rated, "-").text,
           player->entry.notes & CR_NOTE_K_ASSUMED ? '*' : ' ',
           is_rated ? signed_hundredths(total->change).text : "-",
           number_or(total->new_rating, total->new_rating != CR_UNRATED, "-").text);
    if (total->listing == CR_LISTING_FIRST_RATING)
        fputs(SAY("  first rating", "  первый рейтинг"), stdout);
    else if (total->listing != CR_LISTING_RATED)
        printf("  %s", listing_text(total->listing));
    putchar('\n');
}

static void print_table(const cr_report *report)
{
    int width = text_width(SAY("Player", "Игрок"));
    size_t count = 0;

    for (; count < cr_report_player_count(report); count++) {
        const player_row player = player_at(report, count);
        const int own = text_width(player.name);

        if (player.entry.games == 0)
            break;
        if (own > width && own <= WIDEST_NAME_COLUMN)
            width = own;
    }
    printf(SAY("The %s list: %zu %s, %zu %s\n\n", "Рейтинг-лист «%s»: %zu %s, %zu %s\n\n"),
           category_text(cr_report_list(report)), count,
           plural((int64_t)count, (words){ "player", "игрок" }, "игрока",
                  (words){ "players", "игроков" }),
           cr_report_game_count(report),
           plural((int64_t)cr_report_game_count(report), (words){ "game", "партия" }, "партии",
                  (words){ "games", "партий" }));
    print_padded(SAY("Player", "Игрок"), width);
    puts(SAY("   Rating  Total   Games  Score  Average  Perf.    K    Change    New",
             "  Рейтинг  Всего  Партий   Очки  Средний  Перф.    K    Измен.  Новый"));
    for (size_t i = 0; i < count && !ferror(stdout); i++) {
        const player_row player = player_at(report, i);

        print_player(&player, width);
    }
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

void print_report(const rated_file *rated)
{
    print_table(rated->report);
    print_exclusions(rated);
    print_notes(rated->report);
}

/* JSON */

static void print_json_notes(cr_note notes)
{
    const char *separator = "";

    fputs(", \"notes\": [", stdout);
    for (cr_note note = 1; cr_note_name(note); note <<= 1) {
        if (notes & note) {
            printf("%s\"%s\"", separator, cr_note_name(note));
            separator = ", ";
        }
    }
    putchar(']');
}

static void print_json_game(const rated_file *rated, size_t index, cr_color side)
{
    const game_row game = game_at(rated->report, index);
    const int32_t other = player_of(&game, !side);
    const player_row opponent = player_at(rated->report, (size_t)other);

    printf("{\"line\": %" PRId64 ", \"color\": \"%s\", \"against\": ", rated->lines[index],
           side == CR_WHITE ? "white" : "black");
    print_json_string(other < 0 ? NULL : opponent.name);
    fputs(", ", stdout);
    print_json_line(&game.lines[side]);
    print_json_notes(game.entry.notes);
    putchar('}');
}

/* A seat is 2 * game + side + 1, and `next` leads from each to the same player's next, or to 0. */
static void print_json_player(const rated_file *rated, size_t index, size_t seat,
                              const size_t *next)
{
    const player_row player = player_at(rated->report, index);

    fputs("{\"name\": ", stdout);
    print_json_string(player.name);
    if (player.entry.id != 0)
        printf(", \"fide_id\": %" PRId64, player.entry.id);
    else
        fputs(", \"fide_id\": null", stdout);
    printf(", \"list\": \"%s\", \"total\": %s, ", cr_category_name(cr_report_list(rated->report)),
           points(player.entry.points).text);
    print_json_summary(&player.total);
    printf(", \"k_assumed\": %s", player.entry.notes & CR_NOTE_K_ASSUMED ? "true" : "false");
    print_json_notes(player.entry.notes);
    fputs(", \"lines\": [", stdout);
    for (; seat != 0; seat = next[seat]) {
        print_json_game(rated, (seat - 1) / 2, (cr_color)((seat - 1) % 2));
        fputs(next[seat] != 0 ? ", " : "", stdout);
    }
    puts("]}");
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
