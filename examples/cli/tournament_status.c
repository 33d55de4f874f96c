/* Where an event stands, and what is still missing. */
#include "tournament.h"

/* Returns how many games have no result at all. */
static int list_open_games(const cr_competition *event, line_list *report)
{
    int missing = 0;

    for (int32_t round = 1; round <= cr_competition_rounds_paired(event); round++) {
        for (int32_t board = 1; board <= cr_competition_board_count(event, round); board++) {
            const cr_encounter game = board_of(event, round, board);
            const bool is_missing = game.white_outcome == CR_OUTCOME_NONE;

            missing += is_missing;
            if (is_missing || game.white_outcome == CR_OUTCOME_ADJOURNED)
                add_line(
                    report, SAY("Round %d, board %d, %s – %s: %s", "Тур %d, доска %d, %s – %s: %s"),
                    (int)round, (int)board, label_of(event, game.white).text,
                    label_of(event, game.black).text,
                    is_missing ? SAY("no result", "нет результата") : SAY("adjourned", "отложена"));
        }
    }
    return missing;
}

static void list_absences_to_come(const cr_competition *event, line_list *report)
{
    const int32_t next = cr_competition_rounds_paired(event) + 1;
    const int32_t last = (int32_t)cr_competition_get(event, CR_SETTING_ROUNDS);

    for (size_t i = 0; i < cr_competition_participant_count(event); i++) {
        const cr_participant facts = facts_of(event, cr_competition_id_at(event, i));

        for (int32_t round = next; round <= last; round++) {
            const bool has_left = facts.withdrawn_from != 0 && facts.withdrawn_from <= round;

            if (has_left || round_of(event, facts.id, round).outcome != CR_OUTCOME_NONE)
                add_line(report, SAY("Round %d, %s: %s", "Тур %d, %s: %s"), (int)round,
                         label_of(event, facts.id).text, absence_text(event, facts.id, round));
            if (has_left)
                break;
        }
    }
}

static void list_forbidden_groups(const cr_competition *event, line_list *report)
{
    static int32_t ids[CR_MAX_PARTICIPANTS];
    static char numbers[CR_MAX_PARTICIPANTS * sizeof " 9999"];

    for (size_t group = 0; group < cr_competition_forbidden_count(event); group++) {
        size_t count = 0;
        int length = 0;

        if (cr_competition_forbidden(event, group, NULL, NULL, ids, CR_MAX_PARTICIPANTS, &count,
                                     NULL) != CR_OK)
            continue;
        for (size_t i = 0; i < count; i++)
            length += sprintf(numbers + length, " %d", (int)facts_of(event, ids[i]).number);
        add_line(report, SAY("Forbidden group %d:%.*s", "Запрет %d:%.*s"), (int)group + 1, length,
                 numbers);
    }
}

int show_status(action_context *work)
{
    const cr_competition *event = work->event;
    const int players = (int)cr_competition_participant_count(event);
    const int paired = cr_competition_rounds_paired(event);
    const int planned = (int)cr_competition_get(event, CR_SETTING_ROUNDS);
    line_list *report = &work->report;

    if (*detail_text(event, CR_DETAIL_NAME))
        add_line(report, "%s", detail_text(event, CR_DETAIL_NAME));
    add_line(report,
             SAY("Players: %d. Rounds paired: %d of %d.",
                 "Участников: %d. Туров с жеребьёвкой: %d из %d."),
             players, paired, planned);
    list_forbidden_groups(event, report);
    list_absences_to_come(event, report);

    const size_t lines_before = report->count;
    const int missing = list_open_games(event, report);

    if (players < 2)
        add_line(report, SAY("Next: enter the players.", "Дальше: добавьте участников."));
    else if (missing > 0)
        add_line(report, SAY("Results missing: %d.", "Не хватает результатов: %d."), missing);
    else if (planned == 0)
        add_line(report, SAY("Next: set rounds=N.", "Дальше: задайте rounds=N."));
    else if (paired < planned)
        add_line(report, SAY("Next: pair round %d.", "Дальше: жеребьёвка тура %d."), paired + 1);
    else if (report->count == lines_before)
        add_line(report, SAY("The event is over.", "Турнир окончен."));
    return report->lacks_memory ? fail_memory() : EXIT_OK;
}
