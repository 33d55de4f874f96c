/* Rounds: boards, results, byes, withdrawals, and their corrections. */
#include "script.h"

static const scenario scenarios[] = {
    { "boards by hand keep their order, with the bye last",
      "new swiss 2 5; boards 1 C DA BE; round 1 = DA BE C; row A = Db. .; row C = U .; "
      "points = 0 0 100 0 0; round 2 =; round 0 =" },
    { "every player due is on one board",
      "new swiss 3 5; bye E 1 H; bad_boards! boards 1 AB C; says player 4 (D) is on no board; "
      "bad_boards! boards 1 AB CD E; says has a bye; bad_boards! boards 1 AB CA; says twice; "
      "bad_boards! boards 1 AB AC; bad_boards! boards 1 AB C D; says player 3 (C) already has; "
      "bad_boards! boards 1; no_participant! boards 1 AB CZ; no_participant! boards 1 ZB CD" },
    { "rounds come in turn, and end",
      "new swiss 2 4; no_round! boards 2 AB CD; says round 1 is not paired; "
      "no_round! boards 0 AB CD; no_round! boards 3 AB CD; no_round! unpair; play 2; "
      "competition_over! pair; competition_over! boards 3 AB CD" },
    { "the next round waits for results",
      "new swiss 3 6; pair; result 1 1 1-0; results_missing! pair; "
      "says round 1 has no result on board 2 (missing in all: 2); "
      "results_missing! boards 2 AB CD EF; result 1 2 +-; result 1 3 adjourned; play 1; "
      "result 2 1 *; result 1 3 *; results_missing! pair; says round 1 has no result on board 3" },
    { "the first board without a result is named",
      "new swiss 2 6; boards 1 CD AB EF; results_missing! pair; says on board 1" },
    { "a schedule does not", "new round_robin 0 4; pair; pair; round 2 = DC AB" },
    { "a result needs a game",
      "new swiss 3 3; no_round! result 1 1 1-0; pair; no_round! result 1 0 1-0; "
      "no_round! result 1 3 1-0; no_round! result 2 1 1-0; no_round! result 4 1 1-0; "
      "bad_outcome! result 1 2 0-1; bad_outcome! result 1 2 =; bad_outcome! result 1 2 *" },
    { "the bye may be given only the win that it has",
      "new swiss 3 3; pair; result 1 2 1-0; row C = U . .; points = 0 0 100; "
      "set allocated_bye_points 50; bad_outcome! result 1 2 1-0" },
    { "a round robin has no more rounds to give",
      "new round_robin 0 2; pair; competition_over! pair; says the last of the round robin" },
    { "each kind of result",
      "new swiss 1 2; pair; result 1 1 0-1; points = 0 100; result 1 1 =; points = 50 50; "
      "result 1 1 1/2-0; points = 50 0; row B = Ab0; result 1 1 0-0; points = 0 0; "
      "result 1 1 +-; points = 100 0; row B = Ab-; result 1 1 --; points = 0 0; "
      "result 1 1 1-0u; points = 100 0; row A = BwW; result 1 1 =u; points = 50 50; "
      "result 1 1 ?; points = 50 50; row A = Bw?; result 1 1 *; points = 0 0" },

    /* C.04.2 4.3 */
    { "a corrected result leaves later rounds as they were paired",
      "new swiss 3 4; play 2; round 2 = DA BC; result 1 1 0-1; round 2 = DA BC; "
      "points = 0 100 100 200" },
    { "corrected boards keep the results of those who still meet",
      "new swiss 2 7; play 1; round 1 = AD EB CF G; boards 1 DA EC G; round 1 = DA EC G; "
      "row A = Db1 .; row E = Cw. .; row B = Z .; row F = Z .; boards 1 DA GB; row G = Bw. .; "
      "bad_boards! boards 1 DA AB" },
    { "a correction may seat somebody who had a bye",
      "new swiss 2 4; bye C 1 H; bye D 1 H; play 1; boards 1 AB C; row D = H .; boards 1 AB CD; "
      "row C = Dw. ." },
    { "unpairing takes back results and the allocated bye, but not the byes asked for",
      "new swiss 3 5; bye A 2 H; bye B 2 Z; play 2; unpair; row A = Cw1 H .; row B = Db0 Z .; "
      "row E = U . .; round 2 =; unpair; row E = . . .; points = 0 0 0 0 0" },
    { "the number of rounds changes",
      "new swiss 3 4; bye A 3 H; withdraw B 3; play 2; set rounds 4; row B = Db0 Cw1 Z Z; "
      "row A = Cw1 Db0 H .; set rounds 2; competition_over! pair; already_paired! set rounds 1; "
      "bad_setting! set rounds 0; set rounds 255; bad_setting! set rounds 256" },

    { "a round that was unpaired can be dropped",
      "new swiss 2 4; play 2; unpair; set rounds 1; row A = Cw1" },

    { "byes asked for",
      "new swiss 3 5; bye A 1 F; bye B 1 H; bye C 1 Z; bye D 1 H; bye D 1 .; points = 0 0 0 0 0; "
      "pair; round 1 = DE; points = 100 50 0 0 0; bad_outcome! bye A 2 U; bad_outcome! bye A 2 1; "
      "bad_outcome! bye A 2 -; no_round! bye A 4 H; no_round! bye A 0 H" },
    { "a bye of an earlier round is corrected",
      "new swiss 2 4; bye D 1 Z; play 1; round 1 = AB C; bye D 1 H; bad_boards! bye D 1 U; "
      "bye C 1 U; bye C 1 Z; round 1 = AB; bye D 1 U; round 1 = AB D; points = 100 0 0 100; "
      "already_paired! bye A 1 H; already_paired! bye C 1 ." },
    { "a round keeps a board", "new swiss 2 1; pair; bad_boards! bye A 1 H" },
    { "a round robin has no byes",
      "new round_robin 0 3; bad_outcome! bye A 1 H; bye A 1 .; bad_outcome! boards 1 BC A; pair; "
      "row A = Z . .; bad_outcome! bye A 1 U; unpair; row A = . . ." },

    { "a withdrawal and a return",
      "new swiss 4 6; play 1; withdraw A 0; left A = 2; row A = Dw1 Z Z Z; "
      "bad_participant! bye A 2 H; play 1; bad_participant! withdraw A 0; rejoin A 4; left A = 0; "
      "row A = Dw1 Z Z .; bad_participant! rejoin A 0" },
    { "a withdrawal announced early can be moved or taken back",
      "new swiss 4 4; withdraw A 3; bye A 2 H; row A = . H Z Z; withdraw A 4; row A = . H . Z; "
      "rejoin A 0; row A = . H . ." },
    { "a withdrawal leaves the byes before it",
      "new swiss 3 4; bye A 1 H; withdraw A 3; row A = H . Z" },
    { "a withdrawal from the next round is put off",
      "new swiss 3 4; withdraw A 0; withdraw A 3; row A = . . Z" },
    { "a withdrawal starts in a round to come",
      "new swiss 2 4; play 1; already_paired! withdraw A 1; no_round! withdraw A 3; "
      "no_round! withdraw A -1; withdraw B 2; already_paired! rejoin B 1" },
    { "a withdrawal after the last round holds for one that is added",
      "new swiss 1 4; play 1; withdraw A 2; set rounds 2; row A = Cw1 Z" },
    { "a withdrawal survives unpairing",
      "new swiss 3 4; play 1; withdraw A 0; play 1; unpair; row A = Cw1 Z Z; unpair; "
      "row A = . Z Z" },
    /* C.05 6.6 */
    { "whoever leaves a round robin forfeits",
      "new round_robin 0 4; play 1; withdraw A 0; withdraw C 3; pair; pair; row A = Dw1 Bw- Cb-; "
      "row B = Cw1 Ab+ Dw.; row C = Bb0 Db. Aw-; unpair; unpair; row B = Cw1 . .; "
      "row A = Dw1 Z Z" },
    { "two meet once in each cycle",
      "new round_robin 0 4; boards 1 AB CD; bad_boards! boards 2 BA DC; says no game left" },
    { "and so twice in a double round robin",
      "new double_berger 0 4; boards 1 AB CD; boards 2 BA DC; bad_boards! boards 3 AB CD" },
    { "another system is ranked, but not paired",
      "new other_schedule 2 4; unsupported_system! pair; says CUSTOM_ROUNDROBIN; boards 1 AB; "
      "row C = Z .; set system 4; result 1 1 =; unsupported_system! pair; says CUSTOM_SWISS; "
      "already_paired! set system 3" },

    { "forbidden groups",
      "new swiss 3 4; forbid AC 1 0; forbid DCB 2 2; forbid AB 3 255; "
      "groups = AC:1-0 DCB:2-2 AB:3-0; allow 1; groups = AC:1-0 AB:3-0; pair; round 1 = AD CB; "
      "argument! allow 2; bad_setting! forbid A 1 0; bad_setting! forbid ABA 1 0; "
      "no_participant! forbid AZ 1 0; no_round! forbid AB 0 0; no_round! forbid AB 3 2; "
      "no_round! forbid AB 1 256" },
    { "a round robin forbids no pair", "new round_robin 0 4; bad_setting! forbid AB 1 0" },
    { "a Swiss becomes a round robin only without its forbidden pairs and byes",
      "new swiss 3 4; forbid AB 1 0; bad_setting! set system 1; allow 0; bye A 2 H; "
      "bad_outcome! set system 1; bye A 2 .; set system 1" },
    { "the limit of rounds is named", "new swiss 3 4; bad_setting! set rounds 256; says 1 to 255" },
};

