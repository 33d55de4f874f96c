import dataclasses

import chessrules as cr
import pytest
from support import START, refusal

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
TWO_KNIGHTS = "4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1"


def test_squares():
    square = cr.Square("c4")
    assert (square, square.file, square.rank, square.number) == ("c4", 2, 3, 26)
    assert cr.Square.at(2, 3) is square is cr.SQUARES[26]
    assert (square.color, cr.Square("a1").color) == ("white", "black")
    assert square.regions == {"extended_center", "queenside", "flank"}
    assert "no square" in str(refusal(cr.Error, cr.Square, "i1"))
    assert "off the board" in str(refusal(cr.Error, cr.Square.at, 8, 0))


def test_each_side_is_the_others_opponent():
    assert (cr.Color.WHITE.opponent, cr.Color.BLACK.opponent) == ("black", "white")


def test_moves():
    move = cr.Move("e7", "e8", "queen")
    assert (move.from_square, move.to_square, move.promotion) == ("e7", "e8", cr.Piece.QUEEN)
    assert (str(move), int(move)) == ("e7e8q", 52 + 64 * 60 + 4096 * 5)
    assert move == cr.Move.from_uci("e7e8q") == cr.Move.from_int(int(move)) != cr.Move("e7", "e8")
    assert move and not cr.Move.from_uci("0000")
    for number in -1, 65535, 65536 + int(move):
        refusal(cr.Error, cr.Move.from_int, number)


def test_perft_gives_the_published_counts():
    assert (cr.Position().perft(4), cr.Position(KIWIPETE).perft(3)) == (197281, 97862)


def test_play_changes_the_position_and_after_does_not():
    position = cr.Position()
    after = position.after("e4")
    assert position.fen() == START
    assert position.play(cr.Move("e2", "e4")) == cr.Move("e2", "e4")
    assert (position, position.key, position.turn) == (after, after.key, "black")
    position.set(cr.Position())
    assert position.fen() == START != after.fen()


def test_counters_do_not_matter_to_equality():
    assert cr.Position(START.replace("0 1", "7 9")) == cr.Position() != START
    refusal(TypeError, hash, cr.Position())


def test_what_stands_where():
    position = cr.Position("4k3/8/8/8/8/5n2/8/4K2R w K - 0 1")
    assert (position.piece_at("f3"), position.color_at("f3")) == ("knight", "black")
    assert (position.piece_at("a1"), position.color_at("a1")) == (None, None)
    assert position.checkers == position.attackers("e1", "black") == {"f3"}
    assert position.attackers("f1", "white") == {"e1", "h1"}
    assert position.attacks("e8") == {"d8", "d7", "e7", "f7", "f8"}
    assert set(map(str, position.legal_moves("e1"))) == {"e1d1", "e1e2", "e1f2", "e1f1"}
    assert position.legal_moves("h1") == []


@pytest.mark.parametrize(
    ("fen", "states"),
    [
        (START, (False, False, False)),
        ("R3k3/8/8/8/8/8/8/4K3 b - - 0 1", (True, False, False)),
        ("R3k3/8/4K3/8/8/8/8/8 b - - 0 1", (True, True, False)),
        ("k7/2Q5/8/8/8/8/8/4K3 b - - 0 1", (False, False, True)),
    ],
)
def test_check_mate_and_stalemate(fen, states):
    position = cr.Position(fen)
    assert (position.is_check, position.is_checkmate, position.is_stalemate) == states


def test_each_kind_of_bad_move_has_its_exception():
    position = cr.Position(TWO_KNIGHTS)
    refusal(cr.AmbiguousMoveError, position.play, "Nd2")
    refusal(cr.InvalidMoveError, position.play, "Nbd2\0")
    refusal(cr.InvalidMoveError, position.parse_move, "b1d2", strict=True)
    refusal(TypeError, position.play, 796)
    for method in position.play, position.validate, position.effects, position.san:
        assert refusal(cr.IllegalMoveError, method, cr.Move("a1", "a2")).code == "no_piece"
    assert position.fen() == TWO_KNIGHTS
    assert set(map(str, position.candidates("Nd2"))) == {"b1d2", "f3d2"}
    moves = "Nbd2", "Nd2", "junk", cr.Move("b1", "b2")
    assert [position.is_legal(move) for move in moves] == [True, False, False, False]


