/* Status names and messages of lib/game; see message.h. */
STATUS(CR_ERR_GAME_OVER, "game_over")
STATUS(CR_ERR_GAME_TOO_LONG, "game_too_long")
STATUS(CR_ERR_TIME_MISSING, "time_missing")
STATUS(CR_ERR_TIME_BACKWARDS, "time_backwards")
STATUS(CR_ERR_NO_CLOCK, "no_clock")
STATUS(CR_ERR_NOT_STARTED, "not_started")
STATUS(CR_ERR_ALREADY_STARTED, "already_started")
STATUS(CR_ERR_PAUSED, "paused")
STATUS(CR_ERR_NOT_PAUSED, "not_paused")
STATUS(CR_ERR_NOT_YOUR_TURN, "not_your_turn")
STATUS(CR_ERR_NOT_IN_RULES, "not_in_rules")
STATUS(CR_ERR_TOO_EARLY, "too_early")
STATUS(CR_ERR_NO_OFFER, "no_offer")
STATUS(CR_ERR_NO_MOVE_MADE, "no_move_made")
STATUS(CR_ERR_TOUCH_MOVE, "touch_move")
STATUS(CR_ERR_NO_OFFENCE, "no_offence")
STATUS(CR_ERR_NO_REQUEST, "no_request")
STATUS(CR_ERR_AWAITING_ARBITER, "awaiting_arbiter")
STATUS(CR_ERR_TOO_LATE, "too_late")
STATUS(CR_ERR_NOT_A_SAVE, "not_a_save")
STATUS(CR_ERR_SAVE_TRUNCATED, "save_truncated")
STATUS(CR_ERR_SAVE_DAMAGED, "save_damaged")
STATUS(CR_ERR_SAVE_TOO_NEW, "save_too_new")

FAILURE(MSG_OUT_OF_RANGE, CR_ERR_ARGUMENT,
        "\"{0}\" is {1}, but must be from {2} to {3}",
        "значение «{0}» равно {1}, а должно быть от {2} до {3}")
FAILURE(MSG_GAME_OVER, CR_ERR_GAME_OVER,
        "the game is over ({0}, {1})",
        "партия уже окончена ({0}, {1})")
FAILURE(MSG_GAME_OVER_WITH_NO_RESULT, CR_ERR_GAME_OVER,
        "the game is over, with no result ({0})",
        "партия уже окончена без результата ({0})")
FAILURE(MSG_GAME_TOO_MANY_PLIES, CR_ERR_GAME_TOO_LONG,
        "a game holds at most {0} plies",
        "в партии может быть не более {0} полуходов")
FAILURE(MSG_GAME_TOO_MANY_EVENTS, CR_ERR_GAME_TOO_LONG,
        "a game holds at most {0} events",
        "в партии может быть не более {0} событий")
FAILURE(MSG_EVENT_TIME_MISSING, CR_ERR_TIME_MISSING,
        "the game has a clock, so each event needs its time",
        "партия играется с часами, поэтому у каждого события должно быть указано время")
FAILURE(MSG_EVENT_TIME_BACKWARDS, CR_ERR_TIME_BACKWARDS,
        "time runs backwards: {0} ms is before the last event, at {1} ms",
        "время идёт вспять: момент {0} мс раньше последнего события ({1} мс)")
FAILURE(MSG_NO_CLOCK, CR_ERR_NO_CLOCK,
        "the game has no clock",
        "партия играется без часов")
FAILURE(MSG_NO_TIME_LIMIT, CR_ERR_NO_CLOCK,
        "{0} has no time limit",
        "время {0} не ограничено")
FAILURE(MSG_NOT_STARTED, CR_ERR_NOT_STARTED,
        "the clock has not been started (Art. 6.6)",
        "часы ещё не пущены (ст. 6.6)")
FAILURE(MSG_ALREADY_STARTED, CR_ERR_ALREADY_STARTED,
        "the game has already started",
        "партия уже началась")
FAILURE(MSG_PAUSED, CR_ERR_PAUSED,
        "the clock is paused",
        "часы остановлены")
FAILURE(MSG_NOT_PAUSED, CR_ERR_NOT_PAUSED,
        "the clock is not paused",
        "часы не были остановлены")
