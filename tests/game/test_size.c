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

START_TEST(a_timed_game_of_80_plies_is_under_8_kb)
{
    cr_time_control *control = NULL;
    cr_game *game = NULL;
    cr_move moves[CR_MAX_MOVES];
    uint64_t seed = 1;
    size_t count = 0;
    size_t total = 0;

    ASSERT_OK(cr_time_control_parse("90+30", 5, &control, NULL));
    counting = true;
    cr_game_new(NULL, NULL, control, NULL, &game, NULL);
    cr_game_start(game, 0, NULL, NULL);
    for (int ply = 0; ply < 80; ply++)
        if (cr_game_allowed_moves(game, moves, CR_MAX_MOVES, &count, NULL) == CR_OK && count > 0)
            cr_game_play(game, moves[next_random(&seed) % count], 1000 * ply, NULL, NULL);
    cr_game_forfeit(game, CR_WHITE, 80000, NULL, NULL);
    counting = false;
    for (int i = 0; i < MAX_BLOCKS; i++)
        total += blocks[i].size;
    ck_assert_int_eq(cr_game_plies(game), 80);
    ck_assert_ptr_null(blocks[MAX_BLOCKS - 1].address);
    ck_assert_uint_gt(total, 80 * sizeof(cr_move));
    ck_assert_uint_lt(total, 8000);
    cr_game_free(game);
    cr_time_control_free(control);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;

    tcase_add_test(new_case("size", &suite), a_timed_game_of_80_plies_is_under_8_kb);
    return suite;
}
