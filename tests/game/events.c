#include "events.h"

#include <stdlib.h>

cr_status report_event(cr_game *game, const cr_event *event, cr_ruling *ruling, cr_error *error)
{
    const cr_color player = event->player;
    const cr_move move = (cr_move)event->move;
    const int32_t value = (int32_t)event->value;
    const int64_t now = event->now_ms;

    switch (event->kind) {
    case CR_EVENT_PLAY:
        return event->value != 0 ? cr_game_play_lagged(game, move, event->value, now, ruling, error)
                                 : cr_game_play(game, move, now, ruling, error);
    case CR_EVENT_MAKE_MOVE:
        return cr_game_make_move(game, move, now, ruling, error);
    case CR_EVENT_PRESS:
        return cr_game_press(game, player, now, ruling, error);
    case CR_EVENT_TAKE_BACK:
        return cr_game_take_back(game, value, now, ruling, error);
    case CR_EVENT_START:
        return cr_game_start(game, now, ruling, error);
    case CR_EVENT_PAUSE:
        return cr_game_pause(game, now, ruling, error);
    case CR_EVENT_RESUME:
        return cr_game_resume(game, now, ruling, error);
    case CR_EVENT_ADD_TIME:
        return cr_game_add_time(game, player, event->value, now, ruling, error);
    case CR_EVENT_SET_TIME:
        return cr_game_set_time(game, player, event->value, now, ruling, error);
    case CR_EVENT_CHECK_FLAG:
        return cr_game_check_flag(game, NULL, now, ruling, error);
    case CR_EVENT_OFFER_DRAW:
        return cr_game_offer_draw(game, player, now, ruling, error);
    case CR_EVENT_ACCEPT_DRAW:
        return cr_game_accept_draw(game, player, now, ruling, error);
    case CR_EVENT_DECLINE_DRAW:
        return cr_game_decline_draw(game, player, now, ruling, error);
    case CR_EVENT_CLAIM_DRAW:
        return cr_game_claim_draw(game, player, (uint32_t)value, move, now, ruling, error);
    case CR_EVENT_RESIGN:
        return cr_game_resign(game, player, NULL, now, ruling, error);
    case CR_EVENT_FORFEIT:
        return cr_game_forfeit(game, player, now, ruling, error);
    case CR_EVENT_ADJUDICATE:
        return cr_game_adjudicate(game, value, now, ruling, error);
    case CR_EVENT_TOUCH:
        return cr_game_touch(game, value, now, ruling, error);
    case CR_EVENT_ADJUST:
        return cr_game_adjust(game, value, now, ruling, error);
    case CR_EVENT_RELEASE:
        return cr_game_release(game, move, now, ruling, error);
    case CR_EVENT_TOUCH_PROMOTION:
        return cr_game_touch_promotion(game, value % 64, value / 64, now, ruling, error);
    case CR_EVENT_PENALIZE:
        return cr_game_penalize(game, value, move, NULL, now, ruling, error);
    case CR_EVENT_PLAY_UNNOTICED:
        return cr_game_play_unnoticed(game, value, move, now, ruling, error);
    case CR_EVENT_CORRECT:
        return cr_game_correct(game, NULL, now, ruling, error);
    case CR_EVENT_MARK_ABSENT:
        return cr_game_mark_absent(game, player, now, ruling, error);
    case CR_EVENT_ARRIVE:
        return cr_game_arrive(game, player, now, ruling, error);
    case CR_EVENT_REPORT_WRONG_START:
        return cr_game_report_wrong_start(game, value, now, ruling, error);
    case CR_EVENT_REQUEST_QUICKPLAY:
        return cr_game_request_quickplay(game, player, now, ruling, error);
    case CR_EVENT_ANSWER_QUICKPLAY:
        return cr_game_answer_quickplay(game, value, now, ruling, error);
    case CR_EVENT_ABORT:
        return cr_game_abort(game, player, now, ruling, error);
    case CR_EVENT_LEAVE:
        return cr_game_leave(game, player, now, ruling, error);
    case CR_EVENT_BERSERK:
        return cr_game_berserk(game, player, now, ruling, error);
    default:
        return cr_game_report_both_flags(game, now, ruling, error);
    }
}

/* Check writes a note for each assertion that passes, which these busy helpers cannot afford. */
static void must(cr_status status)
{
    if (status != CR_OK)
        ck_abort_msg("a call failed with %s", cr_status_name(status));
}

uint8_t *save_or_fail(const cr_game *game, size_t *length)
{
    must(cr_game_save(game, NULL, 0, length, NULL));

    uint8_t *bytes = malloc(*length);
    must(cr_game_save(game, bytes, *length, NULL, NULL));
    return bytes;
}

cr_game *reloaded(const cr_game *game)
{
    cr_game *loaded = NULL;
    size_t length = 0;
    uint8_t *bytes = save_or_fail(game, &length);

    must(cr_game_load(bytes, length, &loaded, NULL));
    free(bytes);
    return loaded;
}

static uint64_t digest(uint64_t sum, const void *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): it misreads bytes.
        sum = (sum ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001B3);
    return sum;
}

