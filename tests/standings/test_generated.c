/* Generated events, with gacrux's values and places: "./dev standings --record" writes both. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scripted.h"

static const int seeds[] = { 5, 7, 22, 29, 35 };

static const char *path_of(int seed, const char *extension)
{
    char name[64];

    snprintf(name, sizeof name, "standings/event-%d.%s", seed, extension);
    return data_path(name);
}

static int32_t number_in(const table *expected, int line, const char *column)
{
    return (int32_t)strtol(cell(expected, line, column), NULL, 10);
}

static void assert_row(const cr_standings *standings, const table *expected, int line)
{
    const int32_t row = row_of(standings, number_in(expected, line, "number"));
    char *rest = NULL;

    ck_assert_int_eq(row_at(standings, row).rank, number_in(expected, line, "rank"));
    ck_assert(row_at(standings, row).points == 100 * strtod(cell(expected, line, "values"), &rest));
    for (int32_t i = 0; *rest; i++) {
        const cr_tiebreak_value value = value_at(standings, row, i);
        const bool is_defined = strncmp(rest, " -", 2) != 0 || (rest[2] != ' ' && rest[2] != '\0');

        ck_assert_int_eq(value.denominator != 0, is_defined);
        if (!is_defined) {
            rest += 2;
            continue;
        }

        /* gacrux rounds AOB to hundredths; every other value is a multiple of a quarter. */
        const double excess = (double)value.numerator / value.denominator - strtod(rest, &rest);
        ck_assert_msg(excess > -0.0051 && excess < 0.0051, "line %d, tie-break %d: off by %g",
                      line + 2, (int)i + 1, excess);
    }
}

START_TEST(gacrux_agrees)
{
    size_t length = 0;
    char *file = read_file(path_of(seeds[_i], "trf"), &length);
    table expected = read_table(path_of(seeds[_i], "tsv"));
    cr_competition *event = NULL;
    cr_standings *standings = NULL;

    ASSERT_OK(cr_trf_read(file, length, CR_ENCODING_UTF8, 0, &event, NULL));
    ck_assert_int_gt(expected.rows, 0);
    for (int line = 0; line < expected.rows; line++) {
        if (*cell(&expected, line, "codes")) {
            const cr_standings_options options = { .edition =
                                                       number_in(&expected, line, "edition") };

            cr_standings_free(standings);
            standings = standings_of(event, cell(&expected, line, "codes"), &options);
        }
        assert_row(standings, &expected, line);
    }
    cr_standings_free(standings);
    cr_competition_free(event);
    free_table(&expected);
    free(file);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;

    tcase_add_loop_test(new_case("standings_generated", &suite), gacrux_agrees, 0, COUNT(seeds));
    return suite;
}
