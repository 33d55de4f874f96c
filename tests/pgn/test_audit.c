/* Endings, findings and categories. */
#include "records.h"

#define MATE "1. f3 e5 2. g4 Qh4# "
#define DANCE "Nf3 Nf6 Ng1 Ng8 "
#define FROM(fen) "[FEN \"" fen "\"]\n"
#define ROOKS(clock) FROM("6k1/8/6K1/8/8/8/8/R7 w - - " clock " 100")
/* Black has a pawn, and White only a king. */
#define BARE_KING FROM("7k/8/8/8/8/8/p7/7K w - - 0 1")

/* `want` is the ending, the plies until it, and the findings. */
static const struct {
    const char *name, *pgn, *want;
} audits[] = {
    // clang-format off
    { "nothing to say", "1. e4 e5 1-0", "none 0" },
    { "mate", MATE "0-1", "checkmate 4" },
    { "mate with no result yet", MATE "*", "checkmate 4" },
    { "the mated side wins", MATE "1-0", "checkmate 4 result_contradicts_board@1:21" },
    { "mate is drawn", MATE "1/2-1/2", "checkmate 4 result_contradicts_board@1:21" },
    { "stalemate", FROM("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1") "1. Qg6 1/2-1/2", "stalemate 1" },
    { "stalemate is won", FROM("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1") "1. Qg6 1-0", "stalemate 1 result_contradicts_board@2:8" },
    { "dead on the last move", FROM("8/8/4k3/8/8/2r5/1K6/8 w - - 0 60") "60. Kxc3 1/2-1/2", "dead_position 1" },
    { "a move after it", FROM("8/8/4k3/8/8/2r5/1K6/8 w - - 0 60") "60. Kxc3 {a} (60. Kb1)\nKd5 1/2-1/2", "dead_position 1 moves_after_end@3:1" },
    { "dead behind a wall", FROM("8/8/k7/p1p1p1p1/P1P1P1P1/K7/8/8 w - - 0 1") "1. Kb3 0-1", "dead_position 0 moves_after_end@2:4 result_contradicts_board@2:8" },
    { "dead though pawns can advance", FROM("4k3/3pPp2/8/1B5Q/8/B7/6PP/1r4NK b - - 0 1") "Rxg1+ Kxg1", "dead_position 1 moves_after_end@2:7" },
    { "four occurrences and three plies", DANCE DANCE DANCE "Nf3 Nf6 Ng1 1-0", "none 0" },
    { "five", DANCE DANCE DANCE DANCE "1/2-1/2", "fivefold_repetition 16" },
    { "five, later on", "e4 e5 Nc3 Nc6 " DANCE DANCE DANCE DANCE, "fivefold_repetition 20" },
    { "five, after a quiet spell and a pawn's move", DANCE DANCE DANCE "Nc3 Nc6 Nb1 Na5 e4 e5 " DANCE DANCE DANCE DANCE, "fivefold_repetition 34" },
    { "five from a FEN with a running clock", ROOKS("40") "Rb1 Kh8 Ra1 Kg8 Rb1 Kh8 Ra1 Kg8 Rb1 Kh8 Ra1 Kg8 Rb1 Kh8 Ra1 Kg8", "fivefold_repetition 16" },
    { "mate after five", DANCE DANCE DANCE DANCE "f3 e5 g4 Qh4# 0-1", "fivefold_repetition 16 moves_after_end@1:65 result_contradicts_board@1:79" },
    { "149 quiet plies", ROOKS("148") "Rb1 1-0", "none 0" },
    { "150", ROOKS("149") "Rb1 1/2-1/2", "seventyfive_moves 1" },
    { "mate on the 150th", ROOKS("149") "Ra8# 1-0", "checkmate 1" },
    { "the tag differs", "[Result \"1-0\"]\n1. e4 0-1", "none 0 result_mismatch@2:7" },
    { "the tag is a star", "[Result \"*\"]\n1. e4 0-1", "none 0 result_mismatch@2:7" },
    { "the moves end with a star", "[Result \"1-0\"]\n1. e4 *", "none 0 result_mismatch@2:7" },
    { "the tag says nothing", "[Result \"?\"]\n1. e4 0-1", "none 0" },
    { "another spelling", "[Result \"½-½\"]\n1. e4 1/2", "none 0" },
    { "both lose, as it is exported", "[Result \"0-0\"]\n*", "none 0" },
    { "no result after moves", "[Result \"1-0\"]\n1. e4\n", "none 0 result_missing@2:6" },
    { "a list of results", "[Result \"1-0\"]\n", "none 0" },
    { "a bare king wins", BARE_KING "1. Kg2 1-0", "none 0 winner_cannot_mate@2:8" },
    { "a bare king loses", BARE_KING "1. Kg2 0-1", "none 0" },
    { "a bare king draws", BARE_KING "1. Kg2 1/2-1/2", "none 0" },
    { "Black's bare king wins", FROM("7k/8/8/8/8/8/P7/7K w - - 0 1") "0-1", "none 0 winner_cannot_mate@2:1" },
    { "the result of a faulty game is not judged", MATE "3. e4 1-0", "checkmate 4" },
    { "an open tag", "[A \"\"]\n[B \"b]\n[C \"c]\n*", "none 0 tag_repaired@2:5" },
    { "a FEN with no turn", FROM("k7/8/8/8/8/8/8/KR6") "*\n", "none 0 tag_repaired@1:7" },
    { "stale rights", FROM("k7/8/8/8/8/8/8/KR6 w KQ e6 0 1") "*", "none 0 tag_repaired@1:7 tag_repaired@1:7" },
    // clang-format on
};

