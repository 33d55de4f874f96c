"""What the public headers declare, with the comments that the bindings repeat."""

import ast
import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

from interface import ROOT

DOC = r"(?:/\*\*(?!<)(?P<doc>(?:(?!\*/).)*)\*/\s*)?"
DECLARATION = re.compile(
    DOC
    + r"""(?:
        (?:typedef\ (?P<base>\w+)\ (?P<type>\w+);\n)? enum\ \{(?P<constants>.*?)\};
        | typedef\ struct\ (?P<handle>\w+)\ \w+;
        | typedef\ struct\ (?P<struct>\w+)\ \{(?P<fields>.*?)\}\ \w+;
        | ^CR_API\s(?P<result>[\w\s*]+?)\b(?P<function>cr_\w+)\((?P<parameters>[^()]*)\);
    )""",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
CONSTANT = re.compile(
    DOC
    + r"""(?P<name>CR_\w+)\s=\s*(?P<value>[^,/]+),?\s*(?:/\*\*<(?P<after>.*?)\*/)?
    | /\*(?P<heading>.*?)\*/""",
    re.DOTALL | re.VERBOSE,
)
COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
OPERATORS: dict[type, Callable[..., int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.LShift: operator.lshift,
    ast.BitOr: operator.or_,
    ast.USub: operator.neg,
}


@dataclass(frozen=True)
class Constant:
    """`name` lacks the CR_, and `heading` is the comment that opens a run of constants."""

    name: str
    expression: str
    doc: str
    heading: str


@dataclass(frozen=True)
class Enum:
    """`type` and `base` are those of the typedef on the line above it, or empty."""

    header: str
    doc: str
    type: str
    base: str
    constants: list[Constant]


@dataclass(frozen=True)
class Variable:
    """A field, a parameter or a result. `lengths` are those of an array."""

    name: str
    type: str
    stars: int
    lengths: list[str]


@dataclass(frozen=True)
class Function:
    doc: str
    result: Variable
    parameters: list[Variable]


@dataclass
class Headers:
    version: int = 0
    aliases: dict[str, str] = field(default_factory=dict)
    enums: list[Enum] = field(default_factory=list)
    expressions: dict[str, str] = field(default_factory=dict)
    handles: list[str] = field(default_factory=list)
    structs: dict[str, list[Variable]] = field(default_factory=dict)
    functions: dict[str, Function] = field(default_factory=dict)

    def value(self, expression: str) -> int:
        """The value of a constant expression, which may name other constants."""

        def evaluate(node: ast.expr) -> int:
            match node:
                case ast.Constant(int(number)):
                    return number
                case ast.Name(name):
                    return self.value(self.expressions[name])
                case ast.UnaryOp(sign, operand):
                    return OPERATORS[type(sign)](evaluate(operand))
                case ast.BinOp(left, sign, right):
                    return OPERATORS[type(sign)](evaluate(left), evaluate(right))
            raise SystemExit(f"cannot evaluate {expression}")

        return evaluate(ast.parse(expression, mode="eval").body)

    def underlying(self, name: str) -> str:
        """The type behind any typedefs."""
        return self.underlying(self.aliases[name]) if name in self.aliases else name


def prose(comment: str | None) -> str:
    return " ".join(re.sub(r"^\s*\*", "", comment or "", flags=re.MULTILINE).split())


def variable(text: str) -> Variable:
    declarator, *lengths = text.replace("]", "").split("[")
    kind, *name = (word for word in re.findall(r"\w+", declarator) if word != "const")
    return Variable("".join(name), kind, declarator.count("*"), lengths)


def variables(text: str, separator: str) -> list[Variable]:
    parts = (part.strip() for part in COMMENT.sub("", text).split(separator))
    return [variable(part) for part in parts if part not in ("", "void")]


def constants(body: str) -> list[Constant]:
    found, heading = [], ""
    for match in CONSTANT.finditer(body):
        if match["name"]:
            doc = prose(match["doc"] or match["after"])
            found.append(Constant(match["name"][3:], prose(match["value"]), doc, heading))
        heading = prose(match["heading"])
    if len(found) != len(re.findall(r"(?:^|,)\s*CR_", COMMENT.sub("", body))):
        raise SystemExit(f"each constant needs a value of its own:{body}")
    return found


@cache
def read() -> Headers:
    """base.h comes first, and the others by name."""
    found = Headers()
    paths = sorted((ROOT / "include/chessrules").glob("*.h"), key=lambda p: (p.stem != "base", p))
    for path in paths:
        text = path.read_text(encoding="utf-8")
        for version in re.findall(r"^#define CR_VERSION (\d+)", text, re.MULTILINE):
            found.version = int(version)
        for base, name in re.findall(r"^typedef (\w+) (\w+);", text, re.MULTILINE):
            found.aliases[name] = base
        for match in DECLARATION.finditer(text):
            doc = prose(match["doc"])
            if match["constants"]:
                listed = constants(match["constants"])
                found.enums.append(
                    Enum(path.stem, doc, match["type"] or "", match["base"] or "", listed)
                )
                found.expressions |= {f"CR_{each.name}": each.expression for each in listed}
            elif match["handle"] and match["handle"] not in found.handles:
                found.handles.append(match["handle"])
            elif match["struct"]:
                found.structs[match["struct"]] = variables(match["fields"], ";")
            elif match["function"]:
                parameters = variables(match["parameters"], ",")
                found.functions[match["function"]] = Function(
                    doc, variable(match["result"]), parameters
                )
    # A function that has no source yet is left out, so that the bindings still link.
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "lib").rglob("*.c"))
    defined = set(re.findall(r"\bcr_\w+(?=\()", sources))
    found.functions = {name: each for name, each in found.functions.items() if name in defined}
    return found
