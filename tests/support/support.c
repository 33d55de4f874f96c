#include "support.h"

#include <stdio.h>
#include <stdlib.h>

enum { EXIT_SKIPPED = 77, TIME_LIMIT_SECONDS = 900 };

void assert_status_at(const char *file, int line, const char *call, cr_status got, cr_status want)
{
    if (got != want)
        ck_abort_msg("%s:%d: %s gave %s, not %s", file, line, call, cr_status_name(got),
                     cr_status_name(want));
}

TCase *new_case(const char *name, Suite **suite)
{
    TCase *tests = tcase_create(name);

    *suite = suite_create(name);
    tcase_set_timeout(tests, TIME_LIMIT_SECONDS);
    suite_add_tcase(*suite, tests);
    return tests;
}

static const char *path_under(const char *variable, const char *name, int exit_status)
{
    static char path[4096];
    const char *folder = getenv(variable);

    if (!folder || !*folder) {
        printf("%s is not set\n", variable);
        exit(exit_status);
    }
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

const char *data_path(const char *name)
{
    return path_under("CHESSRULES_TEST_DATA", name, EXIT_FAILURE);
}

const char *corpus_path(const char *name)
{
    return path_under("CHESSRULES_CORPUS", name, EXIT_SKIPPED);
}

char *read_file(const char *path, size_t *length)
{
    FILE *file = fopen(path, "rb");
    const long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char *text = size >= 0 ? malloc((size_t)size + 1) : NULL;

    if (!text || fseek(file, 0, SEEK_SET) != 0 ||
        fread(text, 1, (size_t)size, file) != (size_t)size) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    fclose(file);
    text[size] = '\0';
    if (length)
        *length = (size_t)size;
    return text;
}

uint64_t next_random(uint64_t *state)
{
    uint64_t word = *state += UINT64_C(0x9E3779B97F4A7C15);

    word = (word ^ (word >> 32)) * UINT64_C(0xD6E8FEB86659FD93);
    word = (word ^ (word >> 32)) * UINT64_C(0xD6E8FEB86659FD93);
    return word ^ (word >> 32);
}
