/* What can be read off a position, and what a move does to it. */
#include "positions.h"

/* "a1 b2" as a set. */
static cr_squares squares_named(const char *names)
{
    cr_squares set = 0;

    for (size_t at = 0; at < strlen(names); at += 3)
        set |= UINT64_C(1) << square_named(names + at);
    return set;
}

START_TEST(squares_have_names_colours_and_regions)
{
    ck_assert_int_eq(cr_square_make(4, 3), 28);
    ck_assert_str_eq(cr_square_name(28), "e4");
    ck_assert_str_eq(cr_square_name(63), "h8");
    /* Art. 2.1: the near corner on each player's right is light. */
    ck_assert_int_eq(cr_square_color(square_named("h1")), CR_WHITE);
    ck_assert_int_eq(cr_square_color(square_named("a8")), CR_WHITE);
    ck_assert_int_eq(cr_square_color(square_named("a1")), CR_BLACK);
    ck_assert_uint_eq(cr_square_regions(square_named("d5")),
                      CR_REGION_CENTER | CR_REGION_EXTENDED_CENTER | CR_REGION_QUEENSIDE);
    ck_assert_uint_eq(cr_square_regions(square_named("e3")),
                      CR_REGION_EXTENDED_CENTER | CR_REGION_KINGSIDE);
    ck_assert_uint_eq(cr_square_regions(square_named("f6")),
                      CR_REGION_EXTENDED_CENTER | CR_REGION_KINGSIDE | CR_REGION_FLANK);
    ck_assert_uint_eq(cr_square_regions(square_named("e7")), CR_REGION_KINGSIDE);
    ck_assert_uint_eq(cr_square_regions(square_named("b4")), CR_REGION_QUEENSIDE | CR_REGION_FLANK);
}
END_TEST

START_TEST(move_encoding_is_frozen)
{
    const cr_move promotion = 52 + 64 * 60 + 4096 * 5;

    ck_assert_uint_eq(move_named("e2e4"), 12 + 64 * 28);
    ck_assert_uint_eq(move_named("e7e8q"), promotion);
    ck_assert_int_eq(cr_move_from(promotion), 52);
    ck_assert_int_eq(cr_move_to(promotion), 60);
    ck_assert_int_eq(cr_move_promotion(promotion), CR_QUEEN);
}
END_TEST

START_TEST(attacks_are_read_off_the_board)
{
    cr_position *position = position_or_fail("4k3/4r3/8/1B6/8/2N5/4P3/4K2R b K - 0 1", 0);
    cr_move moves[4];
    size_t count = 0;

    ck_assert_int_eq(cr_position_turn(position), CR_BLACK);
    ck_assert_int_eq(cr_position_piece_at(position, square_named("b5")), CR_BISHOP);
    ck_assert_int_eq(cr_position_color_at(position, square_named("b5")), CR_WHITE);
    ck_assert_int_eq(cr_position_color_at(position, square_named("e7")), CR_BLACK);
    ck_assert_int_eq(cr_position_color_at(position, square_named("a1")), CR_NO_COLOR);
    ck_assert_uint_eq(cr_position_checkers(position), squares_named("b5"));
    ck_assert_uint_eq(cr_position_attackers(position, square_named("e2"), CR_WHITE),
                      squares_named("b5 c3 e1"));
    ck_assert_uint_eq(cr_position_attacks(position, square_named("e2")), squares_named("d3 f3"));
    ck_assert_uint_eq(cr_position_attacks(position, square_named("b5")),
                      squares_named("a4 a6 c6 d7 e8 c4 d3 e2"));
    ck_assert_uint_eq(cr_position_attacks(position, square_named("a1")), 0);
    ASSERT_OK(cr_position_legal_moves_from(position, square_named("e7"), moves, 4, &count, NULL));
    ck_assert_uint_eq(count, 1);
    ck_assert_uint_eq(moves[0], move_named("e7d7"));
    cr_position_free(position);
}
END_TEST

