/* A tree as a whole: making it from a record, copying it, and its tags. */
#include "tree.h"

#include "../record/walk.h"

/* Making the tree of a record */

/* A line of the record that is being read. */
typedef struct {
    cri_pgn_slot last; /* its last move so far, or the node that it starts from */
    bool has_move;
} open_line;

typedef struct {
    cr_pgn_tree *tree;
    open_line *line; /* the innermost; the outer ones lie before it */
    cri_pgn_clock_style clock_style;
    cri_array early_comments; /* of a variation that has no move yet */
    cri_array early_nags;
} tree_builder;

static bool append_comment(cri_array *list, const cri_pgn_walk *walk)
{
    cri_text text = cri_text_begin(NULL, 0);

    cri_pgn_add_comment_text(&text, walk);
    if (!cri_array_reserve(list, text.length + 1, 1))
        return false;
    text = cri_text_begin((char *)list->items + list->count, text.length + 1);
    cri_pgn_add_comment_text(&text, walk);
    cri_text_add_char(&text, '\0');
    list->count += text.length;
    return true;
}

static cri_array *list_of_last_move(const tree_builder *builder, int list)
{
    return cri_pgn_open_note_list(cri_pgn_node_at(builder->tree, builder->line->last), list);
}

static bool take_annotation(tree_builder *builder, const cri_pgn_walk *walk)
{
    const bool is_early = walk->depth > 0 && !builder->line->has_move;
    const uint8_t nag = (uint8_t)walk->value;
    cri_array *list = NULL;

    if (walk->kind == CR_PGN_NAG) {
        list = is_early ? &builder->early_nags : list_of_last_move(builder, CRI_NOTES_NAGS);
        return list && cri_array_append(list, &nag, 1, 1);
    }
    list = is_early ? &builder->early_comments : list_of_last_move(builder, CR_PGN_AFTER_MOVE);
    return list && append_comment(list, walk);
}

static bool give_to_last_move(const tree_builder *builder, cri_array *early, int list)
{
    if (early->count == 0)
        return true;

    cri_array *target = list_of_last_move(builder, list);
    if (!target || !cri_array_append(target, early->items, early->count, 1))
        return false;
    early->count = 0;
    return true;
}

static cr_status take_move(tree_builder *builder, cr_move move, cr_error *error)
{
    open_line *line = builder->line;
    const cr_status status =
        cri_pgn_append_child(builder->tree, line->last, move, &line->last, error);

    if (status != CR_OK)
        return status;
    line->has_move = true;
    cri_pgn_node_at(builder->tree, line->last)->clock_style = (uint8_t)builder->clock_style;
    if (!give_to_last_move(builder, &builder->early_comments, CR_PGN_BEFORE_MOVE) ||
        !give_to_last_move(builder, &builder->early_nags, CRI_NOTES_NAGS))
        return cri_fail(error, MSG_NO_MEMORY);
    return CR_OK;
}

static cr_status take_element(tree_builder *builder, const cri_pgn_walk *walk, cr_error *error)
{
    bool has_memory = true;

    switch (walk->kind) {
    case CR_PGN_VARIATION_START:
        builder->line[1] =
            (open_line){ cri_pgn_node_at(builder->tree, builder->line->last)->parent, false };
        builder->line++;
        break;
    case CR_PGN_VARIATION_END:
        builder->line--;
        has_memory = give_to_last_move(builder, &builder->early_comments, CR_PGN_AFTER_MOVE) &&
                     give_to_last_move(builder, &builder->early_nags, CRI_NOTES_NAGS);
        break;
    case CR_PGN_NAG:
    case CR_PGN_COMMENT:
        has_memory = take_annotation(builder, walk);
        break;
    default:
        return take_move(builder, (cr_move)walk->value, error);
    }
    return has_memory ? CR_OK : cri_fail(error, MSG_NO_MEMORY);
}

