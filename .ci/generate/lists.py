"""The lists of the library's sources, headers and messages."""

from collections.abc import Iterator
from pathlib import Path

from interface import ROOT

NOTICE = "Written by ./dev generate; do not edit."


def areas() -> dict[str, list[Path]]:
    """The C files of each folder of lib/."""
    folders = sorted(path for path in (ROOT / "lib").iterdir() if path.is_dir())
    return {each.name: sorted(each.rglob("*.c")) for each in folders if any(each.rglob("*.c"))}


def with_includes(path: str, lines: list[str]) -> tuple[str, str]:
    """A file whose only block of #include lines is replaced."""
    old = (ROOT / path).read_text(encoding="utf-8").splitlines()
    block = [index for index, line in enumerate(old) if line.startswith("#include")]
    return path, "\n".join([*old[: block[0]], *lines, *old[block[-1] + 1 :], ""])


def files() -> Iterator[tuple[str, str]]:
    for area, paths in areas().items():
        folder = ROOT / "lib" / area
        listed = "".join(f"  '{path.relative_to(folder).as_posix()}',\n" for path in paths)
        yield f"lib/{area}/meson.build", f"# {NOTICE}\nlibrary_sources += files(\n{listed})\n"

        lines = "".join(f'#include "../../{path.relative_to(ROOT).as_posix()}"\n' for path in paths)
        yield (
            f"bindings/go/lib_{area}.c",
            f"//go:build !chessrules_system\n\n/* {NOTICE} */\n{lines}",
        )

    headers = sorted((ROOT / "include/chessrules").glob("*.h"))
    yield with_includes(
        "include/chessrules.h", [f'#include "chessrules/{h.name}"' for h in headers]
    )

    messages = sorted((ROOT / "lib/base/messages").glob("*.inc"))
    yield with_includes(
        "lib/base/messages/all.inc", [f'#include "{m.name}"' for m in messages if m.stem != "all"]
    )
