"""Every public struct gains a field, and programs built before that run under ASan."""

import re
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import interface
from interface import ROOT, c_program
from test_releases import LIBRARY, STORED, Commands

COMPILE = "gcc", "-std=c11", "-fsanitize=address", "-pthread"
USES = [["elo", "1600", "1800:1"], ["time", "90+30"], ["can-mate", "8/8/8/3k4/8/8/2Q5/4K3 b"]]


def grow_structs(folder):
    """Returns how many there are."""
    count = 0
    for header in folder.rglob("*.h"):
        text, grown = re.subn(
            r"(typedef struct \w+ \{.*?\n)\}",
            r"\1    uint32_t grown[6];\n}",
            header.read_text(encoding="utf-8"),
            flags=re.DOTALL,
        )
        header.write_text(text, encoding="utf-8")
        count += grown
    return count


class Growth(Commands):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.headers = shutil.copytree(ROOT / "include", cls.folder / "include")
        cls.grown = grow_structs(cls.headers)

        def compile_area(unit):
            made = cls.folder / f"{unit.stem}.o"
            interface.output_of(*COMPILE, "-I", cls.headers, "-fPIC", "-c", unit, "-o", made)
            return made

        # The Go binding has each area as one source, which compiles sooner.
        with ThreadPoolExecutor(2) as pool:
            objects = list(pool.map(compile_area, ROOT.glob("bindings/go/lib_*.c")))
        cls.library = cls.folder / "libchessrules.so.1"
        soname = f"-Wl,-soname,{cls.library.name},--version-script={ROOT}/lib/chessrules.map"
        interface.output_of(*COMPILE, "-shared", soname, *objects, "-o", cls.library)

    def build(self, headers, *sources):
        program = self.folder / "program"
        self.assert_succeeds(*COMPILE, "-I", headers, *sources, LIBRARY, "-o", program)
        return program

    def assert_same_with_both_libraries(self, *command):
        usual = self.assert_succeeds(*command, LD_LIBRARY_PATH=str(LIBRARY.parent))
        self.assertEqual(self.assert_succeeds(*command, LD_LIBRARY_PATH=str(self.folder)), usual)

    def test_every_struct_grew(self):
        self.assertEqual(self.grown, sum(pin.startswith("STRUCT") for pin in interface.pins()))

    def test_the_programs_of_each_release(self):
        for release in STORED:
            self.assert_same_with_both_libraries(
                self.build(release / "include", c_program(release))
            )

    def test_a_newer_program_with_an_older_library(self):
        self.assert_same_with_both_libraries(self.build(self.headers, c_program(STORED[-1])))

    def test_the_tour_of_every_function(self):
        faults = ROOT / "tests/faults"
        tour = self.build(ROOT / "include", faults / "print_tour.c", *faults.glob("tour*.c"))
        self.assert_same_with_both_libraries(tour)

    def test_the_command(self):
        command = LIBRARY.parents[1] / "examples/cli/chessrules"
        runtime = interface.output_of("gcc", "-print-file-name=libasan.so").strip()
        for arguments in USES:
            self.assert_same_with_both_libraries(
                "env", f"LD_PRELOAD={runtime}", command, *arguments
            )
