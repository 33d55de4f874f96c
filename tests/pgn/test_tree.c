/* A game tree: what it makes of a record, its edits and their limits. */
#include "records.h"

#define ROOT CR_PGN_ROOT_NODE

static cr_pgn_tree *tree_of(const char *pgn)
{
    cr_pgn_record *record = record_of(pgn);
    cr_pgn_tree *tree = NULL;

    ASSERT_OK(cr_pgn_tree_new(record, &tree, NULL));
    cr_pgn_record_free(record);
    return tree;
}

/* Each digit of a path chooses a child: "01" is the second reply to the first move. */
static cr_pgn_node node_at(const cr_pgn_tree *tree, const char *path)
{
    cr_pgn_node node = ROOT;

    for (; *path; path++) {
        cr_pgn_node children[10];
        size_t count = 0;

        ASSERT_OK(cr_pgn_tree_children(tree, node, children, 10, &count, NULL));
        ck_assert_uint_lt(*path - '0', count);
        node = children[*path - '0'];
    }
    return node;
}

static cr_pgn_node_summary summary_at(const cr_pgn_tree *tree, cr_pgn_node node)
{
    cr_pgn_node_summary summary = { .size = sizeof summary };

    ASSERT_OK(cr_pgn_tree_node(tree, node, &summary, NULL));
    return summary;
}

static cr_move uci(const char *text)
{
    cr_move move = CR_NO_MOVE;

    ASSERT_OK(cr_move_parse_uci(text, strlen(text), &move, NULL));
    return move;
}

/* The move text on one line. What is written must also be read back. */
static void assert_moves(const cr_pgn_tree *tree, uint32_t flags, const char *want)
{
    string text = { 0 };
    cr_pgn_record *record = NULL;

    add_tree(&text, tree, flags);
    text.bytes[text.length - 2] = '\0';

    char *moves = strstr(text.bytes, "\n\n") + 2;
    for (char *at = moves; *at; at++)
        if (*at == '\n')
            *at = ' ';
    ck_assert_str_eq(moves, want);
    ASSERT_OK(cr_pgn_record_new(&record, NULL));
    ASSERT_OK(cr_pgn_record_set_tree(record, tree, NULL));
    cr_pgn_record_free(record);
    free(text.bytes);
}

static const struct {
    const char *pgn, *want;
} readings[] = {
    // clang-format off
    { "{a} 1. e4! {b} {c} e5 (1... c5 2. Nf3 (2. c3) d6) ({d} 1... --) 2. Nf3 1-0",
      "{a} 1. e4 $1 {b} {c} 1... e5 (1... c5 2. Nf3 (2. c3) 2... d6) ({d} 1... --) 2. Nf3 1-0" },
    { "1. e4 (1. d4 (1. c4) d5) e5 *", "1. e4 (1. d4 d5) (1. c4) 1... e5 *" },
    { "1. e4 (1. e4 c5) e5 *", "1. e4 (1. e4 c5) 1... e5 *" },
    { "1. e4 ($142 1. d4) {a} e5 *", "1. e4 {a} (1. d4 $142) 1... e5 *" },
    { "1. e4 ({a} $2) e5 *", "1. e4 $2 {a} 1... e5 *" },
    { "[FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 0 30\"] Kf7 O-O-O *", "30... Kf7 31. O-O-O *" },
    { "[Result \"1-0\"]\n1. e4 e5\n", "1. e4 e5 *" },
    // clang-format on
};

START_TEST(writes_what_it_read)
{
    cr_pgn_tree *tree = tree_of(readings[_i].pgn);

    assert_moves(tree, 0, readings[_i].want);
    cr_pgn_tree_free(tree);
}
END_TEST

START_TEST(leaves_out_what_is_not_wanted)
{
    cr_pgn_tree *tree = tree_of("1. e4! {a} ({b} 1. d4?) e5 *");

    assert_moves(tree, CR_PGN_NO_COMMENTS, "1. e4 $1 (1. d4 $2) 1... e5 *");
    assert_moves(tree, CR_PGN_NO_NAGS, "1. e4 {a} ({b} 1. d4) 1... e5 *");
    assert_moves(tree, CR_PGN_NO_VARIATIONS | CR_PGN_NO_COMMENTS, "1. e4 $1 e5 *");
    cr_pgn_tree_free(tree);
}
END_TEST

