/* The last step in reading a time control: what the text left unsaid. */
#include "draft.h"

#include "../../base/error.h"
#include "../../text/words.h"

static cr_status refuse(const cri_tokens *tokens, cri_message message, cri_amount amount)
{
    return cri_tokens_fail(tokens, message, amount.start, amount.end);
}

/* Units */

/* A tag is in seconds, unless the rest of it shows that a person wrote it in minutes. */
static bool is_in_minutes(const cri_draft *draft, bool is_tag)
{
    bool has_larger_unit = false;

    for (int32_t i = 0; i < draft->period_count; i++)
        has_larger_unit |= draft->periods[i].time.unit > 1;
    return !is_tag || draft->is_us_style || has_larger_unit;
}

/* The "2" of "40/2, SD/1". */
static bool may_be_hours(cri_amount time)
{
    return time.unit == 0 && time.ms > 0 && time.ms < 3 * CRI_ONE;
}

/* The "3600" of the tag "40/7200:G/3600": nobody gives five hours or more in minutes. */
static bool stays_in_seconds(cri_amount time, bool is_tag)
{
    return is_tag && time.ms >= 5 * CRI_MINUTE_MS;
}

/* US Chess writes hours and minutes alike, as in "30/90, SD/1"; engines play "40/5, 20/1". */
static bool counts_hours(const cri_draft_period *first)
{
    const int64_t ms = first->time.ms * (first->time.unit == 0 ? CRI_MINUTE : 1);

    return first->moves >= 20 && (may_be_hours(first->time) || ms >= 30 * CRI_MINUTE_MS);
}

/* "15/10" and "90/30" are how some write an increment, "1/2" half a minute, and "90/40" a quota
 * backwards; engines play "40/2" in minutes, and people in hours. */
static bool is_unclear_quota(const cri_draft *draft, const cri_tokens *tokens)
{
    const cri_draft_period *first = &draft->periods[0];
    const bool is_alone = draft->period_count == 1;

    if (first->time.unit != 0 || first->moves == 0 || first->time.start == 0 ||
        !memchr(tokens->text, '/', first->time.start))
        return false;
    return first->moves < 20 || first->moves > 60 || (is_alone && may_be_hours(first->time)) ||
           (is_alone && first->moves < 30 && first->time.ms <= 30 * CRI_ONE);
}

/* "1.30 h" may be an hour and a half, "0.30" half a minute, and "90,30" be 90+30. Halves and
 * quarters are plain, and so is "0.1". */
static bool is_unclear_fraction(const cri_tokens *tokens, cri_amount time)
{
    const char *text = tokens->text + time.start;
    const size_t length = time.end - time.start;
    const int64_t one = CRI_ONE * (time.unit == 0 ? 1 : time.unit);
    const bool has_two_decimals = length >= 4 && cri_is_digit((unsigned char)text[3]);

    return (time.unit == 0 || time.unit == CRI_HOUR) && (time.ms > one || has_two_decimals) &&
           time.ms % (one / 4) != 0 &&
           (memchr(text, '.', length < 3 ? length : 3) || memchr(text, ',', length));
}

static cr_status settle_units(cri_draft *draft, const cri_tokens *tokens, bool is_tag)
{
    const bool in_minutes = is_in_minutes(draft, is_tag);
    const bool has_hours = counts_hours(&draft->periods[0]);

    if (in_minutes && is_unclear_quota(draft, tokens))
        return cri_tokens_fail(tokens, MSG_TIME_NEEDS_UNIT, tokens->items[0].start,
                               draft->periods[0].time.end);
    for (int32_t i = 0; i < draft->period_count; i++) {
        cri_amount *time = &draft->periods[i].time;

        if ((in_minutes && is_unclear_fraction(tokens, *time)) || (draft->is_daily && !time->unit))
            return refuse(tokens, MSG_TIME_NEEDS_UNIT, *time);
        if (in_minutes && time->unit == 0 && !stays_in_seconds(*time, is_tag))
            time->ms *= has_hours && may_be_hours(*time) ? CRI_HOUR : CRI_MINUTE;
    }
    for (int32_t i = 0; i < draft->bonus_count; i++)
        if (draft->bonuses[i].time.unit == 0 && draft->periods[0].time.unit >= CRI_DAY)
            return refuse(tokens, MSG_TIME_NEEDS_UNIT, draft->bonuses[i].time);
    return CR_OK;
}

/* "3 days", with no more said, is for each move. */
static void settle_days(cri_draft *draft)
{
    cri_draft_period *first = &draft->periods[0];

    if ((first->time.unit >= CRI_DAY || draft->is_daily) && first->moves == 0 && !first->is_rest &&
        draft->period_count == 1 && draft->bonus_count == 0 && !draft->is_hourglass)
        first->moves = 1;
}

/* Bonuses */

/* Finds the period that starts with the bonus. "120 min, and 10 s a move from move 41" has none,
 * so it gets one with no time of its own. */
static bool find_start(cri_draft *draft, cri_draft_bonus *bonus)
{
    int32_t move = 1;

    for (bonus->period = 0; bonus->period < draft->period_count; bonus->period++) {
        cri_draft_period *period = &draft->periods[bonus->period];

        if (move >= bonus->from_move)
            return move == bonus->from_move;
        if (period->moves == 0 && bonus->period == draft->period_count - 1 &&
            draft->period_count < CR_MAX_PERIODS) {
            period->moves = bonus->from_move - move;
            draft->periods[draft->period_count++] =
                (cri_draft_period){ .time = { 0, 1, bonus->time.start, bonus->time.end } };
        }
        move += period->moves;
    }
    return false;
}

