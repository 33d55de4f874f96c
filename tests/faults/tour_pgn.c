/* The leg through reading, auditing, changing and writing PGN. */
#include "tour.h"

/* Variations and clocks, Windows-1251 with Russian letters, German letters, a fault, a finding. */
static const char games[] =
    "Text before the first game.\n\n"
    "[White \"Player I\"]\n[Black \"Player II\"]\n[WhiteElo \"1600\"]\n[BlackElo \"1800\"]\n"
    "[TimeControl \"5400+30\"]\n[Result \"1-0\"]\n\n"
    "1. e4 {[%clk 1:29:58.5]} e5 $1 (1... c5 2. Nf3 (2. c3 {Alapin} d5) 2... --) 2. Qh5 Nc6\n"
    "3. Bc4 Nf6?? 4. Qxf7# 1-0\n\n"
    "[White \"\xC8\xE3\xF0\xEE\xEA\"]\n[Black \"Player I\"]\n\n1. \xCA"
    "f3 \xCA"
    "f6 1/2-1/2\n\n"
    "[White \"Player III\"]\n[Black \"Player I\"]\n\n1. Sf3 d5 2. e4 Lg4 0-1\n\n"
    "[White \"Player II\"]\n[Black \"Player III\"]\n\n1. e4 e5 2. Ke3 1-0\n\n"
    "[White \"Player IV\"]\n[Black \"Player I\"]\n[FEN \"7k/8/8/8/8/8/p7/7K w - -\"]\n\n1. Kg2 "
    "1-0\n\n"
    "[White \"Player I\"]\n[Black \"Player IV\"]\n\n1. f3 e5 2. g4 d5 0-1\n";

static void look_at_moves(tour *t, const cr_pgn_record *record)
{
    cr_position *position = NULL;

    LOOK_AT_MOVES(cr_pgn_record_moves, record);
    LOOK(cr_pgn_record_elements(record, t->words, MAX_ITEMS, &t->count, &t->error));
    note_words(t, t->words, t->count * sizeof *t->words);
    LOOK(cr_pgn_record_times(record, CR_PGN_TIME_LEFT, t->times, MAX_ITEMS, &t->count, &t->error));
    note_words(t, t->times, t->count * sizeof *t->times);
    LOOK(cr_pgn_record_bitboards(record, (cr_squares *)t->times, MAX_ITEMS, &t->count, &t->error));
    note_words(t, t->times, t->count * sizeof *t->times);
    LOOK(cr_position_new(&position, &t->error));
    LOOK(cr_pgn_record_position(record, CR_PGN_LAST_PLY, position, &t->error));
    look_at_position(t, position);
    cr_position_free(position);
}

/* The whole of it by its text, and the nodes of its main line one by one. */
static void look_at_tree(tour *t, const cr_pgn_tree *tree)
{
    cr_pgn_node children[8] = { CR_PGN_ROOT_NODE };
    cr_position *position = NULL;

    LOOK_AT_TEXT(cr_pgn_tree_write, tree, 0);
    LOOK_AT_TEXT(cr_pgn_tree_tags, tree);
    LOOK(cr_position_new(&position, &t->error));
    do {
        const cr_pgn_node node = children[0];

        LOOK_AT_STRUCT(cr_pgn_node_summary, cr_pgn_tree_node, tree, node);
        LOOK_AT_TEXT(cr_pgn_tree_comments, tree, node, CR_PGN_AFTER_MOVE);
        LOOK(cr_pgn_tree_nags(tree, node, t->bytes, sizeof t->bytes, &t->count, &t->error));
        note_bytes(t, t->bytes, t->count);
        LOOK(cr_pgn_tree_position(tree, node, position, &t->error));
        note(t, cr_position_key(position));
        LOOK(cr_pgn_tree_children(tree, node, children, 8, &t->count, &t->error));
        note_words(t, children, t->count * sizeof *children);
    } while (t->count > 0 && !t->failure[0]);
    cr_position_free(position);
}

