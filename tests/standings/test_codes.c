/* Reading a list of tie-breaks, and refusing what cannot be ranked. */
#include <stdio.h>
#include <string.h>

#include "scripted.h"

static const script swiss = SWISS("2000 1900", "1-2:10");
static const script round_robin = ROUND_ROBIN("2000 1900", "1-2:10");

static const char *codes_of(const cr_standings *standings)
{
    static char codes[CR_MAX_TIEBREAKS * CR_MAX_TIEBREAK_SIZE];
    char code[CR_MAX_TIEBREAK_SIZE];

    codes[1] = '\0';
    for (int32_t i = 0, length = 0; i < summary_of(standings).tiebreaks; i++) {
        ASSERT_OK(cr_standings_code(standings, i, code, sizeof code, NULL, NULL));
        length += sprintf(codes + length, " %s", code);
    }
    return codes + 1;
}

static const struct {
    const script *event;
    const char *given;
    const char *codes;
} lists[] = {
    { &swiss, NULL, "BH/C1 BH SB DE WIN" },
    { &round_robin, NULL, "DE WIN SB KS" },
    { &swiss, "", "" },
    { &swiss, " ,bh-c1;\tSb,,\r\naro ", "bh-c1 Sb aro" },
    { &swiss, "DE de DE/P DE", "DE de#2 DE/P DE#3" },
    { &swiss, "BH/C1 BH/M1 BH/C99 BH/P BH/V2024 BH", "BH/C1 BH/M1 BH/C99 BH/P BH/V2024 BH" },
    { &swiss, "AOB AOB/F TPN TPN/R TPR/U1 TPR/U4000", "AOB AOB/F TPN TPN/R TPR/U1 TPR/U4000" },
    { &round_robin, "KS/L0 KS/L1 KS/L-1 KS/L+999", "KS/L0 KS/L1 KS/L-1 KS/L+999" },
};

START_TEST(codes_are_given_back_as_they_came)
{
    cr_competition *event = event_from(*lists[_i].event);
    cr_standings *standings = standings_of(event, lists[_i].given, NULL);

    ck_assert_str_eq(codes_of(standings), lists[_i].codes);
    cr_standings_free(standings);
    cr_competition_free(event);
}
END_TEST

START_TEST(the_event_has_a_list_of_its_own)
{
    cr_competition *event = event_from(swiss);

    ASSERT_OK(cr_competition_set_detail(event, CR_DETAIL_TIEBREAKS, "PS,DE", 5, NULL));

    cr_standings *standings = standings_of(event, NULL, NULL);

    cr_competition_free(event);
    ck_assert_str_eq(codes_of(standings), "PS DE");
    cr_standings_free(standings);
}
END_TEST

enum { UNKNOWN = CR_ERR_UNKNOWN_TIEBREAK, NOT_ALLOWED = CR_ERR_TIEBREAK_NOT_ALLOWED };

static const struct {
    const script *event;
    const char *given;
    cr_status status;
    int64_t offset;
    const char *cause;
} refusals[] = {
    { &swiss, "BH, BUCH", UNKNOWN, 4, "unknown tie-break \"BUCH\": use DE" },
    { &swiss, "B", UNKNOWN, 0, "unknown tie-break" },
    { &swiss, "BH/C0000000000000000000000001", UNKNOWN, 0, "use DE" },
    { &swiss, "OTHER_age", UNKNOWN, 0, "organiser's own" },
    { &swiss, "EMMSB", UNKNOWN, 0, "for teams" },
    { &swiss, "BH:MP", UNKNOWN, 0, "for teams" },
    { &swiss, "BH/", UNKNOWN, 0, "the modifier \"\"" },
    { &swiss, "BH/C", UNKNOWN, 0, "the modifier \"C\"" },
    { &swiss, "BH/C0", UNKNOWN, 0, "the modifier \"C0\"" },
    { &swiss, "BH/C100", UNKNOWN, 0, "the modifier \"C100\"" },
    { &swiss, "BH/C1x/P", UNKNOWN, 0, "the modifier \"C1X\"" },
    { &swiss, "BH/C1/M1", UNKNOWN, 0, "the modifier \"M1\"" },
    { &swiss, "BH/P/P", UNKNOWN, 0, "the modifier \"P\"" },
    { &swiss, "BH/V2023", UNKNOWN, 0, "the modifier \"V2023\"" },
    { &swiss, "SB/M1", UNKNOWN, 0, "the modifier \"M1\"" },
    { &swiss, "WIN/C1", UNKNOWN, 0, "the modifier \"C1\"" },
    { &swiss, "ARO/U0", UNKNOWN, 0, "the modifier \"U0\"" },
    { &swiss, "ARO/U4001", UNKNOWN, 0, "the modifier \"U4001\"" },
    { &round_robin, "KS/L", UNKNOWN, 0, "the modifier \"L\"" },
    { &round_robin, "KS/L+1000", UNKNOWN, 0, "the modifier \"L+1000\"" },
    { &round_robin, "SB BH/C1", NOT_ALLOWED, 3, "Buchholz may not be used in a round robin" },
    { &round_robin, "FB", NOT_ALLOWED, 0, "Buchholz may not be used" },
    { &round_robin, "AOB", NOT_ALLOWED, 0, "Buchholz may not be used" },
    { &swiss, "KS", NOT_ALLOWED, 0, "for a round robin only" },
    { &swiss, "BH/C1 bh-c1", NOT_ALLOWED, 6, "in the list twice" },
    { &swiss, "REP GE", NOT_ALLOWED, 4, "in the list twice" },
};

