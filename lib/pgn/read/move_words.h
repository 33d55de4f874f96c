/* Reading a word of the move text as a move, in the piece letters of the attempt. */
#ifndef CRI_PGN_MOVE_WORDS_H
#define CRI_PGN_MOVE_WORDS_H

#include "../syntax/tokens.h"
#include "parser.h"

/* Plays a word, unless the game has a fault. Either way, notes the case of its piece letter. */
void cri_pgn_play_word(cri_pgn_parser *parser, const cri_pgn_token *token);

/* Whether a token is a legal move in a position. */
bool cri_pgn_is_legal_word(const cri_pgn_parser *parser, const cr_position *position,
                           const cri_pgn_token *token);

#endif
