"""Listing the legal moves of positions from games, a call each, beside shakmaty."""

from collections.abc import Iterator

import inputs
from harness import Bench, Row, self_timed

PASSES = 200


def rows(bench: Bench) -> Iterator[Row]:
    positions = inputs.positions(bench)
    yield from bench.compare(
        "Legal moves, a position",
        self_timed([bench.c_program("moves"), positions, str(PASSES)]),
        {"shakmaty": self_timed([bench.rust_program("shakmaty_moves"), positions, str(PASSES)])},
        units=PASSES * len(positions.read_text().splitlines()),
    )
