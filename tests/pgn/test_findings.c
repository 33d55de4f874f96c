/* Damage to the text of a game: what is reported, and that honest forms stay quiet. */
#include "records.h"

#define RESULT(value) "[Result \"" value "\"]\n"
#define CONTROL(value) "[TimeControl \"" value "\"]\n"
#define ENDING(turn, number) "[FEN \"4k3/8/8/8/8/8/4P3/R3K3 " turn " - - 0 " number "\"]\n"

typedef struct {
    const char *name, *pgn, *want;
} finding_case;

/* `want` is each game's plies, its result or fault, and its findings. */
static const finding_case cases[] = {
    // clang-format off
    /* Move numbers */
    { "the first pair is lost", "[A \"\"]\n2. Nf3 Nc6 *", "2 * misnumbered@2:1" },
    { "two pairs swapped", "1. e4 e5 3. Bc4 Bc5 2. Nf3 Nc6 4. c3 *", "7 * misnumbered@1:10 misnumbered@1:21" },
    { "a pair twice", "1. e4 e5 2. a3 a6 2. h3 h6 3. b3 *", "7 * misnumbered@1:19" },
    { "one slip is one finding", "1. e4 e5 9. Nf3 Nc6 3. Bb5 a6 4. Ba4 *", "7 * misnumbered@1:10" },
    { "White's move is lost", "1. e4 e5 2... d4 *", "3 * misnumbered@1:10" },
    { "a number with no move", "1. e4 e5 2. 1-0", "2 1-0 misnumbered@1:10" },
    { "in a variation", "1. e4 e5 (1... c5 3. Nf3) 2. Nf3 *", "3 * misnumbered@1:19" },
    { "after a FEN", ENDING("w", "40") "40. e4 Kd7 42. e5 *", "3 * misnumbered@2:12" },
    { "Black's number after a comment", "1. e4 {a} 1... e5 2. Nf3 (2. f4) 2. ... Nc6 *", "4 *" },
    { "Black's number with one dot", "1. e4 {a} 1. e5 2. Nf3 *", "3 *" },
    { "no numbers", "e4 e5 Nf3 *", "3 *" },
    { "few numbers", "1. e4 e5 Nf3 Nc6 3. Bb5 *", "5 *" },
    { "a FEN numbered from 1", ENDING("w", "40") "1. e4 Kd7 2. e5 *", "3 *" },
    { "the same with Black to move", ENDING("b", "40") "1... Kd7 2. e4 *", "2 *" },
    { "a FEN with no number of its own", ENDING("w", "1") "57. e4 Kd7 58. e5 *", "3 *" },
    { "but those must follow on", ENDING("w", "40") "1. e4 Kd7 3. e5 *", "3 * misnumbered@2:11" },

    /* Games that could vanish, merge or lose moves */
    { "labels", "Game 1: 1. e4 e5 1-0\nGame 2: 1. d4 d5 0-1", "2 1-0 | 2 0-1" },
    { "labels and no results", "Game 1: 1. e4 e5 2. Nf3\nGame 2: 1. d4 d5 2. c4\n", "3 * | 3 *" },
    { "labels and numbers with no dot", "Game 1: 1 e4 e5 2 Nf3 1-0\nGame 2: 1) d4 d5 2) c4 0-1", "3 1-0 | 3 0-1" },
    { "labels and no numbers", "Game 1 - e4 e5 Nf3 1-0\nGame 2:d4 d5 0-1", "3 1-0 | 2 0-1" },
    { "a label before the end of a game", "Game 2: 12. Nf3 Nc6 13. Bb5 1-0\n1. d4 *", "0 cut_off@1:9 | 1 *" },
    { "a line that a sentence quotes", "Better was 12. Nf3 Nc6 13. Bb5 a6.\n\n1. d4 *", "1 *" },
    { "a label after tags", "[A \"\"]\nMoves: 1. e4 e5 *", "2 *" },
    { "a sentence is no game", "He plays 1. e4 as a rule.\n\n1. d4 d5 *", "2 *" },
    { "forum marks", "[pgn]1. e4 e5 2. Nf3[/pgn]\n[pgn]1. d4 d5 *[/pgn]", "3 * | 2 *" },
    { "line breaks of a web page", "[A \"\"]<br>[B \"\"]<BR/><br />1. e4 e5<br>2.&nbsp;Nf3 *<p>1. d4 *", "3 * | 1 *" },
    { "a list in a web page", "<li>1. e4 e5 2. Nf3</li><li>1. d4 d5 2. c4</li>", "3 * | 3 *" },
    { "code in a chat", "`1. e4 e5 2. Nf3`\n`1. d4 d5 2. c4`\n", "3 * | 3 *" },
    { "a move in bold", "1. e4 e5 **2. Nf3** Nc6 3. Bb5 1-0", "5 1-0" },
    { "a move in italics", "1. e4 e5 *2. Nf3* Nc6 3. Bb5 1-0", "5 1-0" },
    { "lines in bold", "**1. e4 e5**\n**2. Nf3 Nc6**\n**1-0**\n**1. d4 d5**", "4 1-0 | 2 *" },
    { "a star that touches the last move", "1. e4 e5*\nNf3 d5*\n1. d4*", "2 * | 2 * | 1 *" },
    { "a semicolon hides the end", "1. e4 e5 ; 2. Nf3 Nc6\n*", "2 * moves_in_comment@1:10" },
    { "a semicolon hides it all", "[Event \"a\"]\n[A \"\"]\n; 1. e4 e5 1-0\n\n[Event \"b\"]\n1. d4 *", "0 * moves_in_comment@3:1 | 1 *" },
    { "a semicolon hides a pair", "1. e4 e5 ; 2. Nf3 Nc6\n3. Bc4 *", "3 * misnumbered@2:1" },
    { "a semicolon before prose", "1. e4 e5 ; 2. f4 is sharper\nNf3 *", "3 *" },
    { "tags that stop short", "[Event \"a\"]\n[Site \"b\"]\n", "0 * cut_off@2:11" },

    /* Results */
    { "a DGT board's win", RESULT("WHITEWIN") "1. e4\n", "1 1-0 result_missing@2:6" },
    { "its loss", RESULT("BLACKWIN") "1. e4 0-1", "1 0-1" },
    { "an underscore", RESULT("0_1"), "0 0-1" },
    { "no result at all", RESULT("abc") "1. e4 *", "1 * unreadable_result@1:10" },
    { "a match score", RESULT("1-0.5"), "0 * unreadable_result@1:10" },
    { "two results in a tag", RESULT("1-0 (0-1)"), "0 * unreadable_result@1:10" },
    { "two tags", "[A \"\"]\n" RESULT("1-0") RESULT("0-1") "0-1", "0 0-1 unreadable_result@2:10" },

    /* Losses that need no mate */
    { "a forfeit", ENDING("w", "1") "[Termination \"abandoned\"]\n0-1", "0 0-1" },
    { "a resignation online", ENDING("w", "1") "[Termination \"B won by resignation\"]\n0-1", "0 0-1" },
    { "a loss on time does", ENDING("w", "1") "[Termination \"time forfeit\"]\n0-1", "0 0-1 winner_cannot_mate@3:1" },

    /* Others */
    { "a space in a tag's name", "[White Elo \"1850\"]\n*", "0 * tag_repaired@1:2" },
    { "a clock that is no time", "1. e4 {[%clk 1h29]} *", "1 * unreadable_clock@1:7" },
    { "a clock that nothing settles", "1. e4 {[%clk 1:29]} *", "1 * unreadable_clock@1:7" },
    // clang-format on
};