static uint64_t digest_line(uint64_t sum, const cr_game *game)
{
    const size_t plies = (size_t)cr_game_plies(game);
    cr_move *moves = calloc(plies + 1, sizeof *moves);
    int64_t *clocks = calloc(plies + 1, sizeof *clocks);

    must(cr_game_moves(game, moves, plies, NULL, NULL));
    must(cr_game_move_clocks(game, clocks, plies, NULL, NULL));
    sum = digest(digest(sum, moves, plies * sizeof *moves), clocks, plies * sizeof *clocks);
    free(moves);
    free(clocks);
    return sum;
}

cr_player_state state_of(const cr_game *game, cr_color player)
{
    cr_player_state state = { .size = sizeof state };

    must(cr_game_player_state(game, player, &state, NULL));
    return state;
}

uint64_t visible_state(const cr_game *game)
{
    const int64_t numbers[] = {
        cr_game_deadline(game),
        cr_game_last_time(game),
        cr_game_has_offered(game, CR_WHITE),
        cr_game_has_offered(game, CR_BLACK),
        cr_game_claims(game, CR_NO_MOVE),
        cr_game_points(game, CR_WHITE),
        cr_game_points(game, CR_BLACK),
        cr_game_illegal_moves(game, CR_WHITE),
        cr_game_illegal_moves(game, CR_BLACK),
        cr_game_legal_plies(game),
        (int64_t)cr_game_event_count(game),
    };
    const cr_player_state players[] = { state_of(game, CR_WHITE), state_of(game, CR_BLACK) };
    cr_move moves[4096];
    int32_t plies[5];
    cr_ruling outcome = { .size = sizeof outcome };
    cr_clock clock = { .size = sizeof clock };
    cr_setup setup = { .size = sizeof setup };
    cr_position *position = NULL;
    size_t count = 0;

    must(cr_position_new(&position, NULL));
    must(cr_game_position(game, position, NULL));
    must(cr_position_setup(position, &setup, NULL));
    cr_position_free(position);
    must(cr_game_outcome(game, &outcome, NULL));
    must(cr_game_clock(game, CR_NO_TIME, &clock, NULL));

    uint64_t sum = digest(digest_line(1, game), numbers, sizeof numbers);
    sum = digest(sum, players, sizeof players);
    sum = digest(digest(digest(sum, &setup, sizeof setup), &outcome, sizeof outcome), &clock,
                 sizeof clock);
    must(cr_game_allowed_moves(game, moves, COUNT(moves), &count, NULL));
    sum = digest(sum, moves, count * sizeof *moves);
    must(cr_game_mating_line(game, moves, COUNT(moves), &count, NULL));
    sum = digest(sum, moves, count * sizeof *moves);
    must(cr_game_repetitions(game, CR_NO_MOVE, plies, COUNT(plies), &count, NULL));
    return digest(sum, plies, count * sizeof *plies);
}

static uint64_t digest_record(const cr_game *game)
{
    cr_event event = { .size = sizeof event };
    cr_ruling ruling = { .size = sizeof ruling };
    size_t length = 0;
    uint8_t *bytes = save_or_fail(game, &length);
    uint64_t sum = digest(1, bytes, length);

    free(bytes);
    for (size_t i = 0; i < cr_game_event_count(game); i++) {
        must(cr_game_event(game, i, &event, &ruling, NULL));
        sum = digest(digest(sum, &event, sizeof event), &ruling, sizeof ruling);
    }
    return sum;
}

bool same_game(const cr_game *a, const cr_game *b)
{
    return visible_state(a) == visible_state(b) && digest_record(a) == digest_record(b);
}

static cr_rules *rules_or_fail(const char *text)
{
    cr_rules *rules = NULL;
    int settings = 0;

    must(cr_rules_new(strstr(text, "online") ? CR_PRESET_ONLINE : CR_PRESET_FIDE, &rules, NULL));
    for (cr_rule rule = 0; cr_rule_name(rule); rule++) {
        const size_t length = strlen(cr_rule_name(rule));

        for (const char *at = text; (at = strstr(at, cr_rule_name(rule))) != NULL; at++) {
            if ((at == text || at[-1] == ' ') && at[length] == '=') {
                must(cr_rules_set(rules, rule, strtoll(at + length + 1, NULL, 10), NULL));
                settings++;
            }
        }
    }
    for (const char *at = text; *at; at++)
        settings -= *at == '=';
    ck_assert_msg(settings == 0, "unknown rule in %s", text);
    return rules;
}

cr_game *game_or_fail(const char *fen, const char *control, const char *rules)
{
    const char *versus = control ? strstr(control, " v ") : NULL;
    const uint32_t flags = rules && strstr(rules, "chess960") ? CR_POSITION_CHESS960 : 0;
    cr_position *start = fen ? position_or_fail(fen, flags | CR_POSITION_IRREGULAR) : NULL;
    cr_rules *made = rules ? rules_or_fail(rules) : NULL;
    cr_time_control *white = NULL;
    cr_time_control *black = NULL;
    cr_game *game = NULL;

    if (control)
        must(cr_time_control_parse(control, versus ? (size_t)(versus - control) : strlen(control),
                                   &white, NULL));
    if (versus)
        must(cr_time_control_parse(versus + 3, strlen(versus + 3), &black, NULL));
    must(cr_game_new(start, made, white, black, &game, NULL));
    cr_position_free(start);
    cr_rules_free(made);
    cr_time_control_free(white);
    cr_time_control_free(black);
    return game;
}
