/* Dividing a stream of bytes into games. */
#include <stdlib.h>

#include "../../base/sized.h"
#include "../../notation/move_text.h"
#include "input.h"
#include "non_game_text.h"
#include "parse_game.h"

enum {
    READER_FLAGS =
        CR_PGN_FIXED_LETTERS | CR_PGN_KEEP_TEXT | CR_PGN_SEEKABLE | CR_PGN_DROP_BAD_VARIATIONS,
    /* How far before a range, and then over how many bytes, a sure start of a game is sought. */
    FIRST_LOOK_BACK = 32768,
    /* The parsing that may be wasted on an unfinished game before it has to grow in proportion. */
    FREE_ATTEMPTS = 262144,
    /* No event: something was passed over, and the reader goes on. */
    READ_ON = -1,
};

struct cr_pgn_reader {
    cr_pgn_options options;
    cri_pgn_input input;
    cri_pgn_parser parser; /* only its memory lasts from one call to the next */
    int64_t look_back;     /* while seeking the start of the range; else 0 */
    bool sought;           /* the input comes from that far back */
    size_t attempted;      /* the size of the last source that proved too short */
    size_t wasted;         /* the sum of all such sizes for this game */
    bool overflowing;      /* in the rest of a game that is too big */
    bool overflow_wanted;
    char last_visible; /* of that game so far */
};

static cr_status check_options(const cr_pgn_options *options, cr_error *error)
{
    if (options->flags & ~(uint32_t)READER_FLAGS)
        return cri_fail_argument(error, "flags");
    if (!cri_is_encoding(options->encoding))
        return cri_fail_argument(error, "encoding");
    if (!cri_is_letters(options->letters))
        return cri_fail_argument(error, "letters");
    if (options->start < 0)
        return cri_fail_argument(error, "start");
    if (options->end != 0 && options->end < options->start)
        return cri_fail_argument(error, "end");
    return CR_OK;
}

cr_status cr_pgn_reader_new(const cr_pgn_options *options, cr_pgn_reader **reader, cr_error *error)
{
    cr_pgn_options chosen = { .size = sizeof chosen };
    cr_status status =
        options ? CRI_SIZED_READ(cr_pgn_options, &chosen, options, "options", error) : CR_OK;

    if (status == CR_OK)
        status = check_options(&chosen, error);
    if (status != CR_OK)
        return status;
    if (!reader)
        return cri_fail_argument(error, "reader");

    cr_pgn_reader *made = calloc(1, sizeof *made);
    if (!made)
        return cri_fail(error, MSG_NO_MEMORY);
    made->options = chosen;
    made->input = (cri_pgn_input){ .line = 1, .encoding = made->options.encoding };
    if ((made->options.flags & CR_PGN_SEEKABLE) && made->options.start > FIRST_LOOK_BACK)
        made->look_back = FIRST_LOOK_BACK;
    *reader = made;
    return CR_OK;
}

cr_status cr_pgn_reader_clone(const cr_pgn_reader *reader, cr_pgn_reader **clone, cr_error *error)
{
    if (!reader || !clone)
        return cri_fail_argument(error, reader ? "clone" : "reader");

    cr_pgn_reader *made = malloc(sizeof *made);
    if (!made)
        return cri_fail(error, MSG_NO_MEMORY);
    *made = *reader;
    made->parser = (cri_pgn_parser){ 0 };
    if (!cri_pgn_input_clone(&made->input, &reader->input)) {
        free(made);
        return cri_fail(error, MSG_NO_MEMORY);
    }
    *clone = made;
    return CR_OK;
}

void cr_pgn_reader_free(cr_pgn_reader *reader)
{
    if (!reader)
        return;
    cri_array_free(&reader->input.bytes);
    cri_pgn_parser_free(&reader->parser);
    free(reader);
}

cr_status cr_pgn_reader_feed(cr_pgn_reader *reader, const void *bytes, size_t length,
                             cr_error *error)
{
    if (!reader || (!bytes && length > 0))
        return cri_fail_argument(error, reader ? "bytes" : "reader");
    if (reader->input.finished)
        return cri_fail(error, MSG_PGN_FINISHED);
    return cri_pgn_input_add(&reader->input, bytes, length, false, error);
}

cr_status cr_pgn_reader_finish(cr_pgn_reader *reader, cr_error *error)
{
    if (!reader)
        return cri_fail_argument(error, "reader");
    return cri_pgn_input_add(&reader->input, NULL, 0, true, error);
}

int64_t cr_pgn_reader_offset(const cr_pgn_reader *reader)
{
    return reader ? reader->input.fed : 0;
}

static void pass_over(cri_pgn_input *input, size_t length)
{
    cri_pgn_input_advance(input, length, cri_pgn_input_survey(input, length));
}