START_TEST(tells_a_nodes_place)
{
    cr_pgn_tree *tree = tree_of("[TimeControl \"5400+30\"] 1. e4 {[%clk 1:29]} {[%emt 0:01:05]} e5 "
                                "(1... c5 2. Nf3 (2. c3)) *");
    const cr_pgn_node_summary root = summary_at(tree, ROOT);
    const cr_pgn_node_summary first = summary_at(tree, node_at(tree, "0"));
    const cr_pgn_node_summary inner = summary_at(tree, node_at(tree, "011"));
    cr_position *position = NULL;
    char fen[CR_MAX_FEN_SIZE];

    ck_assert(root.parent == CR_PGN_NO_NODE && root.move == CR_NO_MOVE && root.ply == 0);
    ck_assert(first.parent == ROOT && first.nesting == 0);
    ck_assert(first.clock_ms == 5340000 && first.elapsed_ms == 65000);
    ck_assert(inner.parent == node_at(tree, "01") && inner.move == uci("c2c3"));
    ck_assert(inner.ply == 3 && inner.nesting == 2 && inner.clock_ms == -1);
    ASSERT_OK(cr_position_new(&position, NULL));
    ASSERT_OK(cr_pgn_tree_position(tree, node_at(tree, "011"), position, NULL));
    ASSERT_OK(cr_position_fen(position, 0, fen, sizeof fen, NULL, NULL));
    ck_assert_str_eq(fen, "rnbqkbnr/pp1ppppp/8/2p5/4P3/2P5/PP1P1PPP/RNBQKBNR b KQkq - 0 2");
    cr_position_free(position);
    cr_pgn_tree_free(tree);
}
END_TEST

static const struct {
    const char *comment;
    int32_t is_evaluated, is_mate, evaluation, depth;
} evaluations[] = {
    { "[%eval 0.17]", 1, 0, 17, 0 },      { "good [%eval -1.5,20] move", 1, 0, -150, 20 },
    { "[%eval +3 ]", 1, 0, 300, 0 },      { "[%eval -.126]", 1, 0, -13, 0 },
    { "[%eval #-3]", 1, 1, -3, 0 },       { "[%eval #2,31]", 1, 1, 2, 31 },
    { "[%eval 0,31]", 0, 0, 0, 0 },       { "[%eval #1.5]", 0, 0, 0, 0 },
    { "[%eval -]", 0, 0, 0, 0 },          { "[%eval 99999999999]", 0, 0, 0, 0 },
    { "[%evaluation 0.17]", 0, 0, 0, 0 }, { "[%eval", 0, 0, 0, 0 },
};

START_TEST(reads_evaluations)
{
    const char *comment = evaluations[_i].comment;
    cr_pgn_tree *tree = tree_of("1. e4 *");

    ASSERT_OK(cr_pgn_tree_set_comments(tree, ROOT, 0, comment, strlen(comment), NULL));

    const cr_pgn_node_summary got = summary_at(tree, ROOT);
    ck_assert_msg(got.is_evaluated == evaluations[_i].is_evaluated &&
                      got.is_mate == evaluations[_i].is_mate &&
                      got.evaluation == evaluations[_i].evaluation &&
                      got.search_depth == evaluations[_i].depth,
                  "%s: got %d", comment, got.evaluation);
    cr_pgn_tree_free(tree);
}
END_TEST

#define THREE "1. e4 (1. d4 d5) (1. c4) 1... e5 *"
#define PASSING "1. e4 (1. d4 --) 1... e5 *"

