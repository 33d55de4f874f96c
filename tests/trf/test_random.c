/*
 * Random changes, made both to a competition in memory and to one that goes through its file after
 * each. The two must stay the same, which also shows that the file keeps what no call shows.
 */
#include "../competition/script.h"

enum { STEPS = 90, MOST_PLAYERS = 11 };

static int32_t below(uint64_t *seed, int32_t limit)
{
    return (int32_t)(next_random(seed) % (uint64_t)limit);
}

static const char *random_text(uint64_t *seed)
{
    static const char *const texts[] = {
        "Alpha, Adam",
        "Игрок",
        "",
        "001    9 w",
        "### chessrules 2 x",
        "Exactly thirty-three characters..",
        "A space where the columns end it here",
        "Имя, которое намного длиннее столбцов для него",
        "\xF0\x9F\x98\x80 \xC2\xA0",
        "PTS,BH",
        "Team round robin",
        "FIDE_DUTCH_BAKU",
        "One\nTwo",
    };

    return texts[below(seed, COUNT(texts))];
}

static cr_participant random_facts(uint64_t *seed)
{
    static const int32_t births[] = { 0, 20100000, 20100500, 19991231, 20100005 };

    cr_participant facts = { .size = sizeof facts };

    facts.rating = below(seed, 4) * 700;
    facts.national_rating = below(seed, 3) * 900;
    facts.fide_id = below(seed, 2) ? 0 : below(seed, 1000000000);
    facts.k = below(seed, 2) * 20;
    facts.birth_date = births[below(seed, COUNT(births))];
    facts.sex = below(seed, 3);
    facts.title = below(seed, 9);
    facts.tie_order = below(seed, 3);
    memcpy(facts.federation, "NOR", (size_t)below(seed, 4));
    return facts;
}

static cr_status change_setting(cr_competition *event, uint64_t *seed)
{
    static const int64_t points[] = { CR_SETTING_AUTO, 0, 25, 50, 100, 200, 300, 1025, 9990 };
    static const int64_t others[] = { 0, 1, 1, 2, 3, 4, 5, 9, 2024, 19500214 };
    const cr_setting setting = below(seed, 2) ? below(seed, 5) : below(seed, 25);
    const bool is_points = setting >= CR_SETTING_WIN_POINTS && setting < CR_SETTING_START_DATE;

    return cr_competition_set(
        event, setting,
        is_points ? points[below(seed, COUNT(points))] : others[below(seed, COUNT(others))], NULL);
}

/* Shuffles those who are due, or in a correction any of the players. */
static cr_status set_random_boards(cr_competition *event, int32_t round, uint64_t *seed)
{
    int32_t ids[MOST_PLAYERS + 1] = { 0 };
    int32_t count = 0;

    for (size_t i = 0; i < cr_competition_participant_count(event); i++) {
        cr_participant_round entry = { .size = sizeof entry };
        const int32_t id = cr_competition_id_at(event, i);
        const int32_t place = below(seed, count + 1);

        cr_competition_participant_round(event, id, round, &entry, NULL);
        if (entry.outcome != CR_OUTCOME_NONE &&
            (round > cr_competition_rounds_paired(event) || below(seed, 4) == 0))
            continue;
        ids[count++] = ids[place];
        ids[place] = id;
    }
    return cr_competition_set_boards(event, round, ids, ((size_t)count + 1) / 2 * 2, NULL);
}

/* Some results are impossible, so it tries until one is taken. */
static cr_status enter_results(cr_competition *event, int32_t round, uint64_t *seed)
{
    for (int32_t board = 1; board <= cr_competition_board_count(event, round); board++) {
        for (int tries = 0; tries < 100; tries++) {
            const cr_outcome white = 1 + below(seed, CR_OUTCOME_FORFEIT_LOSS);
            const cr_outcome black = 1 + below(seed, CR_OUTCOME_FORFEIT_LOSS);

            if (cr_competition_set_result(event, round, board, white, black, NULL) == CR_OK)
                break;
        }
    }
    return CR_OK;
}

