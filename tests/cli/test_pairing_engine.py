"""`chessrules-pairing`, called as a tournament manager calls its engine."""

import re
import subprocess
from pathlib import Path

from command import COMMAND, DATA, CommandTest, Output
from swiss import AFTER_ROUND_1, HEAD, NO_PAIRING, REVERSED_COLOURS, before_round_1, player

ENGINE = Path(COMMAND).resolve().with_name("chessrules-pairing")
ROUND_2 = "3\n5 1\n2 3\n4 0\n"


class EngineTest(CommandTest):
    def engine(self, *arguments, status=0):
        done = subprocess.run([ENGINE, *arguments], capture_output=True, text=True, check=False)
        output = Output(done.stdout, done.stderr)
        self.assertEqual(done.returncode, status, output)
        return output

    def trf(self, text):
        return self.file(text, "a.trf")


class Pairing(EngineTest):
    def test_with_and_without_the_system(self):
        path = self.trf(AFTER_ROUND_1)
        for system in ["--dutch"], []:
            self.assertEqual(self.engine(*system, path, "-p"), Output(ROUND_2, ""))

    def test_any_line_ends(self):
        for end in "\r", "\r\n":
            path = self.trf(AFTER_ROUND_1.replace("\n", end))
            self.assertEqual(self.engine(path, "-p").out, ROUND_2)

    def test_a_bare_name_is_beside_the_input(self):
        path, elsewhere = self.trf(AFTER_ROUND_1), self.file("", "pairs.txt")
        self.assertEqual(self.engine("--dutch", path, "-p", "o.txt").out, "")
        self.engine("--dutch", path, "-p", elsewhere)
        self.assertEqual(
            [path.with_name("o.txt").read_text(), elsewhere.read_text()], [ROUND_2] * 2
        )

    def test_no_output_replaces_the_input(self):
        path = self.trf(AFTER_ROUND_1)
        before = path.read_bytes()
        for words in ["-p"], ["-c", "-l"], ["-g", "-o"]:
            for name in path.name, f"{path.parent}/./{path.name}":
                self.assertIn("is the input", self.engine(path, *words, name, status=3).err)
        self.assertEqual(path.read_bytes(), before)

    def test_the_version_comes_first(self):
        for arguments in [], ["-r"]:
            self.assertRegex(self.engine(*arguments).out, r"^chessrules-pairing 1\.[^\n]*\n$")
        self.assertEqual(self.engine("-r", self.trf(AFTER_ROUND_1), "-p").lines[1:3], ["3", "5 1"])

    def test_lines_that_steer(self):
        for line, pairs in [
            ("XXZ 2", ["1 5", "6 3", "4 7"]),
            ("240 H   1    2", ["1 5", "6 3", "4 7"]),
            ("XXP 1 4", ["1 5", "4 2", "3 6", "7 0"]),
            ("260   1   5    1    4", ["1 5", "4 2", "3 6", "7 0"]),
            ("XXA    1  1.0\nXXA    2  1.0", ["1 2", "3 5", "6 4", "7 0"]),
            ("192 FIDE_DUTCH_BAKU", ["1 3", "4 2", "5 6", "7 0"]),
        ]:
            with self.subTest(line):
                path = self.trf(before_round_1(7, line))
                self.assertEqual(self.engine("--dutch", path, "-p").lines[1:], pairs)

    def test_baku_by_option_in_a_later_round(self):
        games = {1: "3 w 1", 3: "1 b 0", 4: "2 w 0", 2: "4 b 1"}
        games |= {5: "7 w 1", 7: "5 b 0", 8: "6 w 0", 6: "8 b 1"}
        rows = (player(n, int(games[n][-1]), games[n]) for n in sorted(games))
        path = self.trf("XXR 9\n" + "".join(rows))
        self.assertEqual(self.engine(path, "-b", "-p").lines[1:], ["2 1", "3 5", "6 4", "7 8"])
        self.engine(path, "-b", "-c", "--strict")
        self.engine(path, "-c", "--strict", status=1)

    def test_no_pairing_leaves_an_empty_file(self):
        path, output = self.trf(NO_PAIRING), self.file(ROUND_2, "pairs.txt")
        self.assertIn("cannot be placed: 1, 2", self.engine(path, "-p", output, status=1).err)
        self.assertEqual(output.read_text(), "")

    def test_the_checklist(self):
        path = self.trf(AFTER_ROUND_1)
        self.engine("--dutch", path, "-p", "-l")
        lines = path.with_suffix(".list").read_text().splitlines()
        self.assertEqual(
            lines[:-1],
            [
                "ID\tPts\t--\tPref\tC2\tC14\tC16\t  Cur\tR1\t",
                "",
                " 1\t1.0\t W\t (B)\t Y\t   \t   \t (5B)\t 3\t",
                " 2\t1.0\t B\t (W)\t Y\t   \t   \t (3W)\t 4\t",
                " 5\t1.0\t  \t   A\t N\t  D\t   \t (1W)\t  \t",
                "",
                " 3\t0.0\t B\t (W)\t Y\t   \t   \t (2B)\t 1\t",
                " 4\t0.0\t W\t (B)\t Y\t   \t   \t(bye)\t 2\t",
                "",
            ],
        )
        self.engine(path, "-c", "-l", "named.txt")
        self.assertRegex(path.with_name("named.txt").read_text(), "^Round #1\nID\t")

    def test_exit_statuses(self):
        path = self.trf(AFTER_ROUND_1)
        for arguments, status, cause in [
            ([path], 3, "one of -p, -c and -g"),
            ([path, "-p", "-c"], 3, "only one"),
            (["-p"], 3, "name the TRF file"),
            ([path, "-p", "-x"], 3, '"-x"'),
            (["--burstein", path, "-p"], 3, "Burstein"),
            ([path, "-c", "two"], 3, '"two"'),
            ([path, "-c", "2"], 3, "round 2 is not paired"),
            (["-g"], 3, "-o"),
            ([self.trf(AFTER_ROUND_1.replace("142 3", "142 1")), "-p"], 3, "was the last"),
            ([self.trf(AFTER_ROUND_1.replace("142 3\n", "")), "-p"], 3, "rounds"),
            ([self.trf(AFTER_ROUND_1.replace(" 1.0 ", " 3.0 ", 1)), "-p"], 3, "a.trf:4: "),
            ([self.trf(before_round_1(4, "192 FIDE_DUTCH_2017")), "-p"], 3, "FIDE_DUTCH_2017"),
            (["--dutch", self.trf(before_round_1(6, "192 BERGER_ROUNDROBIN")), "-p"], 3, "robin"),
            ([self.trf(AFTER_ROUND_1.replace("142 3", "142 256")), "-p"], 4, "255"),
            ([path.with_name("none.trf"), "-p"], 5, "no such file"),
            ([path, "-p", path.parent / "none/pairs.txt"], 5, "cannot write"),
        ]:
            with self.subTest(cause):
                output = self.engine(*arguments, status=status)
                self.assertEqual(output.out, "")
                self.assertRegex(output.err, f"^chessrules-pairing: .*{re.escape(cause)}")

    def test_the_man_page_has_the_options_of_the_help(self):
        page = (DATA.parents[1] / "examples/cli/chessrules-pairing.1").read_text()
        for option in re.findall(r"(?<!\w)--?[a-z]+", self.engine("--help").out):
            self.assertIn(option.replace("-", "\\-"), page)


