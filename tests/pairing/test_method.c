/* The shortcuts against the general method, and that against an enumeration. */
#include <string.h>

#include "../../lib/pairing/dutch.h"
#include "enumeration.h"

enum { BATCHES = 4, SMALL_FIELDS = 1000, LARGE_FIELDS = 250 };

/* Gives each rank's opponent, with the field's count for the bye. False if there is no pairing. */
static bool pair_field(const cr_competition *event, bool takes_shortcuts, int *opponents)
{
    cri_field field;
    cri_dutch dutch;

    if (!cri_field_read(&field, event, cr_competition_rounds_paired(event) + 1) ||
        !cri_dutch_start(&dutch, &field))
        ck_abort_msg("out of memory");
    dutch.takes_shortcuts = takes_shortcuts;

    const bool is_paired = cri_dutch_pair(&dutch);

    memcpy(opponents, dutch.opponents, (size_t)field.count * sizeof *opponents);
    cri_dutch_free(&dutch);
    cri_field_free(&field);
    return is_paired;
}

START_TEST(the_general_method_agrees_with_an_enumeration)
{
    static small_field field;

    for (int seed = _i * SMALL_FIELDS + 1; seed <= (_i + 1) * SMALL_FIELDS; seed++) {
        uint64_t random = ~(uint64_t)seed;
        const int players = seed % 50 == 0 ? MOST_ENUMERATED : 4 + random_below(&random, 7);
        cr_competition *event = random_event(&random, players);
        small_pairing want;
        int got[MOST_ENUMERATED];

        read_small_field(event, &field);

        const bool is_paired = pair_field(event, false, got);
        bool agrees = is_paired == pair_by_enumeration(&field, &want);

        for (int rank = 0; agrees && is_paired && rank < field.count; rank++)
            agrees = want.opponents[rank] == (got[rank] == field.count ? NOBODY : got[rank]);
        if (!agrees)
            ck_abort_msg("seed %d", seed);
        cr_competition_free(event);
    }
}
END_TEST

START_TEST(the_shortcuts_agree_with_the_general_method)
{
    int paired = 0;

    for (int seed = _i * LARGE_FIELDS + 1; seed <= (_i + 1) * LARGE_FIELDS; seed++) {
        uint64_t random = (uint64_t)seed;
        const int players = 11 + random_below(&random, seed % 10 == 0 ? 190 : 40);
        cr_competition *event = random_event(&random, players);
        int want[MOST_IDS] = { 0 };
        int got[MOST_IDS] = { 0 };
        const bool is_paired = pair_field(event, false, want);

        if (pair_field(event, true, got) != is_paired || memcmp(got, want, sizeof got) != 0)
            ck_abort_msg("seed %d, with %d players", seed, players);
        paired += is_paired;
        cr_competition_free(event);
    }
    ck_assert_int_gt(paired, LARGE_FIELDS / 2);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tc = new_case("method", &suite);

    tcase_add_loop_test(tc, the_general_method_agrees_with_an_enumeration, 0,
                        BATCHES * test_scale());
    tcase_add_loop_test(tc, the_shortcuts_agree_with_the_general_method, 0, BATCHES * test_scale());
    return suite;
}
