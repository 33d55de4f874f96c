#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "ratings.h"

typedef struct {
    cr_player_facts facts;
    cr_rating_list list;
    int32_t date;
    int32_t k;
    bool is_k_assumed;
    bool is_fshr;
    cr_rating_sheet *sheet;
    cr_rating_summary summary;
} calculation;

/* Reading */

static bool is_one_of(const char *text, size_t length, const char *const *choices)
{
    for (; *choices; choices++)
        if (strlen(*choices) == length && memcmp(text, *choices, length) == 0)
            return true;
    return false;
}

static bool read_rating(const char *text, size_t length, int32_t *rating)
{
    static const char *const unrated[] = { "u", "U", "unrated", "-", "б/р", NULL };
    const size_t digits = strspn(text + (*text == '-'), "0123456789");

    *rating = CR_UNRATED;
    if (is_one_of(text, length, unrated))
        return true;
    if (digits == 0 || digits > 6 || digits + (*text == '-') != length) {
        fail_usage(SAY("\"%.*s\" is not a rating; write a whole number, or u for unrated",
                       "«%.*s» — не рейтинг; укажите целое число или u, если рейтинга нет"),
                   (int)length, text);
        return false;
    }
    *rating = (int32_t)strtol(text, NULL, 10);
    return true;
}

/* In hundredths, whether a game can score it or not. */
static bool read_score(const char *text, int32_t *score)
{
    static const char *const draws[] = { "½", "1/2", "=", NULL };
    const size_t whole = strspn(text, "0123456789");
    const char *decimals = text + whole + (text[whole] == '.' || text[whole] == ',');
    const size_t count = strspn(decimals, "0123456789");

    *score = CR_SCORE_DRAW;
    if (is_one_of(text, strlen(text), draws))
        return true;
    if (whole + count == 0 || whole > 3 || decimals[count] != '\0' ||
        (count > 2 && strspn(decimals + 2, "0") < count - 2)) {
        fail(EXIT_FAULTS,
             SAY("\"%s\" is not a score: a game scores 0, 0.5 or 1",
                 "«%s» — не результат: за партию дают 0, 0,5 или 1 очко"),
             text);
        return false;
    }
    *score = 100 * (int32_t)strtol(text, NULL, 10) + (count > 0 ? 10 * (decimals[0] - '0') : 0) +
             (count > 1 ? decimals[1] - '0' : 0);
    return true;
}

static int add_operand(const calculation *work, const char *text)
{
    const char *colon = strchr(text, ':');
    cr_error error = { 0 };
    int32_t rating = 0;
    int32_t score = 0;

    if (*text == '@') {
        if (!read_rating(text + 1, strlen(text + 1), &rating))
            return EXIT_TROUBLE;
        return cr_rating_sheet_add_event(work->sheet, rating, work->date, &error)
                   ? fail_with(&error)
                   : EXIT_OK;
    }
    if (!colon)
        return fail_usage(
            SAY("\"%s\" has no score; write a game as 1800:1, 1800:0.5 or 1800:0",
                "в «%s» нет результата; партия записывается так: 1800:1, 1800:0.5 или 1800:0"),
            text);
    if (!read_rating(text, (size_t)(colon - text), &rating))
        return EXIT_TROUBLE;
    if (!read_score(colon + 1, &score))
        return EXIT_FAULTS;
    return cr_rating_sheet_add_game(work->sheet, rating, score, &error) ? fail_with(&error)
                                                                        : EXIT_OK;
}

static int32_t today(void)
{
    const time_t now = time(NULL);
    const struct tm *day = localtime(&now);

    return day ? 10000 * (day->tm_year + 1900) + 100 * (day->tm_mon + 1) + day->tm_mday : 0;
}

