"""Puts the bitboards of every position of a game, which is already read, into a numpy array.

Usage: game_bitboards.py LIBRARY FILE PASSES. Prints the seconds of one pass, then the answer.
"""

import sys
import time
import zlib
from collections.abc import Callable
from typing import Any

import numpy as np

Library = tuple[list[Any], Callable[[Any], Any]]


def chessrules(path: str) -> Library:
    import chessrules as cr

    return list(cr.read_pgn(path)), lambda record: np.asarray(record.bitboards())


def python_chess(path: str) -> Library:
    import chess.pgn

    def men(board: Any) -> list[int]:
        """This spares it twelve calls of `pieces_mask`."""
        kinds = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
        return [kind & side for side in reversed(board.occupied_co) for kind in kinds]

    def replay(game: Any) -> Any:
        board = game.board()
        rows = men(board)
        for move in game.mainline_moves():
            board.push(move)
            rows += men(board)
        return np.array(rows, np.uint64).reshape(-1, 12)

    with open(path, encoding="utf-8") as file:
        return list(iter(lambda: chess.pgn.read_game(file), None)), replay


def main() -> None:
    library, path, passes = sys.argv[1], sys.argv[2], int(sys.argv[3])
    games, array_of = {"chessrules": chessrules, "python-chess": python_chess}[library](path)
    answer = zlib.crc32(np.concatenate([array_of(game) for game in games]).tobytes())
    started = time.process_time()
    for _ in range(passes):
        for game in games:
            array_of(game)
    print((time.process_time() - started) / passes, len(games), answer)


if __name__ == "__main__":
    main()
