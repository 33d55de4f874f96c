/* Readers and records as handles: what they give, their copies, and wrong arguments. */
#include "records.h"

#define REFUSED(call) ASSERT_STATUS(call, CR_ERR_ARGUMENT)
#define TOO_SMALL(call) ASSERT_STATUS(call, CR_ERR_BUFFER_TOO_SMALL)

START_TEST(gives_moves_and_positions)
{
    cr_pgn_record *record = record_of("1. e4 (1. d4) Sf6 2. e5 1-0");
    cr_pgn_record *clone = NULL;
    cr_move moves[3];
    size_t count = 0;
    string fen = { 0 };

    ASSERT_OK(cr_pgn_record_clone(record, &clone, NULL));
    cr_pgn_record_free(record);
    ASSERT_OK(cr_pgn_record_moves(clone, moves, 3, &count, NULL));
    ck_assert_uint_eq(count, 3);
    ck_assert_uint_eq(moves[1], 62 + 64 * 45);
    add_fen(&fen, clone, 2);
    ck_assert_str_eq(fen.bytes, "rnbqkb1r/pppppppp/5n2/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2");
    ck_assert_int_eq(summary_of(clone).letters, CR_LETTERS_GERMAN);
    free(fen.bytes);
    cr_pgn_record_free(clone);
}
END_TEST

static const struct {
    const char *comments;
    int64_t left_ms, spent_ms;
} times[] = {
    { "{[%clk 1:29:58]}", 5398000, -1 },
    { "{ [%eval 0.1] [%emt 0:00:32] [%clk 0:00:07.5] }", 7500, 32000 },
    { "{a} $1 {[%clk\n 05:03 ]} {[%clk 9:00:00]} {[%emt 1,2345]}", 303000, 1234 },
    { "{[%clk 240:00:00]}", 864000000, -1 },
    { "(1. d4 {[%clk 0:01:00]})", -1, -1 },
    { "{[%clk -0:00:01] [%emt 1:2:3:4]}", -1, -1 },
    { "{[%clk 12345678901234567890] [%emtx 1]}", -1, -1 },
    { "{[%clk 0:01:00} {[%emt}", -1, -1 },
};

START_TEST(gives_clock_times)
{
    char pgn[160];
    int64_t left[2];
    int64_t spent[2];

    snprintf(pgn, sizeof pgn, "{[%%clk 0:00:01]} 1. e4 %s e5", times[_i].comments);

    cr_pgn_record *record = record_of(pgn);
    ASSERT_OK(cr_pgn_record_times(record, CR_PGN_TIME_LEFT, left, 2, NULL, NULL));
    ASSERT_OK(cr_pgn_record_times(record, CR_PGN_TIME_SPENT, spent, 2, NULL, NULL));
    ck_assert_msg(left[0] == times[_i].left_ms && spent[0] == times[_i].spent_ms, "%s", pgn);
    ck_assert(left[1] == -1 && spent[1] == -1);
    cr_pgn_record_free(record);
}
END_TEST

static cr_pgn_event next_event(cr_pgn_reader *reader, cr_pgn_record *record)
{
    cr_pgn_event event = CR_PGN_END;

    ASSERT_OK(cr_pgn_reader_next(reader, record, &event, NULL));
    return event;
}

