"""Competitions: entries, rounds, pairings, standings and the TRF."""

import copy
import datetime
import pickle
from decimal import Decimal

import chessrules as cr
import pytest
from chessrules import _competition_settings
from support import DATA, ROOT, cases, python, refusal

TRF = DATA / "trf"


def field(count, rounds=5, system="swiss", **settings):
    """Player 1 is the strongest."""
    event = cr.Competition(rounds, system, **settings)
    return event, [event.add(f"Player {n}", rating=2100 - 10 * n) for n in range(1, count + 1)]


def numbers(boards):
    return [(board.white.number, board.black and board.black.number) for board in boards]


def play_round(event, result="1-0"):
    boards = event.pair()
    for board in boards:
        if board.black:
            event.set_result(board, result)
    return boards


def test_the_top_half_meets_the_bottom_half_and_the_last_gets_the_bye():
    event, players = field(7)
    boards = play_round(event)
    assert numbers(boards) == [(1, 4), (5, 2), (3, 6), (7, None)]
    assert [(board.round, board.number) for board in boards] == [(1, n) for n in (1, 2, 3, 4)]
    assert [board.result for board in boards] == ["*", "*", "*", None]
    assert [board.result for board in event.boards()] == ["1-0", "1-0", "1-0", None]
    assert [player.points for player in players] == [1, 0, 1, 0, 1, 0, 1]
    assert players[1].round(1) == cr.ParticipantRound(1, players[4], 2, "black", "loss", 0, 0)
    assert players[6].round(1) == cr.ParticipantRound(1, None, 4, None, "allocated_bye", 1, 0)
    assert (event.rounds_paired, event.boards(2)) == (1, [])


def test_a_round_robin_follows_the_berger_table():
    event, _ = field(4, None, "round_robin")
    rounds = [numbers(event.pair()) for _ in range(event.rounds)]
    assert rounds == [[(1, 4), (2, 3)], [(4, 3), (1, 2)], [(2, 4), (3, 1)]]
    assert refusal(cr.CompetitionError, event.pair).code == "competition_over"


def test_a_participant_is_followed_across_a_late_entry():
    event, players = field(4)
    play_round(event)
    late = event.add("Player L", rating=2500)
    assert [player.number for player in (late, *players)] == [1, 2, 3, 4, 5]
    assert event.participants == [late, *players]
    assert event.participant(2) == event.participant(id=1) == players[0]
    assert late.round(1).outcome == "zero_bye"
    event.remove(late)
    assert (players[0].number, repr(late)) == (1, "<Participant, removed>")
    assert refusal(cr.CompetitionError, getattr, late, "name").code == "no_participant"
    assert refusal(cr.CompetitionError, event.participant, 5).code == "no_participant"
    assert refusal(cr.CompetitionError, event.participant, id=5).code == "no_participant"


FACTS = {
    "rating": 2301,
    "national_rating": 2250,
    "title": cr.Title.WIM,
    "fide_id": 99_000_000_001,
    "national_id": "A-17",
    "federation": "NOR",
    "club": "Школа 5",
    "sex": cr.Sex.FEMALE,
    "birth_date": datetime.date(2010, 5, 17),
    "k": 20,
}


def test_facts_are_given_at_entry_or_assigned():
    event = cr.Competition(3)
    entered = event.add("Player A", **FACTS)
    assigned = cr.Competition(3).add("Player B")
    assert not any(getattr(assigned, name) for name in FACTS)
    for name, value in {**FACTS, "name": "Player A"}.items():
        setattr(assigned, name, value)
    for player in entered, assigned, cr.Competition.read(event.trf().encode()).participant(1):
        assert {name: getattr(player, name) for name in FACTS} == FACTS
        assert (player.name, player.birth_year) == ("Player A", 2010)
    young = event.add("Player C", birth_year=2015, title="wf")
    assert (young.birth_year, young.birth_date, young.title) == (2015, None, "WFM")


@pytest.mark.parametrize(
    "wrong",
    [{"club": "a\nb"}, {"national_id": "\0"}, {"rating": 4001}, {"title": "XM"}]
    + [{"federation": code} for code in ("NORW", "N\0R", "Ф")],
    ids=str,
)
def test_a_refused_entry_changes_nothing(wrong):
    event, _ = field(2)
    before = event.trf()
    refusal(cr.Error, event.add, "Player X", **wrong)
    assert event.trf() == before


@pytest.mark.parametrize("birth", [b"1990/00/17", b"1990/05/00"])
def test_a_birth_that_is_known_in_part(birth):
    saved = (TRF / "clean.trf").read_bytes().replace(b"1990/05/17", birth)
    player = cr.Competition.read(saved).participant(1)
    assert (player.birth_year, player.birth_date) == (1990, None)


