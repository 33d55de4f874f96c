/*
 * The nodes of a tree lie in one array and refer to each other by their slots in it. Every walk
 * follows those links, so none needs a stack.
 */
#ifndef CRI_PGN_TREE_H
#define CRI_PGN_TREE_H

#include <chessrules/pgn_tree.h>

#include "../record/clocks.h"

typedef uint32_t cri_pgn_slot;

/* The first slot is never used, so that 0 can mean none. */
enum { CRI_NO_SLOT = CR_PGN_NO_NODE, CRI_ROOT_SLOT = CR_PGN_ROOT_NODE };

/* The first two lists are numbered as cr_pgn_comment_place. */
enum { CRI_NOTES_NAGS = CR_PGN_BEFORE_MOVE + 1, CRI_NOTE_LISTS };

/* A node's annotations, as lists of bytes. Comments are UTF-8, each followed by a NUL. */
typedef struct {
    cri_array lists[CRI_NOTE_LISTS];
} cri_pgn_notes;

typedef struct {
    cr_position position;
    cri_pgn_notes *notes; /* NULL until it has some */
    cri_pgn_slot parent;
    cri_pgn_slot first_child;
    cri_pgn_slot next_sibling; /* in a free slot, the next free one */
    uint32_t deletions;        /* from this slot so far, which is the upper half of a node's name */
    uint16_t ply;
    uint16_t nesting;
    cr_move move;
    uint8_t clock_style; /* the cri_pgn_clock_style of the game that its clock came from */
    bool is_used;
} cri_pgn_tree_node;

struct cr_pgn_tree {
    cr_pgn_record *record; /* for its tags and its result */
    cri_array nodes;       /* cri_pgn_tree_node */
    cri_pgn_slot first_free;
};

/* Adding a node may move them all. */
static inline cri_pgn_tree_node *cri_pgn_node_at(const cr_pgn_tree *tree, cri_pgn_slot slot)
{
    return (cri_pgn_tree_node *)tree->nodes.items + slot;
}

static inline cr_pgn_node cri_pgn_node_name(const cr_pgn_tree *tree, cri_pgn_slot slot)
{
    return (cr_pgn_node)cri_pgn_node_at(tree, slot)->deletions << 32 | slot;
}

/* Checks a caller's tree and node. */
cr_status cri_pgn_find_node(const cr_pgn_tree *tree, cr_pgn_node node, cri_pgn_slot *slot,
                            cr_error *error);

/* The first child that has a move, or none. */
cri_pgn_slot cri_pgn_find_child(const cr_pgn_tree *tree, cri_pgn_slot parent, cr_move move);

/* Adds a last child, within the limits. The move is legal, or CR_NO_MOVE. */
cr_status cri_pgn_append_child(cr_pgn_tree *tree, cri_pgn_slot parent, cr_move move,
                               cri_pgn_slot *child, cr_error *error);

/* Undoes the latest cri_pgn_append_child, so that the next would give the same name again. */
void cri_pgn_take_back_child(cr_pgn_tree *tree, cri_pgn_slot child);

/* One of a node's lists of annotations; an empty one if it has no notes. */
cri_array cri_pgn_note_list(const cri_pgn_tree_node *node, int list);

/* The same to be changed; NULL without memory. */
cri_array *cri_pgn_open_note_list(cri_pgn_tree_node *node, int list);

void cri_pgn_free_notes(cri_pgn_tree_node *node);

#endif
