/* What the moves alone decide, from the shortest games to the longest. */
#include <stdlib.h>

#include "events.h"

static table cases;

static cr_ruling outcome_of(const cr_game *game)
{
    cr_ruling outcome = { .size = sizeof outcome };

    cr_game_outcome(game, &outcome, NULL);
    return outcome;
}

START_TEST(moves_decide_ending_and_claims)
{
    static const char *const claim_names[] = { "none", "threefold", "fifty", "threefold+fifty" };
    const char *name = cell(&cases, _i, "id");
    cr_game *game = game_or_fail(cell(&cases, _i, "fen"), NULL, NULL);

    for (const char *at = cell(&cases, _i, "moves"); *at; at += strspn(at, " ")) {
        const size_t length = strcspn(at, " ");
        const cr_status status = cr_game_play_text(game, at, length, CR_NO_TIME, NULL, NULL);

        ck_assert_msg(status == CR_OK, "%s: %s at %s", name, cr_status_name(status), at);
        at += length;
    }
    const char *ending = cr_ending_name(outcome_of(game).ending);
    const char *claims = claim_names[cr_game_claims(game, CR_NO_MOVE)];
    ck_assert_msg(strcmp(ending, cell(&cases, _i, "ending")) == 0, "%s: got %s", name, ending);
    ck_assert_msg(strcmp(claims, cell(&cases, _i, "claims")) == 0, "%s: got %s", name, claims);
    cr_game_free(game);
}
END_TEST

/* Taking the rook is the only move, and leaves Black with two pinned pawns and stalemated. */
START_TEST(a_forced_stalemate_is_dead_whatever_is_on_the_board)
{
    cr_game *game = game_or_fail("4k3/3pPp2/8/1B5Q/8/B7/6PP/1r4NK b - - 0 1", NULL, NULL);

    ASSERT_OK(cr_game_play(game, move_named("b1g1"), CR_NO_TIME, NULL, NULL));
    ck_assert_int_eq(outcome_of(game).ending, CR_ENDING_DEAD_POSITION);
    cr_game_free(game);
}
END_TEST

static int count_of(cr_squares set)
{
    int count = 0;

    for (; set; set &= set - 1)
        count++;
    return count;
}

/* The minor pieces go first, and then the rooks evenly, so that neither king is shut in. */
static bool is_next_to_go(const cr_setup *setup, cr_piece victim)
{
    const cr_squares heavy = setup->rooks | setup->queens;
    const cr_squares own = heavy & (setup->turn == CR_WHITE ? setup->white : ~setup->white);

    if (setup->knights | setup->bishops)
        return victim < CR_ROOK;
    return count_of(own) <= count_of(heavy & ~own) + 1;
}

/*
 * The longest game has 118 captures and pawn moves, each on the last ply that Art. 9.6.2 allows.
 * For all sixteen pawns to promote, eight must capture: White's end up on the b, d, f and h files
 * and Black's on the others. Then the pieces are taken.
 */
static bool advances_the_plan(const cr_position *position, cr_move move)
{
    const cr_square from = cr_move_from(move);
    const cr_piece victim = cr_position_piece_at(position, cr_move_to(move));
    const bool white = cr_position_turn(position) == CR_WHITE;
    cr_setup setup = { .size = sizeof setup };

    cr_position_setup(position, &setup, NULL);
    if (cr_position_move_effects(position, move) & (CR_MOVE_CHECK | CR_MOVE_EN_PASSANT))
        return false;
    if (cr_position_piece_at(position, from) != CR_PAWN)
        return victim && !setup.pawns && is_next_to_go(&setup, victim);
    if (cr_move_promotion(move) && cr_move_promotion(move) != CR_ROOK)
        return false;
    if (from % 2 == white)
        return cr_move_to(move) == from + (white ? 8 : -8);
    return victim > CR_PAWN && cr_move_to(move) == from + (white ? 9 : -9);
}

static bool is_quiet(const cr_position *position, cr_move move)
{
    return cr_position_piece_at(position, cr_move_from(move)) != CR_PAWN &&
           cr_position_move_effects(position, move) == 0;
}

static bool play_one(cr_game *game, const cr_position *position, uint64_t *seed,
                     bool (*suits)(const cr_position *, cr_move))
{
    cr_move moves[CR_MAX_MOVES];
    size_t count = 0;
    const size_t first = (size_t)(next_random(seed) % CR_MAX_MOVES);

    cr_game_allowed_moves(game, moves, CR_MAX_MOVES, &count, NULL);
    for (size_t i = 0; i < count; i++)
        if (suits(position, moves[(first + i) % count]))
            return cr_game_play(game, moves[(first + i) % count], CR_NO_TIME, NULL, NULL) == CR_OK;
    return false;
}

