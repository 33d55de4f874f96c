#include "positions.h"

#define OPEN "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
#define CENTER "rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
#define CORNERS "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
#define PROMOTING "3r3k/2P5/8/8/8/8/8/4K3 w - - 0 1"
#define PASSANT "4k3/8/8/2pP4/8/8/8/4K3 w - c6 0 2"
#define DOUBLED "4k3/8/8/2pP4/2n5/3P4/8/4K3 w - c6 0 2"
#define PAWN_OR_BISHOP "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1"
#define PAWN_OR_QUEEN "7k/8/8/4p3/3P4/8/4Q3/4K3 w - - 0 1"
#define KING_OR_KNIGHT "4k3/8/8/8/8/8/P5K1/4N3 w - - 0 1"
#define KNIGHTS "4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1"
/* The files in these two make them Chess960. */
#define SHUFFLED "4k3/8/8/8/8/8/8/1R3KR1 w GB - 0 1"
#define STEP_OR_CASTLE "4k3/8/8/8/8/8/8/5K1R w H - 0 1"

enum {
    EN = CR_LETTERS_ENGLISH,
    RU = CR_LETTERS_RUSSIAN,
    DE = CR_LETTERS_GERMAN,
    FR = CR_LETTERS_FRENCH,
    ES = CR_LETTERS_SPANISH,
    NL = CR_LETTERS_DUTCH,
};

static cr_status parse(const char *fen, const char *text, cr_letters letters, uint32_t flags,
                       cr_move *move, cr_error *error)
{
    cr_position *position = position_or_fail(fen, 0);
    const cr_status status =
        cr_position_parse_move(position, text, strlen(text), letters, flags, move, error);

    cr_position_free(position);
    return status;
}

START_TEST(reads_the_table_of_cases)
{
    table cases = read_table(data_path("moves.tsv"));

    ck_assert_int_gt(cases.rows, 50);
    for (int row = 0; row < cases.rows; row++) {
        const char *name = cell(&cases, row, "id");
        const char *text = cell(&cases, row, "text");
        const char *want = cell(&cases, row, "expected");
        cr_position *position = position_or_fail(cell(&cases, row, "fen"),
                                                 strstr(name, "960") ? CR_POSITION_CHESS960 : 0);
        cr_move move = CR_NO_MOVE;
        const cr_status got = cr_position_parse_move(
            position, text, strlen(text), strncmp(name, "de-", 3) == 0 ? DE : EN, 0, &move, NULL);

        if (strcmp(want, "AMBIGUOUS") == 0)
            ck_assert_msg(got == CR_ERR_AMBIGUOUS_MOVE, "%s: %s", name, cr_status_name(got));
        else if (strcmp(want, "ILLEGAL") == 0)
            ck_assert_msg(cr_status_is_illegal_move(got), "%s: %s", name, cr_status_name(got));
        else
            ck_assert_msg(move == move_named(want), "%s: %s", name, cr_status_name(got));
        cr_position_free(position);
    }
    free_table(&cases);
}
END_TEST

