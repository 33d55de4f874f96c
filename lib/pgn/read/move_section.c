/* The move text of a game: what each token does, and where the game ends. */
#include "../syntax/results.h"
#include "move_numbers.h"
#include "move_words.h"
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
    cri_pgn_token number;    /* the last move number of the main line; no start without one */
    size_t number_plies;     /* the plies before it */
    cri_pgn_token semicolon; /* a ";" comment that holds the next move, until a number follows */
    size_t semicolon_plies;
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
        !(unplayed || game->tag.result == CR_RESULT_BOTH_LOSE || game->tag.says_more))
        return false;

    const cri_pgn_score score = cri_pgn_read_score(token->start);
    if (!score.end || !(unplayed || score.result == game->tag.result))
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

    if (number->value != 1 || number->for_black || section->depth > 0 || main_words(section) < 2)
        return false;
    /* Whatever stood between a game's tags and its first move was not a game. */
    if (section->parser->lists.tags.count > 0 && section->parser->lists.moves.count == 0)
        return false;
    while (indent > source->begin && (indent[-1] == ' ' || indent[-1] == '\t'))
        indent--;
    /* In a web page or a chat, a line may begin after markup such as <br>. */
    return cri_pgn_starts_line(source, indent) ||
           (indent > section->at && (indent[-1] == '>' || indent[-1] == '`'));
}

