"""A tournament from its entries to its final table."""

import datetime
import os
from collections.abc import Iterable
from ctypes import byref, c_int32
from dataclasses import dataclass
from typing import SupportsFloat

from . import _competition_values as values
from . import _constants as k
from . import _entries
from . import _types as c
from ._calls import (
    Bytes,
    array_out,
    bytes_in,
    call,
    code,
    flags,
    hundredths,
    integer,
    lib,
    out,
    slow,
    text_in,
    text_out,
)
from ._competition_settings import ATTRIBUTES, Acceleration, Ranking, Settings, tiebreaks_in
from ._competition_values import round_in
from ._rating_values import Date, date_in, number_in
from .competition_enums import Outcome, Sex, System, Title
from .enums import Category, Encoding
from .errors import CompetitionError, Error, _from_struct
from .pairing import PairingFault, ProposedBoard, faults, proposed_boards
from .participant import (
    Boards,
    Encounter,
    Participant,
    boards_in,
    encounter_of,
    facts_in,
    id_in,
    ids_in,
    participant_of,
)
from .standings import Standings
from .status import Status

__all__ = ["Acceleration", "Competition", "ForbiddenGroup", "Ranking"]


@dataclass(frozen=True, slots=True)
class ForbiddenGroup:
    """Players of whom no two may meet in these rounds; `last_round` is None for the end."""

    participants: tuple[Participant, ...]
    first_round: int
    last_round: int | None


def _refusal(status: Status, message: str) -> CompetitionError:
    error = CompetitionError(message)
    error.code = status
    return error


