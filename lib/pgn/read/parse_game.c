#include "parse_game.h"

#include "sections.h"

static void parse_with(cri_pgn_parser *parser, cri_pgn_source source, bool last,
                       cri_pgn_attempt attempt)
{
    cri_pgn_parser_reset(parser, source, 0);
    parser->game.letters = attempt.letters;
    parser->attempt = attempt;

    const char *moves = cri_pgn_parse_tags(parser);
    cri_pgn_set_start(parser);
    parser->game.last = parser->game.start;
    if (moves)
        cri_pgn_parse_moves(parser, moves, last);
    else
        cri_pgn_check_comments_after_tags(parser);
    if (parser->game.fault != CR_OK)
        return;
    parser->game.text_end = parser->game.size;
    if (!parser->game.has_move_text)
        cri_pgn_check_last_tag(parser);
}

static bool same_moves(const cri_array *a, const cri_array *b)
{
    return a->count == b->count &&
           (a->count == 0 || memcmp(a->items, b->items, a->count * sizeof(cr_move)) == 0);
}

static void swap_parsers(cri_pgn_parser *a, cri_pgn_parser *b)
{
    const cri_pgn_parser held = *a;

    *a = *b;
    *b = held;
}

/* P may name a pawn in any language, but in a game score it is far more often the Dutch knight. */
static bool looks_dutch(const cri_pgn_parser *parser)
{
    return parser->has_letter_p && parser->game.letters != CR_LETTERS_DUTCH;
}

/* Adopts other piece letters, if some read the whole game and all that do give the same moves. */
CRI_COLD static void try_other_letters(cri_pgn_parser *parser, cri_pgn_source source,
                                       cri_pgn_reading reading)
{
    /* Russians type a Latin K for their knight or for the English king, but not for both. */
    static const struct {
        cr_letters letters;
        cr_piece latin_k;
    } others[] = {
        { CR_LETTERS_ENGLISH, CR_NO_PIECE }, { CR_LETTERS_GERMAN, CR_NO_PIECE },
        { CR_LETTERS_FRENCH, CR_NO_PIECE },  { CR_LETTERS_SPANISH, CR_NO_PIECE },
        { CR_LETTERS_DUTCH, CR_NO_PIECE },   { CR_LETTERS_RUSSIAN, CR_KNIGHT },
        { CR_LETTERS_RUSSIAN, CR_KING },
    };
    cri_pgn_attempt attempt = { .drops_variations = parser->attempt.drops_variations };
    cri_pgn_parser chosen = { 0 };
    cri_pgn_parser trial = { 0 };
    bool found = false;
    bool agreed = true;

    for (size_t i = 0; i < sizeof others / sizeof *others && !parser->out_of_memory; i++) {
        const bool given = others[i].letters == reading.letters;

        if (given ? others[i].latin_k == CR_NO_PIECE : !reading.detect_letters)
            continue;
        attempt.letters = others[i].letters;
        attempt.latin_k = others[i].latin_k;
        parse_with(&trial, source, reading.last, attempt);
        parser->out_of_memory = trial.out_of_memory;
        parser->source.exhausted |= trial.source.exhausted;
        if (trial.game.fault != CR_OK || looks_dutch(&trial) ||
            !(given || trial.foreign || others[i].letters == CR_LETTERS_ENGLISH))
            continue;
        if (found)
            agreed = agreed && same_moves(&chosen.lists.moves, &trial.lists.moves) &&
                     same_moves(&chosen.lists.side_moves, &trial.lists.side_moves);
        else
            swap_parsers(&chosen, &trial);
        found = true;
    }
    if (found && agreed && !parser->out_of_memory) {
        chosen.source = parser->source;
        swap_parsers(parser, &chosen);
    }
    cri_pgn_parser_free(&chosen);
    cri_pgn_parser_free(&trial);
}

/* The next reading in depth-first order, after one that made so many choices; 0 after the last. */
static uint32_t next_choices(uint32_t by_piece, size_t made)
{
    for (size_t place = made < CRI_PGN_MAX_CHOICES ? made : CRI_PGN_MAX_CHOICES; place > 0;
         place--) {
        const uint32_t bit = UINT32_C(1) << (place - 1);

        if (!(by_piece & bit))
            return (by_piece & (bit - 1)) | bit;
    }
    return 0;
}

