/* Seeded events of every kind, valid and not, that suit a game as it stands. */
#ifndef TEST_RANDOM_EVENTS_H
#define TEST_RANDOM_EVENTS_H

#include "events.h"

/* A game takes no more than this. */
enum { MAX_RANDOM_EVENTS = 200 };

/* Moves the time on. The game's `number` decides which kinds come most often. */
cr_event random_event(const cr_game *game, const cr_position *position, int number, int64_t *now_ms,
                      uint64_t *seed);

#endif
