/*
 * The generator works on whole sets and the test of one move on that move alone, so each is a check
 * on the other. Scattered men reach what games do not: irregular positions and huge move lists.
 */
#include "positions.h"

enum { GAMES = 150, PLIES = 12, MOVE_VALUES = 1 << 16, PLAIN_MOVE_VALUES = 1 << 12 };

static cr_squares random_empty_square(uint64_t *seed, cr_squares *occupied)
{
    cr_squares square = 0;

    do
        square = UINT64_C(1) << next_random(seed) % 64;
    while (square & *occupied);
    *occupied |= square;
    return square;
}

static void scatter_men(cr_position *position, uint64_t *seed)
{
    cr_setup setup = { .size = sizeof setup, .en_passant = CR_NO_SQUARE, .move_number = 1 };
    cr_squares *const kinds[] = { &setup.pawns, &setup.knights, &setup.bishops, &setup.rooks,
                                  &setup.queens };
    cr_squares occupied = 0;

    setup.flags = CR_POSITION_IRREGULAR;
    setup.turn = (cr_color)(next_random(seed) % 2);
    for (cr_color color = CR_BLACK; color >= CR_WHITE; color--) {
        const cr_squares before = occupied;
        const int pawns = (int)(next_random(seed) % 9);

        setup.kings |= random_empty_square(seed, &occupied);
        for (int man = (int)(next_random(seed) % 16); man > 0; man--)
            *kinds[man <= pawns ? 0 : 1 + next_random(seed) % 4] |=
                random_empty_square(seed, &occupied);
        setup.white = occupied ^ before;
    }
    ASSERT_OK(cr_position_set_setup(position, &setup, NULL));
}

/* Takes the other pieces off a Chess960 start, so that castling comes up often. */
static void open_the_home_ranks(cr_position *position, uint64_t *seed)
{
    cr_setup setup = { .size = sizeof setup };

    ASSERT_OK(cr_position_set_chess960(position, (int32_t)(next_random(seed) % 960), NULL));
    ASSERT_OK(cr_position_setup(position, &setup, NULL));
    setup.knights = setup.bishops = 0;
    setup.pawns &= next_random(seed);
    setup.white &= setup.pawns | setup.rooks | setup.queens | setup.kings;
    ASSERT_OK(cr_position_set_setup(position, &setup, NULL));
}

static void assert_only_these_are_legal(const cr_position *position, const cr_move *moves,
                                        size_t count, int values)
{
    static bool listed[MOVE_VALUES];

    memset(listed, 0, sizeof listed);
    for (size_t i = 0; i < count; i++) {
        if (listed[moves[i]] || !cr_position_is_legal(position, moves[i]))
            ck_abort_msg("move %d is listed twice, or is illegal", moves[i]);
        listed[moves[i]] = true;
    }
    for (int value = 0; value < values; value++) {
        const cr_status status = cr_position_validate_move(position, (cr_move)value, NULL);

        if (listed[value] ? status != CR_OK : !cr_status_is_illegal_move(status))
            ck_abort_msg("move %d gives %s", value, cr_status_name(status));
        if (value < PLAIN_MOVE_VALUES && status == CR_ERR_BAD_PROMOTION)
            ck_abort_msg("move %d was refused for no reason", value);
    }
}

/* What play leaves must be a position that could have been set up directly, flags and all. */
static void assert_consistent(const cr_position *position, cr_position *rebuilt)
{
    cr_setup played = { .size = sizeof played };
    cr_setup fresh = { .size = sizeof fresh };

    ASSERT_OK(cr_position_setup(position, &played, NULL));
    ASSERT_OK(cr_position_set_setup(rebuilt, &played, NULL));
    ASSERT_OK(cr_position_setup(rebuilt, &fresh, NULL));
    ck_assert_mem_eq(&played, &fresh, sizeof played);
    ck_assert(cr_position_equal(position, rebuilt));
    ck_assert_uint_eq(cr_position_key(position), cr_position_key(rebuilt));
}

static void assert_counting_agrees(const cr_position *position, const cr_move *moves, size_t count,
                                   cr_position *next)
{
    uint64_t counted = 0;
    uint64_t listed = 0;

    for (size_t i = 0; i < count; i++) {
        size_t replies = 0;

        ASSERT_OK(cr_position_set(next, position, NULL));
        ASSERT_OK(cr_position_play(next, moves[i], NULL));
        ASSERT_OK(cr_position_legal_moves(next, NULL, 0, &replies, NULL));
        if ((replies == 0) != (cr_position_is_checkmate(next) || cr_position_is_stalemate(next)))
            ck_abort_msg("after move %d the ending does not fit %d replies", moves[i],
                         (int)replies);
        listed += replies;
    }
    ASSERT_OK(cr_position_perft(position, 2, &counted, NULL));
    ck_assert_uint_eq(counted, listed);
}

START_TEST(listing_counting_and_validating_agree)
{
    cr_position *position = position_or_fail(START_FEN, 0);
    cr_position *scratch = position_or_fail(START_FEN, 0);
    uint64_t seed = (uint64_t)_i;

    for (int game = 0; game < GAMES; game++) {
        (_i == 0 ? scatter_men : open_the_home_ranks)(position, &seed);
        for (int ply = 0; ply < PLIES; ply++) {
            cr_move moves[CR_MAX_MOVES];
            size_t count = 0;

            ASSERT_OK(cr_position_legal_moves(position, moves, CR_MAX_MOVES, &count, NULL));
            assert_only_these_are_legal(position, moves, count,
                                        ply == 0 ? MOVE_VALUES : PLAIN_MOVE_VALUES);
            assert_counting_agrees(position, moves, count, scratch);
            assert_consistent(position, scratch);
            if (count == 0)
                break;
            ASSERT_OK(cr_position_play(position, moves[next_random(&seed) % count], NULL));
        }
    }
    cr_position_free(scratch);
    cr_position_free(position);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;

    tcase_add_loop_test(new_case("agreement", &suite), listing_counting_and_validating_agree, 0, 2);
    return suite;
}
