/* The signs that annotators put among moves: "!?", "+-", "±", "e.p.". */
#ifndef CRI_PGN_SIGNS_H
#define CRI_PGN_SIGNS_H

#include "source.h"

enum { CRI_NO_NAG = -1 };

typedef struct {
    const char *end; /* NULL if the text does not begin with a sign */
    int nag;
} cri_pgn_sign;

/* The longest sign at the start of a text. */
cri_pgn_sign cri_pgn_read_sign(const char *at);

#endif
