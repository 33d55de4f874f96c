/* How the standings explain themselves. */
#include <stdio.h>
#include <string.h>

#include "scripted.h"

/* Points 2.5, 1.5, 1.5 and 1; No. 4 leaves after round 2, and so counts 1.5 for opponents. */
static const script swiss =
    SWISS("2000 1900 1800 1700", "1-2:10 3-4:== | 1:H 2-4:== 3:F | 1-3:10 2:U");

/* "2:1.5" is a term against No. 2, "*" marks a dummy, and "<" and ">" the low and high cuts. */
static const char *terms_of(const cr_standings *standings, int32_t number)
{
    static const char *const marks[] = { "", "", "<", ">" };
    static char line[256];

    for (int32_t round = 1, length = 0; round <= summary_of(standings).rounds; round++) {
        cr_tiebreak_term term = { .size = sizeof term };

        ASSERT_OK(cr_standings_term(standings, row_of(standings, number), 0, round, &term, NULL));
        if (term.use == CR_TERM_USE_NONE)
            length += sprintf(line + length, " %d:-", (int)term.opponent_number);
        else
            length +=
                sprintf(line + length, " %d:%g%s%s", (int)term.opponent_number,
                        (double)term.amount / 10000, term.is_dummy ? "*" : "", marks[term.use]);
    }
    return line + 1;
}

static const script all_met = SWISS("0 0 0", "1-2:01 | 1-3:10");

static const struct {
    const script *event;
    const char *code;
    int32_t number;
    const char *terms;
} terms[] = {
    { &swiss, "BH/M1", 1, "2:1.5> 0:1.5*< 3:1.5" },
    { &swiss, "BH/C1", 4, "3:1.5 2:1.5 0:1*<" },
    { &swiss, "SB/C1", 2, "1:0 4:0.75< 0:1.5*" },
    { &swiss, "PS/C1", 1, "2:1< 0:1.5 3:2.5" },
    { &swiss, "WIN", 3, "4:0 0:1 1:0" },
    { &swiss, "ARO/C1", 1, "2:1900 0:- 3:1800<" },
    { &swiss, "TPN", 1, "2:- 0:- 3:-" },
    { &all_met, "ARO", 1, "2:- 3:-" },
    { &all_met, "DE", 2, "1:1 0:-" },
    { &all_met, "DE", 1, "2:0 3:-" },
};

START_TEST(each_round_has_its_term)
{
    cr_competition *event = event_from(*terms[_i].event);
    cr_standings *standings = standings_of(event, terms[_i].code, NULL);

    ck_assert_str_eq(terms_of(standings, terms[_i].number), terms[_i].terms);
    cr_standings_free(standings);
    cr_competition_free(event);
}
END_TEST

static const script left = ROUND_ROBIN("0 0 0", "2-3:-+ | 1-2:+- | 3-1:10");
static const script weak = SWISS("500 500 500", "2-3:00");
/* Nos. 1 and 5 have 3 points. Their opponents' Buchholz is 4, 4 and 3, and 3, 3 and 3. */
static const script thirds =
    SWISS("0 0 0 0 0 0 0 0", "1-2:10 3:H 5-6:10 | 1-3:10 2:H 5-7:10 | 1-4:10 5-8:10");

static const struct {
    const script *event;
    const char *codes;
    int32_t number, other;
    cr_separation separation;
    int32_t tiebreak;
    const char *words;
} reasons[] = {
    { &swiss, "SB", 2, 1, CR_SEPARATION_POINTS, -1,
      "No. 1 is above No. 2 on points: 2.5 against 1.5" },
    { &swiss, "WIN PTS", 1, 2, CR_SEPARATION_TIEBREAK, 0,
      "No. 1 is above No. 2 on WIN: 2 against 1" },
    { &swiss, "SB", 2, 3, CR_SEPARATION_NONE, -1,
      "No. 2 and No. 3 are level on everything, and share the place" },
    { &swiss, "SB ps", 2, 3, CR_SEPARATION_TIEBREAK, 1,
      "No. 3 is above No. 2 on ps: 3.5 against 2" },
    { &all_met, "", 1, 3, CR_SEPARATION_POINTS, -1, "No. 1 is above No. 3 on points: 1 against 0" },
    { &all_met, "WIN DE", 1, 2, CR_SEPARATION_TIEBREAK, 1,
      "No. 2 is above No. 1 on DE: places 1 and 2 in the games among those level" },
    { &weak, "TPR", 1, 2, CR_SEPARATION_TIEBREAK, 0,
      "No. 2 is above No. 1 on TPR: -300 against no value" },
    { &thirds, "AOB", 1, 5, CR_SEPARATION_TIEBREAK, 0,
      "No. 1 is above No. 5 on AOB: 3.6667 against 3" },
    { &left, "", 1, 2, CR_SEPARATION_STRUCK_OUT, -1,
      "No. 2 left before playing half the games, and has no place (C.05, 6.6)" },
};

