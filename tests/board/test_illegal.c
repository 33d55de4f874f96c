/* Each reason for refusing a move, beside the nearest move that is legal. */
#include "positions.h"

#define CASTLES "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
#define PROMOTES "3r3k/2P5/8/8/8/8/8/4K3 w - - 0 1"

static const struct {
    const char *name, *fen, *move;
    cr_status want;
    const char *english, *russian;
    uint32_t flags;
} cases[] = {
    { "pass", START_FEN, "a1a1", CR_ERR_ILLEGAL_MOVE, "cannot pass", "пропустить", 0 },
    { "empty square", START_FEN, "e4e5", CR_ERR_NO_PIECE, "on e4", "e4 нет", 0 },
    { "out of turn", START_FEN, "e7e5", CR_ERR_NOT_YOUR_PIECE, "White's move", "ход белых", 0 },
    { "knight straight", START_FEN, "g1g3", CR_ERR_PIECE_CANNOT_MOVE_SO, "knight", "конь", 0 },
    { "staying put", START_FEN, "g1g1", CR_ERR_PIECE_CANNOT_MOVE_SO, "knight", "конь", 0 },
    { "three steps", START_FEN, "e2e5", CR_ERR_PIECE_CANNOT_MOVE_SO, "pawn", "пешка", 0 },
    { "late double step", "4k3/8/8/8/8/4P3/8/4K3 w - - 0 1", "e3e5", CR_ERR_PIECE_CANNOT_MOVE_SO,
      "pawn", "пешка", 0 },
    { "pawn takes air", START_FEN, "e2d3", CR_ERR_PIECE_CANNOT_MOVE_SO, "d3 is empty",
      "d3 свободно", 0 },
    { "bishop behind a pawn", START_FEN, "f1b5", CR_ERR_PATH_BLOCKED, "pawn on e2", "пешка на e2",
      0 },
    { "nearest blocker below", "r3k3/p7/8/8/8/P7/8/4K3 b - - 0 1", "a8a1", CR_ERR_PATH_BLOCKED,
      "on a7", "на a7", 0 },
    { "pawn jumps", "4k3/8/8/8/8/4n3/4P3/4K3 w - - 0 1", "e2e4", CR_ERR_PATH_BLOCKED,
      "knight on e3", "конь на e3", 0 },
    { "pawn takes ahead", "4k3/8/8/8/8/4n3/4P3/4K3 w - - 0 1", "e2e3", CR_ERR_PATH_BLOCKED,
      "knight on e3", "конь на e3", 0 },
    { "own man", START_FEN, "g1e2", CR_ERR_OWN_PIECE_ON_TARGET, "own pawn", "пешка", 0 },
    { "off the pin", "4r1k1/8/8/8/8/8/4R3/4K3 w - - 0 1", "e2d2", CR_ERR_PINNED, "from e8", "с e8",
      0 },
    { "along the pin", "4r1k1/8/8/8/8/8/4R3/4K3 w - - 0 1", "e2e8", CR_OK, "", "", 0 },
    { "check ignored", "4r1k1/8/8/8/8/8/3R4/4K3 w - - 0 1", "d2d3", CR_ERR_KING_IN_CHECK, "leaves",
      "остаётся", 0 },
    { "check blocked", "4r1k1/8/8/8/8/8/3R4/4K3 w - - 0 1", "d2e2", CR_OK, "", "", 0 },
    { "backing along the check", "4r1k1/8/8/8/8/8/4K3/8 w - - 0 1", "e2e1", CR_ERR_KING_IN_CHECK,
      "rook on e8", "ладья с e8", 0 },
    { "a pinned man still attacks", "4k3/4r3/8/8/8/8/2K5/4R3 w - - 0 1", "c2d2", CR_OK, "", "", 0 },
    { "so it guards too", "4k3/4r3/2K5/8/8/8/8/4R3 w - - 0 1", "c6c7", CR_ERR_KING_IN_CHECK,
      "on c7", "на c7", 0 },
    { "castling", CASTLES, "e1g1", CR_OK, "", "", 0 },
    { "no right", "r3k2r/8/8/8/8/8/8/R3K2R w Qkq - 0 1", "e1g1", CR_ERR_CASTLING_RIGHT_LOST,
      "3.8.2.1", "3.8.2.1", 0 },
    { "knight on b1", "4k3/8/8/8/8/8/8/RN2K3 w Q - 0 1", "e1c1", CR_ERR_PATH_BLOCKED,
      "knight on b1", "конь на b1", 0 },
    { "out of check", "4r1k1/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1", CR_ERR_CASTLING_OUT_OF_CHECK,
      "out of", "под шахом", 0 },
    { "through check", "5rk1/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1", CR_ERR_CASTLING_THROUGH_CHECK,
      "through", "через", 0 },
    { "into check", "k5r1/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1", CR_ERR_CASTLING_INTO_CHECK, "on g1",
      "на g1", 0 },
    { "only the rook is attacked", "1rk5/8/8/8/8/8/8/R3K3 w Q - 0 1", "e1c1", CR_OK, "", "", 0 },
    { "the rook was the shield", "4k3/8/8/8/8/8/8/qRK5 w B - 0 1", "c1b1",
      CR_ERR_CASTLING_INTO_CHECK, "on c1", "на c1", CR_POSITION_CHESS960 },
    { "king and rook swap", "4k3/8/8/8/8/8/8/5KR1 w G - 0 1", "f1g1", CR_OK, "", "",
      CR_POSITION_CHESS960 },
    { "en passant", "4k3/8/8/2pP4/8/8/8/4K3 w - c6 0 2", "d5c6", CR_OK, "", "", 0 },
    { "too late", "4k3/8/8/2pP4/8/8/8/4K3 w - - 0 2", "d5c6", CR_ERR_EN_PASSANT_EXPIRED, "on c5",
      "c5", 0 },
    { "both pawns leave the rank", "4k3/8/8/r1pP2K1/8/8/8/8 w - c6 0 2", "d5c6", CR_ERR_PINNED,
      "from a5", "с a5", 0 },
    { "promotion", PROMOTES, "c7d8n", CR_OK, "", "", 0 },
    { "no piece named", PROMOTES, "c7c8", CR_ERR_PROMOTION_MISSING, "on c8", "на c8", 0 },
    { "to a king", PROMOTES, "c7c8k", CR_ERR_BAD_PROMOTION, "only a queen", "только в ферзя", 0 },
    { "too early", START_FEN, "e2e4q", CR_ERR_BAD_PROMOTION, "last rank", "последней", 0 },
    { "taking the king", "4k3/8/8/8/8/8/8/K3R3 w - - 0 1", "e1e8", CR_ERR_KING_CAPTURE, "never",
      "нельзя", CR_POSITION_IRREGULAR },
};

