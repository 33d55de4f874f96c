import csv
import re
from collections import defaultdict
from decimal import ROUND_HALF_UP, Decimal

from command import DATA, CommandTest

CLUB = DATA / "rating" / "club.pgn"
PLAYERS = DATA / "rating" / "players.csv"
SCORES = {"1-0": Decimal(1), "1/2-1/2": Decimal("0.5"), "0-1": Decimal(0)}


def fide_table(name):
    with (DATA / name).open() as file:
        return [[int(cell) for cell in row] for row in list(csv.reader(file, delimiter="\t"))[1:]]


def rounded(value):
    return int(value.quantize(1, ROUND_HALF_UP))


def rate_independently(text):
    """Each player's figures for a rapid event of rated players, from FIDE's printed tables."""
    expected = {
        sign * gap: Decimal(50 + sign * (percent - 50)) / 100
        for low, high, percent in fide_table("expected-scores.tsv")
        for gap in range(low, high + 1)
        for sign in (1, -1)
    }
    differences = dict(fide_table("rating-differences.tsv"))
    games = defaultdict(list)
    for block in text.split("[Event ")[1:]:
        tags = dict(re.findall(r'\[(\w+) "(.*)"\]', block))
        white, black = int(tags["WhiteElo"]), int(tags["BlackElo"])
        if abs(white - black) < 600 or max(white, black) <= 2600:
            games[int(tags["WhiteFideId"]), white].append((black, SCORES[tags["Result"]]))
            games[int(tags["BlackFideId"]), black].append((white, 1 - SCORES[tags["Result"]]))

    figures = {}
    for (fide_id, rating), played in games.items():
        score = sum(points for _, points in played)
        average = rounded(Decimal(sum(opponent for opponent, _ in played)) / len(played))
        k = min(10 if rating >= 2400 else 20, 700 // len(played))
        due = sum(expected[max(-400, min(400, rating - opponent))] for opponent, _ in played)
        figures[fide_id] = {
            "rating": rating,
            "games": len(played),
            "score": float(score),
            "average": average,
            "performance": average + differences[rounded(100 * score / len(played))],
            "k": k,
            "change": float(k * (score - due)),
            "new_rating": rating + rounded(k * (score - due)),
        }
    return figures


def game(moves="1. e4 e5", **tags):
    """A game that White wins, unless the tags say otherwise."""
    usual = {"Event": "Test", "Date": "2026.01.01", "White": "A", "Black": "B", "Result": "1-0"}
    tags = usual | {"WhiteElo": "2700", "BlackElo": "2150", "TimeControl": "5400+30"} | tags
    pairs = "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
    return f"{pairs}\n{moves}\n\n"


class Rate(CommandTest):
    def players(self, *arguments, **options):
        return {
            row["name"]: row
            for row in self.chessrules("rate", "--json", *arguments, **options).objects
        }

    def line_of_white(self, text, *options):
        return self.players("-", *options, stdin=text)["A"]["lines"][0]

    def test_a_championship_agrees_with_an_independent_calculation(self):
        path = self.corpus("games/rapid-championship-results.pgn")
        want = rate_independently(path.read_text(encoding="utf-8"))
        rows = self.chessrules("rate", "--json", path).objects
        self.assertGreater(len(want), 100)
        self.assertEqual({row["list"] for row in rows}, {"rapid"})
        self.assertEqual(
            {row["fide_id"]: {key: row[key] for key in want[row["fide_id"]]} for row in rows}, want
        )

    def test_table(self):
        lines = self.chessrules("rate", CLUB, "--players", PLAYERS).lines
        self.assertEqual(lines[0], "The standard list: 6 players, 15 games")
        rows = [re.split(r"\s\s+", line) for line in lines[3:9]]
        # 10 x (3.5 - 0.82 - 3 x 0.92), and 1964 - 50 for the newcomer, with two draws added.
        self.assertEqual(
            rows[0],
            ["Placeholder, Anna", "2410", "4.5", "4", "3.5", "1934", "2270", "10", "-0.80", "2409"],
        )
        self.assertEqual([row[7] for row in rows], ["10", "10", "40", "-", "40", "20*"])
        self.assertEqual(rows[3][-2:], ["1914", "first rating"])
        report = "\n".join(lines)
        self.assertRegex(
            report, r"line \d+: Sample, Dmitri - Example, Eva: the game was not played"
        )
        self.assertIn("Placeholder, Boris - Sample, Zoë: the game has no result", report)
        self.assertIn("Newcomer, Nina, for White: the opponent is unrated", report)
        self.assertIn("* K is assumed", report)

    def test_russian(self):
        out = self.chessrules("rate", "--lang", "ru", CLUB).out
        self.assertIn("6 игроков, 15 партий", out)
        self.assertIn("партия не была сыграна", out)

    def test_a_bye_has_no_opponent(self):
        self.assertIsNone(self.line_of_white(game("", Black="bye"))["against"])
        self.assertIn(
            "A - bye: the game was not", self.chessrules("rate", "-", stdin=game(Black="bye")).out
        )

    def test_options(self):
        for text, options, key, want in [
            (game(), ["--k", "30"], "change", 0.9),
            (game(), ["--date", "2025-01-01"], "change", 0.8),
            (game(), ["--list", "blitz"], "exclusion", "other_list"),
            (game(TimeControl="fast"), [], "notes", ["time_unknown"]),
            (game(TimeControl="fast"), ["--time", "15+10"], "change", 0.8),
            (game(TimeControl="2700+30"), ["--approved"], "exclusion", None),
            (game(""), ["--no-moves", "forfeit"], "exclusion", "unplayed"),
            (game("") + game() * 2, [], "exclusion", "unplayed"),
            (game("") + game() * 2, ["--no-moves", "played"], "exclusion", None),
        ]:
            with self.subTest(options):
                self.assertEqual(self.line_of_white(text, *options)[key], want)

    def test_a_faulty_game_is_named_and_left_out(self):
        for text, cause in [
            (game(BlackElo="21x0"), 'BlackElo tag holds "21x0"'),
            (game(WhiteFideId="abc"), "not a FIDE id"),
            (game(Result="won"), "not a result"),
            (game("1. e4 e5 0-1"), "says 1-0, but the moves end in 0-1"),
        ]:
            with self.subTest(cause):
                output = self.chessrules("rate", "--json", self.file(game() + text), status=1)
                self.assertRegex(output.err, "games.pgn:12: .*" + cause)
                self.assertEqual(output.objects[0]["games"], 1)

    def test_players_file(self):
        games = self.file(game(White="Заглушкин, Иван"))
        table = self.file("ФИО;K\r\nЗаглушкин Иван;40\r\nЛишний;20\r\n".encode("cp1251"), "k.csv")
        self.assertEqual(self.players(games, "--players", table)["Заглушкин, Иван"]["k"], 40)
        self.assertIn(
            "in the games\n    Лишний", self.chessrules("rate", games, "--players", table).out
        )

        table = self.file("name;k\nA;ten\n", "k.csv")
        output = self.chessrules("rate", games, "--players", table, status=1)
        self.assertIn('k.csv:2: "ten" is not a K', output.err)
        self.assertEqual(output.out, "")

    def test_nothing_to_rate(self):
        self.assertIn("no games", self.chessrules("rate", "-", status=1).err)
        himself = game() + game(Black="a", BlackElo="2700")
        self.assertRegex(
            self.chessrules("rate", "-", stdin=himself, status=1).err,
            "-:12: .*both White and Black",
        )

    def test_wrong_usage(self):
        for arguments in [
            [],
            [CLUB, CLUB],
            ["missing.pgn"],
            [CLUB, "--players", "missing.csv"],
            [CLUB, "--k", "0"],
            [CLUB, "--no-moves", "maybe"],
        ]:
            with self.subTest(arguments):
                self.assertEqual(self.chessrules("rate", *arguments, status=2).out, "")