static const struct {
    const char *pgn;
    cr_status (*edit)(cr_pgn_tree *, cr_pgn_node, cr_error *);
    const char *path;
    cr_status status;
    const char *want;
} edits[] = {
    { THREE, cr_pgn_tree_promote, "2", CR_OK, "1. e4 (1. c4) (1. d4 d5) 1... e5 *" },
    { THREE, cr_pgn_tree_promote, "1", CR_OK, "1. d4 (1. e4 e5) (1. c4) 1... d5 *" },
    { THREE, cr_pgn_tree_promote, "0", CR_OK, THREE },
    { THREE, cr_pgn_tree_promote, "", CR_OK, THREE },
    { THREE, cr_pgn_tree_promote_to_main, "2", CR_OK, "1. c4 (1. e4 e5) (1. d4 d5) *" },
    { THREE, cr_pgn_tree_promote_to_main, "10", CR_OK, THREE },
    { THREE, cr_pgn_tree_demote, "0", CR_OK, "1. d4 (1. e4 e5) (1. c4) 1... d5 *" },
    { THREE, cr_pgn_tree_demote, "1", CR_OK, "1. e4 (1. c4) (1. d4 d5) 1... e5 *" },
    { THREE, cr_pgn_tree_demote, "2", CR_OK, THREE },
    { THREE, cr_pgn_tree_demote, "00", CR_OK, THREE },
    { THREE, cr_pgn_tree_delete, "0", CR_OK, "1. d4 (1. c4) 1... d5 *" },
    { THREE, cr_pgn_tree_delete, "1", CR_OK, "1. e4 (1. c4) 1... e5 *" },
    { THREE, cr_pgn_tree_delete, "", CR_ERR_ARGUMENT, THREE },
    { PASSING, cr_pgn_tree_promote, "1", CR_ERR_NULL_MOVE, PASSING },
    { PASSING, cr_pgn_tree_demote, "0", CR_ERR_NULL_MOVE, PASSING },
    { PASSING, cr_pgn_tree_delete, "0", CR_ERR_NULL_MOVE, PASSING },
};

START_TEST(orders_and_deletes)
{
    cr_pgn_tree *tree = tree_of(edits[_i].pgn);

    ASSERT_STATUS(edits[_i].edit(tree, node_at(tree, edits[_i].path), NULL), edits[_i].status);
    assert_moves(tree, 0, edits[_i].want);
    cr_pgn_tree_free(tree);
}
END_TEST

START_TEST(adds_and_annotates)
{
    static const uint8_t nags[] = { 1, 18 };
    cr_pgn_tree *tree = NULL;
    cr_pgn_node first = CR_PGN_NO_NODE;
    cr_pgn_node second = CR_PGN_NO_NODE;
    char text[32];
    size_t length = 0;

    ASSERT_OK(cr_pgn_tree_new(NULL, &tree, NULL));
    ASSERT_STATUS(cr_pgn_tree_add(tree, ROOT, uci("e2e5"), NULL, NULL),
                  CR_ERR_PIECE_CANNOT_MOVE_SO);
    ASSERT_STATUS(cr_pgn_tree_add(tree, ROOT, CR_NO_MOVE, NULL, NULL), CR_ERR_NULL_MOVE);
    ASSERT_OK(cr_pgn_tree_add(tree, ROOT, uci("e2e4"), &first, NULL));
    ASSERT_OK(cr_pgn_tree_add(tree, ROOT, uci("e2e4"), &second, NULL));
    ck_assert_uint_eq(second, first);
    ASSERT_OK(cr_pgn_tree_add(tree, ROOT, CR_NO_MOVE, &second, NULL));
    ASSERT_OK(cr_pgn_tree_set_nags(tree, first, nags, 2, NULL));
    ASSERT_OK(cr_pgn_tree_set_comments(tree, first, 0, TEXT("a} e5 {\0\0\xFF"), NULL));
    ASSERT_OK(cr_pgn_tree_set_comments(tree, second, CR_PGN_BEFORE_MOVE, TEXT("if\0"), NULL));
    ASSERT_STATUS(cr_pgn_tree_set_comments(tree, ROOT, CR_PGN_BEFORE_MOVE, TEXT("a"), NULL),
                  CR_ERR_ARGUMENT);
    ASSERT_OK(cr_pgn_tree_set_tag(tree, TEXT("Result"), TEXT("0-1"), NULL));
    assert_moves(tree, 0, "1. e4 $1 $18 {a) e5 (} {} {\uFFFD} ({if} 1. --) 0-1");
    ASSERT_OK(cr_pgn_tree_comments(tree, first, 0, text, sizeof text, &length, NULL));
    ck_assert_uint_eq(length, 13);
    ck_assert_mem_eq(text, "a} e5 {\0\0\uFFFD", length);
    ASSERT_OK(cr_pgn_tree_set_comments(tree, first, 0, NULL, 0, NULL));
    ASSERT_OK(cr_pgn_tree_set_nags(tree, first, NULL, 0, NULL));
    assert_moves(tree, 0, "1. e4 ({if} 1. --) 0-1");
    cr_pgn_tree_free(tree);
}
END_TEST

