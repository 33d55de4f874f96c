/* Status names and messages of lib/pgn; see message.h. */
STATUS(CR_ERR_BAD_TAG, "bad_tag")
STATUS(CR_ERR_BAD_TOKEN, "bad_token")
STATUS(CR_ERR_UNCLOSED_COMMENT, "unclosed_comment")
STATUS(CR_ERR_UNCLOSED_VARIATION, "unclosed_variation")
STATUS(CR_ERR_MISPLACED_VARIATION, "misplaced_variation")
STATUS(CR_ERR_CUT_OFF, "cut_off")
STATUS(CR_ERR_UNSUPPORTED_VARIANT, "unsupported_variant")
STATUS(CR_ERR_PGN_LIMIT, "pgn_limit")
STATUS(CR_ERR_NULL_MOVE, "null_move")
STATUS(CR_ERR_COMPRESSED, "compressed")
STATUS(CR_ERR_RESULT_CONTRADICTS_BOARD, "result_contradicts_board")
STATUS(CR_ERR_MOVES_AFTER_END, "moves_after_end")
STATUS(CR_ERR_RESULT_MISMATCH, "result_mismatch")
STATUS(CR_ERR_WINNER_CANNOT_MATE, "winner_cannot_mate")
STATUS(CR_ERR_RESULT_MISSING, "result_missing")
STATUS(CR_ERR_TAG_REPAIRED, "tag_repaired")
STATUS(CR_ERR_MISNUMBERED, "misnumbered")
STATUS(CR_ERR_MOVES_IN_COMMENT, "moves_in_comment")
STATUS(CR_ERR_DOUBTFUL_MOVE, "doubtful_move")
STATUS(CR_ERR_UNREADABLE_RESULT, "unreadable_result")
STATUS(CR_ERR_UNREADABLE_CLOCK, "unreadable_clock")
STATUS(CR_ERR_VARIATION_DROPPED, "variation_dropped")
STATUS(CR_ERR_NO_SUCH_NODE, "no_such_node")
STATUS(CR_ERR_DIFFERENT_START, "different_start")

/* Faults */
PHRASE(MSG_PGN_AT_MOVE, "move {0}{1} {2}", "ход {0}{1} {2}")
PHRASE(MSG_PGN_AT_SIDE_MOVE, "move {0}{1} {2} in a variation", "ход {0}{1} {2} в варианте")
PHRASE(MSG_PGN_IN_FEN, "the FEN tag", "тег FEN")
FAILURE(MSG_PGN_BAD_TOKEN, CR_ERR_BAD_TOKEN,
        "this is no move, annotation or result; other text belongs in braces",
        "это не ход, не оценка и не результат; прочий текст заключают в фигурные скобки")
FAILURE(MSG_PGN_JUNK, CR_ERR_BAD_TOKEN,
        "\"{0}\" is no move, annotation or result; other text belongs in braces",
        "«{0}» — не ход, не оценка и не результат; прочий текст заключают в фигурные скобки")
FAILURE(MSG_PGN_COMPRESSED, CR_ERR_COMPRESSED,
        "the file is compressed: unpack it, or read it through a decompressor",
        "файл сжат: распакуйте его или читайте через распаковщик")
FAILURE(MSG_PGN_NULL_MOVE, CR_ERR_NULL_MOVE,
        "a null move may stand only in a variation: a player cannot pass (Art. 1.2)",
        "нулевой ход допустим только в варианте: пропускать ход нельзя (ст. 1.2)")
FAILURE(MSG_PGN_BAD_TAG, CR_ERR_BAD_TAG,
        "{0} is not a tag such as [White \"Name\"]",
        "{0} — не тег вида [White \"Имя\"]")
FAILURE(MSG_PGN_UNCLOSED_COMMENT, CR_ERR_UNCLOSED_COMMENT,
        "this comment is never closed: a \"}\" is missing",
        "комментарий не закрыт: не хватает скобки «}»")
