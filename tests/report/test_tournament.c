/* The report of a tournament, from plain facts and from a table of players. */
#include <stdio.h>
#include <string.h>

#include "support.h"

typedef struct {
    const char *white, *black, *control;
    cr_tournament_game facts;
} played;

/* White's score, and the two ratings. */
#define GAME(score, white, black)                                                                  \
    .white_score = (score), .black_score = 100 - (score), .white_rating = (white),                 \
    .black_rating = (black)

static cr_tournament *tournament;
static cr_report *report;

static void start(void)
{
    report = NULL;
    ASSERT_OK(cr_tournament_new(&tournament, NULL));
}

static void finish(void)
{
    cr_tournament_free(tournament);
    cr_report_free(report);
}

static cr_status try_game(played game)
{
    cr_time_control *control = NULL;

    game.facts.size = sizeof game.facts;
    if (game.control)
        ASSERT_OK(cr_time_control_from_pgn(game.control, strlen(game.control), &control, NULL));
    const cr_status status =
        cr_tournament_add_game(tournament, game.white, strlen(game.white), game.black,
                               strlen(game.black), &game.facts, control, NULL);
    cr_time_control_free(control);
    return status;
}

#define ADD(white, black, control, ...)                                                            \
    ASSERT_OK(try_game((played){ white, black, control, { __VA_ARGS__ } }))

static cr_status try_rating(cr_rate_options options)
{
    cr_report_free(report);
    report = NULL;
    options.size = sizeof options;
    return cr_tournament_rate(tournament, &options, NULL, &report, NULL);
}

#define RATE(...) ASSERT_OK(try_rating((cr_rate_options){ __VA_ARGS__ }))

/* "name rating games K change new" for each player, in order. */
static const char *standings(void)
{
    static char text[1024];
    int at = 0;

    text[0] = '\0';
    for (size_t i = 0; i < cr_report_player_count(report); i++) {
        cr_rating_summary total = { .size = sizeof total };
        char name[64];

        ASSERT_OK(cr_report_player(report, i, NULL, &total, NULL));
        ASSERT_OK(cr_report_player_name(report, i, name, sizeof name, NULL, NULL));
        at += snprintf(text + at, sizeof text - at, "%s%s %d %d %d %d %d", i > 0 ? "; " : "", name,
                       total.rating, total.games, total.k, total.change, total.new_rating);
    }
    return text;
}

static const char *reason(size_t game, cr_color side)
{
    cr_rating_line lines[2] = { { .size = sizeof *lines }, { .size = sizeof *lines } };

    ASSERT_OK(cr_report_game(report, game, NULL, &lines[CR_WHITE], &lines[CR_BLACK], NULL));
    return cr_exclusion_name(lines[side].exclusion);
}

static cr_status read_players(const char *text, cr_error *error)
{
    return cr_tournament_read_players(tournament, text, strlen(text), error);
}

START_TEST(games_become_a_table)
{
    cr_player_entry player = { .size = sizeof player };
    cr_game_entry game = { .size = sizeof game };
    cr_tournament *original = tournament;

    ADD("B", "A", "5400+30", GAME(0, 1800, 1600), .black_id = 7, .date = 20260101);
    ADD("A", "C", "5400+30", GAME(100, 1600, 2400), .flags = CR_PAIRING_UNPLAYED);
    ADD("", "A", "5400+30", GAME(50, 0, 1600), .flags = CR_PAIRING_UNPLAYED);
    ADD("B", "C", "5400+30", .flags = CR_PAIRING_UNFINISHED);
    ASSERT_OK(cr_tournament_clone(original, &tournament, NULL));
    cr_tournament_free(original);
    ASSERT_OK(cr_tournament_rate(tournament, NULL, NULL, &report, NULL));

    ck_assert_str_eq(standings(),
                     "A 1600 1 20 1520 1615; C 2400 0 10 0 2400; B 1800 1 20 -1520 1785");
    ASSERT_OK(cr_report_player(report, 0, &player, NULL, NULL));
    ck_assert(player.id == 7 && player.games == 3 && player.points == 250);
    ASSERT_OK(cr_report_game(report, 2, &game, NULL, NULL, NULL));
    ck_assert(game.white == -1 && game.black == 0 && cr_report_game_count(report) == 4);
    ck_assert_str_eq(reason(1, CR_WHITE), "unplayed");
    ck_assert_str_eq(reason(3, CR_BLACK), "unfinished");
    ck_assert_uint_eq(cr_report_notes(report), CR_NOTE_K_ASSUMED);
}
END_TEST

