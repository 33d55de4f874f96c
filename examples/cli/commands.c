/* The commands, in the order of the help, and the options that all of them take. */
#include "command.h"

extern const command check_command;
extern const command clean_command;
extern const command tournament_command;
extern const command pair_command;
extern const command standings_command;
extern const command rate_command;
extern const command elo_command;
extern const command time_command;
extern const command show_command;
extern const command can_mate_command;
extern const command perft_command;

// clang-format off
const command *const commands[] = {
    &check_command,

    &clean_command,

    &tournament_command,

    &pair_command,

    &standings_command,

    &rate_command,

    &elo_command,

    &time_command,

    &show_command,

    &can_mate_command,

    &perft_command,

    NULL,
};
// clang-format on

const option common_options[] = {
    { "--lang", "en|ru", { "the language of messages", "язык сообщений" } },
    { "--help", NULL, { "print this help", "показать эту справку" } },
    { "--version", NULL, { "print the version", "показать версию" } },
    { 0 },
};
