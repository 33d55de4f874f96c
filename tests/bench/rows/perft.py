"""Perft with bulk counting and no hash table, beside cozy-chess and Stockfish."""

import shutil
from collections.abc import Iterator
from statistics import geometric_mean

from harness import Bench, Contender, Row, Sample, ratio, whole

# The published node counts, by which the times are divided.
CASES = [
    ("start", 6, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 119_060_324),
    (
        "Kiwipete",
        5,
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        193_690_690,
    ),
    ("position 3", 7, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 178_633_661),
]


def stockfish(depth: int, fen: str) -> Contender:
    """It is not charged for loading its network, which a run to depth 1 measures."""
    program = shutil.which("stockfish") or "/usr/games/stockfish"

    def perft(plies: int) -> Sample:
        script = f"position fen {fen}\ngo perft {plies}\nquit\n"
        return whole([program], lambda output: output.split()[-1], script)()

    def run() -> Sample:
        sample = perft(depth)
        return Sample(sample.seconds - perft(1).seconds, sample.answer)

    return run


def rows(bench: Bench) -> Iterator[Row]:
    bench.shell("need stockfish")
    cozy = bench.rust_program("cozy_perft")
    per_node = []
    for name, depth, fen, nodes in CASES:
        times = bench.race(
            {
                "ours": whole([bench.command, "perft", str(depth), fen]),
                "cozy-chess": whole([cozy, str(depth), fen]),
                "Stockfish": stockfish(depth, fen),
            }
        )
        work = f"Perft, {name}, depth {depth}, a node"
        yield ratio(work, "cozy-chess", times["ours"], times["cozy-chess"], nodes)
        per_node.append({who: [each / nodes for each in times[who]] for who in times})

    means = {
        who: [geometric_mean(case[who][turn] for case in per_node) for turn in range(bench.rounds)]
        for who in per_node[0]
    }
    for peer in "cozy-chess", "Stockfish":
        yield ratio("Perft, geometric mean, a node", peer, means["ours"], means[peer], 1)
