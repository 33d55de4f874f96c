#include "plan.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_RATE = 1000000000, MOST_RATING = 4000, LONGEST_LINE = 1024 };

static const struct {
    const char *name;
    int32_t least;
    int32_t most;
    int32_t least_drawn; /* if the key is left out */
    int32_t most_drawn;
} keys[PLAN_KEY_COUNT] = {
    [PLAN_PLAYERS] = { "PlayersNumber", 1, CR_MAX_PARTICIPANTS, 15, 215 },
    [PLAN_ROUNDS] = { "RoundsNumber", 1, CR_MAX_ROUNDS, 5, 15 },
    [PLAN_HIGHEST_RATING] = { "HighestRating", 0, MOST_RATING, 2400, 2800 },
    [PLAN_LOWEST_RATING] = { "LowestRating", 0, MOST_RATING, 1400, 2300 },
    [PLAN_DRAW_PERCENTAGE] = { "DrawPercentage", 0, 100, 10, 50 },
    [PLAN_FORFEIT_RATE] = { "ForfeitRate", 0, MOST_RATE, 6, 30 },
    [PLAN_ODD_RESULT_RATE] = { "OddResultRate", 0, MOST_RATE, 0, 0 },
    [PLAN_UNRATED_RATE] = { "UnratedGameRate", 0, MOST_RATE, 0, 0 },
    [PLAN_ZERO_BYE_RATE] = { "RetiredRate", 0, MOST_RATE, 15, 3225 },
    [PLAN_HALF_BYE_RATE] = { "HalfPointByeRate", 0, MOST_RATE, 15, 3225 },
    [PLAN_FULL_BYE_RATE] = { "FullPointByeRate", 0, MOST_RATE, 0, 0 },
    [PLAN_LATE_ENTRY_RATE] = { "LateEntryRate", 0, MOST_RATE, 0, 0 },
    [PLAN_WITHDRAWAL_RATE] = { "WithdrawalRate", 0, MOST_RATE, 0, 0 },
    [PLAN_FORBIDDEN_GROUPS] = { "ForbiddenGroups", 0, CR_MAX_PARTICIPANTS, 0, 0 },
    [PLAN_FORBIDDEN_GROUP_SIZE] = { "ForbiddenGroupSize", 2, CR_MAX_PARTICIPANTS, 2, 2 },
};

/* As in bbpPairings, the points of a forfeit loss are also those of a zero-point bye. */
static const struct {
    const char *name;
    cr_setting setting;
} point_keys[] = {
    { "PointsForWin", CR_SETTING_WIN_POINTS },
    { "PointsForDraw", CR_SETTING_DRAW_POINTS },
    { "PointsForLoss", CR_SETTING_LOSS_POINTS },
    { "PointsForZPB", CR_SETTING_ZERO_BYE_POINTS },
    { "PointsForForfeitLoss", CR_SETTING_ZERO_BYE_POINTS },
    { "PointsForPAB", CR_SETTING_ALLOCATED_BYE_POINTS },
};

/* SplitMix64. */
int32_t random_below(tournament_plan *plan, int32_t end)
{
    plan->random += UINT64_C(0x9E3779B97F4A7C15);

    uint64_t mixed = plan->random;

    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return (int32_t)((mixed ^ mixed >> 31) % (uint64_t)end);
}

tournament_plan draw_plan(uint64_t seed)
{
    tournament_plan plan = { .random = seed };

    for (plan_key key = 0; key < PLAN_KEY_COUNT; key++) {
        const int32_t choices = keys[key].most_drawn - keys[key].least_drawn + 1;

        plan.values[key] = keys[key].least_drawn + random_below(&plan, choices);
    }
    return plan;
}

typedef struct {
    const char *path;
    int line;
    const char *key;
    const char *value;
} config_entry;

static int fail_value(const config_entry *entry, const char *wanted, int32_t least, int32_t most)
{
    return fail(ENGINE_BAD_INPUT, "%s:%d: %s must be %s from %d to %d, not \"%s\"", entry->path,
                entry->line, entry->key, wanted, (int)least, (int)most, entry->value);
}

static int set_plan_value(const config_entry *entry, plan_key key, tournament_plan *plan)
{
    uint64_t number = 0;

    if (!parse_whole_number(entry->value, (uint64_t)keys[key].most, &number) ||
        (int32_t)number < keys[key].least)
        return fail_value(entry, "a whole number", keys[key].least, keys[key].most);
    plan->values[key] = (int32_t)number;
    return ENGINE_DONE;
}

static int set_points(const config_entry *entry, cr_setting setting, cr_competition *competition)
{
    enum { MOST_POINTS = CR_MAX_ROUND_POINTS / 100 };
    char *end = NULL;
    const double value = strtod(entry->value, &end);
    cr_error error = { 0 };

    if (end == entry->value || *end != '\0' || !(value >= 0 && value <= MOST_POINTS))
        return fail_value(entry, "a number", 0, MOST_POINTS);
    if (cr_competition_set(competition, setting, (int64_t)(value * 100 + 0.5), &error) != CR_OK)
        return fail_engine(entry->path, &error);
    return ENGINE_DONE;
}

