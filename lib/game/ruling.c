/* Rulings by name, by article and in words. */
#include "ruling.h"

#include "../base/sized.h"
#include "../board/bitboard.h"
#include "../mating/proof.h"
#include "../time/control.h"

#define ONLINE "Online "

/* In the order of cr_decision. */
static const struct {
    const char *name;
    const char *article;
    cri_message phrase;
    cr_ending ending;
} decisions[] = {
    { "none", "", MSG_RULED_NONE, CR_ENDING_NONE },
    { "checkmate", "5.1.1", MSG_RULED_CHECKMATE, CR_ENDING_CHECKMATE },
    { "stalemate", "5.2.1", MSG_RULED_STALEMATE, CR_ENDING_STALEMATE },
    { "dead_position", "5.2.2", MSG_RULED_DEAD_POSITION, CR_ENDING_DEAD_POSITION },
    { "fivefold_repetition", "9.6.1", MSG_RULED_FIVEFOLD_REPETITION,
      CR_ENDING_FIVEFOLD_REPETITION },
    { "seventyfive_moves", "9.6.2", MSG_RULED_SEVENTYFIVE_MOVES, CR_ENDING_SEVENTYFIVE_MOVES },
    { "threefold_automatic", ONLINE "5.4", MSG_RULED_THREEFOLD_AUTOMATIC,
      CR_ENDING_THREEFOLD_REPETITION },
    { "fifty_moves_automatic", ONLINE "5.4", MSG_RULED_FIFTY_MOVES_AUTOMATIC,
      CR_ENDING_FIFTY_MOVES },
    { "threefold_claimed", "9.2", MSG_RULED_THREEFOLD_CLAIMED, CR_ENDING_THREEFOLD_REPETITION },
    { "fifty_moves_claimed", "9.3", MSG_RULED_FIFTY_MOVES_CLAIMED, CR_ENDING_FIFTY_MOVES },
    { "agreement", "5.2.3", MSG_RULED_AGREEMENT, CR_ENDING_AGREEMENT },
    { "resignation", "5.1.2", MSG_RULED_RESIGNATION, CR_ENDING_RESIGNATION },
    { "timeout", "6.9", MSG_RULED_TIMEOUT, CR_ENDING_TIMEOUT },
    { "both_flags_draw", "III.3", MSG_RULED_BOTH_FLAGS_DRAW, CR_ENDING_TIMEOUT },
    { "second_illegal_move", "7.5.5", MSG_RULED_SECOND_ILLEGAL_MOVE, CR_ENDING_ILLEGAL_MOVE },
    { "forfeit", "6.7.1", MSG_RULED_FORFEIT, CR_ENDING_FORFEIT },
    { "double_forfeit", "6.7.1", MSG_RULED_DOUBLE_FORFEIT, CR_ENDING_FORFEIT },
    { "adjudicated", "12.9", MSG_RULED_ADJUDICATED, CR_ENDING_ARBITER },
    { "wrong_setup_void", "7.2.1", MSG_RULED_WRONG_SETUP_VOID, CR_ENDING_ARBITER },
    { "wrong_colors_void", "7.3", MSG_RULED_WRONG_COLORS_VOID, CR_ENDING_ARBITER },
    { "illegal_position", "A.5.4", MSG_RULED_ILLEGAL_POSITION, CR_ENDING_ARBITER },
    { "quickplay_draw", "III.5", MSG_RULED_QUICKPLAY_DRAW, CR_ENDING_ARBITER },
    { "move_completed", "6.2.1", MSG_RULED_MOVE_COMPLETED, CR_ENDING_NONE },
    { "move_made", "4.7", MSG_RULED_MOVE_MADE, CR_ENDING_NONE },
    { "taken_back", "7.1", MSG_RULED_TAKEN_BACK, CR_ENDING_NONE },
    { "clock_started", "6.6", MSG_RULED_CLOCK_STARTED, CR_ENDING_NONE },
    { "clock_paused", "6.11.1", MSG_RULED_CLOCK_PAUSED, CR_ENDING_NONE },
    { "clock_resumed", "6.11.3", MSG_RULED_CLOCK_RESUMED, CR_ENDING_NONE },
    { "time_changed", "6.10.2", MSG_RULED_TIME_CHANGED, CR_ENDING_NONE },
    { "no_flag", "6.8", MSG_RULED_NO_FLAG, CR_ENDING_NONE },
    { "absent", "6.7.1", MSG_RULED_ABSENT, CR_ENDING_NONE },
    { "arrived", "6.7.1", MSG_RULED_ARRIVED, CR_ENDING_NONE },
    { "draw_offered", "9.1.2.1", MSG_RULED_DRAW_OFFERED, CR_ENDING_NONE },
    { "draw_declined", "9.1.2.1", MSG_RULED_DRAW_DECLINED, CR_ENDING_NONE },
    { "claim_incorrect", "9.5.3", MSG_RULED_CLAIM_INCORRECT, CR_ENDING_NONE },
    { "claim_out_of_turn", "9.5.3", MSG_RULED_CLAIM_OUT_OF_TURN, CR_ENDING_NONE },
    { "claim_after_touch", "9.4", MSG_RULED_CLAIM_AFTER_TOUCH, CR_ENDING_NONE },
    { "illegal_move", "7.5.1", MSG_RULED_ILLEGAL_MOVE, CR_ENDING_NONE },
    { "unpromoted_pawn", "7.5.2", MSG_RULED_UNPROMOTED_PAWN, CR_ENDING_NONE },
    { "press_without_move", "7.5.3", MSG_RULED_PRESS_WITHOUT_MOVE, CR_ENDING_NONE },
    { "two_hands", "7.5.4", MSG_RULED_TWO_HANDS, CR_ENDING_NONE },
    { "touch_move_breach", "4.3", MSG_RULED_TOUCH_MOVE_BREACH, CR_ENDING_NONE },
    { "unnoticed", "7.5.1", MSG_RULED_UNNOTICED, CR_ENDING_NONE },
    { "illegal_move_stands", "A.5.2", MSG_RULED_ILLEGAL_MOVE_STANDS, CR_ENDING_NONE },
    { "breach_stands", "4.8", MSG_RULED_BREACH_STANDS, CR_ENDING_NONE },
    { "wrong_setup_stands", "A.5.1", MSG_RULED_WRONG_SETUP_STANDS, CR_ENDING_NONE },
    { "wrong_colors_stand", "7.3", MSG_RULED_WRONG_COLORS_STAND, CR_ENDING_NONE },
    { "adjusted", "4.2.1", MSG_RULED_ADJUSTED, CR_ENDING_NONE },
    { "any_move", "4.5", MSG_RULED_ANY_MOVE, CR_ENDING_NONE },
    { "must_move", "4.3.1", MSG_RULED_MUST_MOVE, CR_ENDING_NONE },
    { "must_capture", "4.3.2", MSG_RULED_MUST_CAPTURE, CR_ENDING_NONE },
    { "must_capture_with", "4.3.3", MSG_RULED_MUST_CAPTURE_WITH, CR_ENDING_NONE },
    { "must_castle", "4.4.1", MSG_RULED_MUST_CASTLE, CR_ENDING_NONE },
    { "may_not_castle", "4.4.2", MSG_RULED_MAY_NOT_CASTLE, CR_ENDING_NONE },
    { "must_move_king", "4.4.3", MSG_RULED_MUST_MOVE_KING, CR_ENDING_NONE },
    { "promotion_chosen", "4.4.4", MSG_RULED_PROMOTION_CHOSEN, CR_ENDING_NONE },
    { "piece_released", "4.7", MSG_RULED_PIECE_RELEASED, CR_ENDING_NONE },
    { "increment_requested", "III.4", MSG_RULED_INCREMENT_REQUESTED, CR_ENDING_NONE },
    { "increment_granted", "III.4", MSG_RULED_INCREMENT_GRANTED, CR_ENDING_NONE },
    { "increment_refused", "III.4", MSG_RULED_INCREMENT_REFUSED, CR_ENDING_NONE },
    { "quickplay_claimed", "III.5", MSG_RULED_QUICKPLAY_CLAIMED, CR_ENDING_NONE },
    { "quickplay_postponed", "III.5", MSG_RULED_QUICKPLAY_POSTPONED, CR_ENDING_NONE },
    { "quickplay_rejected", "III.5", MSG_RULED_QUICKPLAY_REJECTED, CR_ENDING_NONE },
    { "flag_awaits_arbiter", "III.5", MSG_RULED_FLAG_AWAITS_ARBITER, CR_ENDING_NONE },
    { "both_flags_play_on", "III.3", MSG_RULED_BOTH_FLAGS_PLAY_ON, CR_ENDING_NONE },
    { "aborted", "", MSG_RULED_ABORTED, CR_ENDING_ABORTED },
    { "first_move_missed", "", MSG_RULED_FIRST_MOVE_MISSED, CR_ENDING_ABORTED },
    { "abandoned", "", MSG_RULED_ABANDONED, CR_ENDING_ABANDONED },
    { "left", "", MSG_RULED_LEFT, CR_ENDING_NONE },
    { "returned", "", MSG_RULED_RETURNED, CR_ENDING_NONE },
    { "berserk", "", MSG_RULED_BERSERK, CR_ENDING_NONE },
};