FAILURE(MSG_ADJUST_ON_OPPONENTS_TIME, CR_ERR_NOT_YOUR_TURN,
        "pieces may be adjusted only on the player's own time (Art. 6.2.5)",
        "поправлять фигуры можно, только когда идут свои часы (ст. 6.2.5)")
FAILURE(MSG_REQUEST_OUT_OF_TURN, CR_ERR_NOT_YOUR_TURN,
        "only the player who has the move may ask (Guidelines III.4, III.5)",
        "обратиться к арбитру может только игрок, за которым очередь хода (Руководство III.4, III.5)")
FAILURE(MSG_TOUCH_MOVE_OFF, CR_ERR_NOT_IN_RULES,
        "touch-move does not apply in this game (the rule \"touch_move\")",
        "правило «тронул — ходи» в этой партии не действует")
FAILURE(MSG_ILLEGAL_MOVES_OFF, CR_ERR_NOT_IN_RULES,
        "illegal moves are only refused in this game (the rule \"illegal_moves\")",
        "в этой партии невозможные ходы не принимаются и не наказываются")
FAILURE(MSG_DRAW_OFFERS_OFF, CR_ERR_NOT_IN_RULES,
        "no draw may be offered in this game (the rule \"draw_offers\")",
        "в этой партии нельзя предлагать ничью")
FAILURE(MSG_QUICKPLAY_OFF, CR_ERR_NOT_IN_RULES,
        "no quickplay finish was announced for this game (the rule \"quickplay\")",
        "правила быстрого окончания для этой партии не объявлены")
FAILURE(MSG_ABORTS_OFF, CR_ERR_NOT_IN_RULES,
        "only a game with a limit for first moves can be aborted (the rule \"first_move_ms\")",
        "отменить можно только партию, в которой ограничено время на первый ход")
FAILURE(MSG_ABSENCE_OFF, CR_ERR_NOT_IN_RULES,
        "this game has no limit on absence (the rule \"absence_ms\")",
        "в этой партии время отсутствия не ограничено")
FAILURE(MSG_NO_QUICKPLAY_FINISH, CR_ERR_NOT_IN_RULES,
        "a quickplay finish is only for standard and rapid games with no increment (Guidelines III.2)",
        "правила быстрого окончания применяются только в классических и быстрых шахматах без добавления времени (Руководство III.2)")
FAILURE(MSG_OFFER_TOO_EARLY, CR_ERR_TOO_EARLY,
        "no draw may be offered before move {0} (Art. 9.1.1)",
        "предлагать ничью до {0}-го хода нельзя (ст. 9.1.1)")
FAILURE(MSG_AGREEMENT_TOO_EARLY, CR_ERR_TOO_EARLY,
        "a draw can be agreed only once each player has made a move (Art. 5.2.3)",
        "согласиться на ничью можно, только когда каждый игрок сделал хотя бы один ход (ст. 5.2.3)")
FAILURE(MSG_REQUEST_TOO_EARLY, CR_ERR_TOO_EARLY,
        "the player must be in the last period, with less than two minutes left (Guidelines III.4, III.5)",
        "у игрока должно оставаться менее двух минут в последнем периоде (Руководство III.4, III.5)")
FAILURE(MSG_NO_OFFER, CR_ERR_NO_OFFER,
        "no offer of a draw by {0} stands",
        "действующего предложения ничьей от {0} нет")
FAILURE(MSG_NOTHING_TO_PRESS_FOR, CR_ERR_NO_MOVE_MADE,
        "{0} has no move to complete (Art. 6.2.1)",
        "у {0} нет сделанного, но не завершённого хода (ст. 6.2.1)")
FAILURE(MSG_TOO_FEW_PLIES, CR_ERR_NO_MOVE_MADE,
        "cannot take back more plies ({0}) than have been played ({1})",
        "нельзя вернуть больше полуходов ({0}), чем сыграно ({1})")
FAILURE(MSG_MUST_PLAY_DECLARED, CR_ERR_TOUCH_MOVE,
        "the declared move, from {0} to {1}, must be played (Art. 9.5.3)",
        "нужно сделать заявленный ход, с {0} на {1} (ст. 9.5.3)")
