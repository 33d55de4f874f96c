/* What kind of tournament -g makes: drawn at random, then set by a configuration or a model. */
#ifndef CLI_PLAN_H
#define CLI_PLAN_H

#include "engine.h"

/* A rate is "one in so many", and 0 is never. */
typedef enum {
    PLAN_PLAYERS,
    PLAN_ROUNDS,
    PLAN_HIGHEST_RATING,
    PLAN_LOWEST_RATING,
    PLAN_DRAW_PERCENTAGE,
    PLAN_FORFEIT_RATE,    /* of games */
    PLAN_ODD_RESULT_RATE, /* of games */
    PLAN_UNRATED_RATE,    /* of games */
    PLAN_ZERO_BYE_RATE,   /* of players, like the rest */
    PLAN_HALF_BYE_RATE,
    PLAN_FULL_BYE_RATE,
    PLAN_LATE_ENTRY_RATE,
    PLAN_WITHDRAWAL_RATE,
    PLAN_FORBIDDEN_GROUPS,
    PLAN_FORBIDDEN_GROUP_SIZE,
    PLAN_KEY_COUNT,
} plan_key;

typedef struct {
    int32_t values[PLAN_KEY_COUNT];
    uint64_t random;
} tournament_plan;

/* From 0 up to, but without, `end`. The same seed gives the same numbers on every machine. */
int32_t random_below(tournament_plan *plan, int32_t end);

tournament_plan draw_plan(uint64_t seed);

/* Points and tie-breaks go straight into the competition. */
int read_config(const char *path, tournament_plan *plan, cr_competition *competition);

/* Takes the rounds and the rates of a model. */
void measure_model(const cr_competition *model, tournament_plan *plan);

#endif
