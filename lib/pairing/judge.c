/* Judging a pairing that was made elsewhere. */
#include <stdlib.h>

#include "berger.h"
#include "colors.h"
#include "judgement.h"
#include "request.h"

typedef struct {
    const cr_competition *competition;
    int32_t round;
    const cri_pair *pairs;
    size_t count;
    bool is_played; /* the boards are the competition's own */
    cri_array faults;
    bool is_out_of_memory;
} judged_round;

static void add_fault(judged_round *judged, cri_fault fault)
{
    judged->is_out_of_memory |= !cri_array_append(&judged->faults, &fault, 1, sizeof fault);
}

static cri_fault fault_of_board(const judged_round *judged, size_t index, cr_criterion criterion)
{
    const cri_pair pair = judged->pairs[index];
    cri_fault fault = { .criterion = criterion, .board = (int32_t)index + 1 };

    fault.numbers[CR_WHITE] = cri_participant_at(judged->competition, pair.white)->number;
    if (pair.black != CRI_NOBODY)
        fault.numbers[CR_BLACK] = cri_participant_at(judged->competition, pair.black)->number;
    return fault;
}

static void add_board_fault(judged_round *judged, size_t index, cr_criterion criterion)
{
    add_fault(judged, fault_of_board(judged, index, criterion));
}

/* Some files give a forfeited game no colours. */
static bool has_colors(const judged_round *judged, size_t index)
{
    const cri_round_cell *cells = cri_cells_of(judged->competition, judged->pairs[index].white);

    return !judged->is_played || cells[judged->round - 1].color != CR_NO_COLOR;
}

static void find_breaches(judged_round *judged, const cri_field *field)
{
    int byes = 0;

    for (size_t index = 0; index < judged->count; index++) {
        const int white = field->ranks[judged->pairs[index].white];

        if (judged->pairs[index].black == CRI_NOBODY) {
            if (field->players[white].is_barred)
                add_board_fault(judged, index, CR_CRITERION_BARRED_BYE);
            if (byes++ > 0)
                add_board_fault(judged, index, CR_CRITERION_COMPLETION);
            continue;
        }

        const int black = field->ranks[judged->pairs[index].black];

        if (cri_have_met(field, white, black))
            add_board_fault(judged, index, CR_CRITERION_REMATCH);
        if (cri_colors_clash(&field->players[white], &field->players[black]))
            add_board_fault(judged, index, CR_CRITERION_ABSOLUTE_COLORS);
        if (cri_are_forbidden(field, white, black))
            add_board_fault(judged, index, CR_CRITERION_FORBIDDEN_PAIR);
    }
}

static void judge_bye_score(judged_round *judged, const cri_dutch *dutch)
{
    for (size_t index = 0; index < judged->count; index++) {
        if (judged->pairs[index].black != CRI_NOBODY)
            continue;

        cri_fault fault = fault_of_board(judged, index, CR_CRITERION_BYE_SCORE);

        fault.score = dutch->field->players[dutch->field->ranks[judged->pairs[index].white]].score;
        fault.best = dutch->bye_score;
        if (fault.score != fault.best)
            add_fault(judged, fault);
    }
}

static void judge_swiss_colors(judged_round *judged, const cri_field *field)
{
    for (size_t index = 0; index < judged->count; index++) {
        if (judged->pairs[index].black == CRI_NOBODY || !has_colors(judged, index))
            continue;

        const int white = field->ranks[judged->pairs[index].white];
        const int black = field->ranks[judged->pairs[index].black];
        const cri_colors right = white < black ? cri_allocate_colors(field, white, black)
                                               : cri_allocate_colors(field, black, white);

        if (right.white != white)
            add_board_fault(judged, index, CR_CRITERION_COLORS);
    }
}

static void judge_legal_pairing(judged_round *judged, const cri_field *field, const int *opponents)
{
    cri_dutch dutch;

    /* A legal pairing is at hand, so only memory can fail. */
    if (!cri_dutch_start(&dutch, field) || !cri_dutch_pair(&dutch))
        judged->is_out_of_memory = true;
    else
        judge_bye_score(judged, &dutch);
    if (!judged->is_out_of_memory && judged->faults.count == 0) {
        const cri_fault fault = cri_compare_pairings(&dutch, opponents);

        judged->is_out_of_memory = dutch.is_out_of_memory;
        if (fault.criterion != 0)
            add_fault(judged, fault);
        else
            judge_swiss_colors(judged, field);
    }
    cri_dutch_free(&dutch);
}

