/* The entry list of a competition, and completing it from FIDE's list. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

static cr_competition *event;
static cr_fide_list *list;

static void start(void)
{
    list = NULL;
    ASSERT_OK(cr_competition_new(CR_SYSTEM_SWISS, 5, &event, NULL));
}

static void finish(void)
{
    cr_competition_free(event);
    cr_fide_list_free(list);
}

static cr_status enter(const char *text, cr_error *error)
{
    return cr_competition_read_entries(event, text, strlen(text), NULL, error);
}

/* "name|FIDE id|rating|national rating|K|birth|sex|title|federation|club|national id" */
static const char *entry(int32_t id)
{
    static char text[512];
    cr_participant who = { .size = sizeof who };
    char texts[3][100];

    ASSERT_OK(cr_competition_participant(event, id, &who, NULL));
    for (cr_participant_text i = 0; i < COUNT(texts); i++)
        ASSERT_OK(
            cr_competition_participant_text(event, id, i, texts[i], sizeof *texts, NULL, NULL));
    snprintf(text, sizeof text, "%s|%d|%d|%d|%d|%d|%c|%s|%s|%s|%s", texts[CR_PARTICIPANT_NAME],
             (int)who.fide_id, who.rating, who.national_rating, who.k, who.birth_date,
             "-mf"[who.sex], cr_title_name(who.title), who.federation, texts[CR_PARTICIPANT_CLUB],
             texts[CR_PARTICIPANT_NATIONAL_ID]);
    return text;
}

/* Entry lists */

#define BYTES(text) text, sizeof(text) - 1

static const struct {
    const char *bytes;
    size_t length;
    const char *want;
} tables[] = {
    { BYTES("Name,FIDE ID,Rating,National rating,K,Date of birth,Sex,Title,Fed,Club,National ID\n"
            "\"Sample, Zoë\",900003,1995,1800,40,2010-12-31,F,wfm,fra,Sample club,A17\n"),
      "Sample, Zoë|900003|1995|1800|40|20101231|f|WFM|FRA|Sample club|A17" },
    { BYTES("\xEF\xBB\xBF№;Фамилия;Имя;Отчество;Дата рождения;Пол;Рейтинг ФШР;Код ФШР;Класс\r\n"
            "1;Заглушкин;Иван;Ильич;31.12.2014;м;1 250;123456;5 «А»\r\n"),
      "Заглушкин, Иван Ильич|0|0|1250|0|20141231|m|||5 «А»|123456" },
    /* "ФИО;Пол" and "Заглушка Зоя;ж" in Windows-1251. */
    { BYTES("\xD4\xC8\xCE;\xCF\xEE\xEB\r\n\xC7\xE0\xE3\xEB\xF3\xF8\xEA\xE0 \xC7\xEE\xFF;\xE6\r\n"),
      "Заглушка Зоя|0|0|0|0|0|f||||" },
    { BYTES("\xFF\xFEn\0a\0m\0e\0\t\0E\0l\0o\0\n\0A\0\t\0001\0005\0000\0000\0"),
      "A|0|1500|0|0|0|-||||" },
    { BYTES("School cup;;\n;;\nNo.;Player;Born\n;;\n1;A;2012\nTotal;;\n"),
      "A|0|0|0|0|20120000|-||||" },
    { BYTES("ФИО тренера;Участник;Рейтинг тренера;Рейтинг рапид;ID ФШР\nB;A;2200;1500;123 456\n"),
      "A|0|1500|0|0|0|-||||123456" },
    { BYTES("Pupil,Rapid rating,Elo,Born,National ID\nA,1600,1500,03/04/2012,007\n"),
      "A|0|1500|0|0|20120000|-||||007" },
    { BYTES("name\n\u200CA\u200CB\u200D\n"), "A\u200CB|0|0|0|0|0|-||||" },
    { BYTES("name\nA\n"), "A|0|0|0|0|0|-||||" },
    { BYTES("name\nSample, Alpha\n"), "Sample, Alpha|0|0|0|0|0|-||||" },
    { BYTES("FIDE id\n900001\n"), "900001|900001|0|0|0|0|-||||" },
    { BYTES("ID;Name;Country;Звание\n17;A;France;КМС\n"), "A|0|0|0|0|0|-||||" },
    { BYTES("ФИО;Звание;Рейтинг\nA;мм;б/р\n"), "A|0|0|0|0|0|-|IM|||" },
};