static cr_status change(cr_competition *event, int step, uint64_t seed)
{
    const int32_t players = (int32_t)cr_competition_participant_count(event);
    const int32_t paired = cr_competition_rounds_paired(event);
    const int32_t ids[] = { cr_competition_id_at(event, (size_t)below(&seed, players + 1)),
                            1 + step % 5 };
    const int32_t round = below(&seed, paired + 3);
    const int32_t small = below(&seed, 12);
    const cr_participant facts = random_facts(&seed);
    const char *text = random_text(&seed);

    switch (step < 6 ? 0 : below(&seed, 27)) {
    case 0:
    case 1:
        return players < MOST_PLAYERS ? cr_competition_add(event, TEXT(text), &facts, NULL, NULL)
                                      : CR_OK;
    case 2:
        return cr_competition_update(event, ids[0], &facts, NULL);
    case 3:
        return cr_competition_remove(event, ids[0], NULL);
    case 4:
        return cr_competition_set_participant_text(event, ids[0], small % 3, TEXT(text), NULL);
    case 5:
        return cr_competition_set_detail(event, small, TEXT(text), NULL);
    case 6:
        return small < 4 ? cr_competition_draw_numbers(event, seed, NULL)
                         : cr_competition_set_number(event, ids[0], small - 3, NULL);
    case 7:
        return cr_competition_withdraw(event, ids[0], round, NULL);
    case 8:
        return cr_competition_rejoin(event, ids[0], round, NULL);
    case 9:
    case 10:
        return cr_competition_set_bye(event, ids[0], round,
                                      small < 2 ? 0 : CR_OUTCOME_ALLOCATED_BYE + small % 4, NULL);
    case 11:
        return small < 4
                   ? cr_competition_set_virtual_points(event, ids[0], round, small * 525, NULL)
                   : cr_competition_set_round_date(event, round, 19000214 + small * 200000, NULL);
    case 12:
        return small < 4 ? cr_competition_remove_forbidden(event, 0, NULL)
                         : cr_competition_forbid(event, ids, 2, round, small % 4, NULL);
    case 13:
        return cr_competition_unpair(event, NULL);
    case 14:
    case 15:
        return set_random_boards(event, small < 6 ? round : paired + 1, &seed);
    case 16:
    case 17:
    case 18:
        return cr_competition_pair(event, NULL, 0, NULL);
    case 19:
    case 20:
    case 21:
        return change_setting(event, &seed);
    default:
        return enter_results(event, small < 3 ? round : paired, &seed);
    }
}

/* Some begin as files: a team event, and one with gaps, a bonus and no number of rounds. */
static cr_competition *begin(uint64_t number, uint64_t *seed)
{
    static const char *const files[] = {
        "142 4\n013 Team\n001    1      A\n001    2      B\n001    3      C\n001    4      D",
        "001    2      A\n001    5      B\nFRA    5\n299           0.5         2\n299 D         "
        "0.7",
    };
    const cr_system system = number % 2 ? CR_SYSTEM_SWISS : below(seed, 6);
    cr_competition *event = NULL;

    if (number % 5 == 0) {
        ASSERT_OK(cr_trf_read(TEXT(files[number % 2]), CR_ENCODING_DETECT, 0, &event, NULL));
        return event;
    }
    ASSERT_OK(cr_competition_new(system, 3 + below(seed, 5), &event, NULL));
    ASSERT_OK(cr_competition_set(event, CR_SETTING_ACCELERATION, number % 4 == 1, NULL));
    return event;
}

/* Returns the rounds that were paired in the end. */
static int32_t run(uint64_t number)
{
    uint64_t seed = number;
    cr_competition *event = begin(number, &seed);
    cr_competition *stored = read_back("new", event);
    for (int step = 0; step < STEPS; step++) {
        const uint64_t choice = next_random(&seed);
        const cr_status status = change(event, step, choice);
        char name[64];

        snprintf(name, sizeof name, "competition %d, step %d", (int)number, step);
        /* A change that is refused is not made to the other, which shows that it left no trace. */
        if (status == CR_OK)
            ck_assert_msg(change(stored, step, choice) == CR_OK, "%s", name);
        assert_same_competition(name, stored, event);
        cr_competition_free(stored);
        stored = read_back(name, event);
        ck_assert_msg(cr_trf_remark_count(stored) == 0, "%s: it has a remark", name);
    }

    const int32_t paired = cr_competition_rounds_paired(event);
    cr_competition_free(stored);
    cr_competition_free(event);
    return paired;
}

START_TEST(the_file_keeps_everything)
{
    const int count = getenv("CHESSRULES_EXHAUSTIVE") ? 300 : 10;
    int32_t rounds = 0;

    for (int i = 0; i < count; i++)
        rounds += run((uint64_t)_i * (uint64_t)count + (uint64_t)i);
    ck_assert_int_gt(rounds, count);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;

    tcase_add_loop_test(new_case("random", &suite), the_file_keeps_everything, 0, 4);
    return suite;
}
