/* Participants: the initial ranking, late entries, corrections and start numbers. */
#include "script.h"

static const scenario scenarios[] = {
    /* C.04.2 2.2 */
    { "rating, then title, then name",
      "new swiss 5 0; add E 0; add D 2000; add C 2000; add F 2000 WCM; add G 2000 WGM; "
      "add H 2000 IM; add A 0; add B 2001; order = BHGFCDAE; ids = 8 6 5 4 3 2 7 1; "
      "numbers = 1 2 3 4 5 6 7 8" },
    { "the titles in FIDE's order",
      "new swiss 5 0; add A 0; add B 0 WCM; add C 0 WFM; add D 0 CM; add E 0 WIM; add F 0 FM; "
      "add G 0 WGM; add H 0 IM; add I 0 GM; order = IHGFEDCBA" },
    { "letter case does not rank", "new swiss 5 0; add b 0; add C 0; add A 0; order = AbC" },
    { "a family name comes before a longer one",
      "new swiss 5 0; add Li-Li 0; add Lia,A 0; add Li,Z 0; add Li 0; ids = 4 3 1 2" },
    { "namesakes stay in the order of entry", "new swiss 5 0; add A 0; add A 0; ids = 1 2" },
    { "the national rating stands in",
      "new swiss 5 0; add A 1500 - 1900; add B 0 - 1600; add C 1700; order = CBA; "
      "set ranking 1; order = ACB" },
    { "a manual ranking moves nobody",
      "new swiss 5 2; set ranking 2; add C 2500; update B 2600; rename A Z; order = ZBC; "
      "set ranking 0; order = BCZ" },
    { "a new ranking after round 1 moves nobody",
      "new swiss 5 4; number D 1; play 1; set ranking 0; order = DABC" },

    /* C.04.2 2.3 */
    { "a correction moves a player until round 4 is paired",
      "new swiss 7 12; play 3; update L 2500; order = LABCDEFGHIJK; round 1 = AG HB CI JD EK LF; "
      "play 1; update K 2600; order = LABCDEFGHIJK; already_paired! number K 1" },
    { "and in a round robin until round 1",
      "new round_robin 0 4; update D 2500; order = DABC; pair; update C 2600; order = DABC; "
      "already_paired! number C 1" },
    { "each part of the ranking moves",
      "new swiss 5 0; add A 0; add B 0; add C 0; update C 0 FM; order = CAB; update B 0 - 1500; "
      "order = BCA; update B 0; rename A D; order = CBD" },
    { "a move down carries the games and groups along",
      "new swiss 5 4; forbid AB 2 0; play 1; update A 1975; order = BCAD; row A = Cw1 . . . .; "
      "row C = Ab0 . . . .; round 1 = AC DB; groups = AB:2-0" },

    /* C.04.2 2.4 */
    { "a late entry is ranked in, with nothing for the rounds missed",
      "new swiss 3 4; play 2; add L 1985; order = ABLCD; ids = 1 2 5 3 4; row L = Z Z .; "
      "round 1 = AC DB; bye L 2 H; row L = Z H ." },
    { "a late entry is paired when the round missed is paired again",
      "new swiss 3 4; play 2; add L 0; add M 0; bye M 2 H; unpair; row L = Z . .; "
      "row M = Z H .; unpair; row L = . . .; pair; round 1 = AD LB CM" },
    { "ids are never given twice",
      "new swiss 3 3; remove C; remove A; no_participant! withdraw A 0; add D 0; ids = 2 4; "
      "numbers = 1 2" },
    { "only who was never on a board is deleted",
      "new swiss 3 4; bye B 1 H; play 1; already_paired! remove A; says player 1 (A); "
      "already_paired! remove D; remove B; order = ACD; round 1 = AC D" },
    { "a deleted player leaves the forbidden groups",
      "new swiss 3 4; forbid AB 1 0; forbid BCD 2 3; forbid AC 1 1; remove B; "
      "groups = CD:2-3 AC:1-1" },

    { "numbers by hand",
      "new swiss 5 4; number D 2; order = ADBC; get ranking = 2; number A 4; order = DBCA; "
      "no_participant! number A 5; no_participant! number A 0; no_participant! number Z 1" },
    /* Worked from SplitMix64's published outputs for the seed 1234567: each takes the place that
     * is its number modulo the players so far. */
    { "numbers by lot",
      "new round_robin 0 6; draw 1234567; order = AECBDF; get ranking = 2; number A 6; "
      "draw 1234567; order = AECBDF; pair; already_paired! draw 1" },

    { "the rounds of a round robin follow its field",
      "new round_robin 9 1; get rounds = 0; bad_boards! pair; add B 0; get rounds = 1; add C 0; "
      "get rounds = 3; add D 0; get rounds = 3; set system 2; get rounds = 6; remove D; remove C; "
      "get rounds = 2; bad_setting! set rounds 5" },
    { "a round robin that has begun keeps its field",
      "new round_robin 0 3; pair; already_paired! add D 0; already_paired! remove A" },
};

