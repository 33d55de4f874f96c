"""docs/command.md and the man page say what the command does."""

import os
import re
import shlex
import subprocess

from command import COMMAND, DATA, CommandTest

ROOT = DATA.parents[1]
PAGE = (ROOT / "docs/command.md").read_text(encoding="utf-8")
MAN = (ROOT / "examples/cli/chessrules.1").read_text(encoding="utf-8").replace("\\-", "-")


def options(text):
    return set(re.findall(r"--[a-z][a-z0-9-]*", text))


def sections(text, heading):
    """The text before the first command, and that of each."""
    common, *rest = re.split(rf"^{heading} ([a-z-]+)\b.*$", text, flags=re.MULTILINE)
    return common, dict(zip(rest[::2], rest[1::2], strict=True))


class Manual(CommandTest):
    def test_the_commands_and_options_are_those_of_the_help(self):
        names = re.findall(r"^  chessrules (\S+)", self.chessrules("--help").out, re.MULTILINE)
        for common, described in sections(PAGE, "##"), sections(MAN.split(".SH EXIT")[0], r"\.SS"):
            self.assertEqual(list(described), names)
            for name, text in described.items():
                offered = options(self.chessrules(name, "--help").out)
                self.assertEqual(offered - options(common + text), set(), f"{name}: not described")
                self.assertEqual(options(text) - offered, set(), f"{name}: not offered")

    def test_the_examples_print_what_is_shown(self):
        examples = re.findall(r"```console\n\$ chessrules (.*?)\n(.*?)```", PAGE, re.DOTALL)
        self.assertTrue(examples)
        for line, shown in examples:
            with self.subTest(line):
                command = [os.path.abspath(COMMAND), *shlex.split(line)]
                done = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
                self.assertEqual(done.stdout.decode(), shown)
