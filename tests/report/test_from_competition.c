/* From the rounds of a competition to its rating report. */
#include <stdio.h>
#include <string.h>

#include "support.h"

static cr_competition *event;
static cr_report *report;

/* Their ids are 1 to 5. Two share a name, and the last is unrated. */
static void start(void)
{
    const char *entries = "name;rating;national rating;k;born\n"
                          "A;2000;1650;;1990\n"
                          "B;1900;1600;;2012\n"
                          "Twin;1800;1700;30;\n"
                          "Twin;1790;;;\n"
                          "E;;;;\n";

    report = NULL;
    ASSERT_OK(cr_competition_new(CR_SYSTEM_SWISS, 5, &event, NULL));
    ASSERT_OK(cr_competition_read_entries(event, entries, strlen(entries), NULL, NULL));
    ASSERT_OK(cr_competition_set(event, CR_SETTING_START_DATE, 20260202, NULL));
}

static void finish(void)
{
    cr_competition_free(event);
    cr_report_free(report);
}

/* Two boards and the allocated bye. */
static void play_round(const int32_t ids[6], const char *first, const char *second)
{
    const int32_t round = cr_competition_rounds_paired(event) + 1;
    const char *results[] = { first, second };

    ASSERT_OK(cr_competition_set_boards(event, round, ids, 6, NULL));
    for (int32_t i = 0; i < 2; i++) {
        cr_outcome white = CR_OUTCOME_NONE;
        cr_outcome black = CR_OUTCOME_NONE;

        ASSERT_OK(cr_board_result_parse(results[i], strlen(results[i]), &white, &black, NULL));
        ASSERT_OK(cr_competition_set_result(event, round, i + 1, white, black, NULL));
    }
}

static cr_status rate(cr_rate_options options)
{
    cr_tournament *tournament = NULL;

    cr_report_free(report);
    report = NULL;
    options.size = sizeof options;
    ASSERT_OK(cr_tournament_new(&tournament, NULL));
    ASSERT_OK(cr_tournament_add_competition(tournament, event, NULL));

    const cr_status status = cr_tournament_rate(tournament, &options, NULL, &report, NULL);
    cr_tournament_free(tournament);
    return status;
}

/* "rating games K change new" of the player with a start number. */
static const char *figures(int32_t number)
{
    static char text[64];
    cr_player_entry player = { .size = sizeof player };
    cr_rating_summary total = { .size = sizeof total };

    for (size_t i = 0; player.number != number; i++)
        ASSERT_OK(cr_report_player(report, i, &player, &total, NULL));
    snprintf(text, sizeof text, "%d %d %d %d %d", total.rating, total.games, total.k, total.change,
             total.new_rating);
    return text;
}

static const char *reason(size_t game)
{
    cr_rating_line line = { .size = sizeof line };

    ASSERT_OK(cr_report_game(report, game, NULL, &line, NULL, NULL));
    return cr_exclusion_name(line.exclusion);
}

START_TEST(games_are_rated_whatever_points_they_bring)
{
    cr_game_entry game = { .size = sizeof game };

    ASSERT_OK(cr_competition_set(event, CR_SETTING_WIN_POINTS, 300, NULL));
    play_round((int32_t[]){ 1, 2, 3, 4, 5, 0 }, "1-0", "=");
    play_round((int32_t[]){ 3, 1, 2, 5, 4, 0 }, "1-0", "0-1");
    ASSERT_OK(rate((cr_rate_options){ 0 }));
    /* 20 x (1 - 0.64 - 0.76); a junior's 40 x -0.36; the K that was entered, 30 x (1.5 - 0.75). */
    ck_assert_str_eq(figures(1), "2000 2 20 -800 1992");
    ck_assert_str_eq(figures(2), "1900 1 40 -1440 1886");
    ck_assert_str_eq(figures(3), "1800 2 30 2250 1823");
    ck_assert_str_eq(figures(4), "1790 1 20 20 1790");
    ck_assert_str_eq(figures(5), "0 1 0 0 0");
    ck_assert_uint_eq(cr_report_notes(report), CR_NOTE_K_ASSUMED | CR_NOTE_TIME_UNKNOWN);
    ASSERT_OK(cr_report_game(report, 5, &game, NULL, NULL, NULL));
    ck_assert(game.round == 2 && game.black == -1);
}
END_TEST

