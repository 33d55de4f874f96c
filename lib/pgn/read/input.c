#include "input.h"

static char *bytes_of(const cri_pgn_input *input)
{
    return input->bytes.items;
}

/* Makes room for more bytes. The unused ones move only past as many used, to keep time linear. */
static bool make_room(cri_pgn_input *input, size_t more)
{
    const size_t unused = cri_pgn_input_unused(input);

    if (input->start > 0 && input->start >= unused) {
        memmove(bytes_of(input), bytes_of(input) + input->start, unused);
        memset(bytes_of(input) + unused, 0, CRI_PGN_PADDING);
        input->lines_end = input->lines_end > input->start ? input->lines_end - input->start : 0;
        input->bytes.count = unused;
        input->start = 0;
    }
    return cri_array_reserve(&input->bytes, more + CRI_PGN_PADDING, 1);
}

static void append_decoded(cri_pgn_input *input, const char *bytes, size_t length)
{
    cri_array *buffer = &input->bytes;
    cri_text text = { buffer->items, buffer->capacity, buffer->count };

    if (cri_is_utf16(input->encoding))
        cri_text_add_decoded(&text, input->encoding, bytes, length);
    else
        cri_text_add_bytes(&text, bytes, length);
    buffer->count = text.length;
}

static size_t hold(cri_pgn_input *input, const char *bytes, size_t length)
{
    const size_t room = sizeof input->held - input->held_count;
    const size_t taken = length < room ? length : room;

    if (taken > 0)
        memcpy(input->held + input->held_count, bytes, taken);
    input->held_count += taken;
    return taken;
}

/* A byte order mark outranks the encoding that the caller named. */
static void examine(cri_pgn_input *input)
{
    const size_t sample =
        input->encoding != CR_ENCODING_DETECT && input->held_count > 2 ? 2 : input->held_count;
    const cr_encoding utf16 = cri_detect_utf16(input->held, sample);

    if (utf16 != CR_ENCODING_DETECT)
        input->encoding = utf16;
    else if (input->held_count >= 3 && memcmp(input->held, "\xEF\xBB\xBF", 3) == 0 &&
             input->encoding != CR_ENCODING_DETECT)
        input->encoding = CR_ENCODING_UTF8;
    input->examined = true;
}

/* Passes on the held bytes, but for a character of UTF-16 whose rest may still come. */
static void release_held(cri_pgn_input *input, bool all)
{
    const size_t whole = all || !cri_is_utf16(input->encoding)
                             ? input->held_count
                             : cri_utf16_whole(input->encoding, input->held, input->held_count);

    append_decoded(input, input->held, whole);
    input->held_count -= whole;
    memmove(input->held, input->held + whole, input->held_count);
}

static void take_bytes(cri_pgn_input *input, const char *bytes, size_t length, bool finish)
{
    size_t at = 0;

    if (!input->examined) {
        at = hold(input, bytes, length);
        if (input->held_count < sizeof input->held && !finish)
            return;
        examine(input);
    }
    release_held(input, finish);
    while (at < length && cri_is_utf16(input->encoding)) {
        at += hold(input, bytes + at, length - at);
        release_held(input, false);
    }
    if (at < length)
        append_decoded(input, bytes + at, length - at);
}

/* Files from gzip, zstd, pzstd, zip, xz, 7z and bzip2 would otherwise seem to hold no game. */
static bool begins_compressed(const cri_pgn_input *input, const char *bytes, size_t length)
{
    static const char magic[][6] = { "\x1F\x8B\x08", "\x28\xB5\x2F\xFD", "P*M\x18", "PK\x03\x04",
                                     "\3757zXZ",     "7z\xBC\xAF",       "BZh" };
    cri_pgn_input trial = *input;

    hold(&trial, bytes, length);
    for (size_t i = 0; i < sizeof magic / sizeof *magic; i++)
        if (trial.held_count >= strlen(magic[i]) &&
            memcmp(trial.held, magic[i], strlen(magic[i])) == 0)
            return true;
    return false;
}

