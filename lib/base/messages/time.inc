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
