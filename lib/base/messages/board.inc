/* Status names and messages of lib/board; see message.h. */
STATUS(CR_ERR_ILLEGAL_MOVE, "illegal_move")
STATUS(CR_ERR_NO_PIECE, "no_piece")
STATUS(CR_ERR_NOT_YOUR_PIECE, "not_your_piece")
STATUS(CR_ERR_PIECE_CANNOT_MOVE_SO, "piece_cannot_move_so")
STATUS(CR_ERR_PATH_BLOCKED, "path_blocked")
STATUS(CR_ERR_OWN_PIECE_ON_TARGET, "own_piece_on_target")
STATUS(CR_ERR_PINNED, "pinned")
STATUS(CR_ERR_KING_IN_CHECK, "king_in_check")
STATUS(CR_ERR_CASTLING_RIGHT_LOST, "castling_right_lost")
STATUS(CR_ERR_CASTLING_OUT_OF_CHECK, "castling_out_of_check")
STATUS(CR_ERR_CASTLING_THROUGH_CHECK, "castling_through_check")
STATUS(CR_ERR_CASTLING_INTO_CHECK, "castling_into_check")
STATUS(CR_ERR_EN_PASSANT_EXPIRED, "en_passant_expired")
STATUS(CR_ERR_PROMOTION_MISSING, "promotion_missing")
STATUS(CR_ERR_BAD_PROMOTION, "bad_promotion")
STATUS(CR_ERR_KING_CAPTURE, "king_capture")
STATUS(CR_ERR_KING_COUNT, "king_count")
STATUS(CR_ERR_TOO_MANY_PAWNS, "too_many_pawns")
STATUS(CR_ERR_TOO_MANY_PIECES, "too_many_pieces")
STATUS(CR_ERR_PAWN_ON_END_RANK, "pawn_on_end_rank")
STATUS(CR_ERR_OPPONENT_IN_CHECK, "opponent_in_check")
STATUS(CR_ERR_IMPOSSIBLE_CHECK, "impossible_check")
STATUS(CR_ERR_BAD_CASTLING, "bad_castling")
STATUS(CR_ERR_BAD_EN_PASSANT, "bad_en_passant")
STATUS(CR_ERR_BAD_COUNTER, "bad_counter")

/* In the order of cr_piece. */
PHRASE(MSG_PAWN, "pawn", "пешка")
PHRASE(MSG_KNIGHT, "knight", "конь")
PHRASE(MSG_BISHOP, "bishop", "слон")
PHRASE(MSG_ROOK, "rook", "ладья")
PHRASE(MSG_QUEEN, "queen", "ферзь")
PHRASE(MSG_KING, "king", "король")

FAILURE(MSG_CANNOT_PASS, CR_ERR_ILLEGAL_MOVE,
        "a player cannot pass (Art. 1.2)",
        "пропустить ход нельзя (ст. 1.2)")
FAILURE(MSG_NO_PIECE, CR_ERR_NO_PIECE,
        "there is no piece on {0}",
        "на поле {0} нет фигуры")
FAILURE(MSG_NOT_YOUR_PIECE, CR_ERR_NOT_YOUR_PIECE,
        "it is {2}'s move, and the {0} on {1} is the opponent's (Art. 1.2)",
        "сейчас ход {2}, а {0} на {1} принадлежит сопернику (ст. 1.2)")
FAILURE(MSG_PIECE_CANNOT_MOVE_SO, CR_ERR_PIECE_CANNOT_MOVE_SO,
        "a {0} does not move from {1} to {2} (Art. 3.2-3.8)",
        "{0} так не ходит: с {1} на {2} (ст. 3.2–3.8)")
FAILURE(MSG_NOTHING_TO_CAPTURE, CR_ERR_PIECE_CANNOT_MOVE_SO,
        "a pawn moves diagonally only to capture, and {2} is empty (Art. 3.7.3)",
        "по диагонали пешка только бьёт, а поле {2} свободно (ст. 3.7.3)")
