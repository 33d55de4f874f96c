/* Scoring, acceleration, details and dates. */
#include "script.h"

/* A beats B, C draws with D, E wins by forfeit against F, and G and H adjourn. Then come the
 * allocated, the full-point, the half-point and the zero-point bye. */
#define EVERY_OUTCOME                                                                              \
    "new swiss 2 12; bye J 1 F; bye K 1 H; bye L 1 Z; boards 1 AB CD EF GH I; result 1 1 1-0; "    \
    "result 1 2 =; result 1 3 +-; result 1 4 ?; "

static const scenario scenarios[] = {
    { "the usual points",
      EVERY_OUTCOME "points = 100 0 50 50 100 0 50 50 100 100 50 0; omits 162" },
    { "other points apply to the rounds played, and byes follow them", EVERY_OUTCOME
      "set win_points 300; set draw_points 200; set loss_points 100; "
      "points = 300 100 200 200 300 0 200 200 300 300 200 0; "
      "writes |162  W 3.0    D 2.0    L 1.0    P 3.0|; omits ###; "
      "set zero_bye_points 10; points = 300 100 200 200 300 10 200 200 300 300 200 10; "
      "result 1 1 0-1u; points = 100 300 200 200 300 10 200 200 300 300 200 10" },
    { "each can be set apart, and made to follow again",
      EVERY_OUTCOME "set allocated_bye_points 50; set full_bye_points 90; set half_bye_points 25; "
                    "set forfeit_win_points 80; set forfeit_loss_points 5; set adjourned_points 0; "
                    "set black_draw_points 60; set black_loss_points 1; "
                    "points = 100 1 50 60 80 5 0 0 50 90 25 0; set black_win_points 120; "
                    "result 1 1 0-1; set half_bye_points -1; get half_bye_points = 50; "
                    "points = 0 120 50 60 80 5 0 0 50 90 50 0" },
    { "points that were set stay, even where they equal a win's",
      "new swiss 2 1; pair; set allocated_bye_points 100; set win_points 300; points = 100" },
    { "the range of points",
      "new swiss 2 1; set win_points 9990; bad_setting! set win_points 9991; "
      "bad_setting! set win_points -1; bad_setting! set full_bye_points -2" },
    { "the ranges of other settings",
      "new swiss 2 0; set tiebreak_edition 2024; bad_setting! set tiebreak_edition 2025; "
      "says tiebreak_edition cannot be 2025; set start_date 20240229; set start_date 0; "
      "bad_setting! set end_date 20250229; bad_setting! set initial_color 2; "
      "set lots_seed 9223372036854775807; bad_setting! set lots_seed -1; "
      "bad_setting! set unrated_rating 4001; bad_setting! set draw_lots 2; "
      "bad_setting! set system 6; bad_setting! set ranking 3; bad_setting! set acceleration 3" },
    { "the defaults",
      "new swiss 2 0; get initial_color = 0; get tiebreak_edition = 2026; get draw_lots = 0; "
      "get strike_withdrawals = 1; get unrated_rating = 0" },
    /* C.04.3 5.2.5 */
    { "the initial colour", "new swiss 2 4; set initial_color 1; pair; round 1 = CA BD" },

    /* C.04.7: group A is the first half, rounded up to an even number. It has a win in the first
     * half, rounded up, of the accelerated rounds, and then half that; these are half the rounds,
     * rounded up. */
    { "Baku over nine rounds",
      "new swiss 9 5; set acceleration 1; virtuals 1 = 100 100 100 100 0; "
      "virtuals 3 = 100 100 100 100 0; virtuals 4 = 50 50 50 50 0; virtuals 5 = 50 50 50 50 0; "
      "virtuals 6 = 0 0 0 0 0; remove E; virtuals 1 = 100 100 0 0; writes 192 FIDE_DUTCH_BAKU|" },
    { "Baku over eight, with three points for a win refused",
      "new swiss 8 4; set acceleration 1; set win_points 200; bad_setting! pair; "
      "set draw_points 100; pair; virtuals 2 = 200 200 0 0; virtuals 3 = 100 100 0 0; "
      "virtuals 4 = 100 100 0 0; virtuals 5 = 0 0 0 0; already_paired! set acceleration 0" },
    { "a round that was paired with no virtual points keeps none",
      "new swiss 1 4; set acceleration 1; set win_points 0; set draw_points 0; pair; "
      "set win_points 100; virtuals 1 = 0 0 0 0" },
    { "new points for a win change the virtual points to come",
      "new swiss 9 4; set acceleration 1; play 1; set win_points 200; virtuals 1 = 100 100 0 0; "
      "virtuals 2 = 200 200 0 0; virtual A 2 0; virtuals 2 = 0 200 0 0" },
    { "Baku needs a loss to be worth nothing",
      "new swiss 8 4; set loss_points 10; bad_setting! set acceleration 1" },
    { "group A ends with the same player after late entries",
      "new swiss 5 8; set acceleration 1; play 1; round 1 = AC DB EG HF; add X 1975; add Y 1965; "
      "add Z 0; order = ABCXDYEFGHZ; virtuals 2 = 100 100 100 100 100 0 0 0 0 0 0; "
      "set rounds 9; virtuals 3 = 100 100 100 100 100 0 0 0 0 0 0; remove Y; remove X; "
      "set rounds 11; virtuals 6 = 50 50 50 50 0 0 0 0 0" },
    { "and after a late entry's rating or number is given",
      "new swiss 5 4; set acceleration 1; play 1; add X 0; update X 2500; order = XABCD; "
      "virtuals 2 = 100 100 100 0 0; update X 0; virtuals 2 = 100 100 0 0 0; number X 2; "
      "order = AXBCD; virtuals 2 = 100 100 100 0 0; number X 3; virtuals 2 = 100 100 0 0 0" },
    { "a corrected rating changes group A only for the rounds to come",
      "new swiss 5 4; set acceleration 1; play 1; update D 2500; order = DABC; "
      "virtuals 1 = 0 100 100 0; virtuals 2 = 100 100 0 0" },
    { "virtual points by hand start from Baku's",
      "new swiss 3 4; set acceleration 1; virtual D 2 25; get acceleration = 2; "
      "virtuals 1 = 100 100 0 0; virtuals 2 = 50 50 0 25; points = 0 0 0 0; add X 1975; "
      "virtuals 2 = 50 50 0 25 25; virtual A 3 9990; bad_setting! virtual A 1 9991; "
      "bad_setting! virtual A 1 -1; no_round! virtual A 4 0; set acceleration 0; "
      "virtuals 2 = 0 0 0 0 0" },
};

