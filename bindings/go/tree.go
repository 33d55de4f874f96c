package chessrules

// #include "binding.h"
import "C"

import (
	"strings"
	"time"
	"unsafe"
)

// A Tree is a game's tags, and its moves as nodes that can be edited. An edit that is refused
// changes nothing.
type Tree struct{ object }

func (t *Tree) c() *C.cr_pgn_tree { return (*C.cr_pgn_tree)(raw(argument(t))) }

// treeFrom has f make a tree. If that fails, the tree is closed.
func treeFrom(f func(**C.cr_pgn_tree, *scratch) C.cr_status, handles ...*handle) (*Tree, error) {
	var made *C.cr_pgn_tree
	err := call(func(s *scratch) C.cr_status { return f(&made, s) }, handles...)
	return &Tree{own(unsafe.Pointer(made), func(p unsafe.Pointer) {
		C.cr_pgn_tree_free((*C.cr_pgn_tree)(p))
	})}, err
}

// NewTree returns a tree at the initial position, with no tags and no moves.
func NewTree() *Tree {
	return orZero(treeFrom(func(made **C.cr_pgn_tree, s *scratch) C.cr_status {
		return C.cr_pgn_tree_new(nil, made, &s.err)
	}))
}

// Tree returns a copy of the game that can be edited, or the fault of a faulty record.
func (r *Record) Tree() (*Tree, error) {
	return opened(treeFrom(func(made **C.cr_pgn_tree, s *scratch) C.cr_status {
		return C.cr_pgn_tree_new(r.c(), made, &s.err)
	}, r.held()))
}

// SetTree overwrites the record with what reading the tree's PGN gives.
func (r *Record) SetTree(tree *Tree) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_pgn_record_set_tree(r.c(), tree.c(), &s.err)
	}, r.held(), argument(tree))
}

// Clone returns an independent copy, with nodes of its own.
func (t *Tree) Clone() *Tree {
	return orZero(treeFrom(func(made **C.cr_pgn_tree, s *scratch) C.cr_status {
		return C.cr_pgn_tree_clone(t.c(), made, &s.err)
	}, t.held()))
}

// Root returns the start of the game.
func (t *Tree) Root() Node { return Node{t.h, C.CR_PGN_ROOT_NODE} }

// Tags lists the tags in their order.
func (t *Tree) Tags() []Tag {
	return tagsOf(texts(func(o output) C.cr_status {
		return C.cr_pgn_tree_tags(t.c(), o.text(), o.capacity, o.count, o.err)
	}, t.held()))
}

// SetTag is as that of a Record. No other edit changes a tag, not even the Result.
func (t *Tree) SetTag(name, value string) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_pgn_tree_set_tag(t.c(), chars(name), length(name), chars(value), length(value), &s.err)
	}, t.held())
}

// DeleteTag removes a tag.
func (t *Tree) DeleteTag(name string) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_pgn_tree_set_tag(t.c(), chars(name), length(name), nil, 0, &s.err)
	}, t.held())
}

// PGN writes the game in export format, numbered anew.
func (t *Tree) PGN(flags ExportFlags) (string, error) {
	return text(func(o output) C.cr_status {
		return C.cr_pgn_tree_write(t.c(), C.uint32_t(flags), o.text(), o.capacity, o.count, o.err)
	}, t.held())
}

// A Node is a move in a Tree, and the position after it. Nodes may be compared with ==, and the zero
// value is no node. Once it is deleted its methods return ErrNoSuchNode, and once its tree is
// closed, ErrClosed.
type Node struct {
	tree *handle
	name C.cr_pgn_node
}

func (n Node) held() *handle { return (&object{n.tree}).held() }

func (n Node) c() *C.cr_pgn_tree { return (*C.cr_pgn_tree)(raw(n.tree)) }

func (n Node) relative(name C.cr_pgn_node) Node {
	if name == C.CR_PGN_NO_NODE {
		return Node{}
	}
	return Node{n.tree, name}
}

// MarshalText is an error: a node means nothing without its tree.
func (Node) MarshalText() ([]byte, error) { return nil, errNoText }

// UnmarshalText is an error too.
func (*Node) UnmarshalText([]byte) error { return errNoText }

// An Evaluation is an [%eval] comment.
type Evaluation struct {
	Value  int  // Above 0 if White is better, whoever is to move.
	IsMate bool // Value counts the moves to a mate, not centipawns.
	Depth  int  // Of the search; 0 if it is not given.
}

// A NodeSummary is a node's place in its tree, and the figures that its comments give.
type NodeSummary struct {
	Move       Move          // NoMove for the root and for a pass.
	Parent     Node          // The zero Node for the root.
	Ply        int           // How many plies lead to it from the root.
	Nesting    int           // How many variations it lies within; 0 in the main line.
	Clock      time.Duration // By [%clk]: the mover's clock after it; or NoTime.
	Elapsed    time.Duration // By [%emt]: what the move took; or NoTime.
	Evaluation *Evaluation   // nil if there is none.
}

