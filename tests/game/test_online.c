/* Online play. The bindings run tests/data/online.tsv too, whose steps are those of script.h. */
#include <stdio.h>
#include <stdlib.h>

#include "script.h"

#define ONLINE "online lag_gain_ms=500 lag_max_ms=2000 first_move_ms=30000 absence_ms=60000"

static table scenarios;

static const char *unless_empty(const char *text)
{
    return *text ? text : NULL;
}

START_TEST(scenario_holds)
{
    const script story = { cell(&scenarios, _i, "name"), unless_empty(cell(&scenarios, _i, "fen")),
                           unless_empty(cell(&scenarios, _i, "control")),
                           cell(&scenarios, _i, "rules"), cell(&scenarios, _i, "steps") };

    cr_game_free(play_script(&story));
}
END_TEST

/* Where these meet what only happens over the board. */
static const script mixed[] = {
    { "a move as text has no lag", NULL, "1", ONLINE,
      "start; e4 e5; @60 Nf3 -> timeout white 0-1" },
    { "a claim has none", "7k/8/8/8/8/8/r7/1R5K w - - 100 90", "1", "lag_max_ms=2000",
      "start; @61 claim_draw white 2 -> timeout white 0-1" },
    { "nor has a press", NULL, "1", "lag_max_ms=2000",
      "start; make_move e2e4; @61 press white -> timeout white 0-1" },
    { "nor an abort", NULL, "15 s", ONLINE, "start; @16 abort white -> timeout white 0-1" },
    { "an illegal move in the gap is only refused", NULL, "1", "lag_max_ms=2000",
      "start; @61 play e2e5 1.5 -> !piece_cannot_move_so; play e2e4 1.5; clock = 0.5 60" },
    { "an observed flag falls under a move that is not covered", NULL, "1+5",
      "lag_max_ms=2000 observed_flags=1",
      "start; @66 play e2e4 0.5; clock = 0 65; check_flag -> timeout white 0-1" },
    { "or whose credit only reaches it", NULL, "1+5", "lag_max_ms=2000 observed_flags=1",
      "start; @66 play e2e4 1; clock = 0 65; check_flag -> timeout white 0-1" },
    { "no credit lifts a flag that is down", NULL, "1", "lag_max_ms=2000 observed_flags=1",
      "start; @70 play e2e4 2; clock = 0 60; allowance = 2 2" },
    { "a move on the opponent's time has no credit", NULL, "3", "lag_max_ms=2000",
      "start; @5 make_move e2e4; @6 play e7e5 1; clock = 174 180; allowance = 2 2" },
    { "a flag in the gap awaits the arbiter, and is down", NULL, "15",
      "quickplay=2 lag_max_ms=2000",
      "start; @800 request_quickplay white; answer_quickplay 4; @901 play e2e4 -> "
      "flag_awaits_arbiter;"
      "answer_quickplay 2 -> timeout white 0-1" },
    { "no berserk for a side with no limit", NULL, "unlimited v 1", NULL,
      "berserk white -> !no_clock" },
    { "putting touch-move right does not undo berserk", NULL, "3+2", NULL,
      "start; touch g1; play_unnoticed touch_move e2e4; berserk black; correct; clock = 182 90" },
    { "a correction does not undo berserk", NULL, "3+2", NULL,
      "start; play_unnoticed illegal_move e2e5; berserk black; correct; clock = 182 150" },
    { "berserk keeps the later periods", NULL, "1 move in 10 min + 5 s, then 5 min + 5 s", NULL,
      "start; berserk white; clock = 300 605; e4; clock = 600 605" },
};

START_TEST(mixed_script_holds)
{
    cr_game_free(play_script(&mixed[_i]));
}
END_TEST

static const struct {
    const char *steps;
    const char *black; /* moved, away, berserk, may abort, may berserk, and the two deadlines */
    bool was_played;
} states[] = {
    { "", "0 0 0 1 1 -1 -1", false },
    { "start; @2 e4; @3 leave black", "0 1 0 1 1 32000 63000", false },
    { "start; @2 e4; @3 leave black; pause", "0 1 0 1 1 -1 -1", false },
    { "start; berserk black", "0 0 1 1 0 -1 -1", false },
    { "start; e4 e5", "1 0 0 0 0 -1 -1", true },
    { "start; e4; abort white -> aborted *", "0 0 0 0 0 -1 -1", false },
};

START_TEST(a_players_state_is_told)
{
    const script story = { "state", NULL, "3+2", ONLINE, states[_i].steps };
    cr_game *game = play_script(&story);
    const cr_player_state got = state_of(game, CR_BLACK);
    char text[100];

    snprintf(text, sizeof text, "%d %d %d %d %d %lld %lld", (int)got.has_moved, (int)got.away,
             (int)got.berserk, (int)got.may_abort, (int)got.may_berserk,
             (long long)got.first_move_deadline_ms, (long long)got.absence_deadline_ms);
    ck_assert_str_eq(text, states[_i].black);
    ck_assert_int_eq(cr_game_was_played(game), states[_i].was_played);
    cr_game_free(game);
}
END_TEST

