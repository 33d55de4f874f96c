/* Node counts published at https://www.chessprogramming.org/Perft_Results. */
#include "positions.h"

static const struct {
    const char *name, *fen;
    int depth;
    uint64_t nodes;
} counts[] = {
    { "depth 0", START_FEN, 0, 1 },
    { "depth 1", START_FEN, 1, 20 },
    { "initial position", START_FEN, 5, 4865609 },
    { "Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4,
      4085603 },
    { "position 3", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674624 },
    { "position 4", "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422333 },
    { "position 5", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2103487 },
    { "the most moves in a game", "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", 1, 218 },
};

/* With the ordinary array Chess960 castling is ordinary castling, so the counts hold for both. */
START_TEST(count_matches)
{
    for (uint32_t flags = 0; flags <= CR_POSITION_CHESS960; flags++) {
        cr_position *position = position_or_fail(counts[_i].fen, flags);
        uint64_t nodes = 0;

        ASSERT_OK(cr_position_perft(position, counts[_i].depth, &nodes, NULL));
        cr_position_free(position);
        ck_assert_msg(nodes == counts[_i].nodes, "%s: got %llu", counts[_i].name,
                      (unsigned long long)nodes);
    }
}
END_TEST

static uint64_t count_replies_by_playing(const cr_position *position, const cr_move *moves,
                                         size_t count)
{
    uint64_t total = 0;

    for (size_t i = 0; i < count; i++) {
        cr_position *next = NULL;
        size_t replies = 0;

        cr_position_clone(position, &next, NULL);
        cr_position_play(next, moves[i], NULL);
        cr_position_legal_moves(next, NULL, 0, &replies, NULL);
        cr_position_free(next);
        total += replies;
    }
    return total;
}

/* Perft counts the replies to a calm move without playing it. */
START_TEST(two_plies_agree_with_playing_them)
{
    uint64_t seed = (uint64_t)_i + 1;

    for (int game = 0; game < 20; game++) {
        cr_position *position = position_or_fail(counts[_i].fen, 0);
        cr_move moves[CR_MAX_MOVES];
        size_t count = 0;

        for (int ply = 0; ply < 200; ply++) {
            uint64_t nodes = 0;

            cr_position_legal_moves(position, moves, CR_MAX_MOVES, &count, NULL);
            cr_position_perft(position, 2, &nodes, NULL);
            if (nodes != count_replies_by_playing(position, moves, count))
                ck_abort_msg("%s, game %d, ply %d", counts[_i].name, game, ply);
            if (count > 0)
                cr_position_play(position, moves[next_random(&seed) % count], NULL);
        }
        cr_position_free(position);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *cases = new_case("perft", &suite);

    tcase_add_loop_test(cases, count_matches, 0, COUNT(counts));
    tcase_add_loop_test(cases, two_plies_agree_with_playing_them, 0, COUNT(counts));
    return suite;
}
