/* Our comments in a file whose records another program has changed. */
#include "../competition/script.h"

typedef struct {
    const char *name;
    int rating;
    int fide_id;
} entry;

enum { MOST = 4 };

/* Each player's K is 10 times the start number in `before`. */
static const struct {
    const char *change;
    entry before[MOST], after[MOST];
    const char *ks;
    const char *remark; /* part of the last one, or NULL if there is none */
} cases[] = {
#define P(name, rating)                                                                            \
    {                                                                                              \
#name, rating, 0                                                                           \
    }
    { "none", { P(A, 1900), P(B, 1800) }, { P(A, 1900), P(B, 1800) }, "10 20 ", NULL },
    { "a rating", { P(A, 1900), P(B, 1800) }, { P(A, 1800), P(B, 1900) }, "10 20 ", NULL },
    { "a swap", { P(A, 1900), P(B, 1800) }, { P(B, 2000), P(A, 1900) }, "20 10 ", NULL },
    { "an entry", { P(A, 0), P(B, 0) }, { P(C, 0), P(A, 0), P(B, 0) }, "0 10 20 ", NULL },
    { "a deletion", { P(A, 0), P(B, 0) }, { P(B, 0) }, "20 ", "player 1 is gone" },
    { "a substitute", { P(A, 0), P(B, 0) }, { P(A, 0), P(C, 0) }, "10 0 ", "player 2 is gone" },
    { "another id", { { "A", 0, 7 } }, { { "A", 0, 8 } }, "0 ", "player 1 is gone" },
    { "an id filled in", { P(A, 0) }, { { "A", 0, 8 } }, "10 ", NULL },
    { "namesakes swap", { P(A, 1900), P(A, 1800) }, { P(A, 1800), P(A, 1900) }, "20 10 ", NULL },
    { "a namesake's rating", { P(A, 0), P(A, 0) }, { P(A, 0), P(A, 1500) }, "10 20 ", NULL },
    { "a namesake overtakes",
      { P(A, 1900), P(A, 1800) },
      { P(A, 2000), P(A, 1900) },
      "0 10 ",
      "player 2" },
    { "a namesake enters", { P(A, 1800) }, { P(A, 1900), P(A, 1800) }, "0 10 ", NULL },
    { "a namesake goes", { P(A, 1900), P(A, 1800) }, { P(A, 1800) }, "20 ", "player 1" },
    { "one of two alike goes", { P(A, 0), P(A, 0) }, { P(A, 0) }, "0 ", "namesake" },
    { "two alike move", { P(A, 0), P(A, 0) }, { P(B, 0), P(A, 0), P(A, 0) }, "0 0 0 ", "namesake" },
#undef P
};

START_TEST(a_comment_follows_its_player_or_gets_a_remark)
{
    const entry *before = cases[_i].before;
    const entry *after = cases[_i].after;
    description file = { 0 };
    description ks = { 0 };
    cr_competition *event = NULL;
    cr_error remark = { .size = sizeof remark };

    for (int i = 0; after[i].name; i++)
        describe(&file, "001 %4d      %-33s %4d     %11d\n", i + 1, after[i].name, after[i].rating,
                 after[i].fide_id);
    for (int i = 0; before[i].name; i++)
        describe(&file, "### chessrules 1 player %d k %d\n### chessrules 1 who %d %d %d 0 %s\n",
                 i + 1, 10 * (i + 1), i + 1, before[i].rating, before[i].fide_id, before[i].name);
    ASSERT_OK(cr_trf_read(file.text, file.length, CR_ENCODING_DETECT, 0, &event, NULL));
    for (size_t i = 0; after[i].name; i++) {
        cr_participant facts = { .size = sizeof facts };

        ASSERT_OK(cr_competition_participant(event, cr_competition_id_at(event, i), &facts, NULL));
        describe(&ks, "%d ", (int)facts.k);
    }
    assert_same_text(cases[_i].change, ks.text, cases[_i].ks);
    if (cases[_i].remark) {
        ASSERT_OK(cr_trf_remark(event, cr_trf_remark_count(event) - 1, &remark, NULL));
        ck_assert_msg(strstr(remark.message, cases[_i].remark), "%s", remark.message);
    } else {
        ck_assert_uint_eq(cr_trf_remark_count(event), 0);
    }
    cr_competition_free(event);
    free(file.text);
    free(ks.text);
}
END_TEST

START_TEST(the_lines_that_go_by_the_ranking_are_passed_over)
{
    char *file = read_file(data_path("trf/own-lines-1.trf"), NULL);
    cr_competition *event = NULL;

    /* Delta and Echo change places, and so colours. */
    char *delta = strstr(file, "Delta    ");
    char *echo = strstr(file, "Echo     ");
    for (size_t i = 0; i < strlen("Delta"); i++) {
        const char letter = delta[i];

        delta[i] = echo[i];
        echo[i] = letter;
    }
    ASSERT_OK(cr_trf_read(TEXT(file), CR_ENCODING_DETECT, 0, &event, NULL));
    cr_competition_free(run_script("swapped", event,
                                   "remarks = 22:1 20:1 32:1; order = ABCED; ids = 1 2 3 4 5; "
                                   "left E = 2; left D = 0"));
    free(file);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("renumbering", &suite);

    tcase_add_loop_test(tests, a_comment_follows_its_player_or_gets_a_remark, 0, COUNT(cases));
    tcase_add_test(tests, the_lines_that_go_by_the_ranking_are_passed_over);
    return suite;
}
