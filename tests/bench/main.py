"""Measures libchessrules beside its peers, and prints the results as Markdown tables."""

import argparse
import importlib
import platform
import re
from pathlib import Path

from harness import Figure, Ratio, from_environment

ORDER = ["perft", "moves", "check", "python", "go", "mating", "pairing", "standings", "footprint"]


def processor() -> str:
    named = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return named[1] if named else platform.machine()


def duration(ns: float) -> str:
    for unit, size in ("ms", 1e6), ("µs", 1e3):
        if ns >= size:
            return f"{ns / size:.3g} {unit}"
    return f"{ns:.3g} ns"


def print_ratio(row: Ratio) -> None:
    print(
        f"| {row.work} | {row.peer} | {row.median:.2f} | {row.low:.2f} to {row.high:.2f} "
        f"| {duration(row.ours_ns)} | {duration(row.peer_ns)} |",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser("./dev bench", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ORDER))
    parser.add_argument("--rounds", type=int, default=7, help="how often each program runs")
    options = parser.parse_args()
    if not set(options.rows) <= set(ORDER) or options.rounds < 1:
        parser.error(f"the rows are {', '.join(ORDER)}, and there is at least one round")

    bench = from_environment(options.rounds)
    games = "real games" if bench.corpus else "generated games (CHESSRULES_CORPUS is not set)"
    print(f"{processor()}; {games}; medians of {bench.rounds} rounds\n")
    print("| Work | Peer | Times as fast | Range | Ours | Peer's |\n|---|---|--:|--:|--:|--:|")
    figures: list[Figure] = []
    for name in options.rows or ORDER:
        for row in importlib.import_module(f"rows.{name}").rows(bench):
            if isinstance(row, Figure):
                figures.append(row)
            else:
                print_ratio(row)
    if figures:
        print("\n| Figure | Measured |\n|---|---|")
    for figure in figures:
        print(f"| {figure.name} | {figure.value} |")


if __name__ == "__main__":
    main()
