/* -p: the number of boards, and then "white black" for each, with 0 for Black of the bye. */
#include "engine.h"

static void print_pairs(FILE *out, const cr_proposal *proposal)
{
    const int32_t count = cr_proposal_board_count(proposal);

    fprintf(out, "%d\n", (int)count);
    for (int32_t number = 1; number <= count; number++) {
        cr_proposed_board board = { .size = sizeof board };

        cr_proposal_board(proposal, number, &board, NULL);
        fprintf(out, "%d %d\n", (int)board.white_number, (int)board.black_number);
    }
}

int pair_next_round(const engine_request *request, FILE *checklist,
                    const cr_competition *competition)
{
    const int32_t round = cr_competition_rounds_paired(competition) + 1;
    output_file output = { 0 };
    cr_proposal *proposal = NULL;
    cr_error error = { 0 };
    /* Opened first, so that a failure cannot leave an earlier round's pairs for the caller. */
    int status = open_output(request, "w", &output);

    if (status == ENGINE_DONE &&
        cr_competition_propose(competition, round, NULL, 0, &proposal, &error) != CR_OK)
        status = fail_engine(request->input, &error);
    if (status == ENGINE_DONE) {
        print_pairs(output.stream, proposal);
        status = print_checklist(checklist, competition, proposal, round, false);
    }
    cr_proposal_free(proposal);
    return close_output(&output, status);
}
