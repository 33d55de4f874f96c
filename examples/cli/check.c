#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "games.h"
#include "json.h"
#include "progress.h"

typedef struct {
    bool json;
    bool legality_only;
    cr_solver *solver; /* only with --deep */
    cr_position *position;
    text_buffer tags;
    const char *noted_path; /* the last file of which it was said that minutes were assumed */
    int64_t games;
    int64_t plies;
    int64_t unreadable;
    int64_t with_findings;
} checker;

static const char *minutes_note(void)
{
    return SAY(
        "the TimeControl tag looks like minutes rather than seconds, so minutes were assumed",
        "тег TimeControl похож на минуты, а не на секунды, поэтому приняты минуты");
}

static void print_json_fault(json_writer *json, const char *key, const cr_error *fault)
{
    json_begin_object(json, key);
    json_string(json, "code", cr_status_name(fault->code));
    json_integer(json, "line", fault->line);
    json_integer(json, "column", fault->column);
    json_string(json, "message", error_text(fault));
    json_end_object(json);
}

static void print_json_tags(json_writer *json, const text_buffer *tags)
{
    json_begin_object(json, "tags");
    for (const char *name = tags->bytes; name < tags->bytes + tags->length;) {
        const char *value = name + strlen(name) + 1;

        json_string(json, name, value);
        name = value + strlen(value) + 1;
    }
    json_end_object(json);
}

static void print_json_faults(json_writer *json, const pgn_game *game, const cr_pgn_audit *audit)
{
    cr_error fault = { 0 };

    json_begin_array(json, "findings");
    for (int32_t i = 0; i < audit->findings; i++) {
        cr_pgn_record_finding(game->record, i, &fault);
        print_json_fault(json, NULL, &fault);
    }
    json_end_array(json);
    if (cr_pgn_record_fault(game->record, &fault) != CR_OK)
        print_json_fault(json, "error", &fault);
    else
        json_null(json, "error");
}

static int print_json_game(checker *state, const pgn_game *game, const cr_pgn_summary *summary,
                           const cr_pgn_audit *audit)
{
    text_buffer *tags = &state->tags;
    json_writer json = { 0 };
    char fen[CR_MAX_FEN_SIZE];
    cr_error fault = { 0 };
    /* A fault before the first move may be in the tags that give the start. */
    const bool has_position =
        cr_pgn_record_fault(game->record, &fault) == CR_OK || summary->plies > 0 || fault.ply > 0;

    while (enlarge(
        tags, cr_pgn_record_tags(game->record, tags->bytes, tags->capacity, &tags->length, NULL)))
        continue;
    if (!tags->bytes)
        return fail_memory();
    cr_pgn_record_position(game->record, CR_PGN_LAST_PLY, state->position, NULL);
    cr_position_fen(state->position, 0, fen, sizeof fen, NULL, NULL);

    hide_progress();
    json_begin_object(&json, NULL);
    json_string(&json, "file", game->path);
    json_integer(&json, "game", game->number);
    json_integer(&json, "line", summary->line);
    json_integer(&json, "offset", summary->offset);
    print_json_tags(&json, tags);
    json_integer(&json, "plies", summary->plies);
    json_string(&json, "fen", has_position ? fen : NULL);
    json_string(&json, "ending",
                audit->ending != CR_ENDING_NONE ? cr_ending_name(audit->ending) : NULL);
    json_string(&json, "result", cr_result_name(summary->result));
    json_string(&json, "category",
                audit->category != CR_NO_CATEGORY ? cr_category_name(audit->category) : NULL);
    if (audit->time_doubts & CR_DOUBT_MINUTES)
        json_string(&json, "category_note", minutes_note());
    print_json_faults(&json, game, audit);
    json_end_object(&json);
    return EXIT_OK;
}

static void print_faults(const pgn_game *game, const cr_pgn_audit *audit)
{
    cr_error fault = { 0 };

    for (int32_t i = 0; i < audit->findings; i++) {
        cr_pgn_record_finding(game->record, i, &fault);
        report_fault(stdout, game, &fault);
    }
    if (cr_pgn_record_fault(game->record, &fault) != CR_OK)
        report_fault(stdout, game, &fault);
}

/* Once for a file, since its games tend to share the tag. It is no fault of theirs. */
static void note_minutes(checker *state, const pgn_game *game, const cr_pgn_summary *summary)
{
    state->noted_path = game->path;
    hide_progress();
    print_safe(stdout, game->path, strlen(game->path));
    printf(SAY(":%" PRId64 ": game %" PRId64 ", note: %s\n",
               ":%" PRId64 ": партия %" PRId64 ", примечание: %s\n"),
           summary->line, game->number, minutes_note());
}

