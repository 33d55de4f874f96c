/* The two passes over a TRF, and what is inferred at the end. */
#include <stdlib.h>

#include "../base/sized.h"
#include "../text/encoding.h"
#include "../text/numbers.h"
#include "reader.h"

/* Enough for several records over the whole of the largest event. */
enum { MAX_CELLS_VISITED = 8 * CR_MAX_PARTICIPANTS * CR_MAX_ROUNDS };

enum { NO_BREAK_SPACE = 0xA0 };

/* Programs put a ruler above the players: the tens, the digits, and the fields' letters. */
static bool is_ruler(const cri_trf_reader *reader)
{
    const cri_trf_line *line = &reader->line;
    size_t at = 0;

    while (at < line->size && (line->bytes[at] == ' ' || cri_is_digit((uint8_t)line->bytes[at])))
        at++;
    return cri_trf_is_record(reader, "DDD") ||
           (at == line->size && (line->bytes[0] == ' ' || cri_count_digits(line->bytes, at) > 9));
}

/* A record that is not recognised would be passed over, and a player or a setting with it. */
static cr_status check_is_no_damaged_record(cri_trf_reader *reader)
{
    const cri_trf_field text = cri_trf_rest(reader, 1);
    const bool has_code =
        text.length > 3 && (cri_count_digits(text.text, 3) == 3 ||
                            memcmp(text.text, "XX", 2) == 0 || memcmp(text.text, "###", 3) == 0);
    uint32_t after_code = 0;

    if (has_code)
        cri_decode(reader->encoding, text.text + 3, text.length - 3, &after_code);
    if (after_code == NO_BREAK_SPACE)
        return cri_trf_fail(reader, text.column + 3, MSG_TRF_NO_BREAK_SPACE, NULL, 0);
    if (text.length >= 3 && memcmp(text.text, "001", 3) == 0 && !is_ruler(reader))
        return cri_trf_fail(reader, text.column, MSG_TRF_PLAYER_OUT_OF_PLACE, NULL, 0);
    return CR_OK;
}

static cr_status read_first_pass(cri_trf_reader *reader)
{
    cr_status status = CR_OK;

    cri_trf_rewind(reader);
    while (status == CR_OK && cri_trf_next_line(reader)) {
        bool is_read = cri_trf_is_record(reader, "001");

        if (is_read)
            status = cri_trf_note_player(reader);
        else
            status = cri_trf_read_own_comment(reader, true, &is_read);
        if (status == CR_OK && !is_read)
            status = cri_trf_read_event_record(reader, true, &is_read);
        if (status == CR_OK && !is_read)
            status = check_is_no_damaged_record(reader);
        if (!is_read && (cri_trf_is_record(reader, "013") || cri_trf_is_record(reader, "310")))
            reader->competition->has_teams = true;
        reader->is_trf |= is_read;
    }
    if (status == CR_OK && !reader->is_trf)
        return cri_fail(reader->error, MSG_NOT_TRF);
    return status;
}

static cr_status read_other_line(cri_trf_reader *reader)
{
    const cri_trf_field text = cri_trf_rest(reader, 1);
    size_t column = 1;
    const cri_trf_field code = cri_trf_next_word(reader, &column);

    /* The writer counts the rated players and the teams itself. */
    if (is_ruler(reader) || cri_trf_is_record(reader, "072") ||
        (cri_trf_is_record(reader, "082") && !reader->competition->has_teams))
        return CR_OK;
    if (code.text[0] == '#' || (code.column == 1 && code.length == 3))
        return cri_trf_keep_line(reader);
    if (cri_trf_pass_over(reader, text, MSG_TRF_RECORD) != CR_OK)
        return CR_ERR_NO_MEMORY;
    return cri_trf_keep_line(reader);
}

static cr_status read_second_pass(cri_trf_reader *reader)
{
    cr_status status = CR_OK;

    cri_trf_rewind(reader);
    while (status == CR_OK && cri_trf_next_line(reader)) {
        bool is_read = cri_trf_is_record(reader, "001");

        if (!is_read)
            status = cri_trf_read_own_comment(reader, false, &is_read);
        if (status == CR_OK && !is_read)
            status = cri_trf_read_event_record(reader, false, &is_read);
        if (status == CR_OK && !is_read)
            status = cri_trf_read_list_record(reader, &is_read);
        if (status == CR_OK && !is_read)
            status = cri_trf_read_national_record(reader, &is_read);
        if (status == CR_OK && !is_read)
            status = read_other_line(reader);
    }
    return status;
}

