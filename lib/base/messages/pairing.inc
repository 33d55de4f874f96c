/* Status names and messages of lib/pairing; see message.h. */
STATUS(CR_ERR_NO_PAIRING, "no_pairing")

FAILURE(MSG_NO_PAIRING, CR_ERR_NO_PAIRING,
        "no pairing of round {0} keeps the absolute rules, so the chief arbiter decides (C.04.3 "
        "1.9.3); players who cannot be placed: {1} ({2} in all)",
        "в туре {0} нет жеребьёвки, не нарушающей абсолютных критериев, и решение принимает "
        "главный судья (C.04.3 1.9.3); не удаётся расставить участников: {1} (всего {2})")
FAILURE(MSG_NOBODY_TO_PAIR, CR_ERR_BAD_BOARDS,
        "there is nobody to pair in round {0}",
        "в туре {0} нет участников для жеребьёвки")
FAILURE(MSG_FIXED_SECOND_BYE, CR_ERR_BAD_BOARDS,
        "with this bye fixed, a second player would need one, and a round has only one",
        "если назначить этого участника без пары, без пары останется ещё один, а в туре такой "
        "может быть только один")
FAILURE(MSG_FIXED_IN_ROUND_ROBIN, CR_ERR_BAD_BOARDS,
        "a round robin is paired by its table, so no board can be fixed",
        "пары кругового турнира заданы таблицей, и назначать их нельзя")

/* The reasons for a board. */
PHRASE(MSG_REASON_TABLE,
       "The Berger table gives this pair and its colours in round {0}.",
       "Эту пару и её цвета в туре {0} задаёт таблица Бергера.")
PHRASE(MSG_REASON_FIXED_BOARD, "The arbiter fixed this board.", "Эту пару назначил судья.")
PHRASE(MSG_REASON_FIXED_BYE,
       "The arbiter gave this player the bye.",
       "Этого участника оставил без пары судья.")
PHRASE(MSG_REASON_SAME_SCORE,
       "Bracket {0} (score {1}): nobody floats.",
       "Очковая группа {0} (очки: {1}): спусков и подъёмов нет.")
PHRASE(MSG_REASON_FLOAT,
       "Bracket {0} (score {1}): player {2} floats down from {3}, and player {4} floats up.",
       "Очковая группа {0} (очки: {1}): у № {2} спуск (очки: {3}), у № {4} подъём.")
PHRASE(MSG_REASON_COLORS,
       " Player {0} has {1}, and player {2} has {3}: {4}.",
       " У № {0} {1}, у № {2} {3}: {4}.")
PHRASE(MSG_PREFERS_NOTHING, "no colour preference", "нет предпочтения цвета")
PHRASE(MSG_PREFERS_WHITE_MILDLY, "a mild preference for White", "слабое предпочтение белых")
PHRASE(MSG_PREFERS_BLACK_MILDLY, "a mild preference for Black", "слабое предпочтение чёрных")
PHRASE(MSG_PREFERS_WHITE_STRONGLY, "a strong preference for White", "сильное предпочтение белых")
PHRASE(MSG_PREFERS_BLACK_STRONGLY, "a strong preference for Black", "сильное предпочтение чёрных")
PHRASE(MSG_PREFERS_WHITE_ABSOLUTELY,
       "an absolute preference for White", "абсолютное предпочтение белых")
PHRASE(MSG_PREFERS_BLACK_ABSOLUTELY,
       "an absolute preference for Black", "абсолютное предпочтение чёрных")
PHRASE(MSG_COLORS_BY_PREFERENCES,
       "neither is denied (C.04.3 5.2.1)",
       "ничьё предпочтение не нарушено (C.04.3 5.2.1)")
PHRASE(MSG_COLORS_BY_STRENGTH,
       "the stronger is granted (C.04.3 5.2.2)",
       "выполнено более сильное (C.04.3 5.2.2)")
PHRASE(MSG_COLORS_BY_DIFFERENCE,
       "the wider colour difference decides (C.04.3 5.2.2)",
       "решает большая разность цветов (C.04.3 5.2.2)")
PHRASE(MSG_COLORS_BY_ALTERNATION,
       "each gets the opposite of what they had when their colours last differed (C.04.3 5.2.3)",
       "каждый получает цвет, обратный тому, что был у него, когда их цвета различались в "
       "последний раз (C.04.3 5.2.3)")
