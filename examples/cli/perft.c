#include <inttypes.h>

#include "command.h"

/* Prints the count under each move, as engines do, so that a difference can be traced. */
static cr_status divide(const cr_position *position, int32_t depth, uint64_t *total,
                        cr_error *error)
{
    cr_move moves[CR_MAX_MOVES];
    size_t count = 0;
    cr_position *next = NULL;
    cr_status status = cr_position_legal_moves(position, moves, CR_MAX_MOVES, &count, error);

    if (status == CR_OK)
        status = cr_position_new(&next, error);
    for (size_t i = 0; status == CR_OK && i < count && !ferror(stdout); i++) {
        char uci[CR_MAX_MOVE_TEXT_SIZE];
        uint64_t nodes = 0;

        if ((status = cr_position_set(next, position, error)) == CR_OK &&
            (status = cr_position_play(next, moves[i], error)) == CR_OK &&
            (status = cr_position_perft(next, depth - 1, &nodes, error)) == CR_OK &&
            (status = cr_move_uci(moves[i], uci, sizeof uci, NULL, error)) == CR_OK)
            printf("%s: %" PRIu64 "\n", uci, nodes);
        *total += nodes;
    }
    cr_position_free(next);
    return status;
}

static int run_perft(const arguments *given)
{
    const uint32_t flags = has_option(given, "--chess960") ? CR_POSITION_CHESS960 : 0;
    int32_t depth = 0;
    cr_position *position = NULL;

    if (given->operand_count == 0)
        return fail_usage(SAY("perft needs a depth", "команде perft нужна глубина"));
    if (!read_integer(given->operands[0], SAY("the depth", "глубина"), 0, CR_MAX_PERFT_DEPTH,
                      &depth))
        return EXIT_TROUBLE;
    const int exit_status = read_position(given, 1, flags, &position);
    if (exit_status != EXIT_OK)
        return exit_status;

    cr_error error = { 0 };
    uint64_t nodes = 0;
    const cr_status status = depth > 0 ? divide(position, depth, &nodes, &error)
                                       : cr_position_perft(position, depth, &nodes, &error);
    cr_position_free(position);
    if (status != CR_OK)
        return fail_with(&error);
    printf("%" PRIu64 "\n", nodes);
    return EXIT_OK;
}

static const option perft_options[] = {
    { "--chess960", NULL, { "castle as in Chess960", "рокировка по правилам шахмат-960" } },
    { 0 },
};

const command perft_command = {
    .name = "perft",
    .usage = "[--chess960] DEPTH [FEN]",
    .summary = { "count the sequences of DEPTH legal moves",
                 "подсчитать варианты длиной DEPTH полуходов" },
    .details = { "Prints the count after each legal move, then the total alone on the last line.\n"
                 "Without a FEN it starts from the initial position.",
                 "Выводит число вариантов после каждого возможного хода, а в последней строке —\n"
                 "только общий итог. Если FEN не указан, счёт идёт от начальной позиции." },
    .options = perft_options,
    .run = run_perft,
};
