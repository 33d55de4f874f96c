/* The spellings of a result. */
#ifndef CRI_PGN_RESULTS_H
#define CRI_PGN_RESULTS_H

#include <chessrules/ruling.h>

#include "source.h"

typedef struct {
    const char *end; /* NULL if the text does not begin with a result */
    cr_result result;
    bool ambiguous; /* among moves it could be castling, an evaluation or a pass: "0-0", "+/-" */
    bool forfeit;   /* written with signs, as for a game that was not played */
} cri_pgn_score;

cri_pgn_score cri_pgn_read_score(const char *at);

#endif