/* A lone bonus goes on to the end of the game; one that closes the text is for all of it. */
static bool spread_lone_bonus(cri_draft *draft)
{
    cri_draft_bonus *bonus = &draft->bonuses[0];

    if (draft->bonus_count != 1 || draft->period_count == 1 || bonus->from_move > 0 ||
        draft->has_colons)
        return false;
    bonus->from_move = 1;
    for (int32_t i = 0; bonus->period < draft->period_count - 1 && i < bonus->period; i++)
        bonus->from_move += draft->periods[i].moves;
    return bonus->time.ms > 0 && !draft->is_us_style;
}

static cr_status assign_bonuses(cri_draft *draft, const cri_tokens *tokens,
                                const cri_draft_bonus *assigned[CR_MAX_PERIODS])
{
    for (int32_t i = 0; i < draft->bonus_count; i++) {
        cri_draft_bonus *bonus = &draft->bonuses[i];

        if (bonus->from_move > 0 && !find_start(draft, bonus))
            return refuse(tokens, MSG_TIME_BONUS_START, bonus->time);
        if (assigned[bonus->period])
            return refuse(tokens, MSG_TIME_TWO_BONUSES, bonus->time);
        if (bonus->kind == CR_NO_BONUS)
            bonus->kind = draft->named_kind ? draft->named_kind : CR_BONUS_INCREMENT;
        assigned[bonus->period] = bonus;
    }
    for (int32_t i = 1; i < draft->period_count; i++)
        if (!assigned[i] && assigned[i - 1] && assigned[i - 1]->from_move > 0)
            assigned[i] = assigned[i - 1];
    return CR_OK;
}

/* Doubts */

bool cri_looks_like_minutes(const cr_time_control *control)
{
    const cri_period *first = &control->periods[0];

    if (control->kind != CR_TIME_PERIODS || first->time_ms == 0)
        return false;
    for (int32_t i = 0; i < control->period_count; i++) {
        const cri_period *period = &control->periods[i];

        if (period->time_ms >= 3 * CRI_MINUTE_MS || period->time_ms % CRI_SECOND_MS != 0 ||
            period->bonus_ms % CRI_SECOND_MS != 0)
            return false;
    }
    /* Servers do offer "15+0", "60+1" and "120+1" in seconds, but "15+3" is the usual rapid. */
    const int64_t servers_bonus_ms = (first->time_ms < CRI_MINUTE_MS ? 1 : 3) * CRI_SECOND_MS;

    return first->moves > 0 || first->time_ms % (15 * CRI_SECOND_MS) != 0 ||
           first->bonus_ms > servers_bonus_ms;
}

static uint32_t find_doubts(const cri_draft *draft, const cr_time_control *control, bool in_minutes)
{
    const cri_amount *first = &draft->periods[0].time;
    const cri_draft_bonus *bonus = &draft->bonuses[0];
    uint32_t doubts = 0;

    if (first->unit == 0 && !in_minutes && cri_looks_like_minutes(control))
        doubts |= CR_DOUBT_MINUTES;
    if (first->unit == 0 && in_minutes && first->ms >= 3 * CRI_HOUR_MS && !draft->is_us_style)
        doubts |= CR_DOUBT_SECONDS;
    if (in_minutes && draft->period_count == 1 && draft->periods[0].moves > 0 &&
        bonus->time.ms > 0 && bonus->time.unit == 0 && !bonus->is_certain)
        doubts |= CR_DOUBT_INCREMENT;
    return doubts;
}

cr_status cri_draft_finish(cri_draft *draft, const cri_tokens *tokens, bool is_tag,
                           cr_time_control *control)
{
    const cri_draft_bonus *bonuses[CR_MAX_PERIODS] = { 0 };
    const bool in_minutes = is_in_minutes(draft, is_tag);
    const bool is_spread = spread_lone_bonus(draft);
    cr_status status = settle_units(draft, tokens, is_tag);

    settle_days(draft);
    if (status == CR_OK)
        status = assign_bonuses(draft, tokens, bonuses);
    control->kind = draft->is_hourglass ? CR_TIME_HOURGLASS : CR_TIME_PERIODS;
    for (int32_t i = 0; i < draft->period_count && status == CR_OK; i++) {
        const cri_draft_period *written = &draft->periods[i];
        const cri_period period = { written->time.ms, bonuses[i] ? bonuses[i]->time.ms : 0,
                                    written->moves, bonuses[i] ? bonuses[i]->kind : CR_NO_BONUS };
        const bool blames_bonus = bonuses[i] && period.bonus_ms > CRI_MAX_PERIOD_MS;

        status = cri_time_control_append(control, period, tokens->error);
        if (status != CR_OK)
            cri_error_place(tokens->error, tokens->text,
                            blames_bonus ? bonuses[i]->time.start : written->time.start);
    }
    control->doubts =
        find_doubts(draft, control, in_minutes) | (is_spread ? CR_DOUBT_BONUS_START : 0);
    return status;
}