FAILURE(MSG_PATH_BLOCKED, CR_ERR_PATH_BLOCKED,
        "the path from {2} is blocked by the {0} on {1} (Art. 3.5, 3.7)",
        "путь с {2} преграждает {0} на {1} (ст. 3.5, 3.7)")
FAILURE(MSG_OWN_PIECE_ON_TARGET, CR_ERR_OWN_PIECE_ON_TARGET,
        "the player's own {0} stands on {1} (Art. 3.1)",
        "на {1} стоит {0} того же цвета (ст. 3.1)")
FAILURE(MSG_PINNED, CR_ERR_PINNED,
        "the {0} on {1} is pinned: the move would expose the king to check from {2} (Art. 3.9.2)",
        "{0} на {1} под связкой: ход открыл бы короля под шах с {2} (ст. 3.9.2)")
FAILURE(MSG_KING_INTO_CHECK, CR_ERR_KING_IN_CHECK,
        "on {2} the king would be in check from the {0} on {1} (Art. 3.9.2)",
        "на {2} король оказался бы под шахом: это поле атакует {0} с {1} (ст. 3.9.2)")
FAILURE(MSG_KING_LEFT_IN_CHECK, CR_ERR_KING_IN_CHECK,
        "the move leaves the king in check from the {0} on {1} (Art. 3.9.2)",
        "король остаётся под шахом: его атакует {0} с {1} (ст. 3.9.2)")
FAILURE(MSG_CASTLING_RIGHT_LOST, CR_ERR_CASTLING_RIGHT_LOST,
        "the right to castle on that side is lost: the king or that rook has moved, or the rook is gone (Art. 3.8.2.1)",
        "право на эту рокировку утрачено: король или ладья уже ходили либо ладья взята (ст. 3.8.2.1)")
FAILURE(MSG_CASTLING_BLOCKED, CR_ERR_PATH_BLOCKED,
        "castling is blocked by the {0} on {1} (Art. 3.8.2.2)",
        "рокировке мешает {0} на {1} (ст. 3.8.2.2)")
FAILURE(MSG_CASTLING_OUT_OF_CHECK, CR_ERR_CASTLING_OUT_OF_CHECK,
        "the king cannot castle out of check (Art. 3.8.2.2)",
        "нельзя рокировать, пока король под шахом (ст. 3.8.2.2)")
FAILURE(MSG_CASTLING_THROUGH_CHECK, CR_ERR_CASTLING_THROUGH_CHECK,
        "the king cannot castle through an attacked square (Art. 3.8.2.2)",
        "нельзя рокировать через битое поле (ст. 3.8.2.2)")
FAILURE(MSG_CASTLING_INTO_CHECK, CR_ERR_CASTLING_INTO_CHECK,
        "the king cannot castle into check on {0} (Art. 3.8.2.2)",
        "после рокировки король на {0} оказался бы под шахом (ст. 3.8.2.2)")
FAILURE(MSG_EN_PASSANT_EXPIRED, CR_ERR_EN_PASSANT_EXPIRED,
        "the pawn on {1} can be taken en passant only on the move right after a double step (Art. 3.7.3.2)",
        "взять пешку {1} на проходе можно только сразу после её хода на два поля (ст. 3.7.3.2)")
FAILURE(MSG_PROMOTION_MISSING, CR_ERR_PROMOTION_MISSING,
        "the pawn must be promoted on {0}: name a queen, rook, bishop or knight (Art. 3.7.3.3)",
        "на {0} пешка должна превратиться: укажите ферзя, ладью, слона или коня (ст. 3.7.3.3)")
FAILURE(MSG_BAD_PROMOTION_PIECE, CR_ERR_BAD_PROMOTION,
        "a pawn can become only a queen, rook, bishop or knight (Art. 3.7.3.3)",
        "пешка превращается только в ферзя, ладью, слона или коня (ст. 3.7.3.3)")
