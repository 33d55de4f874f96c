/* The settings of a competition, its details and its dates. */
#include "../text/date.h"
#include "../text/fields.h"
#include "edit.h"

#define AS_ANOTHER(name)                                                                           \
    {                                                                                              \
        name, CR_SETTING_AUTO, CR_SETTING_AUTO, CR_MAX_ROUND_POINTS                                \
    }

static const struct {
    const char *name;
    int64_t initial;
    int64_t least;
    int64_t most;
} setting_kinds[CRI_SETTING_COUNT] = {
    [CR_SETTING_SYSTEM] = { "system", CR_SYSTEM_SWISS, 0, CR_SYSTEM_OTHER_SCHEDULE },
    [CR_SETTING_ROUNDS] = { "rounds", 0, 1, CR_MAX_ROUNDS },
    [CR_SETTING_INITIAL_COLOR] = { "initial_color", CR_WHITE, CR_WHITE, CR_BLACK },
    [CR_SETTING_RANKING] = { "ranking", CR_RANKING_RATING, 0, CR_RANKING_MANUAL },
    [CR_SETTING_ACCELERATION] = { "acceleration", CR_ACCELERATION_NONE, 0, CR_ACCELERATION_CUSTOM },
    [CR_SETTING_WIN_POINTS] = { "win_points", 100, 0, CR_MAX_ROUND_POINTS },
    [CR_SETTING_DRAW_POINTS] = { "draw_points", 50, 0, CR_MAX_ROUND_POINTS },
    [CR_SETTING_LOSS_POINTS] = { "loss_points", 0, 0, CR_MAX_ROUND_POINTS },
    [CR_SETTING_ZERO_BYE_POINTS] = { "zero_bye_points", 0, 0, CR_MAX_ROUND_POINTS },
    [CR_SETTING_ALLOCATED_BYE_POINTS] = AS_ANOTHER("allocated_bye_points"),
    [CR_SETTING_FULL_BYE_POINTS] = AS_ANOTHER("full_bye_points"),
    [CR_SETTING_HALF_BYE_POINTS] = AS_ANOTHER("half_bye_points"),
    [CR_SETTING_FORFEIT_WIN_POINTS] = AS_ANOTHER("forfeit_win_points"),
    [CR_SETTING_FORFEIT_LOSS_POINTS] = AS_ANOTHER("forfeit_loss_points"),
    [CR_SETTING_ADJOURNED_POINTS] = AS_ANOTHER("adjourned_points"),
    [CR_SETTING_BLACK_WIN_POINTS] = AS_ANOTHER("black_win_points"),
    [CR_SETTING_BLACK_DRAW_POINTS] = AS_ANOTHER("black_draw_points"),
    [CR_SETTING_BLACK_LOSS_POINTS] = AS_ANOTHER("black_loss_points"),
    [CR_SETTING_START_DATE] = { "start_date", 0, 0, 99991231 },
    [CR_SETTING_END_DATE] = { "end_date", 0, 0, 99991231 },
    [CR_SETTING_TIEBREAK_EDITION] = { "tiebreak_edition", 2026, 2024, 2026 },
    [CR_SETTING_UNRATED_RATING] = { "unrated_rating", 0, 0, CRI_MAX_PARTICIPANT_RATING },
    [CR_SETTING_DRAW_LOTS] = { "draw_lots", 0, 0, 1 },
    [CR_SETTING_LOTS_SEED] = { "lots_seed", 0, 0, INT64_MAX },
    [CR_SETTING_STRIKE_WITHDRAWALS] = { "strike_withdrawals", 1, 0, 1 },
};

#undef AS_ANOTHER

const char *cr_system_name(cr_system system)
{
    static const char *const names[] = { "swiss",         "round_robin", "double_round_robin",
                                         "double_berger", "other_swiss", "other_schedule" };

    return system >= 0 && system <= CR_SYSTEM_OTHER_SCHEDULE ? names[system] : NULL;
}

const char *cr_setting_name(cr_setting setting)
{
    return setting >= 0 && setting < CRI_SETTING_COUNT ? setting_kinds[setting].name : NULL;
}

int64_t cri_default_setting(cr_setting setting)
{
    return setting_kinds[setting].initial;
}

bool cri_is_setting_value(cr_setting setting, int64_t value)
{
    if (value < setting_kinds[setting].least || value > setting_kinds[setting].most)
        return false;
    if (setting == CR_SETTING_START_DATE || setting == CR_SETTING_END_DATE)
        return value == 0 || cri_is_date((int32_t)value);
    return setting != CR_SETTING_TIEBREAK_EDITION || value != 2025;
}

cr_setting cri_followed_setting(cr_setting setting)
{
    switch (setting) {
    case CR_SETTING_HALF_BYE_POINTS:
    case CR_SETTING_ADJOURNED_POINTS:
    case CR_SETTING_BLACK_DRAW_POINTS:
        return CR_SETTING_DRAW_POINTS;
    case CR_SETTING_BLACK_LOSS_POINTS:
        return CR_SETTING_LOSS_POINTS;
    case CR_SETTING_FORFEIT_LOSS_POINTS:
        return CR_SETTING_ZERO_BYE_POINTS;
    default:
        return CR_SETTING_WIN_POINTS;
    }
}

