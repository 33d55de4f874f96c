#include <stdlib.h>
#include <string.h>

#include "command.h"

/* Far more than any FEN or EPD record takes. */
enum { MAX_LINE = 4096 };

/* How every question of one run is asked. */
typedef struct {
    cr_solver *solver; /* NULL for the quick proof */
    int32_t nodes;
    int32_t megabytes;
    uint32_t flags;
} search_settings;

static cr_status ask(const search_settings *how, const cr_position *position, cr_color side,
                     cr_answer *answer, cr_error *error)
{
    *answer = (cr_answer){ .size = sizeof *answer };
    if (how->solver)
        return cr_solver_can_mate(how->solver, position, side, how->nodes,
                                  (int64_t)how->megabytes * 1000000, answer, error);
    answer->proof = cr_position_quick_proof(position, side);
    answer->verdict = answer->proof != CR_NO_PROOF ? CR_VERDICT_NO : CR_VERDICT_UNKNOWN;
    return CR_OK;
}

static int print_mating_line(const cr_solver *solver, const cr_position *position, size_t plies)
{
    /* A move number takes no more room than a move. */
    const size_t capacity = plies * 2 * CR_MAX_MOVE_TEXT_SIZE;
    const cr_letters letters = SAY(CR_LETTERS_ENGLISH, CR_LETTERS_RUSSIAN);
    cr_move *moves = malloc(plies * sizeof *moves);
    char *text = malloc(capacity);
    cr_error error = { 0 };
    int exit_status = EXIT_OK;

    if (!moves || !text)
        exit_status = fail_memory();
    else if (cr_solver_line(solver, moves, plies, &plies, &error) != CR_OK ||
             cr_position_format_line(position, moves, plies, CR_NOTATION_SAN, letters,
                                     CR_LINE_NUMBERED, text, capacity, NULL, &error) != CR_OK)
        exit_status = fail_with(&error);
    else
        printf("  %s\n", text);
    free(moves);
    free(text);
    return exit_status;
}

static int explain_side(const search_settings *how, const cr_position *position, cr_color side)
{
    static const words sides[] = { { "White", "Белые" }, { "Black", "Чёрные" } };
    static const words verdicts[] = {
        [CR_VERDICT_UNKNOWN] = { "unknown", "неизвестно" },
        [CR_VERDICT_YES] = { "yes", "да" },
        [CR_VERDICT_NO] = { "no", "нет" },
    };
    char proof[CR_MAX_MESSAGE_SIZE];
    cr_error error = { 0 };
    cr_answer answer;

    if (ask(how, position, side, &answer, &error) != CR_OK ||
        (answer.proof != CR_NO_PROOF && cr_proof_message(answer.proof, side, language, proof,
                                                         sizeof proof, NULL, &error) != CR_OK))
        return fail_with(&error);
    printf("%s: %s\n", said(sides[side]), said(verdicts[answer.verdict]));
    if (answer.plies > 0)
        return print_mating_line(how->solver, position, (size_t)answer.plies);
    if (answer.verdict == CR_VERDICT_NO)
        printf("  %s\n", proof);
    else if (answer.verdict == CR_VERDICT_YES)
        puts(SAY("  it is checkmate already", "  мат уже на доске"));
    else if (how->solver)
        puts(SAY("  the budget is spent; --nodes and --memory raise it",
                 "  лимит перебора исчерпан; его повышают --nodes и --memory"));
    else
        puts(SAY("  the quick proof shows nothing; try without --quick",
                 "  быстрая проверка ничего не доказала; попробуйте без --quick"));
    return EXIT_OK;
}

static int explain_position(const search_settings *how, const arguments *given)
{
    cr_position *position = NULL;
    int exit_status = read_position(given, 0, how->flags, &position);

    for (cr_color side = CR_WHITE; exit_status == EXIT_OK && side <= CR_BLACK; side++)
        exit_status = explain_side(how, position, side);
    cr_position_free(position);
    return exit_status;
}

/* Reads a line without its ending. `length` is the whole of it, even past MAX_LINE. */
static bool read_line(FILE *input, char line[MAX_LINE], size_t *length)
{
    int byte = 0;

    for (*length = 0; (byte = getc(input)) != EOF && byte != '\n'; ++*length)
        if (*length < MAX_LINE)
            line[*length] = (char)byte;
    if (*length > 0 && *length <= MAX_LINE && line[*length - 1] == '\r')
        --*length;
    return byte != EOF || *length > 0;
}

