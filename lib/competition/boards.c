/* The boards of a round and their results. */
#include <stdlib.h>

#include "../base/sized.h"
#include "edit.h"

/* Reading */

int32_t cr_competition_rounds_paired(const cr_competition *competition)
{
    return competition ? competition->paired : 0;
}

int32_t cr_competition_board_count(const cr_competition *competition, int32_t round)
{
    if (round < 1 || round > cr_competition_rounds_paired(competition))
        return 0;
    return (int32_t)cri_round_at(competition, round)->boards.count;
}

static cr_status find_board(const cr_competition *competition, int32_t round, int32_t board,
                            cri_pair *pair, cr_error *error)
{
    const cr_status status = cri_check_round(competition, round, error);

    if (status != CR_OK)
        return status;
    if (round > competition->paired)
        return CRI_FAIL(error, MSG_ROUND_NOT_PAIRED_YET, cri_number(round));

    const cri_array *boards = &cri_round_at(competition, round)->boards;
    if (board < 1 || (size_t)board > boards->count)
        return CRI_FAIL(error, MSG_NO_BOARD_IN_ROUND, cri_number(round), cri_number(board),
                        cri_number((int64_t)boards->count));
    *pair = ((const cri_pair *)boards->items)[board - 1];
    return CR_OK;
}

cr_status cr_competition_board(const cr_competition *competition, int32_t round, int32_t board,
                               cr_encounter *encounter, cr_error *error)
{
    cri_pair pair = { 0 };
    const cr_status status = find_board(competition, round, board, &pair, error);

    if (status != CR_OK)
        return status;
    if (!CRI_SIZED_FITS(cr_encounter, encounter))
        return cri_fail_struct(error, encounter, "encounter");

    cr_encounter found = {
        .white = cri_participant_at(competition, pair.white)->id,
        .white_number = cri_participant_at(competition, pair.white)->number,
        .white_outcome = cri_cells_of(competition, pair.white)[round - 1].outcome,
    };
    if (pair.black != CRI_NOBODY) {
        found.black = cri_participant_at(competition, pair.black)->id;
        found.black_number = cri_participant_at(competition, pair.black)->number;
        found.black_outcome = cri_cells_of(competition, pair.black)[round - 1].outcome;
    }
    CRI_SIZED_WRITE(cr_encounter, encounter, &found);
    return CR_OK;
}

cr_status cr_competition_participant_round(const cr_competition *competition, int32_t id,
                                           int32_t round, cr_participant_round *entry,
                                           cr_error *error)
{
    size_t player = 0;
    cr_status status = cri_find_player(competition, id, &player, error);

    if (status == CR_OK)
        status = cri_check_round(competition, round, error);
    if (status != CR_OK)
        return status;
    if (!CRI_SIZED_FITS(cr_participant_round, entry))
        return cri_fail_struct(error, entry, "entry");

    const cri_round_cell *cell = &cri_cells_of(competition, player)[round - 1];
    cr_participant_round found = {
        .board = cell->board,
        .color = cell->color,
        .outcome = cell->outcome,
        .points = cell->points,
        .virtual_points = cri_virtual_points(competition, player, round),
    };
    if (cell->opponent != CRI_NOBODY) {
        found.opponent = cri_participant_at(competition, cell->opponent)->id;
        found.opponent_number = cri_participant_at(competition, cell->opponent)->number;
    }
    CRI_SIZED_WRITE(cr_participant_round, entry, &found);
    return CR_OK;
}

/* Whether a round may be paired */

static cr_status check_results_before(const cr_competition *competition, int32_t next,
                                      cr_error *error)
{
    int64_t missing = 0;
    int32_t first_round = next;
    int32_t first_board = 0;

    for (size_t player = 0; player < cri_player_count(competition); player++) {
        for (int32_t round = 1; round < next; round++) {
            const cri_round_cell *cell = &cri_cells_of(competition, player)[round - 1];

            if (cell->outcome != CR_OUTCOME_NONE || cell->opponent < player)
                continue;
            missing++;
            if (round < first_round || (round == first_round && cell->board < first_board)) {
                first_round = round;
                first_board = cell->board;
            }
        }
    }
    if (missing == 0)
        return CR_OK;
    return CRI_FAIL(error, MSG_RESULTS_MISSING, cri_number(first_round), cri_number(first_board),
                    cri_number(missing));
}

