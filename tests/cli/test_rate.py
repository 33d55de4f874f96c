import csv
import re
from collections import defaultdict
from decimal import ROUND_HALF_UP, Decimal

from command import DATA, CommandTest

FILES = DATA / "rating"
CLUB = FILES / "club.pgn"
PLAYERS = FILES / "players.csv"
EVENT = DATA / "trf" / "clean.trf"
SCORES = {"1-0": Decimal(1), "1/2-1/2": Decimal("0.5"), "0-1": Decimal(0)}


def fide_table(name):
    with (DATA / name).open() as file:
        return [[int(cell) for cell in row] for row in list(csv.reader(file, delimiter="\t"))[1:]]


def rounded(value):
    return int(value.quantize(1, ROUND_HALF_UP))


def rapid_games(pgn):
    """The opponents and scores that count, under each player's id and rating."""
    games = defaultdict(list)
    for block in pgn.split("[Event ")[1:]:
        tags = dict(re.findall(r'\[(\w+) "(.*)"\]', block))
        white, black = int(tags["WhiteElo"]), int(tags["BlackElo"])
        if abs(white - black) < 600 or max(white, black) <= 2600:
            games[int(tags["WhiteFideId"]), white].append((black, SCORES[tags["Result"]]))
            games[int(tags["BlackFideId"]), black].append((white, 1 - SCORES[tags["Result"]]))
    return games


def reported_games(trf):
    """The same under each start number and rating, from the columns of the records 001."""
    lines = [line for line in trf.splitlines() if line.startswith("001")]
    ratings = {int(line[4:8]): int(line[48:52].strip() or 0) for line in lines}
    games = defaultdict(list)
    for line in lines:
        number = int(line[4:8])
        for other, sign in re.findall(r"(\d+) [wb] ([10=])", line[90:]):
            if ratings[number] and ratings[int(other)]:
                score = Decimal(sign.replace("=", "0.5"))
                games[number, ratings[number]].append((ratings[int(other)], score))
    return games