def test_every_setting_and_detail_is_an_attribute():
    names = {*_competition_settings.SETTINGS, *_competition_settings.DETAILS}
    assert set(_competition_settings.ATTRIBUTES) == names
    wanted = {
        "initial_color": cr.Color.BLACK,
        "ranking": cr.Ranking.NATIONAL_RATING,
        "acceleration": cr.Acceleration.BAKU,
        "half_bye_points": Decimal("0.25"),
        "start_date": datetime.date(2026, 9, 24),
        "draw_lots": True,
        "lots_seed": 2**40,
        "city": "Город",
    }
    event = cr.Competition(7, tiebreaks=["BH/C1", "SB"], **wanted)
    assert {name: getattr(event, name) for name in wanted} == wanted
    assert (event.tiebreaks, event.end_date, event.unrated_rating) == ("BH/C1,SB", None, None)
    event.half_bye_points, event.draw_points, event.rounds = None, 1, 9
    assert (event.half_bye_points, event.rounds) == (1, 9)
    event.set_round_date(2, "2026-09-25")
    assert [event.round_date(n) for n in (1, 2)] == [None, datetime.date(2026, 9, 25)]
    refusal(TypeError, cr.Competition, 7, town="Sampletown")
    refusal(AttributeError, setattr, event, "town", "Sampletown")
    refusal(cr.Error, setattr, event, "half_bye_points", -0.01)


def test_byes_withdrawals_and_returns():
    event, players = field(6)
    event.set_bye(players[0], 1, "half_bye")
    event.withdraw(players[1])
    assert numbers(play_round(event)) == [(3, 5), (6, 4)]
    assert [player.withdrawn_from for player in players[:2]] == [None, 1]
    event.rejoin(players[1])
    event.set_bye(players[0], 1, "full_bye")
    assert players[0].points == 1
    assert len(event.pair()) == 3
    event.unpair()
    assert event.rounds_paired == 1
    refusal(cr.Error, event.withdraw, players[0], 0)


def test_numbers_by_hand_and_by_lot():
    event, players = field(6, None, "round_robin")
    players[5].number = 1
    assert (event.participants, event.ranking) == ([players[5], *players[:5]], "manual")
    orders = set()
    for seed in 1, 2, 1, 2**64 - 1:
        event.draw_numbers(seed)
        orders.add(tuple(player.id for player in event.participants))
    assert len(orders) == 3


def test_a_result_goes_only_to_the_board_that_it_was_meant_for():
    event, (a, b, c, d) = field(4)
    stale = event.pair()[0]
    event.set_result(2, "½")
    assert (event.boards()[1].result, event.boards()[1].black_outcome) == ("1/2-1/2", "draw")
    assert refusal(cr.CompetitionError, event.set_result, stale, "2-0").code == "bad_outcome"
    refusal(cr.Error, event.set_result, stale, "1-0", round=2)
    refusal(cr.CompetitionError, event.copy().set_result, stale, "1-0")
    event.unpair()
    assert numbers(event.set_boards([(a, b), (c, d)])) == [(1, 2), (3, 4)]
    assert refusal(cr.CompetitionError, event.set_result, stale, "1-0").code == "bad_boards"
    assert "another competition" in str(refusal(cr.Error, event.copy().withdraw, a))


def test_fixed_boards_forbidden_groups_and_virtual_points():
    event, players = field(5)
    fixed = [(players[0], None)]
    assert numbers(event.propose(fixed=fixed)) == numbers(event.pair(fixed))
    assert numbers(event.boards())[-1] == (1, None)
    event, (a, b, c, d) = field(4)
    event.forbid([a, b, c], last_round=2)
    assert event.forbidden == [cr.ForbiddenGroup((a, b, c), 1, 2)]
    assert refusal(cr.CompetitionError, event.pair).code == "no_pairing"
    assert event.unplaced() == [b, c]
    event.allow(event.forbidden[0])
    assert (event.forbidden, event.unplaced()) == ([], [])
    for player in a, b:
        event.set_virtual_points(player, 1, 1)
    assert (event.acceleration, a.round(1).virtual_points) == ("custom", 1)
    assert [{board.white, board.black} for board in event.pair()] == [{a, b}, {c, d}]


