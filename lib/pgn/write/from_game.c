/* The record of a game that the library has refereed. */
#include <chessrules/record.h>
#include <stdlib.h>

#include "../../board/play.h"
#include "../../board/setup.h"
#include "../../game/state.h"
#include "../../notation/fen.h"
#include "../../notation/move_text.h"
#include "../../time/control.h"
#include "compose.h"
#include "export.h"

typedef struct {
    cr_position start;
    cr_ruling outcome;
    const char *termination;
    size_t plies;
    size_t legal_plies;
    cr_move *moves;
    int64_t *clocks_ms;
    char agreed[2][CR_MAX_TIME_TAG_SIZE];   /* the time controls */
    char in_force[2][CR_MAX_TIME_TAG_SIZE]; /* the same, less what berserk gave up */
} game_score;

/* A win that Art. 5.1.2 would have made a draw, had the rules of the game not set that aside. */
static bool is_win_without_mate(const cr_game *game)
{
    const cr_ruling *outcome = &game->outcome;

    return !cri_game_rule(game, CR_RULE_RESIGNATION_NEEDS_MATE) &&
           cr_position_quick_proof(&game->position, cri_opponent(outcome->player)) != CR_NO_PROOF;
}

/* The values of the PGN standard, but where its "normal" would make the result look wrong. */
static const char *termination_of(const cr_game *game)
{
    switch (game->outcome.ending) {
    case CR_ENDING_RESIGNATION:
        return is_win_without_mate(game) ? "resignation online" : "normal";
    case CR_ENDING_NONE:
        return "unterminated";
    case CR_ENDING_TIMEOUT:
        return "time forfeit";
    case CR_ENDING_ILLEGAL_MOVE:
        return "rules infraction";
    case CR_ENDING_FORFEIT:
    case CR_ENDING_ABORTED:
    case CR_ENDING_ABANDONED:
        return "abandoned";
    case CR_ENDING_ARBITER:
        return "adjudication";
    default:
        return "normal";
    }
}

static void lay_plain_tag(cri_text *text, const char *name, const char *value)
{
    cri_pgn_lay_tag(text, cri_pgn_span_of(name), cri_pgn_span_of(value));
}

static void lay_time_controls(cri_text *text, const game_score *score)
{
    const char *white = score->agreed[CR_WHITE];
    const bool is_shared = strcmp(white, score->agreed[CR_BLACK]) == 0;

    if (is_shared && strcmp(white, "?") != 0)
        lay_plain_tag(text, "TimeControl", white);
    if (strcmp(white, score->in_force[CR_WHITE]) != 0 ||
        strcmp(white, score->in_force[CR_BLACK]) != 0 || !is_shared) {
        lay_plain_tag(text, "WhiteTimeControl", score->in_force[CR_WHITE]);
        lay_plain_tag(text, "BlackTimeControl", score->in_force[CR_BLACK]);
    }
}

/* Adds the last digits of a number, as many as `unit` has, after a separator. */
static void add_field(cri_text *text, char separator, int64_t number, int64_t unit)
{
    cri_text_add_char(text, separator);
    for (; unit > 0; unit /= 10)
        cri_text_add_char(text, (char)('0' + number / unit % 10));
}

static void add_clock_comment(cri_text *text, int64_t time_ms)
{
    cri_text_add(text, "{[%clk ");
    cri_text_add_number(text, time_ms / CRI_HOUR_MS);
    add_field(text, ':', time_ms / CRI_MINUTE_MS % 60, 10);
    add_field(text, ':', time_ms / CRI_SECOND_MS % 60, 10);
    if (time_ms % CRI_SECOND_MS != 0)
        add_field(text, '.', time_ms, 100);
    cri_text_add(text, "]} ");
}

/* PGN has no way to hold an illegal move or the position that it leaves. */
static void add_irregular_part(cri_text *text, const game_score *score)
{
    cri_text_add_char(text, '{');
    if (score->start.irregular) {
        cri_say(text, CR_LANGUAGE_ENGLISH, MSG_PGN_IRREGULAR_START, NULL, 0);
        cri_fen_write(text, &score->start, 0);
    } else {
        cri_say(text, CR_LANGUAGE_ENGLISH, MSG_PGN_IRREGULAR_REST, NULL, 0);
    }
    for (size_t i = score->legal_plies; i < score->plies; i++) {
        cri_text_add_char(text, ' ');
        cri_uci_write(text, score->moves[i]);
    }
    cri_text_add(text, "} ");
}

static cr_status compose_score(cri_text *text, const void *subject, cr_error *error)
{
    const game_score *score = subject;
    cr_position position = score->start;

    (void)error;
    lay_plain_tag(text, "Result", cr_result_name(score->outcome.result));
    lay_plain_tag(text, "Termination", score->termination);
    lay_time_controls(text, score);
    if (!position.irregular)
        cri_pgn_lay_start(text, &position, false);
    for (size_t i = 0; i < score->legal_plies; i++) {
        cri_move_write(text, &position, score->moves[i], CR_NOTATION_SAN, CR_LETTERS_ENGLISH);
        cri_text_add_char(text, ' ');
        if (score->clocks_ms[i] != CR_NO_TIME)
            add_clock_comment(text, score->clocks_ms[i]);
        cri_play(&position, score->moves[i]);
    }
    if (score->start.irregular || score->legal_plies < score->plies)
        add_irregular_part(text, score);
    cri_text_add(text, cri_pgn_marker_name(score->outcome.result));
    return CR_OK;
}

static void take_score(const cr_game *game, game_score *score)
{
    cr_game_position_at(game, 0, &score->start, NULL);
    cr_game_outcome(game, &score->outcome, NULL);
    score->termination = termination_of(game);
    cr_game_moves(game, score->moves, score->plies, NULL, NULL);
    cr_game_move_clocks(game, score->clocks_ms, score->plies, NULL, NULL);
    score->legal_plies = score->start.irregular ? 0 : (size_t)cr_game_legal_plies(game);
    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++) {
        const cr_time_control in_force = cri_clock_control_in_force(&game->clock, side);

        cr_time_control_pgn(&game->clock.dials[side].control, score->agreed[side],
                            CR_MAX_TIME_TAG_SIZE, NULL, NULL);
        cr_time_control_pgn(&in_force, score->in_force[side], CR_MAX_TIME_TAG_SIZE, NULL, NULL);
    }
}

cr_status cr_pgn_record_set_game(cr_pgn_record *record, const cr_game *game, cr_error *error)
{
    game_score score = { .outcome = { .size = sizeof score.outcome } };

    if (!record || !game)
        return cri_fail_argument(error, record ? "game" : "record");
    score.plies = (size_t)cr_game_plies(game);
    score.moves = calloc(score.plies + 1, sizeof *score.moves);
    score.clocks_ms = calloc(score.plies + 1, sizeof *score.clocks_ms);

    cr_status status = CR_OK;
    if (score.moves && score.clocks_ms) {
        take_score(game, &score);
        status = cri_pgn_compose(record, compose_score, &score, 0, 0, error);
    } else {
        status = cri_fail(error, MSG_NO_MEMORY);
    }
    free(score.moves);
    free(score.clocks_ms);
    return status;
}