def rate_independently(games, given_k=None):
    """Each rated player's figures, from FIDE's printed tables."""
    expected = {
        sign * gap: Decimal(50 + sign * (percent - 50)) / 100
        for low, high, percent in fide_table("expected-scores.tsv")
        for gap in range(low, high + 1)
        for sign in (1, -1)
    }
    differences = dict(fide_table("rating-differences.tsv"))
    figures = {}
    for (player, rating), played in games.items():
        score = sum(points for _, points in played)
        average = rounded(Decimal(sum(opponent for opponent, _ in played)) / len(played))
        k = min(given_k or (10 if rating >= 2400 else 20), 700 // len(played))
        due = sum(expected[max(-400, min(400, rating - opponent))] for opponent, _ in played)
        calculated = rating + rounded(k * (score - due))
        figures[player] = {
            "rating": rating,
            "games": len(played),
            "score": float(score),
            "average": average,
            "performance": average + differences[rounded(100 * score / len(played))],
            "k": k,
            "change": float(k * (score - due)),
            "new_rating": calculated if calculated >= 1400 else None,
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
        want = rate_independently(rapid_games(path.read_text(encoding="utf-8")))
        rows = self.chessrules("rate", "--json", path).objects
        self.assertGreater(len(want), 100)
        self.assertEqual({row["list"] for row in rows}, {"rapid"})
        self.assertEqual(
            {row["fide_id"]: {key: row[key] for key in want[row["fide_id"]]} for row in rows}, want
        )

    def assert_report_file_agrees(self, path):
        want = rate_independently(reported_games(path.read_text(encoding="utf-8")), given_k=20)
        rows = self.chessrules("rate", "--json", "--k=20", "--date=2025-01-01", path).objects
        got = {row["number"]: row for row in rows if row["rating"] and row["games"]}
        self.assertEqual(got.keys(), want.keys())
        for number, figures in want.items():
            self.assertEqual({key: got[number][key] for key in figures}, figures)

    def test_a_report_file_agrees_with_an_independent_calculation(self):
        self.assert_report_file_agrees(EVENT)

    def test_real_report_files_agree_too(self):
        paths = sorted(self.corpus("tournaments").glob("s*.trf"))
        self.assertGreater(len(paths), 20)
        for path in paths:
            with self.subTest(path.name):
                self.assert_report_file_agrees(path)

    def test_a_report_file_is_told_by_its_content(self):
        out = self.chessrules("rate", "-", stdin=EVENT.read_bytes()).out
        self.assertIn("round 3: Echo, Eve - Charlie, Carl: the game was not played", out)
        self.assertEqual(self.chessrules("rate", self.file(EVENT.read_bytes())).out, out)
        self.assertEqual(self.line_of_white(game("1. e4 e5 {\n102 moves later}"))["score"], 1)

    def test_a_faulty_report_file(self):
        path = DATA / "trf" / "error-points-column.trf"
        self.assertRegex(self.chessrules("rate", path, status=1).err, r"column.trf:\d+: ")
        self.assertIn("7 players", self.chessrules("rate", "--lenient", path).out)
        unpaired = b"".join(line[:80] + b" 0.0\n" for line in EVENT.read_bytes().splitlines()[-7:])
        self.assertIn("no games", self.chessrules("rate", "-", stdin=unpaired, status=1).err)

    def test_the_russian_federations_rating(self):
        table = self.file("ФИО;Рейтинг ФШР\nA;1300\nB;1293\n", "national.csv")
        games = self.file(game(TimeControl="60+0"))
        rows = self.players(games, "--fshr", "--players", table)
        self.assertEqual(
            [(row["k"], row["new_rating"]) for row in rows.values()], [(50, 1325), (50, 1269)]
        )
        out = self.chessrules("rate", "--fshr", EVENT).out
        self.assertIn("The ФШР standard list", out)
        self.assertTrue(out.endswith("the ordinary one is taken for it (--players)\n"))
        table = self.file("name;national rating\nA;1300\n", "national.csv")
        self.assertIn(
            "(--players)\n    B\n", self.chessrules("rate", games, "--fshr", "--players", table).out
        )
        # 60 x -0.08
        self.assertRegex(out, r"Golf, Gina +1000 .* 60 +-4.80 +1000")

    def test_a_result_that_the_board_contradicts(self):
        for options in [], ["--json"]:
            output = self.chessrules("rate", *options, FILES / "mated-winner.pgn", status=1)
            self.assertRegex(
                output.err, r"pgn:1: Sample, Alpha - Sample, Bravo: .*contradicts the board"
            )
        self.assertEqual([row["new_rating"] for row in output.objects], [1800, 1800])

    def test_a_duplicate_and_unknown_players_are_named_and_left_out(self):
        for name, line, cause in [
            ("duplicate.pgn", 13, "Sample, Alpha - Sample, Bravo: the game is a duplicate"),
            ("nn.pgn", 1, "NN - NN: a player is unknown"),
        ]:
            with self.subTest(name):
                self.assertIn(f"line {line}: {cause}", self.chessrules("rate", FILES / name).out)
                output = self.chessrules("rate", "--json", FILES / name)
                self.assertIn(f"{name}:{line}: {cause}", output.err)
                totals = [(row["total"], row["new_rating"]) for row in output.objects]
                self.assertEqual(totals, [(1, 1810), (0, 1790)])

    def test_one_id_under_two_unlike_names(self):
        output = self.chessrules("rate", "--json", FILES / "one-id-two-names.pgn", status=1)
        self.assertRegex(output.err, 'pgn:14: .*900001 .*"Example, Charlie" and "Sample, Alpha"')
        ids = [(row["fide_id"], row["refused_id"]) for row in output.objects]
        self.assertEqual(ids, [(None, 900001), (900001, None), (None, None), (None, None)])

        output = self.chessrules(
            "rate", "--json", CLUB, "--players", FILES / "wrong-id.csv", status=1
        )
        self.assertRegex(output.err, 'csv:2: .*900005 .*"Sample, Dmitri" and "Example, Eva"')
        self.assertNotIn(40, [row["k"] for row in output.objects])

    def test_two_start_numbers_with_one_id_stay_two_players(self):
        for name in b"Bravo, Beth", b"Alpha, Adam":
            text = (
                EVENT.read_bytes().replace(b"90000022", b"90000011").replace(b"Bravo, Beth", name)
            )
            output = self.chessrules("rate", "--json", "-", stdin=text, status=1)
            self.assertIn("round 1: ", output.err)
            refused = {row["number"]: row["refused_id"] for row in output.objects}
            self.assertEqual(refused, dict.fromkeys(range(1, 8)) | {2: 90000011})

    def test_names_in_either_order_are_one_player(self):
        out = self.chessrules("rate", FILES / "name-order.pgn").out
        self.assertIn("2 players", out)
        self.assertIn("matched as one player\n    Sample, Alpha\n    Sample, Bravo", out)

    def test_namesakes_are_kept_apart(self):
        games = game(WhiteElo="1500") + game(WhiteElo="2100", Black="C")
        out = self.chessrules("rate", "-", stdin=games).out
        self.assertIn("4 players", out)
        self.assertIn("tell them apart\n    A (2100)\n    A (1500)", out)

    def test_facts_that_do_not_settle_k(self):
        for table, name in ("list-games.csv", "Placeholder, Boris"), ("age.csv", "Sample, Zoë"):
            row = self.players(CLUB, "--players", FILES / table)[name]
            self.assertEqual((row["k"], row["k_assumed"]), (20, True))

    def test_check_gives_the_same_category(self):
        for tag, category, in_minutes in [
            ("90+30", "standard", True),
            ("15+3", "rapid", True),
            ("3+2", "blitz", True),
            ("180+2", "blitz", False),
            ("60+1", "blitz", False),
            ("5400/40+30:1800+30", "standard", False),
        ]:
            with self.subTest(tag):
                text = game("1. e4 e5 1-0", TimeControl=tag)
                [checked] = self.chessrules("check", "--json", "-", stdin=text).objects
                rated = self.players("-", stdin=text)["A"]
                self.assertEqual((checked["category"], rated["list"]), (category, category))
                self.assertEqual("time_in_minutes" in rated["lines"][0]["notes"], in_minutes)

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
            [CLUB, "--fshr", "--k", "20"],
            [CLUB, "--no-moves", "maybe"],
        ]:
            with self.subTest(arguments):
                self.assertEqual(self.chessrules("rate", *arguments, status=2).out, "")
