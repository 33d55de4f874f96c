/* Which positions are accepted. */
#include "positions.h"

enum {
    STRICT = CR_POSITION_STRICT,
    IRREGULAR = CR_POSITION_IRREGULAR,
    FISCHER = CR_POSITION_CHESS960
};

static const struct {
    const char *name, *fen;
    uint32_t flags;
    cr_status want;
} cases[] = {
    { "no king", "8/8/8/8/8/8/8/4K3 w - - 0 1", IRREGULAR, CR_ERR_KING_COUNT },
    { "two kings", "4k3/8/8/8/8/8/8/K3K3 w - - 0 1", 0, CR_ERR_KING_COUNT },
    { "nine pawns", "4k3/pppppppp/p7/8/8/8/8/4K3 w - - 0 1", 0, CR_ERR_TOO_MANY_PAWNS },
    { "sixteen men", "4k3/8/8/8/8/8/NNNNNNNN/NNNNKNNN w - - 0 1", 0, CR_OK },
    { "seventeen men", "4k3/8/8/8/8/N7/NNNNNNNN/NNNNKNNN w - - 0 1", 0, CR_ERR_TOO_MANY_PIECES },
    { "a pawn paid for the queen", "4k3/8/8/8/8/8/PPPPPPP1/QQ2K3 w - - 0 1", STRICT, CR_OK },
    { "no pawn did", "4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - - 0 1", STRICT, CR_ERR_TOO_MANY_PIECES },
    { "like bishops", "4k3/8/8/8/8/8/PPPPPPPP/B1B1K3 w - - 0 1", STRICT, CR_ERR_TOO_MANY_PIECES },
    { "pawn on the last rank", "P3k3/8/8/8/8/8/8/4K3 b - - 0 1", 0, CR_ERR_PAWN_ON_END_RANK },
    { "left there by an illegal move", "P3k3/8/8/8/8/8/8/4K3 b - - 0 1", IRREGULAR, CR_OK },
    { "waiting king in check", "4k3/8/8/8/8/8/8/K3R3 w - - 0 1", 0, CR_ERR_OPPONENT_IN_CHECK },
    { "three checks", "4k3/8/3N4/7B/8/8/8/K3R3 b - - 0 1", 0, CR_ERR_IMPOSSIBLE_CHECK },
    { "a discovered check and another", "4k3/8/3N4/8/8/8/8/K3R3 b - - 0 1", STRICT, CR_OK },
    { "two knights check", "4k3/8/3N1N2/8/8/8/8/K7 b - - 0 1", 0, CR_OK },
    { "which no move gives", "4k3/8/3N1N2/8/8/8/8/K7 b - - 0 1", STRICT, CR_ERR_IMPOSSIBLE_CHECK },
    { "checks from both ends of a line", "R3k2R/8/8/8/8/8/8/K7 b - - 0 1", STRICT,
      CR_ERR_IMPOSSIBLE_CHECK },
    { "the double step checks", "4k3/8/8/2pP4/1K6/8/8/8 w - c6 0 2", STRICT, CR_OK },
    { "the check came before it", "4k3/8/8/2pP4/8/8/8/r3K3 w - c6 0 2", STRICT,
      CR_ERR_IMPOSSIBLE_CHECK },
};

START_TEST(position_is_accepted_or_named)
{
    cr_position *position = position_or_fail(START_FEN, 0);
    const uint64_t before = cr_position_key(position);
    const cr_status got = cr_position_set_fen(position, cases[_i].fen, strlen(cases[_i].fen),
                                              cases[_i].flags, NULL, NULL);

    ck_assert_msg(got == cases[_i].want, "%s: got %s", cases[_i].name, cr_status_name(got));
    ck_assert_int_eq(cr_position_key(position) == before, got != CR_OK);
    cr_position_free(position);
}
END_TEST

/* Changes one field of the setup of a position, and expects a status from setting it. */
#define ASSERT_CHANGE(fen, fen_flags, field, value, want)                                          \
    do {                                                                                           \
        cr_position *position = position_or_fail(fen, fen_flags);                                  \
        cr_setup setup = { .size = sizeof setup };                                                 \
        ASSERT_OK(cr_position_setup(position, &setup, NULL));                                      \
        setup.field = (value);                                                                     \
        ASSERT_STATUS(cr_position_set_setup(position, &setup, NULL), want);                        \
        cr_position_free(position);                                                                \
    } while (0)