START_TEST(a_newcomer_gets_a_first_rating_and_changes_no_other)
{
    for (int i = 0; i < 5; i++)
        ADD("New", "Old", NULL, GAME(i == 0 ? 0 : 100, 0, 1800), .event = i);
    ADD("Zero", "Old", NULL, GAME(0, 0, 1800));
    RATE(.k = 20);
    /* p = 5 / 7 */
    ck_assert_str_eq(standings(), "New 0 5 0 0 1958; Old 1800 0 20 0 1800; Zero 0 0 0 0 0");
    ck_assert_str_eq(reason(0, CR_WHITE), "none");
    ck_assert_str_eq(reason(0, CR_BLACK), "unrated_opponent");
    ck_assert_str_eq(reason(5, CR_WHITE), "first_zero");
    ck_assert_uint_eq(cr_report_notes(report), CR_NOTE_TIME_UNKNOWN | CR_NOTE_DATE_UNKNOWN);
}
END_TEST

START_TEST(players_are_matched_by_id_then_by_name)
{
    ADD("Placeholder, Zoë", "Twin", NULL, GAME(100, 2000, 2000), .black_id = 1);
    ADD("PLACEHOLDER  ZOE\xCC\x88.", "Twin", NULL, GAME(100, 2000, 2000), .white_id = 9,
        .black_id = 2);
    ADD("Заглушка, Зоя", "", NULL, GAME(100, 2000, 2000), .white_id = 9, .black_id = 2);
    ADD("заглушка зоя", "Zoe, Placeholder", NULL, GAME(50, 2000, 2000));
    RATE(.k = 10);
    ck_assert_str_eq(standings(),
                     "Placeholder, Zoë 2000 4 10 1500 2015; Zoe, Placeholder 2000 1 10 0 2000; "
                     "Twin 2000 1 10 -500 1995; Twin 2000 2 10 -1000 1990");
    ADD("Twin", "Other", NULL, GAME(50, 2000, 2000));
    ASSERT_STATUS(try_rating((cr_rate_options){ 0 }), CR_ERR_BAD_PLAYER);
}
END_TEST

START_TEST(nobody_plays_himself)
{
    ADD("A", "B", NULL, GAME(50, 2000, 2000), .white_id = 1, .black_id = 1);
    ASSERT_STATUS(try_rating((cr_rate_options){ 0 }), CR_ERR_BAD_PLAYER);
}
END_TEST

START_TEST(an_event_keeps_its_earliest_rating)
{
    ADD("A", "B", NULL, GAME(50, 2222, 2000), .date = 0);
    ADD("A", "B", NULL, GAME(50, 2100, 2000), .date = 20260202);
    ADD("A", "B", NULL, GAME(50, 2000, 0), .date = 20260131);
    ADD("A", "B", NULL, GAME(50, 2200, 2000), .date = 20260210, .event = 1);
    RATE(.k = 10);
    ck_assert_str_eq(standings(), "A 2000 4 10 -260 1997; B 2000 4 10 260 2003");
    ck_assert(cr_report_notes(report) & CR_NOTE_RATING_VARIES);
}
END_TEST

