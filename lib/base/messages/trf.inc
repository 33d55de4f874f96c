/* Status names and messages of lib/trf; see message.h. */
STATUS(CR_ERR_NOT_TRF, "not_trf")
STATUS(CR_ERR_TRF_SYNTAX, "trf_syntax")
STATUS(CR_ERR_TRF_CONTRADICTION, "trf_contradiction")
STATUS(CR_ERR_TRF_POINTS, "trf_points")
STATUS(CR_ERR_TRF_VERSION, "trf_version")

FAILURE(MSG_NOT_TRF, CR_ERR_NOT_TRF,
        "this is not a tournament report file (TRF): no line is a player's record 001 or a "
        "record of the event",
        "это не файл турнирного отчёта (TRF): в нём нет ни записей об участниках (001), ни "
        "записей о турнире")
FAILURE(MSG_TRF_TOO_LARGE, CR_ERR_COMPETITION_LIMIT,
        "a tournament report file may have at most {0} MiB",
        "файл турнирного отчёта может занимать не больше {0} МиБ")
FAILURE(MSG_TRF_TOO_MANY_RANGES, CR_ERR_COMPETITION_LIMIT,
        "there are more records of acceleration or unusual points than any event needs",
        "записей об ускорении или особых очках больше, чем нужно любому турниру")
FAILURE(MSG_TRF_LATER_VERSION, CR_ERR_TRF_VERSION,
        "this comment is of version {0}, which needs a later release of libchessrules",
        "у этого комментария версия {0}, для неё нужен более новый выпуск libchessrules")

/* A field that cannot be read */
FAILURE(MSG_TRF_BAD_FIELD, CR_ERR_TRF_SYNTAX,
        "expected {1}, but found \"{0}\"",
        "здесь должно быть: {1}, а записано «{0}»")
FAILURE(MSG_TRF_SHIFTED, CR_ERR_TRF_SYNTAX,
        "column {0} must be blank: the fields of this line have shifted",
        "позиция {0} должна быть пустой: поля в этой строке сдвинуты")
FAILURE(MSG_TRF_NO_BREAK_SPACE, CR_ERR_TRF_SYNTAX,
        "this line has no-break spaces, as text copied from a web page does; replace them with "
        "plain ones",
        "в этой строке неразрывные пробелы, как в тексте с веб-страницы; замените их обычными")
FAILURE(MSG_TRF_PLAYER_OUT_OF_PLACE, CR_ERR_TRF_SYNTAX,
        "a player's line must begin with 001 and a space",
        "строка участника должна начинаться с 001 и пробела")
PHRASE(MSG_TRF_START_NUMBER, "a start number from 1 to 9999", "стартовый номер от 1 до 9999")
PHRASE(MSG_TRF_SEX, "the sex, m or w", "пол, m или w")
PHRASE(MSG_TRF_RATING, "a rating of at most 4000", "рейтинг не выше 4000")
PHRASE(MSG_TRF_FEDERATION, "a federation's code", "код федерации")
PHRASE(MSG_TRF_FIDE_ID, "a FIDE id", "ID ФИДЕ")
PHRASE(MSG_TRF_DATE, "a date", "дата")
PHRASE(MSG_TRF_POINTS, "a number of points", "число очков")
PHRASE(MSG_TRF_RANK, "a place", "место")
PHRASE(MSG_TRF_COLOR, "a colour", "цвет")
PHRASE(MSG_TRF_GAME_RESULT, "the result of a game", "результат партии")
PHRASE(MSG_TRF_BYE, "a kind of bye", "вид пропуска тура")
PHRASE(MSG_TRF_OUTCOME, "a kind of result", "вид результата")
PHRASE(MSG_TRF_ROUND, "a round", "номер тура")
PHRASE(MSG_TRF_ROUND_COUNT, "the number of rounds", "число туров")
PHRASE(MSG_TRF_RANGES, "ranges that run from the first to the last", "диапазоны от первого к последнему")
PHRASE(MSG_TRF_RECORD, "a record with a code of three characters", "запись с кодом из трёх знаков")
PHRASE(MSG_TRF_OWN_VALUE, "a value in range", "допустимое значение")

/* Contradictions */
FAILURE(MSG_TRF_LISTED_TWICE, CR_ERR_TRF_CONTRADICTION,
        "an earlier comment already says who player {0} is",
        "кто такой участник № {0}, уже сказано в одном из комментариев выше")
FAILURE(MSG_TRF_NO_SUCH_NUMBER, CR_ERR_TRF_CONTRADICTION,
        "no player has the start number {0}",
        "участника со стартовым номером {0} нет")
FAILURE(MSG_TRF_NUMBER_TWICE, CR_ERR_TRF_CONTRADICTION,
        "lines {0} and {1} both have the start number {2}",
        "в строках {0} и {1} один и тот же стартовый номер {2}")
FAILURE(MSG_TRF_SETTING_TWICE, CR_ERR_TRF_CONTRADICTION,
        "lines {0} and {1} give different values for {2}",
        "в строках {0} и {1} разные значения параметра {2}")
FAILURE(MSG_TRF_DETAIL_TWICE, CR_ERR_TRF_CONTRADICTION,
        "an earlier line gives another value for {0}",
        "в одной из строк выше другое значение параметра {0}")
