"""Reads a PGN file, and takes the tags and the final position of each game.

Usage: read_games.py LIBRARY FILE PASSES. Prints the seconds of one pass, then the answer.
"""

import sys
import time
import zlib
from collections.abc import Callable, Iterator, Mapping
from typing import Any

Reader = Callable[[str], Iterator[tuple[Mapping[str, str], Any]]]


def chessrules() -> Reader:
    import chessrules as cr

    return lambda path: ((record.tags, record.position) for record in cr.read_pgn(path))


def python_chess() -> Reader:
    import chess.pgn

    def read(path: str) -> Iterator[tuple[Mapping[str, str], Any]]:
        with open(path, encoding="utf-8") as file:
            while (game := chess.pgn.read_game(file)) is not None:
                yield game.headers, game.end().board()

    return read


def python_chess_visitor() -> Reader:
    import chess
    import chess.pgn

    class TagsAndBoard(chess.pgn.BoardBuilder):
        """The fastest way: it builds no tree of moves, and plays each move once."""

        def begin_headers(self) -> chess.pgn.Headers:
            self.tags = chess.pgn.Headers({})
            return self.tags

        def visit_header(self, tagname: str, tagvalue: str) -> None:
            self.tags[tagname] = tagvalue

    def read(path: str) -> Iterator[tuple[Mapping[str, str], Any]]:
        visitor = TagsAndBoard()
        with open(path, encoding="utf-8") as file:
            while (board := chess.pgn.read_game(file, Visitor=lambda: visitor)) is not None:
                yield visitor.tags, board

    return read


def main() -> None:
    library, path, passes = sys.argv[1], sys.argv[2], int(sys.argv[3])
    readers = {
        "chessrules": chessrules,
        "python-chess": python_chess,
        "python-chess with a visitor": python_chess_visitor,
    }
    read = readers[library]()
    started = time.process_time()
    for _ in range(passes):
        games = list(read(path))
    seconds = (time.process_time() - started) / passes
    # python-chess makes up the tags of the roster that a file lacks.
    answer = [(tags["White"], tags["Result"], position.fen()) for tags, position in games]
    print(seconds, len(games), zlib.crc32(repr(answer).encode()))


if __name__ == "__main__":
    main()
