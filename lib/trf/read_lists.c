/* The records that speak of rounds and of players by start number. */
#include "reader.h"

/* Three columns. */
enum { MAX_ROUND_FIELD = 999, MAX_AWARDS = 20000 };

/* While the number of rounds is not known, a record may speak of any; else later ones are cut. */
static cr_status reach_round(cri_trf_reader *reader, int64_t *round)
{
    cr_competition *competition = reader->competition;
    const int64_t wanted = *round < CR_MAX_ROUNDS ? *round : CR_MAX_ROUNDS;
    const bool is_open = competition->settings[CR_SETTING_ROUNDS] == 0 &&
                         !cri_is_berger(competition->settings[CR_SETTING_SYSTEM]);

    if (is_open && wanted > (int64_t)competition->rounds.count) {
        if (cri_trf_spend(reader, competition->cells.count) != CR_OK)
            return CR_ERR_COMPETITION_LIMIT;
        if (!cri_resize_rounds(competition, (int32_t)wanted))
            return cri_trf_no_memory(reader);
    }
    if (*round > (int64_t)competition->rounds.count)
        *round = (int64_t)competition->rounds.count;
    return CR_OK;
}

/* Leaves `round` alone if the field is blank or zero. */
static cr_status read_round(cri_trf_reader *reader, size_t column, int64_t *round)
{
    int64_t read = 0;
    const cr_status status = cri_trf_number(reader, cri_trf_field_at(reader, column, column + 2),
                                            MSG_TRF_ROUND, MAX_ROUND_FIELD, &read);

    if (read != 0)
        *round = read;
    return status;
}

/* Record 132. Dates that cannot all be read are kept as they are. */
static cr_status read_round_dates(cri_trf_reader *reader)
{
    int32_t dates[CR_MAX_ROUNDS] = { 0 };
    int64_t last = 0;

    for (size_t column = CRI_TRF_DATA_COLUMN; column <= reader->line.width;) {
        const cri_trf_field word = cri_trf_next_word(reader, &column);
        /* The middle of a date decides its round, so it may be a few columns off. */
        const size_t middle = word.column + word.length / 2;
        const size_t index = (middle - CRI_TRF_ROUND_COLUMN) / CRI_TRF_ROUND_WIDTH;

        if (middle < CRI_TRF_ROUND_COLUMN || index >= CR_MAX_ROUNDS ||
            cri_trf_short_date(word) == 0)
            return cri_trf_pass_over(reader, word, MSG_TRF_DATE) == CR_OK
                       ? cri_trf_keep_line(reader)
                       : CR_ERR_NO_MEMORY;
        dates[index] = cri_trf_short_date(word);
        last = (int64_t)index + 1;
    }

    const cr_status status = reach_round(reader, &last);
    for (int32_t round = 1; status == CR_OK && round <= last; round++)
        cri_edit_round(reader->competition, round)->date = dates[round - 1];
    return status;
}

/* Byes */

static cr_status give_bye(cri_trf_reader *reader, cri_trf_field field, int64_t round,
                          cr_outcome bye)
{
    size_t player = 0;
    const cr_status status = cri_trf_find_player(reader, field, &player);

    if (status != CR_OK)
        return status;

    cri_round_cell *cell = &cri_edit_cells(reader->competition, player)[round - 1];
    if (cell->outcome == CR_OUTCOME_NONE && cell->opponent == CRI_NOBODY)
        cell->outcome = (uint8_t)bye;
    /* XXZ only says that a player is absent, whatever the points. */
    if (cell->outcome == bye || cri_trf_is_record(reader, "XXZ"))
        return CR_OK;

    const cri_trf_player *noted = (const cri_trf_player *)reader->players.items + player;
    const cri_argument arguments[] = { cri_number(noted->line), cri_number(reader->line.number),
                                       cri_number(round), cri_number(noted->number) };
    /* What a round brought outranks what was once asked for. */
    if (round <= reader->competition->paired)
        return cri_trf_remark(reader, field.column, MSG_TRF_BYE_NOT_TAKEN, arguments, 4);
    return cri_trf_fail(reader, field.column, MSG_TRF_TWO_BYES, arguments, 4);
}

