"""Figures with no peer: load time, sizes, the portable path, two threads, ten times the input."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import median

import inputs
from harness import Bench, Contender, Figure, Row, Sample, output_of, ratio, self_timed, whole

from rows.check import STATUSES, check

GAME_PLIES = 80


def factor(bench: Bench, pair: Mapping[str, Contender]) -> str:
    """How many times as long the second takes as the first."""
    first, second = bench.race(pair).values()
    measured = ratio("", "", first, second, 1)
    return f"{measured.median:.2f} × ({measured.low:.2f} to {measured.high:.2f})"


def sizes(bench: Bench) -> Iterator[Figure]:
    library = bench.library / "libchessrules.so"
    load = bench.c_program("load", linked=False)
    seconds = median(float(output_of([load, library])) for _ in range(5 * bench.rounds))
    yield Figure("Loading the library and making a position", f"{seconds * 1e3:.2f} ms")

    stripped = bench.work / "stripped.so"
    output_of(["strip", "-o", stripped, library])
    zeroed = int(output_of(["size", stripped]).splitlines()[1].split()[2])
    yield Figure("The shared library, stripped", f"{stripped.stat().st_size / 1e3:.0f} KB")
    yield Figure("Its tables, filled at run time", f"{zeroed / 1e3:.0f} KB")

    games = (line.split() for line in inputs.uci_games(bench).read_text().splitlines())
    moves = next(game for game in games if len(game) >= GAME_PLIES)[:GAME_PLIES]
    position, game = output_of([bench.c_program("memory"), *moves]).split()
    yield Figure("A position on the heap", f"{position} bytes")
    yield Figure(f"A timed game of {GAME_PLIES} plies on the heap", f"{game} bytes")


def portable_path(bench: Bench) -> Iterator[Figure]:
    bench.shell(
        "need_compiler; configure portable -Dtests=disabled -Dportable=true;"
        'quietly meson compile -C "$build/portable" chessrules:executable'
    )
    commands = {"fast": bench.command, "portable": bench.build / "portable/examples/cli/chessrules"}
    games = inputs.pgn(bench, clocks=False, copies=10)
    perfts = {name: whole([command, "perft", "6"]) for name, command in commands.items()}
    checks = {name: check(command, games) for name, command in commands.items()}
    yield Figure("Time of perft in plain C11 (`-Dportable=true`)", factor(bench, perfts))
    yield Figure("Time of `check` in plain C11", factor(bench, checks))


def scaling(bench: Bench) -> Iterator[Figure]:
    threads = bench.c_program("threads")
    pair = {count: self_timed([threads, count]) for count in ("2", "1")}
    yield Figure("Speed of perft on two threads", factor(bench, pair))

    def time_alone(games: Path) -> Contender:
        return lambda: Sample(check(bench.command, games)().seconds, "")

    def peak_megabytes(games: Path) -> str:
        report = bench.work / "peak"
        measure: list[str | Path] = ["/usr/bin/time", "-qf%M", "-o", report]
        output_of([*measure, bench.command, "check", games], statuses=STATUSES)
        return f"{int(report.read_text()) * 1024 / 1e6:.1f} MB"

    bench.shell("need time")
    files = [inputs.pgn(bench, clocks=False, copies=copies) for copies in (10, 100)]
    times = factor(bench, {games.name: time_alone(games) for games in files})
    span = " and ".join(f"{games.stat().st_size / 1e6:.0f} MB" for games in files)
    yield Figure("Time of `check` on ten times the input", times)
    yield Figure(f"Peak memory of `check` on {span}", " and ".join(map(peak_megabytes, files)))


def rows(bench: Bench) -> Iterator[Row]:
    yield from sizes(bench)
    yield from portable_path(bench)
    yield from scaling(bench)
