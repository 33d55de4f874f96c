"""Compares the values and places of generated tournaments with those of gacrux, FIDE's checker."""

import argparse
import contextlib
import io
import json
import random
import runpy
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from generated import Event, any_event

# STD comes after TPN, where it cannot decide a place: see correct_std.
COMMON = "WIN WON BPG BWG REP PS PS/C1 PS/C2 SB SB/C1 SB/C2 TPN TPN/R STD"
RATINGS = "ARO ARO/C1 ARO/C2 ARO/M1 ARO/M2 TPR PTP APRO APPO RTNG RTNG/R"
BUCHHOLZ = "BH BH/C1 BH/C2 BH/M1 BH/M2 BH/P BH/C1/P BH/M1/P SB/P SB/C1/P SB/C2/P AOB"
FORE = "FB FB/C1 FB/C2 FB/M1 FB/M2 FB/P AOB/F"
KOYA = "KS KS/L+1 KS/L-1 KS/L+2 KS/L-2"

Table = dict[int, dict[str, float | None]]


def lists_for(event: Event, seed: int) -> Iterator[tuple[int, list[str]]]:
    """The edition and the codes of each comparison. gacrux needs FB in a run of its own."""
    chance = random.Random(seed)
    rated = [f"{code}/U1400" for code in RATINGS.split()]
    codes = COMMON.split() + (BUCHHOLZ if event.is_swiss else KOYA).split() + rated
    yield 2026, ["DE", *codes]
    if event.is_swiss:
        yield 2024, ["DE/P", "SB", "SB/C1", "SB/C2", *BUCHHOLZ.split()]
        yield chance.choice([2024, 2026]), FORE.split()
    # For the places. gacrux compares AOB after rounding it, and has a reading of its own of STD.
    first, second, third = chance.sample([c for c in codes if c not in ("AOB", "STD")], 3)
    yield 2026, [first, "DE", second, third]


def by_gacrux(path: Path, event: Event, edition: int, codes: list[str]) -> Table:
    output = io.StringIO()
    sys.argv = ["tiebreakchecker", "-i", str(path), "-b", "utf-8", "-s" if event.is_swiss else "-p"]
    sys.argv += ["-n", str(len(event.rounds)), "-d", "T", "-t", "PTS"]
    sys.argv += [f"{code}/V{edition}" for code in codes]
    with contextlib.redirect_stdout(output), contextlib.suppress(SystemExit):
        runpy.run_module("gacrux.tiebreakchecker", run_name="__main__")
    rows = [line.split("\t") for line in output.getvalue().splitlines()[1:]]
    if len(rows) != len(event.ratings):
        raise SystemExit(f"gacrux refuses {path}: {output.getvalue()}")
    table: Table = {}
    for number, *cells in rows:
        values = [None if cell == "-0" else float(cell) for cell in cells]
        table[int(number)] = dict(zip(["rank", "points", *codes], values, strict=True))
    return table


def by_us(command: str, path: Path, edition: int, codes: list[str]) -> Table:
    options = ["--json", "--edition", str(edition), "--tiebreaks", ",".join(codes)]
    rows = map(
        json.loads, subprocess.check_output([command, "standings", *options, path]).splitlines()
    )
    return {r["number"]: {"rank": r["rank"], "points": r["points"], **r["tiebreaks"]} for r in rows}


def correct_std(event: Event, table: Table) -> None:
    """C.07 7.7 gives ½ for as many points as the opponent, as in a double forfeit; gacrux 0."""
    for played in event.rounds:
        for number, entry in played.items():
            value = table[number].get("STD")
            if value is not None and entry.sign == "-" and played[entry.opponent].sign == "-":
                table[number]["STD"] = value + 0.5


def differences(ours: Table, theirs: Table) -> Iterator[str]:
    for number, row in theirs.items():
        for key, wanted in row.items():
            got = ours[number][key]
            allowed = 0.005001 if key.startswith("AOB") else 0
            if got != wanted and (got is None or wanted is None or abs(got - wanted) > allowed):
                yield f"No. {number}, {key}: {got}, but gacrux has {wanted}"


def write_expected(path: Path, edition: int, table: Table) -> None:
    """Adds to the table that test_generated.c reads."""
    with path.open("a", encoding="utf-8") as file:
        codes = ",".join(list(table[1])[2:])
        for number, row in sorted(table.items()):
            rank, *values = ("-" if value is None else f"{value:g}" for value in row.values())
            cells = [str(edition), codes] if number == 1 else ["", ""]
            print(*cells, number, rank, " ".join(values), sep="\t", file=file)


def main() -> None:
    parser = argparse.ArgumentParser("./dev standings", description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=500)
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--command", required=True)
    parser.add_argument("--folder", type=Path, required=True, help="keeps the events that differ")
    parser.add_argument("--record", action="store_true", help="keep all, with gacrux's values")
    options = parser.parse_args()
    options.folder.mkdir(exist_ok=True)
    values = differing = 0
    for seed in range(options.first, options.first + options.count):
        event, path = any_event(seed), options.folder / f"event-{seed}.trf"
        path.write_text(event.trf(), encoding="utf-8")
        if options.record:
            path.with_suffix(".tsv").write_text("edition\tcodes\tnumber\trank\tvalues\n")
        found: list[str] = []
        for edition, codes in lists_for(event, seed):
            theirs = by_gacrux(path, event, edition, codes)
            correct_std(event, theirs)
            values += len(theirs) * (len(codes) + 2)
            ours = by_us(options.command, path, edition, codes)
            found += [f"{edition}, {difference}" for difference in differences(ours, theirs)]
            if options.record:
                write_expected(path.with_suffix(".tsv"), edition, theirs)
        if found:
            differing += 1
            print(f"{path}: {len(found)} differences, such as", *found[:4], sep="\n  ", flush=True)
        elif not options.record:
            path.unlink()
    print(f"{options.count} tournaments, {values:,} values and places: {differing} differ")
    sys.exit(differing > 0)


if __name__ == "__main__":
    main()
