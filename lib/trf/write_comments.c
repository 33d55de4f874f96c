/* Our own comment lines, each only where the records alone would be read otherwise. */
#include "../text/date.h"
#include "writer.h"

#define OWN_PREFIX CRI_TRF_OWN_COMMENT "1 "
_Static_assert(CRI_TRF_OWN_VERSION == 1, "OWN_PREFIX has the version");

/* Some programs read lines into a fixed buffer. */
enum { NUMBERS_IN_LINE = 20 };

static void add_own_number(cri_text *text, int64_t number)
{
    cri_text_add_char(text, ' ');
    cri_text_add_number(text, number);
}

static void write_own_number(cri_text *text, const char *key, int64_t number)
{
    cri_text_add(text, OWN_PREFIX);
    cri_text_add(text, key);
    add_own_number(text, number);
    cri_trf_end_line(text);
}

static bool do_records_give_points(const cr_competition *competition, cr_setting setting)
{
    const int64_t value = competition->settings[setting];

    if (value == CR_SETTING_AUTO)
        return true;
    if (cri_trf_fitted_points((int32_t)value) != value || setting >= CR_SETTING_BLACK_WIN_POINTS)
        return false;
    if (cri_default_setting(setting) != CR_SETTING_AUTO)
        return true;

    /* The reader takes equal points to follow one another. */
    const int32_t followed = cri_setting(competition, cri_followed_setting(setting));
    return value != cri_trf_fitted_points(followed) && !competition->has_teams;
}

static bool do_records_give(const cr_competition *competition, cr_setting setting)
{
    const int64_t value = competition->settings[setting];

    switch (setting) {
    case CR_SETTING_ROUNDS:
    case CR_SETTING_INITIAL_COLOR:
    case CR_SETTING_START_DATE:
    case CR_SETTING_END_DATE:
        return true;
    case CR_SETTING_SYSTEM:
        return competition->details[CR_DETAIL_TYPE_CODE].length == 0;
    case CR_SETTING_ACCELERATION:
        return value == CR_ACCELERATION_NONE ||
               (value == CR_ACCELERATION_BAKU &&
                competition->settings[CR_SETTING_SYSTEM] == CR_SYSTEM_SWISS);
    default:
        if (setting >= CR_SETTING_WIN_POINTS && setting <= CR_SETTING_BLACK_LOSS_POINTS)
            return do_records_give_points(competition, setting);
        return value == cri_default_setting(setting);
    }
}

static void write_own_settings(cri_text *text, const cr_competition *competition)
{
    for (cr_setting setting = 0; setting < CRI_SETTING_COUNT; setting++) {
        if (do_records_give(competition, setting))
            continue;
        cri_text_add(text, OWN_PREFIX "setting ");
        cri_text_add(text, cr_setting_name(setting));
        add_own_number(text, competition->settings[setting]);
        cri_trf_end_line(text);
    }
}

static void write_own_dates(cri_text *text, const cr_competition *competition)
{
    for (int32_t round = 1; round <= (int32_t)competition->rounds.count; round++) {
        const int32_t date = cri_round_at(competition, round)->date;
        const int32_t years = cri_year_of(date) - CRI_TRF_FIRST_SHORT_YEAR;

        if (date == 0 || (years >= 0 && years < 100))
            continue;
        cri_text_add(text, OWN_PREFIX "date");
        add_own_number(text, round);
        add_own_number(text, date);
        cri_trf_end_line(text);
    }
}

static void write_own_ids(cri_text *text, const cr_competition *competition)
{
    const size_t players = cri_player_count(competition);
    bool is_needed = false;

    for (size_t player = 0; player < players; player++)
        is_needed |= cri_participant_at(competition, player)->id != player + 1;
    for (size_t player = 0; is_needed && player < players; player++) {
        cri_text_add(text, player % NUMBERS_IN_LINE == 0 ? OWN_PREFIX "ids" : "");
        add_own_number(text, cri_participant_at(competition, player)->id);
        if ((player + 1) % NUMBERS_IN_LINE == 0 || player + 1 == players)
            cri_trf_end_line(text);
    }
    if (competition->players_by_id.count > players)
        write_own_number(text, "last-id", (int64_t)competition->players_by_id.count);
}

static void begin_own_player(cri_text *text, const cri_participant *participant, const char *key)
{
    cri_text_add(text, OWN_PREFIX "player");
    add_own_number(text, participant->number);
    cri_text_add_char(text, ' ');
    cri_text_add(text, key);
}

static void write_player_text(cri_text *text, const cr_competition *competition,
                              const cri_participant *participant, cr_participant_text which)
{
    static const char *const keys[] = { "name ", "club ", "national-id " };
    const cri_pooled stored = participant->texts[which];

    begin_own_player(text, participant, keys[which]);
    cri_text_add_bytes(text, cri_pooled_text(competition, stored), stored.length);
    cri_trf_end_line(text);
}

/* A national record that was nobody's is kept as it came, and its number may be somebody's now. */
static bool keeps_stray_national_record(const cr_competition *competition)
{
    const char *lines = competition->other_records.items;

    for (size_t at = 0; at + 8 <= competition->other_records.count; at++) {
        const char *line = lines + at;
        bool is_like = (at == 0 || line[-1] == '\n') && line[7] >= '0' && line[7] <= '9';

        for (int column = 0; is_like && column < 3; column++)
            is_like = line[column] >= 'A' && line[column] <= 'Z';
        if (is_like)
            return true;
    }
    return false;
}

