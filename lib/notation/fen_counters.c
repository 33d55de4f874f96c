/* The end of a FEN or an EPD record: counters, and operations such as `bm Nf3; hmvc 4;`. */
#include "../board/position.h"
#include "fen_fields.h"
#include "letters.h"

enum { COUNTER_MISSING = -1 };

static bool at_semicolon(const cri_fen_reader *reader)
{
    return cri_fen_field_is(reader, ";");
}

static bool at_opcode(const cri_fen_reader *reader)
{
    if (cri_fen_at_end(reader))
        return false;

    const uint32_t first = cri_lower_case((unsigned char)reader->text[reader->field.start]);
    /* The "moves" of a UCI command lead to another position, so they must not be skipped. */
    return first >= 'a' && first <= 'z' && !cri_fen_field_is(reader, "moves");
}

/* Without any semicolon, only a common opcode tells an operation from a mistyped counter. */
static bool at_operations(const cri_fen_reader *reader)
{
    static const char common[][5] = { "am", "bm", "c0", "ce", "dm", "id", "pv", "fmvn", "hmvc" };
    const size_t start = reader->field.start;

    if (!at_opcode(reader))
        return at_semicolon(reader);
    for (size_t i = 0; i < sizeof common / sizeof *common; i++)
        if (cri_fen_field_is(reader, common[i]))
            return true;
    return memchr(reader->text + start, ';', reader->end - start) != NULL;
}

static cr_status read_counter(cri_fen_reader *reader, cri_message failure, int32_t *counter)
{
    int64_t value = 0;
    const cri_fen_field field = reader->field;

    if (!cri_read_whole(reader->text + field.start, field.end - field.start, CR_MAX_COUNTER,
                        &value))
        return cri_fen_fail_at(reader, reader->field.start,
                               CRI_FAIL(reader->error, failure, cri_fen_quote_field(reader),
                                        cri_number(CR_MAX_COUNTER)));
    if (value == 0 && failure == MSG_FEN_MOVE_NUMBER) {
        cri_fen_repair(reader, CR_REPAIR_MOVE_NUMBER, reader->field.start);
        value = 1;
    }
    *counter = (int32_t)value;
    cri_fen_advance(reader);
    return CR_OK;
}

static cr_status read_counter_field(cri_fen_reader *reader, cri_message failure, int32_t *counter)
{
    *counter = COUNTER_MISSING;
    if (cri_fen_at_end(reader) || at_operations(reader))
        return CR_OK;
    if (!cri_fen_field_is(reader, "-"))
        return read_counter(reader, failure, counter);
    cri_fen_advance(reader);
    return CR_OK;
}

/* Moves on to the semicolon that ends an operation. One inside a string is only text. */
static cr_status skip_operands(cri_fen_reader *reader)
{
    bool quoted = false;

    for (; !cri_fen_at_end(reader) && (quoted || !at_semicolon(reader)); cri_fen_advance(reader)) {
        size_t slashes = 0;

        for (size_t at = reader->field.start; at < reader->field.end; at++) {
            quoted ^= reader->text[at] == '"' && reader->text[at - 1] != '\\';
            slashes += !quoted && reader->text[at] == '/';
        }
        /* The board of a second record is no operand. */
        if (slashes == 7)
            return cri_fen_fail(reader, MSG_FEN_EXTRA_TEXT);
    }
    return CR_OK;
}

static cr_status read_operation(cri_fen_reader *reader, cr_position *position)
{
    if (cri_fen_field_is(reader, "hmvc")) {
        cri_fen_advance(reader);
        return read_counter(reader, MSG_FEN_HALFMOVE_CLOCK, &position->halfmove_clock);
    }
    if (cri_fen_field_is(reader, "fmvn")) {
        cri_fen_advance(reader);
        return read_counter(reader, MSG_FEN_MOVE_NUMBER, &position->move_number);
    }
    return at_opcode(reader) ? skip_operands(reader) : cri_fen_fail(reader, MSG_FEN_EXTRA_TEXT);
}

static cr_status read_operations(cri_fen_reader *reader, cr_position *position)
{
    cr_status status = CR_OK;

    if (!at_operations(reader))
        return cri_fen_fail(reader, MSG_FEN_EXTRA_TEXT);
    cri_fen_repair(reader, CR_REPAIR_OPERATIONS, reader->field.start);

    /* EPD leaves the spacing of operations free, and an underscore there is part of a name. */
    const uint32_t spacing = reader->repairs & CR_REPAIR_SPACING;
    while (status == CR_OK && !cri_fen_at_end(reader)) {
        if (at_semicolon(reader))
            cri_fen_advance(reader);
        else
            status = read_operation(reader, position);
    }
    reader->repairs = (reader->repairs & ~(uint32_t)CR_REPAIR_SPACING) | spacing;
    return status;
}

cr_status cri_fen_read_counters(cri_fen_reader *reader, cr_position *position)
{
    const size_t start = reader->field.start;
    cr_status status =
        read_counter_field(reader, MSG_FEN_HALFMOVE_CLOCK, &position->halfmove_clock);

    if (status == CR_OK)
        status = read_counter_field(reader, MSG_FEN_MOVE_NUMBER, &position->move_number);
    if (status == CR_OK && !cri_fen_at_end(reader))
        status = read_operations(reader, position);
    if (position->halfmove_clock == COUNTER_MISSING) {
        cri_fen_repair(reader, CR_REPAIR_MISSING_COUNTERS, start);
        position->halfmove_clock = 0;
    }
    if (position->move_number == COUNTER_MISSING) {
        cri_fen_repair(reader, CR_REPAIR_MISSING_COUNTERS, reader->end);
        position->move_number = 1;
    }
    return status;
}
