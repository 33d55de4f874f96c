/* Our own comment lines, which say what the records cannot; docs/trf.md lists them. */
#include "../text/date.h"
#include "../text/numbers.h"
#include "../text/words.h"
#include "reader.h"

static cr_status read_own_number(cri_trf_reader *reader, size_t *column, int64_t least,
                                 int64_t most, int64_t *value)
{
    const cri_trf_field word = cri_trf_next_word(reader, column);

    if (!cri_read_whole(word.text, word.length, most, value) || *value < least)
        return cri_failed(cri_trf_fail_field(reader, word, MSG_TRF_OWN_VALUE));
    return CR_OK;
}

/* A seed has more digits than cri_read_whole takes. */
static bool read_long_number(cri_trf_field word, int64_t *value)
{
    enum { LOW_DIGITS = 9, LOW_RANGE = 1000000000 };
    int64_t high = 0;
    int64_t low = 0;

    if (word.length <= LOW_DIGITS)
        return cri_read_whole(word.text, word.length, LOW_RANGE, value);
    if (!cri_read_whole(word.text, word.length - LOW_DIGITS, INT64_MAX / LOW_RANGE, &high) ||
        !cri_read_whole(word.text + word.length - LOW_DIGITS, LOW_DIGITS, LOW_RANGE, &low) ||
        low > INT64_MAX - high * LOW_RANGE)
        return false;
    *value = high * LOW_RANGE + low;
    return true;
}

/* "setting lots_seed 7" */
static cr_status read_own_setting(cri_trf_reader *reader, size_t column)
{
    const cri_trf_field name = cri_trf_next_word(reader, &column);
    const cri_trf_field word = cri_trf_next_word(reader, &column);

    for (cr_setting setting = 0; setting < CRI_SETTING_COUNT; setting++) {
        int64_t *value = &reader->own_settings[setting];

        if (!cri_trf_field_is(name, cr_setting_name(setting)))
            continue;
        if (!read_long_number(word, value) || !cri_is_setting_value(setting, *value))
            return cri_trf_fail_field(reader, word, MSG_TRF_OWN_VALUE);
        reader->has_own_setting |= UINT32_C(1) << setting;
        return CR_OK;
    }
    return cri_trf_keep_line(reader);
}

static cr_status read_own_note(cri_trf_reader *reader, size_t column)
{
    return cri_trf_add_line(reader, cri_trf_rest(reader, column), &reader->notes);
}

/* "date 3 19500214" */
static cr_status read_own_date(cri_trf_reader *reader, size_t column)
{
    int64_t round = 0;
    int64_t date = 0;

    if (read_own_number(reader, &column, 1, CR_MAX_ROUNDS, &round) != CR_OK ||
        read_own_number(reader, &column, 1, INT32_MAX, &date) != CR_OK)
        return CR_ERR_TRF_SYNTAX;
    if (cri_is_date((int32_t)date) && round <= (int64_t)reader->competition->rounds.count)
        cri_edit_round(reader->competition, (int32_t)round)->date = (int32_t)date;
    return CR_OK;
}

/* "ids 3 1 2", in the order of the ranking, on as many lines as it takes */
static cr_status read_own_ids(cri_trf_reader *reader, size_t column)
{
    while (column <= reader->line.width && reader->ids.count <= CR_MAX_PARTICIPANTS) {
        int64_t number = 0;

        if (read_own_number(reader, &column, 1, CRI_MAX_ID, &number) != CR_OK)
            return CR_ERR_TRF_SYNTAX;

        const uint16_t id = (uint16_t)number;
        if (!cri_array_append(&reader->ids, &id, 1, sizeof id))
            return cri_trf_no_memory(reader);
    }
    reader->ids_line = (uint32_t)reader->line.number;
    return CR_OK;
}

static cr_status read_own_last_id(cri_trf_reader *reader, size_t column)
{
    return read_own_number(reader, &column, 0, CRI_MAX_ID, &reader->last_id);
}

/* Marks a start number as listed; cri_trf_match_roster finds its player. */
static cr_status list_own_number(cri_trf_reader *reader, cri_trf_field word, size_t number)
{
    cri_array *table = &reader->player_of_own_number;
    const uint16_t nobody = CRI_NOBODY;

    while (table->count <= number)
        if (!cri_array_append(table, &nobody, 1, sizeof nobody))
            return cri_trf_no_memory(reader);

    uint16_t *players = table->items;
    if (players[number] != CRI_NOBODY)
        return CRI_TRF_FAIL(reader, word.column, MSG_TRF_LISTED_TWICE, cri_number((int64_t)number));
    players[number] = 0;
    return CR_OK;
}

