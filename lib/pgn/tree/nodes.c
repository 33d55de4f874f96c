/* The shape of a tree: finding, adding, ordering and deleting its nodes. */
#include "../record/pass.h"
#include "tree.h"

cr_status cri_pgn_find_node(const cr_pgn_tree *tree, cr_pgn_node node, cri_pgn_slot *slot,
                            cr_error *error)
{
    *slot = (cri_pgn_slot)node;
    if (!tree)
        return cri_fail_argument(error, "tree");
    if (*slot >= tree->nodes.count || !cri_pgn_node_at(tree, *slot)->is_used ||
        cri_pgn_node_name(tree, *slot) != node)
        return cri_fail(error, MSG_PGN_NO_SUCH_NODE);
    return CR_OK;
}

static cri_pgn_slot first_child_of(const cr_pgn_tree *tree, cri_pgn_slot slot)
{
    return cri_pgn_node_at(tree, slot)->first_child;
}

static cri_pgn_slot next_sibling_of(const cr_pgn_tree *tree, cri_pgn_slot slot)
{
    return cri_pgn_node_at(tree, slot)->next_sibling;
}

cri_pgn_slot cri_pgn_find_child(const cr_pgn_tree *tree, cri_pgn_slot parent, cr_move move)
{
    cri_pgn_slot child = first_child_of(tree, parent);

    while (child && cri_pgn_node_at(tree, child)->move != move)
        child = next_sibling_of(tree, child);
    return child;
}

/* How many of a node's children come before one; all of them, for none. */
static size_t children_before(const cr_pgn_tree *tree, cri_pgn_slot parent, cri_pgn_slot slot)
{
    size_t count = 0;

    for (cri_pgn_slot at = first_child_of(tree, parent); at != slot; at = next_sibling_of(tree, at))
        count++;
    return count;
}

/* The link that leads to a node's child of an index; past the last child, the one that is empty. */
static cri_pgn_slot *link_to_child(cr_pgn_tree *tree, cri_pgn_slot parent, size_t index)
{
    cri_pgn_slot *link = &cri_pgn_node_at(tree, parent)->first_child;

    for (; index > 0 && *link; index--)
        link = &cri_pgn_node_at(tree, *link)->next_sibling;
    return link;
}

static void link_child(cr_pgn_tree *tree, cri_pgn_slot slot, size_t index)
{
    cri_pgn_tree_node *node = cri_pgn_node_at(tree, slot);
    cri_pgn_slot *link = link_to_child(tree, node->parent, index);

    node->next_sibling = *link;
    *link = slot;
}

static void unlink_child(cr_pgn_tree *tree, cri_pgn_slot slot)
{
    const cri_pgn_tree_node *node = cri_pgn_node_at(tree, slot);

    *link_to_child(tree, node->parent, children_before(tree, node->parent, slot)) =
        node->next_sibling;
}

cr_status cr_pgn_tree_children(const cr_pgn_tree *tree, cr_pgn_node node, cr_pgn_node *children,
                               size_t capacity, size_t *count, cr_error *error)
{
    cri_pgn_slot slot = CRI_NO_SLOT;
    const cr_status status = cri_pgn_find_node(tree, node, &slot, error);
    size_t total = 0;

    if (status != CR_OK)
        return status;
    for (cri_pgn_slot at = first_child_of(tree, slot); at; at = next_sibling_of(tree, at)) {
        if (children && total < capacity)
            children[total] = cri_pgn_node_name(tree, at);
        total++;
    }
    return cri_array_room(total, children, capacity, count, error);
}

cr_status cr_pgn_tree_position(const cr_pgn_tree *tree, cr_pgn_node node, cr_position *position,
                               cr_error *error)
{
    cri_pgn_slot slot = CRI_NO_SLOT;
    const cr_status status = cri_pgn_find_node(tree, node, &slot, error);

    if (status != CR_OK)
        return status;
    if (!position)
        return cri_fail_argument(error, "position");
    *position = cri_pgn_node_at(tree, slot)->position;
    return CR_OK;
}

/* Adding */

