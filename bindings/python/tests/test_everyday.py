"""The calls that a web board, a data set or an engine script makes for every position."""

import json
import random

import chessrules as cr
import pytest
from support import played, python, refusal
from test_safety import together

SPARSE = "4k3/P7/8/8/8/8/7r/4K2N w - - 7 42"


def bits(*squares):
    return sum(1 << cr.Square(square).number for square in squares)


def sorted_dests(position):
    return {start: sorted(ends) for start, ends in position.dests().items()}


def test_dests_name_a_promotion_once():
    position = cr.Position(SPARSE)
    assert sorted_dests(position) == {"a7": ["a8"], "e1": ["d1", "f1"], "h1": ["f2", "g3"]}
    assert json.loads(json.dumps(position.dests())) == position.dests()
    assert sorted_dests(cr.Position("n1n1k3/1P6/8/8/8/8/8/4K3 w - -"))["b7"] == ["a8", "b8", "c8"]
    assert played("f3 e5 g4 Qh4").position.dests() == {}


def test_dests_castle_as_moves_do():
    fen = "4k3/8/8/8/8/8/3PPP2/3BK2R w K - 0 1"
    assert sorted_dests(cr.Position(fen))["e1"] == ["f1", "g1"]
    assert sorted_dests(cr.Position(fen, chess960=True))["e1"] == ["f1", "h1"]


def test_bitboards_and_counters():
    position = cr.Position(SPARSE)
    white, black = (
        (bits("a7"), bits("h1"), 0, 0, 0, bits("e1")),
        (0, 0, 0, bits("h2"), 0, bits("e8")),
    )
    assert position.bitboards() == white + black
    assert (position.halfmove_clock, position.move_number) == (7, 42)


def men_of_fen(fen):
    names = dict(zip("pnbrqk", cr.Piece, strict=True))
    ranks = reversed(fen.split()[0].split("/"))
    letters = "".join("." * int(each) if each.isdigit() else each for each in "".join(ranks))
    return {
        square: ("white" if letter.isupper() else "black", names[letter.lower()])
        for square, letter in zip(cr.SQUARES, letters, strict=True)
        if letter != "."
    }


@pytest.mark.parametrize("start", [518, 0, 959])
def test_every_answer_follows_the_moves(start):
    position, chance = cr.Position.from_chess960(start), random.Random(start)
    for ply in range(300):
        men = men_of_fen(position.fen())
        assert position.setup().pieces == men
        for square in cr.SQUARES:
            assert (position.color_at(square), position.piece_at(square)) == men.get(
                square, (None, None)
            )
        # The first list of a new move is made in another way than the later ones.
        moves = position.legal_moves()
        assert moves == position.legal_moves()
        assert set(moves) == {move for square in men for move in position.legal_moves(square)}
        if not moves:
            break
        if ply % 2:
            position.play(chance.choice(moves))
        else:
            position.set(position.after(chance.choice(moves)))


def test_a_list_of_moves_is_the_callers_own():
    position = cr.Position()
    for _ in range(3):
        moves = position.legal_moves()
        assert (type(moves), len(moves)) == (list, 20)
        moves.clear()


def test_a_wrong_square_is_named():
    for ask in cr.Position().piece_at, cr.Position().color_at:
        assert '"e9" is no square' in str(refusal(cr.Error, ask, "e9"))
        refusal(TypeError, ask, 28)
        refusal(TypeError, ask, ["e4"])


def test_threads_do_not_mix_up_their_answers():
    def answers(position):
        moves = position.legal_moves()
        return moves, position.fen(), position.san(moves[0]), position.bitboards(), position.setup()

    def asker(fen):
        position = cr.Position(fen)
        alone = answers(position)
        return lambda: all(answers(position) == alone for _ in range(2000))

    assert all(together(asker(None), asker(SPARSE)))


def test_a_game_as_text():
    game = played("e2e4 f7f6")
    game.play_unnoticed("illegal_move", "g1g3")
    game.play("g8h6")
    assert game.san() == ["e4", "f6", "g1g3", "Nh6"]
    assert game.san(letters="de")[-1] == "Sh6"
    assert game.fen() == "rnbqkb1r/ppppp1pp/5p1n/8/4P3/6N1/PPPP1PPP/RNBQKB1R w KQkq - 2 3"
    assert played("f3 e5 g4 d8h4").san() == ["f3", "e5", "g4", "Qh4#"]
    assert cr.Game().san() == []


def test_the_outcome_is_read_only():
    game = played("f3 e5 g4 Qh4")
    refusal(AttributeError, setattr, game, "outcome", None)
    assert "no attribute 'result'" in str(refusal(AttributeError, getattr, game, "result"))
    assert game.outcome.reason == "checkmate"


WITHOUT_CPYTHON = """
import ctypes, sys
del ctypes.PyDLL, ctypes.pythonapi
import chessrules, pytest
assert not chessrules._library.KEEPS_GIL
sys.exit(pytest.main(["-p", "no:cacheprovider", "-k", "not pypy", *sys.argv[1:]]))
"""


def test_it_works_with_only_the_ctypes_that_pypy_has():
    files = [__file__.replace("everyday", name) for name in ("everyday", "game", "position", "pgn")]
    assert " passed" in python("-c", WITHOUT_CPYTHON, *files)
