/* The tables and rules that rate one game. */
#include "regulations.h"

#include "../base/error.h"

enum { DIFFERENCE_LIMIT = 400, EXCLUDED_GAP = 600, GAP_APPLIES_ABOVE = 2600, NOBODY = INT32_MAX };

typedef struct {
    int32_t in_force_from;
    int32_t unlimited_from;  /* the standard rating that is free of the 400-point rule */
    bool excludes_wide_gaps; /* in rapid and blitz */
} edition;

/* An amendment is a new line at the end. */
static const edition editions[] = {
    { CRI_FIRST_RULES_DATE, NOBODY, false },
    { 20241201, NOBODY, true },
    { 20251001, 2650, true },
};

/* What a date of 0 means, whatever is added above. */
enum { DEFAULT_DATE = 20251001 };

static const edition *edition_of(int32_t date)
{
    size_t i = sizeof editions / sizeof *editions - 1;

    while (i > 0 && editions[i].in_force_from > (date != 0 ? date : DEFAULT_DATE))
        i--;
    return &editions[i];
}

int32_t cri_rating_difference(int32_t rating, int32_t opponent, cr_rating_list list, int32_t date)
{
    const int32_t difference = rating - opponent;

    if (list == CR_CATEGORY_STANDARD && rating >= edition_of(date)->unlimited_from)
        return difference;
    if (difference > DIFFERENCE_LIMIT)
        return DIFFERENCE_LIMIT;
    return difference < -DIFFERENCE_LIMIT ? -DIFFERENCE_LIMIT : difference;
}

int32_t cri_expected_score(int32_t difference)
{
    /* The largest difference that gives 0.50, 0.51 and so on up to 0.99. */
    static const int16_t limits[CR_SCORE_DRAW] = {
        3,   10,  17,  25,  32,  39,  46,  53,  61,  68,  76,  83,  91,  98,  106, 113, 121,
        129, 137, 145, 153, 162, 170, 179, 188, 197, 206, 215, 225, 235, 245, 256, 267, 278,
        290, 302, 315, 328, 344, 357, 374, 391, 411, 432, 456, 484, 517, 559, 619, 735
    };
    const int32_t size = difference < 0 ? -difference : difference;
    int32_t lead = 0;

    while (lead < CR_SCORE_DRAW && size > limits[lead])
        lead++;
    return CR_SCORE_DRAW + (difference < 0 ? -lead : lead);
}

int32_t cri_difference_for_score(int32_t fraction)
{
    /* For 0.50, 0.51 and so on up to 1.00. */
    static const int16_t differences[CR_SCORE_DRAW + 1] = {
        0,   7,   14,  21,  29,  36,  43,  50,  57,  65,  72,  80,  87,  95,  102, 110, 117,
        125, 133, 141, 149, 158, 166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273,
        284, 296, 309, 322, 336, 351, 366, 383, 401, 422, 444, 470, 501, 538, 589, 677, 800
    };

    return fraction < CR_SCORE_DRAW ? -differences[CR_SCORE_DRAW - fraction]
                                    : differences[fraction - CR_SCORE_DRAW];
}

cr_exclusion cri_exclusion_by_ratings(int32_t rating, int32_t opponent, cr_rating_list list,
                                      int32_t date)
{
    const int32_t higher = rating > opponent ? rating : opponent;
    const int32_t lower = rating + opponent - higher;

    if (opponent == CR_UNRATED)
        return CR_EXCLUDED_UNRATED_OPPONENT;
    /* 7.3.1 of the rapid and blitz regulations. */
    if (list != CR_CATEGORY_STANDARD && edition_of(date)->excludes_wide_gaps &&
        rating != CR_UNRATED && higher > GAP_APPLIES_ABOVE && higher - lower >= EXCLUDED_GAP)
        return CR_EXCLUDED_RATING_GAP;
    return CR_NO_EXCLUSION;
}

cr_status cr_rating_expected(int32_t rating, int32_t opponent, cr_rating_list list, int32_t date,
                             int32_t *expected, cr_error *error)
{
    cr_status status = CR_OK;

    if (!cri_is_rating_list(list))
        return cri_fail_argument(error, "list");
    if (!expected)
        return cri_fail_argument(error, "expected");
    cri_check_rating(&status, rating, error);
    cri_check_rating(&status, opponent, error);
    cri_check_rules_date(&status, date, error);
    if (status == CR_OK)
        *expected = cri_expected_score(cri_rating_difference(rating, opponent, list, date));
    return status;
}

/* 8.3.3 gives its four rules in no order; this is the one that fits FIDE's lists. */
cr_status cri_choose_k(const cr_player_facts *player, int32_t date, int32_t *k, cr_error *error)
{
    const int32_t peak = player->peak > player->rating ? player->peak : player->rating;
    const int32_t age = cri_year_of(date) - player->birth_year;

    if (player->birth_year != 0 && date == 0)
        return cri_fail(error, MSG_AGE_NEEDS_DATE);
    if (age < 0)
        return CRI_FAIL(error, MSG_BAD_BIRTH_YEAR, cri_number(player->birth_year));

    const bool is_junior = player->birth_year != 0 && age <= 18 && peak < 2300;
    const bool is_new =
        player->rating == CR_UNRATED || (player->games_known && player->games < CRI_NEWCOMER_GAMES);

    if (peak >= 2400)
        *k = 10;
    else
        *k = is_junior || is_new ? 40 : 20;
    return CR_OK;
}

bool cri_is_k_assumed(const cr_player_facts *player, int32_t k)
{
    const bool is_no_junior =
        player->birth_year != 0 || player->peak >= 2300 || player->rating >= 2300;

    if (k == 20)
        return !is_no_junior || !player->games_known;
    return player->peak == 0 && player->birth_year == 0 && !player->games_known;
}

cr_status cr_rating_k(const cr_player_facts *player, int32_t date, int32_t *k, cr_error *error)
{
    cr_player_facts facts = { 0 };
    cr_status status = CR_OK;

    if (!k)
        return cri_fail_argument(error, "k");
    cri_read_player_facts(&status, &facts, player, error);
    cri_check_rules_date(&status, date, error);
    return status == CR_OK ? cri_choose_k(&facts, date, k, error) : status;
}