/* A schedule does not depend on results, so its rounds may be made ahead of them. */
static cr_status check_round_is_due(const cr_competition *competition, int32_t round,
                                    cr_error *error)
{
    const int32_t planned = (int32_t)competition->settings[CR_SETTING_ROUNDS];

    if (cri_is_berger(competition->settings[CR_SETTING_SYSTEM]) && planned == 0)
        return cri_fail(error, MSG_ROUND_ROBIN_NEEDS_TWO);
    if (round == competition->paired + 1 && planned == 0)
        return cri_fail(error, MSG_ROUNDS_UNKNOWN);
    if (round == competition->paired + 1 && round > planned)
        return CRI_FAIL(error,
                        cri_is_berger(competition->settings[CR_SETTING_SYSTEM])
                            ? MSG_ROUND_ROBIN_OVER
                            : MSG_ALL_ROUNDS_PAIRED,
                        cri_number(planned));
    if (cri_check_round(competition, round, error) != CR_OK)
        return CR_ERR_NO_ROUND;
    if (round > competition->paired + 1)
        return CRI_FAIL(error, MSG_ROUND_NOT_PAIRED_YET, cri_number(competition->paired + 1));
    return cri_has_schedule(competition) ? CR_OK : check_results_before(competition, round, error);
}

cr_status cri_check_pairable(const cr_competition *competition, int32_t round, cr_error *error)
{
    const cr_system system = (cr_system)competition->settings[CR_SETTING_SYSTEM];
    const cri_pooled code = competition->details[CR_DETAIL_TYPE_CODE];

    if (cri_check_individual(competition, error) != CR_OK)
        return CR_ERR_UNSUPPORTED_SYSTEM;
    if (system >= CR_SYSTEM_OTHER_SWISS && code.length > 0)
        return CRI_FAIL(error, MSG_SYSTEM_NOT_PAIRED,
                        cri_quote(cri_pooled_text(competition, code), code.length));
    if (system >= CR_SYSTEM_OTHER_SWISS)
        return CRI_FAIL(
            error, MSG_SYSTEM_NOT_PAIRED,
            cri_string(system == CR_SYSTEM_OTHER_SWISS ? "CUSTOM_SWISS" : "CUSTOM_ROUNDROBIN"));
    if (competition->paired == 0 &&
        competition->settings[CR_SETTING_ACCELERATION] == CR_ACCELERATION_BAKU &&
        cri_check_baku_scoring(competition, error) != CR_OK)
        return CR_ERR_BAD_SETTING;
    return check_round_is_due(competition, round, error);
}

/* Setting the boards */

static cr_status seat_player(const cr_competition *competition, size_t player,
                             cri_player_set *seated, cr_error *error)
{
    if (!cri_player_set_add(seated, player))
        return CRI_FAIL(error, MSG_ON_TWO_BOARDS, CRI_WHO(competition, player));
    return CR_OK;
}

static cr_status seat_everybody(const cr_competition *competition, int32_t round,
                                const cri_pair *pairs, size_t count, cri_player_set *seated,
                                cr_error *error)
{
    size_t bye = CRI_NOBODY;

    if (count == 0)
        return cri_fail(error, MSG_ROUND_NEEDS_BOARD);
    for (size_t i = 0; i < count; i++) {
        const bool is_bye = pairs[i].black == CRI_NOBODY;

        if (seat_player(competition, pairs[i].white, seated, error) != CR_OK ||
            (!is_bye && seat_player(competition, pairs[i].black, seated, error) != CR_OK))
            return CR_ERR_BAD_BOARDS;
        if (is_bye && cri_has_schedule(competition))
            return cri_fail(error, MSG_BYE_IN_SCHEDULE);
        if (is_bye && bye != CRI_NOBODY)
            return CRI_FAIL(error, MSG_SECOND_ALLOCATED_BYE, CRI_WHO(competition, bye),
                            cri_number(round));
        if (is_bye)
            bye = pairs[i].white;
    }
    return CR_OK;
}

static cr_status check_swiss_field(const cr_competition *competition, int32_t round,
                                   const cri_player_set *seated, cr_error *error)
{
    for (size_t player = 0; player < cri_player_count(competition); player++) {
        const bool is_due = cri_cells_of(competition, player)[round - 1].outcome == CR_OUTCOME_NONE;

        if (is_due != cri_player_set_has(seated, player))
            return CRI_FAIL(error, is_due ? MSG_LEFT_OFF_BOARDS : MSG_ABSENT_ON_BOARD,
                            CRI_WHO(competition, player), cri_number(round));
    }
    return CR_OK;
}

/* This stops a round robin that was begun by hand from going on by the table. */
static cr_status check_meetings(const cr_competition *competition, const cri_pair *pairs,
                                size_t count, cr_error *error)
{
    const int cycles = competition->settings[CR_SETTING_SYSTEM] == CR_SYSTEM_ROUND_ROBIN ? 1 : 2;

    for (size_t i = 0; i < count; i++) {
        int meetings = 0;

        for (int32_t past = 0; past < competition->paired; past++)
            meetings += cri_cells_of(competition, pairs[i].white)[past].opponent == pairs[i].black;
        if (meetings >= cycles)
            return CRI_FAIL(error, MSG_MET_IN_ROUND_ROBIN, CRI_WHO(competition, pairs[i].white),
                            CRI_WHO(competition, pairs[i].black));
    }
    return CR_OK;
}