START_TEST(rights_must_fit_the_board)
{
    const char *three_rooks = "4k3/8/8/8/8/8/8/R3K1RR w - - 0 1";
    const char *pawns = "4k3/1n6/8/1ppP4/8/8/8/4K3 w - - 0 2";

    ASSERT_CHANGE(three_rooks, 0, castling, 0x81, CR_OK);
    ASSERT_CHANGE(three_rooks, 0, castling, 0x40, CR_ERR_BAD_CASTLING);
    ASSERT_CHANGE(three_rooks, FISCHER, castling, 0x41, CR_OK);
    ASSERT_CHANGE(three_rooks, FISCHER, castling, 0xC0, CR_ERR_BAD_CASTLING);
    ASSERT_CHANGE("4k3/8/8/8/8/8/8/K6R w - - 0 1", FISCHER, castling, 0x80, CR_ERR_BAD_CASTLING);
    ASSERT_CHANGE(pawns, 0, en_passant, square_named("c6"), CR_OK);
    ASSERT_CHANGE(pawns, 0, en_passant, square_named("b6"), CR_ERR_BAD_EN_PASSANT);
    ASSERT_CHANGE(pawns, 0, en_passant, square_named("e6"), CR_ERR_BAD_EN_PASSANT);
    ASSERT_CHANGE(pawns, 0, en_passant, square_named("d4"), CR_ERR_BAD_EN_PASSANT);
}
END_TEST

START_TEST(fields_must_be_in_range)
{
    ASSERT_CHANGE(START_FEN, 0, size, sizeof(cr_setup) - 1, CR_ERR_ARGUMENT);
    ASSERT_CHANGE(START_FEN, 0, turn, 2, CR_ERR_ARGUMENT);
    ASSERT_CHANGE(START_FEN, 0, en_passant, 64, CR_ERR_ARGUMENT);
    ASSERT_CHANGE(START_FEN, 0, flags, 8, CR_ERR_ARGUMENT);
    ASSERT_CHANGE(START_FEN, 0, queens, 1, CR_ERR_ARGUMENT);
    ASSERT_CHANGE(START_FEN, 0, white, 0x1FFFF, CR_ERR_ARGUMENT);
    ASSERT_CHANGE(START_FEN, 0, halfmove_clock, -1, CR_ERR_BAD_COUNTER);
    ASSERT_CHANGE(START_FEN, 0, halfmove_clock, CR_MAX_COUNTER + 1, CR_ERR_BAD_COUNTER);
    ASSERT_CHANGE(START_FEN, 0, move_number, 0, CR_ERR_BAD_COUNTER);
    ASSERT_CHANGE(START_FEN, 0, move_number, CR_MAX_COUNTER + 1, CR_ERR_BAD_COUNTER);
}
END_TEST

/* As python-chess numbers them. */
static const struct {
    int32_t number;
    const char *fen;
} starts[] = {
    { 0, "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1" },
    { 1, "bqnbnrkr/pppppppp/8/8/8/8/PPPPPPPP/BQNBNRKR w KQkq - 0 1" },
    { 100, "qbbnrnkr/pppppppp/8/8/8/8/PPPPPPPP/QBBNRNKR w KQkq - 0 1" },
    { 323, "bnrqkrnb/pppppppp/8/8/8/8/PPPPPPPP/BNRQKRNB w KQkq - 0 1" },
    { 518, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1" },
    { 700, "rbqknnbr/pppppppp/8/8/8/8/PPPPPPPP/RBQKNNBR w KQkq - 0 1" },
    { 959, "rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w KQkq - 0 1" },
};

START_TEST(chess960_start_has_its_number)
{
    cr_position *position = position_or_fail(START_FEN, 0);
    cr_position *want = position_or_fail(starts[_i].fen, FISCHER);

    ASSERT_OK(cr_position_set_chess960(position, starts[_i].number, NULL));
    ck_assert_msg(cr_position_equal(position, want), "start %d", starts[_i].number);
    cr_position_free(want);
    cr_position_free(position);
}
END_TEST

/* Strictness holds each to Guidelines II.2: unlike bishops, and a rook on each side of the king. */
START_TEST(chess960_starts_are_all_valid_and_different)
{
    cr_position *position = position_or_fail(START_FEN, 0);
    cr_setup setup = { .size = sizeof setup };
    uint64_t keys[960];

    for (int32_t number = 0; number < 960; number++) {
        ASSERT_OK(cr_position_set_chess960(position, number, NULL));
        ASSERT_OK(cr_position_setup(position, &setup, NULL));
        setup.flags |= STRICT;
        setup.castling = setup.rooks;
        ASSERT_OK(cr_position_set_setup(position, &setup, NULL));
        keys[number] = cr_position_key(position);
        for (int32_t earlier = 0; earlier < number; earlier++)
            if (keys[earlier] == keys[number])
                ck_abort_msg("starts %d and %d are the same", earlier, number);
    }
    cr_position_free(position);
}
END_TEST

START_TEST(new_position_is_the_initial_one)
{
    cr_position *position = NULL;
    cr_position *want = position_or_fail(START_FEN, 0);

    ASSERT_OK(cr_position_new(&position, NULL));
    ck_assert(cr_position_equal(position, want));
    cr_position_free(want);
    cr_position_free(position);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("setup", &suite);

    tcase_add_loop_test(tests, position_is_accepted_or_named, 0, COUNT(cases));
    tcase_add_test(tests, rights_must_fit_the_board);
    tcase_add_test(tests, fields_must_be_in_range);
    tcase_add_loop_test(tests, chess960_start_has_its_number, 0, COUNT(starts));
    tcase_add_test(tests, chess960_starts_are_all_valid_and_different);
    tcase_add_test(tests, new_position_is_the_initial_one);
    return suite;
}