/* With no facts at all, or if the year of birth would have changed it. */
static bool is_k_assumed(const cr_player_facts *facts, int32_t k)
{
    cr_player_facts as_junior = *facts;
    int32_t juniors_k = k;

    if (facts->rating == CR_UNRATED || facts->birth_year != 0)
        return false;
    as_junior.birth_year = today() / 10000 - 10;
    cr_rating_k(&as_junior, today(), &juniors_k, NULL);
    return juniors_k != k || (!facts->games_known && !facts->peak);
}

static int start_sheet(const arguments *given, calculation *work)
{
    cr_player_facts *facts = &work->facts;
    cr_error error = { 0 };

    if (!read_rating(given->operands[0], strlen(given->operands[0]), &facts->rating) ||
        !read_number_option(given, "--k", &work->k) || !read_list_option(given, &work->list) ||
        !read_number_option(given, "--born", &facts->birth_year) ||
        !read_number_option(given, "--games", &facts->games) ||
        !read_number_option(given, "--peak", &facts->peak))
        return EXIT_TROUBLE;

    const int status = read_date_option(given, &work->date);
    if (status != EXIT_OK)
        return status;
    if (work->is_fshr)
        return cr_rating_sheet_new_fshr(facts->rating, &work->sheet, &error) ? fail_with(&error)
                                                                             : EXIT_OK;
    facts->games_known = has_option(given, "--games");
    if (!has_option(given, "--k")) {
        const int32_t date = work->date == 0 && facts->birth_year != 0 ? today() : work->date;

        if (cr_rating_k(facts, date, &work->k, &error) != CR_OK)
            return fail_with(&error);
        work->is_k_assumed = is_k_assumed(facts, work->k);
    }
    return cr_rating_sheet_new(facts->rating, work->k, work->list, work->date, &work->sheet, &error)
               ? fail_with(&error)
               : EXIT_OK;
}

/* Showing the working */

static cr_rating_line line_at(const calculation *work, size_t game)
{
    cr_rating_line line = { .size = sizeof line };

    cr_rating_sheet_line(work->sheet, game, &line, NULL);
    return line;
}

static void add_game_row(table *games, const cr_rating_line *line)
{
    char remark[CR_MAX_MESSAGE_SIZE + 32] = "";
    figure difference;

    table_add_figure(games, rating_figure(line->opponent));
    table_add_figure(games, points(line->score));
    if (line->exclusion != CR_NO_EXCLUSION) {
        snprintf(remark, sizeof remark, SAY("not rated: %s", "не в зачёт: %s"),
                 exclusion_text(line->exclusion));
    } else if (line->rating != CR_UNRATED) {
        snprintf(difference.text, sizeof difference.text, "%+d", line->difference);
        table_add_figure(games, difference);
        table_add_figure(games, hundredths(line->expected));
        table_add_figure(games, signed_hundredths(line->change));
        if (line->difference != line->rating - line->opponent)
            snprintf(remark, sizeof remark, SAY("400-point rule", "правило 400 пунктов"));
    }
    table_end_row(games, remark);
}

static void add_event_row(table *games, const calculation *work, int32_t event)
{
    cr_rating_summary part = { .size = sizeof part };
    char remark[128];

    cr_rating_sheet_event_summary(work->sheet, (size_t)event, &part, NULL);
    if (part.rating == CR_UNRATED)
        snprintf(remark, sizeof remark, SAY("Event %d", "Турнир %d"), event + 1);
    else
        snprintf(remark, sizeof remark,
                 SAY("Event %d, played at %d: %s", "Турнир %d, рейтинг %d: %s"), event + 1,
                 part.rating, signed_hundredths(part.change).text);
    table_end_row(games, remark);
}

