/* Reading a time control: a well-formed PGN tag directly, and anything else as a person's words. */
#include "../base/error.h"
#include "../text/words.h"
#include "prose/draft.h"

/* The notation of a tag. Whatever does not fit is left to the other reader, which says why. */

enum { MAX_USUAL_QUOTA = 60 };

typedef struct {
    const char *at;
    const char *end;
    bool has_seconds_first; /* "5400/40", as in the files of the 2024 Olympiad */
} tag_cursor;

static bool take_sign(tag_cursor *tag, char sign)
{
    if (tag->at == tag->end || *tag->at != sign)
        return false;
    tag->at++;
    return true;
}

static bool take_seconds(tag_cursor *tag, int64_t *ms)
{
    const size_t digits = cri_read_digits(tag->at, (size_t)(tag->end - tag->at),
                                          CRI_MAX_PERIOD_MS / CRI_SECOND_MS, ms);

    tag->at += digits;
    *ms *= CRI_SECOND_MS;
    if (digits == 0 || !take_sign(tag, '.'))
        return digits > 0;

    const cri_decimals rest =
        cri_read_decimals(tag->at, (size_t)(tag->end - tag->at), CRI_SECOND_MS);
    tag->at += rest.digits;
    *ms += rest.value;
    return rest.is_exact;
}

/* Reads what follows the slash. `period` has the number before it as its time. */
static bool take_quota(tag_cursor *tag, cri_period *period)
{
    int64_t quota = period->time_ms;
    int64_t second = 0;

    if (!take_seconds(tag, &second))
        return false;
    /* Whole minutes that are too many for a quota, over what could be one. */
    tag->has_seconds_first |= quota > CR_MAX_PERIOD_MOVES * CRI_SECOND_MS &&
                              quota % CRI_MINUTE_MS == 0 &&
                              second <= MAX_USUAL_QUOTA * CRI_SECOND_MS;
    if (tag->has_seconds_first)
        quota = second;
    else
        period->time_ms = second;
    if (quota == 0 || quota > CR_MAX_PERIOD_MOVES * CRI_SECOND_MS || quota % CRI_SECOND_MS != 0)
        return false;
    period->moves = (int32_t)(quota / CRI_SECOND_MS);
    return true;
}

static bool take_period(tag_cursor *tag, cri_period *period)
{
    if (!take_seconds(tag, &period->time_ms) || (take_sign(tag, '/') && !take_quota(tag, period)))
        return false;
    for (cr_bonus bonus = CR_BONUS_INCREMENT; bonus <= CR_BONUS_BRONSTEIN; bonus++) {
        if (take_sign(tag, cri_bonus_sign(bonus))) {
            period->bonus = bonus;
            return take_seconds(tag, &period->bonus_ms);
        }
    }
    return true;
}

static bool read_plain_tag(const char *text, size_t length, cr_time_control *control)
{
    tag_cursor tag = { .at = text, .end = text + length };

    control->kind = take_sign(&tag, '*') ? CR_TIME_HOURGLASS : CR_TIME_PERIODS;
    do {
        cri_period period = { 0 };

        if (!take_period(&tag, &period) || cri_time_control_append(control, period, NULL) != CR_OK)
            return false;
    } while (take_sign(&tag, ':'));
    control->doubts = cri_looks_like_minutes(control) ? CR_DOUBT_MINUTES : 0;
    /* Those files also close the tag with a stray quotation mark. */
    if (tag.has_seconds_first)
        take_sign(&tag, '"');
    return tag.at == tag.end;
}

/* A person's words */

