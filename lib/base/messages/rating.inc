/* Status names and messages of lib/rating; see message.h. */
STATUS(CR_ERR_BAD_RATING, "bad_rating")
STATUS(CR_ERR_BAD_SCORE, "bad_score")
STATUS(CR_ERR_BAD_K, "bad_k")
STATUS(CR_ERR_BAD_PLAYER, "bad_player")
STATUS(CR_ERR_PLAYERS_FILE, "players_file")

FAILURE(MSG_BAD_RATING, CR_ERR_BAD_RATING,
        "a rating of {0} is impossible: it must be from 1 to {1}",
        "рейтинг {0} невозможен: он должен быть от 1 до {1}")
FAILURE(MSG_BAD_RATING_TAG, CR_ERR_BAD_RATING,
        "the {0} tag holds \"{1}\", which is not a rating",
        "в теге {0} записано «{1}», а это не рейтинг")
FAILURE(MSG_RATED_AND_UNRATED, CR_ERR_BAD_RATING,
        "the player must have a rating in all the events of one calculation, or in none",
        "рейтинг у игрока должен быть либо во всех турнирах одного расчёта, либо ни в одном")
FAILURE(MSG_BAD_SCORE, CR_ERR_BAD_SCORE,
        "a score of {0}{1}.{2}{3} is impossible: a game scores 0, 0.5 or 1",
        "результат {0}{1},{2}{3} невозможен: за партию дают 0, 0,5 или 1 очко")
FAILURE(MSG_BAD_RESULT_TAG, CR_ERR_BAD_SCORE,
        "the {0} tag holds \"{1}\", which is not a result",
        "в теге {0} записано «{1}», а это не результат")
FAILURE(MSG_TWO_RESULTS, CR_ERR_BAD_SCORE,
        "the Result tag says {0}, but the moves end in {1}",
        "в теге Result записано {0}, а после ходов — {1}")
FAILURE(MSG_SCORES_ABOVE_ONE, CR_ERR_BAD_SCORE,
        "the two scores of a game come to more than one point",
        "сумма очков соперников в партии больше единицы")
FAILURE(MSG_BAD_K, CR_ERR_BAD_K,
        "a K of {0} is impossible: it must be from 1 to {1}",
        "коэффициент K = {0} невозможен: он должен быть от 1 до {1}")
FAILURE(MSG_DATE_TOO_EARLY, CR_ERR_BAD_DATE,
        "the rating regulations from before 1 March 2024 are not supported",
        "положения о рейтинге, действовавшие до 1 марта 2024 года, не поддерживаются")
FAILURE(MSG_AGE_NEEDS_DATE, CR_ERR_BAD_DATE,
        "a date is needed to tell the player's age from the year of birth",
        "чтобы определить возраст игрока по году рождения, нужна дата")
FAILURE(MSG_EVENTS_OUT_OF_ORDER, CR_ERR_BAD_DATE,
        "the events that lead to a first rating must be added in order of date",
        "турниры для расчёта первого рейтинга нужно добавлять в порядке их дат")
FAILURE(MSG_TOO_MANY_RATED_GAMES, CR_ERR_ARGUMENT,
        "one calculation can hold at most {0} games or events",
        "в одном расчёте может быть не больше {0} партий или турниров")

PHRASE(MSG_FOR_PLAYER, "player \"{0}\"", "игрок «{0}»")
FAILURE(MSG_BAD_GAME_COUNT, CR_ERR_BAD_PLAYER,
        "a player cannot have played {0} games",
        "число сыгранных партий не может быть равно {0}")
FAILURE(MSG_BAD_BIRTH_YEAR, CR_ERR_BAD_PLAYER,
        "{0} cannot be the player's year of birth",
        "{0} не может быть годом рождения игрока")
FAILURE(MSG_BAD_FIDE_ID, CR_ERR_BAD_PLAYER,
        "{0} is not a FIDE id",
        "{0} — не идентификатор ФИДЕ")
FAILURE(MSG_BAD_ID_TAG, CR_ERR_BAD_PLAYER,
        "the {0} tag holds \"{1}\", which is not a FIDE id",
        "в теге {0} записано «{1}», а это не идентификатор ФИДЕ")