static cr_pgn_event seek_back(cr_pgn_reader *reader)
{
    const int64_t start = reader->options.start;

    reader->sought = true;
    if (reader->look_back >= start)
        reader->look_back = 0;
    /* An even offset is also right for UTF-16. */
    cri_pgn_input_seek(&reader->input, reader->look_back ? (start - reader->look_back) / 2 * 2 : 0);
    return CR_PGN_SEEK;
}

/*
 * Finds a place before the range where a game begins whatever came earlier, so that reading on from
 * there divides the file just as reading from its top would. Failing that, looks further back.
 */
static cr_pgn_event find_range(cr_pgn_reader *reader)
{
    cri_pgn_input *input = &reader->input;

    if (!reader->sought)
        return seek_back(reader);
    if (input->fed - input->offset < FIRST_LOOK_BACK && !input->finished)
        return CR_PGN_NEED_INPUT;

    cri_pgn_window window = cri_pgn_input_open(input);
    const char *at = window.source.begin;
    while (at < window.source.end &&
           !(cri_pgn_is_sure_start(&window.source, at) && cri_pgn_is_line_end(at[-1])))
        at++;
    cri_pgn_input_close(input, &window);
    pass_over(input, (size_t)(at - window.source.begin));
    if (at < window.source.end && input->offset <= reader->options.start) {
        reader->look_back = 0;
        return READ_ON;
    }
    reader->look_back =
        reader->look_back < reader->options.start / 4 ? 4 * reader->look_back : INT64_MAX;
    return seek_back(reader);
}

/* What the start of a window turned out to be. */
typedef struct {
    cr_pgn_event event;
    size_t size;
    bool overflows; /* the bytes after it belong to the same game */
} piece;

static piece piece_until(cr_pgn_event event, const cri_pgn_window *window, const char *end)
{
    return (piece){ event, (size_t)(end - window->source.begin), false };
}

/* A full window is cut after a line, so that the start of the next game is never split. */
static piece whole_lines(cr_pgn_event event, const cri_pgn_window *window)
{
    const char *end = window->source.end;

    while (end > window->source.begin && !cri_pgn_is_line_end(end[-1]))
        end--;

    piece lines = piece_until(event, window, end > window->source.begin ? end : window->source.end);
    lines.overflows = event != CR_PGN_TEXT;
    return lines;
}

static piece delimit_non_game_text(cr_pgn_reader *reader, cr_pgn_event event,
                                   const cri_pgn_window *window, const char *end)
{
    const bool unsure = window->source.exhausted && !window->last;

    if (unsure && !window->full)
        return (piece){ CR_PGN_NEED_INPUT, 0, false };

    const piece found = unsure && end == window->source.end ? whole_lines(event, window)
                                                            : piece_until(event, window, end);
    cri_pgn_parser_reset(&reader->parser, window->source, found.size);
    return found;
}

static cr_status find_game(cr_pgn_reader *reader, const cri_pgn_window *window, piece *found,
                           cr_error *error)
{
    cri_pgn_parser *parser = &reader->parser;
    const uint32_t flags = reader->options.flags;
    const cri_pgn_reading reading = { .last = window->last,
                                      .detect_letters = !(flags & CR_PGN_FIXED_LETTERS),
                                      .letters = reader->options.letters,
                                      .drop_variations = flags & CR_PGN_DROP_BAD_VARIATIONS };
    const cr_status status = cri_pgn_parse(parser, window->source, reading, error);
    const bool unsure = parser->source.exhausted && !window->last;

    *found = (piece){ CR_PGN_GAME, parser->game.size, false };
    if (unsure && !window->full)
        found->event = CR_PGN_NEED_INPUT;
    else if (unsure && (!parser->closed || found->size == CRI_PGN_WINDOW))
        *found = whole_lines(CR_PGN_GAME, window);
    if (found->event == CR_PGN_GAME && (found->overflows || found->size > CR_PGN_MAX_GAME_SIZE))
        cri_pgn_refuse_size(parser, found->size);
    return status;
}

static cr_status find_piece(cr_pgn_reader *reader, cri_pgn_window *window, piece *found,
                            cr_error *error)
{
    cri_pgn_source *source = &window->source;

    if (reader->overflowing) {
        *found = delimit_non_game_text(
            reader, CR_PGN_OVERFLOW, window,
            cri_pgn_skip_overflow(source, reader->input.before, reader->last_visible));
        return CR_OK;
    }

    const char *text_end = cri_pgn_skip_other_text(source);
    if (text_end == source->begin)
        return find_game(reader, window, found, error);
    *found = delimit_non_game_text(reader, CR_PGN_TEXT, window, text_end);
    return CR_OK;
}

