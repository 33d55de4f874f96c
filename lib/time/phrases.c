/*
 * The second step in reading a time control: its phrases. Each is a length of time, a number of
 * moves, or the move at which something starts, and they may come in any natural order.
 */
#include "../base/error.h"
#include "draft.h"

/* What has been said since the last length of time, and so is about the next one. */
typedef struct {
    const cri_token *plus;  /* a "+", which something must follow */
    const cri_token *added; /* a word such as "additional" or "increment" */
    const cri_token *early; /* a number of moves that waits for its time */
    cr_bonus kind;
    int32_t quota;
    int32_t from_move;
    bool is_rest;
    bool is_next;  /* "then" */
    bool is_apart; /* any punctuation */
} lead_in;

typedef struct {
    const cri_tokens *tokens;
    const cri_token *at;
    cri_draft *draft;
    lead_in lead;
    bool after_bonus; /* the last length of time was a bonus */
    bool is_per_move; /* the text began with a time per move, which nothing may follow */
} phrase_reader;

static cr_status fail_at(const phrase_reader *reader, cri_message message, const cri_token *token)
{
    return cri_tokens_fail(reader->tokens, message, token->start, token->end);
}

static cr_status fail_amount(const phrase_reader *reader, cri_message message, cri_amount amount)
{
    return cri_tokens_fail(reader->tokens, message, amount.start, amount.end);
}

static cri_draft_period *last_period(const phrase_reader *reader)
{
    cri_draft *draft = reader->draft;

    return draft->period_count > 0 ? &draft->periods[draft->period_count - 1] : NULL;
}

static cri_draft_bonus *last_bonus(const phrase_reader *reader)
{
    return &reader->draft->bonuses[reader->draft->bonus_count - 1];
}

static bool is_link(const cri_token *token)
{
    return token->kind == TOKEN_SLASH || token->kind == TOKEN_FOR;
}

static const cri_token *skip_links(const cri_token *token)
{
    while (is_link(token))
        token++;
    return token;
}

static bool is_bare_number(const cri_token *token)
{
    return token->kind == TOKEN_NUMBER && token[1].kind != TOKEN_UNIT;
}

/* "40 moves" */
static bool is_move_count(const cri_token *token)
{
    return token->kind == TOKEN_NUMBER && token[1].kind == TOKEN_MOVE;
}

/* The "40/" of "40/90", but not the "90/" of "90/40 moves" or the "30/" of "30/move". */
static bool is_slashed_quota(const cri_token *token)
{
    return token->kind == TOKEN_NUMBER && token[1].kind == TOKEN_SLASH &&
           token[2].kind == TOKEN_NUMBER && !is_move_count(token + 2);
}

static bool is_time(const cri_token *token)
{
    return token->kind == TOKEN_NUMBER && !is_move_count(token) && !is_slashed_quota(token);
}

/* Numbers of moves */

static cr_status read_moves(const phrase_reader *reader, const cri_token *number, int32_t *moves)
{
    if (number->value % CRI_ONE != 0 || number->value == 0 ||
        number->value / CRI_ONE > CR_MAX_PERIOD_MOVES) {
        const cr_status status =
            CRI_FAIL(reader->tokens->error, MSG_TIME_QUOTA_RANGE, cri_number(CR_MAX_PERIOD_MOVES));

        cri_error_place(reader->tokens->error, reader->tokens->text, number->start);
        return status;
    }
    *moves = (int32_t)(number->value / CRI_ONE);
    return CR_OK;
}

/* A quota belongs to the period before it if that has none, and otherwise to the next. */
static cr_status read_quota(phrase_reader *reader, bool may_look_back)
{
    const cri_token *number = reader->at;
    cri_draft_period *period = last_period(reader);
    int32_t moves = 0;
    const cr_status status = read_moves(reader, number, &moves);

    reader->at += may_look_back && !is_move_count(number) ? 1 : 2;
    if (status != CR_OK)
        return status;
    if (reader->lead.early)
        return fail_at(reader, MSG_TIME_NO_TIME_FOR_MOVES, reader->lead.early);
    if (may_look_back && moves == 1 && reader->after_bonus && !reader->lead.is_apart)
        return CR_OK; /* "30 seconds for 1 move" */
    if (may_look_back && period && period->moves == 0) {
        period->moves = moves;
        period->is_rest = false;
    } else {
        reader->lead.quota = moves;
        reader->lead.early = number;
    }
    return CR_OK;
}