/* A blank in a paired round is an absence. */
static void fill_absences(cr_competition *competition)
{
    for (size_t player = 0; player < cri_player_count(competition); player++) {
        cri_round_cell *cells = cri_edit_cells(competition, player);

        for (int32_t i = 0; i < competition->paired; i++)
            if (cells[i].outcome == CR_OUTCOME_NONE && cells[i].opponent == CRI_NOBODY)
                cells[i].outcome = CR_OUTCOME_ZERO_BYE;
        cri_mark_withdrawal(competition, player);
    }
}

static bool are_points_as_baku_gives(const cr_competition *competition, int32_t group)
{
    for (size_t player = 0; player < cri_player_count(competition); player++)
        for (int32_t round = 1; round <= (int32_t)competition->rounds.count; round++)
            if (cri_cells_of(competition, player)[round - 1].virtual_points !=
                ((int32_t)player < group ? cri_baku_points(competition, round) : 0))
                return false;
    return true;
}

/* Late entries change the size of group A, so once the event has begun round 1 tells it best. */
static int32_t inferred_baku_group(const cri_trf_reader *reader)
{
    const cr_competition *competition = reader->competition;
    int32_t group = 0;

    if (!reader->has_virtual_points || competition->paired == 0)
        return cri_baku_group_size(competition);
    for (size_t player = 0; player < cri_player_count(competition); player++)
        group += cri_cells_of(competition, player)[0].virtual_points > 0;
    return group;
}

/*
 * Virtual points on file override the code of the event. In our own files they may differ from
 * Baku's in past rounds, where the number of rounds or the ranking has changed since.
 */
static void settle_acceleration(cri_trf_reader *reader)
{
    cr_competition *competition = reader->competition;
    int64_t *kind = &competition->settings[CR_SETTING_ACCELERATION];
    const bool is_own = reader->has_own_baku_group && competition->paired > 0;

    if (is_own && *kind == CR_ACCELERATION_BAKU)
        return;
    competition->baku_group = inferred_baku_group(reader);
    if (!reader->has_virtual_points)
        cri_store_baku_points(competition, 1);
    else if (*kind != CR_ACCELERATION_BAKU ||
             !are_points_as_baku_gives(competition, competition->baku_group))
        *kind = CR_ACCELERATION_CUSTOM;
}

/* C.04.3 5.2.5 backwards, on the top player of the first round that has colours. */
static cr_color inferred_initial_color(const cr_competition *competition)
{
    for (int32_t round = 0; round < competition->paired; round++) {
        int32_t pairing_number = 0;

        for (size_t player = 0; player < cri_player_count(competition); player++) {
            const cri_round_cell *cells = cri_cells_of(competition, player);
            bool was_paired = false;

            for (int32_t i = 0; i <= round; i++)
                was_paired |= cells[i].board != 0;
            pairing_number += was_paired;
            if (cells[round].color != CR_NO_COLOR)
                return pairing_number % 2 == 1 ? cells[round].color : !cells[round].color;
        }
    }
    return CR_WHITE;
}

static cr_status check_player_count(cri_trf_reader *reader)
{
    if (reader->stated_count == 0 || reader->stated_count == (int64_t)reader->players.count)
        return CR_OK;
    cri_trf_go_to_line(reader, reader->count_line);
    return CRI_TRF_REMARK(reader, CRI_TRF_DATA_COLUMN, MSG_TRF_COUNT_DISAGREES,
                          cri_number(reader->stated_count),
                          cri_number((int64_t)reader->players.count));
}

static cr_status read_everything(cri_trf_reader *reader)
{
    cr_competition *competition = reader->competition;
    cr_status status = read_first_pass(reader);

    if (status == CR_OK)
        status = cri_trf_settle_event(reader);
    if (status == CR_OK)
        status = cri_trf_read_players(reader);
    if (status == CR_OK)
        status = cri_trf_match_roster(reader);
    if (status == CR_OK)
        status = cri_trf_give_ids(reader);
    if (status == CR_OK)
        status = read_second_pass(reader);
    if (status != CR_OK)
        return status;

    fill_absences(competition);
    settle_acceleration(reader);
    cri_rescore(competition);
    status = cri_trf_check_points(reader);
    if (status == CR_OK)
        status = cri_trf_make_boards(reader);
    if (status == CR_OK && reader->setting_lines[CR_SETTING_INITIAL_COLOR] == 0)
        competition->settings[CR_SETTING_INITIAL_COLOR] = inferred_initial_color(competition);
    return status == CR_OK ? check_player_count(reader) : status;
}

