/* Writing TRF-2026. */
#include <stdlib.h>

#include "../text/date.h"
#include "../text/fields.h"
#include "writer.h"

/* Fields */

static void add_repeated(cri_text *text, char byte, size_t count)
{
    for (size_t i = 0; i < count; i++)
        cri_text_add_char(text, byte);
}

static void add_filled_number(cri_text *text, int64_t number, size_t width, char fill)
{
    size_t digits = 1;

    for (int64_t rest = number; rest > 9; rest /= 10)
        digits++;
    add_repeated(text, fill, width > digits ? width - digits : 0);
    cri_text_add_number(text, number);
}

/* A blank, then a number at the right of its columns; all blanks for 0. */
static void add_number_field(cri_text *text, int64_t number, size_t width)
{
    if (number == 0)
        add_repeated(text, ' ', width + 1);
    else
        add_filled_number(text, number, width + 1, ' ');
}

static void add_text_field(cri_text *text, const char *value, size_t length, size_t width,
                           bool is_at_right)
{
    const size_t size = cri_trf_fitting_bytes(value, length, width);
    const size_t spare = width - cri_utf8_count(value, size);

    add_repeated(text, ' ', is_at_right ? spare : 0);
    cri_text_add_bytes(text, value, size);
    add_repeated(text, ' ', is_at_right ? 0 : spare);
}

void cri_trf_add_points(cri_text *text, int32_t points, size_t width)
{
    const int32_t fitted = cri_trf_fitted_points(points);
    const int32_t size = abs(fitted);
    char buffer[8];
    cri_text figure = cri_text_begin(buffer, sizeof buffer);

    cri_text_add(&figure, fitted < 0 ? "-" : "");
    if (fitted >= 0 || size % 10 == 0)
        cri_text_add_number(&figure, size / 100);
    if (figure.length <= 2) {
        cri_text_add_char(&figure, '.');
        cri_text_add_number(&figure, size / 10 % 10);
    }
    if (size % 10 != 0)
        cri_text_add_number(&figure, size % 10);
    add_repeated(text, ' ', width > figure.length ? width - figure.length : 0);
    cri_text_add_bytes(text, buffer, figure.length);
}

static void add_date(cri_text *text, int32_t date, size_t year_digits)
{
    add_filled_number(text, cri_year_of(date) % (year_digits == 2 ? 100 : 10000), year_digits, '0');
    cri_text_add_char(text, '/');
    add_filled_number(text, cri_month_of(date), 2, '0');
    cri_text_add_char(text, '/');
    add_filled_number(text, cri_day_of(date), 2, '0');
}

void cri_trf_add_lines(cri_text *text, const char *prefix, const char *lines, size_t length)
{
    for (size_t at = 0; at < length;) {
        const char *end = memchr(lines + at, '\n', length - at);
        const size_t size = end ? (size_t)(end - lines) - at : length - at;

        cri_text_add(text, prefix);
        cri_text_add_bytes(text, lines + at, size);
        cri_trf_end_line(text);
        at += size + 1;
    }
}

/* The event */

static void write_detail(cri_text *text, const cr_competition *competition, cr_detail detail)
{
    const cri_pooled stored = competition->details[detail];
    const char *lines = cri_pooled_text(competition, stored);
    const bool has_points =
        detail == CR_DETAIL_TIEBREAKS && cri_field_has_word(lines, stored.length, "pts");
    char prefix[] = "212 ";

    if (!has_points)
        memcpy(prefix, cri_trf_detail_code(detail), 3);
    cri_trf_add_lines(text, prefix, lines, stored.length);
}

static void write_date(cri_text *text, const char *prefix, int64_t date)
{
    if (date == 0)
        return;
    cri_text_add(text, prefix);
    add_date(text, (int32_t)date, 4);
    cri_trf_end_line(text);
}

static void write_count(cri_text *text, const char *prefix, int64_t count)
{
    cri_text_add(text, prefix);
    cri_text_add_number(text, count);
    cri_trf_end_line(text);
}

static void write_round_dates(cri_text *text, const cr_competition *competition)
{
    const size_t start = text->length;

    for (int32_t round = 1; round <= (int32_t)competition->rounds.count; round++) {
        const size_t column = CRI_TRF_ROUND_COLUMN + CRI_TRF_ROUND_WIDTH * (size_t)(round - 1);

        if (cri_round_at(competition, round)->date == 0)
            continue;
        cri_text_add(text, text->length == start ? "132" : "");
        add_repeated(text, ' ', start + column - 1 - text->length);
        add_date(text, cri_round_at(competition, round)->date, 2);
    }
    if (text->length > start)
        cri_trf_end_line(text);
}

