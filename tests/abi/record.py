"""Adds a new release's names to the version script and to the baseline. Run by ./dev abi record."""

import argparse
import re
from pathlib import Path

from interface import (
    ABIXML,
    MAP,
    PINS,
    ROOT,
    abixml,
    functions,
    map_nodes,
    output_of,
    pins,
    stored_pins,
)


def current_node() -> str:
    header = (ROOT / "include/chessrules/base.h").read_text()
    version = int(re.findall(r"#define CR_VERSION (\d+)", header)[0])
    return f"CHESSRULES_{version // 10000}.{version // 100 % 100}"


def broken_promises(current: list[str]) -> list[str]:
    # A struct may grow at its end; its old fields are pinned one by one.
    broken = [pin for pin in stored_pins() if pin not in current and not pin.startswith("STRUCT")]
    released = {name for names in map_nodes().values() for name in names}
    if current_node() in map_nodes() and set(functions()) - released:
        broken.append(f"{current_node()} is released, so new functions need a new CR_VERSION")
    return broken


def write_map() -> None:
    nodes = {node: names for node, names in map_nodes().items() if node != current_node()}
    earlier = {name for names in nodes.values() for name in names}
    nodes[current_node()] = sorted(set(functions()) - earlier)

    text, parent = "# Written by ./dev abi record. A released node never changes.\n", ""
    for node, names in nodes.items():
        if names:
            text += f"{node} {{\nglobal:\n" + "".join(f"    {name};\n" for name in names)
            text += f"}} {parent};\n" if parent else "local:\n    *;\n};\n"
            parent = node
    MAP.write_text(text)


def main() -> None:
    parser = argparse.ArgumentParser("./dev abi record", description=__doc__)
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument(
        "--unreleased", action="store_true", help="the baseline never shipped, so replace it"
    )
    options = parser.parse_args()

    current = pins()
    if PINS.exists() and not options.unreleased and (broken := broken_promises(current)):
        raise SystemExit("\n  ".join(["Nothing was recorded, since this would break:", *broken]))
    write_map()
    output_of("meson", "compile", "-C", options.build)
    PINS.parent.mkdir(exist_ok=True)
    PINS.write_text("\n".join(["/* Written by ./dev abi record; see pins.c. */", *current, ""]))
    ABIXML.write_text(abixml(options.build / "lib/libchessrules.so"))
    print(f"Recorded {len(current)} pins, of which {len(functions())} are functions")


if __name__ == "__main__":
    main()