/* Also the NULs with which some files are padded. */
static void pass_over_blanks(cri_pgn_input *input)
{
    cri_pgn_window window = cri_pgn_input_open(input);
    const char *at = cri_pgn_skip_blanks(&window.source, window.source.begin);

    while (at < window.source.end && *at == '\0')
        at = cri_pgn_skip_blanks(&window.source, at + 1);
    cri_pgn_input_close(input, &window);
    pass_over(input, (size_t)(at - window.source.begin));
}

static bool is_wanted(const cr_pgn_reader *reader, piece found)
{
    const bool in_range = reader->input.offset >= reader->options.start;

    if (found.event == CR_PGN_GAME)
        return in_range;
    return (reader->options.flags & CR_PGN_KEEP_TEXT) && found.size > 0 &&
           (found.event == CR_PGN_TEXT ? in_range : reader->overflow_wanted);
}

/* Hands a piece to the caller who wants it, and moves past it. */
static cr_status deliver(cr_pgn_reader *reader, piece found, cr_pgn_record *record,
                         cr_pgn_event *event, cr_error *error)
{
    cri_pgn_input *input = &reader->input;
    const cri_pgn_survey survey = cri_pgn_input_survey(input, found.size);
    const bool wanted = is_wanted(reader, found);

    if (wanted) {
        cri_pgn_origin origin = cri_pgn_input_origin(input, found.size, survey.ascii);

        origin.other_text = found.event != CR_PGN_GAME;
        const cr_status status = cri_pgn_parser_fill(&reader->parser, origin, record, error);
        if (status != CR_OK)
            return status;
    }
    if (found.overflows) {
        const char *begin = reader->parser.source.begin;
        const char *visible = cri_pgn_trim(begin, begin + found.size);

        if (visible > begin)
            reader->last_visible = visible[-1];
        reader->overflow_wanted = wanted;
    }
    reader->overflowing = found.overflows;
    reader->attempted = 0;
    reader->wasted = 0;
    cri_pgn_input_advance(input, found.size, survey);
    *event = wanted ? found.event : READ_ON;
    return CR_OK;
}

static bool is_worth_an_attempt(const cr_pgn_reader *reader, const cri_pgn_window *window,
                                size_t size)
{
    return window->last || window->full ||
           (size > reader->attempted && reader->wasted <= FREE_ATTEMPTS + size);
}

static cr_status read_piece(cr_pgn_reader *reader, cr_pgn_record *record, cr_pgn_event *event,
                            cr_error *error)
{
    cri_pgn_input *input = &reader->input;
    cri_pgn_window window = cri_pgn_input_open(input);
    const size_t size = (size_t)(window.source.end - window.source.begin);
    piece found = { size == 0 && window.last ? CR_PGN_END : CR_PGN_NEED_INPUT, 0, false };
    const bool attempt = size > 0 && is_worth_an_attempt(reader, &window, size);
    const cr_status status = attempt ? find_piece(reader, &window, &found, error) : CR_OK;

    cri_pgn_input_close(input, &window);
    if (status != CR_OK)
        return status;
    if (found.event != CR_PGN_END && found.event != CR_PGN_NEED_INPUT)
        return deliver(reader, found, record, event, error);
    if (attempt) {
        reader->attempted = size;
        reader->wasted += size;
    }
    *event = found.event;
    return CR_OK;
}

static cr_status read_step(cr_pgn_reader *reader, cr_pgn_record *record, cr_pgn_event *event,
                           cr_error *error)
{
    cri_pgn_input *input = &reader->input;
    const size_t start = input->start;

    if (!input->examined) {
        *event = CR_PGN_NEED_INPUT;
        return CR_OK;
    }
    if (reader->look_back > 0) {
        *event = find_range(reader);
        return CR_OK;
    }
    if (!reader->overflowing)
        pass_over_blanks(input);
    if (reader->options.end > 0 && input->offset >= reader->options.end &&
        !(reader->overflowing && reader->overflow_wanted))
        *event = CR_PGN_END;
    else if (input->start - start < CRI_PGN_WINDOW)
        return read_piece(reader, record, event, error);
    return CR_OK;
}

cr_status cr_pgn_reader_next(cr_pgn_reader *reader, cr_pgn_record *record, cr_pgn_event *event,
                             cr_error *error)
{
    cr_pgn_event found = READ_ON;

    if (!reader || !record || !event)
        return cri_fail_argument(error, !reader ? "reader" : !record ? "record" : "event");
    while (found == READ_ON) {
        const cr_status status = read_step(reader, record, &found, error);

        if (status != CR_OK)
            return status;
    }
    *event = found;
    return CR_OK;
}
