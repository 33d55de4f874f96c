/* Byes, withdrawals, and the arbiter's other decisions about players. */
#include <stdlib.h>
#include <string.h>

#include "tournament.h"

/* The first operand, and --round or else the next round. */
static int read_player_and_round(const action_context *work, int32_t *id, int32_t *round)
{
    *round = cr_competition_rounds_paired(work->event) + 1;
    return read_round(work, round) ? read_player(work->event, work->operands[0], id) : EXIT_TROUBLE;
}

static bool read_bye(const char *text, cr_outcome *bye)
{
    static const struct {
        const char *names[4];
        cr_outcome bye;
    } kinds[] = {
        { { "half", "½", "0.5", "0,5" }, CR_OUTCOME_HALF_BYE },
        { { "full", "1" }, CR_OUTCOME_FULL_BYE },
        { { "zero", "0" }, CR_OUTCOME_ZERO_BYE },
        { { "none" }, CR_OUTCOME_NONE },
    };

    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        *bye = kinds[i].bye;
        for (size_t j = 0; j < 4 && kinds[i].names[j]; j++)
            if (strcmp(text, kinds[i].names[j]) == 0)
                return true;
    }
    fail_usage(SAY("a bye is half, full, zero or none, not \"%s\"",
                   "пропуск тура — это half, full, zero или none, а не «%s»"),
               text);
    return false;
}

int give_bye(action_context *work)
{
    cr_outcome bye = CR_OUTCOME_NONE;
    cr_error error = { 0 };
    int32_t id = 0;
    int32_t round = 0;
    const int status =
        read_bye(work->operands[1], &bye) ? read_player_and_round(work, &id, &round) : EXIT_TROUBLE;

    if (status != EXIT_OK)
        return status;
    if (cr_competition_set_bye(work->event, id, round, bye, &error) != CR_OK)
        return fail_with(&error);
    add_line(&work->report, SAY("Round %d, %s: %s.", "Тур %d, %s: %s."), (int)round,
             label_of(work->event, id).text,
             bye == CR_OUTCOME_NONE ? SAY("to be paired", "участвует в жеребьёвке")
                                    : absence_text(work->event, id, round));
    return EXIT_OK;
}

/* Before the withdrawal, which overwrites them. */
static void report_dropped_byes(action_context *work, int32_t id, int32_t first_round)
{
    const int32_t withdrawn_from = facts_of(work->event, id).withdrawn_from;
    const int64_t last_round = withdrawn_from != 0
                                   ? withdrawn_from - 1
                                   : cr_competition_get(work->event, CR_SETTING_ROUNDS);

    for (int32_t round = first_round; round <= last_round; round++) {
        const cr_outcome bye = round_of(work->event, id, round).outcome;

        if (bye != CR_OUTCOME_NONE)
            add_line(&work->report,
                     SAY("The bye asked for in round %d is dropped (%s).",
                         "Заявленный пропуск тура %d отменён (%s)."),
                     (int)round,
                     bye == CR_OUTCOME_ZERO_BYE ? SAY("zero-point bye", "пропуск без очков")
                                                : absence_text(work->event, id, round));
    }
}

static int change_presence(action_context *work, bool is_leaving)
{
    cr_error error = { 0 };
    int32_t id = 0;
    int32_t round = 0;
    const int status = read_player_and_round(work, &id, &round);

    if (status != EXIT_OK)
        return status;
    add_line(&work->report,
             is_leaving ? SAY("%s is withdrawn from round %d on.", "%s выбывает с тура %d.")
                        : SAY("%s plays again from round %d.", "%s снова играет с тура %d."),
             label_of(work->event, id).text, (int)round);
    if (is_leaving)
        report_dropped_byes(work, id, round);
    return checked(is_leaving ? cr_competition_withdraw(work->event, id, round, &error)
                              : cr_competition_rejoin(work->event, id, round, &error),
                   &error);
}

int withdraw_player(action_context *work)
{
    return change_presence(work, true);
}

int rejoin_player(action_context *work)
{
    return change_presence(work, false);
}

static int set_tie_order(cr_competition *event, int32_t id, int32_t order)
{
    cr_participant facts = facts_of(event, id);
    cr_error error = { 0 };

    facts.tie_order = order;
    return checked(cr_competition_update(event, id, &facts, &error), &error);
}

int order_players(action_context *work)
{
    int32_t *ids = NULL;
    int status = read_players(work, &ids);

    for (size_t i = 0; status == EXIT_OK && i < cr_competition_participant_count(work->event); i++)
        status = set_tie_order(work->event, cr_competition_id_at(work->event, i), 0);
    if (work->operand_count == 0)
        add_line(&work->report,
                 SAY("The arbiter's order is cleared.", "Порядок, заданный судьёй, отменён."));
    else
        add_line(&work->report, SAY("Where all tie-breaks are level, the order is:",
                                    "При равенстве всех показателей порядок такой:"));
    for (int i = 0; status == EXIT_OK && i < work->operand_count; i++) {
        status = set_tie_order(work->event, ids[i], i + 1);
        add_line(&work->report, "  %s", label_of(work->event, ids[i]).text);
    }
    free(ids);
    return status;
}

int forbid_players(action_context *work)
{
    const int32_t next = cr_competition_rounds_paired(work->event) + 1;
    cr_error error = { 0 };
    int32_t *ids = NULL;
    int status = read_players(work, &ids);

    if (status == EXIT_OK)
        status = checked(
            cr_competition_forbid(work->event, ids, (size_t)work->operand_count, next, 0, &error),
            &error);
    add_line(&work->report,
             SAY("From round %d on, no two of these meet:", "С тура %d между собой не играют:"),
             (int)next);
    for (int i = 0; status == EXIT_OK && i < work->operand_count; i++)
        add_line(&work->report, "  %s", label_of(work->event, ids[i]).text);
    free(ids);
    return status;
}

int allow_players(action_context *work)
{
    const int32_t count = (int32_t)cr_competition_forbidden_count(work->event);
    cr_error error = { 0 };
    int32_t group = 0;

    if (!read_integer(work->operands[0], "GROUP", 1, INT32_MAX, &group))
        return EXIT_TROUBLE;
    if (group > count)
        return fail(EXIT_FAULTS,
                    SAY("there is no forbidden group %d: \"tournament status\" lists them",
                        "запрета %d нет: список выводит «tournament status»"),
                    (int)group);
    add_line(&work->report, SAY("The players of group %d may meet again.", "Запрет %d снят."),
             (int)group);
    return checked(cr_competition_remove_forbidden(work->event, (size_t)group - 1, &error), &error);
}
