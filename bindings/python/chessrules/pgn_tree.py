"""A game as a tree of moves that can be edited."""

from collections.abc import Iterable, Iterator
from ctypes import c_uint64
from dataclasses import dataclass

from . import _constants as k
from . import _types as c
from ._calls import array_out, bytes_out, call, expect, integer, lib, out, text_in, text_out
from ._pgn import export_flags, new_record, read_piece, set_tag, tag_in, tags_out
from .board import MOVES, Move
from .errors import Error
from .game import Game
from .position import Position
from .ruling import time_out

__all__ = ["Evaluation", "Node", "Tree"]

_MAX_NAG = 255


@dataclass(frozen=True, slots=True)
class Evaluation:
    """An [%eval] comment. Its figures are above 0 if White is better, whoever is to move.

    Attributes:
        centipawns: None if it gives a mate.
        mate: In how many moves; None if it gives centipawns.
        depth: Of the search, if it is given.
    """

    centipawns: int | None
    mate: int | None
    depth: int | None


class Node:
    """A move in a `Tree`, and the position after it. The root is the start and has no move.

    A node keeps its tree alive. Once it is deleted, any use of it raises an `Error` with the code
    "no_such_node". Nodes are equal if they are the same node of the same tree.
    """

    __slots__ = ("_name", "_tree")
    _name: int
    _tree: "Tree"

    def __init__(self) -> None:
        raise TypeError("a Node comes from a Tree: start at its root")

    @property
    def _place(self) -> tuple[c.cr_pgn_tree, int]:
        return self._tree._tree, self._name

    def _summary(self) -> c.cr_pgn_node_summary:
        return out(c.cr_pgn_node_summary, lib.cr_pgn_tree_node, *self._place)

    # Walking

    @property
    def tree(self) -> "Tree":
        """The tree that it belongs to."""
        return self._tree

    @property
    def parent(self) -> "Node | None":
        """None for the root."""
        name = self._summary().parent
        return None if name == k.PGN_NO_NODE else _node(self._tree, name)

    @property
    def children(self) -> list["Node"]:
        """The moves that may follow. The first continues its line; the others are variations."""
        names = array_out(c_uint64, 8, lib.cr_pgn_tree_children, self._place)
        return [_node(self._tree, name) for name in names]

    def mainline(self) -> Iterator["Node"]:
        """Its first child, that one's first child, and so on."""
        node = self
        while children := node.children:
            node = children[0]
            yield node

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, each before its children."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            waiting += reversed(node.children)
            yield node

    @property
    def move(self) -> Move | None:
        """None for the root, and for a pass in a variation."""
        number = self._summary().move
        return None if number == k.NO_MOVE else MOVES[number]

    @property
    def san(self) -> str | None:
        """Its move in Standard Algebraic Notation: "--" for a pass, and None for the root."""
        parent, move = self.parent, self.move
        if parent is None:
            return None
        return "--" if move is None else parent.position.san(move)

    @property
    def position(self) -> Position:
        """A copy of the position after its move."""
        return Position._filled(lib.cr_pgn_tree_position, *self._place)

    @property
    def ply(self) -> int:
        """How many plies lead to it from the root."""
        return int(self._summary().ply)

    @property
    def is_mainline(self) -> bool:
        """Whether it lies within no variation."""
        return not self._summary().nesting

    # Annotations

    def _comments(self, place: int) -> tuple[str, ...]:
        return tuple(text_out(lib.cr_pgn_tree_comments, *self._place, place).split("\0")[:-1])

    def _set_comments(self, place: int, comments: Iterable[str]) -> None:
        if isinstance(comments, str):
            raise TypeError("comments must be a list of str: to set one, use `comment`")
        texts = (expect(comment, str, "a comment").replace("\0", " ") for comment in comments)
        joined = "".join(text + "\0" for text in texts)
        call(lib.cr_pgn_tree_set_comments, *self._place, place, *text_in(joined, "comments"))

    @property
    def comments(self) -> tuple[str, ...]:
        """Those after its move, which may be any text. `node.comments += (text,)` adds one."""
        return self._comments(k.PGN_AFTER_MOVE)

    @comments.setter
    def comments(self, comments: Iterable[str]) -> None:
        self._set_comments(k.PGN_AFTER_MOVE, comments)

    @property
    def comment(self) -> str:
        """The `comments` as one text. Setting it replaces them all, a [%clk] or [%eval] too."""
        return " ".join(self.comments)

    @comment.setter
    def comment(self, text: str) -> None:
        self.comments = (text,) if expect(text, str, "comment") else ()

    @property
    def starting_comment(self) -> str:
        """The text before its move, at the start of a variation."""
        return " ".join(self._comments(k.PGN_BEFORE_MOVE))

    @starting_comment.setter
    def starting_comment(self, text: str) -> None:
        self._set_comments(k.PGN_BEFORE_MOVE, [text] if expect(text, str, "comment") else [])

    @property
    def nags(self) -> tuple[int, ...]:
        """Its signs, such as 1 for "!" and 18 for "+-". `node.nags += (1,)` adds one."""
        return tuple(bytes_out(lib.cr_pgn_tree_nags, *self._place, capacity=8))

    @nags.setter
    def nags(self, nags: Iterable[int]) -> None:
        numbers = [integer(nag, "a NAG", least=0) for nag in nags]
        if max(numbers, default=0) > _MAX_NAG:
            raise Error(f"a NAG must be {_MAX_NAG} or less, not {max(numbers)}")
        call(lib.cr_pgn_tree_set_nags, *self._place, bytes(numbers), len(numbers))

    @property
    def clock_ms(self) -> int | None:
        """Its [%clk] comment: the mover's clock after it."""
        return time_out(self._summary().clock_ms)

    @property
    def elapsed_ms(self) -> int | None:
        """Its [%emt] comment: the time that it took."""
        return time_out(self._summary().elapsed_ms)

    @property
    def evaluation(self) -> Evaluation | None:
        """Its [%eval] comment."""
        found = self._summary()
        if not found.is_evaluated:
            return None
        depth = found.search_depth or None
        if found.is_mate:
            return Evaluation(None, found.evaluation, depth)
        return Evaluation(found.evaluation, None, depth)

    # Editing the moves. An edit that is refused changes nothing.

    def add(self, move: Move | str | None) -> "Node":
        """The child with a legal move, which is added last if it is new. None is a pass."""
        number = k.NO_MOVE if move is None else self.position._move(move)
        return _node(self._tree, out(c_uint64, lib.cr_pgn_tree_add, *self._place, number).value)

    def add_line(self, moves: Iterable[Move | str]) -> "Node":
        """Adds one move after another, if all are legal, and returns the node of the last."""
        if isinstance(moves, str):
            raise TypeError("moves must be a list of moves, not a str")
        position, line = self.position, []
        for move in moves:
            line.append(MOVES[position._move(move)])
            position.play(line[-1])
        node, first_added = self, None
        try:
            for move in line:
                known, node = node.children, node.add(move)
                if first_added is None and node not in known:
                    first_added = node
        except Error:
            if first_added is not None:
                first_added.delete()
            raise
        return node

    def promote(self) -> None:
        """Moves it one place up among its parent's children."""
        call(lib.cr_pgn_tree_promote, *self._place)

    def promote_to_main(self) -> None:
        """Makes it its parent's first child. The nodes above it stay where they are."""
        call(lib.cr_pgn_tree_promote_to_main, *self._place)

    def demote(self) -> None:
        """Moves it one place down among its parent's children."""
        call(lib.cr_pgn_tree_demote, *self._place)

    def delete(self) -> None:
        """Deletes it and all below it. If it was the first child, the second continues the line."""
        call(lib.cr_pgn_tree_delete, *self._place)

    # As a Python object

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Node):
            return NotImplemented
        return self._tree is other._tree and self._name == other._name

    def __hash__(self) -> int:
        return hash((id(self._tree), self._name))

    def __repr__(self) -> str:
        try:
            return f"<Node {self.san} at ply {self.ply}>" if self.ply else "<Node at the root>"
        except Error:
            return "<Node, deleted>"

    def __reduce__(self) -> tuple[object, ...]:
        raise TypeError("a Node cannot be copied or pickled; its tree can")


