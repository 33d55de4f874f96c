/* Prints the processor seconds that it takes to pair each round of a TRF, the least of three. */
#include "measure.h"

enum { TRIES = 3 };

static double seconds_to_pair(const cr_competition *competition, int32_t round)
{
    const clock_t start = clock();
    cr_proposal *proposal = NULL;

    MUST(cr_competition_propose(competition, round, NULL, 0, &proposal, NULL));
    cr_proposal_free(proposal);
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

int main(int argc, char **argv)
{
    static char bytes[CR_MAX_TRF_SIZE];
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    cr_competition *competition = NULL;

    must(file != NULL, "usage: pairing_rounds FILE");

    const size_t length = fread(bytes, 1, sizeof bytes, file);

    fclose(file);
    MUST(cr_trf_read(bytes, length, CR_ENCODING_DETECT, 0, &competition, NULL));
    for (int32_t round = 1; round <= cr_competition_rounds_paired(competition); round++) {
        double least = seconds_to_pair(competition, round);

        for (int tries = 1; tries < TRIES; tries++) {
            const double seconds = seconds_to_pair(competition, round);

            least = seconds < least ? seconds : least;
        }
        printf("%.6f\n", least);
    }
    cr_competition_free(competition);
    return EXIT_SUCCESS;
}
