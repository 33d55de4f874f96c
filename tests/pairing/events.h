/* Competitions for the tests of pairing. A player's id is their start number throughout. */
#ifndef TEST_PAIRING_EVENTS_H
#define TEST_PAIRING_EVENTS_H

#include "support.h"

enum { MOST_IDS = 512 };

/* Boards as pairing.h takes them. */
typedef struct {
    int32_t ids[MOST_IDS];
    size_t count;
} board_list;

typedef struct {
    char text[8 * MOST_IDS];
} board_text;

/* The numbers in a text such as "3-1 5-0". */
board_list boards_of(const char *text);
board_text text_of_boards(const board_list *boards);

/* With the players "Player 0001" and so on. */
cr_competition *new_event(cr_system system, int players, int rounds);

/*
 * Adds rounds, with "/" between them. A game is White, a sign and Black: > < = for a win, a loss
 * and a draw, W for an unrated win, ? for adjourned, + and - for White's forfeit win and loss, and
 * x for both absent. A bye is a player and U, F or H. Whoever is not named is absent.
 */
void play_rounds(cr_competition *event, const char *history);

/* A Swiss after such rounds. */
cr_competition *swiss_after(int players, int rounds, const char *history);

/* Forbids each pair of a text such as "1-2 3-4". */
void forbid_pairs(cr_competition *event, const char *pairs);

/* Gives the players, from the first on, these virtual points in the next round. */
void lift_scores(cr_competition *event, const char *hundredths);

board_list boards_of_proposal(const cr_proposal *proposal);

/* The next round's boards; none if there is no pairing. */
board_list next_boards(const cr_competition *event);

/* The first fault of these boards as the next round, or all zeros. */
cr_pairing_fault first_fault(const cr_competition *event, const board_list *boards);

int random_below(uint64_t *random, int end);

/*
 * A Swiss with a round to pair. Its history may follow the rules or be of any boards at all, and
 * its points, virtual points and forbidden pairs are drawn so that the rare criteria get to decide.
 */
cr_competition *random_event(uint64_t *random, int players);

/* How many times over the random tests run: $CHESSRULES_TEST_SCALE, or 1. */
int test_scale(void);

#endif
