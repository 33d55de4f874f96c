"""Can a side still checkmate? `Position.can_mate` asks."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

from . import _constants as k
from . import _types as c
from ._calls import brief, expect, lib, out, slow
from ._guard import Guard
from ._named import member, member_unless
from .board import Move, moves_out
from .enums import Proof, Verdict

__all__ = ["Answer", "Solver"]

_BRIEF_NODES = 20_000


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
        with self._solver.lock:
            solver = self._solver.handle
            # Most searches are over sooner than a thread could start. One that leaves some of its
            # budget unspent is the very search that a larger budget would make.
            first = min(nodes, _BRIEF_NODES)
            found = out(c.cr_answer, brief.cr_solver_can_mate, solver, position, side, first, size)
            if first < nodes and found.nodes >= first:
                found = out(
                    c.cr_answer, slow.cr_solver_can_mate, solver, position, side, nodes, size
                )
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
        with self._solver.lock:
            clone._solver = Guard(
                out(c.cr_solver, lib.cr_solver_clone, self._solver.handle), "solver"
            )
        return clone

    def __reduce__(self) -> tuple[object, ...]:
        return Solver, ()

    def __repr__(self) -> str:
        return "<Solver, closed>" if self._solver.closed else "Solver()"


def lock_of(solver: Solver | None) -> AbstractContextManager[object]:
    """The lock of an optional solver."""
    return nullcontext() if solver is None else expect(solver, Solver, "solver")._solver.lock


def handle_of(solver: Solver | None) -> c.cr_solver | None:
    """The handle of an optional solver, whose lock is held."""
    return None if solver is None else solver._solver.handle