static void assert_reason(const cr_standings *standings, int32_t number, int32_t other,
                          cr_separation separation, int32_t tiebreak, const char *words)
{
    const int32_t rows[] = { row_of(standings, number), row_of(standings, other) };
    char text[CR_MAX_MESSAGE_SIZE];
    cr_separation found = -1;
    int32_t which = -2;

    ASSERT_OK(cr_standings_compare(standings, rows[0], rows[1], &found, &which, NULL));
    ck_assert_int_eq(found, separation);
    ck_assert_int_eq(which, tiebreak);
    ASSERT_OK(cr_standings_compare(standings, rows[1], rows[0], &found, NULL, NULL));
    ck_assert_int_eq(found, separation);
    ASSERT_OK(cr_standings_explain(standings, rows[0], rows[1], CR_LANGUAGE_ENGLISH, text,
                                   sizeof text, NULL, NULL));
    ck_assert_msg(strstr(text, words), "got %s", text);
}

START_TEST(two_rows_have_a_reason)
{
    cr_competition *event = event_from(*reasons[_i].event);
    cr_standings *standings = standings_of(event, reasons[_i].codes, NULL);

    assert_reason(standings, reasons[_i].number, reasons[_i].other, reasons[_i].separation,
                  reasons[_i].tiebreak, reasons[_i].words);
    cr_standings_free(standings);
    cr_competition_free(event);
}
END_TEST

START_TEST(the_arbiter_comes_before_the_lot)
{
    cr_competition *event = event_from((script)SWISS("0 0 0", "1-2:== 3:H"));
    const cr_participant first = { .size = sizeof first, .tie_order = 1 };

    ASSERT_OK(cr_competition_set(event, CR_SETTING_DRAW_LOTS, 1, NULL));
    ASSERT_OK(cr_competition_update(event, 2, &first, NULL));

    cr_standings *standings = standings_of(event, "", NULL);

    assert_reason(standings, 1, 2, CR_SEPARATION_ARBITER, -1,
                  "No. 2 is above No. 1 by the arbiter");
    assert_reason(standings, 1, 3, CR_SEPARATION_LOT, -1, "by lot");
    cr_standings_free(standings);
    cr_competition_free(event);
}
END_TEST

START_TEST(russian_has_a_decimal_comma)
{
    cr_competition *event = event_from(swiss);
    cr_standings *standings = standings_of(event, "", NULL);
    char text[CR_MAX_MESSAGE_SIZE];

    ASSERT_OK(
        cr_standings_explain(standings, 0, 3, CR_LANGUAGE_RUSSIAN, text, sizeof text, NULL, NULL));
    ck_assert_str_eq(text, "№ 1 выше № 4 по очкам: 2,5 против 1");
    cr_standings_free(standings);
    cr_competition_free(event);
}
END_TEST

static const struct {
    const script *event;
    const char *code;
    const char *name;
} names[] = {
    { &swiss, "PTS", "points" },
    { &swiss, "BH/C2/P", "Buchholz, cut 2, forfeits as games (C.07, 8.1)" },
    { &swiss, "FB/M1", "fore Buchholz, median 1 (C.07, 8.3)" },
    { &swiss, "AOB/F", "average of opponents' Buchholz, fore (C.07, 8.2)" },
    { &swiss, "RTNG/R/U1400", "rating, reversed, unrated as 1400 (C.07, 10.6)" },
    { &left, "KS/L1", "Koya system, limit moved by +1 × ½ (C.07, 9.2)" },
    { &left, "KS/L-2", "Koya system, limit moved by -2 × ½ (C.07, 9.2)" },
};

START_TEST(a_tiebreak_has_its_name_and_article)
{
    cr_competition *event = event_from(*names[_i].event);
    cr_standings *standings = standings_of(event, names[_i].code, NULL);
    char text[CR_MAX_MESSAGE_SIZE];

    ASSERT_OK(
        cr_standings_describe(standings, 0, CR_LANGUAGE_ENGLISH, text, sizeof text, NULL, NULL));
    ck_assert_str_eq(text, names[_i].name);
    cr_standings_free(standings);
    cr_competition_free(event);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("standings_reasons", &suite);

    tcase_add_loop_test(tests, each_round_has_its_term, 0, COUNT(terms));
    tcase_add_loop_test(tests, two_rows_have_a_reason, 0, COUNT(reasons));
    tcase_add_test(tests, the_arbiter_comes_before_the_lot);
    tcase_add_test(tests, russian_has_a_decimal_comma);
    tcase_add_loop_test(tests, a_tiebreak_has_its_name_and_article, 0, COUNT(names));
    return suite;
}
