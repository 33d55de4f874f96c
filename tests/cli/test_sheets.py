"""The sheets of a tournament, as text, CSV and HTML."""

from event import EventTest, Page, csv_rows

SHEETS = [["players"], ["pairings"], ["pairings", "--by-name"], ["standings"], ["crosstable"]]


class Sheets(EventTest):
    def swiss(self):
        self.start(5, "rounds=3", "name=Spring Cup", "tiebreaks=BH", "date_2=2026-03-15")
        self.play("1-3 4-2 5-0", "1-0 =")
        self.do("bye", 3, "half")
        self.play("5-1 2-4", "-+ 0-1")

    def test_pairings_by_board(self):
        self.swiss()
        self.assertEqual(
            self.do("pairings").out,
            "Spring Cup\nRound 2\n2026-03-15\n\n"
            "Board  No.  White     Pts  Result  No.  Black           Pts\n"
            "    1    5  Player E    1     – +    1  Player A          1\n"
            "    2    2  Player B  0.5     0–1    4  Player D        0.5\n"
            "         3  Player C    0     0.5       half-point bye\n",
        )

    def test_pairings_by_name_follow_the_alphabet(self):
        self.do("new", "rounds=3")
        for rating, name in enumerate(["Аа", "Яя", "жж", "Ёж", "Ее"]):
            self.do("add", name, f"rating={2000 - rating}")
        self.do("boards", "1-3", "4-2", "5-0")
        self.assertEqual(
            self.sheet("pairings", "--by-name"),
            [
                ["Name", "Board", "Colour", "Opponent"],
                ["Аа", "1", "White", "жж"],
                ["Ее", "", "", "bye"],
                ["Ёж", "2", "White", "Яя"],
                ["жж", "1", "Black", "Аа"],
                ["Яя", "2", "Black", "Ёж"],
            ],
        )

    def test_the_crosstable_of_a_swiss(self):
        self.swiss()
        self.assertEqual(
            [row[:2] + row[4:7] for row in self.sheet("crosstable")],
            [
                ["Rank", "No.", "1", "2", "Points"],
                ["1", "1", "3w1", "5b+", "2.0"],
                ["2", "4", "2w½", "2b1", "1.5"],
                ["3", "5", "–1", "1w–", "1.0"],
                ["4", "2", "4b½", "4w0", "0.5"],
                ["5", "3", "1b0", "–½", "0.5"],
            ],
        )

    def test_the_grid_of_a_round_robin(self):
        self.start(3, "system=double_berger", "tiebreaks=WIN")
        # 2-3, 1-2, 3-1, then the same with the colours reversed.
        for result in "0-1", "=", "1-0", "+-", "1-0":
            self.do("pair")
            self.do("results", result)
        self.assertEqual(
            [row[1:2] + row[4:8] for row in Page(self.do("crosstable", "--html").out).rows],
            [
                ["No.", "3", "2", "1", "Points"],
                ["3", "×", "1 +", "1", "3.0"],
                ["2", "0 –", "×", "½ 1", "1.5"],
                ["1", "0", "½ 0", "×", "0.5"],
            ],
        )

    def test_the_three_forms_have_the_same_cells(self):
        self.swiss()
        for sheet in SHEETS:
            for language, comma in ("en", "."), ("ru", ","):
                with self.subTest(sheet=sheet, language=language):
                    asked = [*sheet, "--lang", language]
                    html = self.do(*asked, "--html").out
                    rows = Page(html).rows
                    self.assertIn(f'<html lang="{language}">', html)
                    self.assertEqual(
                        csv_rows(self.do(*asked, "--csv").out, language)[1:],
                        [[cell.replace(".", comma) for cell in row] for row in rows[1:]],
                    )
                    lines = [line.replace(" - ", "").split() for line in self.do(*asked).lines]
                    for row in rows:
                        self.assertIn(" ".join(row).split(), lines)

    def test_a_name_stays_text(self):
        names = ["<script>alert(1)</script>", '+HYPERLINK("a";"b")', "@A1&amp;", "a\u202eb%s"]
        self.do("new", "rounds=3", "name=</title><img src=x>", "city=<b>")
        for name in names:
            self.do("add", name, f"club={name}")
        self.do("pair")
        shown = [name.replace("\u202e", "\ufffd") for name in names]
        for sheet in SHEETS:
            with self.subTest(sheet):
                page = Page(self.do(*sheet, "--html").out)
                self.assertEqual(page.tags & {"script", "img", "b", "link", "a"}, set())
                self.assertLessEqual(set(shown), {cell for row in page.rows for cell in row})
                cells = {cell for row in self.sheet(*sheet) for cell in row}
                self.assertLessEqual({shown[0], "'" + shown[1], "'" + shown[2]}, cells)
                self.assertFalse([cell for cell in cells if cell.startswith(tuple("=+-@"))])
                self.assertIn(shown[3], self.do(*sheet).out)

    def test_an_empty_event_has_its_sheets(self):
        self.do("new", "system=round_robin")
        for sheet in "players", "standings", "crosstable":
            self.assertEqual(len(self.sheet(sheet)), 1)
        self.refused("round 1 is not paired yet", "pairings")

    def test_a_wide_table_turns_the_paper(self):
        self.start(20, "system=round_robin")
        self.assertIn("size:A4 portrait", self.do("standings", "--html").out)
        self.assertIn("size:A4 landscape", self.do("crosstable", "--html").out)