class Checking(EngineTest):
    def test_a_round_that_agrees(self):
        for number in [], ["1"]:
            self.assertEqual(
                self.engine(self.trf(AFTER_ROUND_1), "-c", *number).out, "a: Round #1\n\n"
            )

    def test_a_round_that_differs_still_exits_with_0(self):
        self.assertEqual(
            self.engine("--dutch", self.trf(REVERSED_COLOURS), "-c").out,
            "a: Round #1\n"
            "  Checker pairings        Tournament pairings \n"
            "      1 -   3                  3 -   1\n\n\n",
        )

    def test_an_impossible_round(self):
        path = self.trf(HEAD + player(1, 2, "2 w 1", "2 b 1") + player(2, 0, "1 b 0", "1 w 0"))
        self.assertIn("No valid pairing exists for round 2.", self.engine(path, "-c").lines)


class Generating(EngineTest):
    def generate(self, config, *options, status=0):
        path = self.file(config, "config.txt")
        self.engine("--dutch", "-g", path, "-o", "out.trf", "-s", "5", *options, status=status)
        return path.with_name("out.trf")

    def rounds_of_players(self, path):
        rows = [line for line in path.read_text().splitlines() if line.startswith("001")]
        return [line[98::10] for line in rows]

    def test_a_seed_gives_one_tournament_in_either_form(self):
        first, second, other = (self.file("", "out.trf") for _ in range(3))
        self.engine("--dutch", "-g", "-o", first, "-s", "7")
        self.engine("-g", "7", "-o", second)
        self.engine("-g", "-o", other)
        self.assertEqual(first.read_text().splitlines()[0], "012 AutoTest Tournament 7")
        self.assertEqual(first.read_bytes(), second.read_bytes())
        self.assertNotEqual(first.read_bytes(), other.read_bytes())

    def test_the_configuration_is_obeyed(self):
        rates = ["Forfeit", "Retired", "HalfPointByte", "FullPointBye", "UnratedGame", "OddResult"]
        config = "\ufeff# An open\r\nPlayersNumber = 41\rRoundsNumber=6 # short\nPointsForPAB=0.5\n"
        config += "".join(f"{rate}Rate=4\n" for rate in rates)
        path = self.generate(config + "ForbiddenGroups=2\nTieBreaks=BH,SB", "-b", "-l")
        rounds = self.rounds_of_players(path)
        self.assertEqual([len(results) for results in rounds], [6] * 41)
        self.assertEqual(set("".join(rounds)), set("1=0WDL+-UFHZ"))
        self.assertNotIn("H", [results[-1] for results in rounds])
        for record in "P 0.5", "\n192 FIDE_DUTCH_BAKU", "\n202 BH,SB", "\n250 ", "\n260 ":
            self.assertIn(record, path.read_text())
        self.assertEqual(self.engine(path, "-c", "--strict").out.count("Round #"), 6)
        self.assertEqual(path.with_suffix(".list").read_text().count("Round #"), 6)

    def test_a_model_lends_its_players_and_rates(self):
        keys = "PlayersNumber=20 RoundsNumber=4 DrawPercentage=100 ForfeitRate=0 RetiredRate=0"
        model = self.generate(keys.replace(" ", "\n") + "\nHalfPointByeRate=0")
        model.write_text(model.read_text().replace("Player 0003", "Player C   "))
        self.engine("--dutch", model, "-g", "-o", "new.trf", "-s", "9")
        self.assertEqual(self.rounds_of_players(model.with_name("new.trf")), ["===="] * 20)
        self.assertIn("Player C", model.with_name("new.trf").read_text())

    def test_an_impossible_round_leaves_those_before_it(self):
        path = self.generate("PlayersNumber=2\nRoundsNumber=3\nForfeitRate=0", status=1)
        self.assertEqual([len(results) for results in self.rounds_of_players(path)], [1, 1])

    def test_a_bad_configuration_writes_nothing(self):
        for line in "Players=5", "PlayersNumber=0", "PlayersNumber", "PointsForWin=1,5", "x" * 2000:
            with self.subTest(line[:20]):
                self.assertFalse(self.generate(line, status=3).exists())
