#include "tags.h"

#include "../../text/encoding.h"

const char cri_pgn_roster[CRI_PGN_ROSTER][8] = { "Event", "Site",  "Date",  "Round",
                                                 "White", "Black", "Result" };

int cri_pgn_roster_index(const char *name, size_t length)
{
    int index = 0;

    while (index < CRI_PGN_ROSTER && !(strlen(cri_pgn_roster[index]) == length &&
                                       cri_pgn_same_name(cri_pgn_roster[index], name, length)))
        index++;
    return index;
}

bool cri_pgn_is_name_byte(char byte)
{
    return cri_pgn_is_letter(byte) || cri_pgn_is_digit(byte) || byte == '_';
}

/* The standard's symbols have a few more characters than its tag names. */
static const char *skip_name(const char *at)
{
    if (!cri_pgn_is_name_byte(*at))
        return at;
    while (cri_pgn_is_name_byte(*at) || (*at != '\0' && strchr("+#-", *at)))
        at++;
    return at;
}

/* The end of the further words of a name, as in [White Elo "1850"]; else where it ends now. */
static const char *skip_more_words(const char *name_end)
{
    enum { MAX_WORDS = 3 };
    const char *end = name_end;

    for (int words = 0; words < MAX_WORDS && end[0] == ' ' && cri_pgn_is_letter(end[1]); words++)
        end = skip_name(end + 1);
    if (end == name_end || memcmp(end, " \"", 2) != 0)
        return name_end;
    return memcmp(end + 2 + strcspn(end + 2, "\"\r\n"), "\"]", 2) == 0 ? end : name_end;
}

size_t cri_pgn_join_name(const char *name, size_t length, char *copy, size_t capacity)
{
    size_t copied = 0;

    for (size_t i = 0; i < length && copied < capacity; i++)
        if (name[i] != ' ')
            copy[copied++] = name[i];
    return copied;
}

/* Word processors curl quotes, and some programs write single ones. */
static bool is_quote(uint32_t character)
{
    return character == '"' || character == '\'' || character == 0xAB || character == 0xBB ||
           (character >= 0x2018 && character <= 0x201E);
}

/* What follows a quote of any kind; NULL if there is none here. */
static const char *skip_quote(const char *at)
{
    uint32_t character = 0;
    const char *next = cri_pgn_character(at, &character);

    return is_quote(character) ? next : NULL;
}

/* Some people type [White: "Name"] or [White="Name"]. */
static const char *skip_to_value(const char *name_end)
{
    const char *at = cri_pgn_skip_spaces(name_end);
    const char *quote = *at == ':' || *at == '=' ? cri_pgn_skip_spaces(at + 1) : at;

    return *quote == '"' ? quote : at;
}

bool cri_pgn_is_tag(const char *at)
{
    if (*at != '[')
        return false;
    if (memcmp(at, "[Event \"", 8) == 0)
        return true;

    const char *name = cri_pgn_skip_spaces(at + 1);
    const char *name_end = skip_more_words(skip_name(name));
    const char *value = skip_to_value(name_end);
    if (name_end == name)
        return false;
    if (*value == '"' || (value > name_end && skip_quote(value)))
        return true;
    /* With no quotes, any other name could be that of a heading, such as [Round 1]. */
    return value > name_end && cri_pgn_roster_index(name, (size_t)(name_end - name)) == 0;
}

bool cri_pgn_is_cut_tag(const char *at)
{
    if (*at != '[')
        return false;

    const char *end = cri_pgn_skip_spaces(skip_name(at + 1));
    return *end == '\0' || cri_pgn_is_line_end(*end);
}

bool cri_pgn_is_event_after_gap(const cri_pgn_source *source, const char *at)
{
    return memcmp(at, "[Event \"", 8) == 0 && cri_pgn_follows_empty_line(source, at);
}

bool cri_pgn_is_sure_start(const cri_pgn_source *source, const char *at)
{
    if (!cri_pgn_is_event_after_gap(source, at))
        return false;

    /* After another tag it may be one more of the same game. */
    const char *earlier = cri_pgn_trim(source->begin, at);
    return earlier > source->begin && earlier[-1] != ']';
}