FAILURE(MSG_PGN_UNCLOSED_VARIATION, CR_ERR_UNCLOSED_VARIATION,
        "this variation is never closed: a \")\" is missing",
        "вариант не закрыт: не хватает скобки «)»")
FAILURE(MSG_PGN_VARIATION_FIRST, CR_ERR_MISPLACED_VARIATION,
        "a variation must follow the move that it replaces",
        "вариант должен стоять после хода, который он заменяет")
FAILURE(MSG_PGN_STRAY_PARENTHESIS, CR_ERR_MISPLACED_VARIATION,
        "this \")\" closes no variation",
        "скобка «)» не закрывает никакого варианта")
FAILURE(MSG_PGN_NO_BEGINNING, CR_ERR_CUT_OFF,
        "these moves start at {0} with no tags: the beginning of their game is missing, or it has a result too early",
        "ходы начинаются с номера {0} без тегов: начало партии потеряно или результат стоит слишком рано")
FAILURE(MSG_PGN_CUT_IN_TAG, CR_ERR_CUT_OFF,
        "the file is cut off in the middle of a tag",
        "файл обрывается посреди тега")
FAILURE(MSG_PGN_CUT_IN_MOVES, CR_ERR_CUT_OFF,
        "the file is cut off in the middle of the moves",
        "файл обрывается посреди записи ходов")
FAILURE(MSG_PGN_VARIANT, CR_ERR_UNSUPPORTED_VARIANT,
        "the variant \"{0}\" is not supported: only standard chess and Chess960 are",
        "разновидность шахмат «{0}» не поддерживается: возможны только обычные шахматы и шахматы-960")
FAILURE(MSG_PGN_GAME_TOO_BIG, CR_ERR_PGN_LIMIT,
        "the game is over the limit of {0} bytes",
        "размер партии в байтах превышает предел: {0}")
FAILURE(MSG_PGN_COMMENT_TOO_BIG, CR_ERR_PGN_LIMIT,
        "the comment is over the limit of {0} bytes",
        "размер комментария в байтах превышает предел: {0}")
FAILURE(MSG_PGN_TAG_TOO_BIG, CR_ERR_PGN_LIMIT,
        "the tag is over the limit of {0} bytes",
        "размер тега в байтах превышает предел: {0}")
FAILURE(MSG_PGN_TOO_MANY_TAGS, CR_ERR_PGN_LIMIT,
        "the game is over the limit of {0} tags",
        "число тегов в партии превышает предел: {0}")
FAILURE(MSG_PGN_TOO_DEEP, CR_ERR_PGN_LIMIT,
        "the variations are nested deeper than the limit of {0}",
        "вложенность вариантов превышает предел: {0}")
FAILURE(MSG_PGN_TOO_MANY_PLIES, CR_ERR_PGN_LIMIT,
        "the game is over the limit of {0} plies",
        "число полуходов в партии превышает предел: {0}")

/* Calls */
FAILURE(MSG_PGN_FINISHED, CR_ERR_ARGUMENT,
        "the reader has been told that the file has no more bytes",
        "чтение уже завершено: о конце файла сообщили раньше")
FAILURE(MSG_PGN_BAD_TAG_NAME, CR_ERR_BAD_TAG,
        "\"{0}\" cannot name a tag: only Latin letters, digits and \"_\" can",
        "«{0}» не годится в имя тега: допустимы только латинские буквы, цифры и «_»")
FAILURE(MSG_PGN_START_TAG, CR_ERR_BAD_TAG,
        "the {0} tag follows from the game's first position and cannot be changed",
        "тег {0} определяется начальной позицией партии, изменить его нельзя")
FAILURE(MSG_PGN_NOT_A_RESULT, CR_ERR_BAD_TAG,
        "\"{0}\" is not a result such as 1-0, 0-1, 1/2-1/2 or *",
        "«{0}» — не результат; примеры: 1-0, 0-1, 1/2-1/2, *")
PHRASE(MSG_PGN_IRREGULAR_REST,
       "An illegal move stood, and the game went on:",
       "Невозможный ход остался в силе, и партия продолжилась так:")
