"""Random tournaments with byes and forfeits, written as TRF without the library's help."""

import random
from dataclasses import dataclass, field

GAMES = ["10", "01", "=="]
UNRATED_GAMES = ["WL", "LW", "DD"]
FORFEITS = ["+-", "-+", "+-", "-+", "--"]


@dataclass
class Round:
    opponent: int = 0
    color: str = "-"
    sign: str = "Z"


@dataclass
class Event:
    kind: str  # record 192
    planned: int
    ratings: list[int]
    win: float = 1
    draw: float = 0.5
    rounds: list[dict[int, Round]] = field(default_factory=list)

    @property
    def numbers(self) -> range:
        return range(1, len(self.ratings) + 1)

    @property
    def is_swiss(self) -> bool:
        return "ROBIN" not in self.kind

    def record(self, number: int) -> list[Round]:
        return [played.get(number, Round()) for played in self.rounds]

    def points(self, number: int) -> float:
        signs = [entry.sign for entry in self.record(number)]
        return sum(self.win * (sign in "1W+UF") + self.draw * (sign in "=DH") for sign in signs)

    def trf(self) -> str:
        lines = ["012 Generated", f"062 {len(self.ratings)}", f"142 {self.planned}"]
        lines.append(f"192 {self.kind}")
        if self.win != 1:
            lines.append(f"162  W{self.win:4.1f}    D{self.draw:4.1f}    P{self.win:4.1f}")
        for number, rating in enumerate(self.ratings, 1):
            line = f"001 {number:4}      {f'Player {number}':33} {rating or '':4}"
            line = f"{line:80}{self.points(number):4.1f} {number:4}"
            for entry in self.record(number):
                line += f"  {entry.opponent or '0000':4} {entry.color} {entry.sign}"
            lines.append(line)
        return "\n".join(lines) + "\n"


def play(chance: random.Random, white: int, black: int, forfeits: float) -> dict[int, Round]:
    results = UNRATED_GAMES if chance.random() < 0.03 else GAMES
    signs = chance.choice(FORFEITS if chance.random() < forfeits else results)
    return {white: Round(black, "w", signs[0]), black: Round(white, "b", signs[1])}


def ratings(chance: random.Random, players: int) -> list[int]:
    unrated = chance.choice([0, 0, players // 4])
    rated = [chance.randrange(1400, 2700, chance.choice([1, 50])) for _ in range(players - unrated)]
    return sorted(rated, reverse=True) + [0] * unrated


def swiss(chance: random.Random, players: int, rounds: int, absences: float) -> Event:
    """Neighbours in the table meet, unless they have; no other rule of pairing is kept."""
    event = Event("FIDE_DUTCH", rounds, ratings(chance, players))
    present = {}
    for number in event.numbers:
        first = chance.randrange(rounds) if chance.random() < absences else 0
        last = chance.randrange(first, rounds) if chance.random() < 2 * absences else rounds
        present[number] = range(first, last + 1) if number > 2 else range(rounds)
    for index in range(rounds):
        played, waiting = {}, []
        for number in event.numbers:
            if index in present[number] and number > 2 and chance.random() < absences:
                played[number] = Round(sign=chance.choice("HHZZF"))
            elif index in present[number]:
                waiting.append(number)
        waiting.sort(key=lambda number: event.points(number) + chance.random())
        while len(waiting) > 1:
            one = waiting.pop()
            met = {entry.opponent for entry in event.record(one)}
            other = next((n for n in reversed(waiting) if n not in met), waiting[-1])
            waiting.remove(other)
            white, black = chance.sample([one, other], 2)
            played |= play(chance, white, black, absences)
        event.rounds.append(played | {number: Round(sign="U") for number in waiting})
    return event


def round_robin(chance: random.Random, players: int, cycles: int, forfeits: float) -> Event:
    seats = players + players % 2
    kind = "BERGER_ROUNDROBIN" if cycles == 1 else "BERGER_DOUBLEROUNDROBIN"
    event = Event(kind, cycles * (seats - 1), ratings(chance, players))
    for index in range(event.planned):
        circle = [(index + i) % (seats - 1) + 1 for i in range(seats - 1)] + [seats]
        played: dict[int, Round] = {}
        for i in range(seats // 2):
            pair = circle[i], circle[-1 - i]
            white, black = pair if (index % (seats - 1) + index // (seats - 1)) % 2 else pair[::-1]
            if max(pair) <= players:
                played |= play(chance, white, black, forfeits)
        event.rounds.append(played)
    # gacrux does not strike out those who leave early, so everybody plays half of the games.
    for number in event.numbers:
        if 2 * sum(entry.sign in "10=WDL" for entry in event.record(number)) < event.planned:
            return round_robin(chance, players, cycles, forfeits)
    return event


def any_event(seed: int) -> Event:
    chance = random.Random(seed)
    absences = chance.choice([0.05, 0.1, 0.25])
    if seed % 5 == 0:
        event = round_robin(chance, chance.randint(4, 12), chance.choice([1, 1, 2]), absences)
    else:
        event = swiss(chance, chance.randint(12, 40), chance.randint(4, 11), absences)
    if seed % 7 == 0:
        event.win, event.draw = 3, 1
    if seed % 11 == 0 and event.is_swiss:
        event.planned += 2
    return event
