#include "non_game_text.h"

#include "../../board/setup.h"
#include "../../notation/move_text.h"
#include "../syntax/tags.h"
#include "../syntax/tokens.h"

/* Every move but castling ends with a rank after a file. */
static bool names_square(const char *at)
{
    return (cri_pgn_is_letter(at[0]) || (uint8_t)at[0] >= 0x80) && cri_pgn_is_digit(at[1]);
}

/* In any letters, and legal or not. */
static bool could_be_move(const cri_pgn_token *token)
{
    bool likely = *token->start == 'O' || *token->start == '0';
    cr_position position;
    cr_move move = CR_NO_MOVE;
    cri_pgn_word word;

    for (const char *at = token->start; at + 1 < token->end; at++)
        likely = likely || names_square(at);
    if (token->kind != CRI_TOKEN_WORD || !likely)
        return false;
    cri_position_start(&position);
    cri_pgn_spell(token, &word);
    for (cr_letters letters = CR_LETTERS_ENGLISH; cri_is_letters(letters); letters++)
        if (cri_move_read(&position, word.text, word.length, letters, 0, &move, NULL) !=
            CR_ERR_UNREADABLE_MOVE)
            return true;
    return false;
}

/* After a move number, one of the first two words must be a move; without one, both. */
static bool starts_moves(cri_pgn_source *source, const char *at)
{
    enum { MAX_TOKENS = 6 };
    bool numbered = false;
    int words = 0;

    for (int i = 0; i < MAX_TOKENS; i++) {
        at = cri_pgn_skip_blanks(source, at);
        if (*at == '{' || *at == ';')
            return numbered ? words == 0 : words > 0;

        const cri_pgn_token token = cri_pgn_next_token(source, at);
        if (token.kind == CRI_TOKEN_WORD || token.kind == CRI_TOKEN_JUNK) {
            const bool move = could_be_move(&token);

            if (move == numbered || ++words == 2)
                return move;
        } else if (token.kind == CRI_TOKEN_NUMBER || token.kind == CRI_TOKEN_BARE_NUMBER) {
            numbered = numbered || i == 0;
        } else if (i == 0 || (token.kind != CRI_TOKEN_NAG && token.kind != CRI_TOKEN_IGNORED)) {
            break;
        }
        at = token.end + (token.kind == CRI_TOKEN_BARE_NUMBER && *token.end == ')');
    }
    return !numbered && words > 0;
}

static bool is_first_number(const cri_pgn_token *token)
{
    return token->kind == CRI_TOKEN_NUMBER && token->value == 1 && !token->for_black;
}

/*
 * Whether the moves that follow are a game rather than an opening that a sentence or a heading
 * names: they are many, or nothing but the end of a game comes after them.
 */
static bool runs_as_game(cri_pgn_source *source, const char *at, bool numbered)
{
    enum { MAX_TOKENS = 24, MANY = 6 };
    const int few = numbered ? 2 : 4;
    int moves = 0;

    for (int i = 0; i < MAX_TOKENS && moves < MANY; i++) {
        at = cri_pgn_skip_blanks(source, at);
        if (*at == '{' || *at == ';' || *at == '(' || cri_pgn_skip_forum_mark(at))
            return moves >= few / 2;

        const cri_pgn_token token = cri_pgn_next_token(source, at);
        const bool is_word = token.kind == CRI_TOKEN_WORD || token.kind == CRI_TOKEN_JUNK;
        if (token.kind == CRI_TOKEN_RESULT)
            return moves >= few / 2;
        if (token.kind == CRI_TOKEN_TAG)
            return moves > few;
        if (token.kind == CRI_TOKEN_END || is_first_number(&token))
            return moves >= few;
        if (token.kind == CRI_TOKEN_CLOSE || (token.kind == CRI_TOKEN_NUMBER && !numbered))
            return false;
        if (is_word && !could_be_move(&token))
            return moves >= few &&
                   (cri_pgn_starts_line(source, at) || cri_pgn_is_digit(token.end[-1]));
        moves += is_word;
        at = token.end;
    }
    return moves >= MANY;
}

/* Whether a game begins within a line: at move 1 or, if it has no numbers, after a colon. */
static bool starts_game_in_line(cri_pgn_source *source, const char *at)
{
    const bool after_word = cri_pgn_is_letter(at[-1]) || cri_pgn_is_digit(at[-1]) || at[-1] == '.';

    if (at[0] == '1' && at[1] == '.' && !after_word) {
        const cri_pgn_token number = cri_pgn_next_token(source, at);

        return is_first_number(&number) && runs_as_game(source, number.end, true);
    }
    return cri_pgn_is_letter(*at) && at[-1] == ' ' && at - source->begin > 1 && at[-2] == ':' &&
           runs_as_game(source, at, false);
}