/* In the order of cr_ending. */
static const struct {
    const char *name;
    cri_message phrase;
} endings[] = {
    { "none", MSG_RULED_NONE },
    { "checkmate", MSG_ENDING_CHECKMATE },
    { "stalemate", MSG_ENDING_STALEMATE },
    { "dead_position", MSG_ENDING_DEAD_POSITION },
    { "fivefold_repetition", MSG_ENDING_FIVEFOLD_REPETITION },
    { "seventyfive_moves", MSG_ENDING_SEVENTYFIVE_MOVES },
    { "threefold_repetition", MSG_ENDING_THREEFOLD_REPETITION },
    { "fifty_moves", MSG_ENDING_FIFTY_MOVES },
    { "agreement", MSG_ENDING_AGREEMENT },
    { "resignation", MSG_ENDING_RESIGNATION },
    { "timeout", MSG_ENDING_TIMEOUT },
    { "illegal_move", MSG_ENDING_ILLEGAL_MOVE },
    { "forfeit", MSG_ENDING_FORFEIT },
    { "arbiter", MSG_ENDING_ARBITER },
    { "aborted", MSG_ENDING_ABORTED },
    { "abandoned", MSG_ENDING_ABANDONED },
};

const char *cr_ending_name(cr_ending ending)
{
    return ending >= CR_ENDING_NONE && ending <= CR_ENDING_ABANDONED ? endings[ending].name : NULL;
}

