"""Copies the guide and the headers to a folder in the form that Doxygen shows best."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# Each area of the reference, with its headers in reading order.
AREAS = {
    "Conventions and errors": ["base", "result", "encoding", "date"],
    "The board": ["board", "notation", "mating"],
    "Refereeing a game": ["time", "rules", "game", "ruling", "arbiter", "online", "record"],
    "Game files": ["pgn", "pgn_tree"],
    "Tournaments": ["competition", "entries", "pairing", "standings", "trf"],
    "Ratings": ["rating", "tournament"],
}


def opening(comment: str) -> str:
    """A header's first comment. Its lists of terms are laid out with spaces, which must stay."""
    text = re.sub(r"^ ?\* ?", "", comment, flags=re.MULTILINE).strip()
    return "\n\n".join(
        f"@verbatim\n{paragraph}\n@endverbatim" if re.search(r"\S  +\S", paragraph) else paragraph
        for paragraph in text.split("\n\n")
    )


def grouped(header: Path, area: int) -> str:
    """A header as a group, in which each integer type and its constants are one enum."""
    comment, code = header.read_text(encoding="utf-8").removeprefix("/**").split("*/", 1)
    code = re.sub(r"typedef u?int32_t (\w+);\nenum \{", r"enum \1 {", code)
    code = re.sub(r"#ifdef __cplusplus\n.*\n#endif\n|#\w+ CHESSRULES_\w+_H\n|#endif\n\Z", "", code)
    title = f"@defgroup {header.stem}_h {header.name}\n@ingroup area{area}"
    return f"/** {title}\n\n{opening(comment)}\n@{{ */{code}/** @}} */\n"


def page(source: Path) -> str:
    """Doxygen knows neither GitHub's anchors nor files outside the guide."""
    text = source.read_text(encoding="utf-8")
    text = re.sub(r"(\]\([^)#]+\.md)#[^)]*\)", r"\1)", text)
    return re.sub(r"(?<!!)\[((?:[^][]|\[[^]]*\])+)\]\((?![^)]*\.md\)|https?:)[^)]*\)", r"\1", text)


def main(target: Path) -> None:
    headers = {path.stem: path for path in (ROOT / "include/chessrules").glob("*.h")}
    reference = ""
    for area, (title, names) in enumerate(AREAS.items()):
        reference += f"/** @defgroup area{area} {title} */\n"
        reference += "".join(grouped(headers.pop(name), area) for name in names)
    if headers:
        raise SystemExit(f"{__file__} gives no area to: {', '.join(headers)}")
    (target / "docs/ru").mkdir(parents=True)
    (target / "chessrules.h").write_text(reference, encoding="utf-8")
    for source in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]:
        (target / source.relative_to(ROOT)).write_text(page(source), encoding="utf-8")
    with open(target / "README.md", "a", encoding="utf-8") as start:
        start.write("\n## The C reference\n\n")
        start.writelines(f"- @ref area{area}\n" for area in range(len(AREAS)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