/* Each row lists spellings of one move, separated by "|". */
static const struct {
    const char *fen;
    cr_letters letters;
    const char *want, *spellings;
} readable[] = {
    { START_FEN, EN, "e2e4",
      "e4|E4|Pe4|pe4|♙e4|Пе4|e2e4|E2E4|E2e4|e2-e4|e2 e4|e2--e4|e2→e4|e2->e4|e2, "
      "e4|Pe2-e4|e2xe4|Е2–Е4" },
    { START_FEN, EN, "e2e4", " e4\r\n|\uFEFFe4|1.e4|1. e4|1 e4|12...e4|1…e4|... e4|e4.|e4," },
    { START_FEN, EN, "e2e4",
      "e4!|e4??|e4‼|e4#|e4+-|e4 +/-|e4=|e4±|e4 (=)|e4 ch|e4 check|e4 mate|e4†|e4 мат|e4 шах" },
    { START_FEN, EN, "g1f3",
      "Nf3|¤f3|NF3|nf3|N f3|N-f3|Nxf3|Ngf3|N1f3|Ng1f3|g1f3|G1f3|g1-f3|♘\uFE0Ff3|кf3|КfЗ|Кgl-f3" },
    { START_FEN, EN, "b2b4", "b4|B4|b2b4|B2B4|Ь4" },
    { START_FEN, EN, "b1c3", "b1c3|B1C3|Кс3|КСЗ" },
    { OPEN, EN, "f1c4", "Bc4|bc4|BC4|bxc4|Сс4|сс4|Вc4|Cс4|♗c4|♝c4|B1c4|Bfc4" },
    { OPEN, EN, "f1a6", "Ba6|ba6|Саб" },
    { OPEN, EN, "f1b5", "Bb5|bb5" },
    { OPEN, EN, "e1e2", "Ke2|ke2|Кре2|КРЕ2|кре2|Kpe2|Кpe2|Kрe2|Кр. е2|♔e2|Крe1-e2" },
    { OPEN, EN, "d1h5", "Qh5|qh5|Фh5|фh5|♛h5" },
    { CENTER, EN, "e4d5",
      "exd5|ed5|e:d5|ed5:|e×d5|EXD5|Exd5|ed|exd|e:d|ed:|ED|xd5|Pxd5|Pexd5|e4d5|e4:d5|exd5 e.p." },
    { PAWN_OR_BISHOP, EN, "b2c3", "bxc3|bc3|bc|bxc|b2c3|B2C3|B2XC3" },
    { PAWN_OR_BISHOP, EN, "d2c3", "Bxc3|Bc3|С:c3|B×c3" },
    { "4k3/8/8/8/8/8/1P1B4/4K3 w - - 0 1", EN, "d2c3", "bc3" },
    { PASSANT, EN, "d5c6",
      "dxc6|dc6|dc|dxc6 en passant|d5c6|dxc6e.p.|dxc6 E.P.|dxc6 e. p.|dxc6 (ep)|dxc6+ e.p.|dxc6 "
      "e.p.+|dxc6 e/p|dc "
      "ep|d:c6 на проходе" },
    { DOUBLED, EN, "d5c6", "dc e.p." },
    { PROMOTING, EN, "c7c8q",
      "c8=Q|c8Q|c8q|c8=q|c8(Q)|c8/Q|c8 = Q|c8=Q+|c7c8q|c7c8Q|c7-c8=Q|C8Q|с8Ф|c8♛" },
    { PROMOTING, EN, "c7d8b", "cxd8=B|cd8b|cdB|cd=B|c:d8С|c7d8b" },
    { PROMOTING, EN, "c7c8n", "c8N|c8К|c7c8n" },
    { CORNERS, EN, "e1g1",
      "O-O|0-0|o-o|OO|00|O - O|0—0|о-о|0-O|O-O+|O-O!?|0-0-+|5.0-0|e1g1|e1h1|Ke1-g1|Ke1xh1" },
    { CORNERS, EN, "e1c1", "O-O-O|0-0-0|OOO|000|О–О–О|O-O-O#|e1c1|e1a1" },
    { "r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 0 1", EN, "e8c8", "O-O-O|e8a8" },
    { "4k3/8/8/8/8/8/8/K3R3 b - - 0 1", EN, "e8d7", "Kd7" },
    { "3k4/8/8/8/8/8/8/K3R3 w - - 0 1", EN, "e1g1", "e1g1|Rg1|Лg1|лg1" },
    { "4k3/8/8/8/8/8/8/1K6 w - - 0 1", EN, "b1a1", "Kb1-a1" },
    { SHUFFLED, EN, "f1g1", "O-O|f1g1" },
    { SHUFFLED, EN, "f1b1", "O-O-O|f1b1|f1c1" },
    { STEP_OR_CASTLE, EN, "f1g1", "Kg1|f1g1|Kf1-g1" },
    { STEP_OR_CASTLE, EN, "f1h1", "O-O|f1h1" },

    { OPEN, RU, "f1c4", "Сc4|Cc4|Bc4" },
    { START_FEN, RU, "g1f3", "Кf3|Kf3|Nf3" },
    { KING_OR_KNIGHT, RU, "g2g3", "Kg3|Kpg3" },
    { PROMOTING, RU, "c7c8n", "c8K|c8К" },
    { START_FEN, CR_LETTERS_FIGURINE, "g1f3", "♘f3|Nf3" },
    { START_FEN, DE, "g1f3", "Sf3|sf3|Sg1-f3|g1f3|♘f3|Кf3" },
    { OPEN, DE, "f1b5", "Lb5|lb5" },
    { OPEN, DE, "d1h5", "Dh5|dh5" },
    { PAWN_OR_QUEEN, DE, "e2e5", "Dxe5|De5" },
    { PAWN_OR_QUEEN, DE, "d4e5", "dxe5|de5" },
    { PROMOTING, DE, "c7c8q", "c8D|c8=D|c8d|c7c8q" },
    { PROMOTING, DE, "c7c8b", "c8L|c8l|c7c8b" },
    { CORNERS, FR, "e1d1", "Rd1" },
    { CORNERS, FR, "a1d1", "Td1" },
    { OPEN, FR, "b1c3", "Cc3|cc3" },
    { OPEN, FR, "c2c3", "c3|C3" },
    { OPEN, FR, "f1e2", "Fe2|F1e2" },
    { PROMOTING, FR, "c7c8r", "c8T|c7c8r" },
    { PROMOTING, FR, "c7c8n", "c8C|c8c" },
    { OPEN, ES, "f1a6", "Aa6" },
    { OPEN, ES, "g1f3", "Cf3" },
    { START_FEN, NL, "g1f3", "Pf3|pf3" },
    { START_FEN, NL, "f2f3", "f3" },
};

