/* Reading and writing time controls. The expected values in both tables are model-labelled. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

static cr_status read_control(const char *kind, const char *text, cr_time_control **control,
                              cr_error *error)
{
    if (strcmp(kind, "pgn") == 0)
        return cr_time_control_from_pgn(text, strlen(text), control, error);
    return cr_time_control_parse(text, strlen(text), control, error);
}

static void assert_reads_back(const cr_time_control *control, const char *kind, const char *text)
{
    cr_time_control *again = NULL;
    cr_error error = { 0 };

    ck_assert_msg(read_control(kind, text, &again, &error) == CR_OK, "%s: %s", text, error.message);
    ck_assert_msg(cr_time_control_equal(control, again), "%s reads back differently", text);
    cr_time_control_free(again);
}

/* The tag that a text means, or its error and column. All that is written must read back. */
static const char *meaning(const char *kind, const char *text)
{
    static char tag[CR_MAX_TIME_TAG_SIZE];
    char words[CR_MAX_TIME_TEXT_SIZE];
    cr_time_control *control = NULL;
    cr_error error = { 0 };

    if (read_control(kind, text, &control, &error) != CR_OK) {
        ck_assert_ptr_null(control);
        snprintf(tag, sizeof tag, "%s %d", cr_status_name(error.code), (int)error.column);
        return tag;
    }
    ASSERT_OK(cr_time_control_pgn(control, tag, sizeof tag, NULL, NULL));
    assert_reads_back(control, "pgn", tag);
    for (cr_language language = CR_LANGUAGE_ENGLISH; language <= CR_LANGUAGE_RUSSIAN; language++) {
        ASSERT_OK(cr_time_control_describe(control, language, words, sizeof words, NULL, NULL));
        assert_reads_back(control, "typed", words);
    }
    cr_time_control_free(control);
    return tag;
}

static const char *as_tag(const char *seconds)
{
    static const char *const spellings[][2] = { { "unknown", "?" },
                                                { "unlimited", "-" },
                                                { "sandclock 180", "*180" },
                                                { "ERROR:missing-increment", "time_syntax 4" } };

    for (int i = 0; i < COUNT(spellings); i++)
        if (strcmp(seconds, spellings[i][0]) == 0)
            return spellings[i][1];
    return seconds;
}

static void assert_table(const char *name, const char *column)
{
    table cases = read_table(data_path(name));
    int wrong = 0;

    ck_assert_int_gt(cases.rows, 30);
    for (int row = 0; row < cases.rows; row++) {
        const char *text = cell(&cases, row, "text");
        const char *want = as_tag(cell(&cases, row, column));
        const char *got = meaning(cell(&cases, row, "kind"), text);

        if (strcmp(got, want) != 0) {
            fprintf(stderr, "\"%s\": got %s, want %s\n", text, got, want);
            wrong++;
        }
    }
    free_table(&cases);
    ck_assert_int_eq(wrong, 0);
}

START_TEST(reads_the_common_forms)
{
    assert_table("timecontrols.tsv", "seconds");
}
END_TEST

START_TEST(reads_or_refuses_what_people_write)
{
    assert_table("timecontrol-forms.tsv", "want");
}
END_TEST

START_TEST(spaces_of_any_kind_are_skipped)
{
    ck_assert_str_eq(meaning("typed", "\xEF\xBB\xBF 90\xC2\xA0мин\t+ 30\xE2\x80\xAFс\r\n"),
                     "5400+30");
    ck_assert_str_eq(meaning("pgn", " 300 "), "300");
    ck_assert_str_eq(meaning("pgn", " - "), "-");
    ck_assert_str_eq(meaning("pgn", "  "), "?");
}
END_TEST

START_TEST(an_error_names_its_place_and_cause)
{
    static const char text[] = "5 мин + 3 попугая";
    char message[CR_MAX_MESSAGE_SIZE];
    cr_time_control *control = NULL;
    cr_error error = { 0 };

    ASSERT_STATUS(read_control("typed", text, &control, &error), CR_ERR_TIME_SYNTAX);
    ck_assert_int_eq(error.offset, 13);
    ck_assert_str_eq(error.message, "\"попугая\" has no meaning in a time control");
    ASSERT_OK(cr_error_message(&error, CR_LANGUAGE_RUSSIAN, message, sizeof message, NULL, NULL));
    ck_assert_str_eq(message, "непонятно, что означает «попугая» в контроле времени");

    ASSERT_STATUS(cr_time_control_parse("3+2\0+1", 6, &control, &error), CR_ERR_TIME_SYNTAX);
    ck_assert_int_eq(error.offset, 3);
    ASSERT_STATUS(cr_time_control_parse("3 \xEC\xE8\xED", 5, &control, &error), CR_ERR_TIME_SYNTAX);
    ck_assert_int_eq(error.offset, 2);
}
END_TEST

START_TEST(endless_text_is_refused)
{
    char text[1001] = "5";

    memset(text + 1, ',', sizeof text - 2);
    ck_assert_str_eq(meaning("typed", text), "time_range 161");
    memset(text + 1, 'm', sizeof text - 2);
    ck_assert_str_eq(meaning("typed", text), "time_syntax 2");
}
END_TEST

