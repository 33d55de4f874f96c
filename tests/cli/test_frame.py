"""What every command shares: options, help, languages and exit statuses."""

import os
import re
import subprocess
import unittest

from command import COMMAND, CommandTest


class Frame(CommandTest):
    def commands(self):
        return re.findall(r"^  chessrules (\S+)", self.chessrules("--help").out, re.MULTILINE)

    def test_version(self):
        for command in [[], *([name] for name in self.commands())]:
            self.assertRegex(
                self.chessrules(*command, "--version").out, r"^chessrules 1\.\d+\.\d+\n$"
            )

    def test_every_command_has_help_in_both_languages(self):
        for name in self.commands():
            with self.subTest(name):
                english = self.chessrules(name, "--help").out
                russian = self.chessrules(name, "-h", "--lang=ru").out
                self.assertIn(f"Usage: chessrules {name}", english)
                self.assertIn(f"Вызов: chessrules {name}", russian)
                self.assertNotIn("(null)", english + russian)

    def test_no_command_is_wrong_usage(self):
        output = self.chessrules(status=2)
        self.assertEqual(output.out, "")
        self.assertIn("Commands:", output.err)

    def test_wrong_usage_names_the_cause(self):
        for arguments, cause in [
            (["castle"], 'unknown command "castle"'),
            (["castle", "--lang", "ru"], "неизвестная команда «castle»"),
            (["--fast", "--lang=ru"], "неизвестный параметр «--fast»"),
            (["-x"], 'unknown option "-x"'),
            (["--language=ru"], 'unknown option "--language=ru"'),
            (["--lang"], "--lang needs a value"),
            (["--lang", "de"], '--lang is en or ru, not "de"'),
            (["--help=yes"], "--help takes no value"),
            (["--", "--help"], 'unknown command "--help"'),
        ]:
            with self.subTest(arguments):
                output = self.chessrules(*arguments, status=2)
                self.assertEqual(output.out, "")
                self.assertIn(cause, output.err)

    def test_text_cannot_steer_the_terminal(self):
        for given, shown in [
            (b"a\x1b[2Jb", "a\ufffd[2Jb"),
            (b"a\nb\tc", "a b c"),
            ("a\u009b\u202eb".encode(), "a\ufffd\ufffdb"),
            (b"\xc0\xaf\xed\xa0\x80\xf4\x90\x80\x80\xe2\x82", "\ufffd" * 11),
            ("Ёж ♞ 🨀".encode(), "Ёж ♞ 🨀"),
        ]:
            with self.subTest(given):
                self.assertIn(f'"{shown}"', self.chessrules(given, status=2).err)

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_a_failed_write_is_reported(self):
        with open("/dev/full", "wb") as full:
            done = subprocess.run(
                [COMMAND, "--help"], stdout=full, stderr=subprocess.PIPE, check=False
            )
        self.assertEqual(
            (done.returncode, done.stderr), (2, b"chessrules: cannot write the output\n")
        )
