/* Writing a time control: as a PGN tag, and in words. */
#include "../base/error.h"
#include "control.h"

static void add_seconds(cri_text *text, int64_t ms, char decimal_mark)
{
    cri_text_add_number(text, ms / CRI_SECOND_MS);
    ms %= CRI_SECOND_MS;
    if (ms > 0)
        cri_text_add_char(text, decimal_mark);
    for (int64_t weight = CRI_SECOND_MS / 10; ms > 0; ms %= weight, weight /= 10)
        cri_text_add_char(text, (char)('0' + ms / weight));
}

cr_status cr_time_control_pgn(const cr_time_control *control, char *buffer, size_t capacity,
                              size_t *length, cr_error *error)
{
    cri_text text = cri_text_begin(buffer, capacity);

    if (!control)
        return cri_fail_argument(error, "control");
    if (control->period_count == 0)
        cri_text_add_char(&text, control->kind == CR_TIME_UNLIMITED ? '-' : '?');
    if (control->kind == CR_TIME_HOURGLASS)
        cri_text_add_char(&text, '*');
    for (int32_t i = 0; i < control->period_count; i++) {
        const cri_period *period = &control->periods[i];

        if (i > 0)
            cri_text_add_char(&text, ':');
        if (period->moves > 0) {
            cri_text_add_number(&text, period->moves);
            cri_text_add_char(&text, '/');
        }
        add_seconds(&text, period->time_ms, '.');
        if (period->bonus != CR_NO_BONUS) {
            cri_text_add_char(&text, cri_bonus_sign(period->bonus));
            add_seconds(&text, period->bonus_ms, '.');
        }
    }
    return cri_text_end(&text, length, error);
}

/* In words */

typedef struct {
    cri_text text;
    cr_language language;
} describer;

static void add_phrase(describer *out, cri_message phrase)
{
    cri_say(&out->text, out->language, phrase, NULL, 0);
}

/* A noun's phrases come in threes, for Russian: 1 ход, 2 хода, 5 ходов. */
static void add_count(describer *out, int64_t count, cri_message noun)
{
    const int64_t units = count / 10 % 10 == 1 ? 0 : count % 10;
    const bool is_one = out->language == CR_LANGUAGE_RUSSIAN ? units == 1 : count == 1;

    cri_text_add_number(&out->text, count);
    cri_text_add_char(&out->text, ' ');
    add_phrase(out, (cri_message)(noun + (is_one ? 0 : units >= 2 && units <= 4 ? 1 : 2)));
}

/* In one unit. Players speak of 120 minutes, so hours begin above three. */
static void add_duration(describer *out, int64_t ms)
{
    if (ms % CRI_SECOND_MS != 0) {
        /* A comma before three digits would look like thousands. */
        add_seconds(&out->text, ms,
                    out->language == CR_LANGUAGE_RUSSIAN && ms % 10 == 0 ? ',' : '.');
        cri_text_add_char(&out->text, ' ');
        add_phrase(out, MSG_TIME_SECONDS_FEW);
    } else if (ms == 0 || ms % CRI_MINUTE_MS != 0) {
        add_count(out, ms / CRI_SECOND_MS, MSG_TIME_SECOND);
    } else if (ms % CRI_HOUR_MS != 0 || ms <= 3 * CRI_HOUR_MS) {
        add_count(out, ms / CRI_MINUTE_MS, MSG_TIME_MINUTE);
    } else if (ms % CRI_DAY_MS != 0) {
        add_count(out, ms / CRI_HOUR_MS, MSG_TIME_HOUR);
    } else {
        add_count(out, ms / CRI_DAY_MS, MSG_TIME_DAY);
    }
}

static void add_bonus_words(describer *out, const cri_period *period)
{
    static const cri_message phrases[] = { MSG_TIME_WITH_NO_BONUS, MSG_TIME_WITH_INCREMENT,
                                           MSG_TIME_WITH_DELAY, MSG_TIME_WITH_BRONSTEIN };

    add_phrase(out, phrases[period->bonus]);
    if (period->bonus != CR_NO_BONUS) {
        add_duration(out, period->bonus_ms);
        add_phrase(out, MSG_TIME_PER_MOVE);
    }
}

static bool has_one_bonus(const cr_time_control *control)
{
    for (int32_t i = 1; i < control->period_count; i++)
        if (control->periods[i].bonus != control->periods[0].bonus ||
            control->periods[i].bonus_ms != control->periods[0].bonus_ms)
            return false;
    return true;
}

static void add_periods(describer *out, const cr_time_control *control)
{
    const int32_t count = control->period_count;
    const bool shares_bonus = has_one_bonus(control);

    for (int32_t i = 0; i < count; i++) {
        const cri_period *period = &control->periods[i];

        if (i > 0)
            add_phrase(out, MSG_TIME_THEN);
        add_duration(out, period->time_ms);
        if (period->moves == 0) {
            add_phrase(out, i == 0 ? MSG_TIME_FOR_GAME : MSG_TIME_FOR_REST);
        } else {
            add_phrase(out, MSG_TIME_FOR);
            add_count(out, period->moves, MSG_TIME_MOVE);
            if (i == count - 1)
                add_phrase(out, MSG_TIME_REPEATING);
        }
        if (!shares_bonus)
            add_bonus_words(out, period);
    }
    if (shares_bonus && control->periods[0].bonus != CR_NO_BONUS) {
        add_bonus_words(out, &control->periods[0]);
        if (count > 1)
            add_phrase(out, MSG_TIME_FROM_START);
    }
}

cr_status cr_time_control_describe(const cr_time_control *control, cr_language language,
                                   char *buffer, size_t capacity, size_t *length, cr_error *error)
{
    describer out = { cri_text_begin(buffer, capacity), language };

    if (!control)
        return cri_fail_argument(error, "control");
    if (!cri_is_language(language))
        return cri_fail_argument(error, "language");
    if (control->kind == CR_TIME_PERIODS) {
        add_periods(&out, control);
    } else if (control->period_count == 0) {
        add_phrase(&out,
                   control->kind == CR_TIME_UNLIMITED ? MSG_TIME_UNLIMITED : MSG_TIME_UNKNOWN);
    } else {
        add_duration(&out, control->periods[0].time_ms);
        add_phrase(&out,
                   control->kind == CR_TIME_PER_MOVE ? MSG_TIME_PER_MOVE : MSG_TIME_HOURGLASS);
    }
    return cri_text_end(&out.text, length, error);
}
