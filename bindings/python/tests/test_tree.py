import copy
import gc
import pickle

import chessrules as cr
import pytest
from support import played, refusal

GAME = b"""[White "Player A"]

{Start} 1. e4! {[%eval 0.2,18] [%clk 0:03:01]} {Best} ({Or} 1. d4 --) e5
{[%eval #-2] [%emt 0:00:02]}
1-0"""


def tree_of(text):
    return next(cr.read_pgn(text)).tree()


def moves_of(tree, **options):
    return " ".join(tree.pgn(**options).split("\n\n")[1].split())


def test_walking():
    tree = tree_of(GAME)
    root, e4, e5, d4, null = tree.root.walk()
    assert (root.children, list(root.mainline())) == ([e4, d4], [e4, e5])
    assert (root.parent, null.parent, e4.tree) == (None, d4, tree)
    assert [node.san for node in (root, e4, null)] == [None, "e4", "--"]
    assert [node.move for node in (root, e4, null)] == [None, cr.Move("e2", "e4"), None]
    assert [(node.ply, node.is_mainline) for node in (e5, d4)] == [(2, True), (1, False)]
    assert e5.position == played("e4 e5").position
    assert (root.comment, d4.starting_comment, e4.nags) == ("Start", "Or", (1,))
    assert e4.comments == ("[%eval 0.2,18] [%clk 0:03:01]", "Best")
    assert (e4.clock_ms, e4.elapsed_ms, e5.clock_ms, e5.elapsed_ms) == (181_000, None, None, 2000)
    assert (e4.evaluation, d4.evaluation) == (cr.Evaluation(20, None, 18), None)
    assert e5.evaluation == cr.Evaluation(None, -2, None)
    assert len({e4, tree.root.children[0], tree.copy().root.children[0]}) == 2


def test_editing():
    tree = cr.Tree()
    e5 = tree.root.add_line(["e4", "e5"])
    c5 = e5.parent.add(cr.Move("c7", "c5"))
    c5.comment, c5.starting_comment = "a\0} 2. d4", "Or"
    c5.comments += ("b",)
    c5.nags += (5,)
    c5.add(None)
    assert moves_of(tree) == "1. e4 e5 ({Or} 1... c5 $5 {a ) 2. d4} {b} 2. --) *"
    assert refusal(cr.Error, c5.promote).code == "null_move"
    c5.children[0].delete()
    c5.promote_to_main()
    tree.set_tag("Result", "0-1")
    assert moves_of(tree, comments=False, nags=False) == "1. e4 c5 (1... e5) 0-1"
    c5.demote()
    assert tree.tags["Result"] == "0-1"
    assert cr.Record(tree).moves == played("e4 e5").moves


def test_a_refused_edit_changes_nothing():
    tree = cr.Tree()
    refusal(cr.IllegalMoveError, tree.root.add_line, ["e4", "e5", "Ke3"])
    refusal(TypeError, tree.root.add_line, "e4")
    refusal(TypeError, setattr, tree.root, "comments", "text")
    refusal(cr.Error, setattr, tree.root, "nags", [256])
    refusal(cr.Error, tree.root.delete)
    too_long = ["Nf3", "Nf6", "Ng1", "Ng8"] * 2
    last = tree.root.add_line(too_long[:4])
    for _ in range((cr.limits.PGN_MAX_PLIES - 8) // 4 + 1):
        for move in too_long[:4]:
            last = last.add(move)
    assert refusal(cr.Error, last.add_line, too_long).code == "pgn_limit"
    assert last.children == []


def test_a_tree_from_a_position():
    start = cr.Position("4k3/8/8/8/8/8/8/R3K3 b Q - 0 30")
    tree = cr.Tree(start)
    tree.root.add("Kf7")
    assert (tree.tags["FEN"], moves_of(tree)) == (start.fen(), "30... Kf7 *")
    refusal(cr.Error, cr.Tree, cr.Position("4k2P/8/8/8/8/8/8/4K3 w - - 3 9", irregular=True))


def test_merging():
    tree = cr.Tree()
    for record in cr.read_pgn(b"1. e4 {a} e5 1-0 1. e4 {b} c5 0-1 1. d4 *"):
        tree.merge(record.tree(), comments=False)
    d4 = tree.root.children[1]
    other = cr.Tree(d4.position)
    other.root.add("f5")
    assert refusal(cr.Error, tree.merge, other).code == "different_start"
    refusal(cr.Error, tree.merge, other, at=other.root)
    tree.merge(other, at=d4)
    assert moves_of(tree) == "1. e4 (1. d4 f5) 1... e5 (1... c5) *"


def test_a_node_outlives_its_tree_but_not_its_deletion():
    e4 = tree_of(GAME).root.children[0]
    gc.collect()
    e5 = e4.children[0]
    e4.tree.root.children[1].children[0].delete()
    e4.delete()
    e4.tree.root.add_line(["c4", "c5"])
    for node in e4, e5:
        assert repr(node) == "<Node, deleted>"
        assert refusal(cr.Error, getattr, node, "children").code == "no_such_node"
        assert refusal(cr.Error, node.add, "Nf3").code == "no_such_node"


@pytest.mark.parametrize(
    "twin", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_a_copy_is_independent(twin):
    tree = tree_of(GAME)
    other = twin(tree)
    assert other.pgn() == tree.pgn()
    other.root.add("c4")
    assert len(tree.root.children) == 2


def test_only_a_sound_game_has_a_tree():
    text, faulty = cr.read_pgn(b"Games\n\n1. e4 e4 *", keep_text=True)
    refusal(cr.Error, text.tree)
    assert refusal(cr.IllegalMoveError, faulty.tree).line == 3