FAILURE(MSG_BOUND_TO_MOVE, CR_ERR_TOUCH_MOVE,
        "touch-move: the {0} on {1} must be moved (Art. {2})",
        "«тронул — ходи»: ход должна сделать фигура на {1} ({0}) (ст. {2})")
FAILURE(MSG_BOUND_TO_CAPTURE, CR_ERR_TOUCH_MOVE,
        "touch-move: the {0} on {1} must be captured (Art. {2})",
        "«тронул — ходи»: нужно взять фигуру на {1} ({0}) (ст. {2})")
FAILURE(MSG_BOUND_TO_SQUARE, CR_ERR_TOUCH_MOVE,
        "touch-move: the {0} on {1} must go to {3} (Art. {2})",
        "«тронул — ходи»: {0} с {1} может пойти только на {3} (ст. {2})")
FAILURE(MSG_BOUND_TO_PROMOTE, CR_ERR_TOUCH_MOVE,
        "touch-move: the pawn must become a {0} on {1} (Art. {2})",
        "«тронул — ходи»: для превращения на {1} уже выбрана фигура — {0} (ст. {2})")
FAILURE(MSG_BOUND_NOT_TO_CASTLE, CR_ERR_TOUCH_MOVE,
        "touch-move: the rook was touched before the king, which rules out this castling (Art. 4.4.2)",
        "«тронул — ходи»: ладья тронута раньше короля, поэтому эта рокировка запрещена (ст. 4.4.2)")
FAILURE(MSG_NOT_THAT_OFFENCE, CR_ERR_NO_OFFENCE,
        "the move is not an offence of the kind reported",
        "этот ход не является нарушением указанного вида")
FAILURE(MSG_NOTHING_TO_CORRECT, CR_ERR_NO_OFFENCE,
        "there is no unnoticed offence on the board",
        "незамеченных нарушений на доске нет")
FAILURE(MSG_NO_REQUEST, CR_ERR_NO_REQUEST,
        "no request in a quickplay finish awaits an answer",
        "нерассмотренных обращений по правилам быстрого окончания нет")
FAILURE(MSG_NO_CLAIM_TO_POSTPONE, CR_ERR_NO_REQUEST,
        "only a claim of a draw can be postponed (Guidelines III.5)",
        "отложить можно только решение по требованию ничьей (Руководство III.5)")
FAILURE(MSG_AWAITING_ARBITER, CR_ERR_AWAITING_ARBITER,
        "the arbiter has yet to answer the request in the quickplay finish",
        "арбитр ещё не вынес решение по обращению при быстром окончании партии")
FAILURE(MSG_ABORT_TOO_LATE, CR_ERR_TOO_LATE,
        "the game cannot be aborted once both players have moved",
        "партию нельзя отменить: оба игрока уже сделали ход")
FAILURE(MSG_BERSERK_TOO_LATE, CR_ERR_TOO_LATE,
        "a player may go berserk only once, and before his first move",
        "включить берсерк можно только один раз и только до своего первого хода")
FAILURE(MSG_BERSERK_LEAVES_NO_TIME, CR_ERR_TOO_LATE,
        "going berserk now would leave {0} with no time",
        "после включения берсерка у {0} не осталось бы времени")
FAILURE(MSG_BERSERK_NEEDS_BASE_TIME, CR_ERR_NOT_IN_RULES,
        "berserk needs a time control with a base time for the game",
        "берсерк возможен только при контроле с основным временем на партию")
FAILURE(MSG_NOT_A_SAVE, CR_ERR_NOT_A_SAVE,
        "these bytes are not a saved game",
        "эти данные не являются сохранённой партией")
FAILURE(MSG_SAVE_TRUNCATED, CR_ERR_SAVE_TRUNCATED,
        "the saved game is cut short: it has {0} bytes of at least {1}",
        "сохранённая партия обрезана: байтов в ней {0}, а должно быть не менее {1}")
FAILURE(MSG_SAVE_TRAILING, CR_ERR_SAVE_DAMAGED,
        "the saved game is damaged: it has {0} bytes, but says that it has {1}",
        "сохранённая партия повреждена: байтов в ней {0}, а в заголовке указано {1}")
