#include "boards.h"

#include <stdlib.h>
#include <string.h>

#include "competition_file.h"
#include "json.h"
#include "table.h"

enum { NAME_WIDTH = 33, MOST_DIGITS = 4 };

/* Moves `text` past a start number; -1 if none is there. */
static int32_t take_number(const char **text)
{
    const size_t digits = strspn(*text, "0123456789");
    const char *start = *text;

    *text += digits;
    return digits == 0 || digits > MOST_DIGITS ? -1 : (int32_t)strtol(start, NULL, 10);
}

static int add_player(const cr_competition *competition, int32_t number, board_list *boards)
{
    const int32_t id = number == 0 ? 0 : cr_competition_id_of_number(competition, number);

    if (number != 0 && id == 0)
        return fail(EXIT_FAULTS,
                    SAY("nobody has the start number %d", "нет участника со стартовым номером %d"),
                    (int)number);
    boards->ids[boards->count++] = id;
    return EXIT_OK;
}

int parse_boards(const cr_competition *competition, const char *text, board_list *boards)
{
    static const char separators[] = ", \t\r\n";
    const char *rest = text + strspn(text, separators);
    int status = EXIT_OK;

    boards->ids = calloc(strlen(text) + 1, sizeof *boards->ids);
    if (!boards->ids)
        return fail_memory();
    do {
        const int32_t white = take_number(&rest);
        int32_t black = -1;

        if (*rest == '-') {
            rest++;
            black = take_number(&rest);
        }
        if (white <= 0 || black < 0)
            return fail_usage(SAY("write boards as \"3-1,5-0\", where 0 is the bye, not \"%s\"",
                                  "пары пишутся как «3-1,5-0», где 0 — без пары, а не «%s»"),
                              text);
        status = add_player(competition, white, boards);
        if (status == EXIT_OK)
            status = add_player(competition, black, boards);
        rest += strspn(rest, separators);
    } while (status == EXIT_OK && *rest != '\0');
    return status;
}

static cr_proposed_board board_at(const cr_proposal *proposal, int32_t number)
{
    cr_proposed_board board = { .size = sizeof board };

    cr_proposal_board(proposal, number, &board, NULL);
    return board;
}

static const char *reason_for(const cr_proposal *proposal, int32_t number)
{
    static char text[CR_MAX_MESSAGE_SIZE];

    cr_proposal_explain(proposal, number, language, text, sizeof text, NULL, NULL);
    return text;
}

static void add_side_columns(table *grid, const char *heading, bool with_score)
{
    table_add_column(grid, SAY("No.", "№"), figure_column(0));
    table_add_column(grid, heading, text_column(NAME_WIDTH));
    if (with_score)
        table_add_column(grid, SAY("Score", "Очки"), figure_column(0));
}

static void add_board_row(table *grid, const cr_competition *competition, int32_t number,
                          const cr_proposed_board *board, bool with_scores)
{
    table_add_figure(grid, whole_number(number));
    table_add_figure(grid, whole_number(board->white_number));
    table_add_text(grid, name_of_participant(competition, board->white).text);
    if (with_scores)
        table_add_figure(grid, points(board->white_score));
    if (board->black == 0) {
        table_add_text(grid, "");
        table_add_text(grid, SAY("bye", "без пары"));
    } else {
        table_add_figure(grid, whole_number(board->black_number));
        table_add_text(grid, name_of_participant(competition, board->black).text);
        if (with_scores)
            table_add_figure(grid, points(board->black_score));
    }
    table_end_row(grid, NULL);
}

int print_proposal(const cr_competition *competition, const cr_proposal *proposal, int32_t round,
                   bool explain)
{
    const bool with_scores = cr_competition_get(competition, CR_SETTING_SYSTEM) == CR_SYSTEM_SWISS;
    table grid = { 0 };

    table_add_column(&grid, SAY("Board", "Доска"), figure_column(0));
    add_side_columns(&grid, SAY("White", "Белые"), with_scores);
    add_side_columns(&grid, SAY("Black", "Чёрные"), with_scores);
    for (int32_t number = 1; number <= cr_proposal_board_count(proposal); number++) {
        const cr_proposed_board board = board_at(proposal, number);

        add_board_row(&grid, competition, number, &board, with_scores);
        if (explain)
            table_end_row(&grid, reason_for(proposal, number));
    }
    printf(SAY("Round %d\n", "Тур %d\n"), (int)round);

    const int status = table_print_text(&grid, stdout);

    table_free(&grid);
    return status;
}

int print_proposal_json(const cr_competition *competition, const cr_proposal *proposal,
                        int32_t round, bool explain)
{
    json_writer json = { 0 };

    for (int32_t number = 1; number <= cr_proposal_board_count(proposal); number++) {
        const cr_proposed_board board = board_at(proposal, number);
        const bool is_game = board.black != 0;
        const participant_name black = name_of_participant(competition, board.black);

        json_begin_object(&json, NULL);
        json_integer(&json, "round", round);
        json_integer(&json, "board", number);
        json_integer(&json, "white", board.white_number);
        json_figure(&json, "black", figure_if(is_game, whole_number(board.black_number)));
        json_string(&json, "white_name", name_of_participant(competition, board.white).text);
        json_string(&json, "black_name", is_game ? black.text : NULL);
        if (explain) {
            const bool has_scores = board.color_rule != CR_COLOR_RULE_TABLE;

            json_figure(&json, "white_score", figure_if(has_scores, points(board.white_score)));
            json_figure(&json, "black_score",
                        figure_if(has_scores && is_game, points(board.black_score)));
            json_figure(&json, "bracket",
                        figure_if(board.bracket > 0, whole_number(board.bracket)));
            json_string(&json, "color_rule", cr_color_rule_name(board.color_rule));
            json_string(&json, "reason", reason_for(proposal, number));
        }
        json_end_object(&json);
    }
    return EXIT_OK;
}

void print_faults_json(const char *path, int32_t round, const cr_judgement *judgement)
{
    json_writer json = { 0 };

    json_begin_object(&json, NULL);
    json_string(&json, "file", path);
    json_integer(&json, "round", round);
    json_bool(&json, "agrees", cr_judgement_fault_count(judgement) == 0);
    json_begin_array(&json, "faults");
    for (size_t index = 0; index < cr_judgement_fault_count(judgement); index++) {
        cr_pairing_fault fault = { .size = sizeof fault };
        char message[CR_MAX_MESSAGE_SIZE];

        cr_judgement_fault(judgement, index, &fault, NULL);
        cr_judgement_explain(judgement, index, language, message, sizeof message, NULL, NULL);
        json_begin_object(&json, NULL);
        json_string(&json, "criterion", cr_criterion_name(fault.criterion));
        json_bool(&json, "absolute", fault.is_absolute);
        json_figure(&json, "board", figure_if(fault.board > 0, whole_number(fault.board)));
        json_figure(&json, "bracket", figure_if(fault.bracket > 0, whole_number(fault.bracket)));
        json_string(&json, "message", message);
        json_end_object(&json);
    }
    json_end_array(&json);
    json_end_object(&json);
}

void print_faults(const char *path, int32_t round, const cr_judgement *judgement)
{
    for (size_t index = 0; index < cr_judgement_fault_count(judgement); index++) {
        char message[CR_MAX_MESSAGE_SIZE];

        cr_judgement_explain(judgement, index, language, message, sizeof message, NULL, NULL);
        print_padded(path, 0);
        printf(SAY(": round %d: %s\n", ": тур %d: %s\n"), (int)round, message);
    }
}
