/* The model of a time control, and the rules that every one obeys. */
#include "control.h"

#include <stdlib.h>

#include "../base/sized.h"

const char *cr_time_kind_name(cr_time_kind kind)
{
    static const char *const names[] = { "unknown", "unlimited", "periods", "per_move",
                                         "hourglass" };

    return kind >= CR_TIME_UNKNOWN && kind <= CR_TIME_HOURGLASS ? names[kind] : NULL;
}

const char *cr_bonus_name(cr_bonus bonus)
{
    static const char *const names[] = { "none", "increment", "delay", "bronstein" };

    return bonus >= CR_NO_BONUS && bonus <= CR_BONUS_BRONSTEIN ? names[bonus] : NULL;
}

static bool is_same_period(const cri_period *a, const cri_period *b)
{
    return a->moves == b->moves && a->time_ms == b->time_ms && a->bonus == b->bonus &&
           a->bonus_ms == b->bonus_ms;
}

static cr_status check_period(cri_period period, cr_error *error)
{
    if (!cr_bonus_name(period.bonus) || (period.bonus == CR_NO_BONUS && period.bonus_ms != 0))
        return cri_fail_argument(error, "bonus");
    if (period.moves < 0 || period.moves > CR_MAX_PERIOD_MOVES)
        return CRI_FAIL(error, MSG_TIME_QUOTA_RANGE, cri_number(CR_MAX_PERIOD_MOVES));
    if (period.time_ms < 0 || period.time_ms > CRI_MAX_PERIOD_MS || period.bonus_ms < 0 ||
        period.bonus_ms > CRI_MAX_PERIOD_MS)
        return CRI_FAIL(error, MSG_TIME_RANGE, cri_number(CR_MAX_PERIOD_DAYS));
    if (period.time_ms == 0 && period.bonus_ms == 0)
        return cri_fail(error, MSG_TIME_NONE);
    return CR_OK;
}

static bool is_single_move(cri_period period)
{
    return period.moves == 1 && period.bonus == CR_NO_BONUS;
}

cr_status cri_time_control_append(cr_time_control *control, cri_period period, cr_error *error)
{
    const int32_t count = control->period_count;
    const cr_status status = check_period(period, error);

    if (status != CR_OK)
        return status;
    if (period.bonus_ms == 0)
        period.bonus = CR_NO_BONUS;
    if (control->kind == CR_TIME_HOURGLASS && (count > 0 || period.moves > 0 || period.bonus))
        return cri_fail(error, MSG_TIME_HOURGLASS_ALONE);
    if (count > 0 && control->periods[count - 1].moves == 0)
        return cri_fail(error, MSG_TIME_UNREACHABLE);
    if (count == CR_MAX_PERIODS)
        return CRI_FAIL(error, MSG_TIME_TOO_MANY_PERIODS, cri_number(CR_MAX_PERIODS));

    control->periods[control->period_count++] = period;
    if (control->kind != CR_TIME_HOURGLASS)
        control->kind = count == 0 && is_single_move(period) ? CR_TIME_PER_MOVE : CR_TIME_PERIODS;
    return CR_OK;
}

static bool has_periods(cr_time_kind kind)
{
    return kind != CR_TIME_UNKNOWN && kind != CR_TIME_UNLIMITED;
}

bool cri_time_control_is_valid(const cr_time_control *control)
{
    cr_time_control rebuilt = { .kind = control->kind };

    if (!cr_time_kind_name(control->kind) || control->period_count > CR_MAX_PERIODS ||
        has_periods(control->kind) != (control->period_count > 0))
        return false;
    for (int32_t i = 0; i < control->period_count; i++)
        if (cri_time_control_append(&rebuilt, control->periods[i], NULL) != CR_OK)
            return false;
    return cr_time_control_equal(control, &rebuilt);
}

static cr_status append_public(cr_time_control *control, const cr_time_period *given,
                               cr_error *error)
{
    cr_time_period period;
    const cr_status status = CRI_SIZED_READ(cr_time_period, &period, given, "period", error);

    if (status != CR_OK)
        return status;
    if (period.reserved != 0)
        return cri_fail_argument(error, "reserved");
    return cri_time_control_append(
        control, (cri_period){ period.time_ms, period.bonus_ms, period.moves, period.bonus },
        error);
}

cr_status cr_time_control_new(cr_time_kind kind, const cr_time_period *first,
                              cr_time_control **control, cr_error *error)
{
    cr_time_control made = { .kind = kind };

    if (!cr_time_kind_name(kind))
        return cri_fail_argument(error, "kind");
    if (has_periods(kind) != (first != NULL))
        return cri_fail_argument(error, "first");
    if (!control)
        return cri_fail_argument(error, "control");

    const cr_status status = first ? append_public(&made, first, error) : CR_OK;
    if (status != CR_OK)
        return status;
    if (kind == CR_TIME_PER_MOVE && made.kind != kind)
        return cri_fail(error, MSG_TIME_PER_MOVE_ALONE);
    return cr_time_control_clone(&made, control, error);
}

cr_status cr_time_control_add_period(cr_time_control *control, const cr_time_period *period,
                                     cr_error *error)
{
    if (!control || !has_periods(control->kind))
        return cri_fail_argument(error, "control");
    return append_public(control, period, error);
}

cr_status cr_time_control_clone(const cr_time_control *control, cr_time_control **clone,
                                cr_error *error)
{
    if (!control)
        return cri_fail_argument(error, "control");
    if (!clone)
        return cri_fail_argument(error, "clone");

    cr_time_control *made = malloc(sizeof *made);
    if (!made)
        return cri_fail(error, MSG_NO_MEMORY);
    *made = *control;
    *clone = made;
    return CR_OK;
}

void cr_time_control_free(cr_time_control *control)
{
    free(control);
}

int32_t cr_time_control_equal(const cr_time_control *a, const cr_time_control *b)
{
    if (!a || !b || a->kind != b->kind || a->period_count != b->period_count)
        return 0;
    for (int32_t i = 0; i < a->period_count; i++)
        if (!is_same_period(&a->periods[i], &b->periods[i]))
            return 0;
    return 1;
}

cr_time_kind cr_time_control_kind(const cr_time_control *control)
{
    return control ? control->kind : CR_TIME_UNKNOWN;
}

size_t cr_time_control_period_count(const cr_time_control *control)
{
    return control ? (size_t)control->period_count : 0;
}

cr_status cr_time_control_period(const cr_time_control *control, size_t index,
                                 cr_time_period *period, cr_error *error)
{
    if (!control)
        return cri_fail_argument(error, "control");
    if (index >= (size_t)control->period_count)
        return cri_fail_argument(error, "index");
    if (!CRI_SIZED_FITS(cr_time_period, period))
        return cri_fail_struct(error, period, "period");

    const cri_period *own = &control->periods[index];
    const cr_time_period made = {
        .moves = own->moves, .time_ms = own->time_ms, .bonus_ms = own->bonus_ms, .bonus = own->bonus
    };

    CRI_SIZED_WRITE(cr_time_period, period, &made);
    return CR_OK;
}

uint32_t cr_time_control_doubts(const cr_time_control *control)
{
    return control ? control->doubts : 0;
}
