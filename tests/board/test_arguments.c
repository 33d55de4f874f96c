/* NULL, values out of range and short buffers, for every call of board.h. */
#include "positions.h"

#define ASSERT_REFUSED(call) ASSERT_STATUS(call, CR_ERR_ARGUMENT)

START_TEST(getters_give_none_for_null)
{
    ck_assert_int_eq(cr_position_turn(NULL), CR_NO_COLOR);
    ck_assert_int_eq(cr_position_piece_at(NULL, 0), CR_NO_PIECE);
    ck_assert_int_eq(cr_position_color_at(NULL, 0), CR_NO_COLOR);
    ck_assert(!cr_position_attackers(NULL, 0, CR_WHITE) && !cr_position_attacks(NULL, 0));
    ck_assert(!cr_position_checkers(NULL) && !cr_position_is_check(NULL));
    ck_assert(!cr_position_is_checkmate(NULL) && !cr_position_is_stalemate(NULL));
    ck_assert(!cr_position_equal(NULL, NULL) && !cr_position_key(NULL));
    ck_assert(!cr_position_is_legal(NULL, 1) && !cr_position_move_effects(NULL, 1));
    ck_assert_int_eq(cr_move_from(CR_NO_MOVE), CR_NO_SQUARE);
    ck_assert_int_eq(cr_move_to(CR_NO_MOVE), CR_NO_SQUARE);
    ck_assert_int_eq(cr_move_promotion(UINT16_MAX), CR_NO_PIECE);
    cr_position_free(NULL);
}
END_TEST

static const int32_t wild[] = { -1, 64, 960, INT32_MIN, INT32_MAX };

START_TEST(values_out_of_range_are_refused)
{
    cr_position *position = position_or_fail(START_FEN, 0);
    const int32_t value = wild[_i];
    uint64_t nodes = 0;

    ck_assert(cr_square_make(value, 0) == CR_NO_SQUARE && cr_square_make(0, value) == CR_NO_SQUARE);
    ck_assert(!cr_square_name(value) && !cr_square_regions(value));
    ck_assert_int_eq(cr_square_color(value), CR_NO_COLOR);
    ck_assert(!cr_move_make(value, 1, 0) && !cr_move_make(1, value, 0) &&
              !cr_move_make(1, 2, value));
    ck_assert(!cr_position_piece_at(position, value) && !cr_position_attacks(position, value));
    ck_assert(!cr_position_attackers(position, value, 0) &&
              !cr_position_attackers(position, 8, value));
    ck_assert(!cr_status_is_illegal_move(value) && !cr_position_equal(position, NULL));
    ASSERT_REFUSED(cr_position_legal_moves_from(position, value, NULL, 0, NULL, NULL));
    ASSERT_REFUSED(cr_position_perft(position, value, &nodes, NULL));
    if (value != 64)
        ASSERT_REFUSED(cr_position_set_chess960(position, value, NULL));
    cr_position_free(position);
}
END_TEST

START_TEST(null_pointers_are_refused)
{
    cr_position *position = position_or_fail(START_FEN, 0);
    cr_position *clone = NULL;
    cr_setup setup = { .size = sizeof setup };
    uint64_t nodes = 0;

    ASSERT_REFUSED(cr_position_new(NULL, NULL));
    ASSERT_REFUSED(cr_position_clone(NULL, &clone, NULL));
    ASSERT_REFUSED(cr_position_clone(position, NULL, NULL));
    ASSERT_REFUSED(cr_position_set(NULL, position, NULL));
    ASSERT_REFUSED(cr_position_set(position, NULL, NULL));
    ASSERT_REFUSED(cr_position_set_chess960(NULL, 0, NULL));
    ASSERT_REFUSED(cr_position_set_setup(NULL, &setup, NULL));
    ASSERT_REFUSED(cr_position_set_setup(position, NULL, NULL));
    ASSERT_REFUSED(cr_position_setup(NULL, &setup, NULL));
    ASSERT_REFUSED(cr_position_setup(position, NULL, NULL));
    ASSERT_REFUSED(cr_position_legal_moves(NULL, NULL, 0, NULL, NULL));
    ASSERT_REFUSED(cr_position_legal_moves(position, NULL, CR_MAX_MOVES, NULL, NULL));
    ASSERT_REFUSED(cr_position_legal_moves_from(NULL, 0, NULL, 0, NULL, NULL));
    ASSERT_REFUSED(cr_position_validate_move(NULL, 1, NULL));
    ASSERT_REFUSED(cr_position_play(NULL, 1, NULL));
    ASSERT_REFUSED(cr_position_perft(NULL, 1, &nodes, NULL));
    ASSERT_REFUSED(cr_position_perft(position, 1, NULL, NULL));
    cr_position_free(position);
}
END_TEST

START_TEST(short_move_list_is_refused)
{
    cr_position *position = position_or_fail(START_FEN, 0);
    cr_move moves[20] = { 0 };
    size_t count = 0;

    ASSERT_STATUS(cr_position_legal_moves(position, moves, 19, &count, NULL),
                  CR_ERR_BUFFER_TOO_SMALL);
    ck_assert_uint_eq(count, 20);
    ck_assert_uint_eq(moves[19], CR_NO_MOVE);
    ASSERT_OK(cr_position_legal_moves(position, moves, 20, &count, NULL));
    ck_assert(cr_position_is_legal(position, moves[19]));
    cr_position_free(position);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("board arguments", &suite);

    tcase_add_test(tests, getters_give_none_for_null);
    tcase_add_loop_test(tests, values_out_of_range_are_refused, 0, COUNT(wild));
    tcase_add_test(tests, null_pointers_are_refused);
    tcase_add_test(tests, short_move_list_is_refused);
    return suite;
}
