/* Writing a tree in export format. */
#include "../write/compose.h"
#include "../write/export.h"
#include "tree.h"

typedef struct {
    const cr_pgn_tree *tree;
    cri_pgn_layout layout;
    uint32_t flags;
    bool interrupted; /* so that a move of Black's needs its number */
} tree_writer;

static void write_comments(tree_writer *writer, const cri_pgn_tree_node *node,
                           cr_pgn_comment_place place)
{
    const cri_array comments = cri_pgn_note_list(node, place);

    for (size_t at = 0; at < comments.count && !(writer->flags & CR_PGN_NO_COMMENTS);) {
        const cri_pgn_span comment = cri_pgn_span_of((const char *)comments.items + at);

        cri_pgn_lay_comment(&writer->layout, comment);
        writer->interrupted = true;
        at += (size_t)(comment.end - comment.start) + 1;
    }
}

static void write_annotations(tree_writer *writer, const cri_pgn_tree_node *node)
{
    const cri_array nags = cri_pgn_note_list(node, CRI_NOTES_NAGS);

    for (size_t i = 0; i < nags.count && !(writer->flags & CR_PGN_NO_NAGS); i++)
        cri_pgn_lay_nag(&writer->layout, ((const uint8_t *)nags.items)[i]);
    write_comments(writer, node, CR_PGN_AFTER_MOVE);
}

static void write_node(tree_writer *writer, const cri_pgn_tree_node *node)
{
    const cr_position *before = &cri_pgn_node_at(writer->tree, node->parent)->position;

    write_comments(writer, node, CR_PGN_BEFORE_MOVE);
    cri_pgn_lay_move(&writer->layout, before, node->move,
                     before->turn == CR_WHITE || writer->interrupted);
    writer->interrupted = false;
    write_annotations(writer, node);
}

static cri_pgn_slot first_sibling_of(const cr_pgn_tree *tree, cri_pgn_slot slot)
{
    return cri_pgn_node_at(tree, cri_pgn_node_at(tree, slot)->parent)->first_child;
}

static cri_pgn_slot open_variation(tree_writer *writer, cri_pgn_slot slot)
{
    cri_pgn_lay_open(&writer->layout);
    writer->interrupted = true;
    return slot;
}

/*
 * Writes the brackets that follow a node, and returns the next to be written; none after the last.
 * The variations of a first child come between it and its own children.
 */
static cri_pgn_slot go_to_next_node(tree_writer *writer, cri_pgn_slot slot)
{
    const cr_pgn_tree *tree = writer->tree;
    cri_pgn_slot sibling = cri_pgn_node_at(tree, slot)->next_sibling;

    if (sibling && slot == first_sibling_of(tree, slot) && !(writer->flags & CR_PGN_NO_VARIATIONS))
        return open_variation(writer, sibling);
    while (!cri_pgn_node_at(tree, slot)->first_child) {
        if (cri_pgn_node_at(tree, slot)->nesting == 0)
            return CRI_NO_SLOT;
        while (slot == first_sibling_of(tree, slot))
            slot = cri_pgn_node_at(tree, slot)->parent;
        cri_pgn_lay_close(&writer->layout);
        writer->interrupted = true;
        sibling = cri_pgn_node_at(tree, slot)->next_sibling;
        if (sibling)
            return open_variation(writer, sibling);
        slot = first_sibling_of(tree, slot);
    }
    return cri_pgn_node_at(tree, slot)->first_child;
}

static void write_tree(cri_text *text, const cr_pgn_tree *tree, uint32_t flags)
{
    const cri_pgn_changes no_changes = { 0 };
    const cri_pgn_tree_node *root = cri_pgn_node_at(tree, CRI_ROOT_SLOT);
    tree_writer writer = {
        .tree = tree, .layout = { .text = text }, .flags = flags, .interrupted = true
    };

    cri_pgn_export_tags(text, tree->record, &no_changes);
    write_annotations(&writer, root);
    for (cri_pgn_slot slot = root->first_child; slot; slot = go_to_next_node(&writer, slot))
        write_node(&writer, cri_pgn_node_at(tree, slot));
    cri_pgn_export_result(&writer.layout, tree->record, &no_changes);
}

cr_status cr_pgn_tree_write(const cr_pgn_tree *tree, uint32_t flags, char *buffer, size_t capacity,
                            size_t *length, cr_error *error)
{
    cri_text text = cri_text_begin(buffer, capacity);

    if (!tree || (flags & ~(uint32_t)CRI_PGN_WRITE_FLAGS))
        return cri_fail_argument(error, tree ? "flags" : "tree");
    write_tree(&text, tree, flags);
    return cri_text_end(&text, length, error);
}

static cr_status compose_tree(cri_text *text, const void *tree, cr_error *error)
{
    (void)error;
    write_tree(text, tree, 0);
    return CR_OK;
}

cr_status cr_pgn_record_set_tree(cr_pgn_record *record, const cr_pgn_tree *tree, cr_error *error)
{
    if (!record || !tree)
        return cri_fail_argument(error, record ? "tree" : "record");
    return cri_pgn_compose(record, compose_tree, tree, 0, 0, error);
}
