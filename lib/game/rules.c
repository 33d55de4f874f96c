#include "rules.h"

#include <chessrules/board.h>
#include <stdlib.h>

#include "../base/error.h"

enum { MAX_POINTS = 10000 };

/* Saved games list only what differs from the FIDE column, so that column never changes. */
static const struct {
    const char *name;
    int64_t least;
    int64_t most;
    int32_t presets[2];
} settings[CRI_RULE_COUNT] = {
    { "category", CR_CATEGORY_STANDARD, CR_CATEGORY_BLITZ, { CR_AUTO, CR_AUTO } },
    { "supervised", 0, 1, { 0, 0 } },
    { "penalty_ms", 0, CRI_DAY_MS, { CR_AUTO, 0 } },
    { "touch_move", 0, 1, { 1, 0 } },
    { "illegal_moves", 0, 1, { 1, 0 } },
    { "illegal_position_draws", 0, 1, { 1, 1 } },
    { "draw_offers", 0, 1, { 1, 1 } },
    { "first_offer_move", 1, CR_MAX_COUNTER, { 1, 1 } },
    { "automatic_threefold", 0, 1, { 0, 1 } },
    { "automatic_fifty_moves", 0, 1, { 0, 1 } },
    { "resignation_needs_mate", 0, 1, { 1, 0 } },
    { "default_time_ms", 0, CRI_DAY_MS, { 0, 0 } },
    { "first_increment", 0, 1, { 1, 1 } },
    { "first_moves_timed", 0, 1, { 1, 1 } },
    { "observed_flags", 0, 1, { 0, 0 } },
    { "quickplay", CR_QUICKPLAY_NONE, CR_QUICKPLAY_CLAIM, { 0, 0 } },
    { "take_back_ending", 0, 1, { 0, 0 } },
    { "win_points", 0, MAX_POINTS, { 100, 100 } },
    { "draw_points", -MAX_POINTS, MAX_POINTS, { 50, 50 } },
    { "loss_points", -MAX_POINTS, MAX_POINTS, { 0, 0 } },
    { "forfeit_win_points", 0, MAX_POINTS, { CR_AUTO, CR_AUTO } },
    { "forfeit_loss_points", -MAX_POINTS, MAX_POINTS, { 0, 0 } },
    { "solver_nodes", 0, INT64_MAX, { 0, 0 } },
    { "solver_bytes", 0, INT64_MAX, { 0, 0 } },
    { "lag_gain_ms", 0, CRI_DAY_MS, { 0, 0 } },
    { "lag_max_ms", 0, CRI_DAY_MS, { 0, 0 } },
    { "first_move_ms", 0, CRI_MAX_PERIOD_MS, { 0, 0 } },
    { "absence_ms", 0, CRI_MAX_PERIOD_MS, { 0, 0 } },
};

const char *cr_rule_name(cr_rule rule)
{
    return rule >= 0 && rule < CRI_RULE_COUNT ? settings[rule].name : NULL;
}

void cri_rules_preset(cr_rules *rules, cr_preset preset)
{
    for (cr_rule rule = 0; rule < CRI_RULE_COUNT; rule++)
        rules->values[rule] = settings[rule].presets[preset];
}

/* A game with no clock is played under the full Laws. */
static cr_category category_of_side(const cr_time_control *control)
{
    const cr_category category = cr_time_control_category(control, CR_SCHEME_FIDE);

    return category == CR_NO_CATEGORY ? CR_CATEGORY_STANDARD : category;
}

void cri_rules_resolve(cr_rules *rules, const cr_time_control controls[2])
{
    int64_t *values = rules->values;

    if (values[CR_RULE_CATEGORY] == CR_AUTO) {
        const cr_category white = category_of_side(&controls[CR_WHITE]);
        const cr_category black = category_of_side(&controls[CR_BLACK]);

        values[CR_RULE_CATEGORY] = white < black ? white : black;
    }
    if (values[CR_RULE_PENALTY_MS] == CR_AUTO) {
        /* A.3 halves it in all rapid; of the two kinds of blitz, only B.3 refers to A.3. */
        const bool halved =
            values[CR_RULE_CATEGORY] == CR_CATEGORY_RAPID || cri_rules_unsupervised(rules);

        values[CR_RULE_PENALTY_MS] = (halved ? 1 : 2) * CRI_MINUTE_MS;
    }
    if (values[CR_RULE_FORFEIT_WIN_POINTS] == CR_AUTO)
        values[CR_RULE_FORFEIT_WIN_POINTS] = values[CR_RULE_WIN_POINTS];
}

static bool is_automatic(cr_rule rule, int64_t value)
{
    return value == CR_AUTO && settings[rule].presets[CR_PRESET_FIDE] == CR_AUTO;
}

bool cri_rules_are_resolved(const cr_rules *rules)
{
    for (cr_rule rule = 0; rule < CRI_RULE_COUNT; rule++)
        if (is_automatic(rule, rules->values[rule]))
            return false;
    return true;
}

cr_status cr_rules_new(cr_preset preset, cr_rules **rules, cr_error *error)
{
    cr_rules made;

    if (preset != CR_PRESET_FIDE && preset != CR_PRESET_ONLINE)
        return cri_fail_argument(error, "preset");
    if (!rules)
        return cri_fail_argument(error, "rules");
    cri_rules_preset(&made, preset);
    return cr_rules_clone(&made, rules, error);
}

cr_status cr_rules_clone(const cr_rules *rules, cr_rules **clone, cr_error *error)
{
    if (!rules)
        return cri_fail_argument(error, "rules");
    if (!clone)
        return cri_fail_argument(error, "clone");

    cr_rules *made = malloc(sizeof *made);
    if (!made)
        return cri_fail(error, MSG_NO_MEMORY);
    *made = *rules;
    *clone = made;
    return CR_OK;
}

void cr_rules_free(cr_rules *rules)
{
    free(rules);
}

int64_t cr_rules_get(const cr_rules *rules, cr_rule rule)
{
    return rules && cr_rule_name(rule) ? rules->values[rule] : 0;
}

cr_status cr_rules_set(cr_rules *rules, cr_rule rule, int64_t value, cr_error *error)
{
    if (!rules)
        return cri_fail_argument(error, "rules");
    if (!cr_rule_name(rule))
        return cri_fail_argument(error, "rule");
    if (!is_automatic(rule, value) && (value < settings[rule].least || value > settings[rule].most))
        return CRI_FAIL(error, MSG_OUT_OF_RANGE, cri_string(settings[rule].name), cri_number(value),
                        cri_number(settings[rule].least), cri_number(settings[rule].most));
    rules->values[rule] = value;
    return CR_OK;
}
