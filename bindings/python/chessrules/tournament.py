"""The rating report of a tournament. Ratings, scores and dates are as in `chessrules.rating`."""

import os
from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING

from . import _constants
from . import _types as c
from ._calls import (
    Bytes,
    bytes_in,
    call,
    code,
    expect,
    flags,
    hundredths,
    lib,
    out,
    points,
    slow,
    text_in,
    text_out,
)
from ._journal import Journaled
from ._named import member, members
from ._rating_values import (
    Change,
    Date,
    Line,
    Score,
    change_out,
    date_in,
    facts_in,
    line_out,
    number_in,
    pairing_flags,
    rating_in,
)
from .enums import Category, Note
from .pgn_record import Record
from .time_control import TimeControl, control_in

if TYPE_CHECKING:
    from .competition import Competition


@dataclass(frozen=True, slots=True)
class ReportPlayer:
    """A player in a report. `games` and `score` are over all games, rated or not.

    Attributes:
        line: Of the player's row in a players file.
        number: The start number in a competition.
        refused_id: With the note "id_conflict", the id that stood under this name and is another's.
    """

    name: str
    fide_id: int | None
    games: int
    score: Decimal
    change: Change
    notes: frozenset[Note]
    line: int | None = None
    number: int | None = None
    refused_id: int | None = None


@dataclass(frozen=True, slots=True)
class ReportGame:
    """A game in a report: each side's index in `players`, None for a bye or "NN", and its line."""

    white: int | None
    black: int | None
    white_line: Line
    black_line: Line
    notes: frozenset[Note]
    round: int | None = None


@dataclass(frozen=True, slots=True)
class Report:
    """A rated tournament.

    Attributes:
        list: The list that the games were rated on.
        players: By score, then rating, then name.
        games: In the order they were added.
        notes: All that had to be assumed.
    """

    list: Category
    players: tuple[ReportPlayer, ...]
    games: tuple[ReportGame, ...]
    notes: frozenset[Note]


