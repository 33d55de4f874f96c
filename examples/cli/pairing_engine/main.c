#include "engine.h"

static const char usage[] =
    "Usage: chessrules-pairing [-r] [--dutch] FILE [-b] -p [OUTPUT] [-l [LIST]]\n"
    "       chessrules-pairing [-r] [--dutch] FILE [-b] -c [ROUND] [--strict] [-l [LIST]]\n"
    "       chessrules-pairing [-r] [--dutch] [MODEL] -g [CONFIG|SEED] [-b] -o OUTPUT\n"
    "                          [-s SEED] [-l [LIST]]\n"
    "\n"
    "  -p        pair the next round of a TRF file\n"
    "  -c        check every round, or one; --strict exits with 1 if any differs\n"
    "  -g        generate a random tournament\n"
    "  -b        use Baku acceleration\n"
    "  -l        also write each player's state to a checklist\n"
    "  -r        print the version\n"
    "\n"
    "A name with no folder is taken to be beside the input.\n"
    "Exit status: 0 done, 1 no pairing exists, 2 an unexpected error, 3 wrong usage or\n"
    "input, 4 too large, 5 a file cannot be read or written.\n";

static int run_mode(const engine_request *request, FILE *checklist, cr_competition *competition)
{
    if (request->mode == MODE_PAIR)
        return pair_next_round(request, checklist, competition);
    if (request->mode == MODE_CHECK)
        return check_rounds(request, checklist, competition);
    return generate_tournament(request, checklist, competition);
}

static int run(const engine_request *request)
{
    cr_competition *competition = NULL;
    output_file checklist = { 0 };
    int status = request->input ? load_input(request, &competition) : ENGINE_DONE;

    if (status == ENGINE_DONE && request->wants_checklist)
        status = open_checklist(request, &checklist);
    if (status == ENGINE_DONE)
        status = run_mode(request, checklist.stream, competition);
    end_checklist(checklist.stream);
    cr_competition_free(competition);
    return close_output(&checklist, status);
}

int main(int argc, char **argv)
{
    engine_request request = { .wants_version = argc <= 1 };

    program_name = "chessrules-pairing";

    int status = argc > 1 ? parse_request(argv + 1, &request) : ENGINE_DONE;

    if (status != ENGINE_DONE) {
        fputs(usage, stderr);
        return status;
    }
    if (request.wants_version)
        printf("chessrules-pairing %s (FIDE Dutch system, C.04.3 of 2026)\n", cr_version_string());
    if (request.wants_help)
        fputs(usage, stdout);
    else if (request.mode != MODE_NONE)
        status = run(&request);
    if (fflush(stdout) != 0 || ferror(stdout))
        return fail(ENGINE_FILE_ERROR, "cannot write the output");
    return status;
}
