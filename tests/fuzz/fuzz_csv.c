/* Any bytes are a table of players or an error in both languages, and an error adds nobody. */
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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_players_file((const char *)data, size);
    return 0;
}
