/* The lines of a TRF, their fields, and faults in them. */
#include "../text/encoding.h"
#include "../text/numbers.h"
#include "../text/words.h"
#include "reader.h"

enum { MAX_REMARKS = 20, MAX_FIELD_POINTS = 9999, FIRST_ACCENT = 0x300, LAST_ACCENT = 0x36F };

/* Stands in `columns` for a character that is not ASCII. */
#define WIDE_CHARACTER '\x7F'

/* Lines */

void cri_trf_rewind(cri_trf_reader *reader)
{
    const bool has_mark =
        reader->end - reader->start >= 3 && memcmp(reader->start, "\xEF\xBB\xBF", 3) == 0;

    reader->next = reader->start + (has_mark ? 3 : 0);
    reader->next_feed = NULL;
    reader->line.number = 0;
}

void cri_trf_count_bytes(cri_trf_reader *reader)
{
    reader->line.columns = reader->line.bytes;
    reader->line.width = reader->line.size;
}

/* Remembering the next LF keeps a file of lone CRs from being searched once for every line. */
static const char *find_line_end(cri_trf_reader *reader)
{
    const char *at = reader->next;

    if (*at == '\n' || *at == '\r')
        return at;
    if (!reader->next_feed || reader->next_feed < at) {
        const char *feed = memchr(at, '\n', (size_t)(reader->end - at));

        reader->next_feed = feed ? feed : reader->end;
    }

    const char *carriage = memchr(at, '\r', (size_t)(reader->next_feed - at));
    return carriage ? carriage : reader->next_feed;
}

bool cri_trf_next_line(cri_trf_reader *reader)
{
    cri_trf_line *line = &reader->line;

    while (reader->next < reader->end) {
        const char *end = find_line_end(reader);
        const bool is_pair = reader->end - end >= 2 && end[0] == '\r' && end[1] == '\n';

        line->bytes = reader->next;
        line->size = (size_t)(end - line->bytes);
        line->number++;
        reader->next = end + (end < reader->end) + is_pair;
        while (line->size > 0 && cri_trf_is_blank(line->bytes[line->size - 1]))
            line->size--;
        if (line->size > 0) {
            cri_trf_count_bytes(reader);
            return true;
        }
    }
    return false;
}

void cri_trf_go_to_player(cri_trf_reader *reader, size_t player)
{
    const cri_trf_player *noted = (const cri_trf_player *)reader->players.items + player;

    reader->line.bytes = noted->bytes;
    reader->line.size = noted->size;
    reader->line.number = noted->line;
    cri_trf_count_bytes(reader);
}

void cri_trf_go_to_line(cri_trf_reader *reader, int64_t number)
{
    reader->line = (cri_trf_line){ .number = number };
}

/* The bytes of the column that starts at a byte. */
static size_t column_size(const cri_trf_line *line, size_t start)
{
    uint32_t character = 0;
    size_t end = start + cri_next_character(line->bytes + start, line->size - start, &character);

    while (line->joins_accents && end < line->size) {
        const size_t size = cri_next_character(line->bytes + end, line->size - end, &character);

        if (character < FIRST_ACCENT || character > LAST_ACCENT)
            break;
        end += size;
    }
    return end - start;
}

cr_status cri_trf_count_characters(cri_trf_reader *reader, bool joins_accents)
{
    cri_trf_line *line = &reader->line;
    size_t width = 0;

    if (!cri_array_reserve(&reader->image, line->size, 1))
        return cri_trf_no_memory(reader);

    char *image = reader->image.items;
    line->joins_accents = joins_accents;
    for (size_t at = 0; at < line->size; width++) {
        const size_t size = column_size(line, at);

        if (size == 1 && (unsigned char)line->bytes[at] < 0x80)
            image[width] = line->bytes[at];
        else
            image[width] = WIDE_CHARACTER;
        at += size;
    }
    line->columns = image;
    line->width = width;
    return CR_OK;
}

bool cri_trf_is_record(const cri_trf_reader *reader, const char *code)
{
    const char *bytes = reader->line.bytes;

    return reader->line.size >= 3 && cri_trf_upper(bytes[0]) == code[0] &&
           cri_trf_upper(bytes[1]) == code[1] && cri_trf_upper(bytes[2]) == code[2] &&
           cri_trf_is_blank(cri_trf_column(reader, 4));
}

/* Fields */

