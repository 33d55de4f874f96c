/* The files that the library writes. */
#include "../competition/script.h"

static cr_competition *read_case(const char *path)
{
    size_t length = 0;
    char *bytes = read_file(data_path(path), &length);
    cr_competition *event = NULL;

    ASSERT_OK(cr_trf_read(bytes, length, CR_ENCODING_DETECT, 0, &event, NULL));
    free(bytes);
    return event;
}

static const char *const clean_files[] = { "trf/clean.trf", "trf/clean-accents.trf",
                                           "trf/clean-cyrillic.trf" };

START_TEST(a_clean_file_gains_only_its_type_code)
{
    cr_competition *event = read_case(clean_files[_i]);
    char *clean = read_file(data_path(clean_files[_i]), NULL);
    char *written = trf_of(event);
    char *code = strstr(written, "192 FIDE_DUTCH\r\n");

    ck_assert_ptr_nonnull(code);
    memmove(code, strchr(code, '\n') + 1, strlen(strchr(code, '\n')));
    assert_same_text(clean_files[_i], written, clean);
    cr_competition_free(event);
    free(clean);
    free(written);
}
END_TEST

static const scenario scenarios[] = {
    { "a file begins with a name, even an empty one",
      "new swiss 5 0; writes 012 |062 0|072 0|142 5|152 W|192 FIDE_DUTCH|" },
    { "byes to come", "new swiss 2 3; bye A 2 H; bye C 2 H; withdraw B 2; "
                      "writes |240 H   2    1    3|240 Z   2    2|; omits ||" },
    { "virtual points as ranges",
      "new swiss 9 6; set acceleration 1; "
      "writes |250       1.0   1   3    1    4|250       0.5   4   5    1    4|" },
    { "forbidden pairs", "new swiss 2 3; forbid CA 2 2; writes |260   2   2    3    1|" },
    { "the rank goes by points, and is shared",
      "new swiss 2 4; play 1; writes 1.0    1     3 w 1|; writes 0.0    3     4 b 0|; "
      "writes 1.0    1     2 w 1|" },
    { "points in four columns",
      "new swiss 2 1; set win_points 25; pair; writes 0.25    1; set win_points 1025; "
      "writes 10.2    1; bye A 2 F; set win_points 9990; writes 99.9    1" },
    { "the codes of round robins", "new round_robin 0 2; writes BERGER_ROUNDROBIN|; set system 2; "
                                   "writes FIDE_DOUBLEROUNDROBIN|; "
                                   "set system 3; writes BERGER_DOUBLEROUNDROBIN|" },
    { "an ordinary event needs none of our own lines", "new swiss 5 15; play 5; omits ###" },
    { "a name of 33 characters fits",
      "new swiss 1 0; add Яяяяяяяяяяяяяяяяяяяяяяяяяяяяяяяяя 1500; writes яя 1500; omits ###; "
      "add Aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaz 1400; writes aa 1400; writes aaz|" },
    { "a line that names a player says who everybody is",
      "new swiss 2 0; add A 1500; add B 0; withdraw B 2; "
      "writes |### chessrules 1 who 1 1500 0 0 A|### chessrules 1 who 2 0 0 0 B|" },
    { "long lists are cut into lines",
      "new swiss 1 21; number U 1; writes 18 19|### chessrules 1 ids 20|" },
};

START_TEST(records)
{
    run_scenario(&scenarios[_i]);
}
END_TEST

/* Users keep their events in such files, so every later release must read this one so. */
START_TEST(the_own_lines_of_version_1)
{
    cr_competition *event = read_case("trf/own-lines-1.trf");
    cr_participant facts = { .size = sizeof facts };

    run_script(
        "version 1", event,
        "remarks =; order = ABCDE; ids = 2 1 6 3 4; get ranking = 2; get lots_seed = 7; "
        "get black_draw_points = 60; get acceleration = 1; date 1 = 19500214; "
        "detail notes = First line\nSecond line; round 1 = ED AB; left E = 2; "
        "player A = Alpha-Bravo-Charlie-Delta, Adam Augustus|-||2000||0|0|1900|A-17|School 5");
    ASSERT_OK(cr_competition_participant(event, 2, &facts, NULL));
    ck_assert(facts.k == 40 && facts.tie_order == 1);
    cr_competition_free(run_script("version 1", event,
                                   "set rounds 5; virtuals 2 = 100 100 0 0 0; unpair; "
                                   "row C = . . . . .; add F 0; ids = 2 1 6 3 4 7"));
}
END_TEST

