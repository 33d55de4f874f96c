/* Rulings and refusals in words, and the names of the constants. */
#include "script.h"

static const struct {
    script story; /* its last event is the one said */
    const char *english;
    const char *russian;
} rulings[] = {
    { { "mate", NULL, NULL, NULL, "f3 e5 g4 Qh4 -> checkmate 0-1" },
      "White is checkmated; Black wins (Art. 5.1.1)",
      "король белых получил мат; чёрные выиграли (ст. 5.1.1)" },
    { { "drawn flag", "7k/8/8/8/8/8/8/R3K3 w - - 0 1", "1", NULL,
        "start; @60 check_flag -> timeout 1/2-1/2" },
      "White has run out of time; Black cannot checkmate: there is not enough material; the game "
      "is drawn (Art. 6.9)",
      "белые просрочили время; чёрные не могут поставить мат: недостаточно материала; ничья (ст. "
      "6.9)" },
    { { "unproven flag", NULL, "1", "solver_nodes=1", "start; e4; @60 check_flag -> timeout 1-0" },
      "Black has run out of time; the search did not settle whether White can checkmate; White "
      "wins (Art. 6.9)",
      "чёрные просрочили время; перебор не установил, могут ли белые поставить мат; белые выиграли "
      "(ст. 6.9)" },
    { { "online resignation", NULL, NULL, "online", "resign black -> resignation 1-0" },
      "Black has resigned; White wins (Art. 5.1.2)",
      "чёрные сдались; белые выиграли (ст. 5.1.2)" },
    { { "wrong claim", NULL, "90", NULL, "claim_draw white 3" },
      "White's claim of a draw is incorrect; Black gets 2 min more (Art. 9.5.3)",
      "требование ничьей со стороны белых необоснованно; чёрные получают дополнительно 2 мин (ст. "
      "9.5.3)" },
    { { "seconds", NULL, "90", "penalty_ms=90000", "claim_draw white 3" },
      "White's claim of a draw is incorrect; Black gets 90 s more (Art. 9.5.3)",
      NULL },
    { { "milliseconds", NULL, "90", "penalty_ms=1500", "claim_draw white 3" },
      "White's claim of a draw is incorrect; Black gets 1500 ms more (Art. 9.5.3)",
      NULL },
    { { "online draw", "7k/8/6K1/8/8/8/8/R7 w - - 99 120", NULL, "online",
        "Ra2 -> fifty_moves_automatic 1/2-1/2" },
      "each side has made 50 moves with no capture or pawn move; the game is drawn (Online "
      "Regulations, Art. 5.4)",
      NULL },
    { { "aborted", NULL, "3", "first_move_ms=30000", "abort black -> aborted *" },
      "Black has called the game off; the game is aborted",
      "чёрные отказались от игры; партия отменена" },
    { { "no first move", NULL, "3", "first_move_ms=30000",
        "start; @30 check_flag -> first_move_missed *" },
      "White has not made a first move in time; the game is aborted",
      "белые не сделали первый ход вовремя; партия отменена" },
    { { "abandoned", NULL, "3", "absence_ms=60000",
        "start; leave black; @60 check_flag -> abandoned 1-0" },
      "Black has left the game and not come back in time; White wins",
      "чёрные покинули партию и не вернулись вовремя; белые выиграли" },
    { { "void", NULL, NULL, NULL, "adjudicate 0 -> adjudicated *" },
      "the arbiter has decided the game; the game is void (Art. 12.9)",
      NULL },
    { { "0-0", NULL, NULL, NULL, "forfeit nobody -> double_forfeit 0-0" },
      "both players have defaulted; the result is 0-0 (Art. 6.7.1)",
      NULL },
};

static const char *said(const cr_ruling *ruling, cr_language language)
{
    static char text[CR_MAX_MESSAGE_SIZE];

    ASSERT_OK(cr_ruling_message(ruling, language, text, sizeof text, NULL, NULL));
    return text;
}

