/* Status names and messages of lib/competition; see message.h. */
STATUS(CR_ERR_NO_PARTICIPANT, "no_participant")
STATUS(CR_ERR_NO_ROUND, "no_round")
STATUS(CR_ERR_BAD_PARTICIPANT, "bad_participant")
STATUS(CR_ERR_BAD_SETTING, "bad_setting")
STATUS(CR_ERR_BAD_OUTCOME, "bad_outcome")
STATUS(CR_ERR_BAD_BOARDS, "bad_boards")
STATUS(CR_ERR_ALREADY_PAIRED, "already_paired")
STATUS(CR_ERR_RESULTS_MISSING, "results_missing")
STATUS(CR_ERR_COMPETITION_OVER, "competition_over")
STATUS(CR_ERR_COMPETITION_LIMIT, "competition_limit")
STATUS(CR_ERR_UNSUPPORTED_SYSTEM, "unsupported_system")

/* Limits */
FAILURE(MSG_TOO_MANY_PARTICIPANTS, CR_ERR_COMPETITION_LIMIT,
        "a competition may have at most {0} participants",
        "в соревновании может быть не больше {0} участников")
FAILURE(MSG_TOO_MANY_ROUNDS, CR_ERR_COMPETITION_LIMIT,
        "a competition may have at most {0} rounds",
        "в соревновании может быть не больше {0} туров")
FAILURE(MSG_TOO_MANY_FORBIDDEN, CR_ERR_COMPETITION_LIMIT,
        "the forbidden groups may have at most {0} members in all",
        "во всех запретах на встречи может быть не больше {0} участников")
FAILURE(MSG_TEXT_TOO_LONG, CR_ERR_COMPETITION_LIMIT,
        "the text is longer than {0} bytes",
        "текст длиннее, чем допустимо: предел в байтах — {0}")

/* Settings */
FAILURE(MSG_SETTING_VALUE, CR_ERR_BAD_SETTING,
        "{0} cannot be {1}",
        "у параметра {0} не может быть значения {1}")
FAILURE(MSG_ROUNDS_RANGE, CR_ERR_BAD_SETTING,
        "the number of rounds must be from 1 to {0}, not {1}",
        "число туров должно быть от 1 до {0}, а не {1}")
FAILURE(MSG_FORBIDDEN_IN_SCHEDULE, CR_ERR_BAD_SETTING,
        "in a round robin everybody meets, so no pair can be forbidden",
        "в круговом турнире каждый играет с каждым, и запретить пару нельзя")
FAILURE(MSG_SETTING_FIXED, CR_ERR_ALREADY_PAIRED,
        "the {0} cannot change once a round is paired",
        "параметр {0} нельзя менять после жеребьёвки первого тура")
FAILURE(MSG_FEWER_ROUNDS_THAN_PAIRED, CR_ERR_ALREADY_PAIRED,
        "round {0} is already paired, so there cannot be fewer rounds; unpair it first",
        "жеребьёвка тура {0} уже проведена, и туров не может быть меньше; сначала отмените её")
FAILURE(MSG_ROUNDS_OF_ROUND_ROBIN, CR_ERR_BAD_SETTING,
        "the rounds of a round robin follow from the number of its participants",
        "число туров в круговом турнире определяется числом участников")
FAILURE(MSG_ROUNDS_UNKNOWN, CR_ERR_BAD_SETTING,
        "the number of rounds is not known, and the pairing depends on it; a TRF gives it in "
        "record 142 or XXR",
        "число туров неизвестно, а жеребьёвка от него зависит; в TRF его задаёт запись 142 или "
        "XXR")
FAILURE(MSG_BAKU_SCORING, CR_ERR_BAD_SETTING,
        "Baku acceleration needs a win to be worth two draws and a loss nothing (C.04.7 1.1)",
        "для бакинского ускорения победа должна стоить две ничьи, а поражение — ноль (C.04.7 1.1)")
FAILURE(MSG_DETAIL_NOT_PLAIN, CR_ERR_BAD_SETTING,
        "\"{0}\" holds a control character or is not UTF-8",
        "в тексте «{0}» есть управляющий символ, или он не в UTF-8")
FAILURE(MSG_TYPE_CODE_OF_OWN_SYSTEM, CR_ERR_BAD_SETTING,
        "the type code follows from the system, unless that is other_swiss or other_schedule",
        "код типа турнира определяется системой, кроме систем other_swiss и other_schedule")
FAILURE(MSG_TYPE_CODE_AND_TEAMS, CR_ERR_BAD_SETTING,
        "the type code must have TEAM in a team event, and in no other",
        "слово TEAM должно быть в коде типа командного соревнования, и только в нём")
FAILURE(MSG_GROUP_TOO_SMALL, CR_ERR_BAD_SETTING,
        "a forbidden group needs at least two participants",
        "в запрете на встречу должно быть хотя бы два участника")
FAILURE(MSG_TWICE_IN_GROUP, CR_ERR_BAD_SETTING,
        "player {0} ({1}) stands twice in the forbidden group",
        "участник № {0} ({1}) указан в запрете на встречу дважды")
