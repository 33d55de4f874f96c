/* Pairing a round, by the rules or by hand, and taking it back. */
#include <stdlib.h>

#include "boards.h"
#include "tournament.h"

enum { FIRST_BOARD_OPERAND = 2 };

static int read_boards(const action_context *work, board_list *boards)
{
    if (work->operand_count == 0)
        return EXIT_OK;

    char *typed = join_operands(work->given, FIRST_BOARD_OPERAND);
    const int status = typed ? parse_boards(work->event, typed, boards) : fail_memory();

    free(typed);
    return status;
}

int pair_round(action_context *work)
{
    board_list fixed = { 0 };
    cr_error error = { 0 };
    int status = read_boards(work, &fixed);

    if (status == EXIT_OK)
        status = checked(cr_competition_pair(work->event, fixed.ids, fixed.count, &error), &error);
    if (error.code == CR_ERR_NO_PAIRING || (error.code == CR_ERR_BAD_BOARDS && fixed.count == 0))
        fail(status, SAY("\"tournament boards\" sets the boards by hand",
                         "задать пары вручную позволяет «tournament boards»"));
    work->paired_round = cr_competition_rounds_paired(work->event);
    work->is_by_hand = fixed.count > 0;
    free(fixed.ids);
    return status;
}

static void warn_of_dropped_results(const cr_competition *before, const cr_competition *after,
                                    int32_t round)
{
    for (int32_t board = 1; board <= cr_competition_board_count(before, round); board++) {
        const cr_encounter game = board_of(before, round, board);

        if (game.black_outcome != CR_OUTCOME_NONE &&
            round_of(after, game.white, round).opponent != game.black)
            fail(EXIT_OK,
                 SAY("warning: the result of %s – %s, %s, is dropped",
                     "внимание: результат партии %s – %s (%s) удалён"),
                 label_of(before, game.white).text, label_of(before, game.black).text,
                 cr_board_result_name(game.white_outcome, game.black_outcome));
    }
}

int set_boards(action_context *work)
{
    board_list boards = { 0 };
    cr_competition *before = NULL;
    cr_error error = { 0 };

    work->paired_round = cr_competition_rounds_paired(work->event) + 1;
    work->is_by_hand = true;

    int status = read_round(work, &work->paired_round) ? read_boards(work, &boards) : EXIT_TROUBLE;
    if (status == EXIT_OK)
        status = checked(cr_competition_clone(work->event, &before, &error), &error);
    if (status == EXIT_OK)
        status = checked(cr_competition_set_boards(work->event, work->paired_round, boards.ids,
                                                   boards.count, &error),
                         &error);
    if (status == EXIT_OK)
        warn_of_dropped_results(before, work->event, work->paired_round);
    cr_competition_free(before);
    free(boards.ids);
    return status;
}

void warn_of_pairing(const cr_competition *event, int32_t round)
{
    cr_judgement *judgement = NULL;
    cr_error error = { 0 };
    char text[CR_MAX_MESSAGE_SIZE];

    /* The boards are saved, so nothing here is a failure of the action. */
    if (cr_competition_judge(event, round, NULL, 0, &judgement, &error) != CR_OK &&
        cr_competition_get(event, CR_SETTING_SYSTEM) < CR_SYSTEM_OTHER_SWISS)
        fail(EXIT_OK, SAY("the boards are not checked: %s", "пары не проверены: %s"),
             error_text(&error));
    for (size_t i = 0; i < cr_judgement_fault_count(judgement); i++)
        if (cr_judgement_explain(judgement, i, language, text, sizeof text, NULL, NULL) == CR_OK)
            fail(EXIT_OK, SAY("warning: %s", "внимание: %s"), text);
    cr_judgement_free(judgement);
}

static bool has_results(const cr_competition *event, int32_t round)
{
    for (int32_t board = 1; board <= cr_competition_board_count(event, round); board++)
        if (board_of(event, round, board).black_outcome != CR_OUTCOME_NONE)
            return true;
    return false;
}

int unpair_round(action_context *work)
{
    const int last = cr_competition_rounds_paired(work->event);
    cr_error error = { 0 };
    int32_t round = 0;
    const int status = read_paired_round(work, &round);

    if (status != EXIT_OK)
        return status;
    if (round != last)
        return fail(EXIT_FAULTS,
                    SAY("only the last round can be unpaired, which is %d",
                        "отменить можно только жеребьёвку последнего тура: %d"),
                    last);
    if (has_results(work->event, last) && !has_option(work->given, "--round"))
        return fail(EXIT_FAULTS,
                    SAY("round %d has results; to drop them with it, add --round %d",
                        "в туре %d есть результаты; чтобы удалить и их, добавьте --round %d"),
                    last, last);
    add_line(&work->report, SAY("Round %d is unpaired.", "Жеребьёвка тура %d отменена."), last);
    return checked(cr_competition_unpair(work->event, &error), &error);
}