/* As a broadcast sends them. */
START_TEST(delivers_a_game_as_soon_as_it_is_whole)
{
    cr_pgn_reader *reader = NULL;
    cr_pgn_reader *clone = NULL;
    cr_pgn_record *record = NULL;

    ASSERT_OK(cr_pgn_reader_new(NULL, &reader, NULL));
    ASSERT_OK(cr_pgn_record_new(&record, NULL));
    ASSERT_OK(cr_pgn_reader_feed(reader, TEXT("[Event \"a long enough name\"]\n\n1."), NULL));
    ASSERT_OK(cr_pgn_reader_feed(reader, TEXT(" e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4\n"), NULL));
    ck_assert_int_eq(next_event(reader, record), CR_PGN_NEED_INPUT);
    ck_assert_int_eq(summary_of(record).plies, 0);
    ASSERT_OK(cr_pgn_reader_clone(reader, &clone, NULL));
    ck_assert_int_eq(cr_pgn_reader_offset(clone), 67);

    ASSERT_OK(cr_pgn_reader_feed(reader, TEXT("Nf6 1-0\n\n"), NULL));
    ck_assert_int_eq(next_event(reader, record), CR_PGN_GAME);
    ck_assert_int_eq(summary_of(record).plies, 8);
    ck_assert_int_eq(next_event(reader, record), CR_PGN_NEED_INPUT);
    cr_pgn_reader_free(reader);

    ASSERT_OK(cr_pgn_reader_finish(clone, NULL));
    REFUSED(cr_pgn_reader_feed(clone, TEXT("Nf6"), NULL));
    ck_assert_int_eq(next_event(clone, record), CR_PGN_GAME);
    ck_assert_int_eq(next_event(clone, record), CR_PGN_END);
    ck_assert_int_eq(next_event(clone, record), CR_PGN_END);
    ck_assert_int_eq(summary_of(record).plies, 7);
    cr_pgn_reader_free(clone);
    cr_pgn_record_free(record);
}
END_TEST

/* The signatures of RFC 1952, RFC 8878, zip, xz, 7z and bzip2, up to the byte that settles it. */
static const char *const signatures[] = { "\x1F\x8B\x08", "\x28\xB5\x2F\xFD", "\x50\x2A\x4D\x18",
                                          "PK\x03\x04",   "\3757zXZ",         "7z\xBC\xAF",
                                          "BZh" };

START_TEST(refuses_a_compressed_file_wherever_the_chunks_fall)
{
    const char *signature = signatures[_i];
    const size_t length = strlen(signature);

    for (size_t first = 0; first < length; first++) {
        cr_pgn_reader *reader = NULL;

        ASSERT_OK(cr_pgn_reader_new(NULL, &reader, NULL));
        ASSERT_OK(cr_pgn_reader_feed(reader, signature, first, NULL));
        ASSERT_STATUS(cr_pgn_reader_feed(reader, signature + first, length - first, NULL),
                      CR_ERR_COMPRESSED);
        ck_assert_int_eq(cr_pgn_reader_offset(reader), first);
        ASSERT_OK(cr_pgn_reader_feed(reader, TEXT("\n"), NULL));
        ASSERT_OK(cr_pgn_reader_feed(reader, signature, length, NULL));
        cr_pgn_reader_free(reader);
    }
}
END_TEST

START_TEST(names_encodings)
{
    static const struct {
        const char *name;
        cr_encoding want;
    } aliases[] = { { "UTF8", CR_ENCODING_UTF8 },
                    { "utf_16_be", CR_ENCODING_UTF16BE },
                    { "CP1251", CR_ENCODING_WINDOWS_1251 },
                    { "ISO-8859-1", CR_ENCODING_WINDOWS_1252 } };
    cr_encoding got = 0;

    for (cr_encoding encoding = 0; encoding <= CR_ENCODING_WINDOWS_1252; encoding++) {
        const char *name = cr_encoding_name(encoding);

        ASSERT_OK(cr_encoding_parse(name, strlen(name), &got, NULL));
        ck_assert_int_eq(got, encoding);
    }
    for (int i = 0; i < COUNT(aliases); i++) {
        ASSERT_OK(cr_encoding_parse(aliases[i].name, strlen(aliases[i].name), &got, NULL));
        ck_assert_int_eq(got, aliases[i].want);
    }
    ck_assert_ptr_null(cr_encoding_name(-1));
    ck_assert_ptr_null(cr_encoding_name(CR_ENCODING_WINDOWS_1252 + 1));
    REFUSED(cr_encoding_parse(TEXT("koi8-r"), &got, NULL));
    REFUSED(cr_encoding_parse(TEXT("utf-80"), &got, NULL));
    REFUSED(cr_encoding_parse(NULL, 1, &got, NULL));
    REFUSED(cr_encoding_parse(TEXT("utf-8"), NULL, NULL));
}
END_TEST

