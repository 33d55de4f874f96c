/* A record's elements, comments and clock times. */
#include "../../text/encoding.h"
#include "../../time/control.h"
#include "walk.h"

cr_status cr_pgn_record_elements(const cr_pgn_record *record, cr_pgn_element *elements,
                                 size_t capacity, size_t *count, cr_error *error)
{
    size_t total = 0;
    uint32_t comments = 0;

    if (!record)
        return cri_fail_argument(error, "record");
    for (cri_pgn_walk walk = cri_pgn_walk_begin(record); cri_pgn_walk_next(&walk); total++) {
        const uint32_t value = walk.kind == CR_PGN_COMMENT ? comments++ : walk.value;

        if (elements && total < capacity)
            elements[total] = (uint32_t)walk.kind | value << 8;
    }
    return cri_array_room(total, elements, capacity, count, error);
}

static void add_comment_text(cri_text *text, cr_encoding decoding, const char *at, const char *end)
{
    end = cri_pgn_trim(at, end);
    while (at < end && cri_pgn_is_space(*at))
        at++;
    while (at < end) {
        const char *run = at;

        while (at < end && *at != '\r' && *at != '\0')
            at++;
        cri_text_add_decoded(text, decoding, run, (size_t)(at - run));
        if (at < end) {
            cri_text_add_char(text, *at == '\r' ? '\n' : ' ');
            at = cri_pgn_next_line(at);
        }
    }
}

cr_status cr_pgn_record_comments(const cr_pgn_record *record, char *buffer, size_t capacity,
                                 size_t *length, cr_error *error)
{
    cri_text text = cri_text_begin(buffer, capacity);

    if (!record)
        return cri_fail_argument(error, "record");
    for (cri_pgn_walk walk = cri_pgn_walk_begin(record); cri_pgn_walk_next(&walk);) {
        if (walk.kind == CR_PGN_COMMENT) {
            add_comment_text(&text, record->origin.decoding, walk.token.body, walk.token.body_end);
            cri_text_add_char(&text, '\0');
        }
    }
    return cri_text_end(&text, length, error);
}

static const char *skip_white_space(const char *at)
{
    while (cri_pgn_is_space(*at))
        at++;
    return at;
}

/* Reads "[[hours:]minutes:]seconds[.fraction]" up to its bracket; -1 if it is anything else. */
static int64_t read_clock_time(const char *at)
{
    enum { MAX_FIELDS = 3, MAX_DIGITS = 9 };
    int64_t seconds = 0;

    for (int field = 1;; field++, at++) {
        int64_t number = 0;
        const size_t digits = cri_read_digits(at, CRI_TERMINATED, CRI_MAX_NUMBER, &number);

        if (digits == 0 || digits > MAX_DIGITS)
            return -1;
        at += digits;
        seconds = 60 * seconds + number;
        if (*at != ':' || field == MAX_FIELDS)
            break;
    }

    int64_t time_ms = seconds * CRI_SECOND_MS;
    if (*at == '.' || *at == ',') {
        const cri_decimals fraction = cri_read_decimals(at + 1, CRI_TERMINATED, CRI_SECOND_MS);

        time_ms += fraction.value;
        at += 1 + fraction.digits;
    }
    return *skip_white_space(at) == ']' ? time_ms : -1;
}

static int64_t find_clock_time(const cri_pgn_token *comment, const char *command)
{
    const size_t size = strlen(command);

    for (const char *at = comment->body; at + size < comment->body_end; at++)
        if (*at == '[' && memcmp(at, command, size) == 0 && cri_pgn_is_space(at[size]))
            return read_clock_time(skip_white_space(at + size));
    return -1;
}

cr_status cr_pgn_record_times(const cr_pgn_record *record, cr_pgn_timing timing, int64_t *times_ms,
                              size_t capacity, size_t *count, cr_error *error)
{
    if (!record)
        return cri_fail_argument(error, "record");
    if (timing != CR_PGN_TIME_LEFT && timing != CR_PGN_TIME_SPENT)
        return cri_fail_argument(error, "timing");

    const cr_status status = cri_array_room(record->plies, times_ms, capacity, count, error);
    if (status != CR_OK || !times_ms)
        return status;
    for (size_t i = 0; i < record->plies; i++)
        times_ms[i] = -1;
    for (cri_pgn_walk walk = cri_pgn_walk_begin(record); cri_pgn_walk_next(&walk);)
        if (walk.kind == CR_PGN_COMMENT && walk.depth == 0 && walk.plies > 0 &&
            times_ms[walk.plies - 1] < 0)
            times_ms[walk.plies - 1] =
                find_clock_time(&walk.token, timing == CR_PGN_TIME_LEFT ? "[%clk" : "[%emt");
    return CR_OK;
}
