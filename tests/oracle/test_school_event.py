"""A school's event, run through the command alone, and then checked by gacrux."""

import importlib.util
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "cli"))

from event import EventTest, Page, csv_rows

TIEBREAKS = ["BH/C1", "BH", "SB", "DE", "WIN"]
TYPED = {
    "1-0": (1, 0),
    "1:0": (1, 0),
    "0-1": (0, 1),
    "0:1": (0, 1),
    "½": (0.5, 0.5),
    "=": (0.5, 0.5),
}
FORFEIT = {"+-": (1, 0)}
LONG_NAME = "Длиннофамильная-Образцова Имярек Имярековна"


def entry_list():
    """As Excel saves it in Russia."""
    rows = ["№;Фамилия Имя;Класс;Пол;Дата рождения;Рейтинг"]
    for number in range(1, 32):
        name = LONG_NAME if number == 7 else f"Ученик-{number:02} Имярек"
        sex = "ж" if number % 3 == 1 else "м"
        rating = 1700 - 20 * number if number <= 20 else ""
        born = f"{number % 28 + 1:02}.05.{2013 + number % 4}"
        rows.append(f"{number};{name};{5 + number % 3} «А»;{sex};{born};{rating}")
    return "\r\n".join([*rows, ""]).encode("windows-1251")


class SchoolEvent(EventTest):
    def play_round(self, number, chance):
        """Returns the names on each board, and keeps the points in a tally of its own."""
        rows = csv_rows(self.do("pair", "--csv").out)[1:]
        games = [(row[2], row[6]) for row in rows if row[0]]
        self.points.update(row[2] for row in rows if row[6] == "bye")
        results = [chance.choice(list(TYPED)) for _ in games]
        if number == 3:
            results[0] = "1-0"
        if number == 5:
            results[4] = "+-"
        if number % 2:
            self.do("results", *results)
        else:
            for board in chance.sample(range(len(games)), len(games)):
                self.do("result", board + 1, results[board])
        for game, result in zip(games, results, strict=True):
            self.points.update(dict(zip(game, (TYPED | FORFEIT)[result], strict=True)))
        return games

    def number_of(self, name):
        return self.column("Name", "players").index(name) + 1

    def play_event(self):
        self.points, chance, games = Counter(), random.Random(2026), {}
        self.do("new", "rounds=7", "name=Первенство школы", "city=Город", "start_date=14.03.2026")
        self.do("import", self.file(entry_list(), "ученики.csv"))
        for number in range(1, 8):
            games[number] = self.play_round(number, chance)
            if number == 1:
                self.do("add", "Опоздавший Имярек", "rating=1555", "born=2014", "sex=м")
            if number == 4:
                self.do("result", 1, "0-1", "--round", 3)
                self.points.update(dict(zip(games[3][0], (-1, 1), strict=True)))
                self.do("withdraw", self.number_of("Ученик-12 Имярек"))
        played = Counter(name for boards in games.values() for game in boards for name in game)
        self.assertEqual((played["Опоздавший Имярек"], played["Ученик-12 Имярек"]), (6, 4))
        self.assertIn("The event is over.", self.do("status").lines)

    def check_sheets(self):
        for sheet, rows in [
            (["players"], 32),
            (["pairings"], 17),
            (["pairings", "--by-name", "--round", 3], 32),
            (["standings"], 32),
            (["standings", "--sex", "ж"], 11),
            (["crosstable"], 32),
        ]:
            for language in "en", "ru":
                asked = [*sheet, "--lang", language]
                self.assertIn(LONG_NAME, self.do(*asked).out)
                page = Page(self.do(*asked, "--html").out)
                for table in csv_rows(self.do(*asked, "--csv").out, language), page.rows:
                    self.assertEqual(len(table), 1 + rows, asked)
                    self.assertTrue(any(LONG_NAME in row for row in table))

    def gacrux(self, program, *options):
        command = [sys.executable, "-m", f"gacrux.{program}", "-i", self.path, "-b", "utf-8"]
        command += ["-d", "T", *options]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout

    def test_seven_rounds(self):
        self.play_event()
        self.check_sheets()
        ours = sorted(self.do("standings", "--json").objects, key=lambda row: row["number"])
        self.assertEqual({row["name"]: row["points"] for row in ours}, dict(self.points))
        if not importlib.util.find_spec("gacrux"):
            self.skipTest("gacrux needs Python 3.11")

        codes = [f"{code}/V2026" for code in TIEBREAKS]
        _, *lines = self.gacrux(
            "tiebreakchecker", "-s", "-n", "7", "-t", "PTS", *codes
        ).splitlines()
        self.assertEqual(
            [
                [row["number"], row["rank"], row["points"], *row["tiebreaks"].values()]
                for row in ours
            ],
            [[float(cell) for cell in line.split("\t")] for line in lines],
        )
        # The places in the file, by the tie-breaks that the file names.
        self.assertIn("Check: True", self.gacrux("tiebreakchecker", "-s", "-c"))
        # Round 4 was paired from the result that was corrected later.
        rounds = self.gacrux("pairingchecker", "-c").split("Round #")[1:]
        self.assertEqual([text[0] for text in rounds if "pairing" not in text], list("123567"))