cri_message cri_ending_phrase(cr_ending ending)
{
    return endings[ending].phrase;
}

static bool is_decision(cr_decision decision)
{
    return decision >= 0 && (size_t)decision < sizeof decisions / sizeof *decisions;
}

const char *cr_decision_name(cr_decision decision)
{
    return is_decision(decision) ? decisions[decision].name : NULL;
}

const char *cr_decision_article(cr_decision decision)
{
    return is_decision(decision) ? decisions[decision].article : NULL;
}

cr_ending cri_decision_ending(cr_decision decision)
{
    return decisions[decision].ending;
}

static void say_clause(cri_text *text, cr_language language, cri_message phrase, cri_argument first,
                       int64_t number)
{
    cri_text_add(text, "; ");
    CRI_SAY(text, language, phrase, first, cri_number(number));
}

/* A resignation may be ruled with no search, so there an unknown verdict is no news. */
static void say_verdict(cri_text *text, cr_language language, const cr_ruling *ruling)
{
    const cri_argument opponent = cri_side(cri_opponent(ruling->player));
    const bool always_asked = ruling->decision == CR_DECISION_TIMEOUT ||
                              ruling->decision == CR_DECISION_ABANDONED ||
                              ruling->decision == CR_DECISION_SECOND_ILLEGAL_MOVE;

    if (cri_is_color(ruling->player) && cri_is_proof(ruling->proof))
        say_clause(text, language, cri_proof_phrase(ruling->proof), opponent, 0);
    else if (always_asked && ruling->verdict == CR_VERDICT_UNKNOWN)
        say_clause(text, language, MSG_RULING_MATE_NOT_PROVEN, opponent, 0);
}

