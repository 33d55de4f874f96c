#include "random_games.h"

#define ROOK_BOARD "8/5k2/8/8/2R5/8/1K6/8"
#define ROOK ROOK_BOARD " w - - 3 40"
#define CORNERS "r3k2r/8/8/8/8/8/8/R3K2R"
#define PASSANT "4k3/8/8/2pP4/8/8/8/4K3"
#define SHUFFLED "1r3kr1/8/8/8/8/8/8/1R3KR1"

static cr_status set_fen(cr_position *position, const char *fen, uint32_t flags, uint32_t *repairs,
                         cr_error *error)
{
    return cr_position_set_fen(position, fen, strlen(fen), flags, repairs, error);
}

static cr_status status_in_table(const char *fault)
{
    static const struct {
        const char *fault;
        cr_status status;
    } faults[] = {
        { "ERROR:bad-en-passant", CR_ERR_BAD_EN_PASSANT },
        { "ERROR:bad-castling", CR_ERR_BAD_CASTLING },
        { "ERROR:bad-halfmove-clock", CR_ERR_BAD_COUNTER },
        { "ERROR:too-many-pawns", CR_ERR_TOO_MANY_PAWNS },
        { "ERROR:too-many-kings", CR_ERR_KING_COUNT },
        { "ERROR:opponent-in-check", CR_ERR_OPPONENT_IN_CHECK },
        { "ERROR:impossible-check", CR_ERR_IMPOSSIBLE_CHECK },
        { "ERROR:bad-board", CR_ERR_BAD_BOARD },
    };

    for (int i = 0; i < COUNT(faults); i++)
        if (strcmp(fault, faults[i].fault) == 0)
            return faults[i].status;
    return CR_OK;
}

START_TEST(reads_the_table_of_cases)
{
    table cases = read_table(data_path("fen.tsv"));
    cr_position *position = position_or_fail(START_FEN, 0);

    ck_assert_int_gt(cases.rows, 30);
    for (int row = 0; row < cases.rows; row++) {
        const char *name = cell(&cases, row, "id");
        const char *expected = cell(&cases, row, "expected");
        const uint32_t flags = strstr(name, "960") ? CR_POSITION_CHESS960 : 0;
        const cr_status got = set_fen(position, cell(&cases, row, "input"), flags, NULL, NULL);

        ck_assert_msg(got == status_in_table(expected), "%s: %s", name, cr_status_name(got));
        if (got == CR_OK)
            ck_assert_str_eq(fen_of(position), expected);
    }
    cr_position_free(position);
    free_table(&cases);
}
END_TEST