/* Makes a period end with a move, counted from the start of the game. */
static cr_status end_period_at(phrase_reader *reader, int32_t index, int32_t move,
                               const cri_token *place)
{
    cri_draft_period *periods = reader->draft->periods;

    for (int32_t i = 0; i < index; i++)
        move -= periods[i].moves;
    if (index < 0 || move < 1 || (periods[index].moves != 0 && periods[index].moves != move))
        return fail_at(reader, MSG_TIME_WRONG_MOVE, place);
    periods[index].moves = move;
    return CR_OK;
}

/* Reads "move 41", "41st move" or "the first"; `number` is NULL if none of them comes. */
static cr_status read_move_number(phrase_reader *reader, const cri_token **number, int32_t *move)
{
    const cri_token *token = reader->at + (reader->at->kind == TOKEN_MOVE);

    token += token->kind == TOKEN_FIRST && is_move_count(token + 1);
    *number = token->kind == TOKEN_FIRST || is_bare_number(token) ? token : NULL;
    if (!*number)
        return CR_OK;
    reader->at = token + 1 + (token[1].kind == TOKEN_MOVE);
    *move = 1;
    return token->kind == TOKEN_FIRST ? CR_OK : read_moves(reader, token, move);
}

static bool leads_to_time(const cri_token *token)
{
    while (token->kind == TOKEN_COMMA || token->kind == TOKEN_COLON || token->kind == TOKEN_PLUS ||
           token->kind == TOKEN_ADDED || token->kind == TOKEN_BONUS || token->kind == TOKEN_AND)
        token++;
    return is_time(token);
}

/* The start of the time before it, or, in ", after move 40 add 30 minutes", of the one after. */
static cr_status place_start(phrase_reader *reader, int32_t move, const cri_token *number)
{
    const int32_t count = reader->draft->period_count;
    const bool is_free = reader->after_bonus ? last_bonus(reader)->from_move == 0 : count > 1;
    const bool opens_phrase = reader->lead.is_apart || reader->lead.added;

    if ((!is_free || (opens_phrase && move > 1)) && leads_to_time(reader->at)) {
        reader->lead.from_move = move;
        return CR_OK;
    }
    if (!is_free)
        return fail_at(reader, MSG_TIME_WRONG_MOVE, number);
    if (!reader->after_bonus)
        return end_period_at(reader, count - 2, move - 1, number);
    last_bonus(reader)->from_move = move;
    return CR_OK;
}

/* "From move 41", "after 40 moves", "at move 40", "until move 60", "from the start". */
static cr_status read_boundary(phrase_reader *reader)
{
    const cri_token *word = reader->at;
    const cri_token *number = NULL;
    int32_t move = 0;

    while (word->kind != TOKEN_MOVE && reader->at->kind == word->kind)
        reader->at++;
    const bool says_start = word->kind == TOKEN_FROM && reader->at - word > 1;
    const cr_status status = read_move_number(reader, &number, &move);

    if (status != CR_OK)
        return status;
    if (!number && says_start)
        return place_start(reader, 1, word);
    if (!number) /* "after each move", "until the end", "after that" */
        return word->kind == TOKEN_FROM ? fail_at(reader, MSG_TIME_CUT_SHORT, word) : CR_OK;
    if (word->kind == TOKEN_UNTIL)
        return reader->after_bonus
                   ? fail_at(reader, MSG_TIME_WRONG_MOVE, number)
                   : end_period_at(reader, reader->draft->period_count - 1, move, number);
    /* "At move 40" is when that move is complete, but "at move 1" and "at move 41" are starts. */
    const bool is_start = word->kind == TOKEN_FROM || (word->kind == TOKEN_MOVE && move % 10 == 1);
    return place_start(reader, is_start ? move : move + 1, number);
}

