"""Real game files, compared with python-chess and pgn-extract game by game."""

import io
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import chess
import chess.pgn

COMMAND = Path(os.environ["CHESSRULES_LIBRARY"]).parents[1] / "examples/cli/chessrules"
CORPUS = os.environ.get("CHESSRULES_CORPUS")
PGN_EXTRACT = shutil.which("pgn-extract", path=os.environ["PATH"] + ":/usr/games")
SAMPLES = Path(__file__).resolve().parents[1] / "data/pgn"


class MainLine(chess.pgn.BaseVisitor):
    """The final position, or None if python-chess finds a fault or a pass in the main line."""

    def __init__(self, variations):
        self.variations, self.depth, self.sound, self.board = variations, 0, True, None

    def begin_variation(self):
        self.depth += 1
        return None if self.variations else chess.pgn.SKIP

    def end_variation(self):
        self.depth -= 1

    def visit_move(self, board, move):
        self.sound &= bool(move) or self.depth > 0

    def visit_board(self, board):
        if self.depth == 0:
            self.board = board

    def handle_error(self, error):
        self.sound = False

    def result(self):
        return position(self.board.fen()) if self.sound else None


def position(fen):
    """The men, the turn and the move number: writers of FEN differ on the rest."""
    fields = fen.split()
    return fields[0], fields[1], fields[5]


def python_chess(game, variations=False):
    text = io.StringIO(game.decode("latin-1"), newline=None)
    return chess.pgn.read_game(text, Visitor=lambda: MainLine(variations))


def pgn_extract(games):
    """The final position of each game; None where it refuses one."""
    numbered = (b'[Index "%d"]\n%s\n\n' % item for item in enumerate(games))
    with tempfile.NamedTemporaryFile() as file:
        file.write(b"".join(numbered))
        file.flush()
        options = ["-s", "-F", "-C", "-V", "-N", "-w9999"]
        out = subprocess.run([PGN_EXTRACT, *options, file.name], capture_output=True, check=True)
    found = [None] * len(games)
    for game in split(out.stdout):
        index, fen = re.search(rb'\[Index "(\d+)"', game), re.search(rb'\{ "?([^"}]*)"? \}', game)
        if index and fen:
            found[int(index[1])] = position(fen[1].decode())
    return found


def split(file):
    return re.split(rb'(?m)^(?=\[Event ")', file)[1:]


def chessrules(*arguments, stdin):
    done = subprocess.run([COMMAND, *arguments, "-"], input=stdin, capture_output=True, check=False)
    assert done.returncode < 2, done.stderr
    return done.stdout


def checked(file):
    return [json.loads(line) for line in chessrules("check", "--json", stdin=file).splitlines()]


@unittest.skipUnless(PGN_EXTRACT, "pgn-extract is not installed")
class Peers(unittest.TestCase):
    def compare(self, file):
        games, ours = split(file), checked(file)
        self.assertEqual(len(ours), len(games))
        for game, our, extracted in zip(games, ours, pgn_extract(games), strict=True):
            with self.subTest(game=our["game"], line=our["line"]):
                # python-chess silently stops at an empty line, and skips a lower-case castling.
                helped = re.sub(rb"\n\s*\n", b"\n", game).replace(b"o-o-o", b"O-O-O")
                helped = helped.replace(b"o-o", b"O-O")
                peers = {python_chess(helped), extracted} - {None}
                if our["error"] is None:
                    self.assertEqual({position(our["fen"])}, peers)
                elif our["error"]["code"] == "unclosed_comment":
                    self.assertGreater(game.count(b"{"), game.count(b"}"))
                else:
                    self.assertIsNone(python_chess(helped, variations=True), our["error"])
                    self.assertTrue(extracted is None or our["error"]["code"] == "null_move")

    def compare_cleaned(self, file):
        cleaned = chessrules("clean", stdin=file)
        self.assertEqual(chessrules("clean", stdin=cleaned), cleaned)
        before, after = checked(file), checked(cleaned)
        self.assertEqual(*([(g["fen"], g["result"]) for g in all] for all in (before, after)))
        ends = [game["offset"] for game in after[1:]] + [len(cleaned)]
        sound = [(game, end) for game, end in zip(after, ends, strict=True) if not game["error"]]
        games = [cleaned[game["offset"] : end] for game, end in sound]
        for (our, _), game, extracted in zip(sound, games, pgn_extract(games), strict=True):
            with self.subTest(game=our["game"]):
                if our["plies"] > 0:
                    self.assertEqual(extracted, position(our["fen"]))
                if our["game"] % 4 == 1:  # it is slow
                    self.assertEqual(python_chess(game, variations=True), position(our["fen"]))

    def files(self):
        if not CORPUS:
            self.skipTest("CHESSRULES_CORPUS is not set")
        paths = sorted(Path(CORPUS, "games").glob("*.pgn"))
        self.assertTrue(paths)
        return paths

    def test_reads_what_they_read_and_refuses_only_faults(self):
        for path in self.files():
            with self.subTest(path.name):
                self.compare(path.read_bytes())

    def test_they_read_real_games_once_cleaned(self):
        for path in self.files():
            with self.subTest(path.name):
                self.compare_cleaned(path.read_bytes())

    def test_they_read_the_samples_once_cleaned(self):
        for path in sorted(SAMPLES.glob("*.pgn")):
            with self.subTest(path.name):
                self.compare_cleaned(path.read_bytes())

    def test_text_stays_text_for_them(self):
        words = "".join(f' word %d5 [Event "{n}"] (1-0 ;' for n in range(12))
        self.compare_cleaned(
            b'[White "a \\"b\\" ]\\\\"]\n[Black "{c;"]\n\n'
            + f"1. e4 ;{{a}} }} d5\ne5 {{b {{ c}} 2. Nf3 {{{words}}} Nc6 *".encode()
        )
