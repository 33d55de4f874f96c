#include "script.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_STEP = 512, MAX_WORDS = 64 };

typedef struct {
    const script *story;
    cr_game *game;
    int64_t now_ms;
    char whole[MAX_STEP]; /* the step, for a failure to quote */
    char text[MAX_STEP];
    const char *words[MAX_WORDS];
    int count;
    const char *expected; /* after "->" or "=", or NULL */
    char answer[MAX_STEP];
} script_step;

#define ANSWER(step, ...)                                                                          \
    snprintf((step)->answer + strlen((step)->answer), MAX_STEP - strlen((step)->answer),           \
             __VA_ARGS__)

static void require(const script_step *step, bool condition, const char *complaint)
{
    ck_assert_msg(condition, "%s: at \"%s\": %s", step->story->name, step->whole, complaint);
}

static const char *side_name(cr_color side)
{
    return side == CR_NO_COLOR ? "nobody" : side == CR_WHITE ? "white" : "black";
}

static int64_t milliseconds(const char *seconds)
{
    const double exact = strtod(seconds, NULL) * 1000;

    return (int64_t)(exact < 0 ? exact - 0.5 : exact + 0.5);
}

static void answer_time(script_step *step, int64_t ms)
{
    if (ms == CR_NO_TIME)
        ANSWER(step, " none");
    else
        ANSWER(step, " %.12g", (double)ms / 1000);
}

static cr_move move_argument(const script_step *step)
{
    return step->count > 1 ? move_named(step->words[1]) : CR_NO_MOVE;
}

static cr_clock clock_now(const script_step *step)
{
    cr_clock clock = { .size = sizeof clock };

    ASSERT_OK(cr_game_clock(step->game, step->now_ms, &clock, NULL));
    return clock;
}

static void ask_clock(script_step *step)
{
    answer_time(step, clock_now(step).remaining_ms[CR_WHITE]);
    answer_time(step, clock_now(step).remaining_ms[CR_BLACK]);
}

static void ask_running(script_step *step)
{
    ANSWER(step, " %s", side_name(clock_now(step).running));
}

static void ask_delay(script_step *step)
{
    answer_time(step, clock_now(step).delay_ms);
}

static void ask_periods(script_step *step)
{
    const cr_clock clock = clock_now(step);

    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++)
        ANSWER(step, " %d/%d", (int)clock.period[side], (int)clock.moves_to_go[side]);
}

static void ask_deadline(script_step *step)
{
    answer_time(step, cr_game_deadline(step->game));
}

static void ask_allowance(script_step *step)
{
    answer_time(step, state_of(step->game, CR_WHITE).lag_allowance_ms);
    answer_time(step, state_of(step->game, CR_BLACK).lag_allowance_ms);
}

static void ask_move_clocks(script_step *step)
{
    int64_t clocks[MAX_WORDS];
    size_t count = 0;

    ASSERT_OK(cr_game_move_clocks(step->game, clocks, MAX_WORDS, &count, NULL));
    for (size_t i = 0; i < count; i++)
        answer_time(step, clocks[i]);
}

static int by_text(const void *a, const void *b)
{
    return strcmp(a, b);
}

static size_t allowed_moves(const script_step *step, cr_move moves[CR_MAX_MOVES])
{
    size_t count = 0;

    ASSERT_OK(cr_game_allowed_moves(step->game, moves, CR_MAX_MOVES, &count, NULL));
    return count;
}

static void ask_allowed(script_step *step)
{
    cr_move moves[CR_MAX_MOVES];
    char names[CR_MAX_MOVES][6];
    const size_t count = allowed_moves(step, moves);

    for (size_t i = 0; i < count; i++)
        snprintf(names[i], sizeof names[i], "%s%s%c", cr_square_name(cr_move_from(moves[i])),
                 cr_square_name(cr_move_to(moves[i])), "\0pnbrq"[cr_move_promotion(moves[i])]);
    qsort(names, count, sizeof *names, by_text);
    for (size_t i = 0; i < count; i++)
        ANSWER(step, " %s", names[i]);
}

