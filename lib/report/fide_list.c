/* Reading the rating lists that FIDE offers for download, as text in columns or as XML. */
#include "../base/sized.h"
#include "../text/date.h"
#include "../text/encoding.h"
#include "../text/fields.h"
#include "../text/words.h"
#include "entries.h"
#include "player_table.h"

/* A list of one kind heads its ratings with the month, as in "JAN26". */
static const struct {
    const char *headings;
    const char *tag;
} listed_fields[LISTED_FIELD_COUNT] = {
    [LISTED_ID] = { "id", "fideid" },
    [LISTED_NAME] = { "name", "name" },
    [LISTED_FEDERATION] = { "fed", "country" },
    [LISTED_SEX] = { "sex", "sex" },
    [LISTED_TITLE] = { "tit", "title" },
    [LISTED_WOMENS_TITLE] = { "wtit", "w_title" },
    [LISTED_BIRTH] = { "bday born", "birthday" },
    [LISTED_RATING] = { "srtng jan* feb* mar* apr* may* jun* jul* aug* sep* oct* nov* dec*",
                        "rating" },
    [LISTED_RAPID_RATING] = { "rrtng", "rapid_rating" },
    [LISTED_BLITZ_RATING] = { "brtng", "blitz_rating" },
    [LISTED_K] = { "sk k", "k" },
    [LISTED_RAPID_K] = { "rk", "rapid_k" },
    [LISTED_BLITZ_K] = { "bk", "blitz_k" },
};

/* Fields */

