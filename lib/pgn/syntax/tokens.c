#include "tokens.h"

#include <chessrules/board.h>

#include "../../notation/letters.h"
#include "results.h"
#include "signs.h"
#include "tags.h"

enum { ELLIPSIS = 0x2026, MAX_NAG = 255 };

static cri_pgn_token comment_of(const char *start, const char *end, const char *body,
                                const char *body_end)
{
    return (cri_pgn_token){ CRI_TOKEN_COMMENT, 0, start, end, body, body_end, false, false };
}

/* A comment with no braces, such as "Black resigns" or "(1-0)". */
static cri_pgn_token remark_of(const char *start, const char *end, cr_result result)
{
    return cri_pgn_token_of(CRI_TOKEN_COMMENT, start, end, result);
}

/* Where a comment that holds a "{" really ends, if its writer meant braces to nest; else NULL. */
static const char *find_outer_brace(cri_pgn_source *source, const char *at)
{
    for (;; at++) {
        at = cri_pgn_skip_plain_comment(at);
        if (*at == '}')
            return at;
        if (*at == '{' || cri_pgn_at_end(source, at))
            return NULL;
        if (cri_pgn_is_line_end(*at)) {
            const char *line = cri_pgn_skip_blanks(source, at);

            if (*line == '[' || *line == '%' || cri_pgn_follows_empty_line(source, line))
                return NULL;
            at = line - 1;
        }
    }
}

/*
 * A line that holds a tag is part of a comment only if a closing brace is the next one to come.
 * Otherwise the comment was left open, and that line starts the next game.
 */
static cri_pgn_token read_comment(cri_pgn_source *source, const char *start)
{
    const char *first_tag = NULL;
    const char *at = start + 1;
    size_t inner = 0;

    for (;; at++) {
        at = cri_pgn_skip_plain_comment(at);
        if (*at == '}')
            break;
        if (cri_pgn_is_line_end(*at)) {
            at = cri_pgn_skip_blanks(source, at);
            if (!first_tag && cri_pgn_is_tag(at))
                first_tag = at;
            if (!cri_pgn_is_event_after_gap(source, at)) {
                at--;
                continue;
            }
        } else if (!(*at == '{' && first_tag) && !cri_pgn_at_end(source, at)) {
            inner += *at == '{';
            continue;
        }
        return cri_pgn_token_of(CRI_TOKEN_OPEN_COMMENT, start,
                                cri_pgn_trim(start, first_tag ? first_tag : at), 0);
    }
    for (const char *outer = NULL; inner > 0 && (outer = find_outer_brace(source, at + 1)); inner--)
        at = outer;

    cri_pgn_token comment = comment_of(start, at + 1, start + 1, at);
    comment.unbalanced = inner > 0;
    return comment;
}

static const char *read_digits(const char *at, int32_t *value)
{
    int64_t number = 0;
    const size_t count = cri_read_digits(at, CRI_TERMINATED, CR_MAX_COUNTER, &number);

    *value = (int32_t)number;
    return at + count;
}

/* The bracket that closes a short text on one line, such as "(=)" or "[%clk 0:05:00]"; or NULL. */
static const char *find_bracket(const char *start, char bracket, const char *allowed)
{
    for (const char *at = start + 1; at < start + CRI_PGN_MAX_WORD; at++) {
        if (*at == bracket)
            return at > start + 1 ? at : NULL;
        if ((uint8_t)*at < ' ' || (allowed && !strchr(allowed, *at)))
            break;
    }
    return NULL;
}

/* The parenthesis that closes a remark: words, with no digit or castling among them; or NULL. */
static const char *find_end_of_remark(cri_pgn_source *source, const char *start)
{
    enum { MAX_REMARK = 200, SHORTEST_WORD = 3 };
    bool has_word = false;
    int letters = 0;

    for (const char *at = start + 1; at < start + MAX_REMARK && !cri_pgn_at_end(source, at); at++) {
        if (*at == ')')
            return has_word ? at : NULL;
        if (cri_pgn_is_digit(*at) || strchr("({}[;", *at) || (*at == '-' && letters < 2))
            break;
        letters = cri_pgn_is_letter(*at) || (uint8_t)*at >= 0x80 ? letters + 1 : 0;
        has_word = has_word || letters == SHORTEST_WORD;
    }
    return NULL;
}

/* Not every parenthesis opens a variation: an offer, a time, a diagram and a remark are comments.
 */
