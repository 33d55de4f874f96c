import datetime
import decimal
import pickle
from decimal import Decimal
from fractions import Fraction

import chessrules as cr
import pytest
from support import DATA, TOURNAMENT, refusal


def test_a_change_and_its_lines():
    change = cr.rating.change(1600, k=20, games=[(1800, 1), (None, 0)])
    assert (str(change.points), change.rounded, change.new_rating) == ("15.20", 15, 1615)
    assert (change.games, change.score, change.average, change.listing) == (1, 1, 1800, "rated")
    counted, unrated = change.lines
    assert (counted.difference, counted.expected) == (-200, Decimal("0.24"))
    assert (unrated.opponent, unrated.exclusion) == (None, "unrated_opponent")
    assert unrated.exclusion.message() != unrated.exclusion.message("ru")


@pytest.mark.parametrize("half", [0.5, Decimal("0.5"), Fraction(1, 2)])
def test_a_score_is_any_number(half):
    assert cr.rating.change(1600, 20, [(1800, half)]).points == Decimal("5.2")


def test_the_decimal_context_does_not_matter():
    with decimal.localcontext() as context:
        context.prec = 1
        assert str(cr.rating.change(1600, 20, [(1800, 1)]).points) == "15.20"


@pytest.mark.parametrize(
    ("rating", "k", "game", "kind"),
    [
        (0, 20, (1800, 1), cr.RatingError),
        (1600, 20, (0, 1), cr.RatingError),
        (1600, 20, (1800, 0.7), cr.RatingError),
        (1600, 0, (1800, 1), cr.RatingError),
        (2**32 + 1600, 20, (1800, 1), cr.Error),
        (1600, 20, (1800, 0.501), cr.Error),
        (1600, 20, (1800, float("nan")), cr.Error),
        (1600, 20, (1800, "1"), TypeError),
        (1600.5, 20, (1800, 1), TypeError),
        (1600, None, (1800, 1), TypeError),
    ],
)
def test_bad_input(rating, k, game, kind):
    refusal(kind, cr.rating.change, rating, k, [game])


def test_a_date_is_read_by_the_library():
    for text in "2025-09-30", "20250930", "30.09.2025", "2025-W40-2":
        assert cr.rating.expected(2800, 2000, date=text) == Decimal("0.92")


def test_the_date_chooses_the_rules():
    # From 1 October 2025 the 400-point rule no longer holds at 2650 and above.
    assert cr.rating.expected(2800, 2000, date=datetime.date(2025, 9, 30)) == Decimal("0.92")
    assert cr.rating.expected(2800, 2000, date="2025-10-01") == cr.rating.expected(2800, 2000) == 1
    for date in "2024-02-29", "yesterday":
        assert refusal(cr.RatingError, cr.rating.expected, 1, 1, date=date).code == "bad_date"


def test_the_list_chooses_the_rules():
    assert cr.rating.change(2700, 10, [(2000, 1)], list="blitz").lines[0].exclusion == "rating_gap"


def test_the_logistic_curve():
    assert cr.rating.logistic_expected(2000, 1600) == Decimal("0.909091")
    assert cr.rating.logistic_change(2000, 1600, 1, k=22) == 2


def test_k():
    k = cr.rating.k_factor
    assert [k(1600), k(1600, games=0), k(1600, games=30), k(2350, peak=2400)] == [20, 40, 20, 10]
    assert k(1600, birth_year=2012, date="2025-10-01") == 40


def test_eligibility():
    hour = cr.TimeControl.parse("60")
    assert cr.rating.eligibility(hour, 1700, None) == cr.rating.Eligibility(
        "standard", "unrated_opponent", None, 1799
    )
    assert cr.rating.eligibility(hour, 1700, 1800).white == "too_fast_for_ratings"
    for text, exclusion in ("45+30", None), ("60", "too_fast_for_ratings"):
        control = cr.TimeControl.parse(text)
        assert cr.rating.eligibility(control, 1700, 1800, approved=True).white == exclusion
    for flag in "unplayed", "unfinished", "variant":
        assert cr.rating.eligibility(hour, 1700, 1700, **{flag: True}).black == flag
    odds = cr.rating.eligibility(hour, 1700, 1700, black_time_control=cr.TimeControl.parse("70"))
    assert odds.white == "unequal_times"


def test_a_sheet_of_two_events():
    sheet = cr.rating.Sheet(1600, k=20)
    sheet.add_game(1800, 1)
    first = sheet.copy()
    sheet.add_event(1800)
    sheet.add_game(1800, 0)
    assert [event.points for event in sheet.events()] == [Decimal("15.2"), -10]
    assert [len(event.lines) for event in sheet.events()] == [1, 1]
    assert (sheet.change().new_rating, first.change().new_rating) == (1605, 1615)