START_TEST(every_spelling_reads_as_the_clean_one)
{
    cr_position *position = position_or_fail(readable[_i].fen, 0);

    for (const char *text = readable[_i].spellings; *text; text += *text == '|') {
        const size_t length = strcspn(text, "|");
        cr_move move = CR_NO_MOVE;
        cr_error error = { 0 };

        cr_position_parse_move(position, text, length, readable[_i].letters, 0, &move, &error);
        ck_assert_msg(move == move_named(readable[_i].want), "%.*s: %s", (int)length, text,
                      error.message);
        text += length;
    }
    cr_position_free(position);
}
END_TEST

static const struct {
    const char *fen;
    cr_letters letters;
    cr_status want;
    const char *cause, *spellings;
} refused[] = {
    { START_FEN, EN, CR_ERR_UNREADABLE_MOVE, "empty", " |..." },
    { START_FEN, EN, CR_ERR_UNREADABLE_MOVE, "names no square",
      "N|e|e9|e0|i4|Nf|1-0|12.|-|O|O-O-|O-O-O-O|0-0-1|O-Ok|ad|ee|NxB|PxP|resign|\xFF" },
    { CENTER, EN, CR_ERR_UNREADABLE_MOVE, "names no square", "exD|Exd|edz" },
    { START_FEN, EN, CR_ERR_UNREADABLE_MOVE, "is not a move",
      "e44|P-B4|N-B3|N-KB3|ee4|exe4|2e4|P2e4|-e4|Nf3 Nf6|NNf3|Nxxf3|Nxgf3|N1gf3|Nggf3|Nf3z|e4 "
      "1-0|e4\x01|★f3|Жf3|e4!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!" },
    { START_FEN, EN, CR_ERR_UNREADABLE_MOVE, "piece letters K Q R B N",
      "Sf3|Cf3|Cc3|Dd4|Ff3|Aa3|D2d4|Zg1-f3" },
    { PAWN_OR_QUEEN, EN, CR_ERR_UNREADABLE_MOVE, "D is none", "Dxe5|De5" },
    { PROMOTING, EN, CR_ERR_UNREADABLE_MOVE, "D is none", "c8D|c8=D" },
    { START_FEN, FR, CR_ERR_UNREADABLE_MOVE, "piece letters R D T F C", "Nf3" },

    { START_FEN, EN, CR_ERR_ILLEGAL_MOVE, "cannot pass",
      "--|––|Z0|0000|@@@@|null|(null)|pass|<>|--!" },
    { START_FEN, EN, CR_ERR_NO_PIECE, "no piece on e3", "e3e4|Ne3-g4|Pe3e4" },
    { START_FEN, EN, CR_ERR_NOT_YOUR_PIECE, "opponent's", "e7e5|Ng8f6" },
    { START_FEN, EN, CR_ERR_NO_PIECE, "g1 holds a knight, not a pawn", "Pg1f3" },
    { START_FEN, EN, CR_ERR_NO_PIECE, "no knight on the c-file", "Ncd4" },
    { START_FEN, EN, CR_ERR_NO_PIECE, "no knight on rank 2", "N2f3" },
    { KNIGHTS, EN, CR_ERR_NO_PIECE, "White has no queen", "Qd2|Фd2" },
    { KNIGHTS, EN, CR_ERR_NO_PIECE, "White has no bishop", "Bd2|bd2" },
    { KNIGHTS, EN, CR_ERR_NO_PIECE, "no pawn on the e-file", "e4|exd5|ed" },
    { KNIGHTS, EN, CR_ERR_NO_PIECE, "no pawn on the b-file", "bxc3" },
    { START_FEN, EN, CR_ERR_PIECE_CANNOT_MOVE_SO, "no knight that can make this move to d4",
      "Nd4" },
    { START_FEN, EN, CR_ERR_PIECE_CANNOT_MOVE_SO, "no pawn that can make this move to d5", "xd5" },
    { START_FEN, EN, CR_ERR_PIECE_CANNOT_MOVE_SO, "does not move from e2 to e5", "e5|e2e5" },
    { START_FEN, EN, CR_ERR_PIECE_CANNOT_MOVE_SO, "d3 is empty", "exd3|ed" },
    { CENTER, EN, CR_ERR_PIECE_CANNOT_MOVE_SO, "from d2 to d5", "d5" },
    { OPEN, EN, CR_ERR_PIECE_CANNOT_MOVE_SO, "from b1 to d3", "b1d3" },
    { "4k3/8/8/8/8/8/1P1B4/4K3 w - - 0 1", EN, CR_ERR_PIECE_CANNOT_MOVE_SO, "c3 is empty", "bxc3" },
    { START_FEN, EN, CR_ERR_PATH_BLOCKED, "pawn on e2", "Bc4|bc4|Qh5" },
    { OPEN, EN, CR_ERR_PATH_BLOCKED, "pawn on e5", "e5" },
    { START_FEN, EN, CR_ERR_OWN_PIECE_ON_TARGET, "e2", "Ne2|Kxe2" },
    { "4r1k1/8/8/8/8/8/RN2R3/4K3 w - - 0 1", EN, CR_ERR_PINNED, "rook on e2", "Rc2" },
    { "3r2k1/8/8/8/8/8/R1P1N3/3KR3 w - - 0 1", EN, CR_ERR_KING_IN_CHECK, "rook on d8",
      "Ra3|c3|Kd2" },
    { "1r2k3/8/8/8/8/2n5/1P1B4/1K6 w - - 0 1", EN, CR_ERR_PINNED, "pawn on b2", "bxc3|bc3" },
    { "4k3/8/8/2pP4/8/8/8/4K3 w - - 0 2", EN, CR_ERR_EN_PASSANT_EXPIRED, "c5",
      "dxc6|dc|dxc6 e.p." },
    { PROMOTING, EN, CR_ERR_PROMOTION_MISSING, "name a queen", "c8|c8=|c8+|cd|cxd8" },
    { PROMOTING, EN, CR_ERR_BAD_PROMOTION, "only a queen", "c8=K|c8P|c7c8k|c8Кр" },
    { START_FEN, EN, CR_ERR_BAD_PROMOTION, "last rank", "e4=Q|Nf3Q" },
    { START_FEN, EN, CR_ERR_PATH_BLOCKED, "castling is blocked", "O-O|e1g1|e1h1" },
    { CORNERS, EN, CR_ERR_PIECE_CANNOT_MOVE_SO, "castling is written", "Kg1|Kc1" },
    { SHUFFLED, EN, CR_ERR_PIECE_CANNOT_MOVE_SO, "castling is written", "Kg1" },
    { SHUFFLED, EN, CR_ERR_PIECE_CANNOT_MOVE_SO, "from f1 to d1", "f1d1" },
    { "4k3/8/8/8/8/8/8/R3K2R w Q - 0 1", EN, CR_ERR_CASTLING_RIGHT_LOST, "lost", "0-0|e1h1" },
    { "4kr2/8/8/8/8/8/8/R3K2R w KQ - 0 1", EN, CR_ERR_CASTLING_THROUGH_CHECK, "through", "O-O" },

    { KNIGHTS, EN, CR_ERR_AMBIGUOUS_MOVE, "any of Nbd2, Nfd2", "Nd2|♘d2" },
    { KNIGHTS, DE, CR_ERR_AMBIGUOUS_MOVE, "any of Sbd2, Sfd2", "Sd2" },
    { KING_OR_KNIGHT, RU, CR_ERR_AMBIGUOUS_MOVE, "any of Кf3, Крf3", "Kf3" },
    { PAWN_OR_BISHOP, EN, CR_ERR_AMBIGUOUS_MOVE, "any of bxc3, Bxc3", "BXC3" },
    { "4k3/8/8/8/3B4/2n5/1P1B4/4K3 w - - 0 1", EN, CR_ERR_AMBIGUOUS_MOVE, "bxc3, B2xc3", "B2C3" },
    { DOUBLED, EN, CR_ERR_AMBIGUOUS_MOVE, "any of dxc4, dxc6", "dc" },
};

