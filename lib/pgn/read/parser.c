#include "parser.h"

#include "../../board/setup.h"
#include "../../text/encoding.h"

void cri_pgn_keep_fault(cri_pgn_parser *parser, const char *at)
{
    parser->game.fault = parser->fault.code;
    parser->game.fault_offset = cri_pgn_offset(parser, at);
    parser->game.text_end = parser->game.fault_offset;
}

void cri_pgn_fault(cri_pgn_parser *parser, const char *at, cri_message message,
                   const cri_argument *arguments, size_t count)
{
    if (parser->game.fault != CR_OK)
        return;
    cri_error_fill(&parser->fault, message, arguments, count);
    cri_pgn_keep_fault(parser, at);
}

cri_argument cri_pgn_quote(const char *text, size_t length, cri_pgn_quote_room room)
{
    /* A little more than a message shows, so that it can mark the cut. */
    const size_t shown = length < CRI_MAX_QUOTE + 8 ? length : CRI_MAX_QUOTE + 8;
    cri_text decoded = cri_text_begin(room, sizeof(cri_pgn_quote_room));

    cri_text_add_decoded(&decoded, cri_detect_encoding(text, shown), text, shown);
    return cri_quote(room, decoded.length);
}

bool cri_pgn_grow(cri_pgn_parser *parser, cri_buffer *list, size_t more)
{
    enum { FIRST_CAPACITY = 1024 };
    const size_t needed = list->length + more;

    if (cri_buffer_reserve(list, needed > FIRST_CAPACITY ? needed : FIRST_CAPACITY))
        return true;
    parser->out_of_memory = true;
    cri_pgn_fault(parser, parser->source.begin, MSG_NO_MEMORY, NULL, 0);
    return false;
}

void cri_pgn_parse_nothing(cri_pgn_parser *parser, cri_pgn_source source, size_t size)
{
    parser->source = source;
    parser->game = (cri_pgn_game){ .size = (uint32_t)size };
    cri_position_start(&parser->game.start);
    parser->game.last = parser->game.start;
    parser->tags.length = 0;
    parser->moves.length = 0;
    parser->side_moves.length = 0;
    parser->forks.length = 0;
    parser->out_of_memory = false;
    parser->closed = false;
    parser->move_failed = false;
    parser->foreign = false;
    parser->has_letter_p = false;
}

typedef struct {
    cr_letters letters;
    cr_piece latin_k;
} lettering;

static void parse_with(cri_pgn_parser *parser, cri_pgn_source source, bool last, lettering pieces)
{
    cri_pgn_parse_nothing(parser, source, 0);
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

static bool same_list(const cri_buffer *a, const cri_buffer *b)
{
    return a->length == b->length && (a->length == 0 || memcmp(a->bytes, b->bytes, a->length) == 0);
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
            agreed = agreed && same_list(&chosen.moves, &trial.moves) &&
                     same_list(&chosen.side_moves, &trial.side_moves);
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

    size_t count = parser->tags.length / sizeof(cri_pgn_tag);
    while (count > 0 &&
           cri_pgn_tag_at(parser, count)->value + cri_pgn_tag_at(parser, count)->value_length >
               kept)
        count--;
    cri_pgn_keep_tags(parser, count);
}

void cri_pgn_parser_free(cri_pgn_parser *parser)
{
    cri_buffer_free(&parser->tags);
    cri_buffer_free(&parser->moves);
    cri_buffer_free(&parser->side_moves);
    cri_buffer_free(&parser->forks);
}
