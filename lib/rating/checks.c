/* Validates ratings, scores, K and dates. */
#include "../base/sized.h"
#include "regulations.h"

enum { EARLIEST_BIRTH_YEAR = 1800 };

void cri_check_rating(cr_status *status, int32_t rating, cr_error *error)
{
    if (*status == CR_OK && (rating < 1 || rating > CR_MAX_RATING))
        *status = CRI_FAIL(error, MSG_BAD_RATING, cri_number(rating), cri_number(CR_MAX_RATING));
}

void cri_check_rating_or_none(cr_status *status, int32_t rating, cr_error *error)
{
    if (rating != CR_UNRATED)
        cri_check_rating(status, rating, error);
}

void cri_check_score(cr_status *status, int32_t score, cr_error *error)
{
    const int64_t size = score < 0 ? -(int64_t)score : score;

    if (*status == CR_OK && score != CR_SCORE_LOSS && score != CR_SCORE_DRAW &&
        score != CR_SCORE_WIN)
        *status =
            CRI_FAIL(error, MSG_BAD_SCORE, cri_string(score < 0 ? "-" : ""), cri_number(size / 100),
                     cri_number(size / 10 % 10), cri_number(size % 10));
}

void cri_check_k(cr_status *status, int32_t k, cr_error *error)
{
    if (*status == CR_OK && (k < 1 || k > CR_MAX_K))
        *status = CRI_FAIL(error, MSG_BAD_K, cri_number(k), cri_number(CR_MAX_K));
}

void cri_check_rules_date(cr_status *status, int32_t date, cr_error *error)
{
    if (*status != CR_OK || date == 0)
        return;
    if (!cri_is_date(date))
        *status = CRI_FAIL(error, MSG_NO_SUCH_DATE, cri_number(date));
    else if (date < CRI_FIRST_RULES_DATE)
        *status = cri_fail(error, MSG_DATE_TOO_EARLY);
}

void cri_read_player_facts(cr_status *status, cr_player_facts *facts, const cr_player_facts *given,
                           cr_error *error)
{
    if (*status == CR_OK)
        *status = CRI_SIZED_READ(cr_player_facts, facts, given, "player", error);
    if (*status != CR_OK)
        return;
    if (facts->games_known != 0 && facts->games_known != 1)
        *status = cri_fail_argument(error, "games_known");
    else if (facts->games_known && facts->games < 0)
        *status = CRI_FAIL(error, MSG_BAD_GAME_COUNT, cri_number(facts->games));
    else if (facts->birth_year != 0 &&
             (facts->birth_year < EARLIEST_BIRTH_YEAR || facts->birth_year > CRI_LAST_YEAR))
        *status = CRI_FAIL(error, MSG_BAD_BIRTH_YEAR, cri_number(facts->birth_year));
    cri_check_rating_or_none(status, facts->rating, error);
    cri_check_rating_or_none(status, facts->peak, error);
}