START_TEST(a_refusal_names_its_cause)
{
    cr_position *position = position_or_fail(refused[_i].fen, 0);

    for (const char *text = refused[_i].spellings; *text; text += *text == '|') {
        const size_t length = strcspn(text, "|");
        cr_move move = UINT16_MAX;
        cr_error error = { 0 };
        const cr_status got =
            cr_position_parse_move(position, text, length, refused[_i].letters, 0, &move, &error);

        ck_assert_msg(got == refused[_i].want && error.code == got &&
                          strstr(error.message, refused[_i].cause),
                      "%.*s: %s %s", (int)length, text, cr_status_name(got), error.message);
        ck_assert_uint_eq(move, UINT16_MAX);
        text += length;
    }
    cr_position_free(position);
}
END_TEST

START_TEST(a_refusal_is_said_in_russian)
{
    char message[CR_MAX_MESSAGE_SIZE];
    cr_move move = CR_NO_MOVE;
    cr_error error = { 0 };

    ASSERT_STATUS(parse(KNIGHTS, "Лd1", EN, 0, &move, &error), CR_ERR_NO_PIECE);
    ASSERT_OK(cr_error_message(&error, CR_LANGUAGE_RUSSIAN, message, sizeof message, NULL, NULL));
    ck_assert_str_eq(message, "у белых нет ладьи");
    ASSERT_STATUS(parse(PROMOTING, "с8=D", EN, 0, &move, &error), CR_ERR_UNREADABLE_MOVE);
    ck_assert_int_eq(error.offset, 4);
    ck_assert_int_eq(error.column, 4);
}
END_TEST