static cr_status give_byes(cri_trf_reader *reader, size_t column, int64_t round, cr_outcome bye)
{
    int64_t reached = round;
    cr_status status = reach_round(reader, &reached);

    if (status == CR_OK && reached != round)
        return CRI_TRF_REMARK(reader, 1, MSG_TRF_BYE_AFTER_END, cri_number(round));
    while (status == CR_OK && column <= reader->line.width)
        status = give_bye(reader, cri_trf_next_word(reader, &column), round, bye);
    return status;
}

/* Record 240. */
static cr_status read_requested_byes(cri_trf_reader *reader)
{
    size_t column = CRI_TRF_DATA_COLUMN;
    const cri_trf_field kind = cri_trf_next_word(reader, &column);
    const cri_trf_field field = cri_trf_next_word(reader, &column);
    cr_outcome bye = CR_OUTCOME_ZERO_BYE;
    int64_t round = 0;

    if (cri_trf_field_is(kind, "F"))
        bye = CR_OUTCOME_FULL_BYE;
    else if (cri_trf_field_is(kind, "H"))
        bye = CR_OUTCOME_HALF_BYE;
    else if (!cri_trf_field_is(kind, "Z"))
        return cri_trf_fail_field(reader, kind, MSG_TRF_BYE);
    if (cri_trf_number(reader, field, MSG_TRF_ROUND, MAX_ROUND_FIELD, &round) != CR_OK)
        return CR_ERR_TRF_SYNTAX;
    if (round == 0)
        return cri_trf_fail_field(reader, field, MSG_TRF_ROUND);
    return give_byes(reader, column, round, bye);
}

/* XXZ */
static cr_status read_absentees(cri_trf_reader *reader)
{
    return give_byes(reader, CRI_TRF_DATA_COLUMN, reader->competition->paired + 1,
                     CR_OUTCOME_ZERO_BYE);
}

/* Virtual points */

static cr_status give_virtual_points(cri_trf_reader *reader, size_t player, int64_t round,
                                     int32_t points)
{
    cri_round_cell *cell = &cri_edit_cells(reader->competition, player)[round - 1];

    if (cell->virtual_points != 0 && cell->virtual_points != points)
        return CRI_TRF_FAIL(reader, 1, MSG_TRF_TWO_VIRTUAL_POINTS,
                            cri_number(cri_participant_at(reader->competition, player)->number),
                            cri_number(round));
    cell->virtual_points = (int16_t)points;
    return CR_OK;
}

/* Record 250. */
static cr_status read_acceleration(cri_trf_reader *reader)
{
    static const uint8_t gaps[] = { 9, 14, 18, 22, 27, 32, 0 };
    const cri_trf_field given = cri_trf_field_at(reader, 10, 13);
    int32_t points = 0;
    int64_t rounds[2] = { 0, 0 };
    int64_t numbers[2] = { 0, 0 };

    if (cri_trf_check_gaps(reader, gaps) != CR_OK ||
        cri_trf_points(reader, given, false, CR_MAX_ROUND_POINTS, &points) != CR_OK ||
        read_round(reader, 15, &rounds[0]) != CR_OK ||
        read_round(reader, 19, &rounds[1]) != CR_OK ||
        cri_trf_number(reader, cri_trf_field_at(reader, 23, 26), MSG_TRF_START_NUMBER,
                       CR_MAX_PARTICIPANTS, &numbers[0]) != CR_OK ||
        cri_trf_number(reader, cri_trf_field_at(reader, 28, 31), MSG_TRF_START_NUMBER,
                       CR_MAX_PARTICIPANTS, &numbers[1]) != CR_OK)
        return CR_ERR_TRF_SYNTAX;
    if (given.length == 0)
        return cri_trf_fail_field(reader, given, MSG_TRF_POINTS);
    rounds[1] = rounds[1] != 0 ? rounds[1] : rounds[0];
    numbers[1] = numbers[1] != 0 ? numbers[1] : numbers[0];
    if (rounds[0] == 0 || rounds[1] < rounds[0] || numbers[0] == 0 || numbers[1] < numbers[0])
        return cri_trf_fail_field(reader, cri_trf_rest(reader, 15), MSG_TRF_RANGES);
    reader->has_virtual_points = true;

    cr_status status = reach_round(reader, &rounds[1]);
    const int64_t round_count = rounds[1] < rounds[0] ? 0 : rounds[1] - rounds[0] + 1;
    if (status == CR_OK)
        status = cri_trf_spend(reader, (size_t)((round_count + 1) * (numbers[1] - numbers[0] + 1)));
    for (int64_t number = numbers[0]; status == CR_OK && number <= numbers[1]; number++) {
        const size_t player = cri_trf_player_of(reader, number);

        for (int64_t round = rounds[0];
             status == CR_OK && player != CRI_NOBODY && round <= rounds[1]; round++)
            status = give_virtual_points(reader, player, round, points);
    }
    return status;
}

