/* moves FILE PASSES: lists the legal moves of each FEN in a file; prints seconds and checksums. */
#include <inttypes.h>
#include <time.h>

#include "positions.h"

/* The same for any order of the moves. */
static uint64_t checksum(size_t position_count)
{
    cr_move moves[CR_MAX_MOVES];
    size_t count = 0;
    uint64_t sum = 0;

    for (size_t i = 0; i < position_count; i++) {
        MUST(cr_position_legal_moves(positions[i], moves, CR_MAX_MOVES, &count, NULL));
        while (count-- > 0)
            sum += (uint64_t)moves[count] * moves[count];
    }
    return sum;
}

int main(int argc, char **argv)
{
    must(argc == 3, "usage: moves FILE PASSES");
    const size_t position_count = read_positions(argv[1]);
    cr_move moves[CR_MAX_MOVES];
    size_t count = 0;
    uint64_t total = 0;

    const clock_t start = clock();
    for (long passes = strtol(argv[2], NULL, 10); passes > 0; passes--) {
        for (size_t i = 0; i < position_count; i++) {
            cr_position_legal_moves(positions[i], moves, CR_MAX_MOVES, &count, NULL);
            total += count;
        }
    }
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;

    printf("%f %" PRIu64 " %" PRIu64 "\n", seconds, total, checksum(position_count));
    return 0;
}
