/* Any event by its kind, and everything that a caller can see of a game. */
#ifndef TEST_EVENTS_H
#define TEST_EVENTS_H

#include "positions.h"

enum { EVENT_KINDS = CR_EVENT_BERSERK + 1 };

/* Makes the public call that the event's kind names. */
cr_status report_event(cr_game *game, const cr_event *event, cr_ruling *ruling, cr_error *error);

/* The bytes of a save, for the caller to free. */
uint8_t *save_or_fail(const cr_game *game, size_t *length);

/* A game loaded from a save of this one. */
cr_game *reloaded(const cr_game *game);

cr_player_state state_of(const cr_game *game, cr_color player);

/* A digest of what every getter says, but for the log, which a save holds. */
uint64_t visible_state(const cr_game *game);

/* Whether the getters, the logs and the saves of two games agree. */
bool same_game(const cr_game *a, const cr_game *b);

/* `control` is as people type it, or "white v black"; `rules` is like "online supervised=1". */
cr_game *game_or_fail(const char *fen, const char *control, const char *rules);

#endif
