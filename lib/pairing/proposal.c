/* Reading a proposal, and saying its reasons. */
#include "proposal.h"

#include <stdlib.h>

#include "../base/sized.h"
#include "request.h"

void cr_proposal_free(cr_proposal *proposal)
{
    free(proposal);
}

int32_t cr_proposal_board_count(const cr_proposal *proposal)
{
    return proposal ? proposal->count : 0;
}

const char *cr_color_rule_name(cr_color_rule rule)
{
    static const char *const names[] = { "none", "preferences", "stronger", "alternation",
                                         "rank", "initial",     "table",    "fixed" };

    return rule >= 0 && rule <= CR_COLOR_RULE_FIXED ? names[rule] : NULL;
}

const char *cr_preference_name(cr_preference preference)
{
    static const char *const names[] = { "none", "mild", "strong", "absolute" };

    return preference >= 0 && preference <= CR_PREFERENCE_ABSOLUTE ? names[preference] : NULL;
}

static cr_status check_proposed_board(const cr_proposal *proposal, int32_t board, cr_error *error)
{
    if (!proposal)
        return cri_fail_argument(error, "proposal");
    if (board < 1 || board > proposal->count)
        return CRI_FAIL(error, MSG_NO_BOARD_IN_ROUND, cri_number(proposal->round),
                        cri_number(board), cri_number(proposal->count));
    return CR_OK;
}

cr_status cr_proposal_board(const cr_proposal *proposal, int32_t board, cr_proposed_board *proposed,
                            cr_error *error)
{
    const cr_status status = check_proposed_board(proposal, board, error);

    if (status != CR_OK)
        return status;
    if (!CRI_SIZED_FITS(cr_proposed_board, proposed))
        return cri_fail_struct(error, proposed, "proposed");

    const cri_proposed *found = &proposal->boards[board - 1];
    const cr_proposed_board given = {
        .white = found->sides[CR_WHITE].id,
        .black = found->sides[CR_BLACK].id,
        .white_number = found->sides[CR_WHITE].number,
        .black_number = found->sides[CR_BLACK].number,
        .white_score = found->sides[CR_WHITE].state.score,
        .black_score = found->sides[CR_BLACK].state.score,
        .bracket = found->bracket,
        .color_rule = found->color_rule,
    };

    CRI_SIZED_WRITE(cr_proposed_board, proposed, &given);
    return CR_OK;
}

static int32_t float_direction(int floats, int up, int down)
{
    return ((floats & up) != 0) - ((floats & down) != 0);
}

cr_status cr_proposal_state(const cr_proposal *proposal, int32_t board, cr_color side,
                            cr_pairing_state *state, cr_error *error)
{
    const cr_status status = check_proposed_board(proposal, board, error);

    if (status != CR_OK)
        return status;
    if (side != CR_WHITE && side != CR_BLACK)
        return cri_fail_argument(error, "side");
    if (!CRI_SIZED_FITS(cr_pairing_state, state))
        return cri_fail_struct(error, state, "state");

    const cri_contender *player = &proposal->boards[board - 1].sides[side].state;
    const cr_pairing_state given = {
        .preference = player->preference,
        .preferred_color = player->wanted,
        .may_get_bye = !player->is_barred,
        .last_float = float_direction(player->floats, CRI_UP_LAST, CRI_DOWN_LAST),
        .earlier_float = float_direction(player->floats, CRI_UP_EARLIER, CRI_DOWN_EARLIER),
    };

    CRI_SIZED_WRITE(cr_pairing_state, state, &given);
    return CR_OK;
}

static void say_bracket(cri_text *text, cr_language language, const cri_proposed *board)
{
    const cri_proposed_side *higher = &board->sides[board->higher];
    const cri_proposed_side *lower = &board->sides[!board->higher];
    cri_score_text scores[2];

    CRI_SAY(
        text, language,
        higher->state.score == lower->state.score ? MSG_REASON_SAME_SCORE : MSG_REASON_FLOAT,
        cri_number(board->bracket), cri_score_argument(&scores[0], lower->state.score, language),
        cri_number(higher->number), cri_score_argument(&scores[1], higher->state.score, language),
        cri_number(lower->number));
}

