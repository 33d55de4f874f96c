/* The tags of a game, and where they stop being those of this game. */
#include "../syntax/results.h"
#include "../syntax/tokens.h"
#include "sections.h"

CRI_INLINE cri_pgn_known_tag known_tag(const char *name, size_t length)
{
    /* No two begin with the same letter. */
    static const struct {
        char name[14];
        uint8_t length;
        uint8_t tag;
    } by_initial[32] = {
        ['E' % 32] = { "Event", 5, CRI_TAG_EVENT },
        ['W' % 32] = { "White", 5, CRI_TAG_WHITE },
        ['B' % 32] = { "Black", 5, CRI_TAG_BLACK },
        ['R' % 32] = { "Result", 6, CRI_TAG_RESULT },
        ['F' % 32] = { "FEN", 3, CRI_TAG_FEN },
        ['V' % 32] = { "Variant", 7, CRI_TAG_VARIANT },
        ['T' % 32] = { "TimeControl", 11, CRI_TAG_TIME_CONTROL },
    };
    const unsigned initial = (uint8_t)*name % 32;

    return by_initial[initial].length == length &&
                   cri_pgn_same_name(by_initial[initial].name, name, length)
               ? (cri_pgn_known_tag)by_initial[initial].tag
               : CRI_KNOWN_TAGS;
}

/* The same for a tag of any form, whose name may hold spaces. */
static cri_pgn_known_tag known_odd_tag(const cri_pgn_parser *parser, const cri_pgn_tag *tag)
{
    char name[16] = { 0 };
    const size_t length =
        cri_pgn_join_name(parser->source.begin + tag->name, tag->name_length, name, sizeof name);

    return length > 0 ? known_tag(name, length) : CRI_KNOWN_TAGS;
}

static size_t tag_count(const cri_pgn_parser *parser)
{
    return parser->lists.tags.count;
}

void cri_pgn_keep_tags(cri_pgn_parser *parser, size_t count)
{
    cri_pgn_game *game = &parser->game;

    parser->lists.tags.count = count;
    game->unquoted_tag = game->unquoted_tag > count ? 0 : game->unquoted_tag;
    memset(game->known, 0, sizeof game->known);
    for (size_t place = 1; place <= count; place++) {
        const cri_pgn_known_tag known = known_odd_tag(parser, cri_pgn_tag_at(parser, place));

        if (known != CRI_KNOWN_TAGS)
            game->known[known] = (uint16_t)place;
    }
}

CRI_INLINE bool repeats_first_tag(const cri_pgn_parser *parser, const cri_pgn_tag *tag)
{
    if (parser->lists.tags.count == 0)
        return false;

    const cri_pgn_tag *first = cri_pgn_tag_at(parser, 1);
    const char *text = parser->source.begin;
    return first->name_length == tag->name_length &&
           cri_pgn_same_name(text + first->name, text + tag->name, tag->name_length);
}

CRI_COLD static void note_odd_tag(cri_pgn_parser *parser, const char *start, const char *end,
                                  cri_pgn_tag_form form)
{
    cri_pgn_quote_room room;

    if (end - start > CR_PGN_MAX_TAG_SIZE)
        CRI_PGN_FAULT(parser, start, MSG_PGN_TAG_TOO_BIG, cri_number(CR_PGN_MAX_TAG_SIZE));
    else if (tag_count(parser) == CR_PGN_MAX_TAGS)
        CRI_PGN_FAULT(parser, start, MSG_PGN_TOO_MANY_TAGS, cri_number(CR_PGN_MAX_TAGS));
    else if (end == parser->source.end && end[-1] != ']')
        cri_pgn_fault(parser, start, MSG_PGN_CUT_IN_TAG, NULL, 0);
    else if (form == CRI_TAG_UNREADABLE)
        CRI_PGN_FAULT(parser, start, MSG_PGN_BAD_TAG,
                      cri_pgn_quote(start, (size_t)(end - start), room));
    else if (form == CRI_TAG_SPACED)
        parser->game.has_spaced_names = true;
    else if (!parser->game.unquoted_tag &&
             cri_pgn_grow(parser, &parser->lists.tags, sizeof(cri_pgn_tag)))
        parser->game.unquoted_tag = (uint16_t)(tag_count(parser) + 1);
}

