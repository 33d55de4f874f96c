"""Every public name stands under a comment, and says so if it is newer than 1.0."""

import re
import unittest

import interface
from interface import ROOT

DECLARATION = re.compile(
    r"(?P<comment>/\*\*(?:(?!\*/).)*\*/\n)?"
    r"^(?P<code>typedef struct \w+ \{.*?^\} \w+;|typedef [^;]*;(?:\nenum \{.*?\};)?"
    r"|enum \{.*?\};|CR_API [^;]*;|#define CR_(?!API)[^\n]*)",
    re.DOTALL | re.MULTILINE,
)


def declarations():
    """Each name, with its contract and its header's first comment. A type's covers its members."""
    for header in sorted((ROOT / "include/chessrules").glob("*.h")):
        opening, text = header.read_text(encoding="utf-8").split("*/", 1)
        for found in DECLARATION.finditer(text):
            code = found["code"]
            name = re.search(r"\bcr_\w+(?=\(|;| \{)|\bCR_(?!API)\w+", code)[0]
            each_has_its_own = code.startswith("enum") and "/**" in code
            yield name, code if each_has_its_own else found["comment"], opening


class Contracts(unittest.TestCase):
    maxDiff = None

    def test_every_function_is_seen(self):
        self.assertLessEqual(set(interface.functions()), {name for name, _, _ in declarations()})

    def test_every_name_has_a_contract(self):
        self.assertEqual([name for name, contract, _ in declarations() if not contract], [])

    def test_newer_functions_and_types_say_since_when(self):
        first = set(re.findall(r"\w+", " ".join(interface.releases()["1.0"])))
        silent = [
            name
            for name, contract, opening in declarations()
            if name.startswith("cr_")
            and name not in first
            and "@since" not in f"{contract}{opening}"
        ]
        self.assertEqual(silent, [])
