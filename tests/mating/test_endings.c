/* Endings of 4 to 7 men are decided quickly. $CHESSRULES_ENDINGS says how many are drawn. */
#include <stdio.h>
#include <stdlib.h>

#include "asking.h"

enum { MAX_NODES = 300000, USUAL_COUNT = 2000 };

typedef enum { ANY, FEW_MOVES, CHECK, FORCED_CAPTURE, ONLY_A_CAPTURE, KINDS } ending_kind;

static cr_squares men_of(const cr_setup *setup)
{
    return setup->pawns | setup->knights | setup->bishops | setup->rooks | setup->queens |
           setup->kings;
}

/* Half of the men stand near the king of the side to move, as forced play needs. */
static cr_squares free_square(const cr_setup *setup, cr_square king, uint64_t *seed)
{
    for (;;) {
        const bool is_near = next_random(seed) % 2;
        const int file = king % 8 + (int)(next_random(seed) % 5) - 2;
        const int rank = king / 8 + (int)(next_random(seed) % 5) - 2;
        const cr_square square =
            is_near ? cr_square_make(file, rank) : (cr_square)(next_random(seed) % 64);

        if (square != CR_NO_SQUARE && !(men_of(setup) >> square & 1))
            return UINT64_C(1) << square;
    }
}

/* Puts a pawn in the way of an enemy pawn, if there is one with room in front of it. */
static bool block_a_pawn(cr_setup *setup)
{
    const cr_squares before_white = (setup->pawns & setup->white) << 8 & ~men_of(setup);
    const cr_squares before_black = (setup->pawns & ~setup->white) >> 8 & ~men_of(setup);
    const cr_squares squares = before_white ? before_white : before_black;
    const cr_squares square = squares & (0 - squares);

    setup->pawns |= square;
    setup->white |= before_white ? 0 : square;
    return square != 0;
}

static cr_setup random_setup(int men, uint64_t *seed)
{
    const cr_square king = (cr_square)(next_random(seed) % 64);
    cr_setup setup = { .size = sizeof setup, .en_passant = CR_NO_SQUARE, .move_number = 60 };
    /* Minor pieces and pawns make the hard cases. */
    cr_squares *const kinds[] = { &setup.pawns,   &setup.pawns,   &setup.knights, &setup.knights,
                                  &setup.bishops, &setup.bishops, &setup.rooks,   &setup.queens };

    setup.turn = (cr_color)(next_random(seed) % 2);
    setup.kings = UINT64_C(1) << king;

    const cr_squares other_king = free_square(&setup, king, seed);

    setup.white = setup.turn == CR_WHITE ? setup.kings : other_king;
    setup.kings |= other_king;
    for (int i = 2; i < men; i++) {
        if (next_random(seed) % 4 == 0 && block_a_pawn(&setup))
            continue;

        const cr_squares square = free_square(&setup, king, seed);

        *kinds[next_random(seed) % COUNT(kinds)] |= square;
        setup.white |= next_random(seed) % 2 ? square : 0;
    }
    return setup;
}

static bool is_of_kind(const cr_position *position, cr_squares men, ending_kind kind)
{
    cr_move moves[CR_MAX_MOVES];
    size_t count = 0;
    size_t captures = 0;

    cr_position_legal_moves(position, moves, CR_MAX_MOVES, &count, NULL);
    for (size_t i = 0; i < count; i++)
        captures += men >> cr_move_to(moves[i]) & 1;
    switch (kind) {
    case FEW_MOVES:
        return count > 0 && count <= 2;
    case CHECK:
        return cr_position_is_check(position);
    case FORCED_CAPTURE:
        return count > 0 && captures == count;
    case ONLY_A_CAPTURE:
        return count == 1 && captures == 1;
    default:
        return true;
    }
}

static void draw_ending(cr_position *position, int men, ending_kind kind, uint64_t *seed)
{
    cr_setup setup;

    do
        setup = random_setup(men, seed);
    while (cr_position_set_setup(position, &setup, NULL) != CR_OK ||
           !is_of_kind(position, men_of(&setup), kind));
}

START_TEST(random_endings_are_decided)
{
    const char *wanted = getenv("CHESSRULES_ENDINGS");
    const long count = wanted ? strtol(wanted, NULL, 10) : USUAL_COUNT;
    cr_position *position = position_or_fail(START_FEN, 0);
    cr_solver *solver = new_solver();
    uint64_t seed = 1;
    int64_t most_nodes = 0;
    long undecided = 0;

    for (long i = 0; i < count; i++) {
        draw_ending(position, 4 + (int)(i % 4), (ending_kind)(i % KINDS), &seed);
        for (cr_color side = CR_WHITE; side <= CR_BLACK; side++) {
            const cr_answer answer = ask_within(solver, position, side, MAX_NODES, 0);

            most_nodes = answer.nodes > most_nodes ? answer.nodes : most_nodes;
            if (answer.verdict == CR_VERDICT_UNKNOWN) {
                printf("undecided: %s, side %d\n", fen_of(position), side);
                undecided++;
            }
        }
    }
    printf("%ld endings; the hardest query took %lld nodes\n", count, (long long)most_nodes);
    ck_assert_int_eq(undecided, 0);
    cr_solver_free(solver);
    cr_position_free(position);
}
END_TEST

START_TEST(a_forced_capture_leaves_a_mate)
{
    table cases = read_table(data_path("can-mate-endings.tsv"));
    cr_solver *solver = new_solver();

    ck_assert_int_gt(cases.rows, 0);
    for (int row = 0; row < cases.rows; row++) {
        cr_position *position = position_or_fail(cell(&cases, row, "fen"), 0);

        for (cr_color side = CR_WHITE; side <= CR_BLACK; side++)
            ck_assert_msg(
                strcmp(cr_verdict_name(ask_within(solver, position, side, MAX_NODES, 0).verdict),
                       cell(&cases, row, side == CR_WHITE ? "white" : "black")) == 0,
                "%s, side %d", fen_of(position), side);
        cr_position_free(position);
    }
    cr_solver_free(solver);
    free_table(&cases);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *cases = new_case("endings", &suite);

    tcase_add_test(cases, a_forced_capture_leaves_a_mate);
    tcase_add_test(cases, random_endings_are_decided);
    return suite;
}
