/* The tour on a painted stack, to see how much of it the library touches. */
#define _POSIX_C_SOURCE 200809L
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "support.h"
#include "tour.h"

enum { STACK_SIZE = 1 << 20, PAINT = 0xA5 };

/* As docs/c.md promises. */
enum { PROMISED_BYTES = 64 * 1024 };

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

static void assert_stack_as_promised(const leg *part)
{
    /* The system keeps a thread's own data on its stack too. */
    const size_t used = stack_touched(part) - stack_touched(NULL);

    free_handles(&trip.own);
    printf("%s: %zu bytes of stack\n", part->name, used);
    ck_assert_str_eq(trip.failure, "");
    ck_assert_uint_gt(used, 0);
    ck_assert_uint_le(used, PROMISED_BYTES);
}

START_TEST(the_tour)
{
    assert_stack_as_promised(&legs[_i]);
}
END_TEST

/* Every move is forced, so that perft and the quick proof recurse as far as they will. */
static void count_forced_moves(tour *t)
{
    const char *fen = "5b1k/4p1p1/4P1P1/8/8/1p1p4/1P1P4/K1B5 w - - 0 1";
    uint64_t nodes = 0;

    STEP(cr_position_new(&t->own.position, &t->error));
    STEP(cr_position_set_fen(t->own.position, TEXT(fen), 0, NULL, &t->error));
    STEP(cr_position_perft(t->own.position, CR_MAX_PERFT_DEPTH, &nodes, &t->error));
}

START_TEST(deepest_recursion)
{
    assert_stack_as_promised(&(leg){ "forced moves", count_forced_moves });
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("stack", &suite);

    tcase_add_loop_test(tests, the_tour, 0, LEG_COUNT);
    tcase_add_test(tests, deepest_recursion);
    return suite;
}
