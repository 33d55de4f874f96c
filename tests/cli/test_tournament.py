"""The actions of the tournament command."""

from event import EventTest

FIDE_LIST = """<playerslist>
<player><fideid>1001</fideid><name>Placeholder, Anna</name><country>NOR</country><sex>F</sex>
<title>WFM</title><rating>2150</rating><k>20</k><rapid_rating>2050</rapid_rating>
<rapid_k>20</rapid_k><birthday>2001</birthday></player>
<player><fideid>1002</fideid><name>Placeholder, Boris</name><country>FIN</country><sex>M</sex>
<title></title><rating>1700</rating><k>40</k><birthday>2012</birthday></player>
</playerslist>
"""


class Settings(EventTest):
    def settings(self):
        return dict(line.split("=", 1) for line in self.do("settings").lines)

    def test_every_kind_of_setting_is_kept(self):
        given = {
            "name": "Кубок школы",
            "rounds": "5",
            "initial_color": "black",
            "ranking": "national_rating",
            "win_points": "3",
            "draw_points": "1.5",
            "half_bye_points": "0.25",
            "start_date": "2026-03-14",
            "date_2": "2026-03-15",
            "draw_lots": "yes",
            "lots_seed": "9007199254740993",
            "tiebreaks": "DE,BH/C1,DE",
        }
        self.do("new", *(f"{key}={value}" for key, value in given.items()))
        self.assertEqual(self.settings() | given, self.settings())
        self.do("set", "draw-points=0,5", "half_bye_points=auto", "tiebreaks=sb; win", "name=")
        now = {"draw_points": "0.5", "half_bye_points": "0.5", "tiebreaks": "sb,win", "name": ""}
        self.assertEqual(self.settings() | now, self.settings())

    def test_the_file_names_its_tiebreaks_from_the_start(self):
        self.do("new", "system=round-robin")
        self.assertIn(b"202 DE,WIN,SB,KS\r\n", self.path.read_bytes())

    def test_an_event_is_not_created_wrongly(self):
        self.refused("give the number of rounds", "new", status=2)
        self.refused("system is one of swiss, round_robin", "new", "system=knockout", status=2)
        self.refused("Buchholz may not be used", "new", "system=round_robin", "tiebreaks=BH")
        self.refused("no such file", "pair", status=2)
        self.do("new", "rounds=3")
        self.refused("already exists", "new", "rounds=5")

    def test_wrong_settings_change_nothing(self):
        self.start(4)
        for setting, cause, status in [
            ("colour=white", 'unknown setting "colour"', 2),
            ("Cup", "is not KEY=VALUE", 2),
            ("rounds=five", "whole number", 2),
            ("win_points=1.005", "points such as 1 or 0.5", 2),
            ("start_date=01/02/2026", "01/02/2026", 1),
            ("tiebreaks=BUCH", 'unknown tie-break "BUCH"', 1),
            ("system=round_robin", "tiebreaks:", 1),
        ]:
            with self.subTest(setting):
                self.refused(cause, "set", "city=Town", setting, status=status)

    def test_the_end_is_not_before_the_start(self):
        cause = "end_date 2026-03-13 is before start_date 2026-03-14"
        self.refused(cause, "new", "rounds=3", "end_date=2026-03-13", "start_date=2026-03-14")
        self.do("new", "rounds=3", "start_date=2026-03-14", "end_date=2026-03-14")
        self.refused(cause, "set", "end-date=2026-03-13")
        self.refused("is before", "set", "start_date=2026-03-15")
        self.do("set", "start_date=2026-04-01", "end_date=2026-04-02")
        self.do("set", "end_date=")

    def test_a_file_that_ends_before_it_starts_is_usable(self):
        self.path.write_text("012 Cup\n042 2026/03/14\n052 2026/03/13\n142 3\n")
        self.do("set", "city=Town")
        self.assertEqual(self.settings()["end_date"], "2026-03-13")

    def test_wrong_usage_says_what_to_write(self):
        self.start(4)
        self.refused('unknown action "play"', "play", status=2)
        self.refused("write: chessrules tournament bye FILE N half", "bye", 1, status=2)
        self.refused('"add" takes no --club', "add", "Player E", "--club", "5A", status=2)
        self.refused("only one of", "pair", "--csv", "--html", status=2)
        self.assertIn("needs an action", self.chessrules("tournament", status=2).err)
        self.assertIn("needs a file", self.chessrules("tournament", "pair", "-", status=2).err)


