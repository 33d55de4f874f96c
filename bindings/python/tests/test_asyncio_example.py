"""examples/python/asyncio_server.py, played against over its socket."""

import contextlib
import socket
import subprocess
import sys
import time

import chessrules as cr
import pytest
from support import ROOT


class Client:
    def __init__(self, port, player):
        with socket.create_connection(("127.0.0.1", port), timeout=60) as connection:
            self.lines = connection.makefile("rw", encoding="utf-8")
        self.send(player)

    def send(self, line):
        print(line, file=self.lines, flush=True)

    def hear(self, word):
        return next(line for line in self.lines if line.startswith(word))


@pytest.fixture
def serve(tmp_path):
    """Starts the server on one file, and gives its process and both players."""
    with contextlib.ExitStack() as stack:

        def start(limit_ms=60_000, players=("white", "black")):
            example = ROOT / "examples/python/asyncio_server.py"
            command = sys.executable, example, tmp_path / "game", "--port=0"
            server = stack.enter_context(
                subprocess.Popen(
                    [*command, f"--limit-ms={limit_ms}"],
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    text=True,
                )
            )
            stack.callback(server.kill)
            port = int(server.stdout.readline().split()[-1])
            clients = [Client(port, player) for player in players]
            for client in clients:
                stack.callback(client.lines.close)
            return server, *clients

        yield start


def test_lag_is_measured_and_a_restart_loses_nothing(serve, tmp_path):
    server, white, black = serve()
    black.hear("clock_started")
    black.send("e4")
    assert "opponent's move" in black.hear("refused")
    white.hear("ping")
    time.sleep(0.3)
    white.send("pong\nKe3\ne4")
    assert "king" in white.hear("refused")
    white_ms = int(black.hear("move_completed e2e4").split()[2])
    server.kill()
    start, move = cr.Game.load((tmp_path / "game").read_bytes()).events[-2:]
    thought = move.now_ms - start.now_ms
    assert move.value >= 300
    assert white_ms == 184_000 - thought + min(move.value, 2000, thought)

    server, black = serve(players=["black"])
    black.send("e5\nabort\nresign")
    assert "both players have moved" in black.hear("refused")
    assert "White wins" in black.hear("resignation")
    assert "1... e5" in server.stdout.read()


def test_an_abort(serve):
    server, _, black = serve()
    black.send("abort")
    assert "Black has called the game off" in black.hear("aborted")
    assert '[Result "*"]' in server.stdout.read()


def test_a_first_move_that_does_not_come(serve):
    _, _, black = serve(limit_ms=200)
    assert "White has not made a first move" in black.hear("first_move_missed")


def test_a_player_who_stays_away_loses(serve):
    server, white, black = serve(limit_ms=2000)
    white.hear("clock_started")
    white.send("e4")
    black.hear("move_completed")
    black.send("e5")
    black.hear("move_completed")
    black.lines.close()
    assert "White wins" in white.hear("abandoned")
    output = server.stdout.read()
    assert '[Termination "abandoned"]' in output and "Traceback" not in output
    assert server.wait() == 0
