/* The export format, changes to a record, and the record of a refereed game. */
#include "records.h"

#define ROSTER(result)                                                                             \
    "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n"           \
    "[Black \"?\"]\n[Result \"" result "\"]\n"
#define ANNOTATED "{a} 1. e4! {b} (1. d4 d5 (1... -- 2. c4) $2) e5 2. Nf3 +- Nc6 1-0"
#define TEN "1234567890"

static const struct {
    const char *name, *pgn;
    uint32_t flags;
    const char *want;
} exports[] = {
    // clang-format off
    { "the roster comes first, in order", "[ECO \"A\"][black \"B\"][Event \"E\"][Site \"x\"][Site \"S\"] 1. Sf3 ½", 0,
      "[Event \"E\"]\n[Site \"S\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n[Black \"B\"]\n"
      "[Result \"1/2-1/2\"]\n[ECO \"A\"]\n\n1. Nf3 1/2-1/2\n\n" },
    { "annotations", ANNOTATED, 0, ROSTER("1-0") "\n{a} 1. e4 $1 {b} (1. d4 d5 (1... -- 2. c4) $2) 1... e5 2. Nf3 $18 Nc6 1-0\n\n" },
    { "no comments", ANNOTATED, CR_PGN_NO_COMMENTS, ROSTER("1-0") "\n1. e4 $1 (1. d4 d5 (1... -- 2. c4) $2) 1... e5 2. Nf3 $18 Nc6 1-0\n\n" },
    { "no NAGs or variations", ANNOTATED, CR_PGN_NO_NAGS | CR_PGN_NO_VARIATIONS, ROSTER("1-0") "\n{a} 1. e4 {b} 1... e5 2. Nf3 Nc6 1-0\n\n" },
    { "canonical moves", "f2f3 e7-e5 g4 Qd8h4 () 0:1", 0, ROSTER("0-1") "\n1. f3 e5 2. g4 Qh4# () 0-1\n\n" },
    { "a start with Black to move", "[FEN \"k7/8/8/8/8/8/8/KR6 b\"][Variant \"Normal\"] Ka7", 0,
      ROSTER("*") "[SetUp \"1\"]\n[FEN \"k7/8/8/8/8/8/8/KR6 b - - 0 1\"]\n\n1... Ka7 *\n\n" },
    { "Chess960", "[Variant \"FRC\"]", 0,
      ROSTER("*") "[Variant \"Chess960\"]\n[SetUp \"1\"]\n[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\"]\n\n*\n\n" },
    { "a usual name of the variant stays", "[Variant \"Standard\"]", 0, ROSTER("*") "[Variant \"Standard\"]\n\n*\n\n" },
    { "escapes", "[A \"a \"b\"\tc\\d\x1B\xC2\x9B\"]", 0, ROSTER("*") "[A \"a \\\"b\\\" c\\\\d \xEF\xBF\xBD\"]\n\n*\n\n" },
    { "braces", "1. e4 ;{a} d5\n{b {c}", 0, ROSTER("*") "\n1. e4 {(a) d5} {b {c} *\n\n" },
    { "Windows-1251", "1. e4 {\xF5\xEE\xE4}", 0, ROSTER("*") "\n1. e4 {ход} *\n\n" },
    { "a forfeit stays one", "[Result \"-/+\"]", 0, ROSTER("-/+") "\n0-1\n\n" },
    { "control characters in a result", "[Result \"\x01 1\t-0\x7F\"]", 0, ROSTER("1-0") "\n1-0\n\n" },
    { "words for a result", "[Result \"adjourned\"] 1-0", 0, ROSTER("adjourned") "\n1-0\n\n" },
    { "words that are just a score", "[Result \"Draw\"]", 0, ROSTER("1/2-1/2") "\n1/2-1/2\n\n" },
    { "words that say more", "[Result \"Black lost on time\"]", 0, ROSTER("Black lost on time") "\n1-0\n\n" },
    { "words, and both lose", "[Result \"none\"] 0-0", 0, ROSTER("0-0") "\n*\n\n" },
    { "both lose", "[Result \"0-0\"] 0-0", 0, ROSTER("0-0") "\n*\n\n" },
    { "a contradiction stays", "[Result \"1-0\"] 0-1", 0, ROSTER("1-0") "\n0-1\n\n" },
    { "79 bytes fit", "1. e4 {" TEN TEN TEN TEN TEN TEN TEN "1} *", 0, ROSTER("*") "\n1. e4 {" TEN TEN TEN TEN TEN TEN TEN "1}\n*\n\n" },
    { "80 do not", "1. e4 {" TEN TEN TEN TEN TEN TEN TEN "12} *", 0, ROSTER("*") "\n1. e4\n{" TEN TEN TEN TEN TEN TEN TEN "12} *\n\n" },
    { "a parenthesis after a full line", "1. e4 ({" TEN TEN TEN TEN TEN TEN TEN "123456})", 0, ROSTER("*") "\n1. e4\n({" TEN TEN TEN TEN TEN TEN TEN "123456}\n) *\n\n" },
    { "no line starts as a tag or an escape would", "1. e4 {" TEN TEN TEN TEN TEN TEN " word\n\n %a [%clk 0:00:01] and  more}", 0,
      ROSTER("*") "\n1. e4 {" TEN TEN TEN TEN TEN TEN "\nword %a [%clk 0:00:01] and more} *\n\n" },
    // clang-format on
};

