/* can_mate full|quick FILE PASSES: asks both sides of each FEN; prints seconds and a checksum. */
#include <inttypes.h>

#include "positions.h"

static cr_verdict verdict(cr_solver *solver, const cr_position *position, cr_color side, bool quick)
{
    static cr_move line[4096];
    cr_answer answer = { .size = sizeof answer };
    size_t plies = 0;

    if (quick)
        return cr_position_quick_proof(position, side) ? CR_VERDICT_NO : CR_VERDICT_UNKNOWN;
    MUST(cr_solver_can_mate(solver, position, side, 0, 0, &answer, NULL));
    MUST(cr_solver_line(solver, line, sizeof line / sizeof *line, &plies, NULL));
    return answer.verdict;
}

int main(int argc, char **argv)
{
    must(argc == 4, "usage: can_mate full|quick FILE PASSES");
    const bool quick = strcmp(argv[1], "quick") == 0;
    const size_t count = read_positions(argv[2]);
    cr_solver *solver = NULL;
    uint64_t checksum = 0;

    const clock_t start = clock();
    MUST(cr_solver_new(&solver, NULL));
    for (long passes = strtol(argv[3], NULL, 10); passes > 0; passes--)
        for (size_t i = 0; i < count; i++)
            for (cr_color side = CR_WHITE; side <= CR_BLACK; side++)
                checksum = 3 * checksum + verdict(solver, positions[i], side, quick);
    cr_solver_free(solver);

    printf("%f %" PRIu64 "\n", (double)(clock() - start) / CLOCKS_PER_SEC, checksum);
    return 0;
}