START_TEST(a_list_is_read_as_spreadsheets_save_it)
{
    cr_error error = { 0 };

    cr_competition_read_entries(event, tables[_i].bytes, tables[_i].length, NULL, &error);
    ck_assert_msg(error.code == CR_OK, "%s", error.message);
    ck_assert_uint_eq(cr_competition_participant_count(event), 1);
    ck_assert_str_eq(entry(1), tables[_i].want);
}
END_TEST

static const struct {
    const char *text;
    cr_status code;
    int line;
    const char *cause;
} bad_tables[] = {
    { "A;1500\nB;1600\n", CR_ERR_PLAYERS_FILE, 1, "no line names the columns" },
    { "name;rating\n", CR_ERR_PLAYERS_FILE, 1, "no players" },
    { "PK\3\4", CR_ERR_PLAYERS_FILE, 0, "save it as CSV" },
    { "name;rating\nA;1500\nB;15oo\n", CR_ERR_PLAYERS_FILE, 3, "not a rating" },
    { "name;rating\nA;1500\nB;15000\n", CR_ERR_BAD_PARTICIPANT, 3, "15000" },
    { "name;rating\nA;1500\n;1600\n", CR_ERR_PLAYERS_FILE, 3, "neither a name" },
    { "name;born\nA;31.02.2012\n", CR_ERR_PLAYERS_FILE, 2, "date of birth" },
    { "name;born\nA;41274\n", CR_ERR_PLAYERS_FILE, 2, "date of birth" },
    { "name;rapid rating;blitz rating\nA;1500;1600\n", CR_ERR_PLAYERS_FILE, 1, "column 3" },
    { "name;sex\nA;x\n", CR_ERR_PLAYERS_FILE, 2, "m or f" },
    { "name;fed\nA;France\n", CR_ERR_PLAYERS_FILE, 2, "three Latin letters" },
    { "name;FIDE id\nA;900001\nB;900001\n", CR_ERR_BAD_PARTICIPANT, 3, "900001" },
    { "name;rating\nA;1500\nA;1500\n", CR_ERR_PLAYERS_FILE, 3, "entered already" },
    { "name\nA\nFirst\n", CR_ERR_PLAYERS_FILE, 3, "entered already" },
};

START_TEST(a_bad_list_enters_nobody)
{
    cr_error error = { 0 };

    ASSERT_OK(enter("name\nFirst\n", NULL));
    ASSERT_STATUS(enter(bad_tables[_i].text, &error), bad_tables[_i].code);
    ck_assert_int_eq(error.line, bad_tables[_i].line);
    ck_assert_msg(strstr(error.message, bad_tables[_i].cause), "%s", error.message);
    ck_assert_uint_eq(cr_competition_participant_count(event), 1);
}
END_TEST

START_TEST(namesakes_get_ids_in_the_order_of_their_rows)
{
    int32_t first = 0;

    ASSERT_OK(enter("name\nFirst\n", NULL));
    ASSERT_OK(cr_competition_read_entries(event, BYTES("name;class\nA;5\nA;6\n"), &first, NULL));
    ck_assert_str_eq(entry(first), "A|0|0|0|0|0|-|||5|");
    ck_assert_str_eq(entry(first + 1), "A|0|0|0|0|0|-|||6|");
}
END_TEST

/* FIDE's list */

static const char *const list_files[] = { "rating/fide-list.txt", "rating/fide-list.xml" };

static cr_status complete_from(const char *bytes, size_t length, size_t piece,
                               cr_rating_list ratings, cr_error *error)
{
    cr_fide_list_free(list);
    ASSERT_OK(cr_fide_list_new(event, 0, ratings, &list, NULL));
    for (size_t at = 0; at < length; at += piece)
        cr_fide_list_feed(list, bytes + at, length - at < piece ? length - at : piece, NULL);
    return cr_competition_fill_from_list(event, list, error);
}

