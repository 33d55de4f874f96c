/**
 * A game as a tree of moves that can be edited: for annotating, and for an opening repertoire.
 *
 * Nodes   A node is a move and the position after it; the root is the start and has no move. Its
 *         children are the moves that may follow. The first continues its line, and the others
 *         begin variations. The main line runs from the root through the first children.
 *
 * Names   A node is named by a number that belongs to its tree. It holds through every edit, and
 *         once the node is deleted, any call that is given it fails with CR_ERR_NO_SUCH_NODE.
 *
 * Limits  An edit fails with CR_ERR_PGN_LIMIT if variations would nest deeper than
 *         CR_PGN_MAX_NESTING, a line would be longer than CR_PGN_MAX_PLIES, or a node would have
 *         more than CR_PGN_MAX_CHILDREN. It fails with CR_ERR_NULL_MOVE if it would bring a pass
 *         into the main line.
 *
 * @since 1.1
 */
#ifndef CHESSRULES_PGN_TREE_H
#define CHESSRULES_PGN_TREE_H

#include "pgn.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Why a tree refuses a call. @since 1.1 */
enum {
    CR_ERR_NO_SUCH_NODE = 770,    /**< It was deleted, or never was in the tree. */
    CR_ERR_DIFFERENT_START = 771, /**< The game to be merged starts from another position. */
};

/** The most moves from one node. No position has so many, but a file may repeat one. @since 1.1 */
enum { CR_PGN_MAX_CHILDREN = 1000 };

/** The tags of a game, and its moves with their variations and annotations. @since 1.1 */
typedef struct cr_pgn_tree cr_pgn_tree;

/** The name of a node in its tree. @since 1.1 */
typedef uint64_t cr_pgn_node;

/** The names that are the same in every tree. @since 1.1 */
enum { CR_PGN_NO_NODE = 0, CR_PGN_ROOT_NODE = 1 };

/**
 * Makes the tree of a record, or with a NULL record one with no tags and no moves. A NAG before the
 * first move of a variation goes to that move, and the comment of an empty variation to the move
 * that it follows.
 *
 * @return CR_OK, CR_ERR_PGN_LIMIT, or the fault of a faulty record.
 * @since 1.1
 */
CR_API cr_status cr_pgn_tree_new(const cr_pgn_record *record, cr_pgn_tree **tree, cr_error *error);

/** Makes an independent copy, whose nodes have the same names. @since 1.1 */
CR_API cr_status cr_pgn_tree_clone(const cr_pgn_tree *tree, cr_pgn_tree **clone, cr_error *error);

/** Releases a tree. @since 1.1 */
CR_API void cr_pgn_tree_free(cr_pgn_tree *tree);

/** As cr_pgn_record_tags. @since 1.1 */
CR_API cr_status cr_pgn_tree_tags(const cr_pgn_tree *tree, char *buffer, size_t capacity,
                                  size_t *length, cr_error *error);

/** As cr_pgn_record_set_tag. No other edit changes a tag, not even the Result. @since 1.1 */
CR_API cr_status cr_pgn_tree_set_tag(cr_pgn_tree *tree, const char *name, size_t name_length,
                                     const char *value, size_t value_length, cr_error *error);

/* Walking */

/** A node's place in its tree, and the figures that its comments give. @since 1.1 */
typedef struct cr_pgn_node_summary {
    uint32_t size;
    uint32_t move;        /**< The cr_move; CR_NO_MOVE for the root and for a pass. */
    cr_pgn_node parent;   /**< CR_PGN_NO_NODE for the root. */
    int32_t ply;          /**< How many plies lead to it from the root. */
    int32_t nesting;      /**< How many variations it lies within; 0 in the main line. */
    int64_t clock_ms;     /**< By [%clk 1:29:58]: the mover's clock after it; -1 if none. */
    int64_t elapsed_ms;   /**< By [%emt 0:00:32]: what the move took; -1 if none. */
    int32_t is_evaluated; /**< Whether there is an [%eval 0.31] or [%eval #-3,20]. */
    int32_t is_mate;      /**< Whether `evaluation` counts the moves to a mate, not centipawns. */
    int32_t evaluation;   /**< Above 0 if White is better, whoever is to move. */
    int32_t search_depth; /**< Of that evaluation; 0 if it is not given. */
} cr_pgn_node_summary;

/** Fills the summary of a node. @since 1.1 */
CR_API cr_status cr_pgn_tree_node(const cr_pgn_tree *tree, cr_pgn_node node,
                                  cr_pgn_node_summary *summary, cr_error *error);

/** Lists the children of a node in their order. @since 1.1 */
CR_API cr_status cr_pgn_tree_children(const cr_pgn_tree *tree, cr_pgn_node node,
                                      cr_pgn_node *children, size_t capacity, size_t *count,
                                      cr_error *error);