FAILURE(MSG_BAD_PLAYER_NAME, CR_ERR_BAD_PLAYER,
        "the name \"{0}\" must be UTF-8 text with no NUL, of at most {1} bytes",
        "имя «{0}» должно быть текстом в UTF-8 без NUL, не длиннее {1} байт")
FAILURE(MSG_NAMELESS_PLAYER, CR_ERR_BAD_PLAYER,
        "a player has neither a name nor a FIDE id",
        "у игрока нет ни имени, ни идентификатора ФИДЕ")
FAILURE(MSG_NAMESAKES, CR_ERR_BAD_PLAYER,
        "the name \"{0}\" goes with several FIDE ids; give the id wherever the name stands",
        "имени «{0}» соответствует несколько идентификаторов ФИДЕ; укажите идентификатор везде, "
        "где стоит это имя")
FAILURE(MSG_PLAYS_HIMSELF, CR_ERR_BAD_PLAYER,
        "\"{0}\" is both White and Black in one game: the names or the FIDE ids are the same",
        "«{0}» играет в одной партии и белыми, и чёрными: совпадают имена или идентификаторы ФИДЕ")
FAILURE(MSG_PLAYER_GIVEN_TWICE, CR_ERR_BAD_PLAYER,
        "\"{0}\" is among the players twice, with different data",
        "«{0}» встречается в списке игроков дважды, с разными данными")

FAILURE(MSG_PLAYERS_WORKBOOK, CR_ERR_PLAYERS_FILE,
        "this is a workbook, not text; save it as CSV",
        "это книга электронной таблицы, а не текст; сохраните её в формате CSV")
FAILURE(MSG_PLAYERS_NO_HEADER, CR_ERR_PLAYERS_FILE,
        "no line names the columns: one must be \"name\" or \"id\", and another \"k\", \"rating\", "
        "\"birth year\", \"games\" or \"peak\", with commas, semicolons or tabs between them",
        "нет строки с названиями столбцов: нужен столбец «ФИО» или «ID» и хотя бы один из «K», "
        "«рейтинг», «год рождения», «партий», «пик» — через запятую, точку с запятой или табуляцию")
FAILURE(MSG_PLAYERS_NONE, CR_ERR_PLAYERS_FILE,
        "there are no players below the header",
        "под заголовком нет ни одного игрока")
FAILURE(MSG_PLAYERS_REPEATED_COLUMN, CR_ERR_PLAYERS_FILE,
        "column {0} has the same meaning as an earlier one; remove or rename one of them",
        "столбец {0} повторяет по смыслу один из предыдущих; удалите или переименуйте один из них")
FAILURE(MSG_PLAYERS_EXTRA_CELLS, CR_ERR_PLAYERS_FILE,
        "the row has more cells than the header; put a name with a comma in quotation marks",
        "в строке больше ячеек, чем в заголовке; имя с запятой нужно заключить в кавычки")
FAILURE(MSG_PLAYERS_OPEN_QUOTE, CR_ERR_PLAYERS_FILE,
        "a quotation mark is never closed",
        "кавычка не закрыта")
FAILURE(MSG_PLAYERS_LONG_CELL, CR_ERR_PLAYERS_FILE,
        "the cell \"{0}\" is too long; a quotation mark may be missing",
        "ячейка «{0}» слишком длинная; возможно, пропущена кавычка")
FAILURE(MSG_PLAYERS_BAD_VALUE, CR_ERR_PLAYERS_FILE,
        "\"{0}\" is not {1}",
        "«{0}» — не {1}")
PHRASE(MSG_COLUMN_ID, "a FIDE id, written out in digits", "идентификатор ФИДЕ, записанный цифрами")
PHRASE(MSG_COLUMN_K, "a K, which is a whole number", "коэффициент K: нужно целое число")
PHRASE(MSG_COLUMN_RATING, "a rating, which is a whole number", "рейтинг: нужно целое число")
PHRASE(MSG_COLUMN_BIRTH, "a year of birth, in four digits", "год рождения: нужны четыре цифры")
PHRASE(MSG_COLUMN_GAMES, "a number of games", "число партий")
PHRASE(MSG_COLUMN_PEAK, "a peak rating, which is a whole number",
       "наивысший рейтинг: нужно целое число")

