/* What each outcome is worth. */
#include "edit.h"

int32_t cri_outcome_points(const cr_competition *competition, cr_outcome outcome, cr_color color)
{
    static const uint8_t settings[CRI_OUTCOME_COUNT] = {
        [CR_OUTCOME_WIN] = CR_SETTING_WIN_POINTS,
        [CR_OUTCOME_DRAW] = CR_SETTING_DRAW_POINTS,
        [CR_OUTCOME_LOSS] = CR_SETTING_LOSS_POINTS,
        [CR_OUTCOME_UNRATED_WIN] = CR_SETTING_WIN_POINTS,
        [CR_OUTCOME_UNRATED_DRAW] = CR_SETTING_DRAW_POINTS,
        [CR_OUTCOME_UNRATED_LOSS] = CR_SETTING_LOSS_POINTS,
        [CR_OUTCOME_ADJOURNED] = CR_SETTING_ADJOURNED_POINTS,
        [CR_OUTCOME_FORFEIT_WIN] = CR_SETTING_FORFEIT_WIN_POINTS,
        [CR_OUTCOME_FORFEIT_LOSS] = CR_SETTING_FORFEIT_LOSS_POINTS,
        [CR_OUTCOME_ALLOCATED_BYE] = CR_SETTING_ALLOCATED_BYE_POINTS,
        [CR_OUTCOME_FULL_BYE] = CR_SETTING_FULL_BYE_POINTS,
        [CR_OUTCOME_HALF_BYE] = CR_SETTING_HALF_BYE_POINTS,
        [CR_OUTCOME_ZERO_BYE] = CR_SETTING_ZERO_BYE_POINTS,
    };
    cr_setting setting = settings[outcome];

    if (outcome == CR_OUTCOME_NONE)
        return 0;
    if (color == CR_BLACK && setting <= CR_SETTING_LOSS_POINTS)
        setting += CR_SETTING_BLACK_WIN_POINTS - CR_SETTING_WIN_POINTS;
    return cri_setting(competition, setting);
}

/* An award for a win, a draw or a loss also applies to the unrated one. */
static void apply_award(const cri_award *award, cri_round_cell *cell)
{
    const bool is_unrated =
        cell->outcome >= CR_OUTCOME_UNRATED_WIN && cell->outcome <= CR_OUTCOME_UNRATED_LOSS;
    const int outcome = cell->outcome - (is_unrated ? CR_OUTCOME_UNRATED_WIN - CR_OUTCOME_WIN : 0);

    if (outcome != CR_OUTCOME_NONE && outcome == award->outcome)
        cell->points = (int16_t)award->points;
}

void cri_set_outcome(cr_competition *competition, size_t player, int32_t round, cr_outcome outcome)
{
    const cri_award *awards = competition->awards.items;
    cri_round_cell *cell = &cri_edit_cells(competition, player)[round - 1];

    cell->outcome = (uint8_t)outcome;
    cell->points = (int16_t)cri_outcome_points(competition, outcome, cell->color);
    for (size_t i = 0; i < competition->awards.count; i++)
        if ((awards[i].player == player || awards[i].player == CRI_NOBODY) &&
            (awards[i].round == round || awards[i].round == 0))
            apply_award(&awards[i], cell);
    if (round <= competition->paired)
        cri_forget_ranks(competition);
}

static void give_award(cr_competition *competition, const cri_award *award, size_t player)
{
    if (award->outcome == CR_OUTCOME_NONE) {
        cri_edit_participant(competition, player)->bonus += award->points;
        return;
    }
    for (size_t round = 1; round <= competition->rounds.count; round++)
        if (award->round == round || award->round == 0)
            apply_award(award, &cri_edit_cells(competition, player)[round - 1]);
}

void cri_rescore(cr_competition *competition)
{
    const cri_award *awards = competition->awards.items;
    cri_round_cell *cells = competition->cells.items;
    const size_t players = cri_player_count(competition);
    int16_t worth[2][CRI_OUTCOME_COUNT];

    for (cr_outcome outcome = 0; outcome < CRI_OUTCOME_COUNT; outcome++) {
        worth[CR_WHITE][outcome] = (int16_t)cri_outcome_points(competition, outcome, CR_WHITE);
        worth[CR_BLACK][outcome] = (int16_t)cri_outcome_points(competition, outcome, CR_BLACK);
    }
    for (size_t i = 0; i < competition->cells.count; i++)
        cells[i].points = worth[cells[i].color == CR_BLACK][cells[i].outcome];

    for (size_t player = 0; player < players; player++)
        cri_edit_participant(competition, player)->bonus = 0;
    for (size_t i = 0; i < competition->awards.count; i++) {
        if (awards[i].player != CRI_NOBODY)
            give_award(competition, &awards[i], awards[i].player);
        else
            for (size_t player = 0; player < players; player++)
                give_award(competition, &awards[i], player);
    }
}

int32_t cri_score_after(const cr_competition *competition, size_t player, int32_t round)
{
    int32_t score = cri_participant_at(competition, player)->bonus;

    for (int32_t i = 0; i < round; i++)
        score += cri_cells_of(competition, player)[i].points;
    return score;
}

void cri_forget_ranks(cr_competition *competition)
{
    if (!competition->has_ranks)
        return;
    for (size_t player = 0; player < cri_player_count(competition); player++)
        cri_edit_participant(competition, player)->rank = 0;
    competition->has_ranks = false;
}
