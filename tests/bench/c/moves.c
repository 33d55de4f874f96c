/* moves FILE PASSES: lists the legal moves of each FEN in a file; prints seconds and checksums. */
#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "measure.h"

enum { MAX_POSITIONS = 100000 };

static cr_position *positions[MAX_POSITIONS];

static size_t read_positions(const char *path)
{
    FILE *file = fopen(path, "r");
    char fen[128];
    size_t count = 0;

    must(file != NULL, path);
    for (; fgets(fen, sizeof fen, file); count++) {
        must(count < MAX_POSITIONS, "too many positions");
        MUST(cr_position_new(&positions[count], NULL));
        MUST(cr_position_set_fen(positions[count], fen, strcspn(fen, "\n"), 0, NULL, NULL));
    }
    fclose(file);
    return count;
}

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
