"""The Python binding beside python-chess and bulletchess, all under one interpreter."""

import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import inputs
from harness import ROOT, Bench, Contender, Figure, Row, output_of, ratio, self_timed

# Passes over the input, so that each contender runs for about as long. Times are for one pass.
PASSES = {"chessrules": 20, "chessrules with a clock": 20, "bulletchess": 8}
GAMES = 200


def newer_python() -> str | None:
    """An interpreter for bulletchess, which needs 3.13."""
    if chosen := os.environ.get("CHESSRULES_PYTHON"):
        return chosen
    if sys.version_info >= (3, 13):
        return sys.executable
    for minor in 13, 14:
        installed = sorted(Path.home().glob(f".pyenv/versions/3.{minor}.*/bin/python"))
        if found := installed[-1] if installed else shutil.which(f"python3.{minor}"):
            return str(found)
    return None


def rows(bench: Bench) -> Iterator[Row]:
    python, peers = Path(sys.executable), ["python-chess"]
    if base := newer_python():
        python = bench.work / "python/bin/python"
        peers.append("bulletchess")
        bench.shell(
            f'"{base}" -m venv --clear "{bench.work}/python"; '
            f'quietly "{python}" -m pip install --constraint .ci/constraints.txt chess bulletchess'
        )
    else:
        yield Figure("Python beside bulletchess", "not measured: it needs Python 3.13")
    yield Figure("Python for these rows", output_of([python, "--version"]).split()[1])

    def contender(program: str, library: str, data: Path) -> Contender:
        environment = (
            f"PYTHONPATH={ROOT}/bindings/python",
            f"CHESSRULES_LIBRARY={bench.library}/libchessrules.so",
        )
        script = ROOT / "tests/bench/python" / program
        return self_timed(
            ["env", *environment, python, script, library, data, str(PASSES.get(library, 1))]
        )

    lines = inputs.uci_games(bench).read_bytes().splitlines(keepends=True)
    games = inputs.kept(bench, "python.uci", lambda: b"".join(lines[:GAMES]))
    ours = {"chessrules": "a ply of a server", "chessrules with a clock": "the same with a clock"}
    times = bench.race({name: contender("server_ply.py", name, games) for name in [*ours, *peers]})
    plies = len(games.read_text().split())
    for name, work in ours.items():
        for peer in peers:
            yield ratio(f"Python, {work}", peer, times[name], times[peer], plies)
    parts = inputs.pgn(bench, clocks=True).read_bytes().split(b"[Event ")
    pgn = inputs.kept(bench, "python.pgn", lambda: b"[Event ".join(parts[: GAMES + 1]))
    readers = "python-chess", "python-chess with a visitor"
    yield from bench.compare(
        "Python, a game from `read_pgn` with tags and final position",
        contender("read_games.py", "chessrules", pgn),
        {peer: contender("read_games.py", peer, pgn) for peer in readers},
        units=GAMES,
    )
