/* The annotations of a node: its comments, the figures in them, and its NAGs. */
#include "../../base/sized.h"
#include "../../text/encoding.h"
#include "tree.h"

cri_array cri_pgn_note_list(const cri_pgn_tree_node *node, int list)
{
    return node->notes ? node->notes->lists[list] : (cri_array){ 0 };
}

cri_array *cri_pgn_open_note_list(cri_pgn_tree_node *node, int list)
{
    if (!node->notes)
        node->notes = calloc(1, sizeof *node->notes);
    return node->notes ? &node->notes->lists[list] : NULL;
}

void cri_pgn_free_notes(cri_pgn_tree_node *node)
{
    for (int i = 0; node->notes && i < CRI_NOTE_LISTS; i++)
        cri_array_free(&node->notes->lists[i]);
    free(node->notes);
    node->notes = NULL;
}

/* Figures */

/* Reads "0.31]", "-1.5,20]" or "#-3]". Anything else leaves the summary alone. */
static void read_evaluation(const char *at, cr_pgn_node_summary *summary)
{
    enum { LARGEST = 1000000, THOUSANDTHS = 1000, CENTIPAWN = 10 };
    const bool is_mate = *at == '#';
    const bool for_black = at[is_mate] == '-';
    cri_decimals fraction = { 0 };
    int64_t whole = 0;
    int64_t depth = 0;

    at += is_mate;
    at += for_black || *at == '+';

    const size_t digits = cri_read_digits(at, CRI_TERMINATED, LARGEST, &whole);
    at += digits;
    const bool has_point = *at == '.' && !is_mate;
    if (has_point) {
        fraction = cri_read_decimals(at + 1, CRI_TERMINATED, THOUSANDTHS);
        at += 1 + fraction.digits;
    }
    /* With no point before it, the comma of "0,31" may be the decimal mark. */
    if (*at == ',' && (has_point || is_mate))
        at += 1 + cri_read_digits(at + 1, CRI_TERMINATED, LARGEST, &depth);
    while (cri_pgn_is_space(*at))
        at++;
    if (*at != ']' || digits + fraction.digits == 0 || whole > LARGEST || depth > LARGEST)
        return;

    const int64_t size =
        is_mate ? whole : (whole * THOUSANDTHS + fraction.value + CENTIPAWN / 2) / CENTIPAWN;
    summary->is_evaluated = true;
    summary->is_mate = is_mate;
    summary->evaluation = (int32_t)(for_black ? -size : size);
    summary->search_depth = (int32_t)depth;
}

/* Of each figure, the first holds. */
static void read_figures(const cri_pgn_tree_node *node, cr_pgn_node_summary *summary)
{
    const cri_array comments = cri_pgn_note_list(node, CR_PGN_AFTER_MOVE);
    const cri_pgn_clock_style style = (cri_pgn_clock_style)node->clock_style;

    for (size_t at = 0; at < comments.count;) {
        const char *comment = (const char *)comments.items + at;
        const size_t length = strlen(comment);
        const char *end = comment + length;
        const char *evaluation = cri_pgn_find_command(comment, end, "[%eval");

        if (summary->clock_ms < 0)
            summary->clock_ms = cri_pgn_comment_time(comment, end, CR_PGN_TIME_LEFT, style);
        if (summary->elapsed_ms < 0)
            summary->elapsed_ms = cri_pgn_comment_time(comment, end, CR_PGN_TIME_SPENT, style);
        if (evaluation && !summary->is_evaluated)
            read_evaluation(evaluation, summary);
        at += length + 1;
    }
}

cr_status cr_pgn_tree_node(const cr_pgn_tree *tree, cr_pgn_node node, cr_pgn_node_summary *summary,
                           cr_error *error)
{
    cri_pgn_slot slot = CRI_NO_SLOT;
    const cr_status status = cri_pgn_find_node(tree, node, &slot, error);

    if (status != CR_OK)
        return status;
    if (!CRI_SIZED_FITS(cr_pgn_node_summary, summary))
        return cri_fail_struct(error, summary, "summary");

    const cri_pgn_tree_node *found = cri_pgn_node_at(tree, slot);
    cr_pgn_node_summary filled = { .move = found->move,
                                   .parent = cri_pgn_node_name(tree, found->parent),
                                   .ply = found->ply,
                                   .nesting = found->nesting,
                                   .clock_ms = -1,
                                   .elapsed_ms = -1 };
    read_figures(found, &filled);
    CRI_SIZED_WRITE(cr_pgn_node_summary, summary, &filled);
    return CR_OK;
}

/* Comments and NAGs */

