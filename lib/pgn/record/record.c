#include "record.h"

#include <stdlib.h>

#include "../../base/sized.h"
#include "../../board/play.h"
#include "../../board/setup.h"
#include "../../text/encoding.h"
#include "../../text/fields.h"

static char *append(char *at, const void *bytes, size_t length)
{
    if (length > 0)
        memcpy(at, bytes, length);
    return at + length;
}

static size_t size_of_names(const cri_array *tags)
{
    size_t size = 0;

    for (size_t i = 0; i < tags->count; i++)
        size += ((const cri_pgn_tag *)tags->items)[i].name_length;
    return size;
}

/* Points the tags at copies of their names that have no spaces. The text itself stays as it was. */
static void join_names(cri_pgn_tag *tags, size_t count, const char *text, char *copies)
{
    for (cri_pgn_tag *tag = tags; tag < tags + count; tag++) {
        tag->name_length = (uint32_t)cri_pgn_join_name(text + tag->name, tag->name_length, copies,
                                                       tag->name_length);
        tag->name = (uint32_t)(copies - text);
        copies += tag->name_length;
    }
}

cr_status cri_pgn_record_fill(cr_pgn_record *record, const char *bytes, const cri_pgn_game *game,
                              const cri_pgn_lists *lists, const cr_error *fault,
                              cri_pgn_origin origin, cr_error *error)
{
    const size_t findings = lists->findings.count * sizeof(cri_pgn_text_finding);
    const size_t tags = lists->tags.count * sizeof(cri_pgn_tag);
    const size_t passages = lists->passages.count * sizeof(cri_pgn_passage);
    const size_t moves = lists->moves.count * sizeof(cr_move);
    const size_t side_moves = lists->side_moves.count * sizeof(cr_move);
    const size_t names = game->has_spaced_names ? size_of_names(&lists->tags) : 0;
    const size_t size =
        findings + tags + passages + moves + side_moves + game->size + CRI_PGN_PADDING + names;
    cri_array *storage = &record->storage;

    if (size > storage->count && !cri_array_reserve(storage, size - storage->count, 1))
        return cri_fail(error, MSG_NO_MEMORY);
    storage->count = size;

    void *first_tag = append(storage->items, lists->findings.items, findings);
    char *at = append(first_tag, lists->tags.items, tags);
    at = append(at, lists->passages.items, passages);
    at = append(at, lists->moves.items, moves);
    at = append(at, lists->side_moves.items, side_moves);
    at = append(at, bytes, game->size);
    memset(at, 0, CRI_PGN_PADDING);
    if (game->has_spaced_names)
        join_names(first_tag, lists->tags.count, at - game->size, at + CRI_PGN_PADDING);
    record->game = *game;
    record->origin = origin;
    record->verdict.is_given = false;
    record->finding_count = lists->findings.count;
    record->tag_count = lists->tags.count;
    record->passage_count = lists->passages.count;
    record->plies = lists->moves.count;
    record->side_plies = lists->side_moves.count;
    if (game->fault != CR_OK)
        record->fault = *fault;
    return CR_OK;
}

cr_status cr_pgn_record_new(cr_pgn_record **record, cr_error *error)
{
    const cri_pgn_origin origin = { .encoding = CR_ENCODING_UTF8, .ascii = true };
    const cri_pgn_lists no_lists = { 0 };
    cri_pgn_game game = { 0 };

    if (!record)
        return cri_fail_argument(error, "record");
    cri_position_start(&game.start);
    game.last = game.start;

    cr_pgn_record *made = calloc(1, sizeof *made);
    if (!made ||
        cri_pgn_record_fill(made, "", &game, &no_lists, &made->fault, origin, NULL) != CR_OK) {
        free(made);
        return cri_fail(error, MSG_NO_MEMORY);
    }
    *record = made;
    return CR_OK;
}

cr_status cr_pgn_record_clone(const cr_pgn_record *record, cr_pgn_record **clone, cr_error *error)
{
    if (!record || !clone)
        return cri_fail_argument(error, record ? "clone" : "record");

    cr_pgn_record *made = malloc(sizeof *made);
    if (!made)
        return cri_fail(error, MSG_NO_MEMORY);
    *made = *record;
    if (!cri_array_clone(&made->storage, &record->storage, 1)) {
        free(made);
        return cri_fail(error, MSG_NO_MEMORY);
    }
    *clone = made;
    return CR_OK;
}

void cr_pgn_record_free(cr_pgn_record *record)
{
    if (record)
        cri_array_free(&record->storage);
    free(record);
}

cr_status cr_pgn_record_summary(const cr_pgn_record *record, cr_pgn_summary *summary,
                                cr_error *error)
{
    if (!record)
        return cri_fail_argument(error, "record");
    if (!CRI_SIZED_FITS(cr_pgn_summary, summary))
        return cri_fail_struct(error, summary, "summary");

    const cr_pgn_summary filled = {
        .fault = record->game.fault,
        .offset = record->origin.offset,
        .line = record->origin.line,
        .plies = (int32_t)record->plies,
        .result = cri_pgn_record_result(record),
        .encoding = record->origin.encoding,
        .letters = record->game.letters,
    };
    CRI_SIZED_WRITE(cr_pgn_summary, summary, &filled);
    return CR_OK;
}

void cri_pgn_place(const cr_pgn_record *record, size_t offset, cr_error *error)
{
    const cri_pgn_origin *origin = &record->origin;
    const char *bytes = cri_pgn_record_bytes(record);
    size_t at = offset;

    if (!error)
        return;
    while (at > 0 && !cri_pgn_is_line_end(bytes[at - 1]))
        at--;
    error->column = at == 0 ? origin->column + 1 : 1;
    for (uint32_t character = 0; at < offset; error->column++)
        at += cri_decode(origin->decoding, bytes + at, offset - at, &character);
    error->line =
        origin->line ? origin->line + (int64_t)cri_pgn_survey_text(0, bytes, offset).lines : 0;
    error->offset =
        origin->offset +
        (int64_t)(cri_is_utf16(origin->encoding) ? cri_pgn_utf16_size(bytes, offset) : offset);
}

