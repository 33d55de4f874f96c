/* From the tags of a game to its line in a rating report. */
#include <stdio.h>
#include <string.h>

#include "support.h"

#define TAG(name, value) "[" #name " \"" value "\"]\n"
#define MOVES "1. e4 e5"

/* A win for White, but for the usual tags that the given ones replace. */
static void write_game(char *text, size_t capacity, const char *tags, const char *moves)
{
    static const char *const usual[][2] = {
        { "[Event ", "Test" },          { "[White ", "A" },       { "[Black ", "B" },
        { "[Result ", "1-0" },          { "[WhiteElo ", "2700" }, { "[BlackElo ", "2150" },
        { "[TimeControl ", "5400+30" },
    };
    int at = snprintf(text, capacity, "\n");

    for (int i = 0; i < COUNT(usual); i++)
        if (!strstr(tags, usual[i][0]))
            at += snprintf(text + at, capacity - at, "%s\"%s\"]\n", usual[i][0], usual[i][1]);
    snprintf(text + at, capacity - at, "%s\n%s\n", tags, moves);
}

static cr_status add_game(cr_tournament *tournament, const char *tags, const char *moves,
                          cr_error *error)
{
    char text[1024];
    cr_pgn_reader *reader = NULL;
    cr_pgn_record *record = NULL;
    cr_pgn_event event = CR_PGN_END;

    write_game(text, sizeof text, tags, moves);
    ASSERT_OK(cr_pgn_reader_new(NULL, &reader, NULL));
    ASSERT_OK(cr_pgn_record_new(&record, NULL));
    ASSERT_OK(cr_pgn_reader_feed(reader, text, strlen(text), NULL));
    ASSERT_OK(cr_pgn_reader_finish(reader, NULL));
    ASSERT_OK(cr_pgn_reader_next(reader, record, &event, NULL));
    ck_assert_int_eq(event, CR_PGN_GAME);

    const cr_status status = cr_tournament_add_pgn(tournament, record, error);
    cr_pgn_record_free(record);
    cr_pgn_reader_free(reader);
    return status;
}

typedef struct {
    cr_game_entry game;
    cr_rating_line white, black;
} rated_game;

static rated_game rate_game(const char *tags, const char *moves)
{
    rated_game rated = { .game.size = sizeof rated.game,
                         .white.size = sizeof rated.white,
                         .black.size = sizeof rated.black };
    cr_tournament *tournament = NULL;
    cr_report *report = NULL;

    ASSERT_OK(cr_tournament_new(&tournament, NULL));
    ASSERT_OK(add_game(tournament, tags, moves, NULL));
    ASSERT_OK(cr_tournament_rate(tournament, NULL, NULL, &report, NULL));
    ASSERT_OK(cr_report_game(report, 0, &rated.game, &rated.white, &rated.black, NULL));
    cr_report_free(report);
    cr_tournament_free(tournament);
    return rated;
}