static void assert_no_node(cr_pgn_tree *tree, cr_pgn_node node)
{
    cr_pgn_node_summary summary = { .size = sizeof summary };
    const cr_status statuses[] = {
        cr_pgn_tree_node(tree, node, &summary, NULL),
        cr_pgn_tree_children(tree, node, NULL, 0, NULL, NULL),
        cr_pgn_tree_position(tree, node, NULL, NULL),
        cr_pgn_tree_comments(tree, node, 0, NULL, 0, NULL, NULL),
        cr_pgn_tree_set_comments(tree, node, 0, NULL, 0, NULL),
        cr_pgn_tree_nags(tree, node, NULL, 0, NULL, NULL),
        cr_pgn_tree_set_nags(tree, node, NULL, 0, NULL),
        cr_pgn_tree_add(tree, node, CR_NO_MOVE, NULL, NULL),
        cr_pgn_tree_promote(tree, node, NULL),
        cr_pgn_tree_promote_to_main(tree, node, NULL),
        cr_pgn_tree_demote(tree, node, NULL),
        cr_pgn_tree_delete(tree, node, NULL),
        cr_pgn_tree_merge(tree, node, tree, 0, NULL),
    };

    for (int i = 0; i < COUNT(statuses); i++)
        ck_assert_int_eq(statuses[i], tree ? CR_ERR_NO_SUCH_NODE : CR_ERR_ARGUMENT);
}

START_TEST(a_deleted_node_stays_deleted)
{
    cr_pgn_tree *tree = tree_of(THREE);
    cr_pgn_tree *clone = NULL;
    const cr_pgn_node gone[] = { node_at(tree, "1"), node_at(tree, "10"), CR_PGN_NO_NODE, 99,
                                 UINT64_MAX };
    const cr_pgn_node kept = node_at(tree, "2");

    ASSERT_OK(cr_pgn_tree_delete(tree, gone[0], NULL));
    ASSERT_OK(cr_pgn_tree_clone(tree, &clone, NULL));
    ASSERT_OK(cr_pgn_tree_add(tree, kept, uci("c7c5"), NULL, NULL));
    ASSERT_OK(cr_pgn_tree_add(tree, kept, uci("e7e5"), NULL, NULL));
    for (int i = 0; i < COUNT(gone); i++) {
        assert_no_node(tree, gone[i]);
        assert_no_node(clone, gone[i]);
    }
    assert_no_node(NULL, ROOT);
    ck_assert_uint_eq(node_at(clone, "1"), kept);
    assert_moves(tree, 0, "1. e4 (1. c4 c5 (1... e5)) 1... e5 *");
    assert_moves(clone, 0, "1. e4 (1. c4) 1... e5 *");
    cr_pgn_tree_free(tree);
    cr_pgn_tree_free(clone);
}
END_TEST

#define BASE "1. e4 $1 {a} (1. d4) 1... e5 1-0"
#define AFTER_E4 "[FEN \"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 9\"] "

static const struct {
    const char *other, *path;
    uint32_t flags;
    cr_status status;
    const char *want;
} merges[] = {
    // clang-format off
    { "1. e4 $1 $14 {b} {a} c5 (1... e5 2. f4) 2. c3 0-1", "", 0, CR_OK,
      "1. e4 $1 $14 {a} {b} (1. d4) 1... e5 (1... c5 2. c3) 2. f4 1-0" },
    { "{c} 1. d4? {b} ({d} 1. c4) d5 *", "", 0, CR_OK,
      "{c} 1. e4 $1 {a} (1. d4 $2 {b} 1... d5) ({d} 1. c4) 1... e5 1-0" },
    { "{c} 1. d4? {b} ({d} 1. c4) d5 *", "", CR_PGN_NO_COMMENTS | CR_PGN_NO_NAGS | CR_PGN_NO_VARIATIONS,
      CR_OK, "1. e4 $1 {a} (1. d4 d5) 1... e5 1-0" },
    { AFTER_E4 "c5 *", "0", 0, CR_OK, "1. e4 $1 {a} (1. d4) 1... e5 (1... c5) 1-0" },
    { AFTER_E4 "c5 *", "", 0, CR_ERR_DIFFERENT_START, BASE },
    { "[Variant \"Chess960\"][FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\"] *", "", 0,
      CR_ERR_DIFFERENT_START, BASE },
    { "1. c4 (1. e4 $2 {b} e5 2. f4 --) *", "", 0, CR_ERR_NULL_MOVE, BASE },
    { "1. c4 *", "", 64, CR_ERR_ARGUMENT, BASE },
    // clang-format on
};

