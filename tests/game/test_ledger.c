/* Seeded random games under periods and delays, against a clock worked by the text of Art. 6.3. */
#include "events.h"

enum { GAMES_PER_CONTROL = 40, EVENTS_PER_GAME = 60 };

typedef struct {
    int moves;
    int64_t time_ms;
    cr_bonus bonus;
    int64_t bonus_ms;
} period;

/* A last period with a quota is written twice. */
static const struct {
    const char *text;
    period periods[3];
} controls[] = {
    { "20 s with a delay of 3 s", { { 0, 20000, CR_BONUS_DELAY, 3000 } } },
    { "20 s + 3 s Bronstein", { { 0, 20000, CR_BONUS_BRONSTEIN, 3000 } } },
    { "4 moves in 12 s", { { 4, 12000, CR_NO_BONUS, 0 }, { 4, 12000, CR_NO_BONUS, 0 } } },
    { "3 moves in 15 s + 0 s, then 2 moves in 5 s + 1 s, then 9 s + 2 s",
      { { 3, 15000, CR_NO_BONUS, 0 },
        { 2, 5000, CR_BONUS_INCREMENT, 1000 },
        { 0, 9000, CR_BONUS_INCREMENT, 2000 } } },
    { "3 moves in 9 s + 2 s increment, then 2 moves in 5 s + 1 s Bronstein, then 9 s + 3 s delay",
      { { 3, 9000, CR_BONUS_INCREMENT, 2000 },
        { 2, 5000, CR_BONUS_BRONSTEIN, 1000 },
        { 0, 9000, CR_BONUS_DELAY, 3000 } } },
};

/* A player's main time, without the bonus of the move to come. */
typedef struct {
    int64_t main_ms;
    int period;
    int moves; /* completed in it */
} account;

typedef struct {
    account sides[2];
} turn_start;

/* Every bonus is spent first, and only an increment is kept if it is not. */
static void book_move(account *own, const period periods[3], int64_t used_ms)
{
    const period *now = &periods[own->period];

    if (now->bonus == CR_BONUS_INCREMENT || used_ms > now->bonus_ms)
        own->main_ms += now->bonus_ms - used_ms;
    if (++own->moves != now->moves)
        return;
    own->moves = 0;
    own->period += own->period < 2 && periods[own->period + 1].time_ms > 0;
    own->main_ms += periods[own->period].time_ms;
}

static cr_ruling play_any_move(cr_game *game, int64_t now_ms, uint64_t *seed)
{
    cr_ruling ruling = { .size = sizeof ruling };
    cr_move moves[CR_MAX_MOVES];
    size_t count = 0;

    cr_game_allowed_moves(game, moves, CR_MAX_MOVES, &count, NULL);
    ASSERT_OK(cr_game_play(game, moves[next_random(seed) % count], now_ms, &ruling, NULL));
    return ruling;
}

/* Returns whether a flag fell. */
static bool play_by_the_book(cr_game *game, const period periods[3], uint64_t seed)
{
    const account first = { .main_ms = periods[0].time_ms };
    turn_start turns[EVENTS_PER_GAME + 1] = { { { first, first } } };
    int64_t now_ms = 0;
    int64_t began_ms = 0; /* the turn, less its pauses */

    ASSERT_OK(cr_game_start(game, now_ms, NULL, NULL));
    for (int i = 0, ply = 0; i < EVENTS_PER_GAME; i++) {
        const account *own = &turns[ply].sides[ply % 2];
        const int64_t deadline = began_ms + own->main_ms + periods[own->period].bonus_ms;
        const int choice = (int)(next_random(&seed) % 8);

        ck_assert_int_eq(cr_game_deadline(game), deadline);
        now_ms += (int64_t)(next_random(&seed) % 6500);
        if (now_ms >= deadline) {
            const cr_ruling ruling = play_any_move(game, now_ms, &seed);

            ck_assert(ruling.ending == CR_ENDING_TIMEOUT && ruling.player == ply % 2);
            return true;
        }
        if (choice == 0) {
            ASSERT_OK(cr_game_pause(game, now_ms, NULL, NULL));
            now_ms += 50000;
            began_ms += 50000;
            ASSERT_OK(cr_game_resume(game, now_ms, NULL, NULL));
            continue;
        }
        if (choice == 1 && ply >= 3) {
            const int back = 1 + (int)(next_random(&seed) % 3);

            ASSERT_OK(cr_game_take_back(game, back, now_ms, NULL, NULL));
            ply -= back;
        } else if (play_any_move(game, now_ms, &seed).ending == CR_ENDING_NONE) {
            turns[ply + 1] = turns[ply];
            book_move(&turns[ply + 1].sides[ply % 2], periods, now_ms - began_ms);
            ply++;
        } else {
            break;
        }
        began_ms = now_ms;
    }
    return false;
}

START_TEST(every_deadline_follows_from_the_time_used)
{
    int flags = 0;

    for (int seed = 1; seed <= GAMES_PER_CONTROL; seed++) {
        cr_game *game = game_or_fail(NULL, controls[_i].text, "solver_nodes=1");

        flags += play_by_the_book(game, controls[_i].periods, (uint64_t)seed);
        cr_game_free(game);
    }
    ck_assert_int_gt(flags, 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;

    tcase_add_loop_test(new_case("ledger", &suite), every_deadline_follows_from_the_time_used, 0,
                        COUNT(controls));
    return suite;
}