static const struct {
    const char *name, *input, *want;
    uint32_t repairs, flags;
} readable[] = {
    { "clean", ROOK, ROOK, 0, 0 },
    { "largest counters", ROOK_BOARD " b - - 1000000000 1000000000",
      ROOK_BOARD " b - - 1000000000 1000000000", 0, 0 },
    { "square with no capturer", "4k3/8/8/2p5/8/8/8/4K3 w - c6 0 2",
      "4k3/8/8/2p5/8/8/8/4K3 w - - 0 2", 0, 0 },
    { "Black takes en passant", "4k3/8/8/8/6Pp/8/8/4K3 b - g3 0 2",
      "4k3/8/8/8/6Pp/8/8/4K3 b - g3 0 2", 0, 0 },
    { "X-FEN", SHUFFLED " w KQkq - 0 1", SHUFFLED " w KQkq - 0 1", 0, CR_POSITION_CHESS960 },
    { "Shredder", SHUFFLED " w GBb - 0 1", SHUFFLED " w KQq - 0 1", 0, CR_POSITION_CHESS960 },
    { "inner and outer rooks", "rr2k1rr/8/8/8/8/8/8/RR2K1RR w KBgq - 0 1",
      "rr2k1rr/8/8/8/8/8/8/RR2K1RR w KBgq - 0 1", 0, CR_POSITION_CHESS960 },

    { "leading space", " " ROOK, ROOK, CR_REPAIR_SPACING, 0 },
    { "trailing space", ROOK " ", ROOK, CR_REPAIR_SPACING, 0 },
    { "line end", ROOK "\r\n", ROOK, CR_REPAIR_SPACING, 0 },
    { "tabs", ROOK_BOARD "\tw\t-\t-\t3\t40", ROOK, CR_REPAIR_SPACING, 0 },
    { "no-break space", ROOK_BOARD "\u00A0w - - 3 40", ROOK, CR_REPAIR_SPACING, 0 },
    { "byte order mark", "\uFEFF" ROOK "\u200B", ROOK, CR_REPAIR_SPACING, 0 },
    { "query string", ROOK_BOARD "+w+-+-+3+40", ROOK, CR_REPAIR_SPACING, 0 },
    { "escaped address", "8%2F5k2%2f8%2F8%2F2R5%2F8%2F1K6%2F8%20w%20-%20-%203%2040", ROOK,
      CR_REPAIR_SPACING | CR_REPAIR_SPELLING, 0 },
    { "space after a slash", "8/5k2/8/8/ 2R5/8/\n1K6 / 8 w - - 3 40", ROOK, CR_REPAIR_SPACING, 0 },

    { "quotes", "\"" ROOK "\"", ROOK, CR_REPAIR_WRAPPER, 0 },
    { "Russian quotes", "«" ROOK "»\n", ROOK, CR_REPAIR_WRAPPER, 0 },
    { "label", "FEN: " ROOK, ROOK, CR_REPAIR_WRAPPER, 0 },
    { "tag", "[FEN \"" ROOK "\"]", ROOK, CR_REPAIR_WRAPPER, 0 },
    { "UCI command", "position fen " ROOK, ROOK, CR_REPAIR_WRAPPER, 0 },
    { "parentheses", "(FEN: " ROOK ")", ROOK, CR_REPAIR_WRAPPER, 0 },
    { "forum markup", "[FEN]" ROOK "[/FEN]", ROOK, CR_REPAIR_WRAPPER, 0 },
    { "code fence", "```fen\n" ROOK "```", ROOK, CR_REPAIR_WRAPPER, 0 },
    { "full stop", ROOK ".", ROOK, CR_REPAIR_WRAPPER, 0 },
    { "path of an address", "https://example.org/editor/standard/" ROOK_BOARD "_w_-_-_3_40?a=b/c",
      ROOK, CR_REPAIR_WRAPPER | CR_REPAIR_SPACING, 0 },
    { "query of an address", "https://example.org/a?b=c&fen=" ROOK_BOARD "+w+-+-+3+40&d=e", ROOK,
      CR_REPAIR_WRAPPER | CR_REPAIR_SPACING, 0 },

    { "capital turn", ROOK_BOARD " W - - 3 40", ROOK, CR_REPAIR_SPELLING, 0 },
    { "turn as a word", ROOK_BOARD " Black - - 3 40", ROOK_BOARD " b - - 3 40", CR_REPAIR_SPELLING,
      0 },
    { "dashes", ROOK_BOARD " w – — 3 40", ROOK, CR_REPAIR_SPELLING, 0 },
    { "split digits", "44/5k11/8/8/2R5/8/1K6/8 w - - 3 40", ROOK, CR_REPAIR_SPELLING, 0 },
    { "last slash", ROOK_BOARD "/ w - - 3 40", ROOK, CR_REPAIR_SPELLING, 0 },
    { "padded rights", CORNERS " w K--q - 0 1", CORNERS " w Kq - 0 1", CR_REPAIR_SPELLING, 0 },
    { "doubled right", CORNERS " w KK - 0 1", CORNERS " w K - 0 1", CR_REPAIR_SPELLING, 0 },
    { "Black's rights first", CORNERS " w kK - 0 1", CORNERS " w Kk - 0 1", CR_REPAIR_SPELLING, 0 },
    { "files in ordinary chess", CORNERS " w Ha - 0 1", CORNERS " w Kq - 0 1", CR_REPAIR_SPELLING,
      0 },
    { "capital square", PASSANT " w - C6 0 2", PASSANT " w - c6 0 2", CR_REPAIR_SPELLING, 0 },

    { "board alone", CORNERS, CORNERS " w - - 0 1",
      CR_REPAIR_MISSING_TURN | CR_REPAIR_MISSING_RIGHTS | CR_REPAIR_MISSING_COUNTERS, 0 },
    { "board and turn", CORNERS " b", CORNERS " b - - 0 1",
      CR_REPAIR_MISSING_RIGHTS | CR_REPAIR_MISSING_COUNTERS, 0 },
    { "no en passant field", CORNERS " w KQ 3 40", CORNERS " w KQ - 3 40", CR_REPAIR_MISSING_RIGHTS,
      0 },
    { "no castling field", PASSANT " w c6 0 2", PASSANT " w - c6 0 2", CR_REPAIR_MISSING_RIGHTS,
      0 },
    { "neither field", ROOK_BOARD " w 3 40", ROOK, CR_REPAIR_MISSING_RIGHTS, 0 },
    { "dash for a clock", ROOK_BOARD " w - - - 7", ROOK_BOARD " w - - 0 7",
      CR_REPAIR_MISSING_COUNTERS, 0 },
    { "no move number", ROOK_BOARD " w - - 3", ROOK_BOARD " w - - 3 1", CR_REPAIR_MISSING_COUNTERS,
      0 },
    { "move 0", ROOK_BOARD " w - - 3 0", ROOK_BOARD " w - - 3 1", CR_REPAIR_MOVE_NUMBER, 0 },

    { "KQkq is never Chess960", SHUFFLED " w KQkq - 0 1", SHUFFLED " w - - 0 1",
      CR_REPAIR_STALE_CASTLING, 0 },
    { "enemy rook in the corner", "4k3/8/8/8/8/8/8/R3KB1r w KQ - 0 1",
      "4k3/8/8/8/8/8/8/R3KB1r w Q - 0 1", CR_REPAIR_STALE_CASTLING, 0 },
    { "stale files", "r3k2r/8/8/8/8/8/8/R4RK1 b HAha - 1 9", "r3k2r/8/8/8/8/8/8/R4RK1 b kq - 1 9",
      CR_REPAIR_STALE_CASTLING, 0 },
    { "stale Chess960 right", "1r3k2/8/8/8/8/8/8/5KR1 w KQkq - 0 1",
      "1r3k2/8/8/8/8/8/8/5KR1 w Kq - 0 1", CR_REPAIR_STALE_CASTLING, CR_POSITION_CHESS960 },
    { "files announce Chess960", SHUFFLED " w GBgb - 0 1", SHUFFLED " w KQkq - 0 1",
      CR_REPAIR_CHESS960, 0 },
    { "no pawn has moved", PASSANT " w - e6 0 2", PASSANT " w - - 0 2", CR_REPAIR_STALE_EN_PASSANT,
      0 },
    { "its start is occupied", "4k3/2p5/8/2pP4/8/8/8/4K3 w - c6 0 2",
      "4k3/2p5/8/2pP4/8/8/8/4K3 w - - 0 2", CR_REPAIR_STALE_EN_PASSANT, 0 },

    { "EPD counters", ROOK_BOARD " w - - bm Rc7+; fmvn 40; hmvc 3;", ROOK, CR_REPAIR_OPERATIONS,
      0 },
    { "EPD string", ROOK_BOARD " w - - hmvc 3; id \"a_b; hmvc 9; \\\" ;\";  fmvn 40", ROOK,
      CR_REPAIR_OPERATIONS, 0 },
    { "EPD with no semicolon", ROOK_BOARD " w - - bm Rc7+", ROOK_BOARD " w - - 0 1",
      CR_REPAIR_OPERATIONS | CR_REPAIR_MISSING_COUNTERS, 0 },
    { "rare opcode", ROOK_BOARD " w - - noop;", ROOK_BOARD " w - - 0 1",
      CR_REPAIR_OPERATIONS | CR_REPAIR_MISSING_COUNTERS, 0 },
    { "perft counts", ROOK " ;D1 22 ;D2 130", ROOK, CR_REPAIR_OPERATIONS, 0 },
};