START_TEST(each_game_has_the_rules_of_its_day)
{
    ADD("A", "B", "7200", GAME(100, 2700, 2100), .date = 20250930);
    ADD("A", "B", "7200", GAME(100, 2700, 2100), .date = 20251001);
    ADD("A", "B", "7200", GAME(100, 2700, 2100), .date = 20010101);
    RATE(.k = 10);
    ck_assert_str_eq(standings(), "A 2700 3 10 180 2702; B 2100 3 10 -240 2098");
    ck_assert_uint_eq(cr_report_notes(report), CR_NOTE_OLD_GAMES);
    RATE(.k = 10, .date = 20260101);
    ck_assert_str_eq(standings(), "A 2700 3 10 60 2701; B 2100 3 10 -240 2098");
    ck_assert_uint_eq(cr_report_notes(report), 0);
}
END_TEST

START_TEST(the_time_controls_choose_the_list)
{
    cr_time_control *control = NULL;

    ADD("A", "B", "900+10", GAME(50, 2400, 2000));
    ADD("A", "B", "15+10", GAME(50, 2400, 2000));
    ADD("B", "A", "2700+30", GAME(50, 2000, 2400));
    ADD("A", "B", "180+2", GAME(50, 2400, 2000));
    ADD("A", "B", "600+2", GAME(50, 2400, 2000), .flags = CR_PAIRING_UNEQUAL_TIMES);
    RATE(0);
    ck_assert_int_eq(cr_report_list(report), CR_CATEGORY_RAPID);
    ck_assert(cr_report_notes(report) & CR_NOTE_TIME_IN_MINUTES);
    ck_assert_str_eq(reason(1, CR_WHITE), "none");
    ck_assert_str_eq(reason(3, CR_WHITE), "other_list");
    ck_assert_str_eq(reason(4, CR_WHITE), "unequal_times");
    RATE(.list = CR_CATEGORY_STANDARD);
    ck_assert_str_eq(reason(2, CR_WHITE), "too_fast_for_ratings");
    RATE(.list = CR_CATEGORY_STANDARD, .flags = CR_RATE_APPROVED);
    ck_assert_str_eq(reason(2, CR_WHITE), "none");

    cr_report_free(report);
    ASSERT_OK(cr_time_control_parse("5+3", 3, &control, NULL));
    ASSERT_OK(cr_tournament_rate(tournament, NULL, control, &report, NULL));
    cr_time_control_free(control);
    ck_assert_int_eq(cr_report_list(report), CR_CATEGORY_BLITZ);
    ck_assert_str_eq(reason(4, CR_WHITE), "none");
}
END_TEST

START_TEST(a_win_with_no_moves_is_a_forfeit_among_games_with_moves)
{
    ADD("A", "B", NULL, GAME(100, 2000, 2000), .flags = CR_PAIRING_NO_MOVES);
    ADD("A", "B", NULL, GAME(50, 2000, 2000), .flags = CR_PAIRING_NO_MOVES);
    ADD("A", "B", NULL, GAME(50, 2000, 2000));
    ADD("A", "B", NULL, GAME(50, 2000, 2000));
    RATE(0);
    ck_assert_str_eq(reason(0, CR_WHITE), "none");
    ck_assert(cr_report_notes(report) & CR_NOTE_NO_MOVES_PLAYED);
    RATE(.flags = CR_RATE_NO_MOVES_FORFEIT);
    ck_assert_str_eq(reason(0, CR_WHITE), "unplayed");

    ADD("A", "B", NULL, GAME(50, 2000, 2000));
    RATE(0);
    ck_assert_str_eq(reason(0, CR_WHITE), "unplayed");
    ck_assert_str_eq(reason(1, CR_WHITE), "none");
    ck_assert(cr_report_notes(report) & CR_NOTE_NO_MOVES_FORFEIT);
    RATE(.flags = CR_RATE_NO_MOVES_PLAYED);
    ck_assert_str_eq(reason(0, CR_WHITE), "none");
}
END_TEST

