/* Status names and messages of lib/standings; see message.h. */
STATUS(CR_ERR_UNKNOWN_TIEBREAK, "unknown_tiebreak")
STATUS(CR_ERR_TIEBREAK_NOT_ALLOWED, "tiebreak_not_allowed")

FAILURE(MSG_UNKNOWN_TIEBREAK, CR_ERR_UNKNOWN_TIEBREAK,
        "unknown tie-break \"{0}\": use DE, WIN, WON, BPG, BWG, PS, REP, STD, TPN, BH, AOB, FB, SB, KS, ARO, TPR, PTP, APRO, APPO or RTNG",
        "неизвестный дополнительный показатель «{0}»: возможны DE, WIN, WON, BPG, BWG, PS, REP, STD, TPN, BH, AOB, FB, SB, KS, ARO, TPR, PTP, APRO, APPO и RTNG")
FAILURE(MSG_OWN_TIEBREAK, CR_ERR_UNKNOWN_TIEBREAK,
        "\"{0}\" is an organiser's own tie-break, whose rule is unknown: give a list without it",
        "«{0}» — собственный показатель организатора, и его правило неизвестно: задайте список без него")
FAILURE(MSG_TEAM_TIEBREAK, CR_ERR_UNKNOWN_TIEBREAK,
        "\"{0}\" is a tie-break for teams, and only individuals are ranked",
        "«{0}» — командный показатель, а места определяются только в личных турнирах")
FAILURE(MSG_BAD_MODIFIER, CR_ERR_UNKNOWN_TIEBREAK,
        "unknown tie-break \"{0}\": the modifier \"{1}\" is repeated, out of range or not one that it takes",
        "неизвестный дополнительный показатель «{0}»: модификатор «{1}» повторён, вне допустимых значений или к нему не применяется")
FAILURE(MSG_BUCHHOLZ_IN_ROUND_ROBIN, CR_ERR_TIEBREAK_NOT_ALLOWED,
        "\"{0}\" is not allowed: Buchholz may not be used in a round robin (C.07, 8); use SB or KS",
        "«{0}» недопустим: коэффициент Бухгольца не применяется в круговом турнире (C.07, ст. 8); возьмите SB или KS")
FAILURE(MSG_KOYA_IN_SWISS, CR_ERR_TIEBREAK_NOT_ALLOWED,
        "\"{0}\" is not allowed: the Koya system is for a round robin only (C.07, 9.2); use BH or SB",
        "«{0}» недопустим: система Койя применяется только в круговом турнире (C.07, ст. 9.2); возьмите BH или SB")
FAILURE(MSG_REPEATED_TIEBREAK, CR_ERR_TIEBREAK_NOT_ALLOWED,
        "the tie-break \"{0}\" is in the list twice, which only DE may be (C.07, 4.3)",
        "показатель «{0}» указан дважды, а повторять можно только DE (C.07, ст. 4.3)")
FAILURE(MSG_TOO_MANY_TIEBREAKS, CR_ERR_TIEBREAK_NOT_ALLOWED,
        "a list may have at most {0} tie-breaks",
        "в списке может быть не больше {0} показателей")
FAILURE(MSG_STANDINGS_ROUND, CR_ERR_NO_ROUND,
        "there are no standings after round {0}: the number of rounds paired is {1}",
        "положения после тура {0} нет: число туров с жеребьёвкой — {1}")
FAILURE(MSG_STANDINGS_EDITION, CR_ERR_BAD_SETTING,
        "the edition of the tie-break rules is 2026 or 2024, not {0}",
        "редакция правил о дополнительных показателях — 2026 или 2024, а не {0}")
FAILURE(MSG_STANDINGS_OPTION, CR_ERR_BAD_SETTING,
        "{0} must be from 1 to {1}, not {2}",
        "значение {0} должно быть от 1 до {1}, а не {2}")
FAILURE(MSG_STANDINGS_OF_TEAMS, CR_ERR_UNSUPPORTED_SYSTEM,
        "this is a team event, and only individual events are ranked",
        "это командный турнир, а места определяются только в личных")

