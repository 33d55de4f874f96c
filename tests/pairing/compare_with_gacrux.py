"""Has gacrux, FIDE's checker, pair every round of tournaments from `chessrules-pairing -g`."""

import argparse
import contextlib
import importlib
import io
import multiprocessing
import random
import re
import runpy
import subprocess
import sys
import warnings
from dataclasses import dataclass
from functools import partial
from pathlib import Path

CHECKER = "gacrux.pairingchecker"
NO_PAIRING = 1
SCORINGS = [(3, 1, 0), (2, 1, 0), (3, 2, 1)]


@dataclass
class Verdict:
    path: Path
    rounds: int
    is_cut_short: bool
    difference: str


def configuration(seed: int) -> tuple[dict[str, float], bool]:
    """The generator's keys, and whether to accelerate. Crowded fields test the rare criteria."""
    chance = random.Random(seed)
    players = chance.randint(5, chance.choices([12, 24, 48, 120], [40, 40, 17, 3])[0])
    keys: dict[str, float] = {
        "PlayersNumber": players,
        "RoundsNumber": chance.randint(3, min(13, players - 1)),
        "DrawPercentage": chance.choice([0, 10, 30, 50, 80]),
        "ForfeitRate": chance.choice([0, 5, 10, 30]),
    }
    for rate in "Retired", "HalfPointBye", "FullPointBye", "LateEntry", "Withdrawal":
        keys[f"{rate}Rate"] = chance.choice([0, 0, 5, 15])
    for rate in "OddResult", "UnratedGame":
        keys[f"{rate}Rate"] = chance.choice([0, 0, 0, 10])
    if chance.random() < 0.2:
        keys["ForbiddenGroups"] = chance.randint(1, 4)
        keys["ForbiddenGroupSize"] = chance.randint(2, max(2, players // 5))
    if chance.random() < 0.15:
        keys["PointsForPAB"] = chance.choice([0, 0.5])
    if chance.random() < 0.2:
        win, draw, loss = chance.choice(SCORINGS)
        return keys | {"PointsForWin": win, "PointsForDraw": draw, "PointsForLoss": loss}, False
    return keys, chance.random() < 0.2


def gacrux(path: Path, *options: str) -> str:
    """As `python -m gacrux.pairingchecker`, without the time that it takes to start."""
    output = io.StringIO()
    sys.argv = [CHECKER, "-i", str(path), *options, "-dT"]
    warnings.simplefilter("ignore")
    with contextlib.redirect_stdout(output), contextlib.suppress(SystemExit):
        runpy.run_module(CHECKER, run_name="__main__")
    return output.getvalue()


def generate(engine: Path, folder: Path, seed: int) -> tuple[Path, bool]:
    """The file, and whether it ends before a round that cannot be paired."""
    keys, is_accelerated = configuration(seed)
    config, path = folder / f"{seed}.txt", folder / f"{seed}.trf"
    config.write_text("".join(f"{key}={value}\n" for key, value in keys.items()))
    options = ["-g", str(config), "-s", str(seed), "-o", str(path)] + ["-b"] * is_accelerated
    done = subprocess.run([engine, *options], capture_output=True, text=True, check=False)
    if done.returncode not in (0, NO_PAIRING):
        raise RuntimeError(done.stderr)
    return path, done.returncode == NO_PAIRING


def compare(engine: Path, folder: Path, seed: int) -> Verdict:
    path, is_cut_short = generate(engine, folder, seed)
    own_check = subprocess.check_output([engine, path, "-c", "--strict"], text=True)
    rounds = own_check.count("Round #")
    reports = [gacrux(path, "-c")] if rounds > 0 else []
    # Unless it is asked, gacrux stops at the last round in which a game was played.
    for number in range("".join(reports).count("Round #") + 1, rounds + 1):
        reports.append(gacrux(path, "-c", "-n", str(number)))
    difference = "".join(report for report in reports if "Check: True" not in report)
    if is_cut_short:
        report = gacrux(path, "-p", "-n", str(rounds + 1))
        if report.split() != ["0"]:
            difference += f"Round {rounds + 1} has no pairing, but gacrux gives:\n{report}"
    if not difference:
        path.unlink()
        path.with_suffix(".txt").unlink()
    return Verdict(path, rounds, is_cut_short, difference)


def notices_a_fault(engine: Path, folder: Path) -> bool:
    """With the other initial colour, round 1 must be found wrong."""
    path, _ = generate(engine, folder, 0)
    other = {"W": "152 B", "B": "152 W"}
    path.write_text(re.sub(r"152 ([WB])", lambda found: other[found[1]], path.read_text()))
    return "Check: False" in gacrux(path, "-c")


def main() -> None:
    parser = argparse.ArgumentParser("./dev pairings", description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=2000, help="of tournaments")
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--engine", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--folder", type=Path, required=True, help=argparse.SUPPRESS)
    options = parser.parse_args()
    folder = options.folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    seeds = range(options.first, options.first + options.count)
    verdicts = []

    importlib.import_module(CHECKER)
    # Each tournament gets a process of its own, so that none can affect another.
    with multiprocessing.get_context("fork").Pool(maxtasksperchild=1) as pool:
        if not pool.apply(notices_a_fault, (options.engine, folder)):
            sys.exit("gacrux passed a tournament that is wrong")
        for verdict in pool.imap(partial(compare, options.engine, folder), seeds):
            verdicts.append(verdict)
            if verdict.difference:
                print(f"{verdict.path}:\n{verdict.difference}", flush=True)

    differing = sum(bool(verdict.difference) for verdict in verdicts)
    print(
        f"{len(verdicts)} tournaments, {sum(verdict.rounds for verdict in verdicts)} rounds paired "
        f"and {sum(verdict.is_cut_short for verdict in verdicts)} impossible; {differing} differ"
    )
    sys.exit(differing > 0)


if __name__ == "__main__":
    main()
