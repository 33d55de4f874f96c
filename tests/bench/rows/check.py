"""`chessrules check` beside shakmaty with pgn-reader, which checks legality alone."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import inputs
from harness import Bench, Contender, Row, last_line, output_of, ratio, whole

COPIES = 40
# Real games may have findings.
STATUSES = (0, 1)


def check(command: Path, games: Path, *options: str) -> Contender:
    def games_and_plies(output: str) -> str:
        return " ".join(re.findall(r"(\d+) (?:games|plies)\b", last_line(output))[:2])

    return whole([command, "check", *options, games], games_and_plies, statuses=STATUSES)


def compare_final_positions(bench: Bench, peer: Path, games: Path) -> None:
    ours = output_of([bench.command, "check", "--json", games], statuses=STATUSES).splitlines()
    theirs = output_of([peer, games, "--positions"]).splitlines()[:-1]
    if [json.loads(line)["fen"] for line in ours] != theirs:
        raise SystemExit(f"bench: the final positions of {games} differ")


def rows(bench: Bench) -> Iterator[Row]:
    peer = bench.rust_program("shakmaty_check")
    for kind, clocks in ("no comments", False), ("with clocks", True):
        compare_final_positions(bench, peer, inputs.pgn(bench, clocks))
        games = inputs.pgn(bench, clocks, COPIES * (2 if clocks else 1))
        plies = int(output_of([peer, games]).split()[1])
        times = bench.race(
            {
                "check --legality-only": check(bench.command, games, "--legality-only"),
                "peer": whole([peer, games]),
                "check": check(bench.command, games),
            }
        )
        for ours in "check --legality-only", "check":
            work = f"`{ours}`, {kind}, a ply"
            yield ratio(work, "shakmaty with pgn-reader", times[ours], times["peer"], plies)
