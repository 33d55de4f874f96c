/*
 * Competitions as short scripts: steps with "; " between them. A player is named by the first
 * letter of the name, and round 0 is the library's default.
 *
 *   new SYSTEM ROUNDS PLAYERS   A is rated 2000, B 1990 and so on
 *   add NAME RATING [TITLE [NATIONAL]]    update P RATING [TITLE [NATIONAL]]    remove P
 *   rename P NAME    number P N    draw SEED    set SETTING VALUE    virtual P ROUND POINTS
 *   withdraw P ROUND    rejoin P ROUND    bye P ROUND SIGN    forbid ABC FIRST LAST    allow N
 *   pair    unpair    boards ROUND AB CD E    result ROUND BOARD TEXT
 *   play N                      pairs N rounds, in which White wins every game
 *   STATUS! STEP                the step is refused and changes nothing
 *   says WORDS                  are in the last refusal
 *
 * These check what follows their "=":
 *
 *   order = BAC    points = 100 50    get SETTING = VALUE    round N = AB CD E
 *   row P = Bw1 H Cb? .         opponent, colour and the TRF's sign, with "." for none
 *   virtuals ROUND = 100 0      groups = AB:1-0    detail NAME = TEXT
 *   player P = NAME|SEX|TITLE|RATING|FEDERATION|FIDE ID|BIRTH|NATIONAL RATING|NATIONAL ID|CLUB
 *   numbers = 1 2 5    ids = 2 1 3    ranks = 1 1 3    left P = ROUND    date ROUND = 20260924
 *   remarks = 3:5 7:1           their lines and columns
 *   writes TEXT    omits TEXT   in its TRF, with "|" for the end of a line
 *
 * After every change, the competition must come back the same from its TRF and from a clone.
 */
#ifndef TEST_COMPETITION_SCRIPT_H
#define TEST_COMPETITION_SCRIPT_H

#include "description.h"
#include "support.h"

#define TEXT(string) string, strlen(string)

typedef struct {
    const char *name;
    const char *script;
} scenario;

/* Runs a script on a competition, or on NULL if it starts with "new". Returns the one it ends with.
 */
cr_competition *run_script(const char *name, cr_competition *event, const char *script);

void run_scenario(const scenario *row);

/* Names the first line that differs. */
void assert_same_text(const char *name, const char *got, const char *want);

void assert_same_competition(const char *name, const cr_competition *got,
                             const cr_competition *want);

/* Checks that its TRF gives the same competition and the same file again, which it returns. */
cr_competition *read_back(const char *name, const cr_competition *event);

#endif
