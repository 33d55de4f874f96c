/* Status names and messages of lib/notation; see message.h. */
STATUS(CR_ERR_BAD_FEN, "bad_fen")
STATUS(CR_ERR_BAD_BOARD, "bad_board")
STATUS(CR_ERR_BAD_TURN, "bad_turn")
STATUS(CR_ERR_UNREADABLE_MOVE, "unreadable_move")
STATUS(CR_ERR_AMBIGUOUS_MOVE, "ambiguous_move")
STATUS(CR_ERR_NOT_CANONICAL, "not_canonical")

/* FEN */
FAILURE(MSG_FEN_EMPTY, CR_ERR_BAD_FEN,
        "the FEN is empty",
        "строка FEN пуста")
FAILURE(MSG_FEN_EXTRA_TEXT, CR_ERR_BAD_FEN,
        "unexpected \"{0}\" after the end of the FEN",
        "лишний текст «{0}» после конца FEN")
FAILURE(MSG_FEN_NO_BOARD, CR_ERR_BAD_BOARD,
        "a FEN starts with 8 ranks separated by \"/\", not with \"{0}\"",
        "в начале FEN должны стоять 8 горизонталей через «/», а не «{0}»")
FAILURE(MSG_FEN_RANK_COUNT, CR_ERR_BAD_BOARD,
        "the board of the FEN has {0} ranks instead of 8",
        "число горизонталей в FEN — {0}, а должно быть 8")
FAILURE(MSG_FEN_RANK_SIZE, CR_ERR_BAD_BOARD,
        "the squares of rank {0} in the FEN add up to {1} instead of 8",
        "число полей на {0}-й горизонтали в FEN — {1}, а должно быть 8")
FAILURE(MSG_FEN_BOARD_CHARACTER, CR_ERR_BAD_BOARD,
        "\"{0}\" in the FEN is neither a piece (KQRBNP, kqrbnp) nor 1 to 8 empty squares",
        "«{0}» в FEN — не фигура (KQRBNP, kqrbnp) и не число пустых полей от 1 до 8")
FAILURE(MSG_FEN_CYRILLIC, CR_ERR_BAD_BOARD,
        "\"{0}\" is a Cyrillic letter; a FEN names pieces with the Latin KQRBNP and kqrbnp",
        "«{0}» — буква кириллицы, а фигуры в FEN обозначаются латинскими KQRBNP и kqrbnp")
FAILURE(MSG_FEN_TURN, CR_ERR_BAD_TURN,
        "the side to move in a FEN is \"w\" or \"b\", not \"{0}\"",
        "очередь хода в FEN обозначается буквой «w» или «b», а не «{0}»")
FAILURE(MSG_FEN_CASTLING, CR_ERR_BAD_CASTLING,
        "castling rights in a FEN are \"-\", letters of KQkq or the files of rooks, not \"{0}\"",
        "право на рокировку в FEN — это «-», буквы KQkq или вертикали ладей, а не «{0}»")
FAILURE(MSG_FEN_CASTLING_TWICE, CR_ERR_BAD_CASTLING,
        "the castling rights \"{0}\" name two rooks on the same side of a king",
        "в праве на рокировку «{0}» указаны две ладьи по одну сторону от короля")
FAILURE(MSG_FEN_EN_PASSANT, CR_ERR_BAD_EN_PASSANT,
        "the en passant field of a FEN is \"-\" or a square on rank 3 or 6, not \"{0}\"",
        "поле взятия на проходе в FEN — это «-» или поле 3-й либо 6-й горизонтали, а не «{0}»")
FAILURE(MSG_FEN_EN_PASSANT_TURN, CR_ERR_BAD_EN_PASSANT,
        "the en passant square {0} needs the other side to move; one of the two fields is wrong",
        "взятие на проходе на {0} возможно только при ходе другой стороны: неверно либо это поле, "
        "либо очередь хода")