FAILURE(MSG_SAVE_CHECKSUM, CR_ERR_SAVE_DAMAGED,
        "the saved game is damaged: its checksum does not match",
        "сохранённая партия повреждена: не совпадает контрольная сумма")
FAILURE(MSG_SAVE_MALFORMED, CR_ERR_SAVE_DAMAGED,
        "the saved game is damaged: the record at byte {0} is impossible",
        "сохранённая партия повреждена: недопустимая запись со смещением {0}")
FAILURE(MSG_SAVE_NEWER_FORMAT, CR_ERR_SAVE_TOO_NEW,
        "the game was saved in format {0}, and this release reads formats up to {1}: use a newer one",
        "партия сохранена в формате {0}, а эта версия библиотеки читает форматы не новее {1}: обновите её")
FAILURE(MSG_SAVE_NEWER_FEATURE, CR_ERR_SAVE_TOO_NEW,
        "the saved game uses a rule, event or ruling of a newer release, at byte {0}",
        "в сохранённой партии есть правило, событие или решение из более новой версии библиотеки (смещение {0})")

/* Decisions: {0} is the player and {1} the opponent; {2} is the player in the genitive. */
PHRASE(MSG_RULED_NONE,
       "the game is in progress",
       "партия продолжается")
PHRASE(MSG_RULED_CHECKMATE,
       "{0} is checkmated",
       "король {2} получил мат")
PHRASE(MSG_RULED_STALEMATE,
       "{0} is stalemated",
       "у {2} нет ходов — пат")
PHRASE(MSG_RULED_DEAD_POSITION,
       "the position is dead: neither side can checkmate",
       "мёртвая позиция: ни одна из сторон не может поставить мат")
PHRASE(MSG_RULED_FIVEFOLD_REPETITION,
       "the same position has appeared five times",
       "одна и та же позиция возникла пять раз")
PHRASE(MSG_RULED_SEVENTYFIVE_MOVES,
       "each side has made 75 moves with no capture or pawn move",
       "каждая сторона сделала 75 ходов без взятий и ходов пешками")
PHRASE(MSG_RULED_THREEFOLD_AUTOMATIC,
       "the same position has appeared three times",
       "одна и та же позиция возникла три раза")
PHRASE(MSG_RULED_FIFTY_MOVES_AUTOMATIC,
       "each side has made 50 moves with no capture or pawn move",
       "каждая сторона сделала 50 ходов без взятий и ходов пешками")
PHRASE(MSG_RULED_THREEFOLD_CLAIMED,
       "{0} has correctly claimed a threefold repetition",
       "требование {2} о троекратном повторении позиции обоснованно")
PHRASE(MSG_RULED_FIFTY_MOVES_CLAIMED,
       "{0} has correctly claimed 50 moves with no capture or pawn move",
       "требование {2} по правилу 50 ходов обоснованно")
PHRASE(MSG_RULED_AGREEMENT,
       "{0} has accepted the offer of a draw",
       "{0} приняли предложение ничьей")
PHRASE(MSG_RULED_RESIGNATION,
       "{0} has resigned",
       "{0} сдались")
PHRASE(MSG_RULED_TIMEOUT,
       "{0} has run out of time",
       "{0} просрочили время")
PHRASE(MSG_RULED_BOTH_FLAGS_DRAW,
       "both flags have fallen in the last period, in an unknown order",
       "в последнем периоде упали оба флажка, и неизвестно, какой раньше")
PHRASE(MSG_RULED_SECOND_ILLEGAL_MOVE,
       "{0} has completed a second illegal move",
       "{0} завершили второй невозможный ход")
PHRASE(MSG_RULED_FORFEIT,
       "{0} has defaulted",
       "{0} не явились на партию")
PHRASE(MSG_RULED_DOUBLE_FORFEIT,
       "both players have defaulted",
       "оба игрока не явились на партию")
PHRASE(MSG_RULED_ADJUDICATED,
       "the arbiter has decided the game",
       "результат партии определён арбитром")
PHRASE(MSG_RULED_WRONG_SETUP_VOID,
       "the pieces were set up wrongly",
       "начальная позиция была расставлена неверно")
PHRASE(MSG_RULED_WRONG_COLORS_VOID,
       "the players had each other's colours",
       "игроки перепутали цвет фигур")