cr_status cr_pgn_record_fault(const cr_pgn_record *record, cr_error *error)
{
    if (!record)
        return cri_fail_argument(error, "record");
    if (record->game.fault != CR_OK && error) {
        cri_error_copy(error, &record->fault);
        cri_pgn_place(record, record->game.fault_offset, error);
    }
    return record->game.fault;
}

void cri_pgn_add_value(cri_text *text, const cr_pgn_record *record, const cri_pgn_tag *tag)
{
    const char *at = cri_pgn_record_bytes(record) + tag->value;
    const char *end = at + tag->value_length;

    if (record->origin.ascii && cri_pgn_skip_plain_value(at) >= end) {
        cri_text_add_bytes(text, at, tag->value_length);
        return;
    }
    while (at < end) {
        uint32_t character = 0;

        at += cri_pgn_value_character(record->origin.decoding, at, (size_t)(end - at), &character);
        cri_text_add_character(text, character);
    }
}

cr_status cr_pgn_record_tags(const cr_pgn_record *record, char *buffer, size_t capacity,
                             size_t *length, cr_error *error)
{
    cri_text text = cri_text_begin(buffer, capacity);

    if (!record)
        return cri_fail_argument(error, "record");
    for (size_t i = 0; i < record->tag_count; i++) {
        const cri_pgn_tag *tag = &cri_pgn_record_tags(record)[i];

        cri_text_add_bytes(&text, cri_pgn_record_bytes(record) + tag->name, tag->name_length);
        cri_text_add_char(&text, '\0');
        cri_pgn_add_value(&text, record, tag);
        cri_text_add_char(&text, '\0');
    }
    return cri_text_end(&text, length, error);
}

const cri_pgn_tag *cri_pgn_record_find(const cr_pgn_record *record, const char *name, size_t length)
{
    for (size_t i = record->tag_count; i-- > 0;) {
        const cri_pgn_tag *tag = &cri_pgn_record_tags(record)[i];

        if (tag->name_length == length &&
            cri_pgn_same_name(cri_pgn_record_bytes(record) + tag->name, name, length))
            return tag;
    }
    return NULL;
}

bool cri_pgn_record_is_forfeit(const cr_pgn_record *record)
{
    char value[256];
    cri_text text = cri_text_begin(value, sizeof value);

    if (record->game.tag.in_signs || !record->game.tag.says_more)
        return record->game.tag.in_signs;
    cri_pgn_add_value(&text, record, cri_pgn_record_known(record, CRI_TAG_RESULT));

    const size_t length = text.length < sizeof value ? text.length : sizeof value;
    size_t words = length;
    while (words > 0 && !cri_pgn_is_digit(value[words - 1]))
        words--;
    if (words == 0)
        return memchr(value, '+', length) != NULL;
    return cri_field_is(value + words, length - words, "f ff forfeit* default* wo неявк*");
}

cr_time_control cri_pgn_record_control(const cr_pgn_record *record)
{
    const cri_pgn_tag *tag = cri_pgn_record_known(record, CRI_TAG_TIME_CONTROL);
    char value[CR_MAX_TIME_TEXT_SIZE];
    cri_text text = cri_text_begin(value, sizeof value);
    cr_time_control control = { 0 };

    if (!tag)
        return control;
    cri_pgn_add_value(&text, record, tag);
    if (text.length <= sizeof value)
        cri_time_control_read_tag(value, text.length, &control, NULL);
    return cri_time_control_as_meant(&control);
}

cr_status cr_pgn_record_tag(const cr_pgn_record *record, const char *name, size_t name_length,
                            char *buffer, size_t capacity, size_t *length, cr_error *error)
{
    cri_text text = cri_text_begin(buffer, capacity);

    if (!record || !name)
        return cri_fail_argument(error, record ? "name" : "record");

    const cri_pgn_tag *tag = cri_pgn_record_find(record, name, name_length);
    if (tag)
        cri_pgn_add_value(&text, record, tag);
    return cri_text_end(&text, length, error);
}

cr_status cr_pgn_record_moves(const cr_pgn_record *record, cr_move *moves, size_t capacity,
                              size_t *count, cr_error *error)
{
    if (!record)
        return cri_fail_argument(error, "record");
    return cri_array_out(cri_pgn_record_moves(record), record->plies, sizeof *moves, moves,
                         capacity, count, error);
}

cr_status cr_pgn_record_position(const cr_pgn_record *record, int32_t plies, cr_position *position,
                                 cr_error *error)
{
    if (!record || !position)
        return cri_fail_argument(error, record ? "position" : "record");
    if (plies < CR_PGN_LAST_PLY || plies > (int32_t)record->plies)
        return cri_fail_argument(error, "plies");
    if (plies == CR_PGN_LAST_PLY || plies == (int32_t)record->plies) {
        *position = record->game.last;
        return CR_OK;
    }
    *position = record->game.start;
    for (int32_t i = 0; i < plies; i++)
        cri_play(position, cri_pgn_record_moves(record)[i]);
    return CR_OK;
}

cr_status cr_pgn_record_source(const cr_pgn_record *record, uint8_t *bytes, size_t capacity,
                               size_t *count, cr_error *error)
{
    if (!record)
        return cri_fail_argument(error, "record");
    return cri_array_out(cri_pgn_record_bytes(record), record->game.size, 1, bytes, capacity, count,
                         error);
}