def test_a_tournament(tmp_path):
    tournament = cr.rating.Tournament()
    tournament.add_game("Player A", "Игрок Б", 1, 0, white_rating=1600, black_rating=1800)
    tournament.add_game("Player A", "", 1, 0, white_rating=1600, white_id=7, unplayed=True)
    tournament.add_player("player a", k=40)
    (tmp_path / "players.csv").write_text("name;k\nИгрок Б;10\n", encoding="cp1251")
    tournament.read_players(tmp_path / "players.csv")
    report = tournament.rate()
    first, second = report.players
    assert (first.name, first.fide_id, first.games, first.score) == ("Player A", 7, 2, 2)
    assert (first.change.points, second.change.points) == (Decimal("30.4"), Decimal("-7.6"))
    assert [line.exclusion for line in first.change.lines] == [None, "unplayed"]
    assert [(game.white, game.black) for game in report.games] == [(0, 1), (0, None)]
    assert (report.list, "time_unknown" in report.notes) == ("standard", True)
    assert cr.Note.TIME_UNKNOWN.message() != cr.Note.TIME_UNKNOWN.message("ru")
    assert tournament.rate(time_control=cr.TimeControl.parse("3+2")).list == "blitz"
    assert refusal(cr.RatingError, tournament.read_players, b"name,k\nA,many\n").line == 2


@pytest.mark.parametrize(("played", "points"), [(True, 5), (False, 0)])
def test_a_win_with_no_moves(played, points):
    tournament = cr.rating.Tournament()
    tournament.add_game("A", "B", 1, 0, white_rating=1600, black_rating=1600, no_moves=True)
    assert tournament.rate(k=10, no_moves_played=played).players[0].change.points == points


def test_a_tournament_from_pgn():
    tournament = cr.rating.Tournament()
    tournament.add_record(next(cr.read_pgn(TOURNAMENT)))
    changes = {player.name: player.change.points for player in tournament.rate(k=20).players}
    assert changes == {"Player A": Decimal("1.6"), "Игрок Д": Decimal("-1.6")}


def test_the_russian_federations_rating():
    """It published 1622 after its event 241263."""
    opponents = 1179, 1066, 1128, 1285, 1363, 1387, 1448, 1376, 1608
    games = zip(opponents, (0, 1, 1, 1, 1, 1, 0, 1, 1), strict=True)
    change = cr.rating.fshr_change(1636, games=games)
    assert (change.k, change.points, change.new_rating) == (35, Decimal("-13.65"), 1622)
    assert cr.rating.fshr_change(None, [(None, 1)]).new_rating == 1030
    assert refusal(cr.RatingError, cr.rating.fshr_change, 999).code == "bad_rating"
    sheet = cr.rating.Sheet.fshr(1300)
    sheet.add_game(1307, 0)
    assert pickle.loads(pickle.dumps(sheet)).change().new_rating == 1276


def test_a_competition_is_rated_as_it_was_when_added():
    event = cr.Competition.read(DATA / "trf/clean.trf")
    event.participant(1).national_rating = 2300
    tournament = cr.rating.Tournament()
    tournament.add_competition(event)
    event.unpair()
    for each in tournament, pickle.loads(pickle.dumps(tournament)):
        report = each.rate()
        # 10 x (3 - 0.78 - 0.72 - 0.68 - 0.92)
        assert (report.players[1].number, report.players[1].change.points) == (1, -1)
        assert report.games[-1].round == 4
    # 20 x (3 - 0.51 - 0.44 - 0.39 - 0.92)
    assert tournament.rate(fshr=True).players[1].change.points == Decimal("14.8")


def report_of(games, players=None):
    tournament = cr.rating.Tournament()
    for record in cr.read_pgn(DATA / "rating" / games):
        tournament.add_record(record)
    if players:
        tournament.read_players(DATA / "rating" / players)
    return tournament.rate()


@pytest.mark.parametrize(
    ("name", "exclusions", "players", "notes"),
    [
        ("mated-winner.pgn", ["result_contradicted"], 2, set()),
        ("duplicate.pgn", [None, "duplicate"], 2, set()),
        ("nn.pgn", ["unknown_player", None], 2, set()),
        ("name-order.pgn", [None, None], 2, {"names_matched"}),
        ("one-id-two-names.pgn", [None, None], 4, {"id_conflict"}),
    ],
)
def test_a_report_names_what_it_doubts(name, exclusions, players, notes):
    report = report_of(name)
    assert [game.white_line.exclusion for game in report.games] == exclusions
    assert (len(report.players), report.notes - {"k_assumed"}) == (players, notes)


def test_a_row_with_anothers_id_is_named():
    row = report_of("club.pgn", "wrong-id.csv").players[-1]
    assert (row.name, row.line, row.refused_id, row.fide_id) == ("Sample, Dmitri", 2, 900005, None)
