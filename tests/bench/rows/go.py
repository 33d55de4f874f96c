"""A server's ply through the Go binding, as `go get` builds it, beside corentings/chess."""

from collections.abc import Iterator
from pathlib import Path

import inputs
from harness import Bench, Contender, Figure, Row, output_of, self_timed

# Passes over the input, so that each contender runs for long enough. Times are for one pass.
PASSES = {"ours": 40, "peer": 1}


def rows(bench: Bench) -> Iterator[Row]:
    bench.shell("need golang-go ca-certificates")
    version = output_of(["go", "env", "GOVERSION"]).strip()
    if version < "go1.22":
        yield Figure("Go beside corentings/chess", "not measured: it needs Go 1.22")
        return
    level = "v3" if " avx2 " in Path("/proc/cpuinfo").read_text() else "v1"
    bench.shell(
        'cd tests/bench/go; go build -buildvcs=false -o "$build/bench/go-ours" ./ours; '
        f'GOAMD64={level} go build -buildvcs=false -o "$build/bench/go-peer" ./peer'
    )
    games = inputs.uci_games(bench)

    def contender(name: str) -> Contender:
        program = bench.work / f"go-{name}"
        return self_timed(["env", "GOMAXPROCS=1", program, games, str(PASSES[name])])

    yield from bench.compare(
        "Go, a ply of a server",
        contender("ours"),
        {"corentings/chess": contender("peer")},
        units=len(games.read_text().split()),
    )
    yield Figure("Go for that row", version)
