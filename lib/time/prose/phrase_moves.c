/* Phrases that count moves: a quota, or the move at which something starts. */
#include "../../base/error.h"
#include "phrases.h"

static cr_status read_moves(const cri_phrase_reader *reader, const cri_token *number,
                            int32_t *moves)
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
cr_status cri_phrase_quota(cri_phrase_reader *reader, bool may_look_back)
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
        /* "60 min + 30 s every 10 moves" */
        if (reader->after_bonus && !reader->lead.is_apart && number[-1].kind == TOKEN_UNIT)
            return fail_at(reader, MSG_TIME_UNEXPECTED, number);
        period->moves = moves;
        period->is_rest = false;
    } else {
        reader->lead.quota = moves;
        reader->lead.early = number;
    }
    return CR_OK;
}

cr_status cri_phrase_end_period_at(cri_phrase_reader *reader, int32_t index, int32_t move,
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
static cr_status read_move_number(cri_phrase_reader *reader, const cri_token **number,
                                  int32_t *move)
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

/* The start of the time before it, or, in ", after move 40 add 30 minutes", of the one after. */
static cr_status place_start(cri_phrase_reader *reader, int32_t move, const cri_token *number)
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
        return cri_phrase_end_period_at(reader, count - 2, move - 1, number);
    last_bonus(reader)->from_move = move;
    return CR_OK;
}

/* "From move 41", "after 40 moves", "at move 40", "until move 60", "from the start". */
cr_status cri_phrase_boundary(cri_phrase_reader *reader)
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
        return reader->after_bonus ? fail_at(reader, MSG_TIME_WRONG_MOVE, number)
                                   : cri_phrase_end_period_at(
                                         reader, reader->draft->period_count - 1, move, number);
    /* "At move 40" is when that move is complete, but "at move 1" and "at move 41" are starts. */
    const bool says_at =
        word->kind == TOKEN_MOVE || (word->kind == TOKEN_AFTER && word->value == 1);
    const bool is_start = word->kind == TOKEN_FROM || (says_at && move % 10 == 1);
    return place_start(reader, is_start ? move : move + 1, number);
}
