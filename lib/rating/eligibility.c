/* Which games are rated. */
#include "../base/sized.h"
#include "../time/control.h"
#include "regulations.h"

enum {
    SHORTEST_FIRST_PERIOD = 30,
    FASTEST_APPROVED_MINUTES = 75, /* for 60 moves at 45+30 */
};

static const struct {
    const char *name;
    cri_message reason;
} exclusions[] = {
    [CR_NO_EXCLUSION] = { "none", MSG_NOT_EXCLUDED },
    [CR_EXCLUDED_UNPLAYED] = { "unplayed", MSG_EXCLUDED_UNPLAYED },
    [CR_EXCLUDED_UNFINISHED] = { "unfinished", MSG_EXCLUDED_UNFINISHED },
    [CR_EXCLUDED_VARIANT] = { "variant", MSG_EXCLUDED_VARIANT },
    [CR_EXCLUDED_UNKNOWN_TIME] = { "unknown_time", MSG_EXCLUDED_UNKNOWN_TIME },
    [CR_EXCLUDED_TIME_KIND] = { "time_kind", MSG_EXCLUDED_TIME_KIND },
    [CR_EXCLUDED_UNEQUAL_TIMES] = { "unequal_times", MSG_EXCLUDED_UNEQUAL_TIMES },
    [CR_EXCLUDED_TOO_FAST] = { "too_fast", MSG_EXCLUDED_TOO_FAST },
    [CR_EXCLUDED_TOO_FAST_FOR_RATINGS] = { "too_fast_for_ratings", MSG_EXCLUDED_FOR_RATINGS },
    [CR_EXCLUDED_SHORT_FIRST_PERIOD] = { "short_first_period", MSG_EXCLUDED_SHORT_PERIOD },
    [CR_EXCLUDED_RATING_GAP] = { "rating_gap", MSG_EXCLUDED_RATING_GAP },
    [CR_EXCLUDED_UNRATED_OPPONENT] = { "unrated_opponent", MSG_EXCLUDED_UNRATED_OPPONENT },
    [CR_EXCLUDED_FIRST_ZERO] = { "first_zero", MSG_EXCLUDED_FIRST_ZERO },
    [CR_EXCLUDED_EXPIRED] = { "expired", MSG_EXCLUDED_EXPIRED },
    [CR_EXCLUDED_OTHER_LIST] = { "other_list", MSG_EXCLUDED_OTHER_LIST },
    [CR_EXCLUDED_DUPLICATE] = { "duplicate", MSG_EXCLUDED_DUPLICATE },
    [CR_EXCLUDED_RESULT_CONTRADICTED] = { "result_contradicted", MSG_EXCLUDED_CONTRADICTED },
    [CR_EXCLUDED_UNKNOWN_PLAYER] = { "unknown_player", MSG_EXCLUDED_UNKNOWN_PLAYER },
    [CR_EXCLUDED_BY_ARBITER] = { "by_arbiter", MSG_EXCLUDED_BY_ARBITER },
};

const char *cr_exclusion_name(cr_exclusion exclusion)
{
    return exclusion >= CR_NO_EXCLUSION && exclusion <= CR_EXCLUDED_BY_ARBITER
               ? exclusions[exclusion].name
               : NULL;
}

cr_status cr_exclusion_message(cr_exclusion exclusion, cr_language language, char *buffer,
                               size_t capacity, size_t *length, cr_error *error)
{
    cri_text text = cri_text_begin(buffer, capacity);

    if (!cr_exclusion_name(exclusion))
        return cri_fail_argument(error, "exclusion");
    if (!cri_is_language(language))
        return cri_fail_argument(error, "language");
    cri_say(&text, language, exclusions[exclusion].reason, NULL, 0);
    return cri_text_end(&text, length, error);
}

cr_exclusion cri_exclusion_by_flags(uint32_t flags)
{
    if (flags & CR_PAIRING_UNPLAYED)
        return CR_EXCLUDED_UNPLAYED;
    if (flags & CR_PAIRING_UNFINISHED)
        return CR_EXCLUDED_UNFINISHED;
    return flags & CR_PAIRING_VARIANT ? CR_EXCLUDED_VARIANT : CR_NO_EXCLUSION;
}