START_TEST(writes_export_format)
{
    cr_pgn_record *record = record_of(exports[_i].pgn);

    assert_written(record, exports[_i].flags, exports[_i].want);
    cr_pgn_record_free(record);
}
END_TEST

START_TEST(writes_other_text_as_escape_lines)
{
    static const char pgn[] = "% a\n\xC8\xF2\xEE\xE3\x1B\n{b\r\n\r\nc}";
    string got = { 0 };

    transcribe(&got, pgn, strlen(pgn), (cr_pgn_options){ .flags = CR_PGN_KEEP_TEXT }, SIZE_MAX,
               tell_export);
    ck_assert_str_eq(got.bytes, "% a\n% Итог \n% {b\n% c}\n");
    free(got.bytes);
}
END_TEST

START_TEST(changes_tags)
{
    cr_pgn_record *record =
        record_of("\n[Event \"e\"][A \"1\"][B \"2\"][a \"3\"][C \"4\"] 1. e4 1-0");
    char value[32];

    ASSERT_OK(cr_pgn_record_set_tag(record, TEXT("A"), TEXT("\"]\n[X \\"), NULL));
    ASSERT_OK(cr_pgn_record_set_tag(record, TEXT("B"), NULL, 0, NULL));
    ASSERT_OK(cr_pgn_record_set_tag(record, TEXT("event"), NULL, 0, NULL));
    ASSERT_OK(cr_pgn_record_set_tag(record, TEXT("D_2"), TEXT("Я"), NULL));
    ASSERT_OK(cr_pgn_record_set_tag(record, TEXT("Result"), TEXT("½-½"), NULL));
    assert_written(
        record, 0,
        ROSTER("1/2-1/2") "[A \"\\\"] [X \\\\\"]\n[C \"4\"]\n[D_2 \"Я\"]\n\n1. e4 1/2-1/2\n\n");
    ASSERT_OK(cr_pgn_record_tag(record, TEXT("a"), value, sizeof value, NULL, NULL));
    ck_assert_str_eq(value, "\"] [X \\");
    ASSERT_OK(cr_pgn_record_set_tag(record, TEXT("White"), TEXT("W"), NULL));
    ASSERT_OK(cr_pgn_record_tag(record, TEXT("White"), value, sizeof value, NULL, NULL));
    ck_assert_str_eq(value, "W");
    ASSERT_OK(cr_pgn_record_set_tag(record, TEXT("Result"), NULL, 0, NULL));
    ck_assert_int_eq(summary_of(record).result, CR_RESULT_NONE);
    ck_assert_int_eq(summary_of(record).line, 2);
    ck_assert_int_eq(summary_of(record).offset, 1);
    cr_pgn_record_free(record);
}
END_TEST

