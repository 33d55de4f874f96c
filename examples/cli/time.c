#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "ratings.h"

static const struct {
    uint32_t flag;
    const char *name;
    words text;
} doubts[] = {
    { CR_DOUBT_MINUTES,
      "minutes",
      { "a tag counts seconds; if minutes were meant, leave out --pgn",
        "в теге время указывают в секундах; если имелись в виду минуты, уберите --pgn" } },
    { CR_DOUBT_SECONDS,
      "seconds",
      { "read as minutes; for the seconds of a PGN tag, add --pgn",
        "прочитано в минутах; если это секунды из тега PGN, добавьте --pgn" } },
    { CR_DOUBT_INCREMENT,
      "increment",
      { "read as an increment; for a last period, write it as in \"40/90, SD/30\"",
        "прочитано как добавление на ход; последний период записывают так: «40/90, SD/30»" } },
    { CR_DOUBT_BONUS_START,
      "bonus_start",
      { "if the increment or delay starts at another move, add words such as \"from move 41\"",
        "если добавление или задержка действуют с другого хода, допишите, например, «с 41-го "
        "хода»" } },
};

typedef struct {
    cr_time_control *control;
    cr_scheme scheme;
    char words[CR_MAX_TIME_TEXT_SIZE];
    char tag[CR_MAX_TIME_TAG_SIZE];
    int64_t total_ms;
    cr_eligibility eligibility;
} reading;

static bool read_scheme(const char *name, cr_scheme *scheme)
{
    for (*scheme = CR_SCHEME_FIDE; cr_scheme_name(*scheme); ++*scheme)
        if (!name || strcmp(name, cr_scheme_name(*scheme)) == 0)
            return true;
    fail_usage(
        SAY("--scheme must be fide, lichess, chess_com or us_chess, not \"%s\"",
            "значение --scheme должно быть fide, lichess, chess_com или us_chess, а не «%s»"),
        name);
    return false;
}

static void print_duration(int64_t ms)
{
    const int64_t minutes = ms / 60000;
    const int rest = (int)(ms % 60000);

    if (minutes > 0 || rest == 0)
        printf(SAY("%" PRId64 " min%s", "%" PRId64 " мин%s"), minutes, rest > 0 ? " " : "");
    if (rest > 0)
        printf(SAY("%g s", "%g с"), rest / 1000.0);
}

static void print_label(const char *label)
{
    print_padded(label, 12);
}

static void print_total(const reading *read)
{
    cr_time_period first = { .size = sizeof first };

    print_label(SAY("60 moves", "На 60 ходов"));
    cr_time_control_period(read->control, 0, &first, NULL);
    if (first.moves == 0 && first.bonus != CR_NO_BONUS) {
        print_duration(first.time_ms);
        printf(" + %d x ", CR_FIDE_MEASURED_MOVES);
        print_duration(first.bonus_ms);
        fputs(" = ", stdout);
    }
    print_duration(read->total_ms);
    putchar('\n');
}

static void print_rated(const cr_eligibility *eligibility)
{
    const char *list = category_text(eligibility->list);

    print_label(SAY("FIDE rated", "Обсчёт ФИДЕ"));
    if (eligibility->white != CR_NO_EXCLUSION)
        printf(SAY("no: %s\n", "нет: %s\n"), exclusion_text(eligibility->white));
    else if (eligibility->rating_limit == CR_MAX_RATING)
        printf(SAY("on the %s list, at any rating\n", "%s, при любом рейтинге\n"), list);
    else
        printf(SAY("on the %s list, if both players are rated below %d\n",
                   "%s, если рейтинг обоих игроков ниже %d\n"),
               list, eligibility->rating_limit + 1);
}

static void print_reading(const reading *read)
{
    print_label(SAY("Read as", "Контроль"));
    puts(read->words);
    print_label(SAY("PGN tag", "Тег PGN"));
    puts(read->tag);
    if (read->total_ms > 0)
        print_total(read);
    print_label(SAY("Category", "Категория"));
    fputs(category_text(cr_time_control_category(read->control, read->scheme)), stdout);
    if (read->scheme != CR_SCHEME_FIDE)
        printf(" (%s)", cr_scheme_name(read->scheme));
    else if (cr_time_control_is_bullet(read->control))
        fputs(SAY(", and bullet online", ", а в онлайне — пуля"), stdout);
    putchar('\n');
    print_rated(&read->eligibility);
    for (size_t i = 0; i < sizeof doubts / sizeof *doubts; i++) {
        if (cr_time_control_doubts(read->control) & doubts[i].flag) {
            print_label(SAY("Warning", "Внимание"));
            puts(said(doubts[i].text));
        }
    }
}

