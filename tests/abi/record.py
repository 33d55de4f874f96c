"""Stores the interface of the release that CR_VERSION names. Run by ./dev abi record."""

import argparse
import shutil
import zipfile
from pathlib import Path

from interface import RELEASES, ROOT, abixml, current_release, functions, output_of, pins


def store_python_package(source: Path, archive: Path) -> None:
    """As a zip, which Python imports as it is and nobody edits by mistake."""
    with zipfile.ZipFile(archive, "w") as stored:
        for path in sorted((source / "chessrules").rglob("*.py")):
            undated = zipfile.ZipInfo(path.relative_to(source).as_posix())
            stored.writestr(undated, path.read_bytes(), zipfile.ZIP_DEFLATED)


def main() -> None:
    parser = argparse.ArgumentParser("./dev abi record", description=__doc__)
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument(
        "--unreleased", action="store_true", help="what is stored never shipped, so replace it"
    )
    options = parser.parse_args()

    folder = RELEASES / current_release()
    if (folder / "pins.inc").exists() and not options.unreleased:
        raise SystemExit(f"{folder.name} is stored already; raise CR_VERSION for a new release")
    folder.mkdir(exist_ok=True)
    lines = ["/* Written by ./dev abi record; see pins.h. */", *pins(), ""]
    (folder / "pins.inc").write_text("\n".join(lines))
    shutil.rmtree(folder / "include", ignore_errors=True)
    shutil.copytree(ROOT / "include", folder / "include", ignore=shutil.ignore_patterns("*.build"))
    output_of(ROOT / "dev", "generate")
    output_of("meson", "compile", "-C", options.build)
    (folder / "libchessrules.abi").write_text(abixml(options.build / "lib/libchessrules.so"))
    store_python_package(ROOT / "bindings/python", folder / "python.zip")
    print(f"Stored {folder.name}, with {len(functions())} functions")


if __name__ == "__main__":
    main()