CRI_INLINE void add_tag(cri_pgn_parser *parser, const char *start, const char *end,
                        const cri_pgn_tag *tag, cri_pgn_tag_form form, cri_pgn_known_tag known)
{
    cri_array *tags = &parser->lists.tags;
    const bool too_much = end - start > CR_PGN_MAX_TAG_SIZE || tag_count(parser) == CR_PGN_MAX_TAGS;

    if (CRI_UNLIKELY(too_much || form != CRI_TAG_SOUND)) {
        note_odd_tag(parser, start, end, form);
        if (too_much || form == CRI_TAG_UNREADABLE)
            return;
    }
    if (CRI_UNLIKELY(tags->count == tags->capacity) && !cri_pgn_grow(parser, tags, sizeof *tag))
        return;
    ((cri_pgn_tag *)tags->items)[tags->count] = *tag;
    tags->count++;
    if (known != CRI_KNOWN_TAGS)
        parser->game.known[known] = (uint16_t)tag_count(parser);
}

/* The last empty line among the tags, which may prove to lie between two games with no moves. */
typedef struct {
    size_t tags; /* before it; 0 if there has been none */
    uint32_t size;
} tag_gap;

/* What is left of a tag that has lost its beginning, if another follows it: returns that one. */
static const char *skip_broken_tag(cri_pgn_parser *parser, const char *at)
{
    cri_pgn_source *source = &parser->source;
    const char *end = cri_pgn_trim(at, cri_pgn_line_end(source, at));

    if (end == at || end[-1] != ']')
        return NULL;

    const char *next = cri_pgn_skip_blanks(source, end);
    if (!cri_pgn_is_tag(next) || cri_pgn_follows_empty_line(source, next))
        return NULL;
    note_odd_tag(parser, at, end, CRI_TAG_UNREADABLE);
    parser->game.size = cri_pgn_offset(parser, end);
    return next;
}

/* Finds the next tag when it is not simply on the next line; NULL if the move text comes first. */
static const char *find_next_tag(cri_pgn_parser *parser, const char *at, tag_gap *gap)
{
    cri_pgn_source *source = &parser->source;
    const char *next = cri_pgn_skip_blanks(source, at);

    if (*next == '{' || *next == ';' || *next == '%' || *next == ',') {
        cri_pgn_token token = cri_pgn_next_token(source, next);
        const char *first = next;

        for (; token.kind == CRI_TOKEN_COMMENT || token.kind == CRI_TOKEN_IGNORED;
             token = cri_pgn_next_token(source, token.end)) {
            if (token.end - token.start > CR_PGN_MAX_COMMENT_SIZE)
                return NULL;
            at = token.end;
        }
        if (token.kind != CRI_TOKEN_TAG)
            return NULL;
        if (parser->game.text_start == 0)
            parser->game.text_start = cri_pgn_offset(parser, first);
        parser->game.size = cri_pgn_offset(parser, at);
        next = token.start;
    }
    if (*next != '[')
        return cri_pgn_is_letter(*next) || *next == ']' ? skip_broken_tag(parser, next) : NULL;
    if (next[1] == '%' || next[1] == '#' || cri_pgn_skip_forum_mark(next))
        return NULL;
    if (cri_pgn_follows_empty_line(source, next))
        *gap = (tag_gap){ tag_count(parser), parser->game.size };
    return next;
}

/* A tag that only one game can have, seen again, belongs to the next game. */
CRI_INLINE bool starts_next_game(cri_pgn_parser *parser, const cri_pgn_tag *tag,
                                 cri_pgn_known_tag known, tag_gap gap)
{
    cri_pgn_game *game = &parser->game;
    const size_t earlier = known == CRI_KNOWN_TAGS ? 0 : game->known[known];

    if (CRI_UNLIKELY(repeats_first_tag(parser, tag)))
        return true;
    if (CRI_LIKELY(earlier == 0))
        return false;
    if (earlier <= gap.tags && game->fault == CR_OK) {
        game->size = gap.size;
        cri_pgn_keep_tags(parser, gap.tags);
        return true;
    }
    parser->repeats_result |= known == CRI_TAG_RESULT;
    return known <= CRI_TAG_BLACK;
}

static cri_pgn_result_tag read_result_at(const cri_pgn_parser *parser, size_t place)
{
    const cri_pgn_tag *tag = cri_pgn_tag_at(parser, place);

    return cri_pgn_read_result_tag(parser->source.begin + tag->value, tag->value_length);
}

CRI_COLD static void check_earlier_results(cri_pgn_parser *parser, size_t last)
{
    const cr_result result = parser->game.tag.result;

    for (size_t place = 1; place < last; place++) {
        const cri_pgn_tag *tag = cri_pgn_tag_at(parser, place);

        if (known_odd_tag(parser, tag) != CRI_TAG_RESULT)
            continue;

        const cr_result earlier = read_result_at(parser, place).result;
        if (earlier != CR_RESULT_NONE && earlier != result)
            CRI_PGN_FINDING(parser, parser->source.begin + tag->value, MSG_PGN_RESULT_TWICE,
                            cri_string(cr_result_name(earlier)),
                            cri_string(cr_result_name(result)));
    }
}