START_TEST(a_reader_checks_its_arguments)
{
    static const cr_pgn_options wrong[] = {
        { .size = 4 },
        { .size = sizeof *wrong, .flags = 1U << 30 },
        { .size = sizeof *wrong, .encoding = 6 },
        { .size = sizeof *wrong, .letters = -1 },
        { .size = sizeof *wrong, .start = -1 },
        { .size = sizeof *wrong, .start = 2, .end = 1 },
        { .size = sizeof *wrong, .end = -1 },
    };
    cr_pgn_reader *reader = NULL;
    cr_pgn_record *record = record_of("e4");
    cr_pgn_event event = 0;

    for (int i = 0; i < COUNT(wrong); i++)
        REFUSED(cr_pgn_reader_new(&wrong[i], &reader, NULL));
    REFUSED(cr_pgn_reader_new(NULL, NULL, NULL));
    REFUSED(cr_pgn_reader_clone(NULL, &reader, NULL));
    ASSERT_OK(cr_pgn_reader_new(NULL, &reader, NULL));
    REFUSED(cr_pgn_reader_clone(reader, NULL, NULL));
    REFUSED(cr_pgn_reader_feed(NULL, "", 0, NULL));
    REFUSED(cr_pgn_reader_feed(reader, NULL, 1, NULL));
    ASSERT_OK(cr_pgn_reader_feed(reader, NULL, 0, NULL));
    ASSERT_STATUS(cr_pgn_reader_feed(reader, "", SIZE_MAX, NULL), CR_ERR_NO_MEMORY);
    REFUSED(cr_pgn_reader_finish(NULL, NULL));
    REFUSED(cr_pgn_reader_next(NULL, record, &event, NULL));
    REFUSED(cr_pgn_reader_next(reader, NULL, &event, NULL));
    REFUSED(cr_pgn_reader_next(reader, record, NULL, NULL));
    ck_assert_int_eq(cr_pgn_reader_offset(NULL), 0);
    cr_pgn_reader_free(NULL);
    cr_pgn_reader_free(reader);
    cr_pgn_record_free(record);
}
END_TEST

START_TEST(a_record_checks_its_arguments)
{
    cr_pgn_record *record = record_of("[A \"b\"] 1. e4 {c} e5");
    cr_pgn_summary summary = { 0 };
    cr_pgn_audit audit = { 0 };
    cr_position *position = NULL;

    ASSERT_OK(cr_position_new(&position, NULL));
    REFUSED(cr_pgn_record_new(NULL, NULL));
    REFUSED(cr_pgn_record_clone(NULL, &record, NULL));
    REFUSED(cr_pgn_record_clone(record, NULL, NULL));
    REFUSED(cr_pgn_record_summary(NULL, &summary, NULL));
    REFUSED(cr_pgn_record_summary(record, NULL, NULL));
    REFUSED(cr_pgn_record_summary(record, &summary, NULL));
    REFUSED(cr_pgn_record_fault(NULL, NULL));
    REFUSED(cr_pgn_record_tags(NULL, NULL, 0, NULL, NULL));
    REFUSED(cr_pgn_record_tag(NULL, TEXT("A"), NULL, 0, NULL, NULL));
    REFUSED(cr_pgn_record_tag(record, NULL, 1, NULL, 0, NULL, NULL));
    REFUSED(cr_pgn_record_moves(NULL, NULL, 0, NULL, NULL));
    REFUSED(cr_pgn_record_position(NULL, 0, position, NULL));
    REFUSED(cr_pgn_record_position(record, 0, NULL, NULL));
    REFUSED(cr_pgn_record_position(record, -2, position, NULL));
    REFUSED(cr_pgn_record_position(record, 3, position, NULL));
    REFUSED(cr_pgn_record_elements(NULL, NULL, 0, NULL, NULL));
    REFUSED(cr_pgn_record_elements(record, NULL, 9, NULL, NULL));
    REFUSED(cr_pgn_record_comments(NULL, NULL, 0, NULL, NULL));
    REFUSED(cr_pgn_record_times(NULL, CR_PGN_TIME_LEFT, NULL, 0, NULL, NULL));
    REFUSED(cr_pgn_record_times(record, 2, NULL, 0, NULL, NULL));
    REFUSED(cr_pgn_record_source(NULL, NULL, 0, NULL, NULL));
    REFUSED(cr_pgn_record_set_game(NULL, NULL, NULL));
    REFUSED(cr_pgn_record_set_game(record, NULL, NULL));
    REFUSED(cr_pgn_record_set_tag(NULL, TEXT("A"), TEXT("b"), NULL));
    REFUSED(cr_pgn_record_set_tag(record, NULL, 1, TEXT("b"), NULL));
    REFUSED(cr_pgn_record_set_tag(record, TEXT("A"), NULL, 1, NULL));
    REFUSED(cr_pgn_record_add_comment(NULL, 0, TEXT("a"), NULL));
    REFUSED(cr_pgn_record_add_comment(record, 0, NULL, 1, NULL));
    REFUSED(cr_pgn_record_add_comment(record, -2, TEXT("a"), NULL));
    REFUSED(cr_pgn_record_add_comment(record, 3, TEXT("a"), NULL));
    REFUSED(cr_pgn_record_write(NULL, 0, NULL, 0, NULL, NULL));
    REFUSED(cr_pgn_record_write(record, 8, NULL, 0, NULL, NULL));
    REFUSED(cr_pgn_record_audit(NULL, NULL, &audit, NULL));
    REFUSED(cr_pgn_record_audit(record, NULL, NULL, NULL));
    REFUSED(cr_pgn_record_audit(record, NULL, &audit, NULL));
    REFUSED(cr_pgn_record_finding(NULL, 0, NULL));
    REFUSED(cr_pgn_record_finding(record, -1, NULL));
    cr_pgn_record_free(NULL);
    cr_pgn_record_free(record);
    cr_position_free(position);
}
END_TEST

