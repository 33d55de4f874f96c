"""The version script, and the size at which each public struct was first released."""

import re
from collections.abc import Iterator

from interface import current_release, functions, pins, releases
from lists import NOTICE


def version_script() -> str:
    """A node for each stored release, and one for what the headers have gained since."""
    nodes = {
        name: set(re.findall(r"^FUNCTION\((\w+)", "\n".join(stored), re.MULTILINE))
        for name, stored in releases().items()
    }
    nodes.setdefault(current_release(), set(functions()))

    text = f"# {NOTICE}\n"
    parent = ""
    earlier: set[str] = set()
    for release, names in nodes.items():
        if names - earlier:
            text += f"CHESSRULES_{release} {{\nglobal:\n"
            text += "".join(f"    {name};\n" for name in sorted(names - earlier))
            text += f"}} {parent};\n" if parent else "local:\n    *;\n};\n"
            parent = f"CHESSRULES_{release}"
            earlier |= names
    return text


def first_sizes() -> str:
    sizes: dict[str, str] = {}
    for each in [*releases().values(), pins()]:
        for name, size in re.findall(r"^STRUCT\((\w+), (\d+)", "\n".join(each), re.MULTILINE):
            sizes.setdefault(name, size)
    lines = "".join(
        f"    CRI_FIRST_SIZE_{name} = {size},\n" for name, size in sorted(sizes.items())
    )
    return (
        f"/* The size of each public struct in its first release. {NOTICE} */\n"
        f"#ifndef CRI_FIRST_SIZES_H\n#define CRI_FIRST_SIZES_H\n\nenum {{\n{lines}}};\n\n#endif\n"
    )


def files() -> Iterator[tuple[str, str]]:
    yield "lib/chessrules.map", version_script()
    yield "lib/base/first_sizes.h", first_sizes()
