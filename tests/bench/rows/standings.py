"""Standings with five tie-breaks beside gacrux, FIDE's checker; then their growth."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from harness import Bench, Contender, Figure, Row, self_timed, whole

from rows.footprint import factor
from rows.pairing import OPEN, generated

CODES = ["BH/C1", "BH", "SB", "DE", "WIN"]


def generated_open(bench: Bench, players: int) -> Path:
    return generated(bench, f"standings-{players}", 1, {**OPEN, "PlayersNumber": players})


def our_table(output: str) -> str:
    rows = [json.loads(line) for line in output.splitlines()]
    cells = (
        [row["number"], row["rank"], row["points"], *row["tiebreaks"].values()] for row in rows
    )
    return str(sorted([float(cell) for cell in row] for row in cells))


def their_table(output: str) -> str:
    return str([[float(cell) for cell in line.split("\t")] for line in output.splitlines()[1:]])


def command(bench: Bench, path: Path) -> list[str | Path]:
    return [bench.command, "standings", "--json", "--tiebreaks", ",".join(CODES), path]


def rows(bench: Bench) -> Iterator[Row]:
    bench.shell("need_python gacrux")
    bench.shell('quietly meson compile -C "$build/release" chessrules-pairing:executable')
    if bench.corpus:
        path = bench.corpus / "tournaments/sharly-france-rapid-2023.trf"
    else:
        path = generated_open(bench, 581)
    gacrux = [sys.executable, "-m", "gacrux.tiebreakchecker", "-i", str(path), "-b", "utf-8", "-s"]
    gacrux += ["-n", "9", "-d", "T", "-t", "PTS", *(f"{code}/V2026" for code in CODES)]
    yield from bench.compare(
        "Standings of 581 players with five tie-breaks, the whole process",
        whole(command(bench, path), our_table),
        {"gacrux": whole(gacrux, their_table)},
        1,
    )

    timer = bench.c_program("standings")
    files = {players: generated_open(bench, players) for players in (900, 9000)}
    processes: dict[str, Contender] = {}
    calls: dict[str, Contender] = {}
    for players, file in files.items():
        processes[file.name] = whole(command(bench, file), lambda _: "")
        calls[file.name] = self_timed([timer, file, ",".join(CODES), str(180_000 // players)])
    for work, pair in ("the whole process", processes), ("ranking alone", calls):
        yield Figure(f"Time to rank 9,000 players over that for 900, {work}", factor(bench, pair))