PHRASE(MSG_COLORS_BY_RANK,
       "the higher-ranked player's is granted (C.04.3 5.2.4)",
       "выполнено предпочтение того, кто стоит выше (C.04.3 5.2.4)")
PHRASE(MSG_COLORS_BY_ODD_NUMBER,
       " Neither has played. Player {0} is the higher ranked and has an odd pairing number, so "
       "gets the initial colour (C.04.3 5.2.5).",
       " Оба ещё не играли. № {0} стоит выше, и его номер в жеребьёвке нечётный, поэтому он "
       "получает начальный цвет (C.04.3 5.2.5).")
PHRASE(MSG_COLORS_BY_EVEN_NUMBER,
       " Neither has played. Player {0} is the higher ranked and has an even pairing number, so "
       "gets the opposite of the initial colour (C.04.3 5.2.5).",
       " Оба ещё не играли. № {0} стоит выше, и его номер в жеребьёвке чётный, поэтому он "
       "получает цвет, обратный начальному (C.04.3 5.2.5).")

/* The reasons for the bye. All of them together must fit CR_MAX_MESSAGE_SIZE. */
PHRASE(MSG_REASON_BYE,
       "Player {0} gets the bye, on the lowest score that it can go to: {1} (C5).",
       "№ {0} остаётся без пары при наименьших возможных очках: {1} (C5).")
PHRASE(MSG_BYE_TO_LOWEST,
       " Nobody ranked lower may have it.",
       " Ниже нет никого, кто мог бы остаться без пары.")
PHRASE(MSG_BYE_PASSES_BARRED,
       " Ranked lower, but has had the bye or a win without playing (C2): {0}.",
       " Стоят ниже, но уже были без пары или получили победу без игры (C2): {0} уч.")
PHRASE(MSG_BYE_PASSES_NEEDED,
       " On a lower score, but needed to pair the others (C4): {0}.",
       " Имеют меньше очков, но без них не составить остальные пары (C4): {0} уч.")
PHRASE(MSG_BYE_PASSES_UNPLAYED,
       " Ranked lower on this score, but with more unplayed rounds (C9): {0}.",
       " Стоят ниже при тех же очках, но пропустили больше туров (C9): {0} уч.")
PHRASE(MSG_BYE_PASSES_OTHERS,
       " Ranked lower on this score, but paired in the first of the best candidates (C4 to C21, "
       "3.8.1): {0}.",
       " Стоят ниже при тех же очках, но получают пару в первом из лучших вариантов (C4–C21, "
       "3.8.1): {0} уч.")

/* Faults of a board: White's number, Black's, the bye's score and the lowest that it can have. */
PHRASE(MSG_FAULT_C1,
       "Players {0} and {1} have already played each other (C1).",
       "№ {0} и № {1} уже играли между собой (C1).")
PHRASE(MSG_FAULT_C2,
       "Player {0} has had the bye or a win without playing, and may not get the bye (C2).",
       "№ {0} уже был без пары или получил победу без игры и не может остаться без пары (C2).")
PHRASE(MSG_FAULT_C3,
       "Players {0} and {1} have the same absolute colour preference, and neither is a topscorer "
       "in the last round (C3).",
       "У № {0} и № {1} одно и то же абсолютное предпочтение цвета, и ни один из них не лидер "
       "перед последним туром (C3).")
PHRASE(MSG_FAULT_C4,
       "Player {0} gets a second allocated bye, and a round has only one (C4).",
       "№ {0} — уже не первый участник без пары, а в туре такой может быть только один (C4).")
PHRASE(MSG_FAULT_C5,
       "Player {0} gets the bye on a score of {2}, but it can go to a score of {3} (C5).",
       "Без пары остался № {0} (очки: {2}), хотя можно оставить участника с меньшими очками: {3} "
       "(C5).")
PHRASE(MSG_FAULT_FORBIDDEN,
       "Players {0} and {1} are forbidden to meet in this round.",
       "Встреча № {0} и № {1} в этом туре запрещена.")
PHRASE(MSG_FAULT_COLORS,
       "Players {0} and {1} have their colours reversed: player {1} is due White.",
       "У № {0} и № {1} перепутаны цвета: белыми должен играть № {1}.")
