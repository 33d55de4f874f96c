/* The move text of a game: what each token does, and where the game ends. */
#include "../syntax/results.h"
#include "non_game_text.h"
#include "sections.h"
#include "variations.h"

typedef struct {
    cri_pgn_parser *parser;
    const char *at;         /* after the last token of the game so far */
    const char *outermost;  /* the "(" of the variation that the text is in */
    const char *number_end; /* of the last move number with no dot */
    const char *doubted; /* a comment with a second "{", until a move number shows where it ended */
    size_t depth;        /* also counted after a fault, when no variation is played */
    size_t unplayed;     /* words of the main line since the fault */
} move_section;

static bool is_sound(const move_section *section)
{
    return section->parser->game.fault == CR_OK;
}

static size_t main_words(const move_section *section)
{
    return section->parser->lists.moves.count + section->unplayed;
}

static void refuse_token(cri_pgn_parser *parser, const cri_pgn_token *token, cri_message message)
{
    cri_pgn_quote_room room;

    if (parser->game.fault == CR_OK)
        CRI_PGN_FAULT(parser, token->start, message,
                      cri_pgn_quote(token->start, (size_t)(token->end - token->start), room));
}

static void check_comment(cri_pgn_parser *parser, const cri_pgn_token *token)
{
    if (token->end - token->start > CR_PGN_MAX_COMMENT_SIZE)
        CRI_PGN_FAULT(parser, token->start, MSG_PGN_COMMENT_TOO_BIG,
                      cri_number(CR_PGN_MAX_COMMENT_SIZE));
    else if (token->kind == CRI_TOKEN_OPEN_COMMENT)
        cri_pgn_fault(parser, token->start, MSG_PGN_UNCLOSED_COMMENT, NULL, 0);
}

/* A comment after the result is the game's, unless an empty line parts them or moves follow it. */
static void take_last_comments(move_section *section)
{
    cri_pgn_source *source = &section->parser->source;

    for (;;) {
        const char *next = cri_pgn_skip_spaces(section->at);

        if (cri_pgn_is_line_end(*next))
            next = cri_pgn_skip_spaces(cri_pgn_next_line(next));
        if (cri_pgn_at_end(source, next) || (*next != '{' && *next != ';'))
            return;

        const cri_pgn_token comment = cri_pgn_next_token(source, next);
        if (cri_pgn_starts_line(source, next) &&
            cri_pgn_is_digit(*cri_pgn_skip_spaces(comment.end)))
            return;
        check_comment(section->parser, &comment);
        section->at = comment.end;
    }
}

static void close_with(move_section *section, const char *start, const char *end, cr_result result)
{
    cri_pgn_parser *parser = section->parser;

    parser->game.marker = cri_pgn_offset(parser, start);
    parser->game.marker_end = cri_pgn_offset(parser, end);
    parser->game.marker_result = result;
    parser->closed = true;
    section->at = end;
    take_last_comments(section);
}

/* "0-0" or "+/-" is a result if it comes last, and the tag agrees or there has been no move. */
static bool closes_ambiguously(move_section *section, const cri_pgn_token *token)
{
    cri_pgn_parser *parser = section->parser;
    const cri_pgn_game *game = &parser->game;
    const bool unplayed = main_words(section) == 0 && !game->known[CRI_TAG_FEN];

    if (section->depth > 0 ||
        !(unplayed || game->tag_result == CR_RESULT_BOTH_LOSE || game->result_qualified))
        return false;

    const cri_pgn_score score = cri_pgn_read_score(token->start);
    if (!score.end || !(unplayed || score.result == game->tag_result))
        return false;

    const cri_pgn_token_kind next = cri_pgn_token_after_comments(&parser->source, score.end).kind;
    if (next != CRI_TOKEN_END && next != CRI_TOKEN_TAG)
        return false;
    cri_pgn_add_passage(parser, token->start, score.end, CRI_PGN_NO_ELEMENT);
    close_with(section, token->start, score.end, score.result);
    return true;
}

/* In a file with neither tags nor results, a line that begins with move 1 begins a game. */
static bool starts_over(const move_section *section, const cri_pgn_token *number)
{
    const cri_pgn_source *source = &section->parser->source;
    const char *indent = number->start;

    if (number->value != 1 || number->end - number->start != 2 || section->depth > 0 ||
        main_words(section) < 2)
        return false;
    /* Whatever stood between a game's tags and its first move was not a game. */
    if (section->parser->lists.tags.count > 0 && section->parser->lists.moves.count == 0)
        return false;
    while (indent > source->begin && (indent[-1] == ' ' || indent[-1] == '\t'))
        indent--;
    return cri_pgn_starts_line(source, indent);
}

