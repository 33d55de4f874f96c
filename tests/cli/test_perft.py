"""chessrules perft, against published counts."""

from command import CommandTest

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
CHESS960 = "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w KQkq - 2 9"


class Perft(CommandTest):
    def test_the_last_line_is_the_count(self):
        for name, arguments, count in [
            ("depth 0", ["0"], 1),
            ("depth 1", ["1"], 20),
            ("depth 4", ["4"], 197281),
            ("quoted FEN", ["3", KIWIPETE], 97862),
            ("unquoted FEN", ["3", *KIWIPETE.split()], 97862),
            ("after --", ["--", "2", KIWIPETE], 2039),
            ("checkmated", ["2", "R5k1/5ppp/8/8/8/8/8/6K1 b - - 0 1"], 0),
            ("Chess960", ["--chess960", "4", CHESS960], 326672),
            ("option last", ["4", CHESS960, "--chess960"], 326672),
            ("Chess960 from the ordinary array", ["--chess960", "3"], 8902),
        ]:
            with self.subTest(name):
                self.assertEqual(self.chessrules("perft", *arguments).lines[-1], str(count))

    def test_options_may_precede_the_command(self):
        self.assertEqual(self.chessrules("--chess960", "perft", "1", CHESS960).lines[-1], "21")

    def test_each_move_has_its_count(self):
        counts = dict(line.split(": ") for line in self.chessrules("perft", "3").lines[:-1])
        self.assertEqual((len(counts), counts["e2e4"], counts["a2a3"]), (20, "600", "380"))

    def test_wrong_usage(self):
        for arguments, cause in [
            ([], "needs a depth"),
            (["51"], 'from 0 to 50, not "51"'),
            (["-1"], 'not "-1"'),
            (["2x"], 'not "2x"'),
            ([""], 'not ""'),
            (["4294967297"], 'not "4294967297"'),
            (["--json", "1"], 'unknown option "--json"'),
            (["two", "--lang", "ru"], "глубина: нужно целое число от 0 до 50"),
        ]:
            with self.subTest(arguments):
                self.assertIn(cause, self.chessrules("perft", *arguments, status=2).err)

    def test_a_bad_fen_is_a_fault(self):
        output = self.chessrules("perft", "1", "8/8/8/8/8/8/8/K7 w - - 0 1", status=1)
        self.assertEqual(output.out, "")
        self.assertIn("king", output.err)