static void assert_audit(const char *name, const char *pgn, cr_solver *solver, const char *want)
{
    cr_pgn_record *record = record_of(pgn);
    cr_pgn_audit audit = { .size = sizeof audit };
    cr_error finding = { 0 };
    string got = { 0 };

    ASSERT_OK(cr_pgn_record_audit(record, solver, &audit, NULL));
    add(&got, cr_ending_name(audit.ending));
    add_number(&got, " ", audit.ending_plies);
    for (int32_t i = 0; i < audit.findings; i++) {
        const cr_status code = cr_pgn_record_finding(record, i, &finding);

        ASSERT_STATUS(finding.code, code);
        add(&got, " ");
        add_fault(&got, &finding);
    }
    ASSERT_STATUS(cr_pgn_record_finding(record, audit.findings, NULL), CR_ERR_ARGUMENT);
    ck_assert_msg(strcmp(got.bytes, want) == 0, "%s: got %s", name, got.bytes);
    free(got.bytes);
    cr_pgn_record_free(record);
}

START_TEST(audits_games)
{
    assert_audit(audits[_i].name, audits[_i].pgn, NULL, audits[_i].want);
}
END_TEST

/* Plays at random until the game ends; after `free_plies`, if not 0, from few moves, which repeat.
 */
static void play_to_the_end(cr_game *game, uint64_t *seed, int free_plies)
{
    cr_position *position = NULL;
    cr_move moves[CR_MAX_MOVES];
    size_t count = 0;

    ASSERT_OK(cr_position_new(&position, NULL));
    for (cr_status status = CR_OK; status == CR_OK;) {
        ASSERT_OK(cr_game_position(game, position, NULL));
        ASSERT_OK(cr_position_legal_moves(position, moves, CR_MAX_MOVES, &count, NULL));
        if (count == 0)
            break;

        const size_t choices =
            free_plies > 0 && cr_game_plies(game) > free_plies && count > 2 ? 2 : count;
        status = cr_game_play(game, moves[next_random(seed) % choices], CR_NO_TIME, NULL, NULL);
    }
    cr_position_free(position);
}

/* The audit has a faster replay of its own, which must end every game where a cr_game does. */
START_TEST(ends_games_where_the_arbiter_does)
{
    enum { GAMES = 240 };
    bool seen[CR_ENDING_SEVENTYFIVE_MOVES + 1] = { false };
    cr_pgn_record *record = record_of("1. e4");
    uint64_t seed = 12;
    int kinds = 0;

    for (int i = 0; i < GAMES; i++) {
        cr_game *game = NULL;
        cr_ruling outcome = { .size = sizeof outcome };
        cr_pgn_audit audit = { .size = sizeof audit };

        ASSERT_OK(cr_game_new(NULL, NULL, NULL, NULL, &game, NULL));
        play_to_the_end(game, &seed, i % 3 == 0 ? i : 0);
        ASSERT_OK(cr_game_outcome(game, &outcome, NULL));
        ASSERT_OK(cr_pgn_record_set_game(record, game, NULL));
        ASSERT_OK(cr_pgn_record_audit(record, NULL, &audit, NULL));
        ck_assert_msg(audit.ending == outcome.ending && audit.findings == 0 &&
                          audit.ending_plies == cr_game_plies(game),
                      "game %d: %s after %d plies", i, cr_ending_name(audit.ending),
                      audit.ending_plies);
        kinds += !seen[audit.ending];
        seen[audit.ending] = true;
        cr_game_free(game);
    }
    ck_assert_int_eq(kinds, 5);
    cr_pgn_record_free(record);
}
END_TEST

/* White's king and bishop are walled in, and his one free pawn can never get past. */
START_TEST(a_solver_searches_in_full)
{
    cr_solver *solver = NULL;

    ASSERT_OK(cr_solver_new(&solver, NULL));
    assert_audit("walled in", FROM("4k3/3p4/1p1p4/3P4/8/1p1p4/1P1P4/1KB5 w - - 0 1") "1-0", solver,
                 "none 0 winner_cannot_mate@2:1");
    assert_audit("a fair win", "1. e4 e5 1-0", solver, "none 0");
    cr_solver_free(solver);
}
END_TEST

