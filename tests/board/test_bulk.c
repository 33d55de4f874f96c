/* The calls that give the whole board or move list at once. */
#include "positions.h"

static const char *const fens[] = {
    START_FEN,
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1",
    "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1",
};

START_TEST(bitboards_are_whites_then_blacks)
{
    static const cr_squares white[] = { 0xFF00, 0x42, 0x24, 0x81, 0x08, 0x10 };
    cr_position *position = position_or_fail(START_FEN, 0);
    cr_squares boards[12];
    size_t count = 0;

    ASSERT_OK(cr_position_bitboards(position, boards, 12, &count, NULL));
    ck_assert_uint_eq(count, 12);
    for (int i = 0; i < 6; i++) {
        ck_assert_uint_eq(boards[i], white[i]);
        ck_assert_uint_eq(boards[6 + i], white[i] << (i == 0 ? 40 : 56));
    }
    cr_position_free(position);
}
END_TEST

START_TEST(the_board_is_that_of_the_single_squares)
{
    cr_position *position = position_or_fail(fens[_i], 0);
    cr_squares boards[12];
    uint8_t men[64];

    ASSERT_OK(cr_position_pieces(position, men, 64, NULL, NULL));
    ASSERT_OK(cr_position_bitboards(position, boards, 12, NULL, NULL));
    for (cr_square square = 0; square < 64; square++) {
        const cr_piece piece = cr_position_piece_at(position, square);
        const cr_color color = cr_position_color_at(position, square);

        ck_assert_int_eq(men[square], piece == CR_NO_PIECE ? 0 : piece + 8 * color);
        for (int i = 0; i < 12; i++)
            ck_assert_int_eq(boards[i] >> square & 1, color == i / 6 && piece == 1 + i % 6);
    }
    cr_position_free(position);
}
END_TEST

static uintptr_t by_move[32768];

START_TEST(moves_are_looked_up_in_the_callers_table)
{
    cr_position *position = position_or_fail(fens[_i], 0);
    cr_move moves[CR_MAX_MOVES];
    uintptr_t entries[CR_MAX_MOVES];
    size_t count = 0;

    ASSERT_OK(cr_position_legal_moves(position, moves, CR_MAX_MOVES, &count, NULL));
    memset(by_move, 0, sizeof by_move);
    for (size_t i = 0; i < count; i++) {
        ck_assert_int_eq(cr_position_try_moves(&position, by_move, entries), -1);
        by_move[moves[i]] = 1000 + i;
    }
    ck_assert_int_eq(cr_position_try_moves(&position, by_move, entries), count);
    for (size_t i = 0; i < count; i++)
        ck_assert_uint_eq(entries[i], 1000 + i);
    cr_position_free(position);
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    cr_position *position = position_or_fail(fens[3], 0);
    cr_position *none = NULL;
    uintptr_t entries[CR_MAX_MOVES];
    cr_squares boards[12];
    uint8_t men[64];
    size_t count = 0;

    ck_assert_int_eq(cr_position_pieces(NULL, men, 64, NULL, NULL), CR_ERR_ARGUMENT);
    ck_assert_int_eq(cr_position_bitboards(NULL, boards, 12, NULL, NULL), CR_ERR_ARGUMENT);
    ck_assert_int_eq(cr_position_pieces(position, men, 63, &count, NULL), CR_ERR_BUFFER_TOO_SMALL);
    ck_assert_uint_eq(count, 64);
    ck_assert_int_eq(cr_position_bitboards(position, boards, 11, &count, NULL),
                     CR_ERR_BUFFER_TOO_SMALL);
    ck_assert_uint_eq(count, 12);
    ck_assert_int_eq(cr_position_try_moves(NULL, by_move, entries), -1);
    ck_assert_int_eq(cr_position_try_moves(&none, by_move, entries), -1);
    ck_assert_int_eq(cr_position_try_moves(&position, NULL, entries), -1);
    ck_assert_int_eq(cr_position_try_moves(&position, by_move, NULL), -1);
    cr_position_free(position);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("bulk", &suite);

    tcase_add_test(tests, bitboards_are_whites_then_blacks);
    tcase_add_loop_test(tests, the_board_is_that_of_the_single_squares, 0, COUNT(fens));
    tcase_add_loop_test(tests, moves_are_looked_up_in_the_callers_table, 0, COUNT(fens));
    tcase_add_test(tests, bad_arguments_are_refused);
    return suite;
}