/* A heading or a ruled line after a game that has no result. */
static bool starts_other_text(move_section *section, const cri_pgn_token *token)
{
    cri_pgn_source *source = &section->parser->source;
    const char *start = token->start;
    const bool ruled =
        *start != '\0' && strchr("-_`", *start) && start[1] == *start && start[2] == *start;

    return section->depth == 0 && is_sound(section) &&
           (cri_pgn_follows_empty_line(source, start) ||
            (ruled && cri_pgn_starts_line(source, start))) &&
           cri_pgn_is_prose_until_game(source, start, section->parser->lists.tags.count == 0);
}

/* "Black resigns" or "(1-0)" is the result if no move and no other result follows it. */
static bool closes_with_remark(move_section *section, const cri_pgn_token *token)
{
    cri_pgn_parser *parser = section->parser;

    if (token->value == CR_RESULT_NONE || section->depth > 0)
        return false;

    cri_pgn_token next = *token;
    do
        next = cri_pgn_next_token(&parser->source, next.end);
    while (next.kind == CRI_TOKEN_IGNORED || (next.kind == CRI_TOKEN_COMMENT && !next.value));
    if (next.kind != CRI_TOKEN_END && next.kind != CRI_TOKEN_TAG &&
        !(next.kind == CRI_TOKEN_NUMBER && starts_over(section, &next)) &&
        !(next.kind == CRI_TOKEN_WORD && starts_other_text(section, &next)))
        return false;
    /* Words are kept as a comment, but a score in brackets says nothing more. */
    if (*token->start == '(' || *token->start == '[')
        cri_pgn_add_passage(parser, token->start, token->end, CRI_PGN_NO_ELEMENT);
    close_with(section, token->start, token->end, token->value);
    return true;
}

static bool take_comment(move_section *section, const cri_pgn_token *token)
{
    check_comment(section->parser, token);
    if (token->unbalanced && !section->parser->game.known[CRI_TAG_FEN])
        section->doubted = token->start;
    return !closes_with_remark(section, token);
}

/* A comment that lost its "}" runs on to that of the next, and the move numbers then skip. */
static void check_doubted_comment(move_section *section, const cri_pgn_token *number)
{
    cri_pgn_parser *parser = section->parser;

    if (section->doubted && is_sound(section) &&
        number->value > parser->line.position.move_number) {
        cri_pgn_fault(parser, number->start, MSG_PGN_UNCLOSED_COMMENT, NULL, 0);
        parser->game.fault_offset = cri_pgn_offset(parser, section->doubted);
    }
    section->doubted = NULL;
}

/* Any other number could be a move in the numeric notation of postal chess. */
static void take_bare_number(move_section *section, const cri_pgn_token *token)
{
    enum { LOWEST_POSTAL_MOVE = 1111 };
    cri_pgn_parser *parser = section->parser;
    /* The number in a FEN is often not the one that the moves go by. */
    const bool renumbered = parser->game.known[CRI_TAG_FEN] && token->value < LOWEST_POSTAL_MOVE &&
                            cri_pgn_next_token(&parser->source, token->end).kind == CRI_TOKEN_WORD;

    if (token->value != parser->line.position.move_number && !renumbered)
        refuse_token(parser, token, MSG_PGN_JUNK);
    section->number_end = token->end;
}

static void take_open(move_section *section, const char *at)
{
    if (section->depth++ == 0)
        section->outermost = at;
    if (is_sound(section))
        cri_pgn_open_variation(section->parser, at);
}

static void take_close(move_section *section, const char *at)
{
    if (section->depth == 0) {
        if (at == section->number_end)
            cri_pgn_add_passage(section->parser, at, at + 1, CRI_PGN_NO_ELEMENT);
        else
            cri_pgn_fault(section->parser, at, MSG_PGN_STRAY_PARENTHESIS, NULL, 0);
        return;
    }
    section->depth--;
    if (is_sound(section))
        cri_pgn_close_variation(section->parser);
}

