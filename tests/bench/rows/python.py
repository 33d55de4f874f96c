"""The Python binding beside python-chess, bulletchess and rust-chess, under one interpreter."""

import os
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import inputs
from harness import ROOT, Bench, Contender, Figure, Row, output_of, ratio, self_timed

# Passes over the input, so that each contender runs for about as long. Times are for one pass.
PASSES = {"chessrules": 20, "chessrules with a clock": 20, "bulletchess": 8, "rust-chess": 20}
GAMES = 200
POSITIONS = 1000

# The works of python/everyday.py, each for one position.
EVERYDAY = {
    "legal_moves": "`legal_moves()`",
    "uci_moves": "the legal moves as UCI text",
    "dests": "`dests()`",
    "pieces": "the pieces by square",
    "uci": "`move.uci()`",
    "piece_at": "`piece_at` on all 64 squares",
    "bitboards": "`position.bitboards()`",
    "san": "`san(move)`",
    "fen": "`fen()`",
}
BULLETCHESS_WORKS = "legal_moves", "uci_moves"


def newer_python() -> str | None:
    """An interpreter for the compiled peers: bulletchess needs 3.13."""
    if chosen := os.environ.get("CHESSRULES_PYTHON"):
        return chosen
    if sys.version_info >= (3, 13):
        return sys.executable
    for minor in 13, 14:
        installed = sorted(Path.home().glob(f".pyenv/versions/3.{minor}.*/bin/python"))
        if found := installed[-1] if installed else shutil.which(f"python3.{minor}"):
            return str(found)
    return None


@dataclass
class Programs:
    """Runs the programs in python/."""

    bench: Bench
    python: Path
    compiled_peers: list[str]

    def contender(self, program: str, library: str, data: Path, work: str = "") -> Contender:
        environment = (
            f"PYTHONPATH={ROOT}/bindings/python",
            f"CHESSRULES_LIBRARY={self.bench.library}/libchessrules.so",
        )
        script = ROOT / "tests/bench/python" / program
        last = work or str(PASSES.get(library, 1))
        return self_timed(["env", *environment, self.python, script, library, data, last])


def install(bench: Bench) -> Programs:
    base, folder = newer_python() or sys.executable, bench.work / "python"
    compiled = ["bulletchess", "rust-chess"] if newer_python() else []
    bench.shell(
        f'"{base}" -m venv --clear "{folder}"; quietly "{folder}/bin/python" -m pip install '
        f"--constraint .ci/constraints.txt chess numpy {' '.join(compiled)}"
    )
    return Programs(bench, folder / "bin/python", compiled)


def server_rows(bench: Bench, programs: Programs) -> Iterator[Row]:
    lines = inputs.uci_games(bench).read_bytes().splitlines(keepends=True)
    games = inputs.kept(bench, "python.uci", lambda: b"".join(lines[:GAMES]))
    ours = {"chessrules": "a ply of a server", "chessrules with a clock": "the same with a clock"}
    peers = ["python-chess", *programs.compiled_peers]
    times = bench.race(
        {name: programs.contender("server_ply.py", name, games) for name in [*ours, *peers]}
    )
    plies = len(games.read_text().split())
    for name, work in ours.items():
        for peer in peers:
            yield ratio(f"Python, {work}", peer, times[name], times[peer], plies)


def everyday_rows(bench: Bench, programs: Programs) -> Iterator[Row]:
    lines = inputs.positions(bench).read_bytes().splitlines(keepends=True)
    spread = lines[:: len(lines) // POSITIONS][:POSITIONS]
    positions = inputs.kept(bench, "python.fen", lambda: b"".join(spread))
    for work, name in EVERYDAY.items():
        peers = ["python-chess"]
        if programs.compiled_peers and work in BULLETCHESS_WORKS:
            peers.append("bulletchess")
        yield from bench.compare(
            f"Python, {name}",
            programs.contender("everyday.py", "chessrules", positions, work),
            {peer: programs.contender("everyday.py", peer, positions, work) for peer in peers},
            units=POSITIONS,
        )


def pgn_rows(bench: Bench, programs: Programs) -> Iterator[Row]:
    parts = inputs.pgn(bench, clocks=True).read_bytes().split(b"[Event ")
    pgn = inputs.kept(bench, "python.pgn", lambda: b"[Event ".join(parts[: GAMES + 1]))
    readers = "python-chess", "python-chess with a visitor"
    yield from bench.compare(
        "Python, a game from `read_pgn` with tags and final position",
        programs.contender("read_games.py", "chessrules", pgn),
        {peer: programs.contender("read_games.py", peer, pgn) for peer in readers},
        units=GAMES,
    )
    yield from bench.compare(
        "Python, `record.bitboards()` of a game into numpy",
        programs.contender("game_bitboards.py", "chessrules", pgn),
        {"python-chess": programs.contender("game_bitboards.py", "python-chess", pgn)},
        units=GAMES,
    )


def rows(bench: Bench) -> Iterator[Row]:
    programs = install(bench)
    if not programs.compiled_peers:
        yield Figure("Python beside compiled peers", "not measured: it needs Python 3.13")
    yield Figure("Python for these rows", output_of([programs.python, "--version"]).split()[1])
    for part in server_rows, everyday_rows, pgn_rows:
        yield from part(bench, programs)