START_TEST(merges_games)
{
    cr_pgn_tree *tree = tree_of(BASE);
    cr_pgn_tree *other = tree_of(merges[_i].other);

    for (int times = 0; times < 2; times++) {
        ASSERT_STATUS(
            cr_pgn_tree_merge(tree, node_at(tree, merges[_i].path), other, merges[_i].flags, NULL),
            merges[_i].status);
        assert_moves(tree, 0, merges[_i].want);
    }
    cr_pgn_tree_free(tree);
    cr_pgn_tree_free(other);
}
END_TEST

START_TEST(merges_with_itself)
{
    cr_pgn_tree *tree = tree_of("1. Nf3 Nf6 2. Ng1 Ng8 *");

    ASSERT_OK(cr_pgn_tree_merge(tree, node_at(tree, "0000"), tree, 0, NULL));
    assert_moves(tree, 0, "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 *");
    cr_pgn_tree_free(tree);
}
END_TEST

static const char *const to_and_fro[] = { "g1f3", "g8f6", "f3g1", "f6g8" };

static void assert_reads_back(const cr_pgn_tree *tree, int32_t plies)
{
    cr_pgn_record *record = NULL;

    ASSERT_OK(cr_pgn_record_new(&record, NULL));
    ASSERT_OK(cr_pgn_record_set_tree(record, tree, NULL));
    ck_assert_int_eq(summary_of(record).plies, plies);
    cr_pgn_record_free(record);
}

START_TEST(nests_as_deep_as_the_reader)
{
    cr_pgn_tree *tree = tree_of("1. e4 *");
    cr_pgn_node node = ROOT;
    cr_pgn_node leaf = CR_PGN_NO_NODE;

    for (int depth = 0; depth <= CR_PGN_MAX_NESTING; depth++) {
        ASSERT_OK(cr_pgn_tree_add(tree, node, uci(depth % 2 ? "e7e5" : "e2e4"), &leaf, NULL));
        ASSERT_STATUS(cr_pgn_tree_add(tree, node, uci(to_and_fro[depth % 4]), &node, NULL),
                      depth < CR_PGN_MAX_NESTING ? CR_OK : CR_ERR_PGN_LIMIT);
    }
    assert_reads_back(tree, 1);
    ASSERT_OK(cr_pgn_tree_promote(tree, node_at(tree, "1"), NULL));
    ASSERT_OK(cr_pgn_tree_add(tree, node, uci("g1f3"), NULL, NULL));
    ASSERT_STATUS(cr_pgn_tree_demote(tree, node_at(tree, "0"), NULL), CR_ERR_PGN_LIMIT);
    ck_assert_int_eq(summary_at(tree, leaf).nesting, CR_PGN_MAX_NESTING - 1);
    assert_reads_back(tree, 2);
    cr_pgn_tree_free(tree);
}
END_TEST

START_TEST(has_lines_as_long_as_the_reader)
{
    cr_pgn_tree *tree = NULL;
    cr_pgn_node node = ROOT;
    cr_move moves[4];

    for (int i = 0; i < 4; i++)
        moves[i] = uci(to_and_fro[i]);
    ASSERT_OK(cr_pgn_tree_new(NULL, &tree, NULL));
    for (int ply = 0; ply < CR_PGN_MAX_PLIES; ply++)
        MUST(cr_pgn_tree_add(tree, node, moves[ply % 4], &node, NULL) == CR_OK);
    ASSERT_STATUS(cr_pgn_tree_add(tree, node, moves[3], NULL, NULL), CR_ERR_PGN_LIMIT);
    assert_reads_back(tree, CR_PGN_MAX_PLIES);
    ASSERT_OK(cr_pgn_tree_merge(tree, ROOT, tree, 0, NULL));
    ASSERT_OK(cr_pgn_tree_delete(tree, node_at(tree, "0"), NULL));
    assert_moves(tree, 0, "*");
    cr_pgn_tree_free(tree);
}
END_TEST

