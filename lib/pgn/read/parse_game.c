#include "parse_game.h"

#include "sections.h"

typedef struct {
    cr_letters letters;
    cr_piece latin_k;
} lettering;

static void parse_with(cri_pgn_parser *parser, cri_pgn_source source, bool last, lettering pieces)
{
    cri_pgn_parser_reset(parser, source, 0);
    parser->game.letters = pieces.letters;
    parser->latin_k = pieces.latin_k;

    const char *moves = cri_pgn_parse_tags(parser);
    cri_pgn_set_start(parser);
    parser->game.last = parser->game.start;
    if (moves)
        cri_pgn_parse_moves(parser, moves, last);
    if (parser->game.fault == CR_OK)
        parser->game.text_end = parser->game.size;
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
    static const lettering others[] = {
        { CR_LETTERS_ENGLISH, CR_NO_PIECE }, { CR_LETTERS_GERMAN, CR_NO_PIECE },
        { CR_LETTERS_FRENCH, CR_NO_PIECE },  { CR_LETTERS_SPANISH, CR_NO_PIECE },
        { CR_LETTERS_DUTCH, CR_NO_PIECE },   { CR_LETTERS_RUSSIAN, CR_KNIGHT },
        { CR_LETTERS_RUSSIAN, CR_KING },
    };
    cri_pgn_parser chosen = { 0 };
    cri_pgn_parser trial = { 0 };
    bool found = false;
    bool agreed = true;

    for (size_t i = 0; i < sizeof others / sizeof *others && !parser->out_of_memory; i++) {
        const bool given = others[i].letters == reading.letters;

        if (given ? others[i].latin_k == CR_NO_PIECE : !reading.detect_letters)
            continue;
        parse_with(&trial, source, reading.last, others[i]);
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

cr_status cri_pgn_parse(cri_pgn_parser *parser, cri_pgn_source source, cri_pgn_reading reading,
                        cr_error *error)
{
    parse_with(parser, source, reading.last, (lettering){ reading.letters, CR_NO_PIECE });
    if ((parser->move_failed || looks_dutch(parser)) && !parser->out_of_memory &&
        (reading.last || !parser->source.exhausted || parser->closed))
        try_other_letters(parser, source, reading);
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

    size_t count = parser->lists.tags.count;
    while (count > 0 &&
           cri_pgn_tag_at(parser, count)->value + cri_pgn_tag_at(parser, count)->value_length >
               kept)
        count--;
    cri_pgn_keep_tags(parser, count);
}
