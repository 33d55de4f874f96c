"""Today's headers and library agree, and keep the conventions. $CHESSRULES_ABI_BUILD is a build."""

import re

import interface
from interface import CC, ROOT, output_of
from test_releases import LIBRARY, Commands


class Interface(Commands):
    maxDiff = None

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

    def test_the_tour_of_the_fault_tests_calls_every_function(self):
        tour = " ".join(path.read_text("utf-8") for path in ROOT.glob("tests/faults/tour*.c"))
        self.assertEqual(set(interface.functions()) - set(re.findall(r"\bcr_\w+", tour)), set())
