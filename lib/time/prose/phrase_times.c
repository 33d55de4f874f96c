/* Phrases that give a length of time, which is either a period or a bonus. */
#include "phrases.h"

static cri_amount take_part(cri_phrase_reader *reader, int64_t default_unit)
{
    const cri_token *number = reader->at++;
    cri_amount part = { number->value, default_unit, number->start, number->end };

    if (reader->at->kind == TOKEN_UNIT) {
        part.unit = reader->at->value;
        part.end = reader->at++->end;
    }
    if (part.unit != 0)
        part.ms *= part.unit;
    return part;
}

/* Whether the number is the second part of "1h30", "1 day 12 hours" or "2 min 30 s". */
static bool is_smaller_part(const cri_phrase_reader *reader, const cri_token *number,
                            cri_amount whole, int64_t smaller)
{
    if (!is_time(number) || number->value * smaller >= whole.unit * CRI_ONE)
        return false;
    if (is_bare_number(number))
        return whole.unit == CRI_HOUR && number == reader->at;
    if (number[1].value != smaller)
        return false;
    if (smaller == 1) /* The seconds of "90 min 30 s" are more likely an increment. */
        return number[2].kind == TOKEN_PLUS ||
               (whole.ms < 3 * CRI_MINUTE_MS && number->value >= 15 * CRI_ONE &&
                (number[2].kind != TOKEN_BONUS || introduces_time(number + 2)));
    /* The minutes of "40 moves in 2 hours and 30 minutes to finish" are a period. */
    const cri_token *next = skip_links(number + 2);
    return !reader->lead.early || (next->kind != TOKEN_REST && next->kind != TOKEN_UNTIL) ||
           next->value == 1;
}

static cri_amount take_amount(cri_phrase_reader *reader)
{
    cri_amount amount = take_part(reader, 0);
    cri_amount last = amount;

    while (last.unit > 1) {
        const int64_t smaller = last.unit > CRI_DAY    ? CRI_DAY
                                : last.unit == CRI_DAY ? CRI_HOUR
                                                       : last.unit / 60;
        const cri_token *number = reader->at + (reader->at->kind == TOKEN_AND);

        if (!is_smaller_part(reader, number, (cri_amount){ amount.ms, last.unit, 0, 0 }, smaller))
            break;
        reader->at = number;
        last = take_part(reader, smaller);
        amount.ms += last.ms;
        amount.end = last.end;
    }
    return amount;
}

/* Bonuses */

/* "Bronstein delay" is Bronstein's; an increment that is also a delay is a contradiction. */
static cr_status name_kind(const cri_phrase_reader *reader, cr_bonus *kind, const cri_token *word)
{
    const cr_bonus named = (cr_bonus)word->value;

    if (*kind != CR_NO_BONUS && *kind != named && *kind != CR_BONUS_BRONSTEIN &&
        named != CR_BONUS_BRONSTEIN)
        return fail_at(reader, MSG_TIME_TWO_BONUSES, word);
    if (*kind != CR_BONUS_BRONSTEIN)
        *kind = named;
    return CR_OK;
}

/* The first "d" of "40/7200+10d:1800+10d", unlike the word in "delay: 5 s". */
static bool closes_period(const cri_token *word)
{
    return word[-1].end == word->start && word[1].kind == TOKEN_COLON;
}

cr_status cri_phrase_bonus_word(cri_phrase_reader *reader)
{
    const cri_token *word = reader->at++;

    if (reader->after_bonus && !(reader->lead.is_apart && leads_to_time(word)) &&
        (closes_period(word) || !introduces_time(word) || last_bonus(reader)->is_certain)) {
        last_bonus(reader)->is_certain = true;
        return name_kind(reader, &last_bonus(reader)->kind, word);
    }
    reader->lead.added = word;
    return name_kind(reader, last_period(reader) ? &reader->lead.kind : &reader->draft->named_kind,
                     word);
}

static cr_status add_period(cri_phrase_reader *reader, cri_draft_period period)
{
    cri_draft *draft = reader->draft;

    if (draft->period_count == CR_MAX_PERIODS)
        return fail_amount(reader, MSG_TIME_TOO_LONG, period.time);
    draft->periods[draft->period_count++] = period;
    reader->after_bonus = false;
    return CR_OK;
}

/* Whether the last time was taken for a bonus only because it is a bare number after a plus. */
static bool ends_in_bare_bonus(const cri_phrase_reader *reader)
{
    return reader->after_bonus && !last_bonus(reader)->is_certain &&
           last_bonus(reader)->time.unit == 0;
}

static cr_status add_bonus(cri_phrase_reader *reader, cri_draft_bonus bonus)
{
    cri_draft *draft = reader->draft;

    /* A second bonus shows that the first of "40/90+30+30" was a period. */
    if (ends_in_bare_bonus(reader) && last_period(reader)->moves > 0) {
        const cri_amount time = draft->bonuses[--draft->bonus_count].time;
        const cr_status status = add_period(reader, (cri_draft_period){ .time = time });

        if (status != CR_OK)
            return status;
    }
    if (draft->bonus_count == CR_MAX_PERIODS)
        return fail_amount(reader, MSG_TIME_TWO_BONUSES, bonus.time);
    bonus.period = draft->period_count - 1;
    draft->bonuses[draft->bonus_count++] = bonus;
    reader->after_bonus = true;
    return CR_OK;
}

