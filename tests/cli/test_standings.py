"""The standings command. tests/standings has the rules."""

import csv

from event import EventTest


class Standings(EventTest):
    def setUp(self):
        """Points 1.5, 1.5, 1, 1 and 1; No. 5 had the bye, and No. 3 a half-point bye."""
        super().setUp()
        self.start(5, "rounds=2", "tiebreaks=BH/C1,SB")
        self.play("1-3 4-2 5-0", "= 0-1")
        self.do("bye", 3, "half")
        self.play("2-1 5-4", "= 0-1")
        self.do("result", 1, "1-0", "--round", 1)
        self.do("bye", 3, "full", "--round", 2)

    def standings(self, *arguments, status=0):
        return self.chessrules("standings", self.path, *map(str, arguments), status=status)

    def test_text(self):
        self.assertEqual(
            self.standings().out,
            "Standings after round 2\n\n"
            "Rank  No.  Name      Points  BH/C1    SB  Rating\n"
            "   1    1  Player A     1.5    1.5  1.75    2000\n"
            "   1    2  Player B     1.5    1.5  1.75    1900\n"
            "   3    3  Player C     1.0    1.5  1.00    1800\n"
            "   3    4  Player D     1.0    1.5  1.00    1700\n"
            "   5    5  Player E     1.0    1.0  1.00    1600\n\n"
            "BH/C1: Buchholz, cut 1 (C.07, 8.1)\n"
            "SB: Sonneborn-Berger (C.07, 9.1)\n",
        )

    def test_json(self):
        self.assertEqual(
            self.standings("--json", "--tiebreaks", "bh-c1 ARO/C2 TPN/R").lines[0],
            '{"rank": 1, "number": 2, "name": "Player B", "points": 1.5, '
            '"tiebreaks": {"bh-c1": 1.5, "ARO/C2": null, "TPN/R": 2}}',
        )
        self.assertEqual(
            [row["points"] for row in self.standings("--json", "--after", 1).objects],
            [1, 1, 1, 0, 0],
        )

    def test_reasons(self):
        self.assertIn(
            "No. 4 is above No. 5 on BH/C1: 1.5 against 1", self.standings("--explain").out
        )
        rows = self.standings("--explain", "--json").objects
        self.assertEqual(
            [row["above_next"] and row["above_next"]["by"] for row in rows],
            ["nothing", "points", "nothing", "tiebreak", None],
        )
        self.assertEqual(self.standings("--player", 3, "--json").objects, [rows[2]])
        self.assertEqual(
            rows[2]["terms"]["BH/C1"],
            [
                {"round": 1, "opponent": 1, "value": 1.5, "dummy": False, "cut": None},
                {"round": 2, "opponent": None, "value": 1, "dummy": True, "cut": "low"},
            ],
        )
        self.assertEqual(
            self.sheet("standings", "--player", 3)[1:],
            [
                ["1", "Player A", "1b0", "1.5", "0"],
                ["2", "full-point bye", "–1", "[1*]", "1*"],
                ["", "Value", "1", "1.5", "1"],
            ],
        )

    def test_groups(self):
        self.do("edit", 2, "sex=f", "born=2012", "club=5A")
        self.do("edit", 4, "sex=m", "born=2014", "club=5a")
        self.do("edit", 5, "sex=f", "born=2015")
        for group, places in [
            (["--sex", "f"], [(2, 1, 1), (5, 2, 5)]),
            (["--born-since", 2014], [(4, 1, 3), (5, 2, 5)]),
            (["--born-until", 2014, "--sex", "m"], [(4, 1, 3)]),
            (["--rating-below", 1700], [(5, 1, 5)]),
            (["--club", "5A"], [(2, 1, 1), (4, 2, 3)]),
        ]:
            rows = self.standings("--json", *group).objects
            self.assertEqual([(r["number"], r["rank"], r["overall_rank"]) for r in rows], places)
        self.assertIn("sex or birth is not known: 2", self.standings("--sex", "f").out)
        self.assertIn("not in this group", self.standings("--sex=f", "--player=4", status=1).err)

    def test_warnings_reach_every_reader(self):
        self.do("edit", 5, "rating=")
        self.do("result", 1, "*", "--round", 2)
        for form, stream in (
            ([], "out"),
            (["--html"], "out"),
            (["--csv"], "err"),
            (["--json"], "err"),
        ):
            told = getattr(self.standings("--tiebreaks", "ARO", *form), stream)
            self.assertIn("Games not finished: 1.", told)
            self.assertIn("Tie-breaks by rating are dropped", told)
        rows = self.standings("--tiebreaks", "RTNG", "--unrated", 1234, "--json").objects
        self.assertIn({"RTNG": 1234}, [row["tiebreaks"] for row in rows])

    def test_refusals(self):
        for arguments, cause, status in [
            (["--tiebreaks", "BH,XY"], 'unknown tie-break "XY"', 1),
            (["--tiebreaks", "KS", "--lang", "ru"], "только в круговом турнире", 1),
            (["--after", 3], "no standings after round 3", 1),
            (["--after", 0], "--after must be", 2),
            (["--edition", 2023], "2026 or 2024, not 2023", 1),
            (["--sex", "x"], "the sex is f or m", 2),
            (["--club", "x" * 256], "up to 255 bytes", 2),
            (["--json", "--csv"], "only one of", 2),
            (["other.trf"], "needs one TRF file", 2),
        ]:
            with self.subTest(arguments):
                output = self.standings(*arguments, status=status)
                self.assertIn(cause, output.err)
                self.assertEqual(output.out, "")