static cri_pgn_token read_parenthesis(cri_pgn_source *source, const char *start)
{
    int32_t number = 0;

    /* Nearly all begin with a move number. */
    if (*read_digits(start + 1, &number) == '.' && number > 0)
        return cri_pgn_token_of(CRI_TOKEN_OPEN, start, start + 1, 0);

    const cri_pgn_sign sign = cri_pgn_read_sign(start + 1);
    const char *close = find_bracket(start, ')', "0123456789:.=");
    const cri_pgn_score score = cri_pgn_read_score(start + 1);

    if (score.end && !score.ambiguous && *score.end == ')')
        return remark_of(start, score.end + 1, score.result);
    if (close && (start[1] == '=' || memchr(start, ':', (size_t)(close - start))))
        return remark_of(start, close + 1, CR_RESULT_NONE);
    if (memcmp(start, "(D)", 3) == 0)
        return remark_of(start, start + 3, CR_RESULT_NONE);
    if (sign.end && sign.end[*sign.end == '.'] == ')')
        return cri_pgn_token_of(sign.nag == CRI_NO_NAG ? CRI_TOKEN_IGNORED : CRI_TOKEN_NAG, start,
                                sign.end + (*sign.end == '.') + 1, sign.nag);
    close = find_end_of_remark(source, start);
    return close ? comment_of(start, close + 1, start + 1, close)
                 : cri_pgn_token_of(CRI_TOKEN_OPEN, start, start + 1, 0);
}

static bool ends_word(uint32_t character)
{
    return character <= ' ' || cri_is_blank(character) ||
           (character < 0x80 && strchr("{}()[;$*,!?", (int)character));
}

/* What follows the piece of e8(Q) or e8(Ф); NULL for any other parenthesis. */
static const char *skip_promotion(const char *at)
{
    uint32_t piece = 0;
    const char *close = cri_pgn_character(at + 1, &piece);
    const bool is_piece =
        cri_pgn_is_letter(at[1]) || cri_is_cyrillic(piece) || cri_is_figurine(piece);

    return (at[-1] == '1' || at[-1] == '8') && is_piece && *close == ')' ? close + 1 : NULL;
}

/* What follows "0 - 0" or "O - O - O", or the space in "♘ f3"; else the first character. */
static const char *skip_start_of_word(const char *start)
{
    uint32_t character = 0;
    const char *at = cri_pgn_character(start, &character);

    if (cri_is_figurine(character))
        return at + (at[0] == ' ' && cri_pgn_is_letter(at[1]));
    while ((*start == '0' || *start == 'O') && *at == ' ') {
        const char *circle = cri_pgn_character(at + 1, &character);

        if (character != '-' || circle[0] != ' ' || circle[1] != *start)
            break;
        at = circle + 2;
    }
    return at;
}

static const char *skip_word(const char *start)
{
    for (const char *at = skip_start_of_word(start);;) {
        uint32_t character = 0;
        const char *next = cri_pgn_character(at, &character);
        const char *promoted = *at == '(' ? skip_promotion(at) : NULL;

        if (!promoted &&
            (ends_word(character) || (cri_pgn_may_be_markup(*at) && cri_pgn_skip_markup(at))))
            return at;
        at = promoted ? promoted : next;
    }
}

/* What follows the " - " of "e2 - e4" or the " x " of "Nf3 x e5"; NULL for anything else. */
static const char *skip_spaced_link(const char *at)
{
    uint32_t link = 0;
    uint32_t file = 0;

    if (at[0] != ' ' || !(cri_pgn_is_digit(at[-1]) || cri_pgn_is_letter(at[-1])))
        return NULL;

    const char *square = cri_pgn_character(at + 1, &link);
    const bool captures = link == 'x' || link == ':' || link == u'×' || link == u'х';
    /* Joined to its square, "xd4" is the next move. */
    if (!(link == '-' || (captures && *square == ' ')))
        return NULL;
    square += *square == ' ';

    const char *rank = cri_pgn_character(square, &file);
    const bool is_file = (file >= 'a' && file <= 'h') || cri_is_cyrillic(file);
    return is_file && *rank >= '1' && *rank <= '8' ? square : NULL;
}

/* After an end rank a letter could be a promotion, and after a move number it starts a move. */
static bool is_glued_to_move(const char *at)
{
    return at[-1] == '+' || (at[-1] >= '2' && at[-1] <= '7' && (uint8_t)at[-2] >= 'a');
}

