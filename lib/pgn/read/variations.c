#include "variations.h"

#include "../../board/play.h"
#include "../../notation/letters.h"
#include "../../notation/move_text.h"
#include "plain_moves.h"

static bool in_variation(const cri_pgn_parser *parser)
{
    return parser->forks.count > 0;
}

static cri_array *current_list(cri_pgn_parser *parser)
{
    return in_variation(parser) ? &parser->lists.side_moves : &parser->lists.moves;
}

static cri_pgn_fork *forks_of(const cri_pgn_parser *parser)
{
    return parser->forks.items;
}

const cr_position *cri_pgn_main_position(const cri_pgn_parser *parser)
{
    return in_variation(parser) ? &forks_of(parser)->after : &parser->line.position;
}

const char *cri_pgn_play_plain(cri_pgn_parser *parser, const char *at)
{
    cri_array *list = current_list(parser);
    const bool capped = !in_variation(parser) && list->capacity > CR_PGN_MAX_PLIES;

    if (parser->game.letters != CR_LETTERS_ENGLISH || !list->items)
        return at;
    return cri_pgn_play_plain_moves(at, &parser->line.position, list,
                                    capped ? CR_PGN_MAX_PLIES : list->capacity);
}

static void play_or_pass(cr_position *position, cr_move move)
{
    if (move == CR_NO_MOVE)
        cri_pass(position);
    else
        cri_play(position, move);
}

static bool begins_with(const cri_pgn_word *word, const char *letters)
{
    return word->length >= strlen(letters) && memcmp(word->text, letters, strlen(letters)) == 0;
}

static bool has_russian_king(const cri_pgn_word *word)
{
    return begins_with(word, "Kp") || begins_with(word, "Kр");
}

/* A Latin K or C alone could be a slip, or a French knight. */
static bool has_russian_piece(const cri_pgn_word *word)
{
    return has_russian_king(word) || begins_with(word, "К") || begins_with(word, "С") ||
           begins_with(word, "Л") || begins_with(word, "Ф");
}

/* Gives a Latin K the Russian letters of the piece that it means in this game. */
static void respell_latin_k(cri_pgn_word *word, cr_piece piece)
{
    if (word->text[0] != 'K' || has_russian_king(word))
        return;

    const char *letters = cri_piece_letter(CR_LETTERS_RUSSIAN, piece);
    const size_t size = strlen(letters);
    memmove(word->text + size, word->text + 1, word->length - 1);
    memcpy(word->text, letters, size);
    word->length += size - 1;
}

/* R and K mean something in English too, so an illegal Re2 is not yet a French king's move. */
static bool is_foreign(const cri_pgn_parser *parser, const cri_pgn_word *word)
{
    const cr_position *position = &parser->line.position;

    if (parser->game.letters == CR_LETTERS_RUSSIAN)
        return has_russian_piece(word);
    for (size_t i = 0; i < word->length; i++)
        if (strchr("ACDFLPST", word->text[i]))
            return true;
    return word->text[0] == 'R' && !(cri_rooks(position) & position->side[position->turn]);
}

CRI_COLD static void refuse_word(cri_pgn_parser *parser, const cri_pgn_token *token)
{
    const cr_position *position = &parser->line.position;
    cri_pgn_quote_room room;
    const cri_argument word =
        cri_pgn_quote(token->start, (size_t)(token->end - token->start), room);
    const cri_argument number = cri_number(position->move_number);
    const cri_argument dots = cri_string(position->turn == CR_WHITE ? "." : "...");

    /* A word that ends in a digit was meant as a move, and the notation says best what is wrong
     * with it. */
    if (parser->fault.code == CR_ERR_UNREADABLE_MOVE) {
        if (!cri_pgn_is_digit(token->end[-1]))
            cri_fail(&parser->fault, MSG_PGN_BAD_TOKEN);
        parser->fault.code = CR_ERR_BAD_TOKEN;
    }
    cri_error_prefix(&parser->fault, in_variation(parser) ? MSG_PGN_AT_SIDE_MOVE : MSG_PGN_AT_MOVE,
                     CRI_ARGUMENTS(number, dots, word));
    parser->fault.ply = (int64_t)parser->lists.moves.count + !in_variation(parser);
    cri_pgn_keep_fault(parser, token->start);
}

void cri_pgn_play_word(cri_pgn_parser *parser, const cri_pgn_token *token)
{
    cr_position *position = &parser->line.position;
    cri_array *list = current_list(parser);
    cr_move move = CR_NO_MOVE;
    cri_pgn_word word;

    cri_pgn_spell(token, &word);
    parser->foreign = parser->foreign || is_foreign(parser, &word);
    if (parser->latin_k != CR_NO_PIECE)
        respell_latin_k(&word, parser->latin_k);
    if (cri_move_read(position, word.text, word.length, parser->game.letters, 0, &move, NULL) !=
        CR_OK) {
        const bool pass = cri_is_null_move_text(word.text, word.length);

        if (!pass || !in_variation(parser)) {
            if (pass)
                cri_fail(&parser->fault, MSG_PGN_NULL_MOVE);
            else
                cri_move_read(position, word.text, word.length, parser->game.letters, 0, &move,
                              &parser->fault);
            parser->move_failed = !pass;
            refuse_word(parser, token);
            return;
        }
    }
    if (!in_variation(parser) && list->count == CR_PGN_MAX_PLIES) {
        CRI_PGN_FAULT(parser, token->start, MSG_PGN_TOO_MANY_PLIES, cri_number(CR_PGN_MAX_PLIES));
    } else if (cri_pgn_grow(parser, list, sizeof move)) {
        parser->has_letter_p = parser->has_letter_p || word.text[0] == 'P';
        play_or_pass(position, move);
        ((cr_move *)list->items)[list->count] = move;
        list->count++;
    }
}

/* Starts a line at a position, or goes on with one from there. */
static void anchor_line(cri_pgn_parser *parser, const cr_position *position)
{
    parser->line.position = *position;
    parser->line.anchor = *position;
    parser->line.anchored = current_list(parser)->count;
}

void cri_pgn_open_variation(cri_pgn_parser *parser, const char *at)
{
    cri_pgn_line *line = &parser->line;
    const cri_array *list = current_list(parser);
    const size_t count = list->count;
    const int32_t depth = (int32_t)parser->forks.count;

    if (count == line->anchored && !line->has_before) {
        cri_pgn_fault(parser, at, MSG_PGN_VARIATION_FIRST, NULL, 0);
        return;
    }
    if (depth == CR_PGN_MAX_NESTING) {
        CRI_PGN_FAULT(parser, at, MSG_PGN_TOO_DEEP, cri_number(CR_PGN_MAX_NESTING));
        return;
    }
    if (!cri_pgn_grow(parser, &parser->forks, sizeof(cri_pgn_fork)))
        return;
    if (count > line->anchored) {
        line->before = line->anchor;
        for (size_t i = line->anchored; i + 1 < count; i++)
            play_or_pass(&line->before, ((const cr_move *)list->items)[i]);
    }
    forks_of(parser)[depth] = (cri_pgn_fork){ line->before, line->position };
    parser->forks.count++;
    parser->game.nesting = depth < parser->game.nesting ? parser->game.nesting : depth + 1;
    anchor_line(parser, &line->before);
    line->has_before = false;
}

void cri_pgn_close_variation(cri_pgn_parser *parser)
{
    parser->forks.count--;

    const cri_pgn_fork *fork = forks_of(parser) + parser->forks.count;
    anchor_line(parser, &fork->after);
    parser->line.before = fork->before;
    parser->line.has_before = true;
}
