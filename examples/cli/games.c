#include "games.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "progress.h"

enum { CHUNK_SIZE = 65536 };

typedef struct {
    FILE *file;
    cr_pgn_reader *reader;
    pgn_game game;
    uint32_t flags;
    bool has_text;
    game_visitor *visit;
    void *context;
} reading;

static bool read_pgn_options(const arguments *given, cr_pgn_options *options)
{
    const char *encoding = option_value(given, "--encoding");
    cr_error error = { 0 };

    if (has_option(given, "--letters"))
        options->flags |= CR_PGN_FIXED_LETTERS;
    if (has_option(given, "--drop-bad-variations"))
        options->flags |= CR_PGN_DROP_BAD_VARIATIONS;
    if (encoding &&
        cr_encoding_parse(encoding, strlen(encoding), &options->encoding, &error) != CR_OK) {
        fail_usage("%s", error_text(&error));
        return false;
    }
    return read_letters(given, &options->letters);
}

bool check_pgn_options(const arguments *given)
{
    cr_pgn_options options = { .size = sizeof options };

    return read_pgn_options(given, &options);
}

static int fail_to_feed(const reading *file, const cr_error *error)
{
    if (error->code != CR_ERR_COMPRESSED)
        return fail_with(error);
    return fail(EXIT_TROUBLE,
                SAY("%s is compressed: unpack it, or pipe it in and name the file \"-\"",
                    "файл %s сжат: распакуйте его или подайте на стандартный ввод, указав «-»"),
                file->game.path);
}

static int feed_reader(reading *file)
{
    static char chunk[CHUNK_SIZE];
    const size_t length = fread(chunk, 1, sizeof chunk, file->file);
    cr_error error = { 0 };

    if (ferror(file->file) || ferror(stdout))
        return EXIT_TROUBLE;
    show_progress(cr_pgn_reader_offset(file->reader), file->game.number);
    if ((length > 0 ? cr_pgn_reader_feed(file->reader, chunk, length, &error)
                    : cr_pgn_reader_finish(file->reader, &error)) != CR_OK)
        return fail_to_feed(file, &error);
    return EXIT_OK;
}

static int visit_games(reading *file)
{
    pgn_game *game = &file->game;
    cr_error error = { 0 };
    int status = EXIT_OK;

    while (status != EXIT_TROUBLE) {
        if (cr_pgn_reader_next(file->reader, game->record, &game->event, &error) != CR_OK)
            return fail_with(&error);
        if (game->event == CR_PGN_END)
            break;
        game->number += game->event == CR_PGN_GAME;
        file->has_text |= game->event == CR_PGN_TEXT;
        if (game->event == CR_PGN_NEED_INPUT)
            status = worse_status(status, feed_reader(file));
        else if (game->event == CR_PGN_GAME || (file->flags & CR_PGN_KEEP_TEXT))
            status = worse_status(status, file->visit(game, file->context));
    }
    hide_progress();
    if (status != EXIT_OK || game->number > 0)
        return status;
    if (!file->has_text)
        return fail(EXIT_OK, SAY("%s is empty", "файл %s пуст"), game->path);
    return fail(EXIT_FAULTS,
                SAY("%s holds text but no game: is it a PGN file?",
                    "в файле %s есть текст, но нет ни одной партии: точно ли это PGN?"),
                game->path);
}

int read_open_games(const arguments *given, open_file input, uint32_t flags, game_visitor *visit,
                    void *context)
{
    cr_pgn_options options = { .size = sizeof options, .flags = flags | CR_PGN_KEEP_TEXT };
    reading file = { .file = input.stream,
                     .game.path = input.path,
                     .flags = flags,
                     .visit = visit,
                     .context = context };
    cr_error error = { 0 };
    int status = EXIT_OK;

    read_pgn_options(given, &options);
    start_progress(file.file);
    if (cr_pgn_reader_new(&options, &file.reader, &error) != CR_OK ||
        cr_pgn_record_new(&file.game.record, &error) != CR_OK)
        status = fail_with(&error);
    else if (input.head_length > 0 &&
             cr_pgn_reader_feed(file.reader, input.head, input.head_length, &error) != CR_OK)
        status = fail_to_feed(&file, &error);
    else
        status = visit_games(&file);
    cr_pgn_record_free(file.game.record);
    cr_pgn_reader_free(file.reader);
    return status;
}

int read_games(const arguments *given, const char *path, uint32_t flags, game_visitor *visit,
               void *context)
{
    const open_file input = { .path = path,
                              .stream = check_pgn_options(given) ? open_input(path) : NULL };

    if (!input.stream)
        return EXIT_TROUBLE;

    const int status = read_open_games(given, input, flags, visit, context);
    return close_input(input.stream, path) ? status : EXIT_TROUBLE;
}

void report_fault(FILE *out, const pgn_game *game, const cr_error *fault)
{
    hide_progress();
    print_safe(out, game->path, strlen(game->path));
    fprintf(out,
            SAY(":%" PRId64 ": game %" PRId64 ", column %" PRId64 ": %s\n",
                ":%" PRId64 ": партия %" PRId64 ", столбец %" PRId64 ": %s\n"),
            fault->line, game->number, fault->column, error_text(fault));
}

bool enlarge(text_buffer *text, cr_status status)
{
    if (text->bytes ? status != CR_ERR_BUFFER_TOO_SMALL : status != CR_OK)
        return false;

    const size_t capacity = text->length + CHUNK_SIZE;
    free(text->bytes);
    text->bytes = malloc(capacity);
    text->capacity = text->bytes ? capacity : 0;
    return text->bytes != NULL;
}
