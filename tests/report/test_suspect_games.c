/* What a report does not take on trust: results, repeated games, names and ids. */
#include <stdio.h>
#include <string.h>

#include "support.h"

#define TAG(name, value) "[" #name " \"" value "\"]\n"
#define GAME(white, black, tags, moves) TAG(White, white) TAG(Black, black) tags "\n" moves "\n\n"
#define RATED(white, black) TAG(WhiteElo, #white) TAG(BlackElo, #black)
#define USUAL RATED(1800, 1800)
#define ROUND(number) TAG(Round, #number)
#define ID(number) TAG(WhiteFideId, #number)
#define WIN "1. e4 e5 1-0"
#define FOOLS_MATE "1. f3 e5 2. g4 Qh4# "

enum {
    NOTES_OF_DOUBT = CR_NOTE_NAMES_MATCHED | CR_NOTE_NAMESAKES | CR_NOTE_ID_CONFLICT |
                     CR_NOTE_WINNER_CANNOT_MATE | CR_NOTE_UNUSED_PLAYERS,
};

static cr_status rate(const char *pgn, const char *players, cr_report **report, cr_error *error)
{
    cr_tournament *tournament = NULL;
    cr_pgn_reader *reader = NULL;
    cr_pgn_record *record = NULL;
    cr_pgn_event event = CR_PGN_GAME;

    ASSERT_OK(cr_tournament_new(&tournament, NULL));
    ASSERT_OK(cr_pgn_reader_new(NULL, &reader, NULL));
    ASSERT_OK(cr_pgn_record_new(&record, NULL));
    ASSERT_OK(cr_pgn_reader_feed(reader, pgn, strlen(pgn), NULL));
    ASSERT_OK(cr_pgn_reader_finish(reader, NULL));
    while (cr_pgn_reader_next(reader, record, &event, NULL) == CR_OK && event == CR_PGN_GAME)
        ASSERT_OK(cr_tournament_add_pgn(tournament, record, NULL));
    if (players)
        ASSERT_OK(cr_tournament_read_players(tournament, players, strlen(players), NULL));

    const cr_status status = cr_tournament_rate(tournament, NULL, NULL, report, error);
    cr_pgn_record_free(record);
    cr_pgn_reader_free(reader);
    cr_tournament_free(tournament);
    return status;
}

/* White's exclusion in each game. */
static const char *exclusions_of(const cr_report *report)
{
    static char text[256];
    cr_rating_line line = { .size = sizeof line };
    int at = 0;

    for (size_t i = 0; cr_report_game(report, i, NULL, &line, NULL, NULL) == CR_OK; i++)
        at += snprintf(text + at, sizeof text - at, "%s%s", i > 0 ? " " : "",
                       cr_exclusion_name(line.exclusion));
    return text;
}