static const struct {
    const char *fen, *move, *after;
    uint32_t effects, flags;
} plays[] = {
    { START_FEN, "e2e4", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1", 0, 0 },
    { "r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 3 9", "e8c8", "2kr3r/8/8/8/8/8/8/R3K2R w KQ - 4 10",
      CR_MOVE_CASTLING, 0 },
    { "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 3 9", "a1a8", "R3k2r/8/8/8/8/8/8/4K2R b Kk - 0 9",
      CR_MOVE_CAPTURE | CR_MOVE_CHECK, 0 },
    { "4k3/8/8/8/8/8/8/6KR w H - 3 9", "g1h1", "4k3/8/8/8/8/8/8/5RK1 b - - 4 9", CR_MOVE_CASTLING,
      CR_POSITION_CHESS960 },
    { "4k3/8/8/2pP4/8/8/8/4K3 w - c6 0 2", "d5c6", "4k3/8/2P5/8/8/8/8/4K3 b - - 0 2",
      CR_MOVE_CAPTURE | CR_MOVE_EN_PASSANT, 0 },
    { "4k3/2p5/8/3P4/8/8/8/4K3 b - - 7 1", "c7c5", "4k3/8/8/2pP4/8/8/8/4K3 w - c6 0 2", 0, 0 },
    { "3rk3/2p5/8/3P4/8/8/8/3K4 b - - 7 1", "c7c5", "3rk3/8/8/2pP4/8/8/8/3K4 w - - 0 2", 0, 0 },
    { "7k/2P5/6K1/8/8/8/8/8 w - - 5 50", "c7c8r", "2R4k/8/6K1/8/8/8/8/8 b - - 0 50",
      CR_MOVE_CHECK | CR_MOVE_CHECKMATE, 0 },
    { "7k/8/8/8/8/8/8/K7 b - - 1000000000 1000000000", "h8h7",
      "8/7k/8/8/8/8/8/K7 w - - 1000000000 1000000000", 0, 0 },
};

START_TEST(play_gives_the_next_position)
{
    cr_position *position = position_or_fail(plays[_i].fen, plays[_i].flags);
    cr_position *want = position_or_fail(plays[_i].after, plays[_i].flags);
    cr_setup got_setup = { .size = sizeof got_setup };
    cr_setup want_setup = { .size = sizeof want_setup };

    ck_assert_uint_eq(cr_position_move_effects(position, move_named(plays[_i].move)),
                      plays[_i].effects);
    ASSERT_OK(cr_position_play(position, move_named(plays[_i].move), NULL));
    ASSERT_OK(cr_position_setup(position, &got_setup, NULL));
    ASSERT_OK(cr_position_setup(want, &want_setup, NULL));
    ck_assert_mem_eq(&got_setup, &want_setup, sizeof got_setup);
    cr_position_free(want);
    cr_position_free(position);
}
END_TEST

static const struct {
    const char *name, *one, *other;
    bool same;
} pairs[] = {
    { "counters", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "4k3/8/8/8/8/8/8/R3K3 w - - 9 40", true },
    { "turn", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "4k3/8/8/8/8/8/8/R3K3 b - - 0 1", false },
    { "castling", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", false },
    { "rook or queen", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1", false },
    { "bishop or queen", "4k3/8/8/8/8/8/8/B3K3 w - - 0 1", "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1",
      false },
    { "knight or pawn", "4k3/8/8/8/8/8/N7/4K3 w - - 0 1", "4k3/8/8/8/8/8/P7/4K3 w - - 0 1", false },
    { "king and knight swapped", "4k3/8/8/8/8/8/8/N3K3 w - - 0 1", "4k3/8/8/8/8/8/8/K3N3 w - - 0 1",
      false },
    { "colour", "4k3/8/8/8/8/8/8/N3K3 w - - 0 1", "4k3/8/8/8/8/8/8/n3K3 w - - 0 1", false },
    { "legal en passant", "4k3/8/8/2pP4/8/8/8/4K3 w - c6 0 2", "4k3/8/8/2pP4/8/8/8/4K3 w - - 0 2",
      false },
    { "pinned en passant", "3rk3/8/8/2pP4/8/8/8/3K4 w - c6 0 2",
      "3rk3/8/8/2pP4/8/8/8/3K4 w - - 0 2", true },
};

START_TEST(sameness_follows_article_9_2_3)
{
    cr_position *one = position_or_fail(pairs[_i].one, 0);
    cr_position *other = position_or_fail(pairs[_i].other, 0);

    ck_assert_msg(cr_position_equal(one, other) == pairs[_i].same, "%s", pairs[_i].name);
    ck_assert_msg((cr_position_key(one) == cr_position_key(other)) == pairs[_i].same, "%s: key",
                  pairs[_i].name);
    cr_position_free(one);
    cr_position_free(other);
}
END_TEST

/* Worked out with python-chess from the definition in docs/formats.md. */
static const struct {
    const char *fen;
    uint64_t key;
} keys[] = {
    { "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", UINT64_C(0xD069D6E473908B11) },
    { "r3k2r/8/8/8/1pP5/8/8/R3K2R b Kq c3 0 1", UINT64_C(0x091FFF35161933F1) },
};

START_TEST(key_is_frozen)
{
    cr_position *position = position_or_fail(keys[_i].fen, 0);

    ck_assert_uint_eq(cr_position_key(position), keys[_i].key);
    cr_position_free(position);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("position", &suite);

    tcase_add_test(tests, squares_have_names_colours_and_regions);
    tcase_add_test(tests, move_encoding_is_frozen);
    tcase_add_test(tests, attacks_are_read_off_the_board);
    tcase_add_loop_test(tests, play_gives_the_next_position, 0, COUNT(plays));
    tcase_add_loop_test(tests, sameness_follows_article_9_2_3, 0, COUNT(pairs));
    tcase_add_loop_test(tests, key_is_frozen, 0, COUNT(keys));
    return suite;
}
