from command import CommandTest


class Elo(CommandTest):
    def calculate(self, line):
        [got] = self.chessrules("elo", "--json", *line.split()).objects
        return got

    def test_shows_its_working(self):
        self.assertEqual(
            self.chessrules("elo", "1600", "1800:1", "2100:0", "u:1", "--k", "20").lines,
            [
                "Opponent  Score  Difference   Expected     Change",
                "    1800      1        -200       0.24     +15.20",
                "    2100      0        -400       0.08      -1.60  400-point rule",
                "       -      1  not rated: the opponent is unrated",
                "",
                "Score           1 of 2, on the standard list",
                "Performance     1950, against an average of 1950",
                "K               20",
                "Change          20 x (1 - 0.32) = +13.60, rounded to +14",
                "New rating      1614",
            ],
        )

    def test_scores(self):
        draws = ["0.5", "0,5", ".5", "0.500", "½", "1/2", "="]
        cases = [("1", 15.2, 15), ("0", -4.8, -5)] + [(draw, 5.2, 5) for draw in draws]
        for score, change, rounded in cases:
            with self.subTest(score):
                got = self.calculate(f"1600 1800:{score} --k 20")
                self.assertEqual((got["change"], got["rounded"]), (change, rounded))

    def test_k(self):
        for options, k, assumed in [
            ("", 20, True),
            ("--games 29", 40, False),
            ("--games 77", 20, True),
            ("--games 77 --peak 2300", 20, False),
            ("--peak 2400", 10, False),
            ("--born 2008 --date 2026-12-31", 40, False),
            ("--born 2008 --date 01.01.2027", 20, False),
            ("--born 1950", 20, False),
        ]:
            with self.subTest(options):
                got = self.calculate(f"2000 2000:1 {options}")
                self.assertEqual((got["k"], got["k_assumed"]), (k, assumed))
        self.assertIn(
            "38, lowered from 40", self.chessrules("elo", "--k=40", "2000", *["2000:1"] * 18).out
        )

    def test_list_and_date(self):
        self.assertEqual(self.calculate("2700 2150:1")["change"], 0.3)
        self.assertEqual(self.calculate("2700 2150:1 --date 2025-09-30")["change"], 0.8)
        self.assertEqual(self.calculate("2700 2150:1 --list rapid")["change"], 0.8)

    def test_a_period_of_two_events(self):
        out = self.chessrules("elo", "2000", "@1990", "2020:=", "@2000", "2030:=", "--k=10").out
        self.assertIn("Event 1, played at 1990: +0.40", out)
        self.assertIn("New rating      2001", out)

    def test_first_rating(self):
        games = ["1902:0.5", "1877:0.5", "1884:1", "2012:0", "1832:1"]
        out = self.chessrules("elo", "u", *games).out
        self.assertIn("Ra = 1872.43, p = 0.57, dp = +50", out)
        self.assertIn("First rating    1922", out)
        self.assertIn("меньше пяти", self.chessrules("elo", "--lang=ru", "u", *games[:4]).out)

    def test_falling_off_the_list(self):
        self.assertIn("none: 1399 is below 1400", self.chessrules("elo", "1409", "1409:0").out)

    def test_the_russian_federations_rating(self):
        """It published 1622 after its event 241263."""
        games = "1179:0 1066:1 1128:1 1285:1 1363:1 1387:1 1448:0 1376:1 1608:1"
        got = self.calculate(f"--fshr 1636 {games}")
        self.assertEqual((got["system"], got["k"], got["new_rating"]), ("fshr", 35, 1622))
        for line, shown in [
            (f"1636 {games}", "35 x (7 - 7.39) = -13.65, rounded to -14"),
            ("1010 1010:0", "1000: a rating stops at the floor"),
            ("u u:1", "New rating      1030"),
            ("1300 1293:1 @1325 1318:1", "+49.00, rounded event by event to +50"),
        ]:
            self.assertIn(shown, self.chessrules("elo", "--fshr", *line.split()).out)

    def test_faults_are_named(self):
        for line, status, cause in [
            ("1600 1800:0.7", 1, "score of 0.70"),
            ("1600 1800:0.501", 1, "not a score"),
            ("1600 1800:", 1, "not a score"),
            ("1600 1800:1 --k -5", 1, "K of -5"),
            ("1600 1800:1 --k 0", 1, "K of 0"),
            ("16000 1800:1", 1, "rating of 16000"),
            ("1600 @u 1800:1", 1, "all the events"),
            ("1600 1800:1 --date 2023-01-01", 1, "1 March 2024"),
            ("1600 1800:1 --date 1/2/2025", 2, "2025-10-01"),
            ("1600 1800:1 --list bullet", 2, "standard, rapid or blitz"),
            ("1600 999:1 --fshr", 1, "1000"),
            ("1600 1800:1 --fshr --k 20", 2, "K goes by the rating alone"),
            ("1600 18o0:1", 2, "not a rating"),
            ("1600 1800", 2, "no score"),
            ("1600", 2, "at least one game"),
        ]:
            with self.subTest(line):
                output = self.chessrules("elo", *line.split(), status=status)
                self.assertIn(cause, output.err)
                self.assertEqual(output.out, "")
