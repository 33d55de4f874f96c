/* The typography of the export format: tag pairs, and move text on lines of under 80 bytes. */
#ifndef CRI_PGN_LAYOUT_H
#define CRI_PGN_LAYOUT_H

#include <chessrules/board.h>
#include <chessrules/encoding.h>
#include <stdbool.h>

#include "../../base/output.h"

/* Text of any kind, not yet decoded. */
typedef struct {
    const char *start;
    const char *end;
    cr_encoding decoding;
    bool escaped; /* it is a tag's value as a file spells it */
} cri_pgn_span;

cri_pgn_span cri_pgn_span_of(const char *string);

void cri_pgn_lay_tag(cri_text *text, cri_pgn_span name, cri_pgn_span value);

/* Each line of the span behind a "%", which makes every reader pass over it. */
void cri_pgn_lay_escape_lines(cri_text *text, cri_pgn_span span);

typedef struct {
    cri_text *text;
    size_t column;
    bool opening;        /* a "(" waits for the word that it will touch */
    bool without_braces; /* no comment may hold even a "{" */
} cri_pgn_layout;

void cri_pgn_lay_word(cri_pgn_layout *layout, const char *word, size_t length);
void cri_pgn_lay_on_this_line(cri_pgn_layout *layout, const char *word, size_t length);
void cri_pgn_lay_nag(cri_pgn_layout *layout, uint32_t nag);
void cri_pgn_lay_comment(cri_pgn_layout *layout, cri_pgn_span comment);
void cri_pgn_lay_open(cri_pgn_layout *layout);
void cri_pgn_lay_close(cri_pgn_layout *layout);

/* A legal move or a pass, which stays on one line with its number. */
void cri_pgn_lay_move(cri_pgn_layout *layout, const cr_position *before, cr_move move,
                      bool numbered);

#endif