START_TEST(refused_changes_change_nothing)
{
    static const char *const refused[][2] = {
        { "", "x" },         { "A B", "x" },      { "A\"", "x" },
        { "fen", "x" },      { "SetUp", "1" },    { "Variant", "Chess960" },
        { "Result", "2-0" }, { "Result", "+/-" }, { "Result", "1-0 and some more words, and more" },
    };
    cr_pgn_record *record = record_of("1. e4 *");
    cr_pgn_record *faulty = record_of("1. e4 Ke3 *");
    char *huge = calloc(CR_PGN_MAX_GAME_SIZE, 1);
    cr_error error = { 0 };

    for (int i = 0; i < COUNT(refused); i++)
        ASSERT_STATUS(cr_pgn_record_set_tag(record, refused[i][0], strlen(refused[i][0]),
                                            refused[i][1], strlen(refused[i][1]), NULL),
                      CR_ERR_BAD_TAG);
    ck_assert_ptr_nonnull(huge);
    memset(huge, 'a', CR_PGN_MAX_GAME_SIZE);
    ASSERT_STATUS(cr_pgn_record_set_tag(record, TEXT("A"), huge, CR_PGN_MAX_TAG_SIZE, &error),
                  CR_ERR_PGN_LIMIT);
    ck_assert_str_eq(error.message, "the tag is over the limit of 65536 bytes");
    ASSERT_STATUS(cr_pgn_record_add_comment(record, 1, huge, CR_PGN_MAX_GAME_SIZE, NULL),
                  CR_ERR_PGN_LIMIT);
    assert_written(record, 0, ROSTER("*") "\n1. e4 *\n\n");

    ASSERT_STATUS(cr_pgn_record_set_tag(faulty, TEXT("A"), TEXT("b"), NULL),
                  CR_ERR_PIECE_CANNOT_MOVE_SO);
    ASSERT_STATUS(cr_pgn_record_write(faulty, 0, NULL, 0, NULL, NULL), CR_ERR_PIECE_CANNOT_MOVE_SO);
    free(huge);
    cr_pgn_record_free(record);
    cr_pgn_record_free(faulty);
}
END_TEST

START_TEST(adds_comments)
{
    cr_pgn_record *record = record_of("1. e4! {a} (1. d4) e5");

    ASSERT_OK(cr_pgn_record_add_comment(record, 0, TEXT("first"), NULL));
    ASSERT_OK(cr_pgn_record_add_comment(record, 1, TEXT("} d5\n\n[Event \"x\"]"), NULL));
    ASSERT_OK(cr_pgn_record_add_comment(record, CR_PGN_LAST_PLY, NULL, 0, NULL));
    assert_written(
        record, 0,
        ROSTER("*") "\n{first} 1. e4 $1 {a} {) d5 [Event \"x\"]} (1. d4) 1... e5 {} *\n\n");
    cr_pgn_record_free(record);
}
END_TEST

static cr_game *game_of(const char *fen, const char *white, const char *black)
{
    cr_time_control *controls[2] = { NULL, NULL };
    cr_position *start = NULL;
    cr_game *game = NULL;

    ASSERT_OK(cr_position_new(&start, NULL));
    if (fen)
        ASSERT_OK(cr_position_set_fen(start, fen, strlen(fen), CR_POSITION_IRREGULAR, NULL, NULL));
    if (white)
        ASSERT_OK(cr_time_control_from_pgn(white, strlen(white), &controls[0], NULL));
    if (black)
        ASSERT_OK(cr_time_control_from_pgn(black, strlen(black), &controls[1], NULL));
    ASSERT_OK(cr_game_new(start, NULL, controls[0], controls[1], &game, NULL));
    if (white)
        ASSERT_OK(cr_game_start(game, 0, NULL, NULL));
    cr_time_control_free(controls[0]);
    cr_time_control_free(controls[1]);
    cr_position_free(start);
    return game;
}

/* Frees the game. */
static void assert_exported(cr_game *game, const char *want)
{
    cr_pgn_record *record = record_of("[A \"gone\"] 1. a3");

    ASSERT_OK(cr_pgn_record_set_game(record, game, NULL));
    assert_written(record, 0, want);
    cr_pgn_record_free(record);
    cr_game_free(game);
}

START_TEST(exports_clocks_and_a_loss_on_time)
{
    cr_game *game = game_of(NULL, "5400", NULL);

    ASSERT_OK(cr_game_play_text(game, TEXT("e4"), 2000, NULL, NULL));
    ASSERT_OK(cr_game_play_text(game, TEXT("e5"), 1800950 + 2000, NULL, NULL));
    ASSERT_OK(cr_game_check_flag(game, NULL, 99000000, NULL, NULL));
    assert_exported(game,
                    ROSTER("0-1") "[Termination \"time forfeit\"]\n[TimeControl \"5400\"]\n\n"
                                  "1. e4 {[%clk 1:29:58]} 1... e5 {[%clk 0:59:59.050]} 0-1\n\n");
}
END_TEST

