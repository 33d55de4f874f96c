"""The regulations of an event: what the Laws leave to the organiser."""

import itertools
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Generic, NoReturn, TypeVar

from . import _constants as k
from . import _types as c
from ._calls import call, code, hundredths, integer, lib, out, points
from ._named import N, member
from .enums import Category, Quickplay

__all__ = ["Rules"]

T = TypeVar("T")

# The cr_rule of each name, those of a later release of the library included.
CODES = {
    name.decode(): rule
    for rule, name in enumerate(itertools.takewhile(bool, map(lib.cr_rule_name, itertools.count())))
}


@dataclass
class _Setting(Generic[T]):
    """An attribute of `Rules`, with the way its value comes from C and goes there."""

    read: Callable[[int], T]
    write: Callable[[Any, str], int]

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, rules: "Rules | None", owner: type) -> T:
        if rules is None:
            return self  # type: ignore[return-value]
        return self.read(lib.cr_rules_get(rules._rules, CODES[self.name]))

    def __set__(self, rules: "Rules", value: NoReturn) -> NoReturn:
        raise AttributeError(f"Rules are immutable: use rules.replace({self.name}=...)")


def _switch_in(value: object, name: str) -> int:
    if value not in (False, True):
        raise TypeError(f"{name} must be True or False")
    return 1 if value else 0


def _switch() -> _Setting[bool]:
    return _Setting(bool, _switch_in)


def _number() -> _Setting[int]:
    return _Setting(int, lambda value, name: integer(value, name, bits=64, least=0))


def _points() -> _Setting[Decimal]:
    return _Setting(points, hundredths)


def _member(kind: type[N]) -> _Setting[N]:
    return _Setting(lambda value: member(kind, value), lambda value, _: code(kind, value))


def _automatic(setting: _Setting[T]) -> _Setting[T | None]:
    return _Setting(
        lambda value: None if value == k.AUTO else setting.read(value),
        lambda value, name: k.AUTO if value is None else setting.write(value, name),
    )


class Rules:
    """A value for each setting, starting from `Rules.fide()` or `Rules.online()`. Immutable.

    Settings are given as keywords and read as attributes. None means that the value follows from
    the other settings and the time control. `settings()` lists them, and the header
    chessrules/rules.h says what each means.
    """

    __slots__ = ("__weakref__", "_rules")

    category = _automatic(_member(Category))
    supervised = _switch()
    penalty_ms = _automatic(_number())
    touch_move = _switch()
    illegal_moves = _switch()
    illegal_position_draws = _switch()
    draw_offers = _switch()
    first_offer_move = _number()
    automatic_threefold = _switch()
    automatic_fifty_moves = _switch()
    resignation_needs_mate = _switch()
    default_time_ms = _number()
    first_increment = _switch()
    first_moves_timed = _switch()
    observed_flags = _switch()
    quickplay = _member(Quickplay)
    take_back_ending = _switch()
    win_points = _points()
    draw_points = _points()
    loss_points = _points()
    forfeit_win_points = _automatic(_points())
    forfeit_loss_points = _points()
    solver_nodes = _number()
    solver_bytes = _number()
    lag_gain_ms = _number()
    lag_max_ms = _number()
    first_move_ms = _number()
    absence_ms = _number()

    def __init__(self, **settings: object) -> None:
        self._rules = _changed(out(c.cr_rules, lib.cr_rules_new, k.PRESET_FIDE), settings)

    @staticmethod
    def _own(handle: c.cr_rules) -> "Rules":
        rules = Rules.__new__(Rules)
        rules._rules = handle
        return rules

    @staticmethod
    def fide(**settings: object) -> "Rules":
        """The Laws over the board, with any changes; the same as `Rules()`."""
        return Rules(**settings)

    @staticmethod
    def online(**settings: object) -> "Rules":
        """FIDE's Online Chess Regulations, with any changes."""
        return Rules._own(_changed(out(c.cr_rules, lib.cr_rules_new, k.PRESET_ONLINE), settings))

    def replace(self, **settings: object) -> "Rules":
        """These rules with some changes."""
        return Rules._own(_changed(out(c.cr_rules, lib.cr_rules_clone, self._rules), settings))

    def settings(self) -> dict[str, object]:
        """Every setting by name."""
        return {name: getattr(self, name) for name in _SETTINGS}

    def __repr__(self) -> str:
        def spelled(preset: str) -> list[str]:
            usual = getattr(Rules, preset)().settings()
            return [f"{name}={value!r}" for name, value in own.items() if value != usual[name]]

        own = self.settings()
        nearest = min("fide", "online", key=lambda preset: len(spelled(preset)))
        return f"Rules.{nearest}({', '.join(spelled(nearest))})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rules):
            return NotImplemented
        return self.settings() == other.settings()

    def __hash__(self) -> int:
        return hash(tuple(self.settings().values()))

    def __getstate__(self) -> dict[str, object]:
        return self.settings()

    def __setstate__(self, settings: dict[str, object]) -> None:
        Rules.__init__(self, **settings)


_SETTINGS = {name: value for name, value in vars(Rules).items() if isinstance(value, _Setting)}


def _changed(handle: c.cr_rules, settings: Mapping[str, object]) -> c.cr_rules:
    for name, value in settings.items():
        if name not in _SETTINGS:
            raise TypeError(f'"{name}" is no setting: use one of {", ".join(_SETTINGS)}')
        call(lib.cr_rules_set, handle, CODES[name], _SETTINGS[name].write(value, name))
    return handle


def rules_of(game: c.cr_game) -> Rules:
    """The values that the settings have in a game."""
    return Rules(
        **{name: each.read(lib.cr_game_rule(game, CODES[name])) for name, each in _SETTINGS.items()}
    )
