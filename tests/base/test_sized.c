#include <string.h>

#include "../../lib/base/array.h"
#include "../../lib/base/sized.h"
#include "support.h"

/* One struct as three releases declare it; the library is the second. */
typedef struct {
    uint32_t size;
    uint32_t field[3];
} newer;

typedef struct {
    uint32_t size;
    uint32_t field[2];
} sample;

enum { CRI_FIRST_SIZE_sample = 8 };

static const struct {
    const char *name;
    newer given;
    const char *complaint;
    uint32_t second;
} inputs[] = {
    { "its own size", { 12, { 1, 2, 3 } }, NULL, 2 },
    { "an older caller gets the default", { 8, { 1, 2, 3 } }, NULL, 0 },
    { "a newer caller that sets nothing new", { 16, { 1, 2, 0 } }, NULL, 2 },
    { "a newer caller that sets a new field", { 16, { 1, 2, 3 } }, "does not know", 0 },
    { "shorter than any release", { 7, { 1, 2, 3 } }, "size field", 0 },
    { "no size", { 0, { 1, 2, 3 } }, "size field", 0 },
    { "a size that was never set", { 0xDEADBEEF, { 1, 2, 0 } }, "size field", 0 },
};

START_TEST(an_input_is_read_as_far_as_it_goes)
{
    const void *given = &inputs[_i].given;
    sample copy = { 9, { 9, 9 } };
    cr_error error = { 0 };
    const cr_status status = CRI_SIZED_READ(sample, &copy, given, "sample", &error);

    if (inputs[_i].complaint) {
        ck_assert_msg(status == CR_ERR_ARGUMENT && strstr(error.message, inputs[_i].complaint),
                      "%s: %s", inputs[_i].name, error.message);
    } else {
        ck_assert_msg(status == CR_OK && copy.size == sizeof copy && copy.field[0] == 1 &&
                          copy.field[1] == inputs[_i].second,
                      "%s", inputs[_i].name);
    }
}
END_TEST

static const newer outputs[] = { { 8, { 1, 9, 9 } }, { 12, { 1, 2, 9 } }, { 16, { 1, 2, 9 } } };

START_TEST(an_output_is_written_as_far_as_both_go)
{
    const sample made = { 0, { 1, 2 } };
    newer target = { outputs[_i].size, { 9, 9, 9 } };
    void *as_given = &target;

    ck_assert(CRI_SIZED_FITS(sample, as_given));
    CRI_SIZED_WRITE(sample, as_given, &made);
    ck_assert_mem_eq(&target, &outputs[_i], sizeof target);
}
END_TEST

START_TEST(an_array_keeps_its_items_and_refuses_an_overflow)
{
    cri_array array = { 0 };
    cri_array copy;

    for (int i = 0; i < 1000; i++)
        ck_assert(cri_array_append(&array, &i, 1, sizeof i));
    ck_assert(!cri_array_reserve(&array, SIZE_MAX, sizeof(int)));
    ck_assert(!cri_array_reserve(&array, SIZE_MAX / sizeof(int), sizeof(int)));
    ck_assert(cri_array_clone(&copy, &array, sizeof(int)));
    cri_array_free(&array);
    ck_assert_uint_eq(copy.count, 1000);
    for (int i = 0; i < 1000; i++)
        ck_assert_int_eq(((const int *)copy.items)[i], i);
    cri_array_free(&copy);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *cases = new_case("sized structs and arrays", &suite);

    tcase_add_loop_test(cases, an_input_is_read_as_far_as_it_goes, 0, COUNT(inputs));
    tcase_add_loop_test(cases, an_output_is_written_as_far_as_both_go, 0, COUNT(outputs));
    tcase_add_test(cases, an_array_keeps_its_items_and_refuses_an_overflow);
    return suite;
}
