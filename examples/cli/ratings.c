#include "ratings.h"

#include <stdlib.h>
#include <string.h>

figure hundredths(int32_t value)
{
    figure made;

    snprintf(made.text, sizeof made.text, "%s%d.%02d", value < 0 ? "-" : "", abs(value / 100),
             abs(value % 100));
    return made;
}

figure signed_hundredths(int32_t value)
{
    figure made;

    snprintf(made.text, sizeof made.text, "%s%.16s", value > 0 ? "+" : "", hundredths(value).text);
    return made;
}

figure points(int32_t score)
{
    figure made;

    snprintf(made.text, sizeof made.text, "%d%s", score / 100, score % 100 ? ".5" : "");
    return made;
}

figure number_or(int32_t number, bool is_known, const char *otherwise)
{
    figure made;

    if (is_known)
        snprintf(made.text, sizeof made.text, "%d", number);
    else
        snprintf(made.text, sizeof made.text, "%s", otherwise);
    return made;
}

const char *category_text(cr_category category)
{
    static const char *const russian[] = {
        [CR_NO_CATEGORY] = "нет",
        [CR_CATEGORY_STANDARD] = "классика",
        [CR_CATEGORY_RAPID] = "рапид",
        [CR_CATEGORY_BLITZ] = "блиц",
        [CR_CATEGORY_BULLET] = "пуля",
        [CR_CATEGORY_ULTRABULLET] = "ультрапуля",
        [CR_CATEGORY_CLASSICAL] = "классика",
        [CR_CATEGORY_CORRESPONDENCE] = "по переписке",
        [CR_CATEGORY_DAILY] = "заочная игра",
        [CR_CATEGORY_QUICK] = "быстрые шахматы (quick)",
        [CR_CATEGORY_DUAL] = "двойной обсчёт (dual)",
        [CR_CATEGORY_REGULAR] = "классика (regular)",
    };
    const bool is_known = (size_t)category < sizeof russian / sizeof *russian;

    return language == CR_LANGUAGE_RUSSIAN && is_known ? russian[category]
                                                       : cr_category_name(category);
}

const char *exclusion_text(cr_exclusion exclusion)
{
    static char text[CR_MAX_MESSAGE_SIZE];

    cr_exclusion_message(exclusion, language, text, sizeof text, NULL, NULL);
    return text;
}

const char *listing_text(cr_listing listing)
{
    if (listing == CR_LISTING_TOO_FEW_GAMES)
        return SAY("fewer than five games count", "в зачёт идёт меньше пяти партий");
    return listing == CR_LISTING_BELOW_FLOOR ? SAY("below 1400", "ниже 1400") : "";
}

bool read_number_option(const arguments *given, const char *name, int32_t *number)
{
    const char *text = option_value(given, name);

    return !text || read_integer(text, name, -99999, 99999, number);
}

bool read_list_option(const arguments *given, cr_rating_list *list)
{
    const char *text = option_value(given, "--list");

    for (cr_rating_list known = CR_CATEGORY_STANDARD; text && known <= CR_CATEGORY_BLITZ; known++) {
        if (strcmp(text, cr_category_name(known)) == 0) {
            *list = known;
            return true;
        }
    }
    if (text)
        fail_usage(SAY("--list must be standard, rapid or blitz, not \"%s\"",
                       "значение --list должно быть standard, rapid или blitz, а не «%s»"),
                   text);
    return !text;
}

/* Reads the digits of a text that fits a pattern such as "YYYY-MM-DD"; 0 if it does not fit. */
static int32_t match_date(const char *text, const char *pattern)
{
    static const char letters[] = "YMD";
    int32_t parts[3] = { 0 };

    for (; *pattern; pattern++, text++) {
        const char *letter = strchr(letters, *pattern);

        if (letter ? *text < '0' || *text > '9' : *text != *pattern)
            return 0;
        if (letter)
            parts[letter - letters] = 10 * parts[letter - letters] + (*text - '0');
    }
    return *text ? 0 : 10000 * parts[0] + 100 * parts[1] + parts[2];
}

bool read_date_option(const arguments *given, int32_t *date)
{
    static const char *const patterns[] = { "YYYY-MM-DD", "YYYY.MM.DD", "YYYYMMDD", "DD.MM.YYYY" };
    const char *text = option_value(given, "--date");

    for (size_t i = 0; text && i < sizeof patterns / sizeof *patterns; i++)
        if ((*date = match_date(text, patterns[i])) != 0)
            return true;
    if (text)
        fail_usage(SAY("--date must look like 2025-10-01, not \"%s\"",
                       "значение --date должно иметь вид 2025-10-01, а не «%s»"),
                   text);
    return !text;
}

int read_time_control(const char *text, bool is_tag, cr_time_control **control)
{
    cr_error error = { 0 };

    if ((is_tag ? cr_time_control_from_pgn : cr_time_control_parse)(text, strlen(text), control,
                                                                    &error) == CR_OK)
        return EXIT_OK;
    if (error.column == 0)
        return fail_with(&error);
    fail(EXIT_FAULTS, SAY("column %d: %s", "позиция %d: %s"), (int)error.column,
         error_text(&error));
    fputs("  ", stderr);
    print_safe(stderr, text, strlen(text));
    fprintf(stderr, "\n  %*s\n", (int)error.column, "^");
    return EXIT_FAULTS;
}

static void print_json_number(const char *name, figure value, bool is_known)
{
    printf("\"%s\": %s, ", name, is_known ? value.text : "null");
}

static void print_json_whole(const char *name, int32_t value, bool is_known)
{
    print_json_number(name, number_or(value, true, ""), is_known);
}

void print_json_summary(const cr_rating_summary *summary)
{
    const bool is_rated = summary->rating != CR_UNRATED;
    const bool has_games = summary->games > 0;

    print_json_whole("rating", summary->rating, is_rated);
    print_json_whole("games", summary->games, true);
    print_json_number("score", points(summary->score), true);
    print_json_whole("average", summary->average, has_games);
    print_json_whole("performance", summary->performance, has_games);
    print_json_number("expected", hundredths(summary->expected), is_rated);
    print_json_whole("k", summary->k, is_rated);
    print_json_number("change", hundredths(summary->change), is_rated);
    print_json_whole("rounded", summary->rounded, is_rated);
    print_json_whole("calculated", summary->calculated, is_rated || has_games);
    print_json_whole("new_rating", summary->new_rating, summary->new_rating != CR_UNRATED);
    printf("\"listing\": \"%s\"", cr_listing_name(summary->listing));
}

void print_json_line(const cr_rating_line *line)
{
    const bool has_change = line->rating != CR_UNRATED && line->exclusion == CR_NO_EXCLUSION;

    print_json_whole("rating", line->rating, line->rating != CR_UNRATED);
    print_json_whole("opponent", line->opponent, line->opponent != CR_UNRATED);
    print_json_number("score", points(line->score), true);
    print_json_whole("difference", line->difference, has_change);
    print_json_number("expected", hundredths(line->expected), has_change);
    print_json_number("change", hundredths(line->change), has_change);
    fputs("\"exclusion\": ", stdout);
    print_json_string(line->exclusion ? cr_exclusion_name(line->exclusion) : NULL);
}
