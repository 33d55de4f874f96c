/* The ply of a binding: it does what cr_game_play_text does, or nothing. */
#include <string.h>

#include "events.h"

#define LAST_QUIET_PLY "r3k3/8/8/8/8/4K3/8/8 b - - 149 99"

static const struct {
    const char *name, *fen, *text;
    int64_t now_ms;
    uint32_t want;
} plies[] = {
    { "a move", NULL, "e4", 5, 12 + 64 * 28 },
    { "just in time", NULL, "e4", 59999, 12 + 64 * 28 },
    { "at the deadline", NULL, "e4", 60000, 0 },
    { "with no time", NULL, "e4", CR_NO_TIME, 0 },
    { "a text that just fits", NULL, "e4              ", 5, 12 + 64 * 28 },
    { "a text that does not", NULL, "e4              x", 5, 0 },
    { "an illegal move", NULL, "e5", 5, 0 },
    { "an ending that is about no player", LAST_QUIET_PLY, "Ra7", 5,
      56 + 64 * 48 + 32768 * CR_BLACK + 65536 * CR_ENDING_SEVENTYFIVE_MOVES },
};

static cr_ply ply_of(const char *text, int64_t now_ms)
{
    cr_ply ply = { .size = sizeof ply, .length = (uint32_t)strlen(text), .now_ms = now_ms };

    memcpy(ply.text, text, ply.length < sizeof ply.text ? ply.length : sizeof ply.text);
    return ply;
}

START_TEST(it_plays_or_changes_nothing)
{
    const char *text = plies[_i].text;
    cr_game *game = game_or_fail(plies[_i].fen, "1", NULL);

    ASSERT_OK(cr_game_start(game, 0, NULL, NULL));
    cr_game *twin = reloaded(game);
    const cr_ply ply = ply_of(text, plies[_i].now_ms);
    const uint32_t got = cr_game_try_play(&game, &ply);

    ck_assert_msg(got == plies[_i].want, "%s: got %u", plies[_i].name, (unsigned)got);
    if (got)
        ASSERT_OK(cr_game_play_text(twin, text, strlen(text), plies[_i].now_ms, NULL, NULL));
    ck_assert_msg(same_game(game, twin), "%s", plies[_i].name);
    cr_game_free(game);
    cr_game_free(twin);
}
END_TEST

START_TEST(it_needs_a_game_and_a_ply_but_no_clock)
{
    cr_game *game = game_or_fail(NULL, NULL, NULL);
    const cr_ply ply = ply_of("e4", CR_NO_TIME);
    cr_game *withdrawn = NULL;
    cr_ply unsized = ply;

    unsized.size = 0;
    ck_assert_uint_eq(cr_game_try_play(NULL, &ply), 0);
    ck_assert_uint_eq(cr_game_try_play(&withdrawn, &ply), 0);
    ck_assert_uint_eq(cr_game_try_play(&game, NULL), 0);
    ck_assert_uint_eq(cr_game_try_play(&game, &unsized), 0);
    ck_assert_uint_ne(cr_game_try_play(&game, &ply), 0);
    cr_game_free(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("try_play", &suite);

    tcase_add_loop_test(tests, it_plays_or_changes_nothing, 0, COUNT(plies));
    tcase_add_test(tests, it_needs_a_game_and_a_ply_but_no_clock);
    return suite;
}