PHRASE(MSG_NOT_EXCLUDED, "the game is rated", "партия обсчитывается")
PHRASE(MSG_EXCLUDED_UNPLAYED, "the game was not played", "партия не была сыграна")
PHRASE(MSG_EXCLUDED_UNFINISHED, "the game has no result", "у партии нет результата")
PHRASE(MSG_EXCLUDED_VARIANT,
       "the game is not ordinary chess from the initial position",
       "партия сыграна не в обычные шахматы или не из начальной позиции")
PHRASE(MSG_EXCLUDED_UNKNOWN_TIME, "the time control is unknown", "контроль времени неизвестен")
PHRASE(MSG_EXCLUDED_TIME_KIND,
       "FIDE does not rate games with no clock, a fixed time per move or an hourglass",
       "ФИДЕ не обсчитывает партии без часов, с фиксированным временем на ход и с песочными часами")
PHRASE(MSG_EXCLUDED_UNEQUAL_TIMES, "the players have unequal times", "у соперников разное время")
PHRASE(MSG_EXCLUDED_TOO_FAST,
       "rated blitz needs more than 3 minutes for 60 moves",
       "для обсчёта блица нужно больше 3 минут на 60 ходов")
PHRASE(MSG_EXCLUDED_FOR_RATINGS,
       "60 moves need 90 minutes if a player is rated 1800 or more, and 120 from 2400",
       "на 60 ходов нужно 90 минут, если у одного из игроков рейтинг от 1800, и 120 — если от 2400")
PHRASE(MSG_EXCLUDED_SHORT_PERIOD,
       "the first period has fewer than 30 moves",
       "в первом периоде меньше 30 ходов")
PHRASE(MSG_EXCLUDED_RATING_GAP,
       "the ratings are 600 or more apart, and one is above 2600",
       "разница рейтингов 600 или больше, и один из них выше 2600")
PHRASE(MSG_EXCLUDED_UNRATED_OPPONENT, "the opponent is unrated", "у соперника нет рейтинга")
PHRASE(MSG_EXCLUDED_FIRST_ZERO,
       "a newcomer's first event is discarded if it brings no points against rated players",
       "первый турнир новичка не учитывается, если он не набрал очков с соперниками с рейтингом")
PHRASE(MSG_EXCLUDED_EXPIRED,
       "the game is outside the 26 months that count for a first rating",
       "партия не входит в 26 месяцев, которые учитываются для первого рейтинга")
PHRASE(MSG_EXCLUDED_OTHER_LIST,
       "the time control belongs to another rating list",
       "контроль времени относится к другому рейтинг-листу")

PHRASE(MSG_NOTE_K_ASSUMED,
       "K is assumed from the rating alone; a junior's, a newcomer's or a former 2400's differs",
       "K принят по одному рейтингу; у юниоров, новичков и ранее достигавших 2400 он другой")
PHRASE(MSG_NOTE_TIME_UNKNOWN,
       "games with a missing or unreadable time control are taken to qualify for the list",
       "партии, где контроль времени не указан или не прочитан, приняты как подходящие для обсчёта")
PHRASE(MSG_NOTE_TIME_IN_MINUTES,
       "a time control such as \"90+30\" is taken as minutes, though PGN counts seconds",
       "контроль вида «90+30» принят в минутах, хотя в PGN время пишут в секундах")
PHRASE(MSG_NOTE_OLD_GAMES,
       "games before 1 March 2024 are rated by the rules of that day, so FIDE's figures may differ",
       "партии до 1 марта 2024 года обсчитаны по правилам на эту дату; у ФИДЕ цифры могут быть иными")
PHRASE(MSG_NOTE_NO_MOVES_PLAYED,
       "results with no moves are taken as played games",
       "результаты без ходов приняты как сыгранные партии")
PHRASE(MSG_NOTE_NO_MOVES_FORFEIT,
       "wins with no moves are taken as forfeits",
       "победы без ходов приняты как неявки соперника")
PHRASE(MSG_NOTE_RATING_VARIES,
       "a player's rating differs between games; each event uses its earliest",
       "рейтинг игрока в разных партиях различается; в каждом турнире взят самый ранний")
PHRASE(MSG_NOTE_UNUSED_PLAYERS,
       "some of the given players match nobody in the games",
       "некоторые игроки из списка не найдены в партиях")
PHRASE(MSG_NOTE_DATE_UNKNOWN,
       "games with a missing or unreadable date are rated by the rules of 1 October 2025",
       "партии, где дата не указана или не прочитана, обсчитаны по правилам на 1 октября 2025 года")