static const struct {
    const char *kind, *text;
    uint32_t want;
} doubts[] = {
    { "pgn", "90+30", CR_DOUBT_MINUTES },
    { "pgn", "3+2", CR_DOUBT_MINUTES },
    { "pgn", "15 + 10", CR_DOUBT_MINUTES },
    { "pgn", "40/120:60", CR_DOUBT_MINUTES },
    { "pgn", "179+4", CR_DOUBT_MINUTES },
    { "pgn", "180+4", 0 },
    { "pgn", "60+3", 0 },
    { "pgn", "60+4", CR_DOUBT_MINUTES },
    { "pgn", "15+0", 0 },
    { "pgn", "0+5", 0 },
    { "pgn", "8+0.08", 0 },
    { "pgn", "1/10", 0 },
    { "pgn", "90 s + 30 s", 0 },
    { "pgn", "40/5400+30", 0 },
    { "typed", "90+30", 0 },
    { "typed", "179+2", 0 },
    { "typed", "180+2", CR_DOUBT_SECONDS },
    { "typed", "G/180", 0 },
    { "typed", "40/90+30", CR_DOUBT_INCREMENT },
    { "typed", "40/90+30s", 0 },
    { "typed", "40/120, 20/60, 15+30", CR_DOUBT_BONUS_START },
    { "typed", "40/120, 20/60, 15+30 from move 1", 0 },
    { "typed", "40/120, SD/30;d10", 0 },
};

START_TEST(a_second_reading_is_flagged)
{
    cr_time_control *control = NULL;

    ASSERT_OK(read_control(doubts[_i].kind, doubts[_i].text, &control, NULL));
    ck_assert_msg(cr_time_control_doubts(control) == doubts[_i].want, "%s", doubts[_i].text);
    cr_time_control_free(control);
}
END_TEST

static const struct {
    const char *tag, *words[2];
} descriptions[] = {
    { "60", { "1 minute for the game", "1 минута на партию" } },
    { "1260+22",
      { "21 minutes for the game, with an increment of 22 seconds per move",
        "21 минута на партию, добавление 22 секунды на ход" } },
    { "660d0.5",
      { "11 minutes for the game, with a delay of 0.5 seconds per move",
        "11 минут на партию, задержка 0,5 секунды на ход" } },
    { "40/5400+30:1800+30",
      { "90 minutes for 40 moves, then 30 minutes for the rest of the game, with an increment of "
        "30 seconds per move from move 1",
        "90 минут на 40 ходов, затем 30 минут до конца партии, добавление 30 секунд на ход, "
        "начиная с первого хода" } },
    { "40/14400", { "4 hours for 40 moves, repeating", "4 часа на 40 ходов, с повторением" } },
    { "1/432000", { "5 days per move", "5 дней на ход" } },
    { "*180", { "3 minutes, hourglass", "3 минуты, песочные часы" } },
    { "-", { "no time limit", "без ограничения времени" } },
};

START_TEST(a_control_is_said_in_words)
{
    char words[CR_MAX_TIME_TEXT_SIZE];
    cr_time_control *control = NULL;

    ASSERT_OK(read_control("pgn", descriptions[_i].tag, &control, NULL));
    for (cr_language language = CR_LANGUAGE_ENGLISH; language <= CR_LANGUAGE_RUSSIAN; language++) {
        ASSERT_OK(cr_time_control_describe(control, language, words, sizeof words, NULL, NULL));
        ck_assert_str_eq(words, descriptions[_i].words[language]);
    }
    cr_time_control_free(control);
}
END_TEST

/* Periods of every awkward shape, strung together at random. */
START_TEST(any_control_survives_being_written)
{
    static const int64_t times[] = {
        0, 1, 1500, 30000, 90001, 120000, 600000, 86400000, 86399999999
    };
    static const int32_t quotas[] = { 1, 2, 40, 1000, 0 };
    uint64_t seed = 4;

    for (int round = 0; round < 400; round++) {
        char tag[CR_MAX_TIME_TAG_SIZE];
        cr_time_control *control = NULL;

        for (int tries = round % 9; !control || tries > 0; tries--) {
            const cr_time_period period = { .size = sizeof period,
                                            .moves = quotas[next_random(&seed) % COUNT(quotas)],
                                            .time_ms = times[next_random(&seed) % COUNT(times)],
                                            .bonus_ms = times[next_random(&seed) % COUNT(times)],
                                            .bonus = (cr_bonus)(1 + next_random(&seed) % 3) };

            if (control)
                cr_time_control_add_period(control, &period, NULL);
            else
                cr_time_control_new(CR_TIME_PERIODS, &period, &control, NULL);
        }
        ASSERT_OK(cr_time_control_pgn(control, tag, sizeof tag, NULL, NULL));
        assert_reads_back(control, "pgn", tag);
        ck_assert_str_eq(meaning("pgn", tag), tag);
        cr_time_control_free(control);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("reading", &suite);

    tcase_add_test(tests, reads_the_common_forms);
    tcase_add_test(tests, reads_or_refuses_what_people_write);
    tcase_add_test(tests, spaces_of_any_kind_are_skipped);
    tcase_add_test(tests, an_error_names_its_place_and_cause);
    tcase_add_test(tests, endless_text_is_refused);
    tcase_add_loop_test(tests, a_second_reading_is_flagged, 0, COUNT(doubts));
    tcase_add_loop_test(tests, a_control_is_said_in_words, 0, COUNT(descriptions));
    tcase_add_test(tests, any_control_survives_being_written);
    return suite;
}
