from xml.etree import ElementTree

from command import CommandTest

ROOK = "8/5k2/8/8/2R5/8/1K6/8"


class Show(CommandTest):
    def status_of(self, *arguments):
        return self.chessrules("show", *arguments).lines[11]

    def test_initial_position(self):
        output = self.chessrules("show")
        self.assertEqual(output.lines[0], "8  r n b q k b n r")
        self.assertEqual(
            output.lines[10:],
            [
                "FEN: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
                "Status: White to move",
                "Legal moves: 20",
                "  Na3 Nc3 Nf3 Nh3 a3 a4 b3 b4 c3 c4 d3 d4 e3 e4 f3 f4 g3 g4 h3 h4",
            ],
        )
        self.assertEqual(output.err, "")

    def test_status(self):
        for arguments, words in [
            ([f"{ROOK} w - - 0 1", "--moves", "Rc7"], "Black to move, in check"),
            ([f"{ROOK} w - - 100 80"], "50-move"),
            ([f"{ROOK} w - - 150 80"], "9.6.2"),
            (["--moves", "Nf3 Nf6 Ng1 Ng8 " * 2], "repetition"),
            (["--moves", "1. f3 e5 2.g4 Фh4"], "5.1.1"),
            (["--moves", "1. f3 e5 2. g4 Qh4# 0-1"], "5.1.1"),
            (["--moves", "1. e4 e5 ½-½"], "White to move"),
            (["--moves", "1. e4! {a} (1. d4 d5) e5, 2. Nf3 +="], "Black to move"),
            (["7k/5Q2/8/8/8/8/8/K7 b - - 0 1"], "5.2.1"),
            (["7k/8/8/8/8/8/8/KN6 b - - 0 1"], "5.2.2"),
            (["--lang", "ru"], "ход белых"),
        ]:
            with self.subTest(arguments):
                self.assertIn(words, self.status_of(*arguments))

    def test_repairs_are_reported_or_refused(self):
        output = self.chessrules("show", ROOK, "w", "K", "-", "0", "1")
        self.assertIn(f"FEN: {ROOK} w - - 0 1", output.lines)
        self.assertIn("the right was dropped", output.err)
        self.assertIn("strict", self.chessrules("show", "--strict", ROOK, status=1).err)

    def test_letters_and_sides(self):
        output = self.chessrules("show", "--flip", "--letters", "de", "--moves", "Sf3")
        self.assertEqual(output.lines[2], "3  . . N . . . . .")
        self.assertIn("Sf6", output.lines[-1])
        self.assertIn("♜", self.chessrules("show", "--letters", "figurine").lines[0])
        self.chessrules("show", "--letters", "xx", status=2)

    def test_long_lists_are_wrapped(self):
        lines = self.chessrules("show", "7k/6pp/8/8/8/QQQ5/1QQQ4/K1QQQ3 w - - 0 90").lines
        self.assertLessEqual(max(map(len, lines)), 80)
        self.assertEqual(lines[12], f"Legal moves: {len(' '.join(lines[13:]).split())}")

    def test_svg_is_well_formed(self):
        output = self.chessrules("show", "--svg", "--moves", "e4 f5 Qh5")
        classes = [element.get("class") for element in ElementTree.fromstring(output.out).iter()]
        self.assertEqual((classes.count("cr-last-move"), classes.count("cr-check")), (2, 1))

    def test_faults(self):
        self.assertIn("7 ranks", self.chessrules("show", "8/8/8/8/8/8/8 w", status=1).err)
        output = self.chessrules("show", "--moves", "e4 e5 Bc5", status=1)
        self.assertIn("Bc5: White has no bishop that can", output.err)
        self.assertEqual(output.out, "")
        self.assertIn("one game", self.chessrules("show", "--moves", "e4 * d4", status=1).err)
        dead = "7k/8/8/8/8/8/8/KN6 b - - 0 1", "--moves", "Kg8"
        self.assertIn("Kg8: the game is over", self.chessrules("show", *dead, status=1).err)
