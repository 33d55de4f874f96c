/* A record keeps a game's bytes as they were read, and decodes what is asked for. */
#ifndef CRI_PGN_RECORD_H
#define CRI_PGN_RECORD_H

#include "../read/parser.h"

/* Where the bytes came from. */
typedef struct {
    int64_t offset;
    int64_t line;   /* 0 if unknown */
    int64_t column; /* the characters before them on their first line */
    cr_encoding encoding;
    cr_encoding decoding; /* for cri_decode, which is not the same for UTF-16 or if detected */
    bool ascii;
    bool other_text; /* they are no game */
} cri_pgn_origin;

enum { CRI_PGN_MAX_FINDINGS = 8 };

/* What the last audit found. The messages are put together on demand. */
typedef struct {
    cr_ending ending;
    int32_t ending_plies;
    cr_result ending_result;
    cr_proof proof;
    int32_t count;
    cri_message findings[CRI_PGN_MAX_FINDINGS];
} cri_pgn_verdict;

struct cr_pgn_record {
    cri_pgn_game game;
    cri_pgn_origin origin;
    cri_pgn_verdict verdict;
    size_t tag_count;
    size_t plies;
    size_t side_plies;
    cri_buffer storage; /* the tags, the main line, the variations' moves, the padded bytes */
    cr_error fault;     /* with no place yet; unset if the game has none */
};

/* Overwrites a record with what a parser holds. A failure leaves it as it was. */
cr_status cri_pgn_record_fill(cr_pgn_record *record, const cri_pgn_parser *parser,
                              cri_pgn_origin origin, cr_error *error);

static inline const cri_pgn_tag *cri_pgn_record_tags(const cr_pgn_record *record)
{
    return (const cri_pgn_tag *)(const void *)record->storage.bytes;
}

/* The main line; the moves of the variations follow it. */
static inline const cr_move *cri_pgn_record_moves(const cr_pgn_record *record)
{
    return (const cr_move *)(const void *)(cri_pgn_record_tags(record) + record->tag_count);
}

static inline const char *cri_pgn_record_bytes(const cr_pgn_record *record)
{
    return (const char *)(cri_pgn_record_moves(record) + record->plies + record->side_plies);
}

/* NULL if the game lacks it. */
static inline const cri_pgn_tag *cri_pgn_record_known(const cr_pgn_record *record,
                                                      cri_pgn_known_tag known)
{
    const size_t place = record->game.known[known];

    return place ? cri_pgn_record_tags(record) + place - 1 : NULL;
}

static inline cr_result cri_pgn_record_result(const cr_pgn_record *record)
{
    return record->game.tag_result != CR_RESULT_NONE ? record->game.tag_result
                                                     : record->game.marker_result;
}

/* By the recorded result; CR_NO_COLOR if it is no win. */
static inline cr_color cri_pgn_record_winner(const cr_pgn_record *record)
{
    const cr_result result = cri_pgn_record_result(record);

    if (result == CR_RESULT_WHITE_WINS)
        return CR_WHITE;
    return result == CR_RESULT_BLACK_WINS ? CR_BLACK : CR_NO_COLOR;
}

/* The last tag of a name, or NULL. */
const cri_pgn_tag *cri_pgn_record_find(const cr_pgn_record *record, const char *name,
                                       size_t length);

/* Adds the value of a tag as UTF-8. */
void cri_pgn_add_value(cri_text *text, const cr_pgn_record *record, const cri_pgn_tag *tag);

/* Gives a filled error the place in the file of one of the record's bytes. */
void cri_pgn_place(const cr_pgn_record *record, size_t offset, cr_error *error);

#endif
