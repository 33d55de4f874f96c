/* Creating an event, and its settings and details by the library's names for them. */
#include <stdlib.h>
#include <string.h>

#include "tournament.h"

typedef enum { KIND_NUMBER, KIND_CHOICE, KIND_POINTS, KIND_DATE } setting_kind;

/* The name of one value of a setting that is a choice; NULL past the last, or if it is none. */
static const char *choice_name(cr_setting setting, int32_t value)
{
    static const char *const choices[][4] = {
        [CR_SETTING_INITIAL_COLOR] = { "white", "black" },
        [CR_SETTING_RANKING] = { "rating", "national_rating", "manual" },
        [CR_SETTING_ACCELERATION] = { "none", "baku", "custom" },
        [CR_SETTING_DRAW_LOTS] = { "no", "yes" },
        [CR_SETTING_STRIKE_WITHDRAWALS] = { "no", "yes" },
    };

    if (setting == CR_SETTING_SYSTEM)
        return cr_system_name(value);
    return (size_t)setting < sizeof choices / sizeof *choices ? choices[setting][value] : NULL;
}

static setting_kind kind_of(cr_setting setting)
{
    if (setting >= CR_SETTING_WIN_POINTS && setting <= CR_SETTING_BLACK_LOSS_POINTS)
        return KIND_POINTS;
    if (setting == CR_SETTING_START_DATE || setting == CR_SETTING_END_DATE)
        return KIND_DATE;
    return choice_name(setting, 0) ? KIND_CHOICE : KIND_NUMBER;
}

static bool spells_name(const char *text, const char *name)
{
    while (*name && (*text == *name || (*text == '-' && *name == '_'))) {
        text++;
        name++;
    }
    return *text == '\0' && *name == '\0';
}

static int read_choice(cr_setting setting, const char *text, int64_t *value)
{
    char offered[200] = "";
    int length = 0;

    for (int32_t i = 0; choice_name(setting, i); i++) {
        *value = i;
        if (spells_name(text, choice_name(setting, i)))
            return EXIT_OK;
        length += sprintf(offered + length, i > 0 ? ", %s" : "%s", choice_name(setting, i));
    }
    return fail_usage(SAY("%s is one of %s, not \"%s\"", "значение %s — одно из %s, а не «%s»"),
                      cr_setting_name(setting), offered, text);
}

/* "3", "0.5" or "0,5" as hundredths. */
static int read_points(const assignment *given, int64_t *value)
{
    const char *text = given->value;
    const size_t whole = strspn(text, "0123456789");
    const char *fraction = text + whole + (text[whole] == '.' || text[whole] == ',');
    const size_t decimals = strspn(fraction, "0123456789");

    *value = CR_SETTING_AUTO;
    if (strcmp(text, "auto") == 0)
        return EXIT_OK;
    if (whole < 1 || whole > 2 || decimals > 2 || fraction[decimals] != '\0')
        return fail_usage(SAY("%s must be points such as 1 or 0.5, or auto, not \"%s\"",
                              "%s: нужны очки, например 1 или 0,5, либо auto, а не «%s»"),
                          given->key, text);
    *value = 100 * strtol(text, NULL, 10) + strtol(fraction, NULL, 10) * (decimals == 1 ? 10 : 1);
    return EXIT_OK;
}

static int read_setting(cr_setting setting, const assignment *given, int64_t *value)
{
    int32_t date = 0;
    int status = EXIT_OK;

    switch (kind_of(setting)) {
    case KIND_CHOICE:
        return read_choice(setting, given->value, value);
    case KIND_POINTS:
        return read_points(given, value);
    case KIND_DATE:
        status = read_date(given->value, &date);
        *value = date;
        return status;
    default:
        return read_long_number(given->value, given->key, value) ? EXIT_OK : EXIT_TROUBLE;
    }
}

static figure setting_figure(const cr_competition *event, cr_setting setting)
{
    const int64_t value = cr_competition_get(event, setting);
    figure name;

    switch (kind_of(setting)) {
    case KIND_CHOICE:
        snprintf(name.text, sizeof name.text, "%s", choice_name(setting, (int32_t)value));
        return name;
    case KIND_POINTS:
        return points(value);
    case KIND_DATE:
        return date_figure((int32_t)value);
    default:
        return whole_number(value);
    }
}

static int set_round_date(cr_competition *event, const assignment *given)
{
    cr_error error = { 0 };
    int32_t round = 0;
    int32_t date = 0;

    if (!read_integer(given->key + strlen("date_"), given->key, 1, CR_MAX_ROUNDS, &round))
        return EXIT_TROUBLE;

    const int status = read_date(given->value, &date);
    return status != EXIT_OK
               ? status
               : checked(cr_competition_set_round_date(event, round, date, &error), &error);
}

static int assign(cr_competition *event, const assignment *given)
{
    cr_error error = { 0 };

    for (cr_setting setting = 0; cr_setting_name(setting); setting++) {
        int64_t value = 0;

        if (strcmp(given->key, cr_setting_name(setting)) != 0)
            continue;

        const int status = read_setting(setting, given, &value);
        return status != EXIT_OK
                   ? status
                   : checked(cr_competition_set(event, setting, value, &error), &error);
    }
    for (cr_detail detail = 0; cr_detail_name(detail); detail++)
        if (strcmp(given->key, cr_detail_name(detail)) == 0)
            return checked(cr_competition_set_detail(event, detail, given->value,
                                                     strlen(given->value), &error),
                           &error);
    if (strncmp(given->key, "date_", strlen("date_")) == 0)
        return set_round_date(event, given);
    return fail_usage(SAY("unknown setting \"%s\": \"tournament settings\" lists them",
                          "неизвестная настройка «%s»: список выводит «tournament settings»"),
                      given->key);
}