def _node(tree: "Tree", name: int) -> Node:
    node = Node.__new__(Node)
    node._tree, node._name = tree, name
    return node


def _record_from(start: Position) -> c.cr_pgn_record:
    record = new_record(Game(start)._game, {"Result": "*"})
    set_tag(record, "Termination", None)
    if Position._filled(lib.cr_pgn_record_position, record, 0) != start:
        raise Error("PGN cannot hold an irregular position")
    return record


class Tree:
    """A game's tags, and its moves as nodes that can be edited.

    `record.tree()` gives the tree of a record, and `Record(tree)` the record of a tree.

    Args:
        start: Where a tree with no moves yet begins; None for the initial position.
    """

    __slots__ = ("__weakref__", "_tree")

    def __init__(self, start: Position | None = None) -> None:
        record = None if start is None else _record_from(expect(start, Position, "start"))
        self._tree = out(c.cr_pgn_tree, lib.cr_pgn_tree_new, record)

    @classmethod
    def _of(cls, record: c.cr_pgn_record) -> "Tree":
        tree = cls.__new__(cls)
        tree._tree = out(c.cr_pgn_tree, lib.cr_pgn_tree_new, record)
        return tree

    def _new_record(self) -> c.cr_pgn_record:
        record = new_record(None, None)
        call(lib.cr_pgn_record_set_tree, record, self._tree)
        return record

    @property
    def root(self) -> Node:
        """The start of the game."""
        return _node(self, k.PGN_ROOT_NODE)

    @property
    def tags(self) -> dict[str, str]:
        """The tags, in their order. Read-only: see `set_tag`."""
        return tags_out(lib.cr_pgn_tree_tags, self._tree)

    def set_tag(self, name: str, value: str | None) -> None:
        """As `Record.set_tag`. No other edit changes a tag, not even the Result."""
        call(lib.cr_pgn_tree_set_tag, self._tree, *tag_in(name, value))

    def merge(
        self,
        other: "Tree",
        *,
        at: Node | None = None,
        comments: bool = True,
        nags: bool = True,
        variations: bool = True,
    ) -> None:
        """Adds the moves, comments and NAGs of another game that the tree lacks.

        The game must start from the position of the node `at`, by default the root. The tags stay
        as they are, and lines that transpose stay apart.
        """
        source = expect(other, Tree, "other")
        node = self.root if at is None else expect(at, Node, "at")
        if node.tree is not self:
            raise Error("the node belongs to another tree")
        omitted = export_flags(comments, nags, variations)
        call(lib.cr_pgn_tree_merge, *node._place, source._tree, omitted)

    def pgn(self, *, comments: bool = True, nags: bool = True, variations: bool = True) -> str:
        """The game in export format, numbered anew and ending in an empty line."""
        omitted = export_flags(comments, nags, variations)
        return text_out(lib.cr_pgn_tree_write, self._tree, omitted, capacity=4096)

    def copy(self) -> "Tree":
        """An independent copy, with nodes of its own."""
        clone = Tree.__new__(Tree)
        clone._tree = out(c.cr_pgn_tree, lib.cr_pgn_tree_clone, self._tree)
        return clone

    def __copy__(self) -> "Tree":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Tree":
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return _reread, (bytes_out(lib.cr_pgn_record_source, self._new_record()),)

    def __repr__(self) -> str:
        return f"<Tree, {sum(1 for _ in self.root.mainline())} plies in the main line>"


def _reread(source: bytes) -> Tree:
    """Unpickles a tree."""
    return Tree._of(read_piece(source, "en", "utf-8")[0])