/* A faulty line keeps its row, so that the output stays in step with the input. */
static int answer_line(const search_settings *how, cr_position *position, const char *line,
                       size_t length, long long number)
{
    const char *verdicts[2] = { "error", "error" };
    const char *fault =
        length > MAX_LINE ? SAY("too long for a FEN", "слишком длинна для FEN") : NULL;
    cr_error error = { 0 };

    if (!fault && cr_position_set_fen(position, line, length, how->flags, NULL, &error) != CR_OK)
        fault = error_text(&error);
    for (cr_color side = CR_WHITE; !fault && side <= CR_BLACK; side++) {
        cr_answer answer;

        if (ask(how, position, side, &answer, &error) != CR_OK)
            return fail_with(&error);
        verdicts[side] = cr_verdict_name(answer.verdict);
    }
    print_safe(stdout, line, length < MAX_LINE ? length : MAX_LINE);
    printf("\t%s\t%s\n", verdicts[CR_WHITE], verdicts[CR_BLACK]);
    /* A program at the other end of a pipe may be waiting for this row. */
    fflush(stdout);
    return fault ? fail(EXIT_FAULTS, SAY("line %lld: %s", "строка %lld: %s"), number, fault)
                 : EXIT_OK;
}

static int answer_lines(const search_settings *how)
{
    FILE *input = open_input("-");
    cr_position *position = NULL;
    char line[MAX_LINE];
    size_t length = 0;
    int worst = cr_position_new(&position, NULL) == CR_OK ? EXIT_OK : fail_memory();

    for (long long number = 1;
         worst != EXIT_TROUBLE && !ferror(stdout) && read_line(input, line, &length); number++) {
        const int exit_status = length ? answer_line(how, position, line, length, number) : EXIT_OK;

        worst = exit_status > worst ? exit_status : worst;
    }
    cr_position_free(position);
    return close_input(input, "-") ? worst : EXIT_TROUBLE;
}

static bool read_budget(const arguments *given, const char *name, int32_t *value)
{
    return !has_option(given, name) ||
           read_integer(option_value(given, name), name, 1, INT32_MAX, value);
}

static int run_can_mate(const arguments *given)
{
    search_settings how = { .flags = has_option(given, "--chess960") ? CR_POSITION_CHESS960 : 0 };

    if (!read_budget(given, "--nodes", &how.nodes) ||
        !read_budget(given, "--memory", &how.megabytes))
        return EXIT_TROUBLE;
    if (has_option(given, "--quick")) {
        if (how.nodes || how.megabytes)
            return fail_usage(SAY("--quick takes no budget", "с --quick лимиты не задаются"));
    } else if (cr_solver_new(&how.solver, NULL) != CR_OK) {
        return fail_memory();
    }

    const bool from_input = given->operand_count == 0 ||
                            (given->operand_count == 1 && strcmp(given->operands[0], "-") == 0);
    const int exit_status = from_input ? answer_lines(&how) : explain_position(&how, given);

    cr_solver_free(how.solver);
    return exit_status;
}

static const option can_mate_options[] = {
    { "--quick",
      NULL,
      { "only the quick proof: no or unknown", "только быстрая проверка: no или unknown" } },
    { "--chess960", NULL, { "castle as in Chess960", "рокировка по правилам шахмат-960" } },
    { "--nodes", "N", { "look at no more than N positions", "рассмотреть не более N позиций" } },
    { "--memory",
      "MB",
      { "search with no more than MB megabytes", "занять под перебор не более MB мегабайт" } },
    { 0 },
};

const command can_mate_command = {
    .name = "can-mate",
    .usage = "[--quick] [FEN]",
    .summary = { "say whether each side can still checkmate",
                 "определить, может ли каждая из сторон поставить мат" },
    .details = { "Answers yes with a mating line, no with the proof, or unknown if the budget is\n"
                 "spent. Both sides cooperate, and the move counters play no part.\n"
                 "Without a FEN it reads one a line from standard input, and prints for each the\n"
                 "FEN, White's answer and Black's, separated by tabs; a faulty one gets \"error\".",
                 "Отвечает «да» с матующим вариантом, «нет» с доказательством или «неизвестно»,\n"
                 "если лимит исчерпан. Стороны помогают друг другу; счётчики ходов не "
                 "учитываются.\n"
                 "Если FEN не указан, читает по одному в строке со стандартного ввода и выводит\n"
                 "через табуляцию FEN и ответы для белых и чёрных: yes, no, unknown или error." },
    .options = can_mate_options,
    .run = run_can_mate,
};
