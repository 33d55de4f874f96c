/* Status names and messages of lib/report; see message.h. */
STATUS(CR_ERR_PLAYERS_FILE, "players_file")

FAILURE(MSG_BAD_RATING_TAG, CR_ERR_BAD_RATING,
        "the {0} tag holds \"{1}\", which is not a rating",
        "в теге {0} записано «{1}», а это не рейтинг")
FAILURE(MSG_BAD_RESULT_TAG, CR_ERR_BAD_SCORE,
        "the {0} tag holds \"{1}\", which is not a result",
        "в теге {0} записано «{1}», а это не результат")
FAILURE(MSG_TWO_RESULTS, CR_ERR_BAD_SCORE,
        "the Result tag says {0}, but the moves end in {1}",
        "в теге Result записано {0}, а после ходов — {1}")
FAILURE(MSG_SCORES_ABOVE_ONE, CR_ERR_BAD_SCORE,
        "the two scores of a game come to more than one point",
        "сумма очков соперников в партии больше единицы")
PHRASE(MSG_FOR_PLAYER, "player \"{0}\"", "игрок «{0}»")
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
