/* A record's elements and comments. */
#include "../../text/encoding.h"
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

void cri_pgn_add_comment_text(cri_text *text, const cri_pgn_walk *walk)
{
    const cr_encoding decoding = walk->record->origin.decoding;
    const char *at = walk->token.body;
    const char *const end = cri_pgn_trim(at, walk->token.body_end);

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
            cri_pgn_add_comment_text(&text, &walk);
            cri_text_add_char(&text, '\0');
        }
    }
    return cri_text_end(&text, length, error);
}
