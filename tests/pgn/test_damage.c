/*
 * Seeded games, numbered in several styles and then damaged in every place. No damage may change
 * the moves in silence, before cleaning or after it. $CHESSRULES_DAMAGED_GAMES asks for more games.
 */
#include "records.h"

enum { PLIES = 20, PAIRS = PLIES / 2, NO_PLY = -1 };

/* What follows White's move number, Black's if he has one, and each move. */
static const struct {
    const char *white, *black, *move;
} styles[] = {
    { ". ", NULL, " " },         { ".", NULL, "\r\n" },
    { " ", NULL, " " },          { ". ", "... ", " {[%clk 0:03:00]} " },
    { ". ", ". ... ", " $1\n" },
};

typedef struct {
    char san[PLIES][CR_MAX_MOVE_TEXT_SIZE];
    int style;
} score;

/* The pieces go to and fro on their own half, so that damage seldom makes a later move illegal. */
static score random_score(uint64_t seed, int style)
{
    score game = { .style = style };
    cr_position *position = NULL;

    ASSERT_OK(cr_position_new(&position, NULL));
    for (int ply = 0; ply < PLIES;) {
        cr_move moves[CR_MAX_MOVES];
        size_t count = 0;
        char *san = game.san[ply];

        ASSERT_OK(cr_position_legal_moves(position, moves, CR_MAX_MOVES, &count, NULL));

        const cr_move move = moves[next_random(&seed) % count];
        ASSERT_OK(cr_position_format_move(position, move, CR_NOTATION_SAN, CR_LETTERS_ENGLISH, san,
                                          CR_MAX_MOVE_TEXT_SIZE, NULL, NULL));
        if (strpbrk(san, ply % 2 == 0 ? "+#5678" : "+#123"))
            continue;
        ASSERT_OK(cr_position_play(position, move, NULL));
        ply++;
    }
    cr_position_free(position);
    return game;
}

static void add_tags(string *text)
{
    add(text, "[Event \"E\"]\n[Site \"S\"]\n[Date \"2026.01.01\"]\n[Round \"1\"]\n[White \"A\"]\n"
              "[Black \"B\"]\n[Result \"1-0\"]\n\n");
}

static void add_pair(string *text, const score *game, int pair, int lost_ply)
{
    for (int ply = 2 * pair; ply < 2 * pair + 2; ply++) {
        const char *dots = ply % 2 == 0 ? styles[game->style].white : styles[game->style].black;

        if (dots && (ply % 2 == 0 || ply != lost_ply)) {
            add_number(text, "", pair + 1);
            add(text, dots);
        }
        if (ply != lost_ply) {
            add(text, game->san[ply]);
            add(text, styles[game->style].move);
        }
    }
}

typedef struct {
    int lost_pair;
    int lost_ply;
    int swapped[2];
} damage;

static const damage no_damage = { NO_PLY, NO_PLY, { NO_PLY, NO_PLY } };

static string text_of(const score *game, damage done)
{
    string text = { 0 };

    add_tags(&text);
    for (int pair = 0; pair < PAIRS; pair++) {
        const bool is_swapped = pair == done.swapped[0] || pair == done.swapped[1];

        if (pair != done.lost_pair)
            add_pair(&text, game, is_swapped ? done.swapped[0] + done.swapped[1] - pair : pair,
                     done.lost_ply);
    }
    add(&text, "1-0\n");
    return text;
}

static void tell_complaint(string *text, cr_pgn_record *record, cr_pgn_event event)
{
    cr_pgn_audit audit = { .size = sizeof audit };

    MUST(event == CR_PGN_GAME && cr_pgn_record_audit(record, NULL, &audit, NULL) == CR_OK);
    add(text, summary_of(record).fault != CR_OK || audit.findings > 0 ? "!" : "");
}

static string told(const char *pgn, size_t length, teller *tell)
{
    string text = { 0 };

    transcribe(&text, pgn, length, (cr_pgn_options){ 0 }, SIZE_MAX, tell);
    return text;
}

static bool is_reported(const char *pgn, size_t length)
{
    const string complaints = told(pgn, length, tell_complaint);

    free(complaints.bytes);
    return complaints.length > 0;
}

static void assert_reported(const score *game, damage done)
{
    const string text = text_of(game, done);
    const string once = told(text.bytes, text.length, tell_export);
    const string twice = told(once.bytes, once.length, tell_export);

    ck_assert_msg(is_reported(text.bytes, text.length), "passed: %s", text.bytes);
    ck_assert_msg(is_reported(once.bytes, once.length), "passed once cleaned: %s", text.bytes);
    ck_assert_str_eq(twice.bytes, once.bytes);
    free(text.bytes);
    free(once.bytes);
    free(twice.bytes);
}

static int game_count(void)
{
    const char *wanted = getenv("CHESSRULES_DAMAGED_GAMES");

    return wanted ? (int)strtol(wanted, NULL, 10) : 2 * COUNT(styles);
}

/* What is lost of the last pair leaves a whole game. */
START_TEST(reports_lost_and_swapped_moves)
{
    const score game = random_score(1 + (uint64_t)_i, _i % COUNT(styles));

    for (int pair = 0; pair + 1 < PAIRS; pair++) {
        assert_reported(&game, (damage){ pair, NO_PLY, { NO_PLY, NO_PLY } });
        assert_reported(&game, (damage){ NO_PLY, 2 * pair, { NO_PLY, NO_PLY } });
        assert_reported(&game, (damage){ NO_PLY, 2 * pair + 1, { NO_PLY, NO_PLY } });
        for (int other = pair + 1; other < PAIRS; other++)
            assert_reported(&game, (damage){ NO_PLY, NO_PLY, { pair, other } });
    }
}
END_TEST

/* The roster with no moves is whole, as in a list of results. */
START_TEST(reports_a_cut_at_any_byte)
{
    const score game = random_score(1 + (uint64_t)_i, _i % COUNT(styles));
    const string text = text_of(&game, no_damage);
    const size_t roster = (size_t)(strstr(text.bytes, "\n\n") - text.bytes);

    for (size_t length = 1; length <= text.length; length++) {
        const bool is_whole =
            length >= text.length - 1 || (length >= roster && length <= roster + 2);

        ck_assert_msg(is_reported(text.bytes, length) == !is_whole, "cut as %.*s", (int)length,
                      text.bytes);
    }
    free(text.bytes);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("pgn_damage", &suite);

    tcase_add_loop_test(tests, reports_lost_and_swapped_moves, 0, game_count());
    tcase_add_loop_test(tests, reports_a_cut_at_any_byte, 0, game_count());
    return suite;
}
