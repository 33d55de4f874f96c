/* Elo's logistic curve, 1 / (1 + 10^(-difference / 400)), in fixed point. */
#include "../base/error.h"
#include "regulations.h"

/* Fractions have 62 binary places, and scores twelve decimal ones. */
#define FRACTION_ONE (UINT64_C(1) << 62)
#define ODDS_FOR_ONE_POINT UINT64_C(4585215281729430933) /* 10^(-1/400) */
#define TRILLION INT64_C(1000000000000)

static uint64_t multiply_fractions(uint64_t a, uint64_t b)
{
    const uint64_t low = (UINT64_C(1) << 31) - 1;

    return (a >> 31) * (b >> 31) + (((a >> 31) * (b & low) + (a & low) * (b >> 31)) >> 31);
}

/* The two players' scores add up to exactly 1, so no rating points are made or lost. */
static int64_t logistic_score(int32_t difference)
{
    uint64_t odds = FRACTION_ONE;
    uint64_t power = ODDS_FOR_ONE_POINT;
    int64_t score = 0;

    for (int32_t rest = difference < 0 ? -difference : difference; rest > 0; rest /= 2) {
        if (rest % 2 == 1)
            odds = multiply_fractions(odds, power);
        power = multiply_fractions(power, power);
    }

    /* Long division, with four bits of room for each next digit. */
    const uint64_t divisor = (FRACTION_ONE + odds) >> 4;
    uint64_t remainder = FRACTION_ONE >> 4;

    for (int64_t place = 1; place < TRILLION; place *= 10) {
        score = 10 * score + (int64_t)(10 * remainder / divisor);
        remainder = 10 * remainder % divisor;
    }
    return difference < 0 ? TRILLION - score : score;
}

cr_status cr_rating_logistic_expected(int32_t rating, int32_t opponent, int32_t *millionths,
                                      cr_error *error)
{
    cr_status status = CR_OK;

    if (!millionths)
        return cri_fail_argument(error, "millionths");
    cri_check_rating(&status, rating, error);
    cri_check_rating(&status, opponent, error);
    if (status == CR_OK)
        *millionths = cri_divide_rounded(logistic_score(rating - opponent), TRILLION / 1000000);
    return status;
}

cr_status cr_rating_logistic_change(int32_t rating, int32_t opponent, int32_t score, int32_t k,
                                    int32_t *change, cr_error *error)
{
    const int64_t hundredth = TRILLION / 100;
    cr_status status = CR_OK;

    if (!change)
        return cri_fail_argument(error, "change");
    cri_check_rating(&status, rating, error);
    cri_check_rating(&status, opponent, error);
    cri_check_score(&status, score, error);
    cri_check_k(&status, k, error);
    if (status == CR_OK)
        *change = cri_divide_rounded(k * (score * hundredth - logistic_score(rating - opponent)),
                                     hundredth);
    return status;
}