FAILURE(MSG_NOT_A_PROMOTION, CR_ERR_BAD_PROMOTION,
        "only a pawn that reaches its last rank is promoted (Art. 3.7.3.3)",
        "превращается только пешка, дошедшая до последней горизонтали (ст. 3.7.3.3)")
FAILURE(MSG_KING_CAPTURE, CR_ERR_KING_CAPTURE,
        "the king is never captured (Art. 1.4.1)",
        "брать короля нельзя (ст. 1.4.1)")

FAILURE(MSG_TWO_MEN_ON_SQUARE, CR_ERR_ARGUMENT,
        "the setup has two pieces on {0}",
        "в расстановке две фигуры на поле {0}")
FAILURE(MSG_NO_KING, CR_ERR_KING_COUNT,
        "{0} has no king",
        "у {0} нет короля")
FAILURE(MSG_TOO_MANY_KINGS, CR_ERR_KING_COUNT,
        "{0} has too many kings: {1}",
        "у {0} слишком много королей: {1}")
FAILURE(MSG_TOO_MANY_PAWNS, CR_ERR_TOO_MANY_PAWNS,
        "{0} has too many pawns: {1}, where 8 is the most",
        "у {0} слишком много пешек: {1}, а допустимо не более 8")
FAILURE(MSG_TOO_MANY_MEN, CR_ERR_TOO_MANY_PIECES,
        "{0} has too many pieces: {1}, where 16 is the most",
        "у {0} слишком много фигур: {1}, а допустимо не более 16")
FAILURE(MSG_TOO_MANY_PROMOTED, CR_ERR_TOO_MANY_PIECES,
        "{0} has more promoted pieces than missing pawns",
        "у {0} превращённых фигур больше, чем недостающих пешек")
FAILURE(MSG_PAWN_ON_END_RANK, CR_ERR_PAWN_ON_END_RANK,
        "there is a pawn on {0}, but none can stand on the first or last rank",
        "на {0} стоит пешка, а на первой и последней горизонталях пешек не бывает")
FAILURE(MSG_OPPONENT_IN_CHECK, CR_ERR_OPPONENT_IN_CHECK,
        "{0} is in check, but it is {1}'s move",
        "король {0} под шахом, хотя сейчас ход {1}")
FAILURE(MSG_TOO_MANY_CHECKERS, CR_ERR_IMPOSSIBLE_CHECK,
        "impossible check: {0} pieces attack the king, and no move gives more than two checks",
        "невозможный шах: атакующих короля фигур — {0}, а одним ходом шах дают не более двух")
FAILURE(MSG_IMPOSSIBLE_CHECK, CR_ERR_IMPOSSIBLE_CHECK,
        "impossible check: no legal last move can have led to this position",
        "невозможный шах: ни один возможный последний ход не приводит к этой позиции")
FAILURE(MSG_BAD_CASTLING_ROOK, CR_ERR_BAD_CASTLING,
        "there can be no right to castle with a rook on {0}: the king and the rook must be on their starting squares",
        "права на рокировку с ладьёй на {0} быть не может: король и ладья должны стоять на исходных полях")
FAILURE(MSG_BAD_EN_PASSANT_SQUARE, CR_ERR_BAD_EN_PASSANT,
        "{0} cannot be the en passant square: no pawn has just skipped it",
        "{0} не может быть полем взятия на проходе: последним ходом пешка через него не проходила")
FAILURE(MSG_BAD_HALFMOVE_CLOCK, CR_ERR_BAD_COUNTER,
        "the halfmove clock is {0}, but must be from 0 to {1}",
        "счётчик полуходов равен {0}, а должен быть от 0 до {1}")
FAILURE(MSG_BAD_MOVE_NUMBER, CR_ERR_BAD_COUNTER,
        "the move number is {0}, but must be from 1 to {1}",
        "номер хода равен {0}, а должен быть от 1 до {1}")