static const struct {
    const char *name, *pgn, *exclusions;
    size_t players;
    cr_note notes;
} files[] = {
    { "a mate", GAME("A", "B", USUAL, FOOLS_MATE "0-1"), "none", 2, 0 },
    { "the mated side wins", GAME("A", "B", USUAL, FOOLS_MATE "1-0"), "result_contradicted", 2, 0 },
    { "a mate is drawn", GAME("A", "B", USUAL, FOOLS_MATE "1/2-1/2"), "result_contradicted", 2, 0 },
    { "a move after the mate", GAME("A", "B", USUAL TAG(Result, "1-0"), FOOLS_MATE "3. a3 1-0"),
      "result_contradicted", 2, 0 },
    { "a stalemate is won",
      GAME("A", "B", USUAL,
           "1. e3 a5 2. Qh5 Ra6 3. Qxa5 h5 4. h4 Rah6 5. Qxc7 f6 6. Qxd7+ Kf7 7. Qxb7 Qd3 "
           "8. Qxb8 Qh7 9. Qxc8 Kg6 10. Qe6 1-0"),
      "result_contradicted", 2, 0 },
    { "a forfeit outranks the board", GAME("A", "B", USUAL TAG(Result, "+/-"), FOOLS_MATE "*"),
      "unplayed", 2, 0 },

    { "a game thrice",
      GAME("A", "B", USUAL, WIN) GAME("A", "B", USUAL, WIN) GAME("A", "B", USUAL, WIN),
      "none duplicate duplicate", 2, 0 },
    { "a copy with notes, from another source",
      GAME("Sample, A", "B", USUAL TAG(Event, "Open") TAG(Date, "2026.02.02"), WIN)
          GAME("SAMPLE A.", "B", USUAL TAG(Event, "Club open") TAG(Date, "2026-02-02"),
               "1. e2e4! {Best.} (1. d4) e5 1-0"),
      "none duplicate", 2, 0 },
    { "a copy with another result",
      GAME("A", "B", USUAL, WIN) GAME("A", "B", USUAL, "1. e4 e5 0-1"),
      "result_contradicted duplicate", 2, 0 },
    { "another round", GAME("A", "B", USUAL ROUND(1), WIN) GAME("A", "B", USUAL ROUND(2), WIN),
      "none none", 2, 0 },
    { "another day",
      GAME("A", "B", USUAL TAG(Date, "2026.02.02"), WIN)
          GAME("A", "B", USUAL TAG(Date, "2026.02.03"), WIN),
      "none none", 2, 0 },
    { "other colours", GAME("A", "B", USUAL, WIN) GAME("B", "A", USUAL, WIN), "none none", 2, 0 },
    { "other moves", GAME("A", "B", USUAL, WIN) GAME("A", "B", USUAL, "1. d4 d5 1-0"), "none none",
      2, 0 },
    { "a result twice in one round",
      GAME("A", "B", USUAL ROUND(1), "1-0") GAME("A", "B", USUAL ROUND(1), "1-0"), "none duplicate",
      2, 0 },
    { "results with no round", GAME("A", "B", USUAL, "1-0") GAME("A", "B", USUAL, "1-0"),
      "none none", 2, 0 },

    { "unknown players",
      GAME("N.N.", "A", USUAL, WIN) GAME("A", "Unknown", USUAL, WIN) GAME("НН", "nn", "", WIN),
      "unknown_player unknown_player unknown_player", 1, 0 },
    { "an id makes NN known", GAME("NN", "A", USUAL ID(7), WIN), "none", 2, 0 },

    { "either order", GAME("Sample, Alpha", "B", USUAL, WIN) GAME("B", "Alpha Sample", USUAL, WIN),
      "none none", 2, CR_NOTE_NAMES_MATCHED },
    { "either order in Russian",
      GAME("Заглушкин, Иван Петрович", "B", USUAL, WIN)
          GAME("B", "Иван Петрович Заглушкин", USUAL, WIN),
      "none none", 2, CR_NOTE_NAMES_MATCHED },
    { "commas show two families",
      GAME("Sample, Alpha", "B", USUAL, WIN) GAME("B", "Alpha, Sample", USUAL, WIN), "none none", 3,
      0 },
    { "the two orders meet", GAME("Sample Alpha", "Alpha Sample", USUAL, WIN), "none", 2, 0 },

    { "namesakes", GAME("A", "B", RATED(1500, 1800), WIN) GAME("A", "C", RATED(2100, 1800), WIN),
      "none none", 4, CR_NOTE_NAMESAKES },
    { "namesakes who meet", GAME("A", "A", RATED(1500, 1510), WIN), "none", 2, CR_NOTE_NAMESAKES },
    { "namesakes in one round",
      GAME("A", "B", RATED(1500, 1800) ROUND(1.1), WIN)
          GAME("A", "C", RATED(1510, 1800) ROUND(1.2), WIN),
      "none none", 4, CR_NOTE_NAMESAKES },
    { "namesakes with one rating",
      GAME("A", "B", USUAL ROUND(1.1), WIN) GAME("C", "A", USUAL ROUND(1.2), WIN), "none none", 3,
      CR_NOTE_NAMESAKES },
    { "a match of two games a round",
      GAME("A", "B", USUAL ROUND(1.1), WIN) GAME("B", "A", USUAL ROUND(1.2), WIN), "none none", 2,
      0 },
    { "a simultaneous exhibition",
      GAME("A", "B", USUAL ROUND(1), WIN) GAME("A", "C", USUAL ROUND(1), WIN)
          GAME("A", "D", USUAL ROUND(1), WIN),
      "none none none", 4, 0 },
    { "a rating that moves",
      GAME("A", "B", RATED(1500, 1800) ROUND(1), WIN)
          GAME("A", "C", RATED(1540, 1800) ROUND(2), WIN),
      "none none", 3, 0 },
    { "an account on a server",
      GAME("A", "B", RATED(1500, 1800) TAG(UTCTime, "10:00:00"), WIN)
          GAME("A", "C", RATED(2100, 1800) TAG(UTCTime, "11:00:00"), WIN),
      "none none", 3, 0 },
};

