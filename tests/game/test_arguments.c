/* The handles and getters, and every call given NULL, a value out of range or a short buffer. */
#include "script.h"

#define REFUSED(call) ASSERT_STATUS(call, CR_ERR_ARGUMENT)
#define TOO_SMALL(call) ASSERT_STATUS(call, CR_ERR_BUFFER_TOO_SMALL)

static const script resigned = {
    "resigned", NULL, "5+2 v 4", NULL,
    "@1 start; @2 e4; @3 claim_draw black 3 e7e5; e5; resign white -> resignation 0-1 mate:yes"
};

START_TEST(every_event_checks_what_they_all_take)
{
    cr_game *game = game_or_fail(NULL, "5", NULL);
    cr_ruling unsized = { 0 };
    cr_event event = { .kind = _i, .value = _i == CR_EVENT_TOUCH_PROMOTION ? 64 * CR_QUEEN : 1 };

    REFUSED(report_event(NULL, &event, NULL, NULL));
    REFUSED(report_event(game, &event, &unsized, NULL));
    event.now_ms = -2;
    REFUSED(report_event(game, &event, NULL, NULL));
    event.now_ms = (INT64_C(1) << 60) + 1;
    REFUSED(report_event(game, &event, NULL, NULL));
    event.now_ms = CR_NO_TIME;
    ASSERT_STATUS(report_event(game, &event, NULL, NULL), CR_ERR_TIME_MISSING);
    ASSERT_OK(cr_game_forfeit(game, CR_WHITE, INT64_C(1) << 60, NULL, NULL));
    ASSERT_STATUS(report_event(game, &event, NULL, NULL), CR_ERR_GAME_OVER);
    ck_assert_uint_eq(cr_game_event_count(game), 1);
    cr_game_free(game);
}
END_TEST

static const cr_event out_of_range[] = {
    { .kind = CR_EVENT_PLAY, .value = -1 },
    { .kind = CR_EVENT_ABORT, .player = CR_NO_COLOR },
    { .kind = CR_EVENT_LEAVE, .player = 2 },
    { .kind = CR_EVENT_BERSERK, .player = 2 },
    { .kind = CR_EVENT_PRESS, .player = 2 },
    { .kind = CR_EVENT_RESIGN, .player = CR_NO_COLOR },
    { .kind = CR_EVENT_FORFEIT, .player = -2 },
    { .kind = CR_EVENT_OFFER_DRAW, .player = INT32_MIN },
    { .kind = CR_EVENT_TAKE_BACK },
    { .kind = CR_EVENT_ADD_TIME, .value = INT64_MIN },
    { .kind = CR_EVENT_ADD_TIME, .value = 86400000001 },
    { .kind = CR_EVENT_SET_TIME, .value = -1 },
    { .kind = CR_EVENT_CLAIM_DRAW },
    { .kind = CR_EVENT_CLAIM_DRAW, .value = 4 },
    { .kind = CR_EVENT_ADJUDICATE, .value = 7 },
    { .kind = CR_EVENT_TOUCH, .value = 64 },
    { .kind = CR_EVENT_ADJUST, .value = -1 },
    { .kind = CR_EVENT_RELEASE },
    { .kind = CR_EVENT_RELEASE, .move = 0xFFFF },
    { .kind = CR_EVENT_TOUCH_PROMOTION, .value = 64 * CR_KING },
    { .kind = CR_EVENT_TOUCH_PROMOTION, .value = -1 },
    { .kind = CR_EVENT_PENALIZE },
    { .kind = CR_EVENT_PENALIZE, .value = 1, .move = 0xFFFF },
    { .kind = CR_EVENT_PLAY_UNNOTICED, .value = 6 },
    { .kind = CR_EVENT_REPORT_WRONG_START, .value = 3 },
    { .kind = CR_EVENT_ANSWER_QUICKPLAY, .value = 5 },
};

START_TEST(values_out_of_range_are_refused)
{
    cr_game *game = game_or_fail(NULL, "5", NULL);

    ASSERT_OK(cr_game_start(game, 0, NULL, NULL));
    REFUSED(report_event(game, &out_of_range[_i], NULL, NULL));
    cr_game_free(game);
}
END_TEST

