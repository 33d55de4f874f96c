#include "fen_fields.h"

#include "letters.h"

void cri_fen_repair(cri_fen_reader *reader, uint32_t repair, size_t offset)
{
    if (!reader->repairs) {
        reader->first_repair = repair;
        reader->first_repair_offset = offset;
    }
    reader->repairs |= repair;
}

static bool has_word_at(const cri_fen_reader *reader, size_t at, const char *word)
{
    for (; *word; word++, at++)
        if (at == reader->end || cri_lower_case((unsigned char)reader->text[at]) != (uint8_t)*word)
            return false;
    return true;
}

bool cri_fen_field_is(const cri_fen_reader *reader, const char *word)
{
    return cri_fen_field_size(reader) == strlen(word) &&
           has_word_at(reader, reader->field.start, word);
}

/* The bytes that a separator of fields takes at this place; 0 if none is there. */
static size_t separator_size(const cri_fen_reader *reader, size_t at)
{
    uint32_t character = 0;

    if (at == reader->end)
        return 0;
    const size_t size = cri_next_character(reader->text + at, reader->end - at, &character);
    if (cri_is_blank(character) || character == '_' || (character == '+' && reader->plus_separates))
        return size;
    return character == '%' && has_word_at(reader, at, "%20") ? 3 : 0;
}

size_t cri_fen_skip_separators(const cri_fen_reader *reader, size_t at)
{
    for (size_t size = 0; (size = separator_size(reader, at)) > 0;)
        at += size;
    return at;
}

/* A slash, a digit or a Latin letter: nearly all of a FEN, and never a separator. */
static bool is_plain(char byte)
{
    return ((unsigned)(byte - '/') <= '9' - '/') | ((unsigned)((byte | 0x20) - 'a') <= 'z' - 'a');
}

/* A semicolon, which ends an EPD operation, is a field of its own. */
static void find_field(cri_fen_reader *reader, size_t start)
{
    size_t end = start;

    while (end < reader->end && (is_plain(reader->text[end]) ||
                                 (reader->text[end] != ';' && !separator_size(reader, end))))
        end++;
    reader->field = (cri_fen_field){ start, end == start && end < reader->end ? end + 1 : end };
}

void cri_fen_advance(cri_fen_reader *reader)
{
    const size_t gap = reader->field.end;

    find_field(reader, cri_fen_skip_separators(reader, gap));

    const size_t size = reader->field.start - gap;
    if (size > 1 || (size == 1 && (reader->text[gap] != ' ' || cri_fen_at_end(reader))))
        cri_fen_repair(reader, CR_REPAIR_SPACING, gap);
}

/* Drops a closing sign from the end of the text, if only separators follow it. */
static bool take_closing(cri_fen_reader *reader, size_t start, const char *closing)
{
    const size_t size = strlen(closing);

    for (size_t at = reader->end; at > start; at--) {
        if (!has_word_at(reader, at - 1, closing))
            continue;
        if (cri_fen_skip_separators(reader, at - 1 + size) != reader->end)
            return false;
        reader->end = at - 1;
        return true;
    }
    return false;
}

/* In a web address the FEN is the value of "fen", or else the last eight parts of the path. */
static size_t skip_address(cri_fen_reader *reader, size_t address)
{
    size_t start = address;

    while (start < reader->end && !has_word_at(reader, start, "fen="))
        start++;

    const bool in_query = start < reader->end;
    size_t end = in_query ? start : address;
    while (end < reader->end && reader->text[end] != '#' &&
           reader->text[end] != (in_query ? '&' : '?'))
        end++;
    reader->end = end;
    cri_fen_repair(reader, CR_REPAIR_WRAPPER, address);
    if (in_query)
        return start + strlen("fen=");
    for (int slashes = 0; end > address; end--)
        if (reader->text[end - 1] == '/' && ++slashes == 8)
            break;
    return end;
}

/* Returns where the FEN starts. The wrappers are listed from the outermost in. */
static size_t unwrap(cri_fen_reader *reader, size_t start)
{
    static const struct {
        char opening[9], closing[7];
    } wrappers[] = {
        { "```", "```" },   { "[fen]", "[/fen]" }, { "[", "]" },  { "(", ")" }, { "{", "}" },
        { "position", "" }, { "setboard", "" },    { "fen", "" }, { ":", "" },  { "=", "" },
        { "\"", "\"" },     { "'", "'" },          { "`", "`" },  { "“", "”" }, { "‘", "’" },
        { "„", "“" },       { "«", "»" },
    };

    for (size_t i = 0; i < sizeof wrappers / sizeof *wrappers; i++) {
        if (!has_word_at(reader, start, wrappers[i].opening))
            continue;
        const size_t inside = start + strlen(wrappers[i].opening);
        if (wrappers[i].closing[0] && !take_closing(reader, inside, wrappers[i].closing))
            continue;
        cri_fen_repair(reader, CR_REPAIR_WRAPPER, start);
        start = cri_fen_skip_separators(reader, inside);
    }
    if (has_word_at(reader, start, "http"))
        return skip_address(reader, start);
    /* The punctuation of a sentence or a list. */
    if (start < reader->end && !is_plain(reader->text[reader->end - 1]) &&
        (take_closing(reader, start, ".") || take_closing(reader, start, ",")))
        cri_fen_repair(reader, CR_REPAIR_WRAPPER, reader->end);
    return start;
}

/* A board that was wrapped or spaced out at its slashes is still one field. */
static void find_board(cri_fen_reader *reader, size_t start)
{
    int slashes = 0;

    find_field(reader, start);
    for (size_t at = start; !cri_fen_at_end(reader); find_field(reader, at)) {
        for (; at < reader->field.end; at++)
            slashes += reader->text[at] == '/';

        const size_t end = at;
        at = cri_fen_skip_separators(reader, end);
        if (at == reader->end ||
            !((reader->text[end - 1] == '/' && slashes < 8) || reader->text[at] == '/'))
            break;
    }
    reader->field.start = start;
}

cri_fen_reader cri_fen_begin(const char *text, size_t length, cr_error *error)
{
    cri_fen_reader reader = { .text = text, .end = length, .error = error };
    const size_t start = cri_fen_skip_separators(&reader, 0);

    if (start > 0)
        cri_fen_repair(&reader, CR_REPAIR_SPACING, 0);
    /* Only if one follows the board: elsewhere "3+3" counts the checks of another variant. */
    reader.plus_separates = true;
    find_board(&reader, unwrap(&reader, start));
    reader.plus_separates = reader.field.end < reader.end && text[reader.field.end] == '+';
    return reader;
}
