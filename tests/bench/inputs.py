"""The games that are measured: real ones from the corpus, or without it seeded random ones."""

import io
import random
from collections.abc import Callable, Iterator
from pathlib import Path

import chess
import chess.pgn
from harness import Bench

GENERATED_GAMES = 450


def random_game(number: int, clocks: bool) -> str:
    """Captures are favoured, so that the board empties about as it does in a real game."""
    chance = random.Random(number)
    game = chess.pgn.Game()
    game.headers.update(Event="Benchmark", White=f"Player {number}", Black=f"Player {number + 1}")
    game.headers.update(WhiteElo="1800", BlackElo="1750", TimeControl="300+0")
    board = chess.Board()
    node: chess.pgn.GameNode = game
    for ply in range(chance.randrange(30, 120)):
        if board.is_game_over():
            break
        moves = sorted(board.legal_moves, key=chess.Move.uci)
        move = chance.choices(moves, [6 if board.is_capture(move) else 1 for move in moves])[0]
        board.push(move)
        node = node.add_variation(move)
        if clocks:
            node.set_clock(300 - 2 * ply)
    game.headers["Result"] = board.result()
    return f"{game}\n\n"


def kept(bench: Bench, name: str, make: Callable[[], bytes]) -> Path:
    path = bench.work / ("real" if bench.corpus else "generated") / name
    if not path.exists():
        content = make()
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)
    return path


def pgn(bench: Bench, clocks: bool, copies: int = 1) -> Path:
    """About a megabyte a copy: Lichess games with clocks, or games with no comments."""

    def make() -> bytes:
        if copies > 1:
            return pgn(bench, clocks).read_bytes() * copies
        if bench.corpus:
            name = "lichess-2025.pgn" if clocks else "famous_games.pgn"
            return (bench.corpus / "games" / name).read_bytes() + b"\n\n"
        games = GENERATED_GAMES if clocks else 3 * GENERATED_GAMES
        return "".join(random_game(number, clocks) for number in range(games)).encode()

    return kept(bench, f"{'clocks' if clocks else 'plain'}-{copies}.pgn", make)


def games(bench: Bench) -> Iterator[list[chess.Move]]:
    text = io.StringIO(pgn(bench, clocks=True).read_text(encoding="utf-8"))
    while game := chess.pgn.read_game(text):
        if game.next() and "FEN" not in game.headers:
            yield list(game.mainline_moves())


def uci_games(bench: Bench) -> Path:
    """A game on each line, as UCI moves from the initial position."""

    def make() -> bytes:
        return "".join(" ".join(map(str, moves)) + "\n" for moves in games(bench)).encode()

    return kept(bench, "games.uci", make)


def positions(bench: Bench) -> Path:
    """A FEN on each line: the position before every move of those games."""

    def make() -> bytes:
        lines = []
        for moves in games(bench):
            board = chess.Board()
            for move in moves:
                lines.append(board.fen() + "\n")
                board.push(move)
        return "".join(lines).encode()

    return kept(bench, "positions.fen", make)
