#include "asking.h"

const char *fen_of(const cr_position *position)
{
    static char fen[128];

    cr_position_fen(position, 0, fen, sizeof fen, NULL, NULL);
    return fen;
}

static bool line_mates(const cr_position *start, const cr_move *line, size_t plies, cr_color side)
{
    cr_position *position = NULL;
    bool legal = cr_position_clone(start, &position, NULL) == CR_OK;

    for (size_t i = 0; legal && i < plies; i++)
        legal = cr_position_play(position, line[i], NULL) == CR_OK;

    const bool mates =
        legal && cr_position_is_checkmate(position) && cr_position_turn(position) != side;

    cr_position_free(position);
    return mates;
}

cr_answer ask_within(cr_solver *solver, const cr_position *position, cr_color side,
                     int64_t max_nodes, int64_t max_bytes)
{
    const cr_proof quick = cr_position_quick_proof(position, side);
    cr_answer answer = { .size = sizeof answer };
    cr_move line[MAX_LINE];
    size_t plies = 0;

    if (cr_solver_can_mate(solver, position, side, max_nodes, max_bytes, &answer, NULL) != CR_OK ||
        cr_solver_line(solver, line, MAX_LINE, &plies, NULL) != CR_OK)
        ck_abort_msg("%s, side %d: the query failed", fen_of(position), side);
    if (answer.verdict == CR_VERDICT_YES ? !line_mates(position, line, plies, side) : plies > 0)
        ck_abort_msg("%s, side %d: the line is wrong", fen_of(position), side);
    if ((size_t)answer.plies != plies || (max_nodes && answer.nodes > max_nodes) ||
        (answer.verdict == CR_VERDICT_NO) != (answer.proof != CR_NO_PROOF) ||
        (quick != CR_NO_PROOF && quick != answer.proof))
        ck_abort_msg("%s, side %d: the answer contradicts itself", fen_of(position), side);
    return answer;
}

void expect_row(cr_solver *solver, const cr_position *position, const table *cases, int row,
                bool swapped)
{
    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++) {
        const char *want = cell(cases, row, (side == CR_WHITE) != swapped ? "white" : "black");
        const char *got = cr_verdict_name(ask_within(solver, position, side, 0, 0).verdict);

        if (strcmp(got, want) != 0)
            ck_abort_msg("%s, side %d: %s, not %s", fen_of(position), side, got, want);
    }
}

cr_solver *new_solver(void)
{
    cr_solver *solver = NULL;

    ASSERT_OK(cr_solver_new(&solver, NULL));
    return solver;
}

bool play_random_move(cr_position *position, uint64_t *seed, cr_move *played)
{
    cr_move moves[CR_MAX_MOVES];
    size_t count = 0;

    cr_position_legal_moves(position, moves, CR_MAX_MOVES, &count, NULL);
    if (count == 0)
        return false;
    *played = moves[next_random(seed) % count];
    return cr_position_play(position, *played, NULL) == CR_OK;
}
