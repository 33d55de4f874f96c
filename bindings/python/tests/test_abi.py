"""The binding against the C headers, as the compiler reads them."""

import ctypes
import re
import runpy
from pathlib import Path

import chessrules as cr
import pytest
from chessrules import _constants, _functions, _handles, _named, _prototypes, _types, rules
from support import ROOT

PUBLIC = [getattr(cr, name) for name in cr.__all__]
ENUMS = [each for each in PUBLIC if isinstance(each, type) and issubclass(each, _named.Named)]


@pytest.fixture(scope="module")
def pins():
    found = {}
    for line in runpy.run_path(str(ROOT / "tests/abi/interface.py"))["pins"]():
        kind, parts = re.fullmatch(r"(\w+)\((.*)\)", line).groups()
        found.setdefault(kind, []).append(parts.split(", "))
    return found


def test_every_function_can_be_declared(pins):
    assert {name for name, *_ in pins["FUNCTION"]} == set(_prototypes.PROTOTYPES)
    for name, _, *arguments in pins["FUNCTION"]:
        declared = _functions._declare(cr._library.slow, name).argtypes
        assert len(declared) == len([each for each in arguments if each != "void"]), name


def test_every_function_is_used(pins):
    source = "".join(path.read_text("utf-8") for path in Path(cr.__file__).parent.glob("*.py"))
    used = set(re.findall(r"(?:lib|slow|brief|bare|library)\.(cr_\w+)", source))
    used |= {f"{handle.__name__}_free" for handle in _handles.Handle.__subclasses__()}
    used |= {"cr_position_color_at", "cr_position_piece_at"}  # cr_position_pieces stands for them.
    assert used == {name for name, *_ in pins["FUNCTION"]}


def test_every_constant_has_the_compilers_value(pins):
    bound = {name: value for name, value in vars(_constants).items() if name.isupper()}
    bound |= {f"ERR_{status.name}": status.code for status in cr.Status}
    del bound["VERSION"]
    assert {f"CR_{name}": str(value) for name, value in bound.items()} == dict(pins["CONSTANT"])


def test_every_rule_is_a_setting():
    assert set(cr.Rules().settings()) == set(rules.CODES)


def test_every_struct_has_the_compilers_layout(pins):
    for name, size in pins["STRUCT"]:
        struct = getattr(_types, name)
        wanted = [(row[1], int(row[2])) for row in pins["FIELD"] if row[0] == name]
        found = [(field, getattr(struct, field).offset) for field, _ in struct._fields_]
        assert (name, found, ctypes.sizeof(struct)) == (name, wanted, int(size))


@pytest.mark.parametrize("kind", ENUMS)
def test_members_have_the_names_that_c_gives(kind):
    for member in kind:
        if kind in _named._namers:
            assert member == _named._namers[kind](member.code).decode()
        elif kind is not cr.Language:
            assert member == member.name.lower()
        assert str(member) == f"{member}" == member.value
        assert kind(member.value) is member


def test_a_value_from_a_later_release_is_tolerated(monkeypatch):
    monkeypatch.setitem(_named._namers, cr.Ending, lambda code: b"armageddon")
    ending = _named.member(cr.Ending, 99)
    assert (ending, repr(ending), ending.code) == ("armageddon", "Ending.ARMAGEDDON", 99)
    assert _named.members(cr.Region, 1 | 1024) == {"center", "unknown_1024"}
