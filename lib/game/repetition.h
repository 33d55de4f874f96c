/* Counting repetitions exactly (Art. 9.2.3), with no hash and no allocation. */
#ifndef CRI_GAME_REPETITION_H
#define CRI_GAME_REPETITION_H

#include "../board/position.h"

enum {
    CRI_THREEFOLD = 3,
    CRI_FIVEFOLD = 5,
    CRI_FIFTY_MOVES = 100,        /* in plies (Art. 9.3) */
    CRI_SEVENTY_FIVE_MOVES = 150, /* in plies (Art. 9.6.2) */
};

/* One position of a game. Those of successive plies lie next to each other in an array. */
typedef struct {
    cr_squares white;
    /* With the kings in the last two, these three sets tell the six kinds apart. */
    cr_squares pawns_diagonal;
    cr_squares straight_kings;
    cr_squares pawns_knights_kings;
    uint16_t castling; /* the first rank, then the last */
    uint8_t en_passant;
    uint8_t occurrence; /* 1 for the first time that the position stands */
    /* Room that would be padding, for the owner of the array to use. */
    cr_move move;
    uint8_t halfmove_clock;
    uint8_t notes;
} cri_snapshot;

CRI_INLINE bool cri_same_snapshot(const cri_snapshot *a, const cri_snapshot *b)
{
    return a->white == b->white && a->straight_kings == b->straight_kings &&
           a->pawns_diagonal == b->pawns_diagonal &&
           a->pawns_knights_kings == b->pawns_knights_kings && a->castling == b->castling &&
           a->en_passant == b->en_passant;
}

CRI_INLINE void cri_snapshot_take(cri_snapshot *snapshot, const cr_position *position)
{
    const cr_squares kings = cri_kings(position);

    snapshot->white = position->side[CR_WHITE];
    snapshot->pawns_diagonal = position->pawns | position->diagonal;
    snapshot->straight_kings = position->straight | kings;
    snapshot->pawns_knights_kings = position->pawns | position->knights | kings;
    snapshot->castling = (uint16_t)(position->castling | position->castling >> 48);
    snapshot->en_passant = position->en_passant;
}

/* Sets the men and the rights of a position, and leaves the rest of it alone. */
static inline void cri_snapshot_restore(const cri_snapshot *snapshot, cr_position *position)
{
    const cr_squares kings = snapshot->straight_kings & snapshot->pawns_knights_kings;
    const cr_squares occupied =
        snapshot->pawns_diagonal | snapshot->straight_kings | snapshot->pawns_knights_kings;

    position->pawns = snapshot->pawns_diagonal & snapshot->pawns_knights_kings;
    position->knights = snapshot->pawns_knights_kings & ~(position->pawns | kings);
    position->diagonal = snapshot->pawns_diagonal & ~position->pawns;
    position->straight = snapshot->straight_kings & ~kings;
    position->side[CR_WHITE] = snapshot->white;
    position->side[CR_BLACK] = occupied & ~snapshot->white;
    position->king[CR_WHITE] = (uint8_t)cri_lowest_bit(kings & snapshot->white);
    position->king[CR_BLACK] = (uint8_t)cri_lowest_bit(kings & ~snapshot->white);
    position->castling =
        (snapshot->castling | (cr_squares)snapshot->castling << 48) & CRI_END_RANKS;
    position->en_passant = snapshot->en_passant;
}

/*
 * How many plies before `next`, the place where this snapshot belongs, its position last stood; 0
 * if it has not within `reach` plies. The same side must be to move.
 */
CRI_INLINE int cri_plies_since_seen(const cri_snapshot *snapshot, const cri_snapshot *next,
                                    int reach)
{
    for (int back = 2; back <= reach; back += 2)
        if (CRI_UNLIKELY(cri_same_snapshot(snapshot, next - back)))
            return back;
    return 0;
}

/*
 * Records a position and returns which occurrence of it this is. `reach` is the number of
 * snapshots before this one since the last capture or pawn move, so never more than 150.
 */
CRI_INLINE int cri_snapshot_record(cri_snapshot *snapshot, const cr_position *position, int reach)
{
    cri_snapshot_take(snapshot, position);

    const int back = cri_plies_since_seen(snapshot, snapshot, reach);
    snapshot->occurrence = (uint8_t)(back ? (snapshot - back)->occurrence + 1 : 1);
    return snapshot->occurrence;
}

/* For a reader that goes only forwards, and so needs only the positions that can still recur. */
typedef struct {
    int count;
    cri_snapshot snapshots[CRI_SEVENTY_FIVE_MOVES + 1];
} cri_repetitions;

CRI_INLINE void cri_repetitions_clear(cri_repetitions *seen)
{
    seen->count = 0;
}

/*
 * Adds the start, or the position after a move, and returns which occurrence it is. Past the
 * 75-move limit the game is over, and the count starts afresh.
 */
CRI_INLINE int cri_repetitions_add(cri_repetitions *seen, const cr_position *position)
{
    const bool afresh = position->halfmove_clock == 0 || seen->count > CRI_SEVENTY_FIVE_MOVES;
    const int reach = afresh ? 0 : seen->count;

    seen->count = reach + 1;
    return cri_snapshot_record(&seen->snapshots[reach], position, reach);
}

#endif
