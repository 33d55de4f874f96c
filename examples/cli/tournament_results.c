/* Entering and correcting results. */
#include <stdlib.h>
#include <string.h>

#include "tournament.h"

enum { FIRST_RESULT_OPERAND = 3 };

static const char *result_name(cr_encounter game)
{
    return cr_board_result_name(game.white_outcome, game.black_outcome);
}

static int record_result(action_context *work, int32_t round, int32_t board, const char *text)
{
    const cr_encounter before = board_of(work->event, round, board);
    cr_outcome white = CR_OUTCOME_NONE;
    cr_outcome black = CR_OUTCOME_NONE;
    cr_error error = { 0 };

    if (cr_board_result_parse(text, strlen(text), &white, &black, &error) != CR_OK)
        return fail(EXIT_FAULTS, SAY("board %d: %s", "доска %d: %s"), (int)board,
                    error_text(&error));
    if (cr_competition_set_result(work->event, round, board, white, black, &error) != CR_OK)
        return fail_with(&error);
    if (before.black == 0) {
        add_line(&work->report, SAY("Round %d, %s: %s.", "Тур %d, %s: %s."), (int)round,
                 label_of(work->event, before.white).text,
                 absence_text(work->event, before.white, round));
        return EXIT_OK;
    }

    const bool is_correction = before.white_outcome != CR_OUTCOME_NONE &&
                               (before.white_outcome != white || before.black_outcome != black);

    add_line(&work->report,
             SAY("Round %d, board %d, %s – %s: %s%s%s", "Тур %d, доска %d, %s – %s: %s%s%s"),
             (int)round, (int)board, label_of(work->event, before.white).text,
             label_of(work->event, before.black).text, cr_board_result_name(white, black),
             is_correction ? SAY(", instead of ", " вместо ") : "",
             is_correction ? result_name(before) : "");
    /* Or else a forgotten pairing would put one round's results in place of another's. */
    if (is_correction && before.white_outcome != CR_OUTCOME_ADJOURNED &&
        !has_option(work->given, "--round"))
        return fail(EXIT_FAULTS,
                    SAY("board %d already has the result %s; to correct it, add --round %d",
                        "на доске %d уже есть результат %s; чтобы исправить его, добавьте "
                        "--round %d"),
                    (int)board, result_name(before), (int)round);
    return EXIT_OK;
}

/* A lone "--" ends the options, and so never arrives as a result. */
static const char *double_forfeit_hint(void)
{
    return SAY("write a double forfeit as -:-", "обоюдную неявку запишите как -:-");
}

int enter_result(action_context *work)
{
    int32_t round = 0;
    int32_t board = 0;

    if (work->operand_count < 2)
        return fail_usage(SAY("give a board and its result; %s", "укажите доску и результат; %s"),
                          double_forfeit_hint());
    if (!read_integer(work->operands[0], SAY("a board", "номер доски"), 1, CR_MAX_PARTICIPANTS,
                      &board))
        return EXIT_TROUBLE;

    char *text = join_operands(work->given, FIRST_RESULT_OPERAND);
    int status = text ? read_paired_round(work, &round) : fail_memory();

    if (text && status == EXIT_OK)
        status = record_result(work, round, board, text);
    free(text);
    return status;
}

/* A round robin enters the forfeits of those who have left, which is easy to overlook. */
static const char *count_hint(const action_context *work, int32_t round, int32_t games)
{
    int open = 0;

    for (int32_t board = 1; board <= games; board++)
        open += board_of(work->event, round, board).white_outcome == CR_OUTCOME_NONE;
    return open == work->operand_count
               ? SAY("repeat those that are already entered, which \"tournament pairings\" shows",
                     "повторите и уже внесённые: их выводит «tournament pairings»")
               : double_forfeit_hint();
}

int enter_results(action_context *work)
{
    int32_t round = 0;
    int status = read_paired_round(work, &round);
    int32_t games = cr_competition_board_count(work->event, round);

    while (games > 0 && board_of(work->event, round, games).black == 0)
        games--;
    if (status == EXIT_OK && work->operand_count != games)
        status = fail(EXIT_FAULTS,
                      SAY("round %d needs a result for each game: %d, not %d; %s",
                          "в туре %d нужно по результату на партию: %d, а не %d; %s"),
                      (int)round, (int)games, work->operand_count, count_hint(work, round, games));
    for (int32_t board = 1; status == EXIT_OK && board <= games; board++)
        status = record_result(work, round, board, work->operands[board - 1]);
    return status;
}
