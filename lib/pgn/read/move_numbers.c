/* Places are counted in plies here: 2n for White's move n, and one more for Black's. */
#include "move_numbers.h"

#include "move_words.h"
#include "variations.h"

static int64_t place_of(const cr_position *position)
{
    return 2 * (int64_t)position->move_number + position->turn;
}

static int64_t claimed_place(const cri_pgn_token *number)
{
    return 2 * (int64_t)number->value + number->for_black;
}

/* Many write one dot before a move of Black's too. */
static bool fits_place(const cri_pgn_token *number, int64_t place)
{
    return claimed_place(number) == place ||
           (!number->for_black && claimed_place(number) + 1 == place);
}

static int64_t due_place(const cri_pgn_parser *parser)
{
    return place_of(&parser->line.position) + parser->line.shift;
}

int64_t cri_pgn_due_number(const cri_pgn_parser *parser)
{
    return due_place(parser) / 2;
}

bool cri_pgn_is_due(const cri_pgn_parser *parser, const cri_pgn_token *number)
{
    return number->kind == CRI_TOKEN_NUMBER && fits_place(number, due_place(parser));
}

/*
 * Moves from a FEN may be numbered from 1, or from "0..." if Black begins. A FEN that says 1 often
 * just lacks the number, and then any is taken but the first few, which a lost move would give.
 */
static bool numbers_anew(const cri_pgn_parser *parser, const cri_pgn_token *number)
{
    enum { FIRST_FREE_NUMBER = 4 };
    const cr_position *start = &parser->game.start;
    const cr_position *position = &parser->line.position;
    const int32_t from_one = 1 + position->move_number - start->move_number;
    const bool is_unplayed =
        cri_occupied(start) == (cri_rank(0) | cri_rank(1) | cri_rank(6) | cri_rank(7));

    if (!parser->game.known[CRI_TAG_FEN] || cri_pgn_in_variation(parser) ||
        parser->lists.moves.count > 1 || parser->line.shift != 0 ||
        (number->for_black && position->turn == CR_WHITE))
        return false;
    return number->value == from_one ||
           (start->turn == CR_BLACK && number->value == from_one - 1) ||
           (start->move_number == 1 && !is_unplayed && number->value >= FIRST_FREE_NUMBER);
}

/*
 * "3. Qh5 (3... Nf6" goes on from the move before it instead of replacing that move. It is read as
 * a variation that begins by repeating the move, which is how PGN has to say it.
 */
static bool continues_line(cri_pgn_parser *parser, const cri_pgn_token *number)
{
    const cri_pgn_fork *fork = cri_pgn_empty_variation(parser);

    if (!fork || claimed_place(number) != place_of(&fork->after) + parser->line.shift)
        return false;

    const cri_pgn_token word = cri_pgn_next_token(&parser->source, number->end);
    if (!cri_pgn_is_legal_word(parser, &fork->after, &word))
        return false;
    cri_pgn_add_passage(parser, number->start, number->start, CR_PGN_MOVE);
    cri_pgn_add_move(parser, number->start, fork->last);
    return true;
}

static cri_argument dots_of(bool for_black)
{
    return cri_string(for_black ? "..." : ".");
}

CRI_COLD static void take_undue_number(cri_pgn_parser *parser, const cri_pgn_token *number)
{
    cri_pgn_line *line = &parser->line;
    const int64_t due = due_place(parser);

    /* After a slip of the pen the true count comes back. */
    if (fits_place(number, place_of(&line->position) + parser->honest_shift)) {
        line->shift = parser->honest_shift;
    } else if (numbers_anew(parser, number)) {
        line->shift = 2 * ((int64_t)number->value - line->position.move_number);
        parser->honest_shift = line->shift;
    } else if (!continues_line(parser, number)) {
        cr_error *finding =
            CRI_PGN_FINDING(parser, number->start, MSG_PGN_MISNUMBERED, cri_number(number->value),
                            dots_of(number->for_black), cri_number(due / 2), dots_of(due % 2 != 0));

        if (finding)
            finding->ply = cri_pgn_current_ply(parser);
        /* The numbers that follow on from this one are not reported again. */
        line->shift = claimed_place(number) - place_of(&line->position);
    }
}

void cri_pgn_take_number(cri_pgn_parser *parser, const cri_pgn_token *number)
{
    if (!fits_place(number, due_place(parser)))
        take_undue_number(parser, number);
}

void cri_pgn_report_last_number(cri_pgn_parser *parser, const cri_pgn_token *number)
{
    cr_error *finding = CRI_PGN_FINDING(parser, number->start, MSG_PGN_NUMBER_WITHOUT_MOVE,
                                        cri_number(number->value), dots_of(number->for_black));

    if (finding)
        finding->ply = cri_pgn_current_ply(parser);
}

/* No other token is read within a comment, since a brace there would run on past its end. */
static cri_pgn_token read_word_or_number(cri_pgn_source *source, const char *at)
{
    const bool is_wordlike =
        cri_pgn_is_letter(*at) || cri_pgn_is_digit(*at) || (uint8_t)*at >= 0x80;

    return is_wordlike ? cri_pgn_next_token(source, at)
                       : cri_pgn_token_of(CRI_TOKEN_JUNK, at, at, 0);
}

bool cri_pgn_holds_next_move(cri_pgn_parser *parser, const cri_pgn_token *comment)
{
    const char *first = cri_pgn_skip_spaces(comment->body);

    for (const char *at = first; at < comment->body_end; at++) {
        if (at > first && !(cri_pgn_is_digit(*at) && strchr(" \t;,>", at[-1])))
            continue;

        cri_pgn_token token = read_word_or_number(&parser->source, at);
        if (cri_pgn_is_due(parser, &token))
            token = read_word_or_number(&parser->source, cri_pgn_skip_spaces(token.end));
        else if (at > first)
            continue;
        if (cri_pgn_is_legal_word(parser, &parser->line.position, &token))
            return true;
    }
    return false;
}
