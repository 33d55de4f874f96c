"""Runs the command that $CHESSRULES_COMMAND names, as a user would."""

import json
import os
import subprocess
import tempfile
import unittest
from dataclasses import dataclass
from pathlib import Path

COMMAND = os.environ["CHESSRULES_COMMAND"]
DATA = Path(__file__).resolve().parents[1] / "data"


@dataclass
class Output:
    out: str
    err: str

    @property
    def lines(self):
        return self.out.splitlines()

    @property
    def objects(self):
        return [json.loads(line) for line in self.lines]


class CommandTest(unittest.TestCase):
    maxDiff = None

    def chessrules(self, *arguments, stdin=b"", status=0):
        """Fails unless the command exits with `status` and prints valid UTF-8."""
        done = subprocess.run(
            [COMMAND, *arguments],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            check=False,
        )
        output = Output(done.stdout.decode(), done.stderr.decode())
        self.assertEqual(done.returncode, status, output)
        return output

    def file(self, content, name="games.pgn"):
        """The path of a file that lasts as long as the test."""
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        path = Path(folder.name, name)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def corpus(self, name):
        """A path under $CHESSRULES_CORPUS; skips the test if that is unset."""
        if not os.environ.get("CHESSRULES_CORPUS"):
            self.skipTest("CHESSRULES_CORPUS is not set")
        return Path(os.environ["CHESSRULES_CORPUS"], name)
