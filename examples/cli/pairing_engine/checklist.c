/* -l: the state in which each player was paired, as a table with a tab after every cell. */
#include <stdlib.h>

#include "../figure.h"
#include "engine.h"

typedef struct {
    int32_t id;
    int32_t number;
    int32_t opponent_number; /* 0 for the bye */
    int32_t score;
    size_t position; /* in the initial ranking */
    cr_color color;
    cr_pairing_state state;
} checklist_row;

typedef struct {
    FILE *out;
    const cr_competition *competition;
    int32_t round;
    int number_width;
    int score_width;
} checklist;

static int larger(int one, int other)
{
    return one > other ? one : other;
}

/* As the other engines write it: with one decimal, unless it needs two. */
static figure score_text(int32_t score)
{
    figure text = { "" };
    const bool is_fine = score % 10 != 0;

    snprintf(text.text, sizeof text.text, "%s%d.%0*d", score < 0 ? "-" : "", abs(score / 100),
             is_fine ? 2 : 1, abs(score % 100) / (is_fine ? 1 : 10));
    return text;
}

static int compare_rows(const void *first, const void *second)
{
    const checklist_row *one = first;
    const checklist_row *other = second;

    if (one->score != other->score)
        return one->score > other->score ? -1 : 1;
    return one->position < other->position ? -1 : 1;
}

/* Fills `rows` in pairing order, and counts them. At first a row stands at its start number. */
static size_t list_rows(const cr_competition *competition, const cr_proposal *proposal,
                        checklist_row *rows)
{
    size_t count = 0;

    for (int32_t number = 1; number <= cr_proposal_board_count(proposal); number++) {
        cr_proposed_board board = { .size = sizeof board };

        cr_proposal_board(proposal, number, &board, NULL);
        rows[board.white_number] = (checklist_row){
            board.white,
            board.white_number,
            board.black_number,
            board.white_score,
            0,
            CR_WHITE,
            { .size = sizeof(cr_pairing_state) },
        };
        rows[board.black_number] = (checklist_row){
            board.black,
            board.black_number,
            board.white_number,
            board.black_score,
            0,
            CR_BLACK,
            { .size = sizeof(cr_pairing_state) },
        };
        cr_proposal_state(proposal, number, CR_WHITE, &rows[board.white_number].state, NULL);
        cr_proposal_state(proposal, number, CR_BLACK, &rows[board.black_number].state, NULL);
    }
    for (size_t index = 0; index < cr_competition_participant_count(competition); index++) {
        cr_participant player = { .size = sizeof player };

        cr_competition_participant(competition, cr_competition_id_at(competition, index), &player,
                                   NULL);
        rows[player.number].position = index;
    }
    for (size_t number = 1; number <= CR_MAX_PARTICIPANTS; number++) {
        if (rows[number].id != 0)
            rows[count++] = rows[number];
    }
    qsort(rows, count, sizeof *rows, compare_rows);
    return count;
}

static int round_width(const checklist *list, int32_t round)
{
    return larger(list->number_width, snprintf(NULL, 0, "R%d", (int)round));
}

static int pair_width(const checklist *list)
{
    return list->number_width + (int)sizeof "(W)" - 1;
}

static void print_heading(const checklist *list)
{
    fprintf(list->out, "%*s\t%*s\t", list->number_width, "ID", list->score_width, "Pts");
    for (int32_t round = 1; round <= list->round; round++)
        fputc('-', list->out);
    fprintf(list->out, "\tPref\tC2\tC14\tC16\t%*s\t", pair_width(list), "Cur");
    for (int32_t round = 1; round < list->round; round++) {
        const int padding = round_width(list, round) - snprintf(NULL, 0, "R%d", (int)round);

        fprintf(list->out, "%*sR%d\t", padding, "", (int)round);
    }
    fputc('\n', list->out);
}

static const char *preference_text(const cr_pairing_state *state)
{
    static const char *const texts[][2] = {
        [CR_PREFERENCE_NONE] = { "A", "A" },
        [CR_PREFERENCE_MILD] = { "w", "b" },
        [CR_PREFERENCE_STRONG] = { "(W)", "(B)" },
        [CR_PREFERENCE_ABSOLUTE] = { "W", "B" },
    };

    return texts[state->preference][state->preferred_color == CR_BLACK];
}

static const char *float_text(int32_t direction)
{
    static const char *const texts[] = { "D", "", "U" };

    return texts[direction + 1];
}

static void print_row(const checklist *list, const checklist_row *row)
{
    int32_t opponents[CR_MAX_ROUNDS] = { 0 };
    char colors[CR_MAX_ROUNDS + 1] = "";
    figure pair = { "(bye)" };
    size_t games = 0;

    for (int32_t round = 1; round < list->round; round++) {
        cr_participant_round entry = { .size = sizeof entry };

        cr_competition_participant_round(list->competition, row->id, round, &entry, NULL);
        if (entry.outcome >= CR_OUTCOME_WIN && entry.outcome <= CR_OUTCOME_ADJOURNED) {
            opponents[round] = entry.opponent_number;
            colors[games++] = entry.color == CR_WHITE ? 'W' : 'B';
        }
    }
    if (row->opponent_number != 0)
        snprintf(pair.text, sizeof pair.text, "(%d%c)", (int)row->opponent_number,
                 row->color == CR_WHITE ? 'W' : 'B');
    fprintf(list->out, "%*d\t%*s\t%*s\t%4s\t%2s\t%3s\t%3s\t%*s\t", list->number_width,
            (int)row->number, list->score_width, score_text(row->score).text, (int)list->round,
            colors, preference_text(&row->state), row->state.may_get_bye ? "Y" : "N",
            float_text(row->state.last_float), float_text(row->state.earlier_float),
            pair_width(list), pair.text);
    /* With a precision of 0, no opponent prints as blanks. */
    for (int32_t round = 1; round < list->round; round++)
        fprintf(list->out, "%*.0d\t", round_width(list, round), (int)opponents[round]);
    fputc('\n', list->out);
}

int print_checklist(FILE *out, const cr_competition *competition, const cr_proposal *proposal,
                    int32_t round, bool with_heading)
{
    if (!out)
        return ENGINE_DONE;

    checklist list = { out, competition, round, sizeof "ID" - 1, sizeof "Pts" - 1 };
    checklist_row *rows = calloc(CR_MAX_PARTICIPANTS + 1, sizeof *rows);

    if (!rows)
        return fail_engine_memory();

    const size_t count = list_rows(competition, proposal, rows);

    for (const checklist_row *row = rows; row < rows + count; row++) {
        list.number_width = larger(list.number_width, snprintf(NULL, 0, "%d", (int)row->number));
        list.score_width = larger(list.score_width, text_width(score_text(row->score).text));
    }
    if (with_heading)
        fprintf(out, "Round #%d\n", (int)round);
    print_heading(&list);
    for (size_t index = 0; index < count; index++) {
        if (index == 0 || rows[index].score != rows[index - 1].score)
            fputc('\n', out);
        print_row(&list, &rows[index]);
    }
    fputc('\n', out);
    free(rows);
    return ENGINE_DONE;
}

void end_checklist(FILE *out)
{
    if (out)
        fprintf(out, "chessrules-pairing %s\n", cr_version_string());
}
