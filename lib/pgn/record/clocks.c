#include "clocks.h"

#include "../../notation/scan.h"
#include "walk.h"

/* Reading one time */

enum { FULL_CLOCK_FIELDS = 3, NO_CLOCK_TIME = -1 };

typedef struct {
    int fields;       /* 0 if it is no time */
    int64_t plain_ms; /* if its last field is seconds */
    int64_t hours_ms; /* if a short one is hours and minutes; NO_CLOCK_TIME if it cannot be */
} clock_reading;

static const char *skip_white_space(const char *at)
{
    while (cri_pgn_is_space(*at))
        at++;
    return at;
}

const char *cri_pgn_find_command(const char *comment, const char *end, const char *command)
{
    const size_t size = strlen(command);

    for (const char *at = comment; (size_t)(end - at) >= size; at++)
        if (*at == '[' && memcmp(at, command, size) == 0 && !cri_pgn_is_letter(at[size]))
            return skip_white_space(at + size);
    return NULL;
}

/* In "1:59.40" the fraction may be the seconds of a clock that shows hours and minutes. */
static int64_t as_hours(int64_t minutes, cri_decimals fraction)
{
    const int64_t seconds = fraction.value / 10;

    if (fraction.digits != 0 && (fraction.digits != 2 || seconds >= 60))
        return NO_CLOCK_TIME;
    return minutes * CRI_MINUTE_MS + seconds * CRI_SECOND_MS;
}

/* Reads "[[hours:]minutes:]seconds[.fraction]" up to its bracket. */
static clock_reading read_clock(const char *at)
{
    enum { MAX_DIGITS = 9 };
    clock_reading clock = { 0 };
    cri_decimals fraction = { 0 };
    int64_t total = 0;

    for (;; at++) {
        int64_t number = 0;
        const size_t digits = cri_read_digits(at, CRI_TERMINATED, CRI_MAX_NUMBER, &number);

        /* Some programs write 0:90:00, and some round up to 60. */
        if (digits == 0 || digits > MAX_DIGITS || (total > 0 && number > 60))
            return (clock_reading){ 0 };
        at += digits;
        total = 60 * total + number;
        clock.fields++;
        if (*at != ':' || clock.fields == FULL_CLOCK_FIELDS)
            break;
    }
    if (*at == '.' || *at == ',') {
        fraction = cri_read_decimals(at + 1, CRI_TERMINATED, CRI_SECOND_MS);
        at += 1 + fraction.digits;
    }
    clock.plain_ms = total * CRI_SECOND_MS + fraction.value;
    clock.hours_ms = clock.fields < FULL_CLOCK_FIELDS ? as_hours(total, fraction) : NO_CLOCK_TIME;
    return *skip_white_space(at) == ']' ? clock : (clock_reading){ 0 };
}

static int64_t time_in_style(clock_reading clock, cri_pgn_clock_style style)
{
    if (clock.fields == 0 || (clock.fields == 2 && style == CRI_CLOCK_UNSETTLED))
        return NO_CLOCK_TIME;
    return clock.fields < FULL_CLOCK_FIELDS && style == CRI_CLOCK_HOURS ? clock.hours_ms
                                                                        : clock.plain_ms;
}

int64_t cri_pgn_comment_time(const char *comment, const char *end, cr_pgn_timing timing,
                             cri_pgn_clock_style style)
{
    const bool is_clock = timing == CR_PGN_TIME_LEFT;
    const char *value = cri_pgn_find_command(comment, end, is_clock ? "[%clk" : "[%emt");

    /* Nobody measures one move in hours and minutes. */
    return value ? time_in_style(read_clock(value), is_clock ? style : CRI_CLOCK_MINUTES)
                 : NO_CLOCK_TIME;
}

/* Finding the games that need a closer look */

/* Whether eight bytes are "h:mm:ss]", as nearly every clock's are. */
CRI_INLINE bool is_usual_clock(const char *at)
{
    const uint64_t word = cri_load_four(at) | (uint64_t)cri_load_four(at + 4) << 32;
    const uint64_t offsets = word ^ UINT64_C(0x5D30303A30303A30);

    /* A byte reaches its top bit if it is above 9, above 5 or not 0, as its place requires. */
    return !(((offsets + UINT64_C(0x7F767A7F767A7F76)) | offsets) & UINT64_C(0x8080808080808080));
}

/* The same with a fraction or with two digits for the hours. */
CRI_NOINLINE static bool is_other_full_clock(const char *at)
{
    char clock[8];

    at += cri_pgn_is_digit(at[0]) && cri_pgn_is_digit(at[1]);
    memcpy(clock, at, sizeof clock);
    at += sizeof clock - 1;
    if (*at == '.')
        at += 1 + cri_count_digits(at + 1, CRI_TERMINATED);
    clock[sizeof clock - 1] = *at;
    return is_usual_clock(clock);
}

/* False if every [%clk] is surely a time in three fields. */
static bool may_have_odd_clock(const cr_pgn_record *record)
{
    enum { USUAL_SIZE = sizeof "%clk 0:00:00]" - 1, COMMAND_SIZE = sizeof "%clk " - 1 };
    const char *bytes = cri_pgn_record_bytes(record);
    const char *end = bytes + record->game.size;
    const char *at =
        memchr(bytes + record->game.text_start, '%', record->game.size - record->game.text_start);

    while (at && at < end) {
        const uint32_t signs = cri_bytes_between(at, '%', '%');

        if (!signs) {
            at += CRI_BLOCK_BYTES;
            continue;
        }
        at += cri_lowest_bit(signs);
        if (memcmp(at, "%clk", 4) != 0)
            at++;
        else if (at[4] == ' ' &&
                 (is_usual_clock(at + COMMAND_SIZE) || is_other_full_clock(at + COMMAND_SIZE)))
            at += USUAL_SIZE;
        else
            return true;
    }
    return false;
}

