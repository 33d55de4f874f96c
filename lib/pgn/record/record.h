/* A record keeps a game's bytes as they were read, and decodes what is asked for. */
#ifndef CRI_PGN_RECORD_H
#define CRI_PGN_RECORD_H

#include <chessrules/pgn.h>

#include "../../base/array.h"
#include "../../base/error.h"
#include "../../board/position.h"
#include "../../time/control.h"
#include "../syntax/results.h"
#include "../syntax/tags.h"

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
    uint32_t text_start; /* of the move text, or of a comment among the tags */
    uint32_t text_end;   /* of what was read of it */
    uint32_t marker;     /* the result after the moves, up to `marker_end`; both 0 without one */
    uint32_t marker_end;
    uint32_t fault_offset;
    uint32_t fen_repairs;
    int32_t nesting; /* the deepest */
    cr_status fault;
    cr_letters letters;
    cri_pgn_result_tag tag; /* what the Result tag says */
    cr_result marker_result;
    uint16_t known[CRI_KNOWN_TAGS]; /* the place of each among the tags, from 1; 0 if absent */
    uint16_t unquoted_tag;          /* the same for the first that lacks a quote or a bracket */
    bool has_spaced_names;          /* of tags */
    bool has_move_text;
    bool stops_in_line; /* the file ends within a line of its moves */
} cri_pgn_game;

/*
 * A passage of the move text that the parser, which knows the context, read otherwise than its
 * tokens suggest. Everywhere else a word is the next move, a "(" opens a variation, and so on.
 */
typedef struct {
    uint32_t start;
    uint32_t end;
    int32_t kind; /* CR_PGN_COMMENT, CR_PGN_MOVE, or CRI_PGN_NO_ELEMENT if it is passed over */
} cri_pgn_passage;

enum { CRI_PGN_NO_ELEMENT = 0 };

/* What the parser found doubtful in the text. The audit reports these before its own findings. */
typedef struct {
    cr_error error; /* with no place yet */
    uint32_t offset;
    bool in_variation;
} cri_pgn_text_finding;

/* Each costs time in proportion to the size of its game, when its place is asked for. */
enum { CRI_PGN_MAX_TEXT_FINDINGS = 100 };

typedef struct {
    cri_array findings;   /* cri_pgn_text_finding */
    cri_array tags;       /* cri_pgn_tag */
    cri_array passages;   /* cri_pgn_passage */
    cri_array moves;      /* cr_move: the main line */
    cri_array side_moves; /* cr_move: all the variations; a pass is CR_NO_MOVE */
} cri_pgn_lists;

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

enum { CRI_PGN_MAX_FINDINGS = 10 };

/* The [%clk] comments of the main line that give no time. */
typedef struct {
    int32_t count;
    uint32_t offset; /* of the first, as is the rest */
    int32_t ply;
    bool is_unsettled; /* it can be read, but in two ways */
} cri_pgn_lost_clocks;

/* What the last audit found. The messages are put together on demand. */
typedef struct {
    cr_ending ending;
    int32_t ending_plies;
    cr_result ending_result;
    cr_proof proof;
    cri_pgn_lost_clocks lost_clocks;
    bool is_given; /* an audit has been made */
    int32_t count;
    cri_message findings[CRI_PGN_MAX_FINDINGS];
} cri_pgn_verdict;

struct cr_pgn_record {
    cri_pgn_game game;
    cri_pgn_origin origin;
    cri_pgn_verdict verdict;
    size_t finding_count;
    size_t tag_count;
    size_t passage_count;
    size_t plies;
    size_t side_plies;
    cri_array storage; /* bytes: the lists one after another, and then the padded text */
    cr_error fault;    /* with no place yet; unset if the game has none */
};

/* Overwrites a record with a parsed game. A failure leaves it as it was. */
cr_status cri_pgn_record_fill(cr_pgn_record *record, const char *bytes, const cri_pgn_game *game,
                              const cri_pgn_lists *lists, const cr_error *fault,
                              cri_pgn_origin origin, cr_error *error);

static inline const cri_pgn_text_finding *cri_pgn_record_findings(const cr_pgn_record *record)
{
    return record->storage.items;
}

static inline const cri_pgn_tag *cri_pgn_record_tags(const cr_pgn_record *record)
{
    return (const void *)(cri_pgn_record_findings(record) + record->finding_count);
}

static inline const cri_pgn_passage *cri_pgn_record_passages(const cr_pgn_record *record)
{
    return (const void *)(cri_pgn_record_tags(record) + record->tag_count);
}

/* The main line; the moves of the variations follow it. */
static inline const cr_move *cri_pgn_record_moves(const cr_pgn_record *record)
{
    return (const void *)(cri_pgn_record_passages(record) + record->passage_count);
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
    return record->game.tag.result != CR_RESULT_NONE ? record->game.tag.result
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

/* Whether the Result tag is that of a game won by default: "+/-" or "1-0 ff", not "1-0 (time)". */
bool cri_pgn_record_is_forfeit(const cr_pgn_record *record);

/* By the TimeControl tag, as it was meant; unknown if that is missing or unreadable. */
cr_time_control cri_pgn_record_control(const cr_pgn_record *record);

/* The last tag of a name, or NULL. */
const cri_pgn_tag *cri_pgn_record_find(const cr_pgn_record *record, const char *name,
                                       size_t length);

/* Adds the value of a tag as UTF-8. */
void cri_pgn_add_value(cri_text *text, const cr_pgn_record *record, const cri_pgn_tag *tag);

/* Gives a filled error the place in the file of one of the record's bytes. */
void cri_pgn_place(const cr_pgn_record *record, size_t offset, cr_error *error);

#endif