static cr_status find_comments(const cr_pgn_tree *tree, cr_pgn_node node,
                               cr_pgn_comment_place place, cri_pgn_slot *slot, cr_error *error)
{
    if (place != CR_PGN_AFTER_MOVE && place != CR_PGN_BEFORE_MOVE)
        return cri_fail_argument(error, "place");
    return cri_pgn_find_node(tree, node, slot, error);
}

cr_status cr_pgn_tree_comments(const cr_pgn_tree *tree, cr_pgn_node node,
                               cr_pgn_comment_place place, char *buffer, size_t capacity,
                               size_t *length, cr_error *error)
{
    cri_text text = cri_text_begin(buffer, capacity);
    cri_pgn_slot slot = CRI_NO_SLOT;
    const cr_status status = find_comments(tree, node, place, &slot, error);

    if (status != CR_OK)
        return status;

    const cri_array comments = cri_pgn_note_list(cri_pgn_node_at(tree, slot), place);
    if (comments.count > 0)
        cri_text_add_bytes(&text, comments.items, comments.count);
    return cri_text_end(&text, length, error);
}

/* The node takes over `bytes`, or they are freed. */
static cr_status replace_list(cri_pgn_tree_node *node, int list, cri_array bytes, cr_error *error)
{
    cri_array *target = cri_pgn_open_note_list(node, list);

    if (!target) {
        cri_array_free(&bytes);
        return cri_fail(error, MSG_NO_MEMORY);
    }
    cri_array_free(target);
    *target = bytes;
    return CR_OK;
}

/* Adds a caller's comment as valid UTF-8, if the reader would take it once it has its braces. */
static cr_status keep_comment(cri_array *list, const char *comment, size_t length, cr_error *error)
{
    cri_text text = cri_text_begin(NULL, 0);

    cri_text_add_decoded(&text, CR_ENCODING_UTF8, comment, length);
    if (text.length + strlen("{}") > CR_PGN_MAX_COMMENT_SIZE)
        return CRI_FAIL(error, MSG_PGN_COMMENT_TOO_BIG, cri_number(CR_PGN_MAX_COMMENT_SIZE));
    if (!cri_array_reserve(list, text.length + 1, 1))
        return cri_fail(error, MSG_NO_MEMORY);
    text = cri_text_begin((char *)list->items + list->count, text.length + 1);
    cri_text_add_decoded(&text, CR_ENCODING_UTF8, comment, length);
    cri_text_add_char(&text, '\0');
    list->count += text.length;
    return CR_OK;
}

cr_status cr_pgn_tree_set_comments(cr_pgn_tree *tree, cr_pgn_node node, cr_pgn_comment_place place,
                                   const char *comments, size_t length, cr_error *error)
{
    cri_pgn_slot slot = CRI_NO_SLOT;
    cr_status status = find_comments(tree, node, place, &slot, error);
    cri_array kept = { 0 };

    if (status != CR_OK)
        return status;
    if (!comments && length > 0)
        return cri_fail_argument(error, "comments");
    if (slot == CRI_ROOT_SLOT && place == CR_PGN_BEFORE_MOVE && length > 0)
        return cri_fail(error, MSG_PGN_ROOT_HAS_NO_MOVE);
    for (size_t at = 0; at < length && status == CR_OK;) {
        const char *end = memchr(comments + at, '\0', length - at);
        const size_t size = end ? (size_t)(end - comments) - at : length - at;

        status = keep_comment(&kept, comments + at, size, error);
        at += size + 1;
    }
    if (status == CR_OK)
        return replace_list(cri_pgn_node_at(tree, slot), place, kept, error);
    cri_array_free(&kept);
    return status;
}

cr_status cr_pgn_tree_nags(const cr_pgn_tree *tree, cr_pgn_node node, uint8_t *nags,
                           size_t capacity, size_t *count, cr_error *error)
{
    cri_pgn_slot slot = CRI_NO_SLOT;
    const cr_status status = cri_pgn_find_node(tree, node, &slot, error);

    if (status != CR_OK)
        return status;

    const cri_array list = cri_pgn_note_list(cri_pgn_node_at(tree, slot), CRI_NOTES_NAGS);
    return cri_array_out(list.items, list.count, 1, nags, capacity, count, error);
}

cr_status cr_pgn_tree_set_nags(cr_pgn_tree *tree, cr_pgn_node node, const uint8_t *nags,
                               size_t count, cr_error *error)
{
    cri_pgn_slot slot = CRI_NO_SLOT;
    const cr_status status = cri_pgn_find_node(tree, node, &slot, error);
    cri_array kept = { 0 };

    if (status != CR_OK)
        return status;
    if (!nags && count > 0)
        return cri_fail_argument(error, "nags");
    if (count > 0 && !cri_array_append(&kept, nags, count, 1))
        return cri_fail(error, MSG_NO_MEMORY);
    return replace_list(cri_pgn_node_at(tree, slot), CRI_NOTES_NAGS, kept, error);
}
