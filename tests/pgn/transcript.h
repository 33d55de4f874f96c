/*
 * Reads PGN through the public interface and says in one string what came out, so that two readings
 * can be compared. The tests and the fuzzer share it; any failed call aborts.
 */
#ifndef TEST_TRANSCRIPT_H
#define TEST_TRANSCRIPT_H

#include <chessrules.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MUST(condition) must(condition, #condition, __FILE__, __LINE__)

static inline void must(bool holds, const char *what, const char *file, int line)
{
    if (!holds) {
        fprintf(stderr, "%s:%d: not so: %s\n", file, line, what);
        abort();
    }
}

/* Always ends in NUL. */
typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
} string;

static inline char *extend(string *text, size_t length)
{
    if (!text->bytes || text->length + length >= text->capacity) {
        text->capacity = 2 * (text->length + length) + 1;
        char *bytes = realloc(text->bytes, text->capacity);
        if (!bytes)
            abort();
        text->bytes = bytes;
    }
    text->length += length;
    text->bytes[text->length] = '\0';
    return text->bytes + text->length - length;
}

static inline void add_bytes(string *text, const char *bytes, size_t length)
{
    memcpy(extend(text, length), bytes, length);
}

static inline void add(string *text, const char *more)
{
    add_bytes(text, more, strlen(more));
}

static inline void add_number(string *text, const char *before, int64_t number)
{
    char digits[24];

    snprintf(digits, sizeof digits, "%" PRId64, number);
    add(text, before);
    add(text, digits);
}

static inline bool same_string(const string *a, const string *b)
{
    return a->length == b->length && (a->length == 0 || memcmp(a->bytes, b->bytes, a->length) == 0);
}

static inline cr_pgn_summary summary_of(const cr_pgn_record *record)
{
    cr_pgn_summary summary = { .size = sizeof summary };

    MUST(cr_pgn_record_summary(record, &summary, NULL) == CR_OK);
    return summary;
}

typedef cr_status text_getter(const cr_pgn_record *, char *, size_t, size_t *, cr_error *);

static inline void add_gotten(string *text, const cr_pgn_record *record, text_getter *get)
{
    size_t length = 0;

    MUST(get(record, NULL, 0, &length, NULL) == CR_OK);
    MUST(get(record, extend(text, length), length + 1, NULL, NULL) == CR_OK);
}

static inline void add_source(string *text, const cr_pgn_record *record)
{
    size_t count = 0;

    MUST(cr_pgn_record_source(record, NULL, 0, &count, NULL) == CR_OK);
    MUST(cr_pgn_record_source(record, (uint8_t *)extend(text, count), count, NULL, NULL) == CR_OK);
}

static inline void add_export(string *text, const cr_pgn_record *record, uint32_t flags)
{
    size_t length = 0;

    MUST(cr_pgn_record_write(record, flags, NULL, 0, &length, NULL) == CR_OK);
    MUST(cr_pgn_record_write(record, flags, extend(text, length), length + 1, NULL, NULL) == CR_OK);
}

static inline void add_tree(string *text, const cr_pgn_tree *tree, uint32_t flags)
{
    size_t length = 0;

    MUST(cr_pgn_tree_write(tree, flags, NULL, 0, &length, NULL) == CR_OK);
    MUST(cr_pgn_tree_write(tree, flags, extend(text, length), length + 1, NULL, NULL) == CR_OK);
}

/* Such as "e2e4 $1 {good} ( d2d4 -- ) ". With `words` false, every comment is "{}". */
static inline void add_elements(string *text, const cr_pgn_record *record, bool words)
{
    string comments = { 0 };
    size_t count = 0;

    add_gotten(&comments, record, cr_pgn_record_comments);
    MUST(cr_pgn_record_elements(record, NULL, 0, &count, NULL) == CR_OK);

    cr_pgn_element *elements = calloc(count + 1, sizeof *elements);
    const char *comment = comments.bytes;
    uint32_t comment_count = 0;
    MUST(elements && cr_pgn_record_elements(record, elements, count, NULL, NULL) == CR_OK);
    for (size_t i = 0; i < count; i++) {
        const uint32_t kind = elements[i] % 256;
        const uint32_t value = elements[i] / 256;
        char uci[CR_MAX_MOVE_TEXT_SIZE];

        if (kind == CR_PGN_MOVE) {
            MUST(cr_move_uci((cr_move)value, uci, sizeof uci, NULL, NULL) == CR_OK);
            add(text, uci);
        } else if (kind == CR_PGN_NAG) {
            add_number(text, "$", value);
        } else if (kind == CR_PGN_COMMENT) {
            MUST(value == comment_count++ && comment < comments.bytes + comments.length);
            add(text, "{");
            add(text, words ? comment : "");
            add(text, "}");
            comment += strlen(comment) + 1;
        } else {
            add(text, kind == CR_PGN_NULL_MOVE ? "--" : kind == CR_PGN_VARIATION_START ? "(" : ")");
        }
        add(text, " ");
    }
    MUST(comment == comments.bytes + comments.length);
    free(elements);
    free(comments.bytes);
}