PHRASE(MSG_PGN_IRREGULAR_START,
       "The game went on from an illegal position: ",
       "Партия продолжилась из невозможной позиции: ")

/* Findings */
PHRASE(MSG_PGN_BY_CHECKMATE, "checkmate (Art. 5.1.1)", "матом (ст. 5.1.1)")
PHRASE(MSG_PGN_BY_STALEMATE, "stalemate (Art. 5.2.1)", "патом (ст. 5.2.1)")
PHRASE(MSG_PGN_BY_DEAD_POSITION, "a dead position (Art. 5.2.2)", "мёртвой позицией (ст. 5.2.2)")
PHRASE(MSG_PGN_BY_FIVEFOLD_REPETITION,
       "fivefold repetition (Art. 9.6.1)",
       "пятикратным повторением позиции (ст. 9.6.1)")
PHRASE(MSG_PGN_BY_SEVENTYFIVE_MOVES,
       "the 75-move rule (Art. 9.6.2)",
       "по правилу 75 ходов (ст. 9.6.2)")
FAILURE(MSG_PGN_RESULT_CONTRADICTS_BOARD, CR_ERR_RESULT_CONTRADICTS_BOARD,
        "the result is given as {0}, but the game ended {2} by {1}",
        "указан результат {0}, но партия закончилась {1} со счётом {2}")
FAILURE(MSG_PGN_MOVES_AFTER_END, CR_ERR_MOVES_AFTER_END,
        "the game had ended by {0} before move {1}{2} (plies after the end: {3})",
        "партия закончилась {0} ещё до хода {1}{2} (лишних полуходов: {3})")
FAILURE(MSG_PGN_RESULT_MISMATCH, CR_ERR_RESULT_MISMATCH,
        "the Result tag says {0}, but the moves end with {1}",
        "в теге Result стоит {0}, а после ходов — {1}")
FAILURE(MSG_PGN_RESULT_MISSING, CR_ERR_RESULT_MISSING,
        "the Result tag says {0}, but no result follows the moves: they may be cut off",
        "в теге Result стоит {0}, а после ходов результата нет: возможно, запись оборвана")
FAILURE(MSG_PGN_WINNER_CANNOT_MATE, CR_ERR_WINNER_CANNOT_MATE,
        "the result {0} should be a draw (Art. 5.1.2, 6.9, 7.5.5)",
        "вместо результата {0} должна быть ничья (ст. 5.1.2, 6.9, 7.5.5)")
FAILURE(MSG_PGN_TAG_UNQUOTED, CR_ERR_TAG_REPAIRED,
        "the {0} tag lacks a straight quote or its bracket; its value was read to the end of the line",
        "в теге {0} не хватает прямой кавычки или скобки; значение прочитано до конца строки")
FAILURE(MSG_PGN_FEN_NO_TURN, CR_ERR_TAG_REPAIRED,
        "the FEN tag does not say who is to move; White was assumed",
        "в теге FEN не указана очередь хода; принят ход белых")
FAILURE(MSG_PGN_FEN_STALE_CASTLING, CR_ERR_TAG_REPAIRED,
        "the FEN tag gives a right to castle without its king or rook; it was dropped",
        "в теге FEN указано право на рокировку, хотя короля или ладьи нет на месте; оно снято")
FAILURE(MSG_PGN_FEN_STALE_EN_PASSANT, CR_ERR_TAG_REPAIRED,
        "the FEN tag names an en passant square that no pawn has just skipped; it was dropped",
        "в теге FEN указано поле взятия на проходе, которое пешка не пересекала; оно снято")
FAILURE(MSG_PGN_TAG_SPACED, CR_ERR_TAG_REPAIRED,
        "the name of a tag cannot hold a space; \"{0}\" was read as one word",
        "в имени тега не может быть пробела; «{0}» прочитано как одно слово")
FAILURE(MSG_PGN_TAGS_STOP_SHORT, CR_ERR_CUT_OFF,
        "the tags stop short and no moves follow: the game may be cut off",
        "теги не дописаны, а ходов нет: возможно, запись оборвана")