START_TEST(refuses_what_it_cannot_hold)
{
    cr_pgn_record *faulty = record_of("1. e4 e4 *");
    cr_pgn_tree *tree = NULL;
    string text = { 0 };

    ASSERT_STATUS(cr_pgn_tree_new(faulty, &tree, NULL), CR_ERR_PIECE_CANNOT_MOVE_SO);
    add(&text, "1. e4");
    add_copies(&text, " (1. d4)", CR_PGN_MAX_CHILDREN);

    cr_pgn_record *wide = record_of(text.bytes);
    ASSERT_STATUS(cr_pgn_tree_new(wide, &tree, NULL), CR_ERR_PGN_LIMIT);
    ck_assert_ptr_null(tree);

    tree = tree_of("1. e4 *");
    text.length = 0;
    add_copies(&text, "x", CR_PGN_MAX_COMMENT_SIZE - 1);
    ASSERT_STATUS(cr_pgn_tree_set_comments(tree, ROOT, 0, text.bytes, text.length, NULL),
                  CR_ERR_PGN_LIMIT);
    ASSERT_OK(cr_pgn_tree_set_comments(tree, ROOT, 0, text.bytes, text.length - 1, NULL));
    assert_reads_back(tree, 1);
    cr_pgn_tree_free(tree);
    cr_pgn_record_free(faulty);
    cr_pgn_record_free(wide);
    free(text.bytes);
}
END_TEST

#define REFUSED(call) ASSERT_STATUS(call, CR_ERR_ARGUMENT)

START_TEST(checks_its_arguments)
{
    cr_pgn_tree *tree = tree_of("1. e4 *");
    cr_pgn_node_summary unsized = { 0 };

    REFUSED(cr_pgn_tree_new(NULL, NULL, NULL));
    REFUSED(cr_pgn_tree_clone(NULL, &tree, NULL));
    REFUSED(cr_pgn_tree_clone(tree, NULL, NULL));
    REFUSED(cr_pgn_tree_tags(NULL, NULL, 0, NULL, NULL));
    REFUSED(cr_pgn_tree_set_tag(NULL, TEXT("A"), TEXT("b"), NULL));
    REFUSED(cr_pgn_tree_node(tree, ROOT, &unsized, NULL));
    REFUSED(cr_pgn_tree_position(tree, ROOT, NULL, NULL));
    REFUSED(cr_pgn_tree_comments(tree, ROOT, 2, NULL, 0, NULL, NULL));
    REFUSED(cr_pgn_tree_set_comments(tree, ROOT, 0, NULL, 1, NULL));
    REFUSED(cr_pgn_tree_set_nags(tree, ROOT, NULL, 1, NULL));
    REFUSED(cr_pgn_tree_merge(tree, ROOT, NULL, 0, NULL));
    REFUSED(cr_pgn_tree_write(NULL, 0, NULL, 0, NULL, NULL));
    REFUSED(cr_pgn_tree_write(tree, 64, NULL, 0, NULL, NULL));
    REFUSED(cr_pgn_record_set_tree(NULL, tree, NULL));
    cr_pgn_tree_free(tree);
    cr_pgn_tree_free(NULL);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("pgn_tree", &suite);

    tcase_add_loop_test(tests, writes_what_it_read, 0, COUNT(readings));
    tcase_add_test(tests, leaves_out_what_is_not_wanted);
    tcase_add_test(tests, tells_a_nodes_place);
    tcase_add_loop_test(tests, reads_evaluations, 0, COUNT(evaluations));
    tcase_add_loop_test(tests, orders_and_deletes, 0, COUNT(edits));
    tcase_add_test(tests, adds_and_annotates);
    tcase_add_test(tests, a_deleted_node_stays_deleted);
    tcase_add_loop_test(tests, merges_games, 0, COUNT(merges));
    tcase_add_test(tests, merges_with_itself);
    tcase_add_test(tests, nests_as_deep_as_the_reader);
    tcase_add_test(tests, has_lines_as_long_as_the_reader);
    tcase_add_test(tests, refuses_what_it_cannot_hold);
    tcase_add_test(tests, checks_its_arguments);
    return suite;
}
