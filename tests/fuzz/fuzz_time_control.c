/* Any text is a time control or a placed error, and all that is written reads back the same. */
#include "fuzz.h"

typedef cr_status reader(const char *text, size_t length, cr_time_control **control,
                         cr_error *error);

static void require_reads_back(const cr_time_control *control, reader *read, const char *text,
                               size_t length)
{
    cr_time_control *again = NULL;

    require(read(text, length, &again, NULL) == CR_OK);
    require(cr_time_control_equal(control, again));
    cr_time_control_free(again);
}

static void check_control(const cr_time_control *control)
{
    char tag[CR_MAX_TIME_TAG_SIZE];
    char words[CR_MAX_TIME_TEXT_SIZE];
    size_t length = 0;

    require(cr_time_control_pgn(control, tag, sizeof tag, &length, NULL) == CR_OK);
    require_reads_back(control, cr_time_control_from_pgn, tag, length);
    for (cr_language language = CR_LANGUAGE_ENGLISH; language <= CR_LANGUAGE_RUSSIAN; language++) {
        require(cr_time_control_describe(control, language, words, sizeof words, &length, NULL) ==
                CR_OK);
        require_reads_back(control, cr_time_control_parse, words, length);
        require_reads_back(control, cr_time_control_from_pgn, words, length);
    }

    const int has_time = cr_time_control_period_count(control) > 0;
    require((cr_time_control_total_ms(control, 1) > 0) == has_time);
    require(cr_time_control_total_ms(control, 10000) >= cr_time_control_total_ms(control, 60));
    require((cr_time_control_category(control, CR_SCHEME_FIDE) != CR_NO_CATEGORY) == has_time);
}

static void check_text(reader *read, const char *text, size_t length)
{
    char message[CR_MAX_MESSAGE_SIZE];
    cr_time_control *control = NULL;
    cr_error error = { 0 };

    if (read(text, length, &control, &error) == CR_OK) {
        check_control(control);
        cr_time_control_free(control);
        return;
    }
    require(!control && error.code >= CR_ERR_TIME_SYNTAX && error.code <= CR_ERR_TIME_IMPOSSIBLE);
    require(error.offset >= 0 && (size_t)error.offset <= length && error.column >= 1);
    require(cr_error_message(&error, CR_LANGUAGE_RUSSIAN, message, sizeof message, NULL, NULL) ==
            CR_OK);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_text(cr_time_control_parse, (const char *)data, size);
    check_text(cr_time_control_from_pgn, (const char *)data, size);
    return 0;
}
