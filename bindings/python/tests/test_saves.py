"""The golden saves, which C wrote and Go reads too: each loads here, and is written again."""

import chessrules as cr
import pytest
from support import DATA

SAVES = DATA / "saves"


def blitz_mate():
    game = cr.Game(time_control=cr.TimeControl.parse("3+2"), rules=cr.Rules.online())
    game.start(1000)
    for move, now_ms in ("f3", 2000), ("e5", 4000), ("g4", 7500), ("Qh4", 8000):
        game.play(move, now_ms)
    return game


def over_the_board():
    control = cr.TimeControl.parse("2 moves in 90 min, then 30 min + 30 s")
    game = cr.Game(time_control=control, rules=cr.Rules(default_time_ms=900_000, win_points=3))
    game.mark_absent("black", 0)
    for event, *arguments in [
        (game.start,),
        (game.arrive, "black"),
        (game.make_move, "e2e4"),
        (game.offer_draw, "white"),
        (game.press, "white"),
        (game.decline_draw, "black"),
        (game.adjust, "e7"),
        (game.penalize, "illegal_move", "e7e4"),
        (game.play, "e5"),
        (game.claim_draw, "white", "g1f3"),
        (game.play, "Nf3"),
        (game.play, "Nc6"),
        (game.take_back, 1),
        (game.pause,),
        (game.add_time, "black", -7000),
        (game.set_time, "white", 100_000),
        (game.resume,),
        (game.touch, "g8"),
        (game.release, "g8f6"),
    ]:
        event(*arguments, now_ms=1_798_000_000_000)
    return game


def both_kings_in_check():
    fen = "1r2r3/Rp3ppp/1k6/1B1n4/8/2P2P2/2K3PP/1R6 w - - 2 27"
    game = cr.Game(fen, time_control=cr.TimeControl.parse("3+2"))
    game.start(0)
    game.play("Rxb7+", 0)
    game.play_unnoticed("illegal_move", "d5e3", 0)
    return game


@pytest.mark.parametrize(
    ("name", "story"),
    [
        ("new", cr.Game),
        ("blitz-mate", blitz_mate),
        ("over-the-board", over_the_board),
        ("both-kings-in-check", both_kings_in_check),
    ],
)
def test_the_same_events_give_the_same_bytes(name, story):
    assert story().save() == (SAVES / f"{name}.sav").read_bytes()


OUTCOMES = {
    "blitz-mate": ("checkmate", "0-1", "5.1.1"),
    "timeout-with-line": ("timeout", "0-1", "6.9"),
    "dead-at-the-start": ("dead_position", "1/2-1/2", "5.2.2"),
}


@pytest.mark.parametrize("path", sorted(SAVES.glob("*.sav")), ids=lambda path: path.stem)
def test_it_loads(path):
    game = cr.Game.load(path.read_bytes())
    ended = game.outcome
    assert (ended and (ended.reason, ended.result, ended.article)) == OUTCOMES.get(path.stem)
    assert game.save() == path.read_bytes()
    assert cr.Position(game.position.fen(), irregular=True) == game.position


def test_a_loaded_game_goes_on():
    game = cr.Game.load((SAVES / "over-the-board.sav").read_bytes())
    assert game.clock().remaining_ms == {"white": 100_000, "black": 5_573_000}
    assert game.allowed_moves() == [cr.Move("g8", "f6")]
    game.play("Nf6", game.last_time_ms)
    game.forfeit("black", game.last_time_ms)
    assert game.points("white") == 3
