#include "record.h"

#include <stdlib.h>

#include "../../board/play.h"
#include "../../text/encoding.h"

static char *append(char *at, const void *bytes, size_t length)
{
    if (length > 0)
        memcpy(at, bytes, length);
    return at + length;
}

cr_status cri_pgn_record_fill(cr_pgn_record *record, const cri_pgn_parser *parser,
                              cri_pgn_origin origin, cr_error *error)
{
    const size_t size = parser->tags.length + parser->moves.length + parser->side_moves.length +
                        parser->game.size + CRI_PGN_PADDING;

    if (!cri_buffer_reserve(&record->storage, size))
        return cri_fail(error, MSG_NO_MEMORY);

    char *at = append(record->storage.bytes, parser->tags.bytes, parser->tags.length);
    at = append(at, parser->moves.bytes, parser->moves.length);
    at = append(at, parser->side_moves.bytes, parser->side_moves.length);
    at = append(at, parser->source.begin, parser->game.size);
    memset(at, 0, CRI_PGN_PADDING);
    record->storage.length = size;
    record->game = parser->game;
    record->origin = origin;
    record->verdict.count = 0;
    record->tag_count = parser->tags.length / sizeof(cri_pgn_tag);
    record->plies = parser->moves.length / sizeof(cr_move);
    record->side_plies = parser->side_moves.length / sizeof(cr_move);
    if (parser->game.fault != CR_OK)
        record->fault = parser->fault;
    return CR_OK;
}

cr_status cr_pgn_record_new(cr_pgn_record **record, cr_error *error)
{
    const cri_pgn_origin origin = { .encoding = CR_ENCODING_UTF8, .ascii = true };
    cri_pgn_parser nothing = { 0 };

    if (!record)
        return cri_fail_argument(error, "record");
    cri_pgn_parse_nothing(&nothing, (cri_pgn_source){ 0 }, 0);

    cr_pgn_record *made = calloc(1, sizeof *made);
    if (!made || cri_pgn_record_fill(made, &nothing, origin, NULL) != CR_OK) {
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
    if (!cri_buffer_clone(&record->storage, &made->storage)) {
        free(made);
        return cri_fail(error, MSG_NO_MEMORY);
    }
    *clone = made;
    return CR_OK;
}

void cr_pgn_record_free(cr_pgn_record *record)
{
    if (record)
        cri_buffer_free(&record->storage);
    free(record);
}

cr_status cr_pgn_record_summary(const cr_pgn_record *record, cr_pgn_summary *summary,
                                cr_error *error)
{
    if (!record)
        return cri_fail_argument(error, "record");
    if (!CRI_STRUCT_OK(summary))
        return cri_fail_struct(error, summary, "summary");
    *summary = (cr_pgn_summary){
        .size = summary->size,
        .fault = record->game.fault,
        .offset = record->origin.offset,
        .line = record->origin.line,
        .plies = (int32_t)record->plies,
        .result = cri_pgn_record_result(record),
        .encoding = record->origin.encoding,
        .letters = record->game.letters,
    };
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
        const uint32_t size = error->size;

        *error = record->fault;
        error->size = size;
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
