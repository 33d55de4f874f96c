/* The limits, on both sides of each, and sharing a big file out by ranges. */
#include "records.h"

#define NEXT "\n\n[Event \"next\"]\n\n1. d4 *\n"

enum { CHUNK = 65536, GAME = CR_PGN_MAX_GAME_SIZE };

/* A file of `head`, copies of `piece`, copies of `closing`, `tail`. */
static const struct {
    const char *name, *head, *piece, *closing;
    size_t copies;
    const char *tail, *want;
} limits[] = {
    // clang-format off
    { "deepest", "1. e4 ", "(1. d4 ", ")", CR_PGN_MAX_NESTING, " *" NEXT, "1 ok; 1 ok; " },
    { "too deep", "1. e4 ", "(1. d4 ", ")", CR_PGN_MAX_NESTING + 1, " *" NEXT, "1 pgn_limit; 1 ok; " },
    { "far too deep", "1. e4 ", "(1. d4 ", "", 10000, " *" NEXT, "1 pgn_limit; 1 ok; " },
    { "longest", "", "Nf3 Nf6 Ng1 Ng8 ", "", CR_PGN_MAX_PLIES / 4, "e4 e5 d4 *" NEXT, "65535 ok; 1 ok; " },
    { "too long", "", "Nf3 Nf6 Ng1 Ng8 ", "", CR_PGN_MAX_PLIES / 4, "e4 e5 d4 d5 *" NEXT, "65535 pgn_limit; 1 ok; " },
    { "a variation at every move", "", "Nf3 (e4) Nf6 Ng1 (d4) Ng8 ", "", 4250, "*", "17000 ok; " },
    { "largest comment", "1. e4 {", "a", "", CR_PGN_MAX_COMMENT_SIZE - 2, "} *" NEXT, "1 ok; 1 ok; " },
    { "too large a comment", "1. e4 {", "a", "", CR_PGN_MAX_COMMENT_SIZE - 1, "} *" NEXT, "1 pgn_limit; 1 ok; " },
    { "too large among tags", "[A \"\"] {", "a", "", CR_PGN_MAX_COMMENT_SIZE, "} *" NEXT, "0 pgn_limit; 1 ok; " },
    { "largest tag", "[A \"", "a", "", CR_PGN_MAX_TAG_SIZE - 6, "\"] *" NEXT, "0 ok; 1 ok; " },
    { "too large a tag", "[A \"", "a", "", CR_PGN_MAX_TAG_SIZE - 5, "\"] *" NEXT, "0 pgn_limit; 1 ok; " },
    { "most tags", "[A \"\"]\n", "[B \"\"]\n", "", CR_PGN_MAX_TAGS - 1, "*" NEXT, "0 ok; 1 ok; " },
    { "too many tags", "[A \"\"]\n", "[B \"\"]\n", "", CR_PGN_MAX_TAGS, "*" NEXT, "0 pgn_limit; 1 ok; " },
    { "largest game", "1. e4", " ", "", GAME - 6, "*" NEXT, "1 ok; 1 ok; " },
    { "too large a game", "1. e4", " ", "", GAME - 5, "*" NEXT, "1 pgn_limit; 1 ok; " },
    { "a comment of one huge line", "[A \"\"]\n1. e4 {", "a", "", 2 * GAME + CHUNK, "} e5 *" NEXT, "1 pgn_limit; 1 ok; " },
    { "a huge comment of lines", "1. e4 {", "abc [def]\n", "", GAME / 8, "} e5 *\n[A \"\"] *", "1 pgn_limit; 0 ok; " },
    { "a huge tag", "[A \"\"]\n[B \"", "a", "", GAME + CHUNK, "\"]\n[C \"\"]\n1. e4 *" NEXT, "0 pgn_limit; 1 ok; " },
    { "a huge game, last in its file", "1. e4 ", "{a}", "", GAME / 2, "", "1 pgn_limit; " },
    { "a huge game with an earlier fault", "1. e5 ", "{a}", "", GAME / 2, NEXT, "0 piece_cannot_move_so; 1 ok; " },
    { "a huge line after a game", "1. e4 *\n", "x", "", GAME + CHUNK, NEXT, "1 ok; 1 ok; " },
    { "a huge banner", "{", "abc\n", "", GAME / 3, "}" NEXT, "0 pgn_limit; 1 ok; " },
    { "a huge gap", "1. e4 *", "\n", "", GAME + CHUNK, NEXT, "1 ok; 1 ok; " },
    // clang-format on
};

static void tell_fault(string *text, cr_pgn_record *record, cr_pgn_event event)
{
    if (event != CR_PGN_GAME)
        return;
    add_number(text, "", summary_of(record).plies);
    add(text, " ");
    add(text, cr_status_name(summary_of(record).fault));
    add(text, "; ");
}

static void tell_source(string *text, cr_pgn_record *record, cr_pgn_event event)
{
    (void)event;
    add_source(text, record);
}

static void drop_spaces(string *text)
{
    size_t kept = 0;

    for (size_t i = 0; i < text->length; i++)
        if (text->bytes[i] > ' ')
            text->bytes[kept++] = text->bytes[i];
    text->length = kept;
}