START_TEST(entries)
{
    run_scenario(&scenarios[_i]);
}
END_TEST

static const struct {
    const char *name;
    cr_participant most;
    cr_participant beyond;
} ranges[] = {
    { "rating", { .rating = 4000 }, { .rating = 4001 } },
    { "rating", { .rating = 1 }, { .rating = -1 } },
    { "national_rating", { .national_rating = 4000 }, { .national_rating = 4001 } },
    { "fide_id", { .fide_id = 99999999999 }, { .fide_id = 100000000000 } },
    { "k", { .k = 700 }, { .k = 701 } },
    { "sex", { .sex = CR_SEX_FEMALE }, { .sex = 3 } },
    { "title", { .title = CR_TITLE_WCM }, { .title = 9 } },
    { "tie_order", { .tie_order = 9999 }, { .tie_order = 10000 } },
    { "rank", { .rank = 9999 }, { .rank = 10000 } },
    { "birth", { .birth_date = 20120229 }, { .birth_date = 20130229 } },
    { "birth", { .birth_date = 20130000 }, { .birth_date = 2013 } },
    { "birth", { .birth_date = 20131200 }, { .birth_date = 20131300 } },
    { "federation", { .federation = "NOR" }, { .federation = { 'N', 'O', 'R', 'W' } } },
    { "federation", { .federation = "N" }, { .federation = "N R" } },
    { "federation", { .federation = "N~" }, { .federation = "Ф" } },
};

START_TEST(facts_have_ranges)
{
    cr_competition *event = run_script("ranges", NULL, "new swiss 3 0");
    cr_participant facts = ranges[_i].most;
    cr_participant stored = { .size = sizeof stored };
    cr_error error = { .size = sizeof error };

    facts.size = sizeof facts;
    ASSERT_OK(cr_competition_add(event, TEXT("A"), &facts, &facts.id, NULL));
    facts.number = 1;
    cr_competition_free(read_back(ranges[_i].name, event));

    cr_participant wrong = ranges[_i].beyond;
    wrong.size = sizeof wrong;
    ASSERT_STATUS(cr_competition_add(event, TEXT("B"), &wrong, NULL, NULL), CR_ERR_BAD_PARTICIPANT);
    ASSERT_STATUS(cr_competition_update(event, 1, &wrong, &error), CR_ERR_BAD_PARTICIPANT);
    ck_assert_msg(strstr(error.message, ranges[_i].name), "%s", error.message);
    ASSERT_OK(cr_competition_participant(event, 1, &stored, NULL));
    ck_assert_mem_eq(&stored, &facts, sizeof facts);
    cr_competition_free(event);
}
END_TEST

START_TEST(a_fide_id_belongs_to_one_player)
{
    cr_competition *event = run_script("ids", NULL, "new swiss 3 2");
    const cr_participant facts = { .size = sizeof facts, .fide_id = 90000011 };

    ASSERT_OK(cr_competition_update(event, 2, &facts, NULL));
    ASSERT_OK(cr_competition_update(event, 2, &facts, NULL));
    ASSERT_STATUS(cr_competition_update(event, 1, &facts, NULL), CR_ERR_BAD_PARTICIPANT);
    ASSERT_STATUS(cr_competition_add(event, TEXT("C"), &facts, NULL, NULL), CR_ERR_BAD_PARTICIPANT);
    cr_competition_free(event);
}
END_TEST