START_TEST(getters_answer_null_with_nothing)
{
    cr_game *game = game_or_fail(NULL, NULL, NULL);

    ck_assert(cr_game_deadline(NULL) == CR_NO_TIME && cr_game_last_time(NULL) == CR_NO_TIME);
    ck_assert(cr_game_turn(NULL) == CR_NO_COLOR && cr_game_last_time(game) == CR_NO_TIME);
    ck_assert(!cr_game_plies(NULL) && !cr_game_legal_plies(NULL) && !cr_game_event_count(NULL));
    ck_assert(!cr_game_claims(NULL, CR_NO_MOVE) && !cr_game_claims(game, 0xFFFF));
    ck_assert(!cr_game_has_offered(NULL, CR_WHITE) && !cr_game_has_offered(game, 40));
    ck_assert(!cr_game_points(NULL, CR_WHITE) && !cr_game_points(game, 2));
    ck_assert(!cr_game_illegal_moves(NULL, CR_WHITE) && !cr_game_illegal_moves(game, -1));
    ck_assert(!cr_game_rule(NULL, CR_RULE_WIN_POINTS) && !cr_game_rule(game, 24));
    ck_assert(!cr_rules_get(NULL, CR_RULE_WIN_POINTS));
    cr_game_free(game);
    cr_game_free(NULL);
    cr_rules_free(NULL);
}
END_TEST

START_TEST(queries_check_their_arguments)
{
    cr_game *game = play_script(&resigned);
    cr_position *position = position_or_fail(START_FEN, 0);
    cr_time_control *control = NULL;
    cr_game *other = NULL;
    cr_clock clock = { 0 };
    cr_event event = { 0 };
    cr_ruling ruling = { 0 };

    REFUSED(cr_game_new(NULL, NULL, NULL, NULL, NULL, NULL));
    REFUSED(cr_game_clone(NULL, &other, NULL));
    REFUSED(cr_game_clone(game, NULL, NULL));
    REFUSED(cr_game_load(NULL, 1, &other, NULL));
    REFUSED(cr_game_load((const uint8_t *)"CRSG", 4, NULL, NULL));
    REFUSED(cr_game_play_text(game, NULL, 2, 0, NULL, NULL));
    REFUSED(cr_game_play_text(NULL, "e4", 2, 0, NULL, NULL));
    REFUSED(cr_game_position(NULL, position, NULL));
    REFUSED(cr_game_position(game, NULL, NULL));
    REFUSED(cr_game_position_at(NULL, 0, position, NULL));
    REFUSED(cr_game_position_at(game, 0, NULL, NULL));
    REFUSED(cr_game_position_at(game, -1, position, NULL));
    REFUSED(cr_game_position_at(game, 3, position, NULL));
    REFUSED(cr_game_time_control(NULL, CR_WHITE, &control, NULL));
    REFUSED(cr_game_time_control(game, 2, &control, NULL));
    REFUSED(cr_game_time_control(game, CR_WHITE, NULL, NULL));
    REFUSED(cr_game_outcome(NULL, &ruling, NULL));
    REFUSED(cr_game_outcome(game, NULL, NULL));
    REFUSED(cr_game_outcome(game, &ruling, NULL));
    REFUSED(cr_game_event(NULL, 0, NULL, NULL, NULL));
    REFUSED(cr_game_event(game, 5, NULL, NULL, NULL));
    REFUSED(cr_game_event(game, 0, &event, NULL, NULL));
    REFUSED(cr_game_event(game, 0, NULL, &ruling, NULL));
    REFUSED(cr_game_clock(game, CR_NO_TIME, NULL, NULL));
    REFUSED(cr_game_clock(game, CR_NO_TIME, &clock, NULL));
    clock.size = sizeof clock;
    REFUSED(cr_game_clock(NULL, 0, &clock, NULL));
    REFUSED(cr_game_clock(game, -2, &clock, NULL));
    REFUSED(cr_game_clock(game, INT64_MAX, &clock, NULL));
    ASSERT_STATUS(cr_game_clock(game, 2999, &clock, NULL), CR_ERR_TIME_BACKWARDS);
    ASSERT_STATUS(cr_game_repetitions(game, move_named("a1a2"), NULL, 0, NULL, NULL),
                  CR_ERR_OWN_PIECE_ON_TARGET);
    cr_position_free(position);
    cr_game_free(game);
}
END_TEST