static bool is_all_ascii(const char *bytes, size_t length)
{
    uint64_t seen = 0;
    size_t at = 0;

    for (; at + sizeof seen <= length; at += sizeof seen) {
        uint64_t word = 0;

        memcpy(&word, bytes + at, sizeof word);
        seen |= word;
    }
    for (; at < length; at++)
        seen |= (unsigned char)bytes[at];
    return (seen & UINT64_C(0x8080808080808080)) == 0;
}

/* Other encodings are decoded field by field, once the columns are found. */
static bool open_text(cri_trf_reader *reader, const char *bytes, size_t length,
                      cr_encoding encoding, cri_array *copy)
{
    if (encoding == CR_ENCODING_DETECT)
        encoding = cri_detect_utf16(bytes, length);
    if (cri_is_utf16(encoding)) {
        if (!cri_array_reserve(copy, length / 2 * 3 + CRI_UTF8_MAX_BYTES, 1))
            return false;

        cri_text text = cri_text_begin(copy->items, copy->capacity);
        cri_text_add_decoded(&text, encoding, bytes, length);
        bytes = copy->items;
        length = text.length;
        encoding = CR_ENCODING_UTF8;
        reader->is_copy = true;
    }

    const bool is_ascii = is_all_ascii(bytes, length);
    if (encoding == CR_ENCODING_DETECT)
        encoding = is_ascii ? CR_ENCODING_UTF8 : cri_detect_encoding(bytes, length);
    reader->start = bytes;
    reader->end = bytes + length;
    reader->encoding = encoding;
    reader->has_wide_characters = encoding == CR_ENCODING_UTF8 && !is_ascii;
    return true;
}

static void free_reader(cri_trf_reader *reader)
{
    cri_array_free(&reader->image);
    cri_array_free(&reader->text);
    cri_array_free(&reader->players);
    cri_array_free(&reader->player_of_number);
    cri_array_free(&reader->deputies);
    cri_array_free(&reader->notes);
    cri_array_free(&reader->ids);
    cri_array_free(&reader->roster);
    cri_array_free(&reader->player_of_own_number);
}

cr_status cr_trf_read(const char *bytes, size_t length, cr_encoding encoding, uint32_t flags,
                      cr_competition **competition, cr_error *error)
{
    if (!bytes && length > 0)
        return cri_fail_argument(error, "bytes");
    if (!cri_is_encoding(encoding))
        return cri_fail_argument(error, "encoding");
    if (flags & ~(uint32_t)CR_TRF_LENIENT)
        return cri_fail_argument(error, "flags");
    if (!competition)
        return cri_fail_argument(error, "competition");
    if (length > CR_MAX_TRF_SIZE)
        return CRI_FAIL(error, MSG_TRF_TOO_LARGE, cri_number(CR_MAX_TRF_SIZE >> 20));
    if (length == 0)
        return cri_fail(error, MSG_NOT_TRF);

    cri_trf_reader reader = { .competition = cri_competition_make(),
                              .error = error,
                              .flags = flags,
                              .cells_to_visit = MAX_CELLS_VISITED };
    cri_array copy = { 0 };
    const cr_status status =
        reader.competition && open_text(&reader, bytes, length, encoding, &copy)
            ? read_everything(&reader)
            : cri_fail(error, MSG_NO_MEMORY);

    free_reader(&reader);
    cri_array_free(&copy);
    if (status == CR_OK)
        *competition = reader.competition;
    else
        cr_competition_free(reader.competition);
    return status;
}

size_t cr_trf_remark_count(const cr_competition *competition)
{
    return competition ? competition->remarks.count : 0;
}

cr_status cr_trf_remark(const cr_competition *competition, size_t index, cr_error *remark,
                        cr_error *error)
{
    if (!competition)
        return cri_fail_argument(error, "competition");
    if (index >= competition->remarks.count)
        return cri_fail_argument(error, "index");
    if (!remark)
        return cri_fail_argument(error, "remark");
    cri_error_copy(remark, (const cr_error *)competition->remarks.items + index);
    return CR_OK;
}
