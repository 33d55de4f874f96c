/* The records about the event: its details, rounds, system and scoring. */
#include "../text/date.h"
#include "../text/fields.h"
#include "../text/numbers.h"
#include "reader.h"

/* A setting that two records give must be the same in both. */
static cr_status give_setting(cri_trf_reader *reader, size_t column, cr_setting setting,
                              int64_t value)
{
    const int64_t earlier = reader->setting_lines[setting];

    if (earlier != 0 && reader->competition->settings[setting] != value)
        return CRI_TRF_FAIL(reader, column, MSG_TRF_SETTING_TWICE, cri_number(earlier),
                            cri_number(reader->line.number), cri_string(cr_setting_name(setting)));
    reader->competition->settings[setting] = value;
    reader->setting_lines[setting] = (uint32_t)reader->line.number;
    return CR_OK;
}

/* Details */

cr_status cri_trf_add_line(cri_trf_reader *reader, cri_trf_field field, cri_array *lines)
{
    if (field.length == 0)
        return CR_OK;
    if (field.length < CR_MAX_DETAIL_SIZE && cri_trf_decode(reader, field) != CR_OK)
        return CR_ERR_NO_MEMORY;
    if (field.length >= CR_MAX_DETAIL_SIZE ||
        lines->count + (lines->count > 0) + reader->text.count >= CR_MAX_DETAIL_SIZE)
        return CRI_TRF_FAIL(reader, field.column, MSG_TEXT_TOO_LONG,
                            cri_number(CR_MAX_DETAIL_SIZE - 1));
    if ((lines->count > 0 && !cri_array_append(lines, "\n", 1, 1)) ||
        !cri_array_append(lines, reader->text.items, reader->text.count, 1))
        return cri_trf_no_memory(reader);
    return CR_OK;
}

static cr_status read_detail(cri_trf_reader *reader, cr_detail detail)
{
    const cri_trf_field field = cri_trf_rest(reader, CRI_TRF_DATA_COLUMN);
    cri_pooled *stored = &reader->competition->details[detail];
    cri_pooled read = *stored;

    if (detail == CR_DETAIL_DEPUTY_ARBITERS)
        return cri_trf_add_line(reader, field, &reader->deputies);
    if (field.length == 0)
        return CR_OK;

    const cr_status status = cri_trf_pool(reader, field, CR_MAX_DETAIL_SIZE, &read);
    const bool is_repeated = read.offset == stored->offset && read.length == stored->length;
    if (status != CR_OK || is_repeated || stored->length == 0) {
        *stored = read;
        return status;
    }
    /* A second name is only kept; a second system or list of tie-breaks changes the outcome. */
    if (detail == CR_DETAIL_TYPE_CODE || detail == CR_DETAIL_TIEBREAKS)
        return CRI_TRF_FAIL(reader, field.column, MSG_TRF_DETAIL_TWICE,
                            cri_string(cr_detail_name(detail)));
    return cri_trf_keep_line(reader);
}

static cr_status read_whole_order(cri_trf_reader *reader, cr_setting unused)
{
    const cri_trf_field field = cri_trf_rest(reader, CRI_TRF_DATA_COLUMN);

    (void)unused;
    if (field.length > 0 && !cri_field_has_word(field.text, field.length, "pts") &&
        cri_trf_remark(reader, field.column, MSG_TRF_ORDER_WITHOUT_POINTS, NULL, 0) != CR_OK)
        return CR_ERR_NO_MEMORY;
    return read_detail(reader, CR_DETAIL_TIEBREAKS);
}

static cr_status read_event_date(cri_trf_reader *reader, cr_setting setting)
{
    const cri_trf_field field = cri_trf_rest(reader, CRI_TRF_DATA_COLUMN);
    int32_t date = 0;

    if (field.length == 0)
        return CR_OK;
    if (cri_trf_date(reader, field, &date) != CR_OK)
        return CR_ERR_NO_MEMORY;
    if (cri_is_date(date))
        return give_setting(reader, field.column, setting, date);
    if (cri_trf_pass_over(reader, field, MSG_TRF_DATE) != CR_OK)
        return CR_ERR_NO_MEMORY;
    return cri_trf_keep_line(reader);
}