cri_trf_field cri_trf_field_at(const cri_trf_reader *reader, size_t first, size_t last)
{
    const char *columns = reader->line.columns;

    if (last > reader->line.width)
        last = reader->line.width;
    while (first <= last && cri_trf_is_blank(columns[last - 1]))
        last--;
    if (first > last)
        return (cri_trf_field){ "", 0, first };
    while (cri_trf_is_blank(columns[first - 1]))
        first++;
    return (cri_trf_field){ columns + first - 1, last - first + 1, first };
}

cri_trf_field cri_trf_next_word(const cri_trf_reader *reader, size_t *column)
{
    while (*column <= reader->line.width && cri_trf_is_blank(cri_trf_column(reader, *column)))
        ++*column;

    const size_t first = *column;
    while (!cri_trf_is_blank(cri_trf_column(reader, *column)))
        ++*column;
    return cri_trf_field_at(reader, first, *column - 1);
}

bool cri_trf_field_is(cri_trf_field field, const char *word)
{
    if (field.length != strlen(word))
        return false;
    for (size_t i = 0; i < field.length; i++)
        if (cri_trf_upper(field.text[i]) != cri_trf_upper(word[i]))
            return false;
    return true;
}

static size_t byte_of_column(const cri_trf_line *line, size_t column)
{
    size_t at = 0;

    if (line->columns == line->bytes)
        return column - 1 < line->size ? column - 1 : line->size;
    for (; column > 1 && at < line->size; column--)
        at += column_size(line, at);
    return at;
}

cri_argument cri_trf_quote(const cri_trf_reader *reader, cri_trf_field field)
{
    const size_t start = byte_of_column(&reader->line, field.column);
    const size_t end = byte_of_column(&reader->line, field.column + field.length);

    return cri_quote(reader->line.bytes + start, end - start);
}

cr_status cri_trf_decode(cri_trf_reader *reader, cri_trf_field field)
{
    const cri_argument source = cri_trf_quote(reader, field);
    const size_t size = (size_t)source.value;
    size_t length = 0;

    reader->text.count = 0;
    if (!cri_array_reserve(&reader->text, 3 * size + CRI_UTF8_MAX_BYTES, 1))
        return cri_trf_no_memory(reader);

    char *decoded = reader->text.items;
    for (size_t at = 0; at < size;) {
        uint32_t character = (unsigned char)source.text[at];

        if (character >= ' ' && character < 0x7F) {
            decoded[length++] = source.text[at++];
            continue;
        }
        at += cri_decode(reader->encoding, source.text + at, size - at, &character);
        if (character == '\t')
            character = ' ';
        else if (character < 0xA0)
            character = CRI_REPLACEMENT_CHARACTER;
        length += cri_utf8_encode(character, decoded + length);
    }
    reader->text.count = length;
    return CR_OK;
}

cr_status cri_trf_pool(cri_trf_reader *reader, cri_trf_field field, size_t size_limit,
                       cri_pooled *pooled)
{
    if (field.length < size_limit && cri_trf_decode(reader, field) != CR_OK)
        return CR_ERR_NO_MEMORY;
    if (field.length >= size_limit || reader->text.count >= size_limit)
        return CRI_TRF_FAIL(reader, field.column, MSG_TEXT_TOO_LONG,
                            cri_number((int64_t)size_limit - 1));
    if (!cri_pool_text(reader->competition, reader->text.items, reader->text.count, pooled))
        return cri_trf_no_memory(reader);
    return CR_OK;
}

cr_status cri_trf_number(cri_trf_reader *reader, cri_trf_field field, cri_message what,
                         int64_t most, int64_t *value)
{
    if (field.length > 0 && !cri_read_whole(field.text, field.length, most, value))
        return cri_trf_fail_field(reader, field, what);
    return CR_OK;
}

cr_status cri_trf_points(cri_trf_reader *reader, cri_trf_field field, bool may_be_negative,
                         int32_t most, int32_t *value)
{
    cri_decimals decimals = { .is_exact = true };
    int64_t whole = 0;

    if (field.length == 0)
        return CR_OK;

    const bool is_negative = may_be_negative && field.text[0] == '-';
    size_t at = is_negative || field.text[0] == '+';
    const size_t digits =
        cri_read_digits(field.text + at, field.length - at, MAX_FIELD_POINTS, &whole);

    at += digits;
    if (at < field.length && (field.text[at] == '.' || field.text[at] == ',')) {
        decimals = cri_read_decimals(field.text + at + 1, field.length - at - 1, 100);
        at += 1 + decimals.digits;
    }

    const int64_t points = 100 * whole + decimals.value;
    if (at < field.length || digits + decimals.digits == 0 || !decimals.is_exact || points > most)
        return cri_trf_fail_field(reader, field, MSG_TRF_POINTS);
    *value = (int32_t)(is_negative ? -points : points);
    return CR_OK;
}

