#include "rate.h"

#include <stdlib.h>
#include <string.h>

#include "competition_file.h"
#include "games.h"

enum { MAX_PLAYERS_FILE_SIZE = 16 << 20, HEAD_SIZE = 65536 };

typedef struct {
    cr_tournament *tournament;
    int64_t *lines; /* of the games of a PGN file */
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

/* A line that closes a tag settles it, as a move number can look like the number of a record. */
static bool is_trf(const char *head, size_t length)
{
    cr_competition *competition = NULL;

    for (size_t i = 2; i < length; i++)
        if (head[i - 2] == '"' && head[i - 1] == ']' && (head[i] == '\n' || head[i] == '\r'))
            return false;

    const cr_status status = cr_trf_read(head, length, CR_ENCODING_DETECT, 0, &competition, NULL);
    cr_competition_free(competition);
    return status != CR_ERR_NOT_TRF;
}

static int collect_rounds(const arguments *given, open_file input, collection *games)
{
    const char *name = option_value(given, "--encoding");
    const uint32_t flags = has_option(given, "--lenient") ? CR_TRF_LENIENT : 0;
    cr_encoding encoding = CR_ENCODING_DETECT;
    cr_competition *competition = NULL;
    cr_error error = { 0 };

    if (name)
        cr_encoding_parse(name, strlen(name), &encoding, NULL);

    int status =
        parse_competition(input.path, input.head, input.head_length, encoding, flags, &competition);
    if (status == EXIT_OK &&
        cr_tournament_add_competition(games->tournament, competition, &error) != CR_OK)
        status = fail_in_file(input.path, &error);
    for (int32_t round = 1; status == EXIT_OK && round <= cr_competition_rounds_paired(competition);
         round++)
        games->count += (size_t)cr_competition_board_count(competition, round);
    cr_competition_free(competition);
    return status;
}

/* The file may be a pipe, so what is read to tell its kind is passed on. */
static int collect_file(const arguments *given, const char *path, collection *games)
{
    open_file input = { .path = path, .stream = open_input(path) };

    if (!input.stream)
        return EXIT_TROUBLE;

    char *bytes = malloc(CR_MAX_TRF_SIZE + 1);
    int status = EXIT_TROUBLE;

    input.head = bytes;
    input.head_length = bytes ? fread(bytes, 1, HEAD_SIZE, input.stream) : 0;
    if (!bytes) {
        status = fail_memory();
    } else if (!is_trf(bytes, input.head_length)) {
        status = read_open_games(given, input, 0, collect_game, games);
    } else {
        input.head_length += fread(bytes + input.head_length, 1,
                                   CR_MAX_TRF_SIZE + 1 - input.head_length, input.stream);
        if (!ferror(input.stream))
            status = collect_rounds(given, input, games);
    }
    free(bytes);
    return close_input(input.stream, path) ? status : EXIT_TROUBLE;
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
    return fail_in_file(path, &error);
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
    if (has_option(given, "--fshr")) {
        options->flags |= CR_RATE_FSHR;
        if (!check_fshr_options(given))
            return false;
    }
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
    int status = collect_file(given, given->operands[0], games);
    rated_file rated = { .path = given->operands[0],
                         .players_path = option_value(given, "--players"),
                         .lines = games->lines,
                         .is_fshr = options->flags & CR_RATE_FSHR };
    cr_error error = { 0 };

    if (status == EXIT_TROUBLE || (status != EXIT_OK && games->count == 0))
        return status;
    if (games->count == 0)
        return fail(EXIT_FAULTS,
                    SAY("%s: there are no games to rate", "%s: нет партий для обсчёта"),
                    given->operands[0]);
    if (cr_tournament_rate(games->tournament, options, control, &rated.report, &error) != CR_OK)
        return error.line != 0 ? fail_in_file(rated.path, &error) : fail_with(&error);
    if (status != EXIT_OK)
        fail(status, SAY("the report leaves out the games above",
                         "указанные выше партии в отчёт не вошли"));
    status = worse_status(status, print_report_faults(&rated, has_option(given, "--json")));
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
        return fail_usage(
            SAY("rate needs one file, PGN or TRF", "команде rate нужен один файл, PGN или TRF"));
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
    { "--fshr",
      NULL,
      { "the Russian federation's rating (ФШР), not FIDE's", "рейтинг ФШР вместо рейтинга ФИДЕ" } },
    { "--lenient",
      NULL,
      { "read a TRF whose points do not add up", "читать TRF, в котором не сходятся очки" } },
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
    .details = { "Rates the games of a PGN file, or of a tournament report file (TRF), as one\n"
                 "rating period; - is standard input. Players are matched by FIDE id, else by\n"
                 "name. Games that do not count are listed, and so is all that had to be assumed.\n"
                 "Without --players or --k, K is assumed from the rating and the year of birth.\n"
                 "The table of players needs a header that names its columns: name or id, and any\n"
                 "of k, rating, national rating, birth year, games and peak.",
                 "Обсчитывает партии файла PGN или турнирного отчёта (TRF) как один рейтинговый\n"
                 "период; «-» — стандартный ввод. Игроки сопоставляются по ID ФИДЕ, а без него —\n"
                 "по имени. Партии, не вошедшие в обсчёт, и все допущения перечисляются. Без\n"
                 "--players и --k коэффициент K принимается по рейтингу и году рождения. В "
                 "таблице\n"
                 "игроков нужен заголовок: «ФИО» или «ID» и любые из столбцов «K», «рейтинг»,\n"
                 "«рейтинг ФШР», «год рождения», «партий», «пик»." },
    .options = rate_options,
    .run = run_rate,
};