/* "who 7 2310 90000011 19900517 Alpha, Adam" */
static cr_status read_own_who(cri_trf_reader *reader, size_t column)
{
    const cri_trf_field rest = cri_trf_rest(reader, column);
    int64_t number = 0;
    int64_t rating = 0;
    int64_t fide_id = 0;
    int64_t birth_date = 0;

    if (read_own_number(reader, &column, 1, CR_MAX_PARTICIPANTS, &number) != CR_OK ||
        read_own_number(reader, &column, 0, CRI_MAX_PARTICIPANT_RATING, &rating) != CR_OK ||
        read_own_number(reader, &column, 0, CRI_MAX_FIDE_ID, &fide_id) != CR_OK ||
        read_own_number(reader, &column, 0, INT32_MAX, &birth_date) != CR_OK)
        return CR_ERR_TRF_SYNTAX;
    if (cri_trf_decode(reader, cri_trf_rest(reader, column)) != CR_OK)
        return CR_ERR_NO_MEMORY;

    const cri_trf_identity listed = { .name = cri_hash_text(reader->text.items, reader->text.count),
                                      .fide_id = fide_id,
                                      .birth_date = (int32_t)birth_date,
                                      .rating = (uint16_t)rating,
                                      .number = (uint16_t)number };
    if (!cri_array_append(&reader->roster, &listed, 1, sizeof listed))
        return cri_trf_no_memory(reader);
    return list_own_number(reader, rest, (size_t)number);
}

static cr_status read_own_baku_group(cri_trf_reader *reader, size_t column)
{
    int64_t size = 0;
    const cr_status status = read_own_number(reader, &column, 0, CR_MAX_PARTICIPANTS, &size);

    if (status == CR_OK && reader->has_new_ranking)
        return cri_trf_remark(reader, 1, MSG_TRF_OLD_RANKING, NULL, 0);
    reader->competition->baku_group = (int32_t)size;
    reader->has_own_baku_group = true;
    return status;
}

/* "boards 2 5 1 8": the round, then White's start numbers. cri_trf_make_boards checks them. */
static cr_status read_own_boards(cri_trf_reader *reader, size_t column)
{
    int64_t round = 0;

    if (read_own_number(reader, &column, 1, CR_MAX_ROUNDS, &round) != CR_OK)
        return CR_ERR_TRF_SYNTAX;
    while (column <= reader->line.width && round <= reader->competition->paired) {
        uint16_t *listed = &reader->boards_listed[round - 1];
        int64_t number = 0;

        if (read_own_number(reader, &column, 1, CR_MAX_PARTICIPANTS, &number) != CR_OK)
            return CR_ERR_TRF_SYNTAX;
        if (*listed > CR_MAX_PARTICIPANTS)
            break;
        ++*listed;

        const size_t player = cri_trf_player_meant(reader, number);
        if (player != CRI_NOBODY)
            cri_edit_cells(reader->competition, player)[round - 1].board = *listed;
    }
    reader->boards_line = (uint32_t)reader->line.number;
    return CR_OK;
}

/* If the name in record 001 was changed by hand, that one counts. */
static cr_status read_full_name(cri_trf_reader *reader, cri_trf_field field, cri_pooled *name)
{
    cri_pooled full = { 0, 0 };
    const cr_status status = cri_trf_pool(reader, field, CR_MAX_PARTICIPANT_TEXT_SIZE, &full);

    if (status != CR_OK)
        return status;

    const char *text = cri_pooled_text(reader->competition, full);
    size_t shown = cri_trf_fitting_bytes(text, full.length, CRI_TRF_NAME_WIDTH);
    while (shown > 0 && text[shown - 1] == ' ')
        shown--;
    if (shown != name->length ||
        memcmp(text, cri_pooled_text(reader->competition, *name), shown) != 0)
        return cri_trf_remark(reader, field.column, MSG_TRF_STALE_COMMENT, NULL, 0);
    *name = full;
    return CR_OK;
}

/* "player 7 virtual-points 2 1025" refines what an earlier record 250 gave. */
static cr_status read_own_virtual_points(cri_trf_reader *reader, size_t column, size_t player)
{
    cri_round_cell *cells = cri_edit_cells(reader->competition, player);
    int64_t round = 0;
    int64_t points = 0;

    if (read_own_number(reader, &column, 1, CR_MAX_ROUNDS, &round) != CR_OK ||
        read_own_number(reader, &column, 1, CR_MAX_ROUND_POINTS, &points) != CR_OK)
        return CR_ERR_TRF_SYNTAX;
    if (round > (int64_t)reader->competition->rounds.count ||
        cells[round - 1].virtual_points != cri_trf_fitted_points((int32_t)points))
        return cri_trf_remark(reader, 1, MSG_TRF_STALE_COMMENT, NULL, 0);
    cells[round - 1].virtual_points = (int16_t)points;
    return CR_OK;
}

