"""Each area of lib/ uses only the areas beneath it, and little of libc."""

import os
import re
import unittest
from collections import defaultdict
from pathlib import Path

from interface import ROOT, output_of

MAY_USE = {
    "base": set(),
    "board": {"base"},
    "notation": {"base", "board"},
    "mating": {"base", "board"},
    "time": {"base"},
    "rating": {"base", "time"},
    "game": {"base", "board", "notation", "mating", "time"},
    "pgn": {"base", "board", "notation", "mating", "time", "rating", "game"},
}

# Nothing that prints, exits, keeps state or heeds the locale. The rest is the compiler's own.
LIBC = r"""
    (m|c|re)alloc | free | qsort | bsearch | l{0,2}abs
    | mem(chr|cmp|cpy|move|set) | str(r?chr|n?cmp|len|c?spn|str|pbrk)
    | __(mem\w+_chk|stack_chk_\w+|aarch64_\w+|popcount\w+) | _GLOBAL_OFFSET_TABLE_
"""


def symbols(*options):
    """The global names in each area's objects, which Meson calls <area>_<file>.c.o."""
    archive = Path(os.environ["CHESSRULES_ABI_BUILD"], "lib/libchessrules.a")
    names = defaultdict(set)
    for line in output_of("nm", "-A", "-P", "-g", *options, archive).splitlines():
        area, name = re.match(r".*[\[/]([a-z]+)_\w+\.c\.o\]: (\S+)", line).groups()
        names[area].add(name)
    assert names
    return names


def includes(folder):
    for source in sorted(folder.rglob("*.[ch]")):
        for name in re.findall(r'#\s*include "(.*?)"', source.read_text(encoding="utf-8")):
            yield source.relative_to(ROOT), (source.parent / name).resolve().relative_to(ROOT)


class Layers(unittest.TestCase):
    def test_every_area_is_listed(self):
        areas = {path.name for path in (ROOT / "lib").iterdir() if path.is_dir()}
        self.assertEqual(areas, set(MAY_USE))

    def test_includes(self):
        for source, header in includes(ROOT / "lib"):
            area = source.parts[1]
            if header.parts[0] == "lib":
                self.assertIn(header.parts[1], MAY_USE[area] | {area}, f"{source}: {header}")

    def test_calls(self):
        defined = symbols("--defined-only")
        for area, used in symbols("--undefined-only").items():
            for other in set(MAY_USE) - MAY_USE[area] - {area}:
                self.assertEqual(used & defined[other], set(), f"{area} calls {other}")

    def test_examples_use_public_headers_alone(self):
        for source, header in includes(ROOT / "examples"):
            self.assertNotEqual(header.parts[0], "lib", f"{source}: {header}")

    def test_every_global_name_has_a_prefix(self):
        names = set().union(*symbols("--defined-only").values())
        self.assertEqual({name for name in names if not name.startswith(("cr_", "cri_"))}, set())

    def test_what_is_used_of_libc(self):
        used = set().union(*symbols("--undefined-only").values())
        outside = used.difference(*symbols("--defined-only").values())
        self.assertEqual({name for name in outside if not re.fullmatch(LIBC, name, re.X)}, set())