FAILURE(MSG_TEAMS_NOT_SUPPORTED, CR_ERR_UNSUPPORTED_SYSTEM,
        "this is a team event, which can be read and written but not paired or renumbered",
        "это командное соревнование: его можно читать и записывать, но нельзя проводить "
        "жеребьёвку и менять номера")
FAILURE(MSG_SYSTEM_NOT_PAIRED, CR_ERR_UNSUPPORTED_SYSTEM,
        "the system {0} is not supported: only the Dutch system of 2026 and the Berger tables "
        "are paired",
        "система {0} не поддерживается: жеребьёвка возможна только по голландской системе 2026 "
        "года и по таблицам Бергера")

/* Participants */
FAILURE(MSG_NO_SUCH_PARTICIPANT, CR_ERR_NO_PARTICIPANT,
        "no participant has the id {0}",
        "участника с идентификатором {0} нет")
FAILURE(MSG_NO_SUCH_START_NUMBER, CR_ERR_NO_PARTICIPANT,
        "there is no start number {0}: they run from 1 to {1}",
        "стартового номера {0} нет: номера идут от 1 до {1}")
FAILURE(MSG_PARTICIPANT_NEEDS_NAME, CR_ERR_BAD_PARTICIPANT,
        "a participant needs a name",
        "у участника должно быть имя")
FAILURE(MSG_PARTICIPANT_NOT_PLAIN, CR_ERR_BAD_PARTICIPANT,
        "\"{0}\" holds a control character or is not UTF-8",
        "в тексте «{0}» есть управляющий символ, или он не в UTF-8")
FAILURE(MSG_FACT_RANGE, CR_ERR_BAD_PARTICIPANT,
        "a participant's {0} cannot be {1}: it must be from 0 to {2}",
        "поле {0} у участника не может быть равно {1}: допустимо от 0 до {2}")
FAILURE(MSG_BAD_BIRTH_DATE, CR_ERR_BAD_PARTICIPANT,
        "{0} is not a date of birth in the form YYYYMMDD",
        "{0} — не дата рождения в виде ГГГГММДД")
FAILURE(MSG_BAD_FEDERATION_CODE, CR_ERR_BAD_PARTICIPANT,
        "a federation is a code of up to three Latin letters, such as NOR",
        "федерация задаётся кодом не длиннее трёх латинских букв, например NOR")
FAILURE(MSG_UNKNOWN_TITLE, CR_ERR_BAD_PARTICIPANT,
        "\"{0}\" is not a FIDE title: they are GM, IM, WGM, FM, WIM, CM, WFM and WCM",
        "«{0}» — не звание ФИДЕ: есть GM, IM, WGM, FM, WIM, CM, WFM и WCM")
FAILURE(MSG_FIDE_ID_TAKEN, CR_ERR_BAD_PARTICIPANT,
        "player {0} ({1}) already has the FIDE id {2}",
        "ID ФИДЕ {2} уже есть у участника № {0} ({1})")
FAILURE(MSG_HAS_WITHDRAWN, CR_ERR_BAD_PARTICIPANT,
        "player {0} ({1}) has withdrawn from round {2} on",
        "участник № {0} ({1}) выбыл, начиная с тура {2}")
FAILURE(MSG_HAS_NOT_WITHDRAWN, CR_ERR_BAD_PARTICIPANT,
        "player {0} ({1}) has not withdrawn",
        "участник № {0} ({1}) не выбывал")
FAILURE(MSG_NUMBERS_FIXED, CR_ERR_ALREADY_PAIRED,
        "it is too late to change start numbers: round {0} is paired",
        "менять стартовые номера поздно: жеребьёвка тура {0} уже проведена")
FAILURE(MSG_ROUND_ROBIN_BEGUN, CR_ERR_ALREADY_PAIRED,
        "nobody can join a round robin or be deleted from it once it has begun; a player who "
        "leaves is withdrawn",
        "после начала кругового турнира нельзя ни добавить, ни удалить участника; ушедшего "
        "отмечают как выбывшего")
FAILURE(MSG_REMOVING_PAIRED, CR_ERR_ALREADY_PAIRED,
        "player {0} ({1}) was paired in round {2}, and so can be withdrawn but not deleted",
        "участник № {0} ({1}) попал в жеребьёвку тура {2}, поэтому его можно снять с турнира, но "
        "не удалить")

/* Rounds */
FAILURE(MSG_ROUND_NOT_PLANNED, CR_ERR_NO_ROUND,
        "there is no round {0}: the competition has {1}",
        "тура {0} нет: число туров в соревновании — {1}")
FAILURE(MSG_BAD_ROUND_RANGE, CR_ERR_NO_ROUND,
        "there are no rounds from {0} to {1}",
        "туров с {0} по {1} нет")
FAILURE(MSG_ROUND_NOT_PAIRED_YET, CR_ERR_NO_ROUND,
        "round {0} is not paired yet",
        "жеребьёвка тура {0} ещё не проведена")
