/* Playing what the move text says: a move, and the start and end of a variation. */
#ifndef CRI_PGN_VARIATIONS_H
#define CRI_PGN_VARIATIONS_H

#include "../syntax/tokens.h"
#include "parser.h"

/* These are for a parser with no fault yet. */

/* Reads on for as long as the text is plain, and returns where it stopped. */
const char *cri_pgn_play_plain(cri_pgn_parser *parser, const char *at);

void cri_pgn_play_word(cri_pgn_parser *parser, const cri_pgn_token *token);
void cri_pgn_open_variation(cri_pgn_parser *parser, const char *at);
void cri_pgn_close_variation(cri_pgn_parser *parser);

/* The position at the end of the main line so far. */
const cr_position *cri_pgn_main_position(const cri_pgn_parser *parser);

#endif