/* XXA: five columns for each round. */
static cr_status read_player_acceleration(cri_trf_reader *reader)
{
    size_t column = CRI_TRF_DATA_COLUMN;
    size_t player = 0;
    int64_t last = reader->line.width > 9 ? ((int64_t)reader->line.width - 5) / 5 : 0;
    cr_status status = cri_trf_find_player(reader, cri_trf_next_word(reader, &column), &player);

    reader->has_virtual_points = true;
    if (status == CR_OK)
        status = reach_round(reader, &last);
    for (int64_t round = 1; status == CR_OK && round <= last; round++) {
        const size_t first = 5 + 5 * (size_t)round;
        int32_t points = 0;

        for (size_t gap = first - 1; gap <= first + 4; gap += 5)
            if (!cri_trf_is_blank(cri_trf_column(reader, gap)))
                return CRI_TRF_FAIL(reader, gap, MSG_TRF_SHIFTED, cri_number((int64_t)gap));
        status = cri_trf_points(reader, cri_trf_field_at(reader, first, first + 3), false,
                                CR_MAX_ROUND_POINTS, &points);
        if (status == CR_OK && points != 0)
            status = give_virtual_points(reader, player, round, points);
    }
    return status;
}

/* Forbidden pairs */

static cr_status read_group(cri_trf_reader *reader, size_t column, int64_t first, int64_t last)
{
    cri_array *members = &reader->competition->forbidden_members;
    cri_forbidden group = { .first_round = (int32_t)first,
                            .last_round = (int32_t)(last < CR_MAX_ROUNDS ? last : CR_MAX_ROUNDS),
                            .start = (uint32_t)members->count };
    cri_player_set listed = { { 0 } };

    while (column <= reader->line.width) {
        const cri_trf_field field = cri_trf_next_word(reader, &column);
        size_t player = 0;
        const cr_status status = cri_trf_find_player(reader, field, &player);
        const uint16_t member = (uint16_t)player;

        if (status != CR_OK)
            return status;
        if (!cri_player_set_add(&listed, player))
            continue;
        if (members->count == CR_MAX_FORBIDDEN_MEMBERS)
            return CRI_TRF_FAIL(reader, field.column, MSG_TOO_MANY_FORBIDDEN,
                                cri_number(CR_MAX_FORBIDDEN_MEMBERS));
        if (!cri_array_append(members, &member, 1, sizeof member))
            return cri_trf_no_memory(reader);
        group.count++;
    }
    if (group.count < 2 || group.first_round > group.last_round)
        members->count = group.start;
    else if (!cri_array_append(&reader->competition->forbidden, &group, 1, sizeof group))
        return cri_trf_no_memory(reader);
    return CR_OK;
}

/* Record 260. */
static cr_status read_forbidden_in_rounds(cri_trf_reader *reader)
{
    static const uint8_t gaps[] = { 8, 12, 0 };
    int64_t first = 1;
    int64_t last = MAX_ROUND_FIELD;

    if (cri_trf_check_gaps(reader, gaps) != CR_OK || read_round(reader, 5, &first) != CR_OK ||
        read_round(reader, 9, &last) != CR_OK)
        return CR_ERR_TRF_SYNTAX;
    if (last < first)
        return cri_trf_fail_field(reader, cri_trf_field_at(reader, 5, 11), MSG_TRF_RANGES);
    return read_group(reader, 13, first, last);
}

/* XXP */
static cr_status read_forbidden(cri_trf_reader *reader)
{
    return read_group(reader, CRI_TRF_DATA_COLUMN, 1, CR_MAX_ROUNDS);
}

/* Unusual points */