/* Counts, rounds and colours */

static cr_status read_player_count(cri_trf_reader *reader, cr_setting unused)
{
    const cri_trf_field field = cri_trf_rest(reader, CRI_TRF_DATA_COLUMN);

    (void)unused;
    cri_read_digits(field.text, field.length, INT32_MAX, &reader->stated_count);
    reader->count_line = (uint32_t)reader->line.number;
    return CR_OK;
}

static cr_status read_round_count(cri_trf_reader *reader, cr_setting setting)
{
    const cri_trf_field field = cri_trf_rest(reader, CRI_TRF_DATA_COLUMN);
    int64_t rounds = 0;

    if (cri_trf_number(reader, field, MSG_TRF_ROUND_COUNT, CRI_MAX_NUMBER, &rounds) != CR_OK)
        return CR_ERR_TRF_SYNTAX;
    if (rounds > CR_MAX_ROUNDS)
        return CRI_TRF_FAIL(reader, field.column, MSG_TOO_MANY_ROUNDS, cri_number(CR_MAX_ROUNDS));
    return rounds > 0 ? give_setting(reader, field.column, setting, rounds) : CR_OK;
}

/* Records 152 and XXC. */
static cr_status read_initial_color(cri_trf_reader *reader, cr_setting setting)
{
    cr_status status = CR_OK;

    for (size_t column = CRI_TRF_DATA_COLUMN; status == CR_OK && column <= reader->line.width;) {
        const cri_trf_field word = cri_trf_next_word(reader, &column);

        if (cri_trf_field_is(word, "rank"))
            reader->is_ranked_by_lines = true;
        else if (cri_field_is(word.text, word.length, "w white white1"))
            status = give_setting(reader, word.column, setting, CR_WHITE);
        else if (cri_field_is(word.text, word.length, "b black black1"))
            status = give_setting(reader, word.column, setting, CR_BLACK);
        else
            status = cri_trf_fail_field(reader, word, MSG_TRF_COLOR);
    }
    return status;
}

static cr_status read_ranking_method(cri_trf_reader *reader, cr_setting setting)
{
    const cri_trf_field method = cri_trf_rest(reader, 9);

    if (cri_trf_field_is(method, "NRO") || cri_trf_field_is(method, "NIDOF"))
        reader->competition->settings[setting] = CR_RANKING_NATIONAL_RATING;
    return cri_trf_keep_line(reader);
}

/* Scoring */

static cr_status read_setting_points(cri_trf_reader *reader, cri_trf_field field, int32_t *points)
{
    if (field.length == 0)
        return cri_trf_fail_field(reader, field, MSG_TRF_POINTS);
    return cri_trf_points(reader, field, false, CR_MAX_ROUND_POINTS, points);
}

/* Record 162. Some programs write Z for A. */
static cr_status read_scoring(cri_trf_reader *reader, cr_setting unused)
{
    static const char letters[] = "WDLAZPX";
    static const cr_setting settings[] = {
        CR_SETTING_WIN_POINTS,       CR_SETTING_DRAW_POINTS,     CR_SETTING_LOSS_POINTS,
        CR_SETTING_ZERO_BYE_POINTS,  CR_SETTING_ZERO_BYE_POINTS, CR_SETTING_ALLOCATED_BYE_POINTS,
        CR_SETTING_ADJOURNED_POINTS,
    };
    cr_status status = CR_OK;

    (void)unused;
    for (size_t column = CRI_TRF_DATA_COLUMN; status == CR_OK && column <= reader->line.width;) {
        const cri_trf_field word = cri_trf_next_word(reader, &column);
        const char *letter = memchr(letters, cri_trf_upper(word.text[0]), sizeof letters - 1);
        int32_t points = 0;

        if (!letter)
            return cri_trf_fail_field(reader, word, MSG_TRF_OUTCOME);
        column = word.column + 1;
        status = read_setting_points(reader, cri_trf_next_word(reader, &column), &points);
        if (status == CR_OK)
            status = give_setting(reader, word.column, settings[letter - letters], points);
    }
    return status;
}