static cri_argument preference_of(const cri_proposed_side *side)
{
    static const cri_message phrases[][2] = {
        { MSG_PREFERS_NOTHING, MSG_PREFERS_NOTHING },
        { MSG_PREFERS_WHITE_MILDLY, MSG_PREFERS_BLACK_MILDLY },
        { MSG_PREFERS_WHITE_STRONGLY, MSG_PREFERS_BLACK_STRONGLY },
        { MSG_PREFERS_WHITE_ABSOLUTELY, MSG_PREFERS_BLACK_ABSOLUTELY },
    };

    return cri_phrase(phrases[side->state.preference][side->state.wanted == CR_BLACK]);
}

static cri_message color_reason(const cri_proposed *board)
{
    switch (board->color_rule) {
    case CR_COLOR_RULE_PREFERENCES:
        return MSG_COLORS_BY_PREFERENCES;
    case CR_COLOR_RULE_STRONGER:
        return board->sides[CR_WHITE].state.preference == board->sides[CR_BLACK].state.preference
                   ? MSG_COLORS_BY_DIFFERENCE
                   : MSG_COLORS_BY_STRENGTH;
    case CR_COLOR_RULE_ALTERNATION:
        return MSG_COLORS_BY_ALTERNATION;
    default:
        return MSG_COLORS_BY_RANK;
    }
}

static void say_colors(cri_text *text, cr_language language, const cri_proposed *board)
{
    const cri_proposed_side *white = &board->sides[CR_WHITE];
    const cri_proposed_side *black = &board->sides[CR_BLACK];
    const cri_proposed_side *higher = &board->sides[board->higher];

    if (board->color_rule == CR_COLOR_RULE_INITIAL) {
        CRI_SAY(text, language,
                higher->state.has_odd_number ? MSG_COLORS_BY_ODD_NUMBER : MSG_COLORS_BY_EVEN_NUMBER,
                cri_number(higher->number));
        return;
    }
    CRI_SAY(text, language, MSG_REASON_COLORS, cri_number(white->number), preference_of(white),
            cri_number(black->number), preference_of(black), cri_phrase(color_reason(board)));
}

static void say_if_any(cri_text *text, cr_language language, cri_message message, int count)
{
    if (count > 0)
        CRI_SAY(text, language, message, cri_number(count));
}

static void say_bye(cri_text *text, cr_language language, const cri_proposed_side *player,
                    const cri_bye_reasons *reasons)
{
    cri_score_text score;

    CRI_SAY(text, language, MSG_REASON_BYE, cri_number(player->number),
            cri_score_argument(&score, player->state.score, language));
    if (reasons->on_lower_scores + reasons->with_more_unplayed + reasons->others == 0)
        cri_say(text, language, MSG_BYE_TO_LOWEST, NULL, 0);
    say_if_any(text, language, MSG_BYE_PASSES_BARRED, reasons->barred);
    say_if_any(text, language, MSG_BYE_PASSES_NEEDED, reasons->on_lower_scores);
    say_if_any(text, language, MSG_BYE_PASSES_UNPLAYED, reasons->with_more_unplayed);
    say_if_any(text, language, MSG_BYE_PASSES_OTHERS, reasons->others);
}

cr_status cr_proposal_explain(const cr_proposal *proposal, int32_t board, cr_language language,
                              char *buffer, size_t capacity, size_t *length, cr_error *error)
{
    const cr_status status = check_proposed_board(proposal, board, error);

    if (status != CR_OK)
        return status;
    if (!cri_is_language(language))
        return cri_fail_argument(error, "language");

    const cri_proposed *found = &proposal->boards[board - 1];
    const bool is_bye = found->sides[CR_BLACK].id == 0;
    cri_text text = cri_text_begin(buffer, capacity);

    if (found->color_rule == CR_COLOR_RULE_TABLE) {
        CRI_SAY(&text, language, MSG_REASON_TABLE, cri_number(proposal->round));
    } else if (found->color_rule == CR_COLOR_RULE_FIXED) {
        cri_say(&text, language, is_bye ? MSG_REASON_FIXED_BYE : MSG_REASON_FIXED_BOARD, NULL, 0);
    } else if (is_bye) {
        say_bye(&text, language, &found->sides[CR_WHITE], &proposal->bye);
    } else {
        say_bracket(&text, language, found);
        say_colors(&text, language, found);
    }
    return cri_text_end(&text, length, error);
}