const char *cri_pgn_skip_label(cri_pgn_source *source, const char *start)
{
    enum { LONGEST = 200 };

    for (const char *at = start; at < start + LONGEST && (uint8_t)*at >= ' ' && *at != '{'; at++) {
        if (at > start && starts_game_in_line(source, at))
            return at;
        if (names_square(at) || memcmp(at, "O-O", 3) == 0 || memcmp(at, "0-0", 3) == 0)
            break;
    }
    return NULL;
}

/* Whether moves run on to a result, or further than a sentence would quote them. */
static bool runs_to_result(cri_pgn_source *source, const char *at)
{
    enum { MAX_TOKENS = 48, MANY = 20, FEW = 2 };
    int moves = 0;

    for (int i = 0; i < MAX_TOKENS && moves < MANY; i++) {
        at = cri_pgn_skip_blanks(source, at);
        if (*at == '{' || *at == ';' || *at == '(')
            return false;

        const cri_pgn_token token = cri_pgn_next_token(source, at);
        const bool is_bare = token.kind == CRI_TOKEN_BARE_NUMBER;
        if (token.kind == CRI_TOKEN_RESULT)
            return moves >= FEW;
        if (could_be_move(&token))
            moves++;
        else if (moves == 0 ||
                 !(is_bare || token.kind == CRI_TOKEN_NUMBER || token.kind == CRI_TOKEN_NAG))
            return false;
        at = token.end + (is_bare && *token.end == ')');
    }
    return moves >= MANY;
}

/*
 * Whether a word of other text begins moves that must not be passed over, however they are
 * numbered. If they lack their beginning, reading them reports it.
 */
static bool starts_moves_in_text(cri_pgn_source *source, const char *at)
{
    if (!(cri_pgn_is_digit(*at) || cri_pgn_is_letter(*at)) || !strchr(" \t:>]\"", at[-1]))
        return false;

    const cri_pgn_token first = cri_pgn_next_token(source, at);
    if (first.kind == CRI_TOKEN_NUMBER || first.kind == CRI_TOKEN_BARE_NUMBER)
        return (first.kind == CRI_TOKEN_NUMBER || first.value == 1) &&
               runs_to_result(source, first.end + (*first.end == ')'));
    return runs_to_result(source, at);
}

static const char *skip_text_line(cri_pgn_source *source, const char *at)
{
    do
        at++;
    while (!cri_pgn_at_end(source, at) && !cri_pgn_is_line_end(*at) && !cri_pgn_is_tag(at) &&
           !starts_game_in_line(source, at) && !starts_moves_in_text(source, at));
    return at;
}

static bool holds_game(cri_pgn_source *source, const cri_pgn_token *comment)
{
    for (const char *at = comment->start + 1; at < comment->end; at++)
        if (starts_game_in_line(source, at))
            return true;
    return false;
}

/* Comments are a banner, unless they lead into moves, or one is left open over a game or the rest
 * of the file. */
static const char *skip_banner(cri_pgn_source *source)
{
    const char *at = source->begin;
    const char *next = at;

    while (*next == '{') {
        const cri_pgn_token token = cri_pgn_next_token(source, next);

        at = token.end;
        next = cri_pgn_skip_blanks(source, at);
        if (token.kind == CRI_TOKEN_OPEN_COMMENT)
            return next < source->end && !holds_game(source, &token) ? at : source->begin;
    }
    return starts_moves(source, next) ? source->begin : at;
}

const char *cri_pgn_skip_other_text(cri_pgn_source *source)
{
    const char *at = source->begin;

    if (cri_pgn_is_tag(at) || cri_pgn_is_cut_tag(at))
        return at;
    if (*at == '{')
        return skip_banner(source);
    if (*at == '%' || *at == ';')
        return cri_pgn_line_end(source, at);
    return starts_moves(source, at) ? at : skip_text_line(source, at);
}

bool cri_pgn_is_prose_until_game(cri_pgn_source *source, const char *at, bool tagless)
{
    for (; !cri_pgn_at_end(source, at) && !cri_pgn_is_tag(at); at++) {
        if (tagless && cri_pgn_is_line_end(at[0]) && at[1] == '1' && at[2] == '.' && at[3] != '.')
            break;
        if (tagless && at > source->begin && starts_game_in_line(source, at))
            break;
        if (names_square(at) || *at == '{' || *at == '*' ||
            (at[0] != '\0' && strchr("O0o12", at[0]) && (at[1] == '-' || at[1] == '/')))
            return false;
    }
    return true;
}

const char *cri_pgn_skip_overflow(cri_pgn_source *source, char before, char visible)
{
    const char *at = source->begin;

    if (!cri_pgn_is_line_end(before))
        at = cri_pgn_line_end(source, at);
    for (;; at = cri_pgn_line_end(source, at)) {
        at = cri_pgn_skip_blanks(source, at);
        if (at >= source->end)
            return at;

        const char *earlier = cri_pgn_trim(source->begin, at);
        const bool among_tags = (earlier > source->begin ? earlier[-1] : visible) == ']';
        if (cri_pgn_is_tag(at) && (!among_tags || cri_pgn_is_event_after_gap(source, at)))
            return earlier;
    }
}