START_TEST(only_played_games_count)
{
    play_round((int32_t[]){ 1, 2, 3, 4, 5, 0 }, "+-", "1-0 unrated");
    play_round((int32_t[]){ 3, 1, 2, 4, 5, 0 }, "adjourned", "*");
    ASSERT_OK(rate((cr_rate_options){ 0 }));
    ck_assert_str_eq(reason(0), "unplayed");
    ck_assert_str_eq(reason(1), "by_arbiter");
    ck_assert_str_eq(reason(2), "unplayed");
    ck_assert_str_eq(reason(3), "unfinished");
    ck_assert_str_eq(reason(4), "unfinished");
}
END_TEST

static const struct {
    cr_detail detail;
    cr_rating_list list;
    const char *text;
} controls[] = {
    { CR_DETAIL_TIME_CONTROL, CR_CATEGORY_RAPID, "15 minutes plus 10 sec per move" },
    { CR_DETAIL_TIME_CONTROL, CR_CATEGORY_BLITZ, "3+2" },
    { CR_DETAIL_TIME_CONTROL, CR_CATEGORY_RAPID, "900+10" },
    { CR_DETAIL_TIME_CONTROL_CODE, CR_CATEGORY_BLITZ, "180+2" },
};

START_TEST(the_time_control_chooses_the_list)
{
    const char *text = controls[_i].text;

    ASSERT_OK(cr_competition_set_detail(event, controls[_i].detail, text, strlen(text), NULL));
    play_round((int32_t[]){ 1, 2, 3, 4, 5, 0 }, "1-0", "=");
    ASSERT_OK(rate((cr_rate_options){ .k = 20 }));
    ck_assert_int_eq(cr_report_list(report), controls[_i].list);
    ck_assert_uint_eq(cr_report_notes(report), 0);
}
END_TEST

START_TEST(the_russian_rating_takes_the_national_ratings)
{
    play_round((int32_t[]){ 1, 2, 4, 5, 3, 0 }, "1-0", "0-1");
    play_round((int32_t[]){ 3, 1, 2, 4, 5, 0 }, "=", "+-");
    ASSERT_OK(rate((cr_rate_options){ .flags = CR_RATE_FSHR }));
    /* 35 x (1.5 - 0.57 - 0.43); 35 x -0.92 against a newcomer, who gains 60 x 0.92. */
    ck_assert_str_eq(figures(1), "1650 2 35 1750 1668");
    ck_assert_str_eq(figures(4), "1790 1 35 -3220 1758");
    ck_assert_str_eq(figures(5), "1000 1 60 5520 1055");
    ck_assert_uint_eq(cr_report_notes(report),
                      CR_NOTE_TIME_UNKNOWN | CR_NOTE_NEWCOMER | CR_NOTE_RATING_NOT_NATIONAL);
    ASSERT_STATUS(rate((cr_rate_options){ .flags = CR_RATE_FSHR, .k = 20 }), CR_ERR_ARGUMENT);
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    cr_tournament *tournament = NULL;

    ASSERT_OK(cr_tournament_new(&tournament, NULL));
    ASSERT_STATUS(cr_tournament_add_competition(NULL, event, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_tournament_add_competition(tournament, NULL, NULL), CR_ERR_ARGUMENT);
    cr_tournament_free(tournament);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("from_competition", &suite);

    tcase_add_checked_fixture(tests, start, finish);
    tcase_add_test(tests, games_are_rated_whatever_points_they_bring);
    tcase_add_test(tests, only_played_games_count);
    tcase_add_loop_test(tests, the_time_control_chooses_the_list, 0, COUNT(controls));
    tcase_add_test(tests, the_russian_rating_takes_the_national_ratings);
    tcase_add_test(tests, bad_arguments_are_refused);
    return suite;
}