START_TEST(k_comes_from_the_most_exact_source)
{
    ADD("A", "B", NULL, GAME(50, 2000, 2000));
    ADD("C", "D", NULL, GAME(50, 2000, 2000));
    ADD("E", "F", NULL, GAME(50, 2000, 0));
    ASSERT_OK(read_players("name,k,born,peak,games,rating\nA,15,2015\nB,,2015\nC,,,2400\nD,,,,0\n"
                           "F,,,,,1800\nAbsent,20\nA,15,2015\n",
                           NULL));
    ASSERT_STATUS(try_rating((cr_rate_options){ 0 }), CR_ERR_BAD_DATE);
    RATE(.k = 30, .date = 20260101);
    ck_assert_str_eq(
        standings(),
        "A 2000 1 15 0 2000; B 2000 1 40 0 2000; C 2000 1 10 0 2000; "
        "D 2000 1 40 0 2000; E 2000 1 30 -780 1992; F 1800 1 30 780 1808; Absent 0 0 0 0 0");
    ck_assert_uint_eq(cr_report_notes(report), CR_NOTE_UNUSED_PLAYERS | CR_NOTE_TIME_UNKNOWN);
    ASSERT_OK(cr_tournament_add_player(tournament, "a", 1, 0, 16, NULL, NULL));
    ASSERT_STATUS(try_rating((cr_rate_options){ .date = 20260101 }), CR_ERR_BAD_PLAYER);
}
END_TEST

#define BYTES(text) text, sizeof(text) - 1

/* Each gives the first player, who is rated 2000 and has the id 1234567, a K of 40. */
static const struct {
    const char *name, *bytes;
    size_t length;
} tables[] = {
    { "plain", BYTES("name,k\n\"Первый, Игрок\",40\n") },
    { "BOM and semicolons", BYTES("\xEF\xBB\xBFФИО;К\r\nПервый, Игрок;40\r\n") },
    { "BOM before a quote", BYTES("\xEF\xBB\xBF\"K\",\"FIDE-ID\"\r40,1234567") },
    { "Windows-1251",
      BYTES("\xD4\xC8\xCE;K\n\xCF\xE5\xF0\xE2\xFB\xE9 \xC8\xE3\xF0\xEE\xEA;40\n\x1A") },
    { "UTF-16",
      BYTES("\xFF\xFEi\0d\0\t\0k\0\n\0001\0002\0003\0004\0005\0006\0007\0\t\0004\0000\0") },
    { "title and gaps",
      BYTES(
          "sep=;\n\"Club open\";;\n;;\n;id;K-factor (2026)\n;;\n# note, 1\n;1234567;40\n;id;K\n") },
    { "padded bars", BYTES("| id | k |\n|---|---|\n| 1234567 | 40 |\n") },
    { "names the other way round", BYTES("Player\tK\nИгрок Первый\t40\n") },
    { "two columns of names", BYTES("Имя;Фамилия;K\nИгрок;Первый;40\n") },
    { "name beside surname", BYTES("Name;Surname;K\nИгрок;Первый;40\n") },
    { "the exact heading wins", BYTES("ID;FIDE ID;id;K\n1;1234567;2;40\n") },
    { "formatted numbers", BYTES("id;k;rating\n1\xC2\xA0"
                                 "234\xC2\xA0"
                                 "567;40,00;2.000\n") },
    { "digits kept as text", BYTES("id,k,peak\n=\"01234567\",'40,n/a\n") },
    { "a date of birth", BYTES("id;дата рождения;note\n1234567;31.12.2008;\"a \"\"b\"\";\nc\"\n") },
    { "scientific numbers", BYTES("id;k\n1,234567E+06;4.00e+01\n") },
    { "a row of totals", BYTES("id;k;rating\n1234567;40\nИтого:;40;99999\n") },
    { "a change is no rating", BYTES("id;K;rtg+/-;Elo ±;Rating (change)\n1234567;40;12;12;12\n") },
    { "nor is another list's", BYTES("id;K;Rapid rating;ФИО тренера\n1234567;40;1500;B\n") },
    { "nor is a national one",
      BYTES("id;Коэф. К;Рейтинг (ФШР);Rtg (nat.)\n1234567;40;1500;1500\n") },
    { "K of 0 for the unrated", BYTES("id;name;FIDE K;Rtg\n1234567;;40;2000\n;B;0;0\n") },
    { "games in standings", BYTES("ФИО игрока;born;Games;Pts.\nПервый Игрок;2010;1;1\nB;;1;0\n") },
    { "few games", BYTES("id,games,,\n1234567,29,,,,\n") },
};

