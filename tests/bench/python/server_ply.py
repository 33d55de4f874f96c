"""A ply of a server: UCI text in, legality, play, and the outcome with repetition.

Usage: server_ply.py LIBRARY GAMES PASSES. Prints the seconds of one pass, then the answer.
"""

import sys
import time
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

# Each plays a game from the start to its last move or its end, and gives the library's object.
Player = Callable[[list[str]], Any]


def chessrules() -> Player:
    import chessrules as cr

    def play(moves: list[str]) -> Any:
        game = cr.Game()
        for text in moves:
            game.play(text)
            if game.outcome:
                break
        return game

    return play


def chessrules_timed() -> Player:
    import chessrules as cr

    control = cr.TimeControl.parse("15+10")

    def play(moves: list[str]) -> Any:
        game = cr.Game(time_control=control)
        game.start(0)
        for now_ms, text in enumerate(moves):
            game.play(text, now_ms)
            if game.outcome:
                break
        return game

    return play


def python_chess() -> Player:
    import chess

    def play(moves: list[str]) -> Any:
        board = chess.Board()
        for text in moves:
            board.push_uci(text)
            if board.outcome():
                break
        return board

    return play


def bulletchess() -> Player:
    from bulletchess import CHECKMATE, FORCED_DRAW, Board, Move

    def play(moves: list[str]) -> Any:
        board = Board()
        for text in moves:
            move = Move.from_uci(text)
            if move not in board.legal_moves():
                raise ValueError(text)
            board.apply(move)
            if board in CHECKMATE or board in FORCED_DRAW:
                break
        return board

    return play


def rust_chess() -> Player:
    from rust_chess import Board, BoardStatus, Move

    ongoing = BoardStatus.ONGOING

    def play(moves: list[str]) -> Any:
        board = Board()
        for text in moves:
            board.make_move(Move(text))
            if board.get_status() != ongoing:
                break
        return board

    return play


def placement(end: Any) -> str:
    """Pieces, turn and move number: the libraries differ on when to write en passant."""
    fields = (end.get_fen() if hasattr(end, "get_fen") else end.fen()).split()
    return f"{fields[0]} {fields[1]} {fields[5]}"


def main() -> None:
    library, path, passes = sys.argv[1], Path(sys.argv[2]), int(sys.argv[3])
    players = {
        "chessrules": chessrules,
        "chessrules with a clock": chessrules_timed,
        "python-chess": python_chess,
        "bulletchess": bulletchess,
        "rust-chess": rust_chess,
    }
    play = players[library]()
    games = [line.split() for line in path.read_text().splitlines()]
    # A server runs for long, so each library is measured warm, and frees a game when it is over.
    ends = [placement(play(moves)) for moves in games]
    started = time.process_time()
    for _ in range(passes):
        for moves in games:
            play(moves)
    seconds = (time.process_time() - started) / passes
    print(seconds, len(ends), zlib.crc32(" ".join(ends).encode()))


if __name__ == "__main__":
    main()