FAILURE(MSG_NO_BOARD_IN_ROUND, CR_ERR_NO_ROUND,
        "round {0} has no board {1}: it has {2}",
        "в туре {0} нет доски {1}: число досок — {2}")
FAILURE(MSG_ROUND_IS_PAIRED, CR_ERR_ALREADY_PAIRED,
        "round {0} is already paired; unpair it, or correct its boards or results",
        "жеребьёвка тура {0} уже проведена; отмените её либо исправьте пары или результаты")
FAILURE(MSG_ALL_ROUNDS_PAIRED, CR_ERR_COMPETITION_OVER,
        "round {0} was the last; raise the number of rounds to pair another",
        "тур {0} был последним; чтобы провести ещё один, увеличьте число туров")
FAILURE(MSG_ROUND_ROBIN_OVER, CR_ERR_COMPETITION_OVER,
        "round {0} was the last of the round robin",
        "тур {0} был последним в круговом турнире")
FAILURE(MSG_RESULTS_MISSING, CR_ERR_RESULTS_MISSING,
        "round {0} has no result on board {1} (missing in all: {2}); enter it, or mark the game "
        "adjourned",
        "в туре {0} нет результата на доске {1} (всего не хватает: {2}); введите его или "
        "отметьте партию как отложенную")
FAILURE(MSG_ROUND_ROBIN_NEEDS_TWO, CR_ERR_BAD_BOARDS,
        "a round robin needs at least two participants",
        "в круговом турнире должно быть хотя бы два участника")
FAILURE(MSG_ROUND_NEEDS_BOARD, CR_ERR_BAD_BOARDS,
        "a round needs at least one board",
        "в туре должна быть хотя бы одна доска")
FAILURE(MSG_ON_TWO_BOARDS, CR_ERR_BAD_BOARDS,
        "player {0} ({1}) is paired twice",
        "участник № {0} ({1}) указан в парах дважды")
FAILURE(MSG_LEFT_OFF_BOARDS, CR_ERR_BAD_BOARDS,
        "player {0} ({1}) is on no board of round {2}, and has no bye",
        "участника № {0} ({1}) нет в парах тура {2}, и пропуск тура ему не оформлен")
FAILURE(MSG_ABSENT_ON_BOARD, CR_ERR_BAD_BOARDS,
        "player {0} ({1}) has a bye in round {2} or has withdrawn; take that back first",
        "участник № {0} ({1}) пропускает тур {2} или выбыл; сначала отмените это")
FAILURE(MSG_SECOND_ALLOCATED_BYE, CR_ERR_BAD_BOARDS,
        "player {0} ({1}) already has the allocated bye of round {2}",
        "в туре {2} без пары по жеребьёвке уже остался участник № {0} ({1})")
FAILURE(MSG_MET_IN_ROUND_ROBIN, CR_ERR_BAD_BOARDS,
        "players {0} ({1}) and {2} ({3}) have no game left to play in this round robin",
        "участники № {0} ({1}) и № {2} ({3}) уже сыграли между собой все партии этого кругового "
        "турнира")

/* Results and byes */
FAILURE(MSG_UNREADABLE_RESULT, CR_ERR_BAD_OUTCOME,
        "\"{0}\" is not the result of a game; write 1-0, 0-1 or 1/2, or for a forfeit +-, -+ or "
        "--",
        "«{0}» — не результат партии; пишите 1-0, 0-1 или 1/2, а при неявке +-, -+ или --")
FAILURE(MSG_OUTCOMES_DISAGREE, CR_ERR_BAD_OUTCOME,
        "these two outcomes cannot be the sides of one game",
        "у одной партии не может быть таких двух исходов")
FAILURE(MSG_RESULT_OF_BYE, CR_ERR_BAD_OUTCOME,
        "board {1} of round {0} is the allocated bye, which takes no result",
        "на доске {1} в туре {0} участник без пары, и результат там не нужен")
FAILURE(MSG_NOT_A_BYE, CR_ERR_BAD_OUTCOME,
        "that outcome is the result of a game, not a bye",
        "это результат партии, а не пропуск тура")
FAILURE(MSG_ALLOCATED_BYE_IN_ADVANCE, CR_ERR_BAD_OUTCOME,
        "the allocated bye is given by the pairing; in advance, give a full-point, half-point or "
        "zero-point bye",
        "без пары участника оставляет жеребьёвка; заранее можно оформить пропуск тура с очком, "
        "половиной очка или без очков")
FAILURE(MSG_BYE_IN_SCHEDULE, CR_ERR_BAD_OUTCOME,
        "a round robin has no byes but the free round; a missed game is a forfeit",
        "в круговом турнире нет пропусков, кроме свободного тура; пропущенная партия — это неявка")
FAILURE(MSG_HAS_OPPONENT, CR_ERR_ALREADY_PAIRED,
        "player {0} ({1}) has an opponent in round {2}; enter a forfeit, or change the boards",
        "у участника № {0} ({1}) в туре {2} есть соперник; введите неявку или измените пары")