static const char *const not_names[] = {
    "", "   ", "\xC2\xA0", "A\nB", "A\tB", "A\x1B[2J", "A\x7F", "A\xC2\x9F", "A\xFF", "\xD0",
};

START_TEST(a_name_is_one_line_of_text)
{
    cr_competition *event = run_script("names", NULL, "new swiss 3 1");

    ASSERT_STATUS(cr_competition_add(event, TEXT(not_names[_i]), NULL, NULL, NULL),
                  CR_ERR_BAD_PARTICIPANT);
    ASSERT_STATUS(cr_competition_set_participant_text(event, 1, CR_PARTICIPANT_NAME,
                                                      TEXT(not_names[_i]), NULL),
                  CR_ERR_BAD_PARTICIPANT);
    cr_competition_free(run_script("names", event, "order = A"));
}
END_TEST

START_TEST(the_spaces_after_a_comma_do_not_rank)
{
    cr_competition *event = run_script("names", NULL, "new swiss 3 0");

    ASSERT_OK(cr_competition_add(event, TEXT(" Alpha,  Carl "), NULL, NULL, NULL));
    ASSERT_OK(cr_competition_add(event, TEXT("Alpha,Beth"), NULL, NULL, NULL));
    ASSERT_OK(cr_competition_add(event, TEXT("alpha Adam"), NULL, NULL, NULL));
    cr_competition_free(run_script("names", event, "ids = 3 2 1; writes       Alpha,  Carl  "));
}
END_TEST

START_TEST(russian_names_go_by_their_alphabet)
{
    static const char *const names[] = { "Жуков", "Ёлкин", "абрамов", "Егоров", "Ершов", "Яшин" };
    cr_competition *event = run_script("names", NULL, "new swiss 3 0");

    for (int i = 0; i < COUNT(names); i++)
        ASSERT_OK(cr_competition_add(event, TEXT(names[i]), NULL, NULL, NULL));
    cr_competition_free(run_script("names", event, "ids = 3 4 2 5 1 6"));
}
END_TEST

static const struct {
    const char *text;
    cr_title title; /* -1 if it is refused */
} titles[] = {
    { "", CR_TITLE_NONE },
    { " gm ", CR_TITLE_GM },
    { "g", CR_TITLE_GM },
    { "m", CR_TITLE_IM },
    { "wg", CR_TITLE_WGM },
    { "F", CR_TITLE_FM },
    { "Wim", CR_TITLE_WIM },
    { "c", CR_TITLE_CM },
    { "ff", CR_TITLE_WFM },
    { "WCM", CR_TITLE_WCM },
    { "NM", -1 },
    { "WGMX", -1 },
    { "m g", -1 },
};

START_TEST(titles_are_read)
{
    cr_title title = -1;

    ASSERT_STATUS(cr_title_parse(TEXT(titles[_i].text), &title, NULL),
                  titles[_i].title < 0 ? CR_ERR_BAD_PARTICIPANT : CR_OK);
    ck_assert_int_eq(title, titles[_i].title);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("entries", &suite);

    tcase_add_loop_test(tests, entries, 0, COUNT(scenarios));
    tcase_add_loop_test(tests, facts_have_ranges, 0, COUNT(ranges));
    tcase_add_test(tests, a_fide_id_belongs_to_one_player);
    tcase_add_loop_test(tests, a_name_is_one_line_of_text, 0, COUNT(not_names));
    tcase_add_test(tests, the_spaces_after_a_comma_do_not_rank);
    tcase_add_test(tests, russian_names_go_by_their_alphabet);
    tcase_add_loop_test(tests, titles_are_read, 0, COUNT(titles));
    return suite;
}