cr_status cri_trf_find_player(cri_trf_reader *reader, cri_trf_field field, size_t *player)
{
    int64_t number = 0;

    if (!cri_read_whole(field.text, field.length, CR_MAX_PARTICIPANTS, &number))
        return cri_trf_fail_field(reader, field, MSG_TRF_START_NUMBER);
    *player = cri_trf_player_of(reader, number);
    if (*player == CRI_NOBODY)
        return CRI_TRF_FAIL(reader, field.column, MSG_TRF_NO_SUCH_NUMBER, cri_number(number));
    return CR_OK;
}

cr_status cri_trf_check_gaps(cri_trf_reader *reader, const uint8_t *columns)
{
    for (; *columns != 0; columns++)
        if (!cri_trf_is_blank(cri_trf_column(reader, *columns)))
            return CRI_TRF_FAIL(reader, *columns, MSG_TRF_SHIFTED, cri_number(*columns));
    return CR_OK;
}

cr_status cri_trf_keep_line(cri_trf_reader *reader)
{
    cri_array *kept = &reader->competition->other_records;
    const cri_trf_field whole = { reader->line.columns, reader->line.width, 1 };

    if (cri_trf_decode(reader, whole) != CR_OK)
        return CR_ERR_NO_MEMORY;
    if (!cri_array_append(kept, reader->text.items, reader->text.count, 1) ||
        !cri_array_append(kept, "\n", 1, 1))
        return cri_trf_no_memory(reader);
    return CR_OK;
}

cr_status cri_trf_spend(cri_trf_reader *reader, size_t cells)
{
    reader->cells_to_visit -= (int64_t)cells;
    if (reader->cells_to_visit < 0)
        return cri_failed(cri_trf_fail(reader, 1, MSG_TRF_TOO_MANY_RANGES, NULL, 0));
    return CR_OK;
}

/* Faults */

static cr_status fill_in_line(const cri_trf_reader *reader, cr_error *error, size_t column,
                              cri_message message, const cri_argument *arguments, size_t count)
{
    const cri_trf_line *line = &reader->line;
    const cr_status status = cri_error_fill(error, message, arguments, count);

    if (!error)
        return status;
    error->line = line->number;
    error->column = (int64_t)column;
    if (!reader->is_copy && line->bytes)
        error->offset = (line->bytes - reader->start) + (int64_t)byte_of_column(line, column);
    return status;
}

cr_status cri_trf_fail(cri_trf_reader *reader, size_t column, cri_message message,
                       const cri_argument *arguments, size_t count)
{
    return fill_in_line(reader, reader->error, column, message, arguments, count);
}

cr_status cri_trf_remark(cri_trf_reader *reader, size_t column, cri_message message,
                         const cri_argument *arguments, size_t count)
{
    cri_array *remarks = &reader->competition->remarks;

    if (remarks->count == MAX_REMARKS)
        return CR_OK;
    if (!cri_array_reserve(remarks, 1, sizeof(cr_error)))
        return cri_trf_no_memory(reader);

    cr_error *remark = (cr_error *)remarks->items + remarks->count;
    remark->size = sizeof *remark;
    fill_in_line(reader, remark, column, message, arguments, count);
    remarks->count++;
    return CR_OK;
}

cr_status cri_trf_fail_field(cri_trf_reader *reader, cri_trf_field field, cri_message what)
{
    return CRI_TRF_FAIL(reader, field.column, MSG_TRF_BAD_FIELD, cri_trf_quote(reader, field),
                        cri_phrase(what));
}

cr_status cri_trf_pass_over(cri_trf_reader *reader, cri_trf_field field, cri_message what)
{
    return CRI_TRF_REMARK(reader, field.column, MSG_TRF_FIELD_PASSED_OVER,
                          cri_trf_quote(reader, field), cri_phrase(what));
}
