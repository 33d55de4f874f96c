"""The interface is exactly the recorded one. $CHESSRULES_ABI_BUILD is a -g build."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import interface
from interface import CC, HERE, ROOT, output_of

LIBRARY = Path(os.environ["CHESSRULES_ABI_BUILD"], "lib/libchessrules.so")


class Baseline(unittest.TestCase):
    maxDiff = None

    def assert_succeeds(self, *command):
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_abidiff_finds_no_change(self):
        current = interface.abixml(LIBRARY)
        # Without debug information abidiff would compare the names alone, and pass.
        described = set(re.findall(r"<function-decl name='(cr_\w+)'.*elf-symbol-id", current))
        self.assertEqual(described, set(interface.functions()))
        with tempfile.NamedTemporaryFile("w") as file:
            file.write(current)
            file.flush()
            self.assert_succeeds("abidiff", interface.ABIXML, file.name)

    def test_the_baseline_names_no_folder(self):
        self.assertNotRegex(interface.ABIXML.read_text(), r"path='[^']*/")

    def test_every_pin_holds(self):
        self.assert_succeeds(*CC, "-fsyntax-only", HERE / "pins.c")

    def test_everything_is_pinned(self):
        self.assertEqual(set(interface.pins()) - set(interface.stored_pins()), set())

    def test_the_pins_miss_no_name(self):
        def names(text):
            return set(re.findall(r"\b(?:cr|CR)_\w+", text))

        unpinned = names(interface.declarations()) - names(" ".join(interface.pins()))
        self.assertEqual(unpinned, {"CR_VERSION"})

    def test_structs_have_no_implicit_padding(self):
        self.assert_succeeds(
            *CC, "-fsyntax-only", "-Wpadded", "-Werror", ROOT / "include/chessrules.h"
        )

    def test_structs_lead_with_their_size(self):
        for name, first in re.findall(r"struct (\w+) \{ (.*?);", interface.declarations()):
            self.assertEqual(first, "uint32_t size", name)

    def test_exports_equal_declarations(self):
        symbols = output_of("nm", "-D", "--defined-only", "--without-symbol-versions", LIBRARY)
        exports = {line.split()[2] for line in symbols.splitlines()} - set(interface.map_nodes())
        self.assertEqual(exports, set(interface.functions()))

    def test_the_version_script_lists_every_name_once(self):
        listed = [name for names in interface.map_nodes().values() for name in names]
        self.assertCountEqual(listed, interface.functions())

    def test_soname_and_libc_alone(self):
        dynamic = output_of("readelf", "--dynamic", LIBRARY)
        self.assertEqual(re.findall(r"\(SONAME\).*\[(.*)\]", dynamic), ["libchessrules.so.1"])
        self.assertEqual(re.findall(r"\(NEEDED\).*\[(.*)\]", dynamic), ["libc.so.6"])

    def test_programs_of_earlier_releases_still_pass(self):
        for source in HERE.glob("program_*.c"):
            program = LIBRARY.with_name(source.stem)
            self.assert_succeeds(
                *CC, "-Werror", source, LIBRARY, "-Wl,-rpath,$ORIGIN", "-o", program
            )
            self.assert_succeeds(program)

    def test_the_tour_of_the_fault_tests_calls_every_function(self):
        tour = " ".join(path.read_text("utf-8") for path in ROOT.glob("tests/faults/tour*.c"))
        self.assertEqual(set(interface.functions()) - set(re.findall(r"\bcr_\w+", tour)), set())
