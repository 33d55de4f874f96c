"""Can a side still checkmate? `Position.can_mate` asks."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

from . import _constants as k
from . import _types as c
from ._calls import Guard, expect, lib, out, slow
from ._named import member, member_unless
from .board import Move, moves_out
from .enums import Proof, Verdict


@dataclass(frozen=True, slots=True)
class Answer:
    """Whether a side can still mate, by any series of legal moves.

    Attributes:
        verdict: "yes", "no", or "unknown" if the budget was spent.
        line: With "yes", moves that lead to mate; seldom the shortest way.
        proof: With "no", the reason.
        nodes: How much of the budget was spent.
    """

    verdict: Verdict
    line: list[Move]
    proof: Proof | None
    nodes: int

    def __bool__(self) -> bool:
        raise TypeError('an Answer has three values: compare its verdict with "yes" or "no"')


class Solver:
    """The memory of the search for a mate. Passing one to many calls saves allocating it anew.

    It never changes an answer. Threads that share one take turns.
    """

    __slots__ = ("__weakref__", "_solver")

    def __init__(self) -> None:
        self._solver = Guard(out(c.cr_solver, lib.cr_solver_new), "solver")

    def _search(self, position: c.cr_position, side: int, nodes: int, size: int) -> Answer:
        with self._solver as solver:
            found = out(c.cr_answer, slow.cr_solver_can_mate, solver, position, side, nodes, size)
            line = moves_out(lib.cr_solver_line, solver)
        proof = member_unless(Proof, found.proof, k.NO_PROOF)
        return Answer(member(Verdict, found.verdict), line, proof, found.nodes)

    def close(self) -> None:
        """Frees its memory now; later use raises `Error`. Safe to call twice."""
        self._solver.close()

    def __enter__(self) -> "Solver":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __copy__(self) -> "Solver":
        clone = Solver.__new__(Solver)
        with self._solver as solver:
            clone._solver = Guard(out(c.cr_solver, lib.cr_solver_clone, solver), "solver")
        return clone

    def __reduce__(self) -> tuple[object, ...]:
        return Solver, ()

    def __repr__(self) -> str:
        return "Solver()" if self._solver.handle else "<Solver, closed>"


def borrow(solver: Solver | None) -> AbstractContextManager[c.cr_solver | None]:
    """The handle of an optional solver, for the length of a `with`."""
    return nullcontext() if solver is None else expect(solver, Solver, "solver")._solver