START_TEST(repairs_are_reported_and_strict_mode_refuses_them)
{
    cr_position *position = position_or_fail(START_FEN, 0);
    const char *name = readable[_i].name;
    uint32_t repairs = UINT32_MAX;
    cr_error error = { 0 };

    const cr_status strict = set_fen(position, readable[_i].input,
                                     readable[_i].flags | CR_POSITION_STRICT, NULL, &error);
    ck_assert_msg((strict == CR_OK) == (readable[_i].repairs == 0), "%s: %s", name, error.message);
    if (strict != CR_OK) {
        ck_assert_ptr_nonnull(strstr(error.message, "strict mode"));
        ck_assert_str_eq(fen_of(position), START_FEN);
    }
    if (set_fen(position, readable[_i].input, readable[_i].flags, &repairs, &error) != CR_OK)
        ck_abort_msg("%s: %s", name, error.message);
    ck_assert_msg(repairs == readable[_i].repairs, "%s: repairs %u", name, (unsigned)repairs);
    ck_assert_str_eq(fen_of(position), readable[_i].want);
    cr_position_free(position);
}
END_TEST

static const struct {
    const char *input;
    uint32_t flags;
    cr_status want;
    int column;
    const char *cause;
} refused[] = {
    { "", 0, CR_ERR_BAD_FEN, 1, "empty" },
    { "\"\"", 0, CR_ERR_BAD_FEN, 2, "empty" },
    { "startpos", 0, CR_ERR_BAD_BOARD, 1, "not with \"startpos\"" },
    { "8/" ROOK, 0, CR_ERR_BAD_BOARD, 1, "9 ranks" },
    { "8/5k2/8/8/2R4/8/1K6/8 w", 0, CR_ERR_BAD_BOARD, 11, "rank 4 in the FEN add up to 7" },
    { "8/5k2//8/2R5/8/1K6/8 w", 0, CR_ERR_BAD_BOARD, 7, "rank 6 in the FEN add up to 0" },
    { "8/5k2/8/8/2R5/8/1K6/8N w", 0, CR_ERR_BAD_BOARD, 21, "rank 1 in the FEN add up to 9" },
    { "9/5k2/8/8/2R5/8/1K6/8 w", 0, CR_ERR_BAD_BOARD, 1, "\"9\"" },
    { "8/5k2/08/8/2R5/8/1K6/8 w", 0, CR_ERR_BAD_BOARD, 7, "\"0\"" },
    { "«8/5k2/8/8/2Л5/8/1K6/8»", 0, CR_ERR_BAD_BOARD, 13, "\"Л\" is a Cyrillic" },
    { "8/5k2/8/8/2\xFF"
      "5/8/1K6/8",
      0, CR_ERR_BAD_BOARD, 12, "\\xFF" },
    { ROOK_BOARD "[Qn] w - - 0 1", 0, CR_ERR_BAD_BOARD, 22, "\"[\"" },
    { "\"" ROOK, 0, CR_ERR_BAD_BOARD, 1, "neither a piece" },
    { ROOK_BOARD " x - - 0 1", 0, CR_ERR_BAD_TURN, 23, "not \"x\"" },
    { CORNERS " KQkq - 0 1", 0, CR_ERR_BAD_TURN, 25, "not \"KQkq\"" },
    { CORNERS " w KQi - 0 1", 0, CR_ERR_BAD_CASTLING, 27, "\"KQi\"" },
    { "4k3/8/8/8/8/8/8/4K1RR w HG - 0 1", CR_POSITION_CHESS960, CR_ERR_BAD_CASTLING, 25,
      "two rooks" },
    { PASSANT " w - c5 0 2", 0, CR_ERR_BAD_EN_PASSANT, 28, "rank 3 or 6" },
    { PASSANT " w - i6 0 2", 0, CR_ERR_BAD_EN_PASSANT, 28, "\"i6\"" },
    { PASSANT " b - c6 0 2", 0, CR_ERR_BAD_EN_PASSANT, 28, "other side to move" },
    { ROOK_BOARD " w - - x 40", 0, CR_ERR_BAD_COUNTER, 29, "halfmove clock" },
    { ROOK_BOARD " w - - 1000000001 1", 0, CR_ERR_BAD_COUNTER, 29, "halfmove clock" },
    { ROOK_BOARD " w - - 0 18446744073709551617", 0, CR_ERR_BAD_COUNTER, 31, "move number" },
    { ROOK_BOARD " w - - 0 -4", 0, CR_ERR_BAD_COUNTER, 31, "move number" },
    { ROOK_BOARD " w - - 3+3", 0, CR_ERR_BAD_COUNTER, 29, "\"3+3\"" },
    { ROOK_BOARD " w - - hmvc", 0, CR_ERR_BAD_COUNTER, 33, "halfmove clock" },
    { "\"" ROOK "\" 1-0", 0, CR_ERR_BAD_BOARD, 1, "neither a piece" },
    { ROOK " 5", 0, CR_ERR_BAD_FEN, 34, "\"5\"" },
    { ROOK " +0+0", 0, CR_ERR_BAD_FEN, 34, "\"+0+0\"" },
    { ROOK " moves c4c7;", 0, CR_ERR_BAD_FEN, 34, "\"moves\"" },
    { ROOK "; 12", 0, CR_ERR_BAD_FEN, 35, "\"12\"" },
    { ROOK ";\n" START_FEN, 0, CR_ERR_BAD_FEN, 35, "rnbqkbnr/" },
    { "8/8/8/8/2R5/8/1K6/8 w - - 0 1", 0, CR_ERR_KING_COUNT, 0, "Black has no king" },
    { "P7/5k2/8/8/8/8/1K6/8 w - - 0 1", 0, CR_ERR_PAWN_ON_END_RANK, 0, "a8" },
    { ROOK_BOARD " w  - -", CR_POSITION_STRICT, CR_ERR_NOT_CANONICAL, 24, "stray spaces" },
    { ROOK_BOARD " w K - 0 1", CR_POSITION_STRICT, CR_ERR_BAD_CASTLING, 25, "castling right" },
    { PASSANT " w - e6 0 2", CR_POSITION_STRICT, CR_ERR_BAD_EN_PASSANT, 28, "en passant" },
    { ROOK_BOARD " w - - 0 0", CR_POSITION_STRICT, CR_ERR_BAD_COUNTER, 31, "move number" },
};