class Players(EventTest):
    def test_what_trf_cannot_say_survives(self):
        name = "Очень-Длинная-Фамилия Имярек Имярекович-Второй"
        self.do("new", "rounds=3")
        facts = "rating=1500 national-rating=1600 fide_id=123 national_id=A7 born=2014-05-06"
        self.do("add", name, *facts.split(), "sex=ж", "title=wcm", "federation=RUS", "club=5 «А»")
        self.do("add", "Player B", "born=2013")
        self.assertEqual(
            self.sheet("players")[1:],
            [
                ["1", "WCM", name, "1500", "1600", "RUS", "f", "2014-05-06", "123", "A7", "5 «А»"],
                ["2", "", "Player B", "", "", "", "", "2013", "", "", ""],
            ],
        )

    def test_a_start_list_can_be_imported_again(self):
        self.test_what_trf_cannot_say_survives()
        before = self.sheet("players")
        for language in "en", "ru":
            saved = self.file(self.do("players", "--csv", "--lang", language).out, "list.csv")
            self.path.unlink()
            self.do("new", "rounds=3")
            self.do("import", saved)
            self.assertEqual(self.sheet("players"), before)

    def test_editing_and_removing(self):
        self.start(4)
        self.assertEqual(self.do("edit", 4, "rating=2100").out, "Changed No. 1 (Player D).\n")
        self.do("edit", 2, "name=Player Z", "rating=")
        self.assertEqual(self.do("remove", 2).out, "Removed No. 2 (Player B).\n")
        self.do("edit", 3, "number=1")
        self.assertEqual(self.column("Name", "players"), ["Player Z", "Player D", "Player C"])

    def test_wrong_players_change_nothing(self):
        self.start(4)
        self.refused("put a text with spaces in quotes", "add", "Player", "E", status=2)
        self.refused("name comes first", "add", "rating=1500", status=2)
        self.refused('has no "elo"', "add", "Player E", "elo=1500", status=2)
        self.refused("from 0 to 4000", "add", "Player E", "rating=15000", status=2)
        self.refused("control character", "add", "Player\x1b[2J")
        self.refused('no day "31.02.2010"', "add", "Player E", "born=31.02.2010")
        self.refused("nobody has the start number 5", "edit", 5, "rating=1500")
        self.refused("bad.csv:3", "import", self.file("Name,Rating\nE,1500\nF,high\n", "bad.csv"))
        self.do("pair")
        self.refused("withdrawn but not deleted", "remove", 1)

    def test_completing_from_the_list_of_fide(self):
        fide = self.file(FIDE_LIST, "players.xml")
        self.do("new", "rounds=3")
        self.refused("add fide_id=N", "add", "Player A", "--fide-list", fide, status=2)
        self.do("add", 1001, "--fide-list", fide, "--list", "rapid")
        entries = self.file("Name,FIDE ID\n,1002\nPlayer C,1003\n", "entries.csv")
        self.do("import", entries)
        self.assertIn("1003", self.do("complete", fide).err)
        self.assertEqual(
            self.column("Name", "players"), ["Placeholder, Anna", "Placeholder, Boris", "Player C"]
        )
        self.assertEqual(self.column("Rating", "players"), ["2050", "1700", ""])
        self.refused("entries.csv", "complete", entries)

    def test_a_namesake_is_pointed_out(self):
        self.start(2)
        self.assertEqual(self.do("add", "Player C").lines, ["Entered No. 3 (Player C)."])
        self.assertIn("No. 2 (Player B) has the same name", self.do("add", "Player B").out)

    def test_a_late_entry_warns_of_new_numbers(self):
        self.start(4)
        self.play("1-3 4-2", "1 0")
        self.assertEqual(
            self.do("add", "Player E", "rating=1850").lines,
            ["Entered No. 3 (Player E).", "Start numbers from 3 on have changed."],
        )
        self.assertEqual(self.do("add", "Player F").lines, ["Entered No. 6 (Player F)."])

    def test_numbers_by_lot(self):
        self.start(8, "system=round_robin")
        by_rating = self.column("Name", "players")
        self.do("draw-numbers", 5)
        self.assertNotEqual(self.column("Name", "players"), by_rating)
        self.assertCountEqual(self.column("Name", "players"), by_rating)