static void take_result_tag(cri_pgn_parser *parser)
{
    const size_t place = parser->game.known[CRI_TAG_RESULT];
    const cri_pgn_tag *tag = cri_pgn_tag_at(parser, place);
    const char *value = parser->source.begin + tag->value;
    cri_pgn_quote_room room;

    parser->game.tag = read_result_at(parser, place);
    if (parser->game.tag.is_unreadable)
        CRI_PGN_FINDING(parser, value, MSG_PGN_RESULT_UNREADABLE,
                        cri_pgn_quote(value, tag->value_length, room));
    if (parser->repeats_result)
        check_earlier_results(parser, place);
}

CRI_COLD static void report_spaced_names(cri_pgn_parser *parser)
{
    for (size_t place = 1; place <= tag_count(parser); place++) {
        const cri_pgn_tag *tag = cri_pgn_tag_at(parser, place);
        const char *name = parser->source.begin + tag->name;

        if (memchr(name, ' ', tag->name_length))
            CRI_PGN_FINDING(parser, name, MSG_PGN_TAG_SPACED, cri_quote(name, tag->name_length));
    }
}

/* A list of results has no moves, but its last tag is closed and its roster reaches the Result. */
void cri_pgn_check_last_tag(cri_pgn_parser *parser)
{
    const size_t count = tag_count(parser);
    const char *text = parser->source.begin;
    const char *end = cri_pgn_trim(text, text + parser->game.size);
    const bool is_open = parser->game.unquoted_tag > 0 && end[-1] != ']';
    bool begins_roster = count < CRI_PGN_ROSTER;

    for (size_t i = 0; i < count && begins_roster; i++) {
        const cri_pgn_tag *tag = cri_pgn_tag_at(parser, i + 1);

        begins_roster = cri_pgn_roster_index(text + tag->name, tag->name_length) == (int)i;
    }
    if (count > 0 && (is_open || begins_roster))
        cri_pgn_add_finding(parser, end, MSG_PGN_TAGS_STOP_SHORT, NULL, 0);
}

/* Returns where the move text starts, or NULL if the next game does. */
static const char *read_tags(cri_pgn_parser *parser)
{
    cri_pgn_source *source = &parser->source;
    const char *start = source->begin;
    tag_gap gap = { 0, 0 };

    for (;;) {
        cri_pgn_tag tag;
        cri_pgn_tag_form form = CRI_TAG_SOUND;
        const char *end = cri_pgn_read_plain_tag(source, start, &tag);

        if (CRI_UNLIKELY(!end))
            end = cri_pgn_read_tag(source, start, &tag, &form);

        cri_pgn_known_tag known = CRI_KNOWN_TAGS;
        if (CRI_LIKELY(form == CRI_TAG_SOUND))
            known = known_tag(source->begin + tag.name, tag.name_length);
        else if (form != CRI_TAG_UNREADABLE)
            known = known_odd_tag(parser, &tag);
        if (form != CRI_TAG_UNREADABLE && starts_next_game(parser, &tag, known, gap))
            return NULL;
        add_tag(parser, start, end, &tag, form, known);
        parser->game.size = cri_pgn_offset(parser, end);
        /* A comment among the tags has made them part of the move text. */
        if (CRI_UNLIKELY(parser->game.text_start > 0))
            cri_pgn_add_passage(parser, start, end, CRI_PGN_NO_ELEMENT);

        start = cri_pgn_next_line(end);
        if (CRI_LIKELY(cri_pgn_is_line_end(*end) && *start == '[' && cri_pgn_is_letter(start[1])))
            continue;
        start = find_next_tag(parser, end, &gap);
        if (!start)
            return end;
        if (cri_pgn_is_sure_start(source, start))
            return NULL;
    }
}

const char *cri_pgn_parse_tags(cri_pgn_parser *parser)
{
    cri_pgn_game *game = &parser->game;

    if (!cri_pgn_is_tag(parser->source.begin) && !cri_pgn_is_cut_tag(parser->source.begin))
        return parser->source.begin;

    const char *moves = read_tags(parser);
    if (game->text_start == 0 || game->text_start > game->size)
        game->text_start = game->size;
    if (game->known[CRI_TAG_RESULT])
        take_result_tag(parser);
    if (game->has_spaced_names)
        report_spaced_names(parser);
    return moves;
}
