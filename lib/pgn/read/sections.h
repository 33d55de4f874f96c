/* The steps in parsing a game, in their order. */
#ifndef CRI_PGN_SECTIONS_H
#define CRI_PGN_SECTIONS_H

#include "parser.h"

/* Returns where the move text starts, or NULL if the game has none. */
const char *cri_pgn_parse_tags(cri_pgn_parser *parser);

/* Forgets all the tags but the first `count`. */
void cri_pgn_keep_tags(cri_pgn_parser *parser, size_t count);

/* Sets the first position from the Variant and FEN tags. */
void cri_pgn_set_start(cri_pgn_parser *parser);

/* `last` says that the input ends with the source. */
void cri_pgn_parse_moves(cri_pgn_parser *parser, const char *at, bool last);

/* For a game of tags alone: notes it if they seem to have been cut off. */
void cri_pgn_check_last_tag(cri_pgn_parser *parser);

/* For a game whose tags are followed by the next game's: reports moves behind a ";" between them.
 */
void cri_pgn_check_comments_after_tags(cri_pgn_parser *parser);

#endif