static void complete(const char *file, size_t piece, cr_rating_list ratings)
{
    size_t length = 0;
    char *bytes = read_file(data_path(file), &length);

    ASSERT_OK(complete_from(bytes, length, piece, ratings, NULL));
    free(bytes);
}

START_TEST(the_list_fills_the_gaps_however_it_is_cut)
{
    static const size_t pieces[] = { 1, 7, 4096 };

    ASSERT_OK(enter("name;FIDE id;born\nAnna Placeholder;900001;31.12.1995\n;900002\n;900003\nD\n",
                    NULL));
    complete(list_files[_i % 2], pieces[_i / 2], CR_CATEGORY_STANDARD);
    ck_assert_str_eq(entry(1), "Anna Placeholder|900001|2410|0|10|19951231|f|IM|GER||");
    ck_assert_str_eq(entry(2), "O'Sample, Boris|900002|1850|0|40|20120000|m||IRL||");
    ck_assert_str_eq(entry(3), "Newcomer, Nina|900003|0|0|0|0|f||ESP||");
    ck_assert_str_eq(entry(4), "D|0|0|0|0|0|-||||");
    ck_assert_uint_eq(cr_fide_list_remark_count(list), 0);
}
END_TEST

START_TEST(in_rapid_the_standard_rating_stands_in)
{
    ASSERT_OK(enter("FIDE id\n900001\n900002\n", NULL));
    complete(list_files[_i], 4096, CR_CATEGORY_RAPID);
    ck_assert_str_eq(entry(1), "Placeholder, Anna|900001|2350|0|20|19950000|f|IM|GER||");
    ck_assert_str_eq(entry(2), "O'Sample, Boris|900002|1850|0|0|20120000|m||IRL||");
}
END_TEST

START_TEST(a_list_of_one_kind_gives_its_own_rating)
{
    ASSERT_OK(enter("FIDE id\n900001\n", NULL));
    ASSERT_OK(
        complete_from(BYTES("ID Number Name        Fed Sex Tit  WTit JAN26 Gms K  B-day Flag\n"
                            "900001    Sample, Zoë FRA F        WFM  2001  0   20 2010  w\n"),
                      4096, CR_CATEGORY_BLITZ, NULL));
    ck_assert_str_eq(entry(1), "Sample, Zoë|900001|2001|0|20|20100000|f|WFM|FRA||");
}
END_TEST

START_TEST(what_disagrees_with_the_list_is_remarked_and_kept)
{
    static const cr_status codes[] = { CR_ERR_LIST_DIFFERS, CR_ERR_LIST_DIFFERS,
                                       CR_ERR_NOT_ON_LIST };
    static const char *const causes[] = { "list has 2410", "is \"O'Sample, Boris\"",
                                          "no id 900004" };
    cr_error remark = { 0 };

    ASSERT_OK(
        enter("name;FIDE id;Elo\nPlaceholder;900001;2400\nExample, Eva;900002\nC;900004\n", NULL));
    complete(list_files[0], 4096, CR_CATEGORY_STANDARD);
    ck_assert_str_eq(entry(1), "Placeholder|900001|2400|0|10|19950000|f|IM|GER||");
    ck_assert_str_eq(entry(2), "Example, Eva|900002|0|0|0|0|-||||");
    ck_assert_uint_eq(cr_fide_list_remark_count(list), 3);
    for (size_t i = 0; i < 3; i++) {
        ASSERT_OK(cr_fide_list_remark(list, i, &remark, NULL));
        ck_assert_msg(remark.code == codes[i] && strstr(remark.message, causes[i]), "%s",
                      remark.message);
    }
}
END_TEST

START_TEST(earlier_entries_can_be_left_alone)
{
    size_t length = 0;
    char *bytes = read_file(data_path(list_files[0]), &length);

    ASSERT_OK(enter("FIDE id\n900001\n900003\n", NULL));
    ASSERT_OK(cr_fide_list_new(event, 2, CR_CATEGORY_STANDARD, &list, NULL));
    ASSERT_OK(cr_fide_list_feed(list, bytes, length, NULL));
    ASSERT_OK(cr_competition_fill_from_list(event, list, NULL));
    ck_assert_str_eq(entry(1), "900001|900001|0|0|0|0|-||||");
    ck_assert_str_eq(entry(2), "Newcomer, Nina|900003|0|0|0|0|f||ESP||");
    free(bytes);
}
END_TEST

