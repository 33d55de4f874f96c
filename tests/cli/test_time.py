from command import CommandTest


class Time(CommandTest):
    def test_shows_its_working(self):
        self.assertEqual(
            self.chessrules("time", "60", "+", "30").lines,
            [
                "Read as     60 minutes for the game, with an increment of 30 seconds per move",
                "PGN tag     3600+30",
                "60 moves    60 min + 60 x 30 s = 90 min",
                "Category    standard",
                "FIDE rated  on the standard list, if both players are rated below 2400",
            ],
        )

    def test_categories(self):
        for text, category, bullet, rated_on in [
            ("90+30", "standard", False, "standard"),
            ("15+10", "rapid", False, "rapid"),
            ("10+5", "rapid", False, "rapid"),
            ("10+0", "blitz", False, "blitz"),
            ("3+2", "blitz", False, "blitz"),
            ("3+0", "blitz", False, None),
            ("1+0", "blitz", True, None),
            ("no clock", None, False, None),
        ]:
            with self.subTest(text):
                [got] = self.chessrules("time", "--json", text).objects
                self.assertEqual(
                    (got["category"], got["bullet"], got["list"]), (category, bullet, rated_on)
                )

    def test_says_why_a_control_is_not_rated(self):
        out = self.chessrules("time", "1+0.5").out
        self.assertIn("1 min + 60 x 0.5 s = 1 min 30 s", out)
        self.assertIn("blitz, and bullet online", out)
        self.assertIn("no: rated blitz needs more than 3 minutes", out)

    def test_options(self):
        self.assertIn("rapid (chess_com)", self.chessrules("time", "--scheme=chess_com", "10").out)
        self.assertIn("at any rating", self.chessrules("time", "--approved", "45+30").out)
        self.assertIn("rated below 1800", self.chessrules("time", "--approved", "30+30").out)
        self.assertIn("FIDE rated  no:", self.chessrules("time", "--approved", "1+0").out)
        self.assertIn("рапид", self.chessrules("time", "--lang", "ru", "10 мин + 5 сек").out)

    def test_warns_of_a_second_reading(self):
        self.assertIn("add --pgn", self.chessrules("time", "5400+30").out)
        [got] = self.chessrules("time", "--pgn", "--json", "90+30").objects
        self.assertEqual((got["pgn"], got["doubts"]), ("90+30", ["minutes"]))

    def test_points_at_a_fault(self):
        lines = self.chessrules("time", "5 мин + 3 x!", status=1).err.splitlines()
        self.assertIn("column 12", lines[0])
        self.assertEqual(lines[1].index("!"), lines[2].index("^"))

    def test_wrong_usage(self):
        self.chessrules("time", status=2)
        self.assertIn("us_chess", self.chessrules("time", "--scheme", "icc", "5", status=2).err)