/* A heading, a ruled line or the label of the next game, after a game that has no result. */
static bool starts_other_text(move_section *section, const cri_pgn_token *token)
{
    cri_pgn_source *source = &section->parser->source;
    const char *start = token->start;
    const bool ruled =
        *start != '\0' && strchr("-_`", *start) && start[1] == *start && start[2] == *start;

    if (section->depth == 0 && main_words(section) > 0 && cri_pgn_starts_line(source, start) &&
        cri_pgn_skip_label(source, start))
        return true;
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

static void watch_line_comment(move_section *section, const cri_pgn_token *comment)
{
    if (section->semicolon.start || section->depth > 0 || !is_sound(section) ||
        !cri_pgn_holds_next_move(section->parser, comment))
        return;
    section->semicolon = *comment;
    section->semicolon_plies = main_words(section);
}

/* No number has shown whether that comment hid moves. With prose, it did if the game ends in it. */
static void report_line_comment(move_section *section)
{
    const cri_pgn_token *comment = &section->semicolon;
    const char *text = cri_pgn_skip_spaces(comment->body);
    const bool ends_game =
        !section->parser->closed && section->semicolon_plies == main_words(section);
    cri_pgn_quote_room room;

    if (ends_game || !cri_pgn_has_prose(text))
        CRI_PGN_FINDING(section->parser, comment->start, MSG_PGN_MOVES_IN_COMMENT,
                        cri_pgn_quote(text, (size_t)(comment->end - text), room));
}

/* A ";" that seems to part moves begins a comment after all if the next line has the number due. */
static void take_semicolon(move_section *section, cri_pgn_token *token)
{
    enum { LONGEST_COMMENT = 512 };
    cri_pgn_parser *parser = section->parser;
    const char *end = token->end;

    while (end < token->end + LONGEST_COMMENT && *end != '\0' && !cri_pgn_is_line_end(*end))
        end++;
    if (!is_sound(section) || !cri_pgn_is_line_end(*end))
        return;

    const char *line = cri_pgn_skip_blanks(&parser->source, end);
    if (!cri_pgn_is_digit(*line))
        return;

    const cri_pgn_token number = cri_pgn_next_token(&parser->source, line);
    if (cri_pgn_is_due(parser, &number) && (number.value > 1 || number.for_black)) {
        cri_pgn_add_passage(parser, token->start, token->end, CRI_PGN_NO_ELEMENT);
        cri_pgn_add_passage(parser, token->end, end, CR_PGN_COMMENT);
        token->end = end;
    }
}

static bool take_comment(move_section *section, const cri_pgn_token *token)
{
    check_comment(section->parser, token);
    if (token->unbalanced && !section->parser->game.known[CRI_TAG_FEN])
        section->doubted = token->start;
    if (*token->start == ';')
        watch_line_comment(section, token);
    else if (*token->start != '{')
        section->number.start = NULL; /* "30. Resigns" */
    return !closes_with_remark(section, token);
}

/* A comment that lost its "}" runs on to that of the next, and the move numbers then skip. */
static void check_doubted_comment(move_section *section, const cri_pgn_token *number)
{
    cri_pgn_parser *parser = section->parser;

    if (section->doubted && is_sound(section) && number->value > cri_pgn_due_number(parser)) {
        cri_pgn_fault(parser, number->start, MSG_PGN_UNCLOSED_COMMENT, NULL, 0);
        parser->game.fault_offset = cri_pgn_offset(parser, section->doubted);
    }
    section->doubted = NULL;
}

static void take_move_number(move_section *section, const cri_pgn_token *token)
{
    if (!is_sound(section))
        return;
    cri_pgn_take_number(section->parser, token);
    if (section->depth == 0) {
        section->number = *token;
        section->number_plies = main_words(section);
        section->semicolon.start = NULL;
    }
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
    take_move_number(section, token);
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
    if (is_sound(section))
        cri_pgn_close_variation(section->parser);
    else if (section->parser->attempt.drops_variations &&
             section->depth == section->parser->forks.count)
        cri_pgn_drop_variation(section->parser, at + 1);
    section->depth--;
}

/*
 * Forums and chats stress moves with asterisks, as in "**2. Nf3** Nc6". Where the game goes on
 * after them they are no result, which would turn the rest of it into text between games.
 */
static bool takes_emphasis(move_section *section, cri_pgn_token *token)
{
    cri_pgn_parser *parser = section->parser;
    const char *end = token->start + strspn(token->start, "*");
    const bool is_doubled = end > token->end;
    const bool is_glued = !cri_pgn_is_gap(*end) || token->start == section->at;

    if (*token->start != '*' || !(is_doubled || is_glued) || !is_sound(section))
        return false;

    const char *at = cri_pgn_skip_blanks(&parser->source, end);
    const bool is_same_line = at == cri_pgn_skip_spaces(end);
    const cri_pgn_token next = cri_pgn_token_after_comments(&parser->source, at + strspn(at, "*"));
    const bool goes_on =
        next.kind == CRI_TOKEN_NUMBER
            ? next.value > 1 || next.for_black || (is_same_line && main_words(section) == 0)
            : (is_doubled || is_same_line) &&
                  (next.kind == CRI_TOKEN_RESULT || next.kind == CRI_TOKEN_NAG ||
                   next.kind == CRI_TOKEN_OPEN ||
                   cri_pgn_is_legal_word(parser, &parser->line.position, &next));
    if (goes_on)
        token->end = end;
    return goes_on;
}

/* A result in a variation is that of a game it quotes, unless the text stops there. */
static bool take_result(move_section *section, cri_pgn_token *token)
{
    cri_pgn_source *source = &section->parser->source;

    if (takes_emphasis(section, token))
        return true;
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

/* A label between the tags and the first move, as in "Game 2: 1. e4", is kept as a comment. */
static bool takes_label(move_section *section, cri_pgn_token *token)
{
    cri_pgn_parser *parser = section->parser;
    const bool is_first = main_words(section) == 0 && section->depth == 0 && !section->number.start;
    const char *end =
        is_first && is_sound(section) ? cri_pgn_skip_label(&parser->source, token->start) : NULL;

    if (!end)
        return false;
    cri_pgn_add_passage(parser, token->start, end, CR_PGN_COMMENT);
    token->end = end;
    return true;
}

static void take_word(move_section *section, const cri_pgn_token *token)
{
    if (token->kind == CRI_TOKEN_JUNK)
        refuse_token(section->parser, token, MSG_PGN_JUNK);
    else
        cri_pgn_play_word(section->parser, token);
    section->unplayed += !is_sound(section) && section->depth == 0;
}

/* Returns whether the game goes on. The token is made longer if more text belongs to it. */
static bool take_token(move_section *section, cri_pgn_token *token)
{
    switch (token->kind) {
    case CRI_TOKEN_END:
    case CRI_TOKEN_TAG:
        return false;
    case CRI_TOKEN_RESULT:
        return take_result(section, token);
    case CRI_TOKEN_NUMBER:
        check_doubted_comment(section, token);
        if (starts_over(section, token))
            return false;
        take_move_number(section, token);
        return true;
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
        if (!takes_label(section, token))
            take_word(section, token);
        return true;
    default:
        if (*token->start == ';')
            take_semicolon(section, token);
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

    if (first.kind == CRI_TOKEN_NUMBER && (first.value > 1 || first.for_black))
        refuse_token(parser, &first, MSG_PGN_NO_BEGINNING);
}

/* Reads to the end of the game. Escape lines that come last are left to the text after it. */
static void take_tokens(move_section *section)
{
    cri_pgn_parser *parser = section->parser;
    const char *before_escapes = NULL;
    const char *after_escapes = NULL;

    for (;;) {
        if (is_sound(section) && !section->doubted && !section->semicolon.start)
            section->at = cri_pgn_trim(section->at, cri_pgn_play_plain(parser, section->at));

        cri_pgn_token token = cri_pgn_next_token(&parser->source, section->at);
        if (!take_token(section, &token))
            break;
        if (token.kind == CRI_TOKEN_IGNORED && *token.start == '%') {
            before_escapes = section->at == after_escapes ? before_escapes : section->at;
            after_escapes = token.end;
        }
        section->at = token.end;
    }
    if (section->at == after_escapes)
        section->at = before_escapes;
}

void cri_pgn_check_comments_after_tags(cri_pgn_parser *parser)
{
    const char *text = parser->source.begin;
    move_section section = { .parser = parser, .at = text + parser->game.text_start };
    const size_t tags = parser->lists.tags.count;
    const cri_pgn_tag *last = tags > 0 ? cri_pgn_tag_at(parser, tags) : NULL;

    if (last && last->value > parser->game.text_start)
        section.at = cri_pgn_line_end(&parser->source, text + last->value);
    parser->line = (cri_pgn_line){ .position = parser->game.start };
    while (section.at < text + parser->game.size) {
        const cri_pgn_token token = cri_pgn_next_token(&parser->source, section.at);

        if (token.kind != CRI_TOKEN_COMMENT && token.kind != CRI_TOKEN_IGNORED)
            break;
        if (token.kind == CRI_TOKEN_COMMENT && *token.start == ';')
            watch_line_comment(&section, &token);
        section.at = token.end;
    }
    if (section.semicolon.start)
        report_line_comment(&section);
}

void cri_pgn_parse_moves(cri_pgn_parser *parser, const char *at, bool last)
{
    cri_pgn_game *game = &parser->game;
    move_section section = { .parser = parser, .at = at };

    parser->line = (cri_pgn_line){ .position = game->start, .anchor = game->start };
    if (at == parser->source.begin)
        check_first_number(parser, at);
    take_tokens(&section);
    game->size = cri_pgn_offset(parser, section.at);
    game->last = *cri_pgn_main_position(parser);
    game->has_move_text = section.at > at;
    if (section.depth > 0)
        refuse_open_variation(&section);
    game->stops_in_line =
        last && !parser->closed && cri_pgn_skip_spaces(section.at) == parser->source.end;
    if (game->stops_in_line && game->has_move_text && game->tag.result != CR_RESULT_NONE)
        cri_pgn_fault(parser, section.at, MSG_PGN_CUT_IN_MOVES, NULL, 0);
    if (!is_sound(&section))
        return;
    if (section.semicolon.start)
        report_line_comment(&section);
    if (section.number.start && section.number_plies == main_words(&section))
        cri_pgn_report_last_number(parser, &section.number);
}
