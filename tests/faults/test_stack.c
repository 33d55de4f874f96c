/* The tour on a painted stack, to see how much of it the library touches. */
#define _POSIX_C_SOURCE 200809L
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "support.h"
#include "tour.h"

enum { STACK_SIZE = 1 << 20, PAINT = 0xA5, PROMISED_BYTES = 48 * 1024 };

static tour trip;

static void *walk_leg(void *part)
{
    if (part)
        walk(&trip, part);
    return NULL;
}

static size_t stack_touched(const leg *part)
{
    uint8_t *stack = aligned_alloc(1 << 16, STACK_SIZE);
    pthread_attr_t attributes;
    pthread_t thread;
    size_t untouched = 0;

    ck_assert_ptr_nonnull(stack);
    memset(stack, PAINT, STACK_SIZE);
    ck_assert_int_eq(pthread_attr_init(&attributes), 0);
    ck_assert_int_eq(pthread_attr_setstack(&attributes, stack, STACK_SIZE), 0);
    ck_assert_int_eq(pthread_create(&thread, &attributes, walk_leg, (void *)part), 0);
    ck_assert_int_eq(pthread_join(thread, NULL), 0);
    pthread_attr_destroy(&attributes);

    while (untouched < STACK_SIZE && stack[untouched] == PAINT)
        untouched++;
    free(stack);
    return STACK_SIZE - untouched;
}

START_TEST(no_call_passes_the_promise)
{
    /* The system keeps a thread's own data on its stack too. */
    const size_t used = stack_touched(&legs[_i]) - stack_touched(NULL);

    free_handles(&trip.own);
    printf("%s: %zu bytes of stack\n", legs[_i].name, used);
    ck_assert_str_eq(trip.failure, "");
    ck_assert_uint_gt(used, 0);
    ck_assert_uint_le(used, PROMISED_BYTES);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;

    tcase_add_loop_test(new_case("stack", &suite), no_call_passes_the_promise, 0, LEG_COUNT);
    return suite;
}
