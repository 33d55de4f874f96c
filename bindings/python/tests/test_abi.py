"""The binding against the C headers, as the compiler reads them."""

import ctypes
import re
import runpy
from pathlib import Path

import chessrules as cr
import pytest
from chessrules import _constants, _library, _named, _prototypes, _types, rules
from support import ROOT

# The part of a member's C name that its Python name leaves out, where that is not the class's name.
PREFIXES = {
    cr.Color: "",
    cr.Effect: "MOVE_",
    cr.ElementKind: "PGN_",
    cr.EventKind: "EVENT_",
    cr.Exclusion: "EXCLUDED_",
    cr.Piece: "",
    cr.QuickplayAnswer: "QUICKPLAY_",
    cr.RecordKind: "PGN_",
    cr.Status: "ERR_",
    cr.TimeKind: "TIME_",
    cr.WrongStart: "WRONG_",
}
ENUMS = _named.Named.__subclasses__()

# Constants that Python says in another way.
SPELLED_OUT = {"OK": 0, "SCORE_LOSS": 0, "SCORE_DRAW": 50, "SCORE_WIN": 100, "DECISION_NONE": 0}


@pytest.fixture(scope="module")
def pins():
    found = {}
    for line in runpy.run_path(str(ROOT / "tests/abi/interface.py"))["pins"]():
        kind, parts = re.fullmatch(r"(\w+)\((.*)\)", line).groups()
        found.setdefault(kind, []).append(parts.split(", "))
    return found


def ctype(pins, text):
    """The ctypes type for a C type."""
    name, stars = text.removeprefix("const ").strip("* "), text.count("*")
    aliases = dict(pins["TYPE"])
    while name in aliases:
        name = aliases[name]
    if name in ("char", "uint8_t", "void") and stars:
        return ctypes.c_char_p
    if name == "void":
        return None
    if name.startswith("cr_"):
        kind = getattr(_types, name)
        stars -= issubclass(kind, _types.Handle)
    else:
        kind = getattr(ctypes, "c_" + re.sub(r"(?<=\d)_t$", "", name))
    return ctypes.POINTER(kind) if stars else kind


def test_every_function_has_its_types(pins):
    assert {
        name: [ctype(pins, result), *(ctype(pins, each) for each in arguments if each != "void")]
        for name, result, *arguments in pins["FUNCTION"]
    } == _prototypes.PROTOTYPES


def test_every_function_is_used(pins):
    source = "".join(path.read_text("utf-8") for path in Path(cr.__file__).parent.glob("*.py"))
    used = set(re.findall(r"(?:lib|slow|bare|library)\.(cr_\w+)", source))
    used |= {f"{handle.__name__}_free" for handle in _types.Handle.__subclasses__()}
    assert used == {name for name, *_ in pins["FUNCTION"]}


def test_every_constant_has_its_value(pins):
    bound = [*SPELLED_OUT.items()]
    for module in _constants, cr.limits:
        bound += [(name, value) for name, value in vars(module).items() if name.isupper()]
    for kind in ENUMS:
        prefix = PREFIXES.get(kind, kind.__name__.upper() + "_")
        bound += [(prefix + member.name, member.code) for member in kind]
    bound += [(f"RULE_{name.upper()}", rules.CODES[name]) for name in cr.Rules().settings()]
    assert {(f"CR_{name}", str(value)) for name, value in bound} == set(
        map(tuple, pins["CONSTANT"])
    )


def test_every_struct_has_its_layout(pins):
    for name, size in pins["STRUCT"]:
        struct = getattr(_types, name)
        wanted = []
        for _, field, offset, pointer in (row for row in pins["FIELD"] if row[0] == name):
            item, length = re.fullmatch(r"(\w+) (?:\*|\(\*\)\[(\d+)\])", pointer).groups()
            kind = ctype(pins, item) * int(length) if length else ctype(pins, item)
            wanted.append((field, int(offset), kind))
        found = [(field, getattr(struct, field).offset, kind) for field, kind in struct._fields_]
        assert (name, found, ctypes.sizeof(struct)) == (name, wanted, int(size))


def test_the_version_is_the_headers():
    header = (ROOT / "include/chessrules/base.h").read_text("utf-8")
    assert f"#define CR_VERSION {_library.VERSION}\n" in header


@pytest.mark.parametrize("kind", ENUMS)
def test_members_have_the_names_that_c_gives(kind):
    for member in kind:
        if kind in _named._namers:
            assert member == _named._namers[kind](member.code).decode()
        elif kind is not cr.Language:
            assert member == member.name.lower()
        assert str(member) == f"{member}" == member.value
        assert kind(member.value) is member
    assert kind.__name__ in cr.__all__


def test_a_value_from_a_later_release_is_tolerated(monkeypatch):
    monkeypatch.setitem(_named._namers, cr.Ending, lambda code: b"armageddon")
    ending = _named.member(cr.Ending, 99)
    assert (ending, repr(ending), ending.code) == ("armageddon", "Ending.ARMAGEDDON", 99)
    assert _named.members(cr.Region, 1 | 1024) == {"center", "unknown_1024"}