/* The highest rating that may play at this speed, or 0: article 1.1 of both regulations. */
static int32_t speed_limit(const cr_time_control *control, bool is_approved)
{
    const int64_t time = cr_time_control_total_ms(control, CR_FIDE_MEASURED_MOVES);

    if (time >= (is_approved ? FASTEST_APPROVED_MINUTES : 120) * CRI_MINUTE_MS)
        return CR_MAX_RATING;
    if (cr_time_control_category(control, CR_SCHEME_FIDE) == CR_CATEGORY_STANDARD)
        return time >= 90 * CRI_MINUTE_MS ? 2399 : 1799;
    return time > 3 * CRI_MINUTE_MS ? CR_MAX_RATING : 0;
}

cr_exclusion cri_exclusion_by_time(const cr_time_control *control, int32_t highest,
                                   bool is_approved)
{
    const int32_t limit = speed_limit(control, is_approved);
    const int32_t quota = control->periods[0].moves;

    if (control->kind != CR_TIME_PERIODS)
        return control->kind == CR_TIME_UNKNOWN ? CR_EXCLUDED_UNKNOWN_TIME : CR_EXCLUDED_TIME_KIND;
    if (limit == 0)
        return CR_EXCLUDED_TOO_FAST;
    if (highest > limit)
        return CR_EXCLUDED_TOO_FAST_FOR_RATINGS;
    if (quota > 0 && quota < SHORTEST_FIRST_PERIOD &&
        cr_time_control_category(control, CR_SCHEME_FIDE) == CR_CATEGORY_STANDARD)
        return CR_EXCLUDED_SHORT_FIRST_PERIOD;
    return CR_NO_EXCLUSION;
}

static cr_exclusion lowest_reason(cr_exclusion a, cr_exclusion b)
{
    return a == CR_NO_EXCLUSION || (b != CR_NO_EXCLUSION && b < a) ? b : a;
}

static cr_eligibility judge_pairing(const cr_pairing *pairing, const cr_time_control *control,
                                    const cr_time_control *black_control)
{
    const int32_t white = pairing->white_rating;
    const int32_t black = pairing->black_rating;
    const bool is_approved = pairing->flags & CR_PAIRING_APPROVED;
    const cr_rating_list list = cr_time_control_category(control, CR_SCHEME_FIDE);
    const bool rates_anyone = !cri_exclusion_by_time(control, CR_UNRATED, is_approved);
    cr_exclusion both =
        lowest_reason(cri_exclusion_by_flags(pairing->flags),
                      cri_exclusion_by_time(control, white > black ? white : black, is_approved));

    if (black_control && !cr_time_control_equal(control, black_control))
        both = lowest_reason(both, CR_EXCLUDED_UNEQUAL_TIMES);
    return (cr_eligibility){
        .list = list,
        .white = lowest_reason(both, cri_exclusion_by_ratings(white, black, list, pairing->date)),
        .black = lowest_reason(both, cri_exclusion_by_ratings(black, white, list, pairing->date)),
        .rating_limit = rates_anyone ? speed_limit(control, is_approved) : 0,
    };
}

cr_status cr_rating_eligibility(const cr_pairing *pairing, const cr_time_control *control,
                                const cr_time_control *black_control, cr_eligibility *eligibility,
                                cr_error *error)
{
    cr_pairing facts;
    cr_status status = CRI_SIZED_READ(cr_pairing, &facts, pairing, "pairing", error);

    if (status != CR_OK)
        return status;
    if (facts.flags >= 2 * CR_PAIRING_APPROVED)
        return cri_fail_argument(error, "flags");
    if (!control)
        return cri_fail_argument(error, "control");
    if (!CRI_SIZED_FITS(cr_eligibility, eligibility))
        return cri_fail_struct(error, eligibility, "eligibility");
    cri_check_rating_or_none(&status, facts.white_rating, error);
    cri_check_rating_or_none(&status, facts.black_rating, error);
    cri_check_rules_date(&status, facts.date, error);
    if (status != CR_OK)
        return status;

    const cr_eligibility judged = judge_pairing(&facts, control, black_control);
    CRI_SIZED_WRITE(cr_eligibility, eligibility, &judged);
    return CR_OK;
}