def test_a_proposal_gives_its_reasons():
    event, players = field(4)
    play_round(event)
    first, second = event.propose()
    assert event.rounds_paired == 1
    # Both winners had White, so the higher ranked gets the Black that both want.
    assert (first.white, first.black) == (players[3], players[0])
    assert (first.bracket, second.bracket, first.color_rule) == (1, 2, "rank")
    assert first.black_state == cr.PairingState(1, "strong", "black", True, 0, 0)
    assert "5.2.4" in first.explain() and "5.2.4" in first.explain("ru") != first.explain()
    assert numbers(event.propose(1)) == numbers(event.boards(1))


def test_a_pairing_is_judged():
    event, (a, b, c, d) = field(4)
    play_round(event)
    assert event.judge() == event.judge(event.propose()) == []
    faults = event.judge([(c, a), (b, d)])
    assert [(each.criterion, each.is_absolute, each.board) for each in faults] == [
        ("rematch", True, 1),
        ("rematch", True, 2),
    ]
    assert str(faults[0]) == faults[0].explain() != faults[0].explain("ru")


def test_standings_and_their_reasons():
    event = cr.Competition.read(TRF / "clean.trf")
    table = event.standings(["BH/C1", "SB", "AOB"])
    assert [row.participant.number for row in table[:4]] == [3, 1, 2, 4]
    assert (len(table), table.rounds, table.edition) == (7, 4, 2026)
    # Number 1 beat those with 2 and 0.5 points, and drew with those on 3.5 and 2.5.
    row = table.row(event.participant(1))
    assert (row.rank, row.points, row.tiebreaks["BH/C1"], row.tiebreaks["SB"]) == (2, 3, 8, 5.5)
    assert [(t.opponent_number, t.amount, t.use) for t in table.terms(row, "BH/C1")] == [
        (4, 2, "counted"),
        (3, 3.5, "counted"),
        (2, 2.5, "counted"),
        (6, 0.5, "cut_low"),
    ]
    assert table.compare(table[0], row) == ("points", None)
    assert table.compare(event.participant(5), event.participant(7)) == ("tiebreak", "BH/C1")
    assert "3.5" in table.explain(table[0], row) != table.explain(table[0], row, "ru")
    assert "Buchholz" in table.describe("BH/C1")
    assert event.standings("ARO")[0].tiebreaks == {"ARO": None}
    assert event.standings("ARO").ratings_dropped
    assert event.standings([], after_round=1)[0].tiebreaks == {}
    assert refusal(cr.CompetitionError, event.standings, ["XYZ"]).code == "unknown_tiebreak"
    refusal(cr.Error, table.describe, "WIN")


def test_standings_within_a_group():
    event = cr.Competition.read(TRF / "clean.trf")
    girls = event.standings(sex="female", born_since=2008)
    assert {row.participant.name for row in girls} == {"Echo, Eve", "Golf, Gina"}
    assert [(row.rank, row.overall_rank) for row in girls] == [(1, 5), (2, 6)]
    refusal(cr.Error, girls.row, event.participant(1))
    event.participant(6).club = "School"
    assert [row.participant.number for row in event.standings(club="school")] == [6]


@cases("trf/expected.tsv", "file")
def test_the_ways_that_files_differ(row):
    if row["outcome"] == "same":
        pair = (cr.Competition.read(TRF / row[name]) for name in ("file", "twin_or_lines"))
        one, other = ([(p.name, p.points) for p in event.participants] for event in pair)
        assert one == other
    else:
        error = refusal(cr.CompetitionError, cr.Competition.read, TRF / row["file"])
        assert str(error.line) in row["twin_or_lines"].split(",")
        assert error.message("ru") != str(error)


def test_reading_leniently_and_in_a_known_encoding():
    event = cr.Competition.read(TRF / "error-points-column.trf", lenient=True)
    assert [(each.code, each.line) for each in event.remarks] == [("trf_points", 19)]
    clean = cr.Competition.read(TRF / "clean-cyrillic.trf")
    saved = (TRF / "clean-cyrillic.trf").read_bytes().decode().encode("cp1251")
    assert cr.Competition.read(saved, encoding="cp1251") == clean


@pytest.mark.parametrize(
    "copier", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_a_copy_is_equal_and_independent(copier):
    event, players = field(4)
    play_round(event)
    twin = copier(event)
    assert twin == event
    twin.participant(id=players[0].id).name = "Player Z"
    assert (twin != event, players[0].name) == (True, "Player 1")
    rows = copier(list(event.standings()))
    assert [(row.participant.name, row.points) for row in rows[:1]] == [("Player 1", 1)]


def test_the_example():
    wanted = (DATA / "small-swiss.txt").read_text("utf-8")
    assert python(ROOT / "examples/python/small_swiss.py") == wanted