START_TEST(rulings_are_said_with_their_articles)
{
    cr_game *game = play_script(&rulings[_i].story);
    cr_ruling ruling = { .size = sizeof ruling };

    ASSERT_OK(cr_game_event(game, cr_game_event_count(game) - 1, NULL, &ruling, NULL));
    ck_assert_str_eq(said(&ruling, CR_LANGUAGE_ENGLISH), rulings[_i].english);
    if (rulings[_i].russian)
        ck_assert_str_eq(said(&ruling, CR_LANGUAGE_RUSSIAN), rulings[_i].russian);
    cr_game_free(game);
}
END_TEST

START_TEST(every_decision_has_words_in_both_languages)
{
    const cr_ruling ruling = { .size = sizeof ruling, .decision = _i };

    ck_assert_ptr_nonnull(cr_decision_name(_i));
    ck_assert((_i == CR_DECISION_NONE || _i >= CR_DECISION_ABORTED) ==
              (*cr_decision_article(_i) == '\0'));
    ck_assert_ptr_null(strchr(said(&ruling, CR_LANGUAGE_ENGLISH), '{'));
    ck_assert_ptr_null(strpbrk(said(&ruling, CR_LANGUAGE_RUSSIAN), "{aeiou"));
}
END_TEST

static const struct {
    script story;
    const char *move;
    const char *message;
} refusals[] = {
    { { "piece", NULL, NULL, NULL, "touch g1" },
      "e4",
      "touch-move: the knight on g1 must be moved (Art. 4.3.1)" },
    { { "capture", NULL, NULL, NULL, "e4 d5; touch d5" },
      "e5",
      "touch-move: the pawn on d5 must be captured (Art. 4.3.2)" },
    { { "pair", NULL, NULL, NULL, "e4 d5; touch e4; touch d5" },
      "e5",
      "touch-move: the pawn on d5 must be captured (Art. 4.3.3)" },
    { { "square", NULL, NULL, NULL, "release e2e3" },
      "e4",
      "touch-move: the pawn on e2 must go to e3 (Art. 4.7)" },
    { { "declared", NULL, NULL, NULL, "claim_draw white 3 e2e3" },
      "e4",
      "the declared move, from e2 to e3, must be played (Art. 9.5.3)" },
    { { "promotion", "7k/1P6/8/8/8/8/8/K7 w - - 0 1", NULL, NULL, "touch_promotion b8r" },
      "b8=Q",
      "touch-move: the pawn must become a rook on b8 (Art. 4.4.4)" },
    { { "castling", "4k3/8/8/8/8/8/6P1/5KRB w G - 0 1", NULL, "chess960", "touch g1" },
      "O-O",
      "touch-move: the rook was touched before the king, which rules out this castling (Art. "
      "4.4.2)" },
};

START_TEST(a_refused_move_says_what_must_be_played)
{
    cr_game *game = play_script(&refusals[_i].story);
    const char *move = refusals[_i].move;
    cr_error error = { 0 };

    ASSERT_STATUS(cr_game_play_text(game, move, strlen(move), 0, NULL, &error), CR_ERR_TOUCH_MOVE);
    ck_assert_str_eq(error.message, refusals[_i].message);
    ck_assert_int_eq(error.ply, cr_game_plies(game) + 1);
    cr_game_free(game);
}
END_TEST

START_TEST(an_event_after_the_end_is_refused_in_words)
{
    const script resigned = { "resigned", NULL, NULL, "online", "resign white -> resignation 0-1" };
    cr_game *game = play_script(&resigned);
    char russian[CR_MAX_MESSAGE_SIZE];
    cr_error error = { 0 };

    ASSERT_STATUS(cr_game_play_text(game, "e4", 2, 0, NULL, &error), CR_ERR_GAME_OVER);
    ASSERT_OK(cr_error_message(&error, CR_LANGUAGE_RUSSIAN, russian, sizeof russian, NULL, NULL));
    ck_assert_str_eq(error.message, "the game is over (resignation, 0-1)");
    ck_assert_str_eq(russian, "партия уже окончена (сдача, 0-1)");
    cr_game_free(game);
}
END_TEST

