/* The clock as a part of the game: whose it is, what it rules out, and what is added to it. */
#ifndef CRI_TIMING_H
#define CRI_TIMING_H

#include "state.h"

/* Not a failure, and never seen by a caller: the flag is to be ruled on in place of the event. */
enum { CRI_TOO_LATE = -1 };

/* The checks that every event of a timed game passes: CR_OK, a refusal or CRI_TOO_LATE. */
cr_status cri_timing_admit(const cr_game *game, const cri_event_type *type, int64_t now_ms,
                           cr_error *error);

/* When the first flag falls, and whose it is (`side` may be NULL); or CRI_NEVER. */
int64_t cri_timing_flag_deadline(const cr_game *game, cr_color *side);

/* When an absent player forfeits, or CRI_NEVER. */
int64_t cri_timing_default_deadline(const cr_game *game);

/* Whether a flag or the default time comes before an event at this instant. */
bool cri_timing_is_late(const cr_game *game, int64_t now_ms);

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

#endif