START_TEST(move_gets_its_reason)
{
    cr_position *position = position_or_fail(cases[_i].fen, cases[_i].flags);
    cr_position *before = position_or_fail(cases[_i].fen, cases[_i].flags);
    cr_error error = { .size = sizeof error };
    char russian[CR_MAX_MESSAGE_SIZE];
    const cr_status got = cr_position_play(position, move_named(cases[_i].move), &error);

    ck_assert_msg(got == cases[_i].want, "%s: got %s", cases[_i].name, cr_status_name(got));
    ck_assert_int_eq(error.code, got);
    ck_assert_int_eq(cr_status_is_illegal_move(got), got != CR_OK);
    ck_assert_int_eq(cr_position_equal(position, before), got != CR_OK);
    ASSERT_OK(cr_error_message(&error, CR_LANGUAGE_RUSSIAN, russian, sizeof russian, NULL, NULL));
    ck_assert_msg(strstr(error.message, cases[_i].english), "%s: %s", cases[_i].name,
                  error.message);
    ck_assert_msg(strstr(russian, cases[_i].russian), "%s: %s", cases[_i].name, russian);
    cr_position_free(before);
    cr_position_free(position);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;

    tcase_add_loop_test(new_case("illegal moves", &suite), move_gets_its_reason, 0, COUNT(cases));
    return suite;
}
