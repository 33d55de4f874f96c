/* The legs through the board, notation and the solver. */
#include "tour.h"

static void look_at_men(tour *t, const cr_position *position)
{
    cr_squares boards[12] = { 0 };
    uint8_t men[64] = { 0 };

    LOOK(cr_position_pieces(position, men, sizeof men, NULL, &t->error));
    note_bytes(t, men, sizeof men);
    LOOK(cr_position_bitboards(position, boards, 12, NULL, &t->error));
    for (int i = 0; i < 12; i++)
        note(t, boards[i]);
}

void look_at_position(tour *t, const cr_position *position)
{
    look_at_men(t, position);
    LOOK_AT_TEXT(cr_position_fen, position, 0);
    LOOK_AT_STRUCT(cr_setup, cr_position_setup, position);
    LOOK_AT_MOVES(cr_position_legal_moves, position);
    note(t, cr_position_key(position));
    note(t, cr_position_turn(position));
    note(t, cr_position_checkers(position));
    note(t, cr_position_is_check(position));
    note(t, cr_position_is_checkmate(position));
    note(t, cr_position_is_stalemate(position));
    note(t, cr_position_quick_proof(position, CR_WHITE));
}

void look_at_board(tour *t, const handles *all)
{
    if (all->position)
        look_at_position(t, all->position);
    if (all->solver)
        LOOK_AT_MOVES(cr_solver_line, all->solver);
}

static void look_at_square(tour *t, cr_square square)
{
    const cr_position *position = t->own.position;

    note_name(t, cr_square_name(square));
    note(t, cr_square_color(square));
    note(t, cr_square_regions(square));
    note(t, cr_position_piece_at(position, square));
    note(t, cr_position_color_at(position, square));
    note(t, cr_position_attacks(position, square));
    note(t, cr_position_attackers(position, square, CR_BLACK));
    LOOK_AT_MOVES(cr_position_legal_moves_from, position, square);
}

static void look_at_move(tour *t, cr_move move)
{
    const cr_position *position = t->own.position;

    note(t, cr_move_make(cr_move_to(move), cr_move_from(move), cr_move_promotion(move)));
    note(t, cr_position_is_legal(position, move));
    note(t, cr_position_move_effects(position, move));
    note(t, cr_status_is_illegal_move(cr_position_validate_move(position, move, NULL)));
    LOOK_AT_TEXT(cr_move_uci, move);
    for (cr_notation notation = 0; cr_notation_name(notation); notation++)
        for (cr_letters letters = 0; cr_letters_name(letters); letters++)
            LOOK_AT_TEXT(cr_position_format_move, position, move, notation, letters);
}

static void play_typed_moves(tour *t)
{
    static const char *const typed[] = { "0-0-0", "BxE2", "К:e2", "h3xg2", "♕f3-g3", "gxh1=Q" };
    cr_position *position = t->own.position;
    cr_move move = CR_NO_MOVE;

    for (size_t i = 0; i < sizeof typed / sizeof *typed; i++) {
        LOOK_AT_MOVES(cr_position_move_candidates, position, TEXT(typed[i]), CR_LETTERS_ENGLISH);
        STEP(cr_position_parse_move(position, TEXT(typed[i]), 0, 0, &move, &t->error));
        look_at_move(t, move);
        STEP(cr_position_play(position, move, &t->error));
    }
    STEP(cr_move_parse_uci(TEXT("d1d8"), &move, &t->error));
    STEP_GIVES(cr_position_play(position, move, &t->error), CR_ERR_PATH_BLOCKED);
    LOOK_AT_TEXT(cr_position_diagram, position, CR_DIAGRAM_FIGURINES);
    LOOK_AT_TEXT(cr_position_svg, position, move, CR_DIAGRAM_FLIPPED);
}

static void list_moves_with_no_entries(tour *t)
{
    static uintptr_t empty_table[32768];
    uintptr_t entries[CR_MAX_MOVES];

    note(t, cr_position_try_moves(&t->own.position, empty_table, entries));
}

void walk_board(tour *t)
{
    const char *fen = "FEN: r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R W KQkq";
    cr_setup setup = { .size = sizeof setup };
    uint64_t nodes = 0;

    note(t, cr_version());
    note_name(t, cr_version_string());
    note_name(t, cr_repair_name(CR_REPAIR_WRAPPER));
    LOOK_AT_TEXT(cr_repair_message, CR_REPAIR_WRAPPER, CR_LANGUAGE_RUSSIAN);

    STEP(cr_position_new(&t->own.position, &t->error));
    STEP(cr_position_set_fen(t->own.position, TEXT(fen), 0, NULL, &t->error));
    STEP(cr_position_clone(t->own.position, &t->copy.position, &t->error));
    STEP(cr_position_perft(t->own.position, 3, &nodes, &t->error));
    note(t, nodes);
    list_moves_with_no_entries(t);
    for (int i = 0; i < 64; i++)
        look_at_square(t, cr_square_make(i % 8, i / 8));
    play_typed_moves(t);

    STEP(cr_position_set_chess960(t->copy.position, 959, &t->error));
    STEP(cr_position_setup(t->copy.position, &setup, &t->error));
    STEP(cr_position_set(t->copy.position, t->own.position, &t->error));
    STEP(cr_position_set_setup(t->own.position, &setup, &t->error));
    note(t, cr_position_equal(t->own.position, t->copy.position));
}

static void ask(tour *t, const char *fen, cr_verdict want)
{
    cr_answer answer = { .size = sizeof answer };
    cr_move line[512];
    size_t plies = 0;

    STEP(cr_position_set_fen(t->own.position, TEXT(fen), 0, NULL, &t->error));
    STEP(cr_solver_can_mate(t->own.solver, t->own.position, CR_WHITE, 0, 0, &answer, &t->error));
    note_words(t, &answer, sizeof answer);
    note_name(t, cr_verdict_name(answer.verdict));
    note_name(t, cr_proof_name(answer.proof));
    expect(t, answer.verdict == want ? CR_OK : CR_ERR_ARGUMENT, CR_OK, fen);
    if (answer.verdict == CR_VERDICT_NO)
        LOOK_AT_TEXT(cr_proof_message, answer.proof, CR_WHITE, CR_LANGUAGE_RUSSIAN);

    LOOK(cr_solver_line(t->own.solver, line, 512, &plies, &t->error));
    LOOK_AT_TEXT(cr_position_format_line, t->own.position, line, plies, CR_NOTATION_SAN,
                 CR_LETTERS_RUSSIAN, CR_LINE_NUMBERED);
}

void walk_mating(tour *t)
{
    STEP(cr_position_new(&t->own.position, &t->error));
    STEP(cr_solver_new(&t->own.solver, &t->error));
    ask(t, "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", CR_VERDICT_YES);
    ask(t, "k7/8/8/p1p1p1p1/P1P1P1P1/8/8/K7 w - - 0 1", CR_VERDICT_NO);
    ask(t, "8/8/3k4/4p3/8/8/8/N3K3 w - - 0 1", CR_VERDICT_YES);
    STEP(cr_solver_clone(t->own.solver, &t->copy.solver, &t->error));
}
