/* Status names and messages of lib/report; see message.h. */
STATUS(CR_ERR_PLAYERS_FILE, "players_file")
STATUS(CR_ERR_FIDE_LIST, "fide_list")
STATUS(CR_ERR_NOT_ON_LIST, "not_on_list")
STATUS(CR_ERR_LIST_DIFFERS, "list_differs")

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
FAILURE(MSG_WHICH_NAMESAKE, CR_ERR_BAD_PLAYER,
        "several players in the games are called \"{0}\"; give the rating of the one that is meant",
        "в партиях несколько игроков с именем «{0}»; укажите рейтинг того, кто имеется в виду")
FAILURE(MSG_NATIONAL_RATING_UNREADABLE, CR_ERR_BAD_RATING,
        "the national rating of \"{0}\" is not a whole number, or the table has two columns of them",
        "национальный рейтинг игрока «{0}» — не целое число, или в таблице два таких столбца")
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

PHRASE(MSG_COLUMN_BIRTH_DATE,
       "a year or date of birth, such as 2012 or 31.12.2012",
       "год или дата рождения: нужно, например, 2012 или 31.12.2012")
PHRASE(MSG_COLUMN_SEX, "a sex: write m or f", "пол: нужно «м» или «ж»")
PHRASE(MSG_COLUMN_FEDERATION,
       "a federation, which has three Latin letters",
       "федерация: нужны три латинские буквы")

FAILURE(MSG_ENTRIES_NO_HEADER, CR_ERR_PLAYERS_FILE,
        "no line names the columns: above the players, one must be headed \"name\" or \"FIDE id\"",
        "нет строки с названиями столбцов: над списком нужен заголовок «ФИО», «Фамилия» или «Код ФИДЕ»")
FAILURE(MSG_ENTRIES_TOO_LARGE, CR_ERR_PLAYERS_FILE,
        "an entry list may have at most {0} MB",
        "список участников может занимать не больше {0} МБ")
FAILURE(MSG_ENTRY_WITHOUT_NAME, CR_ERR_PLAYERS_FILE,
        "the row has neither a name nor a FIDE id",
        "в строке нет ни имени, ни идентификатора ФИДЕ")
FAILURE(MSG_ENTERED_TWICE, CR_ERR_PLAYERS_FILE,
        "\"{0}\" is entered already; if this is a namesake, add a year of birth or a club",
        "«{0}» уже есть среди участников; если это тёзка, добавьте год рождения или клуб")

FAILURE(MSG_NOT_FIDE_LIST, CR_ERR_FIDE_LIST,
        "this is not FIDE's rating list as TXT or XML; if it is a zip archive, unpack it",
        "это не рейтинг-лист ФИДЕ в формате TXT или XML; если это архив zip, распакуйте его")
FAILURE(MSG_FIDE_LIST_CUT_OFF, CR_ERR_FIDE_LIST,
        "FIDE's list is cut off; download it again",
        "рейтинг-лист ФИДЕ оборван; загрузите его заново")
FAILURE(MSG_FIDE_LIST_COLUMNS, CR_ERR_FIDE_LIST,
        "the values of this line do not stand under their headings",
        "значения в этой строке не стоят под своими заголовками")
FAILURE(MSG_FIDE_LIST_VALUE, CR_ERR_FIDE_LIST,
        "\"{0}\" cannot stand in this field of FIDE's list",
        "«{0}» не может стоять в этом поле рейтинг-листа ФИДЕ")
FAILURE(MSG_NOT_ON_LIST, CR_ERR_NOT_ON_LIST,
        "\"{0}\": FIDE's list has no id {1}",
        "«{0}»: в рейтинг-листе ФИДЕ нет идентификатора {1}")
FAILURE(MSG_LIST_HAS_OTHER_NAME, CR_ERR_LIST_DIFFERS,
        "\"{0}\": on FIDE's list the id {1} is \"{2}\", so nothing was taken from it",
        "«{0}»: в рейтинг-листе ФИДЕ под номером {1} стоит «{2}», поэтому данные не перенесены")
FAILURE(MSG_LIST_HAS_OTHER_RATING, CR_ERR_LIST_DIFFERS,
        "\"{0}\" keeps the rating {1} that was entered; FIDE's list has {2}",
        "«{0}»: оставлен указанный рейтинг {1}, хотя в рейтинг-листе ФИДЕ стоит {2}")

PHRASE(MSG_NOTE_K_ASSUMED,
       "K is assumed without all the facts; a junior's, a newcomer's or a former 2400's differs",
       "K принят по неполным данным; у юниоров, новичков и ранее достигавших 2400 он другой")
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
PHRASE(MSG_NOTE_NAMES_MATCHED,
       "names with the same words in another order are matched as one player",
       "имена из одних и тех же слов в разном порядке приняты за одного игрока")
PHRASE(MSG_NOTE_NAMESAKES,
       "one name seems to be several players, who count as one unless ratings tell them apart",
       "под одним именем, видимо, несколько игроков; если рейтинги их не различают, они учтены как один")
PHRASE(MSG_NOTE_ID_CONFLICT,
       "one FIDE id stands under two unlike names, and is kept for the commoner or earlier one",
       "один идентификатор ФИДЕ стоит у двух непохожих имён; он оставлен более частому или первому")
PHRASE(MSG_NOTE_NEWCOMER,
       "a player with no rating starts from 1000",
       "игрок без рейтинга начинает с 1000")
PHRASE(MSG_NOTE_NOT_NATIONAL,
       "where no national rating is given, the ordinary one is taken for it",
       "где национальный рейтинг не указан, за него принят обычный")
PHRASE(MSG_NOTE_WINNER_CANNOT_MATE,
       "a win is counted as written, though the winner could not have mated, which makes it a draw",
       "победа учтена, как записана, хотя победитель не мог поставить мат, а это ничья")