PHRASE(MSG_FAULT_TABLE,
       "The Berger table does not give player {0} this board in this round.",
       "По таблице Бергера у № {0} в этом туре нет такой пары.")

/* Faults of a bracket: the sum that was found, and the least that is possible. */
PHRASE(MSG_FAULT_IN_BRACKET, "Bracket {0} (score {1}): ", "Очковая группа {0} (очки: {1}): ")
PHRASE(MSG_FAULT_C6,
       "the downfloaters number {0}, and could be {1} (C6).",
       "спусков — {0}, а может быть {1} (C6).")
PHRASE(MSG_FAULT_C7,
       "the downfloaters could have lower scores (C7).",
       "спустить можно участников с меньшими очками (C7).")
PHRASE(MSG_FAULT_C8,
       "other downfloaters would let the next bracket float fewer players, or lower scores (C8).",
       "при других спусках из следующей группы спускалось бы меньше участников или участники с "
       "меньшими очками (C8).")
PHRASE(MSG_FAULT_C9,
       "the unplayed rounds of the player with the bye number {0}, and could be {1} (C9).",
       "несыгранных туров у оставшегося без пары — {0}, а может быть {1} (C9).")
PHRASE(MSG_FAULT_C10,
       "the topscorers and their opponents whose colour difference goes beyond 2 number {0}, and "
       "could be {1} (C10).",
       "лидеров и их соперников, у которых разность цветов превысит 2, — {0}, а может быть {1} "
       "(C10).")
PHRASE(MSG_FAULT_C11,
       "the topscorers and their opponents who get one colour a third time running number {0}, "
       "and could be {1} (C11).",
       "лидеров и их соперников, получающих один цвет третий раз подряд, — {0}, а может быть {1} "
       "(C11).")
PHRASE(MSG_FAULT_C12,
       "the players denied their colour preference number {0}, and could be {1} (C12).",
       "нарушенных предпочтений цвета — {0}, а может быть {1} (C12).")
PHRASE(MSG_FAULT_C13,
       "the players denied a strong colour preference number {0}, and could be {1} (C13).",
       "нарушенных сильных предпочтений цвета — {0}, а может быть {1} (C13).")
PHRASE(MSG_FAULT_C14,
       "the residents who float down as they did last round number {0}, and could be {1} (C14).",
       "участников группы со спуском, как и в прошлом туре, — {0}, а может быть {1} (C14).")
PHRASE(MSG_FAULT_C15,
       "the players who float up as they did last round number {0}, and could be {1} (C15).",
       "участников с подъёмом, как и в прошлом туре, — {0}, а может быть {1} (C15).")
PHRASE(MSG_FAULT_C16,
       "the residents who float down as they did two rounds ago number {0}, and could be {1} "
       "(C16).",
       "участников группы со спуском, как и два тура назад, — {0}, а может быть {1} (C16).")
PHRASE(MSG_FAULT_C17,
       "the players who float up as they did two rounds ago number {0}, and could be {1} (C17).",
       "участников с подъёмом, как и два тура назад, — {0}, а может быть {1} (C17).")
PHRASE(MSG_FAULT_C18,
       "moved-down players who floated down last round could have smaller score differences "
       "(C18).",
       "у спущенных участников, имевших спуск в прошлом туре, разница в очках может быть меньше "
       "(C18).")
PHRASE(MSG_FAULT_C19,
       "players who float up as they did last round could have smaller score differences (C19).",
       "у участников с подъёмом, как и в прошлом туре, разница в очках может быть меньше (C19).")
PHRASE(MSG_FAULT_C20,
       "moved-down players who floated down two rounds ago could have smaller score differences "
       "(C20).",
       "у спущенных участников, имевших спуск два тура назад, разница в очках может быть меньше "
       "(C20).")
PHRASE(MSG_FAULT_C21,
       "players who float up as they did two rounds ago could have smaller score differences "
       "(C21).",
       "у участников с подъёмом, как и два тура назад, разница в очках может быть меньше (C21).")
PHRASE(MSG_FAULT_ORDER,
       "these pairs are as good on every criterion, but another candidate comes first in the "
       "order of transpositions and exchanges (C.04.3 3.8.1).",
       "эти пары не хуже по всем критериям, но в порядке перестановок и обменов раньше идёт "
       "другой вариант (C.04.3 3.8.1).")
