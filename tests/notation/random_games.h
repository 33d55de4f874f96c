/* Seeded games of random legal moves, from ordinary, Chess960 and awkward starts. */
#ifndef TEST_RANDOM_GAMES_H
#define TEST_RANDOM_GAMES_H

#include "positions.h"

static inline cr_position *random_start(int game, uint64_t *seed)
{
    static const char *const starts[] = {
        START_FEN,
        "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1",
        "1qq1k1n1/n1n2pb1/1q4n1/8/1Q4N1/4N1N1/1Q1QPB1B/4K3 w - - 0 1",
        "4k3/PP1p1p1P/8/2P1P3/1p3p2/8/p1P1P1Pp/4K3 w - - 0 1",
        /* Irregular: both kings are in check, and pawns stand on the end ranks. */
        "P3k2p/1p6/8/1B6/1b6/8/1P4P1/P3K2p w - - 0 1",
    };
    const int kind = game % (COUNT(starts) + 1);
    cr_position *position = position_or_fail(starts[kind % COUNT(starts)], CR_POSITION_IRREGULAR);

    if (kind == COUNT(starts))
        ASSERT_OK(cr_position_set_chess960(position, (int32_t)(next_random(seed) % 960), NULL));
    return position;
}

/* `seed` differs from one position to the next. */
typedef void visitor(const cr_position *position, const cr_move *moves, size_t count,
                     uint64_t seed);

/* Shows every position of one game, with its legal moves, to a visitor. */
static inline void play_random_game(int game, int plies, visitor *visit)
{
    uint64_t seed = (uint64_t)game + 1;
    cr_position *position = random_start(game, &seed);

    for (int ply = 0; ply < plies; ply++) {
        cr_move moves[CR_MAX_MOVES];
        size_t count = 0;

        ASSERT_OK(cr_position_legal_moves(position, moves, CR_MAX_MOVES, &count, NULL));
        visit(position, moves, count, next_random(&seed));
        if (count == 0)
            break;
        ASSERT_OK(cr_position_play(position, moves[next_random(&seed) % count], NULL));
    }
    cr_position_free(position);
}

/* Valid until the next call. */
static inline const char *fen_of(const cr_position *position)
{
    static char fen[CR_MAX_FEN_SIZE];

    ASSERT_OK(cr_position_fen(position, 0, fen, sizeof fen, NULL, NULL));
    return fen;
}

#endif