/* Lengths of time */

static cri_amount take_part(phrase_reader *reader, int64_t default_unit)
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

static bool says_each_move(const cri_token *token)
{
    while (is_link(token) || token->kind == TOKEN_ADDED || token->kind == TOKEN_AFTER ||
           token->kind == TOKEN_BONUS)
        token++;
    return token->kind == TOKEN_MOVE &&
           (!is_bare_number(token + 1) || is_slashed_quota(token + 1) || is_move_count(token + 1));
}

/* Whether the number is the second part of "1h30", "1 day 12 hours" or "2 min 30 s". */
static bool is_smaller_part(const phrase_reader *reader, const cri_token *number, cri_amount whole,
                            int64_t smaller)
{
    if (!is_time(number) || number->value * smaller >= whole.unit * CRI_ONE)
        return false;
    if (is_bare_number(number))
        return whole.unit == CRI_HOUR && number == reader->at;
    if (number[1].value != smaller)
        return false;
    if (smaller == 1) /* The seconds of "90 min 30 s" are more likely an increment. */
        return (whole.ms < 3 * CRI_MINUTE_MS && number->value >= 15 * CRI_ONE) ||
               number[2].kind == TOKEN_PLUS;
    /* The minutes of "40 moves in 2 hours and 30 minutes to finish" are a period. */
    const cri_token *next = skip_links(number + 2);
    return !reader->lead.early || (next->kind != TOKEN_REST && next->kind != TOKEN_UNTIL) ||
           next->value == 1;
}

static cri_amount take_amount(phrase_reader *reader)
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
static cr_status name_kind(const phrase_reader *reader, cr_bonus *kind, const cri_token *word)
{
    const cr_bonus named = (cr_bonus)word->value;

    if (*kind != CR_NO_BONUS && *kind != named && *kind != CR_BONUS_BRONSTEIN &&
        named != CR_BONUS_BRONSTEIN)
        return fail_at(reader, MSG_TIME_TWO_BONUSES, word);
    if (*kind != CR_BONUS_BRONSTEIN)
        *kind = named;
    return CR_OK;
}

/* Whether a word such as "increment" is about the number after it: "inc/30", "delay: 5 s". */
static bool introduces_time(const cri_token *word)
{
    while (word->kind == TOKEN_BONUS || is_link(word) || word->kind == TOKEN_MOVE ||
           word->kind == TOKEN_COLON || word->kind == TOKEN_ADDED)
        word++;
    return is_time(word);
}

static cr_status read_bonus_word(phrase_reader *reader)
{
    const cri_token *word = reader->at++;

    if (reader->after_bonus && !(reader->lead.is_apart && leads_to_time(word)) &&
        !(introduces_time(word) && !last_bonus(reader)->is_certain)) {
        last_bonus(reader)->is_certain = true;
        return name_kind(reader, &last_bonus(reader)->kind, word);
    }
    reader->lead.added = word;
    return name_kind(reader, last_period(reader) ? &reader->lead.kind : &reader->draft->named_kind,
                     word);
}

static cr_status add_period(phrase_reader *reader, cri_draft_period period)
{
    cri_draft *draft = reader->draft;

    if (draft->period_count == CR_MAX_PERIODS)
        return fail_amount(reader, MSG_TIME_TOO_LONG, period.time);
    draft->periods[draft->period_count++] = period;
    reader->after_bonus = false;
    return CR_OK;
}

