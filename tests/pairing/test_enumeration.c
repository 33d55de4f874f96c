/* Small random fields against an enumeration of every candidate. */
#include <string.h>

#include "enumeration.h"

enum { BATCHES = 8, FIELDS = 1000, MOST_PLAYERS = 10 };

typedef struct {
    uint64_t seed;
    cr_competition *event;
    small_field field;
    small_pairing right;
    int decided_by[CR_CRITERION_ORDER + 1];
    int impossible;
} trial;

static int place_of(const small_field *field, int32_t id)
{
    int place = 0;

    while (field->players[place].id != id)
        place++;
    return place;
}

static void compare_state(const trial *test, const cr_proposal *proposal, int32_t board,
                          cr_color side, int place)
{
    const small_player *player = &test->field.players[place];
    const cr_pairing_state want = { sizeof want,        player->preference, player->wanted,
                                    !player->is_barred, player->floats[0],  player->floats[1] };
    cr_pairing_state got = { .size = sizeof got };

    cr_proposal_state(proposal, board, side, &got, NULL);
    if (memcmp(&got, &want, sizeof got) != 0)
        ck_abort_msg("seed %d: the state of player %d", (int)test->seed, (int)player->id);
}

static int bracket_of(const small_field *field, int place)
{
    int number = 1;

    for (; place > 0; place--)
        number += field->players[place].score != field->players[place - 1].score;
    return number;
}

static void compare_reasons(const trial *test, const cr_proposal *proposal, int32_t number)
{
    const small_field *field = &test->field;
    cr_proposed_board board = { .size = sizeof board };
    cr_color_rule rule = CR_COLOR_RULE_NONE;

    cr_proposal_board(proposal, number, &board, NULL);

    const int white = place_of(field, board.white);
    const int black = board.black == 0 ? field->count - 1 : place_of(field, board.black);
    const int lower = white > black ? white : black;

    compare_state(test, proposal, number, CR_WHITE, white);
    if (board.black != 0) {
        compare_state(test, proposal, number, CR_BLACK, black);
        color_of_higher(field, white + black - lower, lower, &rule);
    }
    if (board.color_rule != rule || board.bracket != bracket_of(field, lower) ||
        board.white_score != field->players[white].score ||
        board.black_score != (board.black == 0 ? 0 : field->players[black].score))
        ck_abort_msg("seed %d: the reasons for board %d", (int)test->seed, (int)number);
}

static void compare_boards(const trial *test)
{
    const board_list right = boards_of_pairing(&test->field, &test->right);
    cr_proposal *proposal = NULL;

    cr_competition_propose(test->event, 0, NULL, 0, &proposal, NULL);

    const board_list got = boards_of_proposal(proposal);

    if (strcmp(text_of_boards(&got).text, text_of_boards(&right).text) != 0)
        ck_abort_msg("seed %d: got %s, not %s", (int)test->seed, text_of_boards(&got).text,
                     text_of_boards(&right).text);
    for (int32_t number = 1; number <= cr_proposal_board_count(proposal); number++)
        compare_reasons(test, proposal, number);
    cr_proposal_free(proposal);
}

static void compare_unplaced(const trial *test)
{
    int32_t ids[MOST_ENUMERATED];
    size_t count = 0;
    unsigned got = 0;

    cr_competition_unplaced(test->event, 0, NULL, 0, ids, MOST_ENUMERATED, &count, NULL);
    for (size_t index = 0; index < count; index++)
        got |= 1U << place_of(&test->field, ids[index]);
    if (next_boards(test->event).count != 0 || got != unplaced_by_enumeration(&test->field))
        ck_abort_msg("seed %d: unplaced %x, not %x", (int)test->seed, got,
                     unplaced_by_enumeration(&test->field));
}

/* Gives a player an opponent or the bye, and returns whether that is legal. */
static bool seat(const small_field *field, small_pairing *pairing, int place, int opponent)
{
    pairing->opponents[place] = opponent;
    if (opponent == NOBODY)
        return !field->players[place].is_barred;
    pairing->opponents[opponent] = place;
    return may_meet(field, place, opponent);
}

/* Judges a legal pairing with two players in each other's seats. Returns that, if it is legal. */
static small_pairing compare_judgement(trial *test, small_pairing start, int one, int other)
{
    small_pairing judged = start;
    bool is_legal = true;

    if (start.opponents[one] != other) {
        is_legal = seat(&test->field, &judged, one, start.opponents[other]);
        is_legal &= seat(&test->field, &judged, other, start.opponents[one]);
    }

    const board_list boards = boards_of_pairing(&test->field, &judged);
    const cr_pairing_fault got = first_fault(test->event, &boards);
    const cr_pairing_fault want =
        is_legal ? judge_by_enumeration(&test->field, &test->right, &judged) : got;

    if (got.is_absolute == is_legal || got.criterion != want.criterion ||
        got.bracket != want.bracket)
        ck_abort_msg("seed %d: %s loses on %d in bracket %d, not on %d in %d", (int)test->seed,
                     text_of_boards(&boards).text, (int)want.criterion, (int)want.bracket,
                     (int)got.criterion, (int)got.bracket);
    test->decided_by[got.criterion]++;
    return is_legal ? judged : start;
}

/* Every exchange of seats in the right pairing, and each followed by a second at random. */
static void compare_judgements(trial *test, uint64_t *random)
{
    const int count = test->field.count;

    for (int one = 0; one < count; one++) {
        for (int other = one + 1; other < count; other++) {
            const small_pairing changed = compare_judgement(test, test->right, one, other);
            const int third = random_below(random, count);
            const int fourth = (third + 1 + random_below(random, count - 1)) % count;

            if (memcmp(&changed, &test->right, sizeof changed) != 0)
                compare_judgement(test, changed, third, fourth);
        }
    }
}

static void run_trial(trial *test, uint64_t seed, bool with_judging)
{
    uint64_t random = seed;

    test->seed = seed;
    test->event = random_event(&random, 3 + random_below(&random, MOST_PLAYERS - 2));
    read_small_field(test->event, &test->field);
    if (pair_by_enumeration(&test->field, &test->right)) {
        compare_boards(test);
        if (with_judging)
            compare_judgements(test, &random);
    } else {
        compare_unplaced(test);
        test->impossible++;
    }
    cr_competition_free(test->event);
}

START_TEST(the_pairing_is_the_first_of_the_best_candidates)
{
    static trial test;

    for (int field = 1; field <= FIELDS; field++)
        run_trial(&test, (uint64_t)_i * FIELDS + field, false);
    ck_assert_int_gt(test.impossible, 0);
}
END_TEST

START_TEST(every_criterion_is_found_where_it_decides)
{
    static trial test;

    for (int seed = 1; seed <= 3 * FIELDS * test_scale(); seed++)
        run_trial(&test, (uint64_t)seed, true);
    for (int criterion = CR_CRITERION_BYE_SCORE; criterion <= CR_CRITERION_ORDER; criterion++) {
        if (cr_criterion_name(criterion))
            ck_assert_msg(test.decided_by[criterion] > 0, "%s never decided",
                          cr_criterion_name(criterion));
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tc = new_case("enumeration", &suite);

    tcase_add_loop_test(tc, the_pairing_is_the_first_of_the_best_candidates, 0,
                        BATCHES * test_scale());
    tcase_add_test(tc, every_criterion_is_found_where_it_decides);
    return suite;
}
