#include "ratings.h"

#include <string.h>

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

int read_date_option(const arguments *given, int32_t *date)
{
    const char *text = option_value(given, "--date");
    cr_error error = { 0 };

    if (!text || cr_date_parse(text, strlen(text), date, &error) == CR_OK)
        return EXIT_OK;
    if (error.column == 0)
        return fail_with(&error);
    return fail_usage(SAY("--date must look like 2025-10-01, not \"%s\"",
                          "значение --date должно иметь вид 2025-10-01, а не «%s»"),
                      text);
}

bool check_fshr_options(const arguments *given)
{
    static const char *const of_fide[] = { "--k", "--born", "--games", "--peak", "--approved" };

    for (size_t i = 0; i < sizeof of_fide / sizeof *of_fide; i++) {
        if (has_option(given, of_fide[i])) {
            fail_usage(SAY("%s is for FIDE's rating; with --fshr, K goes by the rating alone",
                           "%s относится к рейтингу ФИДЕ; с --fshr K зависит только от рейтинга"),
                       of_fide[i]);
            return false;
        }
    }
    return true;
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

figure rating_figure(int32_t rating)
{
    return figure_if(rating != CR_UNRATED, whole_number(rating));
}

void json_summary(json_writer *json, const cr_rating_summary *summary)
{
    const bool is_rated = summary->rating != CR_UNRATED;
    const bool has_games = summary->games > 0;

    json_figure(json, "rating", rating_figure(summary->rating));
    json_integer(json, "games", summary->games);
    json_figure(json, "score", points(summary->score));
    json_figure(json, "average", figure_if(has_games, whole_number(summary->average)));
    json_figure(json, "performance", figure_if(has_games, whole_number(summary->performance)));
    json_figure(json, "expected", figure_if(is_rated, hundredths(summary->expected)));
    json_figure(json, "k", figure_if(is_rated, whole_number(summary->k)));
    json_figure(json, "change", figure_if(is_rated, hundredths(summary->change)));
    json_figure(json, "rounded", figure_if(is_rated, whole_number(summary->rounded)));
    json_figure(json, "calculated",
                figure_if(is_rated || has_games, whole_number(summary->calculated)));
    json_figure(json, "new_rating", rating_figure(summary->new_rating));
    json_string(json, "listing", cr_listing_name(summary->listing));
}

void json_rating_line(json_writer *json, const cr_rating_line *line)
{
    const bool has_change = line->rating != CR_UNRATED && line->exclusion == CR_NO_EXCLUSION;

    json_figure(json, "rating", rating_figure(line->rating));
    json_figure(json, "opponent", rating_figure(line->opponent));
    json_figure(json, "score", points(line->score));
    json_figure(json, "difference", figure_if(has_change, whole_number(line->difference)));
    json_figure(json, "expected", figure_if(has_change, hundredths(line->expected)));
    json_figure(json, "change", figure_if(has_change, hundredths(line->change)));
    json_string(json, "exclusion", line->exclusion ? cr_exclusion_name(line->exclusion) : NULL);
}