START_TEST(a_rule_that_is_off_is_named_in_words)
{
    static const cr_event needing[] = {
        { .kind = CR_EVENT_TOUCH },
        { .kind = CR_EVENT_PENALIZE, .value = CR_OFFENCE_PRESS_WITHOUT_MOVE },
        { .kind = CR_EVENT_OFFER_DRAW },
        { .kind = CR_EVENT_REQUEST_QUICKPLAY },
        { .kind = CR_EVENT_ABORT },
        { .kind = CR_EVENT_LEAVE },
    };
    static const char *const rules[] = { "touch_move", "illegal_moves", "draw_offers",
                                         "quickplay",  "first_move_ms", "absence_ms" };
    const script started = { "started", NULL, "15", "online draw_offers=0", "start" };
    cr_game *game = play_script(&started);
    char russian[CR_MAX_MESSAGE_SIZE];

    for (int i = 0; i < COUNT(needing); i++) {
        cr_error error = { 0 };

        ASSERT_STATUS(report_event(game, &needing[i], NULL, &error), CR_ERR_NOT_IN_RULES);
        ASSERT_OK(
            cr_error_message(&error, CR_LANGUAGE_RUSSIAN, russian, sizeof russian, NULL, NULL));
        ck_assert_ptr_nonnull(strstr(error.message, rules[i]));
        ck_assert_ptr_null(strpbrk(russian, "aeiou"));
    }
    cr_game_free(game);
}
END_TEST

static const struct {
    const char *(*name_of)(int32_t);
    int32_t first;
    int32_t last;
    const char *last_name;
} lists[] = {
    { cr_ending_name, CR_ENDING_NONE, CR_ENDING_ABANDONED, "abandoned" },
    { cr_result_name, CR_RESULT_NONE, CR_RESULT_BLACK_HALF, "0-1/2" },
    { cr_decision_name, CR_DECISION_NONE, CR_DECISION_BERSERK, "berserk" },
    { cr_decision_article, CR_DECISION_NONE, CR_DECISION_BERSERK, "" },
    { cr_rule_name, CR_RULE_CATEGORY, CR_RULE_ABSENCE_MS, "absence_ms" },
    { cr_offence_name, CR_OFFENCE_ILLEGAL_MOVE, CR_OFFENCE_TOUCH_MOVE, "touch_move" },
    { cr_event_kind_name, CR_EVENT_PLAY, CR_EVENT_BERSERK, "berserk" },
};

START_TEST(names_end_where_their_constants_do)
{
    ck_assert_ptr_null(lists[_i].name_of(INT32_MIN));
    ck_assert_ptr_null(lists[_i].name_of(lists[_i].first - 1));
    ck_assert_ptr_nonnull(lists[_i].name_of(lists[_i].first));
    ck_assert_str_eq(lists[_i].name_of(lists[_i].last), lists[_i].last_name);
    ck_assert_ptr_null(lists[_i].name_of(lists[_i].last + 1));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("words", &suite);

    tcase_add_loop_test(tests, rulings_are_said_with_their_articles, 0, COUNT(rulings));
    tcase_add_loop_test(tests, every_decision_has_words_in_both_languages, 0,
                        CR_DECISION_BERSERK + 1);
    tcase_add_loop_test(tests, a_refused_move_says_what_must_be_played, 0, COUNT(refusals));
    tcase_add_test(tests, an_event_after_the_end_is_refused_in_words);
    tcase_add_test(tests, a_rule_that_is_off_is_named_in_words);
    tcase_add_loop_test(tests, names_end_where_their_constants_do, 0, COUNT(lists));
    return suite;
}