PHRASE(MSG_TIEBREAK_PTS, "points", "очки")
PHRASE(MSG_TIEBREAK_DE, "direct encounter", "личная встреча")
PHRASE(MSG_TIEBREAK_WIN, "wins, played or not", "число побед, включая победы без игры")
PHRASE(MSG_TIEBREAK_WON, "games won at the board", "число побед за доской")
PHRASE(MSG_TIEBREAK_BPG, "games played with Black", "число партий чёрными")
PHRASE(MSG_TIEBREAK_BWG, "games won with Black", "число побед чёрными")
PHRASE(MSG_TIEBREAK_PS, "progressive score", "сумма нарастающих очков")
PHRASE(MSG_TIEBREAK_REP, "rounds elected to play", "число туров без пропуска по своей воле")
PHRASE(MSG_TIEBREAK_STD, "standard points", "стандартные очки")
PHRASE(MSG_TIEBREAK_TPN, "pairing number", "стартовый номер")
PHRASE(MSG_TIEBREAK_BH, "Buchholz", "коэффициент Бухгольца")
PHRASE(MSG_TIEBREAK_AOB, "average of opponents' Buchholz", "средний коэффициент Бухгольца соперников")
PHRASE(MSG_TIEBREAK_FB, "fore Buchholz", "предварительный коэффициент Бухгольца")
PHRASE(MSG_TIEBREAK_SB, "Sonneborn-Berger", "коэффициент Зоннеборна — Бергера")
PHRASE(MSG_TIEBREAK_KS, "Koya system", "система Койя")
PHRASE(MSG_TIEBREAK_ARO, "average rating of opponents", "средний рейтинг соперников")
PHRASE(MSG_TIEBREAK_TPR, "performance rating", "перформанс")
PHRASE(MSG_TIEBREAK_PTP, "perfect performance", "точный перформанс")
PHRASE(MSG_TIEBREAK_APRO, "average performance of opponents", "средний перформанс соперников")
PHRASE(MSG_TIEBREAK_APPO, "average perfect performance of opponents",
       "средний точный перформанс соперников")
PHRASE(MSG_TIEBREAK_RTNG, "rating", "рейтинг")
PHRASE(MSG_TIEBREAK_ARTICLE, " (C.07, {0})", " (C.07, ст. {0})")
PHRASE(MSG_MODIFIER_CUT, ", cut {0}", ", усечение {0}")
PHRASE(MSG_MODIFIER_MEDIAN, ", median {0}", ", усечение {0} с обеих сторон")
PHRASE(MSG_MODIFIER_LIMIT, ", limit moved by {0}{1} × ½", ", порог сдвинут на {0}{1} × ½")
PHRASE(MSG_MODIFIER_FORE, ", fore", ", предварительный")
PHRASE(MSG_MODIFIER_FORFEITS, ", forfeits as games", ", неявки как партии")
PHRASE(MSG_MODIFIER_REVERSED, ", reversed", ", в обратном порядке")
PHRASE(MSG_MODIFIER_UNRATED, ", unrated as {0}", ", без рейтинга — как {0}")

PHRASE(MSG_PLACE_SHARED, "No. {0} and No. {1} are level on everything, and share the place",
       "У № {0} и № {1} равны все показатели, и они делят место")
PHRASE(MSG_ABOVE_ON_POINTS, "No. {0} is above No. {1} on points: {2} against {3}",
       "№ {0} выше № {1} по очкам: {2} против {3}")
PHRASE(MSG_ABOVE_ON_TIEBREAK, "No. {0} is above No. {1} on {4}: {2} against {3}",
       "№ {0} выше № {1} по показателю {4}: {2} против {3}")
PHRASE(MSG_ABOVE_ON_ENCOUNTER,
       "No. {0} is above No. {1} on {4}: places {2} and {3} in the games among those level",
       "№ {0} выше № {1} по показателю {4}: места {2} и {3} в личных встречах")
PHRASE(MSG_ABOVE_BY_ARBITER, "No. {0} is above No. {1} by the arbiter's decision",
       "№ {0} выше № {1} по решению судьи")
PHRASE(MSG_ABOVE_BY_LOT, "No. {0} is above No. {1} by lot", "№ {0} выше № {1} по жребию")
PHRASE(MSG_STRUCK_OUT,
       "No. {1} left before playing half the games, and has no place (C.05, 6.6)",
       "У № {1} нет места: до выбывания сыграно меньше половины партий (C.05, ст. 6.6)")
PHRASE(MSG_VALUE_UNDEFINED, "no value", "отсутствия значения")