START_TEST(a_wrong_list_is_refused_with_its_cause_and_place)
{
    cr_competition *event = event_from(*refusals[_i].event);
    const char *given = refusals[_i].given;
    cr_standings *standings = NULL;
    cr_error error = { 0 };

    ASSERT_STATUS(cr_standings_new(event, given, strlen(given), NULL, &standings, &error),
                  refusals[_i].status);
    ck_assert_msg(strstr(error.message, refusals[_i].cause), "%s: %s", given, error.message);
    ck_assert_int_eq(error.offset, refusals[_i].offset);
    ck_assert_ptr_null(standings);
    cr_competition_free(event);
}
END_TEST

START_TEST(a_list_has_a_limit_and_no_nul)
{
    cr_competition *event = event_from(swiss);
    char list[3 * (CR_MAX_TIEBREAKS + 1)];
    cr_standings *standings = NULL;

    for (size_t i = 0; i < sizeof list; i++)
        list[i] = "DE,"[i % 3];
    ASSERT_STATUS(cr_standings_new(event, list, sizeof list, NULL, &standings, NULL), NOT_ALLOWED);
    ASSERT_STATUS(cr_standings_new(event, "DE\0X", 4, NULL, &standings, NULL), UNKNOWN);
    ASSERT_OK(cr_standings_new(event, list, sizeof list - 3, NULL, &standings, NULL));
    ck_assert_int_eq(summary_of(standings).tiebreaks, CR_MAX_TIEBREAKS);
    ck_assert_str_eq(strrchr(codes_of(standings), ' '), " DE#64");
    cr_standings_free(standings);
    cr_competition_free(event);
}
END_TEST

static const struct {
    cr_standings_options options;
    cr_status status;
} wrong_options[] = {
    { { .after_round = 2 }, CR_ERR_NO_ROUND },
    { { .after_round = -1 }, CR_ERR_NO_ROUND },
    { { .edition = 2025 }, CR_ERR_BAD_SETTING },
    { { .unrated_rating = 4001 }, CR_ERR_BAD_SETTING },
    { { .rating_below = -1 }, CR_ERR_BAD_SETTING },
    { { .born_since = 20130101 }, CR_ERR_BAD_SETTING },
    { { .born_until = 10000 }, CR_ERR_BAD_SETTING },
    { { .sex = 3 }, CR_ERR_ARGUMENT },
    { { .sex = -1 }, CR_ERR_ARGUMENT },
    { { .after_round = 1, .unrated_rating = 4000, .born_until = 9999 }, CR_OK },
};

START_TEST(options_are_checked)
{
    cr_competition *event = event_from(swiss);
    cr_standings_options options = wrong_options[_i].options;
    cr_standings *standings = NULL;

    options.size = sizeof options;
    ASSERT_STATUS(cr_standings_new(event, NULL, 0, &options, &standings, NULL),
                  wrong_options[_i].status);
    cr_standings_free(standings);
    cr_competition_free(event);
}
END_TEST

