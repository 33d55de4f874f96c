"""Seeded random games, compared with python-chess at every ply.

$CHESSRULES_ORACLE_SEED chooses other games, and $CHESSRULES_ORACLE_GAMES more of them.
"""

import os
import random
import unittest
from collections import Counter

import chess
import chessrules as cr

SEED = os.environ.get("CHESSRULES_ORACLE_SEED", "1")
GAMES = int(os.environ.get("CHESSRULES_ORACLE_GAMES", "48"))
SEARCH_LIMIT = 100_000

# Endgames that random play soon stalemates, locks up or strips bare.
ENDGAMES = [
    "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1",
    "k7/8/8/p1p1p1p1/P1P1P3/6P1/8/K7 w - - 0 1",
    "4k3/8/7p/1p1p1p2/1P1P1P1P/8/8/4K3 b - - 0 1",
    "k7/2K5/8/8/8/8/8/1R6 w - - 90 80",
    "7k/5K1P/8/8/8/8/p7/8 b - - 0 1",
]


def offers_en_passant(board, move):
    if board.piece_type_at(move.from_square) != chess.PAWN:
        return False
    skipped = (move.from_square + move.to_square) // 2
    takers = board.attackers_mask(not board.turn, skipped) & board.pawns
    return abs(move.to_square - move.from_square) == 16 and bool(takers)


def eventful(board, move):
    if board.is_castling(move) or board.is_en_passant(move):
        return 200
    if offers_en_passant(board, move):
        return 100
    return 4 if board.is_zeroing(move) else 1


def quiet(board, move):
    return 1 if board.is_zeroing(move) else 5000


def shuffling(board, move):
    last = board.move_stack[-2] if board.ply() > 8 and len(board.move_stack) > 1 else None
    return 150 if last and move == chess.Move(last.to_square, last.from_square) else 1


def castling(board, move):
    """Clears the back rank, and keeps the rights."""
    if board.is_castling(move):
        return 500
    if board.piece_type_at(move.from_square) in (chess.KING, chess.ROOK):
        return 1
    return 60 if chess.square_rank(move.from_square) in (0, 7) else 20


STYLES = [eventful, quiet, shuffling, castling]


def identity(board):
    men = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
    return *men, board.occupied_co[chess.WHITE], board.turn, board.castling_rights, board.ep_square


KNOWN_DEAD = set()


def is_dead(start):
    """Art. 5.2.2 by brute force: whether no position that can arise is a checkmate."""
    seen, waiting = {identity(start)}, [start.copy(stack=False)]
    while waiting:
        board = waiting.pop()
        if board.is_checkmate():
            return False
        if identity(board) in KNOWN_DEAD or board.is_insufficient_material():
            continue
        for move in list(board.legal_moves):
            board.push(move)
            if identity(board) not in seen:
                seen.add(identity(board))
                waiting.append(board.copy(stack=False))
            board.pop()
        assert len(seen) < SEARCH_LIMIT, f"too big to confirm: {start.fen()}"
    KNOWN_DEAD.update(seen)
    return True


def outcome(board):
    """In the order of the Laws; python-chess's own outcome() puts material before stalemate."""
    if board.is_checkmate():
        return "checkmate", "0-1" if board.turn == chess.WHITE else "1-0"
    for ending, holds in [
        ("stalemate", board.is_stalemate),
        ("dead_position", board.is_insufficient_material),
        ("fivefold_repetition", board.is_fivefold_repetition),
        ("seventyfive_moves", board.is_seventyfive_moves),
    ]:
        if holds():
            return ending, "1/2-1/2"
    return "none", "*"


def claims(board):
    grounds = {
        "threefold_repetition": board.is_repetition(3),
        "fifty_moves": board.is_fifty_moves(),
    }
    return {ground for ground, holds in grounds.items() if holds}


class RandomGames(unittest.TestCase):
    def setUp(self):
        self.seen = Counter()

    def game_is_over(self, game, board):
        ended = game.outcome
        ours, theirs = (ended.reason, ended.result) if ended else ("none", "*"), outcome(board)
        if ours == ("dead_position", "1/2-1/2") and theirs[0] not in ("checkmate", "stalemate"):
            self.assertTrue(is_dead(board), board.fen())
            self.seen["dead beyond material"] += not board.is_insufficient_material()
        else:
            self.assertEqual(ours, theirs, board.fen())
        self.seen[ours[0]] += 1
        return ours[0] != "none"

    def compare_notation(self, position, board, ours, moves):
        for move in moves:
            san = board.san(move)
            self.assertEqual(position.san(ours[move.uci()]), san, board.fen())
            self.assertEqual(position.parse_move(san, strict=True), ours[move.uci()], board.fen())
            self.seen["SAN"] += 1

    def play_ply(self, game, board, chance, style):
        position, moves = game.position, sorted(board.legal_moves, key=chess.Move.uci)
        listed = sorted(move.uci() for move in position.legal_moves())
        self.assertEqual(listed, [move.uci() for move in moves], board.fen())
        ours = {move.uci(): move for move in position.legal_moves()}
        self.assertEqual(game.claims, claims(board), board.fen())

        move = chance.choices(moves, [style(board, move) for move in moves])[0]
        self.compare_notation(position, board, ours, moves if chance.random() < 0.2 else [move])
        self.seen.update(
            plies=1,
            threefold="threefold_repetition" in game.claims,
            fifty_moves="fifty_moves" in game.claims,
            castling=board.is_castling(move),
            en_passant=board.is_en_passant(move),
            promotion=bool(move.promotion),
        )

        declared = game.claims_after(ours[move.uci()])
        game.play(ours[move.uci()])
        board.push(move)
        # python-chess allows no claim in a position with no move.
        if any(board.legal_moves):
            self.assertEqual(declared, claims(board), board.fen())

    def play_game(self, board, chance, style):
        game = cr.Game(cr.Position(board.fen(), board.chess960))
        while True:
            position = game.position
            self.assertEqual((position.fen(), position.is_check), (board.fen(), board.is_check()))
            if self.game_is_over(game, board):
                return
            self.play_ply(game, board, chance, style)

    def play_games(self, name, start, must_see):
        for number in range(GAMES):
            chance = random.Random(f"{SEED} {name} {number}")
            with self.subTest(seed=SEED, game=number):
                self.play_game(start(chance), chance, STYLES[number % len(STYLES)])
        del self.seen["none"]
        print(f"\n{name}, {GAMES} games:", ", ".join(f"{n} {of}" for of, n in self.seen.items()))
        self.assertEqual([event for event in must_see if not self.seen[event]], [], "never seen")

    WHOLE_GAMES = (
        *("castling", "en_passant", "promotion", "threefold", "fifty_moves"),
        *("checkmate", "dead_position", "fivefold_repetition", "seventyfive_moves"),
    )

    def test_standard(self):
        self.play_games("standard", lambda _: chess.Board(), self.WHOLE_GAMES)

    def test_chess960(self):
        def start(chance):
            return chess.Board.from_chess960_pos(chance.randrange(960))

        self.play_games("Chess960", start, self.WHOLE_GAMES)

    def test_endgames(self):
        def start(chance):
            return chess.Board(chance.choice(ENDGAMES))

        self.play_games("endgames", start, ["stalemate", "dead beyond material"])

    def test_the_search_tells_dead_from_alive(self):
        self.assertTrue(is_dead(chess.Board("k7/8/8/p1p1p1p1/P1P1P1P1/8/8/K7 w - - 0 1")))
        self.assertFalse(is_dead(chess.Board("k7/2K5/8/8/8/8/8/1R6 w - - 0 1")))
