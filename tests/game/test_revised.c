/* Rulings that release 1.0 got wrong: what is right, and that its saves keep what it ruled. */
#include <stdio.h>
#include <stdlib.h>

#include "script.h"

#define ROOK_AT "8/8/8/4k3/8/8/8/R3K3 b - - "
#define OBSERVED "observed_flags=1"

/*
 * Release 1.0 played each story and saved it under its name in tests/data/saves/old-rulings, whose
 * files are never to be changed. `right` goes on with the story, and `old` with the loaded save.
 */
static const struct {
    script story;
    const char *right;
    const char *old;
} faults[] = {
    { { "bare-king-wins", "8/8/8/3k4/8/8/2Q5/4K3 b - - 0 1", "3+0", NULL,
        "start; play_unnoticed illegal_move d5c5" },
      "@180 check_flag -> timeout white 1/2-1/2 mate:no",
      "@180 outcome = timeout 0-1 6.9" },
    { { "resigned-at-149", ROOK_AT "149 120", NULL, NULL, "" },
      "resign black -> resignation 1/2-1/2 mate:no",
      "outcome = resignation 1-0 5.1.2" },
    { { "flag-at-99", ROOK_AT "99 120", "1", "online", "start" },
      "@60 check_flag -> timeout 1/2-1/2 mate:no",
      "@60 outcome = timeout 1-0 6.9" },
    { { "declined-offer-stands", NULL, NULL, NULL,
        "e4 e5; offer_draw white; Nf3; decline_draw black; take_back 1" },
      "offers =; accept_draw black -> !no_offer",
      "offers = white; Nf3; decline_draw black; take_back 1; offers =" },
    { { "declined-offer-accepted", NULL, NULL, NULL,
        "e4 e5; offer_draw white; Nf3; decline_draw black; take_back 1" },
      "outcome = none *",
      "outcome = agreement 1/2-1/2 5.2.3" },
    { { "penalty-taken-back", NULL, "3+0", NULL,
        "start; e4; penalize illegal_move e7e4; e5; take_back 2" },
      "clock = 240 180; illegal = 0 1",
      "clock = 180 180; illegal = 0 1; e4; claim_draw black 1; take_back 1; clock = 240 180" },
    { { "flag-without-its-penalty", NULL, "3+0", NULL,
        "start; e4; penalize illegal_move e7e4; e5; take_back 2" },
      "@180 check_flag -> no_flag",
      "@180 outcome = timeout 0-1 6.9" },
    { { "award-lifts-flag", NULL, "1", OBSERVED, "start; @70 e4; claim_draw black 1" },
      "@70 clock = 0 60; check_flag -> timeout white 0-1",
      "@70 clock = 60 60; check_flag -> no_flag; e5; @131 Nf3; claim_draw black 1; clock = 0 60" },
    { { "takeback-lifts-flag", NULL, "1", OBSERVED, "start; @70 e4; take_back 1" },
      "@70 clock = 0 60; check_flag -> timeout white 0-1",
      "@70 clock = 60 60; check_flag -> no_flag; e4" },
};

START_TEST(the_ruling_is_right_now)
{
    const script right = { .name = faults[_i].story.name, .steps = faults[_i].right };
    cr_game *game = play_script(&faults[_i].story);

    continue_script(game, &right);
    cr_game_free(game);
}
END_TEST

START_TEST(an_old_save_keeps_its_ruling_and_goes_on)
{
    const script old = { .name = faults[_i].story.name, .steps = faults[_i].old };
    cr_game *game = NULL;
    size_t length = 0;
    size_t saved_length = 0;
    char name[80];

    snprintf(name, sizeof name, "saves/old-rulings/%s.sav", old.name);

    uint8_t *bytes = (uint8_t *)read_file(data_path(name), &length);
    ASSERT_OK(cr_game_load(bytes, length, &game, NULL));

    uint8_t *saved = save_or_fail(game, &saved_length);
    ck_assert_uint_eq(saved_length, length);
    ck_assert_mem_eq(saved, bytes, length);
    continue_script(game, &old);
    cr_game_free(game);
    free(saved);
    free(bytes);
}
END_TEST

