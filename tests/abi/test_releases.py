"""What was built against each stored release works with today's library."""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import interface
from interface import CC, RELEASES, ROOT, c_program, current_release

LIBRARY = Path(os.environ["CHESSRULES_ABI_BUILD"], "lib/libchessrules.so")
STORED = sorted(RELEASES.iterdir())
TESTS = ROOT / "tests/abi"


class Commands(unittest.TestCase):
    def assert_succeeds(self, *command, **variables):
        done = subprocess.run(
            command, env={**os.environ, **variables}, capture_output=True, text=True, check=False
        )
        self.assertEqual(done.returncode, 0, f"{command}\n{done.stdout}{done.stderr}")
        return done.stdout


class Releases(Commands):
    def test_the_first_release_is_stored(self):
        self.assertEqual(STORED[0].name, "1.0")

    def test_abidiff_finds_only_additions(self):
        current = interface.abixml(LIBRARY)
        # Without debug information abidiff would compare the names alone, and pass.
        described = set(re.findall(r"<function-decl name='(cr_\w+)'.*elf-symbol-id", current))
        self.assertEqual(described, set(interface.functions()))
        allowed = "--no-added-syms", "--suppressions", TESTS / "growth.abignore"
        with tempfile.NamedTemporaryFile("w") as file:
            file.write(current)
            file.flush()
            for release in STORED:
                self.assert_succeeds("abidiff", *allowed, release / "libchessrules.abi", file.name)

    def test_no_baseline_names_a_folder(self):
        for release in STORED:
            self.assertNotRegex((release / "libchessrules.abi").read_text(), r"path='[^']*/")

    def test_every_pin_holds(self):
        for release in STORED:
            self.assert_succeeds(
                *CC, "-fsyntax-only", "-include", TESTS / "pins.h", "-xc", release / "pins.inc"
            )

    def test_a_stored_release_gains_nothing(self):
        stored = interface.releases().get(current_release())
        if stored is not None:
            self.assertEqual(set(interface.pins()) - set(stored), set(), "raise CR_VERSION")

    def test_c_programs_built_against_their_own_headers(self):
        for release in STORED:
            program = LIBRARY.with_name(f"program-{release.name}")
            compiler = "gcc", "-std=c11", "-Werror", "-I", release / "include"
            self.assert_succeeds(
                *compiler, c_program(release), LIBRARY, "-Wl,-rpath,$ORIGIN", "-o", program
            )
            self.assert_succeeds(program)

    def test_c_programs_still_compile(self):
        for release in STORED:
            self.assert_succeeds(*CC, "-Werror", "-fsyntax-only", c_program(release))

    def test_python_packages_with_their_own_declarations(self):
        for release in STORED:
            program = ROOT / f"bindings/python/tests/program_{release.name.replace('.', '_')}.py"
            package = release / "python.zip"
            variables = {"PYTHONPATH": str(package), "CHESSRULES_LIBRARY": str(LIBRARY)}
            where = "import chessrules; print(chessrules.__file__)"
            self.assertIn(
                str(package), self.assert_succeeds(sys.executable, "-c", where, **variables)
            )
            self.assert_succeeds(sys.executable, program, **variables)
