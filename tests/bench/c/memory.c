/* memory MOVE...: the heap bytes of a position, and of a timed game of those moves. Needs glibc. */
#include <malloc.h>
#include <string.h>

#include "measure.h"

/* So many that what malloc keeps in reserve does not show. */
enum { COPIES = 1000 };

static size_t heap_bytes(void)
{
    const struct mallinfo2 heap = mallinfo2();

    return heap.uordblks + heap.hblkhd;
}

int main(int argc, char **argv)
{
    cr_time_control *control = NULL;
    cr_position *position = NULL;
    cr_game *game = NULL;

    MUST(cr_time_control_parse("15+10", 5, &control, NULL));
    const size_t at_first = heap_bytes();
    for (int i = 0; i < COPIES; i++)
        MUST(cr_position_new(&position, NULL));

    const size_t with_positions = heap_bytes();
    for (int i = 0; i < COPIES; i++) {
        MUST(cr_game_new(NULL, NULL, control, NULL, &game, NULL));
        MUST(cr_game_start(game, 0, NULL, NULL));
        for (int ply = 1; ply < argc; ply++)
            MUST(cr_game_play_text(game, argv[ply], strlen(argv[ply]), 5000 * ply, NULL, NULL));
    }
    const size_t with_games = heap_bytes();

    printf("%zu %zu\n", (with_positions - at_first) / COPIES,
           (with_games - with_positions) / COPIES);
    return 0;
}
