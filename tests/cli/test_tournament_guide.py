"""The commands of the pages on tournaments and of the Russian guide print what is shown."""

import os
import re
import shlex
import subprocess
import tempfile
from pathlib import Path

from command import COMMAND, DATA, CommandTest

ROOT = DATA.parents[1]


class Guide(CommandTest):
    def follow(self, page):
        folder = Path(tempfile.mkdtemp(dir=self.file("").parent))
        for name in "examples", "tests":
            (folder / name).symlink_to(ROOT / name)
        text = (ROOT / "docs" / page).read_text(encoding="utf-8")
        blocks = "".join(re.findall(r"```console\n(.*?)```", text, re.DOTALL))
        _, *steps = blocks.split("$ chessrules ")
        self.assertTrue(steps)
        for step in steps:
            line, shown = step.split("\n", 1)
            command = [os.path.abspath(COMMAND), *shlex.split(line)]
            done = subprocess.run(
                command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
            )
            self.assertEqual(done.stdout.decode(), shown, line)
            self.assertEqual(done.returncode, 1 if line.startswith("check") else 0, line)

    def test_running_a_tournament(self):
        self.follow("tournament.md")

    def test_standings(self):
        self.follow("standings.md")

    def test_the_russian_guide(self):
        for page in (ROOT / "docs/ru").iterdir():
            with self.subTest(page.name):
                self.follow(page)

    def test_every_action_is_described(self):
        source = (ROOT / "examples/cli/tournament.c").read_text(encoding="utf-8")
        actions = re.findall(r'^    \{ "([a-z][a-z-]+)",', source, re.MULTILINE)
        self.assertGreater(len(actions), 20)
        texts = [self.chessrules("tournament", "-h", "--lang", code).out for code in ("en", "ru")]
        for text in *texts, (ROOT / "docs/command.md").read_text(encoding="utf-8"):
            self.assertEqual([name for name in actions if f"{name} FILE" not in text], [])