START_TEST(a_refusal_names_its_cause_and_changes_nothing)
{
    cr_position *position = position_or_fail(START_FEN, 0);
    const char *input = refused[_i].input;
    uint32_t repairs = UINT32_MAX;
    cr_error error = { 0 };

    ASSERT_STATUS(set_fen(position, input, refused[_i].flags, &repairs, &error), refused[_i].want);
    ck_assert_msg(strstr(error.message, refused[_i].cause), "%s: %s", input, error.message);
    ck_assert_msg(error.column == refused[_i].column, "%s: column %d", input, (int)error.column);
    ck_assert_uint_eq(repairs, UINT32_MAX);
    ck_assert_str_eq(fen_of(position), START_FEN);
    cr_position_free(position);
}
END_TEST

START_TEST(only_files_that_need_it_make_a_position_chess960)
{
    cr_position *ordinary = position_or_fail(CORNERS " w HAha - 0 1", 0);
    cr_position *shuffled = position_or_fail(SHUFFLED " w GBgb - 0 1", 0);

    ck_assert(cr_position_is_legal(ordinary, move_named("e1g1")));
    ck_assert(cr_position_is_legal(shuffled, move_named("f1b1")));
    cr_position_free(ordinary);
    cr_position_free(shuffled);
}
END_TEST

