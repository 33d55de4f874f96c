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

# The solver spends its whole budget on this position, for White.
HARD = "@HARD@"
NODES = 3_000_000


@contextlib.contextmanager
def interrupted_after(seconds):
    usual = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, seconds)
            yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, usual)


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


def test_ctrl_c_ends_a_perft():
    with interrupted_after(0.01):
        cr.Position().perft(12)


def test_a_split_perft_counts_the_same():
    assert cr.Position().perft(5) == 4_865_609


def hard_game():
    return started("1", HARD, solver_nodes=NODES)


@pytest.mark.parametrize(
    "search",
    [
        lambda game, solver: game.position.can_mate("white", max_nodes=NODES, solver=solver),
        lambda game, solver: game.resign("black", 0, solver=solver),
        lambda game, solver: game.check_flag(10**6, solver=solver),
    ],
)
def test_ctrl_c_does_not_wait_for_a_search(search):
    game, solver = hard_game(), cr.Solver()
    with interrupted_after(0.1):
        search(game, solver)
    # Had the interrupt waited, the call would be over.
    assert not solver._solver._handle.finish_call.__self__._over
    assert cr.Position().can_mate("white", solver=solver).verdict == "yes"
    assert game.outcome == cr.Game.load(game.save()).outcome


def test_a_late_move_can_be_interrupted_and_still_gets_its_ruling():
    game = hard_game()
    move = game.position.legal_moves()[0].uci()
    with interrupted_after(0.02):
        game.play(move, 10**6)
    assert in_another_thread(lambda: game.outcome.reason) == "timeout"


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


def test_a_child_is_told_of_a_search_that_the_fork_cut_off():
    game, solver = hard_game(), cr.Solver()
    thread = threading.Thread(target=lambda: game.resign("black", 0, solver=solver))
    thread.start()
    while game._game._handle.finish_call is None:
        time.sleep(0.001)
    assert in_a_child(lambda: game.play("Kb8", 0)) == 1
    assert in_a_child(lambda: game.outcome) == 1
    assert in_a_child(lambda: cr.Position().can_mate("white", solver=solver)) == 1
    thread.join()
    assert in_a_child(game.save) == 0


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
