package chessrules_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	cr "example.org/chessrules.git/bindings/go"
)

func movesOf(tree *cr.Tree) string {
	return strings.Join(strings.Fields(strings.Split(must(tree.PGN(0)), "\n\n")[1]), " ")
}

func TestWalkingATree(t *testing.T) {
	tree := must(recordOf(`[White "A"] 1. e4! {[%eval #-2,9] [%clk 0:03:01]} {Best} ({Or} 1. d4) *`).Tree())
	first := must(tree.Root().Children())
	equal(t, "tags", tree.Tags(), []cr.Tag{{Name: "White", Value: "A"}})
	equal(t, "summary", must(first[0].Summary()), cr.NodeSummary{
		Move: uci("e2e4"), Parent: tree.Root(), Ply: 1, Clock: 181 * time.Second, Elapsed: cr.NoTime,
		Evaluation: &cr.Evaluation{Value: -2, IsMate: true, Depth: 9},
	})
	equal(t, "above the root", must(tree.Root().Summary()).Parent, cr.Node{})
	equal(t, "nesting", must(first[1].Summary()).Nesting, 1)
	equal(t, "NAGs", must(first[0].NAGs()), []uint8{1})
	equal(t, "comments", must(first[0].Comments(cr.PGNAfterMove))[1:], []string{"Best"})
	equal(t, "before", must(first[1].Comments(cr.PGNBeforeMove)), []string{"Or"})
	contains(t, must(first[1].Position()).FEN(), "/3P4/")
	is(t, "a faulty record", errorOf(recordOf("1. e4 e4 *").Tree()), cr.ErrPieceCannotMoveSo)
	is(t, "marshalling a node", errorOf(json.Marshal(first[0])), cr.ErrArgument)
}

func TestEditingATree(t *testing.T) {
	tree := cr.NewTree()
	is(t, "merge", tree.Root().Merge(must(recordOf("1. e4 {a} (1. d4) *").Tree()), cr.PGNNoComments), nil)
	c4 := must(tree.Root().Add(uci("c2c4")))
	is(t, "illegal", errorOf(c4.Add(uci("e7e4"))), cr.ErrPieceCannotMoveSo)
	is(t, "comments", c4.SetComments(cr.PGNAfterMove, "a\x00b", "c"), nil)
	is(t, "NAGs", c4.SetNAGs(5), nil)
	is(t, "to main", c4.PromoteToMain(), nil)
	is(t, "tag", tree.SetTag("Result", "1-0"), nil)
	equal(t, "edited", movesOf(tree), "1. c4 $5 {a b} {c} (1. e4) (1. d4) 1-0")
	clone := tree.Clone()
	is(t, "demote", c4.Demote(), nil)
	is(t, "promote", must(tree.Root().Children())[2].Promote(), nil)
	is(t, "no tag", tree.DeleteTag("Result"), nil)
	equal(t, "ordered", movesOf(tree), "1. e4 (1. d4) (1. c4 $5 {a b} {c}) *")
	record := cr.NewRecord()
	is(t, "to a record", record.SetTree(clone), nil)
	equal(t, "the clone", record.Moves(), []cr.Move{uci("c2c4")})
}

func TestANodeThatIsGone(t *testing.T) {
	tree := cr.NewTree()
	e4 := must(tree.Root().Add(uci("e2e4")))
	is(t, "delete", e4.Delete(), nil)
	d4 := must(tree.Root().Add(uci("d2d4")))
	is(t, "deleted", errorOf(e4.Summary()), cr.ErrNoSuchNode)
	tree.Close()
	for _, node := range []cr.Node{d4, tree.Root(), {}} {
		is(t, "closed", errorOf(node.Children()), cr.ErrClosed)
		is(t, "closed", errorOf(node.Position()), cr.ErrClosed)
		is(t, "closed", node.Merge(cr.NewTree(), 0), cr.ErrClosed)
	}
}