/* Other faults of the same kinds, and their limits. */
static const script kin[] = {
    { "a resignation to a bare king in an irregular position", "8/8/8/3k4/8/8/2Q5/4K3 b - - 0 1",
      "3+0", NULL,
      "start; play_unnoticed illegal_move d5c5; resign white -> resignation 1/2-1/2 mate:no" },
    { "a second illegal move against a lone knight there", "n7/8/8/3k4/8/8/2Q5/4K3 b - - 0 1",
      "3+0", NULL,
      "start; play_unnoticed illegal_move d5c5; penalize press_without_move;"
      "penalize press_without_move -> second_illegal_move 1/2-1/2 mate:no" },
    { "with material it is still a loss", "r7/8/8/3k4/8/8/2Q5/4K3 b - - 0 1", "3+0", NULL,
      "start; play_unnoticed illegal_move d5c5; @180 check_flag -> timeout 0-1" },

    { "a penalty while the arbiter is called", NULL, "90+30", NULL,
      "start; e4; pause; penalize illegal_move e8e6 -> illegal_move black +120; running = nobody;"
      "e5 -> !paused; resume; running = black; clock = 5580 5430" },
    { "a second one there loses", NULL, "90+30", NULL,
      "start; pause; penalize press_without_move;"
      "penalize two_hands e2e4 -> second_illegal_move 0-1" },
    { "a pawn becomes a queen there", "7k/1P6/8/8/8/8/8/K7 w - - 0 1", "90", NULL,
      "start; pause; penalize unpromoted_pawn b7b8 -> unpromoted_pawn +120; @50 resume;"
      "@60 clock = 5400 5510" },
    { "but there is none before the start, and no unnoticed move in a pause", NULL, "90", NULL,
      "penalize press_without_move -> !not_started; start; pause;"
      "play_unnoticed illegal_move e2e5 -> !paused" },

    { "a declined offer stays declined through a long takeback", NULL, NULL, NULL,
      "e4 e5; offer_draw white; Nf3; decline_draw black; Nc6 Bb5; take_back 2; take_back 1; offers "
      "=" },
    { "and through a correction", NULL, NULL, NULL,
      "e4 e5; offer_draw white; play_unnoticed illegal_move g1g3; decline_draw black; correct;"
      "offers =" },
    { "and if a claim made it", NULL, NULL, NULL,
      "e4 e5; claim_draw white 1; Nf3; decline_draw black; take_back 1; offers =" },
    { "and if it had lapsed once before", NULL, NULL, NULL,
      "e4; offer_draw white; touch e7; offer_draw white; decline_draw black; e5; take_back 1;"
      "offers =" },
    { "a touch that still binds has still declined", NULL, NULL, NULL,
      "e4; offer_draw white; touch e7; play_unnoticed press_without_move; correct; offers =" },
    { "a new offer is not the declined one", NULL, NULL, NULL,
      "e4; offer_draw white; decline_draw black; offer_draw white; e5; take_back 1; offers = "
      "white" },

    { "a penalty is kept once, however often it is passed", NULL, "3+0", NULL,
      "start; e4 e5 Nf3; claim_draw black 1; Nc6; take_back 1; clock = 240 180; take_back 1;"
      "clock = 240 180; Nc3; take_back 3; clock = 240 180" },
    { "the penalty for an unpromoted pawn is kept", "7k/1P6/8/8/8/8/8/K7 w - - 0 1", "3+0", NULL,
      "start; penalize unpromoted_pawn b7b8; take_back 1; clock = 180 240; illegal = 1 0" },
    { "a correction keeps a later penalty", NULL, "90", NULL,
      "start; play_unnoticed illegal_move e2e5; penalize illegal_move e7e4; correct;"
      "clock = 5520 5520; illegal = 1 1" },

    { "an illegal move lifts no flag", NULL, "1", OBSERVED,
      "start; @70 e4; penalize illegal_move e7e4 -> illegal_move black; illegal = 0 1;"
      "check_flag -> timeout white 0-1" },
    { "nor does a penalty of nothing, under a delay", NULL, "G/1;d2", "online " OBSERVED,
      "start; @70 e4; claim_draw black 1; check_flag -> timeout white 0-1" },
    { "nor the correction of an offence that came after it", NULL, "1", OBSERVED,
      "start; @70 e4; play_unnoticed illegal_move e7e4; correct; check_flag -> timeout white 0-1" },

    { "over the board, two absent players both default", NULL, "90", "default_time_ms=30000",
      "mark_absent white; mark_absent black; start; @31 check_flag -> double_forfeit 0-0" },
    { "online, Black has a turn first", NULL, "90", "online first_move_ms=30000",
      "start; @29 e4; @58 e5" },

    { "the colours stand after White's tenth move", "4k2r/8/8/8/8/8/8/R3K3 w - - 0 10", NULL, NULL,
      "Ra2; report_wrong_start 2 -> wrong_colors_stand" },
    { "two hands may be complained of after a touch, and a reply", NULL, "90", NULL,
      "start; play_unnoticed two_hands e2e4; touch e7; e5; correct -> two_hands white +120" },
};

START_TEST(kindred_script_holds)
{
    cr_game_free(play_script(&kin[_i]));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("revised rulings", &suite);

    tcase_add_loop_test(tests, the_ruling_is_right_now, 0, COUNT(faults));
    tcase_add_loop_test(tests, an_old_save_keeps_its_ruling_and_goes_on, 0, COUNT(faults));
    tcase_add_loop_test(tests, kindred_script_holds, 0, COUNT(kin));
    return suite;
}
