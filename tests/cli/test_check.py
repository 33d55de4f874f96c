import gzip
import os
import pty
import subprocess
import unittest

from command import COMMAND, DATA, CommandTest

MATE = '[White "Игрок"]\n[TimeControl "900+10"]\n[Result "0-1"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n'
ILLEGAL = '[Event "b"]\n\n1. e4 e5\n2. Ke3 *\n\n'
WRONG_RESULT = '[Event "c"]\n\n1. f3 e5 2. g4 Qh4# 1-0\n\n'


def on_terminal(*arguments):
    """What the command shows when both its streams are a terminal."""
    try:
        screen, terminal = pty.openpty()
    except OSError as error:
        raise unittest.SkipTest("no terminals here, as in a chroot without /dev/pts") from error
    shown = b""
    with subprocess.Popen([COMMAND, *arguments], stdout=terminal, stderr=terminal):
        os.close(terminal)
        try:
            while more := os.read(screen, 65536):
                shown += more
        except OSError:  # how Linux says that the other end is closed
            pass
    os.close(screen)
    return shown


class Check(CommandTest):
    def test_sound_games_get_only_a_summary(self):
        output = self.chessrules("check", self.file(MATE), "-", stdin=MATE * 2)
        self.assertEqual(output.out, "3 games, 12 plies: no faults\n")

    def test_faults_have_their_place_and_the_next_game_survives(self):
        path = self.file(MATE + ILLEGAL + WRONG_RESULT)
        error, finding, summary = self.chessrules("check", path, status=1).lines
        self.assertIn(f"{path}:10: game 2, column 4: move 2. Ke3: a king does not move", error)
        self.assertIn(f"{path}:14: game 3, column 21: the result is given as 1-0", finding)
        self.assertEqual(summary, "3 games, 10 plies: 1 with errors, 1 with findings")

    def test_russian(self):
        lines = self.chessrules("check", "--lang", "ru", "-", stdin=ILLEGAL, status=1).lines
        self.assertIn("-:4: партия 1, столбец 4: ход 2. Ke3: ", lines[0])
        self.assertEqual(lines[1], "1 партия, 2 полухода: с ошибками — 1, с замечаниями — 0")

    def test_legality_only_has_no_findings(self):
        self.chessrules("check", "--legality-only", "-", stdin=WRONG_RESULT)
        output = self.chessrules("check", "--legality-only", "-", stdin=ILLEGAL, status=1)
        self.assertEqual(output.lines[-1], "1 game, 2 plies: 1 with errors")

    def test_json(self):
        games = MATE + ILLEGAL + WRONG_RESULT
        mate, illegal, wrong = self.chessrules(
            "check", "--json", "-", stdin=games, status=1
        ).objects
        self.assertEqual(
            mate,
            {
                "file": "-",
                "game": 1,
                "line": 1,
                "offset": 0,
                "tags": {"White": "Игрок", "TimeControl": "900+10", "Result": "0-1"},
                "plies": 4,
                "fen": "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3",
                "ending": "checkmate",
                "result": "0-1",
                "category": "rapid",
                "findings": [],
                "error": None,
            },
        )
        self.assertEqual(
            (illegal["plies"], illegal["ending"], illegal["category"]), (2, None, None)
        )
        self.assertEqual(illegal["error"]["code"], "piece_cannot_move_so")
        self.assertEqual(illegal["error"]["line"], 10)
        self.assertEqual([f["code"] for f in wrong["findings"]], ["result_contradicts_board"])

    def test_a_game_with_no_start_has_no_position(self):
        games = '[Variant "Atomic"]\n1. e4 *\n\n[FEN "8/8 w"]\n1. e4 *\n\n[A ""]\n1. e5 *\n'
        found = self.chessrules("check", "--json", "-", stdin=games, status=1).objects
        self.assertEqual([game["fen"] is None for game in found], [True, True, False])

    def test_a_bad_variation_can_be_dropped(self):
        path = DATA / "pgn/damaged/bad-variation.pgn"
        self.assertTrue(self.chessrules("check", "--json", path, status=1).objects[0]["error"])
        (game,) = self.chessrules(
            "check", "--json", "--drop-bad-variations", path, status=1
        ).objects
        self.assertEqual((game["plies"], game["error"]), (5, None))
        self.assertEqual([each["code"] for each in game["findings"]], ["variation_dropped"])
        cleaned = self.chessrules("clean", "--drop-bad-variations", path, status=1)
        self.assertIn("a variation was dropped", cleaned.err)
        self.assertIn("5 plies: no faults", self.chessrules("check", "-", stdin=cleaned.out).out)

    def test_a_control_in_minutes_has_the_category_that_rate_gives_it(self):
        for control, category in ("90+30", "standard"), ("15+3", "rapid"):
            game = MATE.replace("900+10", control).replace("]\n", ']\n[Black "B"]\n', 1)
            (checked,) = self.chessrules("check", "--json", "-", stdin=game).objects
            self.assertEqual(checked["category"], category)
            self.assertIn("minutes were assumed", checked["category_note"])
            self.assertIn("minutes were assumed", self.chessrules("check", "-", stdin=game).out)
            self.assertIn(f"The {category} list", self.chessrules("rate", "-", stdin=game).out)

    def test_deep(self):
        game = '[FEN "4k3/3p4/1p1p4/3P4/8/1p1p4/1P1P4/1KB5 w - - 0 1"]\n1-0\n1. e4 1-0\n'
        output = self.chessrules("check", "--deep", "-", stdin=game, status=1)
        self.assertIn("White cannot checkmate", output.lines[0])
        self.assertEqual(output.lines[1], "2 games, 1 ply: 0 with errors, 1 with findings")

    def test_letters_and_encoding(self):
        german = DATA / "pgn/german-letters.pgn"
        self.chessrules("check", german)
        self.chessrules("check", "--letters", "de", german)
        self.chessrules("check", "--letters", "en", german, status=1)
        output = self.chessrules(
            "check", "--json", "--encoding", "cp1251", "-", stdin=b'[A "\xdf"]'
        )
        self.assertEqual(output.objects[0]["tags"], {"A": "Я"})

    def test_wrong_usage(self):
        for arguments in [], ["--deep", "--legality-only", "-"], ["--encoding", "koi8", "-"]:
            self.assertEqual(self.chessrules("check", *arguments, status=2).out, "")

    def test_an_unreadable_file_does_not_stop_the_others(self):
        output = self.chessrules("check", DATA / "missing.pgn", DATA, "-", stdin=MATE, status=2)
        self.assertEqual(output.out, "1 game, 4 plies: no faults\n")
        self.assertEqual(output.err.count("cannot read"), 2)

    def test_other_files_are_not_passed_as_sound(self):
        self.assertIn("no game", self.chessrules("check", "-", stdin="Dear all,\n", status=1).err)
        packed = gzip.compress(MATE.encode())
        self.assertIn("is compressed", self.chessrules("check", "-", stdin=packed, status=2).err)
        self.assertEqual(self.chessrules("check", "-").err, "chessrules: - is empty\n")

    def test_control_characters_do_not_reach_the_terminal(self):
        path = self.file('[Variant "\x1b[2J\u009b"]\n*\n\n1. e4 \x1b]0;x\x07 *\n', "\x1b.pgn")
        for arguments in ["check"], ["check", "--json"], ["clean"]:
            shown = on_terminal(*arguments, path).decode()
            self.assertIn("2J", shown)
            self.assertNotRegex(shown, "[\x1b\x07\x9b]")

    def test_progress_is_shown_only_on_a_terminal(self):
        path = self.file(("1. e4 {" + "a" * 1000 + "} *\n") * 20000)
        self.assertRegex(on_terminal("check", path), rb"\r\d+ games, 16 MB, \d+%\r +\r20000 games")
        self.assertEqual(self.chessrules("check", path).err, "")