/* Whether the reader would take a move within so many variations. */
static cr_status check_nesting(cr_move move, int nesting, cr_error *error)
{
    if (nesting > CR_PGN_MAX_NESTING)
        return CRI_FAIL(error, MSG_PGN_TOO_DEEP, cri_number(CR_PGN_MAX_NESTING));
    return move == CR_NO_MOVE && nesting == 0 ? cri_fail(error, MSG_PGN_NULL_MOVE) : CR_OK;
}

/* None without memory. */
static cri_pgn_slot take_free_slot(cr_pgn_tree *tree)
{
    static const cri_pgn_tree_node unused = { .is_used = false };
    const cri_pgn_slot slot = tree->first_free;

    if (slot) {
        tree->first_free = next_sibling_of(tree, slot);
        return slot;
    }
    if (tree->nodes.count == UINT32_MAX ||
        !cri_array_append(&tree->nodes, &unused, 1, sizeof unused))
        return CRI_NO_SLOT;
    return (cri_pgn_slot)(tree->nodes.count - 1);
}

static void release_slot(cr_pgn_tree *tree, cri_pgn_slot slot)
{
    cri_pgn_tree_node *node = cri_pgn_node_at(tree, slot);

    cri_pgn_free_notes(node);
    node->is_used = false;
    node->next_sibling = tree->first_free;
    tree->first_free = slot;
}

cr_status cri_pgn_append_child(cr_pgn_tree *tree, cri_pgn_slot parent, cr_move move,
                               cri_pgn_slot *child, cr_error *error)
{
    const size_t siblings = children_before(tree, parent, CRI_NO_SLOT);
    const int ply = cri_pgn_node_at(tree, parent)->ply + 1;
    const int nesting = cri_pgn_node_at(tree, parent)->nesting + (siblings > 0);
    const cr_status status = check_nesting(move, nesting, error);

    if (status != CR_OK)
        return status;
    if (ply > CR_PGN_MAX_PLIES)
        return CRI_FAIL(error, MSG_PGN_TOO_MANY_PLIES, cri_number(CR_PGN_MAX_PLIES));
    if (siblings == CR_PGN_MAX_CHILDREN)
        return CRI_FAIL(error, MSG_PGN_TOO_MANY_CHILDREN, cri_number(CR_PGN_MAX_CHILDREN));

    const cri_pgn_slot slot = take_free_slot(tree);
    if (!slot)
        return cri_fail(error, MSG_NO_MEMORY);

    cri_pgn_tree_node *node = cri_pgn_node_at(tree, slot);
    const cri_pgn_tree_node added = { .position = cri_pgn_node_at(tree, parent)->position,
                                      .parent = parent,
                                      .deletions = node->deletions,
                                      .ply = (uint16_t)ply,
                                      .nesting = (uint16_t)nesting,
                                      .move = move,
                                      .is_used = true };
    *node = added;
    cri_play_or_pass(&node->position, move);
    link_child(tree, slot, siblings);
    *child = slot;
    return CR_OK;
}

void cri_pgn_take_back_child(cr_pgn_tree *tree, cri_pgn_slot child)
{
    unlink_child(tree, child);
    release_slot(tree, child);
}

cr_status cr_pgn_tree_add(cr_pgn_tree *tree, cr_pgn_node parent, cr_move move, cr_pgn_node *child,
                          cr_error *error)
{
    cri_pgn_slot slot = CRI_NO_SLOT;
    cr_status status = cri_pgn_find_node(tree, parent, &slot, error);

    if (status == CR_OK && move != CR_NO_MOVE)
        status = cr_position_validate_move(&cri_pgn_node_at(tree, slot)->position, move, error);
    if (status != CR_OK)
        return status;

    cri_pgn_slot found = cri_pgn_find_child(tree, slot, move);
    if (!found)
        status = cri_pgn_append_child(tree, slot, move, &found, error);
    if (status == CR_OK && child)
        *child = cri_pgn_node_name(tree, found);
    return status;
}

/* Ordering and deleting */

/* Goes through `top` and all below it, parents first; none after the last. */
static cri_pgn_slot next_below(const cr_pgn_tree *tree, cri_pgn_slot top, cri_pgn_slot slot)
{
    if (first_child_of(tree, slot))
        return first_child_of(tree, slot);
    while (slot != top && !next_sibling_of(tree, slot))
        slot = cri_pgn_node_at(tree, slot)->parent;
    return slot == top ? CRI_NO_SLOT : next_sibling_of(tree, slot);
}