#define BARE_KING "7k/8/8/8/8/8/8/R3K3 w - - 0 1"

static const struct {
    script story;
    const char *tags, *moves;
} exports[] = {
    { { "lag", NULL, "3+0", ONLINE,
        "start; @5 play e2e4 0.3; @6 e5; resign white -> resignation 0-1" },
      "[Termination \"normal\"]",
      "1. e4 {[%clk 0:02:55.300]} 1... e5 {[%clk 0:02:59]} 0-1" },
    { { "aborted", NULL, "3+0", ONLINE, "start; @1 e4; abort black -> aborted *" },
      "[Termination \"abandoned\"]",
      "1. e4 {[%clk 0:02:59]} *" },
    { { "absent", NULL, "3+0", ONLINE,
        "start; e4 e5; leave black; @60 check_flag -> abandoned 1-0" },
      "[Termination \"abandoned\"]",
      "1... e5 {[%clk 0:03:00]} 1-0" },
    { { "berserk", NULL, "3+2", ONLINE, "start; berserk white; @5 e4" },
      "[WhiteTimeControl \"90\"]",
      "1. e4 {[%clk 0:01:25]} *" },
    { { "resigned to a bare king", BARE_KING, NULL, "online", "resign white -> resignation 0-1" },
      "[Termination \"resignation online\"]",
      "0-1" },
    { { "and over the board", BARE_KING, NULL, NULL, "resign white -> resignation 1/2-1/2" },
      "[Termination \"normal\"]",
      "1/2-1/2" },
    { { "forfeited to one", BARE_KING, NULL, NULL, "forfeit white -> forfeit 0-1" },
      "[Termination \"abandoned\"]",
      "0-1" },
};

START_TEST(an_export_shows_the_ruling_and_passes_the_audit)
{
    cr_game *game = play_script(&exports[_i].story);
    cr_pgn_record *record = NULL;
    cr_pgn_audit audit = { .size = sizeof audit };
    char pgn[1000];

    ASSERT_OK(cr_pgn_record_new(&record, NULL));
    ASSERT_OK(cr_pgn_record_set_game(record, game, NULL));
    ASSERT_OK(cr_pgn_record_write(record, 0, pgn, sizeof pgn, NULL, NULL));
    ASSERT_OK(cr_pgn_record_audit(record, NULL, &audit, NULL));
    ck_assert_msg(strstr(pgn, exports[_i].tags) && strstr(pgn, exports[_i].moves), "%s", pgn);
    ck_assert_int_eq(audit.findings, 0);
    cr_pgn_record_free(record);
    cr_game_free(game);
}
END_TEST

START_TEST(a_time_control_lacks_what_berserk_gave_up)
{
    const script story = { "berserk", NULL, "3+2", ONLINE, "berserk black" };
    cr_game *game = play_script(&story);
    cr_time_control *control = NULL;
    char tag[CR_MAX_TIME_TAG_SIZE];

    ASSERT_OK(cr_game_time_control(game, _i, &control, NULL));
    ASSERT_OK(cr_time_control_pgn(control, tag, sizeof tag, NULL, NULL));
    ck_assert_str_eq(tag, _i == CR_WHITE ? "180+2" : "90");
    cr_time_control_free(control);
    cr_game_free(game);
}
END_TEST

