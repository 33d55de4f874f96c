/* Wrong arguments, and both sides of each limit. */
#include "script.h"

#define REFUSED(call) ASSERT_STATUS(call, CR_ERR_ARGUMENT)

static char long_text[CR_MAX_DETAIL_SIZE];

START_TEST(no_competition)
{
    cr_competition *made = NULL;
    cr_participant facts = { .size = sizeof facts };
    const int32_t ids[] = { 1, 2 };

    REFUSED(cr_competition_clone(NULL, &made, NULL));
    REFUSED(cr_competition_set(NULL, CR_SETTING_ROUNDS, 1, NULL));
    REFUSED(cr_competition_detail(NULL, CR_DETAIL_NAME, NULL, 0, NULL, NULL));
    REFUSED(cr_competition_set_detail(NULL, CR_DETAIL_NAME, TEXT("A"), NULL));
    REFUSED(cr_competition_set_round_date(NULL, 1, 0, NULL));
    REFUSED(cr_competition_add(NULL, TEXT("A"), NULL, NULL, NULL));
    REFUSED(cr_competition_participant(NULL, 1, &facts, NULL));
    REFUSED(cr_competition_draw_numbers(NULL, 1, NULL));
    REFUSED(cr_competition_set_boards(NULL, 1, ids, 2, NULL));
    REFUSED(cr_competition_unpair(NULL, NULL));
    REFUSED(cr_competition_forbid(NULL, ids, 2, 1, 0, NULL));
    REFUSED(cr_competition_forbidden(NULL, 0, NULL, NULL, NULL, 0, NULL, NULL));
    REFUSED(cr_competition_remove_forbidden(NULL, 0, NULL));
    REFUSED(cr_trf_write(NULL, NULL, 0, NULL, NULL));
    REFUSED(cr_trf_remark(NULL, 0, NULL, NULL));
    ck_assert(!cr_competition_get(NULL, CR_SETTING_WIN_POINTS) && !cr_competition_id_at(NULL, 0) &&
              !cr_competition_id_of_number(NULL, 1) && !cr_competition_board_count(NULL, 1) &&
              !cr_competition_forbidden_count(NULL) && !cr_trf_remark_count(NULL));
    cr_competition_free(NULL);
}
END_TEST

START_TEST(other_arguments)
{
    cr_competition *event = run_script("arguments", NULL, "new swiss 2 3; forbid AC 1 0; pair");
    cr_competition *made = NULL;
    cr_participant unsized = { 0 };
    cr_outcome outcome = CR_OUTCOME_NONE;
    int32_t ids[] = { 1, 2, 3 };
    size_t count = 0;

    REFUSED(cr_competition_new(6, 1, &made, NULL));
    REFUSED(cr_competition_new(CR_SYSTEM_SWISS, 1, NULL, NULL));
    ASSERT_STATUS(cr_competition_new(CR_SYSTEM_SWISS, 0, &made, NULL), CR_ERR_BAD_SETTING);
    REFUSED(cr_competition_clone(event, NULL, NULL));
    REFUSED(cr_competition_set(event, 25, 0, NULL));
    REFUSED(cr_competition_detail(event, -1, NULL, 0, NULL, NULL));
    REFUSED(cr_competition_set_detail(event, 12, TEXT("A"), NULL));
    REFUSED(cr_competition_set_detail(event, CR_DETAIL_NAME, NULL, 1, NULL));
    REFUSED(cr_competition_add(event, NULL, 1, NULL, NULL, NULL));
    REFUSED(cr_competition_update(event, 1, NULL, NULL));
    ck_assert_int_ne(cr_competition_participant(event, 1, &unsized, NULL), CR_OK);
    REFUSED(cr_competition_participant_text(event, 1, 3, NULL, 0, NULL, NULL));
    REFUSED(cr_competition_set_participant_text(event, 1, -1, TEXT("A"), NULL));
    REFUSED(cr_competition_board(event, 1, 1, NULL, NULL));
    REFUSED(cr_competition_participant_round(event, 1, 1, NULL, NULL));
    REFUSED(cr_competition_set_boards(event, 1, NULL, 2, NULL));
    REFUSED(cr_competition_set_boards(event, 1, ids, 3, NULL));
    REFUSED(cr_competition_set_result(event, 1, 1, 14, 0, NULL));
    REFUSED(cr_competition_set_result(event, 1, 1, 0, -1, NULL));
    REFUSED(cr_competition_set_bye(event, 1, 2, 14, NULL));
    REFUSED(cr_competition_forbid(event, NULL, 2, 1, 0, NULL));
    REFUSED(cr_competition_forbidden(event, 1, NULL, NULL, NULL, 0, &count, NULL));
    ASSERT_STATUS(cr_competition_forbidden(event, 0, NULL, NULL, ids, 1, &count, NULL),
                  CR_ERR_BUFFER_TOO_SMALL);
    ck_assert_uint_eq(count, 2);
    REFUSED(cr_title_parse(NULL, 1, &outcome, NULL));
    REFUSED(cr_title_parse(TEXT("GM"), NULL, NULL));
    REFUSED(cr_board_result_parse(NULL, 1, &outcome, &outcome, NULL));
    REFUSED(cr_board_result_parse(TEXT("1-0"), &outcome, NULL, NULL));
    ASSERT_STATUS(cr_board_result_parse("1\0-0", 4, &outcome, &outcome, NULL), CR_ERR_BAD_OUTCOME);
    ASSERT_OK(cr_competition_set_detail(event, CR_DETAIL_NAME, NULL, 0, NULL));
    ASSERT_STATUS(cr_trf_read(NULL, 0, CR_ENCODING_DETECT, 0, &made, NULL), CR_ERR_NOT_TRF);
    REFUSED(cr_trf_read(NULL, 1, CR_ENCODING_DETECT, 0, &made, NULL));
    REFUSED(cr_trf_read(TEXT("012 A"), -1, 0, &made, NULL));
    REFUSED(cr_trf_read(TEXT("012 A"), CR_ENCODING_DETECT, 2, &made, NULL));
    REFUSED(cr_trf_read(TEXT("012 A"), CR_ENCODING_DETECT, 0, NULL, NULL));
    ASSERT_STATUS(cr_trf_write(event, long_text, 10, &count, NULL), CR_ERR_BUFFER_TOO_SMALL);
    ASSERT_STATUS(cr_competition_remove(event, 0, NULL), CR_ERR_NO_PARTICIPANT);
    ASSERT_STATUS(cr_competition_remove(event, 4, NULL), CR_ERR_NO_PARTICIPANT);
    ck_assert(!made && !cr_competition_id_at(event, 3) && !cr_competition_id_of_number(event, 4) &&
              !cr_competition_id_of_number(event, 0) && !cr_title_name(9) && !cr_system_name(-1));
    cr_competition_free(event);
}
END_TEST

