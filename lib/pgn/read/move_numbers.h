/* Move numbers as evidence that no move has been lost, repeated or misplaced. */
#ifndef CRI_PGN_MOVE_NUMBERS_H
#define CRI_PGN_MOVE_NUMBERS_H

#include "../syntax/tokens.h"
#include "parser.h"

/* The number that the next move should have, going by the numbers before it. */
int64_t cri_pgn_due_number(const cri_pgn_parser *parser);

/* Whether a token is that number. */
bool cri_pgn_is_due(const cri_pgn_parser *parser, const cri_pgn_token *number);

/* Takes a number of a game with no fault, and reports it if it is out of step. */
void cri_pgn_take_number(cri_pgn_parser *parser, const cri_pgn_token *number);

/* Reports a number that the game ends with. */
void cri_pgn_report_last_number(cri_pgn_parser *parser, const cri_pgn_token *number);

/*
 * Whether a ";" comment holds the move that is due: at its start, or anywhere after its number.
 */
bool cri_pgn_holds_next_move(cri_pgn_parser *parser, const cri_pgn_token *comment);

#endif