static int print_games(const calculation *work)
{
    const bool has_events = cr_rating_sheet_event_count(work->sheet) > 1;
    table games = { 0 };
    int32_t event = -1;

    table_add_column(&games, SAY("Opponent", "Соперник"), figure_column(8));
    table_add_column(&games, SAY("Score", "Очки"), figure_column(5));
    if (work->summary.rating != CR_UNRATED) {
        table_add_column(&games, SAY("Difference", "Разница"), figure_column(10));
        table_add_column(&games, SAY("Expected", "Ожидаемые"), figure_column(9));
        table_add_column(&games, SAY("Change", "Изменение"), figure_column(9));
    }
    for (size_t i = 0; i < cr_rating_sheet_game_count(work->sheet); i++) {
        const cr_rating_line line = line_at(work, i);

        if (line.event != event && (has_events || line.rating != work->summary.rating))
            add_event_row(&games, work, line.event);
        event = line.event;
        add_game_row(&games, &line);
    }

    const int status = table_print_text(&games, stdout);
    table_free(&games);
    return status;
}

static void print_label(const char *label)
{
    print_padded(label, 16);
}

static void print_change(const calculation *work)
{
    const cr_rating_summary *total = &work->summary;

    print_label("K");
    printf("%d", total->k);
    if (total->k != work->k && !work->is_fshr)
        printf(SAY(", lowered from %d so that K x games is at most 700",
                   ", снижен с %d, чтобы K x число партий не превышало 700"),
               work->k);
    puts(work->is_k_assumed
             ? SAY(" (assumed from the rating; see --k)", " (принят по рейтингу; см. --k)")
             : "");
    print_label(SAY("Change", "Изменение"));
    printf(
        SAY("%d x (%s - %s) = %s, rounded to %s%d\n", "%d x (%s - %s) = %s, округляется до %s%d\n"),
        total->k, points(total->score).text, hundredths(total->expected).text,
        signed_hundredths(total->change).text, total->rounded > 0 ? "+" : "", total->rounded);
}

/* Each has its own K, which the lines above show at work. */
static void print_fshr_events(const cr_rating_summary *total)
{
    print_label(SAY("Change", "Изменение"));
    printf(SAY("%s, rounded event by event to %+d\n", "%s, с округлением по турнирам %+d\n"),
           signed_hundredths(total->change).text, total->rounded);
}

static void print_first_rating(const cr_rating_summary *total)
{
    print_label(SAY("With two draws", "С двумя ничьими"));
    printf(SAY("against 1800: Ra = %s, p = %s, dp = %+d; Ra + dp, at most 2200, is %d\n",
               "против 1800: Ra = %s, p = %s, dp = %+d; Ra + dp, но не выше 2200, равно %d\n"),
           hundredths(total->first_average).text, hundredths(total->first_fraction).text,
           total->first_difference, total->calculated);
}

static void print_totals(const calculation *work)
{
    const cr_rating_summary *total = &work->summary;

    putchar('\n');
    print_label(SAY("Score", "Очки"));
    printf(SAY("%s of %d, on the %s list\n", "%s из %d, %s\n"), points(total->score).text,
           total->games, work->is_fshr ? "ФШР" : category_text(work->list));
    if (total->games > 0) {
        print_label(SAY("Performance", "Перформанс"));
        printf(SAY("%d, against an average of %d\n", "%d при среднем рейтинге соперников %d\n"),
               total->performance, total->average);
    }
    if (work->is_fshr &&
        (cr_rating_sheet_event_count(work->sheet) > 1 || line_at(work, 0).rating != total->rating))
        print_fshr_events(total);
    else if (total->rating != CR_UNRATED)
        print_change(work);
    else if (total->games > 0)
        print_first_rating(total);
    print_label(total->rating != CR_UNRATED ? SAY("New rating", "Новый рейтинг")
                                            : SAY("First rating", "Первый рейтинг"));
    if (total->new_rating > total->calculated)
        printf(
            SAY("%d: a rating stops at the floor\n", "%d: рейтинг не опускается ниже минимума\n"),
            total->new_rating);
    else if (total->new_rating != CR_UNRATED)
        printf("%d\n", total->new_rating);
    else if (total->listing == CR_LISTING_BELOW_FLOOR)
        printf(SAY("none: %d is %s\n", "нет: %d %s\n"), total->calculated,
               listing_text(total->listing));
    else
        printf(SAY("none: %s\n", "нет: %s\n"), listing_text(total->listing));
}

