/* The spellings of a result: as a score, and in words. */
#ifndef CRI_PGN_RESULTS_H
#define CRI_PGN_RESULTS_H

#include <chessrules/result.h>

#include "source.h"

typedef struct {
    const char *end; /* NULL if the text does not begin with a result */
    cr_result result;
    bool ambiguous; /* among moves it could be castling, an evaluation or a pass: "0-0", "+/-" */
    bool forfeit;   /* written with signs, as for a game that was not played */
} cri_pgn_score;

cri_pgn_score cri_pgn_read_score(const char *at);

/* What people write among moves without braces: "Black resigns", "ничья", "en passant". */
typedef struct {
    const char *end;  /* NULL if the text does not begin with a remark */
    cr_result result; /* the one that it states, if any */
    bool detailed;    /* it says more than that: "on time" */
} cri_pgn_remark;

/* Reads well-known words on one line. Any other could be a mistyped move, so it is not taken. */
cri_pgn_remark cri_pgn_read_remark(const char *at);

typedef struct {
    cr_result result;
    bool is_given;      /* be it only "*" */
    bool in_signs;      /* "+/-" */
    bool says_more;     /* than its score does: "+/-", "1-0 ff" */
    bool is_unreadable; /* it is neither a result nor empty */
} cri_pgn_result_tag;

/* Reads the value of a Result tag. */
cri_pgn_result_tag cri_pgn_read_result_tag(const char *written, size_t size);

#endif
