#include "compose.h"

#include <stdlib.h>

#include "../../base/sized.h"
#include "../read/parse_game.h"
#include "../syntax/results.h"
#include "export.h"

static cr_status read_composed(cr_pgn_record *record, const char *text, size_t length,
                               cri_pgn_origin origin, cr_error *error)
{
    const cri_pgn_reading reading = { .last = true, .letters = CR_LETTERS_ENGLISH };
    cri_pgn_parser parser = { 0 };
    cr_status status =
        cri_pgn_parse(&parser, (cri_pgn_source){ text, text + length, false }, reading, error);

    origin.ascii = cri_pgn_survey_text(0, text, length).ascii;
    if (status == CR_OK && parser.game.fault == CR_OK) {
        status = cri_pgn_parser_fill(&parser, origin, record, error);
    } else if (status == CR_OK) {
        status = parser.game.fault;
        cri_error_copy(error, &parser.fault);
    }
    cri_pgn_parser_free(&parser);
    return status;
}

cr_status cri_pgn_compose(cr_pgn_record *record, cri_pgn_composer *composer, const void *subject,
                          int64_t offset, int64_t line, cr_error *error)
{
    const cri_pgn_origin origin = {
        .offset = offset, .line = line, .encoding = CR_ENCODING_UTF8, .decoding = CR_ENCODING_UTF8
    };
    cri_text text = cri_text_begin(NULL, 0);
    cr_status status = composer(&text, subject, error);

    if (status != CR_OK)
        return status;
    if (text.length > CR_PGN_MAX_GAME_SIZE)
        return CRI_FAIL(error, MSG_PGN_GAME_TOO_BIG, cri_number(CR_PGN_MAX_GAME_SIZE));
    text = cri_text_begin(calloc(text.length + CRI_PGN_PADDING, 1), text.length);
    if (!text.buffer)
        return cri_fail(error, MSG_NO_MEMORY);
    status = composer(&text, subject, error);
    if (status == CR_OK)
        status = read_composed(record, text.buffer, text.length, origin, error);
    free(text.buffer);
    return status;
}

typedef struct {
    const cr_pgn_record *record;
    cri_pgn_changes changes;
} edit;

static cr_status compose_edit(cri_text *text, const void *subject, cr_error *error)
{
    const edit *wanted = subject;

    return cri_pgn_export(text, wanted->record, &wanted->changes, error);
}

static cr_status apply_changes(cr_pgn_record *record, cri_pgn_changes changes, cr_error *error)
{
    const edit wanted = { record, changes };
    const cr_status fault = cr_pgn_record_fault(record, error);

    if (fault != CR_OK)
        return fault;
    return cri_pgn_compose(record, compose_edit, &wanted, record->origin.offset,
                           record->origin.line, error);
}

static cri_pgn_span callers_text(const char *text, size_t length)
{
    return (cri_pgn_span){ text, text ? text + length : NULL, CR_ENCODING_UTF8, false };
}

static bool is_tag_name(const char *name, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (!cri_pgn_is_name_byte(name[i]))
            return false;
    return length > 0;
}

static cr_status read_new_result(const char *value, size_t length, cr_result *result,
                                 cr_error *error)
{
    char padded[CRI_PGN_PADDING] = { 0 };

    memcpy(padded, value, length < sizeof padded / 2 ? length : 0);

    const cri_pgn_score score = cri_pgn_read_score(padded);
    if (!score.end || (size_t)(score.end - padded) != length || score.forfeit)
        return CRI_FAIL(error, MSG_PGN_NOT_A_RESULT, cri_quote(value, length));
    *result = score.result;
    return CR_OK;
}

cr_status cr_pgn_record_set_tag(cr_pgn_record *record, const char *name, size_t name_length,
                                const char *value, size_t value_length, cr_error *error)
{
    cri_pgn_changes changes = { .name = callers_text(name, name_length),
                                .value = callers_text(value, value_length) };

    if (!record || !name || (!value && value_length > 0))
        return cri_fail_argument(error, !record ? "record" : !name ? "name" : "value");
    if (!is_tag_name(name, name_length))
        return CRI_FAIL(error, MSG_PGN_BAD_TAG_NAME, cri_quote(name, name_length));
    if (cri_pgn_is_start_tag(changes.name))
        return CRI_FAIL(error, MSG_PGN_START_TAG, cri_quote(name, name_length));
    changes.new_result =
        name_length == strlen("Result") && cri_pgn_same_name(name, "Result", name_length);

    const cr_status status = changes.new_result && value
                                 ? read_new_result(value, value_length, &changes.result, error)
                                 : CR_OK;
    return status == CR_OK ? apply_changes(record, changes, error) : status;
}

cr_status cr_pgn_record_add_comment(cr_pgn_record *record, int32_t plies, const char *text,
                                    size_t length, cr_error *error)
{
    if (!record || (!text && length > 0))
        return cri_fail_argument(error, record ? "text" : "record");
    if (plies < CR_PGN_LAST_PLY || plies > (int32_t)record->plies)
        return cri_fail_argument(error, "plies");

    const cri_pgn_changes changes = {
        .comment = callers_text(text ? text : "", length),
        .comment_plies = plies == CR_PGN_LAST_PLY ? record->plies : (size_t)plies,
    };
    return apply_changes(record, changes, error);
}