static cri_listed_player *find_wanted(const cr_fide_list *list, int64_t id)
{
    cri_listed_player *players = list->wanted.items;
    size_t low = 0;
    size_t high = list->wanted.count;

    while (low < high) {
        const size_t middle = low + (high - low) / 2;

        if (players[middle].fide_id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low < list->wanted.count && players[low].fide_id == id ? &players[low] : NULL;
}

/* Adds what an entity such as "&apos;" or "&#233;" stands for, and returns its size; else 0. */
static size_t add_entity(cri_text *name, const char *text, size_t length)
{
    static const char entities[][8] = { "&&amp;", "'&apos;", "\"&quot;", "<&lt;", ">&gt;" };
    int64_t code = 0;

    for (size_t i = 0; i < sizeof entities / sizeof *entities; i++) {
        const size_t size = strlen(entities[i] + 1);

        if (length >= size && memcmp(text, entities[i] + 1, size) == 0) {
            cri_text_add_char(name, entities[i][0]);
            return size;
        }
    }
    if (length < 4 || memcmp(text, "&#", 2) != 0)
        return 0;

    const size_t end = 2 + cri_read_digits(text + 2, length - 2, 0xD7FF, &code);
    if (end == length || text[end] != ';' || code < ' ' || code > 0xD7FF)
        return 0;
    cri_text_add_character(name, (uint32_t)code);
    return end + 1;
}

static bool read_listed_name(cri_listed_player *player, const char *text, size_t length)
{
    cri_text name = cri_text_begin(player->name, sizeof player->name);

    for (size_t at = 0; at < length;) {
        size_t size = add_entity(&name, text + at, length - at);
        uint32_t character = 0;

        if (size == 0) {
            size = cri_decode(CR_ENCODING_DETECT, text + at, length - at, &character);
            cri_text_add_character(&name, character < ' ' ? ' ' : character);
        }
        at += size;
    }
    return cri_text_end(&name, NULL, NULL) == CR_OK;
}

static bool read_listed_value(cri_listed_player *player, cri_listed_field field, const char *text,
                              size_t length)
{
    int64_t number = 0;

    switch (field) {
    case LISTED_NAME:
        return read_listed_name(player, text, length);
    case LISTED_FEDERATION:
        if (length >= sizeof player->federation)
            return false;
        memset(player->federation, 0, sizeof player->federation);
        memcpy(player->federation, text, length);
        return true;
    case LISTED_SEX:
        player->numbers[field] = cri_read_sex(text, length);
        return true;
    case LISTED_TITLE:
    case LISTED_WOMENS_TITLE:
        /* The list has other titles too, which play no part in the ranking. */
        cr_title_parse(text, length, &player->numbers[field], NULL);
        return true;
    default:
        if (length > 0 && !cri_read_whole(text, length, CRI_LAST_YEAR, &number))
            return false;
        player->numbers[field] = (int32_t)number;
        return true;
    }
}

static cr_status read_listed_field(cr_fide_list *list, cri_listed_field field, const char *text,
                                   size_t length)
{
    int64_t id = 0;

    while (length > 0 && (unsigned char)text[length - 1] <= ' ')
        length--;
    while (length > 0 && (unsigned char)*text <= ' ') {
        text++;
        length--;
    }
    if (field == LISTED_ID) {
        const bool is_id = cri_read_whole(text, length, CRI_MAX_NUMBER, &id);

        list->players += is_id;
        list->current = is_id ? find_wanted(list, id) : NULL;
        if (list->current)
            list->current->is_found = true;
        return CR_OK;
    }
    list->current->has_field[field] = true;
    if (!read_listed_value(list->current, field, text, length))
        return CRI_FAIL(&list->fault, MSG_FIDE_LIST_VALUE, cri_quote(text, length));
    return CR_OK;
}

/* Text */

/* Each column reaches from its heading to the next. */
static cr_status read_list_header(cr_fide_list *list, const char *line, size_t length)
{
    size_t *open_end = NULL;

    for (size_t at = 0, size = 0; at < length; at += size + 1) {
        const char *space = memchr(line + at, ' ', length - at);

        size = space ? (size_t)(space - line) - at : length - at;
        if (size == 0 || cri_field_is(line + at, size, "number"))
            continue;
        if (open_end)
            *open_end = at;
        open_end = NULL;
        for (int i = 0; i < LISTED_FIELD_COUNT; i++) {
            if (cri_field_is(line + at, size, listed_fields[i].headings)) {
                list->columns[i].start = at;
                list->columns[i].end = CRI_MAX_LIST_PIECE;
                open_end = &list->columns[i].end;
            }
        }
    }
    if (!list->columns[LISTED_ID].end || !list->columns[LISTED_NAME].end ||
        !list->columns[LISTED_RATING].end)
        return cri_fail(&list->fault, MSG_NOT_FIDE_LIST);
    return CR_OK;
}

/* By how many bytes a name in UTF-8 has pushed the later columns, if they count characters. */
static size_t shift_after_name(const cr_fide_list *list, const char *line, size_t length)
{
    const size_t next = list->columns[LISTED_NAME].end;

    if (next >= length || line[next] != ' ' || !cri_utf8_is_valid(line, length))
        return 0;
    return length - cri_utf8_count(line, length);
}

static cr_status read_list_line(cr_fide_list *list, const char *line, size_t length)
{
    cr_status status = CR_OK;
    size_t shift = 0;

    if (!list->columns[LISTED_ID].end)
        return read_list_header(list, line, length);
    for (cri_listed_field i = LISTED_ID; i < LISTED_FIELD_COUNT && status == CR_OK; i++) {
        const size_t first = list->columns[i].start + shift;
        const size_t last = list->columns[i].end + shift;
        const size_t start = first < length ? first : length;
        const size_t end = last < length ? last : length;

        if (!list->columns[i].end)
            continue;
        /* A word across two columns would be read as two shorter values. */
        if (i != LISTED_ID && start > 0 && start < length && line[start - 1] > ' ' &&
            line[start] > ' ' && start != list->columns[LISTED_NAME].end)
            return cri_fail(&list->fault, MSG_FIDE_LIST_COLUMNS);
        status = read_listed_field(list, i, line + start, end - start);
        if (!list->current)
            break;
        if (i == LISTED_NAME)
            shift = shift_after_name(list, line, length);
    }
    return status;
}

/* XML */

static bool is_tag(const char *tag, size_t length, const char *name)
{
    return length == strlen(name) && memcmp(tag, name, length) == 0;
}

/* A piece is a text and then a tag without its ">", such as "1850</rating". */
static cr_status read_xml_piece(cr_fide_list *list, const char *piece, size_t length)
{
    const char *bracket = memchr(piece, '<', length);

    if (!bracket)
        return CR_OK;

    const size_t text_length = (size_t)(bracket - piece);
    const char *tag = bracket + 1;
    size_t tag_length = length - text_length - 1;
    const bool closes = tag_length > 0 && *tag == '/';

    if (!closes && (tag_length == 0 || tag[tag_length - 1] != '/'))
        return CR_OK;
    tag += closes;
    tag_length--;
    list->is_closed = is_tag(tag, tag_length, "playerslist");
    if (is_tag(tag, tag_length, "player"))
        list->current = NULL;
    for (cri_listed_field i = LISTED_ID; i < (list->current ? LISTED_FIELD_COUNT : 1); i++)
        if (is_tag(tag, tag_length, listed_fields[i].tag))
            return read_listed_field(list, i, piece, closes ? text_length : 0);
    return CR_OK;
}

/* Feeding */

static cr_status read_piece(cr_fide_list *list)
{
    const size_t length = list->piece_length;

    list->piece_length = 0;
    if (list->format == LIST_AS_TEXT)
        return read_list_line(list, list->piece, length);
    for (size_t i = 0; i < length; i++)
        list->line += list->piece[i] == '\n';
    return read_xml_piece(list, list->piece, length);
}

/* Returns the bytes that come before the list proper: a byte order mark and blank lines. */
static size_t find_list_format(cr_fide_list *list, const char *bytes, size_t length)
{
    size_t at = 0;

    for (; at < length && bytes[at] != '\0' && strchr("\xEF\xBB\xBF \r\n", bytes[at]); at++)
        list->line += bytes[at] == '\n';
    if (at < length)
        list->format = bytes[at] == '<' ? LIST_AS_XML : LIST_AS_TEXT;
    return at;
}

static cr_status feed_list(cr_fide_list *list, const char *bytes, size_t length)
{
    size_t at = list->format == LIST_NOT_BEGUN ? find_list_format(list, bytes, length) : 0;

    while (at < length) {
        const char *end = memchr(bytes + at, list->format == LIST_AS_XML ? '>' : '\n', length - at);
        const size_t size = end ? (size_t)(end - bytes) - at : length - at;

        if (size > sizeof list->piece - list->piece_length)
            return cri_fail(&list->fault, MSG_NOT_FIDE_LIST);
        memcpy(list->piece + list->piece_length, bytes + at, size);
        list->piece_length += size;
        if (!end)
            break;

        const cr_status status = read_piece(list);
        if (status != CR_OK)
            return status;
        list->line += list->format == LIST_AS_TEXT;
        at += size + 1;
    }
    return CR_OK;
}

static cr_status list_fault(cr_fide_list *list, cr_error *error)
{
    if (list->fault.code == CR_OK)
        return CR_OK;
    list->fault.line = list->line;
    cri_error_copy(error, &list->fault);
    return list->fault.code;
}

cr_status cr_fide_list_feed(cr_fide_list *list, const char *bytes, size_t length, cr_error *error)
{
    if (!list)
        return cri_fail_argument(error, "list");
    if (!bytes && length > 0)
        return cri_fail_argument(error, "bytes");
    if (list->fault.code == CR_OK)
        feed_list(list, bytes, length);
    return list_fault(list, error);
}

/* A download that broke off would have players missing, and may end within a rating. */
static bool is_cut_off(const cr_fide_list *list)
{
    if (list->format == LIST_AS_XML)
        return !list->is_closed;
    return list->piece_length > 1 && list->piece_length < list->columns[LISTED_BIRTH].start + 4;
}

cr_status cri_end_fide_list(cr_fide_list *list, cr_error *error)
{
    const bool is_cut = is_cut_off(list);

    if (list->fault.code == CR_OK && !is_cut && list->piece_length > 0)
        read_piece(list);
    if (list->fault.code == CR_OK && (list->players == 0 || is_cut))
        cri_fail(&list->fault, list->players == 0 ? MSG_NOT_FIDE_LIST : MSG_FIDE_LIST_CUT_OFF);
    return list_fault(list, error);
}