int64_t cr_competition_get(const cr_competition *competition, cr_setting setting)
{
    if (!competition || !cr_setting_name(setting))
        return 0;
    if (competition->settings[setting] == CR_SETTING_AUTO)
        return competition->settings[cri_followed_setting(setting)];
    return competition->settings[setting];
}

int32_t cri_setting(const cr_competition *competition, cr_setting setting)
{
    return (int32_t)cr_competition_get(competition, setting);
}

int32_t cri_rounds_planned(const cr_competition *competition)
{
    const int32_t planned = (int32_t)competition->settings[CR_SETTING_ROUNDS];

    return planned > 0 ? planned : competition->paired;
}

int32_t cri_berger_rounds(int64_t system, size_t players)
{
    const int32_t cycle = players < 2 ? 0 : (int32_t)(players + players % 2) - 1;

    return system == CR_SYSTEM_ROUND_ROBIN ? cycle : 2 * cycle;
}

static cr_status plan_rounds(cr_competition *competition, int32_t rounds, cr_error *error)
{
    if (rounds < competition->paired)
        return CRI_FAIL(error, MSG_FEWER_ROUNDS_THAN_PAIRED, cri_number(competition->paired));
    if (rounds > CR_MAX_ROUNDS)
        return CRI_FAIL(error, MSG_TOO_MANY_ROUNDS, cri_number(CR_MAX_ROUNDS));
    if (!cri_resize_rounds(competition, rounds))
        return cri_fail(error, MSG_NO_MEMORY);
    competition->settings[CR_SETTING_ROUNDS] = rounds;
    return CR_OK;
}

static bool has_bye_with_points(const cr_competition *competition)
{
    const cri_round_cell *cells = competition->cells.items;

    for (size_t i = 0; i < competition->cells.count; i++)
        if (cells[i].outcome == CR_OUTCOME_HALF_BYE || cells[i].outcome == CR_OUTCOME_FULL_BYE)
            return true;
    return false;
}

static cr_status change_system(cr_competition *competition, cr_system system, cr_error *error)
{
    if (system < CR_SYSTEM_OTHER_SWISS && cri_check_individual(competition, error) != CR_OK)
        return CR_ERR_UNSUPPORTED_SYSTEM;
    if (competition->paired > 0 && system < CR_SYSTEM_OTHER_SWISS)
        return CRI_FAIL(error, MSG_SETTING_FIXED, cri_string("system"));
    if (!cri_is_berger(system))
        return CR_OK;
    if (competition->forbidden.count > 0)
        return cri_fail(error, MSG_FORBIDDEN_IN_SCHEDULE);
    if (has_bye_with_points(competition))
        return cri_fail(error, MSG_BYE_IN_SCHEDULE);
    return plan_rounds(competition, cri_berger_rounds(system, cri_player_count(competition)),
                       error);
}

static cr_status change_acceleration(cr_competition *competition, int64_t kind, cr_error *error)
{
    cri_round_cell *cells = competition->cells.items;

    if (cri_check_individual(competition, error) != CR_OK)
        return CR_ERR_UNSUPPORTED_SYSTEM;
    if (competition->paired > 0)
        return CRI_FAIL(error, MSG_SETTING_FIXED, cri_string("acceleration"));
    if (kind == CR_ACCELERATION_BAKU && cri_check_baku_scoring(competition, error) != CR_OK)
        return CR_ERR_BAD_SETTING;
    for (size_t i = 0; i < competition->cells.count; i++)
        cells[i].virtual_points = 0;
    return CR_OK;
}

/* Does the part of a change that can fail. */
static cr_status prepare_change(cr_competition *competition, cr_setting setting, int64_t value,
                                cr_error *error)
{
    if (value == competition->settings[setting])
        return CR_OK;
    switch (setting) {
    case CR_SETTING_SYSTEM:
        return change_system(competition, (cr_system)value, error);
    case CR_SETTING_ROUNDS:
        if (cri_is_berger(competition->settings[CR_SETTING_SYSTEM]))
            return cri_fail(error, MSG_ROUNDS_OF_ROUND_ROBIN);
        return plan_rounds(competition, (int32_t)value, error);
    case CR_SETTING_ACCELERATION:
        return change_acceleration(competition, value, error);
    default:
        return CR_OK;
    }
}