PHRASE(MSG_RULED_ILLEGAL_POSITION,
       "an illegal position is still on the board after the next move",
       "невозможная позиция осталась на доске и после следующего хода")
PHRASE(MSG_RULED_QUICKPLAY_DRAW,
       "the arbiter upholds {0}'s claim in the quickplay finish",
       "арбитр удовлетворил требование {2} при быстром окончании партии")
PHRASE(MSG_RULED_MOVE_COMPLETED,
       "{0} has completed a move",
       "{0} завершили ход")
PHRASE(MSG_RULED_MOVE_MADE,
       "{0} has made a move, and has yet to press the clock",
       "{0} сделали ход, но ещё не переключили часы")
PHRASE(MSG_RULED_TAKEN_BACK,
       "an earlier position is restored, with {0} to move",
       "восстановлена прежняя позиция, ход {2}")
PHRASE(MSG_RULED_CLOCK_STARTED,
       "{0}'s clock is started",
       "часы {2} пущены")
PHRASE(MSG_RULED_CLOCK_PAUSED,
       "the clock is paused",
       "часы остановлены")
PHRASE(MSG_RULED_CLOCK_RESUMED,
       "{0}'s clock is restarted",
       "часы {2} пущены снова")
PHRASE(MSG_RULED_TIME_CHANGED,
       "{0}'s time is changed",
       "время {2} изменено")
PHRASE(MSG_RULED_NO_FLAG,
       "no flag has fallen",
       "ни один флажок не упал")
PHRASE(MSG_RULED_ABSENT,
       "{0} is not at the board",
       "{2} нет за доской")
PHRASE(MSG_RULED_ARRIVED,
       "{0} has arrived in time",
       "{0} явились вовремя")
PHRASE(MSG_RULED_DRAW_OFFERED,
       "{0} offers a draw",
       "{0} предлагают ничью")
PHRASE(MSG_RULED_DRAW_DECLINED,
       "{0} declines the offer of a draw",
       "{0} отклонили предложение ничьей")
PHRASE(MSG_RULED_CLAIM_INCORRECT,
       "{0}'s claim of a draw is incorrect",
       "требование ничьей со стороны {2} необоснованно")
PHRASE(MSG_RULED_CLAIM_OUT_OF_TURN,
       "{0} does not have the move, and so cannot claim a draw",
       "{0} не могут требовать ничью при ходе соперника")
PHRASE(MSG_RULED_CLAIM_AFTER_TOUCH,
       "{0} has touched a piece, and so cannot claim a draw on this move",
       "{0} коснулись фигуры и на этом ходу уже не могут требовать ничью")
PHRASE(MSG_RULED_ILLEGAL_MOVE,
       "{0} has completed an illegal move, and the position before it is restored",
       "{0} завершили невозможный ход, восстановлена позиция до него")
PHRASE(MSG_RULED_UNPROMOTED_PAWN,
       "{0} has left a pawn on the last rank, which is an illegal move, and it becomes a queen",
       "{0} не заменили пешку на последней горизонтали: это невозможный ход, пешка становится ферзём")
PHRASE(MSG_RULED_PRESS_WITHOUT_MOVE,
       "{0} has pressed the clock without moving, which counts as an illegal move",
       "{0} переключили часы, не сделав хода, что считается невозможным ходом")
PHRASE(MSG_RULED_TWO_HANDS,
       "{0} has moved with two hands, which counts as an illegal move",
       "{0} сделали ход двумя руками, что считается невозможным ходом")
PHRASE(MSG_RULED_TOUCH_MOVE_BREACH,
       "{0} has broken the touch-move rule and must move again, but this is not an illegal move",
       "{0} нарушили правило «тронул — ходи» и должны переходить, но невозможным ходом это не считается")
PHRASE(MSG_RULED_UNNOTICED,
       "{0}'s move breaks the Laws, and is on the board until it is corrected",
       "ход {2} нарушает Правила и остаётся на доске, пока его не исправят")
PHRASE(MSG_RULED_ILLEGAL_MOVE_STANDS,
       "{0}'s illegal move has been answered, and so stands",
       "на невозможный ход {2} уже сделан ответ, поэтому он остаётся в силе")
