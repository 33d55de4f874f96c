/* The legs through a game: what a server reports, and what only an arbiter sees. */
#include "tour.h"

/* An event, a second after the one before; each may be the one that outgrows the log. */
#define EVENT(function, ...) STEP(function(__VA_ARGS__, next_second(t), NULL, &t->error))
#define GAME (t->own.game)

static int64_t next_second(const tour *t)
{
    return cr_game_last_time(GAME) + 1000;
}

static cr_move uci(const char *text)
{
    cr_move move = CR_NO_MOVE;

    cr_move_parse_uci(TEXT(text), &move, NULL);
    return move;
}

static void look_at_players(tour *t, const cr_game *game)
{
    for (cr_color player = CR_WHITE; player <= CR_BLACK; player++) {
        note(t, cr_game_has_offered(game, player));
        note(t, cr_game_points(game, player));
        note(t, cr_game_illegal_moves(game, player));
        LOOK_AT_STRUCT(cr_player_state, cr_game_player_state, game, player);
    }
    note(t, cr_game_turn(game));
    note(t, cr_game_was_played(game));
    note(t, cr_game_deadline(game));
    note(t, cr_game_claims(game, CR_NO_MOVE));
    note(t, cr_game_rule(game, CR_RULE_PENALTY_MS));
    LOOK_AT_STRUCT(cr_clock, cr_game_clock, game, CR_NO_TIME);
    LOOK_AT_MOVES(cr_game_allowed_moves, game);
}

static void look_at_history(tour *t, const cr_game *game)
{
    cr_position *position = NULL;

    LOOK(cr_position_new(&position, &t->error));
    LOOK(cr_game_position(game, position, &t->error));
    note(t, cr_position_key(position));
    LOOK(cr_game_position_at(game, cr_game_plies(game) / 2, position, &t->error));
    note(t, cr_position_key(position));
    LOOK_AT_MOVES(cr_position_premoves, position);
    cr_position_free(position);

    note(t, cr_game_legal_plies(game));
    LOOK_AT_MOVES(cr_game_moves, game);
    LOOK(cr_game_move_clocks(game, t->times, MAX_ITEMS, &t->count, &t->error));
    note_words(t, t->times, t->count * sizeof *t->times);
    LOOK(cr_game_repetitions(game, CR_NO_MOVE, (int32_t *)t->words, 5, &t->count, &t->error));
    note_words(t, t->words, t->count * sizeof *t->words);
    LOOK(cr_game_save(game, t->bytes, sizeof t->bytes, &t->count, &t->error));
    note_bytes(t, t->bytes, t->count);
}

static void look_at_rulings(tour *t, const cr_game *game)
{
    cr_event event = { .size = sizeof event };
    cr_ruling ruling = { .size = sizeof ruling };

    if (cr_game_event_count(game) > 0) {
        LOOK(cr_game_event(game, cr_game_event_count(game) - 1, &event, &ruling, &t->error));
        LOOK_AT_TEXT(cr_ruling_message, &ruling, CR_LANGUAGE_RUSSIAN);
        note_name(t, cr_event_kind_name(event.kind));
        note_name(t, cr_decision_name(ruling.decision));
        note_name(t, cr_decision_article(ruling.decision));
    }
    LOOK(cr_game_outcome(game, &ruling, &t->error));
    note_name(t, cr_ending_name(ruling.ending));
    note_name(t, cr_result_name(ruling.result));
    LOOK_AT_MOVES(cr_game_mating_line, game);
}

void look_at_game(tour *t, const handles *all)
{
    for (cr_rule rule = 0; all->rules && cr_rule_name(rule); rule++)
        note(t, cr_rules_get(all->rules, rule));
    if (all->game) {
        look_at_players(t, all->game);
        look_at_history(t, all->game);
        look_at_rulings(t, all->game);
    }
}

static void play(tour *t, const char *text)
{
    const cr_ply too_late = { sizeof too_late, 2, INT64_MAX, "e4" };

    note(t, cr_game_try_play(&GAME, &too_late));
    EVENT(cr_game_play_text, GAME, TEXT(text));
}

/* Long enough that the log and the history grow more than once. */
static void play_on(tour *t, int plies)
{
    for (int ply = 0; ply < plies; ply++) {
        LOOK(cr_game_allowed_moves(GAME, t->moves, MAX_ITEMS, &t->count, &t->error));
        const cr_move move = t->moves[t->count ? (size_t)ply * 7 % t->count : 0];
        EVENT(cr_game_play, GAME, move);
    }
}

/* Replaces the copy by one that is loaded from a save. */
static cr_game *loaded_copy(tour *t)
{
    size_t length = 0;

    drop_copies(t);
    STEP(cr_game_save(GAME, t->saved, sizeof t->saved, &length, &t->error));
    STEP(cr_game_load(t->saved, length, &t->copy.game, &t->error));
    return t->copy.game;
}

static void end_in_every_way(tour *t)
{
    cr_game *copy = loaded_copy(t);
    EVENT(cr_game_forfeit, copy, CR_BLACK);
    copy = loaded_copy(t);
    EVENT(cr_game_adjudicate, copy, CR_RESULT_DRAW);
    copy = loaded_copy(t);
    EVENT(cr_game_offer_draw, copy, CR_WHITE);
    EVENT(cr_game_accept_draw, copy, CR_BLACK);
    copy = loaded_copy(t);
    STEP(cr_game_check_flag(copy, NULL, cr_game_deadline(copy), NULL, &t->error));
    copy = loaded_copy(t);
    STEP(cr_game_offer_draw(copy, CR_WHITE, cr_game_deadline(copy), NULL, &t->error));
    EVENT(cr_game_resign, GAME, CR_BLACK, t->own.lent);
    loaded_copy(t);
    drop_copies(t);
    STEP(cr_game_clone(GAME, &t->copy.game, &t->error));
}