class Tournament(Journaled):
    """Games and facts about players, added in any order and then rated.

    Players are matched by FIDE id, else by name, ignoring case, accents, spacing, punctuation and
    the order of the words. Namesakes are told apart by their ratings.
    """

    __slots__ = ("_tournament",)

    def __init__(self) -> None:
        self._tournament = out(c.cr_tournament, lib.cr_tournament_new)
        self._journal = [("__init__", {})]

    def add_record(self, record: Record) -> None:
        """Adds a game from its tags. A fault in its moves does not matter.

        The report leaves it out if it was added before, or if the board contradicts its result.
        """
        kept = expect(record, Record, "record").copy()
        call(lib.cr_tournament_add_pgn, self._tournament, kept._record)
        self._note("add_record", record=kept)

    def add_competition(self, competition: "Competition") -> None:
        """Adds the games and byes of the rounds that are paired, with the players' facts."""
        from .competition import Competition

        kept = expect(competition, Competition, "competition").copy()
        call(lib.cr_tournament_add_competition, self._tournament, kept._competition)
        self._note("add_competition", competition=kept)

    def add_game(
        self,
        white: str,
        black: str,
        white_score: Score,
        black_score: Score,
        *,
        white_rating: int | None = None,
        black_rating: int | None = None,
        white_id: int | None = None,
        black_id: int | None = None,
        time_control: TimeControl | None = None,
        date: Date = None,
        event: int = 0,
        unplayed: bool = False,
        unfinished: bool = False,
        variant: bool = False,
        approved: bool = False,
        no_moves: bool = False,
        unequal_times: bool = False,
    ) -> None:
        """Adds a game. Each player needs a name or a FIDE id, but for the absent one in a bye.

        In games with the same `event` number a player keeps the rating of the earliest. `no_moves`
        says that none were recorded, so that it may be a forfeit.
        """
        arguments = {name: value for name, value in locals().items() if name != "self"}
        game = c.cr_tournament_game(
            flags=pairing_flags(unplayed, unfinished, variant, approved)
            | flags((no_moves, _constants.PAIRING_NO_MOVES))
            | flags((unequal_times, _constants.PAIRING_UNEQUAL_TIMES)),
            white_id=number_in(white_id, "white_id", bits=64),
            black_id=number_in(black_id, "black_id", bits=64),
            event=number_in(event, "event", bits=64),
            white_rating=rating_in(white_rating, "white_rating"),
            black_rating=rating_in(black_rating, "black_rating"),
            white_score=hundredths(white_score, "white_score"),
            black_score=hundredths(black_score, "black_score"),
            date=date_in(date),
        )
        names = *text_in(white, "white"), *text_in(black, "black")
        control = control_in(time_control, "time_control")
        call(lib.cr_tournament_add_game, self._tournament, *names, game, control)
        self._note("add_game", **arguments)

    def add_player(
        self,
        name: str,
        *,
        fide_id: int | None = None,
        k: int | None = None,
        rating: int | None = None,
        peak: int | None = None,
        birth_year: int | None = None,
        games: int | None = None,
    ) -> None:
        """Tells a player's K, or the facts that decide it. A rating replaces those in the games."""
        arguments = {name: value for name, value in locals().items() if name != "self"}
        known = rating, peak, birth_year, games
        facts = None if all(fact is None for fact in known) else facts_in(*known)
        player = *text_in(name, "name"), number_in(fide_id, "fide_id", bits=64), number_in(k, "k")
        call(lib.cr_tournament_add_player, self._tournament, *player, facts)
        self._note("add_player", **arguments)

    def read_players(self, source: str | os.PathLike[str] | Bytes) -> None:
        """Adds the players of a CSV file, given as a path or as bytes.

        Its header names the columns: name or id, and any of k, rating, national rating, birth year,
        games and peak.
        """
        if isinstance(source, str | os.PathLike):
            with open(source, "rb") as file:
                source = file.read()
        data, size = bytes_in(source, "source")
        call(lib.cr_tournament_read_players, self._tournament, data, size)
        self._note("read_players", source=data)

    def rate(
        self,
        *,
        list: Category | str | None = None,
        date: Date = None,
        k: int | None = None,
        time_control: TimeControl | None = None,
        approved: bool = False,
        no_moves_played: bool | None = None,
        fshr: bool = False,
    ) -> Report:
        """Rates all the games as one rating period. What is None comes from the games.

        Args:
            k: For players whose own K or facts were not given.
            approved: FIDE has approved the event at a faster rate, down to 45+30.
            no_moves_played: Whether a win with no moves is a played game or a forfeit.
            fshr: The Russian federation's rating, from national ratings where they are given.
        """
        played, forfeit = _constants.RATE_NO_MOVES_PLAYED, _constants.RATE_NO_MOVES_FORFEIT
        options = c.cr_rate_options(
            flags=flags(
                (approved, _constants.RATE_APPROVED),
                (fshr, _constants.RATE_FSHR),
                (no_moves_played is not None, played if no_moves_played else forfeit),
            ),
            list=_constants.NO_CATEGORY if list is None else code(Category, list),
            date=date_in(date),
            k=number_in(k, "k"),
        )
        private = out(c.cr_tournament, lib.cr_tournament_clone, self._tournament)
        control = control_in(time_control, "time_control")
        return _report(out(c.cr_report, slow.cr_tournament_rate, private, options, control))

    def copy(self) -> "Tournament":
        """An independent copy."""
        clone = super().copy()
        clone._tournament = out(c.cr_tournament, lib.cr_tournament_clone, self._tournament)
        return clone

    def __repr__(self) -> str:
        games = sum(method in ("add_record", "add_game") for method, _ in self._journal)
        events = sum(method == "add_competition" for method, _ in self._journal)
        return f"<Tournament of {games} games{f' and {events} competitions' if events else ''}>"


def _game(report: c.cr_report, index: int) -> ReportGame:
    game, white, black = c.cr_game_entry(), c.cr_rating_line(), c.cr_rating_line()
    call(lib.cr_report_game, report, index, game, white, black)
    return ReportGame(
        game.white if game.white >= 0 else None,
        game.black if game.black >= 0 else None,
        line_out(white),
        line_out(black),
        members(Note, game.notes),
        game.round or None,
    )


def _player(report: c.cr_report, index: int, lines: list[Line]) -> ReportPlayer:
    player, totals = c.cr_player_entry(), c.cr_rating_summary()
    call(lib.cr_report_player, report, index, player, totals)
    return ReportPlayer(
        text_out(lib.cr_report_player_name, report, index),
        player.id or None,
        player.games,
        points(player.points),
        change_out(totals, lines),
        members(Note, player.notes),
        player.line or None,
        player.number or None,
        player.refused_id or None,
    )


def _report(report: c.cr_report) -> Report:
    games = tuple(_game(report, index) for index in range(lib.cr_report_game_count(report)))
    lines: list[list[Line]] = [[] for _ in range(lib.cr_report_player_count(report))]
    for game in games:
        for player, line in (game.white, game.white_line), (game.black, game.black_line):
            if player is not None:
                lines[player].append(line)
    return Report(
        member(Category, lib.cr_report_list(report)),
        tuple(_player(report, index, own) for index, own in enumerate(lines)),
        games,
        members(Note, lib.cr_report_notes(report)),
    )
