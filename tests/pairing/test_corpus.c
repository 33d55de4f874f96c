/* Rounds that other engines have paired, under $CHESSRULES_CORPUS. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "events.h"

static char *read_corpus_file(const char *folder, const char *name, const char *extension,
                              size_t *length)
{
    char path[256];

    snprintf(path, sizeof path, "%s/%s%s", folder, name, extension);
    return read_file(corpus_path(path), length);
}

static cr_competition *load(const char *folder, const char *name, const char *extension)
{
    size_t length = 0;
    char *bytes = read_corpus_file(folder, name, extension, &length);
    cr_competition *event = NULL;

    ASSERT_OK(cr_trf_read(bytes, length, CR_ENCODING_DETECT, 0, &event, NULL));
    free(bytes);
    return event;
}

/* Compares the boards themselves, and then has the judge agree. */
static void assert_round_agrees(const cr_competition *event, int32_t round, const char *name)
{
    cr_proposal *proposal = NULL;
    cr_judgement *judgement = NULL;

    ASSERT_OK(cr_competition_propose(event, round, NULL, 0, &proposal, NULL));
    ck_assert_int_eq(cr_proposal_board_count(proposal), cr_competition_board_count(event, round));
    for (int32_t number = 1; number <= cr_proposal_board_count(proposal); number++) {
        cr_proposed_board board = { .size = sizeof board };
        cr_participant_round entry = { .size = sizeof entry };

        cr_proposal_board(proposal, number, &board, NULL);
        cr_competition_participant_round(event, board.white, round, &entry, NULL);
        if (entry.board == 0 || entry.opponent != board.black || entry.color == CR_BLACK)
            ck_abort_msg("%s: round %d has no %d-%d", name, (int)round, (int)board.white_number,
                         (int)board.black_number);
    }
    ASSERT_OK(cr_competition_judge(event, round, NULL, 0, &judgement, NULL));
    ck_assert_msg(cr_judgement_fault_count(judgement) == 0, "%s: round %d", name, (int)round);
    cr_judgement_free(judgement);
    cr_proposal_free(proposal);
}

static int assert_event_agrees(const char *folder, const char *name)
{
    cr_competition *event = load(folder, name, "");
    const int32_t rounds = cr_competition_rounds_paired(event);

    for (int32_t round = 1; round <= rounds; round++)
        assert_round_agrees(event, round, name);
    cr_competition_free(event);
    return rounds;
}

START_TEST(generated_tournaments)
{
    table index = read_table(corpus_path("swiss/dutch2026/index.tsv"));
    int rounds = 0;

    for (int row = 0; row < index.rows; row++)
        rounds += assert_event_agrees("swiss/dutch2026", cell(&index, row, "file"));
    ck_assert_int_eq(rounds, 3010);
    free_table(&index);
}
END_TEST

START_TEST(large_opens)
{
    static const char *const names[] = { "open-50.trf", "open-200.trf", "open-500.trf",
                                         "open-1000.trf", "open-2500.trf" };

    for (int index = 0; index < COUNT(names); index++)
        ck_assert_int_eq(assert_event_agrees("swiss/bench", names[index]), 9);
}
END_TEST

START_TEST(real_rounds)
{
    table index = read_table(corpus_path("swiss/real-rounds.tsv"));
    size_t count = 0;

    for (int row = 0; row < index.rows; row++) {
        const board_list rounds = boards_of(cell(&index, row, "reproduced"));
        cr_competition *event = load("tournaments", cell(&index, row, "file"), "");

        for (size_t item = 0; item < rounds.count; item++)
            assert_round_agrees(event, rounds.ids[item], cell(&index, row, "file"));
        count += rounds.count;
        cr_competition_free(event);
    }
    ck_assert_uint_eq(count, 106);
    free_table(&index);
}
END_TEST

static const char *const single_rounds[] = {
    "cases/absent-in-round-1", "cases/all-scores-distinct",    "cases/baku-code-only",
    "cases/pab-worth-zero-1",  "cases/pab-worth-zero-2",       "cases/pab-worth-zero-3",
    "bench/open-200-r9",       "cases/pab-to-barred-player-1", "cases/pab-to-barred-player-2",
    "bench/open-1000-r9",      "bench/open-2500-r9",
};

START_TEST(single_round)
{
    cr_competition *event = load("swiss", single_rounds[_i], ".trf");
    size_t length = 0;
    char *answer = read_corpus_file("swiss", single_rounds[_i], ".pairs", &length);
    cr_proposal *proposal = NULL;

    ASSERT_OK(cr_competition_propose(event, 0, NULL, 0, &proposal, NULL));
    ck_assert_int_eq(cr_proposal_board_count(proposal), strtol(answer, NULL, 10));
    for (int32_t number = 1; number <= cr_proposal_board_count(proposal); number++) {
        cr_proposed_board board = { .size = sizeof board };
        char line[32];

        cr_proposal_board(proposal, number, &board, NULL);
        snprintf(line, sizeof line, "\n%d %d\n", (int)board.white_number, (int)board.black_number);
        ck_assert_msg(strstr(answer, line), "%s has no%s", single_rounds[_i], line);
    }
    cr_proposal_free(proposal);
    free(answer);
    cr_competition_free(event);
}
END_TEST

START_TEST(impossible_round)
{
    char name[32];

    snprintf(name, sizeof name, "no-pairing-%02d", _i);

    cr_competition *event = load("swiss/cases", name, ".trf");

    ASSERT_STATUS(cr_competition_pair(event, NULL, 0, NULL), CR_ERR_NO_PAIRING);
    cr_competition_free(event);
}
END_TEST

Suite *test_suite(void)
{
    corpus_path("swiss");

    Suite *suite = NULL;
    TCase *tc = new_case("corpus", &suite);

    tcase_add_test(tc, generated_tournaments);
    tcase_add_test(tc, large_opens);
    tcase_add_test(tc, real_rounds);
    tcase_add_loop_test(tc, single_round, 0, COUNT(single_rounds));
    tcase_add_loop_test(tc, impossible_round, 1, 21);
    return suite;
}
