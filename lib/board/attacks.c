#include "attacks.h"

#include <stdatomic.h>

#include "move.h"

cri_attack_tables cri_tables;

/* Every square but `square` whose file and rank differ from it by a multiple of the step. */
static cr_squares line_through(cr_square square, int file_step, int rank_step)
{
    cr_squares line = 0;

    for (int distance = -7; distance <= 7; distance++) {
        const cr_square other = cr_square_make(cri_file_of(square) + distance * file_step,
                                               cri_rank_of(square) + distance * rank_step);
        if (other != CR_NO_SQUARE && distance != 0)
            line |= cri_bit(other);
    }
    return line;
}

/* The part of a line from the nearest blocker below the square to the nearest above it. */
static cr_squares slide(cri_reach reach, cr_square square, cr_squares occupied)
{
    const cr_squares line = cri_tables.reach[reach][square];
    const cr_squares below = line & occupied & (cri_bit(square) - 1);
    const cr_squares above = line & occupied & ~below;

    return line & (above ^ (above - 1)) & ~(cri_bit(cri_highest_bit(below | 1)) - 1);
}

/* Steps through the subsets of a mask in the order of their PEXT values, and then back to none. */
static cr_squares next_subset(cr_squares subset, cr_squares mask)
{
    return (subset - mask) & mask;
}

static void fill_empty_board(cr_square square)
{
    cr_squares(*reach)[64] = cri_tables.reach;

    reach[CRI_ALONG_RANK][square] = line_through(square, 1, 0);
    reach[CRI_ALONG_FILE][square] = line_through(square, 0, 1);
    reach[CRI_ALONG_DIAGONAL][square] = line_through(square, 1, 1);
    reach[CRI_ALONG_ANTIDIAGONAL][square] = line_through(square, -1, 1);
    reach[CRI_KNIGHT_JUMPS][square] = cri_knights_attack(cri_bit(square));
    reach[CRI_KING_STEPS][square] = cri_kings_attack(cri_bit(square));
    cri_tables.rook_rays[square] = reach[CRI_ALONG_RANK][square] | reach[CRI_ALONG_FILE][square];
    cri_tables.bishop_rays[square] =
        reach[CRI_ALONG_DIAGONAL][square] | reach[CRI_ALONG_ANTIDIAGONAL][square];
    for (cr_color color = CR_WHITE; color <= CR_BLACK; color++)
        cri_tables.pawn[color][square] = cri_pawns_attack(color, cri_bit(square));

    for (cri_reach along = CRI_ALONG_RANK; along <= CRI_ALONG_ANTIDIAGONAL; along++) {
        const cr_squares line = reach[along][square];
        CRI_FOR_EACH_SQUARE (other, line)
            cri_tables.between[square][other] =
                line & ((cri_bit(square) - 1) ^ (cri_bit(other) - 1)) & ~cri_bit(other);
    }
}

static void fill_multiplied_lookups(void)
{
    const cr_squares inner_a_file = CRI_FILE_A & ~CRI_END_RANKS;

    for (int place = 0; place < 8; place++) {
        cr_squares on_file = 0;

        for (cr_squares inner = 0; inner < 64; inner++) {
            cri_tables.across_files[place][inner] =
                slide(CRI_ALONG_RANK, cri_square(place, 0), inner << 1) * CRI_FILE_A;
            cri_tables.across_ranks[place][cri_a_file_index(on_file)] =
                slide(CRI_ALONG_FILE, cri_square(0, place), on_file);
            on_file = next_subset(on_file, inner_a_file);
        }
    }
}

static void fill_approaches(cr_color color, cr_square to)
{
    const cr_color back = cri_opponent(color);
    const cr_squares behind = cri_forward(back, cri_bit(to));

    for (cr_piece piece = CR_KNIGHT; piece <= CR_KING; piece++)
        cri_tables.approaches[color][piece][to] =
            cri_piece_attacks(CRI_CPU_ANY, piece, color, to, 0);
    if (cri_has(CRI_END_RANKS, to))
        return;
    cri_tables.approaches[color][CR_PAWN][to] = cri_pawn_attacks(back, to);
    cri_tables.approaches[color][CRI_ADVANCING_PAWN][to] =
        behind | cri_forward(back, behind & cri_own_rank(color, 2));
}

