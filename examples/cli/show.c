#include <stdlib.h>
#include <string.h>

#include "command.h"

enum { LINE_WIDTH = 80 };

/* What is shown: a game that starts from the FEN, and where its moves have led. */
typedef struct {
    cr_game *game;
    cr_position *position;
    cr_move last_move;
    cr_letters letters;
    uint32_t diagram_flags;
    cr_error error;
} scene;

/* Gives the reader the moves as a game file that starts from the position. */
static cr_status feed_moves(scene *shown, const char *moves, cr_pgn_reader *reader)
{
    cr_setup setup = { .size = sizeof setup };
    char fen[CR_MAX_FEN_SIZE];
    char tags[2 * CR_MAX_FEN_SIZE];

    cr_position_setup(shown->position, &setup, NULL);
    cr_position_fen(shown->position, 0, fen, sizeof fen, NULL, NULL);
    snprintf(tags, sizeof tags, "[Variant \"%s\"]\n[FEN \"%s\"]\n",
             setup.flags & CR_POSITION_CHESS960 ? "Chess960" : "Standard", fen);

    cr_status status = cr_pgn_reader_feed(reader, tags, strlen(tags), &shown->error);
    if (status == CR_OK)
        status = cr_pgn_reader_feed(reader, moves, strlen(moves), &shown->error);
    return status == CR_OK ? cr_pgn_reader_finish(reader, &shown->error) : status;
}

static int play_record(scene *shown, const cr_pgn_record *record)
{
    static cr_move moves[CR_PGN_MAX_PLIES];
    size_t count = 0;

    if (cr_pgn_record_fault(record, &shown->error) != CR_OK)
        return fail(EXIT_FAULTS, "%s", error_text(&shown->error));
    cr_pgn_record_moves(record, moves, CR_PGN_MAX_PLIES, &count, NULL);
    for (size_t i = 0; i < count; i++) {
        char text[CR_MAX_MOVE_TEXT_SIZE];

        shown->last_move = moves[i];
        cr_position_format_move(shown->position, moves[i], CR_NOTATION_SAN, shown->letters, text,
                                sizeof text, NULL, NULL);
        if (cr_game_play(shown->game, moves[i], 0, NULL, &shown->error) != CR_OK)
            return shown->error.code == CR_ERR_NO_MEMORY
                       ? fail_memory()
                       : fail(EXIT_FAULTS, "%s: %s", text, error_text(&shown->error));
        cr_game_position(shown->game, shown->position, NULL);
    }
    return EXIT_OK;
}

static int play_only_game(scene *shown, cr_pgn_reader *reader, cr_pgn_record *record)
{
    cr_pgn_event event = CR_PGN_END;

    if (cr_pgn_reader_next(reader, record, &event, &shown->error) != CR_OK)
        return fail_with(&shown->error);

    const int exit_status = play_record(shown, record);
    if (exit_status != EXIT_OK)
        return exit_status;
    if (cr_pgn_reader_next(reader, record, &event, &shown->error) != CR_OK)
        return fail_with(&shown->error);
    if (event == CR_PGN_END)
        return EXIT_OK;
    return fail(EXIT_FAULTS, SAY("--moves holds more than the moves of one game",
                                 "в --moves записано что-то кроме ходов одной партии"));
}

static int play_moves(scene *shown, const char *moves)
{
    const cr_pgn_options options = { .size = sizeof options,
                                     .flags = CR_PGN_FIXED_LETTERS | CR_PGN_KEEP_TEXT,
                                     .letters = shown->letters };
    cr_pgn_reader *reader = NULL;
    cr_pgn_record *record = NULL;
    const bool ready = cr_pgn_reader_new(&options, &reader, &shown->error) == CR_OK &&
                       cr_pgn_record_new(&record, &shown->error) == CR_OK &&
                       feed_moves(shown, moves, reader) == CR_OK;
    const int exit_status =
        ready ? play_only_game(shown, reader, record) : fail_with(&shown->error);

    cr_pgn_record_free(record);
    cr_pgn_reader_free(reader);
    return exit_status;
}

static cr_status print_svg(scene *shown)
{
    static char svg[CR_MAX_SVG_SIZE];
    const cr_status status =
        cr_position_svg(shown->position, shown->last_move, shown->diagram_flags, svg, sizeof svg,
                        NULL, &shown->error);

    if (status == CR_OK)
        fputs(svg, stdout);
    return status;
}

static cr_status print_board(scene *shown)
{
    char diagram[1024];
    char fen[CR_MAX_FEN_SIZE];
    cr_status status = cr_position_diagram(shown->position, shown->diagram_flags, diagram,
                                           sizeof diagram, NULL, &shown->error);

    if (status == CR_OK)
        status = cr_position_fen(shown->position, 0, fen, sizeof fen, NULL, &shown->error);
    if (status == CR_OK)
        printf("%s\nFEN: %s\n", diagram, fen);
    return status;
}

