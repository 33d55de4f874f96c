#include <stdlib.h>
#include <string.h>

#include "games.h"
#include "progress.h"

typedef struct {
    uint32_t flags;
    bool terminal;
    const char *separator; /* what must end a game that was copied */
    text_buffer text;
} cleaner;

/* A terminal gets the lines of a faulty game, but nothing that could steer it. */
static void print_safe_lines(const char *text, size_t length)
{
    for (const char *end = text + length; text < end;) {
        const char *newline = memchr(text, '\n', (size_t)(end - text));

        print_safe(stdout, text, (size_t)((newline ? newline : end) - text));
        if (newline)
            putchar('\n');
        text = newline ? newline + 1 : end;
    }
}

static void print_text(const cleaner *state)
{
    if (state->terminal)
        print_safe_lines(state->text.bytes, state->text.length);
    else
        fwrite(state->text.bytes, 1, state->text.length, stdout);
}

static int copy_source(cleaner *state, const cr_pgn_record *record)
{
    text_buffer *text = &state->text;

    while (enlarge(text, cr_pgn_record_source(record, (uint8_t *)text->bytes, text->capacity,
                                              &text->length, NULL)))
        continue;
    if (!text->bytes)
        return fail_memory();
    print_text(state);
    state->separator = "\n\n";
    return EXIT_FAULTS;
}

static int write_record(cleaner *state, const cr_pgn_record *record)
{
    text_buffer *text = &state->text;
    cr_status status = CR_OK;

    do
        status = cr_pgn_record_write(record, state->flags, text->bytes, text->capacity,
                                     &text->length, NULL);
    while (enlarge(text, status));
    if (!text->bytes || status != CR_OK)
        return fail_memory();
    print_text(state);
    return EXIT_OK;
}

/* Whether a rewritten game would no longer show what a finding is about. */
static bool is_lost_in_rewriting(cr_status finding, cr_result result)
{
    return finding == CR_ERR_CUT_OFF || finding == CR_ERR_MOVES_IN_COMMENT ||
           finding == CR_ERR_DOUBTFUL_MOVE ||
           (finding == CR_ERR_RESULT_MISSING && result != CR_RESULT_NONE);
}

/* Findings about the play are left to `check`; these say that the text may have lost something. */
static bool is_damage(cr_status finding)
{
    return is_lost_in_rewriting(finding, CR_RESULT_NONE) || finding == CR_ERR_RESULT_MISSING ||
           finding == CR_ERR_MISNUMBERED || finding == CR_ERR_VARIATION_DROPPED ||
           finding == CR_ERR_UNREADABLE_RESULT;
}

static int clean_sound_game(cleaner *state, const pgn_game *game)
{
    cr_pgn_summary summary = { .size = sizeof summary };
    cr_pgn_audit audit = { .size = sizeof audit };
    cr_error finding = { 0 };
    bool must_copy = false;
    int status = EXIT_OK;

    cr_pgn_record_summary(game->record, &summary, NULL);
    cr_pgn_record_audit(game->record, NULL, &audit, NULL);
    for (int32_t i = 0; i < audit.findings; i++) {
        if (!is_damage(cr_pgn_record_finding(game->record, i, &finding)))
            continue;
        fflush(stdout);
        report_fault(stderr, game, &finding);
        must_copy |= is_lost_in_rewriting(finding.code, summary.result);
        status = EXIT_FAULTS;
    }
    return worse_status(status, must_copy ? copy_source(state, game->record)
                                          : write_record(state, game->record));
}

static int clean_game(const pgn_game *game, void *context)
{
    cleaner *state = context;
    cr_error fault = { 0 };

    if (state->terminal)
        hide_progress();
    if (game->event == CR_PGN_OVERFLOW)
        return copy_source(state, game->record);
    fputs(state->separator, stdout);
    state->separator = "";
    if (cr_pgn_record_fault(game->record, &fault) == CR_OK)
        return game->event == CR_PGN_GAME ? clean_sound_game(state, game)
                                          : write_record(state, game->record);
    fflush(stdout);
    report_fault(stderr, game, &fault);
    return copy_source(state, game->record);
}

static int run_clean(const arguments *given)
{
    cleaner state = { .terminal = is_terminal(stdout), .separator = "" };
    int status = EXIT_OK;

    if (given->operand_count == 0)
        return fail_usage(SAY("clean needs a PGN file, or - for standard input",
                              "команде clean нужен файл PGN или «-» для стандартного ввода"));
    if (!check_pgn_options(given))
        return EXIT_TROUBLE;
    state.flags = (has_option(given, "--no-comments") ? CR_PGN_NO_COMMENTS : 0U) |
                  (has_option(given, "--no-nags") ? CR_PGN_NO_NAGS : 0U) |
                  (has_option(given, "--no-variations") ? CR_PGN_NO_VARIATIONS : 0U);
    for (int i = 0; i < given->operand_count; i++)
        status = worse_status(
            status, read_games(given, given->operands[i], CR_PGN_KEEP_TEXT, clean_game, &state));
    fputs(state.separator, stdout);
    free(state.text.bytes);
    return status;
}

static const option clean_options[] = {
    { "--no-comments", NULL, { "leave out comments", "убрать комментарии" } },
    { "--no-nags", NULL, { "leave out signs such as ! and +-", "убрать оценки вроде ! и +-" } },
    { "--no-variations", NULL, { "leave out variations", "убрать варианты" } },
    DROP_VARIATIONS_OPTION,
    PGN_OPTIONS,
    { 0 },
};

const command clean_command = {
    .name = "clean",
    .usage = "FILE...",
    .summary = { "rewrite PGN files in export format",
                 "переписать файлы PGN в стандартном формате" },
    .details = { "Writes the games to standard output in UTF-8, with English SAN, the seven-tag\n"
                 "roster and lines of under 80 characters; the files themselves are not changed.\n"
                 "A game that cannot be read, or may be cut off or misread, is reported on\n"
                 "standard error and copied as it is. One that is misnumbered is reported and\n"
                 "keeps its numbers. Text between games is kept on lines that begin with %.",
                 "Выводит партии на стандартный вывод в UTF-8: английская нотация SAN, семь\n"
                 "обязательных тегов, строки короче 80 знаков; сами файлы не меняются. О партии,\n"
                 "которая не читается, оборвана или допускает два прочтения, сообщается в поток\n"
                 "ошибок, а она копируется как есть. О сбое в номерах ходов тоже сообщается, и\n"
                 "номера остаются прежними. Текст между партиями сохраняется в строках,\n"
                 "начинающихся со знака %." },
    .options = clean_options,
    .run = run_clean,
};
