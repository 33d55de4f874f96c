#include "colors.h"

#include <stdlib.h>

static cr_color opposite_color(cr_color color)
{
    return color == CR_WHITE ? CR_BLACK : CR_WHITE;
}

/* Steps back to the game before `round`, counted from 0; -1 if there is none. */
static int game_before(const cri_round_cell *history, int round)
{
    do
        round--;
    while (round >= 0 && !cri_is_played(history[round].outcome));
    return round;
}

/* What the first player had when their games, counted from the last, differed; or CR_NO_COLOR. */
static cr_color color_when_different(const cri_field *field, int one, int other)
{
    const cri_round_cell *of_one = cri_history_of(field, one);
    const cri_round_cell *of_other = cri_history_of(field, other);
    int first = game_before(of_one, field->past_rounds);
    int second = game_before(of_other, field->past_rounds);

    while (first >= 0 && second >= 0) {
        if (of_one[first].color != of_other[second].color)
            return (cr_color)of_one[first].color;
        first = game_before(of_one, first);
        second = game_before(of_other, second);
    }
    return CR_NO_COLOR;
}

/* For 5.2.2, where of two absolute preferences the wider colour difference is the stronger. */
static int strength_of(const cri_contender *player)
{
    if (player->preference == CR_PREFERENCE_ABSOLUTE)
        return CR_PREFERENCE_ABSOLUTE + abs(player->color_difference);
    return player->preference;
}

static cri_colors give_color(int rank, cr_color color, int opponent, cr_color_rule rule)
{
    return color == CR_WHITE ? (cri_colors){ rank, opponent, rule }
                             : (cri_colors){ opponent, rank, rule };
}

cri_colors cri_allocate_colors(const cri_field *field, int higher, int lower)
{
    const cri_contender *one = &field->players[higher];
    const cri_contender *other = &field->players[lower];

    if (one->wanted != other->wanted) {
        if (one->wanted == CR_NO_COLOR)
            return give_color(lower, other->wanted, higher, CR_COLOR_RULE_PREFERENCES);
        return give_color(higher, one->wanted, lower, CR_COLOR_RULE_PREFERENCES);
    }
    if (one->wanted == CR_NO_COLOR) {
        const cr_color initial = field->initial_color;

        return give_color(higher, one->has_odd_number ? initial : opposite_color(initial), lower,
                          CR_COLOR_RULE_INITIAL);
    }
    if (strength_of(one) > strength_of(other))
        return give_color(higher, one->wanted, lower, CR_COLOR_RULE_STRONGER);
    if (strength_of(one) < strength_of(other))
        return give_color(lower, other->wanted, higher, CR_COLOR_RULE_STRONGER);

    const cr_color earlier = color_when_different(field, higher, lower);

    if (earlier != CR_NO_COLOR)
        return give_color(higher, opposite_color(earlier), lower, CR_COLOR_RULE_ALTERNATION);
    return give_color(higher, one->wanted, lower, CR_COLOR_RULE_RANK);
}

uint32_t cri_topscorer_faults(const cri_field *field, int higher, int lower)
{
    const cri_colors colors = cri_allocate_colors(field, higher, lower);
    const cr_color given = opposite_color(field->players[higher].wanted);
    const cri_contender *denied = &field->players[given == CR_WHITE ? colors.white : colors.black];
    uint32_t faults = 0;

    if (abs(denied->color_difference + (given == CR_WHITE ? 1 : -1)) > 2)
        faults |= CRI_CRITERION_BIT(CR_CRITERION_TOPSCORER_COLOR_DIFFERENCE);
    if (denied->repeated == given)
        faults |= CRI_CRITERION_BIT(CR_CRITERION_TOPSCORER_COLOR_RUN);
    return faults;
}