/* Shuffles for so many plies and then makes a move of the plan, or leaves the game as it was. */
static bool play_stretch(cr_game **game, int quiet_plies, uint64_t *seed)
{
    cr_position *position = position_or_fail(START_FEN, 0);
    cr_game *trial = NULL;
    bool going = cr_game_clone(*game, &trial, NULL) == CR_OK;

    for (int ply = 0; going && ply <= quiet_plies; ply++) {
        cr_game_position(trial, position, NULL);
        going = play_one(trial, position, seed, ply < quiet_plies ? is_quiet : advances_the_plan);
    }
    cr_game_free(going ? *game : trial);
    *game = going ? trial : *game;
    cr_position_free(position);
    return going;
}

START_TEST(the_longest_game_plays_saves_and_is_taken_back)
{
    cr_game *game = game_or_fail(NULL, NULL, "take_back_ending=1");
    uint64_t seed = 1;

    for (int stretch = 0; stretch < 118; stretch++) {
        int tries = 0;

        /* The turn to act passes to the other side at the cost of one ply. */
        while (!play_stretch(&game, 149 - (tries >= 4 && tries % 2), &seed))
            ck_assert_msg(++tries < 1000, "no way on in stretch %d", stretch);
    }
    ck_assert_int_gt(cr_game_plies(game), 17650);
    ck_assert_int_eq(outcome_of(game).ending, CR_ENDING_DEAD_POSITION);

    cr_game *loaded = reloaded(game);
    ck_assert(same_game(game, loaded));
    while (cr_game_take_back(loaded, 1, CR_NO_TIME, NULL, NULL) == CR_OK)
        continue;
    ck_assert_int_eq(cr_game_plies(loaded), 0);
    ASSERT_OK(cr_game_play(loaded, move_named("e2e4"), CR_NO_TIME, NULL, NULL));
    cr_game_free(loaded);
    cr_game_free(game);
}
END_TEST

/* Pawns that walk backwards unnoticed can keep a game going for ever. */
START_TEST(a_game_has_a_last_ply)
{
    static const char *const cycle[] = { "a2a4", "h7h5", "a4a2", "h5h7" };
    cr_game *game = game_or_fail(NULL, NULL, NULL);
    cr_status status = CR_OK;

    for (int ply = 0; status == CR_OK; ply++) {
        const cr_move move = move_named(cycle[ply % 4]);

        status = cr_game_play_unnoticed(game, CR_OFFENCE_TWO_HANDS, move, 0, NULL, NULL);
    }
    ASSERT_STATUS(status, CR_ERR_GAME_TOO_LONG);
    ck_assert_int_eq(cr_game_plies(game), CR_MAX_GAME_PLIES);
    ASSERT_OK(cr_game_correct(game, NULL, 0, NULL, NULL));
    ck_assert_int_eq(cr_game_plies(game), 0);
    cr_game_free(game);
}
END_TEST

START_TEST(a_full_log_still_lets_the_game_end)
{
    cr_game *game = game_or_fail(NULL, "5", "solver_nodes=1");

    ASSERT_OK(cr_game_start(game, 0, NULL, NULL));
    while (cr_game_offer_draw(game, CR_WHITE, 0, NULL, NULL) == CR_OK)
        continue;
    ck_assert_uint_eq(cr_game_event_count(game), CR_MAX_GAME_EVENTS);
    ASSERT_STATUS(cr_game_pause(game, 0, NULL, NULL), CR_ERR_GAME_TOO_LONG);
    if (_i == 0)
        ASSERT_OK(cr_game_pause(game, 300000, NULL, NULL));
    else
        ASSERT_OK(cr_game_adjudicate(game, CR_RESULT_DRAW, 0, NULL, NULL));
    ck_assert_int_eq(outcome_of(game).ending, _i == 0 ? CR_ENDING_TIMEOUT : CR_ENDING_ARBITER);
    cr_game_free(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("endings", &suite);

    cases = read_table(data_path("endings.tsv"));
    tcase_add_loop_test(tests, moves_decide_ending_and_claims, 0, cases.rows);
    tcase_add_test(tests, a_forced_stalemate_is_dead_whatever_is_on_the_board);
    tcase_add_test(tests, the_longest_game_plays_saves_and_is_taken_back);
    tcase_add_test(tests, a_game_has_a_last_ply);
    tcase_add_loop_test(tests, a_full_log_still_lets_the_game_end, 0, 2);
    return suite;
}