START_TEST(arrays_measure_and_refuse_short_buffers)
{
    cr_game *game = play_script(&resigned);
    cr_game *fresh = game_or_fail(NULL, NULL, NULL);
    cr_move move = 7;
    int64_t time = 7;
    int32_t ply = 7;
    uint8_t byte = 7;
    size_t count = 0;

    REFUSED(cr_game_moves(NULL, &move, 1, &count, NULL));
    REFUSED(cr_game_moves(game, NULL, 2, &count, NULL));
    REFUSED(cr_game_move_clocks(NULL, &time, 1, &count, NULL));
    REFUSED(cr_game_mating_line(NULL, &move, 1, &count, NULL));
    REFUSED(cr_game_allowed_moves(NULL, &move, 1, &count, NULL));
    REFUSED(cr_game_repetitions(NULL, CR_NO_MOVE, &ply, 1, &count, NULL));
    REFUSED(cr_game_save(NULL, &byte, 1, &count, NULL));
    TOO_SMALL(cr_game_mating_line(game, &move, 1, &count, NULL));
    TOO_SMALL(cr_game_allowed_moves(fresh, &move, 1, &count, NULL));
    TOO_SMALL(cr_game_repetitions(game, CR_NO_MOVE, &ply, 0, &count, NULL));
    TOO_SMALL(cr_game_save(game, &byte, 1, &count, NULL));
    TOO_SMALL(cr_game_move_clocks(game, &time, 1, &count, NULL));
    TOO_SMALL(cr_game_moves(game, &move, 1, &count, NULL));
    ck_assert(count == 2 && move == 7 && time == 7 && ply == 7 && byte == 7);
    ASSERT_OK(cr_game_moves(game, NULL, 0, &count, NULL));
    ASSERT_OK(cr_game_move_clocks(game, NULL, 0, &count, NULL));
    ck_assert_uint_eq(count, 2);
    cr_game_free(game);
    cr_game_free(fresh);
}
END_TEST

START_TEST(a_ruling_is_checked_before_it_is_said)
{
    static const cr_ruling wrong[] = {
        { .size = 0 },
        { .size = sizeof(cr_ruling), .decision = CR_DECISION_BERSERK + 1 },
        { .size = sizeof(cr_ruling), .result = 7 },
        { .size = sizeof(cr_ruling), .player = 2 },
    };
    const cr_ruling ruling = { .size = sizeof ruling };
    char text[4];

    for (int i = 0; i < COUNT(wrong); i++)
        REFUSED(cr_ruling_message(&wrong[i], CR_LANGUAGE_ENGLISH, NULL, 0, NULL, NULL));
    REFUSED(cr_ruling_message(NULL, CR_LANGUAGE_ENGLISH, NULL, 0, NULL, NULL));
    REFUSED(cr_ruling_message(&ruling, 2, NULL, 0, NULL, NULL));
    TOO_SMALL(cr_ruling_message(&ruling, CR_LANGUAGE_ENGLISH, text, sizeof text, NULL, NULL));
}
END_TEST

