/* The corpus's published counts, up to $CHESSRULES_PERFT_NODES nodes a case (default 200,000). */
#include <stdio.h>
#include <stdlib.h>

#include "positions.h"

static const char *const files[] = { "perft/tricky.perft", "perft/chess960.perft",
                                     "perft/random.perft" };

static bool starts_with(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0;
}

/* Returns whether the "perft DEPTH NODES" line was small enough to be checked. */
static bool check_count(const cr_position *position, const char *id, const char *line)
{
    const char *limit = getenv("CHESSRULES_PERFT_NODES");
    char *rest = NULL;
    const int32_t depth = (int32_t)strtol(line + strlen("perft"), &rest, 10);
    const uint64_t want = strtoull(rest, NULL, 10);
    uint64_t got = 0;

    if (want > (limit ? strtoull(limit, NULL, 10) : 200000))
        return false;
    ASSERT_OK(cr_position_perft(position, depth, &got, NULL));
    if (got != want)
        ck_abort_msg("%s, %s: got %llu", id, line, (unsigned long long)got);
    return true;
}

START_TEST(counts_match)
{
    char *text = read_file(corpus_path(files[_i]), NULL);
    cr_position *position = NULL;
    const char *id = "";
    int checked = 0;

    for (const char *line = strtok(text, "\r\n"); line; line = strtok(NULL, "\r\n")) {
        if (starts_with(line, "id ")) {
            id = line;
        } else if (starts_with(line, "epd ")) {
            const bool chess960 = strstr(files[_i], "960") || starts_with(id, "id xfen-") ||
                                  starts_with(id, "id hside-");
            cr_position_free(position);
            position = position_or_fail(line + 4, chess960 ? CR_POSITION_CHESS960 : 0);
        } else if (starts_with(line, "perft ")) {
            checked += check_count(position, id, line);
        }
    }
    printf("%s: %d counts\n", files[_i], checked);
    ck_assert_int_gt(checked, 0);
    cr_position_free(position);
    free(text);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;

    corpus_path(files[0]);
    tcase_add_loop_test(new_case("perft corpus", &suite), counts_match, 0, COUNT(files));
    return suite;
}
