"""Reads the public interface out of the headers, and out of a built library."""

import re
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
RELEASES = HERE / "releases"
MAP = ROOT / "lib/chessrules.map"
CC: list[str | Path] = ["gcc", "-std=c11", "-I", ROOT / "include"]

# Makes a program that prints the pins with the values that the compiler gives them.
PRINTER = r"""
#include <chessrules.h>
#include <stdio.h>
#define CONSTANT(name) printf("CONSTANT(%s, %lld)\n", #name, (long long)name);
#define STRUCT(name) printf("STRUCT(%s, %zu)\n", #name, sizeof(name));
#define FIELD(name, field, type) \
    printf("FIELD(%s, %s, %zu, %s)\n", #name, #field, offsetof(name, field), #type);
"""


def output_of(*command: str | Path, stdin: str = "") -> str:
    return subprocess.run(
        command, input=stdin, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


@cache
def declarations() -> str:
    """The headers on one line, without comments and without what they include of the system."""
    text = output_of(*CC, "-E", "-dD", ROOT / "include/chessrules.h")
    pieces = re.split(r'^# \d+ "(.*?)".*$', text, flags=re.MULTILINE)
    ours = "".join(
        piece
        for file, piece in zip(pieces[1::2], pieces[2::2], strict=True)
        if file.startswith(str(ROOT / "include"))
    )
    ours = re.sub(r"^#define (CR_\w+) \(?-?\d.*$", r"enum { \1 };", ours, flags=re.MULTILINE)
    ours = re.sub(
        r'^#.*$|__attribute__\(\(visibility\("default"\)\)\)', "", ours, flags=re.MULTILINE
    )
    return " ".join(ours.split())


def functions() -> dict[str, str]:
    """The pin of each declared function, by name."""
    found = {}
    for result, name, parameters in re.findall(
        r"([\w *]+?)\b(cr_\w+)\(([^()]*)\);", declarations()
    ):
        types = [
            re.sub(r"(?<=[ *])\w+$", "", each.strip()).strip() for each in parameters.split(",")
        ]
        found[name] = f"FUNCTION({name}, {result.strip()}, {', '.join(types)})"
    return found


def pins() -> list[str]:
    """Every type, constant, struct, field and function, as a line for pins.c."""
    text = declarations()
    lines = [
        f"CONSTANT({name})"
        for body in re.findall(r"enum \{(.*?)\}", text)
        for name in re.findall(r"(?:^|,) (CR_\w+)", body)
        if name != "CR_VERSION"
    ]
    for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", text):
        lines.append(f"STRUCT({name})")
        for kind, field, size in re.findall(r" ?([\w *]+?) ?\b(\w+)((?:\[[^]]*\])*);", body):
            lines.append(f"FIELD({name}, {field}, {kind} (*){size})".replace(" (*))", " *)"))

    with tempfile.TemporaryDirectory() as folder:
        source = PRINTER + "int main(void) {\n" + "\n".join(lines) + "\n}\n"
        output_of(*CC, "-xc", "-", "-o", f"{folder}/print", stdin=source)
        measured = output_of(f"{folder}/print").splitlines()
    types = [f"TYPE({name}, {kind})" for kind, name in re.findall(r"typedef (\w+) (\w+);", text)]
    return types + measured + list(functions().values())


def current_release() -> str:
    header = (ROOT / "include/chessrules/base.h").read_text(encoding="utf-8")
    version = int(re.findall(r"#define CR_VERSION (\d+)", header)[0])
    return f"{version // 10000}.{version // 100 % 100}"


def releases() -> dict[str, list[str]]:
    """The pins of each stored release, oldest first."""
    folders = sorted(RELEASES.iterdir(), key=lambda path: [*map(int, path.name.split("."))])
    return {each.name: (each / "pins.inc").read_text().splitlines()[1:] for each in folders}


def c_program(release: Path) -> Path:
    """The program that was written against a stored release."""
    return HERE / f"program_{release.name.replace('.', '_')}.c"


def map_nodes() -> dict[str, list[str]]:
    """The names in each node of the version script."""
    nodes = re.findall(r"(\S+) \{\s*global:(.*?)(?:local:|\})", MAP.read_text(), re.DOTALL)
    return {node: re.findall(r"(\S+);", names) for node, names in nodes}


def hide_private_types(corpus: ElementTree.Element) -> None:
    """Empties the handles, and deletes the types that no function then leads to.

    libabigail's own suppression also deletes each parameter that points to such a type.
    """
    headers = "".join(path.read_text("utf-8") for path in ROOT.glob("include/**/*.h"))
    public = set(re.findall(r"\bstruct (cr_\w+) \{", headers))
    for struct in corpus.iter("class-decl"):
        if struct.get("name") not in public:
            struct.attrib.pop("size-in-bits", None)
            struct.set("is-declaration-only", "yes")
            struct[:] = []
    types = {each.get("id"): each for unit in corpus.iter("abi-instr") for each in unit}
    waiting = corpus.findall("abi-instr/function-decl[@elf-symbol-id]")
    reached = set(waiting)
    while waiting:
        used = {types[name] for part in waiting.pop().iter() if (name := part.get("type-id"))}
        waiting += used - reached
        reached |= used
    for unit in corpus.findall("abi-instr"):
        unit[:] = [each for each in unit if each in reached]
        if len(unit) == 0:
            corpus.remove(unit)


def abixml(library: Path) -> str:
    """What libabigail sees of a -g build, without private types and without any path."""
    corpus = ElementTree.fromstring(
        output_of(
            "abidw",
            *("--no-corpus-path", "--no-comp-dir-path", "--no-show-locs", "--short-locs"),
            *("--no-architecture", "--no-elf-needed", "--no-parameter-names"),
            *("--drop-undefined-syms", "--type-id-style", "hash"),
            library,
        )
    )
    hide_private_types(corpus)
    ElementTree.indent(corpus)
    return ElementTree.tostring(corpus, encoding="unicode").replace('"', "'") + "\n"