static cr_status add_bonus(phrase_reader *reader, cri_draft_bonus bonus)
{
    cri_draft *draft = reader->draft;

    /* A second bonus shows that the first of "40/90+30+30" was a period. */
    if (reader->after_bonus && !last_bonus(reader)->is_certain &&
        last_bonus(reader)->time.unit == 0 && last_period(reader)->moves > 0) {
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
static cr_status read_no_bonus(phrase_reader *reader)
{
    const cri_token *no = reader->at++;
    const cri_draft_bonus none = { .time = { 0, 1, no->start, no->end }, .is_certain = true };

    if (!last_period(reader) ||
        (reader->at->kind != TOKEN_BONUS && reader->at->kind != TOKEN_ADDED))
        return fail_at(reader, MSG_TIME_UNEXPECTED, no);
    reader->at++;
    reader->lead = (lead_in){ 0 };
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
static time_role role_by_unit(const phrase_reader *reader, cri_amount time)
{
    const lead_in *lead = &reader->lead;
    const cri_draft_period *period = last_period(reader);
    const bool is_added = lead->plus || lead->added;
    const bool may_follow = period->moves > 0 || lead->from_move > 0;

    if (lead->is_next && !is_added)
        return ROLE_PERIOD;
    if (time.unit == 0) {
        if (!is_added)
            return ROLE_PERIOD;
        return may_follow && (says_period(reader->at) || reader->after_bonus) &&
                       !(reader->after_bonus && !last_bonus(reader)->is_certain &&
                         last_bonus(reader)->time.unit == 0)
                   ? ROLE_PERIOD
                   : ROLE_BONUS;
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

static time_role role_of(const phrase_reader *reader, cri_amount time)
{
    const lead_in *lead = &reader->lead;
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

static cr_status start_period(phrase_reader *reader, cri_amount time, lead_in lead)
{
    cri_draft_period period = { time, lead.quota, lead.is_rest };
    const int32_t count = reader->draft->period_count;

    if (count == 0 && !lead.early && says_each_move(reader->at)) {
        period.moves = 1;
        reader->is_per_move = true;
    }
    if (lead.from_move > 0) {
        const cri_token place = { TOKEN_NUMBER, 0, time.start, time.end };
        const cr_status status = end_period_at(reader, count - 1, lead.from_move - 1, &place);

        if (status != CR_OK)
            return status;
    }
    return add_period(reader, period);
}

static cr_status read_time(phrase_reader *reader)
{
    const cri_amount time = take_amount(reader);
    const time_role role = role_of(reader, time);
    const lead_in lead = reader->lead;

    reader->lead = (lead_in){ 0 };
    if (role == ROLE_UNCLEAR || reader->is_per_move)
        return fail_amount(reader, MSG_TIME_BONUS_OR_PERIOD, time);
    if (role == ROLE_PERIOD)
        return start_period(reader, time, lead);
    return add_bonus(reader, (cri_draft_bonus){ .time = time,
                                                .kind = lead.kind,
                                                .from_move = lead.from_move,
                                                .is_certain = role == ROLE_CERTAIN_BONUS });
}

/* A bare number is a quota in "90 min/40" and "60 for the next 20". */
static cr_status read_number_phrase(phrase_reader *reader)
{
    const cri_token *number = reader->at;
    const cri_draft_period *period = last_period(reader);

    if (is_move_count(number) || is_slashed_quota(number))
        return read_quota(reader, is_move_count(number));
    if (!period || period->moves > 0 || reader->lead.added || reader->lead.early ||
        !is_bare_number(number) || !is_link(number - 1))
        return read_time(reader);
    /* "15 min/10" is how some write an increment. */
    if (number[-1].kind == TOKEN_SLASH && reader->draft->period_count == 1 &&
        (number->value <= 30 * CRI_ONE || number->value > 60 * CRI_ONE))
        return fail_at(reader, MSG_TIME_NEEDS_UNIT, number);
    return read_quota(reader, true);
}

/* "For the rest of the game" after a time, or "G/", "SD/" and "all moves in" before one. */
static void read_rest(phrase_reader *reader)
{
    cri_draft_period *period = last_period(reader);

    reader->draft->is_us_style |= reader->at->value == 1;
    if (period && period->moves == 0)
        period->is_rest = true;
    else
        reader->lead.is_rest = true;
    reader->at += 1 + (reader->at[1].kind == TOKEN_MOVE);
}

static cr_status read_sign(phrase_reader *reader)
{
    const cri_token *token = reader->at++;
    lead_in *lead = &reader->lead;

    switch (token->kind) {
    case TOKEN_PLUS:
        if (lead->plus || !last_period(reader))
            return fail_at(reader, MSG_TIME_UNEXPECTED, token);
        lead->plus = token;
        lead->is_rest = false;
        break;
    case TOKEN_COLON:
        if (lead->added || !last_period(reader))
            return CR_OK;
        reader->draft->has_colons = true;
        lead->is_next = true;
        break;
    case TOKEN_THEN:
        lead->is_next = true;
        break;
    case TOKEN_ADDED:
        lead->added = token;
        return CR_OK;
    case TOKEN_DAILY:
        reader->draft->is_daily = true;
        return CR_OK;
    case TOKEN_KIND:
        reader->draft->is_hourglass = true;
        return token->value == CR_TIME_HOURGLASS ? CR_OK
                                                 : fail_at(reader, MSG_TIME_UNEXPECTED, token);
    case TOKEN_SLASH:
        if (token != reader->tokens->items)
            break;
        return fail_at(reader, MSG_TIME_UNEXPECTED, token);
    case TOKEN_UNIT:
        return fail_at(reader, MSG_TIME_UNEXPECTED, token);
    case TOKEN_FOR:
    case TOKEN_FIRST:
    case TOKEN_MOVE:
        return CR_OK;
    default:
        break;
    }
    lead->is_apart = true;
    return CR_OK;
}

static cr_status read_phrase(phrase_reader *reader)
{
    const cri_token *token = reader->at;

    switch (token->kind) {
    case TOKEN_NUMBER:
        return read_number_phrase(reader);
    case TOKEN_BONUS:
        return read_bonus_word(reader);
    case TOKEN_NO:
        return read_no_bonus(reader);
    case TOKEN_REST:
        read_rest(reader);
        return CR_OK;
    case TOKEN_FROM:
    case TOKEN_AFTER:
    case TOKEN_UNTIL:
        return read_boundary(reader);
    case TOKEN_MOVE:
        /* "At move 40" is a boundary, but "increment per move 30" is not. */
        if (says_each_move(token) || (reader->lead.added && is_link(token - 1)))
            return read_sign(reader);
        return read_boundary(reader);
    default:
        return read_sign(reader);
    }
}

/* Nothing may be left waiting: not the "+" of "180+", nor the "then" of "40/90, then". */
static cr_status check_ending(const phrase_reader *reader)
{
    const lead_in *lead = &reader->lead;
    const cri_draft *draft = reader->draft;
    const cri_token *last = reader->at - 1;

    if (lead->early)
        return fail_at(reader, MSG_TIME_NO_TIME_FOR_MOVES, lead->early);
    if (draft->period_count == 0)
        return cri_tokens_fail(reader->tokens, MSG_TIME_MISSING, 0, reader->tokens->length);
    if (draft->named_kind != CR_NO_BONUS && draft->bonus_count == 0 && !lead->plus)
        return fail_amount(reader, MSG_TIME_BONUS_OR_PERIOD, draft->periods[0].time);
    if (lead->plus || lead->kind != CR_NO_BONUS ||
        (lead->added && draft->bonus_count == 0 && draft->period_count == 1))
        return fail_at(reader, MSG_TIME_NO_BONUS, lead->plus ? lead->plus : lead->added);
    if (lead->is_next || is_link(last) || (lead->is_rest && !reader->after_bonus))
        return fail_at(reader, MSG_TIME_CUT_SHORT, last);
    return CR_OK;
}

cr_status cri_draft_read(const cri_tokens *tokens, cri_draft *draft)
{
    phrase_reader reader = { .tokens = tokens, .at = tokens->items, .draft = draft };

    while (reader.at->kind != TOKEN_END) {
        const cr_status status = read_phrase(&reader);

        if (status != CR_OK)
            return status;
    }
    return check_ending(&reader);
}
