/* The life of a game handle, and what can be asked of its present state. */
#include <stdlib.h>

#include "../board/setup.h"
#include "turn.h"

cr_status cri_game_make(const cr_position *start, const cr_rules *rules,
                        const cr_time_control controls[2], const cr_ruling *recorded,
                        cr_game **game, cr_error *error)
{
    const bool has_control =
        controls[CR_WHITE].period_count > 0 || controls[CR_BLACK].period_count > 0;
    const bool has_online_limits =
        rules->values[CR_RULE_FIRST_MOVE_MS] > 0 || rules->values[CR_RULE_ABSENCE_MS] > 0;
    cr_game *made = malloc(sizeof *made);

    if (!made)
        return cri_fail(error, MSG_NO_MEMORY);
    *made = (cr_game){
        .position = *start,
        .outcome = CRI_NO_RULING,
        .timed = has_control || has_online_limits,
        .has_online_limits = has_online_limits,
        .first_illegal_ply = CR_MAX_GAME_PLIES,
        .rules = *rules,
        .start = *start,
    };
    cri_rules_resolve(&made->rules, controls);
    cri_clock_set_up(&made->clock, controls, start->turn,
                     cri_game_rule(made, CR_RULE_FIRST_INCREMENT),
                     cri_game_rule(made, CR_RULE_FIRST_MOVES_TIMED));
    cri_clock_allow_lag(&made->clock, cri_game_rule(made, CR_RULE_LAG_GAIN_MS),
                        cri_game_rule(made, CR_RULE_LAG_MAX_MS));

    const cr_status status = cri_history_grow(made, error);
    if (status != CR_OK) {
        cr_game_free(made);
        return status;
    }
    cri_event event = { .recorded = recorded };
    made->snapshots.count = 1;
    cri_snapshot_record(cri_game_snapshot(made, 0), start, 0);
    cri_timing_read(made);
    cri_turn_conclude(made, &event, true, false);
    *game = made;
    return CR_OK;
}

cr_status cr_game_new(const cr_position *start, const cr_rules *rules, const cr_time_control *white,
                      const cr_time_control *black, cr_game **game, cr_error *error)
{
    cr_time_control controls[2] = { 0 };
    cr_position initial;
    cr_rules fide;

    if (!game)
        return cri_fail_argument(error, "game");
    if (!start)
        cri_position_start(&initial);
    if (!rules)
        cri_rules_preset(&fide, CR_PRESET_FIDE);
    if (white)
        controls[CR_WHITE] = *white;
    controls[CR_BLACK] = black ? *black : controls[CR_WHITE];
    return cri_game_make(start ? start : &initial, rules ? rules : &fide, controls, NULL, game,
                         error);
}

cr_status cr_game_clone(const cr_game *game, cr_game **clone, cr_error *error)
{
    if (!game)
        return cri_fail_argument(error, "game");
    if (!clone)
        return cri_fail_argument(error, "clone");

    cr_game *made = malloc(sizeof *made);
    if (!made)
        return cri_fail(error, MSG_NO_MEMORY);

    *made = *game;

    /* Every array is copied or emptied, even after a failure, so that none is shared. */
    bool ok = cri_array_clone(&made->snapshots, &game->snapshots, sizeof(cri_snapshot));
    ok &= cri_array_clone(&made->readings, &game->readings, sizeof(cri_reading));
    ok &= cri_array_clone(&made->log, &game->log, sizeof(cri_entry));
    ok &= cri_array_clone(&made->penalties, &game->penalties, sizeof(cri_penalties));
    ok &= cri_array_clone(&made->mating_line, &game->mating_line, sizeof(cr_move));
    if (!ok) {
        cr_game_free(made);
        return cri_fail(error, MSG_NO_MEMORY);
    }
    *clone = made;
    return CR_OK;
}

void cr_game_free(cr_game *game)
{
    if (!game)
        return;
    cri_array_free(&game->snapshots);
    cri_array_free(&game->readings);
    cri_array_free(&game->log);
    cri_array_free(&game->penalties);
    cri_array_free(&game->mating_line);
    free(game);
}

cr_status cr_game_outcome(const cr_game *game, cr_ruling *outcome, cr_error *error)
{
    if (!game)
        return cri_fail_argument(error, "game");
    if (!CRI_SIZED_FITS(cr_ruling, outcome))
        return cri_fail_struct(error, outcome, "outcome");
    CRI_SIZED_WRITE(cr_ruling, outcome, &game->outcome);
    return CR_OK;
}

cr_status cr_game_mating_line(const cr_game *game, cr_move *moves, size_t capacity, size_t *count,
                              cr_error *error)
{
    if (!game)
        return cri_fail_argument(error, "game");
    return cri_array_out(game->mating_line.items, game->mating_line.count, sizeof *moves, moves,
                         capacity, count, error);
}

int32_t cr_game_points(const cr_game *game, cr_color player)
{
    if (!game || !cri_is_color(player) || game->outcome.result == CR_RESULT_NONE)
        return 0;

    const cr_result result = game->outcome.result;
    const cr_result own_half = player == CR_WHITE ? CR_RESULT_WHITE_HALF : CR_RESULT_BLACK_HALF;
    const bool forfeit = game->outcome.ending == CR_ENDING_FORFEIT;
    cr_rule rule = forfeit ? CR_RULE_FORFEIT_LOSS_POINTS : CR_RULE_LOSS_POINTS;

    if (result == cri_loss_of(cri_opponent(player)))
        rule = forfeit ? CR_RULE_FORFEIT_WIN_POINTS : CR_RULE_WIN_POINTS;
    else if (result == CR_RESULT_DRAW || result == own_half)
        rule = CR_RULE_DRAW_POINTS;
    return (int32_t)cri_game_rule(game, rule);
}

cr_color cr_game_turn(const cr_game *game)
{
    return game ? game->position.turn : CR_NO_COLOR;
}

cr_status cr_game_position(const cr_game *game, cr_position *position, cr_error *error)
{
    if (!game)
        return cri_fail_argument(error, "game");
    return cr_position_set(position, &game->position, error);
}

int64_t cr_game_rule(const cr_game *game, cr_rule rule)
{
    return game ? cr_rules_get(&game->rules, rule) : 0;
}

cr_status cr_game_time_control(const cr_game *game, cr_color player, cr_time_control **control,
                               cr_error *error)
{
    if (!game)
        return cri_fail_argument(error, "game");
    if (!cri_is_color(player))
        return cri_fail_argument(error, "player");
    if (!control)
        return cri_fail_argument(error, "control");

    const cr_time_control in_force = cri_clock_control_in_force(&game->clock, player);
    return cr_time_control_clone(&in_force, control, error);
}
