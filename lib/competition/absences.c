/* Byes, withdrawals and returns. */
#include "edit.h"

void cri_mark_withdrawal(cr_competition *competition, size_t player)
{
    const int32_t first = cri_participant_at(competition, player)->withdrawn_from;

    for (int32_t round = first; first > 0 && round <= (int32_t)competition->rounds.count; round++)
        if (round > competition->paired)
            cri_set_outcome(competition, player, round, CR_OUTCOME_ZERO_BYE);
}

/* Ends a withdrawal with the round before `back`. */
static void end_withdrawal(cr_competition *competition, size_t player, int32_t back)
{
    cri_participant *participant = cri_edit_participant(competition, player);
    const int32_t first = participant->withdrawn_from;

    for (int32_t round = back; first > 0 && round <= (int32_t)competition->rounds.count; round++)
        if (round >= first)
            cri_set_outcome(competition, player, round, CR_OUTCOME_NONE);
    participant->withdrawn_from = 0;
}

/* Turns round 0 into the next, which may lie past the end of the event. */
static cr_status find_coming_round(const cr_competition *competition, int32_t *round,
                                   cr_error *error)
{
    if (*round == 0 || *round == competition->paired + 1) {
        *round = competition->paired + 1;
        return CR_OK;
    }
    if (*round > 0 && *round <= competition->paired)
        return CRI_FAIL(error, MSG_ROUND_IS_PAIRED, cri_number(*round));
    return cri_check_round(competition, *round, error);
}

cr_status cr_competition_withdraw(cr_competition *competition, int32_t id, int32_t round,
                                  cr_error *error)
{
    size_t player = 0;
    cr_status status = cri_find_player(competition, id, &player, error);

    if (status == CR_OK)
        status = find_coming_round(competition, &round, error);
    if (status != CR_OK)
        return status;

    cri_participant *participant = cri_edit_participant(competition, player);
    if (participant->withdrawn_from != 0 && participant->withdrawn_from <= competition->paired)
        return CRI_FAIL(error, MSG_HAS_WITHDRAWN, CRI_WHO(competition, player),
                        cri_number(participant->withdrawn_from));
    end_withdrawal(competition, player, competition->paired + 1);
    participant->withdrawn_from = (uint16_t)round;
    cri_mark_withdrawal(competition, player);
    return CR_OK;
}

cr_status cr_competition_rejoin(cr_competition *competition, int32_t id, int32_t round,
                                cr_error *error)
{
    size_t player = 0;
    cr_status status = cri_find_player(competition, id, &player, error);

    if (status == CR_OK)
        status = find_coming_round(competition, &round, error);
    if (status != CR_OK)
        return status;
    if (cri_participant_at(competition, player)->withdrawn_from == 0)
        return CRI_FAIL(error, MSG_HAS_NOT_WITHDRAWN, CRI_WHO(competition, player));
    end_withdrawal(competition, player, round);
    return CR_OK;
}

static cr_status request_bye(cr_competition *competition, size_t player, int32_t round,
                             cr_outcome bye, cr_error *error)
{
    const int32_t withdrawn_from = cri_participant_at(competition, player)->withdrawn_from;

    if (bye == CR_OUTCOME_ALLOCATED_BYE)
        return cri_fail(error, MSG_ALLOCATED_BYE_IN_ADVANCE);
    if (withdrawn_from != 0 && round >= withdrawn_from)
        return CRI_FAIL(error, MSG_HAS_WITHDRAWN, CRI_WHO(competition, player),
                        cri_number(withdrawn_from));
    if (bye != CR_OUTCOME_NONE && cri_has_schedule(competition))
        return cri_fail(error, MSG_BYE_IN_SCHEDULE);
    cri_set_outcome(competition, player, round, bye);
    return CR_OK;
}

static cr_status add_bye_board(cr_competition *competition, size_t player, int32_t round,
                               cr_error *error)
{
    cri_array *boards = &cri_edit_round(competition, round)->boards;
    const cri_pair *pairs = boards->items;
    const cri_pair bye = { (uint16_t)player, CRI_NOBODY };

    if (cri_has_schedule(competition))
        return cri_fail(error, MSG_BYE_IN_SCHEDULE);
    if (boards->count > 0 && pairs[boards->count - 1].black == CRI_NOBODY)
        return CRI_FAIL(error, MSG_SECOND_ALLOCATED_BYE,
                        CRI_WHO(competition, pairs[boards->count - 1].white), cri_number(round));
    return cri_array_append(boards, &bye, 1, sizeof bye) ? CR_OK : cri_fail(error, MSG_NO_MEMORY);
}

static cr_status drop_bye_board(cr_competition *competition, size_t player, int32_t round,
                                cr_error *error)
{
    cri_array *boards = &cri_edit_round(competition, round)->boards;
    cri_pair *pairs = boards->items;
    cri_round_cell *cell = &cri_edit_cells(competition, player)[round - 1];

    if (boards->count == 1)
        return cri_fail(error, MSG_ROUND_NEEDS_BOARD);
    memmove(pairs + cell->board - 1, pairs + cell->board,
            (boards->count - cell->board) * sizeof *pairs);
    boards->count--;
    cell->board = 0;
    return CR_OK;
}

static cr_status correct_bye(cr_competition *competition, size_t player, int32_t round,
                             cr_outcome bye, cr_error *error)
{
    const cri_round_cell *cell = &cri_cells_of(competition, player)[round - 1];
    cr_status status = CR_OK;

    if (cell->opponent != CRI_NOBODY)
        return CRI_FAIL(error, MSG_HAS_OPPONENT, CRI_WHO(competition, player), cri_number(round));
    if (bye == CR_OUTCOME_NONE)
        return CRI_FAIL(error, MSG_ROUND_IS_PAIRED, cri_number(round));
    if (bye == cell->outcome)
        return CR_OK;
    if (bye == CR_OUTCOME_ALLOCATED_BYE)
        status = add_bye_board(competition, player, round, error);
    else if (cell->outcome == CR_OUTCOME_ALLOCATED_BYE)
        status = drop_bye_board(competition, player, round, error);
    if (status != CR_OK)
        return status;
    cri_number_boards(competition, round);
    cri_set_outcome(competition, player, round, bye);
    return CR_OK;
}

cr_status cr_competition_set_bye(cr_competition *competition, int32_t id, int32_t round,
                                 cr_outcome bye, cr_error *error)
{
    size_t player = 0;
    cr_status status = cri_find_player(competition, id, &player, error);

    if (status == CR_OK)
        status = cri_check_round(competition, round, error);
    if (status != CR_OK)
        return status;
    if (!cr_outcome_name(bye))
        return cri_fail_argument(error, "bye");
    if (bye != CR_OUTCOME_NONE && !cri_is_bye(bye))
        return cri_fail(error, MSG_NOT_A_BYE);
    if (round > competition->paired)
        return request_bye(competition, player, round, bye, error);
    return correct_bye(competition, player, round, bye, error);
}