START_TEST(a_table_is_read_as_spreadsheets_save_it)
{
    cr_error error = { 0 };

    ADD("Первый, Игрок", "B", NULL, GAME(100, 2000, 2000), .white_id = 1234567, .date = 20260101);
    cr_tournament_read_players(tournament, tables[_i].bytes, tables[_i].length, &error);
    ck_assert_msg(error.code == CR_OK, "%s: %s", tables[_i].name, error.message);
    RATE(0);
    ck_assert_msg(
        strcmp(standings(), "Первый, Игрок 2000 1 40 2000 2020; B 2000 1 20 -1000 1990") == 0,
        "%s: %s", tables[_i].name, standings());
}
END_TEST

#define TEN "0123456789"
#define HUNDRED TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN

static const struct {
    const char *text;
    cr_status code;
    int line;
    const char *cause;
} bad_tables[] = {
    { "", CR_ERR_PLAYERS_FILE, 1, "no line names the columns" },
    { "A,20\nB,40\n", CR_ERR_PLAYERS_FILE, 1, "no line names the columns" },
    { "name,club\nA,B\n", CR_ERR_PLAYERS_FILE, 1, "no line names the columns" },
    { "name,k\n", CR_ERR_PLAYERS_FILE, 1, "no players" },
    { "name,k\nA,2.05E+01\n", CR_ERR_PLAYERS_FILE, 2, "is not a K" },
    { "PK\3\4", CR_ERR_PLAYERS_FILE, 0, "save it as CSV" },
    { "\nname,k,K\n", CR_ERR_PLAYERS_FILE, 2, "column 3" },
    { "name,k\nA,20\nLast, First,20\n", CR_ERR_PLAYERS_FILE, 3, "more cells" },
    { "name,k\r\nA,20\r\n\"B,20\r\nC,20\r\n", CR_ERR_PLAYERS_FILE, 3, "never closed" },
    { "name,k\n" HUNDRED HUNDRED HUNDRED ",20", CR_ERR_PLAYERS_FILE, 2, "too long" },
    { "name,k\nA,20.5\n", CR_ERR_PLAYERS_FILE, 2, "\"20.5\" is not a K" },
    { "name,k\nA,4294967316\n", CR_ERR_PLAYERS_FILE, 2, "is not a K" },
    { "id;k\n1,36E+07;20\n", CR_ERR_PLAYERS_FILE, 2, "is not a FIDE id" },
    { "id;k\n" TEN TEN ";20\n", CR_ERR_PLAYERS_FILE, 2, "is not a FIDE id" },
    { "name,born\nA,01.02.08\n", CR_ERR_PLAYERS_FILE, 2, "four digits" },
    { "name,born\nA,2008-2009\n", CR_ERR_PLAYERS_FILE, 2, "four digits" },
    { "name,born\nA,39814\n", CR_ERR_BAD_PLAYER, 2, "year of birth" },
    { "name,k\nA,-20\n", CR_ERR_BAD_K, 2, "-20" },
    { "name,k\nA,0\n", CR_ERR_BAD_K, 2, "a K of 0" },
    { "name,k,rating\nA,0,2000\n", CR_ERR_BAD_K, 2, "a K of 0" },
    { "name,k\n,20\n", CR_ERR_BAD_PLAYER, 2, "neither a name" },
    { "id,k\n-5,20\n", CR_ERR_BAD_PLAYER, 2, "not a FIDE id" },
};