/* "?", "unlimited", "no clock", "без часов", or the "-" of a tag. */
static bool names_no_time(const cri_tokens *tokens, cr_time_kind *kind)
{
    const cri_token *first = &tokens->items[0];
    const bool is_alone = tokens->count == 1;

    *kind = first->kind == TOKEN_KIND ? (cr_time_kind)first->value : CR_TIME_UNLIMITED;
    if (first->kind == TOKEN_NO)
        return is_alone || (tokens->count == 2 && first[1].kind == TOKEN_UNIT);
    if (first->kind == TOKEN_COMMA)
        return is_alone && cri_is_all_blank(tokens->text, first->start) &&
               cri_is_all_blank(tokens->text + first->end, tokens->length - first->end) &&
               tokens->text[first->start] == '-';
    return is_alone && first->kind == TOKEN_KIND && *kind != CR_TIME_HOURGLASS;
}

/* The older servers write 3+2 as "3 2". */
static void join_bare_pair(cri_tokens *tokens)
{
    cri_token *items = tokens->items;
    const char *second = tokens->text + items[1].start;

    if (tokens->count != 2 || items[0].kind != TOKEN_NUMBER || items[1].kind != TOKEN_NUMBER ||
        items[1].end - items[1].start > 2 ||
        (*second == '0' && items[1].end - items[1].start > 1) ||
        !cri_is_all_blank(tokens->text + items[0].end, items[1].start - items[0].end))
        return;
    items[2] = items[1];
    items[1].kind = TOKEN_PLUS;
    tokens->count++;
}

static cr_status read_words(const char *text, size_t length, bool is_tag, cr_time_control *control,
                            cr_error *error)
{
    cri_tokens tokens = { .text = text, .length = length, .error = error };
    cri_draft draft = { 0 };
    cr_time_control read = { 0 };
    cr_status status = cri_tokenize(&tokens);

    if (status == CR_OK && !names_no_time(&tokens, &read.kind)) {
        join_bare_pair(&tokens);
        status = cri_draft_read(&tokens, &draft);
        if (status == CR_OK)
            status = cri_draft_finish(&draft, &tokens, is_tag, &read);
    }
    if (status == CR_OK)
        *control = read;
    return status;
}

cr_status cri_time_control_read_tag(const char *text, size_t length, cr_time_control *control,
                                    cr_error *error)
{
    cr_time_control read = { 0 };

    if (length == 1 && (*text == '-' || *text == '?'))
        read.kind = *text == '-' ? CR_TIME_UNLIMITED : CR_TIME_UNKNOWN;
    else if (length > 0 && !read_plain_tag(text, length, &read)) {
        if (!cri_is_all_blank(text, length))
            return read_words(text, length, true, control, error);
        read.kind = CR_TIME_UNKNOWN;
    }
    *control = read;
    return CR_OK;
}

cr_status cri_time_control_read_typed(const char *text, size_t length, cr_time_control *control,
                                      cr_error *error)
{
    return read_words(text ? text : "", length, false, control, error);
}

cr_time_control cri_time_control_as_meant(const cr_time_control *read)
{
    cr_time_control meant = *read;

    if (meant.doubts & CR_DOUBT_MINUTES)
        for (int32_t i = 0; i < meant.period_count; i++)
            meant.periods[i].time_ms *= CRI_MINUTE_MS / CRI_SECOND_MS;
    return meant;
}

static cr_status read_new(const char *text, size_t length, bool is_tag, cr_time_control **control,
                          cr_error *error)
{
    cr_time_control read;

    if (!text && length > 0)
        return cri_fail_argument(error, "text");
    if (!control)
        return cri_fail_argument(error, "control");

    const cr_status status = is_tag ? cri_time_control_read_tag(text, length, &read, error)
                                    : cri_time_control_read_typed(text, length, &read, error);
    return status == CR_OK ? cr_time_control_clone(&read, control, error) : status;
}

cr_status cr_time_control_parse(const char *text, size_t length, cr_time_control **control,
                                cr_error *error)
{
    return read_new(text, length, false, control, error);
}

cr_status cr_time_control_from_pgn(const char *text, size_t length, cr_time_control **control,
                                   cr_error *error)
{
    return read_new(text, length, true, control, error);
}