static cr_status judge_field(judged_round *judged, const cri_field *field, int *opponents,
                             cr_error *error)
{
    for (int rank = 0; rank < field->count; rank++)
        opponents[rank] = CRI_NONE;
    for (size_t index = 0; index < judged->count; index++) {
        const cri_pair pair = judged->pairs[index];
        const int black = pair.black == CRI_NOBODY ? field->count : field->ranks[pair.black];

        opponents[field->ranks[pair.white]] = black;
        opponents[black] = field->ranks[pair.white];
    }
    for (int rank = 0; rank < field->count; rank++) {
        if (opponents[rank] == CRI_NONE)
            return cri_fail_left_out(judged->competition, field->players[rank].player,
                                     judged->round, error);
    }
    find_breaches(judged, field);
    if (!judged->is_out_of_memory && judged->faults.count == 0)
        judge_legal_pairing(judged, field, opponents);
    return CR_OK;
}

static cr_status judge_swiss(judged_round *judged, cr_error *error)
{
    cri_field field;

    if (!cri_field_read(&field, judged->competition, judged->round))
        return cri_fail(error, MSG_NO_MEMORY);

    int *opponents = malloc(((size_t)field.count + 1) * sizeof *opponents);
    const cr_status status =
        opponents ? judge_field(judged, &field, opponents, error) : cri_fail(error, MSG_NO_MEMORY);

    free(opponents);
    cri_field_free(&field);
    return status;
}

/* `seats` has each player's board in the table; those that are judged lose theirs. */
static void compare_with_table(judged_round *judged, cri_pair *seats)
{
    const cri_pair none = { CRI_NOBODY, CRI_NOBODY };

    for (size_t index = 0; index < judged->count; index++) {
        const cri_pair pair = judged->pairs[index];
        const cri_pair seat = seats[pair.white];

        if (pair.black == CRI_NOBODY || (seat.white != pair.black && seat.black != pair.black))
            add_board_fault(judged, index, CR_CRITERION_TABLE);
    }

    const bool has_right_pairs = judged->faults.count == 0;

    for (size_t index = 0; index < judged->count; index++) {
        const cri_pair pair = judged->pairs[index];

        if (has_right_pairs && seats[pair.white].white != pair.white && has_colors(judged, index))
            add_board_fault(judged, index, CR_CRITERION_COLORS);
        seats[pair.white] = none;
        if (pair.black != CRI_NOBODY)
            seats[pair.black] = none;
    }
}

static cr_status judge_berger(judged_round *judged, cr_error *error)
{
    const size_t players = cri_player_count(judged->competition);
    cri_pair *seats = malloc(2 * players * sizeof *seats);
    cr_status status = CR_OK;

    if (!seats)
        return cri_fail(error, MSG_NO_MEMORY);

    cri_pair *table = seats + players;
    const size_t boards = cri_berger_pairs(judged->competition, judged->round, table);

    for (size_t player = 0; player < players; player++)
        seats[player] = (cri_pair){ CRI_NOBODY, CRI_NOBODY };
    for (size_t board = 0; board < boards; board++) {
        seats[table[board].white] = table[board];
        seats[table[board].black] = table[board];
    }
    compare_with_table(judged, seats);
    /* A file may leave out the games of a player who withdrew. */
    for (size_t player = 0; player < players && status == CR_OK; player++) {
        if (!judged->is_played && judged->count < boards && seats[player].white != CRI_NOBODY)
            status = cri_fail_left_out(judged->competition, player, judged->round, error);
    }
    free(seats);
    return status;
}

static cr_status judge_boards(judged_round *judged, const cri_array *pairs,
                              cr_judgement **judgement, cr_error *error)
{
    judged->pairs = pairs->items;
    judged->count = pairs->count;

    const cr_status status = cri_has_schedule(judged->competition) ? judge_berger(judged, error)
                                                                   : judge_swiss(judged, error);

    if (status != CR_OK)
        return status;

    cr_judgement *made = judged->is_out_of_memory ? NULL : malloc(sizeof *made);

    if (!made)
        return cri_fail(error, MSG_NO_MEMORY);
    made->faults = judged->faults;
    *judgement = made;
    return CR_OK;
}

cr_status cr_competition_judge(const cr_competition *competition, int32_t round, const int32_t *ids,
                               size_t count, cr_judgement **judgement, cr_error *error)
{
    if (!judgement)
        return cri_fail_argument(error, "judgement");

    cr_status status = cri_resolve_round(competition, &round, error);
    judged_round judged = { .competition = competition, .round = round, .is_played = !ids };
    cri_array given = { 0 };

    if (status == CR_OK)
        status = cri_read_given_boards(competition, round, ids, count, &given, error);
    if (status == CR_OK && !ids && round > competition->paired)
        status = CRI_FAIL(error, MSG_ROUND_NOT_PAIRED_YET, cri_number(round));
    if (status == CR_OK)
        status = judge_boards(&judged, ids ? &given : &cri_round_at(competition, round)->boards,
                              judgement, error);
    if (status != CR_OK)
        cri_array_free(&judged.faults);
    cri_array_free(&given);
    return status;
}
