"""Runs programs in turn, checks that they agree, and reports the ratios of their times.

A module in rows/ defines `rows(bench)`, which yields each Ratio or Figure to print.
"""

import os
import resource
import statistics
import subprocess
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
Command = Sequence[str | Path]


@dataclass
class Sample:
    seconds: float
    answer: str


Contender = Callable[[], Sample]


@dataclass
class Ratio:
    """How many times as fast as a peer we are: the median of the rounds, and their range."""

    work: str
    peer: str
    median: float
    low: float
    high: float
    ours_ns: float
    peer_ns: float


@dataclass
class Figure:
    name: str
    value: str


Row = Ratio | Figure


def output_of(command: Command, stdin: str = "", statuses: Sequence[int] = (0,)) -> str:
    done = subprocess.run(command, input=stdin, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode not in statuses:
        raise SystemExit(f"bench: {command} exited with {done.returncode}")
    return done.stdout


def last_line(output: str) -> str:
    return output.splitlines()[-1]


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def whole(
    command: Command,
    answer: Callable[[str], str] = last_line,
    stdin: str = "",
    statuses: Sequence[int] = (0,),
) -> Contender:
    """A program that is charged all the processor time it takes, start-up included."""

    def run() -> Sample:
        before = children_seconds()
        output = output_of(command, stdin, statuses)
        return Sample(children_seconds() - before, answer(output))

    return run


def self_timed(command: Command) -> Contender:
    """A program whose last line is the processor seconds its work took, then its answer."""

    def run() -> Sample:
        seconds, answer = last_line(output_of(command)).split(maxsplit=1)
        return Sample(float(seconds), answer)

    return run


def ratio(work: str, peer: str, ours: list[float], theirs: list[float], units: int) -> Ratio:
    """From the seconds of each round; `units` is how many nodes, calls or plies a round held."""
    ratios = [their / our for our, their in zip(ours, theirs, strict=True)]
    ours_ns, peer_ns = (statistics.median(times) * 1e9 / units for times in (ours, theirs))
    return Ratio(work, peer, statistics.median(ratios), min(ratios), max(ratios), ours_ns, peer_ns)


@dataclass
class Bench:
    build: Path
    corpus: Path | None
    rounds: int

    @property
    def library(self) -> Path:
        """The folder of the release build's shared library."""
        return self.build / "release/lib"

    @property
    def command(self) -> Path:
        return self.build / "release/examples/cli/chessrules"

    @property
    def work(self) -> Path:
        """Where programs are built and inputs are kept."""
        return self.build / "bench"

    def shell(self, script: str) -> None:
        """Runs Bash at the project's root, with need, need_python, $build and the like."""
        output_of(["bash", "-c", f'source "$0"; exec >&2; {script}', ROOT / ".ci/tools.sh"])

    def c_program(self, name: str, linked: bool = True) -> Path:
        """Builds c/NAME.c against the shared library."""
        link = f'-L"{self.library}" -Wl,-rpath,"{self.library}" -lchessrules' if linked else "-ldl"
        self.shell(
            f'cc -std=c11 -O2 -pthread -Iinclude tests/bench/c/{name}.c -o "$build/bench/{name}" '
            + link
        )
        return self.work / name

    def rust_program(self, name: str) -> Path:
        """Builds a peer in rust/ for this very processor."""
        pext = "--features pext" if " bmi2 " in Path("/proc/cpuinfo").read_text() else ""
        self.shell(
            "need cargo-web; RUSTFLAGS='-C target-cpu=native' quietly cargo build --release "
            f"--locked {pext} --manifest-path tests/bench/rust/Cargo.toml "
            '--target-dir "$build/bench/rust"'
        )
        return self.work / "rust/release" / name

    def race(self, contenders: Mapping[str, Contender]) -> dict[str, list[float]]:
        """The seconds of each contender in each round. Stops if any two answers differ."""
        times: dict[str, list[float]] = {name: [] for name in contenders}
        answers = set()
        for number in range(self.rounds):
            # Whoever runs first pays for cold caches, so the order alternates.
            for name in list(contenders)[:: -1 if number % 2 else 1]:
                sample = contenders[name]()
                times[name].append(sample.seconds)
                answers.add((sample.answer, name))
            if len({answer for answer, _ in answers}) > 1:
                raise SystemExit(f"bench: the answers differ: {sorted(answers)}")
        return times

    def compare(
        self, work: str, ours: Contender, peers: Mapping[str, Contender], units: int
    ) -> list[Ratio]:
        times = self.race({"ours": ours, **peers})
        return [ratio(work, peer, times["ours"], times[peer], units) for peer in peers]


def from_environment(rounds: int) -> Bench:
    corpus = os.environ.get("CHESSRULES_CORPUS")
    bench = Bench(Path(os.environ["CHESSRULES_BUILD"]), Path(corpus) if corpus else None, rounds)
    bench.work.mkdir(exist_ok=True)
    return bench
