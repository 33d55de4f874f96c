"""Game trees, read and edited beside python-chess.

$CHESSRULES_ORACLE_SEED chooses other edits, and $CHESSRULES_ORACLE_TREES more of them.
"""

import io
import os
import random
import unittest
from collections import Counter
from pathlib import Path

import chess
import chess.pgn
import chessrules as cr

SEED = os.environ.get("CHESSRULES_ORACLE_SEED", "1")
TREES = int(os.environ.get("CHESSRULES_ORACLE_TREES", "6"))
CORPUS = os.environ.get("CHESSRULES_CORPUS")
EDITS = 120
STARTS = [
    chess.Board(),
    chess.Board("r3k2r/1P4pp/8/2pP4/8/8/6p1/R3K2R w KQkq c6 0 20"),
    chess.Board("1rk3r1/p6p/8/8/8/8/P6P/R4K1R b HAgb - 3 9", chess960=True),
]


def words(*comments):
    """Comments are wrapped anew, and PGN has no way to write a brace within one."""
    return " ".join(comments).translate(str.maketrans("{}", "()")).split()


def comments_of(node, name):
    """python-chess 1 has one comment to a node, and 2 a list."""
    return getattr(node, name + "s") if hasattr(node, name + "s") else [getattr(node, name, "")]


def add_comment(node, name, text):
    if hasattr(node, name + "s"):
        getattr(node, name + "s").append(text)
    else:
        setattr(node, name, f"{getattr(node, name)} {text}".strip())


def their_nodes(game):
    waiting = [game]
    while waiting:
        node = waiting.pop()
        waiting += reversed(node.variations)
        yield node


def their_shape(game):
    return [
        (
            node.move.uci() if node.move else None,
            len(node.variations),
            words(*comments_of(node, "starting_comment")),
            words(*comments_of(node, "comment")),
            node.nags,
        )
        for node in their_nodes(game)
    ]


def our_shape(tree):
    return [
        (
            node.move and node.move.uci(),
            len(node.children),
            words(node.starting_comment),
            words(*node.comments),
            set(node.nags),
        )
        for node in tree.root.walk()
    ]


def their_reading(text):
    game = chess.pgn.read_game(io.StringIO(text))
    assert not game.errors, game.errors
    return game


def merge_theirs(node, other):
    """python-chess has no call for it. Only moves and NAGs are merged here."""
    node.nags |= other.nags
    for child in other.variations:
        known = node.has_variation(child.move)
        merge_theirs(node.variation(child.move) if known else node.add_variation(child.move), child)


class Twins:
    """One game in both libraries."""

    def __init__(self, board, chance):
        self.chance = chance
        self.theirs = chess.pgn.Game()
        self.theirs.setup(board)
        self.ours = cr.Tree(cr.Position(board.fen(), chess960=board.chess960))

    def edit(self):
        """Makes a random edit in both, and returns its name."""
        pairs = list(zip(self.ours.root.walk(), their_nodes(self.theirs), strict=True))
        ours, theirs = self.chance.choice(pairs)
        names = ["add"] * 6 + ["comment", "nags"]
        if theirs.parent:
            names += ["promote", "promote_to_main", "demote", "delete", "starting_comment"]
        name = self.chance.choice(names)
        if name == "add":
            self.add(ours, theirs)
        elif name == "comment":
            pawns, seconds = self.chance.randrange(-900, 900) / 100, self.chance.randrange(60)
            text = self.chance.choice(
                ["ход (1-0)", f"[%eval {pawns}]", f"[%clk 1:02:{seconds:02}]"]
            )
            # Of two clocks or evaluations on one move, the libraries do not take the same.
            if text.split()[0] not in ours.comment:
                ours.comments += (text,)
                add_comment(theirs, name, text)
        elif name == "starting_comment":
            ours.starting_comment += " or"
            add_comment(theirs, name, "or")
        elif name == "nags":
            theirs.nags = set(self.chance.sample(range(256), self.chance.randrange(3)))
            ours.nags = sorted(theirs.nags)
        else:
            getattr(ours, name)()
            getattr(theirs.parent, "remove_variation" if name == "delete" else name)(theirs)
        return name

    def add(self, ours, theirs):
        # The choice is narrow, so that lines meet. Castling comes last.
        moves = sorted(theirs.board().legal_moves, key=theirs.board().is_castling)[-6:]
        if moves:
            move = self.chance.choice(moves)
            ours.add(move.uci())
            if not theirs.has_variation(move):
                theirs.add_variation(move)


class Trees(unittest.TestCase):
    def assert_same_nodes(self, twins):
        for ours, theirs in zip(twins.ours.root.walk(), their_nodes(twins.theirs), strict=True):
            self.assertEqual(ours.position.fen(), theirs.board().fen())
            self.assertEqual(ours.san, theirs.san() if theirs.parent else None)
            self.assertEqual(ours.is_mainline, theirs.is_mainline())
            self.assertEqual(ours.clock_ms, theirs.clock() and 1000 * theirs.clock())
            self.assertEqual(
                ours.evaluation and ours.evaluation.centipawns,
                theirs.eval() and theirs.eval().white().score(),
            )

    def test_random_edits_agree(self):
        made = Counter()
        for number in range(TREES):
            with self.subTest(tree=number):
                chance, start = random.Random(f"{SEED} {number}"), STARTS[number % len(STARTS)]
                twins, other = Twins(start, chance), Twins(start, chance)
                for _ in range(EDITS):
                    made[twins.edit()] += 1
                    self.assertEqual(our_shape(twins.ours), their_shape(twins.theirs))
                for _ in range(EDITS // 3):
                    other.edit()
                twins.ours.merge(other.ours, comments=False)
                merge_theirs(twins.theirs, other.theirs)
                self.assertEqual(our_shape(twins.ours), their_shape(twins.theirs))
                self.assert_same_nodes(twins)
                written = their_shape(their_reading(str(twins.theirs)))
                self.assertEqual(their_shape(their_reading(twins.ours.pgn())), written)
                self.assertEqual(our_shape(cr.Record(twins.ours).tree()), written)
        self.assertEqual(len(made), 8)

    def test_real_games_are_the_same_once_written_back(self):
        if not CORPUS:
            self.skipTest("CHESSRULES_CORPUS is not set")
        paths = sorted(Path(CORPUS, "games").glob("*.pgn"))
        self.assertTrue(paths)
        for path in paths:
            records = cr.read_pgn(path, drop_bad_variations=True)
            for number, record in enumerate(each for each in records if not each.error):
                with self.subTest(path.name, line=record.line):
                    self.assert_round_trip(record, with_peer=number % 32 == 0)

    def assert_round_trip(self, record, with_peer):
        tree, exported = record.tree(), record.pgn()
        written = tree.pgn()
        # The tree may put variations and annotations in another order that means the same.
        if written != exported or with_peer:
            self.assertEqual(written.split("\n\n")[0], exported.split("\n\n")[0])
            self.assertEqual(written.split()[-1], exported.split()[-1])
            shape = their_shape(their_reading(exported))
            self.assertEqual(our_shape(tree), shape)
            self.assertEqual(their_shape(their_reading(written)), shape)