static const finding_case dropping_cases[] = {
    { "a sound variation", "1. e4 (1. d4) e5 *", "2 *" },
    { "the innermost", "1. e4 (1. d4 (1. d5) d5) e5 *", "2 * variation_dropped@1:18" },
    { "two", "1. e4 (1. e5) e5 (1... ??x) *", "2 * variation_dropped@1:11 variation_dropped@1:26" },
    { "with those in it", "1. e4 (1. e5 (1. d4) d5) e5 *", "2 * variation_dropped@1:11" },
    { "before any move", "[A \"\"] (1. d4) 1. e4 *", "1 * variation_dropped@1:8" },
    { "not if other letters read it", "1. e4 (1. Sf3) e5 *", "2 *" },
    { "not one that is left open", "1. e4 (1. d4 e5 2. Bc4 *", "1 unclosed_variation@1:7" },
    { "not the main line", "1. e4 (1. d4) e4 *", "1 piece_cannot_move_so@1:15" },
};

static const finding_case files[] = {
    { "skipped-pair", NULL, "6 * misnumbered@5:21" },
    { "lost-ply", NULL, "9 * misnumbered@5:39" },
    { "spaced-semicolon", NULL, "2 * moves_in_comment@5:10" },
    { "lower-case-either", NULL, "10 * doubtful_move@1:37" },
    { "bad-variation", NULL, "2 own_piece_on_target@1:16" },
};

