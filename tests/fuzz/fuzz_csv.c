/*
 * Any bytes are a table of players, an entry list or FIDE's list, or else an error in both
 * languages, and an error adds nobody.
 */
#include <stdbool.h>

#include "fuzz.h"

static void require_message(const cr_error *error)
{
    char message[CR_MAX_MESSAGE_SIZE];

    require(error->code != CR_ERR_ARGUMENT && error->line >= 0);
    require(cr_error_message(error, CR_LANGUAGE_RUSSIAN, message, sizeof message, NULL, NULL) ==
            CR_OK);
}

static void check_players_file(const char *bytes, size_t size)
{
    const cr_rate_options options = { .size = sizeof options, .date = 20260101 };
    cr_tournament *tournament = NULL;
    cr_report *report = NULL;
    cr_error error = { 0 };

    require(cr_tournament_new(&tournament, NULL) == CR_OK);

    const bool is_read = cr_tournament_read_players(tournament, bytes, size, &error) == CR_OK;
    if (!is_read)
        require_message(&error);
    if (cr_tournament_rate(tournament, &options, NULL, &report, &error) == CR_OK)
        require((cr_report_player_count(report) > 0) == is_read);
    else
        require(is_read && error.code == CR_ERR_BAD_PLAYER);
    cr_report_free(report);
    cr_tournament_free(tournament);
}

static void check_entries(const char *bytes, size_t size)
{
    cr_competition *event = NULL;
    cr_error error = { 0 };

    require(cr_competition_new(CR_SYSTEM_SWISS, 5, &event, NULL) == CR_OK);

    const bool is_read = cr_competition_read_entries(event, bytes, size, NULL, &error) == CR_OK;
    if (!is_read)
        require_message(&error);
    require((cr_competition_participant_count(event) > 0) == is_read);
    cr_competition_free(event);
}

static void check_fide_list(const char *bytes, size_t size)
{
    const cr_participant facts = { .size = sizeof facts, .fide_id = 900001 };
    cr_competition *event = NULL;
    cr_fide_list *list = NULL;
    cr_error error = { 0 };

    require(cr_competition_new(CR_SYSTEM_SWISS, 5, &event, NULL) == CR_OK);
    require(cr_competition_add(event, "Sample", 6, &facts, NULL, NULL) == CR_OK);
    require(cr_fide_list_new(event, 0, CR_CATEGORY_RAPID, &list, NULL) == CR_OK);
    cr_fide_list_feed(list, bytes, size / 2, NULL);
    cr_fide_list_feed(list, bytes + size / 2, size - size / 2, NULL);
    if (cr_competition_fill_from_list(event, list, &error) != CR_OK)
        require_message(&error);
    cr_fide_list_free(list);
    cr_competition_free(event);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_players_file((const char *)data, size);
    check_entries((const char *)data, size);
    check_fide_list((const char *)data, size);
    return 0;
}