static const struct {
    const char *tags, *moves, *want;
} exclusions[] = {
    { "", MOVES, "none" },
    { "", "1. e5", "none" },
    { "", "1-0", "none" },
    { "", "1. e4 1-0", "unplayed" },
    { TAG(Result, "1-0 (time)"), MOVES, "none" },
    { TAG(Result, "1-0 (ff)"), MOVES, "unplayed" },
    { TAG(Result, "+/-"), "*", "unplayed" },
    { TAG(Result, "-:-"), MOVES " 1-0", "unplayed" },
    { TAG(Result, "0-0"), MOVES, "none" },
    { TAG(Result, "0-0"), "", "unplayed" },
    { TAG(Result, "*"), MOVES, "unfinished" },
    { TAG(Result, "*"), MOVES " 1-0", "none" },
    { TAG(Termination, "Time forfeit"), "", "none" },
    { TAG(Termination, "forfeit"), "", "unplayed" },
    { TAG(Termination, "Abandoned"), "", "unplayed" },
    { TAG(Termination, "Abandoned"), MOVES, "none" },
    { TAG(Termination, "Unplayed"), MOVES, "unplayed" },
    { TAG(Black, " BYE "), "", "unplayed" },
    { TAG(Black, "") TAG(BlackElo, ""), "1-0", "unplayed" },
    { TAG(Black, "-") TAG(BlackElo, "0"), "1-0", "unplayed" },
    { TAG(Black, "") TAG(BlackElo, "") TAG(BlackFideId, "7"), "1-0", "unrated_opponent" },
    { TAG(White, "Свободен"), "", "unplayed" },
    { TAG(FEN, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"), MOVES, "none" },
    { TAG(FEN, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1"), MOVES, "variant" },
    { TAG(Variant, "Chess960"), MOVES, "variant" },
    { TAG(Variant, "Atomic"), MOVES, "variant" },
    { TAG(WhiteTimeControl, "600") TAG(BlackTimeControl, "420"), MOVES, "unequal_times" },
    { TAG(WhiteTimeControl, "180") TAG(BlackTimeControl, "180"), MOVES, "too_fast" },
    { TAG(WhiteTimeControl, "180"), MOVES, "none" },
    { TAG(TimeControl, "90+30"), MOVES, "none" },
    { TAG(TimeControl, "60+30"), MOVES, "too_fast_for_ratings" },
    { TAG(TimeControl, "60+30") TAG(WhiteElo, "2399"), MOVES, "none" },
    { TAG(TimeControl, "60+30") TAG(WhiteElo, "2000") TAG(BlackElo, "2400"), MOVES,
      "too_fast_for_ratings" },
    { TAG(TimeControl, "fast"), MOVES, "none" },
    { TAG(TimeControl, "-"), MOVES, "time_kind" },
    { TAG(BlackElo, "?"), MOVES, "unrated_opponent" },
    { TAG(BlackElo, "0"), MOVES, "unrated_opponent" },
    { TAG(BlackElo, "-1") TAG(BlackFideId, "-1"), MOVES, "unrated_opponent" },
};

START_TEST(tags_decide_whether_a_game_counts)
{
    const rated_game got = rate_game(exclusions[_i].tags, exclusions[_i].moves);

    ck_assert_str_eq(cr_exclusion_name(got.white.exclusion), exclusions[_i].want);
}
END_TEST

static const struct {
    const char *tags;
    int32_t white, black;
} scores[] = {
    { TAG(Result, "1-0"), 100, 0 },  { TAG(Result, "0-1"), 0, 100 },
    { TAG(Result, "½-½"), 50, 50 },  { TAG(Result, "1/2-0"), 50, 0 },
    { TAG(Result, "0-1/2"), 0, 50 }, { TAG(Result, "0-0"), 0, 0 },
};

START_TEST(each_side_gets_its_score)
{
    const rated_game got = rate_game(scores[_i].tags, MOVES);

    ck_assert(got.white.score == scores[_i].white && got.black.score == scores[_i].black);
}
END_TEST

/* White's expected score tells the two editions apart. */
enum { BEFORE_OCTOBER = 92, FROM_OCTOBER = 97 };

static const struct {
    const char *tags;
    int32_t expected;
    cr_note notes;
} dates[] = {
    { TAG(Date, "2025.09.30"), BEFORE_OCTOBER, 0 },
    { TAG(Date, "2025-10-01T12:00"), FROM_OCTOBER, 0 },
    { TAG(Date, "30.09.2025"), BEFORE_OCTOBER, 0 },
    { TAG(Date, "2025/10/??"), FROM_OCTOBER, 0 },
    { TAG(Date, "2025.??.??") TAG(EventDate, "2025.11.01"), FROM_OCTOBER, 0 },
    { TAG(Date, "????.??.??") TAG(UTCDate, "2025.09.01"), BEFORE_OCTOBER, 0 },
    { TAG(Date, "2001.??.??"), BEFORE_OCTOBER, CR_NOTE_OLD_GAMES },
    { TAG(Date, "09/10/2025"), FROM_OCTOBER, CR_NOTE_DATE_UNKNOWN },
    { TAG(Date, "2025.02.30"), FROM_OCTOBER, CR_NOTE_DATE_UNKNOWN },
    { TAG(Date, "2024.101.01"), FROM_OCTOBER, CR_NOTE_DATE_UNKNOWN },
    { TAG(Date, "1.2.3.4"), FROM_OCTOBER, CR_NOTE_DATE_UNKNOWN },
    { TAG(Date, "spring"), FROM_OCTOBER, CR_NOTE_DATE_UNKNOWN },
};

START_TEST(the_date_chooses_the_rules)
{
    const rated_game got = rate_game(dates[_i].tags, MOVES);

    ck_assert_int_eq(got.white.expected, dates[_i].expected);
    ck_assert_uint_eq(got.game.notes, dates[_i].notes);
}
END_TEST

static const struct {
    const char *tags, *moves;
    cr_status want;
} faults[] = {
    { TAG(BlackElo, "21x0"), MOVES, CR_ERR_BAD_RATING },
    { TAG(WhiteElo, "27000"), MOVES, CR_ERR_BAD_RATING },
    { TAG(WhiteElo, "-2"), MOVES, CR_ERR_BAD_RATING },
    { TAG(WhiteFideId, "abc"), MOVES, CR_ERR_BAD_PLAYER },
    { TAG(Black, "?"), MOVES, CR_ERR_BAD_PLAYER },
    { TAG(Black, ""), "1-0", CR_ERR_BAD_PLAYER },
    { TAG(Black, "") TAG(BlackElo, ""), MOVES, CR_ERR_BAD_PLAYER },
    { TAG(Result, "won"), MOVES, CR_ERR_BAD_SCORE },
    { "", MOVES " 0-1", CR_ERR_BAD_SCORE },
    { "[\"2150\"]\n", MOVES, CR_ERR_BAD_TAG },
};

START_TEST(an_impossible_tag_is_a_placed_error)
{
    cr_tournament *tournament = NULL;
    cr_error error = { 0 };

    ASSERT_OK(cr_tournament_new(&tournament, NULL));
    ASSERT_STATUS(add_game(tournament, faults[_i].tags, faults[_i].moves, &error), faults[_i].want);
    ck_assert_int_eq(error.line, faults[_i].want == CR_ERR_BAD_TAG ? 9 : 2);
    cr_tournament_free(tournament);
}
END_TEST

START_TEST(each_event_has_its_own_ratings)
{
    cr_rating_line line = { .size = sizeof line };
    cr_tournament *tournament = NULL;
    cr_report *report = NULL;

    ASSERT_OK(cr_tournament_new(&tournament, NULL));
    ASSERT_OK(add_game(tournament, TAG(White, "Łazarz Ślęk, Їжак"), MOVES, NULL));
    ASSERT_OK(
        add_game(tournament, TAG(White, "lazarz slek їжак") TAG(WhiteElo, "2710"), MOVES, NULL));
    ASSERT_OK(add_game(tournament, TAG(BlackElo, "2160") TAG(Event, "Another"), MOVES, NULL));
    ASSERT_OK(cr_tournament_rate(tournament, NULL, NULL, &report, NULL));
    ck_assert_uint_eq(cr_report_player_count(report), 3);
    ASSERT_OK(cr_report_game(report, 1, NULL, &line, NULL, NULL));
    ck_assert(line.rating == 2700 && line.opponent == 2150);
    ASSERT_OK(cr_report_game(report, 2, NULL, &line, NULL, NULL));
    ck_assert_int_eq(line.opponent, 2160);
    cr_report_free(report);
    cr_tournament_free(tournament);
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    cr_tournament *tournament = NULL;
    cr_pgn_record *record = NULL;

    ASSERT_OK(cr_tournament_new(&tournament, NULL));
    ASSERT_OK(cr_pgn_record_new(&record, NULL));
    ASSERT_STATUS(cr_tournament_add_pgn(NULL, record, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_tournament_add_pgn(tournament, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_tournament_add_pgn(tournament, record, &(cr_error){ 0 }), CR_ERR_BAD_PLAYER);
    cr_pgn_record_free(record);
    cr_tournament_free(tournament);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("from_pgn", &suite);

    tcase_add_loop_test(tests, tags_decide_whether_a_game_counts, 0, COUNT(exclusions));
    tcase_add_loop_test(tests, each_side_gets_its_score, 0, COUNT(scores));
    tcase_add_loop_test(tests, the_date_chooses_the_rules, 0, COUNT(dates));
    tcase_add_loop_test(tests, an_impossible_tag_is_a_placed_error, 0, COUNT(faults));
    tcase_add_test(tests, each_event_has_its_own_ratings);
    tcase_add_test(tests, bad_arguments_are_refused);
    return suite;
}