/* "No increment" is a bonus of nothing, which keeps another period's bonus out of this one. */
cr_status cri_phrase_no_bonus(cri_phrase_reader *reader)
{
    const cri_token *no = reader->at++;
    const cri_draft_bonus none = { .time = { 0, 1, no->start, no->end }, .is_certain = true };

    if (!last_period(reader) ||
        (reader->at->kind != TOKEN_BONUS && reader->at->kind != TOKEN_ADDED))
        return fail_at(reader, MSG_TIME_UNEXPECTED, no);
    reader->at++;
    reader->lead = (cri_lead_in){ 0 };
    if (reader->after_bonus) /* "G/60 d5, no increment" */
        return CR_OK;
    return add_bonus(reader, none);
}

/* Telling a bonus from a period */

typedef enum { ROLE_PERIOD, ROLE_BONUS, ROLE_CERTAIN_BONUS, ROLE_UNCLEAR } time_role;

/* Whether "for the rest of the game" or "for 20 moves" comes next. */
static bool says_period(const cri_token *token)
{
    token = skip_links(token + (token->kind == TOKEN_UNTIL));
    return (token->kind == TOKEN_REST && token->value == 0) || is_move_count(token);
}

/* For a time that no word calls a bonus, after the first period. */
static time_role role_by_unit(const cri_phrase_reader *reader, cri_amount time)
{
    const cri_lead_in *lead = &reader->lead;
    const cri_draft_period *period = last_period(reader);
    const bool is_added = lead->plus || lead->added;
    const bool may_follow = period->moves > 0 || lead->from_move > 0;

    if (lead->is_next && !is_added)
        return ROLE_PERIOD;
    if (time.unit == 0) {
        const bool is_period =
            reader->after_bonus ? !ends_in_bare_bonus(reader) : says_period(reader->at);

        return !is_added || (may_follow && is_period) ? ROLE_PERIOD : ROLE_BONUS;
    }
    if (time.unit == 1) {
        if (is_added)
            return ROLE_BONUS;
        if (period->time.unit <= 1 && period->moves > 0)
            return lead->is_next ? ROLE_PERIOD : ROLE_UNCLEAR;
        return lead->is_apart || period->time.unit != CRI_MINUTE || period->moves > 0
                   ? ROLE_BONUS
                   : ROLE_UNCLEAR;
    }
    return is_added && period->moves == 0 && period->time.unit >= CRI_DAY ? ROLE_CERTAIN_BONUS
                                                                          : ROLE_PERIOD;
}

static time_role role_of(const cri_phrase_reader *reader, cri_amount time)
{
    const cri_lead_in *lead = &reader->lead;
    const cri_token *next = reader->at;

    if (!last_period(reader) || lead->early)
        return ROLE_PERIOD;
    if (says_each_move(next))
        /* "10 minutes, then 30 seconds a move" is overtime, which is no increment. */
        return lead->is_next && !lead->plus && !lead->added ? ROLE_UNCLEAR : ROLE_CERTAIN_BONUS;
    if (lead->kind != CR_NO_BONUS ||
        (next->kind == TOKEN_BONUS &&
         (!introduces_time(next) || (time.unit == 1 && !lead->is_next))))
        /* Some call the 30 minutes that come after move 40 an increment. */
        return time.unit > 1 && time.ms > 2 * CRI_MINUTE_MS &&
                       last_period(reader)->time.unit < CRI_DAY
                   ? ROLE_UNCLEAR
                   : ROLE_CERTAIN_BONUS;
    if (next->kind == TOKEN_ADDED && time.unit == 1 && !introduces_time(next))
        return ROLE_CERTAIN_BONUS;
    return lead->is_rest ? ROLE_PERIOD : role_by_unit(reader, time);
}

static cr_status start_period(cri_phrase_reader *reader, cri_amount time, cri_lead_in lead)
{
    cri_draft_period period = { time, lead.quota, lead.is_rest };
    const int32_t count = reader->draft->period_count;

    if (count == 0 && !lead.early && says_each_move(reader->at)) {
        /* "2 min 15 s per move" */
        if (time.unit == CRI_MINUTE && reader->at[-1].kind == TOKEN_UNIT &&
            reader->at[-1].value == 1)
            return fail_amount(reader, MSG_TIME_BONUS_OR_PERIOD, time);
        period.moves = 1;
        reader->is_per_move = true;
    }
    if (lead.from_move > 0) {
        const cri_token place = { TOKEN_NUMBER, 0, time.start, time.end };
        const cr_status status =
            cri_phrase_end_period_at(reader, count - 1, lead.from_move - 1, &place);

        if (status != CR_OK)
            return status;
    }
    return add_period(reader, period);
}

cr_status cri_phrase_time(cri_phrase_reader *reader)
{
    const cri_amount time = take_amount(reader);
    const time_role role = role_of(reader, time);
    const cri_lead_in lead = reader->lead;

    reader->lead = (cri_lead_in){ 0 };
    if (role == ROLE_UNCLEAR || reader->is_per_move)
        return fail_amount(reader, MSG_TIME_BONUS_OR_PERIOD, time);
    if (role == ROLE_PERIOD)
        return start_period(reader, time, lead);
    return add_bonus(reader, (cri_draft_bonus){ .time = time,
                                                .kind = lead.kind,
                                                .from_move = lead.from_move,
                                                .is_certain = role == ROLE_CERTAIN_BONUS });
}