void cri_number_boards(cr_competition *competition, int32_t round)
{
    const cri_array *boards = &cri_round_at(competition, round)->boards;
    const cri_pair *pairs = boards->items;

    for (size_t i = 0; i < boards->count; i++) {
        cri_edit_cells(competition, pairs[i].white)[round - 1].board = (uint16_t)(i + 1);
        if (pairs[i].black != CRI_NOBODY)
            cri_edit_cells(competition, pairs[i].black)[round - 1].board = (uint16_t)(i + 1);
    }
}

static void leave_board(cr_competition *competition, size_t player, int32_t round,
                        cr_outcome outcome)
{
    cri_round_cell *cell = &cri_edit_cells(competition, player)[round - 1];

    cell->opponent = CRI_NOBODY;
    cell->board = 0;
    cell->color = CR_NO_COLOR;
    cri_set_outcome(competition, player, round, outcome);
}

static void fill_board(cr_competition *competition, int32_t round, cri_pair pair, bool is_new_round)
{
    if (pair.black == CRI_NOBODY) {
        leave_board(competition, pair.white, round, CR_OUTCOME_ALLOCATED_BYE);
        return;
    }

    const size_t players[2] = { pair.white, pair.black };
    const cri_round_cell before[2] = { cri_cells_of(competition, pair.white)[round - 1],
                                       cri_cells_of(competition, pair.black)[round - 1] };
    /* Only a schedule seats somebody who is absent, and that is a forfeit (C.05 6.6). */
    const bool is_forfeit =
        is_new_round && (cri_is_bye(before[0].outcome) || cri_is_bye(before[1].outcome));

    for (cr_color color = CR_WHITE; color <= CR_BLACK; color++) {
        cri_round_cell *cell = &cri_edit_cells(competition, players[color])[round - 1];
        cr_outcome outcome = cell->opponent == players[!color] ? cell->outcome : CR_OUTCOME_NONE;

        if (is_forfeit)
            outcome = cri_is_bye(cell->outcome) ? CR_OUTCOME_FORFEIT_LOSS : CR_OUTCOME_FORFEIT_WIN;
        cell->opponent = (uint16_t)players[!color];
        cell->color = (int8_t)color;
        cri_set_outcome(competition, players[color], round, outcome);
    }
}

static cr_status store_boards(cr_competition *competition, int32_t round, const cri_pair *pairs,
                              size_t count, const cri_player_set *seated, cr_error *error)
{
    const bool is_new_round = round > competition->paired;
    cri_array *boards = &cri_edit_round(competition, round)->boards;

    if (!cri_array_grow_to(boards, count, sizeof *pairs))
        return cri_fail(error, MSG_NO_MEMORY);

    cri_pair *stored = boards->items;
    size_t games = 0;
    for (size_t i = 0; i < count; i++) {
        stored[pairs[i].black == CRI_NOBODY ? count - 1 : games++] = pairs[i];
        fill_board(competition, round, pairs[i], is_new_round);
    }
    boards->count = count;
    cri_number_boards(competition, round);

    for (size_t player = 0; player < cri_player_count(competition); player++) {
        const cri_round_cell *cell = &cri_cells_of(competition, player)[round - 1];

        if (!cri_player_set_has(seated, player) &&
            (cell->board != 0 || cell->outcome == CR_OUTCOME_NONE))
            leave_board(competition, player, round, CR_OUTCOME_ZERO_BYE);
    }
    return CR_OK;
}

cr_status cri_add_round(cr_competition *competition, const cri_pair *pairs, size_t count,
                        cr_error *error)
{
    const int32_t round = competition->paired + 1;
    cri_player_set seated = { { 0 } };
    cr_status status = check_round_is_due(competition, round, error);

    if (status == CR_OK)
        status = seat_everybody(competition, round, pairs, count, &seated, error);
    if (status == CR_OK && !cri_has_schedule(competition))
        status = check_swiss_field(competition, round, &seated, error);
    if (status == CR_OK && cri_is_berger(competition->settings[CR_SETTING_SYSTEM]))
        status = check_meetings(competition, pairs, count, error);
    if (status == CR_OK)
        status = store_boards(competition, round, pairs, count, &seated, error);
    if (status != CR_OK)
        return status;
    competition->paired = round;
    cri_forget_ranks(competition);
    if (round == 1) {
        competition->baku_group = cri_baku_group_size(competition);
        cri_store_baku_points(competition, 1);
    }
    return CR_OK;
}

