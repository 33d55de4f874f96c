/* The lines of play of a game: adding a move, and the start and end of a variation. */
#ifndef CRI_PGN_VARIATIONS_H
#define CRI_PGN_VARIATIONS_H

#include "parser.h"

/* Reads on for as long as the text is plain, and returns where it stopped. */
const char *cri_pgn_play_plain(cri_pgn_parser *parser, const char *at);

/* Plays a legal move, or CR_NO_MOVE as a pass. */
void cri_pgn_add_move(cri_pgn_parser *parser, const char *at, cr_move move);

void cri_pgn_open_variation(cri_pgn_parser *parser, const char *at);
void cri_pgn_close_variation(cri_pgn_parser *parser);

/* Where the current variation began, if it has no move yet; else NULL. */
const cri_pgn_fork *cri_pgn_empty_variation(const cri_pgn_parser *parser);

/* Closes the variation that holds the game's fault, and makes that a finding if its kind allows. */
void cri_pgn_drop_variation(cri_pgn_parser *parser, const char *end);

/* The position at the end of the main line so far. */
const cr_position *cri_pgn_main_position(const cri_pgn_parser *parser);

#endif