START_TEST(teams_are_refused)
{
    static const char file[] = "012 Teams\n"
                               "001    1      Player A\n"
                               "013 Team A                             1\n";
    cr_competition *event = NULL;
    cr_standings *standings = NULL;

    ASSERT_OK(cr_trf_read(file, sizeof file - 1, CR_ENCODING_UTF8, 0, &event, NULL));
    ASSERT_STATUS(cr_standings_new(event, NULL, 0, NULL, &standings, NULL),
                  CR_ERR_UNSUPPORTED_SYSTEM);
    cr_competition_free(event);
}
END_TEST

#define REFUSED(call) ASSERT_STATUS(call, CR_ERR_ARGUMENT)

START_TEST(arguments_are_checked)
{
    cr_competition *event = event_from(swiss);
    cr_standings *made = standings_of(event, "BH", NULL);
    cr_standings *none = NULL;
    cr_standings_options options = { .size = sizeof options };
    cr_standings_summary summary = { .size = sizeof summary };
    cr_standings_row row = { .size = sizeof row };
    cr_tiebreak_value value = { .size = sizeof value };
    cr_tiebreak_term term = { .size = sizeof term };
    cr_separation separation = 0;

    memset(options.club, 'x', sizeof options.club);
    REFUSED(cr_standings_new(event, NULL, 0, &options, &none, NULL));
    REFUSED(cr_standings_new(event, NULL, 0, &(cr_standings_options){ 0 }, &none, NULL));
    REFUSED(cr_standings_new(NULL, NULL, 0, NULL, &none, NULL));
    REFUSED(cr_standings_new(event, NULL, 1, NULL, &none, NULL));
    REFUSED(cr_standings_new(event, NULL, 0, NULL, NULL, NULL));
    REFUSED(cr_standings_summarize(NULL, &summary, NULL));
    REFUSED(cr_standings_summarize(made, NULL, NULL));
    REFUSED(cr_standings_at(NULL, 0, &row, NULL));
    REFUSED(cr_standings_at(made, -1, &row, NULL));
    REFUSED(cr_standings_at(made, 2, &row, NULL));
    REFUSED(cr_standings_at(made, 0, NULL, NULL));
    REFUSED(cr_standings_value(NULL, 0, 0, &value, NULL));
    REFUSED(cr_standings_value(made, 2, 0, &value, NULL));
    REFUSED(cr_standings_value(made, 0, -1, &value, NULL));
    REFUSED(cr_standings_value(made, 0, 1, &value, NULL));
    REFUSED(cr_standings_value(made, 0, 0, NULL, NULL));
    REFUSED(cr_standings_code(NULL, 0, NULL, 0, NULL, NULL));
    REFUSED(cr_standings_describe(made, 1, CR_LANGUAGE_ENGLISH, NULL, 0, NULL, NULL));
    REFUSED(cr_standings_describe(made, 0, -1, NULL, 0, NULL, NULL));
    REFUSED(cr_standings_term(made, 2, 0, 1, &term, NULL));
    REFUSED(cr_standings_term(made, 0, 1, 1, &term, NULL));
    REFUSED(cr_standings_term(made, 0, 0, 0, &term, NULL));
    REFUSED(cr_standings_term(made, 0, 0, 2, &term, NULL));
    REFUSED(cr_standings_term(made, 0, 0, 1, NULL, NULL));
    REFUSED(cr_standings_compare(NULL, 0, 1, &separation, NULL, NULL));
    REFUSED(cr_standings_compare(made, 2, 1, &separation, NULL, NULL));
    REFUSED(cr_standings_compare(made, 0, 1, NULL, NULL, NULL));
    REFUSED(cr_standings_explain(made, 0, 2, CR_LANGUAGE_ENGLISH, NULL, 0, NULL, NULL));
    REFUSED(cr_standings_explain(made, 0, 1, -1, NULL, 0, NULL, NULL));
    cr_standings_free(none);
    cr_standings_free(made);
    cr_competition_free(event);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("standings_codes", &suite);

    tcase_add_loop_test(tests, codes_are_given_back_as_they_came, 0, COUNT(lists));
    tcase_add_test(tests, the_event_has_a_list_of_its_own);
    tcase_add_loop_test(tests, a_wrong_list_is_refused_with_its_cause_and_place, 0,
                        COUNT(refusals));
    tcase_add_test(tests, a_list_has_a_limit_and_no_nul);
    tcase_add_loop_test(tests, options_are_checked, 0, COUNT(wrong_options));
    tcase_add_test(tests, teams_are_refused);
    tcase_add_test(tests, arguments_are_checked);
    return suite;
}