/* Settling what "1:29" means */

/* Goes to the next [%clk] outside variations, and returns its value; NULL after the last. */
static const char *walk_to_clock(cri_pgn_walk *walk)
{
    while (cri_pgn_walk_next(walk)) {
        const char *value =
            walk->kind == CR_PGN_COMMENT && walk->depth == 0
                ? cri_pgn_find_command(walk->token.body, walk->token.body_end, "[%clk")
                : NULL;
        if (value)
            return value;
    }
    return NULL;
}

/* No clock can show more after so many plies. Without a control, that is more than any session. */
static int64_t most_time_ms(const cr_time_control *control, size_t plies)
{
    const int64_t moves = (int64_t)plies / 2 + 1;
    int64_t total = CRI_MINUTE_MS;

    if (control->period_count == 0)
        return 6 * CRI_HOUR_MS;
    for (int32_t i = 0; i < control->period_count; i++) {
        const cri_period *period = &control->periods[i];
        const bool repeats = i + 1 == control->period_count && period->moves > 0;

        total +=
            period->time_ms * (repeats ? 1 + moves / period->moves : 1) + period->bonus_ms * moves;
    }
    return total;
}

/* At the start of a game a clock is near its base time, and a sixtieth of that is out of question.
 */
static bool starts_in_hours(const cr_time_control *control, clock_reading clock, size_t plies)
{
    enum { OPENING_PLIES = 20 };

    return control->period_count > 0 && plies <= OPENING_PLIES &&
           clock.hours_ms >= control->periods[0].time_ms / 2 &&
           clock.hours_ms <= most_time_ms(control, plies);
}

static cri_pgn_clock_style settle_clock_style(const cr_pgn_record *record)
{
    const cr_time_control control = cri_pgn_record_control(record);
    cri_pgn_walk walk = cri_pgn_walk_begin(record);
    int64_t full_ms[2] = { 0, 0 }; /* each side's last time in three fields */
    bool has_full = false;
    bool has_short = false;
    bool follows_in_hours = false;

    for (const char *value = walk_to_clock(&walk); value; value = walk_to_clock(&walk)) {
        const clock_reading clock = read_clock(value);
        int64_t *earlier_ms = &full_ms[walk.plies % 2];

        if (clock.fields == FULL_CLOCK_FIELDS) {
            has_full = true;
            *earlier_ms = clock.plain_ms;
        } else if (clock.fields > 0) {
            /* If the control itself may be in seconds, so may the clock. */
            if (!has_short && starts_in_hours(&control, clock, walk.plies))
                return control.doubts & CR_DOUBT_MINUTES ? CRI_CLOCK_UNSETTLED : CRI_CLOCK_HOURS;
            if (clock.hours_ms == NO_CLOCK_TIME ||
                clock.hours_ms > 2 * most_time_ms(&control, walk.plies))
                return CRI_CLOCK_MINUTES;
            follows_in_hours |=
                clock.hours_ms > *earlier_ms / 2 && clock.hours_ms < 2 * *earlier_ms;
            has_short = true;
        }
    }
    /* A program that writes the hours when there are some leaves them out when there are none. */
    return has_full && !follows_in_hours ? CRI_CLOCK_MINUTES : CRI_CLOCK_UNSETTLED;
}

cri_pgn_clock_style cri_pgn_clock_style_of(const cr_pgn_record *record)
{
    return may_have_odd_clock(record) ? settle_clock_style(record) : CRI_CLOCK_UNSETTLED;
}

cri_pgn_lost_clocks cri_pgn_find_lost_clocks(const cr_pgn_record *record)
{
    cri_pgn_lost_clocks lost = { 0 };

    if (!may_have_odd_clock(record))
        return lost;

    const cri_pgn_clock_style style = settle_clock_style(record);
    cri_pgn_walk walk = cri_pgn_walk_begin(record);
    for (const char *value = walk_to_clock(&walk); value; value = walk_to_clock(&walk)) {
        const clock_reading clock = read_clock(value);

        if (walk.plies == 0 || time_in_style(clock, style) != NO_CLOCK_TIME)
            continue;
        if (lost.count == 0) {
            lost.offset = (uint32_t)(walk.token.start - walk.source.begin);
            lost.ply = (int32_t)walk.plies;
            lost.is_unsettled = clock.fields > 0 && style == CRI_CLOCK_UNSETTLED;
        }
        lost.count++;
    }
    return lost;
}

cr_status cr_pgn_record_times(const cr_pgn_record *record, cr_pgn_timing timing, int64_t *times_ms,
                              size_t capacity, size_t *count, cr_error *error)
{
    if (!record)
        return cri_fail_argument(error, "record");
    if (timing != CR_PGN_TIME_LEFT && timing != CR_PGN_TIME_SPENT)
        return cri_fail_argument(error, "timing");

    const cr_status status = cri_array_room(record->plies, times_ms, capacity, count, error);
    if (status != CR_OK || !times_ms)
        return status;

    const cri_pgn_clock_style style = cri_pgn_clock_style_of(record);
    for (size_t i = 0; i < record->plies; i++)
        times_ms[i] = NO_CLOCK_TIME;
    for (cri_pgn_walk walk = cri_pgn_walk_begin(record); cri_pgn_walk_next(&walk);)
        if (walk.kind == CR_PGN_COMMENT && walk.depth == 0 && walk.plies > 0 &&
            times_ms[walk.plies - 1] == NO_CLOCK_TIME)
            times_ms[walk.plies - 1] =
                cri_pgn_comment_time(walk.token.body, walk.token.body_end, timing, style);
    return CR_OK;
}