static const struct {
    const char *fen, *text;
    cr_letters letters;
    cr_status want;
} strict[] = {
    { START_FEN, "Nf3", EN, CR_OK },
    { START_FEN, "Sf3", DE, CR_OK },
    { CORNERS, "Rxa8+", EN, CR_OK },
    { CORNERS, "O-O", EN, CR_OK },
    { PROMOTING, "cxd8=Q+", EN, CR_OK },
    { START_FEN, "Ngf3", EN, CR_ERR_NOT_CANONICAL },
    { START_FEN, "g1f3", EN, CR_ERR_NOT_CANONICAL },
    { START_FEN, "nf3", EN, CR_ERR_NOT_CANONICAL },
    { START_FEN, "Nf3+", EN, CR_ERR_NOT_CANONICAL },
    { START_FEN, "Nf3 ", EN, CR_ERR_NOT_CANONICAL },
    { START_FEN, "Кf3", EN, CR_ERR_NOT_CANONICAL },
    { CORNERS, "Rxa8", EN, CR_ERR_NOT_CANONICAL },
    { CORNERS, "Ra8+", EN, CR_ERR_NOT_CANONICAL },
    { CORNERS, "0-0", EN, CR_ERR_NOT_CANONICAL },
    { KNIGHTS, "Nd2", EN, CR_ERR_AMBIGUOUS_MOVE },
};

START_TEST(strict_mode_takes_canonical_san_alone)
{
    cr_move move = CR_NO_MOVE;
    const cr_status got =
        parse(strict[_i].fen, strict[_i].text, strict[_i].letters, CR_PARSE_STRICT, &move, NULL);

    ck_assert_msg(got == strict[_i].want, "%s: %s", strict[_i].text, cr_status_name(got));
    ck_assert_int_eq(move != CR_NO_MOVE, got == CR_OK);
}
END_TEST