/* Whether the rest of a word is signs, or a result that has lost the space before it. */
static bool is_suffix(const char *at, const char *end)
{
    const bool after_move = cri_pgn_is_digit(at[-1]) || strchr("+#OQRBN", at[-1]);

    while (at < end) {
        const cri_pgn_score score = cri_pgn_read_score(at);
        const cri_pgn_sign sign = cri_pgn_read_sign(at);

        if (after_move && score.end && score.end >= end && !score.ambiguous)
            return true;
        /* The N of e8N is a knight, and that of e4N a novelty. */
        if (!sign.end || (cri_pgn_is_letter(*at) && !is_glued_to_move(at)))
            return false;
        at = sign.end;
    }
    return true;
}

static cri_pgn_token read_word(const char *start)
{
    const char *end = skip_word(start);
    const char *target = skip_spaced_link(end);
    uint32_t character = 0;

    if (target)
        end = skip_word(target);
    if (end - start > CRI_PGN_MAX_WORD || (uint8_t)*start < ' ')
        return cri_pgn_token_of(CRI_TOKEN_JUNK, start, end, 0);
    /* No move is shorter than two characters. */
    const char *at = cri_pgn_character(start, &character);
    while (at < end && (at = cri_pgn_character(at, &character)) < end && !is_suffix(at, end))
        continue;
    return cri_pgn_token_of(CRI_TOKEN_WORD, start, at, 0);
}

/* What follows the dots of a move number, which may be spaced: "1. ...". An ellipsis is three. */
static const char *skip_number_dots(const char *at, int *dots)
{
    for (;;) {
        uint32_t character = 0;
        const char *next = cri_pgn_character(at + (*at == ' '), &character);

        if (character != '.' && character != ELLIPSIS)
            return at;
        *dots += character == '.' ? 1 : 3;
        at = next;
    }
}

static cri_pgn_token read_number(const char *start)
{
    int32_t number = 0;
    int dots = 0;
    const char *at = skip_number_dots(read_digits(start, &number), &dots);
    uint32_t character = 0;

    if (dots > 0) {
        cri_pgn_token token = cri_pgn_token_of(CRI_TOKEN_NUMBER, start, at, number);

        token.for_black = dots > 1;
        return token;
    }
    cri_pgn_character(at, &character);
    /* Zeros begin a castling or a null move. */
    if (*start == '0' || character == '/')
        return read_word(start);
    if (character == '-' || character == ':') {
        at = cri_pgn_character(at, &character);
        if (!cri_pgn_is_letter(*cri_pgn_skip_spaces(at)))
            return read_word(start);
    }
    return cri_pgn_token_of(CRI_TOKEN_BARE_NUMBER, start, at, number);
}

/* In "N f3" the N is a knight, and to take it for a novelty would leave a pawn's move. */
static bool is_detached_piece(cri_pgn_source *source, const char *start, const char *end)
{
    if (*start != 'N' || (start > source->begin + 1 && is_glued_to_move(start)))
        return false;

    uint32_t next = 0;
    cri_pgn_character(cri_pgn_skip_blanks(source, end), &next);
    return (next >= 'a' && next <= 'z') || next == ':' || next == '-' || cri_is_cyrillic(next);
}

static cri_pgn_token read_symbol(cri_pgn_source *source, const char *start)
{
    const cri_pgn_score score = cri_pgn_read_score(start);

    if (score.end && !score.ambiguous)
        return cri_pgn_token_of(CRI_TOKEN_RESULT, start, score.end, score.result);
    if (cri_pgn_is_digit(*start))
        return read_number(start);

    const cri_pgn_sign sign = cri_pgn_read_sign(start);
    if (sign.end && !is_detached_piece(source, start, sign.end))
        return cri_pgn_token_of(sign.nag == CRI_NO_NAG ? CRI_TOKEN_IGNORED : CRI_TOKEN_NAG, start,
                                sign.end, sign.nag);

    const cri_pgn_remark remark = cri_pgn_read_remark(start);
    return remark.end ? remark_of(start, remark.end, remark.result) : read_word(start);
}

bool cri_pgn_has_prose(const char *at)
{
    enum { SHORTEST_WORD = 3 };

    while (!strchr(";{(\r\n", *at) && !cri_pgn_read_remark(at).end) {
        bool has_word = false;
        bool has_digit = false;

        for (int letters = 0; !strchr(" ;{(\r\n", *at); at++) {
            letters = cri_pgn_is_letter(*at) || (uint8_t)*at >= 0x80 ? letters + 1 : 0;
            has_word = has_word || letters == SHORTEST_WORD;
            has_digit = has_digit || cri_pgn_is_digit(*at);
        }
        if (has_word && !has_digit)
            return true;
        at += *at == ' ';
    }
    return false;
}