#define BIT(setting) (UINT32_C(1) << CR_SETTING_##setting##_POINTS)

/* Before one of these changes alone, those that follow it must be given their own values. */
static void detach_followers(cr_competition *competition, uint32_t changing)
{
    uint32_t followers = 0;

    if (changing & BIT(WIN))
        followers |= BIT(BLACK_WIN) | BIT(FORFEIT_WIN) | BIT(FULL_BYE);
    if (changing & BIT(DRAW))
        followers |= BIT(BLACK_DRAW) | BIT(HALF_BYE);
    if (changing & BIT(LOSS))
        followers |= BIT(BLACK_LOSS);
    if (changing & BIT(ZERO_BYE))
        followers |= BIT(FORFEIT_LOSS);
    for (cr_setting setting = 0; setting < CRI_SETTING_COUNT; setting++)
        if (followers >> setting & 1)
            competition->settings[setting] = cr_competition_get(competition, setting);
}

/* The records of bbpPairings, such as BBW. */
static cr_status read_one_score(cri_trf_reader *reader, cr_setting setting)
{
    const cri_trf_field field = cri_trf_rest(reader, CRI_TRF_DATA_COLUMN);
    int32_t points = 0;

    if (read_setting_points(reader, field, &points) != CR_OK)
        return CR_ERR_TRF_SYNTAX;
    if (setting == CR_SETTING_ZERO_BYE_POINTS)
        detach_followers(reader->competition, BIT(ZERO_BYE));
    return give_setting(reader, field.column, setting, points);
}

static uint32_t settings_of_key(cri_trf_field key)
{
    static const struct {
        char key[4];
        uint32_t settings;
    } keys[] = {
        { "W", BIT(WIN) | BIT(BLACK_WIN) | BIT(FORFEIT_WIN) | BIT(FULL_BYE) },
        { "D", BIT(DRAW) | BIT(BLACK_DRAW) | BIT(HALF_BYE) },
        { "L", BIT(LOSS) | BIT(BLACK_LOSS) },
        { "WW", BIT(WIN) },
        { "BW", BIT(BLACK_WIN) },
        { "WD", BIT(DRAW) },
        { "BD", BIT(BLACK_DRAW) },
        { "WL", BIT(LOSS) },
        { "BL", BIT(BLACK_LOSS) },
        { "FW", BIT(FORFEIT_WIN) },
        { "FL", BIT(FORFEIT_LOSS) },
        { "ZPB", BIT(ZERO_BYE) },
        { "HPB", BIT(HALF_BYE) },
        { "FPB", BIT(FULL_BYE) },
        { "PAB", BIT(ALLOCATED_BYE) },
    };

    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (cri_trf_field_is(key, keys[i].key))
            return keys[i].settings;
    return 0;
}

#undef BIT

/* JaVaFo's XXS, in which later values win. */
static cr_status read_keyed_scoring(cri_trf_reader *reader, cr_setting unused)
{
    (void)unused;
    for (size_t column = CRI_TRF_DATA_COLUMN; column <= reader->line.width;) {
        const cri_trf_field word = cri_trf_next_word(reader, &column);
        const char *equals = memchr(word.text, '=', word.length);
        const cri_trf_field key = { word.text, equals ? (size_t)(equals - word.text) : 0, 0 };
        const uint32_t settings = settings_of_key(key);
        int32_t points = 0;

        if (settings == 0)
            return cri_trf_fail_field(reader, word, MSG_TRF_OUTCOME);
        if (read_setting_points(reader,
                                cri_trf_field_at(reader, word.column + key.length + 1, column - 1),
                                &points) != CR_OK)
            return CR_ERR_TRF_SYNTAX;
        detach_followers(reader->competition, settings);
        for (cr_setting setting = 0; setting < CRI_SETTING_COUNT; setting++)
            if (settings >> setting & 1)
                reader->competition->settings[setting] = points;
    }
    return CR_OK;
}

