import bz2
import gzip
import io
import itertools
import json
import lzma
import pickle

import chessrules as cr
import pytest
from support import START, TOURNAMENT, played, refusal

ANNOTATED = (
    b'[White "Player A"]\n[TimeControl "180+2"]\n\n'
    b"1. e4! { [%clk 0:03:01] } (1. d4 {solid}) e5 {[%emt 0:00:02]} 1-0\n"
)
MANY = TOURNAMENT.read_bytes() * 50


class Trickle:
    """A file that has nothing but `read`, and gives less than it is asked for."""

    def __init__(self, data):
        self.file = io.BytesIO(data)

    def read(self, size):
        return self.file.read(min(size, 997))


def places(records):
    return [(record.offset, record.tags, record.moves) for record in records]


def test_a_record():
    (record,) = cr.read_pgn(b"\n\n" + ANNOTATED)
    assert json.dumps(record.tags) == '{"White": "Player A", "TimeControl": "180+2"}'
    assert (record.tag("WHITE"), record.tag("Black")) == ("Player A", "")
    assert (record.moves, record.position) == (played("e4 e5").moves, played("e4 e5").position)
    assert (record.plies, record.result, record.error, record.kind) == (2, "1-0", None, "game")
    assert (record.offset, record.line, record.encoding, record.letters) == (2, 3, "utf-8", "en")
    assert (record.clocks_ms, record.elapsed_ms) == ([181_000, None], [None, 2000])
    assert record.position_at(0).fen() == START
    assert record.source.strip() == ANNOTATED.strip()
    assert record.audit() == cr.Audit(None, None, "blitz", [])
    assert [(element.kind, element.value) for element in record.elements] == [
        ("move", cr.Move("e2", "e4")),
        ("nag", 1),
        ("comment", "[%clk 0:03:01]"),
        ("variation_start", None),
        ("move", cr.Move("d2", "d4")),
        ("comment", "solid"),
        ("variation_end", None),
        ("move", cr.Move("e7", "e5")),
        ("comment", "[%emt 0:00:02]"),
    ]


def test_a_fault_has_its_place_and_the_next_game_is_read():
    bad, good = cr.read_pgn(b'[White "A"]\n\n1. e4 e5 2. Ke3 *\n\n[White "B"]\n\n1. d4 *\n')
    assert isinstance(bad.error, cr.IllegalMoveError)
    assert (bad.error.offset, bad.error.line, bad.error.column, bad.error.ply) == (25, 3, 13, 3)
    assert (bad.plies, good.error) == (2, None)
    refusal(cr.IllegalMoveError, bad.pgn)


@pytest.mark.parametrize("solver", [None, cr.Solver()])
def test_an_audit(solver):
    audit = next(cr.read_pgn(b"1. f3 e5 2. g4 Qh4# 1-0")).audit(solver=solver)
    assert (audit.ending, audit.ending_plies) == ("checkmate", 4)
    assert [finding.code for finding in audit.findings] == ["result_contradicts_board"]


def test_every_source_gives_the_same_records(tmp_path):
    path = tmp_path / "турнир.pgn"
    path.write_bytes(MANY)
    wanted = places(cr.read_pgn(MANY))
    assert len(wanted) == MANY.count(b"[Event ") and len(MANY) > 2 * 65536
    with path.open("rb") as file:
        for source in path, str(path), bytearray(MANY), memoryview(MANY), Trickle(MANY), file:
            assert places(cr.read_pgn(source)) == wanted
        assert not file.closed
    for module in gzip, bz2, lzma:
        with module.open(io.BytesIO(module.compress(MANY))) as file:
            assert places(cr.read_pgn(file)) == wanted


@pytest.mark.parametrize("kind", ["bytes", "unseekable", "gzip", "midway"])
def test_ranges_share_out_the_games(kind):
    def source():
        if kind == "midway":
            file = io.BytesIO(b"\0" * 5000 + MANY)
            file.seek(5000)
            return file
        if kind == "gzip":
            return gzip.GzipFile(fileobj=io.BytesIO(gzip.compress(MANY)))
        return MANY if kind == "bytes" else Trickle(MANY)

    cuts = [0, 0, 1, 700, 700, 70_001, len(MANY) - 900, len(MANY), len(MANY) + 10**6, None]
    parts = [cr.read_pgn(source(), start=a, end=b) for a, b in itertools.pairwise(cuts)]
    assert places(itertools.chain(*parts)) == places(cr.read_pgn(MANY))


def test_letters_and_encoding():
    german = '[White "Süd"]\n\n1. Sf3 *'.encode("latin-1")
    record = next(cr.read_pgn(german))
    assert (record.tags["White"], record.letters, record.encoding) == ("Süd", "de", "windows-1252")
    assert next(cr.read_pgn(german, letters="en")).error
    assert next(cr.read_pgn(german, encoding="CP1251")).tags["White"] == "Sьd"


def test_text_between_games_is_kept_on_request():
    kinds = [record.kind for record in cr.read_pgn(TOURNAMENT, keep_text=True)]
    assert kinds[:2] == ["text", "game"]


