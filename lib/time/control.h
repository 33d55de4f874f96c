/* A time control is a plain value: embed it, copy it by assignment. All zeros is "unknown". */
#ifndef CRI_CONTROL_H
#define CRI_CONTROL_H

#include <chessrules/time.h>
#include <stdbool.h>

#define CRI_SECOND_MS INT64_C(1000)
#define CRI_MINUTE_MS (60 * CRI_SECOND_MS)
#define CRI_HOUR_MS (60 * CRI_MINUTE_MS)
#define CRI_DAY_MS (24 * CRI_HOUR_MS)
#define CRI_MAX_PERIOD_MS (CR_MAX_PERIOD_DAYS * CRI_DAY_MS)

typedef struct {
    int64_t time_ms;
    int64_t bonus_ms; /* 0 exactly when `bonus` is CR_NO_BONUS */
    int32_t moves;    /* 0 for all the remaining moves */
    cr_bonus bonus;
} cri_period;

struct cr_time_control {
    cr_time_kind kind;
    int32_t period_count;
    cri_period periods[CR_MAX_PERIODS];
    uint32_t doubts; /* about the text it came from; no part of its value */
};

/* Whether the public calls could have made this value: for one that was loaded from bytes. */
bool cri_time_control_is_valid(const cr_time_control *control);

/* Adds a period, checking every rule. A failure leaves the control as it was. */
cr_status cri_time_control_append(cr_time_control *control, cri_period period, cr_error *error);

/* cr_time_control_from_pgn with no allocation. A failure leaves `control` alone. */
cr_status cri_time_control_read_tag(const char *text, size_t length, cr_time_control *control,
                                    cr_error *error);

/* The same for cr_time_control_parse. */
cr_status cri_time_control_read_typed(const char *text, size_t length, cr_time_control *control,
                                      cr_error *error);

/*
 * The control that the writer of a tag most likely meant, from which its category is taken: nobody
 * plays "90+30" in seconds. CR_DOUBT_MINUTES stays set, to say that minutes were assumed.
 */
cr_time_control cri_time_control_as_meant(const cr_time_control *read);

/* What stands before a bonus in a tag. */
static inline char cri_bonus_sign(cr_bonus bonus)
{
    return " +db"[bonus];
}

#endif