static void tell_findings(string *text, cr_pgn_record *record, cr_pgn_event event)
{
    cr_pgn_audit audit = { .size = sizeof audit };
    cr_error fault = { 0 };

    ck_assert_int_eq(event, CR_PGN_GAME);
    add_number(text, text->length > 0 ? " | " : "", summary_of(record).plies);
    add(text, " ");
    if (cr_pgn_record_fault(record, &fault) != CR_OK)
        add_fault(text, &fault);
    else
        add(text, cr_result_name(summary_of(record).result));
    ASSERT_OK(cr_pgn_record_audit(record, NULL, &audit, NULL));
    for (int32_t i = 0; i < audit.findings; i++) {
        cr_pgn_record_finding(record, i, &fault);
        add(text, " ");
        add_fault(text, &fault);
    }
}

static void assert_finds(finding_case row, uint32_t flags)
{
    static const size_t chunks[] = { SIZE_MAX, 1, 7 };

    for (int i = 0; i < COUNT(chunks); i++) {
        string got = { 0 };

        transcribe(&got, row.pgn, strlen(row.pgn), (cr_pgn_options){ .flags = flags }, chunks[i],
                   tell_findings);
        ck_assert_msg(strcmp(got.bytes, row.want) == 0, "%s: got %s", row.name, got.bytes);
        free(got.bytes);
    }
}

static void assert_finds_in_file(finding_case row, uint32_t flags)
{
    char path[64];
    size_t length = 0;

    snprintf(path, sizeof path, "pgn/damaged/%s.pgn", row.name);

    char *file = read_file(data_path(path), &length);
    row.pgn = file;
    assert_finds(row, flags);
    free(file);
}

START_TEST(reports_damage)
{
    assert_finds(cases[_i], 0);
}
END_TEST

START_TEST(reports_damaged_files)
{
    assert_finds_in_file(files[_i], 0);
}
END_TEST

START_TEST(drops_faulty_variations)
{
    assert_finds(dropping_cases[_i], CR_PGN_DROP_BAD_VARIATIONS);
}
END_TEST

START_TEST(keeps_the_rest_of_the_game)
{
    static const char pgn[] = "1. e4 (1. d4 {a} (1. d5 {b} $1) d5) e5 {c} *";
    const cr_pgn_options options = { .flags = CR_PGN_DROP_BAD_VARIATIONS };
    string got = { 0 };

    assert_finds_in_file((finding_case){ "bad-variation", NULL, "5 * variation_dropped@1:16" },
                         options.flags);
    transcribe(&got, TEXT(pgn), options, SIZE_MAX, tell_moves);
    ck_assert_str_eq(got.bytes, "e2e4 ( d2d4 {a} d7d5 ) e7e5 {c} *");
    free(got.bytes);
}
END_TEST

static const struct {
    const char *name, *pgn;
    int64_t want_s; /* after the last move */
} clocks[] = {
    { "hours and minutes", CONTROL("5400+30") "1. e4 {[%clk 1:29]}", 5340 },
    { "and seconds after a dot", CONTROL("7200") "1. e4 {[%clk 1:59.40]}", 7180 },
    { "all through the game", CONTROL("5400+30") "1. e4 {[%clk 1:29]} e5 {[%clk 0:04]}", 240 },
    { "minutes and seconds", CONTROL("180+2") "1. e4 {[%clk 2:59]}", 179 },
    { "too many for hours", "1. e4 {[%clk 89:58]}", 5398 },
    { "after a time in full", "e4 {[%clk 1:00:02]} e5 Nf3 {[%clk 59:01]}", 3541 },
    { "nothing settles it", "1. e4 {[%clk 1:29]}", -1 },
    { "nor does a control in doubt", CONTROL("90+30") "1. e4 {[%clk 1:29]}", -1 },
};

START_TEST(reads_short_clocks)
{
    cr_pgn_record *record = record_of(clocks[_i].pgn);
    const int64_t want_ms = clocks[_i].want_s < 0 ? -1 : 1000 * clocks[_i].want_s;
    int64_t times_ms[4];
    size_t count = 0;

    ASSERT_OK(cr_pgn_record_times(record, CR_PGN_TIME_LEFT, times_ms, 4, &count, NULL));
    ck_assert_msg(times_ms[count - 1] == want_ms, "%s: got %" PRId64, clocks[_i].name,
                  times_ms[count - 1]);
    cr_pgn_record_free(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("pgn_findings", &suite);

    tcase_add_loop_test(tests, reports_damage, 0, COUNT(cases));
    tcase_add_loop_test(tests, reports_damaged_files, 0, COUNT(files));
    tcase_add_loop_test(tests, drops_faulty_variations, 0, COUNT(dropping_cases));
    tcase_add_test(tests, keeps_the_rest_of_the_game);
    tcase_add_loop_test(tests, reads_short_clocks, 0, COUNT(clocks));
    return suite;
}