static cr_status add_award(cri_trf_reader *reader, cri_award award)
{
    cr_competition *competition = reader->competition;
    const size_t players = award.player == CRI_NOBODY ? cri_player_count(competition) : 1;

    if (competition->awards.count == MAX_AWARDS)
        return cri_failed(cri_trf_fail(reader, 1, MSG_TRF_TOO_MANY_RANGES, NULL, 0));
    if (cri_trf_spend(reader, players * (competition->rounds.count + 1)) != CR_OK)
        return CR_ERR_COMPETITION_LIMIT;
    if (!cri_array_append(&competition->awards, &award, 1, sizeof award))
        return cri_trf_no_memory(reader);
    return CR_OK;
}

/* For everybody and every round, these have a setting of their own. */
static cr_status add_award_for_all(cri_trf_reader *reader, cri_award award)
{
    for (size_t i = 0; i < CRI_TRF_AWARD_SETTINGS && award.round == 0 && award.points >= 0; i++) {
        const cri_trf_award_setting own = cri_trf_award_setting_at(i);

        if (own.outcome != award.outcome)
            continue;
        if (!(reader->has_own_setting >> own.setting & 1))
            reader->competition->settings[own.setting] = award.points;
        return CR_OK;
    }
    return add_award(reader, award);
}

/* Record 299. */
static cr_status read_unusual_points(cri_trf_reader *reader)
{
    static const uint8_t gaps[] = { 6, 7, 12, 13, 18, 19, 23, 0 };
    static const char kinds[] = CRI_TRF_AWARD_SIGNS;
    const cri_trf_field kind = cri_trf_field_at(reader, 5, 5);
    const char *found = memchr(kinds, cri_trf_upper(cri_trf_column(reader, 5)), sizeof kinds - 1);
    cri_award award = { .player = CRI_NOBODY, .points = CRI_TRF_BLANK };
    int64_t round = 0;

    if (kind.length > 0 && !found)
        return cri_trf_fail_field(reader, kind, MSG_TRF_OUTCOME);
    award.outcome = (uint8_t)(kind.length > 0 ? found - kinds : CR_OUTCOME_NONE);
    if (cri_trf_check_gaps(reader, gaps) != CR_OK ||
        cri_trf_points(reader, cri_trf_field_at(reader, 14, 17), true, CR_MAX_ROUND_POINTS,
                       &award.points) != CR_OK ||
        cri_trf_number(reader, cri_trf_field_at(reader, 20, 22), MSG_TRF_ROUND, CR_MAX_ROUNDS,
                       &round) != CR_OK)
        return CR_ERR_TRF_SYNTAX;
    if (award.points == CRI_TRF_BLANK)
        return cri_trf_fail_field(reader, cri_trf_field_at(reader, 14, 17), MSG_TRF_POINTS);
    award.round = (uint8_t)round;
    if (reader->line.width < 24 || cri_trf_field_is(cri_trf_rest(reader, 24), "0000"))
        return add_award_for_all(reader, award);

    cr_status status = CR_OK;
    for (size_t column = 24; status == CR_OK && column <= reader->line.width;) {
        size_t player = 0;

        status = cri_trf_find_player(reader, cri_trf_next_word(reader, &column), &player);
        award.player = (uint16_t)player;
        if (status == CR_OK)
            status = add_award(reader, award);
    }
    return status;
}

cr_status cri_trf_read_list_record(cri_trf_reader *reader, bool *is_read)
{
    static const struct {
        char code[4];
        cr_status (*read)(cri_trf_reader *reader);
    } records[] = {
        { "132", read_round_dates },         { "240", read_requested_byes },
        { "XXZ", read_absentees },           { "250", read_acceleration },
        { "XXA", read_player_acceleration }, { "260", read_forbidden_in_rounds },
        { "XXP", read_forbidden },           { "299", read_unusual_points },
    };
    /* In a team event, the numbers in all but the first are those of teams. */
    const size_t count = reader->competition->has_teams ? 1 : sizeof records / sizeof *records;

    for (size_t i = 0; i < count; i++) {
        if (cri_trf_is_record(reader, records[i].code)) {
            *is_read = true;
            return reader->line.width < CRI_TRF_DATA_COLUMN ? CR_OK : records[i].read(reader);
        }
    }
    return CR_OK;
}
