"""Ctrl-C and fork() leave every object usable, or refusing with an error."""

import contextlib
import os
import random
import signal
import threading
import time

import chessrules as cr
import pytest
from support import played, started

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and timer signals"),
    pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning"),
]

# It takes a search of some 280,000 nodes to prove that White cannot mate.
HARD = "b7/1p1p4/3P2k1/1p1p4/3Pb3/1p1p3b/1P1P4/K1B5 b - - 0 1"


def interrupt(task, seconds):
    """Whether a KeyboardInterrupt, raised after that much processor time, ended a task."""
    usual = signal.signal(signal.SIGPROF, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        task()
    except KeyboardInterrupt:
        return True
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, usual)
    return False


def in_another_thread(task):
    answers = []
    thread = threading.Thread(target=lambda: answers.append(task()), daemon=True)
    thread.start()
    thread.join(30)
    assert answers, "the thread is blocked or has failed"
    return answers[0]


def repeat(task, microseconds):
    """Runs a task until an interrupt. `with` would add places of its own for that to strike."""
    usual = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_REAL, microseconds / 1e6, 0.05)
        while True:
            task()
    except KeyboardInterrupt:
        signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, usual)


# An interrupt that strikes a finalizer is lost, and the timer's next one ends the loop.
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_an_interrupt_leaves_no_lock_held_and_no_answer_stale():
    chance = random.Random(1)
    for _ in range(600):
        game, position = played("f3 e5 g4", take_back_ending=True), cr.Position()
        start = position.copy()

        def shuffle(game=game, position=position, start=start):
            game.play("Qh4")
            game.take_back()
            game.save()
            position.play("e4")
            position.piece_at("e4")
            position.set(start)
            position.piece_at("e4")

        repeat(shuffle, chance.uniform(20, 400))
        plies, outcome = in_another_thread(lambda game=game: (game.plies, game.outcome))
        assert (plies, bool(outcome)) in ((3, False), (4, True))
        assert (position.piece_at("e4") == "pawn") == (position != start)


@pytest.mark.parametrize(
    "fen", [None, "8/8/8/4k3/8/8/8/K7 w - -", "6k1/8/8/8/8/Q7/RR1Q4/K6r w - -"]
)
def test_ctrl_c_ends_a_perft(fen):
    """None of these counts would end within a day."""
    assert interrupt(lambda: cr.Position(fen).perft(cr.limits.MAX_PERFT_DEPTH), 0.05)


def test_a_split_perft_counts_the_same():
    assert cr.Position().perft(6) == 119_060_324


def hard_game():
    return started("1", HARD, solver_nodes=1_000_000)


def share_done_at_interrupt(search):
    """Of the processor time that a search takes, and its game when it is over."""
    game, solver, began = hard_game(), cr.Solver(), time.process_time()
    interrupted = interrupt(lambda: search(game, solver), 0.015)
    at_interrupt = time.process_time() - began
    # Whoever uses the game or the solver next waits for the end of the search.
    assert in_another_thread(lambda: game.outcome) == cr.Game.load(game.save()).outcome
    assert cr.Position().can_mate("white", solver=solver).verdict == "yes"
    return at_interrupt / (time.process_time() - began) if interrupted else 1, game


@pytest.mark.parametrize(
    ("search", "result"),
    [
        (lambda game, solver: game.position.can_mate("white", solver=solver), None),
        (lambda game, solver: game.resign("black", 0, solver=solver), "1/2-1/2"),
        (lambda game, solver: game.check_flag(10**6, solver=solver), "1/2-1/2"),
        (lambda game, solver: game.play("Kg5", 10**6), "1/2-1/2"),
    ],
)
def test_ctrl_c_does_not_wait_for_a_search(search, result):
    # On a busy machine the main thread may get no turn before the search is over.
    tries = (share_done_at_interrupt(search) for _ in range(20))
    game = next(game for share, game in tries if share < 0.7)
    assert (game.outcome and game.outcome.result) == result


def in_a_child(task):
    """0 if a task works after a fork, 1 if it raises an `Error`; anything else is a failure."""
    child = os.fork()
    if child == 0:
        status = 2
        try:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(20)
            task()
            in_another_thread(task)
            status = 0
        except cr.Error as error:
            status = 1 if "forked" in str(error) else 2
        finally:
            os._exit(status)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


@contextlib.contextmanager
def meanwhile(task):
    stop = threading.Event()

    def loop():
        while not stop.is_set():
            task()

    thread = threading.Thread(target=loop)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def test_a_child_can_use_a_game_that_another_thread_was_using():
    game = played("e4")

    def use():
        game.save()
        game.play(game.allowed_moves()[0].uci())
        game.take_back()

    with meanwhile(use):
        assert {in_a_child(use) for _ in range(40)} == {0}


@pytest.mark.parametrize(
    "use",
    [
        lambda game, solver: game.save(),
        lambda game, solver: game.outcome,
        lambda game, solver: cr.Position().can_mate("white", solver=solver),
    ],
)
def test_a_child_is_told_of_a_search_that_the_fork_cut_off(use):
    def fork_during_a_search():
        game, solver = hard_game(), cr.Solver()
        thread = threading.Thread(target=lambda: game.resign("black", 0, solver=solver))
        thread.start()
        time.sleep(0.005)
        status = in_a_child(lambda: use(game, solver))
        thread.join()
        assert status in (0, 1)
        assert in_a_child(lambda: use(game, solver)) == 0
        return status

    assert any(fork_during_a_search() for _ in range(20))


def test_a_child_does_not_wait_for_a_reader_that_another_thread_held():
    reading, fed = threading.Event(), threading.Event()

    class Stalled:
        def read(self, size):
            reading.set()
            fed.wait()
            return b""

    reader = cr.read_pgn(Stalled())
    thread = threading.Thread(target=list, args=[reader])
    thread.start()
    reading.wait()
    assert in_a_child(reader.close) == 0
    fed.set()
    thread.join()