class Rounds(EventTest):
    def boards(self, *arguments):
        return [(row[1], row[5] or row[6]) for row in self.sheet("pairings", *arguments)[1:]]

    def test_a_withdrawal_names_the_byes_that_it_drops(self):
        self.start(4, "rounds=5")
        for number, bye in (1, "full"), (2, "half"), (4, "zero"):
            self.do("bye", 1, bye, "--round", number)
        self.assertEqual(
            self.do("withdraw", 1, "--round", 2).lines[1:],
            [
                "The bye asked for in round 2 is dropped (half-point bye).",
                "The bye asked for in round 4 is dropped (zero-point bye).",
            ],
        )
        self.assertEqual(
            self.do("withdraw", 1).lines[1:],
            ["The bye asked for in round 1 is dropped (full-point bye)."],
        )
        self.assertEqual(self.do("withdraw", 2).lines[1:], [])

    def test_byes_and_withdrawals(self):
        self.start(7)
        self.do("bye", 2, "½")
        self.do("bye", 3, "full")
        self.do("bye", 3, "none")
        self.do("withdraw", 7)
        self.do("bye", 1, "zero", "--round", 2)
        self.assertEqual(
            self.do("status").lines[1:],
            [
                "Round 2, No. 1 (Player A): not paired",
                "Round 1, No. 2 (Player B): half-point bye",
                "Round 1, No. 7 (Player G): withdrawn",
                "Next: pair round 1.",
            ],
        )
        self.do("pair")
        self.assertEqual(
            self.boards(),
            [("1", "4"), ("5", "3"), ("6", "bye"), ("2", "half-point bye"), ("7", "withdrawn")],
        )
        self.do("results", "1-0", "1-0")
        self.do("rejoin", 7)
        self.do("pair")
        self.assertEqual(self.boards()[3:], [("1", "not paired")])
        self.refused("has an opponent", "bye", 7, "half", "--round", 2)

    def test_results_as_people_type_them(self):
        self.start(14)
        self.do("pair")
        self.do("results", "1:0", "½", "=", "+-", "-+", "-:-", "0 - 1")
        self.assertEqual(
            self.column("Result", "pairings"), ["1–0", "½–½", "½–½", "'+ –", "– +", "– –", "0–1"]
        )

    def test_a_result_is_replaced_only_on_purpose(self):
        self.start(4)
        self.refused("round 1 is not paired yet", "result", 1, "1-0")
        self.do("pair")
        self.refused("a result for each game: 2, not 1", "results", "1-0")
        self.refused("double forfeit as -:-", "results", "1-0", "--")
        self.refused("double forfeit as -:-", "result", 1, "--", status=2)
        self.refused('board 2: "2-0" is not the result', "results", "1-0", "2-0")
        self.refused("no board 3", "result", 3, "1-0")
        self.do("result", 1, "1-0")
        self.assertEqual(
            self.do("status").lines[1:],
            [
                "Round 1, board 2, No. 4 (Player D) – No. 2 (Player B): no result",
                "Results missing: 1.",
            ],
        )
        self.refused("no result on board 2", "pair")
        self.refused("to correct it, add --round 1", "results", "0-1", "0-1")
        self.do("results", "1-0", "adjourned")
        self.assertIn("(Player B): adjourned", self.do("status").out)
        self.do("result", 2, "=")
        self.assertIn("0-1, instead of 1-0", self.do("result", 1, "0-1", "--round", 1).out)

    def test_boards_by_hand_are_judged(self):
        self.start(4)
        self.assertEqual(self.do("boards", "1-3", "4-2").err, "")
        self.do("results", "1-0", "0-1")
        self.refused("is on no board", "boards", "1-2")
        self.assertIn("have already played each other", self.do("boards", "3-1,2-4").err)
        self.assertEqual(self.boards(), [("3", "1"), ("2", "4")])
        self.assertEqual(self.do("boards", "2-1", "3-4", "--round", 2).err, "")
        self.do("unpair")
        self.assertIn("warning", self.do("pair", "4-1").err)
        self.assertIn(("4", "1"), self.boards())

    def test_corrected_boards_name_the_results_that_they_drop(self):
        self.start(5)
        self.play("1-3 4-2 5-0", "1-0 0-1")
        self.assertEqual(self.do("result", 3, "1-0").out, "Round 1, No. 5 (Player E): bye.\n")
        warnings = self.do("boards", "3-1", "4-5", "2-0", "--round", 1).err
        self.assertIn("No. 4 (Player D) – No. 2 (Player B), 0-1, is dropped", warnings)
        self.assertEqual(warnings.count("is dropped"), 1)

    def test_refusals_in_a_round_robin_say_what_to_do(self):
        self.start(4, "system=round_robin")
        self.refused("everybody meets", "forbid", 1, 2)
        self.do("withdraw", 2)
        self.do("pair")
        self.refused("repeat those that are already entered", "results", "1-0")
        self.do("boards", "1-2", "3-4", "--round", 1)
        self.refused('"tournament boards" sets the boards by hand', "pair")

    def test_forbidden_pairs(self):
        self.start(4)
        self.refused("named twice", "forbid", 1, 1)
        self.do("forbid", 1, 2, 3)
        self.assertIn("Forbidden group 1: 1 2 3", self.do("status").lines)
        self.refused('"tournament boards" sets the boards by hand', "pair")
        self.refused("no forbidden group 2", "allow", 2)
        self.do("allow", 1)
        self.do("pair")

    def test_unpairing(self):
        self.start(4)
        self.refused("not paired yet", "unpair")
        self.play("1-3 4-2", "1 0")
        before = self.path.read_bytes()
        self.do("pair")
        self.refused("only the last round", "unpair", "--round", 1)
        self.do("unpair")
        self.assertEqual(self.path.read_bytes(), before)
        self.refused("round 1 has results", "unpair")
        self.do("unpair", "--round", 1)
        self.assertIn("Next: pair round 1.", self.do("status").lines)

    def test_the_end(self):
        self.start(2, "rounds=1")
        self.play("1-2", "=")
        self.assertIn("The event is over.", self.do("status").lines)
        self.refused("round 1 was the last", "pair")

    def test_the_file_has_the_places_by_the_tiebreaks_and_the_arbiter(self):
        def places():
            lines = self.path.read_text(encoding="utf-8").splitlines()
            return [int(line[85:89]) for line in lines if line.startswith("001")]

        self.start(4, "rounds=1", "tiebreaks=BPG")
        self.play("1-3 4-2", "= =")
        self.assertEqual(places(), [3, 1, 1, 3])
        self.do("order", 4, 3)
        self.assertEqual(places(), [4, 2, 1, 3])
        self.do("order")
        self.assertEqual(places(), [3, 1, 1, 3])


class Undo(EventTest):
    def test_undo_gives_the_bytes_back_and_can_be_undone(self):
        self.start(4)
        self.do("pair")
        before = self.path.read_bytes()
        self.do("result", 1, "1-0")
        after = self.path.read_bytes()
        # Neither an action that changes nothing nor a refused one is the last action.
        self.do("result", 1, "1:0")
        self.refused("no board 9", "result", 9, "1-0")
        self.assertIn("Undone: result 1 1-0.", self.do("undo").out)
        self.assertEqual(self.path.read_bytes(), before)
        self.assertEqual(self.do("undo").out, "Brought back: result 1 1-0\n")
        self.assertEqual(self.path.read_bytes(), after)

    def test_undo_never_drops_the_change_of_another_program(self):
        self.do("new", "rounds=3")
        self.refused("nothing to undo", "undo")
        self.do("add", "Player A")
        self.path.write_bytes(b"022 Town\r\n" + self.path.read_bytes())
        self.refused("was changed in another way", "undo")