START_TEST(a_bad_table_is_refused_whole)
{
    cr_error error = { 0 };

    ASSERT_STATUS(read_players(bad_tables[_i].text, &error), bad_tables[_i].code);
    ck_assert_int_eq(error.line, bad_tables[_i].line);
    ck_assert_msg(strstr(error.message, bad_tables[_i].cause), "%s", error.message);
    RATE(0);
    ck_assert_str_eq(standings(), "");
}
END_TEST

static const struct {
    played game;
    cr_status want;
} bad_games[] = {
    { { "A", "B", NULL, { GAME(70, 0, 0) } }, CR_ERR_BAD_SCORE },
    { { "A", "B", NULL, { .white_score = 100, .black_score = 50 } }, CR_ERR_BAD_SCORE },
    { { "A", "B", NULL, { GAME(0, 0, 4001) } }, CR_ERR_BAD_RATING },
    { { "A", "B", NULL, { .date = 20260230 } }, CR_ERR_BAD_DATE },
    { { "A", "B", NULL, { .flags = 64 } }, CR_ERR_ARGUMENT },
    { { "A", "B", NULL, { .reserved = 1 } }, CR_ERR_ARGUMENT },
    { { "A", "B", NULL, { .white_id = -1 } }, CR_ERR_BAD_PLAYER },
    { { "A", "\xFF", NULL, { 0 } }, CR_ERR_BAD_PLAYER },
    { { "A", "?", NULL, { 0 } }, CR_ERR_BAD_PLAYER },
    { { "", "", NULL, { .flags = CR_PAIRING_UNPLAYED } }, CR_ERR_BAD_PLAYER },
};

START_TEST(a_bad_game_is_refused)
{
    ASSERT_STATUS(try_game(bad_games[_i].game), bad_games[_i].want);
    RATE(0);
    ck_assert_uint_eq(cr_report_game_count(report), 0);
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    const cr_tournament_game game = { .size = sizeof game };
    char text[CR_MAX_PLAYER_NAME_SIZE];

    memset(text, 'a', sizeof text);
    ASSERT_STATUS(cr_tournament_add_player(tournament, text, sizeof text, 0, 0, NULL, NULL),
                  CR_ERR_BAD_PLAYER);
    ASSERT_STATUS(cr_tournament_add_player(tournament, "a\0b", 3, 0, 0, NULL, NULL),
                  CR_ERR_BAD_PLAYER);
    ASSERT_STATUS(try_rating((cr_rate_options){ .k = -1 }), CR_ERR_BAD_K);
    ASSERT_STATUS(try_rating((cr_rate_options){ .date = 20200101 }), CR_ERR_BAD_DATE);
    ASSERT_STATUS(try_rating((cr_rate_options){ .flags = 6 }), CR_ERR_ARGUMENT);
    ASSERT_STATUS(try_rating((cr_rate_options){ .flags = 8 }), CR_ERR_ARGUMENT);
    ASSERT_STATUS(try_rating((cr_rate_options){ .list = CR_CATEGORY_BULLET }), CR_ERR_ARGUMENT);
    ADD("A", "B", NULL, GAME(50, 2000, 2000));
    RATE(0);

    const cr_status refused[] = {
        cr_tournament_new(NULL, NULL),
        cr_tournament_clone(NULL, &tournament, NULL),
        cr_tournament_clone(tournament, NULL, NULL),
        cr_tournament_add_game(NULL, "A", 1, "B", 1, &game, NULL, NULL),
        cr_tournament_add_game(tournament, NULL, 1, "B", 1, &game, NULL, NULL),
        cr_tournament_add_game(tournament, "A", 1, "B", 1, NULL, NULL, NULL),
        cr_tournament_add_player(NULL, "A", 1, 0, 0, NULL, NULL),
        cr_tournament_add_player(tournament, "A", 1, 0, 0, &(cr_player_facts){ 0 }, NULL),
        cr_tournament_read_players(NULL, "", 0, NULL),
        cr_tournament_read_players(tournament, NULL, 1, NULL),
        cr_tournament_rate(NULL, NULL, NULL, &report, NULL),
        cr_tournament_rate(tournament, NULL, NULL, NULL, NULL),
        cr_tournament_rate(tournament, &(cr_rate_options){ 0 }, NULL, &report, NULL),
        cr_report_player(NULL, 0, NULL, NULL, NULL),
        cr_report_player(report, 2, NULL, NULL, NULL),
        cr_report_player(report, 0, &(cr_player_entry){ 0 }, NULL, NULL),
        cr_report_player(report, 0, NULL, &(cr_rating_summary){ 0 }, NULL),
        cr_report_player_name(NULL, 0, text, sizeof text, NULL, NULL),
        cr_report_player_name(report, 2, text, sizeof text, NULL, NULL),
        cr_report_game(NULL, 0, NULL, NULL, NULL, NULL),
        cr_report_game(report, 1, NULL, NULL, NULL, NULL),
        cr_report_game(report, 0, &(cr_game_entry){ 0 }, NULL, NULL, NULL),
        cr_report_game(report, 0, NULL, &(cr_rating_line){ 0 }, NULL, NULL),
        cr_report_game(report, 0, NULL, NULL, &(cr_rating_line){ 0 }, NULL),
        cr_note_message(3, CR_LANGUAGE_ENGLISH, text, sizeof text, NULL, NULL),
        cr_note_message(1, 2, text, sizeof text, NULL, NULL),
    };
    for (int i = 0; i < COUNT(refused); i++)
        ck_assert_msg(refused[i] == CR_ERR_ARGUMENT, "call %d", i);
    ASSERT_STATUS(cr_report_player_name(report, 0, text, 1, NULL, NULL), CR_ERR_BUFFER_TOO_SMALL);
    ASSERT_STATUS(cr_tournament_read_players(tournament, NULL, 0, NULL), CR_ERR_PLAYERS_FILE);
    ck_assert(!cr_report_list(NULL) && !cr_report_notes(NULL) && !cr_note_name(0));
    cr_tournament_free(NULL);
}
END_TEST

