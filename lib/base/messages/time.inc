/* Status names and messages of lib/time; see message.h. */
STATUS(CR_ERR_TIME_SYNTAX, "time_syntax")
STATUS(CR_ERR_TIME_AMBIGUOUS, "time_ambiguous")
STATUS(CR_ERR_TIME_RANGE, "time_range")
STATUS(CR_ERR_TIME_IMPOSSIBLE, "time_impossible")

FAILURE(MSG_TIME_QUOTA_RANGE, CR_ERR_TIME_RANGE,
        "a period must have a whole number of moves from 1 to {0}",
        "число ходов в периоде должно быть целым, от 1 до {0}")
FAILURE(MSG_TIME_RANGE, CR_ERR_TIME_RANGE,
        "a time must be from 0 to {0} days",
        "время должно быть в пределах от 0 до {0} дней")
FAILURE(MSG_TIME_TOO_MANY_PERIODS, CR_ERR_TIME_RANGE,
        "a time control can have at most {0} periods",
        "в контроле времени может быть не больше {0} периодов")
FAILURE(MSG_TIME_NONE, CR_ERR_TIME_IMPOSSIBLE,
        "the period gives no time at all",
        "на период не отведено времени")
FAILURE(MSG_TIME_UNREACHABLE, CR_ERR_TIME_IMPOSSIBLE,
        "this period can never start, since the one before it has no number of moves",
        "этот период никогда не начнётся: у предыдущего не указано число ходов")
FAILURE(MSG_TIME_HOURGLASS_ALONE, CR_ERR_TIME_IMPOSSIBLE,
        "an hourglass has one time, with no number of moves, increment or delay",
        "у песочных часов одно время: без числа ходов, добавления и задержки")
FAILURE(MSG_TIME_PER_MOVE_ALONE, CR_ERR_TIME_IMPOSSIBLE,
        "a fixed time per move is a period of one move, with no increment or delay",
        "фиксированное время на ход — это период из одного хода без добавления и задержки")

FAILURE(MSG_TIME_UNKNOWN_WORD, CR_ERR_TIME_SYNTAX,
        "\"{0}\" has no meaning in a time control",
        "непонятно, что означает «{0}» в контроле времени")
FAILURE(MSG_TIME_UNEXPECTED, CR_ERR_TIME_SYNTAX,
        "\"{0}\" is out of place in the time control",
        "«{0}» стоит в контроле времени не на своём месте")
FAILURE(MSG_TIME_MISSING, CR_ERR_TIME_SYNTAX,
        "\"{0}\" gives no time; a time control looks like 90+30 or 15 min + 10 s",
        "в «{0}» не указано время; контроль записывают так: 90+30 или 15 мин + 10 с")
FAILURE(MSG_TIME_NO_BONUS, CR_ERR_TIME_SYNTAX,
        "the increment or delay is missing after \"{0}\"",
        "после «{0}» не указано добавление или задержка")
FAILURE(MSG_TIME_NO_TIME_FOR_MOVES, CR_ERR_TIME_SYNTAX,
        "no time is given for the period of {0} moves",
        "указано число ходов ({0}), но не указано время на них")
FAILURE(MSG_TIME_CUT_SHORT, CR_ERR_TIME_SYNTAX,
        "the time control breaks off after \"{0}\"",
        "контроль времени обрывается после «{0}»")
FAILURE(MSG_TIME_TOO_LONG, CR_ERR_TIME_RANGE,
        "the time control has too many parts, from \"{0}\" on",
        "в контроле времени слишком много частей, начиная с «{0}»")
FAILURE(MSG_TIME_TOO_LARGE, CR_ERR_TIME_RANGE,
        "the number {0} is too large",
        "число {0} слишком велико")
FAILURE(MSG_TIME_TOO_FINE, CR_ERR_TIME_RANGE,
        "the number {0} has more than three decimals",
        "в числе {0} больше трёх знаков после запятой")
FAILURE(MSG_TIME_THOUSANDS, CR_ERR_TIME_AMBIGUOUS,
        "the comma in {0} may mark thousands or decimals; leave it out, or use a point",
        "запятая в {0} может отделять тысячи или дробную часть; уберите её или поставьте точку")
