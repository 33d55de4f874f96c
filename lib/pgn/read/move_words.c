#include "move_words.h"

#include "../../board/words.h"
#include "../../notation/move_text.h"
#include "variations.h"

/* Piece letters */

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

static bool is_file_letter(char letter)
{
    return letter >= 'a' && letter <= 'h';
}

/* The piece whose letter, in either case, begins a word; none for a square, as in "b4". */
static cr_piece leading_piece(const cri_pgn_parser *parser, const char *word)
{
    if (!cri_pgn_is_letter(word[0]) || (is_file_letter(word[0]) && cri_pgn_is_digit(word[1])))
        return CR_NO_PIECE;
    return cri_piece_of_letter(parser->game.letters, (uint8_t)word[0]);
}

/* "bb7" can only be a piece's move, but "bxc5" may be a pawn's. */
static void note_letter_case(cri_pgn_parser *parser, const char *word)
{
    const char letter = (char)cri_lower_case((uint8_t)word[0]);

    if (leading_piece(parser, word) <= CR_PAWN)
        return;

    const char target = word[word[1] == 'x' || word[1] == ':' ? 2 : 1];
    if (word[0] != letter)
        parser->has_capital_piece |= is_file_letter(letter);
    else if (!is_file_letter(letter) || (target != letter - 1 && target != letter + 1))
        parser->has_small_piece = true;
}

/* Moves */

static void spell_word(const cri_pgn_parser *parser, const cri_pgn_token *token, cri_pgn_word *word)
{
    cri_pgn_spell(token, word);
    if (parser->attempt.latin_k != CR_NO_PIECE)
        respell_latin_k(word, parser->attempt.latin_k);
}

static bool read_move(const cri_pgn_parser *parser, const cr_position *position,
                      const cri_pgn_word *word, cr_move *move, cr_error *error)
{
    return cri_move_read(position, word->text, word->length, parser->game.letters, 0, move,
                         error) == CR_OK;
}

bool cri_pgn_is_legal_word(const cri_pgn_parser *parser, const cr_position *position,
                           const cri_pgn_token *token)
{
    cr_move move = CR_NO_MOVE;
    cri_pgn_word word;

    if (token->kind != CRI_TOKEN_WORD)
        return false;
    spell_word(parser, token, &word);
    return read_move(parser, position, &word, &move, NULL);
}

/* Puts "move 4... bxc5" before the message of an error. */
static void name_move(const cri_pgn_parser *parser, const cri_pgn_token *token, cr_error *error)
{
    const cr_position *position = &parser->line.position;
    cri_pgn_quote_room room;
    const cri_argument word =
        cri_pgn_quote(token->start, (size_t)(token->end - token->start), room);
    const cri_argument number = cri_number(position->move_number);
    const cri_argument dots = cri_string(position->turn == CR_WHITE ? "." : "...");

    cri_error_prefix(error, cri_pgn_in_variation(parser) ? MSG_PGN_AT_SIDE_MOVE : MSG_PGN_AT_MOVE,
                     CRI_ARGUMENTS(number, dots, word));
    error->ply = cri_pgn_current_ply(parser);
}

CRI_COLD static void refuse_word(cri_pgn_parser *parser, const cri_pgn_token *token,
                                 const cri_pgn_word *word)
{
    cr_move move = CR_NO_MOVE;

    parser->move_failed = !cri_is_null_move_text(word->text, word->length);
    if (parser->move_failed)
        read_move(parser, &parser->line.position, word, &move, &parser->fault);
    else
        cri_fail(&parser->fault, MSG_PGN_NULL_MOVE);
    /* A word that ends in a digit was meant as a move, and the notation says best what is wrong. */
    if (parser->fault.code == CR_ERR_UNREADABLE_MOVE) {
        if (!cri_pgn_is_digit(token->end[-1]))
            cri_fail(&parser->fault, MSG_PGN_BAD_TOKEN);
        parser->fault.code = CR_ERR_BAD_TOKEN;
    }
    name_move(parser, token, &parser->fault);
    cri_pgn_keep_fault(parser, token->start);
}

CRI_COLD static void doubt_move(cri_pgn_parser *parser, const cri_pgn_token *token, cr_move move)
{
    char san[CR_MAX_MOVE_TEXT_SIZE];
    cri_text text = cri_text_begin(san, sizeof san);

    cri_move_write(&text, &parser->line.position, move, CR_NOTATION_SAN, parser->game.letters);

    cr_error *finding = CRI_PGN_FINDING(parser, token->start, MSG_PGN_DOUBTFUL_MOVE,
                                        cri_piece_word(leading_piece(parser, token->start)),
                                        cri_quote(san, text.length));
    if (finding)
        name_move(parser, token, finding);
}

/* For a word whose first letter is a file and, in lower case, a piece. `move` is how it reads. */
static cr_move choose_mover(cri_pgn_parser *parser, const cri_pgn_token *token, cri_pgn_word *word,
                            cr_move move)
{
    const cri_pgn_attempt *attempt = &parser->attempt;
    const cr_position *position = &parser->line.position;
    cr_move by_piece = CR_NO_MOVE;

    parser->has_small_piece |= !cri_has(position->pawns, cri_from(move));
    word->text[0] = (char)(word->text[0] - 'a' + 'A');
    if (!attempt->makes_choices || !read_move(parser, position, word, &by_piece, NULL) ||
        by_piece == move)
        return move;

    const uint32_t bit = parser->choices < CRI_PGN_MAX_CHOICES ? UINT32_C(1) << parser->choices : 0;
    const cr_move chosen = attempt->by_piece & bit ? by_piece : move;
    parser->choices++;
    if (bit == 0 || (attempt->doubtful & bit))
        doubt_move(parser, token, chosen);
    return chosen;
}

void cri_pgn_play_word(cri_pgn_parser *parser, const cri_pgn_token *token)
{
    cr_move move = CR_NO_MOVE;
    cri_pgn_word word;

    note_letter_case(parser, token->start);
    if (parser->game.fault != CR_OK)
        return;
    cri_pgn_spell(token, &word);
    parser->foreign = parser->foreign || is_foreign(parser, &word);
    if (parser->attempt.latin_k != CR_NO_PIECE)
        respell_latin_k(&word, parser->attempt.latin_k);
    if (read_move(parser, &parser->line.position, &word, &move, NULL)) {
        if (is_file_letter(*token->start) && leading_piece(parser, token->start) > CR_PAWN)
            move = choose_mover(parser, token, &word, move);
    } else if (!cri_pgn_in_variation(parser) || !cri_is_null_move_text(word.text, word.length)) {
        refuse_word(parser, token, &word);
        return;
    }
    parser->has_letter_p = parser->has_letter_p || *token->start == 'P';
    cri_pgn_add_move(parser, token->start, move);
}
