/*
 * The elements of a record's move text, one by one. Reading keeps only the moves, so the text is
 * divided into tokens again; whatever depends on their context, the parser has left in passages.
 */
#ifndef CRI_PGN_WALK_H
#define CRI_PGN_WALK_H

#include "../syntax/tokens.h"
#include "record.h"

/* A kind of element besides the public ones: a move number as it was written, in the token. */
enum { CRI_PGN_NUMBER = -1 };

typedef struct {
    const cr_pgn_record *record;
    cri_pgn_source source;
    const char *at;
    size_t passages;   /* of the record, that lie behind */
    size_t plies;      /* of the main line so far */
    size_t side_plies; /* of the variations */
    int32_t depth;     /* after the current element */
    bool with_numbers; /* they are passed over unless the caller sets this */
    /* The current element. */
    int kind; /* CR_PGN_MOVE and so on */
    uint32_t value;
    cri_pgn_token token;
} cri_pgn_walk;

cri_pgn_walk cri_pgn_walk_begin(const cr_pgn_record *record);

/* Goes to the next element; false after the last. */
bool cri_pgn_walk_next(cri_pgn_walk *walk);

/* Where a ply of the main line, counted from 1, stands in the record; 0 if there is none. */
size_t cri_pgn_offset_of_ply(const cr_pgn_record *record, size_t ply);

/* Adds the comment that a walk stands at, as cr_pgn_record_comments gives it. */
void cri_pgn_add_comment_text(cri_text *text, const cri_pgn_walk *walk);

#endif
