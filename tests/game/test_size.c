/* What a game allocates. The linker sends malloc and realloc here. */
#include "events.h"

enum { MAX_BLOCKS = 8 };

static struct {
    void *address;
    size_t size;
} blocks[MAX_BLOCKS];
static bool counting;

static void *count_block(const void *old, void *address, size_t size)
{
    for (int i = 0; counting && i < MAX_BLOCKS; i++) {
        if (blocks[i].address == old) {
            blocks[i].address = address;
            blocks[i].size = size;
            break;
        }
    }
    return address;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names.
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_realloc(void *block, size_t size), *__wrap_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size)
{
    return count_block(NULL, __real_malloc(size), size);
}

void *__wrap_realloc(void *block, size_t size)
{
    return count_block(block, __real_realloc(block, size), size);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static size_t bytes_held(void)
{
    size_t total = 0;

    for (int i = 0; i < MAX_BLOCKS; i++)
        total += blocks[i].size;
    return total;
}

/* The figures of docs/arbiter.md, at every length, and so also just after an array has grown. */
START_TEST(a_timed_game_stays_within_its_stated_size)
{
    enum { PLIES = 200, BYTES_A_PLY = 56 + 24 };
    cr_time_control *control = NULL;
    cr_game *game = NULL;
    cr_move moves[CR_MAX_MOVES];
    size_t held[PLIES + 1] = { 0 };
    uint64_t seed = 1;
    size_t count = 0;

    ASSERT_OK(cr_time_control_parse("90+30", 5, &control, NULL));
    counting = true;
    cr_game_new(NULL, NULL, control, NULL, &game, NULL);
    cr_game_start(game, 0, NULL, NULL);
    for (int ply = 1; ply <= PLIES; ply++) {
        if (cr_game_allowed_moves(game, moves, CR_MAX_MOVES, &count, NULL) == CR_OK && count > 0)
            cr_game_play(game, moves[next_random(&seed) % count], 1000 * ply, NULL, NULL);
        held[ply] = bytes_held();
    }
    counting = false;
    ck_assert_int_eq(cr_game_plies(game), PLIES);
    ck_assert_ptr_null(blocks[MAX_BLOCKS - 1].address);
    for (size_t ply = 1; ply <= PLIES; ply++) {
        ck_assert_uint_gt(held[ply], BYTES_A_PLY * ply);
        ck_assert_uint_lt(held[ply], ply <= 80 ? 8000 : 1600 + BYTES_A_PLY * ply * 3 / 2);
    }
    cr_game_free(game);
    cr_time_control_free(control);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;

    tcase_add_test(new_case("size", &suite), a_timed_game_stays_within_its_stated_size);
    return suite;
}