static void print_reading_json(const reading *read)
{
    const cr_category category = cr_time_control_category(read->control, read->scheme);
    const cr_exclusion exclusion = read->eligibility.white;
    const int32_t limit = read->eligibility.rating_limit;
    json_writer json = { 0 };

    json_begin_object(&json, NULL);
    json_string(&json, "kind", cr_time_kind_name(cr_time_control_kind(read->control)));
    json_string(&json, "pgn", read->tag);
    json_string(&json, "words", read->words);
    json_integer(&json, "ms_for_60_moves", read->total_ms);
    json_string(&json, "category", category ? cr_category_name(category) : NULL);
    json_bool(&json, "bullet", cr_time_control_is_bullet(read->control));
    json_string(&json, "list", exclusion ? NULL : cr_category_name(read->eligibility.list));
    json_figure(&json, "rating_limit",
                figure_if(!exclusion && limit < CR_MAX_RATING, whole_number(limit)));
    json_string(&json, "exclusion", exclusion ? cr_exclusion_name(exclusion) : NULL);
    json_begin_array(&json, "doubts");
    for (size_t i = 0; i < sizeof doubts / sizeof *doubts; i++)
        if (cr_time_control_doubts(read->control) & doubts[i].flag)
            json_string(&json, NULL, doubts[i].name);
    json_end_array(&json);
    json_end_object(&json);
}

static int run_time(const arguments *given)
{
    /* If the lowest ratings cannot be rated at this speed, none can. */
    const cr_pairing lowest = { .size = sizeof lowest,
                                .flags = has_option(given, "--approved") ? CR_PAIRING_APPROVED : 0,
                                .white_rating = CR_RATING_FLOOR,
                                .black_rating = CR_RATING_FLOOR };
    reading read = { .eligibility.size = sizeof read.eligibility };

    if (given->operand_count == 0)
        return fail_usage(SAY("time needs a time control, such as 90+30",
                              "команде time нужен контроль времени, например 90+30"));
    if (!read_scheme(option_value(given, "--scheme"), &read.scheme))
        return EXIT_TROUBLE;

    char *text = join_operands(given, 0);
    const int status =
        text ? read_time_control(text, has_option(given, "--pgn"), &read.control) : fail_memory();
    free(text);
    if (status != EXIT_OK)
        return status;

    cr_time_control_describe(read.control, language, read.words, sizeof read.words, NULL, NULL);
    cr_time_control_pgn(read.control, read.tag, sizeof read.tag, NULL, NULL);
    cr_rating_eligibility(&lowest, read.control, NULL, &read.eligibility, NULL);
    read.total_ms = cr_time_control_total_ms(read.control, CR_FIDE_MEASURED_MOVES);
    if (has_option(given, "--json"))
        print_reading_json(&read);
    else
        print_reading(&read);
    cr_time_control_free(read.control);
    return EXIT_OK;
}

static const option time_options[] = {
    { "--pgn",
      NULL,
      { "read a PGN tag, which counts seconds", "читать как тег PGN, то есть в секундах" } },
    { "--scheme",
      "NAME",
      { "categories of fide, lichess, chess_com or us_chess",
        "категории: fide, lichess, chess_com или us_chess" } },
    { "--approved",
      NULL,
      { "FIDE has approved the event at a faster rate",
        "ФИДЕ разрешила турниру ускоренный контроль" } },
    { "--json", NULL, { "print one JSON object", "вывести один объект JSON" } },
    { 0 },
};

const command time_command = {
    .name = "time",
    .usage = "[OPTION]... TEXT",
    .summary = { "how a time control is read, its category, whom it rates",
                 "разбор контроля времени, его категория и обсчёт" },
    .details = { "TEXT is in English or Russian: 3+2, \"G/90;d5\", \"40/120, SD/30\", \"3 days\",\n"
                 "\"90 minutes for 40 moves, then 30 minutes, with 30 seconds a move\".\n"
                 "A time with no unit is in minutes, and an increment or delay in seconds.",
                 "TEXT пишется по-русски или по-английски: 3+2, \"90 мин + 30 с\", \"3 дня на "
                 "ход\",\n"
                 "\"90 минут на 40 ходов, затем 30 минут, с добавлением 30 секунд на ход\".\n"
                 "Время без единиц считается в минутах, а добавление и задержка — в секундах." },
    .options = time_options,
    .run = run_time,
};
