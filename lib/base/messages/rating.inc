/* Status names and messages of lib/rating; see message.h. */
STATUS(CR_ERR_BAD_RATING, "bad_rating")
STATUS(CR_ERR_BAD_SCORE, "bad_score")
STATUS(CR_ERR_BAD_K, "bad_k")
STATUS(CR_ERR_BAD_PLAYER, "bad_player")

FAILURE(MSG_BAD_RATING, CR_ERR_BAD_RATING,
        "a rating of {0} is impossible: it must be from 1 to {1}",
        "рейтинг {0} невозможен: он должен быть от 1 до {1}")
FAILURE(MSG_BAD_FSHR_RATING, CR_ERR_BAD_RATING,
        "a ФШР rating of {0} is impossible: it must be from {1} to {2}",
        "рейтинг ФШР {0} невозможен: он должен быть от {1} до {2}")
FAILURE(MSG_RATED_AND_UNRATED, CR_ERR_BAD_RATING,
        "the player must have a rating in all the events of one calculation, or in none",
        "рейтинг у игрока должен быть либо во всех турнирах одного расчёта, либо ни в одном")
FAILURE(MSG_BAD_SCORE, CR_ERR_BAD_SCORE,
        "a score of {0}{1}.{2}{3} is impossible: a game scores 0, 0.5 or 1",
        "результат {0}{1},{2}{3} невозможен: за партию дают 0, 0,5 или 1 очко")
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

FAILURE(MSG_BAD_GAME_COUNT, CR_ERR_BAD_PLAYER,
        "a player cannot have played {0} games",
        "число сыгранных партий не может быть равно {0}")
FAILURE(MSG_BAD_BIRTH_YEAR, CR_ERR_BAD_PLAYER,
        "{0} cannot be the player's year of birth",
        "{0} не может быть годом рождения игрока")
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
PHRASE(MSG_EXCLUDED_DUPLICATE,
       "the game is a duplicate of an earlier one, and counts once",
       "это повтор уже встречавшейся партии; она учтена один раз")
PHRASE(MSG_EXCLUDED_CONTRADICTED,
       "the result contradicts the board, or another copy of the game",
       "результат противоречит позиции на доске или другой записи этой партии")
PHRASE(MSG_EXCLUDED_UNKNOWN_PLAYER, "a player is unknown", "один из игроков неизвестен")
PHRASE(MSG_EXCLUDED_BY_ARBITER,
       "the game is marked as not to be rated",
       "партия отмечена как не подлежащая обсчёту")
