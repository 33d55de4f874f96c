#include "standings.h"

#include <string.h>

bool read_sex(const char *text, cr_sex *sex)
{
    static const char *const names[][7] = {
        [CR_SEX_MALE] = { "m", "M", "male", "м", "М" },
        [CR_SEX_FEMALE] = { "f", "F", "female", "w", "ж", "Ж" },
    };

    for (*sex = CR_SEX_MALE; *sex <= CR_SEX_FEMALE; (*sex)++)
        for (const char *const *name = names[*sex]; *name; name++)
            if (strcmp(text, *name) == 0)
                return true;
    fail_usage(SAY("the sex is f or m, not \"%s\"", "пол — это ж или м, а не «%s»"), text);
    return false;
}

int read_player(const cr_competition *event, const char *text, int32_t *id)
{
    int32_t number = 0;

    if (!read_integer(text, SAY("a start number", "стартовый номер"), 1, CR_MAX_PARTICIPANTS,
                      &number))
        return EXIT_TROUBLE;
    *id = cr_competition_id_of_number(event, number);
    if (*id != 0)
        return EXIT_OK;
    return fail(EXIT_FAULTS,
                SAY("nobody has the start number %d: \"tournament players\" lists them",
                    "стартового номера %d ни у кого нет: список выводит «tournament players»"),
                (int)number);
}

static bool read_ranking_options(const arguments *given, cr_standings_options *options)
{
    const struct {
        const char *name;
        int32_t least, most;
        int32_t *value;
    } numbers[] = {
        { "--after", 1, CR_MAX_ROUNDS, &options->after_round },
        { "--edition", 1, LAST_YEAR, &options->edition },
        { "--unrated", 1, CR_MAX_RATING, &options->unrated_rating },
        { "--born-since", 1000, LAST_YEAR, &options->born_since },
        { "--born-until", 1000, LAST_YEAR, &options->born_until },
        { "--rating-below", 1, CR_MAX_RATING, &options->rating_below },
    };
    const char *sex = option_value(given, "--sex");
    const char *club = option_value(given, "--club");

    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        const char *text = option_value(given, numbers[i].name);

        if (text && !read_integer(text, numbers[i].name, numbers[i].least, numbers[i].most,
                                  numbers[i].value))
            return false;
    }
    if (club && (*club == '\0' || strlen(club) >= sizeof options->club)) {
        fail_usage(SAY("--club needs a name of up to %d bytes",
                       "параметру --club нужно название не длиннее %d байт"),
                   (int)sizeof options->club - 1);
        return false;
    }
    if (club)
        memcpy(options->club, club, strlen(club) + 1);
    return !sex || read_sex(sex, &options->sex);
}

static int rank_event(const arguments *given, const cr_competition *event, ranked_event *ranked)
{
    const char *list = option_value(given, "--tiebreaks");
    cr_error error = { 0 };

    *ranked = (ranked_event){ .event = event,
                              .options.size = sizeof ranked->options,
                              .summary.size = sizeof ranked->summary };
    if (!check_sheet_format(given) || !read_ranking_options(given, &ranked->options))
        return EXIT_TROUBLE;
    if (cr_standings_new(event, list, list ? strlen(list) : 0, &ranked->options, &ranked->standings,
                         &error) != CR_OK)
        return fail_with(&error);
    cr_standings_summarize(ranked->standings, &ranked->summary, NULL);
    return EXIT_OK;
}

static int find_row(const ranked_event *ranked, const char *player, int32_t *row)
{
    int32_t id = 0;
    const int status = read_player(ranked->event, player, &id);

    if (status != EXIT_OK)
        return status;
    for (*row = 0; *row < ranked->summary.rows; (*row)++)
        if (row_at(ranked, *row).id == id)
            return EXIT_OK;
    return fail(EXIT_FAULTS, SAY("No. %s is not in this group", "№ %s не входит в эту группу"),
                player);
}

static int print_standings(const arguments *given, const ranked_event *ranked)
{
    const char *player = option_value(given, "--player");
    const bool explains = player || has_option(given, "--explain");
    int32_t first = 0;
    const int status = player ? find_row(ranked, player, &first) : EXIT_OK;
    sheet page = { 0 };

    if (status != EXIT_OK)
        return status;
    if (has_option(given, "--json")) {
        add_standings_warnings(ranked, &page.warnings);
        print_lines(stderr, &page.warnings);
        free_sheet(&page);
        for (int32_t row = first; row < (player ? first + 1 : ranked->summary.rows); row++)
            print_row_json(ranked, row, explains);
        return EXIT_OK;
    }
    if (player)
        fill_terms(ranked, first, &page);
    else
        fill_standings(ranked, explains, &page);
    return finish_sheet(given, ranked->event, &page);
}

int show_standings(const arguments *given, const cr_competition *event)
{
    ranked_event ranked;
    int status = rank_event(given, event, &ranked);

    if (status == EXIT_OK)
        status = print_standings(given, &ranked);
    cr_standings_free(ranked.standings);
    return status;
}

int show_crosstable(const arguments *given, const cr_competition *event)
{
    ranked_event ranked;
    int status = rank_event(given, event, &ranked);
    sheet page = { 0 };

    if (status == EXIT_OK) {
        fill_crosstable(&ranked, &page);
        status = finish_sheet(given, event, &page);
    }
    cr_standings_free(ranked.standings);
    return status;
}

static int run_standings(const arguments *given)
{
    cr_competition *event = NULL;

    if (given->operand_count != 1)
        return fail_usage(
            SAY("standings needs one TRF file", "команде standings нужен один файл TRF"));

    int status = load_competition(given, given->operands[0], &event);
    if (status == EXIT_OK)
        status = show_standings(given, event);
    cr_competition_free(event);
    return status;
}

static const option standings_options[] = {
    RANKING_OPTIONS, STANDINGS_OPTIONS, SHEET_OPTIONS, TRF_OPTIONS, { 0 },
};

const command standings_command = {
    .name = "standings",
    .usage = "[OPTION]... FILE",
    .summary = { "the places in a tournament, by FIDE's tie-breaks",
                 "места в турнире по дополнительным показателям ФИДЕ" },
    .details = { "Ranks the players of a TRF file by points, then by the tie-breaks of C.07:\n"
                 "DE WIN WON BPG BWG PS REP STD TPN BH AOB FB SB KS ARO TPR PTP APRO APPO RTNG,\n"
                 "with modifiers as in BH/C1. If neither the file nor --tiebreaks gives a list, a\n"
                 "Swiss has BH/C1,BH,SB,DE,WIN and a round robin DE,WIN,SB,KS.",
                 "Расставляет участников из файла TRF по очкам, затем по показателям из C.07:\n"
                 "DE WIN WON BPG BWG PS REP STD TPN BH AOB FB SB KS ARO TPR PTP APRO APPO RTNG,\n"
                 "с модификаторами, как в BH/C1. Если списка нет ни в файле, ни в --tiebreaks,\n"
                 "в швейцарке берётся BH/C1,BH,SB,DE,WIN, а в круговом турнире — DE,WIN,SB,KS." },
    .options = standings_options,
    .run = run_standings,
};
