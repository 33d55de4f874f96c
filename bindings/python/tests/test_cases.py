"""The cases in tests/data, which the C and Go tests run too."""

from decimal import Decimal

import chessrules as cr
import pytest
from support import DATA, cases, played, refusal, table

# Where the tables and the library call a fault by different names.
FAULTS = {"too-many-kings": "king_count", "bad-halfmove-clock": "bad_counter"}


def fault(cell):
    name = cell.removeprefix("ERROR:")
    return FAULTS.get(name, name.replace("-", "_"))


@cases("fen.tsv", "id")
def test_fen(row):
    if row["expected"].startswith("ERROR:"):
        assert refusal(cr.PositionError, cr.Position, row["input"]).code == fault(row["expected"])
    else:
        assert cr.Position(row["input"]).fen() == row["expected"]


@cases("moves.tsv", "id")
def test_move(row):
    position = cr.Position(row["fen"])
    errors = {"AMBIGUOUS": cr.AmbiguousMoveError, "ILLEGAL": cr.IllegalMoveError}
    if row["expected"] in errors:
        refusal(errors[row["expected"]], position.parse_move, row["text"])
    else:
        letters = "de" if row["id"].startswith("de-") else "en"
        assert position.parse_move(row["text"], letters).uci() == row["expected"]


@cases("endings.tsv", "id")
def test_ending(row):
    game = played(row["moves"].strip("-"), row["fen"])
    claims = {"threefold": "threefold_repetition", "fifty": "fifty_moves"}
    assert (game.outcome.reason if game.outcome else "none") == row["ending"]
    assert game.claims == {claims[name] for name in row["claims"].split("+") if name != "none"}


@pytest.mark.parametrize("side", ["white", "black"])
def test_can_mate(side):
    solver = cr.Solver()
    for row in table("can-mate.tsv"):
        position = cr.Position(row["fen"])
        answer = position.can_mate(side, solver=solver)
        assert answer.verdict == row[side], row
        for move in answer.line:
            position.play(move)
        assert (position.is_checkmate and position.turn != side) == (row[side] == "yes"), row


def meaning(row):
    read = cr.TimeControl.from_pgn if row["kind"] == "pgn" else cr.TimeControl.parse
    try:
        return read(row["text"]).pgn()
    except cr.TimeControlError as error:
        return f"{error.code} {error.column}"


@cases("timecontrols.tsv", "text")
def test_time_control(row):
    tags = {
        "unknown": "?",
        "unlimited": "-",
        "sandclock 180": "*180",
        "ERROR:missing-increment": "time_syntax 4",
    }
    assert meaning(row) == tags.get(row["seconds"], row["seconds"])


@cases("timecontrol-forms.tsv", "text")
def test_time_control_form(row):
    assert meaning(row) == row["want"]


@cases("ratings.tsv", "id")
def test_rating(row):
    pairs = [game.replace("*", "").split(":") for game in row["games"].split()]
    games = [(None if rating == "u" else int(rating), float(score)) for rating, score in pairs]
    date = row["list"] + "-01" if row["list"] else None
    if row["kind"] == "initial":
        first = cr.rating.change(None, games=games, date=date)
        assert first.new_rating == int(row["published_new_rating"])
    else:
        change = cr.rating.change(int(row["own_rating"]), int(row["k"]), games, date=date)
        assert change.points == Decimal(row["published_change"])


@cases("pgn/expected.tsv", "file")
def test_pgn(row):
    records = list(cr.read_pgn(DATA / "pgn" / row["file"]))
    assert len(records) == sum(each["file"] == row["file"] for each in table("pgn/expected.tsv"))
    record = records[int(row["game"]) - 1]
    assert (len(record.moves), record.tags.get("White", "?")) == (int(row["plies"]), row["white"])
    kinds = {"ERROR:illegal-move": cr.IllegalMoveError, "ERROR:bad-fen": cr.PositionError}
    if row["final_fen"] in kinds:
        assert isinstance(record.error, kinds[row["final_fen"]])
    elif row["final_fen"].startswith("ERROR:"):
        assert record.error.code == fault(row["final_fen"])
    else:
        assert (record.error, record.position.fen()) == (None, row["final_fen"])