cr_status cr_competition_set(cr_competition *competition, cr_setting setting, int64_t value,
                             cr_error *error)
{
    if (!competition)
        return cri_fail_argument(error, "competition");
    if (!cr_setting_name(setting))
        return cri_fail_argument(error, "setting");
    if (setting == CR_SETTING_ROUNDS && !cri_is_setting_value(setting, value))
        return CRI_FAIL(error, MSG_ROUNDS_RANGE, cri_number(CR_MAX_ROUNDS), cri_number(value));
    if (!cri_is_setting_value(setting, value))
        return CRI_FAIL(error, MSG_SETTING_VALUE, cri_string(cr_setting_name(setting)),
                        cri_number(value));

    const bool is_points = setting >= CR_SETTING_WIN_POINTS && setting < CR_SETTING_START_DATE;
    const bool is_new = value != competition->settings[setting];
    const cr_status status = prepare_change(competition, setting, value, error);
    if (status != CR_OK)
        return status;
    competition->settings[setting] = value;

    if (setting == CR_SETTING_RANKING)
        cri_rank_everybody(competition);
    if (!is_new)
        return CR_OK;
    if (setting == CR_SETTING_SYSTEM)
        competition->details[CR_DETAIL_TYPE_CODE].length = 0;
    if (is_points)
        cri_rescore(competition);
    if (setting == CR_SETTING_ROUNDS || setting == CR_SETTING_WIN_POINTS)
        cri_store_baku_points(competition, competition->paired + 1);
    if (is_points || setting >= CR_SETTING_TIEBREAK_EDITION)
        cri_forget_ranks(competition);
    return CR_OK;
}

/* Details */

const char *cr_detail_name(cr_detail detail)
{
    static const char *const names[CRI_DETAIL_COUNT] = {
        "name",
        "city",
        "federation",
        "type",
        "chief_arbiter",
        "deputy_arbiters",
        "time_control",
        "paired_by",
        "type_code",
        "tiebreaks",
        "time_control_code",
        "notes",
    };

    return detail >= 0 && detail < CRI_DETAIL_COUNT ? names[detail] : NULL;
}

bool cri_detail_has_lines(cr_detail detail)
{
    return detail == CR_DETAIL_DEPUTY_ARBITERS || detail == CR_DETAIL_NOTES;
}

cr_status cr_competition_detail(const cr_competition *competition, cr_detail detail, char *buffer,
                                size_t capacity, size_t *length, cr_error *error)
{
    cri_text text = cri_text_begin(buffer, capacity);

    if (!competition)
        return cri_fail_argument(error, "competition");
    if (!cr_detail_name(detail))
        return cri_fail_argument(error, "detail");
    cri_text_add_bytes(&text, cri_pooled_text(competition, competition->details[detail]),
                       competition->details[detail].length);
    return cri_text_end(&text, length, error);
}

/* Adds the lines that are not blank to a pool that has room for them. */
static cri_pooled pool_lines(cri_array *pool, const char *text, size_t length)
{
    const size_t start = pool->count;

    for (size_t at = 0; at < length;) {
        const char *line = text + at;
        const char *end = memchr(line, '\n', length - at);
        size_t size = end ? (size_t)(end - line) : length - at;

        at += size + 1;
        cri_trim_spaces(&line, &size);
        if (size > 0 && pool->count > start)
            cri_array_append(pool, "\n", 1, 1);
        cri_array_append(pool, line, size, 1);
    }
    return (cri_pooled){ (uint32_t)start, (uint32_t)(pool->count - start) };
}

cr_status cr_competition_set_detail(cr_competition *competition, cr_detail detail, const char *text,
                                    size_t length, cr_error *error)
{
    if (!competition)
        return cri_fail_argument(error, "competition");
    if (!cr_detail_name(detail))
        return cri_fail_argument(error, "detail");
    if (!text && length > 0)
        return cri_fail_argument(error, "text");
    if (length >= CR_MAX_DETAIL_SIZE)
        return CRI_FAIL(error, MSG_TEXT_TOO_LONG, cri_number(CR_MAX_DETAIL_SIZE - 1));
    if (!cri_is_plain_text(text, length, cri_detail_has_lines(detail)))
        return CRI_FAIL(error, MSG_DETAIL_NOT_PLAIN, cri_quote(text, length));
    if (detail == CR_DETAIL_TYPE_CODE && length > 0 &&
        competition->settings[CR_SETTING_SYSTEM] < CR_SYSTEM_OTHER_SWISS)
        return cri_fail(error, MSG_TYPE_CODE_OF_OWN_SYSTEM);
    /* The code decides how the file is read. */
    if (detail == CR_DETAIL_TYPE_CODE && length > 0 &&
        cri_field_has_word(text, length, "team") != competition->has_teams)
        return cri_fail(error, MSG_TYPE_CODE_AND_TEAMS);
    if (length > UINT32_MAX - competition->pool.count ||
        !cri_array_reserve(&competition->pool, length, 1))
        return cri_fail(error, MSG_NO_MEMORY);
    competition->details[detail] = pool_lines(&competition->pool, text, length);
    return CR_OK;
}

int32_t cr_competition_round_date(const cr_competition *competition, int32_t round)
{
    if (cri_check_round(competition, round, NULL) != CR_OK)
        return 0;
    return cri_round_at(competition, round)->date;
}

cr_status cr_competition_set_round_date(cr_competition *competition, int32_t round, int32_t date,
                                        cr_error *error)
{
    const cr_status status = cri_check_round(competition, round, error);

    if (status != CR_OK)
        return status;
    if (date != 0 && !cri_is_date(date))
        return CRI_FAIL(error, MSG_SETTING_VALUE, cri_string("date"), cri_number(date));
    cri_edit_round(competition, round)->date = date;
    return CR_OK;
}
