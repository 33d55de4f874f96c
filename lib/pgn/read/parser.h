/* The state of the parsing of one game, which the readers of its tags and of its moves share. */
#ifndef CRI_PGN_PARSER_H
#define CRI_PGN_PARSER_H

#include "../record/record.h"

/* The line of play being read. The position before its last move is found only for a variation. */
typedef struct {
    cr_position position;
    cr_position anchor; /* a position from which the moves since `anchored` lead to this one */
    cr_position before; /* the one before the move that led to `anchor` */
    size_t anchored;
    int64_t shift; /* the plies by which the last move number was ahead of the position */
    cr_move last;  /* the move from `before` to `anchor` */
    bool has_before;
} cri_pgn_line;

enum { CRI_PGN_MAX_CHOICES = 32 };

/* How one attempt reads what a text leaves open. */
typedef struct {
    cr_letters letters;
    cr_piece latin_k; /* what it means all through a Russian game; none if that is left open */
    bool drops_variations;
    /* In a game in lower case, bit n is for the nth move that can be a pawn's or a piece's. */
    bool makes_choices;
    uint32_t by_piece;
    uint32_t doubtful;
} cri_pgn_attempt;

typedef struct {
    cri_pgn_source source;
    cri_pgn_game game;
    cri_pgn_lists lists;
    cri_array forks; /* cri_pgn_fork: where each open variation left its line */
    cri_pgn_line line;
    cr_error fault;
    bool out_of_memory;
    bool closed;      /* it has its result */
    bool move_failed; /* the fault is a move that other piece letters might read */
    bool has_letter_p;
    bool foreign;           /* some move cannot be taken for a slip in English letters */
    bool has_small_piece;   /* "nf3" */
    bool has_capital_piece; /* one whose small letter is a file: "Bc4"; known if choices are made */
    bool repeats_result;    /* there are two Result tags */
    size_t choices;         /* made so far */
    int64_t honest_shift;   /* that of a game from a FEN whose moves are numbered anew */
    cri_pgn_attempt attempt;
} cri_pgn_parser;

/* The line that a variation has left, and how long the lists were then. */
typedef struct {
    cr_position before;
    cr_position after;
    int64_t shift;
    cr_move last;
    bool has_before;
    uint32_t offset; /* of the "(" */
    uint32_t side_moves;
    uint32_t passages;
    uint32_t findings;
} cri_pgn_fork;

/* Makes the parser hold no game, but `size` bytes of other text. Its memory is kept. */
void cri_pgn_parser_reset(cri_pgn_parser *parser, cri_pgn_source source, size_t size);

void cri_pgn_parser_free(cri_pgn_parser *parser);

/* Overwrites a record with what the parser holds. A failure leaves it as it was. */
static inline cr_status cri_pgn_parser_fill(const cri_pgn_parser *parser, cri_pgn_origin origin,
                                            cr_pgn_record *record, cr_error *error)
{
    return cri_pgn_record_fill(record, parser->source.begin, &parser->game, &parser->lists,
                               &parser->fault, origin, error);
}

/* Keeps the first fault of a game. Parsing then goes on only to find where the game ends. */
CRI_COLD void cri_pgn_fault(cri_pgn_parser *parser, const char *at, cri_message message,
                            const cri_argument *arguments, size_t count);
#define CRI_PGN_FAULT(parser, at, message, ...)                                                    \
    cri_pgn_fault(parser, at, message, CRI_ARGUMENTS(__VA_ARGS__))

/* The same for a fault that another area has put into `parser->fault`. */
void cri_pgn_keep_fault(cri_pgn_parser *parser, const char *at);

/* Keeps a finding about the text, while there is room for more. Returns its error, or NULL. */
CRI_COLD cr_error *cri_pgn_add_finding(cri_pgn_parser *parser, const char *at, cri_message message,
                                       const cri_argument *arguments, size_t count);
#define CRI_PGN_FINDING(parser, at, message, ...)                                                  \
    cri_pgn_add_finding(parser, at, message, CRI_ARGUMENTS(__VA_ARGS__))

/* Bytes of the file for a message, decoded into `room`. */
typedef char cri_pgn_quote_room[4 * CRI_MAX_QUOTE];
cri_argument cri_pgn_quote(const char *text, size_t length, cri_pgn_quote_room room);

/* Makes room for one more item in a list. Without memory, ends the parse as a fault does. */
bool cri_pgn_grow(cri_pgn_parser *parser, cri_array *list, size_t item_size);

/* Notes how some text is to be read from now on; see cri_pgn_passage. */
void cri_pgn_add_passage(cri_pgn_parser *parser, const char *start, const char *end, int32_t kind);

static inline bool cri_pgn_in_variation(const cri_pgn_parser *parser)
{
    return parser->forks.count > 0;
}

/* For a message: the ply that is being read, or in a variation the one that it replaces. */
static inline int64_t cri_pgn_current_ply(const cri_pgn_parser *parser)
{
    return (int64_t)parser->lists.moves.count + !cri_pgn_in_variation(parser);
}

static inline uint32_t cri_pgn_offset(const cri_pgn_parser *parser, const char *at)
{
    return (uint32_t)(at - parser->source.begin);
}

/* The tag at a place counted from 1. */
static inline const cri_pgn_tag *cri_pgn_tag_at(const cri_pgn_parser *parser, size_t place)
{
    return (const cri_pgn_tag *)parser->lists.tags.items + place - 1;
}

#endif
