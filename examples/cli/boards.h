/* The boards of a round: reading those that an arbiter types, and printing a pairing. */
#ifndef CLI_BOARDS_H
#define CLI_BOARDS_H

#include "command.h"

/* Boards as pairing.h takes them. All zeros is none; the caller frees `ids`. */
typedef struct {
    int32_t *ids;
    size_t count;
} board_list;

/* Each returns an exit status, having said what is wrong. */

/* Reads "3-1,5-0": the start numbers of White and Black, with 0 for the allocated bye. */
int parse_boards(const cr_competition *competition, const char *text, board_list *boards);

/* As a table, with the reasons under each board if `explain` is set. */
int print_proposal(const cr_competition *competition, const cr_proposal *proposal, int32_t round,
                   bool explain);

/* One object a board. */
int print_proposal_json(const cr_competition *competition, const cr_proposal *proposal,
                        int32_t round, bool explain);

/* A line for each fault, led by the file and the round. */
void print_faults(const char *path, int32_t round, const cr_judgement *judgement);

/* One object for the round. */
void print_faults_json(const char *path, int32_t round, const cr_judgement *judgement);

#endif