START_TEST(settings)
{
    run_scenario(&scenarios[_i]);
}
END_TEST

START_TEST(each_detail_is_kept)
{
    cr_competition *event = run_script("details", NULL, "new other_swiss 2 0");
    const bool has_lines = _i == CR_DETAIL_DEPUTY_ARBITERS || _i == CR_DETAIL_NOTES;
    char text[32];

    ASSERT_OK(cr_competition_set_detail(event, _i, TEXT("  Текст  1 "), NULL));
    ASSERT_STATUS(cr_competition_set_detail(event, _i, TEXT("A\rB"), NULL), CR_ERR_BAD_SETTING);
    ASSERT_STATUS(cr_competition_set_detail(event, _i, TEXT("\n A \n\n B\n"), NULL),
                  has_lines ? CR_OK : CR_ERR_BAD_SETTING);
    ASSERT_OK(cr_competition_detail(event, _i, text, sizeof text, NULL, NULL));
    ck_assert_str_eq(text, has_lines ? "A\nB" : "Текст  1");
    cr_competition_free(read_back(cr_detail_name(_i), event));
    cr_competition_free(event);
}
END_TEST

START_TEST(a_type_code_is_only_for_other_systems)
{
    cr_competition *event = run_script("code", NULL, "new other_swiss 2 2");

    ASSERT_STATUS(cr_competition_set_detail(event, CR_DETAIL_TYPE_CODE, TEXT("FIDE_TEAM"), NULL),
                  CR_ERR_BAD_SETTING);
    ASSERT_OK(cr_competition_set_detail(event, CR_DETAIL_TYPE_CODE, TEXT("FIDE_DUBOV"), NULL));
    run_script("code", event,
               "unsupported_system! pair; says FIDE_DUBOV; set system 0; detail type_code =");
    ASSERT_STATUS(cr_competition_set_detail(event, CR_DETAIL_TYPE_CODE, TEXT("FIDE_DUBOV"), NULL),
                  CR_ERR_BAD_SETTING);
    cr_competition_free(event);
}
END_TEST

START_TEST(round_dates_of_any_century)
{
    static const int32_t dates[] = { 19691231, 19700101, 0, 20691231, 20700101 };
    cr_competition *event = run_script("dates", NULL, "new swiss 5 0");

    for (int32_t i = 0; i < COUNT(dates); i++)
        ASSERT_OK(cr_competition_set_round_date(event, i + 1, dates[i], NULL));
    ASSERT_STATUS(cr_competition_set_round_date(event, 1, 20260931, NULL), CR_ERR_BAD_SETTING);
    ASSERT_STATUS(cr_competition_set_round_date(event, 6, 20260930, NULL), CR_ERR_NO_ROUND);
    cr_competition_free(run_script("dates", event,
                                   "add A 0; date 1 = 19691231; date 3 = 0; date 6 = 0; "
                                   "writes  69/12/31  70/01/01            69/12/31  70/01/01|; "
                                   "omits date 2; omits date 4"));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("settings", &suite);

    tcase_add_loop_test(tests, settings, 0, COUNT(scenarios));
    tcase_add_loop_test(tests, each_detail_is_kept, 0, CR_DETAIL_NOTES + 1);
    tcase_add_test(tests, a_type_code_is_only_for_other_systems);
    tcase_add_test(tests, round_dates_of_any_century);
    return suite;
}
