"""Written against release 1.0 and never to be edited: every later one must run it."""

import tempfile
from decimal import Decimal
from pathlib import Path

import chessrules as cr

position = cr.Position()
move = position.parse_move("Кf3")
assert (move.uci(), position.san(move)) == ("g1f3", "Nf3")
assert (len(position.legal_moves()), position.perft(3)) == (20, 8902)
after = position.after("Nf3")
position.play(move)
assert position == after == cr.Position(position.fen(), chess960=False, strict=False)
assert position.fen() == "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1"
assert position.parse_move("Sf6", letters="de").uci() == "g8f6"
answer = position.can_mate(cr.Color.WHITE)
assert answer.verdict == "yes" and isinstance(answer.line, list)

try:
    position.play("e4")
except cr.IllegalMoveError as error:
    assert isinstance(error, cr.Error) and isinstance(error, ValueError)
else:
    raise AssertionError("Black cannot play e4")
assert issubclass(cr.AmbiguousMoveError, cr.Error)

control = cr.TimeControl.parse("90+30")
assert (control.category, control.is_bullet, control.pgn()) == ("standard", False, "5400+30")
assert control == cr.TimeControl.from_pgn("5400+30")

change = cr.rating.change(1600, k=20, games=[(1800, 1)])
assert (change.points, change.rounded) == (Decimal("15.20"), 15)
assert str(change.points) == "15.20"
assert cr.rating.change(1600, k=20, games=[(None, 1)], list="rapid", date="2025-10-01").points == 0

game = cr.Game(time_control=control, rules=cr.Rules.fide())
game.start(now_ms=0)
game.play("e4", now_ms=1200)
assert game.remaining_ms(cr.Color.WHITE, now_ms=1500) == 5_458_800
assert game.deadline_ms == 5_431_200
game.check_flag(now_ms=2000)
assert not game.claims and game.outcome is None
game.resign(cr.Color.BLACK, now_ms=3000)
outcome = game.outcome
assert (outcome.result, outcome.reason, outcome.article) == ("1-0", "resignation", "5.1.2")
assert cr.Game.load(game.save()).position.fen() == cr.Position().after("e4").fen()
assert cr.Game(fen=position.fen(), rules=cr.Rules.online()).turn == "black"

untimed = cr.Game()
for text in ["Nf3", "Nf6", "Ng1", "Ng8"] * 2:
    untimed.play(text)
assert list(untimed.claims) == ["threefold_repetition"]

pgn = game.pgn({"White": "Player A"}).encode()
with tempfile.TemporaryDirectory() as folder:
    path = Path(folder, "open.pgn")
    path.write_bytes(pgn)
    with path.open("rb") as file:
        for source in str(path), pgn, file:
            (record,) = cr.read_pgn(source, letters="en", encoding="utf-8", start=0, end=1)
            assert (record.tags["White"], record.error) == ("Player A", None)
            assert (record.moves, record.position) == (game.moves, game.position)
