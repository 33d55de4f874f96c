/* A loss stands only if a mate can come about in that game, under its rules. */
#include <stdio.h>

#include "script.h"

/* Black's one move is Kb1, and White's one mate is then Rh1. */
#define CORNERED "8/8/8/8/8/1K6/7R/k7 b - - "
#define OPEN "8/8/8/4k3/8/8/8/R3K3 b - - "
#define NEEDS_MATE "online resignation_needs_mate=1"

/* After the story, Black resigns. */
static const struct {
    script story;
    cr_verdict verdict;
} losses[] = {
    { { "a mate on the 150th ply counts", CORNERED "148 99", NULL, NULL, "" }, CR_VERDICT_YES },
    { { "one ply later it does not", CORNERED "149 99", NULL, NULL, "" }, CR_VERDICT_NO },
    { { "the same at 100 online", CORNERED "98 99", NULL, NEEDS_MATE, "" }, CR_VERDICT_YES },
    { { "and at 99", CORNERED "99 99", NULL, NEEDS_MATE, "" }, CR_VERDICT_NO },
    { { "over the board 99 is only near a claim", CORNERED "99 99", NULL, NULL, "" },
      CR_VERDICT_YES },
    { { "the king is too far from an edge", OPEN "146 99", NULL, NULL, "" }, CR_VERDICT_NO },
    { { "a pawn move starts the count again", "8/7p/8/4k3/8/8/8/R3K3 b - - 149 99", NULL, NULL,
        "" },
      CR_VERDICT_YES },
    { { "so does a capture", "8/8/8/4k3/4N3/8/8/R3K3 b - - 149 99", NULL, NULL, "" },
      CR_VERDICT_YES },
    { { "but not one of the last piece", "8/8/8/4k3/4R3/8/8/4K3 b - - 149 99", NULL, NULL, "" },
      CR_VERDICT_NO },
    { { "a bishop and a knight in time", "8/8/8/4k3/8/8/8/1NB1K3 b - - 130 99", NULL, NULL, "" },
      CR_VERDICT_YES },
    { { "a knight against a bishop in time", "5b2/8/8/4k3/8/8/8/1N2K3 b - - 130 99", NULL, NULL,
        "" },
      CR_VERDICT_YES },
    { { "a small budget settles the last ply", OPEN "149 99", NULL, "solver_nodes=20", "" },
      CR_VERDICT_NO },
    { { "a spent one is no proof", OPEN "146 99", NULL, "solver_nodes=20", "" },
      CR_VERDICT_UNKNOWN },
    { { "an irregular position at the last ply", "P7/8/8/4k3/8/8/8/R3K3 b - - 149 99", NULL, NULL,
        "" },
      CR_VERDICT_NO },
    { { "the one move repeats for the third time", "8/8/8/8/8/1K6/7R/1k6 w - - 0 1", NULL,
        NEEDS_MATE, "Rg2 Ka1 Rh2 Kb1 Rg2 Ka1 Rh2" },
      CR_VERDICT_NO },
    { { "which over the board ends nothing", "8/8/8/8/8/1K6/7R/1k6 w - - 0 1", NULL, NULL,
        "Rg2 Ka1 Rh2 Kb1 Rg2 Ka1 Rh2" },
      CR_VERDICT_YES },
    { { "a touched piece moves first", NULL, NULL, NULL, "e4; touch b8" }, CR_VERDICT_YES },
    { { "and so does a declared move", NULL, NULL, NEEDS_MATE, "e4; claim_draw black 1 a7a6" },
      CR_VERDICT_YES },
    { { "the last piece must be taken", "8/8/8/4k3/4R3/8/8/4K3 b - - 0 1", NULL, NULL, "touch e4" },
      CR_VERDICT_NO },
};