void look_at_pgn(tour *t, const handles *all)
{
    const cr_pgn_record *record = all->record;

    note(t, cr_pgn_reader_offset(all->reader));
    if (all->tree)
        look_at_tree(t, all->tree);
    if (!record)
        return;
    LOOK_AT_STRUCT(cr_pgn_summary, cr_pgn_record_summary, record);
    LOOK_AT_TEXT(cr_pgn_record_tags, record);
    LOOK_AT_TEXT(cr_pgn_record_tag, record, TEXT("WHITE"));
    LOOK_AT_TEXT(cr_pgn_record_comments, record);
    LOOK(cr_pgn_record_source(record, t->bytes, sizeof t->bytes, &t->count, &t->error));
    note_bytes(t, t->bytes, t->count);
    note(t, cr_pgn_record_fault(record, NULL));
    note(t, cr_pgn_record_finding(record, 0, NULL));
    look_at_moves(t, record);
}

static void write_record(tour *t, const cr_pgn_record *record)
{
    char *const text = (char *)t->saved;

    STEP(cr_pgn_record_write(record, 0, text, sizeof t->saved, NULL, &t->error));
    note_name(t, text);
}

static void use_game(tour *t)
{
    cr_pgn_audit audit = { .size = sizeof audit };

    STEP(cr_pgn_record_audit(t->own.record, t->own.lent, &audit, &t->error));
    note_words(t, &audit, sizeof audit);
    STEP(cr_pgn_record_clone(t->own.record, &t->copy.record, &t->error));
    STEP(cr_pgn_reader_clone(t->own.reader, &t->copy.reader, &t->error));
    if (cr_pgn_record_fault(t->own.record, NULL) == CR_OK) {
        STEP(cr_pgn_record_set_tag(t->copy.record, TEXT("Site"), TEXT("\"Hall\""), &t->error));
        STEP(cr_pgn_record_add_comment(t->copy.record, 1, TEXT("a } brace"), &t->error));
        write_record(t, t->copy.record);
        if (audit.findings == 0)
            STEP(cr_pgn_record_game(t->own.record, NULL, &t->copy.game, &t->error));
        STEP(cr_tournament_add_pgn(t->own.tournament, t->own.record, &t->error));
    }
    drop_copies(t);
}

static void read_games(tour *t, const char *bytes, size_t length)
{
    const cr_pgn_options options = { .size = sizeof options, .flags = CR_PGN_KEEP_TEXT };
    cr_pgn_event event = CR_PGN_NEED_INPUT;

    free_handles(&t->own);
    drop_copies(t);
    STEP(cr_solver_new(&t->own.lent, &t->error));
    STEP(cr_tournament_new(&t->own.tournament, &t->error));
    STEP(cr_pgn_record_new(&t->own.record, &t->error));
    STEP(cr_pgn_reader_new(&options, &t->own.reader, &t->error));
    while (event != CR_PGN_END && !t->failure[0]) {
        const size_t chunk = length < 101 ? length : 101;

        if (event == CR_PGN_GAME) {
            use_game(t);
        } else if (event == CR_PGN_NEED_INPUT && chunk == 0) {
            STEP(cr_pgn_reader_finish(t->own.reader, &t->error));
        } else if (event == CR_PGN_NEED_INPUT) {
            STEP(cr_pgn_reader_feed(t->own.reader, bytes, chunk, &t->error));
            bytes += chunk;
            length -= chunk;
        }
        STEP(cr_pgn_reader_next(t->own.reader, t->own.record, &event, &t->error));
        note(t, event);
    }
}

static void read_tree(tour *t, const char *pgn, size_t length, cr_pgn_tree **tree)
{
    const cr_pgn_options options = { .size = sizeof options, .flags = CR_PGN_DROP_BAD_VARIATIONS };
    cr_pgn_event event = CR_PGN_END;

    drop_copies(t);
    STEP(cr_pgn_reader_new(&options, &t->copy.reader, &t->error));
    STEP(cr_pgn_record_new(&t->copy.record, &t->error));
    STEP(cr_pgn_reader_feed(t->copy.reader, pgn, length, &t->error));
    STEP(cr_pgn_reader_finish(t->copy.reader, &t->error));
    STEP(cr_pgn_reader_next(t->copy.reader, t->copy.record, &event, &t->error));
    STEP(cr_pgn_tree_new(t->copy.record, tree, &t->error));
}

