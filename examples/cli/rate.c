#include "rate.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "games.h"

enum { MAX_PLAYERS_FILE_SIZE = 16 << 20 };

typedef struct {
    cr_tournament *tournament;
    int64_t *lines;
    size_t count;
    size_t capacity;
} collection;

static int collect_game(const pgn_game *game, void *context)
{
    collection *games = context;
    cr_pgn_summary summary = { .size = sizeof summary };
    cr_error error = { 0 };

    if (games->count == games->capacity) {
        int64_t *lines = realloc(games->lines, (2 * games->count + 64) * sizeof *lines);

        if (!lines)
            return fail_memory();
        games->lines = lines;
        games->capacity = 2 * games->count + 64;
    }
    if (cr_tournament_add_pgn(games->tournament, game->record, &error) != CR_OK) {
        if (error.code == CR_ERR_NO_MEMORY || error.code == CR_ERR_ARGUMENT)
            return fail(EXIT_TROUBLE, "%s", error_text(&error));
        report_fault(stderr, game, &error);
        return EXIT_FAULTS;
    }
    cr_pgn_record_summary(game->record, &summary, NULL);
    games->lines[games->count++] = summary.line;
    return EXIT_OK;
}

static int add_players(cr_tournament *tournament, const char *path, const char *bytes,
                       size_t length)
{
    cr_error error = { 0 };

    if (length == MAX_PLAYERS_FILE_SIZE)
        return fail(EXIT_FAULTS,
                    SAY("%s: a players file must be under 16 MB",
                        "%s: файл игроков должен быть меньше 16 МБ"),
                    path);
    if (cr_tournament_read_players(tournament, bytes, length, &error) == CR_OK)
        return EXIT_OK;
    if (error.code == CR_ERR_NO_MEMORY)
        return fail_memory();
    if (error.line == 0)
        return fail(EXIT_FAULTS, "%s: %s", path, error_text(&error));
    return fail(EXIT_FAULTS, "%s:%" PRId64 ": %s", path, error.line, error_text(&error));
}

static int read_players(cr_tournament *tournament, const char *path)
{
    FILE *input = open_input(path);

    if (!input)
        return EXIT_TROUBLE;

    char *bytes = malloc(MAX_PLAYERS_FILE_SIZE);
    const size_t length = bytes ? fread(bytes, 1, MAX_PLAYERS_FILE_SIZE, input) : 0;
    int status = EXIT_TROUBLE;

    if (close_input(input, path))
        status = bytes ? add_players(tournament, path, bytes, length) : fail_memory();
    free(bytes);
    return status;
}

static bool read_rate_options(const arguments *given, cr_rate_options *options)
{
    const char *k = option_value(given, "--k");
    const char *no_moves = option_value(given, "--no-moves");

    options->flags = has_option(given, "--approved") ? CR_RATE_APPROVED : 0;
    if (no_moves && strcmp(no_moves, "played") != 0 && strcmp(no_moves, "forfeit") != 0) {
        fail_usage(SAY("--no-moves must be played or forfeit, not \"%s\"",
                       "значение --no-moves должно быть played или forfeit, а не «%s»"),
                   no_moves);
        return false;
    }
    if (no_moves)
        options->flags |= *no_moves == 'p' ? CR_RATE_NO_MOVES_PLAYED : CR_RATE_NO_MOVES_FORFEIT;
    return (!k || read_integer(k, "--k", 1, CR_MAX_K, &options->k)) &&
           read_list_option(given, &options->list) && check_pgn_options(given);
}