static cr_status find_pairs(const cr_competition *competition, const int32_t *ids, size_t boards,
                            cri_pair *pairs, cr_error *error)
{
    for (size_t i = 0; i < boards; i++) {
        size_t white = 0;
        size_t black = CRI_NOBODY;

        if (cri_find_player(competition, ids[2 * i], &white, error) != CR_OK ||
            (ids[2 * i + 1] != 0 &&
             cri_find_player(competition, ids[2 * i + 1], &black, error) != CR_OK))
            return CR_ERR_NO_PARTICIPANT;
        pairs[i] = (cri_pair){ (uint16_t)white, (uint16_t)black };
    }
    return CR_OK;
}

static cr_status correct_round(cr_competition *competition, int32_t round, const cri_pair *pairs,
                               size_t count, cr_error *error)
{
    cri_player_set seated = { { 0 } };
    const cr_status status = seat_everybody(competition, round, pairs, count, &seated, error);

    if (status != CR_OK)
        return status;
    return store_boards(competition, round, pairs, count, &seated, error);
}

cr_status cr_competition_set_boards(cr_competition *competition, int32_t round, const int32_t *ids,
                                    size_t count, cr_error *error)
{
    if (!competition)
        return cri_fail_argument(error, "competition");
    if (!ids && count > 0)
        return cri_fail_argument(error, "ids");
    if (count % 2 != 0 || count / 2 > CR_MAX_PARTICIPANTS)
        return cri_fail_argument(error, "count");
    if (round < 1 || round > competition->paired + 1)
        return check_round_is_due(competition, round, error);

    cri_pair *pairs = calloc(count / 2 + 1, sizeof *pairs);
    if (!pairs)
        return cri_fail(error, MSG_NO_MEMORY);

    cr_status status = find_pairs(competition, ids, count / 2, pairs, error);
    if (status == CR_OK && round > competition->paired)
        status = cri_add_round(competition, pairs, count / 2, error);
    else if (status == CR_OK)
        status = correct_round(competition, round, pairs, count / 2, error);
    free(pairs);
    return status;
}

static void unpair_last_round(cr_competition *competition)
{
    const int32_t round = competition->paired;
    cri_forget_ranks(competition);
    cri_edit_round(competition, round)->boards.count = 0;
    competition->paired--;
    for (size_t player = 0; player < cri_player_count(competition); player++) {
        cri_participant *participant = cri_edit_participant(competition, player);
        const cri_round_cell *cell = &cri_cells_of(competition, player)[round - 1];
        const bool came_late = participant->missed_rounds == round;

        if (came_late)
            participant->missed_rounds--;
        if (cell->board != 0 || cri_has_schedule(competition) ||
            (came_late && cell->outcome == CR_OUTCOME_ZERO_BYE))
            leave_board(competition, player, round, CR_OUTCOME_NONE);
        cri_mark_withdrawal(competition, player);
    }
}

cr_status cr_competition_unpair(cr_competition *competition, cr_error *error)
{
    if (!competition)
        return cri_fail_argument(error, "competition");
    if (competition->paired == 0)
        return CRI_FAIL(error, MSG_ROUND_NOT_PAIRED_YET, cri_number(1));

    /* A file may have a round of byes alone, but cannot say that such a one is the last paired. */
    do
        unpair_last_round(competition);
    while (competition->paired > 0 &&
           cri_round_at(competition, competition->paired)->boards.count == 0);
    return CR_OK;
}

/* A loop over a round's boards may give the bye the win that it already has. */
static bool restates_bye(const cr_competition *competition, cr_outcome white, cr_outcome black)
{
    return white == CR_OUTCOME_WIN && black == CR_OUTCOME_LOSS &&
           cr_competition_get(competition, CR_SETTING_ALLOCATED_BYE_POINTS) ==
               cr_competition_get(competition, CR_SETTING_WIN_POINTS);
}

cr_status cr_competition_set_result(cr_competition *competition, int32_t round, int32_t board,
                                    cr_outcome white, cr_outcome black, cr_error *error)
{
    cri_pair pair = { 0 };
    const cr_status status = find_board(competition, round, board, &pair, error);

    if (status != CR_OK)
        return status;
    if (!cr_outcome_name(white) || !cr_outcome_name(black))
        return cri_fail_argument(error, cr_outcome_name(white) ? "black" : "white");
    if (pair.black == CRI_NOBODY)
        return restates_bye(competition, white, black)
                   ? CR_OK
                   : CRI_FAIL(error, MSG_RESULT_OF_BYE, cri_number(round), cri_number(board));
    if (!cr_board_result_name(white, black))
        return cri_fail(error, MSG_OUTCOMES_DISAGREE);
    cri_edit_cells(competition, pair.white)[round - 1].color = CR_WHITE;
    cri_edit_cells(competition, pair.black)[round - 1].color = CR_BLACK;
    cri_set_outcome(competition, pair.white, round, white);
    cri_set_outcome(competition, pair.black, round, black);
    return CR_OK;
}
