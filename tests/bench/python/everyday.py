"""The calls that are made for every position.

Usage: everyday.py LIBRARY POSITIONS WORK. Prints the seconds of one pass, then the answer.
"""

import sys
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass
class Work:
    """`run` is timed, on what `prepare` makes of each position; `spell` evens out the results."""

    run: Callable[[list[Any]], list[Any]]
    spell: Callable[[Any], object] = lambda result: result
    prepare: Callable[[Any], Any] = lambda position: position


def sorted_text(moves: Any) -> list[str]:
    return sorted(map(str, moves))


def sorted_dests(dests: dict[str, list[str]]) -> list[tuple[str, list[str]]]:
    return sorted((str(start), sorted_text(set(ends))) for start, ends in dests.items())


def chessrules() -> tuple[Callable[[str], Any], dict[str, Work]]:
    import chessrules as cr

    def middle_move(position: Any) -> Any:
        moves = sorted(position.legal_moves(), key=str)
        return moves[len(moves) // 2]

    def kind(piece: Any) -> int | None:
        return piece and piece.code

    return cr.Position, {
        "legal_moves": Work(lambda all_: [each.legal_moves() for each in all_], sorted_text),
        "uci_moves": Work(
            lambda all_: [[move.uci() for move in each.legal_moves()] for each in all_], sorted
        ),
        "dests": Work(lambda all_: [each.dests() for each in all_], sorted_dests),
        "pieces": Work(
            lambda all_: [each.setup().pieces for each in all_],
            lambda men: sorted(
                (at.number, color == "white", piece.code) for at, (color, piece) in men.items()
            ),
        ),
        "uci": Work(lambda moves: [move.uci() for move in moves], prepare=middle_move),
        "piece_at": Work(
            lambda all_: [[each.piece_at(square) for square in cr.SQUARES] for each in all_],
            lambda pieces: list(map(kind, pieces)),
        ),
        "bitboards": Work(lambda all_: [each.bitboards() for each in all_], list),
        "san": Work(
            lambda pairs: [each.san(move) for each, move in pairs],
            prepare=lambda position: (position, middle_move(position)),
        ),
        "fen": Work(lambda all_: [each.fen() for each in all_]),
    }


def python_chess() -> tuple[Callable[[str], Any], dict[str, Work]]:
    import chess

    names = chess.SQUARE_NAMES
    men = [(kind, color) for color in (chess.WHITE, chess.BLACK) for kind in chess.PIECE_TYPES]

    def middle_move(board: Any) -> Any:
        moves = sorted(board.legal_moves, key=str)
        return moves[len(moves) // 2]

    def dests(board: Any) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for move in board.legal_moves:
            found.setdefault(names[move.from_square], []).append(names[move.to_square])
        return found

    # `list(board.legal_moves)` would generate the moves twice, once to count them.
    return chess.Board, {
        "legal_moves": Work(
            lambda all_: [list(each.generate_legal_moves()) for each in all_], sorted_text
        ),
        "uci_moves": Work(
            lambda all_: [[move.uci() for move in each.legal_moves] for each in all_], sorted
        ),
        "dests": Work(lambda all_: [dests(each) for each in all_], sorted_dests),
        "pieces": Work(
            lambda all_: [each.piece_map() for each in all_],
            lambda men: sorted((at, man.color, man.piece_type) for at, man in men.items()),
        ),
        "uci": Work(lambda moves: [move.uci() for move in moves], prepare=middle_move),
        "piece_at": Work(
            lambda all_: [[each.piece_at(square) for square in chess.SQUARES] for each in all_],
            lambda pieces: [piece and piece.piece_type for piece in pieces],
        ),
        "bitboards": Work(
            lambda all_: [[each.pieces_mask(kind, color) for kind, color in men] for each in all_]
        ),
        "san": Work(
            lambda pairs: [each.san(move) for each, move in pairs],
            prepare=lambda board: (board, middle_move(board)),
        ),
        "fen": Work(lambda all_: [each.fen() for each in all_]),
    }


def bulletchess() -> tuple[Callable[[str], Any], dict[str, Work]]:
    from bulletchess import Board

    def spell(moves: Any) -> list[str]:
        return sorted(move.uci() for move in moves)

    return Board.from_fen, {
        "legal_moves": Work(lambda all_: [each.legal_moves() for each in all_], spell),
        "uci_moves": Work(
            lambda all_: [[move.uci() for move in each.legal_moves()] for each in all_], sorted
        ),
    }


def main() -> None:
    libraries = {"chessrules": chessrules, "python-chess": python_chess, "bulletchess": bulletchess}
    from_fen, works = libraries[sys.argv[1]]()
    fens, work = Path(sys.argv[2]).read_text().splitlines(), works[sys.argv[3]]
    chunks = [fens[start : start + 50] for start in range(0, len(fens), 50)]

    def one_pass() -> tuple[float, int]:
        seconds, checksum = 0.0, 0
        for chunk in chunks:
            # New positions each time, so that none can answer from what it was asked before.
            inputs = [work.prepare(from_fen(fen)) for fen in chunk]
            started = time.process_time()
            results = work.run(inputs)
            seconds += time.process_time() - started
            checksum = zlib.crc32(repr(list(map(work.spell, results))).encode(), checksum)
        return seconds, checksum

    one_pass()  # Each library is measured warm.
    print(*one_pass())


if __name__ == "__main__":
    main()
