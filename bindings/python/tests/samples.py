"""One of every kind of object."""

import chessrules as cr
from support import DATA, TOURNAMENT, played, refusal, started


def values():
    """Those that can be compared, copied and pickled."""
    timed = started()
    timed.play("e4", now_ms=1000)
    sheet = cr.rating.Sheet(1600, 20)
    sheet.add_game(1800, 1)
    record = next(cr.read_pgn(TOURNAMENT))
    tournament = cr.rating.Tournament()
    tournament.add_record(record)
    tournament.add_player("Player A", k=10)
    return [
        cr.Color.WHITE,
        cr.Square("e4"),
        cr.Move("e7", "e8", "queen"),
        cr.Position(),
        cr.Position.from_chess960(7),
        cr.Position("4k2P/8/8/8/8/8/8/4K3 w - - 3 9", irregular=True),
        cr.Position().setup(),
        cr.Position().can_mate("white"),
        cr.TimeControl.from_pgn("90+30"),
        cr.TimeControl([cr.Period(1000)], "hourglass"),
        cr.Rules.online(win_points=3),
        timed,
        timed.clock(),
        timed.player_state("white"),
        timed.events[1],
        played("f3 e5 g4 Qh4"),
        played("f3 e5 g4 Qh4").outcome,
        record,
        cr.Record(),
        cr.Record(timed, {"White": "Игрок"}),
        sheet,
        sheet.change(),
        tournament,
        tournament.rate(),
        cr.Competition.read(DATA / "trf/clean.trf"),
    ]


def everything():
    error = refusal(cr.Error, cr.Position, "junk")
    event = cr.Competition.read(DATA / "trf/clean.trf")
    return [
        *(event, event.participant(1), event.boards()[0], event.propose(2)[0], event.standings()),
        *values(),
        cr.Solver(),
        cr.PgnParser(),
        cr.Tree(),
        cr.Tree().root.add("e4"),
        cr.read_pgn(TOURNAMENT),
        error,
        cr.Proof.MATERIAL,
    ]