PHRASE(MSG_RULED_BREACH_STANDS,
       "{1} has touched a piece, and so can no longer complain of the touch-move breach",
       "{1} коснулись фигуры и уже не могут заявить о нарушении правила «тронул — ходи»")
PHRASE(MSG_RULED_WRONG_SETUP_STANDS,
       "after ten moves each, no claim can be made about the set-up",
       "после десяти ходов каждой стороны претензии к начальной расстановке не принимаются")
PHRASE(MSG_RULED_WRONG_COLORS_STAND,
       "ten moves have been made, so the game goes on with the colours as they are",
       "десять ходов уже сделано, поэтому партия продолжается тем же цветом")
PHRASE(MSG_RULED_ADJUSTED,
       "{0} has adjusted a piece, which binds nothing",
       "{0} поправили фигуру, это ни к чему не обязывает")
PHRASE(MSG_RULED_ANY_MOVE,
       "no touched piece binds {0}, who may make any legal move",
       "касание ни к чему не обязывает: {0} могут сделать любой возможный ход")
PHRASE(MSG_RULED_MUST_MOVE,
       "{0} must move the first touched piece that can move",
       "{0} должны ходить первой из тронутых фигур, у которой есть ход")
PHRASE(MSG_RULED_MUST_CAPTURE,
       "{0} must capture the first touched piece that can be captured",
       "{0} должны взять первую из тронутых фигур, которую можно взять")
PHRASE(MSG_RULED_MUST_CAPTURE_WITH,
       "{0} must capture the opponent's touched piece with their own touched piece",
       "{0} должны взять тронутую фигуру соперника своей тронутой фигурой")
PHRASE(MSG_RULED_MUST_CASTLE,
       "{0} has touched the king and a rook, and must castle on that side",
       "{0} коснулись короля и ладьи и должны рокировать в эту сторону")
PHRASE(MSG_RULED_MAY_NOT_CASTLE,
       "{0} has touched the rook before the king, and may not castle with it on this move",
       "{0} коснулись ладьи раньше короля и на этом ходу не могут рокировать с ней")
PHRASE(MSG_RULED_MUST_MOVE_KING,
       "that castling is illegal, so {0} must make another move with the king",
       "эта рокировка невозможна, поэтому {0} должны сделать другой ход королём")
PHRASE(MSG_RULED_PROMOTION_CHOSEN,
       "the new piece has touched the square, so {0}'s choice is final",
       "новая фигура коснулась поля превращения, выбор {2} окончателен")
PHRASE(MSG_RULED_PIECE_RELEASED,
       "{0} has released the piece, and cannot move it to another square",
       "{0} отпустили фигуру и не могут поставить её на другое поле")
PHRASE(MSG_RULED_INCREMENT_REQUESTED,
       "{0} asks for an increment of five seconds, and so offers a draw",
       "{0} просят ввести добавление пяти секунд на ход и тем самым предлагают ничью")
PHRASE(MSG_RULED_INCREMENT_GRANTED,
       "both sides now get five seconds a move",
       "теперь обеим сторонам добавляется по пять секунд на ход")
PHRASE(MSG_RULED_INCREMENT_REFUSED,
       "{0}'s request for an increment is refused",
       "просьба {2} о добавлении времени на ход отклонена")
PHRASE(MSG_RULED_QUICKPLAY_CLAIMED,
       "{0} claims that {1} cannot win by normal means, or is not trying to",
       "{0} заявляют, что {1} не могут или не пытаются выиграть нормальными средствами")
PHRASE(MSG_RULED_QUICKPLAY_POSTPONED,
       "the arbiter postpones the decision on {0}'s claim",
       "арбитр отложил решение по требованию {2}")
PHRASE(MSG_RULED_QUICKPLAY_REJECTED,
       "the arbiter rejects {0}'s claim",
       "арбитр отклонил требование {2}")
PHRASE(MSG_RULED_FLAG_AWAITS_ARBITER,
       "{0}'s flag has fallen, and the arbiter must now decide the open claim",
       "флажок {2} упал, и теперь арбитр должен вынести решение по требованию ничьей")