START_TEST(writes_shredder_fen_and_epd)
{
    cr_position *position = position_or_fail(CORNERS " b KQq - 4 9", 0);
    char fen[CR_MAX_FEN_SIZE];

    ASSERT_OK(cr_position_fen(position, CR_FEN_SHREDDER, fen, sizeof fen, NULL, NULL));
    ck_assert_str_eq(fen, CORNERS " b HAa - 4 9");
    ASSERT_OK(cr_position_fen(position, CR_FEN_EPD, fen, sizeof fen, NULL, NULL));
    ck_assert_str_eq(fen, CORNERS " b KQq -");
    cr_position_free(position);
}
END_TEST

static void read_back(const cr_position *position, const cr_move *moves, size_t count,
                      uint64_t seed)
{
    cr_setup setup = { .size = sizeof setup };
    char fen[CR_MAX_FEN_SIZE];

    (void)moves;
    (void)count;
    ASSERT_OK(cr_position_setup(position, &setup, NULL));

    const bool shredder = (setup.flags & CR_POSITION_CHESS960) && next_random(&seed) % 2;
    ASSERT_OK(
        cr_position_fen(position, shredder ? CR_FEN_SHREDDER : 0, fen, sizeof fen, NULL, NULL));

    cr_position *copy = position_or_fail(fen, setup.flags | CR_POSITION_STRICT);
    ck_assert_msg(cr_position_equal(position, copy), "%s", fen);
    cr_position_free(copy);
}