static cr_status read_nodes(cr_pgn_tree *tree, cr_error *error)
{
    const cr_pgn_record *record = tree->record;
    const cri_pgn_tree_node first_nodes[] = { [CRI_ROOT_SLOT] = { .position = record->game.start,
                                                                  .is_used = true } };

    if (!cri_array_grow_to(&tree->nodes, 2 + record->plies + record->side_plies,
                           sizeof *first_nodes) ||
        !cri_array_append(&tree->nodes, first_nodes, 2, sizeof *first_nodes))
        return cri_fail(error, MSG_NO_MEMORY);

    open_line *lines = calloc((size_t)record->game.nesting + 1, sizeof *lines);
    if (!lines)
        return cri_fail(error, MSG_NO_MEMORY);

    tree_builder builder = { .tree = tree,
                             .line = lines,
                             .clock_style = cri_pgn_clock_style_of(record) };
    cri_pgn_walk walk = cri_pgn_walk_begin(record);
    cr_status status = CR_OK;
    lines->last = CRI_ROOT_SLOT;
    while (status == CR_OK && cri_pgn_walk_next(&walk))
        status = take_element(&builder, &walk, error);
    cri_array_free(&builder.early_comments);
    cri_array_free(&builder.early_nags);
    free(lines);
    return status;
}

cr_status cr_pgn_tree_new(const cr_pgn_record *record, cr_pgn_tree **tree, cr_error *error)
{
    if (!tree)
        return cri_fail_argument(error, "tree");
    if (record && record->game.fault != CR_OK)
        return cr_pgn_record_fault(record, error);
    if (record && record->origin.other_text)
        return cri_fail(error, MSG_PGN_NOT_A_GAME);

    cr_pgn_tree *made = calloc(1, sizeof *made);
    if (!made)
        return cri_fail(error, MSG_NO_MEMORY);

    cr_status status = record ? cr_pgn_record_clone(record, &made->record, error)
                              : cr_pgn_record_new(&made->record, error);
    if (status == CR_OK)
        status = read_nodes(made, error);
    if (status == CR_OK)
        *tree = made;
    else
        cr_pgn_tree_free(made);
    return status;
}

/* Copying and releasing */

static bool copy_notes(cri_pgn_tree_node *copy, const cri_pgn_notes *notes)
{
    for (int i = 0; notes && i < CRI_NOTE_LISTS; i++) {
        cri_array *list = cri_pgn_open_note_list(copy, i);

        if (!list || !cri_array_clone(list, &notes->lists[i], 1))
            return false;
    }
    return true;
}

static bool copy_nodes(cr_pgn_tree *copy, const cr_pgn_tree *tree)
{
    if (!cri_array_grow_to(&copy->nodes, tree->nodes.count, sizeof(cri_pgn_tree_node)))
        return false;
    for (cri_pgn_slot slot = 0; slot < tree->nodes.count; slot++) {
        cri_pgn_tree_node *node = cri_pgn_node_at(copy, slot);

        *node = *cri_pgn_node_at(tree, slot);
        node->notes = NULL;
        copy->nodes.count++;
        if (!copy_notes(node, cri_pgn_node_at(tree, slot)->notes))
            return false;
    }
    copy->first_free = tree->first_free;
    return true;
}

cr_status cr_pgn_tree_clone(const cr_pgn_tree *tree, cr_pgn_tree **clone, cr_error *error)
{
    if (!tree || !clone)
        return cri_fail_argument(error, tree ? "clone" : "tree");

    cr_pgn_tree *made = calloc(1, sizeof *made);
    if (!made || cr_pgn_record_clone(tree->record, &made->record, NULL) != CR_OK ||
        !copy_nodes(made, tree)) {
        cr_pgn_tree_free(made);
        return cri_fail(error, MSG_NO_MEMORY);
    }
    *clone = made;
    return CR_OK;
}

void cr_pgn_tree_free(cr_pgn_tree *tree)
{
    if (!tree)
        return;
    for (cri_pgn_slot slot = 0; slot < tree->nodes.count; slot++)
        cri_pgn_free_notes(cri_pgn_node_at(tree, slot));
    cri_array_free(&tree->nodes);
    cr_pgn_record_free(tree->record);
    free(tree);
}

/* Tags */

cr_status cr_pgn_tree_tags(const cr_pgn_tree *tree, char *buffer, size_t capacity, size_t *length,
                           cr_error *error)
{
    if (!tree)
        return cri_fail_argument(error, "tree");
    return cr_pgn_record_tags(tree->record, buffer, capacity, length, error);
}

cr_status cr_pgn_tree_set_tag(cr_pgn_tree *tree, const char *name, size_t name_length,
                              const char *value, size_t value_length, cr_error *error)
{
    if (!tree)
        return cri_fail_argument(error, "tree");
    return cr_pgn_record_set_tag(tree->record, name, name_length, value, value_length, error);
}