class Corpus(EventTest):
    def table(self, name):
        with self.corpus(f"tournaments/{name}").open(encoding="utf-8") as file:
            return list(csv.DictReader(file, delimiter="\t"))

    def events(self, kinds=("swiss", "rr")):
        index = self.table("index.tsv")
        names = [row["file"].removesuffix(".trf") for row in index if row["kind"] in kinds]
        self.assertGreater(len(names), 30)
        return names

    def standings(self, name, codes, *options):
        path = self.corpus(f"tournaments/{name}.trf")
        output = self.chessrules("standings", "--json", "--tiebreaks", codes, *options, path)
        return {row["number"]: row for row in output.objects}

    def drawn_without_points(self, name):
        """The games of each player that both sides lost. C.07 7.7 gives ½ for each, gacrux 0."""
        path = self.corpus(f"tournaments/{name}.trf")
        output = self.chessrules("standings", "--json", "--explain", "--tiebreaks", "PTS", path)
        pointless = {
            (row["number"], term["round"]): term["opponent"]
            for row in output.objects
            for term in row["terms"]["PTS"]
            if term["value"] == 0
        }
        return [
            player for (player, round_), other in pointless.items() if (other, round_) in pointless
        ]

    def assert_values(self, name, folder, *options):
        expected = self.table(f"{folder}/{name}.tsv")
        codes = list(expected[0])[2:]
        # The files give DE within the group that is level on points, so it must come first.
        lists = [[code] for code in codes if code.startswith("DE")]
        lists.append([code for code in codes if not code.startswith("DE")])
        both_lost = self.drawn_without_points(name) if "STD" in codes else []
        for listed in lists:
            rows = self.standings(name, ",".join(listed), *options)
            self.assertEqual(len(rows), len(expected))
            for line in expected:
                number = int(line["no"])
                self.assertEqual(rows[number]["points"], float(line["points"]))
                for code, value in rows[number]["tiebreaks"].items():
                    where = f"{name}, No. {number}, {code}"
                    if line[code] == "-":
                        self.assertIsNone(value, where)
                        continue
                    wanted = float(line[code]) + (code == "STD") * both_lost.count(number) / 2
                    allowed = 0.005001 if code.startswith("AOB") else 0
                    self.assertAlmostEqual(value, wanted, delta=allowed, msg=where)

    def test_values_of_2026(self):
        for name in self.events():
            with self.subTest(name):
                self.assert_values(name, "expected")

    def test_values_of_2024(self):
        for name in self.events(["swiss"]):
            with self.subTest(name):
                self.assert_values(name, "expected-2024", "--edition", "2024")

    def test_ranks(self):
        for name in self.events():
            expected = self.table(f"ranks/{name}.tsv")
            for codes in list(expected[0])[1:]:
                with self.subTest(name=name, codes=codes):
                    self.assertEqual(
                        {no: row["rank"] for no, row in self.standings(name, codes).items()},
                        {int(line["no"]): int(line[codes]) for line in expected},
                    )
