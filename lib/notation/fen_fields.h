/* Cutting a pasted FEN into its fields, and keeping account of what had to be repaired. */
#ifndef CRI_FEN_FIELDS_H
#define CRI_FEN_FIELDS_H

#include <chessrules/notation.h>

#include "../base/error.h"

/* The bytes from `start` up to `end` of the text. */
typedef struct {
    size_t start;
    size_t end;
} cri_fen_field;

typedef struct {
    const char *text;
    size_t end;          /* of the FEN proper, before any closing quote */
    cri_fen_field field; /* the one being read; empty once there are no more */
    bool plus_separates; /* as in the query of a web address */
    uint32_t repairs;
    uint32_t first_repair;
    size_t first_repair_offset;
    cr_error *error;
} cri_fen_reader;

/* Takes off any wrapper and stops at the first field. */
cri_fen_reader cri_fen_begin(const char *text, size_t length, cr_error *error);

void cri_fen_advance(cri_fen_reader *reader);

/* The first place from `at` on that holds no separator of fields. */
size_t cri_fen_skip_separators(const cri_fen_reader *reader, size_t at);

static inline bool cri_fen_at_end(const cri_fen_reader *reader)
{
    return reader->field.start == reader->end;
}

static inline size_t cri_fen_field_size(const cri_fen_reader *reader)
{
    return reader->field.end - reader->field.start;
}

static inline cri_argument cri_fen_quote_field(const cri_fen_reader *reader)
{
    return cri_quote(reader->text + reader->field.start, cri_fen_field_size(reader));
}

/* Whether the field is a word, given in lower case, whatever its own case. */
bool cri_fen_field_is(const cri_fen_reader *reader, const char *word);

void cri_fen_repair(cri_fen_reader *reader, uint32_t repair, size_t offset);

/* Places a failure at a byte of the text. */
static inline cr_status cri_fen_fail_at(const cri_fen_reader *reader, size_t offset,
                                        cr_status status)
{
    cri_error_place(reader->error, reader->text, offset);
    return status;
}

/* Fails at the field, with a message that quotes it. */
static inline cr_status cri_fen_fail(const cri_fen_reader *reader, cri_message message)
{
    return cri_fen_fail_at(reader, reader->field.start,
                           CRI_FAIL(reader->error, message, cri_fen_quote_field(reader)));
}

/* The error of strict mode for a repair that it will not make. */
cr_status cri_refuse_repair(uint32_t repair, cr_error *error);

/* Reads all that follows the en passant field: the two counters, EPD operations, or both. */
cr_status cri_fen_read_counters(cri_fen_reader *reader, cr_position *position);

#endif