/* "player 7 club Some Town" */
static cr_status read_own_player(cri_trf_reader *reader, size_t column)
{
    int64_t value = 0;

    if (read_own_number(reader, &column, 1, CR_MAX_PARTICIPANTS, &value) != CR_OK)
        return CR_ERR_TRF_SYNTAX;

    const size_t player = cri_trf_player_meant(reader, value);
    if (player == CRI_NOBODY)
        return CRI_TRF_REMARK(reader, 1, MSG_TRF_PLAYER_NOT_FOUND, cri_number(value));

    cri_participant *participant = cri_edit_participant(reader->competition, player);
    const cri_trf_field key = cri_trf_next_word(reader, &column);
    const cri_trf_field rest = cri_trf_rest(reader, column);
    const struct {
        const char *key;
        uint16_t *field;
        int64_t most;
    } numbers[] = {
        { "national-rating", &participant->national_rating, CRI_MAX_PARTICIPANT_RATING },
        { "k", &participant->k, CRI_MAX_PARTICIPANT_K },
        { "tie-order", &participant->tie_order, CR_MAX_PARTICIPANTS },
        { "withdrawn-from", &participant->withdrawn_from, CR_MAX_ROUNDS + 1 },
        { "entered-after", &participant->missed_rounds, CR_MAX_ROUNDS },
    };

    if (cri_trf_field_is(key, "name"))
        return read_full_name(reader, rest, &participant->texts[CR_PARTICIPANT_NAME]);
    if (cri_trf_field_is(key, "virtual-points"))
        return read_own_virtual_points(reader, column, player);
    if (cri_trf_field_is(key, "club"))
        return cri_trf_pool(reader, rest, CR_MAX_PARTICIPANT_TEXT_SIZE,
                            &participant->texts[CR_PARTICIPANT_CLUB]);
    if (cri_trf_field_is(key, "national-id"))
        return cri_trf_pool(reader, rest, CR_MAX_PARTICIPANT_TEXT_SIZE,
                            &participant->texts[CR_PARTICIPANT_NATIONAL_ID]);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        if (cri_trf_field_is(key, numbers[i].key)) {
            const cr_status status = read_own_number(reader, &column, 0, numbers[i].most, &value);

            *numbers[i].field = (uint16_t)value;
            return status;
        }
    }
    /* Written back as it came, the line would name somebody else. */
    if (participant->number != value)
        return cri_trf_remark(reader, 1, MSG_TRF_OLD_RANKING, NULL, 0);
    return cri_trf_keep_line(reader);
}

cr_status cri_trf_read_own_comment(cri_trf_reader *reader, bool is_first_pass, bool *is_read)
{
    static const struct {
        const char *key;
        bool is_for_first_pass;
        cr_status (*read)(cri_trf_reader *reader, size_t column);
    } keys[] = {
        { "setting", true, read_own_setting }, { "note", true, read_own_note },
        { "ids", true, read_own_ids },         { "last-id", true, read_own_last_id },
        { "date", false, read_own_date },      { "baku-group", false, read_own_baku_group },
        { "boards", false, read_own_boards },  { "player", false, read_own_player },
        { "who", true, read_own_who },
    };
    size_t column = sizeof CRI_TRF_OWN_COMMENT;
    int64_t version = 0;

    if (reader->line.size < column ||
        memcmp(reader->line.bytes, CRI_TRF_OWN_COMMENT, column - 2) != 0 ||
        !cri_trf_is_blank(reader->line.bytes[column - 2]))
        return CR_OK;

    const cri_trf_field word = cri_trf_next_word(reader, &column);
    if (!cri_read_whole(word.text, word.length, INT32_MAX, &version))
        return CR_OK;
    if (version > CRI_TRF_OWN_VERSION)
        return CRI_TRF_FAIL(reader, word.column, MSG_TRF_LATER_VERSION, cri_number(version));

    const cri_trf_field key = cri_trf_next_word(reader, &column);
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        if (cri_trf_field_is(key, keys[i].key)) {
            *is_read = true;
            return keys[i].is_for_first_pass == is_first_pass ? keys[i].read(reader, column)
                                                              : CR_OK;
        }
    }
    return CR_OK;
}

/* Fills the table of ids, and tells whether each player has one of their own. */
static bool index_ids(cr_competition *competition, const uint16_t *ids)
{
    uint16_t *players = competition->players_by_id.items;

    for (size_t i = 0; i < competition->players_by_id.count; i++)
        players[i] = CRI_NOBODY;
    for (size_t player = 0; player < cri_player_count(competition); player++) {
        const uint16_t id = ids ? ids[player] : (uint16_t)(player + 1);

        if (players[id - 1] != CRI_NOBODY)
            return false;
        players[id - 1] = (uint16_t)player;
        cri_edit_participant(competition, player)->id = id;
    }
    return true;
}

cr_status cri_trf_give_ids(cri_trf_reader *reader)
{
    cr_competition *competition = reader->competition;
    const uint16_t *ids = reader->ids.items;
    const size_t players = cri_player_count(competition);
    size_t last = (size_t)reader->last_id > players ? (size_t)reader->last_id : players;

    for (size_t i = 0; i < reader->ids.count; i++)
        last = ids[i] > last ? ids[i] : last;
    if (!cri_array_reserve(&competition->players_by_id, last, sizeof(uint16_t)))
        return cri_trf_no_memory(reader);
    competition->players_by_id.count = last;
    if (reader->ids.count == players && !reader->has_new_ranking && index_ids(competition, ids))
        return CR_OK;
    index_ids(competition, NULL);
    if (reader->ids.count == 0)
        return CR_OK;
    cri_trf_go_to_line(reader, reader->ids_line);
    return cri_trf_remark(
        reader, 1, reader->has_new_ranking ? MSG_TRF_OLD_RANKING : MSG_TRF_STALE_COMMENT, NULL, 0);
}
