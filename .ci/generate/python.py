"""The Python package's constants, enumerations, structs and prototypes, and its __init__.py."""

import re
from collections.abc import Iterable, Iterator

import headers
from enumerations import Enumeration, enumerations, is_none
from headers import Variable
from interface import ROOT
from lists import NOTICE

PACKAGE = "bindings/python/chessrules"

# `import chessrules` loads these modules, and any other when one of its names is first used.
EAGER_MODULES = {
    *("board", "decision", "enums", "errors", "game", "mating", "pgn_reader", "pgn_record"),
    *("placement", "position", "rules", "ruling", "status", "time_control"),
}
# These are used by their own name, as in `chessrules.rating.change`.
NAMESPACES = ("limits", "rating")

# The enumerations of these headers are in enums.py, and those of any other in HEADER_enums.py.
EAGER_HEADERS = {
    *("arbiter", "base", "board", "encoding", "game", "mating", "notation", "pgn", "rating"),
    *("record", "result", "rules", "ruling", "time", "tournament"),
}
# errors.py needs the first two, and pickles name the module of the others.
MODULES = {
    "Language": "status",
    "Status": "status",
    "Decision": "decision",
    "EventKind": "decision",
}
MODULE_DOCS = {
    "decision": "What a game can be told, and what it can answer.",
    "enums": "Enumerations. A member equals its string, which may be passed for it.",
    "status": "The codes that errors carry, and the languages of their messages.",
}

# Python says these with None, as it does every CR_NO_ constant.
NOT_MEMBERS = {"DECISION_NONE", "ENCODING_DETECT", "ENDING_NONE"}
NOT_MEMBERS |= {"OUTCOME_NONE", "SEX_UNKNOWN", "TITLE_NONE"}
LIMIT = re.compile(r"(\w+_)?(MAX|DEFAULT)_\w+|FIDE_MEASURED_MOVES|RATING_FLOOR")

OPPONENT = '''
    @property
    def opponent(self) -> "Color":
        """The other side."""
        return Color.BLACK if self is Color.WHITE else Color.WHITE
'''

INIT_DOC = """\
A chess arbiter: the FIDE Laws of Chess and rating regulations, on libchessrules.

`Position` knows the moves, `Game` the Laws and the clock, `read_pgn` game files, `Competition`
pairings and standings, and `rating` what games do to ratings. Wherever an enumeration is expected,
its string may be passed instead.

The public names are those in `__all__`, here and in `rating`, and the constants of `limits`.
"""

INIT_END = '''
__version__: str = _lib.cr_version_string().decode()
"""The release of the shared library in use."""

library_path: str = _library.path
"""The file that it was loaded from; CHESSRULES_LIBRARY names another."""


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
'''


def module(name: str, doc: str, body: str) -> tuple[str, str]:
    if max(map(len, body.splitlines())) > 100:
        body = "# ruff: noqa: E501\n" + body
    return f"{PACKAGE}/{name}.py", f'# {NOTICE}\n"""{doc}"""\n\n{body}'


def lines(items: Iterable[str], indent: int = 4) -> str:
    return "".join(f"{' ' * indent}{item},\n" for item in items)


def in_ruff_order(names: Iterable[str]) -> list[str]:
    """Constants, then classes, then functions."""
    return sorted(names, key=lambda name: (not name.isupper(), name[0].islower(), name))


def all_list(names: Iterable[str]) -> str:
    return "__all__ = [\n" + lines(f'"{name}"' for name in in_ruff_order(names)) + "]\n"


def numbers(constants: Iterable[headers.Constant]) -> str:
    return "".join(
        f"{each.name} = {headers.read().value(each.expression):_}\n" for each in constants
    )


# Types


def ctype(name: str) -> str:
    name = headers.read().underlying(name).replace("uintptr_t", "size_t")
    return name if name.startswith("cr_") else "c_" + re.sub(r"(?<=\d)_t$", "", name)


def parameter_type(parameter: Variable) -> str:
    """The name of a class, with a * if it is passed by pointer. A handle is itself one."""
    name = headers.read().underlying(parameter.type)
    stars = parameter.stars + bool(parameter.lengths) - (name in headers.read().handles)
    if name in ("char", "uint8_t", "void") and stars:
        return "c_char_p"
    return "void" if name == "void" else ctype(name) + "*" * stars


def prototypes() -> tuple[str, str]:
    entries = (
        f'"{name}": "{" ".join(map(parameter_type, [each.result, *each.parameters]))}"'
        for name, each in headers.read().functions.items()
    )
    doc = "The result and the parameters of each C function, as text: most are never called."
    return module("_prototypes", doc, f"PROTOTYPES = {{\n{lines(entries)}}}\n")


def field_type(field: Variable) -> str:
    name = ctype(field.type)
    lengths = (f" * {headers.read().value(length)}" for length in reversed(field.lengths))
    return (name if name.startswith("cr_") else f"ctypes.{name}") + "".join(lengths)


def types() -> tuple[str, str]:
    body = "import ctypes\n\nfrom ._handles import Handle, Struct\n"
    for name in headers.read().handles:
        if f"{name}_free" in headers.read().functions:
            body += f"\n\nclass {name}(Handle): ...\n"
    for name, fields in headers.read().structs.items():
        listed = lines((f'("{each.name}", {field_type(each)})' for each in fields), 8)
        body += f"\n\nclass {name}(Struct):\n    _fields_ = (\n{listed}    )\n"
    return module("_types", "The handles and structs of the C headers, under their C names.", body)