#define HEADER "ID Number Name   Fed Sex JAN26 K  B-day\n"

static const struct {
    const char *text;
    int line;
    const char *cause;
} bad_lists[] = {
    { "", 1, "not FIDE's rating list" },
    { "PK\3\4\n", 1, "unpack it" },
    { "name,rating\nA,1500\n", 1, "not FIDE's rating list" },
    { "<html><body>Not found</body></html>", 1, "not FIDE's rating list" },
    { "<playerslist>\n<player><fideid>900001</fideid>\n<rating>24", 3, "cut off" },
    { HEADER "900002    B      FRA M   1500  20 1990\n900001    A      FRA M   15", 3, "cut off" },
    { HEADER "900001    A      FRA M   15x0  20 1990\n", 2, "\"15x0\"" },
    { HEADER "900001    A      FRA M 1500    20 1990\n", 2, "under their headings" },
};

START_TEST(a_damaged_list_changes_nothing)
{
    const char *text = bad_lists[_i].text;
    cr_error error = { 0 };

    ASSERT_OK(enter("FIDE id\n900001\n", NULL));
    ASSERT_STATUS(complete_from(text, strlen(text), 5, CR_CATEGORY_STANDARD, &error),
                  CR_ERR_FIDE_LIST);
    ck_assert_int_eq(error.line, bad_lists[_i].line);
    ck_assert_msg(strstr(error.message, bad_lists[_i].cause), "%s", error.message);
    ck_assert_str_eq(entry(1), "900001|900001|0|0|0|0|-||||");
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    cr_error remark = { 0 };

    ASSERT_OK(cr_fide_list_new(event, 0, CR_CATEGORY_STANDARD, &list, NULL));

    const cr_status refused[] = {
        cr_competition_read_entries(NULL, "", 0, NULL, NULL),
        cr_competition_read_entries(event, NULL, 1, NULL, NULL),
        cr_fide_list_new(NULL, 0, CR_CATEGORY_STANDARD, &list, NULL),
        cr_fide_list_new(event, -1, CR_CATEGORY_STANDARD, &list, NULL),
        cr_fide_list_new(event, 0, CR_CATEGORY_BULLET, &list, NULL),
        cr_fide_list_new(event, 0, CR_CATEGORY_STANDARD, NULL, NULL),
        cr_fide_list_feed(NULL, "", 0, NULL),
        cr_fide_list_feed(list, NULL, 1, NULL),
        cr_competition_fill_from_list(NULL, list, NULL),
        cr_competition_fill_from_list(event, NULL, NULL),
        cr_fide_list_remark(NULL, 0, &remark, NULL),
        cr_fide_list_remark(list, 0, &remark, NULL),
    };
    for (int i = 0; i < COUNT(refused); i++)
        ck_assert_msg(refused[i] == CR_ERR_ARGUMENT, "call %d", i);
    ASSERT_STATUS(cr_competition_read_entries(event, "", CR_MAX_ENTRIES_SIZE + 1, NULL, NULL),
                  CR_ERR_PLAYERS_FILE);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("entries", &suite);

    tcase_add_checked_fixture(tests, start, finish);
    tcase_add_loop_test(tests, a_list_is_read_as_spreadsheets_save_it, 0, COUNT(tables));
    tcase_add_loop_test(tests, a_bad_list_enters_nobody, 0, COUNT(bad_tables));
    tcase_add_test(tests, namesakes_get_ids_in_the_order_of_their_rows);
    tcase_add_loop_test(tests, the_list_fills_the_gaps_however_it_is_cut, 0, 6);
    tcase_add_loop_test(tests, in_rapid_the_standard_rating_stands_in, 0, COUNT(list_files));
    tcase_add_test(tests, a_list_of_one_kind_gives_its_own_rating);
    tcase_add_test(tests, what_disagrees_with_the_list_is_remarked_and_kept);
    tcase_add_test(tests, earlier_entries_can_be_left_alone);
    tcase_add_loop_test(tests, a_damaged_list_changes_nothing, 0, COUNT(bad_lists));
    tcase_add_test(tests, bad_arguments_are_refused);
    return suite;
}
