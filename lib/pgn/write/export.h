/* Writing a record in export format. */
#ifndef CRI_PGN_EXPORT_H
#define CRI_PGN_EXPORT_H

#include "../record/record.h"
#include "layout.h"

enum { CRI_PGN_WRITE_FLAGS = CR_PGN_NO_COMMENTS | CR_PGN_NO_NAGS | CR_PGN_NO_VARIATIONS };

/* How the text is to differ from the record. */
typedef struct {
    uint32_t flags;     /* those of cr_pgn_record_write */
    cri_pgn_span name;  /* of a tag to change, if it has a start */
    cri_pgn_span value; /* with no start, the tag is removed */
    bool new_result;
    cr_result result;
    cri_pgn_span comment; /* one to add, if it has a start */
    size_t comment_plies;
} cri_pgn_changes;

/* For a game with no fault. Fails only for want of memory. */
cr_status cri_pgn_export(cri_text *text, const cr_pgn_record *record,
                         const cri_pgn_changes *changes, cr_error *error);

/* What comes before the move text, and what comes after it. */
void cri_pgn_export_tags(cri_text *text, const cr_pgn_record *record,
                         const cri_pgn_changes *changes);
void cri_pgn_export_result(cri_pgn_layout *layout, const cr_pgn_record *record,
                           const cri_pgn_changes *changes);

/* Whether a tag is one of those that give the start: Variant, SetUp and FEN. */
bool cri_pgn_is_start_tag(cri_pgn_span name);

/* Writes those tags, as far as a position needs them. */
void cri_pgn_lay_start(cri_text *text, const cr_position *start, bool always_fen);

/* The result that may follow moves: other readers know only the four of the standard. */
const char *cri_pgn_marker_name(cr_result result);

#endif