/* In "1. e4 e5; 2. Nf3 Nc6; 1-0" a semicolon is punctuation, and as a comment would hide the game.
 */
static bool parts_moves(const cri_pgn_source *source, const char *semicolon)
{
    const char *next = cri_pgn_skip_spaces(semicolon + 1);

    if (semicolon == source->begin || cri_pgn_is_space(semicolon[-1]) || semicolon[-1] == ']' ||
        !cri_pgn_is_digit(*next))
        return false;

    const cri_pgn_token number = read_number(next);
    const char *move = cri_pgn_skip_spaces(number.end);
    const cri_pgn_score score = cri_pgn_read_score(next);
    const bool numbered = number.kind == CRI_TOKEN_NUMBER && number.value > 0 &&
                          (!cri_pgn_is_digit(*move) || memcmp(move, "0-0", 3) == 0);
    return (numbered || (score.end && !score.ambiguous)) && !cri_pgn_has_prose(next);
}

const char *cri_pgn_skip_forum_mark(const char *at)
{
    return *at == '[' ? cri_pgn_skip_element(at, ']', "pgn code quote spoiler chess") : NULL;
}

/* A command such as [%clk 0:05:00], a diagram's [#], or a result as books print it: [1:0]. */
static cri_pgn_token read_bracket(const char *start)
{
    const cri_pgn_score score = cri_pgn_read_score(start + 1);
    const char *close = start[1] == '%' || start[1] == '#' ? find_bracket(start, ']', NULL) : NULL;
    const char *mark = cri_pgn_skip_forum_mark(start);

    if (mark && start[1] == '/')
        return cri_pgn_token_of(CRI_TOKEN_TAG, start, start, 0);
    if (mark)
        return cri_pgn_token_of(CRI_TOKEN_IGNORED, start, mark, 0);
    if (score.end && !score.ambiguous && *score.end == ']')
        return remark_of(start, score.end + 1, score.result);
    return close ? remark_of(start, close + 1, CR_RESULT_NONE) : read_word(start);
}

static cri_pgn_token read_token(cri_pgn_source *source, const char *start)
{
    const char *end = NULL;
    int32_t value = 0;

    switch (*start) {
    case '{':
        return read_comment(source, start);
    case '}':
        return cri_pgn_token_of(CRI_TOKEN_IGNORED, start, start + 1, 0);
    case ';':
        if (parts_moves(source, start))
            return cri_pgn_token_of(CRI_TOKEN_IGNORED, start, start + 1, 0);
        end = cri_pgn_line_end(source, start);
        return comment_of(start, end, start + 1, end);
    case '%':
        if (cri_pgn_starts_line(source, start))
            return cri_pgn_token_of(CRI_TOKEN_IGNORED, start, cri_pgn_line_end(source, start), 0);
        return read_word(start);
    case '(':
        return read_parenthesis(source, start);
    case ')':
        return cri_pgn_token_of(CRI_TOKEN_CLOSE, start, start + 1, 0);
    case '[':
        return cri_pgn_is_tag(start) ? cri_pgn_token_of(CRI_TOKEN_TAG, start, start, 0)
                                     : read_bracket(start);
    case '$':
        end = read_digits(start + 1, &value);
        return cri_pgn_token_of(end > start + 1 && value <= MAX_NAG ? CRI_TOKEN_NAG
                                                                    : CRI_TOKEN_JUNK,
                                start, end, value);
    default:
        return read_symbol(source, start);
    }
}

cri_pgn_token cri_pgn_next_token(cri_pgn_source *source, const char *at)
{
    at = cri_pgn_skip_blanks(source, at);
    if (at >= source->end)
        return cri_pgn_token_of(CRI_TOKEN_END, at, at, 0);

    const cri_pgn_token token = read_token(source, at);
    cri_pgn_at_end(source, token.end);
    return token;
}

cri_pgn_token cri_pgn_token_after_comments(cri_pgn_source *source, const char *at)
{
    for (;;) {
        const cri_pgn_token token = cri_pgn_next_token(source, at);

        if (token.kind != CRI_TOKEN_COMMENT && token.kind != CRI_TOKEN_IGNORED)
            return token;
        at = token.end;
    }
}

void cri_pgn_spell(const cri_pgn_token *token, cri_pgn_word *word)
{
    word->length = 0;
    for (const char *at = token->start; at < token->end && at < token->start + CRI_PGN_MAX_WORD;) {
        uint32_t character = 0;

        at = cri_pgn_character(at, &character);
        word->length += cri_utf8_encode(character, word->text + word->length);
    }
}
