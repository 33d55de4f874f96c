/* -c: each round is paired afresh, and the boards that differ are set side by side. */
#include <stdlib.h>

#include "engine.h"

/* Whether the file has this board. Some files give a forfeited game no colours. */
static bool is_on_file(const cr_competition *competition, int32_t round,
                       const cr_proposed_board *board, int32_t *recorded_board)
{
    cr_participant_round entry = { .size = sizeof entry };

    cr_competition_participant_round(competition, board->white, round, &entry, NULL);
    *recorded_board = entry.board;
    return entry.board > 0 && entry.opponent == board->black && entry.color != CR_BLACK;
}

/* The first board after `board` whose flag is not set, or 0. */
static int32_t next_unmatched(const bool *is_matched, int32_t board, int32_t count)
{
    do
        board++;
    while (board <= count && is_matched[board]);
    return board <= count ? board : 0;
}

typedef struct {
    bool *proposed; /* by board: whether the other pairing has it too */
    bool *recorded;
} board_matches;

static bool print_differences(const cr_competition *competition, int32_t round,
                              const cr_proposal *proposal, board_matches matches)
{
    const int32_t proposed_count = cr_proposal_board_count(proposal);
    const int32_t recorded_count = cr_competition_board_count(competition, round);
    int32_t left = next_unmatched(matches.proposed, 0, proposed_count);
    int32_t right = next_unmatched(matches.recorded, 0, recorded_count);

    if (left == 0 && right == 0)
        return false;
    puts("  Checker pairings        Tournament pairings ");
    while (left > 0 || right > 0) {
        cr_proposed_board ours = { .size = sizeof ours };
        cr_encounter theirs = { .size = sizeof theirs };

        if (cr_proposal_board(proposal, left, &ours, NULL) == CR_OK) {
            printf("    %3d - %3d", (int)ours.white_number, (int)ours.black_number);
            left = next_unmatched(matches.proposed, left, proposed_count);
        } else {
            printf("%13s", "");
        }
        if (cr_competition_board(competition, round, right, &theirs, NULL) == CR_OK) {
            printf("%16s%3d - %3d", "", (int)theirs.white_number, (int)theirs.black_number);
            right = next_unmatched(matches.recorded, right, recorded_count);
        }
        putchar('\n');
    }
    putchar('\n');
    return true;
}

static int compare_round(const cr_competition *competition, int32_t round,
                         const cr_proposal *proposal, bool *differs)
{
    const size_t room = cr_competition_participant_count(competition) + 1;
    bool *flags = calloc(2 * room, sizeof *flags);

    if (!flags)
        return fail_engine_memory();

    const board_matches matches = { flags, flags + room };

    for (int32_t number = 1; number <= cr_proposal_board_count(proposal); number++) {
        cr_proposed_board board = { .size = sizeof board };
        int32_t recorded = 0;

        cr_proposal_board(proposal, number, &board, NULL);
        if (is_on_file(competition, round, &board, &recorded)) {
            matches.proposed[number] = true;
            matches.recorded[recorded] = true;
        }
    }
    *differs |= print_differences(competition, round, proposal, matches);
    free(flags);
    return ENGINE_DONE;
}

static int check_round(const engine_request *request, FILE *checklist,
                       const cr_competition *competition, int32_t round, bool *differs)
{
    size_t stem_length = 0;
    const char *name = base_name(request->input, &stem_length);
    cr_proposal *proposal = NULL;
    cr_error error = { 0 };
    const cr_status paired = cr_competition_propose(competition, round, NULL, 0, &proposal, &error);
    const bool is_empty = cr_competition_board_count(competition, round) == 0;

    if (paired != CR_OK && paired != CR_ERR_NO_PAIRING &&
        !(paired == CR_ERR_BAD_BOARDS && is_empty))
        return fail_engine(request->input, &error);
    print_safe(stdout, name, stem_length);
    printf(": Round #%d\n", (int)round);
    if (paired == CR_ERR_NO_PAIRING) {
        printf("No valid pairing exists for round %d.\n\n", (int)round);
        *differs = true;
    }
    if (paired != CR_OK)
        return ENGINE_DONE;

    int status = compare_round(competition, round, proposal, differs);

    if (status == ENGINE_DONE)
        status = print_checklist(checklist, competition, proposal, round, true);
    cr_proposal_free(proposal);
    return status;
}

int check_rounds(const engine_request *request, FILE *checklist, const cr_competition *competition)
{
    const int32_t paired = cr_competition_rounds_paired(competition);
    const int32_t first = request->round > 0 ? request->round : 1;
    const int32_t last = request->round > 0 ? request->round : paired;
    bool differs = false;
    int status = ENGINE_DONE;

    if (last > paired)
        return fail(ENGINE_BAD_INPUT, "%s: round %d is not paired", request->input, (int)last);
    for (int32_t round = first; status == ENGINE_DONE && round <= last; round++)
        status = check_round(request, checklist, competition, round, &differs);
    if (status != ENGINE_DONE)
        return status;
    putchar('\n');
    return differs && request->is_strict ? ENGINE_NO_PAIRING : ENGINE_DONE;
}
