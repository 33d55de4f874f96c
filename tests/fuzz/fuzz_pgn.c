/*
 * Any bytes as a PGN file. Each input gets one of the checks, chosen by its size: that makes
 * several times as many runs as giving it all of them.
 */
#include "../pgn/transcript.h"
#include "fuzz.h"

/* The main line must replay, and end where an arbiter would end it. */
static void check_main_line(cr_pgn_record *record)
{
    const size_t plies = (size_t)summary_of(record).plies;
    cr_move *moves = calloc(plies + 1, sizeof *moves);
    int64_t *times = calloc(plies + 1, sizeof *times);
    cr_pgn_audit audit = { .size = sizeof audit };
    cr_ruling outcome = { .size = sizeof outcome };
    cr_position *played = NULL;
    cr_position *last = NULL;
    cr_game *game = NULL;

    MUST(moves && cr_pgn_record_moves(record, moves, plies, NULL, NULL) == CR_OK);
    MUST(times && cr_pgn_record_times(record, CR_PGN_TIME_LEFT, times, plies, NULL, NULL) == CR_OK);
    MUST(cr_position_new(&played, NULL) == CR_OK && cr_position_new(&last, NULL) == CR_OK);
    MUST(cr_pgn_record_position(record, 0, played, NULL) == CR_OK);
    MUST(cr_game_new(played, NULL, NULL, NULL, &game, NULL) == CR_OK);
    for (size_t i = 0; i < plies; i++) {
        const cr_status status = cr_game_play(game, moves[i], CR_NO_TIME, NULL, NULL);

        MUST(status == CR_OK || status == CR_ERR_GAME_OVER);
        MUST(cr_position_play(played, moves[i], NULL) == CR_OK && times[i] >= -1);
    }
    MUST(cr_pgn_record_position(record, CR_PGN_LAST_PLY, last, NULL) == CR_OK);
    MUST(cr_position_equal(played, last));
    MUST(cr_pgn_record_audit(record, NULL, &audit, NULL) == CR_OK);
    MUST(cr_game_outcome(game, &outcome, NULL) == CR_OK && audit.ending == outcome.ending);
    MUST(audit.ending == CR_ENDING_NONE || audit.ending_plies == cr_game_plies(game));
    cr_game_free(game);
    cr_position_free(played);
    cr_position_free(last);
    free(moves);
    free(times);
}

static void add_words(string *text, const string *words, bool nags)
{
    for (size_t at = 0; at < words->length;) {
        const size_t size = strcspn(words->bytes + at, " ") + 1;

        if ((words->bytes[at] == '$') == nags)
            add_bytes(text, words->bytes + at, size);
        at += size;
    }
}

/* What writing must keep. NAGs are listed apart, since one may be moved behind its move. */
static void add_essence(string *text, const cr_pgn_record *record)
{
    string elements = { 0 };

    add_fen(text, record, 0);
    add_elements(&elements, record, false);
    add_words(text, &elements, false);
    add_words(text, &elements, true);
    free(elements.bytes);
    add_number(text, "result ", summary_of(record).result);
}

/* Also the written text, which a second writing must not change. */
static void tell_essence(string *text, cr_pgn_record *record, cr_pgn_event event)
{
    MUST(event == CR_PGN_GAME && summary_of(record).fault == CR_OK);
    add_essence(text, record);
    add_export(text, record, 0);
}

static bool is_sound_game(const cr_pgn_record *record, cr_pgn_event event)
{
    return event == CR_PGN_GAME && summary_of(record).fault == CR_OK;
}

static void check_round_trip(string *text, cr_pgn_record *record, cr_pgn_event event)
{
    string before = { 0 };
    string after = { 0 };

    if (!is_sound_game(record, event))
        return;
    text->length = 0;
    add_export(text, record, 0);
    add_essence(&before, record);
    add_bytes(&before, text->bytes, text->length);
    transcribe(&after, text->bytes, text->length, (cr_pgn_options){ 0 }, SIZE_MAX, tell_essence);
    MUST(same_string(&before, &after));
    free(before.bytes);
    free(after.bytes);
}

