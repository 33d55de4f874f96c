/* Telling games from the text between them: banners, headings, mail headers. */
#ifndef CRI_PGN_NON_GAME_TEXT_H
#define CRI_PGN_NON_GAME_TEXT_H

#include "../syntax/source.h"

/* The end of the other text with which a source begins; its beginning, if a game does. */
const char *cri_pgn_skip_other_text(cri_pgn_source *source);

/* Where the moves begin in a line such as "Game 2: 1. e4 c5"; NULL if it is no label of a game. */
const char *cri_pgn_skip_label(cri_pgn_source *source, const char *start);

/* Whether nothing like a move or a result comes before the next tag or, if `tagless`, move 1. */
bool cri_pgn_is_prose_until_game(cri_pgn_source *source, const char *at, bool tagless);

/*
 * Where the rest of a game that is too big ends, before the next; else the end of the source.
 * `before` is the byte before the source, and `visible` the last that was not white space.
 */
const char *cri_pgn_skip_overflow(cri_pgn_source *source, char before, char visible);

#endif