START_TEST(notes_have_names_and_words)
{
    char text[CR_MAX_MESSAGE_SIZE];

    ck_assert_str_eq(cr_note_name(CR_NOTE_K_ASSUMED), "k_assumed");
    ck_assert_str_eq(cr_note_name(CR_NOTE_DATE_UNKNOWN), "date_unknown");
    ASSERT_OK(cr_note_message(CR_NOTE_NO_MOVES_FORFEIT, CR_LANGUAGE_ENGLISH, text, sizeof text,
                              NULL, NULL));
    ck_assert_str_eq(text, "wins with no moves are taken as forfeits");
    ASSERT_STATUS(cr_note_message(1, CR_LANGUAGE_RUSSIAN, text, 9, NULL, NULL),
                  CR_ERR_BUFFER_TOO_SMALL);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("tournament", &suite);

    tcase_add_checked_fixture(tests, start, finish);
    tcase_add_test(tests, games_become_a_table);
    tcase_add_test(tests, a_newcomer_gets_a_first_rating_and_changes_no_other);
    tcase_add_test(tests, players_are_matched_by_id_then_by_name);
    tcase_add_test(tests, nobody_plays_himself);
    tcase_add_test(tests, an_event_keeps_its_earliest_rating);
    tcase_add_test(tests, each_game_has_the_rules_of_its_day);
    tcase_add_test(tests, the_time_controls_choose_the_list);
    tcase_add_test(tests, a_win_with_no_moves_is_a_forfeit_among_games_with_moves);
    tcase_add_test(tests, k_comes_from_the_most_exact_source);
    tcase_add_loop_test(tests, a_table_is_read_as_spreadsheets_save_it, 0, COUNT(tables));
    tcase_add_loop_test(tests, a_bad_table_is_refused_whole, 0, COUNT(bad_tables));
    tcase_add_loop_test(tests, a_bad_game_is_refused, 0, COUNT(bad_games));
    tcase_add_test(tests, bad_arguments_are_refused);
    tcase_add_test(tests, notes_have_names_and_words);
    return suite;
}
