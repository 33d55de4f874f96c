"""Whether a side can still mate, beside chasolver. Both sides of each position are asked."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import inputs
from harness import ROOT, Bench, Ratio, Row, self_timed

# The peer takes minutes over the whole files.
WHOLE = bool(os.environ.get("CHESSRULES_EXHAUSTIVE"))


def sample(bench: Bench, table: Path, stride: int) -> Path:
    """The first column of every so many rows, below the heading."""
    lines = table.read_text(encoding="utf-8").splitlines()[1::stride]
    fens = "".join(line.split("\t")[0] + "\n" for line in lines)
    return inputs.kept(bench, f"{table.stem}-{stride}.fen", fens.encode)


def race(bench: Bench, work: str, mode: str, fens: Path, passes: int = 1) -> list[Ratio]:
    arguments: list[str | Path] = [mode, fens, str(passes)]
    return bench.compare(
        work,
        self_timed([bench.c_program("can_mate"), *arguments]),
        {"chasolver": self_timed([bench.work / "mating/release/chasolver_can_mate", *arguments])},
        units=2 * passes * len(fens.read_text().splitlines()),
    )


def rows(bench: Bench) -> Iterator[Row]:
    bench.shell(
        "need cargo-web; RUSTFLAGS='-C target-cpu=native' quietly cargo build --release --locked "
        '--manifest-path tests/bench/mating/Cargo.toml --target-dir "$build/bench/mating"'
    )
    if bench.corpus:
        real = bench.corpus / "can-mate/lichess.tsv"
        hard = sample(bench, bench.corpus / "can-mate/hard.tsv", 1 if WHOLE else 10)
    else:
        real = inputs.positions(bench)
        hard = sample(bench, ROOT / "tests/data/can-mate.tsv", 1)
    yield from race(
        bench, "Can still mate, a query", "full", sample(bench, real, 1 if WHOLE else 5)
    )
    yield from race(bench, "Can still mate, the quick proof", "quick", sample(bench, real, 1), 5)
    yield from race(replace(bench, rounds=1), "Can still mate, a composed position", "full", hard)