class Clean(CommandTest):
    def test_writes_export_format(self):
        game = 'Тур 1\n[White "Я"]\n1.Кf3!{ход}(1.e4) 1:0'.encode("cp1251")
        lines = self.chessrules("clean", "-", stdin=game).lines
        self.assertEqual(lines[:2], ["% Тур 1", '[Event "?"]'])
        self.assertEqual(lines[5], '[White "Я"]')
        self.assertEqual(lines[-2:], ["1. Nf3 $1 {ход} (1. e4) 1-0", ""])
        bare = self.chessrules(
            "clean", "--no-comments", "--no-nags", "--no-variations", "-", stdin=game
        )
        self.assertEqual(bare.lines[-2], "1. Nf3 1-0")

    def test_a_faulty_game_is_reported_and_copied(self):
        output = self.chessrules("clean", "-", stdin=ILLEGAL + MATE + ILLEGAL, status=1)
        self.assertTrue(output.out.startswith(ILLEGAL + '[Event "?"]'))
        self.assertTrue(output.out.endswith("Qh4# 0-1\n\n" + ILLEGAL))
        self.assertRegex(output.err, r"^-:4: game 1, .*\n-:15: game 3, .*\n$")

    def test_a_sign_before_a_variations_move_goes_after_it(self):
        cleaned = self.chessrules("clean", "-", stdin="1. e4 (¹ {a} $1 1. d4? d5) ($2) *").lines
        self.assertEqual(cleaned[-2], "1. e4 ({a} 1. d4 $142 $1 $2 d5) ($2) *")

    def test_damage_is_reported_and_stays_visible(self):
        games = [path.read_text() for path in sorted((DATA / "pgn/damaged").glob("*.pgn"))]
        cut = '[Result "1-0"]\n\n1. e4 e5 2. Nf3'
        for game in [*games, cut, cut + "\n", cut + "\n\n" + MATE]:
            with self.subTest(game):
                once = self.chessrules("clean", "-", stdin=game, status=1)
                self.assertIn("game 1, column", once.err)
                self.chessrules("check", "-", stdin=once.out, status=1)
                twice = self.chessrules("clean", "-", stdin=once.out, status=1)
                self.assertEqual(twice.out, once.out)

    def test_a_game_past_the_limits_is_copied_whole(self):
        huge = "1. e4 {" + "word\n" * 2_000_000 + "} e5 *\n\n"
        output = self.chessrules("clean", "-", stdin=huge + MATE, status=1)
        self.assertTrue(output.out.startswith(huge + '[Event "?"]'))
        self.assertIn("over the limit", output.err)

    def test_needs_a_file(self):
        self.chessrules("clean", status=2)
