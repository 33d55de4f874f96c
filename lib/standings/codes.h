/* The tie-breaks of FIDE's Handbook C.07 by their codes, such as "BH/C1". */
#ifndef CRI_STANDINGS_CODES_H
#define CRI_STANDINGS_CODES_H

#include <chessrules/standings.h>

#include "../base/message.h"

typedef enum {
    CRI_TIEBREAK_PTS,
    CRI_TIEBREAK_DE,
    CRI_TIEBREAK_WIN,
    CRI_TIEBREAK_WON,
    CRI_TIEBREAK_BPG,
    CRI_TIEBREAK_BWG,
    CRI_TIEBREAK_PS,
    CRI_TIEBREAK_REP,
    CRI_TIEBREAK_STD,
    CRI_TIEBREAK_TPN,
    CRI_TIEBREAK_BH,
    CRI_TIEBREAK_AOB,
    CRI_TIEBREAK_FB,
    CRI_TIEBREAK_SB,
    CRI_TIEBREAK_KS,
    CRI_TIEBREAK_ARO,
    CRI_TIEBREAK_TPR,
    CRI_TIEBREAK_PTP,
    CRI_TIEBREAK_APRO,
    CRI_TIEBREAK_APPO,
    CRI_TIEBREAK_RTNG,
    CRI_TIEBREAK_KINDS
} cri_tiebreak_kind;

/* The longest code that may be given; the rest of CR_MAX_TIEBREAK_SIZE is for "#2" and NUL. */
enum { CRI_MAX_CODE_LENGTH = CR_MAX_TIEBREAK_SIZE - 4 };

typedef struct {
    cri_tiebreak_kind kind;
    int32_t low_cuts;
    int32_t high_cuts;
    int32_t koya_shift;      /* in half points */
    int32_t unrated_rating;  /* 0 if the event has no rule for unrated players */
    int32_t edition;         /* a CR_TIEBREAKS_ constant */
    bool forfeits_are_games; /* P */
    bool is_fore;            /* F, or FB */
    bool is_reversed;        /* R */
    char label[CR_MAX_TIEBREAK_SIZE];
} cri_tiebreak;

/* What the event decides for all its codes. */
typedef struct {
    bool is_round_robin;
    int32_t edition;
    int32_t unrated_rating;
} cri_tiebreak_context;

/* Reads a list into `list`, which has room for CR_MAX_TIEBREAKS. */
cr_status cri_read_tiebreaks(const char *text, size_t length, cri_tiebreak_context context,
                             cri_tiebreak *list, size_t *count, cr_error *error);

static inline bool cri_tiebreak_uses_ratings(const cri_tiebreak *tiebreak)
{
    return tiebreak->kind >= CRI_TIEBREAK_ARO;
}

static inline bool cri_tiebreak_prefers_lower(const cri_tiebreak *tiebreak)
{
    const bool is_place = tiebreak->kind == CRI_TIEBREAK_TPN || tiebreak->kind == CRI_TIEBREAK_DE;

    return is_place != tiebreak->is_reversed;
}

/* Says its name, its modifiers and its article. */
void cri_describe_tiebreak(cri_text *text, cr_language language, const cri_tiebreak *tiebreak);

#endif
