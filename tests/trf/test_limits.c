/* Files on both sides of each limit, and short files that ask for much work. */
#include "../competition/script.h"

static void repeat(description *file, const char *text, size_t times)
{
    const size_t length = strlen(text);
    char *end = description_end(file, length * times + 1);

    for (size_t i = 0; i < times; i++)
        memcpy(end + i * length, text, length + 1);
    file->length += length * times;
}

static description field_of(int players, int rounds)
{
    description file = { 0 };

    describe(&file, "142 %d\n", rounds);
    for (int number = 1; number <= players; number++)
        describe(&file, "001 %4d      A\n", number);
    return file;
}

/* It must be read if `words` is NULL, and else be refused with them. */
static void expect(const description *file, const char *words)
{
    cr_competition *event = NULL;
    cr_error error = { .size = sizeof error };

    ASSERT_STATUS(cr_trf_read(file->text, file->length, CR_ENCODING_DETECT, 0, &event, &error),
                  words ? CR_ERR_COMPETITION_LIMIT : CR_OK);
    ck_assert_msg(!words || strstr(error.message, words), "%s", error.message);
    cr_competition_free(event);
}

START_TEST(size)
{
    description file = { calloc(CR_MAX_TRF_SIZE + 1, 1), CR_MAX_TRF_SIZE + 1, 0 };
    cr_competition *event = NULL;

    ck_assert_ptr_nonnull(file.text);
    expect(&file, "64 MiB");
    memset(file.text, 'a', CR_MAX_TRF_SIZE);
    ASSERT_STATUS(cr_trf_read(file.text, CR_MAX_TRF_SIZE, CR_ENCODING_UTF8, 0, &event, NULL),
                  CR_ERR_NOT_TRF);
    free(file.text);
}
END_TEST

START_TEST(players)
{
    description file = field_of(CR_MAX_PARTICIPANTS, 1);

    expect(&file, NULL);
    repeat(&file, "001    1\n", 1);
    expect(&file, "9999 participants");
    free(file.text);
}
END_TEST

START_TEST(rounds)
{
    description planned = field_of(1, CR_MAX_ROUNDS + _i);
    description played = { 0 };

    describe(&played, "%-89s", "001    1      A");
    repeat(&played, "  0000 - U", CR_MAX_ROUNDS + (size_t)_i);
    expect(&planned, _i ? "255 rounds" : NULL);
    expect(&played, _i ? "255 rounds" : NULL);
    free(planned.text);
    free(played.text);
}
END_TEST

static const struct {
    const char *start;
    const char *letter;
    size_t most;
} texts[] = {
    { "012 ", "a", 65535 },
    { "012 ", "я", 32767 },
    { "112 ", "a", 65535 },
    { "112 a\n112 ", "a", 65533 },
    { "### chessrules 1 player 1 club ", "a", 1023 },
    { "### chessrules 1 player 1 club \xFF", "\xFF", 510 },
};

START_TEST(long_texts)
{
    description file = field_of(1, 1);

    repeat(&file, texts[_i].start, 1);
    repeat(&file, texts[_i].letter, texts[_i].most);
    expect(&file, NULL);
    repeat(&file, texts[_i].letter, 1);
    expect(&file, "longer than");
    free(file.text);
}
END_TEST

START_TEST(a_date_past_the_last_round)
{
    description file = field_of(1, CR_MAX_ROUNDS);
    cr_competition *event = NULL;

    describe(&file, "%-89s", "132");
    repeat(&file, "  26/09/24", CR_MAX_ROUNDS + (size_t)_i);
    ASSERT_OK(cr_trf_read(file.text, file.length, CR_ENCODING_DETECT, 0, &event, NULL));
    ck_assert_uint_eq(cr_trf_remark_count(event), (size_t)_i);
    cr_competition_free(event);
    free(file.text);
}
END_TEST

START_TEST(forbidden_members)
{
    description file = field_of(20, 1);

    repeat(&file, "XXP 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20\n", 50000);
    expect(&file, NULL);
    repeat(&file, "XXP 1 2\n", 1);
    expect(&file, "1000000 members");
    free(file.text);
}
END_TEST

START_TEST(unusual_points)
{
    description file = field_of(1, 1);

    repeat(&file, "299           0.0         1\n", 20000);
    expect(&file, NULL);
    repeat(&file, "299           0.0         1\n", 1);
    expect(&file, "more records");
    free(file.text);
}
END_TEST

/* Each covers all 2.5 million rounds of players. */
static const char *const sweeping_records[] = { "250       1.0   1 255    1 9999\n",
                                                "299 W         2.0\n" };

START_TEST(records_that_cover_everything)
{
    description file = field_of(CR_MAX_PARTICIPANTS, CR_MAX_ROUNDS);

    repeat(&file, sweeping_records[_i], 10000);
    expect(&file, "more records");
    free(file.text);
}
END_TEST

/* With either line end, the search for the other must not start afresh for each line. */
START_TEST(many_lines)
{
    description file = field_of(1, 1);

    repeat(&file, _i ? "072\r" : "072\n", 200000);
    expect(&file, NULL);
    free(file.text);
}
END_TEST

START_TEST(twenty_remarks_are_kept)
{
    description file = field_of(1, 1);
    cr_competition *event = NULL;
    cr_error remark = { .size = sizeof remark };

    repeat(&file, "neither record\n", 21);
    ASSERT_OK(cr_trf_read(file.text, file.length, CR_ENCODING_DETECT, 0, &event, NULL));
    ck_assert_uint_eq(cr_trf_remark_count(event), 20);
    ASSERT_OK(cr_trf_remark(event, 19, &remark, NULL));
    ck_assert_int_eq(remark.line, 22);
    ASSERT_STATUS(cr_trf_remark(event, 20, &remark, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_trf_remark(event, 0, NULL, NULL), CR_ERR_ARGUMENT);
    cr_competition_free(event);
    free(file.text);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("limits", &suite);

    tcase_add_test(tests, size);
    tcase_add_test(tests, players);
    tcase_add_loop_test(tests, rounds, 0, 2);
    tcase_add_loop_test(tests, long_texts, 0, COUNT(texts));
    tcase_add_loop_test(tests, a_date_past_the_last_round, 0, 2);
    tcase_add_test(tests, forbidden_members);
    tcase_add_test(tests, unusual_points);
    tcase_add_loop_test(tests, records_that_cover_everything, 0, COUNT(sweeping_records));
    tcase_add_loop_test(tests, many_lines, 0, 2);
    tcase_add_test(tests, twenty_remarks_are_kept);
    return suite;
}