START_TEST(what_is_written_is_read_back_strictly)
{
    play_random_game(_i, 150, read_back);
}
END_TEST

START_TEST(every_repair_has_a_name_and_words)
{
    char text[CR_MAX_MESSAGE_SIZE];

    for (uint32_t repair = 1; repair <= CR_REPAIR_OPERATIONS; repair *= 2) {
        ck_assert_ptr_nonnull(cr_repair_name(repair));
        ASSERT_OK(cr_repair_message(repair, CR_LANGUAGE_RUSSIAN, text, sizeof text, NULL, NULL));
        ck_assert_ptr_nonnull(strstr(text, "а"));
    }
    ck_assert_str_eq(cr_repair_name(CR_REPAIR_SPACING), "spacing");
    ck_assert_str_eq(cr_repair_name(CR_REPAIR_STALE_CASTLING), "stale_castling");
    ck_assert_str_eq(cr_repair_name(CR_REPAIR_OPERATIONS), "operations");
    ASSERT_OK(cr_repair_message(CR_REPAIR_MOVE_NUMBER, CR_LANGUAGE_ENGLISH, text, sizeof text, NULL,
                                NULL));
    ck_assert_str_eq(text, "the move number of the FEN is 0; it became 1");

    ck_assert_ptr_null(cr_repair_name(0));
    ck_assert_ptr_null(cr_repair_name(3));
    ck_assert_ptr_null(cr_repair_name(2 * CR_REPAIR_OPERATIONS));
    ASSERT_STATUS(cr_repair_message(3, 0, text, sizeof text, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_repair_message(1, 2, text, sizeof text, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_repair_message(1, 0, text, 4, NULL, NULL), CR_ERR_BUFFER_TOO_SMALL);
}
END_TEST

START_TEST(arguments_are_checked)
{
    cr_position *position = position_or_fail(START_FEN, 0);
    char fen[sizeof START_FEN];
    size_t length = 0;

    ASSERT_STATUS(set_fen(NULL, ROOK, 0, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(set_fen(position, ROOK, 8, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_set_fen(position, NULL, 1, 0, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_set_fen(position, NULL, 0, 0, NULL, NULL), CR_ERR_BAD_FEN);
    ASSERT_STATUS(cr_position_set_fen(position, ROOK, sizeof ROOK, 0, NULL, NULL),
                  CR_ERR_BAD_COUNTER);

    ASSERT_STATUS(cr_position_fen(NULL, 0, fen, sizeof fen, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_fen(position, 4, fen, sizeof fen, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_fen(position, 0, fen, sizeof fen - 1, &length, NULL),
                  CR_ERR_BUFFER_TOO_SMALL);
    ck_assert_uint_eq(length, sizeof fen - 1);
    ck_assert_str_eq(fen, "");
    ASSERT_OK(cr_position_fen(position, 0, fen, sizeof fen, NULL, NULL));
    ck_assert_str_eq(fen, START_FEN);
    cr_position_free(position);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("FEN", &suite);

    tcase_add_test(tests, reads_the_table_of_cases);
    tcase_add_loop_test(tests, repairs_are_reported_and_strict_mode_refuses_them, 0,
                        COUNT(readable));
    tcase_add_loop_test(tests, a_refusal_names_its_cause_and_changes_nothing, 0, COUNT(refused));
    tcase_add_test(tests, only_files_that_need_it_make_a_position_chess960);
    tcase_add_test(tests, writes_shredder_fen_and_epd);
    tcase_add_loop_test(tests, what_is_written_is_read_back_strictly, 0, 24);
    tcase_add_test(tests, every_repair_has_a_name_and_words);
    tcase_add_test(tests, arguments_are_checked);
    return suite;
}
