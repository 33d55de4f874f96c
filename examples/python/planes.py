"""Turns the finished games of a PGN file into numpy arrays, as for training a network.

The .npz file has an entry for each position in each of its arrays:
  planes         12 x 8 x 8 ones and zeros, by man, rank and file. The men are White's pawns,
                 knights, bishops, rooks, queens and king, then Black's.
  white_to_move  True or False.
  outcome        1, 0 or -1, as White won, drew or lost the game.
"""

import argparse
import sys

import chessrules as cr
import numpy as np
from numpy.typing import NDArray

OUTCOMES = {"1-0": 1, "1/2-1/2": 0, "0-1": -1}


def planes_of(bitboards: NDArray[np.uint64]) -> NDArray[np.uint8]:
    """Each byte of a bitboard is a rank, and each bit of that a file."""
    ranks = bitboards.astype("<u8", copy=False).view(np.uint8)
    return np.unpackbits(ranks, bitorder="little").reshape(-1, 12, 8, 8)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("file")
    parser.add_argument("output")
    options = parser.parse_args()

    games, turns, outcomes = [], [], []
    for record in cr.read_pgn(options.file, drop_bad_variations=True):
        if record.error:
            print(f"{options.file}:{record.error.line}: left out: {record.error}", file=sys.stderr)
        elif record.plies and record.result in OUTCOMES:
            bitboards = np.asarray(record.bitboards())
            black_begins = record.position_at(0).turn == "black"
            games.append(bitboards)
            turns.append(np.arange(len(bitboards)) % 2 == black_begins)
            outcomes.append(np.full(len(bitboards), OUTCOMES[record.result], np.int8))
    if not games:
        sys.exit(f"{options.file} has no finished game with moves")

    planes = planes_of(np.concatenate(games))
    np.savez_compressed(
        options.output,
        planes=planes,
        white_to_move=np.concatenate(turns),
        outcome=np.concatenate(outcomes),
    )
    print(f"{len(games)} games, {len(planes)} positions")


if __name__ == "__main__":
    main()
