"""What the tests share."""

import os
import subprocess
import sys
from pathlib import Path

import chessrules as cr
import pytest

ROOT = Path(__file__).resolve().parents[3]
DATA = ROOT / "tests/data"
TOURNAMENT = ROOT / "examples/tournament.pgn"
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
KNIGHTS_OUT_AND_BACK = "Nf3 Nf6 Ng1 Ng8"


def table(name):
    """The rows of a TSV file in tests/data, as dicts."""
    header, *rows = (DATA / name).read_text(encoding="utf-8").rstrip("\n").split("\n")
    assert rows
    return [dict(zip(header.split("\t"), row.split("\t"), strict=True)) for row in rows]


def cases(name, label):
    """Runs a test on each `row` of such a file."""
    return pytest.mark.parametrize("row", table(name), ids=lambda row: row[label])


def played(moves, fen=None, **settings):
    game = cr.Game(fen, rules=cr.Rules.fide(**settings))
    for move in moves.split():
        game.play(move)
    return game


def started(control="3+2", fen=None, **settings):
    game = cr.Game(fen, time_control=cr.TimeControl.parse(control), rules=cr.Rules.fide(**settings))
    game.start(now_ms=0)
    return game


def refusal(kind, function, *arguments, **keywords):
    """The exception that a call raises."""
    with pytest.raises(kind) as raised:
        function(*arguments, **keywords)
    return raised.value


def run(*command, cwd=None, env=None):
    """The output of a program that must succeed."""
    environment = {**(os.environ if env is None else env), "PYTHONUTF8": "1"}
    done = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8", timeout=900
    )
    assert done.returncode == 0, f"status {done.returncode}\n{done.stdout}{done.stderr}"
    return done.stdout


def python(*arguments, **options):
    return run(sys.executable, *arguments, **options)