static bool is_unusual(const cr_competition *competition, cr_setting setting)
{
    if (cri_default_setting(setting) != CR_SETTING_AUTO)
        return competition->settings[setting] != cri_default_setting(setting);
    return cri_setting(competition, setting) !=
           cri_setting(competition, cri_followed_setting(setting));
}

/* A and X are left out while they are as usual, since some programs refuse them. */
static void write_scoring(cri_text *text, const cr_competition *competition)
{
    static const char letters[] = "WDLPAX";
    static const cr_setting settings[] = {
        CR_SETTING_WIN_POINTS,           CR_SETTING_DRAW_POINTS,     CR_SETTING_LOSS_POINTS,
        CR_SETTING_ALLOCATED_BYE_POINTS, CR_SETTING_ZERO_BYE_POINTS, CR_SETTING_ADJOURNED_POINTS,
    };
    const size_t count = sizeof settings / sizeof *settings;
    bool is_needed = false;

    for (size_t i = 0; i < count; i++)
        is_needed |= is_unusual(competition, settings[i]);
    if (!is_needed)
        return;
    for (size_t i = 0; i < count; i++) {
        if ((letters[i] == 'A' || letters[i] == 'X') && !is_unusual(competition, settings[i]))
            continue;
        cri_text_add(text, i == 0 ? "162  " : "    ");
        cri_text_add_char(text, letters[i]);
        cri_trf_add_points(text, cri_setting(competition, settings[i]), 4);
    }
    cri_trf_end_line(text);
}

static void write_system(cri_text *text, const cr_competition *competition)
{
    const cr_system system = cri_setting(competition, CR_SETTING_SYSTEM);

    if (competition->details[CR_DETAIL_TYPE_CODE].length > 0) {
        write_detail(text, competition, CR_DETAIL_TYPE_CODE);
        return;
    }
    cri_text_add(text, "192 ");
    cri_text_add(text, cri_trf_system_code(system, competition->has_teams));
    if (system == CR_SYSTEM_SWISS &&
        competition->settings[CR_SETTING_ACCELERATION] == CR_ACCELERATION_BAKU)
        cri_text_add(text, "_BAKU");
    cri_trf_end_line(text);
}

static void write_event(cri_text *text, const cr_competition *competition)
{
    const int64_t *settings = competition->settings;
    int64_t rated = 0;

    for (size_t player = 0; player < cri_player_count(competition); player++)
        rated += cri_participant_at(competition, player)->rating > 0;
    /* Programs know a TRF by its first record. */
    if (competition->details[CR_DETAIL_NAME].length == 0)
        cri_trf_add_lines(text, "012", " ", 1);
    for (cr_detail detail = CR_DETAIL_NAME; detail <= CR_DETAIL_FEDERATION; detail++)
        write_detail(text, competition, detail);
    write_date(text, "042 ", settings[CR_SETTING_START_DATE]);
    write_date(text, "052 ", settings[CR_SETTING_END_DATE]);
    write_count(text, "062 ", (int64_t)cri_player_count(competition));
    write_count(text, "072 ", rated);
    for (cr_detail detail = CR_DETAIL_TYPE; detail <= CR_DETAIL_TIME_CONTROL; detail++)
        write_detail(text, competition, detail);
    write_round_dates(text, competition);
    if (settings[CR_SETTING_ROUNDS] > 0)
        write_count(text, "142 ", settings[CR_SETTING_ROUNDS]);
    cri_trf_add_lines(text, "152 ", settings[CR_SETTING_INITIAL_COLOR] == CR_WHITE ? "W" : "B", 1);
    write_scoring(text, competition);
    write_detail(text, competition, CR_DETAIL_PAIRED_BY);
    write_system(text, competition);
    write_detail(text, competition, CR_DETAIL_TIEBREAKS);
    write_detail(text, competition, CR_DETAIL_TIME_CONTROL_CODE);
    for (size_t player = 1; player < cri_player_count(competition); player++) {
        if (cri_participant_at(competition, player)->number <
            cri_participant_at(competition, player - 1)->number) {
            cri_trf_add_lines(text, "XXC ", "rank", 4);
            break;
        }
    }
}

/* The players */

static int compare_scores(const void *a, const void *b)
{
    const int32_t first = *(const int32_t *)a;
    const int32_t second = *(const int32_t *)b;

    return (first < second) - (first > second);
}

/* `scores` has everybody's, from the highest. */
static int64_t place_by_points(const int32_t *scores, size_t count, int32_t points)
{
    size_t above = 0;

    while (above < count) {
        const size_t middle = (above + count) / 2;

        if (scores[middle] > points)
            above = middle + 1;
        else
            count = middle;
    }
    return (int64_t)above + 1;
}

