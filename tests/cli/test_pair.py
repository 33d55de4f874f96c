"""`chessrules pair`."""

import re

from command import DATA, CommandTest
from swiss import AFTER_ROUND_1, HEAD, NO_PAIRING, REVERSED_COLOURS, before_round_1, player


class Pair(CommandTest):
    def boards(self, text, *options):
        objects = self.chessrules("pair", "--json", *options, "-", stdin=text).objects
        return [(row["round"], row["board"], row["white"], row["black"]) for row in objects]

    def test_the_next_round(self):
        self.assertEqual(self.boards(AFTER_ROUND_1), [(2, 1, 5, 1), (2, 2, 2, 3), (2, 3, 4, None)])

    def test_an_earlier_round_afresh(self):
        self.assertEqual(
            self.boards(REVERSED_COLOURS, "--round", "1"), [(1, 1, 1, 3), (1, 2, 4, 2)]
        )

    def test_the_table_and_the_file_left_alone(self):
        path = self.file(AFTER_ROUND_1, "open.trf")
        self.assertEqual(
            [" ".join(line.split()) for line in self.chessrules("pair", path).lines],
            [
                "Round 2",
                "Board No. White Score No. Black Score",
                "1 5 Player 5 1 1 Player 1 1",
                "2 2 Player 2 1 3 Player 3 0",
                "3 4 Player 4 0 bye",
            ],
        )
        self.assertEqual(path.read_text(), AFTER_ROUND_1)

    def test_reasons(self):
        rows = self.chessrules("pair", "--json", "--explain", "-", stdin=AFTER_ROUND_1).objects
        self.assertEqual(
            [(row["bracket"], row["color_rule"], row["black_score"]) for row in rows],
            [(1, "preferences", 1), (2, "rank", 0), (2, "none", None)],
        )
        self.assertIn("player 2 floats down", rows[1]["reason"])
        russian = self.chessrules("pair", "--explain", "--lang=ru", "-", stdin=AFTER_ROUND_1)
        self.assertIn("у № 2 спуск", russian.out)

    def test_a_round_robin(self):
        text = "012 Closed\n192 BERGER_ROUNDROBIN\n" + "".join(player(n, 0) for n in range(1, 5))
        self.assertEqual(self.boards(text), [(1, 1, 1, 4), (1, 2, 2, 3)])
        self.assertNotIn("Score", self.chessrules("pair", "-", stdin=text).out)

    def test_fixed_boards(self):
        self.assertEqual(
            self.boards(before_round_1(5), "--fix", "4-3, 1-0"),
            [(1, 1, 5, 2), (1, 2, 4, 3), (1, 3, 1, None)],
        )

    def test_a_pairing_by_hand(self):
        def judge(boards, status):
            arguments = ["pair", "--judge", boards, "-"]
            return self.chessrules(*arguments, stdin=AFTER_ROUND_1, status=status)

        self.assertIn("the pairing that the rules give", judge("2-3,5-1,4-0", 0).out)
        self.assertRegex(judge("3-1,2-5,4-0", 1).out, r"round 2: Players 3 and 1 .*\(C1\)")
        self.assertIn("Player 4", judge("2-1,3-5", 1).err)
        self.assertIn("start number 9", judge("2-9", 1).err)
        for boards in "", "2", "2-", "0-1", "2-1-3", "2-1;3-5", "2-99999999999":
            self.assertIn("write boards as", judge(boards, 2).err)

    def test_checking_goes_on_past_a_bad_file(self):
        good, wrong = self.file(AFTER_ROUND_1, "good.trf"), self.file(REVERSED_COLOURS, "wrong.trf")
        self.assertEqual(
            self.chessrules("pair", "--check", "--json", good).objects,
            [{"file": str(good), "round": 1, "agrees": True, "faults": []}],
        )
        rows = self.chessrules("pair", "--check", "--json", wrong, good, status=1).objects
        self.assertEqual([row["agrees"] for row in rows], [False, True])
        self.assertEqual([fault["criterion"] for fault in rows[0]["faults"]], ["colors"])
        output = self.chessrules("pair", "--check", good.with_name("none.trf"), wrong, status=2)
        self.assertIn("no such file", output.err)
        self.assertEqual(output.lines[-1], "Rounds checked: 1; differing from the rules: 1")

    def test_what_cannot_be_paired_is_named(self):
        for text, options, cause in [
            (NO_PAIRING, [], "cannot be placed: 1, 2"),
            (before_round_1(4, "192 FIDE_DUBOV"), [], "FIDE_DUBOV"),
            (AFTER_ROUND_1, ["--round", "3"], "round 2"),
            ("1. e4 e5", [], "TRF"),
            (AFTER_ROUND_1.replace(" 1.0 ", " 2.0 ", 1), [], "-:4: "),
        ]:
            with self.subTest(cause):
                output = self.chessrules("pair", *options, "-", stdin=text, status=1)
                self.assertEqual(output.out, "")
                self.assertIn(cause, output.err)

    def test_lenient_goes_by_the_results(self):
        wrong_points = AFTER_ROUND_1.replace(" 1.0 ", " 2.0 ", 1)
        self.assertEqual(self.boards(wrong_points, "--lenient"), self.boards(AFTER_ROUND_1))

    def test_names_in_an_old_encoding(self):
        text = (HEAD + player(1, 0, name="Игрок А") + player(2, 0)).encode("windows-1251")
        output = self.chessrules("pair", "--json", "--encoding=windows-1251", "-", stdin=text)
        self.assertEqual(output.objects[0]["white_name"], "Игрок А")

    def test_wrong_usage(self):
        for arguments in [], ["a", "b"], ["--round=0", "a"], ["--check", "--fix=1-2", "a"]:
            self.assertIn("--help", self.chessrules("pair", *arguments, status=2).err)

    def test_the_examples_of_the_guide(self):
        root = DATA.parents[1]
        page = (root / "docs/pairing.md").read_text(encoding="utf-8")
        examples = re.findall(r"\$ chessrules (.*?) (examples/\S+)\n(.*?)```", page, re.DOTALL)
        self.assertTrue(examples)
        for line, name, shown in examples:
            output = self.chessrules(*line.split(), root / name, status=int("--judge" in line))
            self.assertEqual(output.out.replace(f"{root}/", ""), shown)