START_TEST(lists_all_the_candidates)
{
    cr_position *position = position_or_fail("8/7k/5ppp/2QQQ3/2QnQ3/2QQQ3/8/7K w - - 0 1", 0);
    cr_move moves[8];
    size_t count = 0;
    cr_error error = { 0 };

    ASSERT_OK(cr_position_move_candidates(position, "Qd4", 3, EN, moves, 8, &count, NULL));
    ck_assert_uint_eq(count, 8);
    ck_assert_uint_eq(moves[0], move_named("c3d4"));
    ck_assert_uint_eq(moves[7], move_named("e5d4"));
    ASSERT_STATUS(cr_position_move_candidates(position, "Qcd4", 4, EN, moves, 2, &count, NULL),
                  CR_ERR_BUFFER_TOO_SMALL);
    ck_assert_uint_eq(count, 3);
    ASSERT_OK(cr_position_move_candidates(position, "O-O", 3, EN, moves, 8, &count, NULL));
    ck_assert_uint_eq(count, 0);
    ASSERT_STATUS(cr_position_move_candidates(position, "Q", 1, EN, moves, 8, &count, NULL),
                  CR_ERR_UNREADABLE_MOVE);
    ASSERT_STATUS(cr_position_parse_move(position, "Qd4", 3, CR_LETTERS_FIGURINE, 0, moves, &error),
                  CR_ERR_AMBIGUOUS_MOVE);
    ck_assert_str_eq(error.message, "\"Qd4\" is ambiguous: it can be any of ♕c3xd4, ♕d3xd4, "
                                    "♕e3xd4, ♕c4xd4, ♕e4xd4, ♕c5xd4, ♕d5xd4, ♕e5xd4");
    cr_position_free(position);
}
END_TEST

START_TEST(reads_exact_uci_with_no_position)
{
    static const char *const wrong[] = { "",     "e2e",   "e2e9",  "i2e4",   "e0e4", "`2e4",
                                         "E2E4", "e7e8Q", "e7e8x", "e2e4  ", "Nf3",  "00000" };
    cr_move move = UINT16_MAX;

    for (int i = 0; i < COUNT(wrong); i++)
        ASSERT_STATUS(cr_move_parse_uci(wrong[i], strlen(wrong[i]), &move, NULL),
                      CR_ERR_UNREADABLE_MOVE);
    ck_assert_uint_eq(move, UINT16_MAX);
    ASSERT_OK(cr_move_parse_uci("a1h8", 4, &move, NULL));
    ck_assert_uint_eq(move, 64 * 63);
    ASSERT_OK(cr_move_parse_uci("h7a8k", 5, &move, NULL));
    ck_assert_uint_eq(move, move_named("h7a8k"));
    ASSERT_OK(cr_move_parse_uci("0000", 4, &move, NULL));
    ck_assert_uint_eq(move, CR_NO_MOVE);
}
END_TEST

START_TEST(arguments_are_checked)
{
    cr_position *position = position_or_fail(START_FEN, 0);
    cr_move move = CR_NO_MOVE;

    ASSERT_STATUS(cr_position_parse_move(NULL, "e4", 2, EN, 0, &move, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_parse_move(position, NULL, 2, EN, 0, &move, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_parse_move(position, "e4", 2, -1, 0, &move, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_parse_move(position, "e4", 2, 7, 0, &move, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_parse_move(position, "e4", 2, EN, 2, &move, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_parse_move(position, "e4", 2, EN, 0, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_parse_move(position, NULL, 0, EN, 0, &move, NULL),
                  CR_ERR_UNREADABLE_MOVE);
    ASSERT_STATUS(cr_position_parse_move(position, "e4", 3, EN, 0, &move, NULL),
                  CR_ERR_UNREADABLE_MOVE);
    ASSERT_STATUS(cr_position_move_candidates(NULL, "e4", 2, EN, &move, 1, NULL, NULL),
                  CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_move_candidates(position, "e4", 2, EN, NULL, 1, NULL, NULL),
                  CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_move_parse_uci(NULL, 4, &move, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_move_parse_uci(NULL, 0, &move, NULL), CR_ERR_UNREADABLE_MOVE);
    ASSERT_STATUS(cr_move_parse_uci("e2e4", 4, NULL, NULL), CR_ERR_ARGUMENT);
    cr_position_free(position);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("reading moves", &suite);

    tcase_add_test(tests, reads_the_table_of_cases);
    tcase_add_loop_test(tests, every_spelling_reads_as_the_clean_one, 0, COUNT(readable));
    tcase_add_loop_test(tests, a_refusal_names_its_cause, 0, COUNT(refused));
    tcase_add_test(tests, a_refusal_is_said_in_russian);
    tcase_add_loop_test(tests, strict_mode_takes_canonical_san_alone, 0, COUNT(strict));
    tcase_add_test(tests, lists_all_the_candidates);
    tcase_add_test(tests, reads_exact_uci_with_no_position);
    tcase_add_test(tests, arguments_are_checked);
    return suite;
}