// Summary returns the node's move, its parent and its figures.
func (n Node) Summary() (NodeSummary, error) {
	found := C.cr_pgn_node_summary{size: C.sizeof_cr_pgn_node_summary}
	err := call(func(s *scratch) C.cr_status {
		return C.cr_pgn_tree_node(n.c(), n.name, &found, &s.err)
	}, n.held())
	summary := NodeSummary{
		Move:    Move(found.move),
		Parent:  n.relative(found.parent),
		Ply:     int(found.ply),
		Nesting: int(found.nesting),
		Clock:   duration(found.clock_ms),
		Elapsed: duration(found.elapsed_ms),
	}
	if found.is_evaluated != 0 {
		summary.Evaluation = &Evaluation{int(found.evaluation), found.is_mate != 0, int(found.search_depth)}
	}
	return summary, err
}

// Children lists the moves that may follow. The first continues its line; the others are variations.
func (n Node) Children() ([]Node, error) {
	names, err := list[uint64](func(o output) C.cr_status {
		return C.cr_pgn_tree_children(n.c(), n.name, (*C.cr_pgn_node)(o.items), o.capacity, o.count, o.err)
	}, n.held())
	var children []Node
	for _, name := range names {
		children = append(children, n.relative(C.cr_pgn_node(name)))
	}
	return children, err
}

// Position returns a copy of the position after the node's move.
func (n Node) Position() (*Position, error) {
	return opened(positionFrom(func(made *C.cr_position, s *scratch) C.cr_status {
		return C.cr_pgn_tree_position(n.c(), n.name, made, &s.err)
	}, n.held()))
}

// Comments lists the node's comments at one place, which is usually PGNAfterMove.
func (n Node) Comments(place CommentPlace) ([]string, error) {
	joined, err := text(func(o output) C.cr_status {
		return C.cr_pgn_tree_comments(n.c(), n.name, C.cr_pgn_comment_place(place), o.text(), o.capacity, o.count, o.err)
	}, n.held())
	all := strings.Split(joined, "\x00")
	return all[:len(all)-1], err
}

// SetComments replaces them, and with them any clock or evaluation that they gave. They may be any
// text.
func (n Node) SetComments(place CommentPlace, comments ...string) error {
	var all strings.Builder
	for _, comment := range comments {
		all.WriteString(strings.ReplaceAll(comment, "\x00", " ") + "\x00")
	}
	joined := all.String()
	return call(func(s *scratch) C.cr_status {
		return C.cr_pgn_tree_set_comments(n.c(), n.name, C.cr_pgn_comment_place(place), chars(joined), length(joined), &s.err)
	}, n.held())
}

// NAGs lists the node's signs, such as 1 for "!" and 18 for "+-".
func (n Node) NAGs() ([]uint8, error) {
	return list[uint8](func(o output) C.cr_status {
		return C.cr_pgn_tree_nags(n.c(), n.name, o.bytes(), o.capacity, o.count, o.err)
	}, n.held())
}

// SetNAGs replaces them.
func (n Node) SetNAGs(nags ...uint8) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_pgn_tree_set_nags(n.c(), n.name, (*C.uint8_t)(first(nags)), C.size_t(len(nags)), &s.err)
	}, n.held())
}

// Add returns the child with a legal move, which is added last if it is new. NoMove is a pass.
func (n Node) Add(move Move) (Node, error) {
	var child C.cr_pgn_node
	err := call(func(s *scratch) C.cr_status {
		return C.cr_pgn_tree_add(n.c(), n.name, C.cr_move(move), &child, &s.err)
	}, n.held())
	return n.relative(child), err
}

// Promote moves the node one place up among its parent's children.
func (n Node) Promote() error {
	return call(func(s *scratch) C.cr_status { return C.cr_pgn_tree_promote(n.c(), n.name, &s.err) }, n.held())
}

// PromoteToMain makes the node its parent's first child. The nodes above it stay where they are.
func (n Node) PromoteToMain() error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_pgn_tree_promote_to_main(n.c(), n.name, &s.err)
	}, n.held())
}

// Demote moves the node one place down among its parent's children.
func (n Node) Demote() error {
	return call(func(s *scratch) C.cr_status { return C.cr_pgn_tree_demote(n.c(), n.name, &s.err) }, n.held())
}

// Delete deletes the node and all below it. If it was the first child, the second continues the line.
func (n Node) Delete() error {
	return call(func(s *scratch) C.cr_status { return C.cr_pgn_tree_delete(n.c(), n.name, &s.err) }, n.held())
}

// Merge adds the moves, comments and NAGs of another game that the tree lacks, less what the flags
// leave out. That game must start from the position of this node, which is usually the root.
func (n Node) Merge(other *Tree, flags ExportFlags) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_pgn_tree_merge(n.c(), n.name, other.c(), C.uint32_t(flags), &s.err)
	}, n.held(), argument(other))
}