START_TEST(short_buffers_get_the_needed_size)
{
    cr_pgn_record *record = record_of("[A \"b\"] 1. e4 {c} e5");
    char text[4];
    cr_move move = CR_NO_MOVE;
    cr_pgn_element elements[2];
    int64_t time_ms = 0;
    size_t size = 0;

    TOO_SMALL(cr_pgn_record_tags(record, text, 4, &size, NULL));
    ck_assert_uint_eq(size, 4);
    TOO_SMALL(cr_pgn_record_tag(record, TEXT("A"), text, 1, &size, NULL));
    ck_assert_uint_eq(size, 1);
    TOO_SMALL(cr_pgn_record_comments(record, text, 2, &size, NULL));
    ck_assert_uint_eq(size, 2);
    TOO_SMALL(cr_pgn_record_moves(record, &move, 1, &size, NULL));
    ck_assert_uint_eq(size, 2);
    TOO_SMALL(cr_pgn_record_elements(record, elements, 2, &size, NULL));
    ck_assert_uint_eq(size, 3);
    TOO_SMALL(cr_pgn_record_times(record, CR_PGN_TIME_LEFT, &time_ms, 1, &size, NULL));
    ck_assert_uint_eq(size, 2);
    ASSERT_OK(cr_pgn_record_times(record, CR_PGN_TIME_LEFT, NULL, 0, &size, NULL));
    TOO_SMALL(cr_pgn_record_source(record, (uint8_t *)text, 4, &size, NULL));
    ck_assert_uint_eq(size, 20);
    TOO_SMALL(cr_pgn_record_write(record, 0, text, 4, &size, NULL));
    ck_assert_str_eq(text, "");
    cr_pgn_record_free(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("pgn_handles", &suite);

    tcase_add_test(tests, gives_moves_and_positions);
    tcase_add_loop_test(tests, gives_clock_times, 0, COUNT(times));
    tcase_add_test(tests, delivers_a_game_as_soon_as_it_is_whole);
    tcase_add_loop_test(tests, refuses_a_compressed_file_wherever_the_chunks_fall, 0,
                        COUNT(signatures));
    tcase_add_test(tests, names_encodings);
    tcase_add_test(tests, a_reader_checks_its_arguments);
    tcase_add_test(tests, a_record_checks_its_arguments);
    tcase_add_test(tests, short_buffers_get_the_needed_size);
    return suite;
}
