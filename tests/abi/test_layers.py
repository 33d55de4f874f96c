"""Each area of lib/ uses only the areas beneath it, and little of libc."""

import os
import re
import unittest
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

from interface import ROOT, output_of

BENEATH = {
    "base": [],
    "text": ["base"],
    "board": ["text"],
    "notation": ["board"],
    "mating": ["board"],
    "time": ["text"],
    "rating": ["time"],
    "game": ["notation", "mating", "time"],
    "pgn": ["game"],
    "competition": ["time"],
    "pairing": ["competition"],
    "standings": ["competition", "rating"],
    "trf": ["competition"],
    "report": ["pgn", "pairing", "standings", "trf"],
}

# The public headers that are not named after their area, as AREA.h or AREA_TOPIC.h.
AREA_OF_HEADER = {
    "arbiter": "game",
    "date": "text",
    "encoding": "text",
    "entries": "report",
    "online": "game",
    "record": "game",
    "result": "base",
    "rules": "game",
    "ruling": "game",
    "tournament": "report",
}

# The catalogue of messages names the status codes of every area.
INCLUDES_EVERY_HEADER = {"include/chessrules.h", "lib/base/message.c"}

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


def may_use(area):
    return {area}.union(*map(may_use, BENEATH[area]))


def area_of(path):
    if path.parts[0] == "lib":
        return path.parts[1]
    return AREA_OF_HEADER.get(path.stem, path.stem.split("_")[0])


def includes(folder):
    """Each file with each of the project's files that it includes, public headers too."""
    for source in sorted(folder.rglob("*.[ch]")):
        text = source.read_text(encoding="utf-8")
        own = [source.parent / name for name in re.findall(r'#\s*include "(.*?)"', text)]
        public = re.findall(r"#\s*include <(chessrules.*?)>", text)
        for header in own + [ROOT / "include" / name for name in public]:
            yield source.relative_to(ROOT), header.resolve().relative_to(ROOT)


class Layers(unittest.TestCase):
    def test_every_area_is_listed(self):
        areas = {path.name for path in (ROOT / "lib").iterdir() if path.is_dir()}
        self.assertEqual(areas, set(BENEATH))

    def test_includes(self):
        upward = [
            f"{source} includes {header}"
            for source, header in [*includes(ROOT / "lib"), *includes(ROOT / "include")]
            if source.as_posix() not in INCLUDES_EVERY_HEADER
            and area_of(header) not in may_use(area_of(source))
        ]
        self.assertEqual(upward, [])

    def test_no_folders_include_each_other(self):
        folders = TopologicalSorter()
        for source, header in includes(ROOT / "lib"):
            # A folder and the one that holds it are one unit: a driver and its parts.
            if source.parent not in header.parents and header.parent not in source.parents:
                folders.add(source.parent, header.parent)
        folders.prepare()

    def test_calls(self):
        defined = symbols("--defined-only")
        for area, used in symbols("--undefined-only").items():
            for other in set(BENEATH) - may_use(area):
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