/** Overwrites @p position with the one after a node's move. It needs no replay. @since 1.1 */
CR_API cr_status cr_pgn_tree_position(const cr_pgn_tree *tree, cr_pgn_node node,
                                      cr_position *position, cr_error *error);

/* Annotating */

/** Where a node's comments stand. @since 1.1 */
typedef int32_t cr_pgn_comment_place;
enum {
    CR_PGN_AFTER_MOVE = 0,  /**< Those of the root come before the game's first move. */
    CR_PGN_BEFORE_MOVE = 1, /**< At the start of a variation. The root has none. */
};

/** Writes a node's comments, each followed by a NUL that `length` counts. @since 1.1 */
CR_API cr_status cr_pgn_tree_comments(const cr_pgn_tree *tree, cr_pgn_node node,
                                      cr_pgn_comment_place place, char *buffer, size_t capacity,
                                      size_t *length, cr_error *error);

/**
 * Replaces a node's comments, and with them any clock or evaluation that they gave. They may be any
 * text. A NUL ends each, and may be left off the last; a length of 0 leaves none.
 *
 * @return CR_OK, or CR_ERR_PGN_LIMIT for one that would be over CR_PGN_MAX_COMMENT_SIZE.
 * @since 1.1
 */
CR_API cr_status cr_pgn_tree_set_comments(cr_pgn_tree *tree, cr_pgn_node node,
                                          cr_pgn_comment_place place, const char *comments,
                                          size_t length, cr_error *error);

/** Lists a node's NAGs, such as 1 for "!" and 18 for "+-". @since 1.1 */
CR_API cr_status cr_pgn_tree_nags(const cr_pgn_tree *tree, cr_pgn_node node, uint8_t *nags,
                                  size_t capacity, size_t *count, cr_error *error);

/** Replaces a node's NAGs. @since 1.1 */
CR_API cr_status cr_pgn_tree_set_nags(cr_pgn_tree *tree, cr_pgn_node node, const uint8_t *nags,
                                      size_t count, cr_error *error);

/* Editing the moves */

/**
 * Gives the first child of @p parent that has a move, and adds it as the last child if there is
 * none. CR_NO_MOVE is a pass. @p child may be NULL.
 *
 * @return CR_OK, the reason why the move is illegal, or one of the limits.
 * @since 1.1
 */
CR_API cr_status cr_pgn_tree_add(cr_pgn_tree *tree, cr_pgn_node parent, cr_move move,
                                 cr_pgn_node *child, cr_error *error);

/** Moves a node one place up among its parent's children, unless it is the first. @since 1.1 */
CR_API cr_status cr_pgn_tree_promote(cr_pgn_tree *tree, cr_pgn_node node, cr_error *error);

/** Makes a node its parent's first child. The nodes above it stay where they are. @since 1.1 */
CR_API cr_status cr_pgn_tree_promote_to_main(cr_pgn_tree *tree, cr_pgn_node node, cr_error *error);

/** Moves a node one place down among its parent's children, unless it is the last. @since 1.1 */
CR_API cr_status cr_pgn_tree_demote(cr_pgn_tree *tree, cr_pgn_node node, cr_error *error);

/**
 * Deletes a node other than the root, and all below it. If it was the first child, the second
 * continues the line.
 *
 * @since 1.1
 */
CR_API cr_status cr_pgn_tree_delete(cr_pgn_tree *tree, cr_pgn_node node, cr_error *error);

/**
 * Adds all the moves of another game as cr_pgn_tree_add would, starting from a node, which is
 * usually the root. Each node gains the comments and NAGs that it lacks. The tags stay as they are,
 * and lines that transpose stay apart.
 *
 * @param flags  What to leave out: CR_PGN_NO_COMMENTS, CR_PGN_NO_NAGS, CR_PGN_NO_VARIATIONS.
 * @return CR_OK, CR_ERR_DIFFERENT_START, or one of the limits.
 * @since 1.1
 */
CR_API cr_status cr_pgn_tree_merge(cr_pgn_tree *tree, cr_pgn_node node, const cr_pgn_tree *other,
                                   uint32_t flags, cr_error *error);

/* Writing */

/**
 * As cr_pgn_record_write, but the moves are always numbered anew. A tree may grow past
 * CR_PGN_MAX_GAME_SIZE; it is still written whole, though this library will not read it back.
 *
 * @since 1.1
 */
CR_API cr_status cr_pgn_tree_write(const cr_pgn_tree *tree, uint32_t flags, char *buffer,
                                   size_t capacity, size_t *length, cr_error *error);

/**
 * Overwrites a record with what reading the tree's text gives, as for an audit.
 *
 * @return CR_OK, or CR_ERR_PGN_LIMIT.
 * @since 1.1
 */
CR_API cr_status cr_pgn_record_set_tree(cr_pgn_record *record, const cr_pgn_tree *tree,
                                        cr_error *error);

#ifdef __cplusplus
}
#endif

#endif
