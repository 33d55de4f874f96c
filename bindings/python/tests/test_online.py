"""Online play. tests/game/script.h explains the steps of the table."""

import re

import chessrules as cr
import pytest
from support import cases, refusal

LIMITS = dict(lag_gain_ms=500, lag_max_ms=2000, first_move_ms=30_000, absence_ms=60_000)


def milliseconds(seconds):
    return round(float(seconds) * 1000)


def seconds(*times):
    return " ".join("none" if time is None else f"{time / 1000:g}" for time in times)


QUESTIONS = {
    "clock": lambda game, now: seconds(*game.clock(now).remaining_ms.values()),
    "deadline": lambda game, now: seconds(game.deadline_ms),
    "allowance": lambda game, now: seconds(
        *(game.player_state(side).lag_allowance_ms for side in cr.Color)
    ),
    "outcome": lambda game, now: f"{game.outcome.reason} {game.outcome.result}",
}


def report(game, now, as_move, kind, *words):
    if kind == "play":
        move = game.position.parse_move(words[0]) if as_move else words[0]
        return game.play(move, now_ms=now, lag_ms=milliseconds(words[1]) if words[1:] else 0)
    if kind == "add_time":
        return game.add_time(words[0], milliseconds(words[1]), now_ms=now)
    if kind == "take_back":
        return game.take_back(int(words[0]), now_ms=now)
    return getattr(game, kind)(*words, now_ms=now)


@pytest.mark.parametrize("as_move", [False, True])
@cases("online.tsv", "name")
def test_scenario(row, as_move):
    settings = {name: int(value) for name, value in re.findall(r"(\w+)=(\d+)", row["rules"])}
    control = cr.TimeControl.parse(row["control"]) if row["control"] else None
    game = cr.Game(row["fen"] or None, time_control=control, rules=cr.Rules.online(**settings))
    now = 0
    for step in row["steps"].split("; "):
        at, words, expected = re.fullmatch(r"(?:@(\S+) )?(.+?)(?: (?:->|=) (.+))?", step).groups()
        now = milliseconds(at) if at else now
        if words in QUESTIONS:
            assert QUESTIONS[words](game, now) == expected, step
        elif expected and expected.startswith("!"):
            error = refusal(cr.Error, report, game, now, as_move, *words.split())
            assert error.code == expected[1:], step
        else:
            ruling = report(game, now, as_move, *words.split())
            said = [ruling.decision, ruling.player, ruling.result if ruling.reason else None]
            assert game.outcome == (ruling if ruling.reason else None), step
            if expected:
                assert " ".join(filter(None, said)) == expected, step
            else:
                assert ruling.reason is None, step
        game = cr.Game.load(game.save())


def online_game():
    game = cr.Game(time_control=cr.TimeControl.parse("3+2"), rules=cr.Rules.online(**LIMITS))
    game.start(now_ms=0)
    return game


def test_the_settings_are_off_in_the_presets():
    for rules in cr.Rules.fide(), cr.Rules.online():
        assert [getattr(rules, name) for name in LIMITS] == [0, 0, 0, 0]
    assert {name: getattr(online_game().rules, name) for name in LIMITS} == LIMITS


def test_a_players_state():
    game = online_game()
    game.play("e4", now_ms=2000, lag_ms=700)
    game.leave("black", now_ms=3000)
    game.berserk("black", now_ms=3000)
    assert game.player_state("white") == cr.PlayerState(
        True, False, False, True, False, 1800, None, None
    )
    assert game.player_state("black") == cr.PlayerState(
        False, True, True, True, False, 2000, 32_000, 63_000
    )
    assert not game.was_played
    game.play("e5", now_ms=4000)
    assert game.was_played
    assert [(event.kind, event.value) for event in game.events[1:4]] == [
        ("play", 700),
        ("leave", 0),
        ("berserk", 0),
    ]


def test_an_aborted_game():
    game = online_game()
    ruling = game.abort("black", now_ms=1000)
    assert (ruling.result, ruling.reason, ruling.winner) == ("*", "aborted", None)
    assert "отменена" in ruling.message("ru")
    assert '[Result "*"]' in game.pgn()


@pytest.mark.parametrize(("lag", "kind"), [(-1, cr.Error), (2**63, cr.Error), (0.5, TypeError)])
def test_a_lag_that_is_refused(lag, kind):
    game = online_game()
    assert "lag_ms" in str(refusal(kind, game.play, "e4", now_ms=1000, lag_ms=lag))
    assert game.plies == 0


def test_premoves():
    premoves = {move.uci() for move in cr.Position("3qk3/8/8/3p4/4P3/8/8/4K3 w - - 0 1").premoves()}
    assert {"d8d5", "d5e4", "d5d4"} <= premoves
    assert not {"d8d4", "d5c4", "e4e5"} & premoves
