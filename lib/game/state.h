/* What a game holds. */
#ifndef CRI_STATE_H
#define CRI_STATE_H

#include <chessrules/arbiter.h>
#include <chessrules/record.h>

#include "../base/array.h"
#include "../time/clock.h"
#include "obligation.h"
#include "repetition.h"
#include "rules.h"

/* Defined in event.h. */
typedef struct cri_event cri_event;
typedef struct cri_event_type cri_event_type;

/* What both clocks showed when a turn began, with any time awarded or set during it. */
typedef struct {
    int64_t remaining_ms[2];
} cri_reading;

static inline void cri_reading_add(cri_reading *reading, cr_color side, int64_t amount_ms)
{
    const int64_t sum = reading->remaining_ms[side] + amount_ms;

    reading->remaining_ms[side] = sum > 0 ? sum : 0;
}

/* The time that penalties gave each side in one turn. */
typedef struct {
    int64_t awarded_ms[2];
    int32_t ply; /* the number played before that turn */
} cri_penalties;

/* An event and its ruling, packed for the log. Colours are kept as 1 more than themselves. */
typedef struct {
    int64_t now_ms;
    int64_t value;
    uint16_t ply;
    cr_move move; /* the one named, or else the one played */
    unsigned kind : 6;
    unsigned player : 2;
    unsigned decision : 8;
    unsigned subject : 2; /* the ruling's player */
    unsigned result : 3;
    unsigned verdict : 2;
    unsigned proof : 3;
    unsigned played : 1;
    unsigned promotion : 3; /* of the move played, which 7.5.2 may have completed */
    unsigned awarded : 1;
    unsigned revised : 1;
} cri_entry;

/* An offence that is on the board, with what it takes to go back to the moment before the press. */
typedef struct {
    cri_obligation obligation;
    cri_reading reading;
    int64_t turn_ms;
    int64_t now_ms;
    int32_t ply; /* the number played before it */
    cr_move move;
    uint8_t offence; /* 0 if there is none */
    uint8_t lapsed_offers;
} cri_unnoticed;

typedef enum {
    CRI_NO_REQUEST,
    CRI_REQUEST_OPEN,
    CRI_REQUEST_FLAG_FELL, /* nothing goes on until it is answered */
} cri_request;

/* A set of sides. */
static inline uint8_t cri_side_bit(cr_color side)
{
    return (uint8_t)(1U << side);
}

struct cr_game {
    cr_position position;
    cr_ruling outcome;

    /* One of each for the start, and one for each ply. An untimed game has no readings. */
    cri_array snapshots; /* of cri_snapshot */
    cri_array readings;  /* of cri_reading */
    cri_array log;       /* of cri_entry */
    cri_array penalties; /* of cri_penalties, by rising ply */

    cri_obligation obligation;
    uint8_t offers;        /* the sides whose offers stand */
    uint8_t lapsed_offers; /* by a touch in this turn; a takeback of the move revives them */
    uint8_t unpressed;     /* the sides that have made a move and not completed it */
    uint8_t absent;
    uint8_t away; /* the sides that have left an online game */
    uint8_t illegal_moves[2];
    bool timed; /* it has a time control or online limits */
    bool has_online_limits;
    bool started;
    bool paused;
    uint8_t requester;
    cri_request request;
    int32_t declined_ply[2];   /* no takeback revives an offer that a side made before this ply */
    int32_t first_illegal_ply; /* the number played before it; CR_MAX_GAME_PLIES if none */

    /* On the scale of the clock's `played_ms`, which leaves out pauses. */
    int64_t turn_began_ms;
    int64_t left_ms[2];

    cr_rules rules; /* resolved */
    cri_clock clock;
    cri_unnoticed illegal; /* against Art. 7.5 */
    cri_unnoticed breach;  /* of Art. 4 */
    cr_position start;
    cri_array mating_line; /* of cr_move */
};

CRI_INLINE int32_t cri_game_plies(const cr_game *game)
{
    return (int32_t)game->snapshots.count - 1;
}

/* The position after so many plies. */
CRI_INLINE cri_snapshot *cri_game_snapshot(const cr_game *game, int32_t ply)
{
    return (cri_snapshot *)game->snapshots.items + ply;
}

/* The clocks after so many plies. */
CRI_INLINE cri_reading *cri_game_reading(const cr_game *game, int32_t ply)
{
    return (cri_reading *)game->readings.items + ply;
}

CRI_INLINE cri_entry *cri_game_entry(const cr_game *game, size_t index)
{
    return (cri_entry *)game->log.items + index;
}

static inline int64_t cri_game_rule(const cr_game *game, cr_rule rule)
{
    return game->rules.values[rule];
}

static inline bool cri_game_is_over(const cr_game *game)
{
    return game->outcome.ending != CR_ENDING_NONE;
}

/* How many moves a side has made, counting those before a start that was set up. */
static inline int32_t cri_game_moves_made(const cr_game *game, cr_color side)
{
    return game->position.move_number - 1 + (side == CR_WHITE && game->position.turn == CR_BLACK);
}

/*
 * cr_game_new with trusted arguments. `recorded` is NULL, or the ruling on the start that a saved
 * game holds, which then stands in for the quick proof.
 */
cr_status cri_game_make(const cr_position *start, const cr_rules *rules,
                        const cr_time_control controls[2], const cr_ruling *recorded,
                        cr_game **game, cr_error *error);

#endif
