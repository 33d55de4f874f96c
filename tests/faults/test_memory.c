/* Every allocation of the tour fails in turn. The linker sends malloc and its kin here. */
#include <stdio.h>
#include <stdlib.h>

#include "support.h"
#include "tour.h"

static tour trip;
static long live_blocks;
static long allocations;
static long first_to_fail;
static bool stays_exhausted; /* Later allocations fail too, until the step gives up. */

static bool must_fail(void)
{
    if (!trip.in_step)
        return false;
    allocations++;
    return allocations == first_to_fail ||
           (stays_exhausted && allocations > first_to_fail && trip.retries == 0);
}

static void *counted(void *block)
{
    live_blocks += block != NULL;
    return block;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names.
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size), *__wrap_realloc(void *block, size_t size);
void __real_free(void *block), __wrap_free(void *block);

void *__wrap_malloc(size_t size)
{
    return must_fail() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size)
{
    return must_fail() ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *block, size_t size)
{
    if (!block)
        return __wrap_malloc(size);
    return must_fail() ? NULL : __real_realloc(block, size);
}

void __wrap_free(void *block)
{
    live_blocks -= block != NULL;
    __real_free(block);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static uint64_t walk_failing(const leg *part, long number, bool lasting)
{
    memset(&trip, 0, sizeof trip);
    live_blocks = allocations = 0;
    first_to_fail = number;
    stays_exhausted = lasting;
    walk(&trip, part);
    free_handles(&trip.own);

    const long leaked = live_blocks;
    ck_assert_msg(!trip.failure[0], "%s, allocation %ld: %s", part->name, number, trip.failure);
    ck_assert_msg(leaked == 0, "%s, allocation %ld: %ld blocks leak", part->name, number, leaked);
    return trip.digest;
}

START_TEST(each_allocation_fails_in_turn)
{
    const leg *part = &legs[_i];
    const uint64_t undisturbed = walk_failing(part, 0, false);
    const long total = allocations;
    long reported = 0;

    for (long number = 1; number <= total; number++) {
        ck_assert_msg(walk_failing(part, number, false) == undisturbed,
                      "%s: the failure of allocation %ld changed an answer", part->name, number);
        reported += trip.retries;
        /* Only a call that survived one failure can meet a second. */
        if (trip.retries == 0)
            ck_assert_msg(walk_failing(part, number, true) == undisturbed,
                          "%s: failures from allocation %ld changed an answer", part->name, number);
    }
    printf("%s: %ld allocations failed in turn, %ld reported\n", part->name, total, reported);
    ck_assert_int_gt(reported, 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;

    tcase_add_loop_test(new_case("memory", &suite), each_allocation_fails_in_turn, 0, LEG_COUNT);
    return suite;
}