cr_status cri_pgn_input_add(cri_pgn_input *input, const char *bytes, size_t length, bool finish,
                            cr_error *error)
{
    /* Two bytes of UTF-16 become at most three. */
    const size_t growth = !input->examined || cri_is_utf16(input->encoding) ? length / 2 : 0;

    if (length > SIZE_MAX / 4 || !make_room(input, length + growth + 2 * sizeof input->held))
        return cri_fail(error, MSG_NO_MEMORY);
    if (!input->examined && begins_compressed(input, bytes, length))
        return cri_fail(error, MSG_PGN_COMPRESSED);

    const size_t earlier = input->bytes.count;
    take_bytes(input, bytes, length, finish);
    memset(bytes_of(input) + input->bytes.count, 0, CRI_PGN_PADDING);
    input->fed += (int64_t)length;
    input->finished = finish;

    size_t end = input->bytes.count;
    while (end >= earlier + CRI_BLOCK_BYTES &&
           !cri_bytes_between(bytes_of(input) + end - CRI_BLOCK_BYTES, '\n', '\r'))
        end -= CRI_BLOCK_BYTES;
    while (end > earlier && !cri_pgn_is_line_end(bytes_of(input)[end - 1]))
        end--;
    if (end > earlier)
        input->lines_end = end;
    return CR_OK;
}

bool cri_pgn_input_clone(cri_pgn_input *copy, const cri_pgn_input *input)
{
    cri_array padded = input->bytes;

    padded.count += padded.items ? CRI_PGN_PADDING : 0;
    *copy = *input;
    if (!cri_array_clone(&copy->bytes, &padded, 1))
        return false;
    copy->bytes.count = input->bytes.count;
    return true;
}

void cri_pgn_input_seek(cri_pgn_input *input, int64_t offset)
{
    *input = (cri_pgn_input){ .bytes = { input->bytes.items, 0, input->bytes.capacity },
                              .fed = offset,
                              .offset = offset,
                              .line = offset == 0,
                              .encoding = input->encoding,
                              .examined = true };
}

cri_pgn_window cri_pgn_input_open(cri_pgn_input *input)
{
    const bool full = cri_pgn_input_unused(input) > CRI_PGN_WINDOW;
    size_t end = input->lines_end > input->start ? input->lines_end : input->start;

    if (full)
        end = input->start + CRI_PGN_WINDOW;
    else if (input->finished)
        end = input->bytes.count;

    char *bytes = bytes_of(input);
    const cri_pgn_window window = {
        { bytes + input->start, bytes + end, false }, input->finished && !full, full, bytes[end]
    };
    bytes[end] = '\0';
    return window;
}

void cri_pgn_input_close(cri_pgn_input *input, const cri_pgn_window *window)
{
    bytes_of(input)[window->source.end - bytes_of(input)] = window->hidden;
}

cri_pgn_survey cri_pgn_input_survey(const cri_pgn_input *input, size_t length)
{
    return cri_pgn_survey_text(input->before, bytes_of(input) + input->start, length);
}

cri_pgn_origin cri_pgn_input_origin(const cri_pgn_input *input, size_t length, bool ascii)
{
    cri_pgn_origin origin = { input->offset,   input->line, input->column, input->encoding,
                              input->encoding, ascii,       false };

    if (cri_is_utf16(input->encoding))
        origin.decoding = CR_ENCODING_UTF8;
    if (input->encoding == CR_ENCODING_DETECT) {
        origin.encoding =
            ascii ? CR_ENCODING_UTF8 : cri_detect_encoding(bytes_of(input) + input->start, length);
        if (origin.encoding != CR_ENCODING_UTF8)
            origin.decoding = origin.encoding;
    }
    return origin;
}

/* A byte order mark takes no room. */
static int64_t column_after(int64_t column, const char *bytes, size_t length)
{
    size_t line = length;

    while (line > 0 && !cri_pgn_is_line_end(bytes[line - 1]))
        line--;
    if (length - line >= 3 && memcmp(bytes + line, "\xEF\xBB\xBF", 3) == 0)
        line += 3;
    return (line == 0 ? column : 0) + (int64_t)cri_utf8_count(bytes + line, length - line);
}

void cri_pgn_input_advance(cri_pgn_input *input, size_t length, cri_pgn_survey survey)
{
    const char *bytes = bytes_of(input) + input->start;

    if (length == 0)
        return;
    input->offset +=
        (int64_t)(cri_is_utf16(input->encoding) ? cri_pgn_utf16_size(bytes, length) : length);
    input->line += input->line ? (int64_t)survey.lines : 0;
    /* Nothing can start at a line end, so the long last line of a game need not be measured. */
    input->column =
        cri_pgn_is_line_end(bytes[length]) ? 0 : column_after(input->column, bytes, length);
    input->before = bytes[length - 1];
    input->start += length;
}