START_TEST(rules_are_copied_and_keep_their_ranges)
{
    cr_rules *rules = NULL;
    cr_rules *clone = NULL;
    cr_game *game = NULL;
    cr_error error = { 0 };

    REFUSED(cr_rules_new(2, &rules, NULL));
    REFUSED(cr_rules_new(CR_PRESET_FIDE, NULL, NULL));
    ASSERT_OK(cr_rules_new(CR_PRESET_ONLINE, &rules, NULL));
    REFUSED(cr_rules_clone(NULL, &clone, NULL));
    REFUSED(cr_rules_clone(rules, NULL, NULL));
    ASSERT_OK(cr_rules_clone(rules, &clone, NULL));
    REFUSED(cr_rules_set(NULL, CR_RULE_SUPERVISED, 1, NULL));
    REFUSED(cr_rules_set(rules, -1, 1, NULL));
    REFUSED(cr_rules_set(rules, CR_RULE_SUPERVISED, CR_AUTO, NULL));
    REFUSED(cr_rules_set(rules, CR_RULE_SUPERVISED, 2, &error));
    ck_assert_str_eq(error.message, "\"supervised\" is 2, but must be from 0 to 1");
    ASSERT_OK(cr_rules_set(rules, CR_RULE_PENALTY_MS, CR_AUTO, NULL));
    ASSERT_OK(cr_game_new(NULL, rules, NULL, NULL, &game, NULL));
    ck_assert_int_eq(cr_rules_get(rules, CR_RULE_PENALTY_MS), CR_AUTO);
    cr_rules_free(rules);
    ck_assert_int_eq(cr_rules_get(clone, CR_RULE_PENALTY_MS), 0);
    ck_assert_int_eq(cr_game_rule(game, CR_RULE_PENALTY_MS), 120000);
    ck_assert_int_eq(cr_game_rule(game, CR_RULE_CATEGORY), CR_CATEGORY_STANDARD);
    cr_rules_free(clone);
    cr_game_free(game);
}
END_TEST

START_TEST(a_clone_keeps_the_log_the_controls_and_the_mating_line)
{
    const cr_event claim = { sizeof claim, CR_EVENT_CLAIM_DRAW, CR_BLACK, move_named("e7e5"),
                             3000,         CR_CLAIM_ANY,        1 };
    cr_game *original = play_script(&resigned);
    cr_position *position = position_or_fail(START_FEN, 0);
    cr_time_control *control = NULL;
    cr_game *game = NULL;
    cr_event event = { .size = sizeof event };
    cr_move line[1024];
    size_t count = 0;

    ASSERT_OK(cr_game_clone(original, &game, NULL));
    ck_assert(same_game(game, original));
    cr_game_free(original);
    ASSERT_OK(cr_game_event(game, 2, &event, NULL, NULL));
    ck_assert_mem_eq(&event, &claim, sizeof event);
    ASSERT_OK(cr_game_time_control(game, CR_BLACK, &control, NULL));
    ck_assert_int_eq(cr_time_control_total_ms(control, 60), 240000);
    ASSERT_OK(cr_game_position(game, position, NULL));
    ASSERT_OK(cr_game_mating_line(game, line, COUNT(line), &count, NULL));
    for (size_t i = 0; i < count; i++)
        ASSERT_OK(cr_position_play(position, line[i], NULL));
    ck_assert(cr_position_is_checkmate(position) && cr_position_turn(position) == CR_WHITE);
    cr_time_control_free(control);
    cr_position_free(position);
    cr_game_free(game);
}
END_TEST

START_TEST(a_lent_solver_gives_the_same_game)
{
    cr_game *alone = game_or_fail(NULL, "1", NULL);
    cr_game *helped = reloaded(alone);
    cr_solver *solver = NULL;

    ASSERT_OK(cr_solver_new(&solver, NULL));
    ASSERT_OK(cr_game_resign(alone, CR_BLACK, NULL, 0, NULL, NULL));
    ASSERT_OK(cr_game_resign(helped, CR_BLACK, solver, 0, NULL, NULL));
    cr_solver_free(solver);
    ck_assert(same_game(alone, helped));
    cr_game_free(alone);
    cr_game_free(helped);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("arguments", &suite);

    tcase_add_loop_test(tests, every_event_checks_what_they_all_take, 0, EVENT_KINDS);
    tcase_add_loop_test(tests, values_out_of_range_are_refused, 0, COUNT(out_of_range));
    tcase_add_test(tests, getters_answer_null_with_nothing);
    tcase_add_test(tests, queries_check_their_arguments);
    tcase_add_test(tests, arrays_measure_and_refuse_short_buffers);
    tcase_add_test(tests, a_ruling_is_checked_before_it_is_said);
    tcase_add_test(tests, rules_are_copied_and_keep_their_ranges);
    tcase_add_test(tests, a_clone_keeps_the_log_the_controls_and_the_mating_line);
    tcase_add_test(tests, a_lent_solver_gives_the_same_game);
    return suite;
}