FAILURE(MSG_TIME_NEEDS_UNIT, CR_ERR_TIME_AMBIGUOUS,
        "\"{0}\" can be read in two ways; name the units, as in \"40 moves in 90 min + 30 s\"",
        "«{0}» можно понять по-разному; укажите единицы, например «90 мин на 40 ходов + 30 с»")
FAILURE(MSG_TIME_BONUS_OR_PERIOD, CR_ERR_TIME_AMBIGUOUS,
        "\"{0}\" may be main time or an increment; write, for example, \"90 min + 30 s per move\"",
        "«{0}» может быть основным временем или добавлением; пишите, например, "
        "«90 мин + 30 с на ход»")
FAILURE(MSG_TIME_TWO_BONUSES, CR_ERR_TIME_IMPOSSIBLE,
        "\"{0}\" is a second increment or delay for the same period",
        "«{0}» — второе добавление или задержка в одном периоде")
FAILURE(MSG_TIME_WRONG_MOVE, CR_ERR_TIME_IMPOSSIBLE,
        "the move named at \"{0}\" is not where a period starts or ends",
        "ход, указанный у «{0}», не совпадает с началом или концом периода")
FAILURE(MSG_TIME_BONUS_START, CR_ERR_TIME_IMPOSSIBLE,
        "the increment or delay \"{0}\" must start with the first move of a period",
        "добавление или задержка «{0}» должны действовать с первого хода периода")

/* The forms of a noun stay together and in this order: for 1, for 2 and for 5. */
PHRASE(MSG_TIME_SECOND, "second", "секунда")
PHRASE(MSG_TIME_SECONDS_FEW, "seconds", "секунды")
PHRASE(MSG_TIME_SECONDS_MANY, "seconds", "секунд")
PHRASE(MSG_TIME_MINUTE, "minute", "минута")
PHRASE(MSG_TIME_MINUTES_FEW, "minutes", "минуты")
PHRASE(MSG_TIME_MINUTES_MANY, "minutes", "минут")
PHRASE(MSG_TIME_HOUR, "hour", "час")
PHRASE(MSG_TIME_HOURS_FEW, "hours", "часа")
PHRASE(MSG_TIME_HOURS_MANY, "hours", "часов")
PHRASE(MSG_TIME_DAY, "day", "день")
PHRASE(MSG_TIME_DAYS_FEW, "days", "дня")
PHRASE(MSG_TIME_DAYS_MANY, "days", "дней")
PHRASE(MSG_TIME_MOVE, "move", "ход")
PHRASE(MSG_TIME_MOVES_FEW, "moves", "хода")
PHRASE(MSG_TIME_MOVES_MANY, "moves", "ходов")

PHRASE(MSG_TIME_UNKNOWN, "unknown", "неизвестен")
PHRASE(MSG_TIME_UNLIMITED, "no time limit", "без ограничения времени")
PHRASE(MSG_TIME_HOURGLASS, ", hourglass", ", песочные часы")
PHRASE(MSG_TIME_PER_MOVE, " per move", " на ход")
PHRASE(MSG_TIME_FOR, " for ", " на ")
PHRASE(MSG_TIME_FOR_GAME, " for the game", " на партию")
PHRASE(MSG_TIME_FOR_REST, " for the rest of the game", " до конца партии")
PHRASE(MSG_TIME_REPEATING, ", repeating", ", с повторением")
PHRASE(MSG_TIME_THEN, ", then ", ", затем ")
PHRASE(MSG_TIME_WITH_NO_BONUS, " with no increment", " без добавления")
PHRASE(MSG_TIME_WITH_INCREMENT, ", with an increment of ", ", добавление ")
PHRASE(MSG_TIME_WITH_DELAY, ", with a delay of ", ", задержка ")
PHRASE(MSG_TIME_WITH_BRONSTEIN, ", with a Bronstein delay of ", ", задержка по Бронштейну ")
PHRASE(MSG_TIME_FROM_START, " from move 1", ", начиная с первого хода")