PHRASE(MSG_RULED_BOTH_FLAGS_PLAY_ON,
       "both flags have fallen before the last period, in an unknown order, so the game goes on",
       "оба флажка упали не в последнем периоде, и неизвестно, какой раньше, поэтому партия продолжается")
PHRASE(MSG_RULED_ABORTED,
       "{0} has called the game off",
       "{0} отказались от игры")
PHRASE(MSG_RULED_FIRST_MOVE_MISSED,
       "{0} has not made a first move in time",
       "{0} не сделали первый ход вовремя")
PHRASE(MSG_RULED_ABANDONED,
       "{0} has left the game and not come back in time",
       "{0} покинули партию и не вернулись вовремя")
PHRASE(MSG_RULED_LEFT,
       "{0} has left the game",
       "{0} покинули партию")
PHRASE(MSG_RULED_RETURNED,
       "{0} is back",
       "{0} вернулись в партию")
PHRASE(MSG_RULED_BERSERK,
       "{0} has gone berserk, and plays with less time",
       "{0} включили берсерк и играют с меньшим временем")

/* Endings, for the refusal of an event after one. */
PHRASE(MSG_ENDING_CHECKMATE,
       "checkmate",
       "мат")
PHRASE(MSG_ENDING_STALEMATE,
       "stalemate",
       "пат")
PHRASE(MSG_ENDING_DEAD_POSITION,
       "dead position",
       "мёртвая позиция")
PHRASE(MSG_ENDING_FIVEFOLD_REPETITION,
       "fivefold repetition",
       "пятикратное повторение")
PHRASE(MSG_ENDING_SEVENTYFIVE_MOVES,
       "75 moves",
       "правило 75 ходов")
PHRASE(MSG_ENDING_THREEFOLD_REPETITION,
       "threefold repetition",
       "троекратное повторение")
PHRASE(MSG_ENDING_FIFTY_MOVES,
       "50 moves",
       "правило 50 ходов")
PHRASE(MSG_ENDING_AGREEMENT,
       "agreement",
       "ничья по соглашению")
PHRASE(MSG_ENDING_RESIGNATION,
       "resignation",
       "сдача")
PHRASE(MSG_ENDING_TIMEOUT,
       "timeout",
       "просрочка времени")
PHRASE(MSG_ENDING_ILLEGAL_MOVE,
       "illegal move",
       "невозможный ход")
PHRASE(MSG_ENDING_FORFEIT,
       "forfeit",
       "неявка")
PHRASE(MSG_ENDING_ARBITER,
       "the arbiter's decision",
       "решение арбитра")
PHRASE(MSG_ENDING_ABORTED,
       "aborted",
       "отменена")
PHRASE(MSG_ENDING_ABANDONED,
       "abandoned",
       "уход игрока")

/* The clauses that follow a decision. */
PHRASE(MSG_RULING_RESULT_WIN,
       "{0} wins",
       "{0} выиграли")
PHRASE(MSG_RULING_RESULT_DRAW,
       "the game is drawn",
       "ничья")
PHRASE(MSG_RULING_RESULT_VOID,
       "the game is void",
       "партия аннулируется")
PHRASE(MSG_RULING_RESULT_ABORTED,
       "the game is aborted",
       "партия отменена")
PHRASE(MSG_RULING_RESULT_OTHER,
       "the result is {0}",
       "результат — {0}")
PHRASE(MSG_RULING_MATE_NOT_PROVEN,
       "the search did not settle whether {0} can checkmate",
       "перебор не установил, могут ли {0} поставить мат")
PHRASE(MSG_RULING_AWARD_MINUTES,
       "{0} gets {1} min more",
       "{0} получают дополнительно {1} мин")
PHRASE(MSG_RULING_AWARD_SECONDS,
       "{0} gets {1} s more",
       "{0} получают дополнительно {1} с")
PHRASE(MSG_RULING_AWARD_MILLISECONDS,
       "{0} gets {1} ms more",
       "{0} получают дополнительно {1} мс")
PHRASE(MSG_RULING_ARTICLE,
       " (Art. {0})",
       " (ст. {0})")
PHRASE(MSG_RULING_ARTICLE_ONLINE,
       " (Online Regulations, Art. {0})",
       " (Правила онлайн-шахмат, ст. {0})")