static void add_identity(cri_text *text, const cr_competition *competition,
                         const cri_participant *participant)
{
    const cri_pooled name = participant->texts[CR_PARTICIPANT_NAME];
    const cri_pooled other_title = participant->texts[CRI_TEXT_OTHER_TITLE];
    const char *title = cr_title_name(participant->title);

    cri_text_add_char(text, " mw"[participant->sex]);
    if (other_title.length > 0)
        add_text_field(text, cri_pooled_text(competition, other_title), other_title.length, 3,
                       true);
    else
        add_text_field(text, title, strlen(title), 3, true);
    cri_text_add_char(text, ' ');
    add_text_field(text, cri_pooled_text(competition, name), name.length, CRI_TRF_NAME_WIDTH,
                   false);
    add_number_field(text, participant->rating, 4);
    cri_text_add_char(text, ' ');
    add_text_field(text, participant->federation, strlen(participant->federation), 3, false);
    add_number_field(text, participant->fide_id, 11);
    cri_text_add_char(text, ' ');
    if (participant->birth_date != 0)
        add_date(text, participant->birth_date, 4);
    else
        add_repeated(text, ' ', 10);
}

static void add_cell(cri_text *text, const cr_competition *competition, const cri_round_cell *cell)
{
    const char end[] = { ' ', "-wb"[cell->color + 1], ' ', CRI_TRF_SIGNS[cell->outcome] };

    if (cell->opponent == CRI_NOBODY && cell->outcome == CR_OUTCOME_NONE) {
        add_repeated(text, ' ', CRI_TRF_ROUND_WIDTH);
        return;
    }
    if (cell->opponent == CRI_NOBODY)
        cri_text_add(text, "  0000");
    else
        add_number_field(text, cri_participant_at(competition, cell->opponent)->number, 5);
    cri_text_add_bytes(text, end, sizeof end);
}

/* In a team event record 240 names teams, so a player's byes to come stand in their columns. */
static size_t rounds_to_write(const cr_competition *competition, size_t player)
{
    const size_t paired = (size_t)competition->paired;
    size_t rounds = competition->has_teams ? competition->rounds.count : paired;

    while (rounds > paired &&
           cri_cells_of(competition, player)[rounds - 1].outcome == CR_OUTCOME_NONE)
        rounds--;
    return rounds;
}

static void write_player(cri_text *text, const cr_competition *competition, size_t player,
                         const int32_t *scores)
{
    const cri_participant *participant = cri_participant_at(competition, player);
    const int32_t points = cri_score_after(competition, player, competition->paired);
    const size_t rounds = rounds_to_write(competition, player);

    cri_text_add(text, "001");
    add_number_field(text, participant->number, 4);
    cri_text_add_char(text, ' ');
    add_identity(text, competition, participant);
    cri_trf_add_points(text, points, 5);
    add_number_field(text,
                     participant->rank != 0
                         ? participant->rank
                         : place_by_points(scores, cri_player_count(competition), points),
                     4);
    for (size_t i = 0; i < rounds; i++)
        add_cell(text, competition, &cri_cells_of(competition, player)[i]);
    cri_trf_end_line(text);
}

static void write_national_record(cri_text *text, const cr_competition *competition, size_t player)
{
    enum { CODE_AND_NUMBER = 8 };
    const cri_participant *participant = cri_participant_at(competition, player);
    const cri_pooled record = participant->texts[CRI_TEXT_NATIONAL_RECORD];
    const char *line = cri_pooled_text(competition, record);

    if (record.length < CODE_AND_NUMBER)
        return;
    cri_text_add_bytes(text, line, 3);
    add_number_field(text, participant->number, 4);
    cri_text_add_bytes(text, line + CODE_AND_NUMBER, record.length - CODE_AND_NUMBER);
    cri_trf_end_line(text);
}

/* The records that name players */

static void add_player_field(cri_text *text, const cr_competition *competition, size_t player)
{
    add_number_field(text, cri_participant_at(competition, player)->number, 4);
}

static void write_byes(cri_text *text, const cr_competition *competition, int32_t round,
                       cr_outcome bye)
{
    const size_t start = text->length;

    for (size_t player = 0; player < cri_player_count(competition); player++) {
        if (cri_cells_of(competition, player)[round - 1].outcome != bye)
            continue;
        if (text->length == start) {
            cri_text_add(text, "240 ");
            cri_text_add_char(text, CRI_TRF_SIGNS[bye]);
            add_number_field(text, round, 3);
        }
        add_player_field(text, competition, player);
    }
    if (text->length > start)
        cri_trf_end_line(text);
}

static bool is_accelerated_alike(const cr_competition *competition, int32_t round, int32_t other)
{
    for (size_t player = 0; player < cri_player_count(competition); player++)
        if (cri_virtual_points(competition, player, round) !=
            cri_virtual_points(competition, player, other))
            return false;
    return true;
}