#if CRI_HAS_FAST_CPU
/* Returns the entry after the last one written. */
static cr_squares *fill_by_blockers(cr_squares *entry, cr_piece piece, cr_square square,
                                    cr_squares blockers, cr_squares kept)
{
    cr_squares subset = 0;

    do {
        *entry++ = cri_piece_attacks(CRI_CPU_ANY, piece, CR_WHITE, square, subset) & kept;
        subset = next_subset(subset, blockers);
    } while (subset);
    return entry;
}

static void fill_pext_lookups(void)
{
    const cr_squares end_files = CRI_FILE_A | CRI_FILE_H;
    cr_squares *bishop = cri_tables.bishop_storage;

    for (cr_square square = 0; square < 64; square++) {
        const cr_squares rank = cri_tables.reach[CRI_ALONG_RANK][square];
        const cr_squares file = cri_tables.reach[CRI_ALONG_FILE][square];
        const cr_squares diagonals = cri_bishop_rays(square);

        /* A man on the last square of a line hides nothing. */
        cri_tables.rank_blockers[square] = rank & ~end_files;
        cri_tables.file_blockers[square] = file & ~CRI_END_RANKS;
        cri_tables.bishop_blockers[square] = diagonals & ~end_files & ~CRI_END_RANKS;
        fill_by_blockers(cri_tables.rank[square], CR_ROOK, square, cri_tables.rank_blockers[square],
                         rank);
        fill_by_blockers(cri_tables.file[square], CR_ROOK, square, cri_tables.file_blockers[square],
                         file);
        cri_tables.bishop[square] = bishop;
        bishop = fill_by_blockers(bishop, CR_BISHOP, square, cri_tables.bishop_blockers[square],
                                  diagonals);
    }
}

static void fill_move_shuffles(void)
{
    for (cri_reach reach = 0; reach < CRI_REACH_COUNT; reach++) {
        for (cr_square from = 0; from < 64; from++) {
            cr_move *move = cri_tables.reach_moves[reach][from];
            CRI_FOR_EACH_SQUARE (to, cri_tables.reach[reach][from])
                *move++ = cri_move(from, to, CR_NO_PIECE);
        }
    }
    for (unsigned subset = 0; subset < 256; subset++) {
        uint8_t *byte = cri_tables.keep_moves[subset];
        CRI_FOR_EACH_SQUARE (kept, subset) {
            *byte++ = (uint8_t)(2 * kept);
            *byte++ = (uint8_t)(2 * kept + 1);
        }
    }
}
#endif

static void fill_tables(void)
{
    cri_cpu_detect();
    for (cr_square square = 0; square < 64; square++)
        fill_empty_board(square);
    fill_multiplied_lookups();
    for (cr_square square = 0; square < 64; square++) {
        fill_approaches(CR_WHITE, square);
        fill_approaches(CR_BLACK, square);
    }
#if CRI_HAS_FAST_CPU
    if (cri_cpu_is_fast()) {
        fill_pext_lookups();
        fill_move_shuffles();
    }
#endif
}

enum { EMPTY, FILLING, READY };

/*
 * Whether this thread is to fill the tables. A Cortex-M0 cannot compare and exchange, so there each
 * early thread fills them; every entry is written with its final value alone.
 */
static bool claim_tables(atomic_int *state)
{
#if ATOMIC_INT_LOCK_FREE == 2
    int expected = EMPTY;

    return atomic_compare_exchange_strong(state, &expected, FILLING);
#else
    (void)state;
    return true;
#endif
}

void cri_attacks_prepare(void)
{
    static atomic_int state;

    if (CRI_LIKELY(atomic_load_explicit(&state, memory_order_acquire) == READY))
        return;
    if (claim_tables(&state)) {
        fill_tables();
        atomic_store_explicit(&state, READY, memory_order_release);
    }
    /* <threads.h> is missing on macOS and MinGW, and the wait is a fraction of a millisecond. */
    while (atomic_load_explicit(&state, memory_order_acquire) != READY)
        continue;
}