START_TEST(refuses_a_game_past_a_limit_and_loses_nothing)
{
    const cr_pgn_options keep = { .flags = CR_PGN_KEEP_TEXT };
    string file = { 0 };
    string faults = { 0 };
    string copy = { 0 };

    add(&file, limits[_i].head);
    add_copies(&file, limits[_i].piece, limits[_i].copies);
    add_copies(&file, limits[_i].closing, limits[_i].copies);
    add(&file, limits[_i].tail);
    transcribe(&faults, file.bytes, file.length, (cr_pgn_options){ 0 }, CHUNK, tell_fault);
    ck_assert_msg(strcmp(faults.bytes, limits[_i].want) == 0, "%s: got %s", limits[_i].name,
                  faults.bytes);

    transcribe(&copy, file.bytes, file.length, keep, SIZE_MAX, tell_source);
    drop_spaces(&file);
    drop_spaces(&copy);
    ck_assert_msg(same_string(&file, &copy), "%s: the copy differs", limits[_i].name);
    free(file.bytes);
    free(faults.bytes);
    free(copy.bytes);
}
END_TEST

/* Games, with places that look like the start of one and are not. */
static const struct {
    const char *name, *games;
    bool has_sure_starts;
} files[] = {
    { "ordinary",
      "[Event \"a\"]\r\n\r\n[White \"Я\"]\r\n\r\n1. e4 {as in\n[Event \"b\"]\n[Site \"c\"]\n1. d4} "
      "e5 "
      "1-0\n\n[Site \"d\"]\n\n[Event \"e\"]\n1. e4 {open\n\n[Event \"f\"]\n1. e5 *\nbanner\n\n",
      true },
    { "no empty lines", "[Event \"a\"]\n1. e4 {\n[Event \"b\"]\n} *\n", false },
    { "no tags", "1. e4 e5 2. Nf3 {\n1. d4 *\n} Nc6 *\n", false },
};

START_TEST(ranges_share_out_the_games)
{
    const int row = _i / 2;
    const bool utf16 = _i % 2;
    uint64_t seed = (uint64_t)_i + 1;
    string text = { 0 };
    string file = { 0 };
    string whole = { 0 };
    string parts = { 0 };

    add_copies(&text, files[row].games, (utf16 ? 150000 : 300000) / strlen(files[row].games));
    for (size_t i = 0; i < text.length; i++)
        add_bytes(&file, (const char[]){ text.bytes[i], 0 }, 1 + utf16);

    cr_pgn_options options = { .flags = CR_PGN_KEEP_TEXT | CR_PGN_SEEKABLE };
    transcribe(&whole, file.bytes, file.length, options, CHUNK, tell_all);
    for (; options.start < (int64_t)file.length; options.start = options.end) {
        options.end = options.start + 1 + (int64_t)(next_random(&seed) % 60000);

        const size_t fed = transcribe(&parts, file.bytes, file.length, options, 4093, tell_all);
        if (files[row].has_sure_starts)
            ck_assert_uint_lt(fed, (size_t)(options.end - options.start) + 50000);
    }
    ck_assert_msg(whole.length > file.length && same_string(&whole, &parts), "%s", files[row].name);
    free(text.bytes);
    free(file.bytes);
    free(whole.bytes);
    free(parts.bytes);
}
END_TEST

static void tell_offset(string *text, cr_pgn_record *record, cr_pgn_event event)
{
    (void)event;
    add_number(text, " ", summary_of(record).offset);
    add_number(text, ":", summary_of(record).line);
}

static const struct {
    cr_pgn_options options;
    const char *want;
} ranges[] = {
    { { .start = 80000, .end = 80041 }, " 80000:12001 80020:12004 80040:12007" },
    { { .start = 80001, .end = 80040 }, " 80020:12004" },
    { { .start = 80000, .end = 80001, .flags = CR_PGN_SEEKABLE }, " 80000:0" },
    { { .start = 20, .end = 20 }, "" },
    { { .start = 99980 }, " 99980:14998" },
    { { .start = INT64_MAX, .flags = CR_PGN_SEEKABLE }, "" },
};

START_TEST(a_range_holds_the_games_that_start_in_it)
{
    string file = { 0 };
    string got = { 0 };

    add_copies(&file, "[Event \"\"]\n1. e4 *\n\n", 5000);
    transcribe(&got, file.bytes, file.length, ranges[_i].options, CHUNK, tell_offset);
    ck_assert_str_eq(got.bytes, ranges[_i].want);
    free(file.bytes);
    free(got.bytes);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("pgn_limits", &suite);

    tcase_add_loop_test(tests, refuses_a_game_past_a_limit_and_loses_nothing, 0, COUNT(limits));
    tcase_add_loop_test(tests, ranges_share_out_the_games, 0, 2 * COUNT(files));
    tcase_add_loop_test(tests, a_range_holds_the_games_that_start_in_it, 0, COUNT(ranges));
    return suite;
}