FAILURE(MSG_FEN_HALFMOVE_CLOCK, CR_ERR_BAD_COUNTER,
        "the halfmove clock must be a whole number from 0 to {1}, not \"{0}\"",
        "счётчик полуходов должен быть целым числом от 0 до {1}, а не «{0}»")
FAILURE(MSG_FEN_MOVE_NUMBER, CR_ERR_BAD_COUNTER,
        "the move number must be a whole number from 1 to {1}, not \"{0}\"",
        "номер хода должен быть целым числом от 1 до {1}, а не «{0}»")

#define STRICT_FEN(id, code)                                                                       \
    FAILURE(id, code, "{0}, and strict mode repairs nothing",                                      \
            "{0}, а в строгом режиме ничего не исправляется")
STRICT_FEN(MSG_FEN_STRICT, CR_ERR_NOT_CANONICAL)
STRICT_FEN(MSG_FEN_STRICT_CASTLING, CR_ERR_BAD_CASTLING)
STRICT_FEN(MSG_FEN_STRICT_EN_PASSANT, CR_ERR_BAD_EN_PASSANT)
STRICT_FEN(MSG_FEN_STRICT_COUNTER, CR_ERR_BAD_COUNTER)
#undef STRICT_FEN

/* Each repair of a FEN is said as a fault and its remedy. */
PHRASE(MSG_FAULT_SPACING,
       "the FEN has stray spaces or other separators",
       "в FEN есть лишние пробелы или другие разделители")
PHRASE(MSG_REMEDY_SPACING, "they were skipped", "они пропущены")
PHRASE(MSG_FAULT_WRAPPER,
       "the FEN has quotes, a label or other text around it",
       "строка FEN окружена кавычками, подписью или другим текстом")
PHRASE(MSG_REMEDY_WRAPPER, "only the FEN itself was read", "прочитана только она сама")
PHRASE(MSG_FAULT_SPELLING,
       "a field of the FEN is not spelled in the standard way",
       "часть FEN записана нестандартно")
PHRASE(MSG_REMEDY_SPELLING, "it was read as the standard form", "она приведена к обычному виду")
PHRASE(MSG_FAULT_TURN, "the FEN does not say whose move it is", "в FEN не указана очередь хода")
PHRASE(MSG_REMEDY_TURN, "White is taken to move", "считается, что ход белых")
PHRASE(MSG_FAULT_RIGHTS,
       "the FEN lacks its castling or en passant field",
       "в FEN не указано право на рокировку или на взятие на проходе")
PHRASE(MSG_REMEDY_RIGHTS, "no such right is assumed", "считается, что такого права нет")
PHRASE(MSG_FAULT_COUNTERS,
       "the FEN lacks its halfmove clock or move number",
       "в FEN нет счётчика полуходов или номера хода")
PHRASE(MSG_REMEDY_COUNTERS,
       "a missing clock is 0 and a missing number is 1",
       "вместо недостающего счётчика взят 0, вместо номера — 1")
PHRASE(MSG_FAULT_CASTLING,
       "the FEN gives a castling right whose king or rook is not on its square",
       "в FEN указано право на рокировку, хотя король или ладья не на своём месте")
PHRASE(MSG_REMEDY_CASTLING, "the right was dropped", "это право снято")
PHRASE(MSG_FAULT_EN_PASSANT,
       "the FEN gives an en passant square that no pawn can just have skipped",
       "в FEN указано поле взятия на проходе, через которое пешка только что пройти не могла")
PHRASE(MSG_REMEDY_EN_PASSANT, "the square was dropped", "оно не учтено")
PHRASE(MSG_FAULT_MOVE_NUMBER, "the move number of the FEN is 0", "номер хода в FEN равен 0")
PHRASE(MSG_REMEDY_MOVE_NUMBER, "it became 1", "он заменён на 1")
PHRASE(MSG_FAULT_CHESS960,
       "the castling rights of the FEN are possible only in Chess960",
       "указанные в FEN рокировки возможны только в шахматах-960")