FAILURE(MSG_TRF_ROUND_NOT_PLANNED, CR_ERR_TRF_CONTRADICTION,
        "lines {0} and {1} disagree: the number of rounds is {2}, but round {3} has an entry",
        "строки {0} и {1} противоречат друг другу: число туров — {2}, но есть запись о туре {3}")
FAILURE(MSG_TRF_OWN_OPPONENT, CR_ERR_TRF_CONTRADICTION,
        "in round {2}, player {3} is their own opponent",
        "в туре {2} участник № {3} указан своим же соперником")
FAILURE(MSG_TRF_OPPONENT_SILENT, CR_ERR_TRF_CONTRADICTION,
        "lines {0} and {1} disagree: in round {2}, player {3} names {4} as the opponent, but {4} "
        "has none",
        "строки {0} и {1} противоречат друг другу: в туре {2} у участника № {3} соперник № {4}, "
        "а у № {4} соперника нет")
FAILURE(MSG_TRF_OPPONENT_DISAGREES, CR_ERR_TRF_CONTRADICTION,
        "lines {0} and {1} disagree: in round {2}, player {3} names {4} as the opponent, but {4} "
        "names {5}",
        "строки {0} и {1} противоречат друг другу: в туре {2} у участника № {3} соперник № {4}, "
        "а у № {4} — № {5}")
FAILURE(MSG_TRF_RESULTS_DISAGREE, CR_ERR_TRF_CONTRADICTION,
        "lines {0} and {1} disagree: in round {2}, player {3} has the result \"{6}\" and player "
        "{4} has \"{7}\" in the same game",
        "строки {0} и {1} противоречат друг другу: в туре {2} в одной партии у участника № {3} "
        "результат «{6}», а у № {4} — «{7}»")
FAILURE(MSG_TRF_SAME_COLOR, CR_ERR_TRF_CONTRADICTION,
        "lines {0} and {1} disagree: in round {2}, players {3} and {4} have the same colour in "
        "their game",
        "строки {0} и {1} противоречат друг другу: в туре {2} участники № {3} и № {4} играют "
        "друг с другом одним цветом")
FAILURE(MSG_TRF_NO_COLORS, CR_ERR_TRF_CONTRADICTION,
        "lines {0} and {1} give no colours for the game that players {3} and {4} played in round "
        "{2}",
        "в строках {0} и {1} не указан цвет в партии участников № {3} и № {4} в туре {2}")
FAILURE(MSG_TRF_TWO_BYES, CR_ERR_TRF_CONTRADICTION,
        "player {3}, of line {0}, is given two kinds of bye in round {2}",
        "участнику № {3} из строки {0} оформлены два разных пропуска тура {2}")
FAILURE(MSG_TRF_TWO_VIRTUAL_POINTS, CR_ERR_TRF_CONTRADICTION,
        "an earlier line gives player {0} other virtual points in round {1}",
        "в одной из строк выше у участника № {0} другие виртуальные очки в туре {1}")
FAILURE(MSG_TRF_POINTS_DISAGREE, CR_ERR_TRF_POINTS,
        "player {0} has {1} in the points column, but the results add up to {2}; correct one of "
        "them, or give the scoring in record 162",
        "у участника № {0} в графе очков стоит {1}, а по результатам выходит {2}; исправьте одно "
        "из двух или задайте систему очков в записи 162")

/* Remarks */
FAILURE(MSG_TRF_FIELD_PASSED_OVER, CR_ERR_TRF_SYNTAX,
        "\"{0}\" was passed over: expected {1}",
        "текст «{0}» пропущен, здесь должно быть: {1}")
FAILURE(MSG_TRF_DAY_FIRST, CR_ERR_TRF_SYNTAX,
        "the date {0} was read with the day first",
        "дата {0} прочитана как день, месяц, год")
FAILURE(MSG_TRF_ORDER_WITHOUT_POINTS, CR_ERR_TRF_SYNTAX,
        "record 212 lacks PTS, so points were taken to come first",
        "в записи 212 нет PTS, поэтому первыми считаются очки")
FAILURE(MSG_TRF_COUNT_DISAGREES, CR_ERR_TRF_CONTRADICTION,
        "record 062 gives {0} as the number of players, but the file has {1}",
        "в записи 062 число участников — {0}, а в файле их {1}")
FAILURE(MSG_TRF_BYE_NOT_TAKEN, CR_ERR_TRF_CONTRADICTION,
        "this bye of player {3} was passed over, since line {0} has something else in round {2}",
        "этот пропуск тура у участника № {3} не учтён: в строке {0} о туре {2} записано другое")
FAILURE(MSG_TRF_BYE_AFTER_END, CR_ERR_TRF_CONTRADICTION,
        "these byes were passed over, since the event has no round {0}",
        "эти пропуски не учтены: тура {0} в турнире нет")
FAILURE(MSG_TRF_PLAYER_NOT_FOUND, CR_ERR_TRF_CONTRADICTION,
        "this comment was passed over: its player {0} is gone, renamed, or too like a namesake",
        "комментарий пропущен: его участник № {0} удалён, переименован или неотличим от тёзки")
FAILURE(MSG_TRF_OLD_RANKING, CR_ERR_TRF_CONTRADICTION,
        "this comment was passed over: the list of players has changed since it was written",
        "комментарий пропущен: после его записи список участников изменился")
FAILURE(MSG_TRF_STALE_COMMENT, CR_ERR_TRF_CONTRADICTION,
        "this comment no longer fits the records, and was passed over",
        "этот комментарий больше не соответствует записям и пропущен")