static void open_online(tour *t)
{
    EVENT(cr_game_start, GAME);
    EVENT(cr_game_berserk, GAME, CR_WHITE);
    EVENT(cr_game_play_lagged, GAME, uci("e2e4"), 300);

    cr_game *copy = loaded_copy(t);
    EVENT(cr_game_abort, copy, CR_BLACK);
    EVENT(cr_game_play_text_lagged, GAME, TEXT("e5"), 300);
    EVENT(cr_game_leave, GAME, CR_BLACK);
    copy = loaded_copy(t);
    STEP(cr_game_check_flag(copy, NULL, cr_game_deadline(copy), NULL, &t->error));
    EVENT(cr_game_arrive, GAME, CR_BLACK);
}

void walk_game(tour *t)
{
    STEP(cr_solver_new(&t->own.lent, &t->error));
    STEP(cr_time_control_parse(TEXT("15+10"), &t->own.control, &t->error));
    STEP(cr_rules_new(CR_PRESET_FIDE, &t->own.rules, &t->error));
    STEP(cr_rules_set(t->own.rules, CR_RULE_LAG_MAX_MS, 2000, &t->error));
    STEP(cr_rules_set(t->own.rules, CR_RULE_FIRST_MOVE_MS, 30000, &t->error));
    STEP(cr_rules_set(t->own.rules, CR_RULE_ABSENCE_MS, 60000, &t->error));
    STEP(cr_game_new(NULL, t->own.rules, t->own.control, NULL, &GAME, &t->error));
    STEP(cr_game_time_control(GAME, CR_BLACK, &t->copy.control, &t->error));
    open_online(t);
    play_on(t, 68);
    EVENT(cr_game_take_back, GAME, 60);
    EVENT(cr_game_pause, GAME);
    EVENT(cr_game_add_time, GAME, CR_WHITE, 60000);
    EVENT(cr_game_set_time, GAME, CR_BLACK, 90000);
    EVENT(cr_game_resume, GAME);
    EVENT(cr_game_claim_draw, GAME, CR_WHITE, CR_CLAIM_ANY, CR_NO_MOVE);
    EVENT(cr_game_decline_draw, GAME, CR_BLACK);
    end_in_every_way(t);
}

static void touch_and_offend(tour *t)
{
    EVENT(cr_game_adjust, GAME, cr_square_make(4, 0));
    EVENT(cr_game_touch, GAME, cr_square_make(0, 6));
    EVENT(cr_game_touch_promotion, GAME, cr_square_make(0, 7), CR_ROOK);
    EVENT(cr_game_release, GAME, uci("a7a8r"));
    EVENT(cr_game_make_move, GAME, uci("a7a8r"));
    EVENT(cr_game_press, GAME, CR_WHITE);
    EVENT(cr_game_play_unnoticed, GAME, CR_OFFENCE_ILLEGAL_MOVE, uci("g7g5"));
    EVENT(cr_game_correct, GAME, NULL);
    play(t, "Kf7");
    play(t, "Kd2");
    note_name(t, cr_offence_name(CR_OFFENCE_TWO_HANDS));
}

void walk_arbiter(tour *t)
{
    const char *fen = "8/P5kp/8/8/8/8/8/4K3 w - - 0 60";

    STEP(cr_rules_new(CR_PRESET_FIDE, &t->own.rules, &t->error));
    STEP(cr_rules_set(t->own.rules, CR_RULE_QUICKPLAY, CR_QUICKPLAY_INCREMENT, &t->error));
    STEP(cr_rules_set(t->own.rules, CR_RULE_DEFAULT_TIME_MS, 60000, &t->error));
    STEP(cr_rules_clone(t->own.rules, &t->copy.rules, &t->error));
    STEP(cr_position_new(&t->own.position, &t->error));
    STEP(cr_position_set_fen(t->own.position, TEXT(fen), 0, NULL, &t->error));
    STEP(cr_time_control_parse(TEXT("G/90"), &t->own.control, &t->error));
    STEP(cr_game_new(t->own.position, t->own.rules, t->own.control, NULL, &GAME, &t->error));

    EVENT(cr_game_mark_absent, GAME, CR_BLACK);
    EVENT(cr_game_start, GAME);
    EVENT(cr_game_arrive, GAME, CR_BLACK);
    touch_and_offend(t);
    EVENT(cr_game_set_time, GAME, CR_BLACK, 60000);
    EVENT(cr_game_request_quickplay, GAME, CR_BLACK);

    cr_game *copy = loaded_copy(t);
    EVENT(cr_game_report_wrong_start, copy, CR_WRONG_COLORS);
    copy = loaded_copy(t);
    EVENT(cr_game_report_both_flags, copy);
    EVENT(cr_game_answer_quickplay, GAME, CR_QUICKPLAY_GRANT);
    EVENT(cr_game_penalize, GAME, CR_OFFENCE_PRESS_WITHOUT_MOVE, CR_NO_MOVE, NULL);
}