static void ask_choices(script_step *step)
{
    cr_move moves[CR_MAX_MOVES];

    ANSWER(step, " %d", (int)allowed_moves(step, moves));
}

static void ask_offers(script_step *step)
{
    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++)
        if (cr_game_has_offered(step->game, side))
            ANSWER(step, " %s", side_name(side));
}

static void ask_claims(script_step *step)
{
    const uint32_t claims = cr_game_claims(step->game, move_argument(step));

    ANSWER(step, "%s%s", claims & CR_CLAIM_THREEFOLD ? " threefold" : "",
           claims & CR_CLAIM_FIFTY_MOVES ? " fifty" : "");
}

static void ask_repeats(script_step *step)
{
    int32_t plies[5];
    size_t count = 0;

    ASSERT_OK(cr_game_repetitions(step->game, move_argument(step), plies, 5, &count, NULL));
    for (size_t i = 0; i < count; i++)
        ANSWER(step, " %d", (int)plies[i]);
}

static void ask_fen(script_step *step)
{
    char fen[MAX_STEP / 2];
    cr_position *position = position_or_fail(START_FEN, 0);

    ASSERT_OK(cr_game_position(step->game, position, NULL));
    ASSERT_OK(cr_position_fen(position, 0, fen, sizeof fen, NULL, NULL));
    ANSWER(step, " %s", fen);
    cr_position_free(position);
}

static void ask_points(script_step *step)
{
    ANSWER(step, " %d %d", (int)cr_game_points(step->game, CR_WHITE),
           (int)cr_game_points(step->game, CR_BLACK));
}

static void ask_illegal(script_step *step)
{
    ANSWER(step, " %d %d", (int)cr_game_illegal_moves(step->game, CR_WHITE),
           (int)cr_game_illegal_moves(step->game, CR_BLACK));
}

static void ask_plies(script_step *step)
{
    ANSWER(step, " %d legal of %d", (int)cr_game_legal_plies(step->game),
           (int)cr_game_plies(step->game));
}

static void ask_outcome(script_step *step)
{
    cr_ruling outcome = { .size = sizeof outcome };

    ASSERT_OK(cr_game_outcome(step->game, &outcome, NULL));
    ANSWER(step, " %s %s", cr_ending_name(outcome.ending), cr_result_name(outcome.result));
    if (*cr_decision_article(outcome.decision) != '\0')
        ANSWER(step, " %s", cr_decision_article(outcome.decision));
}

static const struct {
    const char *name;
    void (*ask)(script_step *step);
} questions[] = {
    { "clock", ask_clock },     { "running", ask_running },     { "delay", ask_delay },
    { "periods", ask_periods }, { "deadline", ask_deadline },   { "move_clocks", ask_move_clocks },
    { "allowed", ask_allowed }, { "choices", ask_choices },     { "offers", ask_offers },
    { "claims", ask_claims },   { "repeats", ask_repeats },     { "fen", ask_fen },
    { "points", ask_points },   { "illegal", ask_illegal },     { "plies", ask_plies },
    { "outcome", ask_outcome }, { "allowance", ask_allowance },
};

/* The player and the verdict are said only if the script names one. */
static void describe_ruling(script_step *step, const cr_ruling *ruling, const char *expected)
{
    ANSWER(step, " %s", cr_decision_name(ruling->decision));
    if (strstr(expected, " white") || strstr(expected, " black"))
        ANSWER(step, " %s", side_name(ruling->player));
    if (ruling->ending != CR_ENDING_NONE)
        ANSWER(step, " %s", cr_result_name(ruling->result));
    if (strstr(expected, " mate:"))
        ANSWER(step, " mate:%s", cr_verdict_name(ruling->verdict));
    if (ruling->awarded_ms != 0)
        ANSWER(step, " +%.12g", (double)ruling->awarded_ms / 1000);
}

