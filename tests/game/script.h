/*
 * Games told as scripts. Steps are separated by ";", and each is one of:
 *
 *     [@seconds] e4 e5 Nf3 [-> expected]        moves, in any notation
 *     [@seconds] KIND arguments [-> expected]   an event by its name: "claim_draw white 1 g1f3"
 *     [@seconds] QUESTION [argument] = answer   see `questions` in script.c
 *
 * The event "play e2e4 0.3" is a move with that lag.
 * Time stands still from one "@" to the next, and starts at 0. Expected is "!" and a status, or a
 * decision followed by its player, result, verdict and award ("+120"), each where the ruling has
 * one; the player and the verdict may be left out. With nothing expected the game must go on.
 *
 * After each event the game must survive a save, and a refused event must have changed nothing.
 */
#ifndef TEST_SCRIPT_H
#define TEST_SCRIPT_H

#include "events.h"

typedef struct {
    const char *name;
    const char *fen; /* these three are as for game_or_fail, and may be NULL */
    const char *control;
    const char *rules;
    const char *steps;
} script;

/* Runs the steps on a game that exists. */
void continue_script(cr_game *game, const script *story);

/* Returns the game, for the caller to free. */
cr_game *play_script(const script *story);

/* Defines test_suite for a program that is one table of scripts. */
#define SCRIPT_SUITE(name, scripts)                                                                \
    START_TEST(script_holds)                                                                       \
    {                                                                                              \
        cr_game_free(play_script(&(scripts)[_i]));                                                 \
    }                                                                                              \
    END_TEST                                                                                       \
                                                                                                   \
    Suite *test_suite(void)                                                                        \
    {                                                                                              \
        Suite *suite = NULL;                                                                       \
                                                                                                   \
        tcase_add_loop_test(new_case(name, &suite), script_holds, 0, COUNT(scripts));              \
        return suite;                                                                              \
    }

#endif
