/* The clock as a part of the game: whose it is, what it rules out, and what is added to it. */
#ifndef CRI_TIMING_H
#define CRI_TIMING_H

#include "state.h"

/* Not a failure, and never seen by a caller: the flag is to be ruled on in place of the event. */
enum { CRI_TOO_LATE = -1 };

/* A limit of time: when it is reached, what is then decided, and against whom. */
typedef struct {
    int64_t at_ms;
    cr_decision decision;
    cr_color side;
} cri_limit;

static inline int64_t cri_instant_out(int64_t instant_ms)
{
    return instant_ms == CRI_NEVER ? CR_NO_TIME : instant_ms;
}

/* A quick test that the clock runs and no limit is reached at an instant. False says nothing. */
CRI_INLINE bool cri_timing_is_surely_in_time(const cr_game *game, int64_t now_ms)
{
    return game->clock.running && !game->absent && !game->has_online_limits &&
           now_ms >= game->clock.now_ms && cri_clock_is_surely_in_time(&game->clock, now_ms);
}

/* The checks that every event of a timed game passes: CR_OK, a refusal or CRI_TOO_LATE. */
cr_status cri_timing_admit(const cr_game *game, const cri_event_type *type, cr_color player,
                           int64_t now_ms, int64_t lag_ms, cr_error *error);

/* The limit that comes first; it is at CRI_NEVER if there is none. */
cri_limit cri_timing_first_limit(const cr_game *game);

/* Each is CRI_NEVER unless it is running for that side. */
int64_t cri_timing_first_move_deadline(const cr_game *game, cr_color side);
int64_t cri_timing_absence_deadline(const cr_game *game, cr_color side);

/* Whether a player's time is up, though his allowance for lag may keep the flag from falling. */
bool cri_timing_is_overdue(const cr_game *game, cr_color player, int64_t now_ms, int64_t lag_ms);

/* Runs or stops the clock, as the state of the game now demands. */
void cri_timing_update(cr_game *game);

/* Begins the turn of whoever has waited longest to press, or else of the side to move. */
void cri_timing_hand_over(cr_game *game);

/* Keeps what the clocks show now as the reading of the present ply. */
void cri_timing_read(cr_game *game);

/* Completes a move that was made (Art. 6.2.1). */
void cri_timing_complete_move(cr_game *game, cr_color side);

/* These change a side's time so that a takeback to this turn keeps the change. */
void cri_timing_add(cr_game *game, cr_color side, int64_t amount_ms);
void cri_timing_set(cr_game *game, cr_color side, int64_t remaining_ms);

/* The time that a decision gives the opponent, if it gives any. */
int64_t cri_timing_award_for(const cr_game *game, cr_decision decision);

/* Gives it, once the event has been ruled on. */
void cri_timing_award(cr_game *game, cri_event *event);

/*
 * Follows the restoring of an earlier ply's clocks. Penalties since then stay awarded, as the
 * offences stay counted, and a flag that was down on the clock `before` stays down.
 */
void cri_timing_keep_rulings(cr_game *game, cri_event *event, const cri_clock *before);

#endif
