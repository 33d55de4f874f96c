"""The Dutch system beside gacrux, FIDE's checker; then its growth, slowest round and memory."""

import json
import sys
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product
from pathlib import Path
from statistics import mean, median

from harness import ROOT, Bench, Contender, Figure, Row, Sample, output_of, whole

from rows.footprint import factor

Keys = Mapping[str, int]

OPEN = {"RoundsNumber": 9, "DrawPercentage": 25, "ForfeitRate": 50, "WithdrawalRate": 25}
# Groups, and the size of each: none, clubs, federations, and one with nearly half of the field.
FORBIDDEN = [(0, 2), (40, 25), (5, 200), (2, 300), (1, 450)]
DRAW_PERCENTAGES = [0, 30, 60, 90]


def engine(bench: Bench) -> Path:
    return bench.command.with_name("chessrules-pairing")


def generated(bench: Bench, name: str, seed: int, keys: Keys, *options: str) -> Path:
    config = bench.work / "swiss" / "config.txt"
    config.parent.mkdir(exist_ok=True)
    config.write_text("".join(f"{key}={value}\n" for key, value in keys.items()))
    output_of([engine(bench), "-g", config, "-s", str(seed), "-o", f"{name}.trf", *options])
    return config.with_name(f"{name}.trf")


def whole_open(bench: Bench, players: int) -> Path:
    if bench.corpus:
        return bench.corpus / f"swiss/bench/open-{players}.trf"
    return generated(bench, f"open-{players}", 1, {**OPEN, "PlayersNumber": players})


def before_round_9(bench: Bench) -> Path:
    if bench.corpus:
        return bench.corpus / "swiss/bench/open-1000-r9.trf"
    path = generated(bench, "open-r9", 1, {**OPEN, "PlayersNumber": 1000, "RoundsNumber": 8})
    path.write_text(path.read_text().replace("\n142 8\n", "\n142 9\n"))
    return path


def small_events(bench: Bench) -> list[Path]:
    if bench.corpus:
        return sorted((bench.corpus / "swiss/dutch2026").glob("*.trf"))
    sizes = range(20, 120)
    return [generated(bench, f"small-{n}", n, {**OPEN, "PlayersNumber": n}) for n in sizes]


def repeated(contender: Contender) -> Contender:
    """The mean of many runs, for a process that is over in a few milliseconds."""

    def run() -> Sample:
        samples = [contender() for _ in range(20)]
        return Sample(mean(sample.seconds for sample in samples), samples[0].answer)

    return run


def beside_gacrux(bench: Bench) -> Iterator[Row]:
    def pairs(output: str) -> str:
        return ",".join(sorted(output.strip().splitlines()))

    def agreeing(output: str) -> str:
        """By files, since gacrux leaves out a last round in which every game was forfeited."""
        rounds = [json.loads(line) for line in output.splitlines()]
        differing = {row["file"] for row in rounds if not row["agrees"]}
        return str(len({row["file"] for row in rounds} - differing))

    # gacrux takes seconds for the one, and minutes for the other.
    path = before_round_9(bench)
    yield from replace(bench, rounds=min(bench.rounds, 5)).compare(
        "Pairing round 9 of 1,000 players",
        repeated(whole([engine(bench), "--dutch", path, "-p"], pairs)),
        {
            "gacrux": whole(
                [sys.executable, "-m", "gacrux.pairingchecker", "-i", path, "-p", "-dT"], pairs
            )
        },
        1,
    )
    files = small_events(bench)
    yield from replace(bench, rounds=1).compare(
        f"Checking every round of {len(files)} Swiss events, an event",
        whole([bench.command, "pair", "--check", "--json", *files], agreeing),
        {"gacrux": whole([sys.executable, ROOT / "tests/bench/python/gacrux_check.py", *files])},
        len(files),
    )


def pair(bench: Bench, path: Path, *options: str) -> Contender:
    return whole([bench.command, "pair", "--json", *options, path], lambda _: "")


def growth(bench: Bench) -> Iterator[Figure]:
    files = [whole_open(bench, players) for players in (500, 5000)]
    for work, options in ("round 9", ["--round", "9"]), ("all 9 rounds", ["--check"]):
        times = factor(bench, {path.name: repeated(pair(bench, path, *options)) for path in files})
        yield Figure(f"Time to pair {work} of 5,000 players, over that for 500", times)


def hard_events(bench: Bench) -> Iterator[Path]:
    """80 events of 1,000 players and 13 rounds."""
    kinds = product(FORBIDDEN, DRAW_PERCENTAGES, [[], ["-b"]], [0, 10])
    for seed, ((groups, size), draws, options, absences) in enumerate(kinds):
        keys = {"PlayersNumber": 1000, "RoundsNumber": 13, "DrawPercentage": draws}
        keys |= {"ForbiddenGroups": groups, "ForbiddenGroupSize": size, "ForfeitRate": 5 * absences}
        keys |= {f"{kind}Rate": absences for kind in ("Retired", "HalfPointBye", "Withdrawal")}
        yield generated(bench, f"hard-{seed}", seed, keys, *options)


def slowest_round(bench: Bench) -> Iterator[Figure]:
    timer = bench.c_program("pairing_rounds")
    alone: list[float] = []
    processes: list[float] = []
    for path in hard_events(bench):
        seconds = [float(line) for line in output_of([timer, path]).split()]
        alone += seconds
        for number in range(1, len(seconds) + 1):
            run = pair(bench, path, "--round", str(number))
            processes.append(min(run().seconds for _ in range(3)))
    for work, times in ("the whole process", processes), ("pairing alone", alone):
        yield Figure(
            f"The slowest of {len(times):,} rounds of 1,000 players over their median, {work}",
            f"{max(times) / median(times):.1f} × ({max(times) * 1e3:.1f} ms "
            f"over {median(times) * 1e3:.2f} ms)",
        )


def memory(bench: Bench) -> Iterator[Figure]:
    bench.shell("need time")
    path = generated(bench, "largest", 1, {**OPEN, "PlayersNumber": 9999})
    report = bench.work / "peak"
    output_of(["/usr/bin/time", "-f%M", "-o", report, engine(bench), path, "-c", "--strict"])
    megabytes = int(report.read_text()) * 1024 / 1e6
    yield Figure("Peak memory to pair every round of 9,999 players", f"{megabytes:.1f} MB")


def rows(bench: Bench) -> Iterator[Row]:
    bench.shell("need_python gacrux")
    bench.shell('quietly meson compile -C "$build/release" chessrules-pairing:executable')
    yield from beside_gacrux(bench)
    yield from growth(bench)
    yield from slowest_round(bench)
    yield from memory(bench)