static cr_status print_state(scene *shown)
{
    const uint32_t claims = cr_game_claims(shown->game, CR_NO_MOVE);
    cr_ruling outcome = { .size = sizeof outcome };
    char ending[CR_MAX_MESSAGE_SIZE];
    cr_status status = cr_game_outcome(shown->game, &outcome, &shown->error);

    if (status == CR_OK && outcome.ending != CR_ENDING_NONE) {
        status = cr_ruling_message(&outcome, language, ending, sizeof ending, NULL, &shown->error);
        if (status == CR_OK)
            printf(SAY("Status: %s\n", "Положение: %s\n"), ending);
        return status;
    }
    printf(SAY("Status: %s to move%s%s%s\n", "Положение: ход %s%s%s%s\n"),
           cr_position_turn(shown->position) == CR_WHITE ? SAY("White", "белых")
                                                         : SAY("Black", "чёрных"),
           cr_position_is_check(shown->position) ? SAY(", in check", ", шах") : "",
           claims & CR_CLAIM_THREEFOLD ? SAY("; may claim a draw by repetition",
                                             "; можно потребовать ничью из-за повторения позиции")
                                       : "",
           claims & CR_CLAIM_FIFTY_MOVES ? SAY("; may claim a draw by the 50-move rule",
                                               "; можно потребовать ничью по правилу 50 ходов")
                                         : "");
    return status;
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(a, b);
}

static cr_status print_legal_moves(scene *shown)
{
    static char texts[CR_MAX_MOVES][CR_MAX_MOVE_TEXT_SIZE];
    cr_move moves[CR_MAX_MOVES];
    size_t count = 0;
    cr_status status =
        cr_position_legal_moves(shown->position, moves, CR_MAX_MOVES, &count, &shown->error);

    for (size_t i = 0; status == CR_OK && i < count; i++)
        status = cr_position_format_move(shown->position, moves[i], CR_NOTATION_SAN, shown->letters,
                                         texts[i], sizeof texts[i], NULL, &shown->error);
    if (status != CR_OK)
        return status;
    qsort(texts, count, sizeof *texts, compare_texts);
    printf(SAY("Legal moves: %zu", "Возможных ходов: %zu"), count);
    for (size_t i = 0, column = LINE_WIDTH; i < count; i++) {
        const size_t width = 1 + (size_t)text_width(texts[i]);

        if (column + width > LINE_WIDTH) {
            fputs("\n ", stdout);
            column = 1;
        }
        printf(" %s", texts[i]);
        column += width;
    }
    putchar('\n');
    return CR_OK;
}

static int show(scene *shown, const arguments *given)
{
    const char *moves = option_value(given, "--moves");

    if (cr_game_new(shown->position, NULL, NULL, NULL, &shown->game, &shown->error) != CR_OK)
        return fail_with(&shown->error);

    const int exit_status = moves ? play_moves(shown, moves) : EXIT_OK;
    if (exit_status != EXIT_OK)
        return exit_status;

    const bool printed = has_option(given, "--svg")
                             ? print_svg(shown) == CR_OK
                             : print_board(shown) == CR_OK && print_state(shown) == CR_OK &&
                                   print_legal_moves(shown) == CR_OK;
    return printed ? EXIT_OK : fail_with(&shown->error);
}

static int run_show(const arguments *given)
{
    const uint32_t flags = (has_option(given, "--chess960") ? CR_POSITION_CHESS960 : 0) |
                           (has_option(given, "--strict") ? CR_POSITION_STRICT : 0);
    scene shown = { .letters = CR_LETTERS_ENGLISH };

    if (!read_letters(given, &shown.letters))
        return EXIT_TROUBLE;
    shown.diagram_flags = (has_option(given, "--flip") ? CR_DIAGRAM_FLIPPED : 0) |
                          (shown.letters == CR_LETTERS_FIGURINE ? CR_DIAGRAM_FIGURINES : 0);

    int exit_status = read_position(given, 0, flags, &shown.position);
    if (exit_status == EXIT_OK)
        exit_status = show(&shown, given);
    cr_game_free(shown.game);
    cr_position_free(shown.position);
    return exit_status;
}

static const option show_options[] = {
    { "--svg", NULL, { "print an SVG image and nothing else", "вывести только рисунок SVG" } },
    { "--flip", NULL, { "put Black at the bottom", "показать доску со стороны чёрных" } },
    { "--moves", "TEXT", { "play these moves first", "сначала сделать эти ходы" } },
    { "--letters",
      "NAME",
      { "piece letters: en, ru, de, fr, es, nl or figurine",
        "обозначения фигур: en, ru, de, fr, es, nl или figurine" } },
    { "--chess960", NULL, { "castle as in Chess960", "рокировка по правилам шахмат-960" } },
    { "--strict", NULL, { "refuse a FEN that needs repair", "не исправлять FEN, а отвергать" } },
    { 0 },
};

const command show_command = {
    .name = "show",
    .usage = "[--svg] [FEN]",
    .summary = { "draw a position, with its status and legal moves",
                 "показать диаграмму, положение в партии и возможные ходы" },
    .details = { "Without a FEN it shows the initial position. Whatever is repaired in a FEN is\n"
                 "reported on standard error. Moves are read as in a PGN file, numbered or not "
                 "and\n"
                 "in any notation; the image highlights the last one.",
                 "Если FEN не указан, показывается начальная позиция. Обо всём, что исправлено в\n"
                 "FEN, сообщается в поток ошибок. Ходы читаются как в файле PGN, с номерами или\n"
                 "без, в любой нотации; последний из них выделяется на рисунке." },
    .options = show_options,
    .run = run_show,
};
