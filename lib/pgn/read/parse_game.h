/*
 * Parsing one game that lies whole in memory. If the source proves too short, the reader waits for
 * more and parses the game afresh, so no state has to survive the end of a chunk.
 */
#ifndef CRI_PGN_PARSE_GAME_H
#define CRI_PGN_PARSE_GAME_H

#include "parser.h"

/* Whether the input ends with the source, and the options of the reader. */
typedef struct {
    bool last;
    bool detect_letters;
    cr_letters letters;
    bool drop_variations;
} cri_pgn_reading;

/* Parses the game at the start of a source. Fails only for want of memory. */
cr_status cri_pgn_parse(cri_pgn_parser *parser, cri_pgn_source source, cri_pgn_reading reading,
                        cr_error *error);

/* Cuts the game to `size` bytes, and makes that its fault if it has no earlier one. */
void cri_pgn_refuse_size(cri_pgn_parser *parser, size_t size);

#endif