/*
 * With the pieces in lower case, "bxc5" may be the pawn's move or the bishop's. Takes the first
 * choices that read the whole game, and doubts each move at which others that do so part from them.
 */
CRI_COLD static void try_small_pieces(cri_pgn_parser *parser, cri_pgn_source source, bool last)
{
    enum { MAX_TRIALS = 16 };
    cri_pgn_attempt attempt = parser->attempt;
    cri_pgn_parser trial = { 0 };
    uint32_t chosen = 0;
    uint32_t doubtful = 0;
    bool found = false;

    attempt.makes_choices = true;
    for (int trials = 0; trials < MAX_TRIALS; trials++) {
        parse_with(&trial, source, last, attempt);
        parser->out_of_memory = trial.out_of_memory;
        parser->source.exhausted |= trial.source.exhausted;
        if (trial.out_of_memory || trial.has_capital_piece)
            break;
        if (trial.game.fault == CR_OK && found)
            doubtful |= UINT32_C(1) << cri_lowest_bit(chosen ^ attempt.by_piece);
        else if (trial.game.fault == CR_OK)
            chosen = attempt.by_piece;
        found |= trial.game.fault == CR_OK;
        attempt.by_piece = next_choices(attempt.by_piece, trial.choices);
        if (attempt.by_piece == 0)
            break;
    }
    cri_pgn_parser_free(&trial);
    if (found && !parser->out_of_memory) {
        /* The readings that were left untried may be as good. */
        attempt.doubtful = attempt.by_piece != 0 ? UINT32_MAX : doubtful;
        attempt.by_piece = chosen;
        parse_with(parser, parser->source, last, attempt);
    }
}

/* Whether the game is whole and memory has lasted, so that another attempt is worth its time. */
static bool may_try_again(const cri_pgn_parser *parser, cri_pgn_reading reading)
{
    return !parser->out_of_memory && (reading.last || !parser->source.exhausted || parser->closed);
}

static void parse_in_any_letters(cri_pgn_parser *parser, cri_pgn_source source,
                                 cri_pgn_reading reading, bool drops_variations)
{
    const cri_pgn_attempt attempt = { .letters = reading.letters,
                                      .drops_variations = drops_variations };

    parse_with(parser, source, reading.last, attempt);
    if (parser->has_small_piece && may_try_again(parser, reading))
        try_small_pieces(parser, source, reading.last);
    if ((parser->move_failed || looks_dutch(parser)) && may_try_again(parser, reading))
        try_other_letters(parser, source, reading);
}

cr_status cri_pgn_parse(cri_pgn_parser *parser, cri_pgn_source source, cri_pgn_reading reading,
                        cr_error *error)
{
    /* No variation is dropped if other piece letters can read it. */
    parse_in_any_letters(parser, source, reading, false);
    if (parser->game.fault != CR_OK && reading.drop_variations && may_try_again(parser, reading))
        parse_in_any_letters(parser, parser->source, reading, true);
    return parser->out_of_memory ? cri_fail(error, MSG_NO_MEMORY) : CR_OK;
}

void cri_pgn_refuse_size(cri_pgn_parser *parser, size_t size)
{
    cri_pgn_game *game = &parser->game;
    const uint32_t kept = (uint32_t)size;

    /* A comment, a variation or a tag may seem open only because the rest is out of sight. */
    if (game->fault == CR_OK || game->fault == CR_ERR_UNCLOSED_COMMENT ||
        game->fault == CR_ERR_UNCLOSED_VARIATION || game->fault_offset >= kept) {
        CRI_FAIL(&parser->fault, MSG_PGN_GAME_TOO_BIG, cri_number(CR_PGN_MAX_GAME_SIZE));
        game->fault = CR_ERR_PGN_LIMIT;
        game->fault_offset = 0;
    }
    game->size = kept;
    game->text_end = game->text_end < kept ? game->text_end : kept;
    game->marker = game->marker_end = 0;
    game->marker_result = CR_RESULT_NONE;
    game->text_start = game->text_start < kept ? game->text_start : kept;
    parser->lists.findings.count = 0;

    size_t count = parser->lists.tags.count;
    while (count > 0 &&
           cri_pgn_tag_at(parser, count)->value + cri_pgn_tag_at(parser, count)->value_length >
               kept)
        count--;
    cri_pgn_keep_tags(parser, count);
}