static void say_result(cri_text *text, cr_language language, cr_result result)
{
    if (result == CR_RESULT_WHITE_WINS || result == CR_RESULT_BLACK_WINS) {
        say_clause(text, language, MSG_RULING_RESULT_WIN,
                   cri_side(result == CR_RESULT_WHITE_WINS ? CR_WHITE : CR_BLACK), 0);
        return;
    }
    const cri_message phrase = result == CR_RESULT_DRAW   ? MSG_RULING_RESULT_DRAW
                               : result == CR_RESULT_NONE ? MSG_RULING_RESULT_VOID
                                                          : MSG_RULING_RESULT_OTHER;
    say_clause(text, language, phrase, cri_string(cr_result_name(result)), 0);
}

static void say_award(cri_text *text, cr_language language, cr_color to, int64_t ms)
{
    if (ms % CRI_MINUTE_MS == 0)
        say_clause(text, language, MSG_RULING_AWARD_MINUTES, cri_side(to), ms / CRI_MINUTE_MS);
    else if (ms % CRI_SECOND_MS == 0)
        say_clause(text, language, MSG_RULING_AWARD_SECONDS, cri_side(to), ms / CRI_SECOND_MS);
    else
        say_clause(text, language, MSG_RULING_AWARD_MILLISECONDS, cri_side(to), ms);
}

static void say_article(cri_text *text, cr_language language, const char *article)
{
    if (strncmp(article, ONLINE, strlen(ONLINE)) == 0)
        CRI_SAY(text, language, MSG_RULING_ARTICLE_ONLINE, cri_string(article + strlen(ONLINE)));
    else if (*article)
        CRI_SAY(text, language, MSG_RULING_ARTICLE, cri_string(article));
}

cr_status cr_ruling_message(const cr_ruling *ruling, cr_language language, char *buffer,
                            size_t capacity, size_t *length, cr_error *error)
{
    cr_ruling said;
    const cr_status status = CRI_SIZED_READ(cr_ruling, &said, ruling, "ruling", error);

    if (status != CR_OK)
        return status;
    if (!is_decision(said.decision) || !cr_result_name(said.result) ||
        (said.player != CR_NO_COLOR && !cri_is_color(said.player)))
        return cri_fail_argument(error, "ruling");
    if (!cri_is_language(language))
        return cri_fail_argument(error, "language");

    const cr_color opponent = cri_opponent(said.player);
    const cr_ending ending = decisions[said.decision].ending;
    cri_text text = cri_text_begin(buffer, capacity);

    CRI_SAY(&text, language, decisions[said.decision].phrase, cri_side(said.player),
            cri_side(opponent), cri_of_side(said.player));
    if (ending == CR_ENDING_ABORTED) {
        say_clause(&text, language, MSG_RULING_RESULT_ABORTED, cri_side(opponent), 0);
    } else if (ending != CR_ENDING_NONE) {
        say_verdict(&text, language, &said);
        say_result(&text, language, said.result);
    }
    if (said.awarded_ms > 0)
        say_award(&text, language, opponent, said.awarded_ms);
    say_article(&text, language, decisions[said.decision].article);
    return cri_text_end(&text, length, error);
}