static void check_audit(string *text, cr_pgn_record *record, cr_pgn_event event)
{
    tell_all(text, record, event);
    check_main_line(record);
}

/* The game's own bytes serve as the value of a tag and as a comment, and must stay text. */
static void check_edits(string *text, cr_pgn_record *record, cr_pgn_event event)
{
    string before = { 0 };
    string after = { 0 };

    if (!is_sound_game(record, event))
        return;
    text->length = 0;
    add_source(text, record);
    add_export(&before, record, CR_PGN_NO_COMMENTS);

    const int32_t plies = (int32_t)text->length % (summary_of(record).plies + 1);
    MUST(cr_pgn_record_add_comment(record, plies, text->bytes, text->length, NULL) == CR_OK);
    MUST(cr_pgn_record_set_tag(record, "Fuzzed_tag_", 11, text->bytes, text->length, NULL) ==
         CR_OK);
    MUST(cr_pgn_record_set_tag(record, "Fuzzed_tag_", 11, NULL, 0, NULL) == CR_OK);
    add_export(&after, record, CR_PGN_NO_COMMENTS);
    MUST(same_string(&before, &after));
    free(before.bytes);
    free(after.bytes);
}

/* Goes down from the root, choosing children by the bits of a number. */
static cr_pgn_node choose_node(const cr_pgn_tree *tree, uint32_t choice)
{
    cr_pgn_node children[CR_PGN_MAX_CHILDREN];
    cr_pgn_node node = CR_PGN_ROOT_NODE;

    for (uint32_t plies = choice % 12; plies > 0; plies--) {
        size_t count = 0;

        MUST(cr_pgn_tree_children(tree, node, children, CR_PGN_MAX_CHILDREN, &count, NULL) ==
             CR_OK);
        node = count > 0 ? children[(choice >> 2 * plies) % count] : node;
    }
    return node;
}

static cr_status add_any_move(cr_pgn_tree *tree, cr_pgn_node node, uint32_t choice)
{
    cr_move moves[CR_MAX_MOVES];
    cr_position *position = NULL;
    size_t count = 0;

    MUST(cr_position_new(&position, NULL) == CR_OK);
    MUST(cr_pgn_tree_position(tree, node, position, NULL) == CR_OK);
    MUST(cr_position_legal_moves(position, moves, CR_MAX_MOVES, &count, NULL) == CR_OK);
    cr_position_free(position);
    choice %= (uint32_t)count + 1;
    return cr_pgn_tree_add(tree, node, choice < count ? moves[choice] : CR_NO_MOVE, NULL, NULL);
}

static cr_status edit_tree(cr_pgn_tree *tree, const cr_pgn_tree *original, const string *text,
                           uint32_t choice)
{
    const cr_pgn_node node = choose_node(tree, choice);

    switch (choice >> 29) {
    case 0:
        return cr_pgn_tree_promote_to_main(tree, node, NULL);
    case 1:
        return cr_pgn_tree_demote(tree, node, NULL);
    case 2:
        return node == CR_PGN_ROOT_NODE ? CR_OK : cr_pgn_tree_delete(tree, node, NULL);
    case 3:
        return cr_pgn_tree_merge(tree, CR_PGN_ROOT_NODE, original, 0, NULL);
    case 4:
        return cr_pgn_tree_set_comments(tree, node, node != CR_PGN_ROOT_NODE && choice & 64,
                                        text->bytes, text->length, NULL);
    default:
        return add_any_move(tree, node, choice >> 8);
    }
}

