/* Reading what the actions are given, and naming a player in their reports. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "tournament.h"

bool read_round(const action_context *work, int32_t *round)
{
    const char *text = option_value(work->given, "--round");

    return !text || read_integer(text, "--round", 1, CR_MAX_ROUNDS, round);
}

int read_paired_round(const action_context *work, int32_t *round)
{
    const int32_t paired = cr_competition_rounds_paired(work->event);

    *round = paired > 0 ? paired : 1;
    if (!read_round(work, round))
        return EXIT_TROUBLE;
    if (*round <= paired)
        return EXIT_OK;
    return fail(EXIT_FAULTS,
                SAY("round %d is not paired yet: \"tournament pair\" pairs the next",
                    "жеребьёвки тура %d ещё нет: её делает «tournament pair»"),
                (int)*round);
}

int read_players(const action_context *work, int32_t **ids)
{
    int status = EXIT_OK;

    *ids = calloc((size_t)work->operand_count + 1, sizeof **ids);
    if (!*ids)
        return fail_memory();
    for (int i = 0; status == EXIT_OK && i < work->operand_count; i++) {
        status = read_player(work->event, work->operands[i], &(*ids)[i]);
        for (int j = 0; status == EXIT_OK && j < i; j++)
            if ((*ids)[j] == (*ids)[i])
                status = fail(EXIT_FAULTS, SAY("%s is named twice", "%s указан дважды"),
                              label_of(work->event, (*ids)[i]).text);
    }
    return status;
}

player_label label_of(const cr_competition *event, int32_t id)
{
    player_label label;

    snprintf(label.text, sizeof label.text, SAY("No. %d (%s)", "№ %d (%s)"),
             (int)facts_of(event, id).number, name_of_participant(event, id).text);
    return label;
}

bool read_assignment(const char *text, assignment *found)
{
    const size_t length = strcspn(text, "=");

    if (text[length] != '=' || length >= sizeof found->key) {
        fail_usage(SAY("\"%s\" is not KEY=VALUE; put a text with spaces in quotes",
                       "«%s» — не КЛЮЧ=ЗНАЧЕНИЕ; текст с пробелами заключите в кавычки"),
                   text);
        return false;
    }
    *found = (assignment){ .value = text + length + 1 };
    for (size_t i = 0; i < length; i++)
        found->key[i] = (char)(text[i] == '-' ? '_' : text[i]);
    return true;
}

bool read_long_number(const char *text, const char *name, int64_t *number)
{
    char *end = NULL;

    errno = 0;
    *number = strtoll(text, &end, 10);
    if (end != text && *end == '\0' && errno == 0 && *number >= 0)
        return true;
    fail_usage(SAY("%s must be a whole number from 0, not \"%s\"",
                   "%s: нужно целое число от 0, а не «%s»"),
               name, text);
    return false;
}

int read_date(const char *text, int32_t *date)
{
    cr_error error = { 0 };

    *date = 0;
    return *text ? checked(cr_date_parse(text, strlen(text), date, &error), &error) : EXIT_OK;
}