START_TEST(the_longest_texts)
{
    enum { LONGEST = CR_MAX_PARTICIPANT_TEXT_SIZE - 1 };
    cr_competition *event = run_script("texts", NULL, "new swiss 1 1");

    memset(long_text, 'a', sizeof long_text);
    for (cr_participant_text which = 0; which <= CR_PARTICIPANT_NATIONAL_ID; which++) {
        ASSERT_OK(cr_competition_set_participant_text(event, 1, which, long_text, LONGEST, NULL));
        ASSERT_STATUS(
            cr_competition_set_participant_text(event, 1, which, long_text, LONGEST + 1, NULL),
            CR_ERR_COMPETITION_LIMIT);
    }
    for (cr_detail detail = CR_DETAIL_NAME; detail <= CR_DETAIL_NOTES; detail += CR_DETAIL_NOTES) {
        ASSERT_OK(cr_competition_set_detail(event, detail, long_text, sizeof long_text - 1, NULL));
        ASSERT_STATUS(cr_competition_set_detail(event, detail, long_text, sizeof long_text, NULL),
                      CR_ERR_COMPETITION_LIMIT);
    }
    cr_competition_free(read_back("texts", event));
    cr_competition_free(event);
}
END_TEST

static const struct {
    cr_system system;
    int32_t players;
} largest_fields[] = {
    { CR_SYSTEM_SWISS, CR_MAX_PARTICIPANTS },
    { CR_SYSTEM_ROUND_ROBIN, 256 },
    { CR_SYSTEM_DOUBLE_ROUND_ROBIN, 128 },
};

START_TEST(the_largest_field)
{
    cr_competition *event = NULL;

    ASSERT_OK(cr_competition_new(largest_fields[_i].system, 1, &event, NULL));
    for (int32_t i = 0; i < largest_fields[_i].players; i++)
        ASSERT_OK(cr_competition_add(event, TEXT("A"), NULL, NULL, NULL));
    ASSERT_STATUS(cr_competition_add(event, TEXT("A"), NULL, NULL, NULL), CR_ERR_COMPETITION_LIMIT);
    cr_competition_free(read_back("largest", event));
    cr_competition_free(event);
}
END_TEST

START_TEST(the_most_forbidden_members)
{
    cr_competition *event = run_script("groups", NULL, "new swiss 1 20");
    int32_t ids[20];

    for (int32_t i = 0; i < COUNT(ids); i++)
        ids[i] = i + 1;
    for (int i = 0; i < CR_MAX_FORBIDDEN_MEMBERS / COUNT(ids); i++)
        ASSERT_OK(cr_competition_forbid(event, ids, COUNT(ids), 1, 0, NULL));
    ASSERT_STATUS(cr_competition_forbid(event, ids, 2, 1, 0, NULL), CR_ERR_COMPETITION_LIMIT);
    cr_competition_free(event);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("arguments", &suite);

    tcase_add_test(tests, no_competition);
    tcase_add_test(tests, other_arguments);
    tcase_add_test(tests, the_longest_texts);
    tcase_add_loop_test(tests, the_largest_field, 0, COUNT(largest_fields));
    tcase_add_test(tests, the_most_forbidden_members);
    return suite;
}
