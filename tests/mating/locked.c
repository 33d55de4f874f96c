#include "locked.h"

enum { KINDS = 8 };

static int below(uint64_t *seed, int limit)
{
    return (int)(next_random(seed) % (uint64_t)limit);
}

static cr_squares occupied(const cr_setup *setup)
{
    return setup->pawns | setup->knights | setup->bishops | setup->rooks | setup->queens |
           setup->kings;
}

/* Does nothing if the square is taken. */
static void put(cr_setup *setup, cr_squares *kind, cr_color color, int file, int rank)
{
    const cr_squares square = (UINT64_C(1) << cr_square_make(file, rank)) & ~occupied(setup);

    *kind |= square;
    setup->white |= color == CR_WHITE ? square : 0;
}

/* A zigzag of blocked pawns, with gaps, spare steps and doubled pawns. */
static void build_wall(cr_setup *setup, uint64_t *seed)
{
    const int gaps = below(seed, 3);
    int rank = 1 + below(seed, 5);

    for (int file = 0; file < 8; file++) {
        const int spare = below(seed, 8);
        const int extra = 1 + below(seed, 6);

        if (below(seed, 4) < gaps) {
            rank += rank < 5 && below(seed, 2);
            continue;
        }
        put(setup, &setup->pawns, CR_WHITE, file, rank - (spare == 0 && rank > 1));
        put(setup, &setup->pawns, CR_BLACK, file, rank + 1 + (spare == 1 && rank < 5));
        if (spare == 2)
            put(setup, &setup->pawns, below(seed, 2), file, extra);
        if (gaps > 0 && below(seed, 3) > 0)
            file++;
        else
            rank += rank == 1 || (rank < 5 && below(seed, 2)) ? 1 : -1;
    }
}

/* Mostly at home, and often on the back rank, where men get shut in. */
static void put_at_home(cr_setup *setup, cr_squares *kind, cr_color color, uint64_t *seed)
{
    static const int ranks[] = { 0, 0, 0, 0, 1, 1, 2, 3, 5, 7 };
    const int rank = ranks[below(seed, COUNT(ranks))];

    put(setup, kind, color, below(seed, 8), color == CR_WHITE ? rank : 7 - rank);
}

/* A king in a corner behind blocked pawns, so that its side lives on a few spare moves. */
static void build_cage(cr_setup *setup, cr_squares *const kinds[KINDS], uint64_t *seed)
{
    put(setup, &setup->kings, CR_WHITE, below(seed, 2), below(seed, 2) * below(seed, 4));
    for (int pairs = 2 + below(seed, 4); pairs > 0; pairs--) {
        const int file = below(seed, 4);
        const int rank = 1 + below(seed, 2) * below(seed, 4);

        put(setup, &setup->pawns, CR_WHITE, file, rank);
        put(setup, &setup->pawns, CR_BLACK, file, rank + 1);
    }
    for (int men = below(seed, 4); men > 0; men--) {
        cr_squares *kind = below(seed, 2) ? &setup->pawns : kinds[below(seed, KINDS)];
        const cr_color color = below(seed, 2);
        const int file = below(seed, 4);

        put(setup, kind, color, file, below(seed, 3));
    }
}

static cr_setup draw_setup(uint64_t *seed)
{
    cr_setup setup = { .size = sizeof setup,
                       .turn = below(seed, 2),
                       .en_passant = CR_NO_SQUARE,
                       .move_number = 1,
                       .flags = CR_POSITION_CHESS960 };
    cr_squares *const kinds[KINDS] = { &setup.bishops, &setup.bishops, &setup.bishops,
                                       &setup.bishops, &setup.bishops, &setup.knights,
                                       &setup.rooks,   &setup.queens };
    const bool caged = below(seed, 2);

    if (caged) {
        build_cage(&setup, kinds, seed);
    } else {
        build_wall(&setup, seed);
        put_at_home(&setup, &setup.kings, CR_WHITE, seed);
    }
    put_at_home(&setup, &setup.kings, CR_BLACK, seed);
    for (int pieces = below(seed, caged ? 2 : 5); pieces > 0; pieces--) {
        cr_squares *kind = kinds[below(seed, KINDS)];

        put_at_home(&setup, kind, below(seed, 2), seed);
    }
    return setup;
}

void set_locked_position(cr_position *position, uint64_t *seed)
{
    cr_setup setup = draw_setup(seed);

    while (cr_position_set_setup(position, &setup, NULL) != CR_OK)
        setup = draw_setup(seed);

    /* Rights that the position does not bear out are refused, which changes nothing. */
    setup.castling = setup.rooks;
    if (cr_position_set_setup(position, &setup, NULL) != CR_OK)
        setup.castling = 0;
    setup.en_passant = cr_square_make(below(seed, 8), setup.turn == CR_WHITE ? 5 : 2);
    cr_position_set_setup(position, &setup, NULL);
}
