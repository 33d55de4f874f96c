#include "random_games.h"

#define QUEENS "8/7k/8/8/Q7/8/8/Q2Q2K1 w - - 0 1"

static const struct {
    const char *fen, *uci;
    cr_letters letters;
    const char *san, *fide, *long_form;
} written[] = {
    { START_FEN, "e2e4", CR_LETTERS_ENGLISH, "e4", "e4", "e2-e4" },
    { START_FEN, "g1f3", CR_LETTERS_ENGLISH, "Nf3", "Nf3", "Ng1-f3" },
    { QUEENS, "d1d4", CR_LETTERS_ENGLISH, "Qdd4", "Qdd4", "Qd1-d4" },
    { QUEENS, "a4d4", CR_LETTERS_ENGLISH, "Q4d4", "Q4d4", "Qa4-d4" },
    { QUEENS, "a1d4", CR_LETTERS_ENGLISH, "Qa1d4", "Qa1d4", "Qa1-d4" },
    { "4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1", "f3d2", CR_LETTERS_ENGLISH, "Nfd2", "Nfd2", "Nf3-d2" },
    { "5r1k/8/8/8/8/5N2/8/1N3K2 w - - 0 1", "b1d2", CR_LETTERS_ENGLISH, "Nd2", "Nd2", "Nb1-d2" },
    { "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1", "a1d1", CR_LETTERS_ENGLISH, "Rd1", "Rd1", "Ra1-d1" },
    { "8/3k4/8/2pP4/8/8/8/4K3 w - c6 0 2", "d5c6", CR_LETTERS_ENGLISH, "dxc6+", "dxc6+ e.p.",
      "d5xc6+" },
    { "4k3/8/8/2pP4/1N6/8/8/4K3 w - c6 0 2", "b4c6", CR_LETTERS_ENGLISH, "Nc6", "Nc6", "Nb4-c6" },
    { "3r3k/2P5/8/8/8/8/8/4K3 w - - 0 1", "c7d8q", CR_LETTERS_ENGLISH, "cxd8=Q+", "cxd8Q+",
      "c7xd8Q+" },
    { "3r3k/2P5/8/8/8/8/8/4K3 w - - 0 1", "c7d8n", CR_LETTERS_RUSSIAN, "cxd8=К", "c:d8К",
      "c7:d8К" },
    { "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "a1a8", CR_LETTERS_ENGLISH, "Ra8#", "Ra8#", "Ra1-a8#" },
    { "5k2/8/8/8/8/8/8/R3K2R w KQ - 0 1", "e1g1", CR_LETTERS_ENGLISH, "O-O+", "0-0+", "0-0+" },
    { "r3k3/8/8/8/8/8/8/4K3 b q - 0 1", "e8c8", CR_LETTERS_RUSSIAN, "O-O-O", "0-0-0", "0-0-0" },
    { "4k3/8/8/8/8/8/8/RK6 w A - 0 1", "b1a1", CR_LETTERS_ENGLISH, "O-O-O", "0-0-0", "0-0-0" },
    { "4k3/8/8/8/8/8/8/RK6 w A - 0 1", "b1c1", CR_LETTERS_FRENCH, "Rc1", "Rc1", "Rb1-c1" },
};

static void assert_written(const cr_position *position, cr_move move, cr_notation notation,
                           cr_letters letters, const char *want)
{
    char text[CR_MAX_MOVE_TEXT_SIZE];

    ASSERT_OK(
        cr_position_format_move(position, move, notation, letters, text, sizeof text, NULL, NULL));
    ck_assert_str_eq(text, want);
}

START_TEST(writes_each_notation)
{
    cr_position *position = position_or_fail(written[_i].fen, 0);
    const cr_move move = move_named(written[_i].uci);

    assert_written(position, move, CR_NOTATION_SAN, written[_i].letters, written[_i].san);
    assert_written(position, move, CR_NOTATION_UCI, written[_i].letters, written[_i].uci);
    assert_written(position, move, CR_NOTATION_FIDE, written[_i].letters, written[_i].fide);
    assert_written(position, move, CR_NOTATION_LONG, written[_i].letters, written[_i].long_form);
    cr_position_free(position);
}
END_TEST

static const struct {
    const char *name, *line;
} alphabets[] = {
    { "en", "e4 e5 Ke2 Qh4 Nf3 Bc5 Rg1" },       { "ru", "e4 e5 Крe2 Фh4 Кf3 Сc5 Лg1" },
    { "de", "e4 e5 Ke2 Dh4 Sf3 Lc5 Tg1" },       { "fr", "e4 e5 Re2 Dh4 Cf3 Fc5 Tg1" },
    { "es", "e4 e5 Re2 Dh4 Cf3 Ac5 Tg1" },       { "nl", "e4 e5 Ke2 Dh4 Pf3 Lc5 Tg1" },
    { "figurine", "e4 e5 ♔e2 ♕h4 ♘f3 ♗c5 ♖g1" },
};

START_TEST(writes_each_alphabet)
{
    const cr_move moves[] = { move_named("e2e4"), move_named("e7e5"), move_named("e1e2"),
                              move_named("d8h4"), move_named("g1f3"), move_named("f8c5"),
                              move_named("h1g1") };
    cr_position *position = position_or_fail(START_FEN, 0);
    char line[64];

    ASSERT_OK(cr_position_format_line(position, moves, COUNT(moves), CR_NOTATION_SAN, _i, 0, line,
                                      sizeof line, NULL, NULL));
    ck_assert_str_eq(line, alphabets[_i].line);
    ck_assert_str_eq(cr_letters_name(_i), alphabets[_i].name);
    cr_position_free(position);
}
END_TEST

START_TEST(numbers_a_line)
{
    const cr_move moves[] = { move_named("e2e4"), move_named("e7e5"), move_named("g1f3"),
                              move_named("b8c6"), move_named("e4e5") };
    cr_position *position = position_or_fail(START_FEN, 0);
    cr_error error = { 0 };
    char line[64];

    ASSERT_OK(cr_position_format_line(position, moves, 3, CR_NOTATION_SAN, 0, CR_LINE_NUMBERED,
                                      line, sizeof line, NULL, NULL));
    ck_assert_str_eq(line, "1. e4 e5 2. Nf3");
    ASSERT_OK(cr_position_play(position, moves[0], NULL));
    ASSERT_OK(cr_position_format_line(position, moves + 1, 3, CR_NOTATION_LONG, 0, CR_LINE_NUMBERED,
                                      line, sizeof line, NULL, NULL));
    ck_assert_str_eq(line, "1... e7-e5 2. Ng1-f3 Nb8-c6");
    ASSERT_OK(cr_position_format_line(position, NULL, 0, CR_NOTATION_SAN, 0, CR_LINE_NUMBERED, line,
                                      sizeof line, NULL, NULL));
    ck_assert_str_eq(line, "");
    ASSERT_STATUS(cr_position_format_line(position, moves + 1, 4, CR_NOTATION_SAN, 0, 0, line,
                                          sizeof line, NULL, &error),
                  CR_ERR_PATH_BLOCKED);
    ck_assert_int_eq(error.ply, 4);
    cr_position_free(position);
}
END_TEST

static void read_back(const cr_position *position, const cr_move *moves, size_t count,
                      uint64_t seed)
{
    for (size_t i = 0; i < count; i++) {
        const cr_notation notation = (cr_notation)(next_random(&seed) % 4);
        const cr_letters letters = (cr_letters)(next_random(&seed) % COUNT(alphabets));
        const uint32_t flags = notation == CR_NOTATION_SAN ? CR_PARSE_STRICT : 0;
        char text[CR_MAX_MOVE_TEXT_SIZE];
        size_t length = 0;
        cr_move move = CR_NO_MOVE;

        cr_position_format_move(position, moves[i], notation, letters, text, sizeof text, &length,
                                NULL);
        cr_position_parse_move(position, text, length, letters, flags, &move, NULL);
        if (move != moves[i])
            ck_abort_msg("%s in %s", text, fen_of(position));
    }
}

START_TEST(what_is_written_is_read_back)
{
    play_random_game(_i, 120, read_back);
}
END_TEST

START_TEST(writes_uci_with_no_position)
{
    char text[6];

    ASSERT_OK(cr_move_uci(move_named("h2a1k"), text, sizeof text, NULL, NULL));
    ck_assert_str_eq(text, "h2a1k");
    ASSERT_OK(cr_move_uci(CR_NO_MOVE, text, sizeof text, NULL, NULL));
    ck_assert_str_eq(text, "0000");
    ASSERT_STATUS(cr_move_uci(7 * 4096 + 1, text, sizeof text, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_move_uci(1, text, 4, NULL, NULL), CR_ERR_BUFFER_TOO_SMALL);
}
END_TEST

START_TEST(arguments_are_checked)
{
    cr_position *position = position_or_fail(START_FEN, 0);
    const cr_move move = move_named("g1f3");
    char text[4];

    ASSERT_STATUS(cr_position_format_move(NULL, move, 0, 0, text, 4, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_format_move(position, move, 4, 0, text, 4, NULL, NULL),
                  CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_format_move(position, move, 0, 7, text, 4, NULL, NULL),
                  CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_format_move(position, move, 0, 0, text, 3, NULL, NULL),
                  CR_ERR_BUFFER_TOO_SMALL);
    ASSERT_STATUS(cr_position_format_move(position, UINT16_MAX, 0, 0, text, 4, NULL, NULL),
                  CR_ERR_NOT_YOUR_PIECE);
    ASSERT_STATUS(cr_position_format_line(NULL, &move, 1, 0, 0, 0, text, 4, NULL, NULL),
                  CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_format_line(position, NULL, 1, 0, 0, 0, text, 4, NULL, NULL),
                  CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_format_line(position, &move, 1, 0, 0, 2, text, 4, NULL, NULL),
                  CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_format_line(position, &move, 1, 0, 0, 1, text, 4, NULL, NULL),
                  CR_ERR_BUFFER_TOO_SMALL);
    ck_assert_str_eq(cr_notation_name(CR_NOTATION_FIDE), "fide");
    ck_assert_ptr_null(cr_notation_name(-1));
    ck_assert_ptr_null(cr_letters_name(COUNT(alphabets)));
    cr_position_free(position);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("writing moves", &suite);

    tcase_add_loop_test(tests, writes_each_notation, 0, COUNT(written));
    tcase_add_loop_test(tests, writes_each_alphabet, 0, COUNT(alphabets));
    tcase_add_test(tests, numbers_a_line);
    tcase_add_loop_test(tests, what_is_written_is_read_back, 0, 36);
    tcase_add_test(tests, writes_uci_with_no_position);
    tcase_add_test(tests, arguments_are_checked);
    return suite;
}
