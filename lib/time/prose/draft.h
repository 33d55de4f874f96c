/* What a text says about a time control, before the gaps in it are filled. */
#ifndef CRI_TIME_DRAFT_H
#define CRI_TIME_DRAFT_H

#include "tokens.h"

/* A length of time as it was written. */
typedef struct {
    int64_t ms;   /* with no unit, as if the number were seconds */
    int64_t unit; /* the seconds of its largest unit; 0 if it has none */
    size_t start;
    size_t end;
} cri_amount;

typedef struct {
    cri_amount time;
    int32_t moves;
    bool is_rest; /* said to be for the rest of the game */
} cri_draft_period;

typedef struct {
    cri_amount time;
    cr_bonus kind;     /* CR_NO_BONUS if the text did not name it */
    int32_t period;    /* the one it was written beside */
    int32_t from_move; /* 0 if the text did not say */
    bool is_certain;   /* a word says that it is a bonus */
} cri_draft_bonus;

typedef struct {
    int32_t period_count;
    int32_t bonus_count;
    cri_draft_period periods[CR_MAX_PERIODS];
    cri_draft_bonus bonuses[CR_MAX_PERIODS];
    cr_bonus named_kind; /* of bonuses that name none, as in "Bronstein 5+3" */
    bool is_hourglass;
    bool is_daily;    /* called correspondence chess, where a number needs its unit */
    bool is_us_style; /* has a "G" or "SD", and so is in minutes even in a tag */
    bool has_colons;  /* parts its periods as a tag does, so each has only its own bonus */
} cri_draft;

/* Reads the tokens into a draft that is all zeros. */
cr_status cri_draft_read(const cri_tokens *tokens, cri_draft *draft);

/* Settles units and the reach of each bonus, and fills a control that is all zeros. */
cr_status cri_draft_finish(cri_draft *draft, const cri_tokens *tokens, bool is_tag,
                           cr_time_control *control);

/* Whether a control whose numbers were read as seconds was more likely written in minutes. */
bool cri_looks_like_minutes(const cr_time_control *control);

#endif