static int print_calculation(const calculation *work)
{
    const int status = print_games(work);

    if (status == EXIT_OK)
        print_totals(work);
    return status;
}

static void print_calculation_json(const calculation *work)
{
    json_writer json = { 0 };

    json_begin_object(&json, NULL);
    json_string(&json, "system", work->is_fshr ? "fshr" : "fide");
    json_string(&json, "list", cr_category_name(work->list));
    json_summary(&json, &work->summary);
    json_bool(&json, "k_assumed", work->is_k_assumed);
    json_begin_array(&json, "lines");
    for (size_t i = 0; i < cr_rating_sheet_game_count(work->sheet); i++) {
        const cr_rating_line line = line_at(work, i);

        json_begin_object(&json, NULL);
        json_integer(&json, "event", line.event + 1);
        json_rating_line(&json, &line);
        json_end_object(&json);
    }
    json_end_array(&json);
    json_end_object(&json);
}

static int run_elo(const arguments *given)
{
    calculation work = { .facts.size = sizeof work.facts,
                         .list = CR_CATEGORY_STANDARD,
                         .is_fshr = has_option(given, "--fshr"),
                         .summary.size = sizeof work.summary };

    if (given->operand_count < 2)
        return fail_usage(
            SAY("elo needs a rating and at least one game, as in: elo 1600 1800:1",
                "команде elo нужны рейтинг и хотя бы одна партия, например: elo 1600 1800:1"));
    if (work.is_fshr && !check_fshr_options(given))
        return EXIT_TROUBLE;

    int status = start_sheet(given, &work);
    for (int i = 1; i < given->operand_count && status == EXIT_OK; i++)
        status = add_operand(&work, given->operands[i]);
    if (status == EXIT_OK) {
        cr_rating_sheet_summary(work.sheet, &work.summary, NULL);
        if (has_option(given, "--json"))
            print_calculation_json(&work);
        else
            status = print_calculation(&work);
    }
    cr_rating_sheet_free(work.sheet);
    return status;
}

static const option elo_options[] = {
    { "--k", "K", { "the development coefficient", "коэффициент развития" } },
    { "--born", "YEAR", { "without --k: the year of birth", "без --k: год рождения" } },
    { "--games",
      "N",
      { "without --k: rated games played before", "без --k: число партий, обсчитанных ранее" } },
    { "--peak",
      "RATING",
      { "without --k: the highest published rating",
        "без --k: наивысший опубликованный рейтинг" } },
    { "--list",
      "NAME",
      { "standard (the default), rapid or blitz", "standard (по умолчанию), rapid или blitz" } },
    { "--date",
      "DATE",
      { "use the rules of this day, such as 2025-09-30",
        "правила на эту дату, например 2025-09-30" } },
    { "--fshr",
      NULL,
      { "the Russian federation's rating (ФШР), not FIDE's", "рейтинг ФШР вместо рейтинга ФИДЕ" } },
    { "--json", NULL, { "print one JSON object", "вывести один объект JSON" } },
    { 0 },
};

const command elo_command = {
    .name = "elo",
    .usage = "RATING OPPONENT:SCORE... [OPTION]...",
    .summary = { "one player's rating change, game by game",
                 "изменение рейтинга игрока по партиям" },
    .details = { "A score is 1, 0.5 or 0. Write u for an unrated opponent, or as RATING to get a\n"
                 "first rating. Among the games, @RATING starts another event of the same rating\n"
                 "period, played at that rating. Without --date the rules of 1 October 2025 apply.",
                 "Результат — 1, 0.5 или 0. Соперник без рейтинга обозначается буквой u; она же\n"
                 "вместо RATING даёт расчёт первого рейтинга. @RATING среди партий начинает "
                 "другой\n"
                 "турнир того же периода, сыгранный с этим рейтингом. Без --date действуют "
                 "правила\n"
                 "на 1 октября 2025 года." },
    .options = elo_options,
    .run = run_elo,
};