START_TEST(arguments_are_checked)
{
    cr_game *game = game_or_fail(NULL, "3", ONLINE);
    cr_player_state state = { .size = sizeof state };
    cr_player_state unsized = { 0 };

    ASSERT_STATUS(cr_game_player_state(NULL, CR_WHITE, &state, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_game_player_state(game, CR_NO_COLOR, &state, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_game_player_state(game, CR_WHITE, &unsized, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_game_play_text_lagged(game, NULL, 0, 0, 0, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_premoves(NULL, NULL, 0, NULL, NULL), CR_ERR_ARGUMENT);
    ck_assert_int_eq(cr_game_was_played(NULL), 0);
    cr_game_free(game);
}
END_TEST

START_TEST(lag_is_logged_only_where_it_counts)
{
    cr_game *game = game_or_fail(NULL, "3", _i ? ONLINE : "online");
    cr_game *plain = reloaded(game);
    cr_event event = { .size = sizeof event };

    ASSERT_OK(cr_game_start(game, 0, NULL, NULL));
    ASSERT_OK(cr_game_start(plain, 0, NULL, NULL));
    ASSERT_OK(cr_game_play_text_lagged(game, "e4", 2, 9000, 5000, NULL, NULL));
    ASSERT_OK(cr_game_play_text(plain, "e4", 2, 5000, NULL, NULL));
    ASSERT_OK(cr_game_event(game, 1, &event, NULL, NULL));
    ck_assert_int_eq(event.value, _i ? 9000 : 0);
    ck_assert_int_eq(event.move, move_named("e2e4"));
    ck_assert_int_eq(same_game(game, plain), !_i);
    cr_game_free(game);
    cr_game_free(plain);
}
END_TEST

START_TEST(the_quick_ply_leaves_every_limit_to_the_full_call)
{
    static const struct {
        const char *rules;
        int64_t first_late_ms;
    } limits[] = { { "lag_max_ms=2000", 60000 }, { "first_move_ms=30000", 30000 } };

    for (int i = 0; i < COUNT(limits); i++) {
        cr_game *game = game_or_fail(NULL, "1", limits[i].rules);
        cr_ply ply = { sizeof ply, 2, limits[i].first_late_ms, "e4" };

        ASSERT_OK(cr_game_start(game, 0, NULL, NULL));
        ck_assert_uint_eq(cr_game_try_play(&game, &ply), 0);
        ply.now_ms--;
        ck_assert_uint_eq(cr_game_try_play(&game, &ply), move_named("e2e4"));
        cr_game_free(game);
    }
}
END_TEST

static const struct {
    const char *name, *fen;
    uint32_t flags;
    const char *listed, *left_out;
} premoves[] = {
    { "no pawn can be taken yet", START_FEN, 0, "e7e5 g8f6", "e7d6 f8b4 d8d7" },
    { "a recapture on a square that is its own", "3qk3/8/8/3p4/4P3/8/8/4K3 w - - 0 1", 0,
      "d8d5 d5e4 d5d4", "d8d4 d5c4" },
    { "en passant", "4k3/8/8/8/3p4/8/4P3/4K3 w - - 0 1", 0, "d4e3 d4d3", "d4c3" },
    { "promotions", "4k3/8/8/8/8/8/1p6/4K2R w - - 0 1", 0, "b2b1q b2b1n", "b2b1 b2a1q" },
    { "castling", "r3k2r/8/8/8/8/8/8/4K3 w k - 0 1", 0, "e8g8", "e8c8" },
    { "castling in Chess960", "1r2k1r1/8/8/8/8/8/8/4K3 w g - 0 1", CR_POSITION_CHESS960, "e8g8",
      "e8b8" },
    { "a pin that may be lifted", "4k3/4n3/8/8/8/8/8/K3R3 w - - 0 1", 0, "e7d5", "e8e6" },
    { "none after mate", "R5k1/5ppp/8/8/8/8/8/6K1 b - - 0 1", 0, "", "a8a1" },
};

static void require_listed(const cr_move *moves, size_t count, const char *names, bool want)
{
    char name[6];
    int used = 0;

    for (; sscanf(names, "%5s%n", name, &used) == 1; names += used) {
        bool found = false;

        for (size_t i = 0; i < count; i++)
            found |= moves[i] == move_named(name);
        ck_assert_msg(found == want, "%s is %s", name, found ? "listed" : "missing");
    }
}

START_TEST(premoves_are_the_moves_that_may_become_legal)
{
    cr_position *position = position_or_fail(premoves[_i].fen, premoves[_i].flags);
    cr_move moves[CR_MAX_MOVES];
    size_t count = 0;

    ASSERT_OK(cr_position_premoves(position, moves, COUNT(moves), &count, NULL));
    require_listed(moves, count, premoves[_i].listed, true);
    require_listed(moves, count, premoves[_i].left_out, false);
    if (count > 0)
        ASSERT_STATUS(cr_position_premoves(position, moves, count - 1, &count, NULL),
                      CR_ERR_BUFFER_TOO_SMALL);
    cr_position_free(position);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("online play", &suite);

    scenarios = read_table(data_path("online.tsv"));
    tcase_add_loop_test(tests, scenario_holds, 0, scenarios.rows);
    tcase_add_loop_test(tests, mixed_script_holds, 0, COUNT(mixed));
    tcase_add_loop_test(tests, a_players_state_is_told, 0, COUNT(states));
    tcase_add_loop_test(tests, an_export_shows_the_ruling_and_passes_the_audit, 0, COUNT(exports));
    tcase_add_loop_test(tests, a_time_control_lacks_what_berserk_gave_up, CR_WHITE, CR_BLACK + 1);
    tcase_add_test(tests, arguments_are_checked);
    tcase_add_loop_test(tests, lag_is_logged_only_where_it_counts, 0, 2);
    tcase_add_test(tests, the_quick_ply_leaves_every_limit_to_the_full_call);
    tcase_add_loop_test(tests, premoves_are_the_moves_that_may_become_legal, 0, COUNT(premoves));
    return suite;
}