FAILURE(MSG_PGN_RESULT_UNREADABLE, CR_ERR_UNREADABLE_RESULT,
        "the Result tag \"{0}\" cannot be read as one result, such as 1-0, 0-1, 1/2-1/2 or *",
        "тег Result «{0}» не читается как один результат; примеры: 1-0, 0-1, 1/2-1/2, *")
FAILURE(MSG_PGN_RESULT_TWICE, CR_ERR_UNREADABLE_RESULT,
        "one Result tag says {0} and a later one {1}; the later was taken",
        "в одном теге Result стоит {0}, а в следующем — {1}; принят последний")
FAILURE(MSG_PGN_MISNUMBERED, CR_ERR_MISNUMBERED,
        "the move number {0}{1} is out of step, since {2}{3} is due: moves may be missing, repeated or misplaced",
        "номер хода {0}{1} стоит не на месте, здесь должен быть {2}{3} — возможно, ходы пропущены, повторены или переставлены")
FAILURE(MSG_PGN_NUMBER_WITHOUT_MOVE, CR_ERR_MISNUMBERED,
        "no move follows the move number {0}{1}: it may be missing",
        "после номера {0}{1} нет хода: возможно, он пропущен")
FAILURE(MSG_PGN_MOVES_IN_COMMENT, CR_ERR_MOVES_IN_COMMENT,
        "\";\" begins a comment, so \"{0}\" was not read as moves; if it is part of the game, remove the semicolon",
        "знак «;» начинает комментарий, поэтому «{0}» не прочитано как ходы; если это часть партии, уберите точку с запятой")
FAILURE(MSG_PGN_DOUBTFUL_MOVE, CR_ERR_DOUBTFUL_MOVE,
        "the pieces are in lower case, so it may be the pawn's or the {0}'s; it was read as {1}",
        "фигуры записаны строчными буквами, поэтому ходить может и пешка, и {0}; принято {1}")
FAILURE(MSG_PGN_CLOCK_UNREADABLE, CR_ERR_UNREADABLE_CLOCK,
        "this [%clk] is no time such as 1:29:58 (moves left with no time: {0})",
        "в этом [%clk] не время вида 1:29:58 (ходов без времени: {0})")
FAILURE(MSG_PGN_CLOCK_UNSETTLED, CR_ERR_UNREADABLE_CLOCK,
        "this [%clk] may be hours and minutes or minutes and seconds, and no TimeControl tag shows which (moves left with no time: {0})",
        "в этом [%clk] могут быть и часы с минутами, и минуты с секундами, а по тегу TimeControl этого не понять (ходов без времени: {0})")
FAILURE(MSG_PGN_VARIATION_DROPPED, CR_ERR_VARIATION_DROPPED,
        "a variation was dropped",
        "вариант отброшен")

/* Trees */
FAILURE(MSG_PGN_NOT_A_GAME, CR_ERR_ARGUMENT,
        "the record holds text from between games, not a game",
        "в записи не партия, а текст между партиями")
FAILURE(MSG_PGN_NO_SUCH_NODE, CR_ERR_NO_SUCH_NODE,
        "the node has been deleted, or never was in this tree",
        "узел удалён или никогда не был в этом дереве")
FAILURE(MSG_PGN_ROOT_HAS_NO_MOVE, CR_ERR_ARGUMENT,
        "the root is the start of the game, and has no move to delete or to put a comment before",
        "корень — это начало партии, а не ход: его нельзя удалить или предварить комментарием")
FAILURE(MSG_PGN_TOO_MANY_CHILDREN, CR_ERR_PGN_LIMIT,
        "the moves from one position are over the limit of {0}",
        "число продолжений из одной позиции превышает предел: {0}")
FAILURE(MSG_PGN_DIFFERENT_START, CR_ERR_DIFFERENT_START,
        "the game to be merged starts from another position, or only one of the two is Chess960",
        "присоединяемая партия начинается с другой позиции, или только одна из двух играется в шахматы-960")
