/* Blitz, rapid or standard (Appendices A.1 and B.1), and the categories of other bodies. */
#include "control.h"

enum { ONLINE_MEASURED_MOVES = 40, MAX_MEASURED_MOVES = 10000 };

#define BULLET_UNDER_MS (3 * CRI_MINUTE_MS)

const char *cr_scheme_name(cr_scheme scheme)
{
    static const char *const names[] = { "fide", "lichess", "chess_com", "us_chess" };

    return scheme >= CR_SCHEME_FIDE && scheme <= CR_SCHEME_US_CHESS ? names[scheme] : NULL;
}

const char *cr_category_name(cr_category category)
{
    static const char *const names[] = { "none",   "standard",    "rapid",     "blitz",
                                         "bullet", "ultrabullet", "classical", "correspondence",
                                         "daily",  "quick",       "dual",      "regular" };

    return category >= CR_NO_CATEGORY && category <= CR_CATEGORY_REGULAR ? names[category] : NULL;
}

int64_t cr_time_control_total_ms(const cr_time_control *control, int32_t moves)
{
    int64_t total = 0;

    if (!control || moves > MAX_MEASURED_MOVES)
        return 0;
    for (int32_t i = 0; i < control->period_count && moves > 0; i++) {
        const cri_period *period = &control->periods[i];
        const bool is_last = i == control->period_count - 1;
        const int32_t played = is_last || moves < period->moves ? moves : period->moves;
        const int32_t starts = period->moves > 0 ? (played - 1) / period->moves + 1 : 1;

        total += starts * period->time_ms + played * period->bonus_ms;
        moves -= played;
    }
    return total;
}

static cr_category fide_category(const cr_time_control *control)
{
    const int64_t time = cr_time_control_total_ms(control, CR_FIDE_MEASURED_MOVES);

    if (time <= 10 * CRI_MINUTE_MS)
        return CR_CATEGORY_BLITZ;
    return time < 60 * CRI_MINUTE_MS ? CR_CATEGORY_RAPID : CR_CATEGORY_STANDARD;
}

static cr_category lichess_category(const cr_time_control *control)
{
    const int64_t time = cr_time_control_total_ms(control, ONLINE_MEASURED_MOVES);

    if (time < 30 * CRI_SECOND_MS)
        return CR_CATEGORY_ULTRABULLET;
    if (time < BULLET_UNDER_MS)
        return CR_CATEGORY_BULLET;
    if (time < 8 * CRI_MINUTE_MS)
        return CR_CATEGORY_BLITZ;
    if (time < 25 * CRI_MINUTE_MS)
        return CR_CATEGORY_RAPID;
    return time < 6 * CRI_HOUR_MS ? CR_CATEGORY_CLASSICAL : CR_CATEGORY_CORRESPONDENCE;
}

static cr_category chess_com_category(const cr_time_control *control)
{
    const int64_t time = cr_time_control_total_ms(control, ONLINE_MEASURED_MOVES);

    if (control->kind == CR_TIME_PER_MOVE && control->periods[0].time_ms >= CRI_DAY_MS)
        return CR_CATEGORY_DAILY;
    if (time < BULLET_UNDER_MS)
        return CR_CATEGORY_BULLET;
    return time < 10 * CRI_MINUTE_MS ? CR_CATEGORY_BLITZ : CR_CATEGORY_RAPID;
}

static cr_category us_chess_category(const cr_time_control *control)
{
    /* Each second of the bonus counts as a minute. */
    int64_t time = control->periods[0].bonus_ms * (CRI_MINUTE_MS / CRI_SECOND_MS);

    for (int32_t i = 0; i < control->period_count; i++)
        time += control->periods[i].time_ms;

    /* Rule 5C also wants a base time of 5 minutes, or 3 for blitz. */
    const bool is_blitz = time <= 10 * CRI_MINUTE_MS;
    if (control->kind != CR_TIME_PERIODS || time < 5 * CRI_MINUTE_MS ||
        control->periods[0].time_ms < (is_blitz ? 3 : 5) * CRI_MINUTE_MS)
        return CR_NO_CATEGORY;
    if (is_blitz)
        return CR_CATEGORY_BLITZ;
    if (time < 30 * CRI_MINUTE_MS)
        return CR_CATEGORY_QUICK;
    return time <= 65 * CRI_MINUTE_MS ? CR_CATEGORY_DUAL : CR_CATEGORY_REGULAR;
}

cr_category cr_time_control_category(const cr_time_control *control, cr_scheme scheme)
{
    if (!control || control->kind == CR_TIME_UNKNOWN)
        return CR_NO_CATEGORY;
    if (control->kind == CR_TIME_UNLIMITED)
        return scheme == CR_SCHEME_LICHESS ? CR_CATEGORY_CORRESPONDENCE : CR_NO_CATEGORY;
    switch (scheme) {
    case CR_SCHEME_FIDE:
        return fide_category(control);
    case CR_SCHEME_LICHESS:
        return lichess_category(control);
    case CR_SCHEME_CHESS_COM:
        return chess_com_category(control);
    case CR_SCHEME_US_CHESS:
        return us_chess_category(control);
    default:
        return CR_NO_CATEGORY;
    }
}

int32_t cr_time_control_is_bullet(const cr_time_control *control)
{
    const int64_t time = cr_time_control_total_ms(control, CR_FIDE_MEASURED_MOVES);

    return time > 0 && time < BULLET_UNDER_MS;
}