/* Reports an event or, if there is a text, plays that move. */
static void run_event(script_step *step, const cr_event *event, const char *text,
                      const char *expected)
{
    cr_ruling ruling = { .size = sizeof ruling };
    cr_error error = { 0 };
    cr_game *before = reloaded(step->game);
    const cr_status status =
        text ? cr_game_play_text(step->game, text, strlen(text), step->now_ms, &ruling, &error)
             : report_event(step->game, event, &ruling, &error);
    cr_game *after = reloaded(step->game);

    require(step, same_game(step->game, after), "the game did not survive a save");
    require(step, status == CR_OK || same_game(step->game, before), "a refusal changed the game");
    cr_game_free(before);
    cr_game_free(after);
    step->answer[0] = '\0';
    if (status != CR_OK)
        ANSWER(step, " !%s", cr_status_name(status));
    else
        describe_ruling(step, &ruling, expected ? expected : "");
    require(step,
            expected ? strcmp(expected, step->answer) == 0
                     : status == CR_OK && ruling.ending == CR_ENDING_NONE,
            step->answer);
}

static void read_argument(cr_event *event, const char *word)
{
    const bool square = word[0] >= 'a' && word[0] <= 'h' && word[1] >= '1' && word[1] <= '8';
    const bool seconds = event->kind == CR_EVENT_ADD_TIME || event->kind == CR_EVENT_SET_TIME ||
                         event->kind == CR_EVENT_PLAY;

    for (cr_color side = CR_NO_COLOR; side <= CR_BLACK; side++)
        event->player = strcmp(word, side_name(side)) == 0 ? side : event->player;
    for (cr_offence offence = 1; cr_offence_name(offence); offence++)
        event->value = strcmp(word, cr_offence_name(offence)) == 0 ? offence : event->value;
    if (square && strlen(word) >= 4)
        event->move = move_named(word);
    else if (square)
        event->value =
            square_named(word) + (word[2] ? 64 * (2 + (int)strcspn("nbrq", word + 2)) : 0);
    else if (word[0] == '-' || (word[0] >= '0' && word[0] <= '9'))
        event->value = seconds ? milliseconds(word) : strtoll(word, NULL, 10);
}

static void run_step(script_step *step)
{
    cr_event event = { .now_ms = step->now_ms };

    for (int i = 0; i < COUNT(questions); i++) {
        if (strcmp(step->words[0], questions[i].name) == 0) {
            step->answer[0] = '\0';
            questions[i].ask(step);
            require(step, step->expected && strcmp(step->expected, step->answer) == 0,
                    step->answer);
            return;
        }
    }
    while (event.kind < EVENT_KINDS && strcmp(step->words[0], cr_event_kind_name(event.kind)) != 0)
        event.kind++;
    if (event.kind == EVENT_KINDS) {
        for (int i = 0; i < step->count; i++)
            run_event(step, NULL, step->words[i], i + 1 == step->count ? step->expected : NULL);
        return;
    }
    for (int i = 1; i < step->count; i++)
        read_argument(&event, step->words[i]);
    run_event(step, &event, NULL, step->expected);
}

static void read_step(script_step *step, const char *text, size_t length)
{
    snprintf(step->whole, MAX_STEP, "%.*s", (int)length, text);
    memcpy(step->text, step->whole, MAX_STEP);

    char *arrow = strstr(step->text, " ->");
    char *mark = arrow ? arrow : strstr(step->text, " =");
    step->expected = mark ? mark + (arrow ? 3 : 2) : NULL;
    if (mark)
        *mark = '\0';
    step->count = 0;
    for (const char *word = strtok(step->text, " "); word; word = strtok(NULL, " ")) {
        if (word[0] == '@')
            step->now_ms = milliseconds(word + 1);
        else
            step->words[step->count++] = word;
    }
}

void continue_script(cr_game *game, const script *story)
{
    script_step step = { .story = story, .game = game };

    for (const char *at = story->steps; *at;) {
        const size_t length = strcspn(at, ";");

        read_step(&step, at, length);
        if (step.count == 0)
            ck_abort_msg("%s: an empty step", story->name);
        else
            run_step(&step);
        at += length + (at[length] == ';');
    }
}

cr_game *play_script(const script *story)
{
    cr_game *game = game_or_fail(story->fen, story->control, story->rules);

    continue_script(game, story);
    return game;
}
