#include "layout.h"

#include "../../notation/move_text.h"
#include "../../text/encoding.h"
#include "../syntax/tags.h"

enum { LINE_WIDTH = 79, DELETE = 0x7F };

cri_pgn_span cri_pgn_span_of(const char *string)
{
    return (cri_pgn_span){ string, string + strlen(string), CR_ENCODING_UTF8, false };
}

/* Takes a character off a span, as one that is safe in a file and on a terminal. */
static uint32_t take_printable(cri_pgn_span *span)
{
    const size_t length = (size_t)(span->end - span->start);
    uint32_t character = 0;

    span->start += span->escaped
                       ? cri_pgn_value_character(span->decoding, span->start, length, &character)
                       : cri_decode(span->decoding, span->start, length, &character);
    if (character < ' ' || character == DELETE)
        return ' ';
    return character > DELETE && character < 0xA0 ? CRI_REPLACEMENT_CHARACTER : character;
}

void cri_pgn_lay_tag(cri_text *text, cri_pgn_span name, cri_pgn_span value)
{
    cri_text_add_char(text, '[');
    cri_text_add_bytes(text, name.start, (size_t)(name.end - name.start));
    cri_text_add(text, " \"");
    while (value.start < value.end) {
        const uint32_t character = take_printable(&value);

        if (character == '"' || character == '\\')
            cri_text_add_char(text, '\\');
        cri_text_add_character(text, character);
    }
    cri_text_add(text, "\"]\n");
}

void cri_pgn_lay_escape_lines(cri_text *text, cri_pgn_span span)
{
    while (span.start < span.end) {
        if (*span.start != '%')
            cri_text_add(text, "% ");
        while (span.start < span.end && !cri_pgn_is_line_end(*span.start))
            cri_text_add_character(text, take_printable(&span));
        cri_text_add_char(text, '\n');
        while (span.start < span.end && cri_pgn_is_line_end(*span.start))
            span.start++;
    }
}

/* Goes to where a word of this size will stand. */
static void make_way(cri_pgn_layout *layout, size_t size)
{
    size += layout->opening;
    if (layout->column > 0) {
        const bool fits = layout->column + 1 + size <= LINE_WIDTH;

        cri_text_add_char(layout->text, fits ? ' ' : '\n');
        layout->column = fits ? layout->column + 1 : 0;
    }
    if (layout->opening)
        cri_text_add_char(layout->text, '(');
    layout->opening = false;
    layout->column += size;
}

void cri_pgn_lay_word(cri_pgn_layout *layout, const char *word, size_t length)
{
    make_way(layout, length);
    cri_text_add_bytes(layout->text, word, length);
}

void cri_pgn_lay_on_this_line(cri_pgn_layout *layout, const char *word, size_t length)
{
    const size_t column = layout->column;

    layout->column = column > 0;
    cri_pgn_lay_word(layout, word, length);
    layout->column += column - (column > 0);
}

void cri_pgn_lay_move(cri_pgn_layout *layout, const cr_position *before, cr_move move,
                      bool numbered)
{
    char word[32];
    cri_text text = cri_text_begin(word, sizeof word);

    if (numbered) {
        cri_text_add_number(&text, before->move_number);
        cri_text_add(&text, before->turn == CR_WHITE ? ". " : "... ");
    }
    if (move == CR_NO_MOVE)
        cri_text_add(&text, "--");
    else
        cri_move_write(&text, before, move, CR_NOTATION_SAN, CR_LETTERS_ENGLISH);
    cri_pgn_lay_word(layout, word, text.length);
}

void cri_pgn_lay_nag(cri_pgn_layout *layout, uint32_t nag)
{
    char word[8];
    cri_text text = cri_text_begin(word, sizeof word);

    cri_text_add_char(&text, '$');
    cri_text_add_number(&text, nag);
    cri_pgn_lay_word(layout, word, text.length);
}

void cri_pgn_lay_open(cri_pgn_layout *layout)
{
    layout->opening = true;
}

void cri_pgn_lay_close(cri_pgn_layout *layout)
{
    if (layout->opening || layout->column >= LINE_WIDTH) {
        cri_pgn_lay_word(layout, ")", 1);
    } else {
        cri_text_add_char(layout->text, ')');
        layout->column++;
    }
}

static const char *skip_gap(const char *at, const char *end)
{
    while (at < end && cri_pgn_is_gap(*at))
        at++;
    return at;
}

/* At the start of a line, other readers would take it for an escape line or a tag. */
static bool must_not_start_line(cri_pgn_span rest)
{
    const uint32_t character = take_printable(&rest);

    return character == '%' || character == '[' || cri_is_blank(character);
}

/* The end of the first words that stay on one line; a command such as [%clk 0:05:00] does. */
static const char *end_of_phrase(cri_pgn_span rest)
{
    const char *command = NULL;

    for (const char *at = rest.start; at < rest.end; at++) {
        if (*at == '[' && at + 1 < rest.end && at[1] == '%')
            command = at;
        else if (*at == ']' || (command && at - command > LINE_WIDTH / 2))
            command = NULL;
        if (cri_pgn_is_gap(*at)) {
            rest.start = skip_gap(at, rest.end);
            if (!command && !must_not_start_line(rest))
                return at;
            at = rest.start - 1;
        }
    }
    return rest.end;
}

/* Adds words with single spaces between them. */
static void add_phrase(cri_text *text, cri_pgn_span phrase, bool replace_braces)
{
    while (phrase.start < phrase.end) {
        if (*phrase.start > ' ' && *phrase.start <= 'z') {
            cri_text_add_char(text, *phrase.start);
            phrase.start++;
            continue;
        }

        const uint32_t character = take_printable(&phrase);

        if (character == ' ')
            phrase.start = skip_gap(phrase.start, phrase.end);
        if (replace_braces && (character == '{' || character == '}'))
            cri_text_add_char(text, character == '{' ? '(' : ')');
        else
            cri_text_add_character(text, character);
    }
}

static size_t phrase_size(cri_pgn_span phrase)
{
    cri_text measure = cri_text_begin(NULL, 0);

    add_phrase(&measure, phrase, false);
    return measure.length;
}

void cri_pgn_lay_comment(cri_pgn_layout *layout, cri_pgn_span comment)
{
    comment.start = skip_gap(comment.start, comment.end);
    while (comment.end > comment.start && cri_pgn_is_gap(comment.end[-1]))
        comment.end--;

    const bool replace_braces =
        layout->without_braces || memchr(comment.start, '}', (size_t)(comment.end - comment.start));
    const bool one_line = phrase_size(comment) + strlen("({}") <= LINE_WIDTH;
    cri_pgn_span phrase = comment;
    do {
        phrase.end = comment.end;
        if (!one_line)
            phrase.end = end_of_phrase(phrase);

        const bool first = phrase.start == comment.start;
        const bool last = phrase.end == comment.end;
        make_way(layout, phrase_size(phrase) + first + last);
        cri_text_add(layout->text, first ? "{" : "");
        add_phrase(layout->text, phrase, replace_braces);
        cri_text_add(layout->text, last ? "}" : "");
        phrase.start = skip_gap(phrase.end, comment.end);
    } while (phrase.start < comment.end);
}
