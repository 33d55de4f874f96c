/* The second step in reading a move: what its text says, before any position is looked at. */
#ifndef CRI_PATTERN_H
#define CRI_PATTERN_H

#include "symbols.h"

/* The men that a text may mean: those of these kinds on these squares. */
typedef struct {
    cri_kinds kinds; /* none if the text cannot be read this way */
    cr_squares squares;
} cri_movers;

typedef struct {
    enum { CRI_ORDINARY_MOVE, CRI_SHORT_CASTLING, CRI_LONG_CASTLING, CRI_NULL_MOVE } form;
    /* The first letter may be a piece or a file; in "bxc3" it reads both ways. */
    cri_movers by_piece;
    cri_movers by_file;
    cr_squares targets; /* one square, or a whole file for "ed" */
    cr_piece promotion;
    bool capture_sign;
    bool en_passant_sign;
    bool capitals; /* it is all in upper case, so case tells nothing */
    bool cyrillic;
} cri_pattern;

/* Fails only with CR_ERR_UNREADABLE_MOVE. */
cr_status cri_pattern_read(const char *text, size_t length, cr_letters letters,
                           cri_pattern *pattern, cr_error *error);

/* The third step: the legal moves that fit. Eight men at most reach a square, and the king. */
enum { CRI_MAX_CANDIDATES = 9 };

size_t cri_pattern_match(const cr_position *position, const cri_pattern *pattern,
                         cr_move candidates[CRI_MAX_CANDIDATES]);

/* Why no legal move fits. */
cr_status cri_pattern_explain(const cr_position *position, const cri_pattern *pattern,
                              cr_error *error);

#endif