static int rate_file(const arguments *given, const cr_rate_options *options,
                     const cr_time_control *control, collection *games)
{
    int status = read_games(given, given->operands[0], 0, collect_game, games);
    rated_file rated = { .lines = games->lines };
    cr_error error = { 0 };

    if (status == EXIT_TROUBLE || (status != EXIT_OK && games->count == 0))
        return status;
    if (games->count == 0)
        return fail(EXIT_FAULTS,
                    SAY("%s: there are no games to rate", "%s: нет партий для обсчёта"),
                    given->operands[0]);
    if (cr_tournament_rate(games->tournament, options, control, &rated.report, &error) != CR_OK)
        return fail_with(&error);
    if (status != EXIT_OK)
        fail(status, SAY("the report leaves out the games above",
                         "указанные выше партии в отчёт не вошли"));
    if (has_option(given, "--json"))
        status = worse_status(status, print_report_json(&rated));
    else
        status = worse_status(status, print_report(&rated));
    cr_report_free(rated.report);
    return status;
}

static int run_rate(const arguments *given)
{
    const char *time_text = option_value(given, "--time");
    const char *players = option_value(given, "--players");
    cr_rate_options options = { .size = sizeof options };
    cr_time_control *control = NULL;
    collection games = { 0 };

    if (given->operand_count != 1)
        return fail_usage(SAY("rate needs one PGN file", "команде rate нужен один файл PGN"));
    if (!read_rate_options(given, &options))
        return EXIT_TROUBLE;

    int status = read_date_option(given, &options.date);
    if (status == EXIT_OK && time_text)
        status = read_time_control(time_text, false, &control);
    if (status == EXIT_OK && cr_tournament_new(&games.tournament, NULL) != CR_OK)
        status = fail_memory();
    if (status == EXIT_OK && players)
        status = read_players(games.tournament, players);
    if (status == EXIT_OK)
        status = rate_file(given, &options, control, &games);
    cr_time_control_free(control);
    cr_tournament_free(games.tournament);
    free(games.lines);
    return status;
}

static const option rate_options[] = {
    { "--players",
      "FILE",
      { "a CSV table with each player's K or facts", "таблица CSV с K или данными игроков" } },
    { "--k",
      "K",
      { "the K of players who are not in that table", "K для игроков, которых нет в таблице" } },
    { "--time",
      "TEXT",
      { "the time control, instead of the games' own",
        "контроль времени вместо указанного в партиях" } },
    { "--list",
      "NAME",
      { "rate the standard, rapid or blitz games",
        "какие партии считать: standard, rapid или blitz" } },
    { "--date",
      "DATE",
      { "the date, instead of the games' own", "дата вместо указанной в партиях" } },
    { "--approved",
      NULL,
      { "FIDE has approved the event at a faster rate",
        "ФИДЕ разрешила турниру ускоренный контроль" } },
    { "--no-moves",
      "HOW",
      { "a win with no moves was: played or forfeit",
        "победа без ходов: played (игра) или forfeit (неявка)" } },
    { "--json",
      NULL,
      { "print a JSON object for each player, one a line",
        "по объекту JSON в строке на каждого игрока" } },
    PGN_OPTIONS,
    { 0 },
};

const command rate_command = {
    .name = "rate",
    .usage = "[OPTION]... FILE",
    .summary = { "rating changes of a tournament's players",
                 "изменения рейтинга участников турнира" },
    .details = { "Rates the games of a PGN file as one rating period; - is standard input. "
                 "Players\n"
                 "are matched by FIDE id, else by name. Games that do not count are listed, and "
                 "so\n"
                 "is all that had to be assumed. A PGN file does not tell K: without --players or\n"
                 "--k it is assumed from the rating. The table of players needs a header that "
                 "names\n"
                 "its columns: name or id, and any of k, rating, birth year, games and peak.",
                 "Обсчитывает партии файла PGN как один рейтинговый период; «-» — стандартный "
                 "ввод.\n"
                 "Игроки сопоставляются по ID ФИДЕ, а без него — по имени. Партии, не вошедшие\n"
                 "в обсчёт, и все допущения перечисляются. В PGN нет K: без --players и --k он\n"
                 "принимается по рейтингу. В таблице игроков нужен заголовок: «ФИО» или «ID» и "
                 "любые\n"
                 "из столбцов «K», «рейтинг», «год рождения», «партий», «пик»." },
    .options = rate_options,
    .run = run_rate,
};