START_TEST(rounds)
{
    run_scenario(&scenarios[_i]);
}
END_TEST

static const struct {
    const char *result; /* NULL for those that are refused */
    const char *typed;  /* with | between them */
} typed_results[] = {
    { "1-0", "1-0|1:0|1 0|1|1–0|1 — 0|1.0-0.0|(1-0)" },
    { "0-1", "0-1|0:1|0| 0 - 1 " },
    { "1/2-1/2", "1/2-1/2|½-½|½|=|0,5|0.5-0.5|.5|1/2|=:=|DRAW|Ничья|½:½" },
    { "1/2-0", "½-0|1/2-0|0.5:0|=-0" },
    { "0-1/2", "0-½|0:0,5" },
    { "0-0", "0-0|0:0" },
    { "+-", "+-|+:-|+/-|+ -|+--|+|1-0 ff|1F-0F|1-0 (forfeit)|1:0 неявка" },
    { "-+", "-+|-:+|-/+|0-1 FF|−:+" },
    { "--", "--|-:-|-/-|0-0 ff" },
    { "1-0 unrated", "1-0 unrated|1-0u" },
    { "0-1 unrated", "0-1 Unrated" },
    { "1/2-1/2 unrated", "= unrated" },
    { "1/2-0 unrated", "½-0 u" },
    { "0-1/2 unrated", "0-½ u" },
    { "0-0 unrated", "0-0 u" },
    { "adjourned", "adjourned|?|adj|отложена" },
    { "*", "*" },
    { NULL, " |-|1-1|++|1-½|2-0|10|01|1+0|1-0-1|= ff|1-|+0|won|unrated|1-0!|1-?|0.25|/" },
};