START_TEST(a_stray_national_record_goes_to_no_later_entry)
{
    const char *file = "012 Event\n"
                       "001    1      Player A\n"
                       "FRA    2      Player X                          1925\n";
    cr_participant facts = { .size = sizeof facts };
    cr_competition *event = NULL;

    ASSERT_OK(cr_trf_read(file, strlen(file), CR_ENCODING_UTF8, 0, &event, NULL));
    ASSERT_OK(cr_competition_add(event, "Player B", 8, NULL, NULL, NULL));

    char *written = trf_of(event);
    cr_competition_free(event);
    ck_assert_ptr_nonnull(strstr(written, "Player X"));
    ASSERT_OK(cr_trf_read(written, strlen(written), CR_ENCODING_UTF8, 0, &event, NULL));
    ASSERT_OK(cr_competition_participant(event, 2, &facts, NULL));
    ck_assert_int_eq(facts.number, 2);
    ck_assert_int_eq(facts.national_rating, 0);
    cr_competition_free(event);
    free(written);
}
END_TEST

START_TEST(an_unreadable_national_rating_gets_a_remark)
{
    const char *file = "012 Event\n"
                       "001    1      Player A\n"
                       "FRA    2      Player X                          May\n";
    cr_competition *event = NULL;
    cr_error remark = { .size = sizeof remark };

    ASSERT_OK(cr_trf_read(file, strlen(file), CR_ENCODING_UTF8, 0, &event, NULL));
    ASSERT_OK(cr_trf_remark(event, cr_trf_remark_count(event) - 1, &remark, NULL));
    ck_assert_ptr_nonnull(strstr(remark.message, "May"));
    cr_competition_free(event);
}
END_TEST

/* Counted in bytes, one accent would bring the point of "0.25" to the column of that of " 0.5". */
START_TEST(hundredths_beside_an_accent_read_back)
{
    cr_participant facts = { .size = sizeof facts, .rating = 1700 };
    cr_competition *event = NULL;

    ASSERT_OK(cr_competition_new(CR_SYSTEM_SWISS, 3, &event, NULL));
    ASSERT_OK(cr_competition_set(event, CR_SETTING_ALLOCATED_BYE_POINTS, 25, NULL));
    ASSERT_OK(cr_competition_add(event, "Player É", strlen("Player É"), &facts, NULL, NULL));
    ASSERT_OK(cr_competition_pair(event, NULL, 0, NULL));

    char *written = trf_of(event);
    cr_competition_free(event);
    ASSERT_OK(cr_trf_read(written, strlen(written), CR_ENCODING_UTF8, 0, &event, NULL));
    ASSERT_OK(cr_competition_participant(event, 1, &facts, NULL));
    ck_assert(facts.rating == 1700 && facts.points == 25);
    cr_competition_free(event);
    free(written);
}
END_TEST

START_TEST(a_round_of_byes_alone_is_not_left_as_the_last)
{
    char file[400];
    cr_competition *event = NULL;

    snprintf(file, sizeof file, "%-91s0000 - H     2 w 1\n%-91s0000 - H     1 b 0\n",
             "001    1      Player A", "001    2      Player B");
    ASSERT_OK(cr_trf_read(file, strlen(file), CR_ENCODING_UTF8, 0, &event, NULL));
    ck_assert_int_eq(cr_competition_rounds_paired(event), 2);
    ASSERT_OK(cr_competition_unpair(event, NULL));
    ck_assert_int_eq(cr_competition_rounds_paired(event), 0);
    cr_competition_free(event);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("writing", &suite);

    tcase_add_loop_test(tests, a_clean_file_gains_only_its_type_code, 0, COUNT(clean_files));
    tcase_add_loop_test(tests, records, 0, COUNT(scenarios));
    tcase_add_test(tests, the_own_lines_of_version_1);
    tcase_add_test(tests, a_stray_national_record_goes_to_no_later_entry);
    tcase_add_test(tests, an_unreadable_national_rating_gets_a_remark);
    tcase_add_test(tests, hundredths_beside_an_accent_read_back);
    tcase_add_test(tests, a_round_of_byes_alone_is_not_left_as_the_last);
    return suite;
}
