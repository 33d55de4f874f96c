/* What the readers of each kind of phrase share. */
#ifndef CRI_TIME_PHRASES_H
#define CRI_TIME_PHRASES_H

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
} cri_lead_in;

typedef struct {
    const cri_tokens *tokens;
    const cri_token *at;
    cri_draft *draft;
    cri_lead_in lead;
    bool after_bonus; /* the last length of time was a bonus */
    bool is_per_move; /* the text began with a time per move, which nothing may follow */
} cri_phrase_reader;

/* Each reads the phrase that starts at `reader->at`. */
cr_status cri_phrase_quota(cri_phrase_reader *reader, bool may_look_back);
cr_status cri_phrase_boundary(cri_phrase_reader *reader);
cr_status cri_phrase_time(cri_phrase_reader *reader);
cr_status cri_phrase_bonus_word(cri_phrase_reader *reader);
cr_status cri_phrase_no_bonus(cri_phrase_reader *reader);

/* Makes a period end with a move, counted from the start of the game. */
cr_status cri_phrase_end_period_at(cri_phrase_reader *reader, int32_t index, int32_t move,
                                   const cri_token *place);

static inline cr_status fail_at(const cri_phrase_reader *reader, cri_message message,
                                const cri_token *token)
{
    return cri_tokens_fail(reader->tokens, message, token->start, token->end);
}

static inline cr_status fail_amount(const cri_phrase_reader *reader, cri_message message,
                                    cri_amount amount)
{
    return cri_tokens_fail(reader->tokens, message, amount.start, amount.end);
}

static inline cri_draft_period *last_period(const cri_phrase_reader *reader)
{
    cri_draft *draft = reader->draft;

    return draft->period_count > 0 ? &draft->periods[draft->period_count - 1] : NULL;
}

static inline cri_draft_bonus *last_bonus(const cri_phrase_reader *reader)
{
    return &reader->draft->bonuses[reader->draft->bonus_count - 1];
}

static inline bool is_link(const cri_token *token)
{
    return token->kind == TOKEN_SLASH || token->kind == TOKEN_FOR;
}

static inline const cri_token *skip_links(const cri_token *token)
{
    while (is_link(token))
        token++;
    return token;
}

static inline bool is_bare_number(const cri_token *token)
{
    return token->kind == TOKEN_NUMBER && token[1].kind != TOKEN_UNIT;
}

/* "40 moves" */
static inline bool is_move_count(const cri_token *token)
{
    return token->kind == TOKEN_NUMBER && token[1].kind == TOKEN_MOVE;
}

/* The "40/" of "40/90", but not the "90/" of "90/40 moves" or the "30/" of "30/move". */
static inline bool is_slashed_quota(const cri_token *token)
{
    return token->kind == TOKEN_NUMBER && token[1].kind == TOKEN_SLASH &&
           token[2].kind == TOKEN_NUMBER && !is_move_count(token + 2);
}

static inline bool is_time(const cri_token *token)
{
    return token->kind == TOKEN_NUMBER && !is_move_count(token) && !is_slashed_quota(token);
}

static inline bool says_each_move(const cri_token *token)
{
    while (is_link(token) || token->kind == TOKEN_ADDED || token->kind == TOKEN_AFTER ||
           token->kind == TOKEN_BONUS)
        token++;
    return token->kind == TOKEN_MOVE &&
           (!is_bare_number(token + 1) || is_slashed_quota(token + 1) || is_move_count(token + 1));
}

/* Whether a word such as "increment" is about the number after it: "inc/30", "delay: 5 s". */
static inline bool introduces_time(const cri_token *word)
{
    while (word->kind == TOKEN_BONUS || is_link(word) || word->kind == TOKEN_MOVE ||
           word->kind == TOKEN_COLON || word->kind == TOKEN_ADDED)
        word++;
    return is_time(word);
}

static inline bool leads_to_time(const cri_token *token)
{
    while (token->kind == TOKEN_COMMA || token->kind == TOKEN_COLON || token->kind == TOKEN_PLUS ||
           token->kind == TOKEN_ADDED || token->kind == TOKEN_BONUS || token->kind == TOKEN_AND)
        token++;
    return is_time(token);
}

#endif