/* Black resigns in a copy. With a line, the game plays it out. */
static cr_verdict verdict_on_resigning(cr_game *game)
{
    cr_ruling ruling = { .size = sizeof ruling };
    cr_game *lost = reloaded(game);
    cr_move line[1024];
    size_t count = 0;

    ASSERT_OK(cr_game_resign(lost, CR_BLACK, NULL, 0, &ruling, NULL));
    ASSERT_OK(cr_game_mating_line(lost, line, COUNT(line), &count, NULL));
    cr_game_free(reloaded(lost));
    cr_game_free(lost);

    const cr_verdict verdict = ruling.verdict;
    ck_assert_int_eq(ruling.result,
                     verdict == CR_VERDICT_NO ? CR_RESULT_DRAW : CR_RESULT_WHITE_WINS);
    ck_assert_int_eq(count > 0, verdict == CR_VERDICT_YES);
    for (size_t i = 0; i < count; i++)
        ASSERT_OK(cr_game_play(game, line[i], 0, &ruling, NULL));
    ck_assert(count == 0 ||
              (ruling.ending == CR_ENDING_CHECKMATE && ruling.result == CR_RESULT_WHITE_WINS));
    return verdict;
}

START_TEST(the_verdict_is_that_of_the_game)
{
    cr_game *game = play_script(&losses[_i].story);
    const cr_verdict got = verdict_on_resigning(game);

    ck_assert_msg(got == losses[_i].verdict, "%s: got %s", losses[_i].story.name,
                  cr_verdict_name(got));
    cr_game_free(game);
}
END_TEST

/* The plain way: try every line that the game allows, until it ends. */
// NOLINTNEXTLINE(misc-no-recursion): the move count ends each line within a few plies.
static bool white_can_win(const cr_game *game)
{
    cr_ruling ruling = { .size = sizeof ruling };
    cr_move moves[CR_MAX_MOVES];
    size_t count = 0;
    bool can = false;

    cr_game_outcome(game, &ruling, NULL);
    cr_game_allowed_moves(game, moves, CR_MAX_MOVES, &count, NULL);
    for (size_t i = 0; i < count && !can; i++) {
        cr_game *next = NULL;

        cr_game_clone(game, &next, NULL);
        cr_game_play(next, moves[i], 0, NULL, NULL);
        can = white_can_win(next);
        cr_game_free(next);
    }
    return can || ruling.result == CR_RESULT_WHITE_WINS;
}

/* Any capture leaves these men dead, so no line outlasts the count. */
START_TEST(the_search_agrees_with_trying_every_line)
{
    static const char *const starts[] = { "8/8/8/8/8/2K5/7R/k7 w", "8/8/8/8/3K4/8/1k6/7Q w",
                                          "8/8/8/8/3N4/1K6/8/kn6 w" };
    uint64_t seed = 1;
    int verdicts[CR_VERDICT_NO + 1] = { 0 };

    for (int round = 0; round < 150; round++) {
        cr_move moves[CR_MAX_MOVES];
        size_t count = 0;
        char fen[64];

        snprintf(fen, sizeof fen, "%s - - %d 99", starts[round % COUNT(starts)], 143 + round % 4);

        cr_game *game = game_or_fail(fen, NULL, NULL);
        cr_game_allowed_moves(game, moves, CR_MAX_MOVES, &count, NULL);
        for (int ply = 0; ply < 3 && count > 0; ply++) {
            cr_game_play(game, moves[next_random(&seed) % count], 0, NULL, NULL);
            cr_game_allowed_moves(game, moves, CR_MAX_MOVES, &count, NULL);
        }
        if (count > 0) {
            const cr_verdict want = white_can_win(game) ? CR_VERDICT_YES : CR_VERDICT_NO;

            ck_assert_msg(verdict_on_resigning(game) == want, "round %d", round);
            verdicts[want]++;
        }
        cr_game_free(game);
    }
    ck_assert_int_ge(verdicts[CR_VERDICT_YES], 15);
    ck_assert_int_ge(verdicts[CR_VERDICT_NO], 15);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("mating lines", &suite);

    tcase_add_loop_test(tests, the_verdict_is_that_of_the_game, 0, COUNT(losses));
    tcase_add_test(tests, the_search_agrees_with_trying_every_line);
    return suite;
}