/* What a tree writes must be read as the same moves and NAGs. Returns that reading. */
static cr_pgn_record *check_written_tree(const cr_pgn_tree *tree)
{
    cr_pgn_record *record = NULL;
    cr_pgn_tree *reread = NULL;
    string before = { 0 };
    string after = { 0 };

    MUST(cr_pgn_record_new(&record, NULL) == CR_OK);
    MUST(cr_pgn_record_set_tree(record, tree, NULL) == CR_OK);
    MUST(cr_pgn_tree_new(record, &reread, NULL) == CR_OK);
    add_tree(&before, tree, CR_PGN_NO_COMMENTS);
    add_tree(&after, reread, CR_PGN_NO_COMMENTS);
    MUST(same_string(&before, &after));
    cr_pgn_tree_free(reread);
    free(before.bytes);
    free(after.bytes);
    return record;
}

/* The game's own bytes choose the edits, and serve as their comments. */
static void check_tree(string *text, cr_pgn_record *record, cr_pgn_event event)
{
    enum { EDITS = 8 };
    cr_pgn_tree *original = NULL;
    cr_pgn_tree *tree = NULL;
    const cr_status made = cr_pgn_tree_new(record, &original, NULL);
    uint32_t choice = 0;

    MUST(made == CR_ERR_PGN_LIMIT || (made == CR_OK) == is_sound_game(record, event));
    if (made != CR_OK)
        return;

    cr_pgn_record *written = check_written_tree(original);
    MUST(summary_of(written).plies == summary_of(record).plies);
    MUST(summary_of(written).result == summary_of(record).result);
    cr_pgn_record_free(written);
    text->length = 0;
    add_source(text, record);
    MUST(cr_pgn_tree_clone(original, &tree, NULL) == CR_OK);
    for (size_t i = 0; i < EDITS; i++) {
        choice = (choice + (uint8_t)text->bytes[i * text->length / EDITS]) * 2654435761U;

        const cr_status status = edit_tree(tree, original, text, choice);
        MUST(status == CR_OK || status == CR_ERR_NULL_MOVE || status == CR_ERR_PGN_LIMIT);
    }
    cr_pgn_record_free(check_written_tree(tree));
    cr_pgn_tree_free(original);
    cr_pgn_tree_free(tree);
}

/* However the file is cut into chunks and ranges, it must read the same. */
static void check_pieces(const char *file, size_t size, cr_pgn_options options, size_t choice)
{
    const int64_t cut = 1 + (int64_t)(choice * 37 % (size + 1));
    string whole = { 0 };
    string pieces = { 0 };

    transcribe(&whole, file, size, options, SIZE_MAX, tell_all_with_lines);
    options.end = cut;
    transcribe(&pieces, file, size, options, 1 + choice % 7 + size / 32, tell_all_with_lines);
    options.start = cut;
    options.end = 0;
    transcribe(&pieces, file, size, options, 1 + choice % 61 + size / 8, tell_all_with_lines);
    MUST(same_string(&whole, &pieces));
    free(whole.bytes);
    free(pieces.bytes);
}

static bool is_compressed(const uint8_t *data, size_t size)
{
    cr_pgn_reader *reader = NULL;

    MUST(cr_pgn_reader_new(NULL, &reader, NULL) == CR_OK);
    const cr_status status = cr_pgn_reader_feed(reader, data, size, NULL);
    cr_pgn_reader_free(reader);
    return status == CR_ERR_COMPRESSED;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* With none, the input goes to check_pieces. */
    static teller *const checks[] = { check_audit, check_round_trip, check_edits, check_tree,
                                      NULL };
    const size_t check_count = sizeof checks / sizeof *checks;
    const size_t choice = size > 0 ? data[size / 2] + size : 0;
    const uint32_t dropping = choice % 3 == 0 ? CR_PGN_DROP_BAD_VARIATIONS : 0;
    const cr_pgn_options options = { .flags = CR_PGN_KEEP_TEXT | dropping,
                                     .encoding =
                                         choice % 8 == 0 ? (cr_encoding)(choice / 8 % 6) : 0 };
    teller *check = checks[size % check_count];
    string text = { 0 };

    if (is_compressed(data, size))
        return 0;
    if (check)
        transcribe(&text, (const char *)data, size, options, SIZE_MAX, check);
    else
        check_pieces((const char *)data, size, options, choice);
    free(text.bytes);
    return 0;
}
