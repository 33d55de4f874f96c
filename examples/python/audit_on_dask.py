"""Audits a big PGN file by byte ranges on Dask, and prints the totals as JSON.

It needs `pip install distributed`. On a cluster of your own, every worker needs chessrules and
the file under the same path.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import chessrules as cr
from distributed import Client


def audit(path: Path, start: int = 0, end: int | None = None) -> Counter[str]:
    """The totals of the games that begin in a range, which may be cut anywhere."""
    totals: Counter[str] = Counter()
    for record in cr.read_pgn(path, start=start, end=end):
        found = record.audit()
        totals.update({"games": 1, "plies": record.plies, f"result {record.result}": 1})
        totals.update(f"finding {finding.code}" for finding in found.findings)
        if found.ending:
            totals[f"ending {found.ending}"] += 1
        if error := record.error:
            totals[f"error {error.code}"] += 1
    return totals


def connect(scheduler: str | None, workers: int | None) -> Client:
    """The client of a scheduler, or of a cluster of processes that it starts on loopback."""
    if scheduler:
        return Client(scheduler)
    return Client(host="127.0.0.1", n_workers=workers, threads_per_worker=1, dashboard_address=None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--scheduler", metavar="ADDRESS", help="instead of a local cluster")
    parser.add_argument("--workers", type=int, help="of the local cluster; one a core by default")
    parser.add_argument("--range-size", type=int, default=32_000_000, help="bytes for each task")
    options = parser.parse_args()
    path, step = options.file.resolve(), options.range_size
    if not path.is_file():
        parser.error(f"{path} is not a file")
    if step < 1:
        parser.error("a range has at least one byte")

    with connect(options.scheduler, options.workers) as client:
        tasks = [
            client.submit(audit, path, start, start + step, pure=False)
            for start in range(0, path.stat().st_size, step)
        ]
        totals = sum(client.gather(tasks), Counter[str]())
    print(json.dumps(totals, indent=2, sort_keys=True))


if __name__ == "__main__":
    main()
