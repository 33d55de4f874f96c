import subprocess

from command import COMMAND, CommandTest

ROOK = "6k1/8/6K1/8/8/8/8/R7 w - - 0 12"
WALL = "4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - - 0 1"
KNIGHT = "k7/p7/8/8/8/8/8/6NK w - - 0 1"


class OnePosition(CommandTest):
    def test_shows_the_line_and_the_proof(self):
        self.assertEqual(
            self.chessrules("can-mate", ROOK).lines,
            [
                "White: yes",
                "  12. Ra8#",
                "Black: no",
                "  Black cannot checkmate: there is not enough material",
            ],
        )

    def test_in_russian(self):
        self.assertEqual(
            self.chessrules("can-mate", "--lang", "ru", *ROOK.split()).lines[:3],
            ["Белые: да", "  12. Лa8#", "Чёрные: нет"],
        )

    def test_mate_on_the_board(self):
        lines = self.chessrules("can-mate", "R5k1/8/6K1/8/8/8/8/8 b - - 0 1").lines
        self.assertEqual(lines[:2], ["White: yes", "  it is checkmate already"])

    def test_unknown_says_what_to_do(self):
        self.assertIn("without --quick", self.chessrules("can-mate", "--quick", ROOK).lines[1])
        self.assertIn("--nodes", self.chessrules("can-mate", "--nodes", "3", KNIGHT).lines[1])
        self.assertIn("White: yes", self.chessrules("can-mate", "--memory", "1", KNIGHT).lines)

    def test_chess960_castling(self):
        fen = "4rkr1/4p1p1/8/8/8/8/8/2K4R w K - 0 1"
        self.assertEqual(self.chessrules("can-mate", "--chess960", fen).lines[0], "White: yes")

    def test_faulty_fen(self):
        self.assertIn("king", self.chessrules("can-mate", "8/8/8/8/8/8/8/K7 w", status=1).err)

    def test_wrong_usage(self):
        for options in ["--nodes", "0"], ["--memory", "much"], ["--quick", "--nodes", "5"]:
            self.assertEqual(self.chessrules("can-mate", *options, ROOK, status=2).out, "")


class StandardInput(CommandTest):
    def test_a_row_for_each_fen(self):
        short = " ".join(KNIGHT.split()[:2])
        for arguments in [], ["-"], ["--lang", "ru"]:
            self.assertEqual(
                self.chessrules("can-mate", *arguments, stdin=f"{ROOK}\r\n\n{WALL}\n{short}").lines,
                [f"{ROOK}\tyes\tno", f"{WALL}\tno\tno", f"{short}\tyes\tyes"],
            )

    def test_quick(self):
        self.assertEqual(
            self.chessrules("can-mate", "--quick", stdin=f"{ROOK}\n{WALL}\n").lines,
            [f"{ROOK}\tunknown\tno", f"{WALL}\tno\tno"],
        )

    def test_a_faulty_line_keeps_its_row(self):
        output = self.chessrules(
            "can-mate", stdin=f"\x1b[2J\n{ROOK}{' ' * 5000}x\n{WALL}\n", status=1
        )
        self.assertEqual(
            [line.split("\t")[1:] for line in output.lines],
            [["error", "error"], ["error", "error"], ["no", "no"]],
        )
        self.assertNotIn("\x1b", output.out + output.err)
        self.assertIn("line 1: ", output.err)
        self.assertIn("line 2: too long", output.err)

    def test_answers_before_the_input_ends(self):
        with subprocess.Popen(
            [COMMAND, "can-mate"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as process:
            print(WALL, file=process.stdin, flush=True)
            self.assertEqual(process.stdout.readline(), f"{WALL}\tno\tno\n")
