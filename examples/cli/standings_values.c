/* The values of the standings as they are printed. */
#include <inttypes.h>

#include "standings.h"

enum { MOST_DECIMALS = 6, TEN_THOUSANDTHS = 10000 };

cr_standings_row row_at(const ranked_event *ranked, int32_t row)
{
    cr_standings_row place = { .size = sizeof place };

    cr_standings_at(ranked->standings, row, &place, NULL);
    return place;
}

cr_tiebreak_value value_at(const ranked_event *ranked, int32_t row, int32_t tiebreak)
{
    cr_tiebreak_value value = { .size = sizeof value };

    cr_standings_value(ranked->standings, row, tiebreak, &value, NULL);
    return value;
}

cr_tiebreak_term term_at(const ranked_event *ranked, int32_t row, int32_t tiebreak, int32_t round)
{
    cr_tiebreak_term term = { .size = sizeof term };

    cr_standings_term(ranked->standings, row, tiebreak, round, &term, NULL);
    return term;
}

figure tiebreak_code(const ranked_event *ranked, int32_t tiebreak)
{
    figure code = no_figure();

    _Static_assert(sizeof code.text >= CR_MAX_TIEBREAK_SIZE, "a code must fit");
    cr_standings_code(ranked->standings, tiebreak, code.text, sizeof code.text, NULL, NULL);
    return code;
}

bool is_group(const ranked_event *ranked)
{
    const cr_standings_options *group = &ranked->options;

    return group->sex != CR_SEX_UNKNOWN || group->born_since != 0 || group->born_until != 0 ||
           group->rating_below != 0 || *group->club != '\0';
}

int decimals_needed(cr_tiebreak_value value)
{
    int decimals = 0;

    while (decimals < MOST_DECIMALS && value.denominator != 0 &&
           value.numerator % value.denominator != 0) {
        value.numerator *= 10;
        decimals++;
    }
    return decimals;
}

figure rounded_figure(cr_tiebreak_value value, int decimals)
{
    int64_t scale = 1;

    if (value.denominator == 0)
        return no_figure();
    for (int i = 0; i < decimals; i++)
        scale *= 10;

    const int64_t scaled =
        (imaxabs(value.numerator) * scale + value.denominator / 2) / value.denominator;

    return decimal_figure(value.numerator < 0 ? -scaled : scaled, decimals);
}

figure value_figure(cr_tiebreak_value value)
{
    return rounded_figure(value, decimals_needed(value));
}

figure term_figure(cr_tiebreak_term term)
{
    return value_figure(
        (cr_tiebreak_value){ .numerator = term.amount, .denominator = TEN_THOUSANDTHS });
}

const char *explanation(const ranked_event *ranked, int32_t row)
{
    static char text[CR_MAX_MESSAGE_SIZE];

    cr_standings_explain(ranked->standings, row, row + 1, language, text, sizeof text, NULL, NULL);
    return text;
}