/* A result in a variation is that of a game it quotes, unless the text stops there. */
static bool take_result(move_section *section, const cri_pgn_token *token)
{
    cri_pgn_source *source = &section->parser->source;

    if (section->depth > 0) {
        const char *next = cri_pgn_skip_blanks(source, token->end);

        if (*next == ')' || !cri_pgn_follows_empty_line(source, next)) {
            if (token->value != CR_RESULT_NONE)
                cri_pgn_add_passage(section->parser, token->start, token->end, CR_PGN_COMMENT);
            return true;
        }
    }
    close_with(section, token->start, token->end, token->value);
    return false;
}

static void take_word(move_section *section, const cri_pgn_token *token)
{
    if (token->kind == CRI_TOKEN_JUNK)
        refuse_token(section->parser, token, MSG_PGN_JUNK);
    else if (is_sound(section))
        cri_pgn_play_word(section->parser, token);
    section->unplayed += !is_sound(section) && section->depth == 0;
}

/* Returns whether the game goes on. */
static bool take_token(move_section *section, const cri_pgn_token *token)
{
    switch (token->kind) {
    case CRI_TOKEN_END:
    case CRI_TOKEN_TAG:
        return false;
    case CRI_TOKEN_RESULT:
        return take_result(section, token);
    case CRI_TOKEN_NUMBER:
        check_doubted_comment(section, token);
        return !starts_over(section, token);
    case CRI_TOKEN_BARE_NUMBER:
        take_bare_number(section, token);
        return true;
    case CRI_TOKEN_COMMENT:
        return take_comment(section, token);
    case CRI_TOKEN_OPEN_COMMENT:
        check_comment(section->parser, token);
        return true;
    case CRI_TOKEN_OPEN:
        take_open(section, token->start);
        return true;
    case CRI_TOKEN_CLOSE:
        take_close(section, token->start);
        return true;
    case CRI_TOKEN_WORD:
    case CRI_TOKEN_JUNK:
        if (closes_ambiguously(section, token) || starts_other_text(section, token))
            return false;
        take_word(section, token);
        return true;
    default:
        return !closes_ambiguously(section, token);
    }
}

/* A fault within a variation that is never closed is more likely its effect than its cause. */
static void refuse_open_variation(move_section *section)
{
    cri_pgn_game *game = &section->parser->game;
    const uint32_t opened = cri_pgn_offset(section->parser, section->outermost);

    if (is_sound(section)) {
        game->text_end = game->marker_end ? game->marker : game->size;
    } else if (game->fault_offset <= opened || game->fault == CR_ERR_PGN_LIMIT ||
               game->fault == CR_ERR_UNCLOSED_COMMENT) {
        return;
    }
    game->fault = cri_fail(&section->parser->fault, MSG_PGN_UNCLOSED_VARIATION);
    game->fault_offset = opened;
    section->parser->move_failed = false;
}

/* A game with no tags that starts in the middle has lost its first part. */
static void check_first_number(cri_pgn_parser *parser, const char *at)
{
    const cri_pgn_token first = cri_pgn_token_after_comments(&parser->source, at);

    if (first.kind == CRI_TOKEN_NUMBER && (first.value > 1 || first.end - first.start > 3))
        refuse_token(parser, &first, MSG_PGN_NO_BEGINNING);
}

void cri_pgn_parse_moves(cri_pgn_parser *parser, const char *at, bool last)
{
    cri_pgn_game *game = &parser->game;
    move_section section = { .parser = parser, .at = at };

    parser->line = (cri_pgn_line){ .position = game->start, .anchor = game->start };
    if (at == parser->source.begin)
        check_first_number(parser, at);
    for (;;) {
        if (is_sound(&section) && !section.doubted)
            section.at = cri_pgn_trim(section.at, cri_pgn_play_plain(parser, section.at));

        const cri_pgn_token token = cri_pgn_next_token(&parser->source, section.at);
        if (!take_token(&section, &token))
            break;
        section.at = token.end;
    }
    game->size = cri_pgn_offset(parser, section.at);
    game->last = *cri_pgn_main_position(parser);
    if (section.depth > 0)
        refuse_open_variation(&section);
    /* The tag promises a result, and the file stops in the middle of a line of moves. */
    if (last && !parser->closed && game->tag_result != CR_RESULT_NONE && section.at > at &&
        cri_pgn_skip_spaces(section.at) == parser->source.end)
        cri_pgn_fault(parser, section.at, MSG_PGN_CUT_IN_MOVES, NULL, 0);
}
