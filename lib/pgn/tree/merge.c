/* Merging one tree into another. Nodes and annotations are only added, and a log can undo that. */
#include "../write/export.h"
#include "tree.h"

/* What a node was before the merge came to it. */
typedef struct {
    size_t counts[CRI_NOTE_LISTS];
    cri_pgn_slot slot;
    uint8_t clock_style;
    bool is_new;
} earlier_node;

typedef struct {
    cr_pgn_tree *tree;
    const cr_pgn_tree *other;
    uint32_t flags;
    cri_array log; /* earlier_node */
} merger;

/* A NAG is one byte, and a comment runs to its NUL. */
static size_t size_of_note(const char *note, int list)
{
    return list == CRI_NOTES_NAGS ? 1 : strlen(note) + 1;
}

static bool has_note(cri_array notes, int list, const char *note, size_t size)
{
    const char *bytes = notes.items;

    for (size_t at = 0; at + size <= notes.count; at += size_of_note(bytes + at, list))
        if (memcmp(bytes + at, note, size) == 0)
            return true;
    return false;
}

static bool merge_list(cri_pgn_tree_node *node, const cri_pgn_tree_node *source, int list)
{
    const cri_array notes = cri_pgn_note_list(source, list);
    const size_t own_count = cri_pgn_note_list(node, list).count;

    for (size_t at = 0; at < notes.count;) {
        const char *note = (const char *)notes.items + at;
        const size_t size = size_of_note(note, list);
        cri_array *target = cri_pgn_open_note_list(node, list);

        if (!target)
            return false;
        if (!has_note((cri_array){ target->items, own_count, 0 }, list, note, size) &&
            !cri_array_append(target, note, size, 1))
            return false;
        at += size;
    }
    return true;
}

/* The log must have room for the node. */
static cr_status merge_notes(merger *merge, cri_pgn_slot slot, bool is_new, cri_pgn_slot from,
                             cr_error *error)
{
    const cri_pgn_tree_node *source = cri_pgn_node_at(merge->other, from);
    cri_pgn_tree_node *node = cri_pgn_node_at(merge->tree, slot);
    earlier_node *earlier = (earlier_node *)merge->log.items + merge->log.count;

    *earlier = (earlier_node){ .slot = slot, .clock_style = node->clock_style, .is_new = is_new };
    merge->log.count++;
    for (int list = 0; list < CRI_NOTE_LISTS; list++)
        earlier->counts[list] = cri_pgn_note_list(node, list).count;
    if (earlier->counts[CR_PGN_AFTER_MOVE] == 0)
        node->clock_style = source->clock_style;
    for (int list = 0; list < CRI_NOTE_LISTS; list++) {
        const uint32_t flag = list == CRI_NOTES_NAGS ? CR_PGN_NO_NAGS : CR_PGN_NO_COMMENTS;

        if (!(merge->flags & flag) && !merge_list(node, source, list))
            return cri_fail(error, MSG_NO_MEMORY);
    }
    return CR_OK;
}

/* Goes from `slot` to its child with the move of the other tree's node `from`. */
static cr_status merge_child(merger *merge, cri_pgn_slot *slot, cri_pgn_slot from, cr_error *error)
{
    const cr_move move = cri_pgn_node_at(merge->other, from)->move;
    const cri_pgn_slot known = cri_pgn_find_child(merge->tree, *slot, move);
    cr_status status = CR_OK;

    if (!cri_array_reserve(&merge->log, 1, sizeof(earlier_node)))
        return cri_fail(error, MSG_NO_MEMORY);
    if (known)
        *slot = known;
    else
        status = cri_pgn_append_child(merge->tree, *slot, move, slot, error);
    return status == CR_OK ? merge_notes(merge, *slot, !known, from, error) : status;
}

/* Walks the other tree, parents first, and keeps step in this one. */
static cr_status merge_nodes(merger *merge, cri_pgn_slot slot, cr_error *error)
{
    const bool with_variations = !(merge->flags & CR_PGN_NO_VARIATIONS);
    cri_pgn_slot from = CRI_ROOT_SLOT;

    if (!cri_array_reserve(&merge->log, 1, sizeof(earlier_node)))
        return cri_fail(error, MSG_NO_MEMORY);

    cr_status status = merge_notes(merge, slot, false, from, error);
    while (status == CR_OK) {
        cri_pgn_slot next = cri_pgn_node_at(merge->other, from)->first_child;

        while (!next && with_variations && from != CRI_ROOT_SLOT) {
            next = cri_pgn_node_at(merge->other, from)->next_sibling;
            from = cri_pgn_node_at(merge->other, from)->parent;
            slot = cri_pgn_node_at(merge->tree, slot)->parent;
        }
        if (!next)
            break;
        from = next;
        status = merge_child(merge, &slot, from, error);
    }
    return status;
}

static void undo_merge(merger *merge)
{
    for (size_t i = merge->log.count; i > 0; i--) {
        const earlier_node *earlier = (const earlier_node *)merge->log.items + i - 1;
        cri_pgn_tree_node *node = cri_pgn_node_at(merge->tree, earlier->slot);

        node->clock_style = earlier->clock_style;
        for (int list = 0; node->notes && list < CRI_NOTE_LISTS; list++)
            node->notes->lists[list].count = earlier->counts[list];
        if (earlier->is_new)
            cri_pgn_take_back_child(merge->tree, earlier->slot);
    }
}

cr_status cr_pgn_tree_merge(cr_pgn_tree *tree, cr_pgn_node node, const cr_pgn_tree *other,
                            uint32_t flags, cr_error *error)
{
    cri_pgn_slot slot = CRI_NO_SLOT;
    cr_status status = cri_pgn_find_node(tree, node, &slot, error);
    cr_pgn_tree *copy = NULL;

    if (status != CR_OK)
        return status;
    if (!other || (flags & ~(uint32_t)CRI_PGN_WRITE_FLAGS))
        return cri_fail_argument(error, other ? "flags" : "other");

    const cr_position *here = &cri_pgn_node_at(tree, slot)->position;
    const cr_position *start = &cri_pgn_node_at(other, CRI_ROOT_SLOT)->position;
    if (!cri_same_position(here, start) || here->chess960 != start->chess960)
        return cri_fail(error, MSG_PGN_DIFFERENT_START);
    /* A tree cannot be walked while it grows. */
    if (other == tree && cr_pgn_tree_clone(other, &copy, NULL) != CR_OK)
        return cri_fail(error, MSG_NO_MEMORY);

    merger merge = { .tree = tree, .other = copy ? copy : other, .flags = flags };
    status = merge_nodes(&merge, slot, error);
    if (status != CR_OK)
        undo_merge(&merge);
    cri_array_free(&merge.log);
    cr_pgn_tree_free(copy);
    return status;
}