START_TEST(a_file_is_not_taken_on_trust)
{
    cr_report *report = NULL;

    ASSERT_OK(rate(files[_i].pgn, NULL, &report, NULL));
    ck_assert_msg(strcmp(exclusions_of(report), files[_i].exclusions) == 0 &&
                      cr_report_player_count(report) == files[_i].players &&
                      (cr_report_notes(report) & NOTES_OF_DOUBT) == files[_i].notes,
                  "%s: %s, %zu players, notes %u", files[_i].name, exclusions_of(report),
                  cr_report_player_count(report), cr_report_notes(report));
    cr_report_free(report);
}
END_TEST

static const struct {
    const char *first, *second;
    bool are_alike;
} names[] = {
    { "Sample, Alpha", "Alpha Sample", true },
    { "Sample, Alpha", "Sample, A.", true },
    { "Sample, Alpha", "Sample", true },
    { "Sample, Alpha Bravo", "Sample, Alpha", true },
    { "Placeholder, Anna", "Placehodler, Anna", true },
    { "Заглушкин, Юрий", "Zaglushkin, Yuri", true },
    { "Sample, Alpha", "Example, Charlie", false },
    { "Sample, Alpha", "Sample, Bravo", false },
    { "Sample, A.", "Sample, B.", false },
    { "Sample, Anna", "Placeholder, Anna", false },
    { "Player 1", "Player 2", false },
    { "Заглушкин, Юрий", "Образцов, Пётр", false },
    { "Заглушкин, Юрий", "Example, Eva", false },
};

START_TEST(an_id_joins_only_names_that_are_alike)
{
    cr_game_entry game = { .size = sizeof game };
    cr_player_entry player = { .size = sizeof player };
    cr_report *report = NULL;
    char pgn[512];

    snprintf(pgn, sizeof pgn, GAME("%s", "X", ID(900001), WIN) GAME("%s", "Y", ID(900001), WIN),
             names[_i].first, names[_i].second);
    ASSERT_OK(rate(pgn, NULL, &report, NULL));
    ASSERT_OK(cr_report_game(report, 1, &game, NULL, NULL, NULL));
    ASSERT_OK(cr_report_player(report, (size_t)game.white, &player, NULL, NULL));
    ck_assert_msg(cr_report_player_count(report) == (names[_i].are_alike ? 3U : 4U), "%s and %s",
                  names[_i].first, names[_i].second);
    ck_assert_uint_eq(game.notes & NOTES_OF_DOUBT, names[_i].are_alike ? 0 : CR_NOTE_ID_CONFLICT);
    ck_assert_int_eq(names[_i].are_alike ? player.id : player.refused_id, 900001);
    cr_report_free(report);
}
END_TEST

START_TEST(a_row_goes_to_the_namesake_with_its_rating)
{
    const char *pgn = GAME("A", "B", RATED(1500, 1800), WIN) GAME("A", "C", RATED(2100, 1800), WIN);
    cr_rating_summary totals = { .size = sizeof totals };
    cr_report *report = NULL;

    ASSERT_STATUS(rate(pgn, "name,k\nA,40\n", &report, NULL), CR_ERR_BAD_PLAYER);
    ASSERT_OK(rate(pgn, "name,k,rating\nA,40,1500\nA,15,2100\n", &report, NULL));
    ASSERT_OK(cr_report_player(report, 0, NULL, &totals, NULL));
    ck_assert(totals.rating == 2100 && totals.k == 15);
    ASSERT_OK(cr_report_player(report, 1, NULL, &totals, NULL));
    ck_assert(totals.rating == 1500 && totals.k == 40);
    cr_report_free(report);
}
END_TEST

START_TEST(a_game_under_one_id_is_refused_with_its_line)
{
    const char *pgn = GAME("A", "B", "", WIN) GAME("C", "D", ID(7) TAG(BlackFideId, "7"), WIN);
    cr_report *report = NULL;
    cr_error error = { 0 };

    ASSERT_STATUS(rate(pgn, NULL, &report, &error), CR_ERR_BAD_PLAYER);
    ck_assert_int_eq(error.line, 6);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("suspect_games", &suite);

    tcase_add_loop_test(tests, a_file_is_not_taken_on_trust, 0, COUNT(files));
    tcase_add_loop_test(tests, an_id_joins_only_names_that_are_alike, 0, COUNT(names));
    tcase_add_test(tests, a_row_goes_to_the_namesake_with_its_rating);
    tcase_add_test(tests, a_game_under_one_id_is_refused_with_its_line);
    return suite;
}