PHRASE(MSG_REMEDY_CHESS960, "it was read as Chess960", "позиция прочитана по их правилам")
PHRASE(MSG_FAULT_OPERATIONS, "EPD operations follow the position", "за позицией идут операции EPD")
PHRASE(MSG_REMEDY_OPERATIONS,
       "all but hmvc and fmvn were skipped",
       "все, кроме hmvc и fmvn, пропущены")

/* Moves */
FAILURE(MSG_MOVE_EMPTY, CR_ERR_UNREADABLE_MOVE,
        "the move is empty",
        "ход не указан")
FAILURE(MSG_MOVE_UNREADABLE, CR_ERR_UNREADABLE_MOVE,
        "\"{0}\" is not a move such as e4, Nxf3, e8=Q, O-O or e2e4",
        "«{0}» не похоже на запись хода; примеры: e4, К:f3, e8Ф, 0-0, e2-e4")
FAILURE(MSG_MOVE_NO_TARGET, CR_ERR_UNREADABLE_MOVE,
        "\"{0}\" is not a move: it names no square from a1 to h8, and is not castling",
        "«{0}» — не ход: это не рокировка, а поле от a1 до h8 не названо")
FAILURE(MSG_MOVE_FOREIGN_LETTER, CR_ERR_UNREADABLE_MOVE,
        "in \"{0}\", {1} is none of the piece letters {2}; other letters have to be asked for",
        "в записи «{0}» буква {1} не входит в обозначения фигур {2}; язык обозначений нужно указать")
FAILURE(MSG_MOVE_NOT_UCI, CR_ERR_UNREADABLE_MOVE,
        "\"{0}\" is not a UCI move such as e2e4 or e7e8q",
        "«{0}» — не ход в формате UCI; примеры: e2e4, e7e8q")
FAILURE(MSG_MOVE_AMBIGUOUS, CR_ERR_AMBIGUOUS_MOVE,
        "\"{0}\" is ambiguous: it can be any of {1}{2}",
        "запись «{0}» неоднозначна, подходят ходы {1}{2}")
FAILURE(MSG_MOVE_NOT_CANONICAL, CR_ERR_NOT_CANONICAL,
        "strict mode takes this move only as \"{1}\", not as \"{0}\"",
        "в строгом режиме этот ход записывается только как «{1}», а не «{0}»")

/* In the order of cr_piece; in Russian the genitive. */
PHRASE(MSG_OF_PAWN, "pawn", "пешки")
PHRASE(MSG_OF_KNIGHT, "knight", "коня")
PHRASE(MSG_OF_BISHOP, "bishop", "слона")
PHRASE(MSG_OF_ROOK, "rook", "ладьи")
PHRASE(MSG_OF_QUEEN, "queen", "ферзя")
PHRASE(MSG_OF_KING, "king", "короля")

FAILURE(MSG_MOVE_OTHER_PIECE, CR_ERR_NO_PIECE,
        "{0} holds a {1}, not a {2}",
        "на {0} стоит {1}, а не {2}")
FAILURE(MSG_MOVE_NONE_AT_ALL, CR_ERR_NO_PIECE,
        "{0} has no {1}",
        "у {0} нет {1}")
FAILURE(MSG_MOVE_NONE_ON_FILE, CR_ERR_NO_PIECE,
        "{0} has no {1} on the {2}-file",
        "у {0} нет {1} на вертикали {2}")
FAILURE(MSG_MOVE_NONE_ON_RANK, CR_ERR_NO_PIECE,
        "{0} has no {1} on rank {2}",
        "у {0} нет {1} на {2}-й горизонтали")
FAILURE(MSG_MOVE_OUT_OF_REACH, CR_ERR_PIECE_CANNOT_MOVE_SO,
        "{0} has no {1} that can make this move to {2}",
        "у {0} нет {1} для такого хода на {2}")
FAILURE(MSG_MOVE_CASTLING_AS_STEP, CR_ERR_PIECE_CANNOT_MOVE_SO,
        "the king cannot step to that square; castling is written O-O or O-O-O",
        "король не может пойти на это поле; рокировка записывается как 0-0 или 0-0-0")