# Enumerations


def message_method(each: Enumeration) -> str:
    """For a type whose values C can say in words, given a language and perhaps a side."""
    name = each.namer.replace("_name", "_message")
    function = headers.read().functions.get(name)
    others = [parameter.type for parameter in function.parameters[1:-4]] if function else []
    if others not in (["cr_language"], ["cr_color", "cr_language"]):
        return ""
    side = len(others) == 2
    return f'''
    def message(self, {"side: Color | str, " * side}language: Language | str = "en") -> str:
        """Says it in words{", of `side`" * side}."""
        arguments = self.code, {"code(Color, side), " * side}code(Language, language)
        return text_out(lib.{name}, *arguments)
'''


def enum_class(each: Enumeration) -> str:
    name = each.spelling.python
    doc = re.split(r"(?<=[a-z0-9)]\.) (?=[A-Z@])", each.doc)[0].removesuffix(", as flags.")
    doc = doc.rstrip(".") + "."
    text = f"@named_by(lib.{each.namer})\n" if each.namer else ""
    text += f'class {name}(Named):\n    """{doc}"""\n\n'
    for constant in each.constants:
        if not is_none(constant) and constant.name not in NOT_MEMBERS:
            value = headers.read().value(constant.expression)
            text += f'    {each.member(constant)} = "{each.text(constant)}", {value}\n'
    return "\n\n" + text + message_method(each) + OPPONENT * (name == "Color")


def enum_modules() -> Iterator[tuple[str, str]]:
    grouped: dict[str, list[Enumeration]] = {}
    for each in enumerations():
        if each.spelling.python:
            usual = "enums" if each.enum.header in EAGER_HEADERS else f"{each.enum.header}_enums"
            grouped.setdefault(MODULES.get(each.spelling.python, usual), []).append(each)

    for name, members in grouped.items():
        classes = "".join(map(enum_class, members))
        says, names = "text_out(" in classes, "@named_by" in classes
        imports = [
            "from ._calls import code, text_out\n" * says,
            "from ._functions import lib\n" * names,
            f"from ._named import Named{', named_by' * names}\n",
            "from .enums import Color\n" * ("(Color, " in classes and name != "enums"),
            "from .status import Language as Language\n" * says,
        ]
        body = "".join(imports) + "\n" + all_list(each.spelling.python for each in members)
        doc = MODULE_DOCS.get(name, f"The enumerations of chessrules/{members[0].enum.header}.h.")
        yield module(name, doc, body + classes)


# __init__.py


def exports() -> dict[str, list[str]]:
    """The `__all__` of each module that has one."""
    found = {}
    for path in sorted((ROOT / PACKAGE).glob("[a-z]*.py")):
        listed = re.search(r"^__all__ = \[(.*?)\]", path.read_text("utf-8"), re.M | re.S)
        if listed and path.stem not in NAMESPACES:
            found[path.stem] = in_ruff_order(re.findall(r'"(\w+)"', listed[1]))
    return found


def import_line(name: str, names: list[str], indent: str = "") -> str:
    line = f"{indent}from .{name} import {', '.join(names)}\n"
    if len(line) <= 101:
        return line
    return f"{indent}from .{name} import (\n{lines(names, len(indent) + 4)}{indent})\n"


def init() -> tuple[str, str]:
    modules = exports()
    lazy = {name: names for name, names in modules.items() if name not in EAGER_MODULES}
    body = "import typing as _typing\n\n"
    body += f"from . import _library, {', '.join(NAMESPACES)}\n"
    body += "from ._functions import lib as _lib\nfrom ._lazy import loader as _loader\n"
    body += "".join(import_line(name, modules[name]) for name in modules if name not in lazy)
    body += "\nif _typing.TYPE_CHECKING:\n"
    body += "".join(import_line(*each, "    ") for each in lazy.items()) or "    pass\n"
    homes = (f'{each}="{name}"' for name, names in lazy.items() for each in names)
    body += f"else:\n    __getattr__ = _loader(\n{lines(['globals()', *homes], 8)}    )\n\n"
    public = [each for names in modules.values() for each in names]
    body += all_list([*public, *NAMESPACES, "library_path"])
    return module("__init__", INIT_DOC, body + INIT_END)


def files() -> Iterator[tuple[str, str]]:
    constants = [each for enum in headers.read().enums for each in enum.constants]
    constants = [each for each in constants if not each.name.startswith("ERR_")]
    version = f"VERSION = {headers.read().version}\n"
    yield module("_constants", "The constants of the C headers.", version + numbers(constants))

    plain = (each for each in enumerations() if not each.spelling.go)
    limits = (each for enumeration in plain for each in enumeration.constants)
    doc = "The limits and defaults of the library, named as in its headers. Sizes are in bytes."
    yield module("limits", doc, numbers(each for each in limits if LIMIT.fullmatch(each.name)))

    yield prototypes()
    yield types()
    yield from enum_modules()
    # Last, since it reads the modules above.
    yield init()
