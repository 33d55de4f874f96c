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

bool cri_pgn_grow(cri_pgn_parser *parser, cri_array *list, size_t item_size)
{
    /* Enough for most games, whose lists are then allocated once. */
    enum { FIRST_BYTES = 1024 };

    if (list->count < list->capacity ||
        cri_array_reserve(list, list->items ? 1 : FIRST_BYTES / item_size, item_size))
        return true;
    parser->out_of_memory = true;
    cri_pgn_fault(parser, parser->source.begin, MSG_NO_MEMORY, NULL, 0);
    return false;
}

void cri_pgn_add_passage(cri_pgn_parser *parser, const char *start, const char *end, int32_t kind)
{
    cri_array *list = &parser->lists.passages;

    if (!cri_pgn_grow(parser, list, sizeof(cri_pgn_passage)))
        return;

    cri_pgn_passage *passages = list->items;
    passages[list->count] =
        (cri_pgn_passage){ cri_pgn_offset(parser, start), cri_pgn_offset(parser, end), kind };
    list->count++;
}

cr_error *cri_pgn_add_finding(cri_pgn_parser *parser, const char *at, cri_message message,
                              const cri_argument *arguments, size_t count)
{
    cri_array *list = &parser->lists.findings;

    if (list->count == CRI_PGN_MAX_TEXT_FINDINGS ||
        !cri_pgn_grow(parser, list, sizeof(cri_pgn_text_finding)))
        return NULL;

    cri_pgn_text_finding *finding = (cri_pgn_text_finding *)list->items + list->count;
    list->count++;
    *finding = (cri_pgn_text_finding){ .offset = cri_pgn_offset(parser, at),
                                       .in_variation = cri_pgn_in_variation(parser) };
    cri_error_fill(&finding->error, message, arguments, count);
    return &finding->error;
}

void cri_pgn_parser_reset(cri_pgn_parser *parser, cri_pgn_source source, size_t size)
{
    parser->source = source;
    parser->game = (cri_pgn_game){ .size = (uint32_t)size };
    cri_position_start(&parser->game.start);
    parser->game.last = parser->game.start;
    parser->lists.findings.count = 0;
    parser->lists.tags.count = 0;
    parser->lists.passages.count = 0;
    parser->lists.moves.count = 0;
    parser->lists.side_moves.count = 0;
    parser->forks.count = 0;
    parser->out_of_memory = false;
    parser->closed = false;
    parser->move_failed = false;
    parser->foreign = false;
    parser->has_letter_p = false;
    parser->has_small_piece = false;
    parser->has_capital_piece = false;
    parser->repeats_result = false;
    parser->choices = 0;
    parser->honest_shift = 0;
}

void cri_pgn_parser_free(cri_pgn_parser *parser)
{
    cri_array_free(&parser->lists.findings);
    cri_array_free(&parser->lists.tags);
    cri_array_free(&parser->lists.passages);
    cri_array_free(&parser->lists.moves);
    cri_array_free(&parser->lists.side_moves);
    cri_array_free(&parser->forks);
}