static int apply_entry(const config_entry *entry, tournament_plan *plan,
                       cr_competition *competition)
{
    cr_error error = { 0 };

    for (plan_key key = 0; key < PLAN_KEY_COUNT; key++) {
        if (strcmp(entry->key, keys[key].name) == 0)
            return set_plan_value(entry, key, plan);
    }
    for (size_t index = 0; index < sizeof point_keys / sizeof *point_keys; index++) {
        if (strcmp(entry->key, point_keys[index].name) == 0)
            return set_points(entry, point_keys[index].setting, competition);
    }
    /* JaVaFo's spelling. */
    if (strcmp(entry->key, "HalfPointByteRate") == 0)
        return set_plan_value(entry, PLAN_HALF_BYE_RATE, plan);
    if (strcmp(entry->key, "TieBreaks") != 0)
        return fail(ENGINE_BAD_INPUT, "%s:%d: unknown key \"%s\"", entry->path, entry->line,
                    entry->key);
    if (cr_competition_set_detail(competition, CR_DETAIL_TIEBREAKS, entry->value,
                                  strlen(entry->value), &error) != CR_OK)
        return fail_engine(entry->path, &error);
    return ENGINE_DONE;
}

/* Ends a text at its first of `ends`, and drops the spaces around it. */
static char *trim(char *text, const char *ends)
{
    text += strspn(text, " \t");

    size_t length = strcspn(text, ends);

    while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t'))
        length--;
    text[length] = '\0';
    return text;
}

static int apply_line(config_entry *entry, char *line, tournament_plan *plan,
                      cr_competition *competition)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";

    if (strncmp(line, byte_order_mark, sizeof byte_order_mark - 1) == 0)
        line += sizeof byte_order_mark - 1;
    line = trim(line, "#");

    char *equals = strchr(line, '=');

    if (line[0] == '\0')
        return ENGINE_DONE;
    if (!equals)
        return fail(ENGINE_BAD_INPUT, "%s:%d: expected Key=value, not \"%s\"", entry->path,
                    entry->line, line);
    entry->value = trim(equals + 1, "");
    entry->key = trim(line, "=");
    return apply_entry(entry, plan, competition);
}

/* A line ends in CR, LF or both. Returns its length, which is LONGEST_LINE if it is unfit. */
static size_t read_line(FILE *input, char line[LONGEST_LINE])
{
    size_t length = 0;
    int next = getc(input);

    for (; next != EOF && next != '\r' && next != '\n'; next = getc(input)) {
        if (next == '\0' || length == LONGEST_LINE - 1)
            return LONGEST_LINE;
        line[length++] = (char)next;
    }
    if (next == '\r') {
        next = getc(input);
        if (next != '\n')
            ungetc(next, input);
    }
    line[length] = '\0';
    return length;
}

int read_config(const char *path, tournament_plan *plan, cr_competition *competition)
{
    FILE *input = open_input(path);
    config_entry entry = { .path = path };
    char line[LONGEST_LINE];
    int status = ENGINE_DONE;

    if (!input)
        return ENGINE_FILE_ERROR;
    while (status == ENGINE_DONE && !feof(input) && !ferror(input)) {
        entry.line++;
        if (read_line(input, line) == LONGEST_LINE)
            status = fail(ENGINE_BAD_INPUT, "%s:%d: the line is too long, or is not UTF-8", path,
                          entry.line);
        else
            status = apply_line(&entry, line, plan, competition);
    }
    return close_input(input, path) ? status : ENGINE_FILE_ERROR;
}

static int32_t rate_of(int32_t count, int32_t among)
{
    if (count == 0)
        return 0;
    return count >= among ? 1 : (among + count / 2) / count;
}

void measure_model(const cr_competition *model, tournament_plan *plan)
{
    const int32_t players = (int32_t)cr_competition_participant_count(model);
    const int32_t paired = cr_competition_rounds_paired(model);
    const int32_t planned = (int32_t)cr_competition_get(model, CR_SETTING_ROUNDS);
    int32_t counts[CR_OUTCOME_ZERO_BYE + 1] = { 0 };
    int32_t seats = 0;

    plan->values[PLAN_PLAYERS] = players;
    if (planned > 0 || paired > 0)
        plan->values[PLAN_ROUNDS] = planned > 0 ? planned : paired;
    for (size_t index = 0; index < (size_t)players; index++) {
        for (int32_t round = 1; round <= paired; round++) {
            cr_participant_round entry = { .size = sizeof entry };

            cr_competition_participant_round(model, cr_competition_id_at(model, index), round,
                                             &entry, NULL);
            counts[entry.outcome]++;
            seats += entry.opponent != 0;
        }
    }
    if (seats == 0)
        return;

    const int32_t forfeits = counts[CR_OUTCOME_FORFEIT_WIN] + counts[CR_OUTCOME_FORFEIT_LOSS];

    if (seats > forfeits)
        plan->values[PLAN_DRAW_PERCENTAGE] = 100 * counts[CR_OUTCOME_DRAW] / (seats - forfeits);
    plan->values[PLAN_FORFEIT_RATE] = rate_of(forfeits, seats);
    plan->values[PLAN_ZERO_BYE_RATE] = rate_of(counts[CR_OUTCOME_ZERO_BYE], players);
    plan->values[PLAN_HALF_BYE_RATE] = rate_of(counts[CR_OUTCOME_HALF_BYE], players);
    plan->values[PLAN_FULL_BYE_RATE] = rate_of(counts[CR_OUTCOME_FULL_BYE], players);
}
