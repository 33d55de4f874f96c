/*
 * Virtual points. They are stored in the cells, but for Baku acceleration before round 1, when
 * group A still changes with every entry.
 */
#include "edit.h"

static bool is_baku(const cr_competition *competition)
{
    return competition->settings[CR_SETTING_ACCELERATION] == CR_ACCELERATION_BAKU;
}

/* C.04.7 1.2 */
int32_t cri_baku_group_size(const cr_competition *competition)
{
    const int32_t players = (int32_t)cri_player_count(competition);

    return players < 2 ? players : 2 * ((players + 3) / 4);
}

/* C.04.7 1.4 */
int32_t cri_baku_points(const cr_competition *competition, int32_t round)
{
    const int32_t accelerated = (cri_rounds_planned(competition) + 1) / 2;
    const int32_t win = (int32_t)competition->settings[CR_SETTING_WIN_POINTS];

    if (round > accelerated)
        return 0;
    return round <= (accelerated + 1) / 2 ? win : win / 2;
}

void cri_store_baku_points(cr_competition *competition, int32_t first_round)
{
    if (!is_baku(competition) || competition->paired == 0)
        return;
    for (int32_t round = first_round; round <= (int32_t)competition->rounds.count; round++) {
        const int32_t points = cri_baku_points(competition, round);

        for (size_t player = 0; player < cri_player_count(competition); player++)
            cri_edit_cells(competition, player)[round - 1].virtual_points =
                (int16_t)((int32_t)player < competition->baku_group ? points : 0);
    }
}

int32_t cri_virtual_points(const cr_competition *competition, size_t player, int32_t round)
{
    if (round > (int32_t)competition->rounds.count)
        return 0;
    if (competition->paired > 0 || !is_baku(competition))
        return cri_cells_of(competition, player)[round - 1].virtual_points;
    return (int32_t)player < cri_baku_group_size(competition) ? cri_baku_points(competition, round)
                                                              : 0;
}

/* C.04.7 1.1 */
cr_status cri_check_baku_scoring(const cr_competition *competition, cr_error *error)
{
    const int64_t *settings = competition->settings;

    if (settings[CR_SETTING_WIN_POINTS] != 2 * settings[CR_SETTING_DRAW_POINTS] ||
        settings[CR_SETTING_LOSS_POINTS] != 0)
        return cri_fail(error, MSG_BAKU_SCORING);
    return CR_OK;
}

static void make_acceleration_custom(cr_competition *competition)
{
    if (is_baku(competition) && competition->paired == 0)
        for (size_t player = 0; player < cri_player_count(competition); player++)
            for (int32_t round = 1; round <= (int32_t)competition->rounds.count; round++)
                cri_edit_cells(competition, player)[round - 1].virtual_points =
                    (int16_t)cri_virtual_points(competition, player, round);
    competition->settings[CR_SETTING_ACCELERATION] = CR_ACCELERATION_CUSTOM;
}

cr_status cr_competition_set_virtual_points(cr_competition *competition, int32_t id, int32_t round,
                                            int32_t points, cr_error *error)
{
    size_t player = 0;
    cr_status status = cri_find_player(competition, id, &player, error);

    if (status == CR_OK)
        status = cri_check_round(competition, round, error);
    if (status == CR_OK)
        status = cri_check_individual(competition, error);
    if (status != CR_OK)
        return status;
    if (points < 0 || points > CR_MAX_ROUND_POINTS)
        return CRI_FAIL(error, MSG_SETTING_VALUE, cri_string("points"), cri_number(points));
    make_acceleration_custom(competition);
    cri_edit_cells(competition, player)[round - 1].virtual_points = (int16_t)points;
    return CR_OK;
}