static bool ends_line_at(const cri_pgn_source *source, const char *at)
{
    return at >= source->end || cri_pgn_is_line_end(*at);
}

/*
 * The quote that closes a value, else the end of the line. Only a quote before the bracket closes
 * it, so bare ones may stand within; and so does an escaped one, if the line ends there.
 */
static const char *find_closing_quote(const cri_pgn_source *source, const char *at)
{
    for (;; at++) {
        at = cri_pgn_skip_plain_value(at);
        if (ends_line_at(source, at))
            return at;

        const bool escape = at[0] == '\\' && (at[1] == '"' || at[1] == '\\');
        at += escape;
        if (*at != '"')
            continue;

        const char *bracket = cri_pgn_skip_spaces(at + 1);
        if (*bracket == ']' && (!escape || ends_line_at(source, cri_pgn_skip_spaces(bracket + 1))))
            return at;
    }
}

/* A mail program may have wrapped a long tag: the closing quote on the next line, or NULL. */
static const char *find_wrapped_quote(cri_pgn_source *source, const char *line_end)
{
    if (cri_pgn_at_end(source, line_end))
        return NULL;

    const char *line = cri_pgn_next_line(line_end);
    const char *quote = find_closing_quote(source, line);
    cri_pgn_at_end(source, quote);
    return *quote == '"' && !memchr(line, '[', (size_t)(quote - line)) ? quote : NULL;
}

/* Drops the bracket and the quote, where they are, from a value that runs to the end of its line.
 */
static const char *trim_open_value(const char *value, const char *end, bool quoted)
{
    end = cri_pgn_trim(value, end);
    if (end > value && end[-1] == ']')
        end = cri_pgn_trim(value, end - 1);
    for (ptrdiff_t size = 3; quoted && size > 0; size--)
        if (end - value >= size && skip_quote(end - size) == end)
            return end - size;
    return end;
}

const char *cri_pgn_read_tag(cri_pgn_source *source, const char *at, cri_pgn_tag *tag,
                             cri_pgn_tag_form *form)
{
    const char *name = cri_pgn_skip_spaces(at + 1);
    const char *name_end = skip_more_words(skip_name(name));
    const char *opening = skip_to_value(name_end);
    const char *after_quote = skip_quote(opening);
    const char *value = after_quote ? after_quote : opening;
    const char *end = find_closing_quote(source, value);
    const char *next = end;

    if (*end != '"' && *opening == '"' && cri_pgn_trim(value, end)[-1] != ']') {
        const char *wrapped = find_wrapped_quote(source, end);
        end = wrapped ? wrapped : end;
    }
    *form = *end == '"' && after_quote ? CRI_TAG_SOUND : CRI_TAG_UNQUOTED;
    if (memchr(name, ' ', (size_t)(name_end - name)))
        *form = CRI_TAG_SPACED;
    /* As in [White 2 "2000"], where it is unknown how far the name goes. */
    if (name_end == name ||
        (!after_quote && (opening == name_end || memchr(value, '"', (size_t)(end - value)))))
        *form = CRI_TAG_UNREADABLE;
    if (*end == '"')
        next = cri_pgn_skip_spaces(end + 1) + 1;
    else
        end = trim_open_value(value, end, after_quote != NULL);
    cri_pgn_at_end(source, next);
    *tag = (cri_pgn_tag){ (uint32_t)(name - source->begin), (uint32_t)(name_end - name),
                          (uint32_t)(value - source->begin), (uint32_t)(end - value) };
    return next;
}

size_t cri_pgn_value_character(cr_encoding encoding, const char *text, size_t length,
                               uint32_t *character)
{
    if (length >= 2 && text[0] == '\\' && (text[1] == '\\' || text[1] == '"')) {
        *character = (uint32_t)text[1];
        return 2;
    }
    if (*text == '\0' || cri_pgn_is_line_end(*text)) {
        *character = ' ';
        return (size_t)(cri_pgn_next_line(text) - text);
    }
    return cri_decode(encoding, text, length, character);
}