/* Such as "bad_token@3:14". */
static inline void add_fault(string *text, const cr_error *fault)
{
    add(text, cr_status_name(fault->code));
    add_number(text, "@", fault->line);
    add_number(text, ":", fault->column);
}

static inline void add_fen(string *text, const cr_pgn_record *record, int32_t plies)
{
    cr_position *position = NULL;
    char fen[CR_MAX_FEN_SIZE];

    MUST(cr_position_new(&position, NULL) == CR_OK);
    MUST(cr_pgn_record_position(record, plies, position, NULL) == CR_OK);
    MUST(cr_position_fen(position, 0, fen, sizeof fen, NULL, NULL) == CR_OK);
    add(text, fen);
    cr_position_free(position);
}

typedef void teller(string *text, cr_pgn_record *record, cr_pgn_event event);

/* The move text, then the result or the fault; games are parted by " | ". */
static inline void tell_moves(string *text, cr_pgn_record *record, cr_pgn_event event)
{
    cr_error fault = { 0 };

    add(text, text->length > 0 ? " | " : "");
    if (event != CR_PGN_GAME) {
        add(text, "text ");
        add_source(text, record);
        return;
    }
    add_elements(text, record, true);
    if (cr_pgn_record_fault(record, &fault) != CR_OK)
        add_fault(text, &fault);
    else
        add(text, cr_result_name(summary_of(record).result));
}

/* All that does not depend on whether the reader has sought: so no line numbers. */
static inline void tell_all(string *text, cr_pgn_record *record, cr_pgn_event event)
{
    const cr_pgn_summary summary = summary_of(record);
    cr_pgn_audit audit = { .size = sizeof audit };
    cr_error fault = { 0 };

    add_number(text, "\nevent ", event);
    add_number(text, " at ", summary.offset);
    add_number(text, " plies ", summary.plies);
    add_number(text, " result ", summary.result);
    add_number(text, " encoding ", summary.encoding);
    add_number(text, " letters ", summary.letters);
    add_source(text, record);
    add_gotten(text, record, cr_pgn_record_tags);
    add_elements(text, record, true);
    add_fen(text, record, CR_PGN_LAST_PLY);
    MUST(cr_pgn_record_audit(record, NULL, &audit, NULL) == CR_OK);
    for (int32_t i = -1; i < audit.findings; i++) {
        if ((i < 0 ? cr_pgn_record_fault(record, &fault)
                   : cr_pgn_record_finding(record, i, &fault)) != CR_OK) {
            add(text, fault.message);
            add_number(text, " at ", fault.offset);
            add_number(text, " column ", fault.column);
        }
    }
}

static inline void tell_all_with_lines(string *text, cr_pgn_record *record, cr_pgn_event event)
{
    tell_all(text, record, event);
    add_number(text, " line ", summary_of(record).line);
}

/* What the clean command does. */
static inline void tell_export(string *text, cr_pgn_record *record, cr_pgn_event event)
{
    if (event == CR_PGN_OVERFLOW || summary_of(record).fault != CR_OK) {
        add_source(text, record);
        add(text, "\n\n");
    } else {
        add_export(text, record, 0);
    }
}

/* Feeds a file in chunks of one size, and adds what is told of each record. Returns the bytes fed.
 */
static inline size_t transcribe(string *text, const char *file, size_t length,
                                cr_pgn_options options, size_t chunk, teller *tell)
{
    cr_pgn_reader *reader = NULL;
    cr_pgn_record *record = NULL;
    cr_pgn_event event = CR_PGN_NEED_INPUT;
    size_t fed = 0;

    options.size = sizeof options;
    extend(text, 0);
    MUST(cr_pgn_reader_new(&options, &reader, NULL) == CR_OK);
    MUST(cr_pgn_record_new(&record, NULL) == CR_OK);
    while (event != CR_PGN_END) {
        MUST(cr_pgn_reader_next(reader, record, &event, NULL) == CR_OK);

        const int64_t at = cr_pgn_reader_offset(reader);
        const size_t left = at < (int64_t)length ? length - (size_t)at : 0;
        const size_t size = left < chunk ? left : chunk;
        if (event == CR_PGN_NEED_INPUT || event == CR_PGN_SEEK) {
            MUST((size > 0 ? cr_pgn_reader_feed(reader, file + at, size, NULL)
                           : cr_pgn_reader_finish(reader, NULL)) == CR_OK);
            fed += size;
        } else if (event != CR_PGN_END) {
            tell(text, record, event);
        }
    }
    cr_pgn_record_free(record);
    cr_pgn_reader_free(reader);
    return fed;
}

#endif
