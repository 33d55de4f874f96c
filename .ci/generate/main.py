"""Writes the files that follow from the headers and the sources. Run by ./dev generate."""

import argparse

import exports
import go
import lists
import python
from interface import ROOT

# The lists come first: the others read the headers through chessrules.h.
GENERATORS = [lists.files, exports.files, go.files, python.files]


def main() -> None:
    parser = argparse.ArgumentParser("./dev generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if one is stale")
    check = parser.parse_args().check

    stale = []
    for generator in GENERATORS:
        for name, text in generator():
            path = ROOT / name
            if not path.exists() or path.read_text(encoding="utf-8") != text:
                stale.append(name)
                if not check:
                    path.write_text(text, encoding="utf-8")
    if check and stale:
        raise SystemExit("\n  ".join(["Run ./dev generate, since these are stale:", *stale]))


if __name__ == "__main__":
    main()