/* Whether a node, which may be none, and all below it can lie within more or fewer variations. */
static cr_status check_renesting(const cr_pgn_tree *tree, cri_pgn_slot top, int change,
                                 cr_error *error)
{
    cr_status status = CR_OK;

    for (cri_pgn_slot slot = top; slot && status == CR_OK; slot = next_below(tree, top, slot)) {
        const cri_pgn_tree_node *node = cri_pgn_node_at(tree, slot);

        status = check_nesting(node->move, node->nesting + change, error);
    }
    return status;
}

static void renest(cr_pgn_tree *tree, cri_pgn_slot top, int change)
{
    for (cri_pgn_slot slot = top; slot; slot = next_below(tree, top, slot)) {
        cri_pgn_tree_node *node = cri_pgn_node_at(tree, slot);

        node->nesting = (uint16_t)(node->nesting + change);
    }
}

/* The nesting that follows when one child takes another's place as the first. Either may be none.
 */
static cr_status change_first_child(cr_pgn_tree *tree, cri_pgn_slot former, cri_pgn_slot next,
                                    cr_error *error)
{
    cr_status status = check_renesting(tree, former, 1, error);

    if (status == CR_OK)
        status = check_renesting(tree, next, -1, error);
    if (status != CR_OK)
        return status;
    renest(tree, former, 1);
    renest(tree, next, -1);
    return CR_OK;
}

/* Moves a node by some places among its siblings, or as far as they go. */
static cr_status shift_node(cr_pgn_tree *tree, cr_pgn_node name, int places, cr_error *error)
{
    cri_pgn_slot slot = CRI_NO_SLOT;
    cr_status status = cri_pgn_find_node(tree, name, &slot, error);

    if (status != CR_OK || slot == CRI_ROOT_SLOT)
        return status;

    const cri_pgn_tree_node *node = cri_pgn_node_at(tree, slot);
    const int from = (int)children_before(tree, node->parent, slot);
    const int to = from + places > 0 ? from + places : 0;
    if (from > 0 && to == 0)
        status = change_first_child(tree, first_child_of(tree, node->parent), slot, error);
    else if (from == 0 && to > 0 && node->next_sibling)
        status = change_first_child(tree, slot, node->next_sibling, error);
    if (status != CR_OK)
        return status;
    unlink_child(tree, slot);
    link_child(tree, slot, (size_t)to);
    return CR_OK;
}

cr_status cr_pgn_tree_promote(cr_pgn_tree *tree, cr_pgn_node node, cr_error *error)
{
    return shift_node(tree, node, -1, error);
}

cr_status cr_pgn_tree_promote_to_main(cr_pgn_tree *tree, cr_pgn_node node, cr_error *error)
{
    return shift_node(tree, node, -CR_PGN_MAX_CHILDREN, error);
}

cr_status cr_pgn_tree_demote(cr_pgn_tree *tree, cr_pgn_node node, cr_error *error)
{
    return shift_node(tree, node, 1, error);
}

/* Children go before their parents. */
static void delete_nodes(cr_pgn_tree *tree, cri_pgn_slot top)
{
    const cri_pgn_slot above = cri_pgn_node_at(tree, top)->parent;

    for (cri_pgn_slot slot = top; slot != above;) {
        cri_pgn_tree_node *node = cri_pgn_node_at(tree, slot);

        if (node->first_child) {
            slot = node->first_child;
            continue;
        }
        unlink_child(tree, slot);
        release_slot(tree, slot);
        node->deletions++;
        slot = node->parent;
    }
}

cr_status cr_pgn_tree_delete(cr_pgn_tree *tree, cr_pgn_node node, cr_error *error)
{
    cri_pgn_slot slot = CRI_NO_SLOT;
    cr_status status = cri_pgn_find_node(tree, node, &slot, error);

    if (status != CR_OK)
        return status;
    if (slot == CRI_ROOT_SLOT)
        return cri_fail(error, MSG_PGN_ROOT_HAS_NO_MOVE);
    if (first_child_of(tree, cri_pgn_node_at(tree, slot)->parent) == slot)
        status = change_first_child(tree, CRI_NO_SLOT, next_sibling_of(tree, slot), error);
    if (status == CR_OK)
        delete_nodes(tree, slot);
    return status;
}