class Competition(Settings):
    """A tournament of individual players: entries, pairings, results and standings.

    Settings and details, such as `win_points` or `city`, are given as keywords, and read and
    changed as attributes; the header chessrules/competition.h says what each means. Points that
    follow others by default do so again when set to None. Rounds and boards are counted from 1.

    Args:
        rounds: Ignored for a round robin, whose rounds follow from its participants.
    """

    __slots__ = ()

    def __init__(
        self, rounds: int | None = None, system: System | str = "swiss", **settings: object
    ) -> None:
        arguments = code(System, system), number_in(rounds, "rounds")
        self._competition = out(c.cr_competition, lib.cr_competition_new, *arguments)
        for name, value in settings.items():
            if name not in ATTRIBUTES:
                raise TypeError(f'"{name}" is no setting: use one of {", ".join(ATTRIBUTES)}')
            setattr(self, name, value)

    # The file

    @classmethod
    def read(
        cls,
        source: str | os.PathLike[str] | Bytes,
        *,
        encoding: Encoding | str | None = None,
        lenient: bool = False,
    ) -> "Competition":
        """Reads a tournament report file (TRF), given as a path or as bytes.

        With `lenient`, points that are not the sum of a player's results are only a remark.
        """
        if isinstance(source, str | os.PathLike):
            with open(source, "rb") as file:
                source = file.read(k.MAX_TRF_SIZE + 1)
        known = k.ENCODING_DETECT
        if encoding is not None:
            known = out(c_int32, lib.cr_encoding_parse, *text_in(encoding, "encoding")).value
        arguments = *bytes_in(source, "source"), known, flags((lenient, k.TRF_LENIENT))
        event = cls.__new__(cls)
        event._competition = out(c.cr_competition, slow.cr_trf_read, *arguments)
        return event

    @property
    def remarks(self) -> list[Error]:
        """What `read` had to assume or pass over, each with its line; the first 20."""
        indexes = range(lib.cr_trf_remark_count(self._competition))
        found = (out(c.cr_error, lib.cr_trf_remark, self._competition, each) for each in indexes)
        return list(map(_from_struct, found))

    def trf(self) -> str:
        """The whole competition as TRF-2026. Lines end in CR LF: save it with `.encode()`."""
        return text_out(lib.cr_trf_write, self._competition, capacity=1 << 16)

    # Participants

    def add(
        self,
        name: str,
        *,
        rating: int | None = None,
        national_rating: int | None = None,
        title: Title | str | None = None,
        fide_id: int | None = None,
        national_id: str = "",
        federation: str = "",
        club: str = "",
        sex: Sex | str | None = None,
        birth_date: Date = None,
        birth_year: int | None = None,
        k: int | None = None,
    ) -> Participant:
        """Enters a player at their place in the ranking; those below move down one.

        A late entry gets zero-point byes in the rounds missed, which `set_bye` can change.
        """
        if birth_date is not None and birth_year is not None:
            raise TypeError("give birth_date or birth_year, not both")
        facts = facts_in(
            rating=rating,
            national_rating=national_rating,
            title=title,
            fide_id=fide_id,
            federation=federation,
            sex=sex,
            birth_date=birth_date,
            birth_year=birth_year,
            k=k,
        )
        if club != "" or national_id != "":
            # Tried elsewhere first, so that a text that is refused leaves no entry behind.
            Competition(1)._enter(name, facts, club, national_id)
        return self._enter(name, facts, club, national_id)

    def _enter(
        self, name: str, facts: c.cr_participant, club: str, national_id: str
    ) -> Participant:
        entry = self._competition, *text_in(name, "name"), facts
        player = participant_of(self, out(c_int32, lib.cr_competition_add, *entry).value)
        player.club, player.national_id = club, national_id
        return player

    def read_entries(self, source: str | os.PathLike[str] | Bytes) -> list[Participant]:
        """Enters all the players of a CSV file, or none, and returns them in the order of its rows.

        A header in English or Russian names the columns: a name or a FIDE id, and any of rating,
        national rating, national id, K, date of birth, sex, title, federation and club.
        """
        if isinstance(source, str | os.PathLike):
            with open(source, "rb") as file:
                source = file.read(k.MAX_ENTRIES_SIZE + 1)
        before = lib.cr_competition_participant_count(self._competition)
        table = bytes_in(source, "source")
        first = out(c_int32, lib.cr_competition_read_entries, self._competition, *table).value
        count = lib.cr_competition_participant_count(self._competition) - before
        return [participant_of(self, each) for each in range(first, first + count)]

    def fill_from_list(
        self,
        source: _entries.ListSource,
        ratings: Category | str = "standard",
        *,
        since: Participant | None = None,
    ) -> list[Error]:
        """Fills in what the players with a FIDE id lack, from FIDE's list. It replaces nothing.

        Returns a remark for whoever is not on the list, or has another rating or an unlike name.

        Args:
            source: The unpacked TXT or XML, as a path, bytes or a binary file.
            ratings: Which rating to take from the combined list. The standard one stands in.
            since: Those who were entered before this player are left alone.
        """
        wanted = 0 if since is None else id_in(self, since), code(Category, ratings)
        listed = out(c.cr_fide_list, lib.cr_fide_list_new, self._competition, *wanted)
        _entries.feed(listed, source)
        call(lib.cr_competition_fill_from_list, self._competition, listed)
        return _entries.remarks(listed)

    def remove(self, participant: Participant) -> None:
        """Deletes a player who was never on a board; those below move up one."""
        call(lib.cr_competition_remove, self._competition, id_in(self, participant))

    @property
    def participants(self) -> list[Participant]:
        """In the initial ranking, withdrawn ones included."""
        indexes = range(lib.cr_competition_participant_count(self._competition))
        ids = (lib.cr_competition_id_at(self._competition, index) for index in indexes)
        return [participant_of(self, each) for each in ids if each]

    def participant(self, number: int | None = None, *, id: int | None = None) -> Participant:
        """Whoever has a start number now, or an id."""
        if id is not None and number is None:
            player = participant_of(self, integer(id, "id"))
            player._facts()
            return player
        if number is None or id is not None:
            raise TypeError("give either a start number or an id")
        found = lib.cr_competition_id_of_number(self._competition, integer(number, "number"))
        if not found:
            raise _refusal(Status.NO_PARTICIPANT, f"nobody has start number {number}")
        return participant_of(self, found)

    def draw_numbers(self, seed: int) -> None:
        """Draws all start numbers by lot before round 1, and makes the ranking manual."""
        seed = integer(seed, "seed", bits=65, least=0)
        call(lib.cr_competition_draw_numbers, self._competition, seed)

    def withdraw(self, participant: Participant, round: int | None = None) -> None:
        """Leaves a player out from a round that is not yet paired, by default the next."""
        arguments = id_in(self, participant), round_in(round)
        call(lib.cr_competition_withdraw, self._competition, *arguments)

    def rejoin(self, participant: Participant, round: int | None = None) -> None:
        """Brings back a player who withdrew, by default for the next round."""
        arguments = id_in(self, participant), round_in(round)
        call(lib.cr_competition_rejoin, self._competition, *arguments)

    def set_bye(self, participant: Participant, round: int, bye: Outcome | str | None) -> None:
        """Gives a "full_bye", "half_bye" or "zero_bye" in a round to come; None takes it back.

        In a paired round it corrects a bye, and may then also give the "allocated_bye".
        """
        outcome = k.OUTCOME_NONE if bye is None else code(Outcome, bye)
        arguments = id_in(self, participant), integer(round, "round"), outcome
        call(lib.cr_competition_set_bye, self._competition, *arguments)

    def set_virtual_points(
        self, participant: Participant, round: int, points: SupportsFloat
    ) -> None:
        """Adds to a player's score for pairing one round, and makes the acceleration custom."""
        arguments = id_in(self, participant), integer(round, "round"), hundredths(points, "points")
        call(lib.cr_competition_set_virtual_points, self._competition, *arguments)

    def forbid(
        self,
        participants: Iterable[Participant],
        *,
        first_round: int = 1,
        last_round: int | None = None,
    ) -> None:
        """Keeps any two of a group from meeting in a Swiss, by default in all its rounds."""
        ids = ids_in([id_in(self, each) for each in participants])
        rounds = integer(first_round, "first_round"), round_in(last_round, "last_round")
        call(lib.cr_competition_forbid, self._competition, *ids, *rounds)

    @property
    def forbidden(self) -> list[ForbiddenGroup]:
        """The groups that `forbid` made, in order."""

        def group(index: int) -> ForbiddenGroup:
            first, last = c_int32(), c_int32()
            arguments = self._competition, index, byref(first), byref(last)
            ids = array_out(c_int32, 64, lib.cr_competition_forbidden, arguments)
            members = tuple(participant_of(self, each) for each in ids)
            return ForbiddenGroup(members, first.value, last.value or None)

        return list(map(group, range(lib.cr_competition_forbidden_count(self._competition))))

    def allow(self, group: ForbiddenGroup) -> None:
        """Deletes one of the `forbidden` groups."""
        groups = self.forbidden
        if group not in groups:
            raise Error("that is not one of this competition's forbidden groups")
        call(lib.cr_competition_remove_forbidden, self._competition, groups.index(group))

    # Rounds

    @property
    def rounds_paired(self) -> int:
        """With or without their results."""
        return int(lib.cr_competition_rounds_paired(self._competition))

    def round_date(self, round: int) -> datetime.date | None:
        """The day of a round."""
        day = lib.cr_competition_round_date(self._competition, integer(round, "round"))
        return values.date_out(day)

    def set_round_date(self, round: int, date: Date) -> None:
        """Sets the day of a round that is planned."""
        arguments = integer(round, "round"), date_in(date)
        call(lib.cr_competition_set_round_date, self._competition, *arguments)

    def boards(self, round: int | None = None) -> list[Encounter]:
        """The boards of a round, by default the last that is paired; none if it is not paired."""
        round = round_in(round) or self.rounds_paired
        count = lib.cr_competition_board_count(self._competition, round)
        return [encounter_of(self, round, number) for number in range(1, count + 1)]

    def pair(self, fixed: Boards = ()) -> list[Encounter]:
        """Pairs the next round and adds it.

        Args:
            fixed: Boards of a Swiss that the arbiter has decided, as (white, black), with None as
                black for the allocated bye. The rest are paired as if these players were absent.
        """
        call(lib.cr_competition_pair, self._competition, *boards_in(self, fixed))
        return self.boards()

    def set_boards(self, boards: Boards, round: int | None = None) -> list[Encounter]:
        """Pairs the next round by hand, or corrects an earlier one. `judge` checks the rules."""
        ids = boards_in(self, boards)
        round = round_in(round) or self.rounds_paired + 1
        call(lib.cr_competition_set_boards, self._competition, round, *ids)
        return self.boards(round)

    def unpair(self) -> None:
        """Takes back the last round, with its results. Byes that were asked for stay."""
        call(lib.cr_competition_unpair, self._competition)

    def set_result(self, board: Encounter | int, result: str, *, round: int | None = None) -> None:
        """Enters or corrects a result as people type it: "1-0", "0:1", "½", "+-", "*" for none.

        Args:
            board: An `Encounter`, or its number in `round`, by default the last that is paired.
        """
        white, black = c_int32(), c_int32()
        call(lib.cr_board_result_parse, *text_in(result, "result"), byref(white), byref(black))
        if isinstance(board, Encounter):
            if round not in (None, board.round):
                raise Error(f"the board is of round {board.round}, not {round}")
            place = integer(board.round, "round"), integer(board.number, "board")
            now = encounter_of(self, *place)
            if (now.white, now.black) != (board.white, board.black):
                message = f"board {now.number} of round {now.round} now has other players"
                raise _refusal(Status.BAD_BOARDS, message)
        else:
            place = round_in(round) or self.rounds_paired or 1, integer(board, "board")
        call(lib.cr_competition_set_result, self._competition, *place, white, black)

    # Questions that leave it as it is. They run without the GIL, so on a copy.

    def propose(self, round: int | None = None, fixed: Boards = ()) -> list[ProposedBoard]:
        """The boards that the rules give, with the reasons: for the next round, or one afresh."""
        arguments = round_in(round), *boards_in(self, fixed)
        proposal = out(c.cr_proposal, slow.cr_competition_propose, self._clone(), *arguments)
        return proposed_boards(self, proposal)

    def unplaced(self, round: int | None = None, fixed: Boards = ()) -> list[Participant]:
        """When a round has no pairing, those who cannot be placed."""
        arguments = self._clone(), round_in(round), *boards_in(self, fixed)
        ids = array_out(c_int32, k.MAX_PARTICIPANTS + 1, slow.cr_competition_unplaced, arguments)
        return [participant_of(self, each) for each in ids]

    def judge(self, boards: Boards | None = None, round: int | None = None) -> list[PairingFault]:
        """The faults of a pairing; with none, it is the right one.

        They are of the first kind that it has: every breach of an absolute rule; the criterion on
        which it first loses to the right pairing; every board with reversed colours.

        Args:
            boards: By default those of a round that is paired.
            round: By default the next for `boards`, and without them the last.
        """
        if boards is None:
            arguments = round_in(round) or self.rounds_paired, None, 0
            return faults(out(c.cr_judgement, slow.cr_competition_judge, self._clone(), *arguments))
        given = round_in(round), *boards_in(self, boards)
        return faults(out(c.cr_judgement, slow.cr_competition_judge, self._clone(), *given))

    def standings(
        self,
        tiebreaks: str | Iterable[str] | None = None,
        *,
        after_round: int | None = None,
        edition: int | None = None,
        unrated_rating: int | None = None,
        sex: Sex | str | None = None,
        born_since: int | None = None,
        born_until: int | None = None,
        rating_below: int | None = None,
        club: str = "",
    ) -> Standings:
        """Ranks by points, then by each tie-break of C.07 in turn.

        Args:
            tiebreaks: Codes such as "BH/C1"; by default the competition's, or else the usual ones.
            after_round: By default, the last in which a result is known.
            edition: In place of `tiebreak_edition`: 2026 or 2024.
            unrated_rating: In place of the setting.
            sex: This and the rest choose a group, as for a prize. The years are inclusive.
        """
        options = c.cr_standings_options(
            after_round=round_in(after_round, "after_round"),
            edition=number_in(edition, "edition"),
            unrated_rating=number_in(unrated_rating, "unrated_rating"),
            sex=values.SEX.write(sex, "sex"),
            born_since=number_in(born_since, "born_since"),
            born_until=number_in(born_until, "born_until"),
            rating_below=number_in(rating_below, "rating_below"),
            club=values.short_text_in(club, "club", c.cr_standings_options.club.size),
        )
        codes = (None, 0) if tiebreaks is None else text_in(tiebreaks_in(tiebreaks), "tiebreaks")
        table = out(c.cr_standings, slow.cr_standings_new, self._clone(), *codes, options)
        return Standings(self, table)

    # As a value

    def _clone(self) -> c.cr_competition:
        return out(c.cr_competition, lib.cr_competition_clone, self._competition)

    def copy(self) -> "Competition":
        """An independent copy. Its participants are its own, with the same ids."""
        clone = type(self).__new__(type(self))
        clone._competition = self._clone()
        return clone

    def __copy__(self) -> "Competition":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Competition":
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return type(self).read, (self.trf().encode(),)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Competition):
            return NotImplemented
        return self.trf() == other.trf()

    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        players = lib.cr_competition_participant_count(self._competition)
        rounds = f"{self.rounds_paired} of {self.rounds} rounds paired"
        return f"<Competition: {self.system}, {players} players, {rounds}>"