static void write_own_player(cri_text *text, const cr_competition *competition, size_t player,
                             bool has_stray_record)
{
    const cri_participant *participant = cri_participant_at(competition, player);
    const cri_pooled *texts = participant->texts;
    /* A national record is written back as it came, so what has changed since must be said. */
    const bool has_record = has_stray_record || texts[CRI_TEXT_NATIONAL_RECORD].length > 0;
    const struct {
        const char *key;
        int32_t value;
    } numbers[] = {
        { "national-rating", participant->national_rating },
        { "k", participant->k },
        { "tie-order", participant->tie_order },
        { "withdrawn-from", participant->withdrawn_from },
        { "entered-after", participant->missed_rounds },
    };

    if (cri_utf8_count(cri_pooled_text(competition, texts[CR_PARTICIPANT_NAME]),
                       texts[CR_PARTICIPANT_NAME].length) > CRI_TRF_NAME_WIDTH)
        write_player_text(text, competition, participant, CR_PARTICIPANT_NAME);
    if (texts[CR_PARTICIPANT_CLUB].length > 0)
        write_player_text(text, competition, participant, CR_PARTICIPANT_CLUB);
    if (texts[CR_PARTICIPANT_NATIONAL_ID].length > 0 || has_record)
        write_player_text(text, competition, participant, CR_PARTICIPANT_NATIONAL_ID);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        if (numbers[i].value == 0 && !(i == 0 && has_record))
            continue;
        begin_own_player(text, participant, numbers[i].key);
        add_own_number(text, numbers[i].value);
        cri_trf_end_line(text);
    }
}

/* From ten points on, record 250 has no room for hundredths. */
static void write_own_virtual_points(cri_text *text, const cr_competition *competition,
                                     size_t player)
{
    for (int32_t round = 1; round <= (int32_t)competition->rounds.count; round++) {
        const int32_t points = cri_virtual_points(competition, player, round);

        if (points == cri_trf_fitted_points(points))
            continue;
        begin_own_player(text, cri_participant_at(competition, player), "virtual-points");
        add_own_number(text, round);
        add_own_number(text, points);
        cri_trf_end_line(text);
    }
}

static bool is_board_before(cri_pair first, cri_pair second, const int32_t *scores)
{
    if (second.black == CRI_NOBODY)
        return first.black != CRI_NOBODY || first.white < second.white;

    const cri_board_rank a = cri_rank_board(first, scores[first.white], scores[first.black]);
    const cri_board_rank b = cri_rank_board(second, scores[second.white], scores[second.black]);
    if (a.higher_score != b.higher_score)
        return a.higher_score > b.higher_score;
    if (a.lower_score != b.lower_score)
        return a.lower_score > b.lower_score;
    return a.higher_player < b.higher_player;
}

static void write_own_boards(cri_text *text, const cr_competition *competition, int32_t round,
                             const int32_t *scores)
{
    const cri_array *boards = &cri_round_at(competition, round)->boards;
    const cri_pair *pairs = boards->items;
    bool is_needed = false;

    for (size_t i = 1; i < boards->count; i++)
        is_needed |= !is_board_before(pairs[i - 1], pairs[i], scores);
    for (size_t i = 0; is_needed && i < boards->count; i++) {
        if (i % NUMBERS_IN_LINE == 0) {
            cri_text_add(text, OWN_PREFIX "boards");
            add_own_number(text, round);
        }
        add_own_number(text, cri_participant_at(competition, pairs[i].white)->number);
        if ((i + 1) % NUMBERS_IN_LINE == 0 || i + 1 == boards->count)
            cri_trf_end_line(text);
    }
}

/* Whom the other lines mean, in case another program renumbers the records. */
static void write_own_roster(cri_text *text, const cr_competition *competition)
{
    for (size_t player = 0; player < cri_player_count(competition); player++) {
        const cri_participant *participant = cri_participant_at(competition, player);
        const cri_pooled stored = participant->texts[CR_PARTICIPANT_NAME];
        const char *name = cri_pooled_text(competition, stored);

        cri_text_add(text, OWN_PREFIX "who");
        add_own_number(text, participant->number);
        add_own_number(text, participant->rating);
        add_own_number(text, participant->fide_id);
        add_own_number(text, participant->birth_date);
        cri_text_add_char(text, ' ');
        cri_text_add_bytes(text, name,
                           cri_trf_fitting_bytes(name, stored.length, CRI_TRF_NAME_WIDTH));
        cri_trf_end_line(text);
    }
}

void cri_trf_write_own_comments(cri_text *text, const cr_competition *competition, int32_t *scores)
{
    const cri_pooled notes = competition->details[CR_DETAIL_NOTES];
    const bool has_stray_record = keeps_stray_national_record(competition);

    write_own_settings(text, competition);
    write_own_dates(text, competition);

    const size_t length_before_players = text->length;
    if (competition->settings[CR_SETTING_ACCELERATION] == CR_ACCELERATION_BAKU &&
        competition->paired > 0)
        write_own_number(text, "baku-group", competition->baku_group);
    write_own_ids(text, competition);
    for (size_t player = 0; player < cri_player_count(competition); player++) {
        write_own_player(text, competition, player, has_stray_record);
        write_own_virtual_points(text, competition, player);
    }
    for (int32_t round = 1; round <= competition->paired; round++) {
        cri_trf_advance_scores(competition, round, scores);
        write_own_boards(text, competition, round, scores);
    }
    if (text->length > length_before_players)
        write_own_roster(text, competition);
    cri_trf_add_lines(text, OWN_PREFIX "note ", cri_pooled_text(competition, notes), notes.length);
}

#undef OWN_PREFIX
