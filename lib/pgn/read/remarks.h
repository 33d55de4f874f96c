/* What people write among moves without braces: "Black resigns", "ничья", "en passant". */
#ifndef CRI_PGN_REMARKS_H
#define CRI_PGN_REMARKS_H

#include <chessrules/ruling.h>

#include "source.h"

typedef struct {
    const char *end;  /* NULL if the text does not begin with a remark */
    cr_result result; /* the one that it states, if any */
    bool detailed;    /* it says more than that: "on time" */
} cri_pgn_remark;

/* Reads well-known words on one line. Any other word could be a mistyped move, so it is not taken.
 */
cri_pgn_remark cri_pgn_read_remark(const char *at);

#endif