START_TEST(results_are_read_as_people_type_them)
{
    const char *want = typed_results[_i].result;

    for (const char *text = typed_results[_i].typed; *text; text += *text == '|') {
        const size_t length = strcspn(text, "|");
        cr_outcome white = -1;
        cr_outcome black = -1;
        const cr_status status = cr_board_result_parse(text, length, &white, &black, NULL);
        const char *got = cr_board_result_name(white, black);

        ck_assert_msg(want ? got && strcmp(got, want) == 0 : status == CR_ERR_BAD_OUTCOME && !got,
                      "\"%.*s\" gave %s", (int)length, text, got ? got : "nothing");
        text += length;
    }
}
END_TEST

START_TEST(only_the_sides_of_one_game_make_a_result)
{
    cr_competition *event = run_script("sides", NULL, "new swiss 1 2; pair");
    int results = 0;

    for (cr_outcome white = 0; cr_outcome_name(white); white++) {
        for (cr_outcome black = 0; cr_outcome_name(black); black++) {
            const char *name = cr_board_result_name(white, black);
            cr_outcome read[2] = { -1, -1 };

            ASSERT_STATUS(cr_competition_set_result(event, 1, 1, white, black, NULL),
                          name ? CR_OK : CR_ERR_BAD_OUTCOME);
            if (!name)
                continue;
            results++;
            ASSERT_OK(cr_board_result_parse(TEXT(name), &read[0], &read[1], NULL));
            ck_assert(read[0] == white && read[1] == black);
            cr_competition_free(read_back(name, event));
        }
    }
    ck_assert_int_eq(results, COUNT(typed_results) - 1);
    cr_competition_free(event);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("rounds", &suite);

    tcase_add_loop_test(tests, rounds, 0, COUNT(scenarios));
    tcase_add_loop_test(tests, results_are_read_as_people_type_them, 0, COUNT(typed_results));
    tcase_add_test(tests, only_the_sides_of_one_game_make_a_result);
    return suite;
}