static const struct {
    const char *pgn;
    cr_category want;
} categories[] = {
    { "[TimeControl \"5400+30\"]", CR_CATEGORY_STANDARD },
    { "[TimeControl \"600\"]", CR_CATEGORY_BLITZ },
    { "[TimeControl \"15 \xEC\xE8\xED + 10 \xF1\xE5\xEA\"]", CR_CATEGORY_RAPID },
    { "[TimeControl \"fast\"]", CR_NO_CATEGORY },
    { "[Termination \"5400+30\"]", CR_NO_CATEGORY },
};

START_TEST(gives_the_category)
{
    cr_pgn_record *record = record_of(categories[_i].pgn);
    cr_pgn_audit audit = { .size = sizeof audit };

    ASSERT_OK(cr_pgn_record_audit(record, NULL, &audit, NULL));
    ck_assert_int_eq(audit.category, categories[_i].want);
    cr_pgn_record_free(record);
}
END_TEST

/* The fault of a game, or else its first finding. */
static const struct {
    const char *pgn, *english, *russian;
    int64_t ply;
} messages[] = {
    { "1. e4 -- *", "move 1... --: a null move may stand only in a variation",
      "ход 1... --: нулевой ход", 2 },
    { "1. e4 (1. d4 f\xFCr) *", "move 1... für in a variation: this is no move",
      "ход 1... für в варианте: это не ход", 1 },
    { "1. e4 Nc9 *", "move 1... Nc9: \"Nc9\" is not a move", "ход 1... Nc9: «Nc9»", 2 },
    { "1. e4 \x1B\x07 *", "\"\\x1B\" is no move", "«\\x1B» — не ход", 0 },
    { FROM("8/8/8/8/8/8/8/8 w"), "the FEN tag: ", "тег FEN: ", 0 },
    { "[Variant \"Atomic\"]", "the variant \"Atomic\" is not supported",
      "разновидность шахмат «Atomic»", 0 },
    { MATE "1-0", "the result is given as 1-0, but the game ended 0-1 by checkmate (Art. 5.1.1)",
      "указан результат 1-0, но партия закончилась матом (ст. 5.1.1) со счётом 0-1", 0 },
    { FROM("8/8/4k3/8/8/2r5/1K6/8 w - - 0 60") "Kxc3 Kd5 Kd3",
      "the game had ended by a dead position (Art. 5.2.2) before move 60... (plies after the end: "
      "2)",
      "партия закончилась мёртвой позицией (ст. 5.2.2) ещё до хода 60... (лишних полуходов: 2)",
      2 },
    { FROM("8/1k6/2R5/8/8/4K3/8/8 b - - 0 60") "Kxc6 Kd4",
      "the game had ended by a dead position (Art. 5.2.2) before move 61. (",
      "партия закончилась мёртвой позицией (ст. 5.2.2) ещё до хода 61. (", 2 },
    { BARE_KING "1-0", "the result 1-0 should be a draw (Art. 5.1.2, 6.9, 7.5.5): White cannot",
      "вместо результата 1-0 должна быть ничья (ст. 5.1.2, 6.9, 7.5.5): белые не могут", 0 },
};

START_TEST(says_why_in_both_languages)
{
    cr_pgn_record *record = record_of(messages[_i].pgn);
    cr_pgn_audit audit = { .size = sizeof audit };
    cr_error fault = { 0 };
    char russian[CR_MAX_MESSAGE_SIZE];

    ASSERT_OK(cr_pgn_record_audit(record, NULL, &audit, NULL));
    if (cr_pgn_record_fault(record, &fault) == CR_OK)
        cr_pgn_record_finding(record, 0, &fault);
    ASSERT_OK(cr_error_message(&fault, CR_LANGUAGE_RUSSIAN, russian, sizeof russian, NULL, NULL));
    ck_assert_msg(strstr(fault.message, messages[_i].english) == fault.message, "%s",
                  fault.message);
    ck_assert_msg(strstr(russian, messages[_i].russian) == russian, "%s", russian);
    ck_assert_int_eq(fault.ply, messages[_i].ply);
    cr_pgn_record_free(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("pgn_audit", &suite);

    tcase_add_loop_test(tests, audits_games, 0, COUNT(audits));
    tcase_add_test(tests, ends_games_where_the_arbiter_does);
    tcase_add_test(tests, a_solver_searches_in_full);
    tcase_add_loop_test(tests, gives_the_category, 0, COUNT(categories));
    tcase_add_loop_test(tests, says_why_in_both_languages, 0, COUNT(messages));
    return suite;
}