cr_status cri_trf_read_event_record(cri_trf_reader *reader, bool is_first_pass, bool *is_read)
{
    static const struct {
        char code[4];
        cr_setting setting;
        cr_status (*read)(cri_trf_reader *reader, cr_setting setting);
    } records[] = {
        { "042", CR_SETTING_START_DATE, read_event_date },
        { "052", CR_SETTING_END_DATE, read_event_date },
        { "062", 0, read_player_count },
        { "142", CR_SETTING_ROUNDS, read_round_count },
        { "XXR", CR_SETTING_ROUNDS, read_round_count },
        { "152", CR_SETTING_INITIAL_COLOR, read_initial_color },
        { "XXC", CR_SETTING_INITIAL_COLOR, read_initial_color },
        { "162", 0, read_scoring },
        { "XXS", 0, read_keyed_scoring },
        { "BBW", CR_SETTING_WIN_POINTS, read_one_score },
        { "BBD", CR_SETTING_DRAW_POINTS, read_one_score },
        { "BBL", CR_SETTING_LOSS_POINTS, read_one_score },
        { "BBZ", CR_SETTING_ZERO_BYE_POINTS, read_one_score },
        { "BBF", CR_SETTING_FORFEIT_LOSS_POINTS, read_one_score },
        { "BBU", CR_SETTING_ALLOCATED_BYE_POINTS, read_one_score },
        { "172", CR_SETTING_RANKING, read_ranking_method },
        { "212", 0, read_whole_order },
    };

    *is_read = true;
    for (cr_detail detail = 0; detail < CR_DETAIL_NOTES; detail++)
        if (cri_trf_is_record(reader, cri_trf_detail_code(detail)))
            return is_first_pass ? read_detail(reader, detail) : CR_OK;
    for (size_t i = 0; i < sizeof records / sizeof *records; i++)
        if (cri_trf_is_record(reader, records[i].code))
            return is_first_pass ? records[i].read(reader, records[i].setting) : CR_OK;
    *is_read = false;
    return CR_OK;
}

/* What follows from them all */

static bool detail_has_word(const cr_competition *competition, cr_detail detail, const char *list)
{
    const cri_pooled text = competition->details[detail];

    return cri_field_has_word(cri_pooled_text(competition, text), text.length, list);
}

static bool is_type_code(const cr_competition *competition, const char *list)
{
    const cri_pooled code = competition->details[CR_DETAIL_TYPE_CODE];

    return cri_field_is(cri_pooled_text(competition, code), code.length, list);
}

static cr_system stated_system(const cr_competition *competition)
{
    if (competition->details[CR_DETAIL_TYPE_CODE].length == 0)
        return detail_has_word(competition, CR_DETAIL_TYPE, "robin roundrobin berger круг*")
                   ? CR_SYSTEM_ROUND_ROBIN
                   : CR_SYSTEM_SWISS;
    /* A draft of the format called the edition of 2026 after the year before. */
    if (is_type_code(competition, "fidedutch fidedutch2025 fidedutch2026 fidedutchbaku "
                                  "fidedutch2025baku fidedutch2026baku"))
        return CR_SYSTEM_SWISS;
    if (is_type_code(competition, "bergerroundrobin bergerroundrobing1 fideroundrobin"))
        return CR_SYSTEM_ROUND_ROBIN;
    if (is_type_code(competition, "fidedoubleroundrobin"))
        return CR_SYSTEM_DOUBLE_ROUND_ROBIN;
    if (is_type_code(competition, "bergerdoubleroundrobin bergerroundrobing2"))
        return CR_SYSTEM_DOUBLE_BERGER;
    return detail_has_word(competition, CR_DETAIL_TYPE_CODE,
                           "roundrobin doubleroundrobin schiller scheveningen doublescheveningen "
                           "knockout")
               ? CR_SYSTEM_OTHER_SCHEDULE
               : CR_SYSTEM_OTHER_SWISS;
}

