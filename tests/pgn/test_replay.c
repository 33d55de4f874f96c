/* A record's main line as bitboards, and as a game for the arbiter. */
#include "records.h"

enum { BOARDS = 12, MOST_PLIES = 20 };

static const char *const games[] = {
    "[White \"A\"] *",
    "1. e4 (1. d4) Nf6 2. e5 d5 3. exd6 e6 4. dxc7 Be7 5. cxb8=Q O-O 6. Qxa8 *",
    "[Variant \"Chess960\"][FEN \"1rk3r1/8/8/8/8/8/6p1/R4K1R b HAgb - 0 1\"] gxh1=N O-O-O+ *",
    "1. e4 e5 2. Ke3 *",
};

START_TEST(lists_the_bitboards_of_each_position)
{
    cr_pgn_record *record = record_of(games[_i]);
    const int32_t plies = summary_of(record).plies;
    cr_position *position = NULL;
    cr_squares all[MOST_PLIES * BOARDS];
    size_t count = 0;

    ASSERT_OK(cr_position_new(&position, NULL));
    ASSERT_STATUS(cr_pgn_record_bitboards(record, all, BOARDS - 1, &count, NULL),
                  CR_ERR_BUFFER_TOO_SMALL);
    ck_assert_uint_eq(count, (size_t)(plies + 1) * BOARDS);
    ASSERT_OK(cr_pgn_record_bitboards(record, all, count, NULL, NULL));
    for (int32_t ply = 0; ply <= plies; ply++) {
        cr_squares want[BOARDS];

        ASSERT_OK(cr_pgn_record_position(record, ply, position, NULL));
        ASSERT_OK(cr_position_bitboards(position, want, BOARDS, NULL, NULL));
        ck_assert_mem_eq(all + (size_t)ply * BOARDS, want, sizeof want);
    }
    ASSERT_STATUS(cr_pgn_record_bitboards(NULL, NULL, 0, NULL, NULL), CR_ERR_ARGUMENT);
    cr_position_free(position);
    cr_pgn_record_free(record);
}
END_TEST

static const struct {
    const char *pgn;
    cr_status status;
    int32_t plies; /* of the game, or that of the fault */
    cr_ending ending;
} replays[] = {
    { "1. e4 e5 (1... c5) 2. Nf3 1-0", CR_OK, 3, CR_ENDING_NONE },
    { "1. f3 e5 2. g4 Qh4# 0-1", CR_OK, 4, CR_ENDING_CHECKMATE },
    { "1. e4 e4 *", CR_ERR_PIECE_CANNOT_MOVE_SO, 2, CR_ENDING_NONE },
    { "[FEN \"7k/8/8/8/8/8/p7/K7 w - - 0 1\"] Kxa2 Kg8 *", CR_ERR_GAME_OVER, 2, CR_ENDING_NONE },
};

START_TEST(makes_a_game)
{
    cr_pgn_record *record = record_of(replays[_i].pgn);
    cr_ruling outcome = { .size = sizeof outcome };
    cr_error error = { 0 };
    cr_game *game = NULL;

    ASSERT_STATUS(cr_pgn_record_game(record, NULL, &game, &error), replays[_i].status);
    if (game) {
        ASSERT_OK(cr_game_outcome(game, &outcome, NULL));
        ck_assert_int_eq(outcome.ending, replays[_i].ending);
        ASSERT_STATUS(cr_pgn_record_game(record, NULL, NULL, NULL), CR_ERR_ARGUMENT);
    } else {
        ck_assert_int_eq(error.offset, strrchr(replays[_i].pgn, ' ') - replays[_i].pgn -
                                           (error.code == CR_ERR_GAME_OVER ? 3 : 2));
    }
    ck_assert_int_eq(game ? cr_game_plies(game) : error.ply, replays[_i].plies);
    cr_game_free(game);
    cr_pgn_record_free(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("pgn_replay", &suite);

    tcase_add_loop_test(tests, lists_the_bitboards_of_each_position, 0, COUNT(games));
    tcase_add_loop_test(tests, makes_a_game, 0, COUNT(replays));
    return suite;
}