static int check_game(const pgn_game *game, void *context)
{
    checker *state = context;
    cr_pgn_summary summary = { .size = sizeof summary };
    cr_pgn_audit audit = { .size = sizeof audit };

    cr_pgn_record_summary(game->record, &summary, NULL);
    if (!state->legality_only &&
        cr_pgn_record_audit(game->record, state->solver, &audit, NULL) != CR_OK)
        return fail_memory();
    state->games++;
    state->plies += summary.plies;
    state->unreadable += summary.fault != CR_OK;
    state->with_findings += audit.findings > 0;

    const int status = summary.fault != CR_OK || audit.findings > 0 ? EXIT_FAULTS : EXIT_OK;
    if (state->json)
        return worse_status(status, print_json_game(state, game, &summary, &audit));
    if ((audit.time_doubts & CR_DOUBT_MINUTES) && state->noted_path != game->path)
        note_minutes(state, game, &summary);
    if (status != EXIT_OK)
        print_faults(game, &audit);
    return status;
}

static void print_summary(const checker *state)
{
    printf(
        "%" PRId64 " %s, %" PRId64 " %s: ", state->games,
        plural(state->games, (words){ "game", "партия" }, "партии", (words){ "games", "партий" }),
        state->plies,
        plural(state->plies, (words){ "ply", "полуход" }, "полухода",
               (words){ "plies", "полуходов" }));
    if (state->unreadable == 0 && state->with_findings == 0)
        puts(SAY("no faults", "ошибок нет"));
    else if (state->legality_only)
        printf(SAY("%" PRId64 " with errors\n", "с ошибками — %" PRId64 "\n"), state->unreadable);
    else
        printf(SAY("%" PRId64 " with errors, %" PRId64 " with findings\n",
                   "с ошибками — %" PRId64 ", с замечаниями — %" PRId64 "\n"),
               state->unreadable, state->with_findings);
}

static int run_check(const arguments *given)
{
    checker state = { .json = has_option(given, "--json"),
                      .legality_only = has_option(given, "--legality-only") };
    const bool deep = has_option(given, "--deep");
    int status = EXIT_OK;

    if (given->operand_count == 0)
        return fail_usage(SAY("check needs a PGN file, or - for standard input",
                              "команде check нужен файл PGN или «-» для стандартного ввода"));
    if (deep && state.legality_only)
        return fail_usage(SAY("--deep and --legality-only exclude each other",
                              "--deep и --legality-only исключают друг друга"));
    if (state.legality_only && has_option(given, "--drop-bad-variations"))
        return fail_usage(SAY("--legality-only would not report what --drop-bad-variations drops",
                              "с --legality-only не видно, что отбросил --drop-bad-variations"));
    if (!check_pgn_options(given))
        return EXIT_TROUBLE;
    if (cr_position_new(&state.position, NULL) != CR_OK ||
        (deep && cr_solver_new(&state.solver, NULL) != CR_OK)) {
        cr_position_free(state.position);
        return fail_memory();
    }
    for (int i = 0; i < given->operand_count; i++)
        status = worse_status(status, read_games(given, given->operands[i], 0, check_game, &state));
    if (!state.json && (state.games > 0 || status == EXIT_OK))
        print_summary(&state);
    free(state.tags.bytes);
    cr_solver_free(state.solver);
    cr_position_free(state.position);
    return status;
}

static const option check_options[] = {
    { "--json",
      NULL,
      { "print an object for each game", "выводить объект JSON для каждой партии" } },
    { "--legality-only", NULL, { "check the moves and nothing else", "проверять только ходы" } },
    { "--deep",
      NULL,
      { "search in full whether each winner could mate",
        "полным перебором проверять, мог ли победитель дать мат" } },
    DROP_VARIATIONS_OPTION,
    PGN_OPTIONS,
    { 0 },
};

const command check_command = {
    .name = "check",
    .usage = "[--json] [--legality-only] [--deep] FILE...",
    .summary = { "referee every game in PGN files", "проверить все партии в файлах PGN" },
    .details = { "An error is whatever stops a game from being read, such as an illegal move; the\n"
                 "next game is read as usual. A finding is a result that contradicts the board or\n"
                 "the Result tag, a move after the game had ended, a win by a side that could not\n"
                 "mate, a move number out of step, or text that is missing, doubtful or repaired.\n"
                 "Each is printed as file:line: message. The file - is standard input. Piece\n"
                 "letters and the encoding are detected game by game unless they are given.",
                 "Ошибка — всё, что мешает дочитать партию, например невозможный ход; следующая\n"
                 "партия читается как обычно. Замечание — результат, который противоречит позиции\n"
                 "или тегу Result, ход после окончания партии, победа стороны, которая не могла\n"
                 "дать мат, сбой в номерах ходов, а также пропущенный, сомнительный или\n"
                 "исправленный текст. Формат вывода — файл:строка: сообщение. Файл «-» означает\n"
                 "стандартный ввод. Обозначения фигур и кодировка, если они не заданы,\n"
                 "определяются для каждой партии." },
    .options = check_options,
    .run = run_check,
};