/* Refuses a list of tie-breaks that does not suit the event, and writes it as a TRF has it. */
static int settle_tiebreaks(cr_competition *event)
{
    ranked_event ranked = { .summary.size = sizeof ranked.summary };
    char list[CR_MAX_TIEBREAKS * CR_MAX_TIEBREAK_SIZE] = "";
    int length = 0;
    cr_error error = { 0 };

    if (cr_standings_new(event, NULL, 0, NULL, &ranked.standings, &error) != CR_OK)
        return fail(EXIT_FAULTS, "tiebreaks: %s", error_text(&error));
    cr_standings_summarize(ranked.standings, &ranked.summary, NULL);
    for (int32_t i = 0; i < ranked.summary.tiebreaks; i++) {
        const figure code = tiebreak_code(&ranked, i);

        length += sprintf(list + length, "%s%.*s", i > 0 ? "," : "", (int)strcspn(code.text, "#"),
                          code.text);
    }
    cr_standings_free(ranked.standings);
    return checked(
        cr_competition_set_detail(event, CR_DETAIL_TIEBREAKS, list, (size_t)length, &error),
        &error);
}

/* The value that the operands give a key, or NULL. */
static const char *assigned(const action_context *work, const char *key)
{
    const size_t length = strlen(key);
    const char *value = NULL;

    for (int i = 0; i < work->operand_count; i++)
        if (strncmp(work->operands[i], key, length) == 0 && work->operands[i][length] == '=')
            value = work->operands[i] + length + 1;
    return value;
}

static int check_dates(const action_context *work)
{
    const int32_t start = (int32_t)cr_competition_get(work->event, CR_SETTING_START_DATE);
    const int32_t end = (int32_t)cr_competition_get(work->event, CR_SETTING_END_DATE);

    if (end == 0 || end >= start)
        return EXIT_OK;
    return fail(
        EXIT_FAULTS,
        SAY("end_date %s is before start_date %s", "дата end_date %s раньше, чем start_date %s"),
        date_figure(end).text, date_figure(start).text);
}

static int assign_all(const action_context *work)
{
    bool gives_date = false;
    int status = EXIT_OK;

    for (int i = 0; status == EXIT_OK && i < work->operand_count; i++) {
        assignment given;

        if (!read_assignment(work->operands[i], &given))
            return EXIT_TROUBLE;
        gives_date |= strcmp(given.key, "start_date") == 0 || strcmp(given.key, "end_date") == 0;
        status = assign(work->event, &given);
    }
    /* A file that came with such dates stays usable. */
    return status == EXIT_OK && gives_date ? check_dates(work) : status;
}

int create_event(action_context *work)
{
    const char *system_name = assigned(work, "system");
    const char *rounds_text = assigned(work, "rounds");
    int64_t system = CR_SYSTEM_SWISS;
    int32_t rounds = 0;
    cr_error error = { 0 };
    int status = system_name ? read_choice(CR_SETTING_SYSTEM, system_name, &system) : EXIT_OK;

    if (status != EXIT_OK ||
        (rounds_text && !read_integer(rounds_text, "rounds", 1, CR_MAX_ROUNDS, &rounds)))
        return EXIT_TROUBLE;
    if (!rounds_text && (system == CR_SYSTEM_SWISS || system >= CR_SYSTEM_OTHER_SWISS))
        return fail_usage(SAY("give the number of rounds, as in rounds=7, or system=round_robin",
                              "укажите число туров, например rounds=7, или system=round_robin"));
    status = checked(cr_competition_new((cr_system)system, rounds, &work->event, &error), &error);
    if (status == EXIT_OK)
        status = assign_all(work);
    if (status == EXIT_OK)
        status = settle_tiebreaks(work->event);
    if (status == EXIT_OK)
        add_line(&work->report,
                 SAY("Created %s, with the tie-breaks %s.",
                     "Создан турнир %s с дополнительными показателями %s."),
                 work->path, detail_text(work->event, CR_DETAIL_TIEBREAKS));
    return status;
}

int change_settings(action_context *work)
{
    int status = assign_all(work);

    if (status == EXIT_OK && (assigned(work, "tiebreaks") || assigned(work, "system")))
        status = settle_tiebreaks(work->event);
    for (int i = 0; i < work->operand_count; i++)
        add_line(&work->report, SAY("Set %s", "Задано: %s"), work->operands[i]);
    return status;
}

int show_settings(action_context *work)
{
    const cr_competition *event = work->event;

    for (cr_detail detail = 0; cr_detail_name(detail); detail++)
        add_line(&work->report, "%s=%s", cr_detail_name(detail), detail_text(event, detail));
    for (cr_setting setting = 0; cr_setting_name(setting); setting++)
        add_line(&work->report, "%s=%s", cr_setting_name(setting),
                 setting_figure(event, setting).text);
    for (int32_t round = 1; round <= cr_competition_get(event, CR_SETTING_ROUNDS); round++)
        if (cr_competition_round_date(event, round) != 0)
            add_line(&work->report, "date_%d=%s", (int)round,
                     date_figure(cr_competition_round_date(event, round)).text);
    return work->report.lacks_memory ? fail_memory() : EXIT_OK;
}
