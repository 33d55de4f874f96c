/*
 * Parsing one game that lies whole in memory. If the source proves too short, the reader waits for
 * more and parses the game afresh, so no state has to survive the end of a chunk.
 */
#ifndef CRI_PGN_PARSER_H
#define CRI_PGN_PARSER_H

#include <chessrules/pgn.h>

#include "../../base/error.h"
#include "../../board/position.h"
#include "buffer.h"
#include "tags.h"

/* The tags that the library itself reads. */
typedef enum {
    CRI_TAG_EVENT,
    CRI_TAG_WHITE,
    CRI_TAG_BLACK,
    CRI_TAG_RESULT,
    CRI_TAG_FEN,
    CRI_TAG_VARIANT,
    CRI_TAG_TIME_CONTROL,
    CRI_KNOWN_TAGS
} cri_pgn_known_tag;

/* What parsing tells about a game, besides its lists. Offsets are from its first byte. */
typedef struct {
    cr_position start;
    cr_position last;
    uint32_t size;
    uint32_t tags_end;
    uint32_t text_start; /* of the move text, or of a comment among the tags */
    uint32_t text_end;   /* of what was read of it */
    uint32_t marker;     /* the result after the moves, up to `marker_end`; both 0 without one */
    uint32_t marker_end;
    uint32_t fault_offset;
    uint32_t fen_repairs;
    int32_t nesting; /* the deepest */
    cr_status fault;
    cr_letters letters;
    cr_result tag_result;
    cr_result marker_result;
    uint16_t known[CRI_KNOWN_TAGS]; /* the place of each among the tags, from 1; 0 if absent */
    uint16_t unquoted_tag;          /* the same for the first that lacks a quote or a bracket */
    bool marker_in_words;           /* so that it is a comment too */
    bool tag_has_result;            /* be it only "*" */
    bool result_qualified; /* the Result tag says more than its score does: "+/-", "1-0 ff" */
} cri_pgn_game;

/* The line of play being read. The position before its last move is found only for a variation. */
typedef struct {
    cr_position position;
    cr_position anchor; /* a position from which the moves since `anchored` lead to this one */
    cr_position before; /* the one before the move that led to `anchor` */
    size_t anchored;
    bool has_before;
} cri_pgn_line;

typedef struct {
    cri_pgn_source source;
    cri_pgn_game game;
    cri_buffer tags;       /* cri_pgn_tag */
    cri_buffer moves;      /* cr_move: the main line */
    cri_buffer side_moves; /* cr_move: all variations in the order of the text; a pass is none */
    cri_buffer forks;      /* cri_pgn_fork: where each open variation left its line */
    cri_pgn_line line;
    cr_error fault;
    bool out_of_memory;
    bool closed;      /* it has its result */
    bool move_failed; /* the fault is a move that other piece letters might read */
    bool has_letter_p;
    bool foreign;     /* some move cannot be taken for a slip in English letters */
    cr_piece latin_k; /* what it means all through a Russian game; none if that is left open */
} cri_pgn_parser;

typedef struct {
    cr_position before;
    cr_position after;
} cri_pgn_fork;

/* Whether the input ends with the source, and how to read piece letters. */
typedef struct {
    bool last;
    bool detect_letters;
    cr_letters letters;
} cri_pgn_reading;

/* Parses the game at the start of a source. Fails only for want of memory. */
cr_status cri_pgn_parse(cri_pgn_parser *parser, cri_pgn_source source, cri_pgn_reading reading,
                        cr_error *error);

/* Makes the parser hold no game, but `size` bytes of other text. */
void cri_pgn_parse_nothing(cri_pgn_parser *parser, cri_pgn_source source, size_t size);

/* Cuts the game to `size` bytes, and makes that its fault if it has no earlier one. */
void cri_pgn_refuse_size(cri_pgn_parser *parser, size_t size);

void cri_pgn_parser_free(cri_pgn_parser *parser);

/* The two halves of a game. The first returns where the second starts, or NULL if it has none. */
const char *cri_pgn_parse_tags(cri_pgn_parser *parser);
void cri_pgn_parse_moves(cri_pgn_parser *parser, const char *at, bool last);

/* Forgets all the tags but the first `count`. */
void cri_pgn_keep_tags(cri_pgn_parser *parser, size_t count);

/* Sets the start from the Variant and FEN tags. */
void cri_pgn_set_start(cri_pgn_parser *parser);

/* Keeps the first fault of a game. Parsing then goes on only to find where the game ends. */
CRI_COLD void cri_pgn_fault(cri_pgn_parser *parser, const char *at, cri_message message,
                            const cri_argument *arguments, size_t count);
#define CRI_PGN_FAULT(parser, at, message, ...)                                                    \
    cri_pgn_fault(parser, at, message, CRI_ARGUMENTS(__VA_ARGS__))

/* The same for a fault that another area has put into `parser->fault`. */
void cri_pgn_keep_fault(cri_pgn_parser *parser, const char *at);

/* Bytes of the file for a message, decoded into `room`. */
typedef char cri_pgn_quote_room[4 * CRI_MAX_QUOTE];
cri_argument cri_pgn_quote(const char *text, size_t length, cri_pgn_quote_room room);

/* Makes room for more bytes in one of the lists. Without memory, ends the parse as a fault does. */
bool cri_pgn_grow(cri_pgn_parser *parser, cri_buffer *list, size_t more);

static inline uint32_t cri_pgn_offset(const cri_pgn_parser *parser, const char *at)
{
    return (uint32_t)(at - parser->source.begin);
}

/* The tag at a place counted from 1. */
static inline const cri_pgn_tag *cri_pgn_tag_at(const cri_pgn_parser *parser, size_t place)
{
    return (const cri_pgn_tag *)(const void *)parser->tags.bytes + place - 1;
}

static inline cr_move *cri_pgn_moves_of(const cri_buffer *list)
{
    return (cr_move *)(void *)list->bytes;
}

#endif
