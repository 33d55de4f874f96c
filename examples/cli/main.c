/* The chessrules command. It uses the public headers alone and decides no rule. */
#include "command.h"

static int run(const command *chosen, const arguments *given)
{
    if (has_option(given, "--help")) {
        if (chosen)
            print_help(chosen);
        else
            print_overview(stdout);
        return EXIT_OK;
    }
    if (has_option(given, "--version")) {
        printf("chessrules %s\n", cr_version_string());
        return EXIT_OK;
    }
    if (!chosen) {
        print_overview(stderr);
        return EXIT_TROUBLE;
    }
    return chosen->run(given);
}

int main(int argc, char **argv)
{
    const command *chosen = NULL;
    arguments given = { 0 };
    int status = parse_arguments(argc, argv, &chosen, &given);

    if (status == EXIT_OK)
        status = run(chosen, &given);
    free_arguments(&given);

    /* A stream remembers its errors, so no command needs to check each write. */
    if (fflush(stdout) != 0 || ferror(stdout))
        return fail(EXIT_TROUBLE, SAY("cannot write the output", "не удалось записать вывод"));
    return status;
}
