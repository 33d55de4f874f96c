/* Other programs' files: each is read, agrees with its own columns, and survives being written. */
#define _POSIX_C_SOURCE 200809L
#include <glob.h>

#include "../competition/script.h"

static const char *const patterns[] = {
    "tournaments/*.trf",     "swiss/cases/*.trf",     "swiss/bench/*.trf",
    "swiss/dutch2017/*.trf", "swiss/dutch2026/*.trf",
};

static size_t count_player_lines(const char *text)
{
    size_t count = 0;

    for (const char *at = text; (at = strstr(at, "001 ")); at++)
        count += at == text || at[-1] == '\n' || at[-1] == '\r';
    return count;
}

/* Without CHESSRULES_EXHAUSTIVE, only some are written back. */
START_TEST(every_file_is_read)
{
    const size_t stride = getenv("CHESSRULES_EXHAUSTIVE") || _i == 0 ? 1 : 10;
    glob_t found;

    ck_assert_int_eq(glob(corpus_path(patterns[_i]), 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        size_t length = 0;
        char *bytes = read_file(path, &length);
        cr_competition *event = NULL;
        cr_error error = { .size = sizeof error };

        if (cr_trf_read(bytes, length, CR_ENCODING_DETECT, 0, &event, &error) != CR_OK)
            ck_abort_msg("%s:%d: %s", path, (int)error.line, error.message);
        ck_assert_uint_eq(cr_competition_participant_count(event), count_player_lines(bytes));
        if (i % stride == 0)
            cr_competition_free(read_back(path, event));
        cr_competition_free(event);
        free(bytes);
    }
    globfree(&found);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;

    corpus_path("");
    tcase_add_loop_test(new_case("corpus", &suite), every_file_is_read, 0, COUNT(patterns));
    return suite;
}
