/* Many threads at once. `./dev sanitize thread` runs these under ThreadSanitizer. */
#define _POSIX_C_SOURCE 200809L
#include <pthread.h>

#include "support.h"
#include "tour.h"

enum { THREADS = 8 };

static tour trips[THREADS];
static tour owner;
static pthread_barrier_t start;
static const leg *part;

static void run_together(void *(*work)(void *))
{
    pthread_t threads[THREADS];

    ck_assert_int_eq(pthread_barrier_init(&start, NULL, THREADS), 0);
    for (int i = 0; i < THREADS; i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, work, &trips[i]), 0);
    for (int i = 0; i < THREADS; i++)
        ck_assert_int_eq(pthread_join(threads[i], NULL), 0);
    pthread_barrier_destroy(&start);
}

static void assert_all_got(uint64_t digest)
{
    ck_assert_str_eq(owner.failure, "");
    for (int i = 0; i < THREADS; i++) {
        ck_assert_str_eq(trips[i].failure, "");
        ck_assert_uint_eq(trips[i].digest, digest);
    }
}

static void *walk_alone(void *trip)
{
    tour *t = trip;

    pthread_barrier_wait(&start);
    walk(t, part);
    free_handles(&t->own);
    return NULL;
}

/* Check gives each test a new process, so the library has never been called in it. */
START_TEST(own_handles_from_a_cold_start)
{
    part = &legs[_i];
    run_together(walk_alone);
    walk(&owner, part);
    free_handles(&owner.own);
    assert_all_got(owner.digest);
}
END_TEST

static void *look_at_shared_handles(void *trip)
{
    tour *t = trip;

    pthread_barrier_wait(&start);
    t->digest = state_of(t, &owner.own);
    return NULL;
}

START_TEST(const_calls_on_shared_handles)
{
    walk(&owner, &legs[_i]);
    run_together(look_at_shared_handles);
    assert_all_got(state_of(&owner, &owner.own));
    free_handles(&owner.own);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("threads", &suite);

    tcase_add_loop_test(tests, own_handles_from_a_cold_start, 0, LEG_COUNT);
    tcase_add_loop_test(tests, const_calls_on_shared_handles, 0, LEG_COUNT);
    return suite;
}
