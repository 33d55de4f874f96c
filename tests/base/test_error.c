#include "../../lib/base/error.h"
#include "../../lib/base/utf8.h"
#include "support.h"

static const char *said(const cr_error *error, cr_language language)
{
    static char buffer[CR_MAX_MESSAGE_SIZE];

    ASSERT_OK(cr_error_message(error, language, buffer, sizeof buffer, NULL, NULL));
    return buffer;
}

START_TEST(error_is_said_in_both_languages)
{
    cr_error error = { .size = sizeof error, .line = 7 };

    ASSERT_STATUS(CRI_FAIL(&error, MSG_TOO_MANY_KINGS, cri_of_side(CR_BLACK), cri_number(2)),
                  CR_ERR_KING_COUNT);
    ck_assert(error.size == sizeof error && error.offset == -1 && error.line == 0);
    cri_error_prefix(&error, MSG_QUEEN, NULL, 0);
    cri_error_place(&error, "Крe9", 5);
    ck_assert(error.offset == 5 && error.line == 1 && error.column == 4);
    ck_assert_str_eq(error.message, "queen: Black has too many kings: 2");
    ck_assert_str_eq(said(&error, CR_LANGUAGE_ENGLISH), error.message);
    ck_assert_str_eq(said(&error, CR_LANGUAGE_RUSSIAN), "ферзь: у чёрных слишком много королей: 2");
}
END_TEST

#define TEN "0123456789"
static const struct {
    const char *text, *shown;
} quotes[] = {
    { "Кf3", "Кf3" },
    { "\x1B[2J", "\\x1B[2J" },
    { "\xFF\x7F", "\\xFF\\x7F" },
    { "\xC2\x9B", "\\xC2\\x9B" },
    { "\xE2\x80\xA8", "\\xE2\\x80\\xA8" },
    { TEN TEN TEN TEN TEN TEN, TEN TEN TEN TEN TEN TEN },
    { TEN TEN TEN TEN TEN TEN TEN, TEN TEN TEN TEN TEN TEN "..." },
};

START_TEST(quoted_input_is_safe_to_show)
{
    cr_error error = { 0 };

    CRI_FAIL(&error, MSG_NO_PIECE, cri_string(quotes[_i].text));
    ck_assert_str_eq(error.message + strlen("there is no piece on "), quotes[_i].shown);
}
END_TEST

START_TEST(long_message_is_cut_at_a_character)
{
    cr_error error = { 0 };

    cri_fail(&error, MSG_NO_MEMORY);
    for (int i = 0; i < 200; i++)
        cri_error_prefix(&error, MSG_CASTLING_RIGHT_LOST, NULL, 0);
    ck_assert_uint_eq(strlen(error.message), sizeof error.message - 1);
    const char *russian = said(&error, CR_LANGUAGE_RUSSIAN);
    ck_assert(strlen(russian) > 1000 && cri_utf8_is_valid(russian, strlen(russian)));
}
END_TEST

START_TEST(overwritten_detail_still_gives_text)
{
    uint64_t seed = 1;

    for (int round = 0; round < 20000; round++) {
        cr_error error = { 0 };

        CRI_FAIL(&error, MSG_PINNED, cri_phrase(MSG_ROOK), cri_string(TEN), cri_number(5));
        error.detail[next_random(&seed) % 40] = (uint8_t)next_random(&seed);
        error.detail[next_random(&seed) % 40] = (uint8_t)next_random(&seed);
        const char *text = said(&error, CR_LANGUAGE_RUSSIAN);
        if (!cri_utf8_is_valid(text, strlen(text)))
            ck_abort_msg("round %d", round);
    }
}
END_TEST

static const struct {
    const char *id, *english, *russian;
    cr_status code;
} messages[] = {
#define STATUS(code, name)
#define FAILURE(id, code, english, russian) { #id, english, russian, code },
#define PHRASE(id, english, russian) { #id, english, russian, CR_OK },
#include "../../lib/base/messages/all.inc"
};

START_TEST(every_failure_has_a_name_and_a_translation)
{
    for (int i = 0; i < COUNT(messages); i++) {
        const char *russian = messages[i].russian;

        ck_assert_msg(cr_status_name(messages[i].code), "%s", messages[i].id);
        ck_assert_msg(cri_utf8_is_valid(russian, strlen(russian)), "%s", messages[i].id);
        if (messages[i].code != CR_OK)
            ck_assert_msg(strpbrk(russian, "\xD0\xD1"), "%s has no Cyrillic", messages[i].id);
    }
}
END_TEST

START_TEST(arguments_are_checked)
{
    cr_error error = { 0 };
    char small[4] = "abc";
    size_t length = 0;

    cri_fail(&error, MSG_NO_MEMORY);
    ASSERT_STATUS(cr_error_message(NULL, 0, NULL, 0, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_error_message(&error, 2, NULL, 0, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_error_message(&error, 0, small, sizeof small, &length, &error),
                  CR_ERR_BUFFER_TOO_SMALL);
    ck_assert(length == strlen("out of memory") && small[0] == '\0');
    ck_assert_ptr_null(cr_status_name(-1));
    ck_assert_str_eq(cr_status_name(CR_ERR_NO_MEMORY), "no_memory");
}
END_TEST

START_TEST(version_matches_the_build)
{
    ck_assert_int_eq(cr_version(), CR_VERSION);
    ck_assert_str_eq(cr_version_string(), PROJECT_VERSION);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("errors", &suite);

    tcase_add_test(tests, error_is_said_in_both_languages);
    tcase_add_loop_test(tests, quoted_input_is_safe_to_show, 0, COUNT(quotes));
    tcase_add_test(tests, long_message_is_cut_at_a_character);
    tcase_add_test(tests, overwritten_detail_still_gives_text);
    tcase_add_test(tests, every_failure_has_a_name_and_a_translation);
    tcase_add_test(tests, arguments_are_checked);
    tcase_add_test(tests, version_matches_the_build);
    return suite;
}
