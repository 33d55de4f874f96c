"""Nothing crashes the interpreter, stalls other threads or leaks."""

import gc
import os
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import chessrules as cr
import pytest
from support import TOURNAMENT, played, python, refusal, started

HERE = Path(__file__).parent


def test_wrong_arguments_are_only_refused(tmp_path):
    assert int(python("-X", "faulthandler", HERE / "misuse.py", cwd=tmp_path)) > 50_000


def test_an_integer_is_never_wrapped():
    refusal(cr.Error, cr.Position().perft, 2**32 + 1)
    refusal(cr.Error, played("e4").take_back, 2**32 + 1)
    refusal(cr.Error, started().add_time, "white", 2**64 + 1, 0)


def test_use_after_close():
    with played("e4") as game, cr.Solver() as solver:
        pass
    game.close()
    solver.close()
    uses = [
        lambda: game.play("e5"),
        lambda: game.play("e5", now_ms=1),
        lambda: game.outcome,
        lambda: game.plies,
        lambda: cr.Record(game),
        lambda: cr.Position().can_mate("white", solver=solver),
        lambda: cr.Game().resign("white", solver=solver),
    ]
    for use in uses:
        assert "is closed" in str(refusal(cr.Error, use))
    assert "closed" in repr(game) and "closed" in repr(solver)


def test_a_finalizer_may_meet_an_object_that_was_freed():
    seen = []

    class Holder:
        def __del__(self):
            seen.append(refusal(cr.Error, self.game.play, "e4"))

    game, holder = cr.Game(), Holder()
    holder.game, holder.cycle = game, holder
    game._game.handle.__del__()  # The collector may finalize the members of a cycle in any order.
    del game, holder
    gc.collect()
    assert len(seen) == 1


def together(*tasks):
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(len(tasks)) as pool:
            return [future.result() for future in [pool.submit(task) for task in tasks]]
    finally:
        sys.setswitchinterval(interval)


def test_threads_on_one_game_each_get_their_own_ruling():
    game, solver = started("90"), cr.Solver()

    def shuffle(move):
        made = 0
        for _ in range(1500):
            with suppress(cr.IllegalMoveError, cr.GameError):
                assert game.play(move, now_ms=0).move.uci() == move
                made += 1
                assert game.take_back(1, now_ms=0).decision == "taken_back"
            assert game.check_flag(0, solver=solver).decision == "no_flag"
        return made

    def watch():
        for _ in range(100):
            assert cr.Game.load(game.save()).outcome is game.outcome is None
        return 0

    made = together(lambda: shuffle("e2e4"), lambda: shuffle("d2d4"), watch)
    assert len(game.events) == 1 + 2 * sum(made)


def test_closing_during_a_search_is_harmless():
    for _ in range(50):
        game, solver = started("1"), cr.Solver()

        def search(game=game, solver=solver):
            with suppress(cr.Error):
                assert game.check_flag(60_000, solver=solver).result == "0-1"

        together(search, search, game.close, solver.close)


def test_threads_on_one_position_see_whole_positions():
    position, other = cr.Position(), cr.Position("4k3/8/8/8/8/8/8/4K2R w K - 0 1")

    def swap():
        for _ in range(3000):
            position.set(other)
            position.set(cr.Position())

    counts, _ = together(lambda: {position.perft(3) for _ in range(1000)}, swap)
    assert counts <= {8902, 1197}


def test_threads_on_one_reader_share_out_the_games():
    data = TOURNAMENT.read_bytes() * 100
    reader = cr.read_pgn(data)
    shares = together(*[lambda: [record.offset for record in reader]] * 3)
    assert sorted(offset for share in shares for offset in share) == [
        record.offset for record in cr.read_pgn(data)
    ]


DEEP_RECORD = next(cr.read_pgn(b"1. e4 e5 1-0"))


@pytest.mark.parametrize(
    ("prepare", "search", "releases"),
    [
        (cr.Position, lambda position: position.perft(4), True),
        (cr.Position, lambda position: position.can_mate("white"), True),
        (cr.Game, lambda game: game.resign("white"), True),
        (started, lambda game: game.play("e4", now_ms=10**6), True),
        (cr.Solver, lambda solver: DEEP_RECORD.audit(solver=solver), True),
        (cr.Game, lambda game: game.play("e4"), False),
    ],
)
def test_searches_release_the_gil(prepare, search, releases):
    """With switching off, another thread can only run if a call lets it."""
    things = [prepare() for _ in range(2000)]
    gate, ran = threading.Event(), []
    waiter = threading.Thread(target=lambda: (gate.wait(), ran.append(True)))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        waiter.start()
        time.sleep(0.01)
        gate.set()
        deadline = time.monotonic() + 0.05
        while time.monotonic() < deadline:
            pass
        assert not ran or not getattr(sys, "_is_gil_enabled", lambda: True)()
        while things and not ran:
            search(things.pop())
        found = bool(ran)
    finally:
        sys.setswitchinterval(interval)
        waiter.join()
    assert found == releases or not getattr(sys, "_is_gil_enabled", lambda: True)()


def resident_bytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_million_objects_leak_nothing():
    def make_twenty(rounds):
        for _ in range(rounds):
            game = cr.Game(cr.Position(), time_control=cr.TimeControl.parse("?"), rules=cr.Rules())
            game.play("e4")
            game.copy().position.copy()
            with suppress(cr.Error):
                game.play("e4")
            next(cr.read_pgn(b"1. e4 *")).copy().position.after("e5")
            cr.Game.load(game.save()).time_control.pgn()
            cr.Solver(), cr.rating.Sheet(1600, 20).copy(), cr.rating.Tournament().rate()

    make_twenty(1000)
    before = resident_bytes()
    make_twenty(50_000)
    # The smallest block that malloc gives, lost once a round, would come to 1.6 MB.
    assert resident_bytes() - before < 1_000_000