def test_bad_arguments_are_refused_at_once(tmp_path):
    refusal(FileNotFoundError, cr.read_pgn, tmp_path / "none.pgn")
    assert "encode()" in str(refusal(cr.Error, cr.read_pgn, ANNOTATED.decode()))
    assert '"rb"' in str(refusal(TypeError, cr.read_pgn, io.StringIO("1. e4")))
    refusal(TypeError, cr.read_pgn, 0)
    for options in {"encoding": "koi8"}, {"letters": "xx"}, {"start": -1}, {"start": 2, "end": 1}:
        refusal(cr.Error, cr.read_pgn, TOURNAMENT, **options)


@pytest.mark.parametrize("module", [gzip, bz2, lzma])
@pytest.mark.parametrize("start", [0, 100_000])
def test_a_compressed_file_is_not_taken_for_an_empty_one(module, start):
    reader = cr.read_pgn(module.compress(MANY), start=start)
    assert "compressed" in str(refusal(cr.PgnError, next, reader))


def test_a_failed_read_never_looks_like_the_end():
    reader = cr.read_pgn(gzip.GzipFile(fileobj=io.BytesIO(gzip.compress(MANY)[:-200])))
    refusal(EOFError, list, reader)
    refusal(cr.Error, next, reader)


def test_records_outlive_their_reader():
    with cr.read_pgn(TOURNAMENT) as reader:
        record = next(reader)
    assert "closed" in str(refusal(cr.Error, next, reader))
    reader.close()
    assert repr(reader) == f"<PgnReader of {TOURNAMENT}, closed>"
    assert record.tags["White"] == "Player A"


def test_a_parser_takes_pieces():
    parser = cr.PgnParser()
    records = parser.feed(MANY[:1000])
    twin = parser.copy()
    assert 0 < len(records) < 5
    for each in parser, twin:
        assert places(records + each.feed(MANY[1000:]) + each.finish()) == places(cr.read_pgn(MANY))
    refusal(cr.Error, parser.feed, b"1. e4")


def test_writing():
    record = next(cr.read_pgn(ANNOTATED))
    assert record.pgn(comments=False, nags=False, variations=False).endswith("\n1. e4 e5 1-0\n\n")
    assert "d4" in record.pgn(comments=False) and "solid" not in record.pgn(comments=False)
    assert "$1" not in record.pgn(nags=False) and "solid" in record.pgn(nags=False)

    refusal(TypeError, record.tags.__setitem__, "White", "lost")
    record.set_tag("White", "Игрок " * 2000)
    record.set_tag("TimeControl", None)
    record.add_comment(0, "first")
    assert (len(record.tags["White"]) > 10_000, "TimeControl" in record.tags) == (True, False)
    assert record.comments[0] == "first"
    assert next(cr.read_pgn(record.pgn().encode())) == record
    refusal(cr.PgnError, record.set_tag, "two words", "")


def test_a_game_as_pgn():
    text = played("f3 e5 g4 Qh4").pgn({"White": "Player A"})
    assert '[White "Player A"]\n' in text and text.endswith("1. f3 e5 2. g4 Qh4# 0-1\n\n")


def test_a_bad_variation_can_be_dropped():
    text = b"1. e4 (1. e5) e5 2. Nf3 *"
    assert next(cr.read_pgn(text)).error
    parser = cr.PgnParser(drop_bad_variations=True)
    (fed,) = parser.feed(text) + parser.finish()
    read = next(cr.read_pgn(text, drop_bad_variations=True))
    for record in fed, read, pickle.loads(pickle.dumps(read)):
        assert (record.error, record.plies) == (None, 3)
        assert [finding.code for finding in record.audit().findings] == ["variation_dropped"]


def test_an_audit_says_that_minutes_were_assumed():
    audit = next(cr.read_pgn(b'[TimeControl "90+30"]\n\n1. e4 *')).audit()
    assert (audit.category, audit.time_doubts) == ("standard", {"minutes"})


@pytest.mark.parametrize("repeats", [0, 1, 300])
def test_bitboards(repeats):
    record = next(cr.read_pgn(b'[White "A"] ' + b"Nf3 Nf6 Ng1 Ng8 " * repeats + b"*"))
    boards = record.bitboards()
    next(cr.read_pgn(ANNOTATED)).bitboards()
    assert boards.shape == (record.plies + 1, 12)
    assert boards.tolist() == [
        list(record.position_at(ply).bitboards()) for ply in range(record.plies + 1)
    ]


def test_a_record_becomes_a_game():
    won, mated, overrun = cr.read_pgn(
        ANNOTATED + b'1. f3 e5 2. g4 Qh4# 0-1\n[FEN "7k/8/8/8/8/8/p7/K7 w - - 0 1"] Kxa2 Kg8 *'
    )
    game = won.game(rules=cr.Rules.fide(win_points=3))
    assert (game.moves, game.outcome, game.rules.win_points) == (won.moves, None, 3)
    assert mated.game().outcome.result == "0-1"
    error = refusal(cr.Error, overrun.game)
    assert (error.code, error.ply, error.line) == ("game_over", 2, 6)