def test_an_error_has_a_place_and_two_languages():
    error = refusal(ValueError, cr.Position, START.replace(" w ", " x "))
    assert (error.code, error.offset, error.line, error.column) == ("bad_turn", 44, 1, 45)
    assert error.ply is None
    assert error.message() == str(error)
    assert "ход" in error.message("ru")


def test_a_wrong_name_is_answered_with_the_right_ones():
    assert '"white", "black"' in str(refusal(cr.Error, cr.Position().can_mate, "White"))
    assert '"white", "black"' in str(refusal(TypeError, cr.Position().can_mate, True))
    refusal(cr.Error, cr.Position().can_mate, cr.Piece.PAWN)


def test_notations():
    position = cr.Position(KIWIPETE)
    assert position.parse_move("Sg6", letters="de") == cr.Move("e5", "g6")
    assert position.san("e5g6") == "Nxg6"
    assert position.san("e5g6", letters="de") == "Sxg6"
    assert position.format_move("e5g6", "long", "ru") == "Кe5:g6"
    assert position.effects("e5g6") == {"capture"}
    assert position.effects("O-O") == {"castling"}
    assert cr.Position().format_line(["e2e4", cr.Move("e7", "e5"), "Кf3"]) == "1. e4 e5 2. Nf3"
    assert cr.Position().format_line(["e4", "e5"], "uci", numbered=False) == "e2e4 e7e5"
    twice = [cr.Move("e2", "e4")] * 2
    assert refusal(cr.IllegalMoveError, cr.Position().format_line, twice).ply == 2


def test_a_line_longer_than_any_buffer():
    assert cr.Position().format_line(["Nf3", "Nf6", "Ng1", "Ng8"] * 500).endswith("1000. Ng1 Ng8")


def test_fen_options_and_repairs():
    assert cr.Position().fen(shredder=True, epd=True).endswith(" w HAha -")
    assert cr.Position().fen(epd=True).endswith(" w KQkq -")
    stale = "4k3/8/8/8/8/8/8/4K3 w K - 0 1"
    assert cr.Position(stale).repairs == cr.Position(stale).copy().repairs == {"stale_castling"}
    assert "рокировк" in cr.Repair.STALE_CASTLING.message("ru")
    refusal(cr.PositionError, cr.Position, stale, strict=True)
    refusal(cr.PositionError, cr.Position, START + " ", strict=True)
    refusal(cr.PositionError, cr.Position, "")


def test_chess960():
    assert cr.Position.from_chess960(0).fen().startswith("bbqnnrkr/")
    assert cr.Position(chess960=True).fen() == START
    assert cr.Position(chess960=True).setup().chess960
    assert cr.Position(KIWIPETE, chess960=True).parse_move("O-O").uci() == "e1h1"


def test_setup():
    fen = "r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 0 7"
    pieces = {"a8": ("black", "rook"), "e8": ("black", "king"), "d5": ("black", "pawn")}
    pieces |= {"e5": ("white", "pawn"), "e1": ("white", "king"), "h1": ("white", "rook")}
    setup = cr.Setup(pieces, castling={"h1", "a8"}, en_passant="d6", move_number=7)
    assert cr.Position(fen).setup() == setup
    assert cr.Position.from_setup(setup).fen() == fen
    empty = dataclasses.replace(setup, pieces={})
    assert refusal(cr.PositionError, cr.Position.from_setup, empty).code == "king_count"


def test_diagrams():
    position = cr.Position()
    assert str(position).splitlines()[0].split() == ["8", *"rnbqkbnr"]
    assert position.diagram(flipped=True, coordinates=False).split()[:8] == [*"RNBKQBNR"]
    assert "♚" in position.diagram(figurines=True)
    assert position._repr_svg_().startswith("<svg")
    views = position.svg(), position.svg(cr.Move("e2", "e4")), position.svg(flipped=True)
    assert position.svg("e2e4") == views[1]
    assert len({*views, position.svg(coordinates=False)}) == 4


def test_can_mate():
    position = cr.Position("4k3/8/8/8/8/8/8/R3K3 w - - 0 1")
    answer = position.can_mate("black")
    assert (answer.verdict, answer.line, answer.proof) == ("no", [], "material")
    assert (position.quick_proof("black"), position.quick_proof("white")) == ("material", None)
    assert "Black" in answer.proof.message("black")
    assert cr.Position().can_mate("white", max_nodes=1).verdict == "unknown"
    refusal(cr.Error, position.can_mate, "white", max_nodes=0)
    refusal(TypeError, bool, answer)