/* One record for each run of start numbers with the same points. */
static void write_virtual_points(cri_text *text, const cr_competition *competition,
                                 int32_t first_round, int32_t last_round)
{
    const size_t players = cri_player_count(competition);

    for (size_t first = 0, next = 1; first < players; first = next++) {
        const int32_t points = cri_virtual_points(competition, first, first_round);

        while (next < players && cri_virtual_points(competition, next, first_round) == points &&
               cri_participant_at(competition, next)->number ==
                   cri_participant_at(competition, next - 1)->number + 1)
            next++;
        if (points == 0)
            continue;
        cri_text_add(text, "250");
        cri_trf_add_points(text, points, 10);
        add_number_field(text, first_round, 3);
        add_number_field(text, last_round, 3);
        add_player_field(text, competition, first);
        add_player_field(text, competition, next - 1);
        cri_trf_end_line(text);
    }
}

static void write_acceleration(cri_text *text, const cr_competition *competition)
{
    const int32_t rounds = (int32_t)competition->rounds.count;

    if (competition->settings[CR_SETTING_ACCELERATION] == CR_ACCELERATION_NONE)
        return;
    for (int32_t first = 1, last = 1; first <= rounds; first = ++last) {
        while (last < rounds && is_accelerated_alike(competition, first, last + 1))
            last++;
        write_virtual_points(text, competition, first, last);
    }
}

static void write_forbidden(cri_text *text, const cr_competition *competition)
{
    const cri_forbidden *groups = competition->forbidden.items;
    const uint16_t *members = competition->forbidden_members.items;

    for (size_t i = 0; i < competition->forbidden.count; i++) {
        cri_text_add(text, "260");
        add_number_field(text, groups[i].first_round, 3);
        add_number_field(text, groups[i].last_round, 3);
        for (size_t member = 0; member < groups[i].count; member++)
            add_player_field(text, competition, members[groups[i].start + member]);
        cri_trf_end_line(text);
    }
}

static void write_award(cri_text *text, const cr_competition *competition, cri_award award)
{
    cri_text_add(text, "299 ");
    cri_text_add_char(text, CRI_TRF_AWARD_SIGNS[award.outcome]);
    cri_trf_add_points(text, award.points, 12);
    cri_text_add(text, "  ");
    add_filled_number(text, award.round, 3, award.round == 0 ? '0' : ' ');
    if (award.player != CRI_NOBODY)
        add_player_field(text, competition, award.player);
    cri_trf_end_line(text);
}

static void write_awards(cri_text *text, const cr_competition *competition)
{
    const cri_award *awards = competition->awards.items;

    for (size_t i = 0; i < CRI_TRF_AWARD_SETTINGS; i++) {
        const cri_trf_award_setting own = cri_trf_award_setting_at(i);

        if (is_unusual(competition, own.setting))
            write_award(text, competition,
                        (cri_award){ .points = cri_setting(competition, own.setting),
                                     .player = CRI_NOBODY,
                                     .outcome = (uint8_t)own.outcome });
    }
    for (size_t i = 0; i < competition->awards.count; i++)
        write_award(text, competition, awards[i]);
}

/* In a team event these records would speak of teams. */
static void write_lists(cri_text *text, const cr_competition *competition)
{
    if (competition->has_teams)
        return;
    for (int32_t round = competition->paired + 1; round <= (int32_t)competition->rounds.count;
         round++)
        for (cr_outcome bye = CR_OUTCOME_FULL_BYE; bye <= CR_OUTCOME_ZERO_BYE; bye++)
            write_byes(text, competition, round, bye);
    write_acceleration(text, competition);
    write_forbidden(text, competition);
    write_awards(text, competition);
}

cr_status cr_trf_write(const cr_competition *competition, char *buffer, size_t capacity,
                       size_t *length, cr_error *error)
{
    cri_text text = cri_text_begin(buffer, capacity);

    if (!competition)
        return cri_fail_argument(error, "competition");

    const size_t players = cri_player_count(competition);
    int32_t *scores = malloc((players + 1) * sizeof *scores);
    if (!scores)
        return cri_fail(error, MSG_NO_MEMORY);
    for (size_t player = 0; player < players; player++)
        scores[player] = cri_score_after(competition, player, competition->paired);
    qsort(scores, players, sizeof *scores, compare_scores);

    write_event(&text, competition);
    for (size_t player = 0; player < players; player++)
        write_player(&text, competition, player, scores);
    for (size_t player = 0; player < players; player++)
        write_national_record(&text, competition, player);
    write_lists(&text, competition);
    cri_trf_add_lines(&text, "", competition->other_records.items,
                      competition->other_records.count);
    cri_trf_write_own_comments(&text, competition, scores);
    free(scores);
    return cri_text_end(&text, length, error);
}