/* A round robin with other rounds than the table's can be ranked, but not paired. */
static cr_system system_of_file(const cri_trf_reader *reader)
{
    const cr_competition *competition = reader->competition;
    const cr_system system = reader->has_own_setting >> CR_SETTING_SYSTEM & 1
                                 ? (cr_system)reader->own_settings[CR_SETTING_SYSTEM]
                                 : stated_system(competition);
    const int64_t planned = competition->settings[CR_SETTING_ROUNDS];
    const int64_t table_rounds = cri_berger_rounds(system, reader->players.count);

    if (!cri_is_berger(system))
        return system == CR_SYSTEM_SWISS && competition->has_teams ? CR_SYSTEM_OTHER_SWISS : system;
    if (competition->has_teams || table_rounds > CR_MAX_ROUNDS ||
        (planned > 0 ? planned != table_rounds
                     : (int64_t)reader->widest_player_rounds > table_rounds))
        return CR_SYSTEM_OTHER_SCHEDULE;
    return system;
}

/* Points that equal those they would follow go on following them. */
static void reattach_followers(cr_competition *competition)
{
    int64_t *settings = competition->settings;

    for (cr_setting setting = 0; setting < CRI_SETTING_COUNT; setting++)
        if (cri_default_setting(setting) == CR_SETTING_AUTO &&
            settings[setting] == settings[cri_followed_setting(setting)])
            settings[setting] = CR_SETTING_AUTO;
}

cr_status cri_trf_settle_event(cri_trf_reader *reader)
{
    cr_competition *competition = reader->competition;
    int64_t *settings = competition->settings;
    cri_pooled *code = &competition->details[CR_DETAIL_TYPE_CODE];

    competition->has_teams |= detail_has_word(competition, CR_DETAIL_TYPE_CODE, "team");

    const cr_system system = system_of_file(reader);
    if (system == CR_SYSTEM_SWISS && detail_has_word(competition, CR_DETAIL_TYPE_CODE, "baku"))
        settings[CR_SETTING_ACCELERATION] = CR_ACCELERATION_BAKU;
    if (reader->is_ranked_by_lines)
        settings[CR_SETTING_RANKING] = CR_RANKING_MANUAL;
    reattach_followers(competition);
    for (cr_setting setting = 0; setting < CRI_SETTING_COUNT; setting++)
        if (reader->has_own_setting >> setting & 1)
            settings[setting] = reader->own_settings[setting];
    settings[CR_SETTING_SYSTEM] = system;
    if (competition->has_teams)
        settings[CR_SETTING_ACCELERATION] = CR_ACCELERATION_NONE;
    if (cri_is_berger(system))
        settings[CR_SETTING_ROUNDS] = cri_berger_rounds(system, reader->players.count);

    const cri_trf_field stated = { cri_pooled_text(competition, *code), code->length, 0 };
    if (system < CR_SYSTEM_OTHER_SWISS ||
        cri_trf_field_is(stated, cri_trf_system_code(system, competition->has_teams)))
        code->length = 0;

    if (!cri_pool_text(competition, reader->deputies.items, reader->deputies.count,
                       &competition->details[CR_DETAIL_DEPUTY_ARBITERS]) ||
        !cri_pool_text(competition, reader->notes.items, reader->notes.count,
                       &competition->details[CR_DETAIL_NOTES]))
        return cri_trf_no_memory(reader);
    return CR_OK;
}
