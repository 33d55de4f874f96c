/*
 * The second step in reading a time control: its phrases. Each is a length of time, a number of
 * moves, or the move at which something starts, and they may come in any natural order.
 */
#include "phrases.h"

#include "../../text/words.h"

/* A bare number is a quota in "90 min/40" and "60 for the next 20". */
static cr_status read_number_phrase(cri_phrase_reader *reader)
{
    const cri_token *number = reader->at;
    const cri_draft_period *period = last_period(reader);

    if (is_move_count(number) || is_slashed_quota(number))
        return cri_phrase_quota(reader, is_move_count(number));
    if (!period || period->moves > 0 || reader->lead.added || reader->lead.early ||
        !is_bare_number(number) || !is_link(number - 1))
        return cri_phrase_time(reader);
    /* "15 min/10" and "90 на 30" are how some write an increment. */
    if (reader->draft->period_count == 1 &&
        (number->value <= 30 * CRI_ONE || number->value > 60 * CRI_ONE))
        return fail_at(reader, MSG_TIME_NEEDS_UNIT, number);
    return cri_phrase_quota(reader, true);
}

/* "For the rest of the game" after a time, or "G/", "SD/" and "all moves in" before one. */
static void read_rest(cri_phrase_reader *reader)
{
    cri_draft_period *period = last_period(reader);

    reader->draft->is_us_style |= reader->at->value == 1;
    if (period && period->moves == 0)
        period->is_rest = true;
    else
        reader->lead.is_rest = true;
    reader->at += 1 + (reader->at[1].kind == TOKEN_MOVE);
}

static cr_status read_sign(cri_phrase_reader *reader)
{
    const cri_token *token = reader->at++;
    cri_lead_in *lead = &reader->lead;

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

static cr_status read_phrase(cri_phrase_reader *reader)
{
    const cri_token *token = reader->at;

    switch (token->kind) {
    case TOKEN_NUMBER:
        return read_number_phrase(reader);
    case TOKEN_BONUS:
        return cri_phrase_bonus_word(reader);
    case TOKEN_NO:
        return cri_phrase_no_bonus(reader);
    case TOKEN_REST:
        read_rest(reader);
        return CR_OK;
    case TOKEN_FROM:
    case TOKEN_AFTER:
    case TOKEN_UNTIL:
        return cri_phrase_boundary(reader);
    case TOKEN_MOVE:
        /* "At move 40" is a boundary, but "increment per move 30" is not. */
        if (says_each_move(token) || (reader->lead.added && is_link(token - 1)))
            return read_sign(reader);
        return cri_phrase_boundary(reader);
    default:
        return read_sign(reader);
    }
}

static bool ends_text(const cri_phrase_reader *reader, const cri_token *token)
{
    return cri_is_all_blank(reader->tokens->text + token->end, reader->tokens->length - token->end);
}

/* Nothing may be left waiting: not the "+" of "180+", nor the "then" of "40/90, then". */
static cr_status check_ending(const cri_phrase_reader *reader)
{
    const cri_lead_in *lead = &reader->lead;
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
    if (lead->is_next || (is_link(last) && ends_text(reader, last)) ||
        (lead->is_rest && !reader->after_bonus))
        return fail_at(reader, MSG_TIME_CUT_SHORT, last);
    return CR_OK;
}

cr_status cri_draft_read(const cri_tokens *tokens, cri_draft *draft)
{
    cri_phrase_reader reader = { .tokens = tokens, .at = tokens->items, .draft = draft };

    while (reader.at->kind != TOKEN_END) {
        const cr_status status = read_phrase(&reader);

        if (status != CR_OK)
            return status;
    }
    return check_ending(&reader);
}