START_TEST(exports_starts_and_endings)
{
    cr_game *game = game_of("k7/8/1K6/8/8/8/8/7R w - - 3 40", NULL, NULL);

    ASSERT_OK(cr_game_play_text(game, TEXT("Rh8"), CR_NO_TIME, NULL, NULL));
    assert_exported(game,
                    ROSTER("1-0") "[Termination \"normal\"]\n[SetUp \"1\"]\n"
                                  "[FEN \"k7/8/1K6/8/8/8/8/7R w - - 3 40\"]\n\n40. Rh8# 1-0\n\n");

    /* The initial position, but nearer to the 50-move rule. */
    assert_exported(
        game_of("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 4 1", NULL, NULL),
        ROSTER("*") "[Termination \"unterminated\"]\n[SetUp \"1\"]\n"
                    "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 4 1\"]\n\n*\n\n");

    assert_exported(game_of(NULL, "300", "240"),
                    ROSTER("*") "[Termination \"unterminated\"]\n[WhiteTimeControl \"300\"]\n"
                                "[BlackTimeControl \"240\"]\n\n*\n\n");

    game = game_of(NULL, NULL, NULL);
    ASSERT_OK(cr_game_forfeit(game, CR_WHITE, CR_NO_TIME, NULL, NULL));
    assert_exported(game, ROSTER("0-1") "[Termination \"abandoned\"]\n\n0-1\n\n");

    game = game_of(NULL, NULL, NULL);
    ASSERT_OK(cr_game_adjudicate(game, CR_RESULT_WHITE_HALF, CR_NO_TIME, NULL, NULL));
    assert_exported(game, ROSTER("1/2-0") "[Termination \"adjudication\"]\n\n*\n\n");

    game = game_of(NULL, NULL, NULL);
    for (int i = 0; i < 2; i++)
        ASSERT_OK(cr_game_penalize(game, CR_OFFENCE_ILLEGAL_MOVE, CR_NO_MOVE, NULL, CR_NO_TIME,
                                   NULL, NULL));
    assert_exported(game, ROSTER("0-1") "[Termination \"rules infraction\"]\n\n0-1\n\n");
}
END_TEST

START_TEST(export_stops_before_an_illegal_move)
{
    cr_game *game = game_of(NULL, NULL, NULL);
    cr_move illegal = CR_NO_MOVE;

    ASSERT_OK(cr_move_parse_uci(TEXT("e7e4"), &illegal, NULL));
    ASSERT_OK(cr_game_play_text(game, TEXT("d4"), CR_NO_TIME, NULL, NULL));
    ASSERT_OK(
        cr_game_play_unnoticed(game, CR_OFFENCE_ILLEGAL_MOVE, illegal, CR_NO_TIME, NULL, NULL));
    ASSERT_OK(cr_game_play_text(game, TEXT("c4"), CR_NO_TIME, NULL, NULL));
    assert_exported(
        game, ROSTER("*") "[Termination \"unterminated\"]\n\n"
                          "1. d4 {An illegal move stood, and the game went on: e7e4 c2c4} *\n\n");

    assert_exported(game_of("k6P/8/8/8/8/8/8/KR6 w - - 0 1", NULL, NULL),
                    ROSTER("*") "[Termination \"unterminated\"]\n\n"
                                "{The game went on from an illegal position: k6P/8/8/8/8/8/8/KR6 w "
                                "- - 0 1} *\n\n");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("pgn_writing", &suite);

    tcase_add_loop_test(tests, writes_export_format, 0, COUNT(exports));
    tcase_add_test(tests, writes_other_text_as_escape_lines);
    tcase_add_test(tests, changes_tags);
    tcase_add_test(tests, refused_changes_change_nothing);
    tcase_add_test(tests, adds_comments);
    tcase_add_test(tests, exports_clocks_and_a_loss_on_time);
    tcase_add_test(tests, exports_starts_and_endings);
    tcase_add_test(tests, export_stops_before_an_illegal_move);
    return suite;
}
