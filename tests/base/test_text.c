#include <string.h>

#include "../../lib/base/output.h"
#include "../../lib/base/utf8.h"
#include "support.h"

/* The edges of the Unicode standard's table of well-formed byte sequences. */
static const struct {
    const char *bytes;
    uint32_t character; /* 0 if malformed */
} sequences[] = {
    { "\x7F", 0x7F },
    { "\xC2\x80", 0x80 },
    { "\xDF\xBF", 0x7FF },
    { "\xE0\xA0\x80", 0x800 },
    { "\xED\x9F\xBF", 0xD7FF },
    { "\xEE\x80\x80", 0xE000 },
    { "\xF0\x90\x80\x80", 0x10000 },
    { "\xF4\x8F\xBF\xBF", 0x10FFFF },
    { "\x80", 0 },
    { "\xC1\xBF", 0 },
    { "\xE0\x9F\xBF", 0 },
    { "\xED\xA0\x80", 0 },
    { "\xF0\x8F\xBF\xBF", 0 },
    { "\xF4\x90\x80\x80", 0 },
    { "\xF8\x90\x80\x80", 0 },
    { "\xE2\x80", 0 },
    { "\xD0z", 0 },
};

START_TEST(utf8_is_read_and_written)
{
    const char *bytes = sequences[_i].bytes;
    const uint32_t want = sequences[_i].character;
    char encoded[CRI_UTF8_MAX_BYTES + 1] = { 0 };
    uint32_t got = 0;

    ck_assert_uint_eq(cri_utf8_decode(bytes, strlen(bytes), &got), want ? strlen(bytes) : 0);
    ck_assert_uint_eq(got, want);
    ck_assert_int_eq(cri_utf8_is_valid(bytes, strlen(bytes)), want != 0);
    cri_utf8_encode(want, encoded);
    ck_assert_str_eq(encoded, want ? bytes : "");
}
END_TEST

static cr_status write_sample(char *buffer, size_t capacity, size_t *length)
{
    cri_text text = cri_text_begin(buffer, capacity);

    cri_text_add_number(&text, INT64_MIN);
    cri_text_add_character(&text, 0x416);
    cri_text_add_number(&text, 0);
    return cri_text_end(&text, length, NULL);
}

START_TEST(text_fits_whole_or_not_at_all)
{
    static const char want[] = "-9223372036854775808Ж0";
    char buffer[sizeof want];
    size_t length = 0;

    ASSERT_OK(write_sample(NULL, 0, &length));
    ck_assert_uint_eq(length, strlen(want));
    ASSERT_STATUS(write_sample(NULL, 1, NULL), CR_ERR_ARGUMENT);
    for (size_t capacity = 0; capacity < sizeof want; capacity++) {
        memset(buffer, '#', sizeof buffer);
        ASSERT_STATUS(write_sample(buffer, capacity, NULL), CR_ERR_BUFFER_TOO_SMALL);
        ck_assert(buffer[capacity] == '#' && (capacity == 0 || buffer[0] == '\0'));
    }
    ASSERT_OK(write_sample(buffer, sizeof buffer, NULL));
    ck_assert_str_eq(buffer, want);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("text", &suite);

    tcase_add_loop_test(tests, utf8_is_read_and_written, 0, COUNT(sequences));
    tcase_add_test(tests, text_fits_whole_or_not_at_all);
    return suite;
}