static void edit_tree(tour *t)
{
    static const uint8_t nags[] = { 5, 14 };
    cr_pgn_node node = CR_PGN_NO_NODE;
    cr_move move = CR_NO_MOVE;

    free_handles(&t->own);
    read_tree(t, TEXT("1. e4 {[%eval 0.2]} ({a} $142 1. d4) ({b}) (1. e5) 3... e5 *"),
              &t->own.tree);
    read_tree(t, TEXT("1. e4! {c} c5 {d} (1... e5 2. f4?! {e}) 2. c3 *"), &t->copy.tree);

    cr_pgn_tree *tree = t->own.tree;
    STEP(cr_move_parse_uci(TEXT("c2c4"), &move, &t->error));
    STEP(cr_pgn_tree_add(tree, CR_PGN_ROOT_NODE, move, &node, &t->error));
    STEP(cr_pgn_tree_set_nags(tree, node, nags, sizeof nags, &t->error));
    STEP(cr_pgn_tree_set_comments(tree, CR_PGN_ROOT_NODE, 0, TEXT("f"), &t->error));
    STEP(cr_pgn_tree_promote(tree, node, &t->error));
    STEP(cr_pgn_tree_promote_to_main(tree, node, &t->error));
    STEP(cr_pgn_tree_demote(tree, node, &t->error));
    STEP(cr_pgn_tree_delete(tree, node, &t->error));
    STEP_GIVES(cr_pgn_tree_delete(tree, node, &t->error), CR_ERR_NO_SUCH_NODE);
    STEP(cr_pgn_tree_merge(tree, CR_PGN_ROOT_NODE, t->copy.tree, 0, &t->error));
    STEP(cr_pgn_tree_merge(tree, CR_PGN_ROOT_NODE, tree, 0, &t->error));
    STEP(cr_pgn_tree_set_tag(tree, TEXT("Result"), TEXT("1-0"), &t->error));
    STEP(cr_pgn_record_set_tree(t->copy.record, tree, &t->error));
    drop_copies(t);
    STEP(cr_pgn_tree_clone(tree, &t->copy.tree, &t->error));
    drop_copies(t);
    STEP(cr_pgn_tree_new(NULL, &t->copy.tree, &t->error));
}

void walk_pgn(tour *t)
{
    static const char utf16[] = "\xFF\xFE[\0W\0h\0i\0t\0e\0 \0\"\0A\0\"\0]\0\n\0"
                                "[\0B\0l\0a\0c\0k\0 \0\"\0B\0\"\0]\0\n\0e\0"
                                "4\0 \0*\0";
    cr_encoding encoding = 0;

    STEP(cr_encoding_parse(TEXT("WINDOWS-1251"), &encoding, &t->error));
    note_name(t, cr_encoding_name(encoding));
    edit_tree(t);
    read_games(t, utf16, sizeof utf16 - 1);
    read_games(t, games, sizeof games - 1);

    STEP(cr_time_control_parse(TEXT("3+2"), &t->own.control, &t->error));
    STEP(cr_game_new(NULL, NULL, t->own.control, NULL, &t->own.game, &t->error));
    STEP(cr_game_start(t->own.game, 0, NULL, &t->error));
    STEP(cr_game_play_text(t->own.game, TEXT("e4"), 1500, NULL, &t->error));
    STEP(cr_pgn_record_new(&t->copy.record, &t->error));
    STEP(cr_pgn_record_set_game(t->copy.record, t->own.game, &t->error));
    write_record(t, t->copy.record);
    STEP(cr_pgn_record_set_game(t->own.record, t->own.game, &t->error));
}
